//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::sync::LazyLock;

use super::bits::bit_set;

/// A digit from 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    /// The digit's value.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn from_char(c: char) -> Option<Self> {
        Self::new(c.to_digit(10)? as u8)
    }

    pub(crate) fn to_char(self) -> char {
        char::from(b'0' + self.get())
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.get() - 1)
    }

    pub(crate) fn value(self) -> u32 {
        u32::from(self.get())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

bit_set! {
    /// A set of digits, such as a cell's possibility list. It prints as `"259"`.
    pub struct DigitSet(u16) of Digit
}

impl DigitSet {
    /// The digits from 1 to `size`.
    pub(crate) fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    /// The digits from `low` to `high`, either of which may be off the board.
    pub(crate) fn between(low: i32, high: i32) -> Self {
        Self::up_to(high.clamp(0, 9) as usize) - Self::up_to(low.clamp(1, 10) as usize - 1)
    }

    pub(crate) fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    pub(crate) fn greatest(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }

    pub(crate) fn sum(self) -> u32 {
        self.iter().map(Digit::value).sum()
    }

    /// The subsets of this set that have `count` digits and add up to `sum`.
    pub(crate) fn subsets(self, count: usize, sum: u32) -> impl Iterator<Item = DigitSet> {
        static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
            let mut table = vec![vec![Vec::new(); 46]; 10];
            let mut sets: Vec<DigitSet> = (0..512).map(DigitSet).collect();
            sets.sort_by_key(|set| std::cmp::Reverse(set.0.reverse_bits()));
            for set in sets {
                table[set.len()][set.sum() as usize].push(set);
            }
            table
        });
        let sets = BY_COUNT_AND_SUM.get(count).and_then(|by_sum| by_sum.get(sum as usize));
        sets.into_iter().flatten().copied().filter(move |set| set.is_subset(self))
    }

    /// The set as an addition: "2+5+9".
    pub(crate) fn as_sum(self) -> String {
        if self.is_empty() { "nothing".to_owned() } else { crate::words::joined(self, "+") }
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}
