//! How hard a puzzle is.

use std::fmt;

use serde_json::{Map, Value, json};

use super::{Report, name_after, verdict_in_words};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::search::Verdict;
use crate::words::{counted, joined};

/// A puzzle's level, and the techniques that it takes.
#[derive(Debug, Clone)]
pub struct Rated<'a> {
    puzzle: &'a Puzzle,
    rating: Rating,
}

impl<'a> Rated<'a> {
    /// Rates a puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, rating: puzzle.rate() }
    }

    /// What was found.
    pub fn rating(&self) -> &Rating {
        &self.rating
    }

    /// The report in short, for one puzzle of many.
    pub fn line(&self) -> String {
        format!("{:7} {}.{}{}", self.level(), self.techniques(), self.doubt(), name_after(self.puzzle))
    }

    fn level(&self) -> String {
        self.rating.level.map_or_else(|| "unrated".to_owned(), |level| level.to_string())
    }

    fn techniques(&self) -> String {
        joined(self.rating.techniques.iter().map(|(technique, times)| format!("{technique} {times}")), ", ")
    }

    fn doubt(&self) -> String {
        match self.rating.verdict {
            Verdict::Unique => String::new(),
            verdict => format!(" {}", verdict_in_words(self.puzzle, verdict)),
        }
    }
}

impl fmt::Display for Rated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rating { techniques, struck, settled, .. } = &self.rating;
        writeln!(f, "{}: {}.{}", self.puzzle.title(), self.level(), self.doubt())?;
        writeln!(f, "Steps: {}.", if techniques.is_empty() { "none".to_owned() } else { self.techniques() })?;
        write!(
            f,
            "The first read strikes {} and leaves {} settled.",
            counted(*struck, "mark"),
            counted(*settled, "cell")
        )
    }
}

impl Report for Rated<'_> {
    fn to_json(&self) -> String {
        let rating = &self.rating;
        let techniques: Map<String, Value> =
            rating.techniques.iter().map(|(technique, &times)| (technique.to_string(), times.into())).collect();
        let counts = [Verdict::Impossible, Verdict::Unique, Verdict::Several];
        json!({
            "name": self.puzzle.name(),
            "level": rating.level.map(|level| level.to_string()),
            "techniques": techniques,
            "struck": rating.struck,
            "settled": rating.settled,
            "solutions": counts.iter().position(|&verdict| verdict == rating.verdict),
            "left": self.puzzle.left(),
            "inferred": self.puzzle.inferred(),
        })
        .to_string()
    }

    /// With a rule left to the person, that no level is found is no fault of the puzzle.
    fn is_bad_news(&self) -> bool {
        self.rating.level.is_none() && (self.puzzle.left().is_empty() || self.rating.verdict == Verdict::Impossible)
    }
}
