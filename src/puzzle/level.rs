//! How hard a puzzle is, and how much help its marks give.

use std::fmt;
use std::str::FromStr;

use crate::words::quoted;
use crate::{Error, Result};

/// How hard a puzzle is, easiest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Reading, singles and the simplest arguments from cages are enough.
    Easy,
    /// It takes locked candidates, pairs, exact reading, or two innies.
    #[default]
    Medium,
    /// It takes triples, quads, fish, an XY-Wing, blocked combinations, or up to four innies.
    Hard,
    /// It takes other wings, chains, differences of sums, or a trial.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            Error::invalid(format!("{} is not a level", quoted(text)), "Use easy, medium, hard or expert")
        })
    }
}

/// How much is struck from the lists. Each of `Basic`, `Once`, `Read`, `Logic` and `True` strikes
/// all that the one before it does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarkLevel {
    /// Digits that a peer is set to, and those that the person has struck.
    Basic,
    /// Digits that do not survive reading every clue, again and again.
    #[default]
    Read,
    /// Digits that a technique short of a trial strikes.
    Logic,
    /// Digits that no solution has there.
    True,
    /// No help: a cell has only the list that the person typed there.
    Off,
    /// Digits that do not survive reading each clue once against the basic lists.
    Once,
}
