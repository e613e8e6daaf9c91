//! A set of digits as a product of primes: GCD intersects two sets, and 1 is the empty set.

use super::functions::{gcd, lcm, least, product};
use super::{Expr, Kind, MaybeDigit, Term, Test, Value, choose, first_of, kind, when};
use crate::grid::{Digit, DigitSet};

const PRIMES: [u32; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];

kind! {
    /// Some digits, such as a cell's list.
    Set
}

impl Term for DigitSet {
    type Kind = Set;

    fn term(self) -> Set {
        Set(Set::code_of(self).into())
    }
}

impl Set {
    pub(in crate::workbook) const EMPTY: Self = Self(Expr::Literal(Value::Number(1.0)));
    /// No set at all, which [`common_to`](Self::common_to) passes over.
    pub(in crate::workbook) const ABSENT: Self = Self(Expr::Literal(Value::Number(0.0)));

    pub(in crate::workbook) fn code_of(digits: DigitSet) -> u32 {
        digits.iter().map(|digit| PRIMES[digit.index()]).product()
    }

    /// The set of one digit, or the empty set for none.
    pub(in crate::workbook) fn of(digit: &MaybeDigit) -> Self {
        choose(digit.number() + 1, [1].into_iter().chain(PRIMES).map(|prime| Self(prime.into())))
    }

    /// The digits up to a number from 0 to 9, which need not be whole.
    pub(in crate::workbook) fn up_to(number: &Expr) -> Self {
        choose(number.floor() + 1, (0..=PRIMES.len()).map(|last| DigitSet::up_to(last).term()))
    }

    /// Those of `digits` for which a test holds.
    pub(in crate::workbook) fn of_those(digits: DigitSet, test: impl Fn(Digit) -> Test) -> Self {
        Self::heaped(digits.iter().map(|digit| when(test(digit), DigitSet::of(digit), Self::EMPTY)))
    }

    pub(in crate::workbook) fn common_to(sets: impl IntoIterator<Item = Self>) -> Self {
        Self(gcd(sets.into_iter().map(|set| set.0)))
    }

    /// LibreOffice multiplies before it divides, so no set may have more than seven digits.
    pub(in crate::workbook) fn union_of(sets: impl IntoIterator<Item = Self>) -> Self {
        Self(lcm(sets.into_iter().map(|set| set.0)))
    }

    /// The digits of all the sets, each as often as it occurs. Of sets that share none, it is their union.
    pub(in crate::workbook) fn heaped(sets: impl IntoIterator<Item = Self>) -> Self {
        Self(product(sets.into_iter().map(|set| set.0)))
    }

    pub(in crate::workbook) fn any_is_empty(sets: impl IntoIterator<Item = Self>) -> Test {
        least(sets.into_iter().map(|set| set.0)).is(1)
    }

    /// A number that falls whenever one of the sets loses a digit.
    pub(in crate::workbook) fn bulk(sets: &[Self]) -> Expr {
        super::sum(sets.iter().map(Kind::code))
    }

    pub(in crate::workbook) fn common(&self, other: impl Term<Kind = Self>) -> Self {
        Self::common_to([self.clone(), other.term()])
    }

    /// Without the digits of a part, which must all be here.
    pub(in crate::workbook) fn less(&self, part: impl Term<Kind = Self>) -> Self {
        Self(&self.0 / part.term().0)
    }

    pub(in crate::workbook) fn is(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is(other.term().0)
    }

    pub(in crate::workbook) fn is_not(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is_not(other.term().0)
    }

    pub(in crate::workbook) fn is_empty(&self) -> Test {
        self.0.is(1)
    }

    pub(in crate::workbook) fn has_any(&self) -> Test {
        self.0.above(1)
    }

    pub(in crate::workbook) fn meets(&self, other: impl Term<Kind = Self>) -> Test {
        self.common(other).has_any()
    }

    pub(in crate::workbook) fn includes(&self, part: impl Term<Kind = Self>) -> Test {
        self.0.modulo(part.term().0).is(0)
    }

    pub(in crate::workbook) fn holds(&self, digit: Digit) -> Test {
        self.includes(DigitSet::of(digit))
    }

    pub(in crate::workbook) fn lacks(&self, digit: Digit) -> Test {
        self.0.modulo(PRIMES[digit.index()]).above(0)
    }

    /// The lowest of `digits` in this set.
    pub(in crate::workbook) fn lowest(&self, digits: DigitSet) -> MaybeDigit {
        first_of(digits.iter().map(|digit| (self.holds(digit), digit.term())), MaybeDigit::NONE)
    }

    pub(in crate::workbook) fn is_known(&self) -> bool {
        self.0.constant().is_some()
    }
}
