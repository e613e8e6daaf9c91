//! A solve from move to move, and the thinning of it to the moves that something later needs.

use super::board::{Board, Facts};
use super::candidates::Candidates;
use super::moves::Move;
use super::techniques::{LADDER, reading, singles, trial};
use super::{Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet, Lists, MAX_CELLS};
use crate::puzzle::{Level, Position, Puzzle};
use crate::search::{Limits, Solutions, Solver};

/// The easiest move short of a trial, and no harder than `limit`.
pub(super) fn easiest(board: &mut Board, limit: Level) -> Option<(Level, Move)> {
    let mut rungs = LADDER.iter().take_while(|(level, _)| *level <= limit);
    let simple = singles::naked(board).or_else(|| singles::hidden(board)).or_else(|| reading::find(board));
    simple
        .map(|found| (Level::Easy, found))
        .or_else(|| rungs.find_map(|(level, find)| Some((*level, board.facts.spend(20_000).then(|| find(board))??))))
}

/// A move, with the lists that it was found on.
struct Made {
    found: Move,
    lists: Lists,
    /// The same lists without any strike of the walk.
    bare: Lists,
}

pub(super) struct Walk<'a> {
    start: Board<'a>,
    pub(super) board: Board<'a>,
    bare: Board<'a>,
    /// Whether readings are made for the person, and so are no steps.
    is_read: bool,
    made: Vec<Made>,
    pub(super) hardest: Level,
    /// What the search found, if the techniques ran out and it had to be asked.
    pub(super) searched: Option<Solutions>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(start: Board<'a>, is_read: bool) -> Self {
        Self { start, board: start, bare: start, is_read, made: Vec::new(), hardest: Level::Easy, searched: None }
    }

    /// Takes the easiest move again and again, until the board is full or this many digits are placed.
    pub(super) fn go(mut self, mut digits: usize) -> Self {
        while digits > 0 && !self.board.open.is_empty() && self.board.open == self.board.crowding()[0] {
            let Some((level, found)) = self.next() else { break };
            self.hardest = self.hardest.max(level);
            let (lists, bare) = (self.board.lists, self.bare.lists);
            self.board.apply(&found);
            if let Some((cell, digit)) = found.place {
                self.bare.place(cell, digit);
                digits -= 1;
            }
            self.made.push(Made { found, lists, bare });
        }
        self
    }

    fn next(&mut self) -> Option<(Level, Move)> {
        let board = &mut self.board;
        // A reading that the person is not told of would hide what a later move rests on.
        if self.is_read
            && let Some(found) = reading::find(board)
        {
            return Some((Level::Easy, found));
        }
        easiest(board, Level::Expert).or_else(|| {
            let found =
                self.searched.get_or_insert_with(|| Solver::new(board.puzzle()).solve(&board.lists, Limits::PATIENT));
            let trial = (!found.is_impossible() && board.facts.spend(0))
                .then(|| trial::last_resort(board, found.first.as_ref()));
            Some((Level::Expert, trial?.filter(|found| found.place.is_some() || !found.strikes.is_empty())?))
        })
    }

    /// The moves that a placed digit rests on, however indirectly. Those after the last digit all stay.
    pub(super) fn needed(self) -> Vec<Move> {
        let (mut wanted, mut kept) = (Candidates::default(), Vec::new());
        let last_digit = self.made.iter().rposition(|made| made.found.place.is_some());
        for (index, Made { mut found, lists, bare }) in self.made.into_iter().enumerate().rev() {
            if let Some((cell, digit)) = found.place {
                // From here on the digit itself rules these out.
                wanted.remove(self.start.peers(cell), DigitSet::of(digit));
                wanted.remove(CellSet::of(cell), self.start.digits());
            } else if Some(index) < last_digit {
                let is_wanted = |&(cell, digits): &(Cell, DigitSet)| wanted.at(cell).meets(digits);
                if !found.strikes.iter().any(is_wanted) {
                    continue;
                }
                found.strikes.retain(|strike| found.technique != Technique::Reading || is_wanted(strike));
            }
            if let Some(constraint) = found.reading {
                found.rests_on =
                    reading::premise(&self.start.puzzle().constraints[constraint], &found.strikes, lists, &bare);
            }
            wanted.add_all(&found.rests_on);
            kept.push(found);
        }
        kept.reverse();
        kept
    }

    /// The needed moves in words, each told on the board that the earlier ones leave.
    pub(super) fn steps(self) -> Vec<Step> {
        let mut board = self.start;
        let tell = |found: Move| {
            let found = reading::worded(&board, found);
            let step = board.step(&found);
            board.apply(&found);
            step
        };
        self.needed().into_iter().map(tell).collect()
    }
}

impl Puzzle {
    /// The steps from the givens to a solution, each the easiest there is, without strikes that
    /// nothing later needs. If there is no solution, or the budget runs out, the steps end early.
    ///
    /// ```
    /// use pencilmark::{Puzzle, Technique};
    ///
    /// let steps = "1.....2..3.....4".parse::<Puzzle>()?.steps();
    /// assert_eq!(steps.len(), 12);
    /// assert_eq!(steps[0].technique, Technique::NakedSingle);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn steps(&self) -> Vec<Step> {
        self.steps_after(self.solve(Limits::default()))
    }

    /// The hardest proper puzzles have a long way worth waiting for. Any other ends in guesses.
    pub(crate) fn steps_after(&self, found: Solutions) -> Vec<Step> {
        match found.unique() {
            Some(_) => self.steps_within(20 * Facts::PATIENT, Some(found)),
            None => self.steps_within(2 * Facts::PATIENT, None),
        }
    }

    /// `searched` spares the walk a search of its own.
    pub(crate) fn steps_within(&self, effort: u64, searched: Option<Solutions>) -> Vec<Step> {
        let facts = Facts::new(self, effort);
        let board = Board::new(&facts, &Position::from(self.clone())).explaining();
        Walk { searched, ..Walk::new(board, false) }.go(MAX_CELLS).steps()
    }
}
