//! The few constraints that every rule lowers onto, and the one definition of reading each.
//!
//! Reading looks at a constraint's own cells, and keeps the marks that some way to meet it uses.
//! It never sets a cell. The workbook has a set of formulas for each kind that does just the same.

mod automaton;
mod pairs;
mod sum;
mod ways;

pub(crate) use automaton::Automaton;
pub(crate) use pairs::{Pairs, Partners};
pub(crate) use sum::Sum;
pub(crate) use ways::{Family, Part, Sandwich, Way, Ways, usual_crusts};

use crate::grid::{Cell, CellSet, DigitSet, Grid, GroupKind, Lists};

#[derive(Debug, Clone)]
pub(crate) enum Constraint {
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// No digit repeats. This makes peers, and perhaps a house, and so needs no reading.
    Distinct(CellSet, GroupKind),
    Pairs(Pairs),
    Sum(Sum),
    Ways(Ways),
    Automaton(Automaton),
}

impl Constraint {
    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Self::Allowed(cell, _) => CellSet::of(*cell),
            Self::Distinct(cells, _) => *cells,
            Self::Sum(sum) => sum.terms.iter().map(|term| term.cell).collect(),
            Self::Pairs(Pairs { cells, .. })
            | Self::Ways(Ways { cells, .. })
            | Self::Automaton(Automaton { cells, .. }) => cells.iter().copied().collect(),
        }
    }

    pub(crate) fn as_ways(&self) -> Option<&Ways> {
        if let Self::Ways(ways) = self { Some(ways) } else { None }
    }

    /// Whether reading finds any way to meet it on an empty board.
    pub(crate) fn can_be_met(&self, size: usize) -> bool {
        let at_once = self.as_ways().and_then(Ways::family_has_any);
        at_once.unwrap_or_else(|| self.read(&mut Grid::default().to_lists(size)))
    }

    /// Narrows the lists. If the constraint cannot be met, it strikes nothing and returns false.
    pub(crate) fn read(&self, lists: &mut Lists) -> bool {
        match self {
            Self::Allowed(cell, digits) => {
                let holds = lists[*cell].meets(*digits);
                lists[*cell] -= if holds { DigitSet::up_to(9) - *digits } else { DigitSet::EMPTY };
                holds
            }
            Self::Distinct(..) => true,
            Self::Pairs(pairs) => pairs.read(lists),
            Self::Sum(sum) => sum.read(lists),
            Self::Ways(ways) => ways.read(lists),
            Self::Automaton(automaton) => automaton.read(lists),
        }
    }

    /// Roughly the nanoseconds of one reading, for budgets that must not depend on a clock.
    pub(crate) fn effort(&self) -> u64 {
        let effort = match self {
            Self::Allowed(..) | Self::Distinct(..) => 0,
            Self::Pairs(pairs) => 8 * pairs.cells.len(),
            Self::Sum(sum) => 12 * sum.terms.len(),
            Self::Ways(ways) => 12 * ways.all().len(),
            Self::Automaton(automaton) => 10 * automaton.cells.len() * automaton.steps.len(),
        };
        30 + effort as u64
    }
}
