//! The rules that a position visibly breaks.

use crate::puzzle::{Cell, CellSet, Grid, PerCell, Position, Puzzle};
use crate::words::{capitalised, quoted};

/// Cells that cannot all stand as they are.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The cells at fault, in order.
    pub cells: Vec<Cell>,
    /// The rule that they break, in a sentence.
    pub why: String,
}

impl Conflict {
    pub(crate) fn new(cells: CellSet, why: &str) -> Self {
        Self { cells: cells.iter().collect(), why: capitalised(why) }
    }
}

pub(crate) fn has_repeats(peers: &PerCell<CellSet>, digits: &Grid) -> bool {
    let mut seen = [CellSet::EMPTY; 9];
    digits.filled().iter().filter_map(|cell| Some((cell, digits[cell]?))).any(|(cell, digit)| {
        seen[digit.index()] |= peers[cell];
        seen[digit.index()].contains(cell)
    })
}

/// Each digit that stands more than once in a group.
pub(crate) fn repeats(puzzle: &Puzzle, digits: &Grid) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for group in puzzle.groups() {
        for digit in puzzle.digits() {
            let cells = group.cells.filter(|cell| digits[cell] == Some(digit));
            if cells.len() > 1 {
                conflicts.push(Conflict::new(
                    cells,
                    &format!("{digit} repeats in {}: {}", group.name, puzzle.layout.names(cells)),
                ));
            }
        }
    }
    conflicts
}

pub(crate) fn unmet_clue(puzzle: &Puzzle, index: usize) -> Conflict {
    let clue = &puzzle.clues[index];
    Conflict::new(clue.cells(), &format!("{} cannot be met", clue.demand(&puzzle.layout)))
}

pub(crate) fn unread_inputs(position: &Position) -> impl Iterator<Item = Conflict> {
    position.unread.iter().map(|(&cell, text)| Conflict {
        cells: vec![cell],
        why: format!("{} in {} is not understood", quoted(text), position.puzzle.cell_name(cell)),
    })
}
