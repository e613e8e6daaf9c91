//! Houses and their counts.

use crate::grid::{Axis, Cell, DigitSet, GroupKind};

/// The kinds of house.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box, a jigsaw region, or a group of a cracked board.
    Box,
    /// A long diagonal.
    Diagonal,
    /// A run of a cracked board that has a cell for each digit.
    Run,
    /// An extra region that has a cell for each digit.
    Extra,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 6] = [Self::Row, Self::Column, Self::Box, Self::Diagonal, Self::Run, Self::Extra];

    pub(crate) fn of(kind: GroupKind) -> Option<Self> {
        match kind {
            GroupKind::Line(Axis::Row) => Some(Self::Row),
            GroupKind::Line(Axis::Column) => Some(Self::Column),
            GroupKind::Region => Some(Self::Box),
            GroupKind::Diagonal => Some(Self::Diagonal),
            GroupKind::Run => Some(Self::Run),
            GroupKind::Extra => Some(Self::Extra),
            GroupKind::Apart | GroupKind::Clue => None,
        }
    }

    /// "rows", "columns", "boxes", "diagonals", "runs" or "extras".
    pub fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
            Self::Diagonal => "diagonals",
            Self::Run => "runs",
            Self::Extra => "extras",
        }
    }
}

/// Cells that hold every digit once, from [`Marks::houses`](crate::Marks::houses).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct House {
    /// What kind of house it is.
    pub kind: HouseKind,
    /// What tells it from the others of its kind: "3", "main".
    pub label: String,
    /// What the words call it: "row 3".
    pub name: String,
    /// Its cells, in order.
    pub cells: Vec<Cell>,
    /// For each digit from 1, the number of lists that hold it.
    pub counts: Vec<usize>,
    /// The digits that are set in it.
    pub placed: DigitSet,
}
