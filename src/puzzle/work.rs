//! All that a person has put on a board, apart from the board.

use std::collections::BTreeMap;

use super::{Entry, Position};
use crate::grid::{Cell, PerCell};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// What undo and a bookmark bring back.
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

    /// Returns the work that it had.
    pub(crate) fn replace_work(&mut self, work: Work) -> Work {
        let old = self.work();
        Work { entries: self.entries, unread: self.unread, colours: self.colours } = work;
        old
    }
}
