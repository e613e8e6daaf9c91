//! Checking a sandwich on any other path, from the digits that are set.

use super::{Inputs, Work};
use crate::puzzle::{Layout, Occurrences, Sandwich};
use crate::workbook::formula::{Test, all, any, total_where};

/// Whether the digits break the clue, whatever the empty cells come to hold.
pub(super) fn is_broken(work: &mut Work, layout: &Layout, inputs: &Inputs, sandwich: &Sandwich) -> Test {
    let crusts = sandwich.crusts(layout.size).map(|crust| crust.value());
    let table = work.table(&sandwich.name(layout), sandwich.path.len());
    let digit = work.column(table, "digit", |place| inputs.digit.at(sandwich.path[place].index()));
    let is_bound = work.column(table, "bounds the sum", |place| {
        let counts = digit.before(place).count_of(digit.at(place)).is(0).or(sandwich.named_crusts.is_some().into());
        any(crusts.map(|crust| digit.at(place).is(crust))).and(counts).flag()
    });
    let passed = work.column(table, "bounds passed", |place| is_bound.before(place).total() + is_bound.at(place));
    let [digit, is_bound, passed] = [digit, is_bound, passed].map(|column| column.range());
    let are_set = |bounds: u32| total_where([passed.is(bounds), digit.is(0)], 1).is(0);
    let inside = work.value("sum inside", total_where([passed.is(1), is_bound.is(0)], &digit));
    let cells = sandwich.cells();
    let is_in_one_group = cells.iter().all(|cell| cells.without(cell).is_subset(layout.peers[cell]));
    let bounds_are_final =
        Test::from(is_in_one_group || sandwich.occurrences != Occurrences::Any).or(are_set(0).and(are_set(1)));
    let misses_the_sum = inside.above(sandwich.sum).or(are_set(1).and(inside.is_not(sandwich.sum)));
    let repeats = any(crusts.map(|crust| digit.count_of(crust).above(1)));
    let lacks_one = digit.count_of(0).is(0).and(any(crusts.map(|crust| digit.count_of(crust).is(0))));
    any([
        all([is_bound.total().above(1), bounds_are_final, misses_the_sum]),
        repeats.and((sandwich.occurrences != Occurrences::Any).into()),
        lacks_one.and((sandwich.occurrences == Occurrences::ExactlyOne).into()),
    ])
}
