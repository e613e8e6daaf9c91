//! What each input means. These formulas accept just what [`Entry::parse`](crate::puzzle::Entry::parse) does.

use super::{Column, Table, Work};
use crate::puzzle::{Cell, DigitSet};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, all, any, when};
use crate::workbook::places::Tab;
use crate::workbook::primes::{set_of, set_where};
use crate::workbook::switches::Switch;

/// Stands before every piece of text, as a stored `5` would be taken for a number. Nor may text end
/// in a space here, as loading drops it.
pub(super) const GUARD: &str = ">";

/// What was typed in a cell, guarded and without spaces.
pub(super) fn typed(cell: Expr) -> Expr {
    Expr::from(GUARD).then(cell).without(" ").without("\u{a0}")
}

/// A row for each cell.
pub(in crate::workbook) struct Inputs {
    pub(in crate::workbook) table: Table,
    pub(in crate::workbook) name: Column,
    pub(super) text: Column,
    /// 1 for input that is not understood.
    pub(in crate::workbook) unread: Column,
    pub(in crate::workbook) is_guess: Column,
    pub(in crate::workbook) is_given: Vec<Expr>,
    /// The digit that counts, or 0.
    pub(in crate::workbook) digit: Column,
    /// That digit as a set.
    pub(super) set: Column,
    pub(super) strikes: Column,
}

impl Inputs {
    pub(super) fn new(work: &mut Work, workbook: &Workbook) -> Self {
        let (puzzle, digits) = (workbook.puzzle(), workbook.puzzle().digits());
        let table = work.table("Cells", puzzle.cells().count());
        let name = work.listed(table, "name", puzzle.cells().map(|cell| puzzle.cell_name(cell).into()));
        let text = work.listed(
            table,
            "text",
            puzzle.cells().map(|cell| typed(Expr::cell(Tab::Board, workbook.entries.input(cell)))),
        );
        let head =
            work.column(table, "before the strikes", |cell| text.at(cell).left(text.at(cell).then("-").find("-") - 1));
        let tail = work.column(table, "from the dash on", |cell| {
            Expr::from(GUARD).then(text.at(cell).part(head.at(cell).length() + 1, 32767))
        });
        let first = work.column(table, "first digit", |cell| {
            Expr::from(digits.to_string()).find(head.at(cell).then(" ").part(2, 1))
        });
        let spells = |cell: usize, suffix: &str| {
            first.at(cell).is_on().and(head.at(cell).is(Expr::from(GUARD).then(first.at(cell)).then(suffix)))
        };
        let unread = work.column(table, "not understood", |cell| {
            let (text, tail) = (text.at(cell), tail.at(cell));
            let is_sure =
                any([spells(cell, ""), spells(cell, "!").and(workbook.template.is_some().into()), text.is(">0")]);
            let takes_strikes = head.at(cell).is(GUARD).or(spells(cell, "?"));
            let are_strikes = all([tail.length().above(2), without_digits(&tail, digits).is(">-")]);
            when(
                when(tail.is(GUARD), is_sure.or(takes_strikes.clone()).flag(), takes_strikes.and(are_strikes).flag())
                    .is_on(),
                0,
                1,
            )
        });
        let is_guess = work.column(table, "guess", |cell| unread.at(cell).is(0).and(spells(cell, "?")).flag());
        let is_given = |cell: usize| match workbook.template {
            Some(_) => unread.at(cell).is(0).and(spells(cell, "!")).flag(),
            None => u32::from(puzzle.givens[Cell::from_index(cell)].is_some()).into(),
        };
        let is_given = work.kept(table, "given", (0..table.rows).map(is_given));
        let is_ignored = |cell: usize| is_guess.at(cell).is_on().and(Switch::Guesses.is("ignore"));
        let digit =
            work.column(table, "digit", |cell| when(unread.at(cell).is_on().or(is_ignored(cell)), 0, first.at(cell)));
        let set = work.column(table, "digit as a set", |cell| set_of(&digit.at(cell)));
        let strikes = work.column(table, "strikes", |cell| {
            let struck = set_where(digits, |digit| tail.at(cell).find(digit.to_string()).is_on());
            when(unread.at(cell).is_on().or(tail.at(cell).is(GUARD)), 1, struck)
        });
        Self { table, name, text, unread, is_guess, is_given, digit, set, strikes }
    }
}

fn without_digits(text: &Expr, digits: DigitSet) -> Expr {
    digits.iter().fold(text.clone(), |text, digit| text.without(&digit.to_string()))
}
