//! The digit sets of one size and sum, indexed so that filtering them takes a few look-ups.

use std::sync::OnceLock;

use crate::grid::DigitSet;

const ALL_DIGITS: u16 = 0x1ff;

/// A bit for each set of a table. No size and sum has more than twelve.
pub(super) type Choice = u16;

pub(super) struct SetTable {
    /// For each mask of digits, the sets that hold some of them.
    meeting: [Choice; 512],
    /// For each mask of digits, the sets that hold all of them.
    holding: [Choice; 512],
    /// For each half of a choice: the digits in some of its sets, and those missing from some.
    digits: [[[u16; 2]; 64]; 2],
}

impl SetTable {
    pub(super) fn get(count: usize, sum: u32) -> &'static Self {
        static TABLES: [[OnceLock<Box<SetTable>>; 47]; 10] = [const { [const { OnceLock::new() }; 47] }; 10];
        TABLES[count][sum.min(46) as usize].get_or_init(|| Box::new(Self::new(count, sum)))
    }

    fn new(count: usize, sum: u32) -> Self {
        let sets: Vec<u16> = DigitSet(ALL_DIGITS).subsets(count, sum).map(|set| set.0).collect();
        let choice = |keep: &dyn Fn(u16) -> bool| {
            sets.iter().rev().fold(0, |choice, &set| choice << 1 | Choice::from(keep(set)))
        };
        let digits = |choice: usize| {
            let chosen = sets.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            chosen.fold([0, 0], |[some, missing], (_, &set)| [some | set, missing | !set])
        };
        Self {
            meeting: std::array::from_fn(|mask| choice(&|set| set & mask as u16 != 0)),
            holding: std::array::from_fn(|mask| choice(&|set| !set & mask as u16 == 0)),
            digits: [0, 6].map(|shift| std::array::from_fn(|half| digits(half << shift))),
        }
    }

    pub(super) fn meeting(&self, digits: u16) -> Choice {
        self.meeting[usize::from(digits & ALL_DIGITS)]
    }

    pub(super) fn holding(&self, digits: u16) -> Choice {
        self.holding[usize::from(digits & ALL_DIGITS)]
    }

    /// The sets that hold all of `needed` and nothing outside `offered`.
    pub(super) fn between(&self, needed: u16, offered: u16) -> Choice {
        self.holding(needed) & !self.meeting(!offered)
    }

    /// The digits that are in some of the chosen sets, and those that are in all of them.
    pub(super) fn digits(&self, choice: Choice) -> (u16, u16) {
        let (low, high) = (self.digits[0][usize::from(choice & 63)], self.digits[1][usize::from(choice >> 6 & 63)]);
        (low[0] | high[0], !(low[1] | high[1]))
    }
}
