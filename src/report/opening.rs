//! What a person will find when they open a workbook.

use std::fmt;

use super::{Overview, verdict_in_words};
use crate::puzzle::MarkLevel;
use crate::search::Verdict;
use crate::workbook::Workbook;

/// Reading again and again gives much away once it settles this many cells more than reading once.
const MUCH_SETTLED: usize = 5;

/// How a workbook starts. It prints as what its marks show, and how many solutions it has.
#[derive(Debug, Clone)]
pub struct Opening {
    overview: Overview,
    verdict: Verdict,
}

impl Opening {
    /// The report on a workbook.
    pub fn new(workbook: &Workbook) -> Self {
        Self { overview: Overview::new(workbook.first_marks()), verdict: workbook.verdict() }
    }

    /// Whether its marks have done so much of the thinking that a gentler level should be offered.
    pub fn gives_much_away(&self) -> bool {
        let (marks, position) = (self.overview.marks(), self.overview.marks().position());
        position.mark_level() == MarkLevel::Read
            && marks.settled() >= position.marks(MarkLevel::Once).settled() + MUCH_SETTLED
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.overview, verdict_in_words(&self.overview.marks().position.puzzle, self.verdict))
    }
}
