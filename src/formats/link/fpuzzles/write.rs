//! A position as the keys of a link.

use serde_json::{Value, json};

use super::{drawings, name};
use crate::decoration::{Decoration, centre};
use crate::formats::link::OURS;
use crate::formats::link::fields::{items, push, solid_strokes, spelt_colour};
use crate::grid::{Axis, Cell, Digit, DigitSet, row_and_column, touches};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Clue, Form, Key, KeyForm, Setting, Stated};
use crate::words::{all_of, capitalised, each_once, joined};

/// What our sentences call lines that are solid in this form.
const PATTERNS: [&str; 4] = ["dotted ", "dashed ", "dash-dot ", "barred "];

fn grid_cell(record: &mut Value, size: usize, cell: Cell) -> &mut Value {
    let (row, column) = row_and_column(size, cell);
    &mut record["grid"][row][column]
}

/// `None` if this form cannot state the puzzle, or would enforce what is left, or draw something twice or amiss.
pub(in crate::formats::link) fn record(position: &Position) -> Option<Value> {
    let (puzzle, size) = (&position.puzzle, position.puzzle.size());
    let has_numbered_dots = puzzle.clues.iter().any(|clue| clue.get("colour").and(clue.get("value")).is_some());
    let is_misread = |clue: &Clue| puzzle.is_left(clue) || (has_numbered_dots && clue.get("marks").is_some());
    let shown = &puzzle.shown;
    let is_drawn_by_setter = !shown.inferred.is_empty() || !shown.drawn.is_empty();
    let would_move = shown.drawings.iter().any(|drawing| !drawings::can_place(drawing, size));
    if is_drawn_by_setter || would_move || shown.diagonals.any() || puzzle.clues.iter().any(is_misread) {
        return None;
    }
    let rows: Vec<Value> =
        (0..size).map(|row| Axis::Row.line(size, row).map(|cell| cell_record(position, cell)).collect()).collect();
    let mut record = json!({ "size": size, "grid": rows });
    let added = added_words(puzzle);
    let ruleset = Some(joined(shown.text.iter().chain([&added]), "\n").trim_end().to_owned());
    record["metadata"] = json!({ OURS: { "added": added, "left": puzzle.left() } });
    shown
        .answer
        .iter()
        .for_each(|answer| record["solution"] = puzzle.cells().map(|cell| answer.0[cell].map(Digit::get)).collect());
    for (key, text) in [("title", &puzzle.about.name), ("author", &puzzle.about.setter), ("ruleset", &ruleset)] {
        text.iter().for_each(|text| record[key] = json!(text));
    }
    for (key, _) in [("diagonal-", puzzle.layout.diagonals.main), ("diagonal+", puzzle.layout.diagonals.anti)]
        .into_iter()
        .filter(|(_, is_on)| *is_on)
    {
        record[key] = true.into();
    }
    for clue in puzzle.stated() {
        add_clue(&mut record, &clue)?;
    }
    for drawing in &puzzle.shown.drawings {
        drawings::written(drawing, size).into_iter().for_each(|(key, item)| push(&mut record, key, item));
        shade(&mut record, drawing, size);
    }
    // SudokuPad shows only centre marks: not a cell's given list, nor a digit that is not given.
    for cell in puzzle.open_cells() {
        let fields = grid_cell(&mut record, size, cell);
        let digit = fields.get("value").map(|digit| json!([digit]));
        if let Some(marks) = digit.or(fields.get("centerPencilMarks").or(fields.get("givenPencilMarks")).cloned()) {
            fields["centerPencilMarks"] = marks;
        }
    }
    Some(record)
}

fn shade(record: &mut Value, drawing: &Decoration, size: usize) {
    if let Decoration::Tint { cells, colour } = drawing {
        cells.iter().for_each(|&cell| {
            grid_cell(record, size, Cell::from_index(cell))["c"] = spelt_colour(Some(*colour)).into()
        });
    }
}

/// Our sentences. Small print in a cell would be moved to a corner, so its cells are named instead.
fn added_words(puzzle: &Puzzle) -> String {
    let loose = |clue: Stated| {
        let texts = clue.drawn().into_iter().filter(|_| clue.rule.form == Form::Marks);
        let text = texts
            .filter_map(|drawing| if let Decoration::Text { text, .. } = drawing { Some(text) } else { None })
            .next()?;
        Some(format!("Marked {text}: {}.", all_of(clue.cells.iter().map(|&cell| puzzle.cell_name(cell)))))
    };
    let words = joined(puzzle.sentences().into_iter().chain(each_once(puzzle.stated().filter_map(loose))), " ");
    PATTERNS.iter().fold(words, |words, pattern| words.replace(pattern, ""))
}

