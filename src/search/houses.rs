//! Where each digit can go in each house, for sixteen houses at a time.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::lanes::{Lanes, is_decided};
use crate::grid::{Cell, CellSet, DigitSet, Layout, PerCell, ones};

/// Up to sixteen houses, one in each lane.
struct Batch {
    houses: Vec<CellSet>,
    /// The first cell of each house, then the second, and so on.
    cells: Vec<[Cell; 16]>,
}

impl Batch {
    #[inline(always)]
    fn gather<S: Simd>(lists: &Lanes<S>, cells: &[Cell; 16]) -> u16x16<S> {
        u16x16::from_fn(
            lists.token(),
            #[inline(always)]
            |lane| lists[cells[lane]],
        )
    }

    #[inline(always)]
    fn lanes_with<S: Simd>(&self, digits: u16x16<S>) -> impl Iterator<Item = usize> + use<S> {
        ones(!digits.simd_eq(0).to_bitmask() as u32 & ((1 << self.houses.len()) - 1))
    }
}

pub(super) struct Houses {
    batches: Vec<Batch>,
    digits: u16,
}

impl Houses {
    pub(super) fn new(layout: &Layout) -> Self {
        let batches = layout.houses().chunks(16).map(|houses| {
            let mut cells = vec![[Cell::from_index(0); 16]; layout.size];
            for (lane, house) in houses.iter().enumerate() {
                cells.iter_mut().zip(house.cells).for_each(|(cells, cell)| cells[lane] = cell);
            }
            Batch { houses: houses.iter().map(|house| house.cells).collect(), cells }
        });
        Self { batches: batches.collect(), digits: DigitSet::up_to(layout.size).0 }
    }

    /// Strikes each digit that has few homes in a house, and fewer than `before`, from the cells that see them all.
    #[inline(always)]
    pub(super) fn point<S: Simd>(
        &self,
        lists: &mut Lanes<S>,
        before: &Lanes<S>,
        peers: &PerCell<CellSet>,
        open: CellSet,
    ) {
        let now = *lists;
        for digit in ones(self.digits).map(|index| 1 << index) {
            let (homes, mut struck) = (now.homes(digit), CellSet::EMPTY);
            let changed = before.homes(digit) - homes;
            if changed.is_empty() {
                continue;
            }
            for Batch { houses, .. } in &self.batches {
                let mut due = 0;
                for &house in houses.iter().rev() {
                    due = due << 1 | u32::from(house.meets(changed) & (1..=3).contains(&(house & homes & open).len()));
                }
                for places in ones(due).map(|lane| houses[lane] & homes) {
                    struck |= places.iter().fold(homes, |seeing, home| seeing & peers[home]);
                }
            }
            lists.strike(struck, digit);
        }
    }

    /// Returns whether any digit was placed, or the house that has no room for one.
    #[inline(always)]
    pub(super) fn place_hidden_singles<S: Simd>(&self, lists: &mut Lanes<S>) -> Result<bool, CellSet> {
        let mut placed = false;
        for batch in &self.batches {
            // A digit is quiet when it has two homes or is already alone in its cell.
            let [mut any, mut quiet] = [u16x16::splat(lists.token(), 0); 2];
            for cells in &batch.cells {
                let list = Batch::gather(lists, cells);
                quiet |= list & (any | (list & (list - 1)).simd_eq(0).to_vector().cast_unsigned());
                any |= list;
            }
            for lane in batch.lanes_with(quiet ^ self.digits) {
                let mut fits = any[lane] == self.digits;
                for cell in batch.cells.iter().map(|cells| cells[lane]) {
                    let own = lists[cell] & !quiet[lane];
                    fits &= is_decided(own);
                    lists[cell] = if own == 0 { lists[cell] } else { own };
                }
                if !fits {
                    return Err(batch.houses[lane]);
                }
                placed = true;
            }
        }
        Ok(placed)
    }
}
