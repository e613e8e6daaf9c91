//! A position as a picture and words for SudokuPad, with our own JSON beside them to read it back by.

use serde_json::{Value, json};

use super::drawings::PIXELS;
use crate::decoration::{BLACK, Colour, Decoration, Pattern, centre, channels};
use crate::formats::link::OURS;
use crate::formats::link::fields::{push, solid_strokes};
use crate::grid::polygon::Point;
use crate::grid::{Axis, Cell, row_and_column};
use crate::puzzle::Position;
use crate::words::joined;

pub(in crate::formats::link) fn record(position: &Position) -> Value {
    let (puzzle, size) = (&position.puzzle, position.puzzle.size());
    let cell = |cell: Cell| puzzle.given(cell).map_or(json!({}), |digit| json!({ "value": digit.get() }));
    let ours: Value = serde_json::from_str(&position.to_json(None)).unwrap_or_default();
    let regions = puzzle.layout.regions.iter().map(|cells| places(size, cells.iter().map(Cell::index)));
    let mut record = json!({
        "cells": (0..size).map(|row| Axis::Row.line(size, row).map(cell).collect::<Value>()).collect::<Value>(),
        "regions": regions.collect::<Value>(),
        "metadata": {
            "title": puzzle.title(),
            "author": puzzle.setter().unwrap_or_default(),
            "rules": puzzle.rules_for_others(),
            OURS: ours,
        },
    });
    puzzle.shown.answer.iter().for_each(|answer| record["metadata"]["solution"] = answer.to_string().into());
    let (edge, diagonals) = (size as f64, puzzle.diagonals());
    let diagonals = [(diagonals.main, [[0.0, 0.0], [edge, edge]]), (diagonals.anti, [[0.0, edge], [edge, 0.0]])];
    let diagonals = diagonals.into_iter().filter(|(is_on, _)| *is_on).map(|(_, ends)| Decoration::Line {
        points: ends.into(),
        colour: 0x34_bb_e6,
        width: 0.03,
        pattern: Pattern::Solid,
    });
    for drawing in puzzle.decorations().into_iter().chain(diagonals).flat_map(solid_strokes) {
        add(&mut record, &drawing, size);
    }
    record
}

fn places(size: usize, cells: impl Iterator<Item = usize>) -> Value {
    cells.map(|cell| json!(row_and_column(size, Cell::from_index(cell)))).collect()
}

/// Always with its opacity, without which a shape would be half clear.
fn spelt(colour: Option<Colour>) -> String {
    colour.map_or("none".to_owned(), |colour| format!("#{:08x}", u32::from_be_bytes(channels(colour))))
}

fn add(record: &mut Value, drawing: &Decoration, size: usize) {
    let way = |points: &[Point]| points.iter().map(|[x, y]| json!([y, x])).collect::<Value>();
    let words = |[x, y]: Point, text: &str, size: f64, colour: Colour| {
        json!({
            "center": [y, x], "width": 0.25, "height": 0.25,
            "text": text, "fontSize": size * PIXELS, "color": spelt(Some(colour)),
        })
    };
    let (key, item) = match drawing {
        Decoration::Line { points, colour, width, pattern } => {
            let (mut item, width) =
                (json!({ "wayPoints": way(points), "color": spelt(Some(*colour)) }), width * PIXELS);
            item["thickness"] = width.into();
            match pattern {
                Pattern::Pointed => item["headLength"] = 0.2.into(),
                Pattern::Solid => {}
                _ => {
                    item["stroke-dasharray"] = joined(pattern.dashes().iter().map(|length| length * width), " ").into()
                }
            }
            (if *pattern == Pattern::Pointed { "arrows" } else { "lines" }, item)
        }
        Decoration::Area { points, colour } => (
            "lines",
            json!({ "wayPoints": way(points), "color": "none", "thickness": 0, "fill": spelt(Some(*colour)) }),
        ),
        Decoration::Shape { at: [x, y], size: [width, height], is_round, angle, fill, edge } => (
            if is_under(record, drawing) { "underlays" } else { "overlays" },
            json!({
                "center": [y, x], "width": width, "height": height, "rounded": is_round, "angle": angle,
                "backgroundColor": spelt(*fill), "borderColor": spelt(*edge),
            }),
        ),
        Decoration::Text { at, text, size, colour } => ("overlays", words(*at, text, *size, *colour)),
        Decoration::LineSum(sum) => ("overlays", words(drawing.points()[0], &sum.sum.to_string(), 0.42, BLACK)),
        Decoration::Tint { cells, colour } => {
            for [x, y] in cells.iter().map(|&cell| centre(size, Cell::from_index(cell))) {
                push(
                    record,
                    "underlays",
                    json!({ "center": [y, x], "width": 1, "height": 1, "backgroundColor": spelt(Some(*colour)) }),
                );
            }
            return;
        }
        Decoration::Outline { cells, label, colour } => (
            "cages",
            json!({
                "cells": places(size, cells.iter().copied()), "value": label,
                "outlineC": spelt(colour.or(Some(BLACK))),
            }),
        ),
        Decoration::Cage(cage) => (
            "cages",
            json!({ "cells": places(size, cage.cells.iter().map(Cell::index)), "value": joined(cage.sum, "") }),
        ),
    };
    push(record, key, item);
}

/// A shape that comes before every line stays beneath them.
fn is_under(record: &Value, shape: &Decoration) -> bool {
    !shape.keeps_to_edges() && ["lines", "arrows", "overlays"].iter().all(|key| record[key].is_null())
}
