//! How hard a puzzle is.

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
        f.pad(["easy", "medium", "hard", "expert"][*self as usize])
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
