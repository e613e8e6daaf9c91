//! A table of fields, from CSV, text or a sheet, and the puzzles in it.
//!
//! Reading goes in steps: [`sections`] cuts the table at its titles; [`content`] sets words aside;
//! [`window`] lists each way that a grid can lie over what is left, and [`locate`] picks one or
//! asks; [`assemble`] reads the fields under it.

mod assemble;
mod blocks;
mod content;
mod drawn;
mod locate;
mod pencil_marks;
mod sections;
mod sheets;
mod window;

use std::collections::BTreeMap;
use std::ops::Range;

pub(super) use assemble::read;
pub(crate) use blocks::{CageLabels, read_sum};
pub(super) use content::{looks_like_clues, names_a_rule, unknown_clues};
pub(super) use sections::is_keyword_line;
pub(super) use sheets::read_sheets;

use super::fields::{Meaning, folded, meaning};
use super::limit;
use crate::address::{Rect, Spot, a1};
use crate::words::quoted;
use crate::{Error, Result};

/// Why a cell of a spreadsheet has no usable value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Trouble {
    Date,
    ErrorValue(String),
    NoStoredValue,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Field {
    /// As it was typed, for titles and work.
    pub(crate) raw: String,
    /// With odd spaces and full-width forms folded.
    pub(crate) text: String,
    pub(crate) trouble: Option<Trouble>,
}

impl Field {
    pub(super) fn text(raw: &str) -> Self {
        Self { raw: raw.to_owned(), text: folded(raw).trim().to_owned(), trouble: None }
    }

    pub(super) fn troubled(trouble: Trouble) -> Self {
        Self { trouble: Some(trouble), ..Self::default() }
    }

    fn meaning(&self) -> Meaning {
        if self.trouble.is_some() { Meaning::Other } else { meaning(&self.text) }
    }

    /// Fails if the cell has no usable value.
    pub(crate) fn check(&self) -> Result<()> {
        Err(match &self.trouble {
            None => return Ok(()),
            Some(Trouble::Date) => Error::invalid(
                "it holds a date or a time, which the spreadsheet may have made of a number",
                "Format the cell as a number and type it again",
            ),
            Some(Trouble::ErrorValue(value)) => {
                Error::invalid(format!("it holds the error value {value}"), "Mend its formula, or type the value")
            }
            Some(Trouble::NoStoredValue) => Error::invalid(
                "it holds a formula with no stored value",
                "Open the file in a spreadsheet program and save it",
            ),
        })
    }
}

/// How heavy a border is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    #[default]
    None,
    Light,
    Heavy,
}

/// What is drawn on a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) fill: Option<[u8; 3]>,
    /// For each axis, the border before the cell and the one after it.
    pub(super) borders: [[Weight; 2]; 2],
}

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
}

impl Table {
    pub(super) fn new(sheet: Option<&str>, shape: Shape) -> Self {
        Self { sheet: sheet.map(str::to_owned), shape, fields: BTreeMap::new(), looks: BTreeMap::new() }
    }

    pub(super) fn insert(&mut self, spot: Spot, field: Field) -> Result<()> {
        if field.meaning() != Meaning::Blank {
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

    pub(crate) fn field(&self, spot: Spot) -> &Field {
        static BLANK: Field = Field { raw: String::new(), text: String::new(), trouble: None };
        self.fields.get(&spot).unwrap_or(&BLANK)
    }

    fn look(&self, spot: Spot) -> Look {
        self.looks.get(&spot).copied().unwrap_or_default()
    }

    fn fields_in(&self, rows: Range<u32>) -> impl Iterator<Item = (Spot, &Field)> {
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

    /// Adds a field's place to an error: "cell r4c5 (E4)".
    fn at_cell(&self, error: Error, name: &str, spot: Spot) -> Error {
        self.placed(error.at(format!("{name} ({})", a1(spot))))
    }
}

pub(super) fn no_grid() -> Error {
    Error::invalid("no grid was found", GRID_LOOKS_LIKE)
}

const GRID_LOOKS_LIKE: &str =
    "A grid is 9 rows of 9 cells, each a digit or empty, with any sandwich sums in one more row and column";
