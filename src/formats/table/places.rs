//! Where a grid lies in a table, with the sums and headers beside it.

use super::Table;
use crate::Choice;
use crate::address::{Rect, Spot, a1};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, row_and_column};

/// The line of fields that lies along `line` of `axis`, beside a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Strip {
    pub(super) axis: usize,
    pub(super) line: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Place {
    /// The grid's rows, and its columns.
    pub(super) lines: [Vec<u32>; 2],
    /// The strips that are read as sums.
    pub(super) strips: Vec<Strip>,
    pub(super) headers: Vec<Strip>,
    /// The strips of numbers that turned out to be no sums.
    pub(super) dropped: Vec<Strip>,
}

pub(super) fn spot(axis: usize, line: u32, across: u32) -> Spot {
    if axis == 0 { [line, across] } else { [across, line] }
}

impl Place {
    pub(super) fn at(lines: [Vec<u32>; 2]) -> Self {
        Self { lines, ..Self::default() }
    }

    pub(super) fn size(&self) -> usize {
        self.lines[0].len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let (row, column) = row_and_column(self.size(), cell);
        [self.lines[0][row], self.lines[1][column]]
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = (Cell, Spot)> {
        CellSet::board(self.size()).iter().map(|cell| (cell, self.spot(cell)))
    }

    pub(super) fn rect(&self) -> Rect {
        Rect {
            first: [0, 1].map(|axis| self.lines[axis][0]),
            last: [0, 1].map(|axis| self.lines[axis][self.size() - 1]),
        }
    }

    pub(super) fn along(&self, Strip { axis, line }: Strip) -> impl Iterator<Item = Spot> {
        self.lines[1 - axis].iter().map(move |&across| spot(axis, line, across))
    }

    pub(super) fn as_choice(&self) -> Choice {
        Choice::Range(if self.strips.is_empty() { self.rect().to_string() } else { a1(self.rect().first) })
    }

    /// Every field that it accounts for.
    pub(super) fn cover(&self) -> impl Iterator<Item = Spot> {
        let beside = self.strips.iter().chain(&self.headers).chain(&self.dropped);
        self.rect().spots().chain(beside.flat_map(|&strip| self.along(strip)))
    }

    pub(super) fn digits(&self, table: &Table) -> Grid {
        let mut grid = Grid::default();
        for (cell, spot) in self.spots() {
            grid[cell] = table
                .number(spot)
                .filter(|&number| number as usize <= self.size())
                .and_then(|number| Digit::new(number as u8));
        }
        grid
    }

    /// Whether its rows and its columns each have a strip, with a number too large for a cell, that is not of totals.
    pub(super) fn has_plain_sums(&self, table: &Table) -> bool {
        let are_sums = |strip: Strip| {
            self.along(strip).any(|spot| table.number(spot) > Some(self.size() as u32)) && !self.is_totals(table, strip)
        };
        (0..2).all(|axis| self.strips.iter().any(|&strip| strip.axis == axis && are_sums(strip)))
    }

    /// Whether a strip adds up each line, as it stands or when it is full.
    pub(super) fn is_totals(&self, table: &Table, strip: Strip) -> bool {
        let total = |across: u32| -> u32 {
            self.lines[strip.axis]
                .iter()
                .filter_map(|&line| table.number(spot(strip.axis, line, across)))
                .fold(0, u32::saturating_add)
        };
        let full = DigitSet::up_to(self.size()).sum();
        self.along(strip)
            .all(|spot| table.number(spot).is_some_and(|sum| sum == total(spot[1 - strip.axis]) || sum == full))
    }
}
