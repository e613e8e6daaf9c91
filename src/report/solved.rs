//! A puzzle's solution, and how many it has.

use std::fmt;

use serde_json::json;

use super::{Report, json, name_after};
use crate::logic::Step;
use crate::puzzle::Puzzle;
use crate::search::{Limits, Solutions, Verdict};

/// What a search found. It prints as the solution's digits, and their number in words.
#[derive(Debug, Clone)]
pub struct Solved<'a> {
    puzzle: &'a Puzzle,
    found: Solutions,
    limits: Limits,
    /// Whether the solution that is shown is the one that a link came with.
    is_by_setter: bool,
    steps: Option<Vec<Step>>,
}

impl<'a> Solved<'a> {
    /// Solves a puzzle.
    pub fn new(puzzle: &'a Puzzle, limits: Limits) -> Self {
        let mut found = puzzle.solve(limits);
        let setters = puzzle.setters_answer(&found).filter(|_| found.count > 1);
        found.first = setters.or(found.first);
        Self { puzzle, found, limits, is_by_setter: setters.is_some(), steps: None }
    }

    /// Also finds the steps to the solution, if there is one.
    #[must_use]
    pub fn with_steps(self) -> Self {
        let steps = match self.found.first {
            None => Vec::new(),
            Some(_) if self.limits.solutions == 1 => self.puzzle.steps(),
            Some(_) => self.puzzle.steps_after(self.found),
        };
        Self { steps: Some(steps), ..self }
    }

    /// What was found.
    pub fn solutions(&self) -> &Solutions {
        &self.found
    }

    /// The steps, if they were asked for.
    pub fn steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// Those in words, numbered, each with its line end.
    pub fn steps_in_words(&self) -> String {
        (1..).zip(self.steps()).map(|(number, step)| format!("{number}. {}: {step}\n", step.heading())).collect()
    }

    /// The report in short, for one puzzle of many.
    pub fn line(&self) -> String {
        let digits = self.found.first.map_or_else(|| "-".to_owned(), |solution| solution.to_string());
        format!("{digits}  {}{}", self.count(), name_after(self.puzzle))
    }

    fn count(&self) -> String {
        let found = &self.found;
        match found.count {
            _ if self.is_by_setter => {
                "this is the setter's solution; others also fit the rules that are checked".to_owned()
            }
            0 if found.gave_up => "not proven: the search gave up before it found a solution".to_owned(),
            count if found.gave_up => format!("not proven: the search gave up with {count} found"),
            0 => "no solution".to_owned(),
            1 if found.verdict() == Verdict::Unique => "one solution".to_owned(),
            2.. if !self.puzzle.left().is_empty() => {
                "this fits the checked rules, and so do others; the rest is left to you".to_owned()
            }
            count if count == self.limits.solutions => format!("{count} or more solutions"),
            count => format!("{count} solutions"),
        }
    }
}

impl fmt::Display for Solved<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.found.first.iter().try_for_each(|solution| writeln!(f, "{solution}"))?;
        write!(f, "{}: {}.", self.puzzle.title(), self.count())
    }
}

impl Report for Solved<'_> {
    fn to_json(&self) -> String {
        let mut object = json!({
            "name": self.puzzle.name(),
            "solutions": self.found.count,
            "solution": self.found.first.map(|solution| solution.to_string()),
            "proven": !self.found.gave_up,
            "left": self.puzzle.left(),
            "inferred": self.puzzle.inferred(),
        });
        if let Some(steps) = &self.steps {
            object["steps"] = steps.iter().map(|step| json::step(self.puzzle, step)).collect();
        }
        object.to_string()
    }

    fn is_bad_news(&self) -> bool {
        self.found.first.is_none()
    }
}
