//! No digit repeats in a group: the basic lists, and the repeats.

use super::{Column, Inputs, Rules, Table, Work};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, any, gcd, lcm, product, when};
use crate::workbook::primes::encoded;

pub(in crate::workbook) struct Groups {
    pub(super) table: Table,
    /// For each group, the digits that are not yet set in it.
    pub(in crate::workbook) free: Column,
    /// For each group, the digits that repeat.
    pub(super) repeats: Column,
    /// For each cell, what it allows before any sum is read.
    pub(super) basic: Column,
    /// For each cell, 1 if its digit repeats.
    pub(super) is_repeated: Column,
}

impl Groups {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs, rules: &Rules) -> Self {
        let every = encoded(workbook.puzzle().digits());
        let table = work.table("Groups", rules.groups.len());
        let sets = |group: usize| inputs.set.gather(&rules.groups[group].members, 1);
        let taken = work.column(table, "digits set", |group| lcm(sets(group)));
        let free = work.column(table, "digits free", |group| &every / taken.at(group));
        let repeats = work.column(table, "digits repeated", |group| product(sets(group)) / taken.at(group));
        let basic = work.column(inputs.table, "basic list", |cell| {
            let unstruck: Expr = &every / inputs.strikes.at(cell);
            when(
                inputs.digit.at(cell).is_on(),
                inputs.set.at(cell),
                gcd(free.gather(&rules.groups_of[cell], &every).into_iter().chain([unstruck])),
            )
        });
        let is_repeated = work.column(inputs.table, "repeats", |cell| {
            any(repeats
                .gather(&rules.groups_of[cell], 1)
                .iter()
                .map(|repeats| repeats.common(inputs.set.at(cell)).above(1)))
            .flag()
        });
        Self { table, free, repeats, basic, is_repeated }
    }
}
