//! The rule of 45: what the totals of clues leave of an area, at the cells on its edge.

use super::Puzzle;
use crate::constraint::Constraint;
use crate::grid::{Area, CellSet};

/// The digits of `plus`, less those of `minus`, come to `total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Balance {
    pub(crate) plus: CellSet,
    pub(crate) minus: CellSet,
    pub(crate) total: i32,
}

impl Balance {
    pub(crate) fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// The same fact, with `plus` never empty.
    pub(crate) fn upright(self) -> Self {
        if self.plus.is_empty() { Self { plus: self.minus, minus: self.plus, total: -self.total } } else { self }
    }
}

/// Cells with a known total, none in two. A cage that shows no sum is uncaged for the rule of 45.
pub(crate) struct CageSums {
    pub(crate) cages: Vec<(CellSet, u32)>,
    house_total: u32,
}

impl CageSums {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (mut cages, mut covered) = (Vec::new(), CellSet::EMPTY);
        for bound in puzzle.constraints.iter() {
            let total = match &bound.constraint {
                Constraint::Ways(ways) if let Some(total) = ways.as_total() => total,
                Constraint::Sum(sum) if sum.terms.iter().all(|term| term.weight == 1) => sum.total as u32,
                _ => continue,
            };
            if !bound.cells.meets(covered) {
                covered |= bound.cells;
                cages.push((bound.cells, total));
            }
        }
        Self { cages, house_total: puzzle.layout.house_total() }
    }

    /// What is left of an area after taking away the cages inside it, and those of the cages
    /// across its edge for which `take(inside, outside)` holds.
    pub(crate) fn balance(&self, area: &Area, mut take: impl FnMut(CellSet, CellSet) -> bool) -> Balance {
        let mut balance =
            Balance { plus: area.cells, minus: CellSet::EMPTY, total: (self.house_total * area.houses()) as i32 };
        for &(cells, sum) in self.cages.iter().filter(|(cells, _)| cells.meets(area.cells)) {
            let outside = cells - area.cells;
            if outside.is_empty() || take(cells & area.cells, outside) {
                balance.plus -= cells;
                balance.minus |= outside;
                balance.total -= sum as i32;
            }
        }
        balance
    }

    pub(crate) fn innies(&self, area: &Area) -> Balance {
        self.balance(area, |_, _| false)
    }

    /// The outies, if the cages that touch the area cover it.
    pub(crate) fn outies(&self, area: &Area) -> Option<Balance> {
        Some(self.balance(area, |_, _| true)).filter(|balance| balance.plus.is_empty()).map(Balance::upright)
    }
}
