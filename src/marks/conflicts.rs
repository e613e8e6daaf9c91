//! The rules that a position visibly breaks.

use crate::grid::{Cell, CellSet, Grid};
use crate::puzzle::{Bound, Position, Puzzle};
use crate::words::{capitalised, quoted};

/// Why some cells cannot all stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConflictKind {
    /// A digit repeats.
    Repeat,
    /// A clue cannot be met.
    Clue,
    /// What was typed is not understood.
    Input,
    /// No solution has these entries together.
    Entries,
    /// No solution has these givens and clues together.
    Puzzle,
}

/// Cells that cannot all stand as they are.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// What kind of fault it is.
    pub kind: ConflictKind,
    /// The cells at fault, in order.
    pub cells: Vec<Cell>,
    /// The rule that they break, in a sentence.
    pub why: String,
}

impl Conflict {
    pub(crate) fn new(kind: ConflictKind, cells: CellSet, why: &str) -> Self {
        Self { kind, cells: cells.iter().collect(), why: capitalised(why) }
    }
}

/// Each digit that stands more than once in a group.
pub(crate) fn repeats(puzzle: &Puzzle, digits: &Grid) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for group in puzzle.groups() {
        for digit in puzzle.digits() {
            let cells = group.cells.filter(|cell| digits[cell] == Some(digit));
            if cells.len() > 1 {
                conflicts.push(Conflict::new(
                    ConflictKind::Repeat,
                    cells,
                    &format!("{digit} repeats in {}: {}", group.name, puzzle.layout.names(cells)),
                ));
            }
        }
    }
    conflicts
}

/// The clues of these constraints, each once.
pub(crate) fn unmet(puzzle: &Puzzle, broken: &[&Bound]) -> Vec<Conflict> {
    let conflict = |bounds: &[&Bound]| {
        let cells: CellSet = bounds.iter().map(|bound| bound.cells).collect();
        Conflict::new(ConflictKind::Clue, cells, &puzzle.unmet_in_words(bounds[0]))
    };
    broken.chunk_by(|a, b| a.clue == b.clue && puzzle.name_of(a) == puzzle.name_of(b)).map(conflict).collect()
}

pub(crate) fn unread_inputs(position: &Position) -> impl Iterator<Item = Conflict> {
    position.unread.iter().map(|(&cell, text)| Conflict {
        kind: ConflictKind::Input,
        cells: vec![cell],
        why: format!("{} in {} is not understood", quoted(text), position.puzzle.cell_name(cell)),
    })
}
