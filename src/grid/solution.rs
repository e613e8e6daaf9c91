//! A full grid.

use std::fmt;

use super::{Cell, Digit, Grid};

/// A full grid that meets every rule. It prints as one digit for each cell, row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution(pub(crate) Grid);

impl Solution {
    /// The digit in a cell; `None` only for a cell of some larger board.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.0[cell]
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.0.iter().flatten().map(|digit| digit.to_char()).collect::<String>())
    }
}
