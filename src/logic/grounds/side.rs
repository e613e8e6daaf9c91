//! Cells that all differ and have a total, once something else has said which cells they are.

use super::ground::Ground;
use super::sets::Sets;
use super::sum::Equation;
use crate::grid::CellSet;

/// `by_sets` lists the sets of digits. Otherwise it goes only by the least and the most.
pub(super) fn with_total(cells: CellSet, total: u32, by_sets: bool) -> Box<dyn Ground> {
    if by_sets { Box::new(Sets::with_total(cells, total)) } else { Box::new(Equation::total(cells, total, None)) }
}
