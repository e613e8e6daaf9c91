//! A step of a solve, as data.

use std::fmt;

use super::candidates::Claim;
use super::technique::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::words::{capitalised, joined};

/// One step, with its explanation in three stages that each tell more.
///
/// It prints whole: the argument, a line for each of its cases, and what follows.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// Where to look. It gives nothing else away.
    pub look: String,
    /// The cells to look at.
    pub area: Vec<Cell>,
    /// The idea, without the digit that is placed or the marks that are struck.
    pub why: String,
    /// The argument and its conclusion, without the [`cases`](Self::cases).
    pub text: String,
    /// The cases that the argument goes through, if it has any. There are at most six.
    pub cases: Vec<Case>,
    /// The cells that the argument rests on.
    pub evidence: Vec<Cell>,
    /// The list of each empty cell that it speaks of, as the argument finds it.
    pub lists: Vec<(Cell, DigitSet)>,
    /// The marks that must be gone for it to hold, other than those that a set digit rules out.
    /// [`Position::why`](crate::Position::why) explains each.
    pub rests_on: Vec<(Cell, Digit)>,
    /// The digits that it sets.
    pub place: Vec<(Cell, Digit)>,
    /// The marks that it strikes.
    pub strike: Vec<(Cell, Digit)>,
    /// The claims of a chain. Of the first and second one is true, the second and third are not both, and so on.
    pub(crate) chain: Vec<Claim>,
    /// What `text` ends with.
    pub(crate) conclusion: String,
}

/// One case of a [`Step`]: something is supposed, and followed until it fails or rules out the step's marks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// What is supposed, and what follows.
    pub text: String,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
    /// The digits that those cells would have.
    pub place: Vec<(Cell, Digit)>,
    /// The marks that the others would lose.
    pub strike: Vec<(Cell, Digit)>,
    /// The lists that are supposed, where they differ from those of the step.
    #[cfg(test)]
    pub(crate) supposed: Vec<(Cell, DigitSet)>,
}

impl Case {
    /// One that supposes nothing, and only points at some cells.
    pub(super) fn pointing(text: String, cells: CellSet) -> Self {
        Self {
            text,
            cells: cells.iter().collect(),
            place: Vec::new(),
            strike: Vec::new(),
            #[cfg(test)]
            supposed: Vec::new(),
        }
    }
}

impl Step {
    /// What any step but a chain or a trial may take, without its cases.
    pub(super) const MOST_WORDS: usize = 100;

    /// One that changes nothing, and only says something of some cells.
    pub(super) fn remark(technique: Technique, look: &str, why: &str, cells: &[Cell]) -> Self {
        let why = if why.is_empty() { String::new() } else { format!("{why}.") };
        Self {
            technique,
            look: look.to_owned(),
            area: cells.to_vec(),
            text: format!("{look} {why}").trim_end().to_owned(),
            why,
            cases: Vec::new(),
            evidence: cells.to_vec(),
            lists: Vec::new(),
            rests_on: Vec::new(),
            place: Vec::new(),
            strike: Vec::new(),
            chain: Vec::new(),
            conclusion: String::new(),
        }
    }

    /// Whether the step tries a digit.
    pub fn is_trial(&self) -> bool {
        matches!(self.technique, Technique::Trial | Technique::Guess)
    }

    /// Whether it is no step, and only says how things stand.
    pub(crate) fn is_remark(&self) -> bool {
        use Technique::*;
        matches!(self.technique, Mistake | NoSolution | Solved | Stuck | Sight | OwnStrike | NotGone)
    }

    pub(crate) fn heading(&self) -> String {
        capitalised(&self.technique.to_string())
    }

    /// The argument before its cases.
    pub(crate) fn lead(&self) -> &str {
        self.text.strip_suffix(&self.conclusion).unwrap_or(&self.text).trim_end()
    }

    /// One of its cases, as a step to draw.
    pub(crate) fn of_case(&self, case: &Case) -> Self {
        let Case { text, cells: evidence, place, strike, .. } = case.clone();
        Self { text, evidence, place, strike, cases: Vec::new(), chain: Vec::new(), ..self.clone() }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cases.is_empty() {
            return f.write_str(&self.text);
        }
        let cases = joined(self.cases.iter().map(|case| format!("\n- {}", case.text)), "");
        write!(f, "{}{cases}\n{}", self.lead(), self.conclusion)
    }
}
