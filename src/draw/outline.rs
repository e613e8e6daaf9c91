//! The outline of some cells of a grid as closed lines, so that corners print cleanly.

use std::collections::BTreeSet;

use super::scene::Lines;
use crate::grid::{Cell, CellSet, row_and_column, step};

/// The sides of a cell clockwise from the top, each as the way that it faces: down and right.
const FACING: [[isize; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// Each border of `cells`, holes too, drawn `inset` inside them. The unit is a cell.
pub(super) fn outline(size: usize, cells: CellSet, inset: f64) -> Lines {
    let beside = |cell: Cell, side: usize| {
        step(size, cell, FACING[side % 4][0], FACING[side % 4][1]).filter(|&other| cells.contains(other))
    };
    let mut unwalked: BTreeSet<(Cell, usize)> = cells
        .iter()
        .flat_map(|cell| (0..4).map(move |side| (cell, side)))
        .filter(|&(cell, side)| beside(cell, side).is_none())
        .collect();
    let mut lines = Lines::new();
    while let Some(&(mut cell, mut side)) = unwalked.first() {
        let mut corners = Vec::new();
        while unwalked.remove(&(cell, side)) {
            // Walk along the side with the cells on the right. At its end go round the cell, straight on, or left.
            let (row, column) = row_and_column(size, cell);
            let corner = |along: f64| {
                [(column, 1), (row, 0)].map(|(at, axis)| {
                    at as f64
                        + 0.5
                        + FACING[side][axis] as f64 * (0.5 - inset)
                        + FACING[(side + 1) % 4][axis] as f64 * along
                })
            };
            (cell, side) = match beside(cell, side + 1).map(|ahead| (ahead, beside(ahead, side))) {
                None => {
                    corners.push(corner(0.5 - inset));
                    (cell, (side + 1) % 4)
                }
                Some((ahead, None)) => (ahead, side),
                Some((_, Some(round))) => {
                    corners.push(corner(0.5 + inset));
                    (round, (side + 3) % 4)
                }
            };
        }
        corners.extend(corners.first().copied());
        lines.push(corners);
    }
    lines
}
