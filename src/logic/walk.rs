//! A solve from move to move, and the thinning of it to the moves that something later needs.

use super::board::Board;
use super::candidates::Candidates;
use super::ladder::easiest;
use super::moves::Move;
use super::techniques::{reading, trial};
use crate::grid::{CellSet, DigitSet, Lists};
use crate::puzzle::Level;
use crate::search::{Limits, Solutions, Solver};

/// A move, with the lists that it was found on.
struct Made {
    found: Move,
    lists: Lists,
    /// The same lists without any strike of the walk.
    bare: Lists,
}

pub(super) struct Walk<'a> {
    pub(super) board: Board<'a>,
    bare: Board<'a>,
    made: Vec<Made>,
    pub(super) hardest: Level,
    /// What the search found, if the techniques ran out and it had to be asked.
    pub(super) searched: Option<Solutions>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(start: Board<'a>) -> Self {
        Self { board: start, bare: start, made: Vec::new(), hardest: Level::Easy, searched: None }
    }

    /// Whether there are empty cells, and each has a digit left.
    pub(super) fn can_go_on(&self) -> bool {
        !self.board.open.is_empty() && self.board.emptied().is_empty()
    }

    /// Takes the easiest move again and again, until the board is full.
    pub(super) fn go(self) -> Self {
        self.go_until(|_| false)
    }

    /// The same until a digit is placed. If that takes more than some `effort`, the moves so far have to do.
    pub(super) fn go_to_a_digit(self, effort: u64) -> Self {
        let enough = self.board.facts.effort_left().saturating_sub(effort);
        self.go_until(|walk| {
            walk.made.last().is_some_and(|made| made.found.place.is_some()) || walk.board.facts.effort_left() < enough
        })
    }

    fn go_until(mut self, is_far_enough: impl Fn(&Self) -> bool) -> Self {
        while self.can_go_on() && !is_far_enough(&self) {
            let Some((level, found)) = self.next() else { break };
            self.hardest = self.hardest.max(level);
            self.make(found);
        }
        self
    }

    pub(super) fn make(&mut self, found: Move) {
        let (lists, bare) = (self.board.lists, self.bare.lists);
        found.make(&mut self.board);
        if let Some((cell, digit)) = found.place {
            self.bare.place(cell, digit);
        }
        self.made.push(Made { found, lists, bare });
    }

    fn next(&mut self) -> Option<(Level, Move)> {
        let board = &mut self.board;
        easiest(board, Level::Expert).or_else(|| {
            let found =
                self.searched.get_or_insert_with(|| Solver::new(board.puzzle()).solve(&board.lists, Limits::PATIENT));
            let trial = (!found.is_impossible() && board.facts.spend(0))
                .then(|| trial::last_resort(board, found.first.as_ref()));
            Some((Level::Expert, trial?.filter(|found| found.place.is_some() || !found.strikes.is_empty())?))
        })
    }

    /// The moves that a placed digit or the loss of a `wanted` mark rests on, however indirectly.
    /// If no mark is wanted, those after the last digit all stay.
    pub(super) fn needed(self, mut wanted: Candidates) -> Vec<Move> {
        let up_to_last_digit = self.made.iter().rposition(|made| made.found.place.is_some()).unwrap_or(0);
        let thinned = if wanted.is_empty() { up_to_last_digit } else { self.made.len() };
        let mut kept = Vec::new();
        for (index, Made { mut found, lists, bare }) in self.made.into_iter().enumerate().rev() {
            if let Some((cell, digit)) = found.place {
                // From here on the digit itself rules these out.
                wanted.remove(self.board.peers(cell), DigitSet::of(digit));
                wanted.remove(CellSet::of(cell), self.board.digits());
            } else if index < thinned {
                let Some(strikes) = Some(found.strikes.common(&wanted)).filter(|own| !own.is_empty()) else { continue };
                found.strikes = if found.owed.is_some() && !found.reads.is_empty() { strikes } else { found.strikes };
            }
            if let (Some(_), &[read]) = (&found.owed, &found.reads[..]) {
                found.rests_on = reading::premise(self.board.bound(read), &found.strikes, lists, &bare);
            }
            wanted.add_all(&found.rests_on);
            kept.push(found);
        }
        kept.reverse();
        kept
    }
}
