//! The moves that undo and redo go through, each as the few cells that it changed.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::{Entry, Position, Rgb};

/// All that one cell held, as it is saved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Held {
    cell: usize,
    #[serde(skip_serializing_if = "String::is_empty")]
    digit: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_guess: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    listed: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    strikes: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    corner: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<Rgb>,
}

impl Held {
    fn of(position: &Position, cell: Cell) -> Self {
        let Entry { digit, is_guess, listed, strikes, corner } = position.entries[cell];
        let [digit, listed, strikes, corner] =
            [digit.into_iter().collect(), listed, strikes, corner].map(|digits: DigitSet| digits.to_string());
        let (unread, colours) = (position.unread.get(&cell).cloned(), position.colours(cell).to_vec());
        Self { cell: cell.index(), digit, is_guess, listed, strikes, corner, unread, colours }
    }

    /// Puts it back, as far as the board has a place for it, and returns what was there.
    fn swap(self, position: &mut Position) -> Option<Self> {
        let cell = position.puzzle.cells().nth(self.cell)?;
        let other = Self::of(position, cell);
        if position.puzzle.open_cells().contains(cell) {
            let [digit, listed, strikes, corner] = [self.digit, self.listed, self.strikes, self.corner]
                .map(|text| text.chars().filter_map(Digit::from_char).collect::<DigitSet>() & position.puzzle.digits());
            let (digit, is_guess) = (digit.only(), self.is_guess && digit.len() == 1);
            position.entries[cell] = Entry { digit, is_guess, listed, strikes, corner };
            position.unread.remove(&cell);
            position.unread.extend(self.unread.map(|text| (cell, text)));
        }
        position.set_colours(cell, self.colours);
        Some(other)
    }
}

/// What some cells held on the other side of a move.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Move(Vec<Held>);

impl Move {
    /// What leads back from `after` to `before`, unless they have the same work.
    pub(super) fn back(before: &Position, after: &Position) -> Option<Self> {
        let held = before.puzzle.cells().map(|cell| [before, after].map(|position| Held::of(position, cell)));
        let changed: Vec<Held> = held.filter(|[was, is]| was != is).map(|[was, _]| was).collect();
        (!changed.is_empty()).then_some(Self(changed))
    }

    /// Returns the move that reverses it.
    pub(super) fn make(self, position: &mut Position) -> Self {
        Self(self.0.into_iter().filter_map(|held| held.swap(position)).collect())
    }
}
