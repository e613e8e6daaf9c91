//! From the final lists to marks, flags and counts.

use super::{Column, Groups, Inputs, Rules, Work};
use crate::puzzle::Puzzle;
use crate::workbook::formula::{any, gcd, sum, when};
use crate::workbook::primes::set_where;
use crate::workbook::switches::Switch;

pub(in crate::workbook) struct Tally {
    /// For each cell, its list; the empty set if it is set.
    pub(super) list: Column,
    /// For each cell, the number of digits in its list; -1 if it is set.
    pub(super) marks: Column,
    /// For each cell, the list and the number that the board goes by. With marks off these are the
    /// person's own list and -1.
    pub(in crate::workbook) shown: Column,
    pub(in crate::workbook) shown_marks: Column,
    /// For each digit, its count in each house.
    pub(in crate::workbook) counts: Vec<Column>,
    /// For each house, the digits with a count of 1.
    pub(super) lone_in_house: Column,
    /// For each cell, its marks that have a count of 1 somewhere, while singles are highlighted.
    pub(in crate::workbook) lone: Column,
    /// For each cell, 1 if it is highlighted as a single or a pair.
    pub(in crate::workbook) is_lit: Column,
}

impl Tally {
    pub(super) fn new(
        work: &mut Work,
        puzzle: &Puzzle,
        inputs: &Inputs,
        rules: &Rules,
        groups: &Groups,
        allowed: Column,
    ) -> Self {
        let (digits, every, is_off) = (puzzle.digits(), work.every(), || inputs.is(Switch::Marks, "off"));
        let list = work.column(inputs.table, "list", |cell| when(inputs.digit.at(cell).is_on(), 1, allowed.at(cell)));
        let has: Vec<Column> = digits
            .iter()
            .map(|digit| work.column(inputs.table, &format!("has {digit}"), |cell| list.at(cell).holds(digit).flag()))
            .collect();
        let marks = work.column(inputs.table, "marks", |cell| {
            when(inputs.digit.at(cell).is_on(), -1, sum(has.iter().map(|has| has.at(cell))))
        });
        let own = |cell: usize| {
            when(inputs.unread.at(cell).is_on(), 1, inputs.listed.at(cell).common(inputs.unstruck.at(cell)))
        };
        let shown = work.column(inputs.table, "list shown", |cell| when(is_off(), own(cell), list.at(cell)));
        let shown_marks = work.column(inputs.table, "marks shown", |cell| when(is_off(), -1, marks.at(cell)));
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
            when(
                inputs.is(Switch::Highlight, "singles").and(shown_marks.at(cell).is_on()),
                list.at(cell).common(&every / never_lone),
                1,
            )
        });
        let is_lit = work.column(inputs.table, "highlighted", |cell| {
            any([("singles", 1), ("pairs", 2)]
                .map(|(setting, count)| inputs.is(Switch::Highlight, setting).and(shown_marks.at(cell).is(count))))
            .flag()
        });
        Self { is_lit, list, marks, shown, shown_marks, counts, lone_in_house, lone }
    }
}
