//! No digit repeats in a group: the basic lists, and the repeats.

use super::{Column, Inputs, Rules, Table, Work};
use crate::grid::{Cell, CellSet, GroupKind};
use crate::puzzle::Puzzle;
use crate::words::each_once;
use crate::workbook::formula::{Expr, Flag, Set, any, say_if, when, words};

pub(in crate::workbook) struct Groups {
    pub(super) table: Table,
    pub(super) name: Column,
    /// For each group, the digits that are not yet set in it.
    pub(in crate::workbook) free: Column<Set>,
    /// For each cell, what it allows before any clue is read.
    pub(super) basic: Column<Set>,
    /// For each cell, whether its digit repeats.
    pub(super) is_repeated: Column<Flag>,
    pub(super) problems: Vec<Expr>,
}

impl Groups {
    pub(super) fn new(work: &mut Work, puzzle: &Puzzle, inputs: &Inputs, rules: &Rules) -> Self {
        let (every, table, least) = (work.every(), work.table("Groups", rules.groups.len()), work.least());
        let name = work.listed(table, "name", rules.groups.iter().map(|group| group.name.clone()));
        let sets = |group: usize| inputs.set.gather(&rules.groups[group].members, Set::EMPTY);
        let taken = work.column(table, "digits set", |group| Set::union_of(sets(group)));
        let free = work.column(table, "digits free", |group| every.less(taken.at(group)));
        let repeats = work.column(table, "digits repeated", |group| Set::heaped(sets(group)).less(taken.at(group)));
        let repeat = |group: usize| {
            let digit = least(&repeats.at(group).common(&every));
            say_if(repeats.at(group).has_any(), words![digit.number(), " repeats in ", name.at(group), "."])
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
        let mut clashes: Vec<Column<Flag>> = Vec::new();
        for rule in each_once(pairs().map(|pair| pair.name.as_str())) {
            let digit = |cell: usize| inputs.digit.at(cell);
            let clash = work.column(inputs.table, rule, |cell| {
                let is_seen = any(apart(cell, Some(rule)).map(|other| digit(other).is(digit(cell))));
                when(digit(cell).is_some(), is_seen.flag(), false)
            });
            let first = work.value("first clash", clash.first());
            let (digit, cell) = (inputs.digit.of(&first).number(), inputs.name.of(&first));
            problems.push(say_if(first.exists(), words![digit, format!(" repeats in {rule}, at "), cell, "."]));
            clashes.push(clash);
        }
        let basic = work.column(inputs.table, "basic list", |cell| {
            let loose = apart(cell, None).map(|other| every.less(inputs.set.at(other)));
            let left =
                free.gather(&rules.groups_of[cell], &every).into_iter().chain(loose).chain([inputs.unstruck.at(cell)]);
            when(inputs.digit.at(cell).is_some(), inputs.set.at(cell), Set::common_to(left))
        });
        let is_repeated = work.column(inputs.table, "repeats", |cell| {
            let repeats = repeats.gather(&rules.groups_of[cell], Set::EMPTY);
            let in_groups = repeats.iter().map(|repeats| repeats.meets(inputs.set.at(cell)));
            let in_pairs = clashes.iter().map(|clash| clash.at(cell).is_on());
            when(inputs.digit.at(cell).is_some(), any(in_groups.chain(in_pairs)).flag(), false)
        });
        Self { table, name, free, basic, is_repeated, problems }
    }
}
