//! The clone: two shapes hold the same digits in the same places. With no copy, its cells are all equal.

use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Takes};
use crate::Error;
use crate::address::column_letters;
use crate::decoration::Decoration;
use crate::grid::Cell;

pub(super) static CLONE: Rule = Rule {
    name: "clone",
    spellings: &[],
    variant: "clone",
    form: Form::Ray,
    parameters: &[Parameter::optional(&["copy"], Takes::Cells)],
    keys: &[Key::drawn("clone", KeyForm::Cells)],
    open_rules: |clue| {
        Some(twins(clue).filter(|(a, b)| a != b).map(|(a, b)| clue.restated("clone", [a, b], "")).collect())
    },
    dealing: Dealing::Never,
    settle: |clue, _| {
        if clue.get("copy").is_none() {
            *clue.slot("copy") = Some(Setting::Cells(clue.cells[1..].to_vec()));
            clue.cells.pop();
        }
        if clue.cells.is_empty() || clue.cells.len() != clue.other_cells("copy").len() {
            return Err(Error::invalid(
                "a clone and its copy need as many cells as each other",
                "List both in the same order",
            ));
        }
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "clone".to_owned(),
    sentence: |_| "Shaded shapes with the same capital letter hold the same digits in the same places.".to_owned(),
    gist: |_| "clone same|identical",
    at_sight: |_| None,
    constraints: |clue| twins(clue).flat_map(|(a, b)| clue.equal(a, b)).collect(),
    decorations: |clue| {
        let index = clue.others.iter().filter(|other| other.rule == clue.rule).position(|other| other == clue.clue);
        let letter = column_letters(index.unwrap_or_default() as u32);
        let shapes =
            [&clue.cells, clue.other_cells("copy")].map(|cells| Decoration::outline(cells.iter().copied(), &letter));
        [Decoration::tint(clue.every_cell(), 0xe4_e4_e4)].into_iter().chain(shapes).collect()
    },
    holds: |clue, grid| twins(clue).all(|(a, b)| grid[a] == grid[b]),
};

fn twins(clue: &Clue) -> impl Iterator<Item = (Cell, Cell)> {
    clue.cells.iter().copied().zip(clue.other_cells("copy").iter().copied())
}
