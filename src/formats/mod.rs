//! Bytes to positions and back.
//!
//! CSV, plain text and spreadsheets all become a [`table::Table`], and share the code that finds
//! the grid in it. JSON, open-rules and files of one puzzle a line have readers of their own.

mod fields;
pub(crate) mod json;
mod lines;
mod open_rules;
mod reader;
mod split;
pub(crate) mod spreadsheet;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use reader::{Drawing, Positions, Reader};
pub use write::Format;

use crate::Error;

const MEGABYTE: usize = 1 << 20;

/// The limits on input. `docs/formats.md` lists them.
mod limit {
    use super::MEGABYTE;

    /// A spreadsheet, or text that is not one puzzle a line.
    pub(super) const FILE: usize = 16 * MEGABYTE;
    pub(super) const UNPACKED: usize = 64 * MEGABYTE;
    pub(super) const LINE: usize = MEGABYTE;
    /// Cells of one table that hold a value or are drawn on.
    pub(super) const CELLS: usize = 200_000;
    pub(super) const NESTING: usize = 32;
}

fn too_big(what: &str, limit: usize) -> Error {
    let remedy = "Keep just the puzzle, or put many puzzles one on each line";
    Error::too_large(format!("{what} is larger than the limit of {} MB", limit / MEGABYTE), remedy)
}
