//! What a person can choose where an input leaves something open.

use std::fmt;

use crate::words::quoted;

/// What to make of fill colours, heavy borders and fonts in a spreadsheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// Read them where nothing else makes sense, and refuse where it is unclear.
    #[default]
    Detect,
    /// Fills are cages, and the number in each is its sum.
    Read,
    /// They are decoration.
    Ignore,
}

/// Another way to read an input, offered by an [`Error`](crate::Error) or a [`Notice`](crate::Notice).
/// [`Reader::choose`](crate::Reader::choose) takes it. It prints as the label of a button.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// The grid's range, or its first cell.
    Range(String),
    /// A range that only the person knows.
    AnyRange,
    /// The sheet with this name.
    Sheet(String),
    /// The number of digits.
    Size(usize),
    /// What fills, borders and fonts mean.
    Drawing(Drawing),
    /// A rule to leave to the person, or `unknown` for all that this crate lacks.
    Leave(String),
    /// The puzzle with this number, from 1.
    Pick(usize),
    /// A puzzle that only the person knows.
    AnyPick,
    /// The address where a short link's puzzle is kept. [`Reader::fetching`](crate::Reader::fetching) takes this one.
    Fetch(String),
}

impl Choice {
    pub(crate) const UNKNOWN_RULES: &str = "unknown";

    pub(crate) fn leave_unknown() -> Self {
        Self::Leave(Self::UNKNOWN_RULES.to_owned())
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(range) => write!(f, "Take the grid at {range}"),
            Self::AnyRange => f.write_str("Say where the grid is"),
            Self::Sheet(name) => write!(f, "Take sheet {}", quoted(name)),
            Self::Size(size) => write!(f, "Take it as {size}×{size}"),
            Self::Drawing(Drawing::Detect) => f.write_str("Judge the colours and borders"),
            Self::Drawing(Drawing::Read) => f.write_str("Take the colours as cages"),
            Self::Drawing(Drawing::Ignore) => f.write_str("Ignore colours, borders and fonts"),
            Self::Leave(rule) if rule == Self::UNKNOWN_RULES => f.write_str("Leave unknown rules to me"),
            Self::Leave(rule) => write!(f, "Leave {} to me", quoted(rule)),
            Self::Pick(number) => write!(f, "Take puzzle {number}"),
            Self::AnyPick => f.write_str("Choose a puzzle"),
            Self::Fetch(_) => f.write_str("Get the puzzle's text"),
        }
    }
}
