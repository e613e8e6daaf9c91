//! Kinds of formula. A sheet stores a set, a digit, a flag and a row all as numbers, and these types
//! keep them apart. A plain [`Expr`] is a number to reckon with, or words to show.

use super::{Expr, Test, Value, when};
use crate::grid::Digit;

/// A formula that is known to give one kind of value.
pub(in crate::workbook) trait Kind: Clone + Term<Kind = Self> {
    /// Takes a formula's kind on trust.
    fn decoded(code: Expr) -> Self;

    /// The formula for the number or text that stands for the value.
    fn code(&self) -> Expr;
}

/// What can stand in a formula: another formula, or a constant.
pub(in crate::workbook) trait Term {
    type Kind: Kind;

    fn term(self) -> Self::Kind;
}

impl Kind for Expr {
    fn decoded(code: Expr) -> Self {
        code
    }

    fn code(&self) -> Expr {
        self.clone()
    }
}

macro_rules! plain_terms {
    ($($term:ty),*) => {$(
        impl Term for $term {
            type Kind = Expr;
            fn term(self) -> Expr {
                self.into()
            }
        }
    )*};
}
plain_terms!(Expr, &Expr, &str, String, i32, u32, usize, f64);

/// Declares a kind, which can be compared only with its own.
macro_rules! kind {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq)]
        pub(in crate::workbook) struct $name(Expr);

        const _: () = {
            use crate::workbook::formula::{Kind, Term};

            impl Kind for $name {
                fn decoded(code: Expr) -> Self {
                    Self(code)
                }

                fn code(&self) -> Expr {
                    self.0.clone()
                }
            }

            impl Term for $name {
                type Kind = Self;
                fn term(self) -> Self {
                    self
                }
            }

            impl Term for &$name {
                type Kind = $name;
                fn term(self) -> $name {
                    self.clone()
                }
            }
        };
    };
}
pub(in crate::workbook) use kind;

kind! {
    /// A [`Test`] as a cell keeps it: 1 or 0.
    Flag
}

impl Flag {
    pub(in crate::workbook) fn is_on(&self) -> Test {
        self.0.above(0)
    }

    pub(in crate::workbook) fn is_off(&self) -> Test {
        self.0.is(0)
    }

    /// Like `==`, for two flags.
    pub(in crate::workbook) fn is(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is(other.term().0)
    }

    /// 1 or 0, to count with.
    pub(in crate::workbook) fn number(&self) -> Expr {
        self.code()
    }

    pub(in crate::workbook) fn known(&self) -> Option<bool> {
        self.0.constant().map(|number| number > 0.0)
    }
}

impl Term for bool {
    type Kind = Flag;

    fn term(self) -> Flag {
        Flag(u32::from(self).into())
    }
}

impl Test {
    pub(in crate::workbook) fn flag(self) -> Flag {
        when(self, true, false)
    }

    /// The flag for the opposite.
    pub(in crate::workbook) fn fails(self) -> Flag {
        when(self, false, true)
    }
}

kind! {
    /// A digit, or 0 for none.
    MaybeDigit
}

impl MaybeDigit {
    pub(in crate::workbook) const NONE: Self = Self(Expr::Literal(Value::Number(0.0)));

    pub(in crate::workbook) fn is_some(&self) -> Test {
        self.0.above(0)
    }

    pub(in crate::workbook) fn is_none(&self) -> Test {
        self.0.is(0)
    }

    pub(in crate::workbook) fn is(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is(other.term().0)
    }

    pub(in crate::workbook) fn is_not(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is_not(other.term().0)
    }

    /// To add up, or to show.
    pub(in crate::workbook) fn number(&self) -> Expr {
        self.code()
    }
}

impl Term for Digit {
    type Kind = MaybeDigit;

    fn term(self) -> MaybeDigit {
        MaybeDigit(self.value().into())
    }
}

impl From<Option<Digit>> for MaybeDigit {
    fn from(digit: Option<Digit>) -> Self {
        digit.map_or(Self::NONE, Term::term)
    }
}

kind! {
    /// A row of a table, counted from 1, or 0 for none. It stands for what that row is about: a
    /// cell, a group, a cage.
    Row
}

impl Row {
    pub(in crate::workbook) const NONE: Self = Self(Expr::Literal(Value::Number(0.0)));

    /// The row with this index, from 0.
    pub(in crate::workbook) fn at(index: usize) -> Self {
        Self((index + 1).into())
    }

    /// Its index, unless a formula chooses it.
    pub(in crate::workbook) fn known(&self) -> Option<usize> {
        (self.0.constant()? as usize).checked_sub(1)
    }

    pub(in crate::workbook) fn exists(&self) -> Test {
        self.0.above(0)
    }

    pub(in crate::workbook) fn is_none(&self) -> Test {
        self.0.is(0)
    }

    pub(in crate::workbook) fn is(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is(other.term().0)
    }

    pub(in crate::workbook) fn is_before(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.below(other.term().0)
    }

    /// The row so many further down.
    pub(in crate::workbook) fn down(&self, rows: usize) -> Self {
        Self(&self.0 + rows)
    }

    pub(in crate::workbook) fn number(&self) -> Expr {
        self.code()
    }
}
