//! Reading one constraint. How that goes is worked out later, for just the strikes that are needed.

use super::{clues, turns};
use crate::constraint::Constraint;
use crate::grid::Lists;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::Move;
use crate::logic::piece::Piece;
use crate::logic::technique::Technique;
use crate::puzzle::Bound;

/// A clue with no more ways than this is as quick to read as any.
const FEW_WAYS: usize = 2;

/// The reading that is least work for a person.
pub(in crate::logic) fn find(board: &Board) -> Option<Move> {
    turns::find(board).or_else(|| {
        let mut easiest: Option<(usize, usize, Candidates)> = None;
        for index in board.constraints_meeting(board.unread) {
            let Some(strikes) = Some(board.struck_by(index)).filter(|strikes| !strikes.is_empty()) else { continue };
            let work = work(board, board.bound(index));
            easiest = easiest.filter(|&(least, ..)| least <= work).or(Some((work, index, strikes)));
            if work <= FEW_WAYS {
                break;
            }
        }
        let (_, index, strikes) = easiest?;
        of(board, index, crusts_first(board, index, strikes))
    })
}

/// Every constraint, read on the same lists.
pub(in crate::logic) fn each_once(board: &Board) -> Vec<Move> {
    board.constraints_meeting(board.open).filter_map(|index| of(board, index, board.struck_by(index))).collect()
}

fn of(board: &Board, index: usize, strikes: Candidates) -> Option<Move> {
    Some(Move { reads: vec![index], ..clues::owing(board, Technique::Reading, Piece::of(board, [index]), strikes)? })
}

/// Roughly how many possibilities there are to keep in mind.
fn work(board: &Board, bound: &Bound) -> usize {
    match &bound.constraint {
        Constraint::Ways(ways) => ways.surviving(&board.lists).count(),
        Constraint::Automaton(_) => (bound.cells & board.open).iter().map(|cell| board.lists[cell].len()).sum(),
        _ => 0,
    }
}

/// Where a sandwich's crusts go is an idea of its own, on which the rest builds.
fn crusts_first(board: &Board, index: usize, strikes: Candidates) -> Candidates {
    let sandwich = board.bound(index).constraint.as_ways().and_then(|ways| ways.as_sandwich());
    let crusts = sandwich.map(|sandwich| strikes.common(&Candidates::of(board.open, sandwich.crust_digits())));
    crusts.filter(|crusts| !crusts.is_empty()).unwrap_or(strikes)
}

/// Those of the earlier strikes, which took `bare` to `lists`, that a reading cannot do without.
pub(in crate::logic) fn premise(bound: &Bound, strikes: &Candidates, mut lists: Lists, bare: &Lists) -> Candidates {
    let still_follows = |mut lists: Lists| bound.constraint.read(&mut lists) && strikes.gone_from(&lists) == *strikes;
    let earlier: Candidates = bound.cells.iter().map(|cell| (cell, bare[cell] - lists[cell])).collect();
    // A person's argument takes the crusts as far as they are known, even where a longer one could do without.
    let sandwich = bound.constraint.as_ways().and_then(|ways| ways.as_sandwich());
    let mut needed =
        earlier.common(&Candidates::of(bound.cells, sandwich.map(|own| own.crust_digits()).unwrap_or_default()));
    for (cell, digit) in earlier.without(&needed).pairs() {
        lists[cell].insert(digit);
        if !still_follows(lists) {
            lists[cell] = lists[cell].without(digit);
            needed.add_all(&Candidates::mark(cell, digit));
        }
    }
    needed
}
