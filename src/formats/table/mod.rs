//! A table of fields, from CSV, text or a sheet, and the puzzles in it.
//!
//! 1. [`sections`] cuts the table at its titles, and sorts labelled lines and words from values.
//! 2. [`grammar`] takes a section that is laid out as we write it. For any other, [`survey`] lists where a grid could
//!    lie, and [`evidence`] picks, or asks.
//! 3. [`grouping`] sorts the [`pieces`] into puzzles, and [`copies`] sets aside the grids that are none.
//! 4. [`parts`] reads each puzzle's fields, and [`leftovers`] refuses or names all the rest.

mod blocks;
mod copies;
mod drawn;
mod evidence;
mod grammar;
mod grouping;
mod leftovers;
mod misfit;
mod outlines;
mod parts;
pub(super) mod pencil_marks;
mod pieces;
mod places;
mod read;
mod sections;
mod survey;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub(crate) use blocks::read_sum;
pub(crate) use read::{is_annex, read, unread};

use super::fields::{Field, Meaning};
use super::labels::Block;
use super::look::Look;
use super::untitled::{self, Untitled};
use super::{limit, prose};
use crate::address::{Rect, Spot, a1};
use crate::grid::MAX_CELLS;
use crate::words::{joined, quoted};
use crate::{Error, Result};

#[derive(Debug)]
pub(super) enum Shape {
    /// The number of fields on each line shows where even an empty row ends.
    Text { widths: Vec<usize>, is_delimited: bool },
    /// Only the drawing and the defined names can show that.
    Sheet { named: Vec<Rect> },
}

#[derive(Debug)]
pub(crate) struct Table {
    sheet: Option<String>,
    pub(super) shape: Shape,
    fields: BTreeMap<Spot, Field>,
    looks: BTreeMap<Spot, Look>,
    /// Merged blocks that are many and alike, and so each one cell of a grid.
    merges: Vec<Rect>,
    /// Clues that were known by their shape, and whose rows are gone.
    pub(super) untitled: Vec<Untitled>,
}

impl Table {
    pub(super) fn new(sheet: Option<&str>, shape: Shape) -> Self {
        Self {
            sheet: sheet.map(str::to_owned),
            shape,
            fields: BTreeMap::new(),
            looks: BTreeMap::new(),
            merges: Vec::new(),
            untitled: Vec::new(),
        }
    }

    pub(super) fn insert(&mut self, spot: Spot, field: Field) -> Result<()> {
        if field.meaning != Meaning::Blank {
            self.fields.insert(spot, field);
        }
        if self.fields.len() > limit::CELLS || spot[0] as usize >= limit::CELLS && self.sheet.is_none() {
            let remedy = "Keep just the puzzle, or put many puzzles one on each line";
            return Err(
                self.placed(Error::too_large(format!("there are more than {} cells or lines", limit::CELLS), remedy))
            );
        }
        Ok(())
    }

    /// Past the limit, the drawing is a background and shows no grid.
    pub(super) fn draw(&mut self, spot: Spot, look: Look) {
        if look != Look::default() && self.looks.len() < limit::CELLS {
            self.looks.insert(spot, look);
        }
    }

    pub(super) fn merge(&mut self, mut merges: Vec<Rect>) {
        let shape = |rect: &Rect| [0, 1].map(|axis| rect.length(axis));
        merges.sort_by_key(shape);
        let commonest =
            merges.chunk_by(|a, b| shape(a) == shape(b)).max_by_key(|alike| alike.len()).unwrap_or_default();
        self.merges = commonest
            .iter()
            .copied()
            .filter(|rect| commonest.len() >= 16 && shape(rect).iter().all(|&length| length <= 4))
            .take(2000)
            .collect();
    }

    /// The rows and columns of one cell of a grid, where those are merged.
    fn merged_cells(&self) -> Option<[u32; 2]> {
        self.merges.first().map(|rect| [0, 1].map(|axis| rect.length(axis) as u32))
    }

    fn is_merged_away(&self, axis: usize, line: u32) -> bool {
        self.merges.iter().any(|rect| rect.first[axis] < line && line <= rect.last[axis])
    }

    pub(crate) fn name(&self) -> &str {
        self.sheet.as_deref().unwrap_or_default()
    }

    pub(crate) fn has_values(&self) -> bool {
        self.fields.len() > 3
    }

    /// Where the first field with this text is, from a row on.
    pub(crate) fn find(&self, text: &str, row: u32) -> Option<Spot> {
        self.fields_in(row..u32::MAX).find(|(_, field)| field.text == text).map(|(spot, _)| spot)
    }

