//! From the final lists to marks, flags and counts.

use super::{Column, Groups, Inputs, Rules, Work};
use crate::workbook::Workbook;
use crate::workbook::formula::{gcd, sum, when};
use crate::workbook::primes::{encoded, set_where};

pub(in crate::workbook) struct Tally {
    /// For each digit, 1 for each cell whose list holds it.
    pub(in crate::workbook) has: Vec<Column>,
    /// For each cell, the number of its marks; -1 if it is set.
    pub(in crate::workbook) marks: Column,
    /// For each digit, its count in each house.
    pub(in crate::workbook) counts: Vec<Column>,
    /// For each house, the digits with a count of 1.
    pub(super) lone_in_house: Column,
    /// For each cell, those of its marks that have a count of 1 somewhere.
    pub(in crate::workbook) lone: Column,
    /// For each cell, its list; the empty set if it is set.
    pub(super) list: Column,
}

impl Tally {
    pub(super) fn new(
        work: &mut Work,
        workbook: &Workbook,
        inputs: &Inputs,
        rules: &Rules,
        groups: &Groups,
        allowed: Column,
    ) -> Self {
        let (digits, every) = (workbook.puzzle().digits(), encoded(workbook.puzzle().digits()));
        let list = work.column(inputs.table, "list", |cell| when(inputs.digit.at(cell).is_on(), 1, allowed.at(cell)));
        let has: Vec<Column> = digits
            .iter()
            .map(|digit| work.column(inputs.table, &format!("has {digit}"), |cell| list.at(cell).holds(digit).flag()))
            .collect();
        let marks = work.column(inputs.table, "marks", |cell| {
            when(inputs.digit.at(cell).is_on(), -1, sum(has.iter().map(|has| has.at(cell))))
        });
        let is_house = |group: usize| rules.groups[group].is_house.into();
        let count = |has: &Column| {
            work.column(groups.table, "count", |group| {
                when(is_house(group), sum(has.gather(&rules.groups[group].members, 0)), 0)
            })
        };
        let counts: Vec<Column> = has.iter().map(count).collect();
        let lone_in_house = work.column(groups.table, "counts of 1", |group| {
            when(is_house(group), set_where(digits, |digit| counts[digit.index()].at(group).is(1)), 1)
        });
        let lone = work.column(inputs.table, "marks with a count of 1", |cell| {
            let never_lone = gcd(lone_in_house.gather(&rules.groups_of[cell], 1).into_iter().map(|lone| &every / lone));
            list.at(cell).common(&every / never_lone)
        });
        Self { has, marks, counts, lone_in_house, lone, list }
    }
}
