//! Marks that no way to fill a few cells has: those of any clue, or of a house with its clues.

use std::rc::Rc;

use super::clues::{self, Clues, proving};
use crate::constraint::{Constraint, Ways};
use crate::grid::Group;
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::choosing::minimal;
use crate::logic::moves::Move;
use crate::logic::piece::Piece;
use crate::logic::technique::Technique::{ClueDigit, CluesInHouse, ExactReading, Trial};

/// A person does not hold more clues than this in mind at once.
const MOST_CLUES_IN_A_HOUSE: usize = 3;
const MOST_CELLS: usize = 10;
/// Proofs are sought against this many marks of a house.
const MARKS_TRIED: usize = 8;

fn with_ways<'a>(board: &'a Board<'a>) -> impl Iterator<Item = (Piece, &'a Ways)> {
    let ways = |index| Some((index, board.bound(index).constraint.as_ways()?));
    let open = board.constraints_meeting(board.open).filter(|&index| (board.bound(index).cells & board.open).len() > 1);
    open.filter_map(ways).map(|(index, ways)| (Piece::of(board, [index]), ways))
}

/// Gives each digit of a cage, or of another list of ways, a cell of its own.
pub(in crate::logic) fn of_ways(board: &Board, most_cells: usize) -> Option<Move> {
    let small = with_ways(board).filter(|(piece, _)| piece.open(board).len() <= most_cells);
    small.filter(|(_, ways)| ways.as_sandwich().is_none()).find_map(|(piece, ways)| {
        let marks = Some(piece.unfit(board, !ways.has_family())).filter(|marks| marks.cells().meets(piece.cells))?;
        match piece.open(board).len() {
            ..=4 => clues::of_ways(board, ExactReading, piece, ways, marks),
            _ => proving(board, ExactReading, &piece, marks),
        }
    })
}

pub(in crate::logic) fn of_sandwich(board: &Board) -> Option<Move> {
    let mut sandwiches = with_ways(board).filter(|(_, ways)| ways.as_sandwich().is_some());
    sandwiches.find_map(|(piece, _)| proving(board, ExactReading, &piece, piece.unfit(board, false)))
}

/// Each piece of a clue that has at most this many open cells: a stretch of a line, a constraint, or
/// all of a clue. Ways of a tuned family have techniques of their own.
fn pieces(board: &Board, most_cells: usize) -> impl Iterator<Item = Piece> {
    let constraint = |piece: &Piece| &board.bound(piece.constraints[0]).constraint;
    let stretches = move |part: Piece| match constraint(&part) {
        Constraint::Pairs(pairs) if pairs.cells.len() > most_cells => {
            let stretches = pairs.cells.windows(most_cells).map(|cells| cells.iter().copied().collect());
            stretches.map(|cells| Piece { filled: cells, cells, ..part.clone() }).collect()
        }
        _ => vec![part],
    };
    let clues = Piece::clues(board).filter(move |clue| !constraint(clue).as_ways().is_some_and(Ways::has_family));
    let all = clues.flat_map(move |clue| {
        let parts: Vec<Piece> = clue.parts(board).flat_map(stretches).collect();
        parts.into_iter().chain(Some(clue).filter(|clue| clue.constraints.len() > 1))
    });
    all.filter(move |piece| (2..=most_cells).contains(&piece.open(board).len()))
}

pub(in crate::logic) fn of_clue(board: &Board, most_cells: usize) -> Option<Move> {
    pieces(board, most_cells).find_map(|piece| {
        let marks = piece.unfit(board, true);
        let technique = if piece.cells.meets(marks.cells()) { ExactReading } else { ClueDigit };
        proving(board, technique, &piece, marks)
    })
}

/// The clues that run through a house share its digits, and the other cells take what they leave.
pub(in crate::logic) fn of_house(board: &Board) -> Option<Move> {
    houses(board).find_map(|(house, all)| {
        let (key, marks) = (all.key(), all.unfit(board, true));
        let tried = board.facts.unproved.known(&key, &board.lists).unwrap_or_default();
        let mut untried = marks.without(&tried);
        for _ in 0..MARKS_TRIED {
            let Some(mark) = untried.iter().next() else { break };
            untried.remove(mark.cells, mark.digits);
            let Some((piece, strikes)) = fewest(board, house, &all, mark, &marks) else { continue };
            untried = untried.without(&strikes);
            if let Some(found) = proving(board, CluesInHouse, &piece, strikes) {
                return Some(found);
            }
        }
        board.facts.unproved.keep(key, &board.lists, marks);
        None
    })
}

/// Each house that clues run through, with them all. Boxes come before lines, as that is where people look.
fn houses<'a>(board: &'a Board<'a>) -> impl Iterator<Item = (&'a Group, Piece)> {
    board.layout().houses().iter().rev().filter_map(|house| {
        let open = house.cells & board.open;
        let through = board.constraints_meeting(open).filter(|&index| (board.bound(index).cells & open).len() > 1);
        Some((house, in_house(board, house, through.collect()))).filter(|(_, all)| !all.constraints.is_empty())
    })
}

/// The house with as few of its clues as rule out `mark`, and all of `marks` that those do.
fn fewest(board: &Board, house: &Group, all: &Piece, mark: Claim, marks: &Candidates) -> Option<(Piece, Candidates)> {
    let refutes = |piece: &Piece, mark: Claim| piece.filling(board, piece.assuming(board, mark)).is_none();
    let is_enough = |some: &[usize]| refutes(&in_house(board, house, some.to_vec()), mark);
    let piece = in_house(board, house, minimal(all.constraints.clone(), is_enough));
    (1..=MOST_CLUES_IN_A_HOUSE).contains(&piece.names(board).len()).then_some(())?;
    let strikes = marks.iter().filter(|&other| other == mark || refutes(&piece, other)).collect();
    Some((piece, strikes))
}

fn in_house(board: &Board, house: &Group, constraints: Vec<usize>) -> Piece {
    let clues = Piece::of(board, constraints);
    Piece { filled: house.cells, cells: clues.cells | house.cells, ..clues }
}

/// What the fillings rule out by more cases than a proof may have.
pub(super) fn unshown(board: &Board) -> Option<Move> {
    let tuned =
        with_ways(board).filter(|(_, ways)| ways.has_family()).map(|(piece, _)| (piece.unfit(board, false), piece));
    let mut of_clues = pieces(board, MOST_CELLS).map(|piece| (piece.unfit(board, true), piece)).chain(tuned);
    let (marks, piece) = of_clues.find(|(marks, _)| !marks.is_empty()).or_else(|| {
        houses(board).find_map(|(house, all)| {
            let marks = all.unfit(board, true);
            marks.iter().find_map(|mark| fewest(board, house, &all, mark, &marks)).map(|(piece, marks)| (marks, piece))
        })
    })?;
    Some(clues::unshown(Trial, &piece, marks, Rc::new(Clues(piece.clone()))))
}
