//! Different digits with a known sum: a cage, or cells of one house whose total was derived.

use fearless_simd::Simd;

use super::lanes::{Lanes, is_decided};
use super::set_table::SetTable;
use crate::grid::{Cell, CellSet, DigitSet, PerCell};

pub(super) struct CageRule {
    cells: Vec<Cell>,
    sets: &'static SetTable,
}

impl CageRule {
    pub(super) fn new(cells: CellSet, sum: u32) -> Self {
        Self { cells: cells.iter().collect(), sets: SetTable::get(cells.len(), sum) }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>, peers: &PerCell<CellSet>) -> bool {
        // The digits that one cell or more allows, that two or more do, and that are alone in a cell.
        let (mut any, mut shared, mut fixed, mut alive) = (0, 0, 0, !0);
        for &cell in &self.cells {
            shared |= any & lists[cell];
            any |= lists[cell];
            fixed |= if is_decided(lists[cell]) { lists[cell] } else { 0 };
            alive &= self.sets.meeting(lists[cell]);
        }
        alive &= self.sets.between(fixed, any);
        if alive == 0 {
            return false;
        }
        let (possible, certain) = self.sets.digits(alive);
        for &cell in &self.cells {
            // A set that holds a digit with no other home takes this cell for it.
            let own = lists[cell] & !shared;
            lists[cell] &= (own & possible) | self.sets.digits(alive & !self.sets.meeting(own)).0;
        }
        for digit in DigitSet(certain & shared & !fixed) {
            let bit = DigitSet::of(digit).0;
            let seeing = |&cell: &Cell| peers[cell].0 | u128::from(lists[cell] & bit == 0).wrapping_neg();
            let seeing_all = self.cells.iter().map(seeing).fold(!0, |all, peers| all & peers);
            lists.strike(CellSet(seeing_all), bit);
        }
        true
    }
}
