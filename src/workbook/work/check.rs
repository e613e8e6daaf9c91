//! Check my work: digits, strikes and own lists against the stored answer.

use super::{Column, Inputs, Work};
use crate::grid::Cell;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Flag, Guarded, MaybeDigit, Set, Term, first_of, joined, say_if, when, words};
use crate::workbook::switches::Switch;

pub(in crate::workbook) struct Check {
    pub(in crate::workbook) words: Expr,
    /// For each cell, whether it is shown as wrong.
    pub(in crate::workbook) is_wrong: Column<Flag>,
    /// For each cell, whether it is wrong, or holds a wrong guess that counts.
    pub(super) misleads: Column<Flag>,
}

impl Check {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs) -> Self {
        let (table, every) = (inputs.table, work.every());
        let answer: Option<Column<MaybeDigit>> =
            workbook.answer().ok().map(|answer| work.column(table, "answer", |cell| answer.0.0[cell].into()));
        let is_other = |cell: usize| {
            let digit = inputs.digit.at(cell);
            answer.map_or(false.into(), |answer| digit.is_some().and(digit.is_not(answer.at(cell))))
        };
        let is_struck = work.column(table, "answer is struck", |cell| {
            let unstruck = inputs.unstruck.at(cell);
            answer.map_or(false.term(), |answer| {
                when(unstruck.is(&every), false, unstruck.includes(Set::of(&answer.at(cell))).fails())
            })
        });
        let misleads = work.column(table, "misleads", |cell| {
            when(inputs.is_given[cell].is_on(), false, when(is_other(cell), true, is_struck.at(cell)))
        });
        let differs = work.column(table, "differs from the answer", |cell| {
            when(inputs.is_guess.at(cell).is_on(), is_struck.at(cell), misleads.at(cell))
        });
        let is_wrong = work.column(table, "shown as wrong", |cell| {
            let is_asked = inputs.switches.is(Switch::Check, "which").and(differs.at(cell).is_on());
            let is_as_marked = inputs.text.at(cell).is(Guarded::entered(workbook.input(Cell::from_index(cell))));
            when(is_asked, true, is_as_marked.and(workbook.marked.contains(Cell::from_index(cell)).into()).flag())
        });
        let count = work.value("wrong entries", differs.count());
        let names = (0..table.rows).map(|cell| say_if(is_wrong.at(cell).is_on(), words![" ", inputs.name.at(cell)]));
        let which =
            work.value("which", say_if(is_wrong.count().above(0), words!["Marked with !:", joined(names), "."]));
        let clean = workbook.puzzle().left_in_words().map_or("No entry is wrong.".to_owned(), |left| {
            format!("No entry is wrong by the rules that are checked. {left}")
        });
        let verdict = match workbook.answer() {
            Ok(_) if workbook.setters_answer().is_some() => first_of(
                [(count.is(0), "No entry differs".into()), (count.is(1), "1 entry differs".into())],
                count.then(" entries differ"),
            )
            .then(" from the setter's solution."),
            Ok(_) => first_of(
                [(count.is(0), clean.into()), (count.is(1), "1 entry is wrong.".into())],
                count.then(" entries are wrong."),
            ),
            Err(reason) => format!("Not offered: {reason}.").into(),
        };
        let verdict = say_if(inputs.switches.is_on(Switch::Check), verdict.then(say_if(which.is_not(""), " ")));
        Self { words: verdict.then(which), is_wrong, misleads }
    }
}
