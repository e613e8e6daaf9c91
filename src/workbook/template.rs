//! The blank workbooks, and the blank CSV files.

use crate::Result;
use crate::grid::check_size;

/// A blank workbook to type a puzzle into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Template {
    /// Digits only.
    Classic,
    /// Digits, and sandwich sums round the board.
    Sandwich,
    /// Digits, cages, regions and diagonals.
    Killer,
}

impl Template {
    pub(super) const ALL: [Self; 3] = [Self::Classic, Self::Sandwich, Self::Killer];

    /// What to do first in its workbook.
    pub fn first_step(self) -> &'static str {
        match self {
            Self::Classic => "Type or paste the givens on its Setup sheet.",
            Self::Sandwich => "Type the givens on its Setup sheet, and the sums round the Board.",
            Self::Killer => "Type the cages on its Setup sheet.",
        }
    }

    /// A blank CSV to fill in, with a dot in each place.
    pub fn starter_csv(self) -> String {
        self.dots(9)
    }

    /// The same for a board of any size.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn sized_csv(self, size: usize) -> Result<String> {
        Ok(self.dots(check_size(size)?))
    }

    fn dots(self, size: usize) -> String {
        let row = |count: usize| format!("{}\n", vec!["."; count].join(","));
        match self {
            Self::Classic => row(size).repeat(size),
            Self::Sandwich => format!("{}{}", &row(size + 1)[1..], row(size + 1).repeat(size)),
            Self::Killer => format!("cages\n{}", row(size).repeat(size)),
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Sandwich => "sandwich",
            Self::Killer => "killer",
        }
    }
}
