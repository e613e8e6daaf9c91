//! The sets of digits that each cage with a sum can still have.

use super::causes::{self, Unmet};
use super::constraints::{Cover, LiveWay, LiveWays, Survival};
use super::rules::CageRule;
use super::{Column, Inputs, Rules, Work};
use crate::puzzle::{Bound, Puzzle};
use crate::workbook::formula::{Expr, Flag, Row, Set, Term, Test, joined, say_if, when};

/// The sets of a cage with a sum.
pub(in crate::workbook) struct CageSets {
    pub(in crate::workbook) cage: CageRule,
    pub(super) sets: Vec<Set>,
    /// Those that survive.
    pub(in crate::workbook) in_words: Expr,
    pub(in crate::workbook) survivors: Column<Survival>,
}

impl CageSets {
    /// `None` unless the constraint is that of a cage.
    pub(super) fn of_clue(
        work: &mut Work,
        puzzle: &Puzzle,
        bound: &Bound,
        ways: &LiveWays,
        is_read: &Test,
    ) -> Option<Self> {
        let sum = puzzle.clue(bound.clue).as_cage()?.sum?.into();
        let members = bound.cells.iter().map(|cell| Row::at(cell.index())).collect();
        let cage = CageRule { name: puzzle.name_of(bound).into(), members, sum, sets: Vec::new() };
        Some(Self::new(work, cage, ways, is_read))
    }

    fn new(work: &mut Work, cage: CageRule, ways: &LiveWays, is_read: &Test) -> Self {
        let (survivors, sets): (Column<Survival>, Vec<Set>) =
            (ways.shown(work, is_read), ways.ways.iter().map(|way| way.digits.clone()).collect());
        let spelt = work.of_sets("as a sum", super::calculator::as_sum);
        let in_words = joined(
            sets.iter()
                .enumerate()
                .map(|(row, set)| say_if(survivors.at(row).is_alive(), spelt(set).text().then("   "))),
        );
        Self { cage, sets, in_words, survivors }
    }
}

/// Reads a template's cages, whose cells are chosen by formulas. They never overlap, so once is enough.
pub(super) fn typed_cages(
    work: &mut Work,
    inputs: &Inputs,
    rules: &Rules,
    basic: Column<Set>,
    lists: &mut [Set],
    unmet: &mut [Vec<Flag>],
    causes: &mut Unmet,
) -> Vec<CageSets> {
    let Some(typed) = &rules.typed_cages else { return Vec::new() };
    let (every, mut cages, mut allowed, mut is_unmet) = (work.every(), Vec::new(), Vec::new(), Vec::new());
    for cage in &typed.cages {
        let whole = (1 << cage.members.len()) - 1;
        let way = |set: &Set| LiveWay {
            exists: set.has_any(),
            allows: vec![set.clone(); cage.members.len()],
            cover: Cover::Parts(vec![(set.clone(), whole)]),
            digits: set.clone(),
        };
        let mut ways = LiveWays::new(work.table("Cage", cage.sets.len()), cage.sets.iter().map(way).collect());
        let lacks: Vec<Set> =
            basic.gather(&cage.members, Set::EMPTY).into_iter().map(|list| every.less(list)).collect();
        let total = ways.sift(work, &basic.gather(&cage.members, &every), &lacks, &true.term());
        allowed.push(when(total.above(0), ways.allowed(&every, 0), &every));
        is_unmet.push(cage.sum.above(0).and(total.is(0)).flag());
        cages.push(CageSets::new(work, cage.clone(), &ways, &true.into()));
    }
    let (allowed, is_unmet) =
        (work.listed(typed.table, "digits allowed", allowed), work.listed(typed.table, "cannot be met", is_unmet));
    for (cage, is_unmet) in typed.cages.iter().zip(is_unmet.each()) {
        let (lists, words) = (basic.gather(&cage.members, &every), cage.name.with_capital_t().then(" cannot be met."));
        causes
            .at_once
            .push(say_if(is_unmet.is_on(), causes::nearest(work, inputs, &cage.members, &lists, None, words)));
    }
    for (cell, cage) in typed.cage_of.each().iter().enumerate() {
        lists[cell] = work.note(lists[cell].common(allowed.pick(cage, &every)));
        unmet[cell].push(is_unmet.pick(cage, false));
    }
    cages
}
