//! The marks of a position, and what they show.

use std::fmt;

use serde_json::{Value, json};

use super::{Report, json};
use crate::grid::{Cell, Digit, DigitSet};
use crate::marks::{Flag, Marks};
use crate::puzzle::MarkLevel;
use crate::words::{counted, joined};
use crate::{Notice, NoticeKind};

/// Lists, flags and counts. It prints as how many cells are settled, and any contradiction.
#[derive(Debug, Clone)]
pub struct Overview {
    marks: Marks,
}

impl Overview {
    /// The report on some marks.
    pub fn new(marks: Marks) -> Self {
        Self { marks }
    }

    /// The marks.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The cells that break a rule.
    pub fn cells(&self) -> Vec<Cell> {
        self.marks.conflicts().iter().flat_map(|conflict| conflict.cells.iter().copied()).collect()
    }

    /// What cannot stand as it is, a sentence each, with a word on any guess that it may rest on.
    pub fn alarm(&self) -> Vec<String> {
        let mut alarm = self.contradictions();
        let mut unguessed = self.marks.position.clone();
        unguessed.preferences.ignores_guesses = true;
        let level = if self.marks.is_off { MarkLevel::Off } else { unguessed.mark_level() };
        let has_guess = unguessed.puzzle.cells().any(|cell| unguessed.entry(cell).is_guess);
        if has_guess && !alarm.is_empty() && alarm.len() > Self::new(unguessed.marks(level)).contradictions().len() {
            alarm.push("A guess may be the cause.".to_owned());
        }
        alarm
    }

    fn contradictions(&self) -> Vec<String> {
        let stuck = self.stuck().map(|cells| format!("No digit is left for {cells}."));
        self.marks.conflicts().iter().map(|conflict| format!("{}.", conflict.why)).chain(stuck).collect()
    }

    /// The names of the cells with no digit left, if there are any.
    fn stuck(&self) -> Option<String> {
        let puzzle = &self.marks.position.puzzle;
        let stuck = puzzle.cells().filter(|&cell| self.marks.flag(cell) == Some(Flag::Impossible));
        Some(joined(stuck.map(|cell| puzzle.cell_name(cell)), ", ")).filter(|names| !names.is_empty())
    }

    /// That some marks are not proven, if that is so.
    pub fn notice(&self) -> Option<Notice> {
        let text = "The search ran out of budget, so some marks that are left are not proven";
        (!self.marks.is_complete()).then(|| Notice::new(NoticeKind::NotProven, text))
    }
}

impl fmt::Display for Overview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = &self.marks;
        write!(f, "{} settled (S).", counted(marks.settled(), "cell"))?;
        marks.conflicts().iter().try_for_each(|conflict| write!(f, " Contradiction: {}.", conflict.why))?;
        self.stuck().map_or(Ok(()), |cells| write!(f, " Contradiction: no digit is left for {cells}."))
    }
}

impl Report for Overview {
    fn to_json(&self) -> String {
        let (marks, position, puzzle) = (&self.marks, &self.marks.position, &self.marks.position.puzzle);
        let digits = |set: DigitSet| set.iter().map(Digit::get).collect::<Vec<u8>>();
        let cell = |cell: Cell| {
            let fields = json!({
                "digit": position.digit(cell).map(Digit::get),
                "marks": digits(marks.list(cell)),
                "flag": marks.flag(cell).map(Flag::letter),
                "given": puzzle.given(cell).is_some(),
                "guess": position.is_guess(cell),
                "strikes": digits(position.strikes(cell)),
            });
            json::about(puzzle, cell, fields)
        };
        let mut counts = json!({ "rows": [], "columns": [], "boxes": [] });
        for houses in marks.houses().chunk_by(|a, b| a.kind == b.kind) {
            counts[houses[0].kind.plural()] = houses.iter().map(|house| house.counts.clone()).collect();
        }
        let report = json!({
            "name": puzzle.name(),
            "cells": puzzle.cells().map(cell).collect::<Value>(),
            "counts": counts,
            "conflicts": marks.conflicts().iter().map(|conflict| json::conflict(puzzle, conflict)).collect::<Value>(),
            "proven": marks.is_complete(),
            "left": puzzle.left(),
            "inferred": puzzle.inferred(),
        });
        json::with_doubts(report, position, &[]).to_string()
    }

    /// Never: to show a contradiction is its job.
    fn is_bad_news(&self) -> bool {
        false
    }
}
