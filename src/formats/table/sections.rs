//! Cuts a table at its titles, and sorts what stands under each into labelled lines, words and values.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Field, Shape, Table, pencil_marks};
use crate::Result;
use crate::address::{Rect, Spot};
use crate::formats::fields::{Meaning, Trouble};
use crate::formats::labels::{self, Block, Line};
use crate::puzzle::Entry;
use crate::words::joined;

/// How many fields after a label may belong to it.
const LONGEST_LINE: u32 = 12;
/// A number above this is no digit and no sum.
pub(super) const LARGEST_SUM: u32 = 45;

/// The rows under one title, or above the first.
pub(super) struct Section<'a> {
    pub(super) table: &'a Table,
    pub(super) block: Block,
    pub(super) title: Option<Spot>,
    pub(super) rows: Range<u32>,
    /// The labelled lines, and the rows that they take.
    pub(super) lines: Vec<(u32, Line)>,
    pub(super) labelled: BTreeSet<u32>,
    /// The fields that may belong to a grid, and the others, in reading order.
    pub(super) values: FxHashSet<Spot>,
    pub(super) words: Vec<Spot>,
}

/// With a `range`, only the givens in it are values.
pub(super) fn sections(table: &Table, range: Option<Rect>) -> Result<Vec<Section<'_>>> {
    let block = table.title().filter(|&block| block != Block::Solution).unwrap_or(Block::Givens);
    let (mut sections, mut section, mut next_row) = (Vec::new(), Section::new(table, block, None), 0);
    let has_codes = labels::has_codes(table.fields_in(0..LONGEST_LINE).map(|(_, field)| field.text.as_str()));
    while let Some((spot @ [row, _], field)) = table.fields_in(next_row..u32::MAX).next() {
        // Above everything else, "Sandwich" is a title.
        let is_top = next_row == 0;
        next_row = row + 1;
        if let Some(block) = Block::named(&field.text).filter(|_| table.is_alone(row)) {
            section.rows.end = row;
            sections.push(std::mem::replace(&mut section, Section::new(table, block, Some(spot))));
        } else if let Some((line, last)) =
            line_at(table, spot, has_codes).filter(|(line, _)| !(is_top && matches!(line, Ok(Line::Mention(_)))))
        {
            next_row = last + 1;
            section.labelled.extend(row..next_row);
            section
                .words
                .extend(matches!(line, Ok(Line::About(..))).then(|| remarks(table, row)).into_iter().flatten());
            section.lines.push((row, line.map_err(|error| table.placed(error.at(format!("row {next_row}"))))?));
        }
    }
    sections.push(section);
    sections.iter_mut().for_each(|section| section.sort_fields(range.filter(|_| section.block == Block::Givens)));
    Ok(sections)
}

/// The fields that stand apart from a title and the like, past a gap after its text.
fn remarks(table: &Table, row: u32) -> Vec<Spot> {
    let spots: Vec<Spot> = table.fields_in(row..row + 1).map(|(spot, _)| spot).skip(1).collect();
    spots.chunk_by(|a, b| a[1] + 1 == b[1]).skip(1).flatten().copied().collect()
}

/// The labelled line that starts at a field, and its last row: a label alone heads the words below it.
fn line_at(table: &Table, [row, column]: Spot, has_codes: bool) -> Option<(Result<Line>, u32)> {
    let (label, rest) = labels::split(&table.field([row, column]).raw, has_codes);
    let after = (1..=LONGEST_LINE).map(|step| table.field([row, column + step]));
    let (below, is_bare) = (table.field([row + 1, column]), rest.trim().is_empty());
    let is_below_words =
        below.meaning == Meaning::Other && table.is_alone(row + 1) && !labels::is_keyword_line(&below.text);
    if is_bare
        && table.is_alone(row)
        && is_below_words
        && let Some(line) = labels::headed(label, &below.raw)
    {
        return Some((Ok(line), row + 1));
    }
    let end = labels::Fact::named(label).and_then(|_| remarks(table, row).first().map(|spot| spot[1] - column - 1));
    let values: Vec<&str> = Some(rest)
        .filter(|_| !is_bare)
        .into_iter()
        .chain(after.clone().take(end.unwrap_or(LONGEST_LINE) as usize).map(|field| field.raw.as_str()))
        .collect();
    let line = labels::labelled(label, &values).or_else(|| labels::clue_line(&table.line(row)).map(Ok))?;
    // "name" may also be the corner of a grid, before its header or its sums.
    let is_corner = matches!(line, Ok(Line::About(..)))
        && after.clone().filter(|field| !field.text.is_empty()).count() > 3
        && ["name", "title"].contains(&label.trim().to_lowercase().as_str());
    (!is_corner).then(|| (after.clone().try_for_each(Field::check).and(line), row))
}

