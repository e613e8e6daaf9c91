//! A relation between each cell of a line and the next. A lone pair is a line of two.

use crate::grid::{Cell, Digit, DigitSet, Layout, Lists};

/// For any set of digits, those that one of them can stand beside.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Partners {
    /// By the five low digits of the set, and by the four high ones.
    low: [DigitSet; 32],
    high: [DigitSet; 16],
}

impl Partners {
    fn new(of_digit: [DigitSet; 9]) -> Self {
        fn unions<const SETS: usize>(of_digit: &[DigitSet]) -> [DigitSet; SETS] {
            let mut unions = [DigitSet::EMPTY; SETS];
            (1..SETS)
                .for_each(|bits| unions[bits] = unions[bits & (bits - 1)] | of_digit[bits.trailing_zeros() as usize]);
            unions
        }
        Self { low: unions(&of_digit), high: unions(&of_digit[5..]) }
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
    /// The digits that the relation alone would let both cells have.
    pub(crate) may_repeat: DigitSet,
}

impl Pairs {
    /// The longest line that reading has room for.
    pub(crate) const LONGEST: usize = 128;

    pub(crate) fn new(layout: &Layout, cells: &[Cell], says: &str, holds: impl Fn(u32, u32) -> bool) -> Self {
        let digits = DigitSet::up_to(layout.size);
        let (mut after, mut before) = ([DigitSet::EMPTY; 9], [DigitSet::EMPTY; 9]);
        for a in digits {
            after[a.index()] = digits.filter(|b| holds(a.value(), b.value()));
            after[a.index()].iter().for_each(|b| before[b.index()].insert(a));
        }
        let link = |pair: &[Cell]| {
            let may_stand = |index: usize| match DigitSet::of(Digit::from_index(index)) {
                same if pair[0] == pair[1] => same,
                same if layout.peers[pair[0]].contains(pair[1]) => digits - same,
                _ => digits,
            };
            let [ahead, back] =
                [after, before].map(|fits| Partners::new(std::array::from_fn(|index| fits[index] & may_stand(index))));
            Link { ahead, back }
        };
        let may_repeat = digits.filter(|digit| after[digit.index()].contains(digit));
        Self { may_repeat, cells: cells.to_vec(), links: cells.windows(2).map(link).collect(), says: says.to_owned() }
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
