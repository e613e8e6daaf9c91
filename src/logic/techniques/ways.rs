//! Techniques that look at what all the ways to meet one clue have in common.

use std::rc::Rc;

use super::clues::{Clues, of_ways, proving};
use crate::constraint::{Part, Way, Ways};
use crate::grid::{CellSet, Digit, DigitSet, GroupKind};
use crate::logic::board::{Board, Breach};
use crate::logic::candidates::Candidates;
use crate::logic::grounds::{self, Supposition};
use crate::logic::moves::Move;
use crate::logic::piece::Piece;
use crate::logic::proof::Prover;
use crate::logic::technique::Technique::{BlockedCombination, CageDigit, ClueDigit, SandwichDigit};

/// A person does not go through more ways than this to see which are blocked.
const MOST_WAYS_TO_TRY: usize = 8;

/// A constraint with open cells, and its ways that survive.
struct Alive<'a> {
    index: usize,
    ways: &'a Ways,
    alive: Vec<&'a Way>,
}

fn alive<'a>(board: &'a Board<'a>, wanted: impl Fn(&Ways) -> bool) -> impl Iterator<Item = Alive<'a>> {
    board.constraints_meeting(board.open).filter_map(move |index| {
        let ways = board.bound(index).constraint.as_ways().filter(|ways| wanted(ways))?;
        Some(Alive { index, ways, alive: ways.surviving(&board.lists).collect() })
    })
}

impl Alive<'_> {
    /// Where a digit can be, if every way uses it up in a part that `counts`.
    fn homes_if_needed(&self, board: &Board, digit: Digit, counts: impl Fn(&Way, &Part) -> bool) -> Option<CellSet> {
        let homes = |way: &&Way| {
            let parts =
                way.parts.iter().filter(|part| part.uses_all && part.digits.contains(digit) && counts(way, part));
            parts
                .map(|part| self.ways.cells_of(part))
                .find(|&cells| !board.lists.union(cells - board.open).contains(digit))
        };
        Some(self.alive.iter().map(homes).collect::<Option<CellSet>>()? & board.homes(digit))
            .filter(|homes| !homes.is_empty())
    }
}

pub(in crate::logic) fn must_hold(board: &Board) -> Option<Move> {
    alive(board, |ways| ways.as_sandwich().is_none()).find_map(|clue| {
        let needed =
            board.digits().iter().filter_map(|digit| Some((digit, clue.homes_if_needed(board, digit, |_, _| true)?)));
        let mut useful = needed.filter(|&(digit, homes)| board.seeing_all(homes).meets(board.homes(digit)));
        let (first, homes) = useful.next()?;
        let digits: DigitSet =
            useful.filter(|&(_, others)| others == homes).map(|(digit, _)| digit).chain([first]).collect();
        let (piece, marks) = (Piece::of(board, [clue.index]), Candidates::of(board.seeing_all(homes), digits));
        let is_cage = board.clue_of(clue.index).as_cage().is_some();
        let technique = if is_cage { CageDigit } else { ClueDigit };
        of_ways(board, technique, piece, clue.ways, marks)
    })
}

pub(in crate::logic) fn sandwich_digit(board: &Board) -> Option<Move> {
    alive(board, |ways| ways.as_sandwich().is_some_and(|sandwich| sandwich.sum > 0)).find_map(|clue| {
        let sides = [Way::filling as fn(&Way) -> Part, Way::outside].into_iter();
        sides.flat_map(|side| board.digits().iter().map(move |digit| (side, digit))).find_map(|(side, digit)| {
            let homes = clue.homes_if_needed(board, digit, |way, own| *own == side(way))?;
            board.layout().groups_of(GroupKind::Region).find(|region| homes.is_subset(region.cells))?;
            let marks = Some(board.round(digit, homes)).filter(|marks| !marks.is_empty())?;
            proving(board, SandwichDigit, &Piece::of(board, [clue.index]), marks)
        })
    })
}

/// A set of digits that would leave nothing for a neighbouring cell, digit or clue.
pub(in crate::logic) fn blocked(board: &Board) -> Option<Move> {
    board.constraints_meeting(board.open).find_map(|index| {
        let split = grounds::sets_of(board, index)?;
        let sets =
            Some(split.cases(board, &board.lists)).filter(|sets| (2..=MOST_WAYS_TO_TRY).contains(&sets.len()))?;
        let (mut marks, mut breaches) = (Candidates::of(sets[0].cells(), board.digits()), Vec::new());
        for set in sets {
            let Supposition::Hold(cells, digits) = set else { continue };
            match breach_of(board, cells, digits) {
                Some(breach) => breaches.push((digits, breach)),
                None => marks.remove(cells, digits),
            }
        }
        let marks = Some(marks.common(&board.marks())).filter(|marks| !marks.is_empty())?;
        let (own, mut piece) = (Piece::of(board, [index]), Piece::of(board, [index]));
        for (_, breach) in breaches.into_iter().filter(|(digits, _)| digits.meets(board.lists.union(marks.cells()))) {
            piece.cells |= board.cells_of(breach);
            piece.filled |= board.cells_of(breach);
            if let Breach::Unmet(other) = breach {
                piece.constraints.extend(Some(other).filter(|other| !piece.constraints.contains(other)));
            }
        }
        let proof = Prover::new(board, &piece, CellSet::EMPTY).prove_by(&split, &marks)?;
        Some(proof.into_move(board, BlockedCombination, Rc::new(Clues(own))))
    })
}

/// What goes wrong when some cells hold these digits, and each is struck from what sees all its places.
fn breach_of<'a>(board: &Board<'a>, cells: CellSet, digits: DigitSet) -> Option<Breach<'a>> {
    let mut taken = board.scratch();
    cells.iter().for_each(|cell| taken.strike(cell, board.digits() - digits));
    digits.iter().for_each(|digit| taken.strike_all(&board.round(digit, cells & board.homes(digit))));
    taken.breach(taken.unread)
}
