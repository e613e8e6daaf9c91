//! Marks at every level. The two strongest need the techniques and the search.

use super::board::{Board, Facts};
use super::ladder::easiest;
use super::oracle::Oracle;
use crate::grid::{Cell, DigitSet, Solution};
use crate::marks::Marks;
use crate::puzzle::{Level, MarkLevel, Position};
use crate::search::{Limits, Solutions};

impl Position {
    /// The possibility lists, flags and conflicts.
    ///
    /// ```
    /// use pencilmark::{Flag, MarkLevel, Position};
    ///
    /// let position: Position = "12.. .... .... ...3".replace(' ', "").parse()?;
    /// let (marks, cell) = (position.marks(MarkLevel::Read), position.puzzle().cell(1, 4).unwrap());
    /// assert_eq!(marks.list(cell).to_string(), "4");
    /// assert_eq!(marks.flag(cell), Some(Flag::Single));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn marks(&self, level: MarkLevel) -> Marks {
        match level {
            MarkLevel::Off => Marks::off(self),
            MarkLevel::Basic => Marks::basic(self),
            MarkLevel::Once => Marks::once(self),
            MarkLevel::Read => Marks::read(self),
            MarkLevel::Logic => by_logic(Marks::read(self)),
            MarkLevel::True => by_search(Marks::read(self), None),
        }
    }

    /// The marks to draw a step on, with the `lists` that it found. With none there would be nothing to cross out.
    pub(crate) fn marks_to_teach(&self, level: MarkLevel, lists: &[(Cell, DigitSet)]) -> Marks {
        let mut marks = self.marks(if level == MarkLevel::Off { MarkLevel::Basic } else { level });
        lists.iter().for_each(|&(cell, list)| marks.lists[cell] = list);
        marks
    }

    /// True marks, where a search from the givens has `found` this.
    pub(crate) fn true_marks(&self, found: Solutions) -> Marks {
        by_search(Marks::read(self), Some(found))
    }
}

fn by_logic(mut marks: Marks) -> Marks {
    let facts = Facts::new(&marks.position.puzzle, 2 * Facts::PATIENT);
    let mut board = Board::new(&facts, &marks.position);
    // Past a contradiction anything follows, so the marks stay as they were there.
    while board.emptied().is_empty()
        && let Some((_, found)) = easiest(&mut board, Level::Expert)
    {
        found.make(&mut board);
    }
    marks.complete = facts.spend(0);
    marks.open.iter().for_each(|cell| marks.lists[cell] &= board.lists[cell]);
    marks
}

/// Looks for a solution with each mark in turn, unless one already found has it.
fn by_search(mut marks: Marks, from_givens: Option<Solutions>) -> Marks {
    let puzzle = marks.position.puzzle.clone();
    let is_open = |solution: Solution| {
        puzzle.cells().all(|cell| solution.0[cell].is_some_and(|digit| marks.lists[cell].contains(digit)))
    };
    let mut oracle = Oracle::new(&puzzle, marks.lists, Limits::PATIENT_EFFORT);
    let whole = match from_givens {
        _ if puzzle.has_repeats(&marks.position.digits()) => Solutions::NONE,
        Some(found) if !marks.position.has_work() || found.unique().is_some_and(is_open) => found,
        Some(found) if found.is_impossible() || found.unique().is_some() => Solutions::NONE,
        _ => oracle.solve(),
    };
    oracle.knowing(whole.first, whole.is_impossible() || whole.unique().is_some());
    for cell in marks.open {
        for digit in marks.lists[cell].iter().map(DigitSet::of) {
            match oracle.can_hold(&[(cell, digit)]) {
                Some(true) => {}
                Some(false) => {
                    marks.lists[cell] -= digit;
                    oracle.strike(cell, digit);
                }
                None => marks.complete = false,
            }
        }
    }
    marks
}
