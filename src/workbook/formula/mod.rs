//! Formulas as trees, so that each can be both spelt for the file and evaluated for its stored value.
//!
//! What is constant folds away as it is built. One piece of code can so serve a puzzle's workbook,
//! where the rules are known, and a template, where they are typed in.

mod evaluate;
mod functions;
mod guarded;
mod kind;
mod set;
mod spell;

use std::rc::Rc;

pub(super) use evaluate::{Cells, Value};
pub(super) use functions::*;
pub(super) use guarded::Guarded;
pub(super) use kind::{Flag, Kind, MaybeDigit, Row, Term, kind};
pub(super) use set::Set;

use super::places::Tab;
use crate::address::{Rect, Spot};

/// A formula whose value is a number or text. One that stands for something else has a [`Kind`].
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Expr {
    Literal(Value),
    Range(Tab, Rect),
    Operation(Operator, Rc<[Expr; 2]>),
    Call(Function, Rc<[Expr]>),
}

/// A formula that is true or false. Programs disagree on whether those are numbers, so a test
/// cannot be stored or added up until [`Test::flag`] has made it one.
#[derive(Debug, Clone)]
pub(super) struct Test(Expr);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Join,
    Equal,
    Unequal,
    Less,
    Greater,
}

/// Every function that a workbook uses. Excel 2007 has them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Function {
    And,
    Choose,
    Column,
    CountIf,
    Find,
    Gcd,
    If,
    IfError,
    Index,
    Int,
    IsNumber,
    Lcm,
    Left,
    Len,
    Log10,
    Lookup,
    Match,
    Max,
    Mid,
    Min,
    Mod,
    Or,
    Round,
    Row,
    Substitute,
    Sum,
    SumProduct,
    Value,
}

impl Expr {
    pub(super) const BLANK: Self = Self::Literal(Value::Blank);

    pub(super) fn cell(tab: Tab, spot: Spot) -> Self {
        Self::Range(tab, Rect { first: spot, last: spot })
    }

    /// A cell, reached through a range round it. Unlike a reference, this survives cutting and pasting inside that range.
    pub(super) fn within(tab: Tab, range: Rect, spot: Spot) -> Self {
        let [row, column] = [0, 1].map(|axis| Self::from(spot[axis] - range.first[axis] + 1));
        Self::Call(Function::Index, Rc::new([Self::Range(tab, range), row, column]))
    }

    pub(super) fn constant(&self) -> Option<f64> {
        if let Self::Literal(Value::Number(number)) = self { Some(*number) } else { None }
    }

    /// The whole numbers that a tree of IF and CHOOSE can give.
    pub(super) fn outcomes(&self) -> Vec<u32> {
        match self {
            Self::Call(Function::If | Function::Choose, parts) => parts[1..].iter().flat_map(Self::outcomes).collect(),
            leaf => vec![leaf.constant().expect("a look is chosen among constants") as u32],
        }
    }

    pub(super) fn is(&self, other: impl Into<Expr>) -> Test {
        Test(self.clone().operate(Operator::Equal, other.into()))
    }

    pub(super) fn is_not(&self, other: impl Into<Expr>) -> Test {
        Test(self.clone().operate(Operator::Unequal, other.into()))
    }

    pub(super) fn below(&self, other: impl Into<Expr>) -> Test {
        Test(self.clone().operate(Operator::Less, other.into()))
    }

    pub(super) fn above(&self, other: impl Into<Expr>) -> Test {
        Test(self.clone().operate(Operator::Greater, other.into()))
    }

    /// This text, then another.
    pub(super) fn then(&self, other: impl Into<Expr>) -> Self {
        self.clone().operate(Operator::Join, other.into())
    }

    fn operate(self, operator: Operator, other: Self) -> Self {
        match (operator, self.constant(), other.constant()) {
            (Operator::Multiply, Some(1.0), _) | (Operator::Add, Some(0.0), _) => other,
            (Operator::Multiply | Operator::Divide, _, Some(1.0))
            | (Operator::Add | Operator::Subtract, _, Some(0.0)) => self,
            _ => Self::Operation(operator, Rc::new([self, other])).folded(),
        }
    }

    fn folded(self) -> Self {
        let parts = match &self {
            Self::Operation(_, parts) => &parts[..],
            Self::Call(_, parts) => parts,
            Self::Literal(_) | Self::Range(..) => return self,
        };
        if parts.iter().all(|part| matches!(part, Self::Literal(_))) {
            Self::Literal(self.evaluate(&evaluate::NoCells))
        } else {
            self
        }
    }
}

impl Test {
    pub(super) fn and(self, other: Test) -> Test {
        all([self, other])
    }

    pub(super) fn or(self, other: Test) -> Test {
        any([self, other])
    }
}

impl From<bool> for Test {
    fn from(holds: bool) -> Self {
        Self(u32::from(holds).into())
    }
}

impl From<&Expr> for Expr {
    fn from(expr: &Expr) -> Self {
        expr.clone()
    }
}

impl From<&str> for Expr {
    fn from(text: &str) -> Self {
        Self::Literal(Value::Text(text.into()))
    }
}

impl From<String> for Expr {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

macro_rules! numbers_are_formulas {
    ($($number:ty),*) => {$(
        impl From<$number> for Expr {
            fn from(number: $number) -> Self {
                Self::Literal(Value::Number(number as f64))
            }
        }
    )*};
}
numbers_are_formulas!(i32, u32, usize, f64);

macro_rules! arithmetic {
    ($($name:ident $method:ident $operator:ident),*) => {$(
        impl<T: Into<Expr>> std::ops::$name<T> for Expr {
            type Output = Expr;
            fn $method(self, other: T) -> Expr {
                self.operate(Operator::$operator, other.into())
            }
        }

        impl<T: Into<Expr>> std::ops::$name<T> for &Expr {
            type Output = Expr;
            fn $method(self, other: T) -> Expr {
                self.clone().operate(Operator::$operator, other.into())
            }
        }
    )*};
}
arithmetic!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide);
