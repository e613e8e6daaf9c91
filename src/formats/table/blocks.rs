//! Reads the fields at a place as digits, sums, labels or work.

use super::places::Place;
use super::{Field, Shape, Table};
use crate::address::{Spot, a1};
use crate::formats::cage_labels::{add_cages, label};
use crate::formats::fields::{Meaning, not_a_digit};
use crate::grid::{Axis, Cell, Digit, Grid, grid_name};
use crate::puzzle::{Draft, Entry, Position};
use crate::words::quoted;
use crate::{Error, Result};

pub(super) struct Fields<'a> {
    pub(super) table: &'a Table,
    pub(super) place: Place,
}

impl Fields<'_> {
    /// Reads each cell, and names the first that fails.
    pub(super) fn each(&self, mut read: impl FnMut(Cell, &Field) -> Result<()>) -> Result<()> {
        self.check_short_rows()?;
        self.place.spots().try_for_each(|(cell, spot)| {
            let field = self.table.field(spot);
            let name = || format!("cell {}", grid_name(self.place.size(), cell));
            field.check().and_then(|()| read(cell, field)).map_err(|error| self.table.at_cell(error, &name(), spot))
        })
    }

    /// A row with too few fields has lost one somewhere, unless the file drops every empty field
    /// from the end of a line.
    fn check_short_rows(&self) -> Result<()> {
        let Shape::Text { widths, is_delimited } = &self.table.shape else { return Ok(()) };
        let (rows, width) = (&self.place.lines[0], |row: u32| widths[row as usize]);
        let needed = rows.iter().map(|&row| width(row)).max().unwrap_or(0).min(self.place.rect().last[1] as usize + 1);
        let is_blank = |spot: Spot| self.table.field(spot).meaning == Meaning::Blank;
        let is_trimmed = *is_delimited
            && rows.iter().all(|&row| !is_blank([row, width(row) as u32 - 1]))
            && rows.iter().any(|&row| (0..width(row) as u32).any(|column| is_blank([row, column])));
        let Some(&row) = rows.iter().find(|&&row| width(row) < needed).filter(|_| !is_trimmed) else { return Ok(()) };
        let cause = format!("it has {} fields where {needed} are needed", width(row));
        Err(Error::invalid(cause, "Give one for each cell, the empty ones too").at(format!("line {}", row + 1)))
    }

    pub(super) fn givens(&self) -> Result<Grid> {
        let (mut grid, size) = (Grid::default(), self.place.size());
        self.each(|cell, field| {
            grid[cell] = match field.meaning {
                Meaning::Blank | Meaning::Placeholder | Meaning::Number(0) => None,
                Meaning::Number(digit) if digit as usize <= size => Digit::new(digit as u8),
                _ => return Err(not_a_digit(&field.text, size)),
            };
            Ok(())
        })?;
        Ok(grid)
    }

    pub(super) fn add_sums(&self, draft: &mut Draft) -> Result<()> {
        for (across, axis) in [(1, Axis::Row), (0, Axis::Column)] {
            let mut sums: Vec<Option<(u32, Spot)>> = vec![None; self.place.size()];
            let strips = self.place.strips.iter().filter(|strip| strip.axis == across);
            for (index, spot) in strips.flat_map(|&strip| self.place.along(strip).enumerate()) {
                let line = format!("{} {}", axis.noun(), index + 1);
                let sum = read_sum(self.table.field(spot))
                    .map_err(|error| self.table.at_cell(error, &format!("the sum of {line}"), spot))?;
                if let Some((sum, (other, at))) = sum.zip(sums[index]).filter(|(sum, (other, _))| sum != other) {
                    let cause = format!("{} ({other}) and {} ({sum}) are two sums for {line}", a1(at), a1(spot));
                    return Err(self.table.placed(Error::ambiguous(cause, "Keep one of them")));
                }
                sums[index] = sum.map(|sum| (sum, spot)).or(sums[index]);
            }
            draft.add_line_sums(axis, &sums.into_iter().map(|sum| sum.map(|(sum, _)| sum)).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    pub(super) fn add_cages(&self, draft: &mut Draft) -> Result<()> {
        let mut texts = Vec::new();
        self.each(|_, field| {
            texts.push(field.text.clone());
            Ok(())
        })?;
        let size = self.place.size();
        add_cages(draft, &texts, false, |cell, error| {
            self.table.at_cell(error, &format!("cell {}", grid_name(size, cell)), self.place.spot(cell))
        })
    }

    pub(super) fn regions(&self) -> Result<Vec<String>> {
        let mut labels = Vec::new();
        self.each(|_, field| {
            labels.push(
                label(&field.text).ok_or_else(|| Error::invalid("it has no region", "Give a label in every cell"))?,
            );
            Ok(())
        })?;
        Ok(labels)
    }

    pub(super) fn add_entries(&self, position: &mut Position) -> Result<()> {
        let size = self.place.size();
        self.each(|cell, field| {
            let text = label(&field.text).unwrap_or_default();
            match Entry::parse(&text, size) {
                Some(entry) => position.copy_entry(cell, entry),
                None => Err(Error::invalid(format!("the entry {} is not understood", quoted(&text)), Entry::SPELLINGS)),
            }
        })
    }
}

pub(crate) fn read_sum(field: &Field) -> Result<Option<u32>> {
    field.check()?;
    match field.meaning {
        Meaning::Number(sum) => Ok(Some(sum)),
        Meaning::Blank | Meaning::Placeholder => Ok(None),
        Meaning::Other => Err(Error::invalid(
            format!("it holds {}, which is not a sum", quoted(&field.text)),
            "Give a whole number, or leave it empty",
        )),
    }
}
