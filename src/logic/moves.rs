//! A move that a technique finds: what it does, what it rests on, and how it is put.

use super::Technique;
use super::candidates::{Candidates, Claim};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group};

/// Marks to strike: a cell and its digits.
pub(super) type Strikes = Vec<(Cell, DigitSet)>;

#[derive(Debug, Clone, Default)]
pub(super) struct Words {
    /// What follows "Look at".
    pub(super) look: String,
    pub(super) area: CellSet,
    /// The argument. If it would give a digit away, `teaser` stands in for it.
    pub(super) argument: String,
    pub(super) teaser: Option<String>,
    pub(super) chain: Vec<Claim>,
}

impl Words {
    pub(super) fn new(look: impl Into<String>, area: CellSet, argument: String) -> Self {
        Self { look: look.into(), area, argument, ..Self::default() }
    }

    pub(super) fn in_group(group: &Group, argument: String) -> Self {
        Self::new(&group.name, group.cells, argument)
    }

    pub(super) fn teased(self, teaser: impl Into<String>) -> Self {
        Self { teaser: Some(teaser.into()), ..self }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub(super) technique: Technique,
    pub(super) place: Option<(Cell, Digit)>,
    pub(super) strikes: Strikes,
    pub(super) evidence: CellSet,
    /// The marks whose absence the argument may use. At first they are all those of the evidence.
    pub(super) rests_on: Candidates,
    /// For the reading of a whole constraint, its index. That is worded only once it is known to be needed.
    pub(super) reading: Option<usize>,
    pub(super) words: Words,
}

impl Move {
    pub(super) fn new(technique: Technique, evidence: CellSet, words: Words) -> Self {
        let rests_on = Candidates::of(evidence, DigitSet::up_to(9));
        Self { technique, place: None, strikes: Vec::new(), evidence, rests_on, reading: None, words }
    }

    pub(super) fn resting_on(self, rests_on: Candidates) -> Self {
        Self { rests_on, ..self }
    }
}
