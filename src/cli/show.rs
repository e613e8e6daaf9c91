//! `pencilmark show`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::report::{Overview, Report};
use pencilmark::{Digit, House, Marks, TextBoard};

use super::Outcome;
use super::input::{AnyMarks, Input};
use super::output::{for_terminal, notify};

/// Show the marks, flags and counts in the terminal
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark show puzzle.csv --marks basic")]
pub(super) struct Show {
    /// How much to strike from the lists [default: read]
    #[arg(long, value_name = "LEVEL")]
    marks: Option<AnyMarks>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Show {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let position = self.input.one()?;
        let report = Overview::new(position.marks(self.marks.unwrap_or(AnyMarks::Read).into()));
        report.notice().iter().for_each(notify);
        if self.json {
            writeln!(out, "{}", report.to_json())?;
            return Ok(Outcome::of(&report));
        }
        let marks = report.marks();
        writeln!(out, "{}: {}", position.puzzle().title(), position.puzzle().summary())?;
        writeln!(out, "{}", for_terminal(TextBoard::with_marks(marks).highlighting(report.cells())))?;
        writeln!(
            out,
            "<5> given, (5) entered, S one digit left, X none left.\n\nPlaces left for each digit (a dot: it is set)"
        )?;
        let houses = marks.houses();
        for kinds in houses.chunk_by(|a, b| a.kind == b.kind).collect::<Vec<&[House]>>().chunks(3) {
            write_counts(out, marks, kinds)?;
        }
        writeln!(out, "{report}")?;
        Ok(Outcome::of(&report))
    }
}

/// Tables of counts, side by side.
fn write_counts(out: &mut impl Write, marks: &Marks, kinds: &[&[House]]) -> Result<()> {
    let digits = || (1..=marks.position().puzzle().size() as u8).filter_map(Digit::new);
    let line = |label: &str, entries: Vec<String>| format!("{label:>9}  {}", entries.join(" "));
    let counts = |house: &House| {
        line(
            &house.label,
            digits()
                .zip(&house.counts)
                .map(|(digit, count)| if house.placed.contains(digit) { "·".to_owned() } else { count.to_string() })
                .collect(),
        )
    };
    let headings: Vec<String> = kinds
        .iter()
        .map(|houses| line(houses[0].kind.plural(), digits().map(|digit| digit.to_string()).collect()))
        .collect();
    writeln!(out, "{}", headings.concat())?;
    for row in 0..kinds.iter().map(|houses| houses.len()).max().unwrap_or(0) {
        let texts = kinds.iter().map(|houses| houses.get(row).map_or_else(|| " ".repeat(headings[0].len()), counts));
        writeln!(out, "{}", texts.collect::<String>().trim_end())?;
    }
    Ok(writeln!(out)?)
}
