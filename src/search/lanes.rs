//! Every cell's list side by side, so that one vector operation covers many cells.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

use crate::constraint::Constraint;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Lists, MAX_CELLS};

const VECTORS: usize = MAX_CELLS.div_ceil(32);

/// Lists as bit masks. Lanes past the end of the board are empty, and pad it to a power of two so
/// that indexing needs no bounds check.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes<S> {
    lists: [u16; 128],
    simd: S,
}

impl<S: Simd> ExtractToken for Lanes<S> {
    type S = S;
    #[inline(always)]
    fn token(&self) -> S {
        self.simd
    }
}

impl<S: Simd> Lanes<S> {
    pub(super) fn new(simd: S, lists: &Lists) -> Self {
        Self { lists: std::array::from_fn(|cell| lists.0.get(cell).map_or(0, |list| list.0)), simd }
    }

    /// Lists from which any real ones have lost something.
    pub(super) fn unseen(simd: S) -> Self {
        Self { lists: [!0; 128], simd }
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| DigitSet(self[cell]).only())
    }

    /// Reads a constraint over `cells`, and says whether it can be met.
    pub(super) fn read(&mut self, cells: CellSet, constraint: &Constraint) -> bool {
        let mut lists = Lists::from_fn(|cell| DigitSet(self[cell]));
        let holds = constraint.read(&mut lists);
        cells.iter().for_each(|cell| self[cell] = lists[cell].0);
        holds
    }

    #[inline(always)]
    fn vector(&self, index: usize) -> u16x32<S> {
        u16x32::from_slice(self.simd, &self.lists[32 * index..][..32])
    }

    #[inline(always)]
    fn cells_where(test: impl Fn(usize) -> mask16x32<S>) -> CellSet {
        let mut cells = 0;
        for index in 0..VECTORS {
            cells |= u128::from(test(index).to_bitmask()) << (32 * index);
        }
        CellSet(cells)
    }

    /// The cells with one digit or none.
    #[inline(always)]
    pub(super) fn decided(&self) -> CellSet {
        Self::cells_where(
            #[inline(always)]
            |index| (self.vector(index) & (self.vector(index) - 1)).simd_eq(0),
        )
    }

    #[inline(always)]
    pub(super) fn homes(&self, digit: u16) -> CellSet {
        Self::cells_where(
            #[inline(always)]
            |index| (self.vector(index) & digit).simd_eq(digit),
        )
    }

    #[inline(always)]
    pub(super) fn changed_since(&self, before: &Self) -> CellSet {
        CellSet::board(9)
            - Self::cells_where(
                #[inline(always)]
                |index| self.vector(index).simd_eq(before.vector(index)),
            )
    }

    /// Strikes `digits` from each of `cells`.
    #[inline(always)]
    pub(super) fn strike(&mut self, cells: CellSet, digits: u16) {
        for index in 0..VECTORS {
            let chosen = mask16x32::from_bitmask(self.simd, (cells.0 >> (32 * index)) as u64).to_vector();
            (self.vector(index) & !(chosen.cast_unsigned() & digits)).store_slice(&mut self.lists[32 * index..][..32]);
        }
    }
}

impl<S> Index<Cell> for Lanes<S> {
    type Output = u16;
    fn index(&self, cell: Cell) -> &u16 {
        &self.lists[cell.index() % 128]
    }
}

impl<S> IndexMut<Cell> for Lanes<S> {
    fn index_mut(&mut self, cell: Cell) -> &mut u16 {
        &mut self.lists[cell.index() % 128]
    }
}

pub(super) fn is_decided(list: u16) -> bool {
    list & list.wrapping_sub(1) == 0
}
