//! The next step from a person's own position.

use super::board::{Board, Move, Rules};
use super::techniques::{reading, trial};
use super::{Check, Step, Technique, easiest};
use crate::marks::MarkLevel;
use crate::puzzle::{Cell, CellSet, DigitSet, Level, Position};
use crate::search::{Limits, Solver};

/// A single is told with at most this many of the readings that it rests on.
const MOST_READINGS_TOLD: usize = 3;

impl Position {
    /// The easiest next step, or the mistake if the work has one. `level` is the marks that the
    /// person has: with [`MarkLevel::Basic`] a step may be a reading, and otherwise all reading is
    /// taken as done.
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
        let check = self.check();
        if let Some(step) = self.setback(&check) {
            return step;
        }
        let rules = Rules::new(&self.puzzle);
        let mut board = Board::new(&rules, self, true);
        let mut readings: Vec<Move> = Vec::new();
        while level != MarkLevel::Basic
            && let Some(found) = reading::find(&mut board)
        {
            board.apply(&found);
            readings.push(found);
        }
        let found = easiest(&mut board, Level::Expert).map(|(_, found)| found).or_else(|| {
            let solution = check
                .solutions
                .unique()
                .or_else(|| Solver::new(&self.puzzle).solve(&board.lists, Limits::PATIENT.solutions(1)).first);
            trial::last_resort(&board, solution.as_ref())
        });
        match found {
            Some(found) => with_readings(&board, &found, readings),
            None => remark(Technique::Solved, "The board is full and every digit is right.", "", &[]),
        }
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
        let guesses = check.wrong_guesses.iter().filter(|_| !self.switches.ignore_guesses);
        let Some(mistake) = check.mistakes.iter().chain(guesses).next() else {
            let group = check.together.as_ref().or(check.broken.first())?;
            return Some(remark(
                Technique::Mistake,
                &format!("Something is wrong. Look at {}.", self.puzzle.layout.names(group.cells.iter().copied())),
                &group.why,
                &group.cells,
            ));
        };
        let more = if check.mistakes.len() > 1 { "; pencilmark check lists the other mistakes" } else { "" };
        Some(remark(
            Technique::Mistake,
            &format!("Something is wrong. Look at {}{more}.", self.puzzle.cell_name(mistake.cell)),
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
    }
}

/// Someone with a newspaper has not done the reading, so a single is told with what it rests on.
fn with_readings(board: &Board, found: &Move, readings: Vec<Move>) -> Step {
    let mut step = board.step(found);
    let (cells, digits): (CellSet, DigitSet) = match (found.technique, found.place) {
        (Technique::NakedSingle, Some((cell, _))) => (CellSet::of(cell), board.digits()),
        (Technique::HiddenSingle, Some((_, digit))) => (found.evidence, DigitSet::of(digit)),
        _ => return step,
    };
    let needed = |mut reading: Move| {
        reading.strikes.iter_mut().for_each(|(_, struck)| *struck &= digits);
        reading.strikes.retain(|&(cell, struck)| cells.contains(cell) && !struck.is_empty());
        (!reading.strikes.is_empty()).then_some(reading)
    };
    let readings: Vec<Move> = readings.into_iter().filter_map(needed).collect();
    if !readings.is_empty() {
        let mut sums: Vec<&str> = Vec::new();
        readings
            .iter()
            .map(|reading| reading.words.look.as_str())
            .for_each(|name| sums.extend(Some(name).filter(|name| !sums.contains(name))));
        step.why += &format!(" It helps to read the sum of {} first.", crate::words::all_of(sums));
        let told =
            readings.iter().enumerate().map(|(index, reading)| match readings.len() - index <= MOST_READINGS_TOLD {
                true => board.text(reading),
                false => format!("Reading {} strikes {}.", reading.words.look, board.list_strikes(&reading.strikes)),
            });
        step.text = crate::words::joined(told.chain([step.text]), " ");
    }
    step
}
