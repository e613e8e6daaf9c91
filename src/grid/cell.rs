//! Cells, sets of them, and a value for each.

use std::ops::{Index, IndexMut};

use super::bits::bit_set;
use super::{Digit, DigitSet};

/// The number of cells on the largest board.
pub(crate) const MAX_CELLS: usize = 81;

/// A cell of a board. [`Puzzle::cell`](crate::Puzzle::cell) finds one and
/// [`Puzzle::cell_name`](crate::Puzzle::cell_name) names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell's number, from 0, row by row.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_CELLS);
        Self(index as u8)
    }
}

bit_set! {
    pub(crate) struct CellSet(u128) of Cell
}

impl CellSet {
    /// Every cell of a board with `size` digits.
    pub(crate) fn board(size: usize) -> Self {
        Self((1 << (size * size)) - 1)
    }

    /// The cells of this set that can be reached from `start` by stepping to neighbours.
    pub(crate) fn reach(self, start: Cell, neighbours: impl Fn(Cell) -> CellSet) -> Self {
        let (mut reached, mut edge) = (Self::EMPTY, Self::of(start));
        while !edge.is_empty() {
            reached |= edge;
            edge = (edge.iter().map(&neighbours).collect::<Self>() & self) - reached;
        }
        reached
    }

    /// This set, split into its connected pieces.
    pub(crate) fn pieces(mut self, neighbours: impl Fn(Cell) -> CellSet) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(start) = self.first() {
            let piece = self.reach(start, &neighbours);
            pieces.push(piece);
            self -= piece;
        }
        pieces
    }
}

/// A value for each cell. A small board leaves the end unused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PerCell<T>(pub(crate) [T; MAX_CELLS]);

/// The digits that are set.
pub(crate) type Grid = PerCell<Option<Digit>>;

/// What each cell allows: its list if it is empty, its digit if it is set.
pub(crate) type Lists = PerCell<DigitSet>;

impl<T> PerCell<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Cell::from_index(index))))
    }
}

impl<T: Default> Default for PerCell<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

impl Grid {
    pub(crate) fn filled(&self) -> CellSet {
        CellSet::board(9).filter(|cell| self[cell].is_some())
    }

    /// A character for each cell, `.` for an empty one.
    pub(crate) fn to_line(self, size: usize) -> String {
        self.0[..size * size].iter().map(|digit| digit.map_or('.', Digit::to_char)).collect()
    }

    /// Each digit as a number, and 0 for an empty cell.
    pub(crate) fn values(&self) -> PerCell<u32> {
        PerCell::from_fn(|cell| self[cell].map_or(0, Digit::value))
    }

    /// Set cells allow their digit; the other cells of the board allow any.
    pub(crate) fn to_lists(self, size: usize) -> Lists {
        let mut lists = Lists::default();
        for (list, digit) in lists.0.iter_mut().zip(&self.0[..size * size]) {
            *list = digit.map_or(DigitSet::up_to(size), DigitSet::of);
        }
        lists
    }
}

impl Lists {
    /// Every digit that one of `cells` allows.
    pub(crate) fn union(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self[cell]).collect()
    }

    /// The digits that one or more of `cells` allow, and those that two or more do.
    pub(crate) fn once_and_twice(&self, cells: CellSet) -> (DigitSet, DigitSet) {
        let none = DigitSet::EMPTY;
        cells.iter().fold((none, none), |(once, twice), cell| (once | self[cell], twice | once & self[cell]))
    }

    /// Those of `cells` whose list is another in `other`.
    pub(crate) fn differing(&self, other: &Self, cells: CellSet) -> CellSet {
        cells.filter(|cell| self[cell] != other[cell])
    }

    /// Those of `cells` that allow `digit`.
    pub(crate) fn homes(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.filter(|cell| self[cell].contains(digit))
    }
}
