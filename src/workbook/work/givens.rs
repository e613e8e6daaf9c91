//! The givens that are typed or pasted on a template's Setup sheet.

use super::{Column, Table, Work};
use crate::workbook::formula::{Expr, Guarded, MaybeDigit, first_of, say_if, when, words};
use crate::workbook::places::{NO_GIVEN, PASTE_AGAIN, Setup, Tab};

/// Each cell's given, and sentences on what is wrong with them.
pub(super) fn set_up(work: &mut Work, table: Table, name: Column, setup: &Setup) -> (Column<MaybeDigit>, Vec<Expr>) {
    let digits = work.digits;
    let pasted = Setup::read(setup.paste_line, setup.paste_line.first);
    // AutoCorrect makes one character of three dots.
    let line = work.value("pasted line", Guarded::typed(pasted.clone()).replacing("…", "..."));
    let is_whole = work.value("line is whole", when(pasted.is_number(), false, line.length().is(table.rows).flag()));
    let typed = setup.givens.spots().map(|spot| Guarded::typed(Setup::read(setup.givens, spot)));
    let text = work.listed(table, "typed given", typed);
    let given = work.column(table, "given from Setup", |cell| {
        let (text, from_line) = (text.at(cell), when(is_whole.is_on(), line.digit_at(cell, digits), MaybeDigit::NONE));
        let cases = [(text.is_any_of(&NO_GIVEN), from_line), (text.length().is(1), text.digit_at(0, digits))];
        first_of(cases, MaybeDigit::NONE)
    });
    let is_faulty = work.column(table, "given not understood", |cell| {
        when(text.at(cell).is_any_of(&NO_GIVEN), false, given.at(cell).is_none().flag())
    });
    let faulty = work.value("first given not understood", is_faulty.first());
    let problems = vec![
        first_of(
            [
                (pasted.is_number(), format!("The pasted line became a rounded number. {PASTE_AGAIN}.").into()),
                (line.is_empty().or(is_whole.is_on()), "".into()),
            ],
            words!["The pasted line has ", line.length(), format!(" characters, not {}.", table.rows)],
        ),
        say_if(
            faulty.exists(),
            words!["The given for ", name.of(&faulty), format!(" on {} is not one digit.", Tab::Setup.name())],
        ),
    ];
    (given, problems)
}