impl<'a> Section<'a> {
    fn new(table: &'a Table, block: Block, title: Option<Spot>) -> Self {
        let rows = title.map_or(0, |[row, _]| row + 1)..u32::MAX;
        let (lines, labelled, values, words) = Default::default();
        Self { table, block, title, rows, lines, labelled, values, words }
    }

    fn sort_fields(&mut self, range: Option<Rect>) {
        let fields = self.table.fields_in(self.rows.clone()).filter(|([row, _], _)| !self.labelled.contains(row));
        let fields: Vec<(Spot, &Field)> = fields.collect();
        let rows = || fields.chunk_by(|a, b| a.0[0] == b.0[0]);
        let dashes = |row: &[(Spot, &Field)]| row.iter().filter(|(_, field)| field.text == "-").count();
        let dashes_are_cells =
            rows().any(|row| (1..row.len()).contains(&dashes(row))) || rows().all(|row| dashes(row) > 0);
        for row in rows() {
            let is_ruled = !dashes_are_cells && dashes(row) == row.len() && self.block == Block::Givens;
            // After a row of short labels, a long word is a remark.
            let is_long =
                |(_, field): &&(Spot, &Field)| field.text.len() > 3 && field.text.chars().all(char::is_alphabetic);
            let remark = row
                .iter()
                .find(is_long)
                .map(|&(spot, _)| spot)
                .filter(|&spot| row.len() > 4 && spot == row[row.len() - 1].0);
            for &(spot, field) in row {
                if is_ruled || Some(spot) == remark || self.is_words(spot, field, row.len() == 1) {
                    self.words.push(spot);
                } else if range.is_none_or(|range| range.contains(spot)) {
                    self.values.insert(spot);
                }
            }
        }
    }

    /// Titles and notes are words, and so is a number that belongs to one, as in "Week, 12".
    fn is_words(&self, [row, column]: Spot, field: &Field, is_alone: bool) -> bool {
        let is_wordy = |field: &Field| {
            let (text, is_long) =
                (field.text.as_str(), field.meaning == Meaning::Other && field.text.chars().count() > 1);
            match self.block {
                _ if field.trouble.is_some() => field.trouble == Some(Trouble::Date) && is_alone,
                Block::Cages | Block::Regions if text.contains('=') => {
                    text.split('=').any(|side| side.trim().contains(' '))
                }
                Block::Cages | Block::Regions => {
                    is_long && (text.contains(' ') || (is_alone && text.chars().count() > 2))
                }
                Block::Entries => is_long && Entry::parse(text, 9).is_none() && (is_alone || text.len() > 12),
                Block::Givens | Block::Solution => {
                    is_long
                        && text.replace(',', ".").parse::<f32>().is_err()
                        && (pencil_marks::list(text).is_none()
                            || text.starts_with(char::is_alphabetic) && !text.starts_with('u'))
                }
            }
        };
        let before = column.checked_sub(1).map(|column| self.table.field([row, column]));
        let mut after = (1..=LONGEST_LINE).map(|step| self.table.field([row, column + step]));
        let is_in_phrase = before
            .is_some_and(|before| is_wordy(before) && !before.text.ends_with(|c: char| c.is_ascii_digit()))
            && after.all(|field| field.meaning == Meaning::Blank || is_wordy(field));
        let is_large = matches!(field.meaning, Meaning::Number(number) if number > LARGEST_SUM);
        is_wordy(field) || is_in_phrase || (is_alone && is_large && self.block != Block::Entries)
    }

    /// In text, the lines that can be rows of a grid: not those of words, nor ruled or blank ones.
    pub(super) fn text_rows(&self) -> Option<Vec<u32>> {
        let Shape::Text { widths, .. } = &self.table.shape else { return None };
        let is_row = |&row: &u32| {
            let mut fields = self.table.fields_in(row..row + 1).peekable();
            (widths[row as usize] > 1 && fields.peek().is_none()) || fields.any(|(spot, _)| self.values.contains(&spot))
        };
        Some((self.rows.start..self.rows.end.min(widths.len() as u32)).filter(is_row).collect())
    }

    /// The words of each row, after the first of them, but for those that are `taken`.
    pub(super) fn phrases(&self, taken: &FxHashSet<Spot>) -> Vec<(Spot, String)> {
        let left: Vec<Spot> = self.words.iter().copied().filter(|spot| !taken.contains(spot)).collect();
        let phrase = |row: &[Spot]| (row[0], joined(row.iter().map(|&spot| &self.table.field(spot).text), " "));
        left.chunk_by(|a, b| a[0] == b[0]).map(phrase).collect()
    }
}
