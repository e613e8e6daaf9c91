//! Reading all the clues of a puzzle: once, or until nothing changes.

use crate::grid::Lists;
use crate::puzzle::{Bound, Puzzle};

/// Reads each constraint against the same lists, so that none sees what another struck.
pub(crate) fn read_once(puzzle: &Puzzle, basic: &Lists) -> Lists {
    let mut left = *basic;
    for bound in puzzle.constraints.iter() {
        let mut lists = *basic;
        bound.constraint.read(&mut lists);
        bound.cells.iter().for_each(|cell| left[cell] &= lists[cell]);
    }
    left
}

/// Returns the constraints that cannot be met; those strike nothing more.
pub(crate) fn read_all<'a>(puzzle: &'a Puzzle, lists: &mut Lists) -> Vec<&'a Bound> {
    let mut changed = puzzle.layout.cells();
    while !changed.is_empty() {
        let stale = std::mem::take(&mut changed);
        for bound in puzzle.constraints.iter() {
            if bound.cells.meets(stale | changed) {
                let before = *lists;
                bound.constraint.read(lists);
                changed |= lists.differing(&before, bound.cells);
            }
        }
    }
    broken(puzzle, lists)
}

pub(crate) fn broken<'a>(puzzle: &'a Puzzle, lists: &Lists) -> Vec<&'a Bound> {
    puzzle.constraints.iter().filter(|bound| !bound.constraint.read(&mut { *lists })).collect()
}
