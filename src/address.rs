//! Cells and rectangles of a spreadsheet, and their A1 names.

use std::fmt;
use std::ops::RangeInclusive;

/// A row and a column, counted from 0.
pub(crate) type Spot = [u32; 2];

pub(crate) fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}

pub(crate) fn a1([row, column]: Spot) -> String {
    format!("{}{}", column_letters(column), row + 1)
}

/// Reads `B2` or `$B$2`.
pub(crate) fn parse_spot(text: &str) -> Option<Spot> {
    let text = text.trim().replace('$', "").to_ascii_uppercase();
    let (letters, digits) =
        text.split_at(text.find(|c: char| !c.is_ascii_uppercase()).filter(|at| (1..=3).contains(at))?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'A') + 1);
    let row: u32 = digits.parse().ok().filter(|row| (1..=1 << 20).contains(row))?;
    Some([row - 1, column - 1])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) first: Spot,
    pub(crate) last: Spot,
}

impl Rect {
    pub(crate) fn sized(first: Spot, rows: u32, columns: u32) -> Self {
        Self { first, last: [first[0] + rows - 1, first[1] + columns - 1] }
    }

    pub(crate) fn around(spots: impl IntoIterator<Item = Spot>) -> Option<Self> {
        spots.into_iter().map(|spot| Self { first: spot, last: spot }).reduce(|a, b| Self {
            first: [0, 1].map(|axis| a.first[axis].min(b.first[axis])),
            last: [0, 1].map(|axis| a.last[axis].max(b.last[axis])),
        })
    }

    /// Reads `B2:J10` or `B2`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        Self::around([parse_spot(first)?, parse_spot(last)?])
    }

    /// The rows for axis 0, the columns for axis 1.
    pub(crate) fn span(self, axis: usize) -> RangeInclusive<u32> {
        self.first[axis]..=self.last[axis]
    }

    pub(crate) fn length(self, axis: usize) -> usize {
        (self.last[axis] - self.first[axis]) as usize + 1
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        (0..2).all(|axis| self.span(axis).contains(&spot[axis]))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.first[axis] <= other.last[axis] && other.first[axis] <= self.last[axis])
    }

    pub(crate) fn grown(self, by: u32) -> Self {
        Self {
            first: self.first.map(|line| line.saturating_sub(by)),
            last: self.last.map(|line| line.saturating_add(by)),
        }
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        self.span(0).flat_map(move |row| self.span(1).map(move |column| [row, column]))
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", a1(self.first), a1(self.last))
    }
}
