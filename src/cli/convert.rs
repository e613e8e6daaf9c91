//! `pencilmark convert`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pencilmark::{Format, Position};

use super::Outcome;
use super::input::Input;
use super::output::{Target, counted, tell};

pub(super) const EXTENSIONS: [&str; 6] = ["csv", "txt", "sdm", "json", "jsonl", "md"];

/// Write puzzles in another format
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark convert puzzle.csv -o puzzle.rules.md")]
pub(super) struct Convert {
    /// The file to write: .csv, .txt, .json, .jsonl or .rules.md
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub(super) fn run(self) -> Result<Outcome> {
        let target = Target::new(self.output, self.force, &EXTENSIONS)?;
        write(&self.input.all()?.collect::<pencilmark::Result<Vec<Position>>>()?, &target)?;
        Ok(Outcome::Done)
    }
}

pub(super) fn write(positions: &[Position], target: &Target) -> Result<()> {
    let (format, name) = (Format::of_path(&target.path).unwrap_or(Format::Json), target.path.display());
    target.write(format.write(positions).with_context(|| name.to_string())?.as_bytes())?;
    if !format.holds_work() && positions.iter().any(Position::has_work) {
        tell("Warning: this format has no place for your digits, so it holds only the puzzle.");
    }
    tell(format!("Wrote {name}: {}.", counted(positions.len(), "puzzle")));
    Ok(())
}
