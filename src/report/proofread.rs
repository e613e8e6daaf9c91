//! Whether a draft is a sound puzzle yet.

use std::fmt;

use serde_json::{Value, json};

use super::{Report, json, verdict_in_words};
use crate::grid::Cell;
use crate::marks::Conflict;
use crate::puzzle::{Draft, Fault, Position, Puzzle};
use crate::search::Verdict;
use crate::words::joined;

/// A draft's faults, or else how many solutions it has, and which clues conflict if it has none. It never shows one.
#[derive(Debug, Clone)]
pub struct Proofread {
    /// With faults it is only a sketch, which names cells.
    puzzle: Puzzle,
    faults: Vec<Fault>,
    verdict: Option<Verdict>,
    conflict: Option<Conflict>,
}

impl Proofread {
    /// Goes through a draft as it stands.
    pub fn new(draft: &Draft) -> Self {
        let (puzzle, faults) = (draft.sketch(), draft.faults());
        let check = faults.is_empty().then(|| Position::from(puzzle.clone()).check());
        let verdict = check.as_ref().map(|check| check.solutions.verdict());
        Self { puzzle, faults, verdict, conflict: check.and_then(|check| check.puzzle_fault) }
    }

    /// What keeps it from being a puzzle.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many solutions it has, if it has no faults.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether its only faults are regions of the wrong size, as while they are being drawn.
    pub fn is_unfinished(&self) -> bool {
        !self.faults.is_empty() && self.faults.iter().all(|fault| fault.is_of_a_region)
    }

    /// The cells to point at.
    pub fn cells(&self) -> Vec<Cell> {
        let conflicting = self.conflict.iter().flat_map(|conflict| &conflict.cells);
        self.faults.iter().flat_map(|fault| &fault.cells).chain(conflicting).copied().collect()
    }
}

impl fmt::Display for Proofread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unfinished() {
            return write!(f, "{} cells are not in a whole region yet.", self.cells().len());
        }
        let faults = self.faults.iter().map(|fault| fault.error.to_string());
        let verdict = self.verdict.map(|verdict| verdict_in_words(&self.puzzle, verdict));
        let conflict = self.conflict.iter().map(|conflict| format!("{}.", conflict.why));
        f.write_str(&joined(faults.chain(verdict).chain(conflict), "\n"))
    }
}

impl Report for Proofread {
    fn to_json(&self) -> String {
        let fault = |fault: &Fault| json!({ "cells": json::cells(&self.puzzle, &fault.cells), "why": fault.error.to_string(), "clue": fault.clue });
        let count = [Verdict::Impossible, Verdict::Unique, Verdict::Several]
            .iter()
            .position(|&verdict| Some(verdict) == self.verdict);
        json!({
            "faults": self.faults.iter().map(fault).collect::<Value>(),
            "solutions": count,
            "puzzle_fault": self.conflict.as_ref().map(|conflict| json::conflict(&self.puzzle, conflict)),
        })
        .to_string()
    }

    fn is_bad_news(&self) -> bool {
        matches!(self.verdict, None | Some(Verdict::Impossible))
    }
}
