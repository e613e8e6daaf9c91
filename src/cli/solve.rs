//! `pencilmark solve`.

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use pencilmark::{Limits, Printer, Puzzle, Solutions, Step, TextBoard, Verdict};
use serde_json::{Value, json};

use super::batch::{Threads, name_after};
use super::hint::heading;
use super::input::Input;
use super::output::{Target, counted, for_terminal};
use super::{Outcome, json, print};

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
    /// Give up on a puzzle after this many search nodes [default: 20000000]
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
            let (puzzle, found) = (position.puzzle(), position.puzzle().solve(limits));
            if found.first.is_some() {
                let steps = puzzle.steps();
                print::save(&Printer::new().walk(puzzle, &steps), &counted(steps.len(), "step"), &target)?;
            } else {
                writeln!(out, "{}", self.as_text(puzzle, &found, &[], true))?;
            }
            return Ok(Outcome::bad_if(found.first.is_none()));
        }
        self.threads.answer(self.input.all()?, if self.steps { 64 } else { 2048 }, out, |puzzle, is_alone| {
            let found = puzzle.solve(limits);
            let steps = if self.steps && found.first.is_some() { puzzle.steps() } else { Vec::new() };
            let text = if self.json {
                self.as_json(puzzle, &found, &steps).to_string()
            } else {
                self.as_text(puzzle, &found, &steps, is_alone)
            };
            (text, Outcome::bad_if(found.first.is_none()))
        })
    }

    fn as_json(&self, puzzle: &Puzzle, found: &Solutions, steps: &[Step]) -> Value {
        let mut object = json!({
            "name": puzzle.name(),
            "solutions": found.count,
            "solution": found.first.map(|solution| solution.to_string()),
            "proven": !found.gave_up,
            "left": puzzle.left(),
        });
        if self.steps {
            object["steps"] = steps.iter().map(|step| json::step(puzzle, step)).collect();
        }
        object
    }

    fn as_text(&self, puzzle: &Puzzle, found: &Solutions, steps: &[Step], is_alone: bool) -> String {
        let count = match found.count {
            0 if found.gave_up => "not proven: the search gave up before it found a solution".to_owned(),
            count if found.gave_up => format!("not proven: the search gave up with {count} found"),
            0 => "no solution".to_owned(),
            1 if found.verdict() == Verdict::Unique => "one solution".to_owned(),
            2.. if !puzzle.left().is_empty() => {
                "this fits the checked rules, and so do others; the rest is left to you".to_owned()
            }
            count if count == self.count.get() => format!("{count} or more solutions"),
            count => format!("{count} solutions"),
        };
        let steps: String =
            (1..).zip(steps).map(|(number, step)| format!("{number}. {}: {}\n", heading(step), step.text)).collect();
        let digits = found.first.map_or_else(|| "-".to_owned(), |solution| solution.to_string());
        match found.first {
            _ if !is_alone => format!("{steps}{digits}  {count}{}", name_after(puzzle)),
            Some(solution) => format!(
                "{steps}{}\n{digits}\n{}: {count}.",
                for_terminal(TextBoard::solved(puzzle, &solution)),
                puzzle.title()
            ),
            None => format!("{}: {count}.", puzzle.title()),
        }
    }
}
