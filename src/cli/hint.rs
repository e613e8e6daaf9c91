//! `pencilmark hint`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use pencilmark::report::{self, Report};
use pencilmark::{Position, Session, Stage, TextBoard};

use super::input::{Input, LiveMarks};
use super::output::{Target, for_terminal, tell};
use super::{Outcome, print};

const STAGES: [Stage; 3] = [Stage::Look, Stage::Why, Stage::Answer];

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
        let position = self.marks.into_iter().map(Into::into).fold(position, Position::with_mark_level);
        let stage = if self.reveal { Stage::Answer } else { STAGES[usize::from(self.stage) - 1] };
        let session = Session::new(position);
        let hint = report::Hint::new(&session).at(stage);
        if let Some(target) = target {
            print::save(&hint.pages(), "the step", &target)?;
        }
        if self.json {
            writeln!(out, "{}", hint.to_json())?;
        } else {
            writeln!(out, "{}\n{hint}", for_terminal(TextBoard::new(session.position()).highlighting(hint.cells())))?;
            if hint.other_mistakes() > 0 {
                writeln!(out, "pencilmark check lists the other mistakes.")?;
            }
            out.flush()?;
            match hint.next_stage() {
                Some(Stage::Why) => tell("For the technique, add --stage 2."),
                Some(_) => tell("For the whole step, add --stage 3."),
                None => {}
            }
        }
        Ok(Outcome::of(&hint))
    }
}
