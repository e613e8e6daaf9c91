//! `pencilmark show`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::{Cell, Digit, Flag, House, Marks, TextBoard};
use serde_json::{Value, json};

use super::input::{AnyMarks, Input};
use super::output::{counted, for_terminal, tell};
use super::{Outcome, json};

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
        let marks = position.marks(self.marks.unwrap_or(AnyMarks::Read).into());
        if !marks.is_complete() {
            tell("The search ran out of budget, so some marks that are left are not proven.");
        }
        if self.json {
            writeln!(out, "{}", as_json(&marks))?;
            return Ok(Outcome::Done);
        }
        let at_fault = marks.conflicts().iter().flat_map(|conflict| conflict.cells.iter().copied());
        writeln!(out, "{}: {}", position.puzzle().title(), position.puzzle().summary())?;
        writeln!(out, "{}", for_terminal(TextBoard::with_marks(&marks).highlighting(at_fault)))?;
        writeln!(
            out,
            "<5> given, (5) entered, S one digit left, X none left.\n\nPlaces left for each digit (a dot: it is set)"
        )?;
        let houses = marks.houses();
        for kinds in houses.chunk_by(|a, b| a.kind == b.kind).collect::<Vec<&[House]>>().chunks(3) {
            write_counts(out, &marks, kinds)?;
        }
        writeln!(out, "{}", state_of(&marks))?;
        Ok(Outcome::Done)
    }
}

/// How many cells are settled, and any contradiction.
pub(super) fn state_of(marks: &Marks) -> String {
    let puzzle = marks.position().puzzle();
    let mut sentences = vec![format!("{} settled (S).", counted(marks.settled(), "cell"))];
    sentences.extend(marks.conflicts().iter().map(|conflict| format!("Contradiction: {}.", conflict.why)));
    let stuck: Vec<String> = puzzle
        .cells()
        .filter(|&cell| marks.flag(cell) == Some(Flag::Impossible))
        .map(|cell| puzzle.cell_name(cell))
        .collect();
    sentences.extend((!stuck.is_empty()).then(|| format!("Contradiction: no digit is left for {}.", stuck.join(", "))));
    sentences.join(" ")
}

/// Tables of counts, side by side.
fn write_counts(out: &mut impl Write, marks: &Marks, kinds: &[&[House]]) -> Result<()> {
    let position = marks.position();
    let digits = || (1..=position.puzzle().size() as u8).filter_map(Digit::new);
    let line = |label: &str, entries: Vec<String>| format!("{label:>9}  {}", entries.join(" "));
    let counts = |house: &House| {
        let is_set = |digit: Digit| house.cells.iter().any(|&cell| position.digit(cell) == Some(digit));
        line(
            &house.label,
            digits()
                .zip(&house.counts)
                .map(|(digit, count)| if is_set(digit) { "·".to_owned() } else { count.to_string() })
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

fn as_json(marks: &Marks) -> Value {
    let (position, puzzle) = (marks.position(), marks.position().puzzle());
    let digits = |set: pencilmark::DigitSet| set.iter().map(Digit::get).collect::<Vec<u8>>();
    let cell = |cell: Cell| {
        let fields = json!({
            "digit": position.digit(cell).map(Digit::get),
            "marks": digits(marks.list(cell)),
            "flag": marks.flag(cell).map(Flag::letter),
            "given": puzzle.given(cell).is_some(),
            "guess": position.is_guess(cell),
            "strikes": digits(position.strikes(cell)),
        });
        json::about(puzzle, cell, fields)
    };
    let mut counts = json!({ "rows": [], "columns": [], "boxes": [] });
    for houses in marks.houses().chunk_by(|a, b| a.kind == b.kind) {
        counts[houses[0].kind.plural()] = houses.iter().map(|house| house.counts.clone()).collect();
    }
    let conflicts: Value = marks.conflicts().iter().map(|conflict| json::conflict(puzzle, conflict)).collect();
    json!({
        "name": puzzle.name(),
        "cells": puzzle.cells().map(cell).collect::<Value>(),
        "counts": counts,
        "conflicts": conflicts,
        "proven": marks.is_complete(),
        "left": puzzle.left(),
    })
}
