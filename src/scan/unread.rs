//! Clues that are noticed and not read.

use super::cages::Edge;
use super::digits::Seen;
use super::flat::Flat;
use super::regions::inner_edges;
use crate::grid::{Cell, CellSet, row_and_column};

const CLEAR: f32 = 0.95;

/// The cells that seem to have a line, a shape or a dot in them or beside them.
pub(super) fn drawings(cells: &[Seen], edges: &[Edge]) -> CellSet {
    let within =
        cells.iter().enumerate().filter(|(_, cell)| cell.strange > CLEAR).map(|(index, _)| Cell::from_index(index));
    within.chain(edges.iter().filter(|edge| edge.strange > CLEAR).map(|edge| edge.cells[0])).collect()
}

/// Whether a diagonal or the four windows are shaded. Papers shade boxes and apps shade lines, and those mean nothing.
pub(super) fn has_shading(flat: &Flat) -> bool {
    let size = flat.size;
    let shapes: [&dyn Fn(usize, usize) -> bool; 3] =
        [&|row, column| row == column, &|row, column| row + column + 1 == size, &|row, column| {
            size == 9 && row % 4 != 0 && column % 4 != 0
        }];
    let papers: Vec<f32> = flat.places().map(|place| flat.paper(place)).collect();
    shapes.into_iter().any(|is_in| {
        let has = |cell: Cell| {
            let (row, column) = row_and_column(size, cell);
            is_in(row, column)
        };
        let rim = inner_edges(size).filter(|&[one, other]| has(one) != has(other));
        let is_darker = |[one, other]: [Cell; 2]| {
            let [inside, outside] = if has(one) { [one, other] } else { [other, one] };
            papers[inside.index()] < 0.97 * papers[outside.index()]
        };
        let darker: Vec<bool> = rim.map(is_darker).collect();
        4 * darker.iter().filter(|&&is_darker| is_darker).count() > 3 * darker.len()
    })
}
