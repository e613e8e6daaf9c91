//! Cages typed into a grid: a sum in one cell and arrows towards it, or labels with `a=15`.
//!
//! The killer template's formulas read the same.

use crate::formats::fields::{Meaning, meaning};
use crate::grid::{Cell, CellSet, grid_name, grid_neighbours, step};
use crate::puzzle::Draft;
use crate::rules::Clue;
use crate::words::quoted;
use crate::{Error, Result};

/// Each arrow, and the way that it points: down and right.
pub(crate) const ARROWS: [(&str, (isize, isize)); 4] = [("<", (0, -1)), (">", (0, 1)), ("^", (-1, 0)), ("v", (1, 0))];

/// A label, with `5.0` as `5`; `None` for an empty cell.
pub(super) fn label(text: &str) -> Option<String> {
    match meaning(text) {
        Meaning::Blank | Meaning::Placeholder => None,
        Meaning::Number(number) => Some(number.to_string()),
        Meaning::Other => Some(text.trim().to_owned()),
    }
}

struct Labelled {
    name: String,
    cells: CellSet,
    sum: Option<u32>,
}

/// Adds the cages of a text for each cell. `at` adds a cell's place to an error. Without `=` or an
/// arrow, bare numbers are sums only if `prefers_sums`.
pub(crate) fn add_cages(
    draft: &mut Draft,
    texts: &[String],
    prefers_sums: bool,
    at: impl Fn(Cell, Error) -> Error,
) -> Result<()> {
    let size = draft.size;
    let arrow = |text: &str| ARROWS.iter().find(|(sign, _)| sign.eq_ignore_ascii_case(text)).map(|&(_, way)| way);
    let has_labels = texts.iter().any(|text| meaning(text) == Meaning::Other && arrow(text).is_none());
    let points = texts.iter().any(|text| ["<", ">", "^"].contains(&text.as_str()))
        || (!has_labels && (prefers_sums || texts.iter().any(|text| arrow(text).is_some())));
    let (mut cages, mut pointers): (Vec<Labelled>, Vec<(Cell, Option<Cell>)>) = Default::default();
    for (cell, text) in CellSet::board(size).iter().zip(texts) {
        match (arrow(text), meaning(text)) {
            (Some((down, right)), _) if points => pointers.push((cell, step(size, cell, down, right))),
            (_, Meaning::Number(sum @ 1..)) if points => cages.push(Labelled {
                name: format!("at {}", grid_name(size, cell)),
                cells: CellSet::of(cell),
                sum: Some(sum),
            }),
            _ => add_label(&mut cages, cell, text).map_err(|error| at(cell, error))?,
        }
    }
    // As in a grid of digits, 0 may stand for an empty cell; with a sum it is a label.
    cages.retain(|cage| cage.name != "0" || cage.sum.is_some());
    join_cases(&mut cages, size);
    for _ in 0..pointers.len() {
        pointers.retain(|&(cell, target)| {
            cages
                .iter_mut()
                .find(|cage| target.is_some_and(|target| cage.cells.contains(target)))
                .map(|cage| cage.cells.insert(cell))
                .is_none()
        });
    }
    if let Some(&(cell, _)) = pointers.first() {
        return Err(at(
            cell,
            Error::invalid(
                "its arrow does not lead to a sum",
                "Point each arrow at a neighbour in its cage, and on towards the cell with the sum",
            ),
        ));
    }
    cages.into_iter().for_each(|cage| draft.add(format!("cage {}", cage.name), Clue::cage(cage.cells, cage.sum)));
    Ok(())
}

fn add_label(cages: &mut Vec<Labelled>, cell: Cell, text: &str) -> Result<()> {
    let (name, sum) = text.split_once('=').map_or((text, None), |(name, sum)| (name, Some(sum)));
    let fault = || Error::invalid(format!("{} is not a label and a sum", quoted(text)), "Write them like a=15");
    let Some(name) = label(name) else { return sum.map_or(Ok(()), |_| Err(fault())) };
    let index = cages.iter().position(|cage| cage.name == name).unwrap_or_else(|| {
        cages.push(Labelled { name: name.clone(), cells: CellSet::EMPTY, sum: None });
        cages.len() - 1
    });
    let cage = &mut cages[index];
    cage.cells.insert(cell);
    match (sum.map(meaning), cage.sum) {
        (None, _) => {}
        (Some(Meaning::Number(sum)), Some(other)) if sum != other => {
            return Err(Error::invalid(
                format!("cage {name} has two sums, {other} and {sum}"),
                "Keep one of them, or give two cages two labels",
            ));
        }
        (Some(Meaning::Number(sum)), _) => cage.sum = Some(sum),
        (Some(_), _) => return Err(fault()),
    }
    Ok(())
}

/// AutoCorrect makes `A=15` of `a=15` and leaves `a`. So a label with no sum joins a cage that it
/// touches, if that has a sum and the same label in another letter case.
fn join_cases(cages: &mut Vec<Labelled>, size: usize) {
    for bare in cages.extract_if(.., |cage| cage.sum.is_none()).collect::<Vec<Labelled>>() {
        let border: CellSet = bare.cells.iter().map(|cell| grid_neighbours(size, cell)).collect();
        match cages.iter_mut().find(|cage| {
            cage.sum.is_some() && cage.name.to_lowercase() == bare.name.to_lowercase() && cage.cells.meets(border)
        }) {
            Some(cage) => cage.cells |= bare.cells,
            None => cages.push(bare),
        }
    }
}