fn cell_record(position: &Position, cell: Cell) -> Value {
    let (puzzle, layout) = (&position.puzzle, &position.puzzle.layout);
    let mut record = match (puzzle.givens[cell], position.entries[cell].sure_digit(), position.strikes(cell)) {
        (Some(digit), ..) => json!({ "value": digit.get(), "given": true }),
        (_, Some(digit), _) => json!({ "value": digit.get() }),
        (.., DigitSet::EMPTY) => json!({}),
        (.., strikes) => {
            json!({ "centerPencilMarks": (puzzle.digits() - strikes).iter().map(Digit::get).collect::<Value>() })
        }
    };
    if layout.regions.is_empty() || layout.is_jigsaw() {
        record["region"] = json!(layout.is_jigsaw().then(|| layout.region_of(cell)));
    }
    record
}

fn add_clue(record: &mut Value, clue: &Stated) -> Option<()> {
    let size = clue.layout.size;
    let &Key { name: key, form, preset, is_drawn } = clue
        .rule
        .keys
        .iter()
        .find(|key| key.preset.is_empty() || Clue::of(clue.rule, key.preset, []).settings[0] == clue.settings[0])?;
    let names = |cells: &[Cell]| cells.iter().map(|&cell| name(centre(size, cell))).collect::<Vec<Value>>();
    let mut item = json!({});
    for (index, setting) in clue
        .settings
        .iter()
        .enumerate()
        .skip(usize::from(!preset.is_empty()))
        .filter_map(|(index, setting)| Some((index, setting.as_ref()?)))
    {
        match (setting, form) {
            (Setting::Number(number), _) => item["value"] = number.to_string().into(),
            (Setting::Word(word), _) if index == 0 => item["value"] = word.to_uppercase().into(),
            (Setting::Digits(digits), KeyForm::Cells | KeyForm::InGrid) => {
                item["values"] = digits.iter().map(|digit| digit.get()).collect()
            }
            (Setting::Cells(cells), _) => {
                item[if form == KeyForm::Arrows { "cells" } else { "cloneCells" }] = names(cells).into()
            }
            // That digits may repeat is no loss where they all see each other anyway.
            (Setting::Flag(_), KeyForm::Cells)
                if clue.cells.iter().all(|&cell| clue.cell_set().without(cell).is_subset(clue.layout.peers[cell])) => {}
            _ => return None,
        }
    }
    let with = |field: &str, value: Value| {
        let mut item = item.clone();
        item[field] = value;
        item
    };
    match form {
        KeyForm::Flag => record[key] = true.into(),
        KeyForm::Negative => push(record, "negative", key.into()),
        KeyForm::Lines => push(record, key, with("lines", json!([names(&clue.cells)]))),
        KeyForm::Arrows => {
            let bulb = clue.every_cell() - clue.cell_set();
            let start = bulb.iter().find(|&cell| touches(size, cell, clue.cells[0])).or(bulb.first())?;
            push(record, key, with("lines", json!([names(&[&[start], &clue.cells[..]].concat())])));
        }
        // SudokuPad gives a small extra region a sum, and a cage with no value none.
        KeyForm::Cells if key == "extraregion" && clue.cells.len() < size => {
            push(record, "killercage", with("cells", names(&clue.cells).into()));
            clue.drawn().iter().for_each(|drawing| shade(record, drawing, size));
        }
        KeyForm::Cells => push(record, key, with("cells", names(&clue.cells).into())),
        KeyForm::EachCell => names(&clue.cells).into_iter().for_each(|cell| push(record, key, with("cell", cell))),
        KeyForm::InGrid => {
            for &cell in &clue.cells {
                let list = &mut grid_cell(record, size, cell)[key];
                let is_shared = |digit: &&Value| list.is_null() || items(list).any(|own| own == *digit);
                *list = Some(items(&item["values"]).filter(is_shared).cloned().collect::<Vec<Value>>())
                    .filter(|shared| !shared.is_empty())?
                    .into();
            }
        }
        KeyForm::Groups => clue.lowered().iter().for_each(|group| {
            push(record, key, with("cells", names(&group.cells().iter().collect::<Vec<Cell>>()).into()))
        }),
        KeyForm::Outside | KeyForm::Diagonal => {
            let (outside, first) = (clue.outside()?, centre(size, clue.cells[0]));
            let mut item = with("cell", name(outside));
            let is_slanted = (0..2).all(|axis| first[axis] != outside[axis]);
            if (is_slanted == (form == KeyForm::Diagonal)).then_some(is_slanted)? {
                let [across, down] = [(0, ["L", "R"]), (1, ["U", "D"])]
                    .map(|(axis, letters)| letters[usize::from(first[axis] > outside[axis])]);
                (item["direction"], item["cells"]) = (format!("{down}{across}").into(), names(&clue.cells).into());
            }
            push(record, key, item);
        }
    }
    if let Some(axis) = key.strip_suffix("indexer") {
        let tag = format!("{} Indexer", capitalised(axis));
        names(&clue.cells)
            .into_iter()
            .for_each(|cell| push(record, "cage", json!({ "cells": [cell], "fromConstraint": tag })));
        return Some(());
    }
    let twins = clue.drawn().into_iter().filter(|_| !is_drawn).flat_map(solid_strokes);
    for (drawing, mut item) in twins.filter_map(|twin| drawings::written(&twin, size)) {
        item["fromConstraint"] = clue.rule.variant.into();
        push(record, drawing, item);
    }
    Some(())
}