    pub(crate) fn is_bold(&self, spot: Spot) -> bool {
        self.look(spot).font.is_bold
    }

    /// `None` for white.
    pub(crate) fn fill(&self, spot: Spot) -> Option<[u8; 3]> {
        self.look(spot).fill
    }

    pub(super) fn rows(&self) -> Vec<u32> {
        let mut rows: Vec<u32> = self.fields.keys().map(|spot| spot[0]).collect();
        rows.dedup();
        rows
    }

    fn line(&self, row: u32) -> String {
        self.line_in(row, &(0..u32::MAX))
    }

    fn line_in(&self, row: u32, columns: &Range<u32>) -> String {
        let fields = self.fields.range([row, columns.start]..[row, columns.end]);
        joined(fields.take(2 * MAX_CELLS).map(|(_, field)| &field.text), " ")
    }

    fn is_alone(&self, row: u32) -> bool {
        self.fields_in(row..row + 1).nth(1).is_none()
    }

    /// The block that a sheet is named after.
    fn title(&self) -> Option<Block> {
        self.sheet.as_deref().and_then(Block::named)
    }

    /// Takes out the fields that are untitled clues: on rows of their own, or else between blank columns.
    pub(crate) fn lifted(mut self) -> Self {
        for band in self.sheet.is_some().then_some(0..u32::MAX).into_iter().chain(self.bands()) {
            let lines: Vec<(u32, String)> =
                self.rows().into_iter().map(|row| (row, self.line_in(row, &band))).collect();
            let found = untitled::find(lines.iter().map(|(row, line)| (*row, line.as_str())), self.title());
            self.fields.retain(|[row, column], _| {
                !(band.contains(column) && found.iter().any(|found| found.rows.contains(row)))
            });
            self.untitled.extend(found);
        }
        self
    }

    /// The runs of columns between blank ones, if there are a few and no block has a title.
    fn bands(&self) -> Vec<Range<u32>> {
        let columns: Vec<u32> = self.fields.keys().map(|spot| spot[1]).collect::<BTreeSet<u32>>().into_iter().collect();
        let bands: Vec<Range<u32>> =
            columns.chunk_by(|a, b| a + 1 == *b).map(|band| band[0]..band[band.len() - 1] + 1).collect();
        let is_a_title = |field: &Field| {
            field.meaning == Meaning::Other && Block::named(&field.text).is_some_and(|block| block != Block::Givens)
        };
        if (2..=4).contains(&bands.len()) && !self.fields.values().any(is_a_title) { bands } else { Vec::new() }
    }

    fn number(&self, spot: Spot) -> Option<u32> {
        if let Meaning::Number(number) = self.field(spot).meaning { Some(number) } else { None }
    }

    pub(crate) fn field(&self, spot: Spot) -> &Field {
        static BLANK: Field = Field::BLANK;
        self.fields.get(&spot).unwrap_or(&BLANK)
    }

    fn look(&self, spot: Spot) -> Look {
        self.looks.get(&spot).copied().unwrap_or_default()
    }

    pub(super) fn fields_in(&self, rows: Range<u32>) -> impl Iterator<Item = (Spot, &Field)> {
        self.fields.range([rows.start, 0]..[rows.end.max(rows.start), 0]).map(|(&spot, field)| (spot, field))
    }

    /// The number of fields on a line of text.
    fn width(&self, row: u32) -> Option<usize> {
        match &self.shape {
            Shape::Text { widths, .. } => Some(widths.get(row as usize).copied().unwrap_or_default()),
            Shape::Sheet { .. } => None,
        }
    }

    /// Adds the name of the sheet to an error.
    pub(crate) fn placed(&self, error: Error) -> Error {
        self.sheet.iter().fold(error, |error, sheet| error.at(format!("sheet {}", quoted(sheet))))
    }

    fn refuse_clues(&self, spot: Spot, words: &str) -> Result<()> {
        prose::refuse_clues(words).map_err(|error| self.placed(error.at(a1(spot))))
    }

    /// Adds a field's place to an error: "cell r4c5 (E4)".
    fn at_cell(&self, error: Error, name: &str, spot: Spot) -> Error {
        self.placed(error.at(format!("{name} ({})", a1(spot))))
    }
}

pub(crate) fn no_grid_on_any_sheet() -> Error {
    Error::nothing_found("no grid was found on any sheet", format!("{GRID_LOOKS_LIKE}. If there is one, say where"))
}

pub(crate) fn no_grid() -> Error {
    Error::nothing_found("no grid was found", GRID_LOOKS_LIKE)
}

const GRID_LOOKS_LIKE: &str =
    "A grid is 9 rows of 9 cells, each a digit or empty, with any sandwich sums in one more row and column";
