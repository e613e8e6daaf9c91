//! The pieces of JSON that several reports share.

use serde_json::{Value, json};

use crate::grid::{Cell, Digit, grid_name};
use crate::logic::Step;
use crate::marks::Conflict;
use crate::puzzle::Puzzle;

/// Each as `r4c7`, by its number, on a cracked board too.
pub(super) fn cells(puzzle: &Puzzle, cells: &[Cell]) -> Value {
    cells.iter().map(|&one| grid_name(puzzle.size(), one)).collect()
}

/// An object about one cell. Where the picture calls the cell something else, `label` has that.
pub(super) fn about(puzzle: &Puzzle, at: Cell, fields: Value) -> Value {
    let mut object = json!({ "cell": grid_name(puzzle.size(), at) });
    if object["cell"] != puzzle.cell_name(at) {
        object["label"] = puzzle.cell_name(at).into();
    }
    for (name, value) in fields.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    object
}

pub(super) fn conflict(puzzle: &Puzzle, conflict: &Conflict) -> Value {
    json!({ "cells": cells(puzzle, &conflict.cells), "why": conflict.why })
}

pub(super) fn step(puzzle: &Puzzle, step: &Step) -> Value {
    let digits = |pairs: &[(Cell, Digit)]| {
        pairs.iter().map(|&(cell, digit)| about(puzzle, cell, json!({ "digit": digit.get() }))).collect::<Value>()
    };
    json!({
        "technique": step.technique.to_string(),
        "text": step.text,
        "place": digits(&step.place),
        "strike": digits(&step.strike),
        "trial": step.is_trial(),
        "look": step.look,
        "why": step.why,
        "cells": cells(puzzle, &step.evidence),
    })
}
