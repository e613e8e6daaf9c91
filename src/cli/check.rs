//! `pencilmark check`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pencilmark::{Cell, Conflict, Digit, MarkLevel, Marks, Mistake, Position, Verdict, Workbook};
use serde_json::{Value, json};

use super::input::Input;
use super::output::{Target, counted, tell, verdict};
use super::{Outcome, json};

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

struct Report {
    position: Position,
    check: pencilmark::Check,
    /// What the solutions have in each cell, if that was asked for.
    answers: Option<Marks>,
}

impl Check {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let target = self.output.map(|path| Target::new(path, self.force, &["xlsx"])).transpose()?;
        let mut position = self.input.one()?;
        if let Some(source) = &self.work {
            let work = Input::work(source, position.puzzle().size())?;
            position = position.with_work(&work).with_context(|| source.display().to_string())?;
        }
        let answers = self.reveal.then(|| Position::from(position.puzzle().clone()).marks(MarkLevel::True));
        let report = Report { check: position.check(), position, answers };
        if let Some(target) = target {
            let together = report.check.together.iter().flat_map(|group| group.cells.iter().copied());
            target.write(
                &Workbook::new(&report.position)
                    .marking(report.check.mistakes.iter().map(|mistake| mistake.cell).chain(together))
                    .to_bytes()?,
            )?;
            tell(format!("Wrote {}.", target.path.display()));
        }
        writeln!(out, "{}", if self.json { report.json().to_string() } else { report.lines().join("\n") })?;
        Ok(Outcome::bad_if(!report.check.is_clean()))
    }
}

impl Report {
    fn answer(&self, cell: Cell) -> Vec<u8> {
        self.answers.iter().flat_map(|answers| answers.list(cell)).map(Digit::get).collect()
    }

    fn lines(&self) -> Vec<String> {
        let (check, puzzle) = (&self.check, self.position.puzzle());
        let item = |mistake: &Mistake| {
            let digits: Vec<String> = self.answer(mistake.cell).iter().map(u8::to_string).collect();
            let answer =
                if digits.is_empty() { String::new() } else { format!(" It should be {}.", digits.join(" or ")) };
            format!("  {}: {}.{answer}", puzzle.cell_name(mistake.cell), mistake.why)
        };
        let mut lines = vec![format!("{}.", verdict(puzzle, check.solutions.verdict()))];
        if check.solutions.verdict() == Verdict::Several && puzzle.left().is_empty() {
            lines.push("A digit counts as wrong only if none of them has it.".to_owned());
        }
        let unexplained =
            check.broken.iter().filter(|rule| check.mistakes.iter().all(|mistake| !mistake.why.contains(&rule.why)));
        let mut conflicts: Vec<&Conflict> =
            check.puzzle_fault.iter().chain(unexplained).chain(&check.together).collect();
        conflicts.dedup();
        lines.extend(conflicts.into_iter().map(|conflict| format!("{}.", conflict.why)));
        for (noun, items) in [("mistake", &check.mistakes), ("wrong guess", &check.wrong_guesses)] {
            lines
                .extend((!items.is_empty()).then(|| format!("{}:", counted(items.len(), noun).replace("sss", "sses"))));
            lines.extend(items.iter().map(item));
        }
        let undecided: Vec<String> = check.undecided.iter().map(|&cell| puzzle.cell_name(cell)).collect();
        lines.extend((!undecided.is_empty()).then(|| format!("Not proven either way: {}.", undecided.join(", "))));
        let empty = puzzle.cells().filter(|&cell| self.position.digit(cell).is_none()).count();
        lines.extend(check.is_clean().then(|| match (check.complete, self.position.has_work()) {
            _ if !puzzle.left().is_empty() => format!(
                "No checked rule shows a mistake. Not checked: {}. {} to go.",
                puzzle.left().join(", "),
                counted(empty, "cell")
            ),
            (true, _) => "The board is complete and right. Well done.".to_owned(),
            (_, true) => format!("No mistakes found. {} to go.", counted(empty, "cell")),
            (_, false) => format!("No rule is broken. {} to go.", counted(empty, "cell")),
        }));
        lines
    }

    fn json(&self) -> Value {
        let (check, puzzle) = (&self.check, self.position.puzzle());
        let item = |mistake: &Mistake| {
            let mut item = json::about(puzzle, mistake.cell, json!({ "why": mistake.why }));
            if self.answers.is_some() {
                item["answer"] = self.answer(mistake.cell).into();
            }
            item
        };
        let conflict = |conflict: &Conflict| json::conflict(puzzle, conflict);
        json!({
            "solutions": check.solutions.count,
            "proven": check.solutions.verdict() != Verdict::NotProven,
            "mistakes": check.mistakes.iter().map(item).collect::<Value>(),
            "complete": check.complete,
        "left": puzzle.left(),
            "broken": check.broken.iter().map(conflict).collect::<Value>(),
            "together": check.together.as_ref().map(conflict),
            "puzzle_fault": check.puzzle_fault.as_ref().map(conflict),
            "wrong_guesses": check.wrong_guesses.iter().map(item).collect::<Value>(),
            "undecided": json::cells(puzzle, &check.undecided),
        })
    }
}
