//! Bytes to positions and back.
//!
//! CSV, plain text and spreadsheets all become a [`table::Table`], and share the code that finds
//! the grid in it. JSON, open-rules, links and files of one puzzle a line have readers of their own.

pub(crate) mod cage_labels;
mod fields;
pub(crate) mod json;
mod labels;
pub(crate) mod likeness;
pub(crate) mod lines;
pub(crate) mod link;
mod look;
pub(crate) mod open_rules;
pub(crate) mod pictures;
mod prose;
pub(crate) mod sheet_lines;
mod split;
pub(crate) mod spreadsheet;
mod statement;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tools;
mod untitled;
mod write;

pub use write::Format;

use crate::address::{Rect, Spot};
use crate::puzzle::{Draft, Puzzle};
use crate::rules::unknown_rule;
use crate::words::shortened;
use crate::{Choice, Drawing, Error, Result};

const FOG: &str = "fog";
const MEGABYTE: usize = 1 << 20;

/// The limits on input. `docs/formats.md` lists them.
pub(crate) mod limit {
    use super::MEGABYTE;

    /// A spreadsheet, or text that is not one puzzle a line.
    pub(crate) const FILE: usize = 16 * MEGABYTE;
    #[cfg(feature = "pictures")]
    pub(crate) const PICTURE: usize = 64 * MEGABYTE;
    pub(super) const UNPACKED: usize = 64 * MEGABYTE;
    pub(crate) const LINE: usize = MEGABYTE;
    /// What a link unpacks to.
    pub(super) const LINK: usize = 2 * MEGABYTE;
    /// Cells of one table that hold a value or are drawn on.
    pub(super) const CELLS: usize = 200_000;
    pub(super) const NESTING: usize = 32;
}

pub(crate) fn too_big(what: &str, limit: usize) -> Error {
    let remedy = "Keep just the puzzle, or put many puzzles one on each line";
    Error::too_large(format!("{what} is larger than the limit of {} MB", limit / MEGABYTE), remedy)
}

/// Counts a puzzle's solutions up to two, or gives up after the work of so many ordinary nodes. Reading only weighs
/// what it says, and so is handed it.
pub(crate) type Count = fn(&mut Puzzle, u64) -> Option<u64>;

/// Gets what a short link names, given its id.
pub(crate) type Fetch = fn(&str) -> std::io::Result<String>;

/// What settles the things that a file leaves open.
#[derive(Debug, Clone)]
pub(crate) struct Options {
    pub(crate) sheet: Option<String>,
    pub(crate) range: Option<Rect>,
    pub(crate) size: Option<usize>,
    pub(crate) drawing: Drawing,
    /// The rules to leave to the person: ours by name, others as they are spelt, or [`Choice::UNKNOWN_RULES`].
    pub(crate) leave: Vec<String>,
    /// The puzzle that a picture shows work on.
    pub(crate) known: Option<Puzzle>,
    pub(crate) count: Count,
    pub(crate) fetch: Option<Fetch>,
}

impl Options {
    pub(crate) fn new(count: Count) -> Self {
        Self {
            sheet: None,
            range: None,
            size: None,
            drawing: Drawing::default(),
            leave: Vec::new(),
            known: None,
            count,
            fetch: None,
        }
    }

    /// The range that was chosen, if it is all that is to be read.
    fn area(&self) -> Option<Rect> {
        self.range.filter(|range| range.first != range.last)
    }

    /// The range that was chosen, if it is just the grid's first cell.
    fn corner(&self) -> Option<Spot> {
        self.range.filter(|range| range.first == range.last).map(|range| range.first)
    }

    /// A quick count, up to two, for weighing one reading against another.
    pub(crate) fn solutions(&self, puzzle: &mut Puzzle) -> Option<u64> {
        (self.count)(puzzle, 2_000)
    }

    /// Leaves a rule that we lack if that was asked for, and otherwise refuses it by name.
    fn meet_unknown(&self, draft: &mut Draft, what: &str, name: &str) -> Result<()> {
        if !self.leave.iter().any(|left| left == Choice::UNKNOWN_RULES || left.eq_ignore_ascii_case(name)) {
            return Err(unknown_rule(what, name));
        }
        draft.leave(&shortened(name, 60));
        Ok(())
    }

    /// Fog is such a rule, and leaving it is a spoiler.
    fn meet_fog(&self, draft: &mut Draft) -> Result<()> {
        self.meet_unknown(draft, "rule", FOG).map_err(|_| {
            let remedy = "Play it in SudokuPad. Without its fog, every hidden clue shows at once. \
                To open it so, leave the fog out";
            Error::unsupported("this puzzle has fog of war, which is not supported", remedy)
                .offering([Choice::Leave(FOG.to_owned())])
        })
    }

    /// Builds a puzzle, with those of its rules left that were named.
    pub(crate) fn build(&self, mut draft: Draft) -> Result<Puzzle> {
        self.leave_named(&mut draft);
        draft.build()
    }

    fn leave_named(&self, draft: &mut Draft) {
        for name in &self.leave {
            if draft.has_rule(name) {
                draft.leave(name);
            }
        }
    }
}
