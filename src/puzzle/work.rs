//! All that a person has put on a board, apart from the board.

use std::collections::BTreeMap;

use super::{Entry, Position, Puzzle};
use crate::grid::{Cell, PerCell};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// What a bookmark brings back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Work {
    pub(crate) entries: PerCell<Entry>,
    pub(crate) unread: BTreeMap<Cell, String>,
    pub(crate) colours: BTreeMap<Cell, Vec<Rgb>>,
}

impl Position {
    pub(crate) fn work(&self) -> Work {
        Work { entries: self.entries, unread: self.unread.clone(), colours: self.colours.clone() }
    }

    pub(crate) fn set_work(&mut self, work: Work) {
        Work { entries: self.entries, unread: self.unread, colours: self.colours } = work;
    }

    /// The same work on a corrected puzzle of the same size. What stood where a digit is now given goes.
    #[must_use]
    pub fn with_puzzle(self, puzzle: Puzzle) -> Self {
        let open = puzzle.open_cells();
        let kept = |mut work: Work| {
            work.entries =
                PerCell::from_fn(|cell| if open.contains(cell) { work.entries[cell] } else { Entry::default() });
            work.unread.retain(|&cell, _| open.contains(cell));
            work
        };
        let mut position = Self { preferences: self.preferences, ..puzzle.into() };
        if position.puzzle.size() == self.puzzle.size() {
            position.set_work(kept(self.work()));
            position.bookmark = self.bookmark.map(|work| Box::new(kept(*work)));
        }
        position
    }
}
