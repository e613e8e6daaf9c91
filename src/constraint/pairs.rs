//! A relation between each cell of a line and the next. A lone pair is a line of two.

use crate::grid::{Cell, Digit, DigitSet, Layout, Lists, ones};

/// For any set of digits, those that one of them can stand beside.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Partners {
    /// By the five low digits of the set, and by the four high ones.
    low: [DigitSet; 32],
    high: [DigitSet; 16],
}

impl Partners {
    fn new(of_digit: [DigitSet; 9]) -> Self {
        let union = |bits: usize| ones(bits as u32).map(|index| of_digit[index]).collect();
        Self { low: std::array::from_fn(union), high: std::array::from_fn(|bits| union(bits << 5)) }
    }

    pub(crate) fn of(&self, digits: DigitSet) -> DigitSet {
        self.low[usize::from(digits.0 & 31)] | self.high[usize::from(digits.0 >> 5 & 15)]
    }
}

/// The relation between one cell and the next, from each side.
#[derive(Debug, Clone)]
pub(crate) struct Link {
    pub(crate) ahead: Partners,
    pub(crate) back: Partners,
}

#[derive(Debug, Clone)]
pub(crate) struct Pairs {
    pub(crate) cells: Vec<Cell>,
    pub(crate) links: Vec<Link>,
    /// The relation in words, with `{a}` and `{b}` for a cell and the next.
    pub(crate) says: String,
}

impl Pairs {
    /// The longest line that reading has room for.
    pub(crate) const LONGEST: usize = 128;

    pub(crate) fn new(layout: &Layout, cells: &[Cell], says: &str, holds: impl Fn(u32, u32) -> bool) -> Self {
        let digits = DigitSet::up_to(layout.size);
        let link = |pair: &[Cell]| {
            let (must_differ, must_match) = (layout.peers[pair[0]].contains(pair[1]), pair[0] == pair[1]);
            let fit = |a: Digit, b: Digit| {
                let may_stand = if a == b { !must_differ } else { !must_match };
                may_stand && digits.contains(a) && digits.contains(b) && holds(a.value(), b.value())
            };
            let each = std::array::from_fn(Digit::from_index);
            Link {
                ahead: Partners::new(each.map(|a| digits.filter(|b| fit(a, b)))),
                back: Partners::new(each.map(|b| digits.filter(|a| fit(a, b)))),
            }
        };
        Self { cells: cells.to_vec(), links: cells.windows(2).map(link).collect(), says: says.to_owned() }
    }

    /// Forwards and then back, which leaves just the marks that a whole line can use.
    pub(super) fn read(&self, lists: &mut Lists) -> bool {
        let mut reached = [DigitSet::EMPTY; Self::LONGEST];
        let mut digits = lists[self.cells[0]];
        for ((link, &cell), reached) in self.links.iter().zip(&self.cells[1..]).zip(&mut reached) {
            *reached = digits;
            digits = lists[cell] & link.ahead.of(digits);
        }
        if digits.is_empty() {
            return false;
        }
        lists[self.cells[self.links.len()]] &= digits;
        for ((link, &cell), &reached) in self.links.iter().zip(&self.cells).zip(&reached).rev() {
            digits = reached & link.back.of(digits);
            lists[cell] &= digits;
        }
        true
    }
}
