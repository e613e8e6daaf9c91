//! Cells that hold one of a few sets of different digits, as a renban line does.

use super::lanes::{Lanes, is_decided};
use crate::constraint::{Way, Ways};
use crate::grid::{Cell, CellSet, PerCell, ones};

pub(super) struct SetsRule<'a> {
    cells: &'a [Cell],
    sets: Vec<u16>,
}

impl<'a> SetsRule<'a> {
    /// `None` unless each way gives all the cells one digit each.
    pub(super) fn new(ways: &'a Ways) -> Option<Self> {
        let count = ways.cells.len();
        let set = |way: &Way| {
            Some(way.parts[0])
                .filter(|part| part.uses_all && [part.places.count_ones() as usize, part.digits.len()] == [count; 2])
        };
        Some(Self {
            cells: &ways.cells,
            sets: ways.all().iter().map(|way| Some(set(way)?.digits.0)).collect::<Option<_>>()?,
        })
    }

    pub(super) fn apply(&self, lists: &mut Lanes, peers: &PerCell<CellSet>) -> bool {
        let (offered, placed) =
            self.cells.iter().map(|&cell| lists[cell]).fold((0, 0), |(offered, placed), list| {
                (offered | list, placed | if is_decided(list) { list } else { 0 })
            });
        let alive = self
            .sets
            .iter()
            .filter(|&&set| set & !offered == 0 && self.cells.iter().all(|&cell| lists[cell] & set != 0));
        let (possible, needed) = alive.fold((0, !0), |(possible, needed), &set| (possible | set, needed & set));
        if possible == 0 {
            return false;
        }
        self.cells.iter().for_each(|&cell| lists[cell] &= possible);
        // A digit that every set has is used up for the cells that see all its places.
        for digit in ones(u32::from(needed & !placed)).map(|index| 1 << index) {
            let homes: CellSet = self.cells.iter().copied().filter(|&cell| lists[cell] & digit != 0).collect();
            homes.only().into_iter().for_each(|home| lists[home] = digit);
            lists.strike(homes.iter().fold(CellSet::board(9), |seeing, home| seeing & peers[home]), digit);
        }
        true
    }
}
