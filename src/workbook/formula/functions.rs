//! The combinators that formulas are built from.

use super::{Expr, Flag, Function, Kind, Term, Test};

/// The most that the xls format allows to GCD and LCM.
pub(in crate::workbook) const MOST_ARGUMENTS: usize = 29;

fn call(function: Function, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    let mut arguments: Vec<Expr> = arguments.into_iter().collect();
    // Only the functions that combine any number of values get so many, and those can be nested.
    if arguments.len() > MOST_ARGUMENTS {
        arguments = arguments.chunks(MOST_ARGUMENTS).map(|some| call(function, some.to_vec())).collect();
    }
    Expr::Call(function, arguments.into()).folded()
}

pub(in crate::workbook) fn when<K: Kind>(test: Test, then: impl Term<Kind = K>, otherwise: impl Term<Kind = K>) -> K {
    match test.0.constant() {
        Some(0.0) => otherwise.term(),
        Some(_) => then.term(),
        None => K::decoded(call(Function::If, [test.0, then.term().code(), otherwise.term().code()])),
    }
}

/// The value of the first case whose test holds.
pub(in crate::workbook) fn first_of<K: Kind>(
    cases: impl IntoIterator<Item = (Test, K)>,
    otherwise: impl Term<Kind = K>,
) -> K {
    let cases: Vec<(Test, K)> = cases.into_iter().collect();
    cases.into_iter().rfold(otherwise.term(), |rest, (test, value)| when(test, value, rest))
}

/// The first of these, unless it is an error.
pub(in crate::workbook) fn unless_error<K: Kind>(value: K, otherwise: impl Term<Kind = K>) -> K {
    K::decoded(call(Function::IfError, [value.code(), otherwise.term().code()]))
}

/// Some words while a test holds, and otherwise none.
pub(in crate::workbook) fn say_if(test: Test, words: impl Into<Expr>) -> Expr {
    when(test, words.into(), "")
}

/// Text from its pieces, each a formula or a constant.
macro_rules! words {
    ($($piece:expr),+ $(,)?) => {
        crate::workbook::formula::joined([$(crate::workbook::formula::Expr::from($piece)),+])
    };
}
pub(in crate::workbook) use words;

pub(in crate::workbook) fn all(tests: impl IntoIterator<Item = Test>) -> Test {
    junction(Function::And, false, tests)
}

pub(in crate::workbook) fn any(tests: impl IntoIterator<Item = Test>) -> Test {
    junction(Function::Or, true, tests)
}

fn junction(function: Function, decisive: bool, tests: impl IntoIterator<Item = Test>) -> Test {
    let (known, open): (Vec<Expr>, Vec<Expr>) =
        tests.into_iter().map(|test| test.0).partition(|test| test.constant().is_some());
    match &open[..] {
        _ if known.iter().any(|test| test.constant() == Some(decisive.into())) => decisive.into(),
        [] => (!decisive).into(),
        [only] => Test(only.clone()),
        _ => Test(call(function, open)),
    }
}

pub(in crate::workbook) fn sum(terms: impl IntoIterator<Item = Expr>) -> Expr {
    terms.into_iter().fold(0.into(), |total, term| total + term)
}

/// How many of the flags are on.
pub(in crate::workbook) fn count(flags: impl IntoIterator<Item = Flag>) -> Expr {
    sum(flags.into_iter().map(|flag| flag.number()))
}

pub(super) fn product(factors: impl IntoIterator<Item = Expr>) -> Expr {
    factors.into_iter().fold(1.into(), |total, factor| total * factor)
}

pub(in crate::workbook) fn joined(texts: impl IntoIterator<Item = Expr>) -> Expr {
    texts.into_iter().reduce(|start, text| start.then(text)).unwrap_or_else(|| "".into())
}

pub(super) fn gcd(numbers: impl IntoIterator<Item = Expr>) -> Expr {
    call(Function::Gcd, numbers)
}

/// LibreOffice multiplies before it divides, so each argument times the result must stay under 2^53.
pub(super) fn lcm(numbers: impl IntoIterator<Item = Expr>) -> Expr {
    call(Function::Lcm, numbers)
}

pub(in crate::workbook) fn least(numbers: impl IntoIterator<Item = Expr>) -> Expr {
    call(Function::Min, numbers)
}

/// Of rows it gives one that exists, and of sets one that is not empty, if there is such a one.
pub(in crate::workbook) fn greatest<K: Kind>(values: impl IntoIterator<Item = K>) -> K {
    K::decoded(call(Function::Max, values.into_iter().map(|value| value.code())))
}

