//! `pencilmark hint`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use pencilmark::report::{self, Report};
use pencilmark::{Position, Session, Stage};

use super::input::{Input, LiveMarks};
use super::output::{Target, for_terminal, notify, tell};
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
    #[command(flatten)]
    teaching: Teaching,
    #[command(flatten)]
    input: Input,
}

/// The ways to show a step.
#[derive(Args)]
pub(super) struct Teaching {
    /// Print one JSON object with every stage
    #[arg(long)]
    json: bool,
    /// Draw the whole step on its board, and each of its cases
    #[arg(short, long, value_name = "OUT.png|svg|pdf")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Hint {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let position = self.marks.into_iter().map(Into::into).fold(self.input.one()?, Position::with_mark_level);
        let stage = if self.reveal { Stage::Answer } else { STAGES[usize::from(self.stage) - 1] };
        self.teaching.show(&report::Hint::new(&Session::new(position)).at(stage), out)
    }
}

impl Teaching {
    pub(super) fn show(self, hint: &report::Hint, out: &mut impl Write) -> Result<Outcome> {
        hint.notices().iter().for_each(notify);
        if let Some(path) = self.output {
            print::save(&hint.pages(), "the step", &Target::new(path, self.force, &print::EXTENSIONS)?)?;
        }
        if self.json {
            writeln!(out, "{}", hint.to_json())?;
            return Ok(Outcome::of(hint));
        }
        writeln!(out, "{}\n{hint}", for_terminal(hint.board()))?;
        if hint.other_mistakes() > 0 {
            writeln!(out, "pencilmark check lists the other mistakes.")?;
        }
        if let Some(marks) = hint.rests_on_in_words() {
            writeln!(out, "{marks}")?;
        }
        out.flush()?;
        match (hint.next_stage(), hint.step().rests_on.first()) {
            (Some(Stage::Why), _) => tell("For the technique, add --stage 2."),
            (Some(_), _) => tell("For the whole step, add --stage 3."),
            (None, Some(_)) => {
                tell("pencilmark why explains each of those: give it the puzzle, the cell and one digit.")
            }
            (None, None) => {}
        }
        Ok(Outcome::of(hint))
    }
}
