//! What a position keeps of the picture that it was read from.

use std::fmt;

use super::Position;
use crate::grid::{Cell, Grid};
use crate::words::counted;
use crate::{Notice, NoticeKind};

/// A cell that may have been misread.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The cell. For a sum it is the one that the sum is in, or the first of its row or column.
    pub cell: Cell,
    /// What it was read as, and what else it may be.
    pub why: String,
}

/// How a puzzle was read from a picture. No file keeps it.
#[derive(Clone, PartialEq)]
pub struct Scan {
    pub(crate) digits: Grid,
    pub(crate) doubts: Vec<Doubt>,
    /// Of the whole board.
    pub(crate) remarks: Vec<String>,
    pub(crate) picture: Vec<u8>,
    pub(crate) rim: f64,
}

impl Scan {
    /// In reading order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// The board made straight and upright, as a square JPEG.
    pub fn picture(&self) -> &[u8] {
        &self.picture
    }

    /// How much of that picture's width lies to each side of the board, from 0 to 1.
    pub fn rim(&self) -> f64 {
        self.rim
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scan").field("doubts", &self.doubts).field("remarks", &self.remarks).finish_non_exhaustive()
    }
}

impl Position {
    /// How it was read, if that was from a picture.
    pub fn scan(&self) -> Option<&Scan> {
        self.scan.as_deref()
    }

    /// What should be said of it when it is read: any rules that were recognised or are left, and all
    /// that is unsure in a picture.
    pub fn notices(&self) -> Vec<Notice> {
        let inferred = self.puzzle.inferred_in_words().map(|words| Notice::new(NoticeKind::Inferred, words));
        let mut notices: Vec<Notice> = inferred.into_iter().chain(self.puzzle.left_notice()).collect();
        if let Some(scan) = self.scan() {
            let written = self.puzzle.cells().filter(|&cell| self.entries[cell].digit.is_some()).count();
            let written =
                if written > 0 { format!(", and {}", counted(written, "written digit")) } else { String::new() };
            let doubts =
                scan.doubts.iter().map(|doubt| format!("{}: {}", self.puzzle.cell_name(doubt.cell), doubt.why));
            notices.push(Notice::new(
                NoticeKind::Picture,
                format!("The picture was read as {}{written}", self.puzzle.summary()),
            ));
            notices.extend(scan.remarks.iter().map(|remark| Notice::new(NoticeKind::Doubt, remark)));
            notices.extend(doubts.map(|doubt| Notice::new(NoticeKind::Misread, doubt)));
        }
        notices
    }
}
