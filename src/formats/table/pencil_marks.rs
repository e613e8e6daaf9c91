//! Grids of pencil marks, as forums and solvers paste them.

use super::Table;
use super::parts::Parts;
use super::places::Place;
use crate::grid::{Digit, DigitSet, Grid, Lists};
use crate::puzzle::{Entry, Position};

/// The digits of `245` or `[2, 4, 5]`. Forums decorate the cells of a pattern with signs and letters.
pub(super) fn list(text: &str) -> Option<DigitSet> {
    let text =
        text.trim_matches(|c: char| "*#+^@%()[]{}".contains(c) || c.is_ascii_alphabetic()).replace([',', ' '], "");
    text.chars()
        .map(Digit::from_char)
        .collect::<Option<DigitSet>>()
        .filter(|list| !list.is_empty() && list.len() == text.len())
}

/// The lists, if every cell has one and several have more than one digit.
pub(super) fn lists(table: &Table, place: &Place) -> Option<Lists> {
    let mut lists = Lists::default();
    for (cell, spot) in place.spots() {
        lists[cell] = list(&table.field(spot).text).filter(|list| list.is_subset(DigitSet::up_to(place.size())))?;
    }
    (lists.0.iter().filter(|list| list.len() > 1).count() > 2).then_some(lists)
}

/// With nothing else to go by, a lone mark is a given.
pub(in crate::formats) fn lone_marks(lists: &Lists) -> Grid {
    Grid::from_fn(|cell| lists[cell].only())
}

/// Strikes each digit that the rules would leave and `marks` lack.
pub(in crate::formats) fn strike_missing(position: &mut Position, marks: &Lists) {
    let basic = position.basic_lists();
    for cell in position.puzzle.layout.cells() - position.digits().filled() {
        position.entries[cell].strikes = basic[cell] - marks[cell];
    }
}

/// Joins a solver's clipboard (the givens, perhaps the progress, then the marks) into one position.
pub(super) fn clipboard(puzzles: &[Parts]) -> Option<Position> {
    let (last, before) = puzzles.split_last().filter(|(_, before)| before.len() <= 2)?;
    let marks = last.givens().and_then(|last| lists(last.table, &last.place))?;
    let grids: Vec<Position> =
        before.iter().map(|parts| parts.position(&mut Vec::new()).ok()).collect::<Option<_>>()?;
    let (mut position, progress) = (grids.first()?.clone(), &grids.last()?.puzzle.givens);
    let agrees = |grid: &Position| {
        grid.puzzle.cells().all(|cell| grid.puzzle.givens[cell].is_none_or(|digit| marks[cell].only() == Some(digit)))
    };
    for cell in position.puzzle.open_cells() {
        position.entries[cell] = progress[cell].map(Entry::sure).unwrap_or_default();
    }
    strike_missing(&mut position, &marks);
    grids.iter().all(agrees).then_some(position)
}
