//! `pencilmark why`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::report;

use super::Outcome;
use super::hint::Teaching;
use super::input::{AnyMarks, Input};

/// Explain why a mark is gone from a cell
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark why puzzle.pencilmark.xlsx r2c3 7\n  pencilmark why puzzle.csv r2c3 7 -o why.png"
)]
pub(super) struct Why {
    #[command(flatten)]
    input: Input,
    /// The cell, as r2c3 for row 2 and column 3
    #[arg(help_heading = None::<&str>)]
    cell: String,
    /// The digit that its list lacks
    #[arg(help_heading = None::<&str>)]
    digit: String,
    /// The marks that you have [default: read, or as your workbook is switched]
    #[arg(long, value_name = "LEVEL", help_heading = None::<&str>)]
    marks: Option<AnyMarks>,
    #[command(flatten, next_help_heading = None::<&str>)]
    teaching: Teaching,
}

impl Why {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let position = self.input.one()?;
        let (cell, digit) = (position.puzzle().cell_named(&self.cell)?, position.puzzle().digit_named(&self.digit)?);
        let level = self.marks.map_or(position.mark_level(), Into::into);
        self.teaching.show(&report::Hint::why(&position.with_mark_level(level), cell, digit), out)
    }
}
