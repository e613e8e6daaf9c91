//! No digit repeats in a group: the basic lists, and the repeats.

use super::{Column, Inputs, Rules, Table, Work};
use crate::grid::{Cell, CellSet, GroupKind};
use crate::puzzle::Puzzle;
use crate::words::each_once;
use crate::workbook::formula::{Expr, any, gcd, lcm, product, sum, when};

pub(in crate::workbook) struct Groups {
    pub(super) table: Table,
    pub(super) name: Column,
    /// For each group, the digits that are not yet set in it.
    pub(in crate::workbook) free: Column,
    /// For each cell, what it allows before any clue is read.
    pub(super) basic: Column,
    /// For each cell, more than 0 if its digit repeats.
    pub(super) is_repeated: Column,
    pub(super) problems: Vec<Expr>,
}

impl Groups {
    pub(super) fn new(work: &mut Work, puzzle: &Puzzle, inputs: &Inputs, rules: &Rules) -> Self {
        let (every, table) = (work.every(), work.table("Groups", rules.groups.len()));
        let name = work.listed(table, "name", rules.groups.iter().map(|group| group.name.clone()));
        let sets = |group: usize| inputs.set.gather(&rules.groups[group].members, 1);
        let taken = work.column(table, "digits set", |group| lcm(sets(group)));
        let free = work.column(table, "digits free", |group| &every / taken.at(group));
        let repeats = work.column(table, "digits repeated", |group| product(sets(group)) / taken.at(group));
        let lowest = work.least();
        let repeat = |group: usize| {
            when(
                repeats.at(group).above(1),
                lowest(&repeats.at(group).common(&every)).then(" repeats in ").then(name.at(group)).then("."),
                "",
            )
        };
        let mut problems: Vec<Expr> = (0..table.rows).map(repeat).collect();
        // Pairs such as a knight's move are too many to have a row each, so each cell looks for itself.
        let pairs = || puzzle.layout.groups_of(GroupKind::Apart);
        let apart = |cell: usize, name: Option<&str>| {
            let own = pairs().filter(|pair| {
                pair.cells.contains(Cell::from_index(cell)) && name.is_none_or(|name| name == pair.name)
            });
            own.map(|pair| pair.cells).collect::<CellSet>().iter().map(Cell::index).filter(move |&other| other != cell)
        };
        let mut clashes: Vec<Column> = Vec::new();
        for rule in each_once(pairs().map(|pair| pair.name.as_str())) {
            let digit = |cell: usize| inputs.digit.at(cell);
            let clash = work.column(inputs.table, rule, |cell| {
                when(
                    digit(cell).is_on(),
                    any(apart(cell, Some(rule)).map(|other| digit(other).is(digit(cell)))).flag(),
                    0,
                )
            });
            let first = work.value("first clash", clash.range().place_of(1));
            let words = inputs
                .digit
                .range()
                .nth(&first)
                .then(format!(" repeats in {rule}, at "))
                .then(inputs.name.range().nth(&first))
                .then(".");
            problems.push(when(first.is_on(), words, ""));
            clashes.push(clash);
        }
        let basic = work.column(inputs.table, "basic list", |cell| {
            let loose = apart(cell, None).map(|other| &every / inputs.set.at(other));
            let left =
                free.gather(&rules.groups_of[cell], &every).into_iter().chain(loose).chain([inputs.unstruck.at(cell)]);
            when(inputs.digit.at(cell).is_on(), inputs.set.at(cell), gcd(left))
        });
        let is_repeated = work.column(inputs.table, "repeats", |cell| {
            let in_groups = any(repeats
                .gather(&rules.groups_of[cell], 1)
                .iter()
                .map(|repeats| repeats.common(inputs.set.at(cell)).above(1)));
            when(inputs.digit.at(cell).is_on(), in_groups.flag() + sum(clashes.iter().map(|clash| clash.at(cell))), 0)
        });
        Self { table, name, free, basic, is_repeated, problems }
    }
}
