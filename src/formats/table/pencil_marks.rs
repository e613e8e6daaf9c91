//! Grids of pencil marks, as forums and solvers paste them.

use super::blocks::Fields;
use crate::marks::basic_lists;
use crate::puzzle::{Digit, DigitSet, Entry, Grid, Lists, Position};

impl Fields<'_> {
    /// The lists, if every cell has one and several have more than one digit.
    pub(super) fn pencil_marks(&self) -> Option<Lists> {
        let mut lists = Lists::default();
        for (cell, spot) in self.window.cells() {
            // Forums decorate the cells of a pattern with signs and letters.
            let text =
                self.table.field(spot).text.trim_matches(|c: char| "*#+^@%()".contains(c) || c.is_ascii_alphabetic());
            let list: DigitSet = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
            lists[cell] = Some(list).filter(|list| {
                !list.is_empty() && list.len() == text.len() && list.is_subset(DigitSet::up_to(self.window.size()))
            })?;
        }
        (lists.0.iter().filter(|list| list.len() > 1).count() > 2).then_some(lists)
    }
}

/// With nothing else to go by, a lone mark is a given.
pub(super) fn lone_marks(lists: &Lists) -> Grid {
    Grid::from_fn(|cell| lists[cell].only())
}

/// Strikes each digit that the rules would leave and `marks` lack.
pub(super) fn strike_missing(position: &mut Position, marks: &Lists) {
    let basic = basic_lists(position);
    for cell in position.puzzle.layout.cells() - position.digits().filled() {
        position.entries[cell].strikes = basic[cell] - marks[cell];
    }
}

/// Joins a solver's clipboard (the givens, perhaps the progress, then the marks) into one position.
pub(super) fn joined(grids: &[Position], marks: &Lists) -> Option<Position> {
    let (mut position, progress) = (grids.first()?.clone(), &grids.last()?.puzzle.givens);
    let agrees = |grid: &Position| {
        grid.puzzle.cells().all(|cell| grid.puzzle.givens[cell].is_none_or(|digit| marks[cell].only() == Some(digit)))
    };
    for cell in position.puzzle.open_cells() {
        position.entries[cell] = progress[cell].map(Entry::sure).unwrap_or_default();
    }
    strike_missing(&mut position, marks);
    (grids.len() <= 2 && grids.iter().all(agrees)).then_some(position)
}
