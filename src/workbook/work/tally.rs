//! From the final lists to marks, flags and counts.

use super::{Column, Groups, Inputs, Rules, Work};
use crate::workbook::formula::{Flag, Set, any, count, when};
use crate::workbook::switches::Switch;

/// The number of marks in a cell that has no list.
const NO_LIST: i32 = -1;

pub(in crate::workbook) struct Tally {
    /// For each cell, its list; empty if it is set.
    pub(super) list: Column<Set>,
    /// For each cell, the number of digits in its list, or [`NO_LIST`].
    pub(super) marks: Column,
    /// For each cell, the list and the number that the board goes by. With marks off these are the
    /// person's own list and [`NO_LIST`].
    pub(in crate::workbook) shown: Column<Set>,
    pub(in crate::workbook) shown_marks: Column,
    /// For each digit, its count in each house.
    pub(in crate::workbook) counts: Vec<Column>,
    /// For each house, the digits with a count of 1.
    pub(super) lone_in_house: Column<Set>,
    /// For each cell, its marks that have a count of 1 somewhere, while singles are highlighted.
    pub(in crate::workbook) lone: Column<Set>,
    /// For each cell, whether it is highlighted as a single or a pair.
    pub(in crate::workbook) is_lit: Column<Flag>,
}

impl Tally {
    pub(super) fn new(work: &mut Work, inputs: &Inputs, rules: &Rules, groups: &Groups, allowed: Column<Set>) -> Self {
        let (digits, every, switches) = (work.digits, work.every(), &inputs.switches);
        let (is_off, is_set) = (|| switches.is(Switch::Marks, "off"), |cell: usize| inputs.digit.at(cell).is_some());
        let list = work.column(inputs.table, "list", |cell| when(is_set(cell), Set::EMPTY, allowed.at(cell)));
        let has: Vec<Column<Flag>> = digits
            .iter()
            .map(|digit| work.column(inputs.table, &format!("has {digit}"), |cell| list.at(cell).holds(digit).flag()))
            .collect();
        let marks = work.column(inputs.table, "marks", |cell| {
            when(is_set(cell), NO_LIST, count(has.iter().map(|has| has.at(cell))))
        });
        let own = |cell: usize| {
            when(inputs.unread.at(cell).is_on(), Set::EMPTY, inputs.listed.at(cell).common(inputs.unstruck.at(cell)))
        };
        let shown = work.column(inputs.table, "list shown", |cell| when(is_off(), own(cell), list.at(cell)));
        let shown_marks = work.column(inputs.table, "marks shown", |cell| when(is_off(), NO_LIST, marks.at(cell)));
        let is_house = |group: usize| rules.groups[group].is_house.into();
        let counted = |has: &Column<Flag>| {
            work.column(groups.table, "count", |group| {
                when(is_house(group), count(has.gather(&rules.groups[group].members, false)), 0)
            })
        };
        let counts: Vec<Column> = has.iter().map(counted).collect();
        let lone_in_house = work.column(groups.table, "counts of 1", |group| {
            when(is_house(group), Set::of_those(digits, |digit| counts[digit.index()].at(group).is(1)), Set::EMPTY)
        });
        let lone = work.column(inputs.table, "marks with a count of 1", |cell| {
            let in_houses = lone_in_house.gather(&rules.groups_of[cell], Set::EMPTY);
            let never_lone = Set::common_to(in_houses.into_iter().map(|lone| every.less(lone)));
            let is_wanted = switches.is(Switch::Highlight, "singles").and(shown_marks.at(cell).above(0));
            when(is_wanted, list.at(cell).common(every.less(never_lone)), Set::EMPTY)
        });
        let is_lit = work.column(inputs.table, "highlighted", |cell| {
            let has_so_many =
                |(setting, count)| switches.is(Switch::Highlight, setting).and(shown_marks.at(cell).is(count));
            any([("singles", 1), ("pairs", 2)].map(has_so_many)).flag()
        });
        Self { is_lit, list, marks, shown, shown_marks, counts, lone_in_house, lone }
    }
}
