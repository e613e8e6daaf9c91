//! Where each digit can go in each house, for sixteen houses at a time.

use wide::i16x16;

use super::lanes::{Lanes, is_decided};
use crate::grid::{Cell, CellSet, DigitSet, Layout, PerCell, ones};

/// Up to sixteen houses, one in each lane.
struct Batch {
    houses: Vec<CellSet>,
    /// The first cell of each house, then the second, and so on.
    cells: Vec<[Cell; 16]>,
}

impl Batch {
    fn lists(&self, lists: &Lanes) -> impl Iterator<Item = i16x16> {
        self.cells.iter().map(|cells| i16x16::from_array(cells.map(|cell| lists[cell] as i16)))
    }

    fn house(&self, lane: usize) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().map(move |cells| cells[lane])
    }

    fn lanes_without(&self, values: i16x16, value: u16) -> impl Iterator<Item = usize> + use<> {
        ones(!values.simd_eq(i16x16::splat(value as i16)).to_bitmask() & ((1 << self.houses.len()) - 1))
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

    /// Strikes each digit that has few homes in a house from the cells that see them all. Returns whether that struck any.
    pub(super) fn point(&self, lists: &mut Lanes, peers: &PerCell<CellSet>, open: CellSet) -> bool {
        let before = *lists;
        for digit in ones(self.digits.into()).map(|index| 1 << index) {
            let (homes, mut struck) = (lists.homes(digit) & open, CellSet::EMPTY);
            for house in self
                .batches
                .iter()
                .flat_map(|batch| &batch.houses)
                .map(|&house| house & homes)
                .filter(|house| (1..=4).contains(&house.len()))
            {
                struck |= house.iter().fold(homes, |seeing, home| seeing & peers[home]);
            }
            lists.strike(struck, digit);
        }
        !lists.changed_since(&before).is_empty()
    }

    /// Returns whether any digit was placed, or the house that has no room for one.
    pub(super) fn place_hidden_singles(&self, lists: &mut Lanes) -> Result<bool, CellSet> {
        let mut placed = false;
        for batch in &self.batches {
            // A digit is quiet when it has two homes or is already alone in its cell.
            let (mut any, mut quiet) = (i16x16::ZERO, i16x16::ZERO);
            for list in batch.lists(lists) {
                quiet |= list & (any | (list & (list - i16x16::ONE)).simd_eq(i16x16::ZERO));
                any |= list;
            }
            for lane in batch.lanes_without(quiet, self.digits) {
                let mut fits = any.as_array()[lane] as u16 == self.digits;
                for cell in batch.house(lane) {
                    let own = lists[cell] & !quiet.as_array()[lane] as u16;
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
