//! `pencilmark hint`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use pencilmark::{Printer, Step, Technique, TextBoard};

use super::input::{Input, LiveMarks};
use super::output::{Target, for_terminal, tell};
use super::{Outcome, json, print};

/// Explain the easiest next step, a little at a time
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark hint puzzle.pencilmark.xlsx\n  pencilmark hint puzzle.pencilmark.xlsx --stage 2\n  pencilmark hint puzzle.pencilmark.xlsx -o step.png"
)]
pub(super) struct Hint {
    /// How much to tell: 1 where to look, 2 which technique and why, 3 the digit
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    stage: u8,
    /// Tell everything, as --stage 3 does
    #[arg(long, conflicts_with = "stage")]
    reveal: bool,
    /// The marks that you have; short of read, reading a clue is a step [default: read, or as your workbook is switched]
    #[arg(long, value_name = "LEVEL")]
    marks: Option<LiveMarks>,
    /// Print one JSON object with every stage
    #[arg(long)]
    json: bool,
    /// Draw the whole step on its board
    #[arg(short, long, value_name = "OUT.png|svg|pdf")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: Input,
}

impl Hint {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let position = self.input.one()?;
        let target = self.output.map(|path| Target::new(path, self.force, &print::EXTENSIONS)).transpose()?;
        let level = self.marks.map_or(position.mark_level(), Into::into);
        let step = position.hint(level);
        if let Some(target) = target {
            print::save(&Printer::new().step(&position, level, &step), "the step", &target)?;
        }
        let is_remark =
            matches!(step.technique, Technique::Mistake | Technique::NoSolution | Technique::Solved | Technique::Stuck);
        let stage = if self.reveal || is_remark { 3 } else { self.stage };
        if self.json {
            writeln!(out, "{}", json::step(position.puzzle(), &step))?;
        } else {
            let cells = if stage == 3 {
                step.evidence
                    .iter()
                    .chain(step.place.iter().chain(&step.strike).map(|(cell, _)| cell))
                    .copied()
                    .collect()
            } else {
                step.area.clone()
            };
            writeln!(out, "{}", for_terminal(TextBoard::new(&position).highlighting(cells)))?;
            match stage {
                1 => writeln!(out, "{}", step.look)?,
                2 => writeln!(out, "{} {}: {}", step.look, heading(&step), step.why)?,
                _ if is_remark => writeln!(out, "{}", step.text)?,
                _ => writeln!(out, "{}: {}", heading(&step), step.text)?,
            }
            out.flush()?;
            ["For the technique, add --stage 2.", "For the whole step, add --stage 3."]
                .get(usize::from(stage) - 1)
                .into_iter()
                .for_each(tell);
        }
        Ok(Outcome::bad_if(step.technique == Technique::NoSolution))
    }
}

pub(super) fn heading(step: &Step) -> String {
    let name = step.technique.to_string();
    name[..1].to_uppercase() + &name[1..]
}
