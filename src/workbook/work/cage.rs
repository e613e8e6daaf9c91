//! Reading cages. They never overlap, so one sweep reads them all.

use super::{Column, Rules, Work};
use crate::workbook::formula::{Expr, Test, all, gcd, least, sum, when};

/// The cages after a sweep.
pub(in crate::workbook) struct CageReading {
    /// For each rank of set, whether each cage's set of that rank survives.
    pub(in crate::workbook) survives: Vec<Column>,
    pub(in crate::workbook) count: Column,
}

impl CageReading {
    /// Returns the reading and each cell's new list.
    pub(super) fn sweep(
        work: &mut Work,
        rules: &Rules,
        every: &Expr,
        lists: Column,
        is_reading: &Test,
    ) -> (Self, Vec<Expr>) {
        let (table, cages) = (rules.cage_table, &rules.cages);
        let members = |cage: usize| &cages[cage].members;
        let set = |cage: usize, rank: usize| cages[cage].sets.get(rank).map_or(1.into(), |[set, _]| set.clone());
        // A union is taken as the GCD of what is absent, which keeps the numbers small.
        let absent = work.column(table, "digits no cell allows", |cage| {
            gcd(lists.gather(members(cage), 1).into_iter().map(|list| every / list))
        });
        let survival = |rank: usize| {
            work.column(table, "set survives", |cage| {
                let set = set(cage, rank);
                let each_cell_has_one =
                    least(lists.gather(members(cage), every).iter().map(|list| list.common(&set))).above(1);
                when(set.is(1), 0, each_cell_has_one.and(absent.at(cage).common(&set).is(1)).flag())
            })
        };
        let survives: Vec<Column> =
            (0..cages.iter().map(|cage| cage.sets.len()).max().unwrap_or(0)).map(survival).collect();
        let ranks = |cage: usize| survives.iter().take(cages[cage].sets.len()).map(move |survives| survives.at(cage));
        let count = work.column(table, "sets surviving", |cage| sum(ranks(cage)));
        let allowed = work.column(table, "digits allowed", |cage| {
            let unused =
                ranks(cage).enumerate().map(|(rank, survives)| when(survives.is_on(), every / set(cage, rank), every));
            when(all([is_reading.clone(), count.at(cage).is_on()]), every / gcd(unused.chain([every.clone()])), every)
        });
        let narrowed = |(list, cage): (Expr, &Option<_>)| {
            cage.as_ref().map_or(list.clone(), |cage| list.common(allowed.pick(cage, every)))
        };
        let lists = lists.each().into_iter().zip(&rules.cage_of).map(narrowed).collect();
        (Self { survives, count }, lists)
    }
}