/// The option with this number, from 1.
pub(in crate::workbook) fn choose<K: Kind>(number: Expr, options: impl IntoIterator<Item = K>) -> K {
    K::decoded(call(Function::Choose, std::iter::once(number).chain(options.into_iter().map(|option| option.code()))))
}

/// Adds up `weight` over the rows in which every test holds. Both may use ranges, but only with
/// operators: Gnumeric does not map functions over them.
pub(in crate::workbook) fn total_where(tests: impl IntoIterator<Item = Test>, weight: impl Into<Expr>) -> Expr {
    let factors: Vec<Expr> = tests.into_iter().map(|test| test.0).chain([weight.into()]).collect();
    let rows = factors.into_iter().reduce(|a, b| Expr::Operation(super::Operator::Multiply, [a, b].into()));
    call(Function::SumProduct, rows)
}

impl Expr {
    pub(super) fn modulo(&self, divisor: impl Into<Expr>) -> Expr {
        call(Function::Mod, [self.clone(), divisor.into()])
    }

    /// The nearest power of ten, as its exponent.
    pub(in crate::workbook) fn magnitude(&self) -> Expr {
        call(Function::Round, [call(Function::Log10, [self.clone()]), 0.into()])
    }

    pub(in crate::workbook) fn length(&self) -> Expr {
        call(Function::Len, [self.clone()])
    }

    pub(super) fn left(&self, count: impl Into<Expr>) -> Expr {
        call(Function::Left, [self.clone(), count.into()])
    }

    /// `count` characters, from the one numbered `start`.
    pub(in crate::workbook) fn part(&self, start: impl Into<Expr>, count: impl Into<Expr>) -> Expr {
        call(Function::Mid, [self.clone(), start.into(), count.into()])
    }

    /// Where a piece of text first stands in this one, from 1; 0 if nowhere. Letter case counts.
    pub(in crate::workbook) fn find(&self, piece: impl Into<Expr>) -> Expr {
        call(Function::Find, [piece.into(), self.clone()]).or_else(0)
    }

    pub(super) fn replacing(&self, piece: &str, with: &str) -> Expr {
        call(Function::Substitute, [self.clone(), piece.into(), with.into()])
    }

    pub(in crate::workbook) fn floor(&self) -> Expr {
        call(Function::Int, [self.clone()])
    }

    pub(in crate::workbook) fn is_number(&self) -> Test {
        Test(call(Function::IsNumber, [self.clone()]))
    }

    /// The row of a reference for 0, and its column for 1.
    pub(in crate::workbook) fn coordinate(&self, axis: usize) -> Expr {
        call(if axis == 0 { Function::Row } else { Function::Column }, [self.clone()])
    }

    /// The value beside this one, which stands among sorted keys.
    pub(in crate::workbook) fn looked_up(&self, keys: Expr, values: Expr) -> Expr {
        call(Function::Lookup, [self.clone(), keys, values])
    }

    /// The number that this text spells in plain digits. VALUE alone would take dates and signs too.
    pub(in crate::workbook) fn whole_number_or(&self, otherwise: i32) -> Expr {
        let number = call(Function::Value, [self.clone()]);
        when(number.floor().then("").is(self).and(number.above(-1)), number, otherwise).or_else(otherwise)
    }

    /// The number that this text spells.
    pub(in crate::workbook) fn number_or(&self, otherwise: impl Into<Expr>) -> Expr {
        call(Function::Value, [self.clone()]).or_else(otherwise)
    }

    /// The sum of a range.
    pub(in crate::workbook) fn total(&self) -> Expr {
        call(Function::Sum, [self.clone()])
    }

    /// The cell of a column with this number, from 1.
    pub(in crate::workbook) fn nth(&self, number: impl Into<Expr>) -> Expr {
        call(Function::Index, [self.clone(), number.into()])
    }

    /// Where a number first stands in a column, from 1; 0 if nowhere.
    pub(in crate::workbook) fn place_of(&self, number: impl Into<Expr>) -> Expr {
        call(Function::Match, [number.into(), self.clone(), 0.into()]).or_else(0)
    }

    /// How often a number stands in a range.
    pub(in crate::workbook) fn count_of(&self, number: impl Into<Expr>) -> Expr {
        call(Function::CountIf, [self.clone(), number.into()])
    }

    /// This text with a capital T, where it starts with "the".
    pub(in crate::workbook) fn with_capital_t(&self) -> Expr {
        Expr::from("T").then(self.part(2, 999))
    }

    fn or_else(self, otherwise: impl Into<Expr>) -> Expr {
        unless_error(self, otherwise.into())
    }
}
