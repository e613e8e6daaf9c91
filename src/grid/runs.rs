//! The runs of a cracked board, traced from which cell lies across each side.

use super::Cell;

/// A strip of cells in which no digit repeats.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) cells: Vec<Cell>,
    pub(crate) is_loop: bool,
}

/// A side of a cell: the cell, and the side's number in order round it.
pub(crate) type Side = (Cell, usize);

/// Traces every run. `across[cell][side]` is the same side as its other cell has it.
///
/// A run goes on through a cell with an even number of sides and leaves by the opposite one.
/// It ends in a cell with an odd number, or at the border.
pub(crate) fn trace_runs(across: &[Vec<Option<Side>>]) -> Vec<Run> {
    let beyond = |(cell, side): Side| across[cell.index()][side];
    let onward = |(cell, side): Side| {
        let count = across[cell.index()].len();
        Some((cell, (side + count / 2) % count)).filter(|&exit| count.is_multiple_of(2) && beyond(exit).is_some())
    };
    let sides = || {
        across
            .iter()
            .enumerate()
            .flat_map(|(cell, sides)| (0..sides.len()).map(move |side| (Cell::from_index(cell), side)))
    };
    let mut crossed = vec![0_u64; across.len()];
    let mut runs = Vec::new();
    // Start from every end first; whatever is left after that is a loop.
    for (start, is_loop) in
        sides().filter(|&side| onward(side).is_none()).map(|side| (side, false)).chain(sides().map(|side| (side, true)))
    {
        let mut cells = Vec::new();
        let mut exit = Some(start);
        while let Some((from, to)) = exit
            .filter(|&(cell, side)| crossed[cell.index()] >> side & 1 == 0)
            .and_then(|from| Some((from, beyond(from)?)))
        {
            for (cell, side) in [from, to] {
                crossed[cell.index()] |= 1 << side;
            }
            cells.push(to.0);
            exit = onward(to);
        }
        if !cells.is_empty() {
            cells.insert(0, start.0);
            cells.truncate(cells.len() - usize::from(is_loop));
            runs.push(Run { cells, is_loop });
        }
    }
    runs
}

impl Run {
    /// A cell that the run passes through twice.
    pub(crate) fn repeated_cell(&self) -> Option<Cell> {
        self.cells.iter().enumerate().find(|&(place, cell)| self.cells[..place].contains(cell)).map(|(_, &cell)| cell)
    }
}
