//! The kinds of clue. Each layer matches on this enum, so the compiler lists what a new kind lacks.

use super::{Cage, CellSet, Layout, Sandwich};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clue {
    Sandwich(Sandwich),
    Cage(Cage),
}

impl Clue {
    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Clue::Sandwich(sandwich) => sandwich.cells(),
            Clue::Cage(cage) => cage.cells,
        }
    }

    /// Where the clue is: "row 3", "the cage of 14 at r1c1".
    pub(crate) fn name(&self, layout: &Layout) -> String {
        match self {
            Clue::Sandwich(sandwich) => sandwich.name(layout),
            Clue::Cage(cage) => cage.name(layout),
        }
    }

    /// What the clue demands: "the sum of 33 in row 3", "the cage of 14 at r1c1".
    pub(crate) fn demand(&self, layout: &Layout) -> String {
        match self {
            Clue::Sandwich(sandwich) => format!("the sum of {} in {}", sandwich.sum, sandwich.name(layout)),
            Clue::Cage(cage) => cage.name(layout),
        }
    }

    pub(crate) fn as_sandwich(&self) -> Option<&Sandwich> {
        if let Clue::Sandwich(sandwich) = self { Some(sandwich) } else { None }
    }

    pub(crate) fn as_cage(&self) -> Option<&Cage> {
        if let Clue::Cage(cage) = self { Some(cage) } else { None }
    }
}
