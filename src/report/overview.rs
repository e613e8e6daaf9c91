//! The marks of a position, and what they show.

use std::fmt;

use serde_json::{Value, json};

use super::{Report, json};
use crate::grid::{Cell, Digit, DigitSet};
use crate::marks::{Flag, Marks};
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

    /// That some marks are not proven, if that is so.
    pub fn notice(&self) -> Option<Notice> {
        let text = "The search ran out of budget, so some marks that are left are not proven";
        (!self.marks.is_complete()).then(|| Notice::new(NoticeKind::NotProven, text))
    }
}

impl fmt::Display for Overview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (marks, puzzle) = (&self.marks, &self.marks.position.puzzle);
        write!(f, "{} settled (S).", counted(marks.settled(), "cell"))?;
        marks.conflicts().iter().try_for_each(|conflict| write!(f, " Contradiction: {}.", conflict.why))?;
        let stuck = puzzle.cells().filter(|&cell| marks.flag(cell) == Some(Flag::Impossible));
        let stuck = joined(stuck.map(|cell| puzzle.cell_name(cell)), ", ");
        if stuck.is_empty() { Ok(()) } else { write!(f, " Contradiction: no digit is left for {stuck}.") }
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
        json!({
            "name": puzzle.name(),
            "cells": puzzle.cells().map(cell).collect::<Value>(),
            "counts": counts,
            "conflicts": marks.conflicts().iter().map(|conflict| json::conflict(puzzle, conflict)).collect::<Value>(),
            "proven": marks.is_complete(),
            "left": puzzle.left(),
        })
        .to_string()
    }

    /// Never: to show a contradiction is its job.
    fn is_bad_news(&self) -> bool {
        false
    }
}
