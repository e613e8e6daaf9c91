//! The value of a formula. Spreadsheet programs trust stored values, so each must be true.

use std::fmt;
use std::rc::Rc;

use super::{Expr, Function, Operator};
use crate::address::Spot;

use crate::workbook::places::Tab;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::workbook) enum Value {
    Blank,
    Number(f64),
    Text(Rc<str>),
    Error,
}

impl Value {
    pub(in crate::workbook) fn number(&self) -> Option<f64> {
        match self {
            Self::Blank => Some(0.0),
            Self::Number(number) => Some(*number),
            Self::Text(_) | Self::Error => None,
        }
    }

    fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => a.eq_ignore_ascii_case(b),
            (Self::Text(text), Self::Blank) | (Self::Blank, Self::Text(text)) => text.is_empty(),
            _ => self.number() == other.number(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Number(number) => write!(f, "{}", number + 0.0),
            Self::Text(text) => f.write_str(text),
            Self::Error => f.write_str("#VALUE!"),
        }
    }
}

/// Where references lead.
pub(in crate::workbook) trait Cells {
    fn value(&self, tab: Tab, spot: Spot) -> Value;
}

pub(super) struct NoCells;

impl Cells for NoCells {
    fn value(&self, _: Tab, _: Spot) -> Value {
        Value::Error
    }
}

impl Expr {
    pub(in crate::workbook) fn evaluate(&self, cells: &dyn Cells) -> Value {
        Evaluator { cells, row: 0 }.value(self).unwrap_or(Value::Error)
    }

    /// The number of rows in the longest range under these operators.
    fn rows(&self) -> u32 {
        match self {
            Self::Range(_, rect) => rect.length(0) as u32,
            Self::Operation(_, parts) => parts[0].rows().max(parts[1].rows()),
            Self::Literal(_) | Self::Call(..) => 1,
        }
    }
}

/// Its methods return `None` for an error value.
#[derive(Clone, Copy)]
struct Evaluator<'a> {
    cells: &'a dyn Cells,
    /// The row that a range stands for where one value is needed.
    row: u32,
}

