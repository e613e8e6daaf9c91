//! The rule of 45: whole houses have a known total, so what the cages leave of them has one too.

use std::rc::Rc;

use super::clues::proving_after;
use crate::constraint::Sum;
use crate::grid::{Area, CellSet, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::piece::Piece;
use crate::logic::technique::Technique::{self, Innies, Outies, SumDifference};
use crate::puzzle::{Balance, CageSums};
use crate::words::{all_of, capitalised, joined};

const MOST_CELLS_IN_A_DIFFERENCE: usize = 5;

/// How large an argument may be.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Scope {
    /// Open cells.
    pub(in crate::logic) cells: usize,
    pub(in crate::logic) houses: u32,
}

/// A cage across the edge of an area counts by its cells inside, or is taken whole and counts by
/// its cells outside. A side whose cells are all set costs nothing, so it is always the one used.
pub(in crate::logic) fn innies_or_outies(board: &Board, scope: Scope) -> Option<Move> {
    let takes: [&dyn Fn(CellSet, CellSet) -> bool; 2] =
        [&|inside, outside| inside.meets(board.open) && !outside.meets(board.open), &|inside, _| {
            inside.meets(board.open)
        }];
    search(board, scope, &takes, false)
}

pub(in crate::logic) fn difference(board: &Board) -> Option<Move> {
    let open = |cells: CellSet| (cells & board.open).len();
    let takes: [&dyn Fn(CellSet, CellSet) -> bool; 2] =
        [&|inside, outside| open(inside) > open(outside), &|inside, outside| open(inside) >= open(outside)];
    search(board, Scope { cells: MOST_CELLS_IN_A_DIFFERENCE, houses: 9 }, &takes, true)
}

fn search(
    board: &Board,
    scope: Scope,
    takes: &[&dyn Fn(CellSet, CellSet) -> bool],
    is_difference: bool,
) -> Option<Move> {
    let sums = Some(CageSums::of(board.puzzle())).filter(|sums| !sums.cages.is_empty())?;
    let areas = board.layout().areas().iter().take_while(|area| area.houses() <= scope.houses);
    let mut found: Vec<(usize, &Area, Balance)> = Vec::new();
    for (area, balance) in
        areas.flat_map(|area| takes.iter().map(|take| sums.balance(area, take)).map(move |balance| (area, balance)))
    {
        let (open, has_both) =
            (balance.cells() & board.open, balance.plus.meets(board.open) && balance.minus.meets(board.open));
        if has_both == is_difference
            && (1..=scope.cells).contains(&open.len())
            && found.iter().all(|(.., known)| known.cells() & board.open != open)
        {
            found.push((open.len(), area, balance));
        }
    }
    found.sort_by_key(|&(cells, ..)| cells);
    found.into_iter().find_map(|(_, area, balance)| {
        let technique = if is_difference {
            SumDifference
        } else if balance.plus.meets(board.open) {
            Innies
        } else {
            Outies
        };
        narrow(board, technique, area, &balance)
    })
}

/// What is left of a balance for its open cells.
fn remainder(board: &Board, balance: &Balance) -> Balance {
    let set = |cells: CellSet| (cells - board.open).iter().map(|cell| board.lists[cell].sum() as i32).sum::<i32>();
    Balance {
        plus: balance.plus & board.open,
        minus: balance.minus & board.open,
        total: balance.total - set(balance.plus) + set(balance.minus),
    }
    .upright()
}

/// An area, and the cells that its cages leave over.
struct LeftOver(Area, Balance);

fn narrow(board: &Board, technique: Technique, area: &Area, balance: &Balance) -> Option<Move> {
    let (rest, evidence, argument) = (remainder(board, balance), balance.cells(), LeftOver(*area, *balance));
    if let Some(cell) = rest.cells().only() {
        let digit = (board.lists[cell] & DigitSet::between(rest.total, rest.total)).only()?;
        return Some(Move::new(technique, evidence, argument).placing(cell, digit).resting_on(Candidates::default()));
    }
    let piece = Piece::of_sum(Sum::of(rest.plus, rest.minus, rest.total));
    let marks = piece.unfit(board, true);
    if piece.cells.len() == 2 && marks.cells().meets(piece.cells) {
        return Some(Move::striking(board, technique, marks, evidence, argument)?.owing(piece));
    }
    let found = proving_after(board, technique, &piece, marks, Rc::new(argument))?;
    Some(Move { evidence: evidence | found.evidence, ..found })
}

impl Argument for LeftOver {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (Self(area, balance), name) = (self, self.0.name(board.layout()));
        let total = area.houses() * board.layout().house_total();
        let teaser =
            format!("Add up the cages of {name} and compare with the total of {total}: one cell is left over.");
        Words::new(name, area.cells, derivation(board, area, balance)).teased(teaser)
    }
}

/// "Row 1 totals 45. The cages … total 38. So r1c9 is 7."
fn derivation(board: &Board, area: &Area, balance: &Balance) -> String {
    let layout = board.layout();
    let whole = (area.houses() * layout.house_total()) as i32;
    let counted = CageSums::of(board.puzzle())
        .cages
        .into_iter()
        .filter(|(cells, _)| cells.meets(area.cells) && !cells.meets(balance.plus));
    let sums: Vec<u32> = counted.map(|(_, sum)| sum).collect();
    let cover = |s: &str| match (balance.plus.is_empty(), balance.minus.is_empty()) {
        (true, _) => format!("cover{s} it and stick{s} out at {}", board.names(balance.minus)),
        (_, true) => format!("cover{s} all of it but {}", board.names(balance.plus)),
        _ => format!(
            "cover{s} all of it but {}, and stick{s} out at {}",
            board.names(balance.plus),
            board.names(balance.minus)
        ),
    };
    let set = balance.cells() - board.open;
    let known = all_of(set.iter().map(|cell| format!("{} is {}", board.name(cell), board.lists[cell])));
    let rest = remainder(board, balance);
    let side = |cells: CellSet| joined(cells.iter().map(|cell| board.name(cell)), " + ");
    let equation = match (rest.minus.is_empty(), rest.total) {
        (true, total) if rest.plus.len() == 1 => format!("that leaves {total} for {}", side(rest.plus)),
        (true, total) => format!("{} = {total}", side(rest.plus)),
        (false, 0) => format!("{} = {}", side(rest.plus), side(rest.minus)),
        (false, total) => {
            format!("{} = {} {} {}", side(rest.plus), side(rest.minus), if total > 0 { '+' } else { '-' }, total.abs())
        }
    };
    let cages = match sums[..] {
        [] => String::new(),
        [sum] => format!(" A cage of {sum} {}.", cover("s")),
        _ => format!(" Cages of {} = {} {}.", joined(&sums, "+"), whole - balance.total, cover("")),
    };
    let conclusion = if set.is_empty() {
        capitalised(&format!("{}{equation}.", if rest.cells().len() == 1 { "" } else { "so " }))
    } else {
        format!("As {known}, {equation}.")
    };
    format!("The total of {} is {whole}.{cages} {conclusion}", area.name(layout))
}
