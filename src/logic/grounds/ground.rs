//! What every plain inference can do.

use std::rc::Rc;

use super::supposition::Supposition;
use crate::grid::{Cell, CellSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;

/// What a ground is cited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Point {
    /// That this cell loses marks.
    Cell(Cell),
    /// That the lists cannot be right.
    Breach,
    /// That one of its [cases](Ground::cases) is true.
    Cases,
}

/// One fact of the puzzle, and what it does to lists.
pub(in crate::logic) trait Ground {
    /// The cells whose lists it looks at.
    fn cells(&self) -> CellSet;

    /// Strikes what it rules out. False if the lists break it.
    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool;

    /// A clause that makes the point on these lists.
    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String;

    /// The marks whose absence makes the point.
    fn premise(&self, board: &Board, _: &Lists, _: Point) -> Candidates {
        Candidates::of(self.cells(), board.digits())
    }

    /// Whether the reason is enough to check the point by.
    fn is_plain(&self, _: &Board, _: &Lists, _: Point) -> bool {
        true
    }

    /// Whether its reason for a cell can stand as a sentence. Otherwise it only opens one.
    fn is_a_clause(&self) -> bool {
        true
    }

    /// What to add where its reason is all that a step says against some marks.
    fn moral(&self, _: &Board, _: &Candidates) -> Option<String> {
        None
    }

    /// A sentence that its reasons take for granted.
    fn preface(&self, _: &Board) -> Option<String> {
        None
    }

    /// The constraint that it comes from, unless its reasons name that themselves.
    fn source(&self) -> Option<usize> {
        None
    }

    /// Suppositions of which one is true, if it offers a choice.
    fn cases(&self, _: &Board, _: &Lists) -> Vec<Supposition> {
        Vec::new()
    }
}

pub(in crate::logic) type Shared = Rc<dyn Ground>;

/// The cells that have more than one digit left.
pub(super) fn undecided(lists: &Lists, cells: CellSet) -> CellSet {
    cells.filter(|cell| lists[cell].len() > 1)
}

/// "r1c1 (25)", or just "r1c1" if it may be anything.
pub(super) fn with_list(board: &Board, lists: &Lists, cell: Cell) -> String {
    if lists[cell] == board.digits() { board.name(cell) } else { format!("{} ({})", board.name(cell), lists[cell]) }
}
