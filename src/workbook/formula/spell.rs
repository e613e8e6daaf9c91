//! A formula as the file has it.

use std::fmt::{self, Write};

use super::{Expr, Function, Operator, Value};
use crate::address::a1;
use crate::workbook::places::Tab;

/// Excel takes 255 units in one piece of text, and a character may be two.
const LONGEST_TEXT: usize = 127;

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
            Self::Literal(text) => {
                let letters: Vec<char> = text.to_string().chars().collect();
                let pieces =
                    letters.chunks(LONGEST_TEXT).map(|piece| piece.iter().collect::<String>().replace('"', "\"\""));
                let spelt = crate::words::joined(pieces, "\"&\"");
                if letters.len() > LONGEST_TEXT { write!(f, "(\"{spelt}\")") } else { write!(f, "\"{spelt}\"") }
            }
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
                    // IronCalc takes a lone cell for a value, where these need a range.
                    if let (Function::CountIf | Function::Match | Function::Index, Self::Range(_, rect)) =
                        (function, argument)
                        && index == usize::from(*function == Function::Match)
                        && rect.first == rect.last
                    {
                        write!(f, ":{}", a1(rect.first))?;
                    }
                }
                f.write_char(')')
            }
        }
    }
}
