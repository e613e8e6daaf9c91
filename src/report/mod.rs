//! Results as a person or a script gets them. Every front end says what these say.
//!
//! ```
//! use pencilmark::Session;
//! use pencilmark::report::{Checked, Report};
//!
//! let report = Checked::new(&Session::new("1.....2..3.....4".parse()?));
//! assert_eq!(report.to_string(), "The puzzle has one solution.\nNo rule is broken. 12 cells to go.");
//! assert!(report.to_json().starts_with(r#"{"solutions":1,"#) && !report.is_bad_news());
//! # Ok::<(), pencilmark::Error>(())
//! ```

mod checked;
mod combinations;
mod hint;
mod json;
mod opening;
mod overview;
mod proofread;
mod rated;
mod solved;

use std::fmt;

pub use checked::Checked;
pub use combinations::Combinations;
pub use hint::Hint;
pub use opening::Opening;
pub use overview::Overview;
pub use proofread::Proofread;
pub use rated::Rated;
pub use solved::Solved;

use crate::puzzle::Puzzle;
use crate::search::Verdict;

/// A result. It prints as sentences, and `docs/formats.md` lists the fields of its JSON.
pub trait Report: fmt::Display {
    /// One line of JSON.
    fn to_json(&self) -> String;

    /// Whether a mistake was found, or no solution.
    fn is_bad_news(&self) -> bool;
}

/// What a search found. With a rule left to the person, several solutions are no fault of the puzzle.
fn verdict_in_words(puzzle: &Puzzle, verdict: Verdict) -> String {
    match verdict {
        Verdict::Several | Verdict::NotProven if !puzzle.left().is_empty() => {
            "Finishing it takes what is left to you.".to_owned()
        }
        verdict => format!("{verdict}."),
    }
}

/// What ends the line for one of many puzzles: its name, if it has one.
fn name_after(puzzle: &Puzzle) -> String {
    puzzle.name().map(|_| format!("  {}", puzzle.title())).unwrap_or_default()
}
