//! `pencilmark check`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pencilmark::report::Checked;
use pencilmark::{Reader, Session};

use super::Outcome;
use super::input::{self, Input};
use super::output::{Target, spelt, tell};

/// Find mistakes in hand work, without saying what belongs there
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark check puzzle.pencilmark.xlsx\n  pencilmark check puzzle.csv my-digits.csv -o marked.xlsx"
)]
pub(super) struct Check {
    #[command(flatten)]
    input: Input,
    /// A second grid with your digits, if the first holds only the puzzle
    #[arg(help_heading = None)]
    work: Option<OsString>,
    /// Also say what belongs where there is a mistake
    #[arg(long, help_heading = None)]
    reveal: bool,
    /// Write the workbook with the mistakes marked
    #[arg(short, long, value_name = "OUT.xlsx", help_heading = None)]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, help_heading = None)]
    force: bool,
    /// Print one JSON object
    #[arg(long, help_heading = None)]
    json: bool,
}

impl Check {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let target = self.output.map(|path| Target::new(path, self.force, &["xlsx"])).transpose()?;
        let mut position = self.input.one()?;
        if let Some(source) = &self.work {
            let work = input::one(&Reader::of_work_on(position.puzzle()), source)?;
            position = position.with_work(&work).with_context(|| source.display().to_string())?;
        }
        let report = Checked::new(&Session::new(position));
        let report = if self.reveal { report.revealing() } else { report };
        if let Some(target) = target {
            target.write(&report.workbook().to_bytes()?)?;
            tell(format!("Wrote {}.", target.path.display()));
        }
        writeln!(out, "{}", spelt(&report, self.json))?;
        Ok(Outcome::of(&report))
    }
}
