//! What a proof can take to be true for a while.

use crate::constraint::Sandwich;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::words::{all_of, one_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Supposition {
    /// The cell is one of these digits.
    Is(Cell, DigitSet),
    /// The digit is in none of these cells.
    Without(CellSet, Digit),
    /// The cells hold these digits, one each.
    Hold(CellSet, DigitSet),
    /// The crusts are in these cells of a line, either way round.
    Crusts { sandwich: Sandwich, line: CellSet, ends: CellSet },
}

impl Supposition {
    pub(in crate::logic) fn applied(self, mut lists: Lists) -> Lists {
        match self {
            Self::Is(cell, digits) => lists[cell] &= digits,
            Self::Without(cells, digit) => cells.iter().for_each(|cell| lists[cell] -= DigitSet::of(digit)),
            Self::Hold(cells, digits) => cells.iter().for_each(|cell| lists[cell] &= digits),
            Self::Crusts { sandwich, line, ends } => {
                ends.iter().for_each(|cell| lists[cell] &= sandwich.crust_digits());
                (line - ends).iter().for_each(|cell| lists[cell] -= sandwich.crust_digits());
            }
        }
        lists
    }

    /// The cells that its words name.
    pub(in crate::logic) fn cells(self) -> CellSet {
        match self {
            Self::Is(cell, _) => CellSet::of(cell),
            Self::Without(cells, _) | Self::Hold(cells, _) | Self::Crusts { ends: cells, .. } => cells,
        }
    }

    /// What follows "if" or "suppose".
    pub(in crate::logic) fn clause(self, board: &Board) -> String {
        let names = || self.cells().iter().map(|cell| board.name(cell));
        match self {
            Self::Is(cell, digits) => format!("{} is {}", board.name(cell), one_of(digits)),
            Self::Without(cells, digit) if cells.len() == 1 => format!("{} is not {digit}", all_of(names())),
            Self::Without(_, digit) => format!("there is no {digit} in {}", one_of(names())),
            Self::Hold(_, digits) => format!("{} hold {}", all_of(names()), all_of(digits)),
            Self::Crusts { .. } => format!("the crusts are {}", all_of(names())),
        }
    }
}
