//! Cuts a table at its titles, and gathers the labelled lines between the blocks.

use std::ops::Range;

use super::{Field, Table};
use crate::address::Spot;
use crate::formats::fields::{Meaning, folded, meaning};
use crate::puzzle::{Axis, Diagonals};
use crate::words::quoted;
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Givens,
    Cages,
    Regions,
    Entries,
    /// Passed over: a stored solution is never trusted.
    Solution,
}

impl Block {
    pub(super) fn named(title: &str) -> Option<Self> {
        Some(match plain(title).as_str() {
            "givens" | "puzzle" => Self::Givens,
            "cages" => Self::Cages,
            "regions" => Self::Regions,
            "entries" | "state" => Self::Entries,
            "solution" | "answer" => Self::Solution,
            _ => return None,
        })
    }

    pub(super) fn title(self) -> &'static str {
        ["givens", "cages", "regions", "entries", "solution"][self as usize]
    }
}

/// What a labelled line says.
#[derive(Debug, Clone)]
pub(super) enum Line {
    Diagonals(Diagonals),
    Sums(Axis, Vec<Option<u32>>),
    Name(String),
    Setter(String),
    Source(String),
    Level(String),
}

/// The rows under one title, or above the first.
#[derive(Debug, Clone)]
pub(super) struct Section<'a> {
    pub(super) table: &'a Table,
    pub(super) block: Block,
    pub(super) title: Option<Spot>,
    pub(super) rows: Range<u32>,
    /// The labelled lines among those rows.
    pub(super) lines: Vec<(u32, Line)>,
}

impl<'a> Section<'a> {
    pub(super) fn fields(&self) -> impl Iterator<Item = (Spot, &'a Field)> {
        self.table.fields_in(self.rows.clone()).filter(|(spot, _)| !self.is_labelled(spot[0]))
    }

    pub(super) fn is_labelled(&self, row: u32) -> bool {
        self.lines.binary_search_by_key(&row, |(row, _)| *row).is_ok()
    }

    pub(super) fn part(&self, rows: Range<u32>) -> Self {
        let lines = &self.lines[self.lines.partition_point(|(row, _)| *row < rows.start)..];
        let lines = lines.iter().take_while(|(row, _)| *row < rows.end).cloned().collect();
        Self {
            table: self.table,
            block: self.block,
            title: self.title.filter(|_| rows.start == self.rows.start),
            rows,
            lines,
        }
    }
}

fn plain(label: &str) -> String {
    let label = folded(label).to_lowercase().replace(['_', '-'], " ");
    label.trim_matches(|c: char| "[]#:\",;".contains(c) || c.is_whitespace()).to_owned()
}

fn sums_axis(label: &str) -> Option<Axis> {
    match label
        .trim_start_matches("sandwich ")
        .trim_start_matches("sw ")
        .trim_end_matches(" sums")
        .trim_end_matches(" clues")
    {
        "row" | "rows" if label != "row" => Some(Axis::Row),
        "col" | "cols" | "column" | "columns" if label != "col" && label != "column" => Some(Axis::Column),
        _ => None,
    }
}

/// Whether a line of text is a block's title or a labelled line.
pub(in crate::formats) fn is_keyword_line(line: &str) -> bool {
    let (label, rest) = line.split_once([':', ',', ';', '\t']).unwrap_or((line, ""));
    let is_header = !line.contains(':') && rest.contains(char::is_alphabetic);
    !is_header
        && (Block::named(line).is_some_and(|block| block != Block::Givens || line.contains('['))
            || labelled(label, &[rest]).is_some())
}

