//! Reads the fields under a window as digits, sums, labels or work.

use std::collections::BTreeMap;

use super::window::Window;
use super::{Field, Shape, Table};
use crate::address::{Spot, a1};
use crate::formats::fields::{Meaning, meaning, not_a_digit};
use crate::puzzle::{Axis, Cage, Cell, Clue, Digit, Draft, Entry, Grid, Position, grid_name};
use crate::words::quoted;
use crate::{Error, Result};

pub(super) struct Fields<'a> {
    pub(super) table: &'a Table,
    pub(super) window: Window,
}

impl Fields<'_> {
    /// Reads each cell, and names the first that fails.
    pub(super) fn each(&self, mut read: impl FnMut(Cell, &Field) -> Result<()>) -> Result<()> {
        self.check_short_rows()?;
        self.window.cells().try_for_each(|(cell, spot)| {
            let field = self.table.field(spot);
            let name = || format!("cell {}", grid_name(self.window.size(), cell));
            field.check().and_then(|()| read(cell, field)).map_err(|error| self.table.at_cell(error, &name(), spot))
        })
    }

    /// A row with too few fields has lost one somewhere, unless the file drops every empty field
    /// from the end of a line.
    fn check_short_rows(&self) -> Result<()> {
        let Shape::Text { widths, is_delimited } = &self.table.shape else { return Ok(()) };
        let (rows, needed) = (&self.window.lines[0], self.window.grid().last[1] as usize + 1);
        let width = |row: u32| widths[row as usize];
        let is_blank = |spot: Spot| self.table.field(spot).meaning() == Meaning::Blank;
        let is_trimmed = *is_delimited
            && rows.iter().all(|&row| !is_blank([row, width(row) as u32 - 1]))
            && rows.iter().any(|&row| (0..width(row) as u32).any(|column| is_blank([row, column])));
        let Some(&row) = rows.iter().find(|&&row| width(row) < needed).filter(|_| !is_trimmed) else { return Ok(()) };
        let cause = format!("it has {} fields where {needed} are needed", width(row));
        Err(Error::invalid(cause, "Give one for each cell, the empty ones too").at(format!("line {}", row + 1)))
    }

    pub(super) fn givens(&self) -> Result<Grid> {
        let (mut grid, size) = (Grid::default(), self.window.size());
        self.each(|cell, field| {
            grid[cell] = match field.meaning() {
                Meaning::Blank | Meaning::Placeholder | Meaning::Number(0) => None,
                Meaning::Number(digit) if digit as usize <= size => Digit::new(digit as u8),
                _ => return Err(not_a_digit(&field.text, size)),
            };
            Ok(())
        })?;
        Ok(grid)
    }

    pub(super) fn add_sums(&self, draft: &mut Draft) -> Result<()> {
        for (strip, axis) in
            [(1, Axis::Row), (0, Axis::Column)].into_iter().filter(|&(strip, _)| self.window.sums[strip].is_some())
        {
            let sum = |(index, spot): (usize, Spot)| {
                read_sum(self.table.field(spot)).map_err(|error| {
                    self.table.at_cell(error, &format!("the sum of {} {}", axis.noun(), index + 1), spot)
                })
            };
            draft.add_line_sums(axis, &self.window.strip(strip).enumerate().map(sum).collect::<Result<Vec<_>>>()?)?;
        }
        // A sum that became a date was set aside with the words, and may have been alone in its strip.
        let beside = self
            .window
            .grid()
            .grown(1)
            .spots()
            .filter(|spot| (0..2).any(|axis| self.window.lines[axis].contains(&spot[axis])));
        let mut troubled =
            beside.filter(|_| self.window.sum_strips() == 1).map(|spot| (spot, self.table.field(spot).check()));
        troubled.try_for_each(|(spot, checked)| checked.map_err(|error| self.table.placed(error.at(a1(spot)))))
    }

    pub(super) fn add_cages(&self, draft: &mut Draft) -> Result<()> {
        let mut labels = CageLabels::default();
        self.each(|cell, field| labels.add(cell, &field.text))?;
        labels.add_to(draft)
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
        let size = self.window.size();
        self.each(|cell, field| {
            let text = label(&field.text).unwrap_or_default();
            match Entry::parse(&text, size) {
                Some(entry) => position.copy_entry(cell, entry),
                None => Err(Error::invalid(
                    format!("the entry {} is not understood", quoted(&text)),
                    "Give a digit, a guess as 5? or strikes as -27",
                )),
            }
        })
    }
}

pub(crate) fn read_sum(field: &Field) -> Result<Option<u32>> {
    field.check()?;
    match field.meaning() {
        Meaning::Number(sum) => Ok(Some(sum)),
        Meaning::Blank | Meaning::Placeholder => Ok(None),
        Meaning::Other => Err(Error::invalid(
            format!("it holds {}, which is not a sum", quoted(&field.text)),
            "Give a whole number, or leave it empty",
        )),
    }
}

/// A label, with `5.0` as `5`; `None` for an empty cell.
fn label(text: &str) -> Option<String> {
    match meaning(text) {
        Meaning::Blank | Meaning::Placeholder => None,
        Meaning::Number(number) => Some(number.to_string()),
        Meaning::Other => Some(text.trim().to_owned()),
    }
}

/// Cages given as a label in each cell, with the sum after one of them: `a=15`.
#[derive(Default)]
pub(crate) struct CageLabels(BTreeMap<String, (Vec<Cell>, Option<u32>)>);

impl CageLabels {
    pub(crate) fn add(&mut self, cell: Cell, text: &str) -> Result<()> {
        let (name, sum) = text.split_once('=').map_or((text, None), |(name, sum)| (name, Some(sum)));
        let fault = || Error::invalid(format!("{} is not a label and a sum", quoted(text)), "Write them like a=15");
        let Some(name) = label(name) else { return sum.map_or(Ok(()), |_| Err(fault())) };
        let (cells, known) = self.0.entry(name.clone()).or_default();
        cells.push(cell);
        match (sum.map(meaning), *known) {
            (None, _) => {}
            (Some(Meaning::Number(sum)), Some(other)) if sum != other => {
                return Err(Error::invalid(
                    format!("cage {name} has two sums, {other} and {sum}"),
                    "Keep one of them, or give two cages two labels",
                ));
            }
            (Some(Meaning::Number(sum)), _) => *known = Some(sum),
            (Some(_), _) => return Err(fault()),
        }
        Ok(())
    }

    pub(crate) fn add_to(mut self, draft: &mut Draft) -> Result<()> {
        // As in a grid of digits, 0 may stand for an empty cell; with a sum it is a label.
        self.0.retain(|name, (_, sum)| name != "0" || sum.is_some());
        for (name, (cells, sum)) in self.0 {
            draft.add(format!("cage {name}"), Clue::Cage(Cage::new(&cells, sum)?));
        }
        Ok(())
    }
}
