//! `pencilmark rate`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::report::Rated;

use super::Outcome;
use super::batch::Threads;
use super::input::Input;
use super::output::spelt;

/// Say how hard puzzles are, and which techniques they take
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark rate puzzle.csv")]
pub(super) struct Rate {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

impl Rate {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        self.threads.answer(self.input.all()?, 2048, out, |puzzle, is_alone| {
            let report = Rated::new(puzzle);
            (if is_alone || self.json { spelt(&report, self.json) } else { report.line() }, Outcome::of(&report))
        })
    }
}