/// Reads a label and the values after it.
fn labelled(label: &str, values: &[&str]) -> Option<Result<Line>> {
    let text = || {
        values.iter().filter(|value| !value.trim().is_empty()).map(|value| value.trim()).collect::<Vec<_>>().join(", ")
    };
    let label = plain(label);
    if let Some(rest) = label.strip_prefix("diagonals").or(label.strip_prefix("diagonal")) {
        let word = plain(&format!("{rest} {}", text()));
        let found = match word.as_str() {
            "" | "yes" | "true" | "x" => Some(Diagonals::BOTH),
            "no" | "false" => Some(Diagonals::default()),
            word => Diagonals::from_word(word),
        };
        let fault = || {
            Error::invalid(
                format!("diagonals {} is not understood", quoted(&word)),
                "Write diagonals alone for both, or add main or anti",
            )
        };
        return (found.is_some() || rest.is_empty()).then(|| found.map(Line::Diagonals).ok_or_else(fault));
    }
    if let Some(axis) = sums_axis(&label) {
        return Some(sums(values).map(|sums| Line::Sums(axis, sums)));
    }
    let line = match label.as_str() {
        "title" | "name" => Line::Name,
        "setter" | "author" => Line::Setter,
        "source" => Line::Source,
        "level" | "difficulty" => Line::Level,
        _ => return None,
    };
    (!text().is_empty()).then(|| Ok(line(text())))
}

fn sums(values: &[&str]) -> Result<Vec<Option<u32>>> {
    let text = folded(&values.join(";")).replace(['[', ']'], "");
    let text = text.trim_end_matches([';', ' ']);
    let items: Vec<&str> = match [';', ','].into_iter().find(|&delimiter| text.contains(delimiter)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => text.split_whitespace().collect(),
    };
    let sum = |item: &str| match meaning(item) {
        Meaning::Number(sum) => Ok(Some(sum)),
        Meaning::Blank | Meaning::Placeholder => Ok(None),
        Meaning::Other => Err(Error::invalid(
            format!("{} is not a sum", quoted(item.trim())),
            "Give a number, or - for a line that has none",
        )),
    };
    items.into_iter().map(sum).collect()
}

/// The labelled line that starts at a field, if it is one.
fn line_at(table: &Table, [row, column]: Spot) -> Option<Result<Line>> {
    let first = &table.field([row, column]).raw;
    let (label, rest) = match first.split_at_checked(3) {
        Some(("#A ", rest)) => ("setter", rest),
        Some(("#D ", rest)) => ("title", rest),
        _ => first.split_once(':').unwrap_or((first, "")),
    };
    let after = (1..=12).map(|step| table.field([row, column + step]));
    let values: Vec<&str> = Some(rest)
        .filter(|rest| !rest.trim().is_empty())
        .into_iter()
        .chain(after.clone().map(|field| field.raw.as_str()))
        .collect();
    let line = labelled(label, &values)?;
    // "name" may also be the corner of a grid, before its header or its sums.
    let is_corner =
        matches!(line, Ok(Line::Name(_))) && after.clone().filter(|field| !field.text.is_empty()).count() > 3;
    (!is_corner).then(|| after.clone().try_for_each(Field::check).and(line))
}

pub(super) fn sections(table: &Table) -> Result<Vec<Section<'_>>> {
    let block = table
        .sheet
        .as_deref()
        .and_then(Block::named)
        .filter(|&block| block != Block::Solution)
        .unwrap_or(Block::Givens);
    let mut sections = Vec::new();
    let mut section = Section { table, block, title: None, rows: 0..u32::MAX, lines: Vec::new() };
    let mut next_row = 0;
    while let Some((spot @ [row, _], field)) = table.fields_in(next_row..u32::MAX).next() {
        next_row = row + 1;
        let is_alone = table.fields_in(row..next_row).nth(1).is_none();
        if let Some(block) = Block::named(&field.text).filter(|_| is_alone) {
            section.rows.end = row;
            sections.push(std::mem::replace(
                &mut section,
                Section { table, block, title: Some(spot), rows: next_row..u32::MAX, lines: Vec::new() },
            ));
        } else if let Some(line) = line_at(table, spot) {
            section.lines.push((row, line.map_err(|error| table.placed(error.at(format!("row {next_row}"))))?));
        }
    }
    sections.push(section);
    Ok(sections)
}
