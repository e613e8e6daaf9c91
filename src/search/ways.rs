//! A short list of ways, with a bit for each.

use fearless_simd::Simd;

use super::lanes::{Lanes, is_decided};
use crate::constraint::{Way, Ways};
use crate::grid::{Cell, CellSet, Digit, DigitSet, PerCell, ones};
use crate::words::each_once;

/// For each digit, some of the ways.
#[derive(Clone, Copy)]
struct ByDigit([u64; 9]);

impl ByDigit {
    fn new(ways: &[Way], digits: impl Fn(&Way) -> DigitSet) -> Self {
        let mut table = [0; 9];
        for (index, way) in ways.iter().enumerate() {
            digits(way).iter().for_each(|digit: Digit| table[digit.index()] |= 1 << index);
        }
        Self(table)
    }

    /// The ways of any of these digits.
    #[inline(always)]
    fn ways(&self, digits: u16) -> u64 {
        (0..9).fold(0, |ways, index| ways | self.0[index] & u64::from(digits >> index & 1).wrapping_neg())
    }

    /// The digits whose ways pass a test.
    #[inline(always)]
    fn digits(&self, test: impl Fn(u64) -> bool) -> u16 {
        (0..9).fold(0, |digits, index| digits | u16::from(test(self.0[index])) << index)
    }
}

pub(super) struct WaysRule {
    /// Each cell, with the ways that allow each digit there.
    cells: Vec<(Cell, ByDigit)>,
    /// Some cells, with the ways that need each digit among them.
    parts: Vec<(Vec<Cell>, ByDigit)>,
}

impl WaysRule {
    /// `None` if there are more ways than bits.
    pub(super) fn new(ways: &Ways) -> Option<Self> {
        let all = Some(ways.all()).filter(|all| all.len() <= u64::BITS as usize)?;
        let allowed = |place: usize| ByDigit::new(all, |way| way.allows(place).unwrap_or(DigitSet::up_to(9)));
        let needed = |places: u32| {
            let digits = |way: &Way| {
                let own = way.parts.iter().filter(|part| part.uses_all && part.places & !places == 0);
                own.map(|part| part.digits).collect()
            };
            (ones(places).map(|place| ways.cells[place]).collect(), ByDigit::new(all, digits))
        };
        let parts = all.iter().flat_map(|way| way.parts).filter(|part| part.uses_all && part.places.count_ones() > 1);
        let whole = u32::MAX >> (Ways::MOST_CELLS - ways.cells.len());
        Some(Self {
            cells: ways.cells.iter().copied().zip((0..).map(allowed)).collect(),
            parts: each_once(parts.map(|part| part.places).chain([whole])).into_iter().map(needed).collect(),
        })
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>, peers: &PerCell<CellSet>) -> bool {
        let (mut alive, mut placed) = (!0, 0);
        for (cell, allowed) in &self.cells {
            alive &= allowed.ways(lists[*cell]);
            placed |= if is_decided(lists[*cell]) { lists[*cell] } else { 0 };
        }
        for (cells, needed) in &self.parts {
            alive &= !needed.ways(!cells.iter().fold(0, |offered, &cell| offered | lists[cell]));
        }
        if alive == 0 {
            return false;
        }
        for (cell, allowed) in &self.cells {
            lists[*cell] &= allowed.digits(|ways| ways & alive != 0);
        }
        // A digit that every way needs is used up for the cells that see all its places.
        for (cells, needed) in &self.parts {
            for digit in ones(needed.digits(|ways| alive & !ways == 0) & !placed).map(|index| 1 << index) {
                let homes: CellSet = cells.iter().copied().filter(|&cell| lists[cell] & digit != 0).collect();
                homes.only().into_iter().for_each(|home| lists[home] = digit);
                lists.strike(homes.iter().fold(CellSet::board(9), |seeing, home| seeing & peers[home]), digit);
            }
        }
        true
    }
}
