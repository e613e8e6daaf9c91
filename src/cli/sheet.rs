//! `pencilmark sheet` and `pencilmark template`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use pencilmark::report::Opening;
use pencilmark::{Template, Verdict, Workbook};

use super::Outcome;
use super::input::{Input, LiveMarks};
use super::output::Target;

/// Write the live workbook for a puzzle
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark sheet puzzle.csv")]
pub(super) struct Sheet {
    /// The workbook to write [default: NAME.pencilmark.xlsx in this folder]
    #[arg(short, long, value_name = "OUT.xlsx")]
    output: Option<PathBuf>,
    /// How the Marks switch starts; off, basic and once give less away [default: read]
    #[arg(long, value_name = "LEVEL")]
    marks: Option<LiveMarks>,
    /// Leave the answer and its steps out of the file, and with it "Check my work"
    #[arg(long)]
    no_answer: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: Input,
}

impl Sheet {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let position = self.input.one()?;
        let path = self.output.unwrap_or_else(|| format!("{}.pencilmark.xlsx", self.input.stem()).into());
        let target = Target::new(path, self.force, &["xlsx"])?;
        let workbook =
            self.marks.into_iter().fold(Workbook::new(&position), |workbook, marks| workbook.marks(marks.into()));
        let workbook = if self.no_answer { workbook.without_answer() } else { workbook };
        target.write(&workbook.to_bytes()?)?;
        writeln!(out, "Wrote {}: {}.", target.path.display(), position.puzzle().summary())?;
        let opening = Opening::new(&workbook);
        let advice = if workbook.verdict() == Verdict::Impossible {
            " pencilmark check finds the clues that conflict."
        } else {
            ""
        };
        writeln!(out, "{opening}{advice}")?;
        if opening.gives_much_away() {
            writeln!(
                out,
                "Reading has done much of the thinking. To keep it for yourself, set the Marks switch to once, basic or off, or add --marks once."
            )?;
        }
        Ok(Outcome::Done)
    }
}

/// Write a blank live workbook to type a puzzle into
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark template sandwich -o today.xlsx")]
pub(super) struct Blank {
    /// The kind of puzzle
    kind: BlankKind,
    /// The number of digits: 4, 6, 8 or 9
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// The workbook to write, or a .csv for a starter grid [default: KIND.pencilmark.xlsx in this folder]
    #[arg(short, long, value_name = "OUT.xlsx")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum BlankKind {
    Classic,
    Sandwich,
    Killer,
}

impl Blank {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let (template, name) = match self.kind {
            BlankKind::Classic => (Template::Classic, "classic"),
            BlankKind::Sandwich => (Template::Sandwich, "sandwich"),
            BlankKind::Killer => (Template::Killer, "killer"),
        };
        let target = Target::new(
            self.output.unwrap_or_else(|| format!("{name}.pencilmark.xlsx").into()),
            self.force,
            &["xlsx", "csv"],
        )?;
        let is_csv = target.extension() == "csv";
        target.write(&if is_csv {
            template.sized_csv(self.size)?.into_bytes()
        } else {
            Workbook::sized_template(template, self.size)?.to_bytes()?
        })?;
        let start = if is_csv { "Replace the dots, then run pencilmark sheet on it." } else { template.first_step() };
        writeln!(out, "Wrote {}. {start}", target.path.display())?;
        Ok(Outcome::Done)
    }
}
