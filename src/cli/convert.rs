//! `pencilmark convert`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pencilmark::{Format, Position};

use super::Outcome;
use super::input::Input;
use super::output::{Target, counted, tell};

pub(super) const EXTENSIONS: [&str; 7] = ["csv", "txt", "sdm", "json", "jsonl", "md", "url"];

/// Write puzzles in another format
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark convert puzzle.csv -o puzzle.rules.md")]
pub(super) struct Convert {
    /// The file to write: .csv, .txt, .sdm, .json, .jsonl, .rules.md, or .url for a SudokuPad link
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Write each board as it now stands, your digits too, as one line of a .txt or .sdm
    #[arg(long)]
    board: bool,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub(super) fn run(self) -> Result<Outcome> {
        let target = Target::new(self.output, self.force, if self.board { &["txt", "sdm"] } else { &EXTENSIONS })?;
        write(
            &self.input.all()?.collect::<pencilmark::Result<Vec<Position>>>()?,
            self.board.then_some(Format::Board),
            &target,
        )?;
        Ok(Outcome::Done)
    }
}

pub(super) fn write(positions: &[Position], format: Option<Format>, target: &Target) -> Result<()> {
    let (format, name) = (format.or(Format::of_path(&target.path)).unwrap_or(Format::Json), target.path.display());
    target.write(format.file(positions).with_context(|| name.to_string())?.as_bytes())?;
    format.losses(positions).iter().for_each(|loss| tell(format!("Warning: {loss}")));
    tell(format!("Wrote {name}: {}.", counted(positions.len(), "puzzle")));
    Ok(())
}
