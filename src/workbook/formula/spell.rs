//! A formula as the file has it.

use std::fmt::{self, Write};

use super::{Expr, Operator, Value};
use crate::address::a1;
use crate::workbook::places::Tab;

impl Operator {
    fn symbol_and_strength(self) -> (&'static str, u8) {
        match self {
            Self::Equal => ("=", 0),
            Self::Unequal => ("<>", 0),
            Self::Less => ("<", 0),
            Self::Greater => (">", 0),
            Self::Join => ("&", 1),
            Self::Add => ("+", 2),
            Self::Subtract => ("-", 2),
            Self::Multiply => ("*", 3),
            Self::Divide => ("/", 3),
        }
    }
}

impl Expr {
    /// The formula for a cell of the sheet `home`, without its `=`.
    pub(in crate::workbook) fn spelt(&self, home: Tab) -> String {
        fmt::from_fn(|f| self.spell(home, 0, f)).to_string()
    }

    /// Operators weaker than `strength` need brackets here.
    fn spell(&self, home: Tab, strength: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(Value::Number(number)) => write!(f, "{number}"),
            Self::Literal(Value::Error) => f.write_str("#VALUE!"),
            Self::Literal(text) => write!(f, "\"{}\"", text.to_string().replace('"', "\"\"")),
            Self::Range(tab, rect) => {
                if *tab != home {
                    f.write_str(&tab.prefix())?;
                }
                if rect.first == rect.last { f.write_str(&a1(rect.first)) } else { write!(f, "{rect}") }
            }
            Self::Operation(operator, parts) => {
                let (symbol, own) = operator.symbol_and_strength();
                f.write_str(if own < strength { "(" } else { "" })?;
                parts[0].spell(home, own, f)?;
                f.write_str(symbol)?;
                parts[1].spell(home, own + 1, f)?;
                f.write_str(if own < strength { ")" } else { "" })
            }
            Self::Call(function, arguments) => {
                f.write_str(&format!("{function:?}").to_ascii_uppercase())?;
                for (index, argument) in arguments.iter().enumerate() {
                    f.write_char(if index == 0 { '(' } else { ',' })?;
                    argument.spell(home, 0, f)?;
                }
                f.write_char(')')
            }
        }
    }
}
