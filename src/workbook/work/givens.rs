//! The givens that are typed or pasted on a template's Setup sheet.

use super::inputs::{is_any_of, typed};
use super::{Column, Table, Work};
use crate::grid::DigitSet;
use crate::workbook::formula::{Expr, first_of, when};
use crate::workbook::places::{NO_GIVEN, Setup, Tab};

/// Each cell's given or 0, and sentences on what is wrong with them.
pub(super) fn set_up(work: &mut Work, table: Table, name: Column, size: usize) -> (Vec<Expr>, Vec<Expr>) {
    let (setup, digits) = (Setup::new(size), Expr::from(DigitSet::up_to(size).to_string()));
    let pasted = Setup::read(setup.paste_line, setup.paste_line.first);
    // AutoCorrect makes one character of three dots.
    let line = work.value("pasted line", typed(pasted.clone()).replacing("…", "..."));
    let is_whole = work.value("line is whole", when(pasted.is_number(), 0, line.length().is(table.rows + 1).flag()));
    let text =
        work.listed(table, "typed given", setup.givens.spots().map(|spot| typed(Setup::read(setup.givens, spot))));
    let given = work.column(table, "given from Setup", |cell| {
        let from_line = when(is_whole.is_on(), digits.find(line.part(cell + 2, 1)), 0);
        first_of(
            [
                (is_any_of(&text.at(cell), &NO_GIVEN), from_line),
                (text.at(cell).length().is(2), digits.find(text.at(cell).part(2, 1))),
            ],
            -1,
        )
    });
    let is_faulty = work.column(table, "given not understood", |cell| {
        when(is_any_of(&text.at(cell), &NO_GIVEN), 0, given.at(cell).below(1).flag())
    });
    let faulty = work.value("first given not understood", is_faulty.range().place_of(1));
    let line_problems = [
        (
            pasted.is_number(),
            "The pasted line became a rounded number. Delete it, press F2 in its cell, and paste again.".into(),
        ),
        (line.length().is(1).or(is_whole.is_on()), "".into()),
    ];
    let problems = vec![
        first_of(
            line_problems,
            Expr::from("The pasted line has ")
                .then(line.length() - 1)
                .then(format!(" characters, not {}.", table.rows)),
        ),
        when(
            faulty.is_on(),
            Expr::from("The given for ")
                .then(name.range().nth(&faulty))
                .then(format!(" on {} is not one digit.", Tab::Setup.name())),
            "",
        ),
    ];
    (
        work.kept(table, "given that counts", given.each().into_iter().map(|given| when(given.is_on(), &given, 0))),
        problems,
    )
}