impl Evaluator<'_> {
    fn value(self, expr: &Expr) -> Option<Value> {
        let value = match expr {
            Expr::Literal(value) => value.clone(),
            Expr::Range(tab, rect) if rect.first == rect.last => self.cells.value(*tab, rect.first),
            Expr::Range(tab, rect) => self.cells.value(*tab, [rect.first[0] + self.row, rect.first[1]]),
            Expr::Operation(operator, parts) => operate(*operator, &self.value(&parts[0])?, &self.value(&parts[1])?)?,
            Expr::Call(function, arguments) => self.call(*function, arguments)?,
        };
        (value != Value::Error).then_some(value)
    }

    fn number(self, expr: &Expr) -> Option<f64> {
        self.value(expr)?.number()
    }

    fn text(self, expr: &Expr) -> Option<String> {
        Some(self.value(expr)?.to_string())
    }

    fn each_row(self, expr: &Expr) -> impl Iterator<Item = Option<Value>> {
        (0..expr.rows()).map(move |row| Self { row, ..self }.value(expr))
    }

    /// Combines the numbers among the arguments, passing over any text in a range.
    fn fold(self, arguments: &[Expr], start: f64, step: impl Fn(f64, f64) -> f64) -> Option<f64> {
        let mut values = arguments.iter().flat_map(|argument| self.each_row(argument));
        values.try_fold(start, |total, value| {
            Some(if let Value::Number(number) = value? { step(total, number) } else { total })
        })
    }

    fn call(self, function: Function, arguments: &[Expr]) -> Option<Value> {
        let number = |index: usize| self.number(&arguments[index]);
        let text = |index: usize| self.text(&arguments[index]);
        let characters = |skip: f64, take: f64| {
            let piece: String = text(0)?.chars().skip(skip as usize).take(take as usize).collect();
            (skip >= 0.0 && take >= 0.0).then(|| Value::Text(piece.into()))
        };
        Some(Value::Number(match function {
            Function::If => return self.value(&arguments[if number(0)? == 0.0 { 2 } else { 1 }]),
            Function::IfError => return self.value(&arguments[0]).or_else(|| self.value(&arguments[1])),
            Function::Choose => return self.value(arguments[1..].get((number(0)? as usize).checked_sub(1)?)?),
            Function::Index if arguments.len() == 3 => {
                let Expr::Range(tab, rect) = &arguments[0] else { return None };
                return Some(
                    self.cells
                        .value(*tab, [rect.first[0] + number(1)? as u32 - 1, rect.first[1] + number(2)? as u32 - 1]),
                );
            }
            Function::Lookup => {
                let (wanted, mut rows) = (number(0)?, 0..arguments[1].rows());
                while rows.len() > 1 {
                    let row = rows.start.midpoint(rows.end);
                    rows = if (Self { row, ..self }).number(&arguments[1])? <= wanted {
                        row..rows.end
                    } else {
                        rows.start..row
                    };
                }
                return Self { row: rows.start, ..self }.value(&arguments[2]);
            }
            Function::Row | Function::Column => {
                let Expr::Range(_, rect) = &arguments[0] else { return None };
                f64::from(rect.first[usize::from(function == Function::Column)] + 1)
            }
            Function::Int => number(0)?.floor(),
            Function::IsNumber => matches!(self.value(&arguments[0]), Some(Value::Number(_))).into(),
            Function::Index => {
                let row = (number(1)? as u32).checked_sub(1).filter(|&row| row < arguments[0].rows())?;
                return Self { row, ..self }.value(&arguments[0]);
            }
            Function::Left => return characters(0.0, number(1)?),
            Function::Mid => return characters(number(1)? - 1.0, number(2)?),
            Function::Substitute => return Some(Value::Text(text(0)?.replace(&text(1)?, &text(2)?).into())),
            Function::And => self.fold(arguments, 1.0, f64::min)?,
            Function::Or | Function::Max => self.fold(arguments, 0.0, f64::max)?,
            Function::Min => self.fold(arguments, f64::MAX, f64::min)?,
            Function::Sum | Function::SumProduct => self.fold(arguments, 0.0, |a, b| a + b)?,
            Function::Gcd => self.fold(arguments, 0.0, gcd)?,
            Function::Lcm => self.fold(arguments, 1.0, |a, b| a / gcd(a, b) * b)?,
            Function::Mod => (number(0)? as i64).checked_rem_euclid(number(1)? as i64)? as f64,
            Function::Log10 => number(0).filter(|&number| number > 0.0)?.log10(),
            Function::Round => number(0)?.round(),
            Function::Len => text(0)?.chars().count() as f64,
            Function::Value => text(0)?.parse().ok().filter(|number: &f64| number.is_finite())?,
            Function::Find => text(1)?.split_once(&text(0)?)?.0.chars().count() as f64 + 1.0,
            Function::CountIf => {
                let wanted = number(1)?;
                self.fold(&arguments[..1], 0.0, |count, found| count + f64::from(found == wanted))?
            }
            Function::Match => {
                let wanted = self.value(&arguments[0]);
                self.each_row(&arguments[1]).position(|found| found == wanted)? as f64 + 1.0
            }
        }))
    }
}

fn operate(operator: Operator, a: &Value, b: &Value) -> Option<Value> {
    Some(Value::Number(match operator {
        Operator::Join => return Some(Value::Text(format!("{a}{b}").into())),
        Operator::Equal => a.equals(b).into(),
        Operator::Unequal => (!a.equals(b)).into(),
        Operator::Less => (a.number()? < b.number()?).into(),
        Operator::Greater => (a.number()? > b.number()?).into(),
        Operator::Add => a.number()? + b.number()?,
        Operator::Subtract => a.number()? - b.number()?,
        Operator::Multiply => a.number()? * b.number()?,
        Operator::Divide => a.number()? / b.number().filter(|&divisor| divisor != 0.0)?,
    }))
}

fn gcd(a: f64, b: f64) -> f64 {
    let (mut a, mut b) = (a as u64, b as u64);
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a as f64
}
