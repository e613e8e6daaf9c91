//! Check my work: digits, strikes and own lists against the stored answer.

use super::inputs::entered;
use super::{Column, Inputs, Work};
use crate::grid::Cell;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, all, first_of, joined, when};
use crate::workbook::primes::{encoded, set_of};
use crate::workbook::switches::Switch;

pub(in crate::workbook) struct Check {
    pub(in crate::workbook) words: Expr,
    /// For each cell, 1 if it is shown as wrong.
    pub(in crate::workbook) is_wrong: Column,
    /// For each cell, 1 if it is wrong, or holds a wrong guess that counts.
    pub(super) misleads: Column,
}

impl Check {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs) -> Self {
        let (table, is_on) = (inputs.table, inputs.setting(Switch::Check).is_on());
        let answer = workbook.answer().ok().map(|answer| {
            work.column(table, "answer", |cell| answer.0.0[cell].map_or(0, |digit| digit.value()).into())
        });
        let is_other = |cell: usize| {
            answer.map_or(false.into(), |answer| {
                inputs.digit.at(cell).is_on().and(inputs.digit.at(cell).is_not(answer.at(cell)))
            })
        };
        let is_struck = work.column(table, "answer is struck", |cell| {
            answer.map_or(0.into(), |answer| {
                when(
                    inputs.unstruck.at(cell).is(encoded(workbook.puzzle().digits())),
                    0,
                    inputs.unstruck.at(cell).modulo(set_of(&answer.at(cell))).is_on().flag(),
                )
            })
        });
        let misleads = work.column(table, "misleads", |cell| {
            when(inputs.is_given[cell].is_on(), 0, when(is_other(cell), 1, is_struck.at(cell)))
        });
        let differs = work.column(table, "differs from the answer", |cell| {
            when(inputs.is_guess.at(cell).is_on(), is_struck.at(cell), misleads.at(cell))
        });
        let marked = |cell: usize| Some(Cell::from_index(cell)).filter(|&cell| workbook.marked.contains(cell));
        let checked = work.column(table, "input that check marked", |cell| {
            marked(cell).map_or(Expr::BLANK, |cell| entered(workbook.input(cell)))
        });
        let is_wrong = work.column(table, "shown as wrong", |cell| {
            let is_marked = all([marked(cell).is_some().into(), inputs.text.at(cell).is(checked.at(cell))]);
            when(inputs.is(Switch::Check, "which").and(differs.at(cell).is_on()), 1, is_marked.flag())
        });
        let count = work.value("wrong entries", differs.range().total());
        let which = joined(
            (0..table.rows).map(|cell| when(is_wrong.at(cell).is_on(), Expr::from(" ").then(inputs.name.at(cell)), "")),
        );
        let which = work.value(
            "which",
            when(is_wrong.range().total().is_on(), Expr::from("Marked with !:").then(which).then("."), ""),
        );
        let clean = workbook.puzzle().left_in_words().map_or("No entry is wrong.".to_owned(), |left| {
            format!("No entry is wrong by the rules that are checked. {left}")
        });
        let verdict = match workbook.answer() {
            Ok(_) => first_of(
                [(count.is(0), clean.into()), (count.is(1), "1 entry is wrong.".into())],
                count.then(" entries are wrong."),
            ),
            Err(reason) => format!("Not offered: {reason}.").into(),
        };
        Self { words: when(is_on, verdict.then(when(which.is(""), "", " ")), "").then(which), is_wrong, misleads }
    }
}
