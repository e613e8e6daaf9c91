//! The rule of 45: the areas whose innies or outies are few, and what those must total.

use super::labels::key;
use super::typed::TypedCells;
use super::{Column, Inputs, Table, Work, rules};
use crate::grid::{Area, Axis, Layout};
use crate::puzzle::{CageSums, Puzzle};
use crate::workbook::formula::{Expr, Flag, Kind, Row, Term, Test, all, sum, total_where, when};

const MOST_CELLS: usize = 4;
/// The template lists this many, smallest areas first.
pub(in crate::workbook) const TEMPLATE_ROWS: usize = 160;
const KINDS: [&str; 2] = ["innies", "outies"];

/// A row of the panel. A spare one has no cells.
pub(in crate::workbook) struct Finding {
    pub(in crate::workbook) area: Expr,
    pub(in crate::workbook) kind: Expr,
    pub(in crate::workbook) cells: Vec<Row>,
    pub(in crate::workbook) total: Expr,
}

pub(super) fn known(puzzle: &Puzzle) -> Vec<Finding> {
    let (sums, mut findings, mut seen) = (CageSums::of(puzzle), Vec::new(), std::collections::HashSet::new());
    for area in puzzle.layout.areas().iter().filter(|_| !puzzle.cages().is_empty()) {
        for (kind, balance) in KINDS.into_iter().zip([Some(sums.innies(area)), sums.outies(area)]) {
            let few =
                balance.filter(|balance| (1..=MOST_CELLS).contains(&balance.plus.len()) && seen.insert(balance.plus));
            let name = || area.name(&puzzle.layout).into();
            findings.extend(few.map(|few| Finding {
                area: name(),
                kind: kind.into(),
                cells: rules::fixed(few.plus),
                total: few.total.into(),
            }));
        }
    }
    findings
}

/// For each cell, whether it lies in one house, and how much of its cage does.
struct House {
    holds: Column<Flag>,
    share: Column,
}

pub(super) fn typed(work: &mut Work, inputs: &Inputs, cells: &TypedCells, layout: &Layout) -> Vec<Finding> {
    let houses = [Some(Axis::Row), Some(Axis::Column), None].map(|axis| {
        (0..layout.size).map(|index| house(work, inputs, cells, layout.size, axis, index)).collect::<Vec<House>>()
    });
    // A cell in no cage with a sum has a share of 0 and a size of 1, so it is never wholly inside.
    let size = work
        .column(inputs.table, "its cage's size", |cell| {
            when(cells.sum.at(cell).above(0), cells.cage.count_of(cells.cage.at(cell)), 1)
        })
        .in_turn();
    let over = |area: &Area, part: fn(&House) -> Expr| {
        sum(area.indices().map(|index| part(&houses[area.axis.map_or(2, |axis| axis as usize)][index])))
    };
    let table = work.table("Innies and outies", 2 * layout.areas().len());
    let parts = |row: usize| {
        let area = &layout.areas()[row / 2];
        (
            over(area, |house| house.holds.in_turn().number()),
            over(area, |house| house.share.in_turn()),
            area.houses() * layout.house_total(),
            row.is_multiple_of(2),
        )
    };
    let tests = |row: usize| match parts(row) {
        (holds, share, _, true) => vec![holds.is(1), share.below(&size)],
        (holds, share, _, false) => vec![holds.is(0), share.above(0)],
    };
    let count = work.column(table, "cells", |row| total_where(tests(row), 1));
    let is_listed = work.column(table, "listed", |row| {
        let (holds, share, _, are_innies) = parts(row);
        let is_covered = Test::from(are_innies).or(total_where([holds.is(1), share.is(0)], 1).is(0));
        when(all([count.at(row).above(0), count.at(row).below(MOST_CELLS + 1)]), is_covered.flag(), false)
    });
    let total = work.column(table, "total", |row| match parts(row) {
        (_, share, due, true) => Expr::from(due) - total_where([share.is(&size)], cells.corner_sum.in_turn()),
        (_, share, due, false) => total_where([share.above(0)], cells.corner_sum.in_turn()) - due,
    });
    let members = members(work, inputs, table, |row| is_listed.at(row).number() * count.at(row), tests);
    let name = work.column(table, "area", |row| layout.areas()[row / 2].name(layout).into());
    let kind = work.column(table, "kind", |row| KINDS[row % 2].into());
    let keys = work.column(table, "its cells as one number", |row| {
        members.iter().fold(0.into(), |so_far: Expr, member| key(so_far, member.at(row).number()))
    });
    let is_new = work.column(table, "is new", |row| {
        when(keys.at(row).above(0), keys.find(keys.at(row)).is(Row::at(row)).flag(), false)
    });
    let rank = work.column(table, "rank", |row| when(is_new.at(row).is_on(), is_new.above(row).count() + 1, 0));
    let listing = work.table("Those listed", TEMPLATE_ROWS);
    let source = work.column(listing, "row", |row| rank.find(row + 1));
    let members: Vec<Column<Row>> = members
        .iter()
        .map(|member| work.column(listing, "cell", |row| member.pick(&source.at(row), Row::NONE)))
        .collect();
    let finding = |row: usize| {
        let [area, kind, total] = [name, kind, total].map(|column| column.pick(&source.at(row), ""));
        Finding { area, kind, total, cells: members.iter().map(|member| member.at(row)).collect() }
    };
    (0..TEMPLATE_ROWS).map(finding).collect()
}

fn house(work: &mut Work, inputs: &Inputs, cells: &TypedCells, size: usize, axis: Option<Axis>, index: usize) -> House {
    let holds = work.column(inputs.table, "in a house", |cell| match axis {
        Some(axis) => axis.line(size, index).any(|member| member.index() == cell).term(),
        None => cells.region.at(cell).is(Row::at(index)).flag(),
    });
    let share = work.column(inputs.table, "of its cage there", |cell| {
        when(
            cells.sum.at(cell).above(0),
            total_where([cells.cage.in_turn().is(cells.cage.at(cell))], holds.in_turn().number()),
            0,
        )
    });
    House { holds, share }
}

/// The cells that pass a row's tests. Each cell weighs ten times the next, so the
/// size of a total tells the first cell in it.
fn members(
    work: &mut Work,
    inputs: &Inputs,
    table: Table,
    count: impl Fn(usize) -> Expr,
    tests: impl Fn(usize) -> Vec<Test>,
) -> Vec<Column<Row>> {
    let cells = inputs.table.rows;
    let number = work.column(inputs.table, "number", Row::at).in_turn();
    let weight: Column = work.reserve(inputs.table, "weight");
    work.fill(weight, |cell| if cell + 1 == cells { 1.into() } else { weight.at(cell + 1) * 10 });
    let mut members: Vec<Column<Row>> = Vec::new();
    for rank in 0..MOST_CELLS {
        let column = work.column(table, "cell", |row| {
            let is_later = members.last().map(|earlier| earlier.at(row).is_before(&number));
            let total = total_where(tests(row).into_iter().chain(is_later), weight.in_turn());
            when(count(row).above(rank), Row::decoded(Expr::from(cells) - total.magnitude()), Row::NONE)
        });
        members.push(column);
    }
    members
}
