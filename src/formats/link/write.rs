//! A position as the keys of a link.

use serde_json::{Value, json};

use super::{drawings, name};
use crate::decoration::{Decoration, centre};
use crate::grid::{Axis, Cell, CellSet, Digit, DigitSet, row_and_column, touches};
use crate::puzzle::Position;
use crate::rules::{Clue, Key, KeyForm, Setting, Stated};

fn push(record: &mut Value, key: &str, item: Value) {
    match &mut record[key] {
        Value::Array(items) => items.push(item),
        empty => *empty = json!([item]),
    }
}

fn grid_cell(record: &mut Value, size: usize, cell: Cell) -> &mut Value {
    let (row, column) = row_and_column(size, cell);
    &mut record["grid"][row][column]
}

/// The record, or the rule that a link cannot hold.
pub(super) fn record(position: &Position) -> std::result::Result<Value, String> {
    let (puzzle, size) = (&position.puzzle, position.puzzle.size());
    let rows: Vec<Value> =
        (0..size).map(|row| Axis::Row.line(size, row).map(|cell| cell_record(position, cell)).collect()).collect();
    let mut record = json!({ "size": size, "grid": rows });
    for (key, text) in
        [("title", &puzzle.about.name), ("author", &puzzle.about.setter), ("ruleset", &puzzle.shown.text)]
    {
        text.iter().for_each(|text| record[key] = json!(text));
    }
    for (key, _) in [("diagonal-", puzzle.layout.diagonals.main), ("diagonal+", puzzle.layout.diagonals.anti)]
        .into_iter()
        .filter(|(_, is_on)| *is_on)
    {
        record[key] = true.into();
    }
    for clue in puzzle.stated() {
        add_clue(&mut record, &clue).ok_or_else(|| clue.name(CellSet::EMPTY))?;
    }
    for drawing in &puzzle.shown.drawings {
        drawings::written(drawing, size).into_iter().for_each(|(key, item)| push(&mut record, key, item));
        if let Decoration::Tint { cells, colour } = drawing {
            cells.iter().for_each(|&cell| {
                grid_cell(&mut record, size, Cell::from_index(cell))["c"] = format!("#{colour:06x}").into()
            });
        }
    }
    Ok(record)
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
        KeyForm::Cells => push(record, key, with("cells", names(&clue.cells).into())),
        KeyForm::EachCell => names(&clue.cells).into_iter().for_each(|cell| push(record, key, with("cell", cell))),
        KeyForm::InGrid => {
            clue.cells.iter().for_each(|&cell| grid_cell(record, size, cell)[key] = item["values"].clone())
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
    let twins = clue.drawn().into_iter().filter(|_| !is_drawn);
    for (drawing, mut item) in twins.filter_map(|twin| drawings::written(&twin, size)) {
        item["fromConstraint"] = clue.rule.variant.into();
        push(record, drawing, item);
    }
    Some(())
}
