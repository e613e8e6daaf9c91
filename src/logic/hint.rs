//! The next step from a person's own position.

use super::board::{Board, Facts};
use super::walk::Walk;
use super::{Check, Step, Technique};
use crate::grid::{Cell, CellSet};
use crate::puzzle::{MarkLevel, Position, Puzzle};
use crate::search::Verdict;
use crate::words::{all_of, each_once, printable};

/// A step names at most this many of the clues whose reading it rests on.
const MOST_CLUES_NAMED: usize = 3;

impl Position {
    /// The easiest next step, or the mistake if the work has one. `level` is the marks that the
    /// person has: short of [`MarkLevel::Read`] a step may be a reading, and otherwise all reading
    /// is taken as done. A strike is offered only if the next digit rests on it.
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
        let mut board = Board::new(&facts, self).explaining();
        if level == MarkLevel::Once {
            let once = self.marks(level).lists;
            board.open.iter().for_each(|cell| board.strike(cell, board.digits() - once[cell]));
        }
        let is_read = !matches!(level, MarkLevel::Off | MarkLevel::Basic | MarkLevel::Once);
        let mut walk = Walk::new(board, is_read);
        walk.searched = Some(check.solutions).filter(|found| found.verdict() != Verdict::Several);
        let mut steps = walk.go(1).steps();
        match steps.iter().position(|step| !is_read || step.technique != Technique::Reading) {
            Some(index) => with_readings(steps.swap_remove(index), &steps[..index], &self.puzzle),
            None => self.standstill(),
        }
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
        remark(technique, &printable(&words), "", &[])
    }

    fn setback(&self, check: &Check) -> Option<Step> {
        if let Some(fault) = &check.puzzle_fault {
            return Some(remark(
                Technique::NoSolution,
                "The puzzle as it was typed has no solution.",
                &fault.why,
                &fault.cells,
            ));
        }
        let guesses = check.wrong_guesses.iter().filter(|_| !self.preferences.ignores_guesses);
        let Some(mistake) = check.mistakes.iter().chain(guesses).next() else {
            let group = check.together.as_ref().or(check.broken.first())?;
            return Some(remark(
                Technique::Mistake,
                &format!("Something is wrong. Look at {}.", self.puzzle.layout.names(group.cells.iter().copied())),
                &group.why,
                &group.cells,
            ));
        };
        Some(remark(
            Technique::Mistake,
            &format!("Something is wrong. Look at {}.", self.puzzle.cell_name(mistake.cell)),
            &mistake.why,
            &[mistake.cell],
        ))
    }
}

/// A hint that is no step.
fn remark(technique: Technique, look: &str, why: &str, cells: &[Cell]) -> Step {
    let why = if why.is_empty() { String::new() } else { format!("{why}.") };
    let text = format!("{look} {why}").trim_end().to_owned();
    Step {
        technique,
        look: look.to_owned(),
        area: cells.to_vec(),
        why,
        text,
        evidence: cells.to_vec(),
        place: Vec::new(),
        strike: Vec::new(),
        chain: Vec::new(),
    }
}

/// Someone with a newspaper has not done the reading, so a step is told with the clues that it rests on.
fn with_readings(mut step: Step, readings: &[Step], puzzle: &Puzzle) -> Step {
    let clues = each_once(readings.iter().filter_map(|reading| {
        let cells: CellSet = reading.evidence.iter().copied().collect();
        puzzle.constraints.iter().find(|bound| cells.is_subset(bound.cells)).map(|bound| puzzle.name_of(bound))
    }));
    if !clues.is_empty() {
        let named = if clues.len() > MOST_CLUES_NAMED { "all the clues".to_owned() } else { all_of(clues) };
        step.why += &format!(" It helps to read {named} first.");
        step.text = format!("First read {named}. {}", step.text);
    }
    step
}
