//! A set of digits as a product of primes: GCD intersects two sets, and 1 is the empty set.

use super::formula::{Expr, Test, choose, first_of, gcd, product, when};
use crate::grid::{Digit, DigitSet};

const PRIMES: [u32; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];

pub(super) fn prime(digit: Digit) -> u32 {
    PRIMES[digit.index()]
}

pub(super) fn product_of(digits: DigitSet) -> u32 {
    digits.iter().map(prime).product()
}

pub(super) fn encoded(digits: DigitSet) -> Expr {
    product_of(digits).into()
}

/// The digits up to a number from 0 to 9, which need not be whole.
pub(super) fn digits_up_to(number: &Expr) -> Expr {
    choose(number.floor() + 1, (0..=PRIMES.len()).map(|last| encoded(DigitSet::up_to(last))))
}

/// The set of one digit, or the empty set for 0.
pub(super) fn set_of(digit: &Expr) -> Expr {
    choose(digit + 1, [1].into_iter().chain(PRIMES).map(Expr::from))
}

/// Those of `digits` for which a test holds.
pub(super) fn set_where(digits: DigitSet, test: impl Fn(Digit) -> Test) -> Expr {
    product(digits.iter().map(|digit| when(test(digit), prime(digit), 1)))
}

impl Expr {
    pub(super) fn holds(&self, digit: Digit) -> Test {
        self.modulo(prime(digit)).is(0)
    }

    pub(super) fn lacks(&self, digit: Digit) -> Test {
        self.modulo(prime(digit)).is_on()
    }

    pub(super) fn common(&self, other: impl Into<Expr>) -> Expr {
        gcd([self.clone(), other.into()])
    }

    /// The lowest of `digits` in this set, or 0.
    pub(super) fn lowest(&self, digits: DigitSet) -> Expr {
        first_of(digits.iter().map(|digit| (self.holds(digit), digit.value().into())), 0)
    }
}
