//! What one piece of text means in a grid, however it was typed or saved.

use crate::grid::{Cell, Digit, Grid, SIZES, grid_name};
use crate::words::quoted;
use crate::{Error, Result};

/// The marks, other than 0, that people use for an empty cell.
pub(crate) const PLACEHOLDERS: &str = ".-_*?";

/// Folds full-width forms, odd spaces and dashes to ASCII, and drops what is invisible.
pub(super) fn folded(text: &str) -> String {
    let fold = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '·' | '•' => Some('.'),
        '│' | '┃' | '║' | '¦' => Some('|'),
        c if c.is_whitespace() && !c.is_ascii() => Some(' '),
        c => Some(c),
    };
    text.chars().filter_map(fold).collect()
}

/// Why a cell of a spreadsheet has no usable value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Trouble {
    Date,
    ErrorValue(String),
    NoStoredValue,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Field {
    /// As it was typed, for titles and work.
    pub(crate) raw: String,
    /// With odd spaces and full-width forms folded.
    pub(crate) text: String,
    pub(crate) trouble: Option<Trouble>,
    pub(super) meaning: Meaning,
}

impl Field {
    pub(super) const BLANK: Self =
        Self { raw: String::new(), text: String::new(), trouble: None, meaning: Meaning::Blank };

    pub(super) fn text(raw: &str) -> Self {
        const ERROR_VALUES: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
        let text = folded(raw).trim().to_owned();
        if ERROR_VALUES.contains(&text.as_str()) {
            return Self::troubled(Trouble::ErrorValue(text));
        }
        Self { raw: raw.to_owned(), meaning: meaning(&text), text, trouble: None }
    }

    pub(super) fn troubled(trouble: Trouble) -> Self {
        Self { trouble: Some(trouble), meaning: Meaning::Other, ..Self::default() }
    }

    /// Fails if the cell has no usable value.
    pub(crate) fn check(&self) -> Result<()> {
        Err(match &self.trouble {
            None => return Ok(()),
            Some(Trouble::Date) => Error::invalid(
                "it holds a date or a time, which the spreadsheet may have made of a number",
                "Format the cell as a number and type it again",
            ),
            Some(Trouble::ErrorValue(value)) => {
                Error::invalid(format!("it holds the error value {value}"), "Mend its formula, or type the value")
            }
            Some(Trouble::NoStoredValue) => Error::invalid(
                "it holds a formula with no stored value",
                "Open the file in a spreadsheet program and save it",
            ),
        })
    }
}

/// A field of a table, as far as it can be understood without knowing its place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Meaning {
    #[default]
    Blank,
    Placeholder,
    Number(u32),
    Other,
}

impl Meaning {
    /// Its character in a line of cells.
    pub(super) fn as_cell(self) -> Option<char> {
        match self {
            Self::Blank | Self::Placeholder => Some('.'),
            Self::Number(digit) => char::from_digit(digit, 10),
            Self::Other => None,
        }
    }
}

pub(super) fn meaning(text: &str) -> Meaning {
    // A leading apostrophe is how a spreadsheet is told that a number is text.
    let text = text.trim().trim_start_matches('\'');
    if let Some(number) = scientific(text) {
        return Meaning::Number(number);
    }
    let whole = match text.split_once(['.', ',']) {
        Some((whole, zeros)) if zeros.len() <= 2 || zeros.len() > 3 => {
            Some(whole).filter(|_| zeros.bytes().all(|b| b == b'0'))
        }
        Some(_) => None,
        None => Some(text),
    };
    match whole.filter(|whole| whole.bytes().all(|b| b.is_ascii_digit())).and_then(|whole| whole.parse().ok()) {
        Some(number) => Meaning::Number(number),
        None if text.is_empty() => Meaning::Blank,
        None if text.len() == 1 && PLACEHOLDERS.contains(text) => Meaning::Placeholder,
        // What programs write for a missing value.
        None if ["NaN", "nan", "null", "None"].contains(&text) => Meaning::Placeholder,
        None => Meaning::Other,
    }
}

/// A whole number as `5E+00` or `1.200e+01`, which is how some programs save every number.
fn scientific(text: &str) -> Option<u32> {
    let number: f64 = text.to_ascii_lowercase().contains("e+").then(|| text.replace(',', ".").parse().ok())??;
    ((0.0..1e9).contains(&number) && number.fract() == 0.0).then_some(number as u32)
}

pub(super) fn is_cell_char(c: char) -> bool {
    c.is_ascii_digit() || PLACEHOLDERS.contains(c)
}

/// The size of the board that has a cell for each character.
pub(super) fn size_of_line(line: &str) -> Option<usize> {
    let length = line.chars().count();
    SIZES.into_iter().find(|size| size * size == length)
}

/// A grid from one character for each cell.
pub(super) fn grid_from_line(line: &str, size: usize) -> Result<Grid> {
    let length = line.chars().count();
    if length != size * size {
        let root = length.isqrt();
        if root > 1 && root * root == length {
            crate::grid::check_size(root)?;
        }
        let cause = format!("there are {length} characters where {} are needed", size * size);
        return Err(Error::invalid(cause, "Give one for each cell, with . or 0 for an empty one"));
    }
    let mut grid = Grid::default();
    for (index, c) in line.chars().enumerate() {
        let cell = Cell::from_index(index);
        grid[cell] = Digit::from_char(c);
        if !is_cell_char(c) || grid[cell].is_some_and(|digit| digit.index() >= size) {
            return Err(not_a_digit(&c.to_string(), size).at(format!("cell {}", grid_name(size, cell))));
        }
    }
    Ok(grid)
}

pub(super) fn not_a_digit(text: &str, size: usize) -> Error {
    let cause = match meaning(text) {
        Meaning::Number(number @ 10..) => format!("it holds {number}, which is not one digit"),
        Meaning::Number(number) => format!("it holds {number}, which is too large for a {size}×{size} board"),
        _ => format!("it holds {}, which is not a digit", quoted(text)),
    };
    Error::invalid(cause, format!("Put a digit from 1 to {size} there, or leave it empty"))
}
