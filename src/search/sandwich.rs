//! Sandwich reading, for all the fillings of one pair of crust places at a time.

use fearless_simd::Simd;

use super::lanes::Lanes;
use super::set_table::SetTable;
use crate::constraint::Sandwich;
use crate::grid::{Cell, DigitSet};

pub(super) struct SandwichRule<'a> {
    line: &'a [Cell],
    size: usize,
    crusts: [u16; 2],
    /// The digits that are not crusts.
    fillers: u16,
    /// Each number of cells that can lie between the crusts, with its fillings.
    gaps: Vec<(usize, &'static SetTable)>,
}

impl<'a> SandwichRule<'a> {
    pub(super) fn new(line: &'a [Cell], sandwich: Sandwich) -> Self {
        let (size, crusts) = (line.len(), sandwich.crusts.map(|digit| DigitSet::of(digit).0));
        let gaps = sandwich.gaps(size).map(|gap| (gap, SetTable::get(gap, sandwich.sum))).collect();
        Self { line, size, crusts, fillers: sandwich.fillers(size).0, gaps }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>) -> bool {
        let mut line = [0; 9];
        let (mut lows, mut highs) = (0_u32, 0_u32);
        for (place, (&cell, fillers)) in self.line.iter().zip(&mut line).enumerate() {
            *fillers = lists[cell] & self.fillers;
            lows |= u32::from(lists[cell] & self.crusts[0] != 0) << place;
            highs |= u32::from(lists[cell] & self.crusts[1] != 0) << place;
        }
        let mut allowed = [0; 9];
        for &(gap, sets) in &self.gaps {
            let (low_first, high_first) = (lows & highs >> (gap + 1), highs & lows >> (gap + 1));
            let mut starts = low_first | high_first;
            while starts != 0 {
                let near = starts.trailing_zeros() as usize;
                starts &= starts - 1;
                if let Some(mut uses) = self.fillings(&line, near, near + gap + 1, sets) {
                    let (low, high) = ((low_first >> near & 1) as u16, (high_first >> near & 1) as u16);
                    uses[near] = (low * self.crusts[0]) | (high * self.crusts[1]);
                    uses[near + gap + 1] = (low * self.crusts[1]) | (high * self.crusts[0]);
                    allowed = std::array::from_fn(|place| allowed[place] | uses[place]);
                }
            }
        }
        for (&cell, allowed) in self.line.iter().zip(allowed) {
            lists[cell] &= allowed;
        }
        allowed[0] != 0
    }

    /// What the fillings that survive with crusts at `near` and `far` allow in the other places.
    #[inline(always)]
    fn fillings(&self, line: &[u16; 9], near: usize, far: usize, sets: &SetTable) -> Option<[u16; 9]> {
        let (mut alive, mut inside, mut outside) = (!0, 0, 0);
        for (place, &list) in line.iter().enumerate() {
            let is_inside = 0_u16.wrapping_sub(u16::from(near < place && place < far));
            let is_outside = 0_u16.wrapping_sub(u16::from(place < near || (far < place && place < self.size)));
            alive &= (sets.meeting(list) | !is_inside) & !(sets.holding(list) & is_outside);
            inside |= list & is_inside;
            outside |= list & is_outside;
        }
        alive &= sets.between(self.fillers & !outside, inside);
        let (possible, certain) = sets.digits(alive);
        (alive != 0).then(|| {
            std::array::from_fn(|place| if near < place && place < far { possible } else { self.fillers & !certain })
        })
    }
}
