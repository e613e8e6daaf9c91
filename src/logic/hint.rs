//! The next step from a person's own position.

use super::board::{Board, Facts};
use super::candidates::Candidates;
use super::check::Check;
use super::step::Step;
use super::technique::Technique;
use super::telling::{Listener, Teller};
use super::walk::Walk;
use crate::puzzle::{MarkLevel, Position};
use crate::search::Verdict;
use crate::words::{all_of, printable};

/// How far a hint looks for the next digit, so as to offer only strikes that it needs.
const LOOKING_AHEAD: u64 = Facts::PATIENT / 30;

impl Position {
    /// The easiest next step, or the mistake if the work has one. `level` is the marks that the
    /// person has: short of [`MarkLevel::Read`] a step may be a reading, and otherwise all reading
    /// is taken as done. A strike is offered only if the next digit rests on it, unless that digit is far off.
    ///
    /// ```
    /// use pencilmark::{MarkLevel, Position};
    ///
    /// let hint = "1.....2..3.....4".parse::<Position>()?.hint(MarkLevel::Read);
    /// assert_eq!(hint.look, "Look at r1c4.");
    /// assert!(hint.text.ends_with("So r1c4 is 3."));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn hint(&self, level: MarkLevel) -> Step {
        self.hint_after(&self.check(), level)
    }

    pub(crate) fn hint_after(&self, check: &Check, level: MarkLevel) -> Step {
        if let Some(step) = self.setback(check) {
            return step;
        }
        let facts = Facts::new(&self.puzzle, Facts::PATIENT);
        let teller = Teller::new(Board::new(&facts, self), Listener::Stuck).reading(level);
        let mut walk = Walk::new(teller.board);
        walk.searched = Some(check.solutions).filter(|found| found.verdict() != Verdict::Several);
        teller
            .steps(walk.go_to_a_digit(LOOKING_AHEAD).needed(Candidates::default()))
            .next()
            .unwrap_or_else(|| self.standstill())
    }

    fn standstill(&self) -> Step {
        let (technique, words) = match (self.digits().filled() == self.puzzle.layout.cells(), self.puzzle.left()) {
            (true, []) => (Technique::Solved, "The board is full and every digit is right.".to_owned()),
            (true, left) => (
                Technique::Solved,
                format!("The board is full and breaks no rule that was checked. Not checked: {}.", all_of(left)),
            ),
            (false, []) => (Technique::Stuck, "No step was found before the budget ran out.".to_owned()),
            (false, left) => (
                Technique::Stuck,
                format!(
                    "No step was found from the rules that are checked. Try what is left to you: {}.",
                    all_of(left)
                ),
            ),
        };
        Step::remark(technique, &printable(&words), "", &[])
    }

    fn setback(&self, check: &Check) -> Option<Step> {
        if let Some(fault) = &check.puzzle_fault {
            return Some(Step::remark(
                Technique::NoSolution,
                "The puzzle as it was typed has no solution.",
                &fault.why,
                &fault.cells,
            ));
        }
        let guesses = check.wrong_guesses.iter().filter(|_| !self.preferences.ignores_guesses);
        let Some(mistake) = check.mistakes.iter().chain(guesses).next() else {
            let group = check.together.as_ref().or(check.broken.first())?;
            return Some(Step::remark(
                Technique::Mistake,
                &format!("Something is wrong. Look at {}.", self.puzzle.layout.names(group.cells.iter().copied())),
                &group.why,
                &group.cells,
            ));
        };
        Some(Step::remark(
            Technique::Mistake,
            &format!("Something is wrong. Look at {}.", self.puzzle.cell_name(mistake.cell)),
            &mistake.why,
            &[mistake.cell],
        ))
    }
}
