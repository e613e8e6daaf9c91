//! How many rounds of reading a workbook unrolls, found by running the same rounds in the engine.

use crate::grid::{Cell, CellSet, Grid, Lists};
use crate::marks::reading;
use crate::puzzle::{Position, Puzzle};
use crate::workbook::Workbook;

const USUAL: usize = 6;
const MOST: usize = 14;
/// About as many formulas as a spreadsheet program calculates before an edit feels slow.
const AFFORDABLE: usize = 9_000;

/// What the givens alone leave. While no digit repeats, reading from here ends in the same place.
pub(super) fn head_start(puzzle: &Puzzle) -> Option<Lists> {
    let mut lists = Position::from(puzzle.clone()).basic_lists();
    (!puzzle.constraints.is_empty() && reading::read_all(puzzle, &mut lists).is_empty()).then_some(lists)
}

/// The order of a later round. They go to and fro, so that news travels both ways.
pub(super) fn order(round: usize, count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| if round % 2 == 1 { index } else { count - 1 - index })
}

/// Enough for the position as it opens, and if `cost` formulas a round allow it, for later ones too.
pub(super) fn count(workbook: &Workbook, ahead: Option<&Lists>, cost: usize) -> usize {
    if workbook.has_typed_givens() {
        return USUAL;
    }
    let open: Vec<Cell> = workbook.puzzle().open_cells().iter().collect();
    let later = workbook.found.first.iter().flat_map(|solution| (2..16).map(move |stride| (solution, stride))).map(
        |(solution, stride)| {
            let placed: CellSet = open.iter().copied().skip(stride / 2).step_by(stride).collect();
            needed(
                &Position::solved(
                    workbook.puzzle(),
                    &Grid::from_fn(|cell| solution.0[cell].filter(|_| placed.contains(cell))),
                ),
                ahead,
            )
        },
    );
    let wished = later.map(|rounds| rounds + 1).fold(USUAL, usize::max).min(MOST);
    wished.min(AFFORDABLE / cost.max(1)).max(needed(&workbook.position, ahead)).max(3)
}

/// The rounds that strike something, and one more to show that nothing is left.
fn needed(position: &Position, ahead: Option<&Lists>) -> usize {
    let (puzzle, digits, mut lists) = (&position.puzzle, position.digits(), position.basic_lists());
    if let Some(ahead) = ahead.filter(|_| !puzzle.has_repeats(&digits)) {
        (puzzle.layout.cells() - digits.filled()).iter().for_each(|cell| lists[cell] &= ahead[cell]);
    }
    lists = reading::read_once(puzzle, &lists);
    let strikes = |round: &usize| {
        let before = lists;
        for index in order(*round, puzzle.constraints.len()) {
            puzzle.constraints[index].constraint.read(&mut lists);
        }
        lists != before
    };
    (1..).take_while(strikes).count() + 2
}
