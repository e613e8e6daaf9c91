//! The killer template's cages: their cells, sums, sets of digits and tints.

use super::cage_labels::CageLabels;
use super::labels::{key, members};
use super::rules::{CageRule, TypedCages};
use super::typed::TypedCells;
use super::{Column, Inputs, Table, Work};
use crate::grid::{Cell, DigitSet, grid_neighbours};
use crate::words::spelt;
use crate::workbook::formula::{Expr, Kind, Row, Set, Term, all, any, greatest, say_if, when, words};
use crate::workbook::style::TINTS;

/// No size and sum of a cage has more sets of digits.
const MOST_SETS: usize = 12;

/// Also returns sentences on what is wrong with them.
pub(super) fn cages(
    work: &mut Work,
    inputs: &Inputs,
    size: usize,
    region: Column<Row>,
) -> (TypedCages, TypedCells, Vec<Expr>) {
    let CageLabels { cage, sum: typed_sum, problem: lost_arrow } = CageLabels::new(work, inputs, size);
    let table = work.table("Cages", inputs.table.rows);
    let members = members(work, inputs, table, cage, size);
    let typed_sums = |row: usize| typed_sum.gather(&members[row], 0).into_iter();
    let count = work.column(table, "cells", |row| cage.count_of(Row::at(row)));
    let largest = work.column(table, "largest sum", |row| greatest(typed_sums(row).chain([0.into()])));
    let is_faulty = work.column(table, "sum is faulty", |row| {
        any(typed_sums(row).map(|other| (&other * (&other - largest.at(row))).is_not(0))).flag()
    });
    let sum = work.column(table, "sum", |row| when(is_faulty.at(row).is_on(), 0, largest.at(row)));
    let name = work.column(table, "name", |row| {
        let of = say_if(sum.at(row).above(0), words!["of ", sum.at(row), " "]);
        say_if(count.at(row).above(0), words!["the cage ", of, "at ", inputs.name.of(&members[row][0])])
    });
    let sets = sets_by_size_and_sum(work, table, |row| key(sum.at(row), count.at(row)));
    let cage_sum = work.column(inputs.table, "its cage's sum", |cell| sum.pick(&cage.at(cell), 0));
    let corner_sum = work.column(inputs.table, "sum in the corner", |cell| {
        when(cage.above(cell).count_of(cage.at(cell)).is(0), cage_sum.at(cell), 0)
    });
    let (total, due) = (work.value("total of the cages", sum.total()), size as u32 * DigitSet::up_to(size).sum());
    let faulty = work.value("first faulty sum", is_faulty.first());
    let is_impossible =
        work.column(table, "no set makes it", |row| sum.at(row).above(0).and(sets[row][0].is_empty()).flag());
    let problems = vec![
        lost_arrow,
        say_if(faulty.exists(), name.of(&faulty).with_capital_t().then(" has two sums, or one that is not a number.")),
        say_if(
            // A cage that no digits make is a nearer cause, and is told with the clues.
            all([cage_sum.count_of(0).is(0), total.is_not(due), is_impossible.count().is(0)]),
            words!["The cages total ", &total, format!(", not {due}: check their sums.")],
        ),
        say_if(
            greatest([count.in_turn()]).above(size),
            format!("A cage has more than {} cells: check its arrows or labels.", spelt(size)),
        ),
    ];
    let rule = |(row, (members, sets))| CageRule { name: name.at(row), members, sum: sum.at(row), sets };
    let typed =
        TypedCages { table, cages: members.into_iter().zip(sets).enumerate().map(rule).collect(), cage_of: cage };
    let tint = tints(work, inputs, size, &typed);
    (typed, TypedCells { cage, region, sum: cage_sum, corner_sum, tint }, problems)
}

/// Looks each cage's sets up in a table of all of them.
fn sets_by_size_and_sum(work: &mut Work, cages: Table, key_of: impl Fn(usize) -> Expr) -> Vec<Vec<Set>> {
    let digits = work.digits;
    let every: Vec<DigitSet> =
        (1..=digits.len()).flat_map(|size| (1..=digits.sum()).flat_map(move |sum| digits.subsets(size, sum))).collect();
    let table = work.table("Sets by size and sum", every.len());
    let keys = work.column(table, "sum and size", |row| key(every[row].sum(), every[row].len()));
    let set = work.column(table, "set", |row| every[row].term());
    let first = work.column(cages, "first set", |cage| keys.find(key_of(cage)));
    let count = work.column(cages, "sets", |cage| keys.count_of(key_of(cage)));
    let look_up = |rank: usize| {
        work.column(cages, "set", |cage| {
            when(count.at(cage).above(rank), set.of(&first.at(cage).down(rank)), Set::EMPTY)
        })
    };
    let sets: Vec<Column<Set>> = (0..MOST_SETS).map(look_up).collect();
    (0..cages.rows).map(|cage| sets.iter().map(|rank| rank.at(cage)).collect()).collect()
}

/// Gives each cage the first tint that no earlier neighbour has, and returns each cell's. Tints are
/// numbered from 1, so they can be reckoned with as digits.
fn tints(work: &mut Work, inputs: &Inputs, size: usize, TypedCages { table, cages, cage_of }: &TypedCages) -> Column {
    let palette = DigitSet::up_to(TINTS.len());
    let earlier_neighbour = |side: usize| {
        work.column(inputs.table, "earlier cage beside it", |cell| {
            let beside = grid_neighbours(size, Cell::from_index(cell)).iter().nth(side);
            let other = beside.map(|other| cage_of.at(other.index()));
            other.map_or(Row::NONE, |other| when(other.is_before(cage_of.at(cell)), other, Row::NONE))
        })
    };
    let neighbours: Vec<Column<Row>> = (0..4).map(earlier_neighbour).collect();
    let free: Column<Set> = work.reserve(*table, "free tints");
    let tint = work.column(*table, "tint", |cage| free.at(cage).lowest(palette));
    let leaves = work.column(*table, "tints it leaves", |cage| palette.term().less(Set::of(&tint.at(cage))));
    let left_by = |side: &Column<Row>| {
        work.column(*table, "tints left by one side", |cage| {
            // For no neighbour this finds the column's title, which is no number.
            let left =
                |rival: &Row| Set::decoded(leaves.of_earlier(cage, rival).code().number_or(palette.term().code()));
            let rivals = side.gather(&cages[cage].members, Row::NONE);
            when(cages[cage].members[0].is_none(), Set::EMPTY, Set::common_to(rivals.iter().map(left)))
        })
    };
    let by_side: Vec<Column<Set>> = neighbours.iter().map(left_by).collect();
    work.fill(free, |cage| Set::common_to(by_side.iter().map(|side| side.at(cage))));
    work.column(inputs.table, "tint", |cell| when(cage_of.at(cell).is_none(), 0, tint.of(&cage_of.at(cell)).number()))
}
