//! Every cell's list side by side, so that one vector operation covers sixteen cells.

use std::ops::{Index, IndexMut};

use bytemuck::{cast_mut, cast_ref};
use wide::i16x16;

use crate::constraint::Constraint;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Lists, MAX_CELLS};

const VECTORS: usize = MAX_CELLS.div_ceil(16);

/// Lists as bit masks. Lanes past the end of the board are empty, and pad it to a power of two so
/// that indexing needs no bounds check.
#[derive(Clone, Copy)]
pub(super) struct Lanes([i16x16; 8]);

impl Lanes {
    pub(super) const EMPTY: Self = Self([i16x16::ZERO; 8]);

    pub(super) fn new(lists: &Lists) -> Self {
        let mut lanes = Self::EMPTY;
        for cell in CellSet::board(9) {
            lanes[cell] = lists[cell].0;
        }
        lanes
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| DigitSet(self[cell]).only())
    }

    /// Reads a constraint over `cells`, and says whether it can be met.
    pub(super) fn read(&mut self, cells: CellSet, constraint: &Constraint) -> bool {
        let mut lists = Lists::default();
        cells.iter().for_each(|cell| lists[cell] = DigitSet(self[cell]));
        let holds = constraint.read(&mut lists);
        cells.iter().for_each(|cell| self[cell] = lists[cell].0);
        holds
    }

    fn cells_where(test: impl Fn(usize) -> i16x16) -> CellSet {
        CellSet((0..VECTORS).fold(0, |cells, vector| cells | u128::from(test(vector).to_bitmask()) << (16 * vector)))
    }

    /// The cells with one digit or none.
    pub(super) fn decided(&self) -> CellSet {
        Self::cells_where(|vector| (self.0[vector] & (self.0[vector] - i16x16::ONE)).simd_eq(i16x16::ZERO))
    }

    pub(super) fn homes(&self, digit: u16) -> CellSet {
        Self::cells_where(|vector| !(self.0[vector] & i16x16::splat(digit as i16)).simd_eq(i16x16::ZERO))
    }

    pub(super) fn changed_since(&self, before: &Self) -> CellSet {
        Self::cells_where(|vector| !self.0[vector].simd_eq(before.0[vector]))
    }

    /// Strikes `digits` from each of `cells`.
    pub(super) fn strike(&mut self, cells: CellSet, digits: u16) {
        let lane_bits = i16x16::from_array(std::array::from_fn(|lane| 1 << lane));
        for (vector, lists) in self.0[..VECTORS].iter_mut().enumerate() {
            let chosen = (i16x16::splat((cells.0 >> (16 * vector)) as i16) & lane_bits).simd_eq(lane_bits);
            *lists &= !(chosen & i16x16::splat(digits as i16));
        }
    }
}

impl Index<Cell> for Lanes {
    type Output = u16;
    fn index(&self, cell: Cell) -> &u16 {
        &cast_ref::<_, [u16; 128]>(&self.0)[cell.index() % 128]
    }
}

impl IndexMut<Cell> for Lanes {
    fn index_mut(&mut self, cell: Cell) -> &mut u16 {
        &mut cast_mut::<_, [u16; 128]>(&mut self.0)[cell.index() % 128]
    }
}

pub(super) fn is_decided(list: u16) -> bool {
    list & list.wrapping_sub(1) == 0
}
