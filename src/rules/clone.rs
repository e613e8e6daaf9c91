//! The clone: two shapes hold the same digits in the same places. With no copy, its cells are all equal.

use super::sign::Guess;
use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Takes};
use crate::Error;
use crate::address::column_letters;
use crate::decoration::Decoration;
use crate::grid::{Cell, CellSet, grid_neighbours, row_and_column};
use crate::motif::Motifs;

pub(super) static CLONE: Rule = Rule {
    name: "clone",
    spellings: &[],
    variant: "clone",
    form: Form::Ray,
    parameters: &[Parameter::optional(&["copy"], Takes::Cells)],
    keys: &[Key::drawn("clone", KeyForm::Cells)],
    signs: &[Sign::new(
        shaded_alike,
        &["clone", "same|identical digits position|place|order|arrangement shaded|region|area|shape !not"],
    )
    .by_custom()],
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

/// Shaded pieces of one shape, in one colour or in several.
fn shaded_alike(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let size = motifs.size();
    let pieces = |cells: &[Cell]| cells.iter().copied().collect::<CellSet>().pieces(|cell| grid_neighbours(size, cell));
    let shape = |piece: CellSet| {
        let places: Vec<(usize, usize)> = piece.iter().map(|cell| row_and_column(size, cell)).collect();
        places.iter().map(|(row, column)| (row - places[0].0, size + column - places[0].1)).collect::<Vec<_>>()
    };
    let clones = |pieces: Vec<CellSet>| {
        let twin =
            |&piece: &CellSet| pieces.iter().copied().find(|&other| other != piece && shape(other) == shape(piece));
        let clue = |piece: &CellSet| blank.on(*piece).with("copy", Setting::Cells(twin(piece)?.iter().collect())).ok();
        let mut clues: Vec<Clue> = pieces.iter().map(clue).collect::<Option<_>>()?;
        clues.retain(|clue| clue.other_cells("copy") < &clue.cells[..]);
        Some(clues)
    };
    let mut guesses = Guess::each(&motifs.shades, |shade| clones(pieces(&shade.items)));
    let all = clones(motifs.shades.iter().flat_map(|shade| pieces(&shade.items)).collect());
    let drawings = motifs.shades.iter().flat_map(|shade| shade.drawings.clone()).collect();
    guesses.extend(
        all.filter(|_| guesses.is_empty() && !motifs.shades.is_empty())
            .map(|clues| Guess { drawings, ..Guess::undrawn([clues]) }),
    );
    guesses
}
