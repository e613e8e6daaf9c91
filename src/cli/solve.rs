//! `pencilmark solve`.

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use pencilmark::report::{Report, Solved};
use pencilmark::{Limits, Printer, TextBoard};

use super::batch::Threads;
use super::input::Input;
use super::output::{Target, counted, for_terminal};
use super::{Outcome, print};

/// Solve puzzles from their givens and clues, and count their solutions
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark solve puzzle.csv --steps\n  pencilmark solve puzzle.csv --steps -o walk.pdf\n  pencilmark solve many.sdm --json"
)]
pub(super) struct Solve {
    /// Also explain every step
    #[arg(long)]
    steps: bool,
    /// Write the steps with a picture for each
    #[arg(short, long, value_name = "OUT.pdf", requires = "steps")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", default_value = "2")]
    count: NonZeroU64,
    /// Give up on a puzzle after this many search nodes [default: about 2 s of work]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Give up on a puzzle after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim_end_matches('s').parse()?)?)
}

impl Solve {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let limits = self.nodes.into_iter().fold(Limits::default().solutions(self.count.get()), Limits::nodes);
        let limits = self.timeout.into_iter().fold(limits, Limits::timeout);
        if let Some(path) = &self.output {
            let (target, position) = (Target::new(path.clone(), self.force, &["pdf"])?, self.input.one()?);
            let report = Solved::new(position.puzzle(), limits).with_steps();
            if report.is_bad_news() {
                writeln!(out, "{report}")?;
            } else {
                let pages = Printer::new().walk(position.puzzle(), report.steps());
                print::save(&pages, &counted(report.steps().len(), "step"), &target)?;
            }
            return Ok(Outcome::of(&report));
        }
        self.threads.answer(self.input.all()?, if self.steps { 64 } else { 2048 }, out, |puzzle, is_alone| {
            let report = Solved::new(puzzle, limits);
            let report = if self.steps { report.with_steps() } else { report };
            let text = match report.solutions().first {
                _ if self.json => report.to_json(),
                _ if !is_alone => report.steps_in_words() + &report.line(),
                Some(solution) => {
                    format!(
                        "{}{}\n{report}",
                        report.steps_in_words(),
                        for_terminal(TextBoard::solved(puzzle, &solution))
                    )
                }
                None => report.to_string(),
            };
            (text, Outcome::of(&report))
        })
    }
}
