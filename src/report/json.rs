//! The pieces of JSON that several reports share.

use serde_json::{Value, json};

use crate::grid::{Cell, Digit, DigitSet, grid_name};
use crate::logic::{Case, Mistake, Step};
use crate::marks::Conflict;
use crate::puzzle::{Position, Puzzle};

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
    let list = |&(cell, list): &(Cell, DigitSet)| about(puzzle, cell, json!({ "marks": list.to_string() }));
    let mut object = json!({
        "technique": step.technique.to_string(),
        "text": step.text,
        "place": digits(&step.place),
        "strike": digits(&step.strike),
        "trial": step.is_trial(),
        "look": step.look,
        "why": step.why,
        "cells": cells(puzzle, &step.evidence),
        "lists": step.lists.iter().map(list).collect::<Value>(),
        "rests_on": digits(&step.rests_on),
    });
    if !step.cases.is_empty() {
        let case = |case: &Case| json!({ "text": case.text, "cells": cells(puzzle, &case.cells) });
        object["cases"] = step.cases.iter().map(case).collect();
    }
    object
}

/// Adds the cells of a picture that may have been misread. What seems a mistake there may be one of ours.
pub(super) fn with_doubts(mut report: Value, position: &Position, mistakes: &[Mistake]) -> Value {
    if let Some(scan) = position.scan() {
        let doubts = scan.doubts().iter().map(|doubt| (doubt.cell, &doubt.why));
        let others = mistakes.iter().filter(|mistake| scan.doubts().iter().all(|doubt| doubt.cell != mistake.cell));
        let item = |(cell, why): (Cell, &String)| about(position.puzzle(), cell, json!({ "why": why }));
        report["remarks"] = json!(scan.remarks);
        report["doubts"] = doubts.chain(others.map(|mistake| (mistake.cell, &mistake.why))).map(item).collect();
    }
    report
}
