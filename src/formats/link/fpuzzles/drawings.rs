//! A link's own lines, shapes, texts and colours, as decorations and back.

use serde_json::{Map, Value, json};

use super::{name, point};
use crate::Result;
use crate::decoration::{BLACK, Colour, Decoration, Pattern, WHITE, centre, on_white};
use crate::formats::Options;
use crate::formats::link::fields::{self, colour, items, number, spelt_colour, text, upright};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, parse_cell, polygon};
use crate::puzzle::Draft;
use crate::words::each_once;

pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];
/// What marks a drawing as a script's picture of a key.
const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
/// What a number for a cell's colour stands for.
const PALETTE: [Colour; 11] = [
    0xc5_c5_c5, BLACK, 0xff_a0_a0, 0xff_df_61, 0xfe_ff_af, 0xb0_ff_b0, 0x61_d0_60, 0xd0_d0_ff, 0x81_80_f0, 0xff_08_ff,
    0xff_d0_d0,
];
/// The height of a text of size 1, in cells.
const TEXT_UNIT: f64 = 0.8;

pub(super) fn read(record: &Map<String, Value>, grid: &[&Value], draft: &mut Draft, options: &Options) -> Result<()> {
    let size = draft.size;
    let shade = |cell: Cell| {
        let either =
            |value: &Value| number(value).map_or_else(|| colour(value), |index| PALETTE.get(index as usize).copied());
        either(&grid[cell.index()]["c"])
            .or(either(&grid[cell.index()]["cArray"][0]))
            .map(on_white)
            .filter(|&colour| colour != WHITE)
    };
    let shades = each_once(CellSet::board(size).iter().filter_map(shade)).into_iter();
    let mut drawings: Vec<Decoration> =
        shades.map(|own| Decoration::tint(CellSet::board(size).filter(|cell| shade(cell) == Some(own)), own)).collect();
    for (key, item) in
        KEYS.into_iter().flat_map(|key| record.get(key).into_iter().flat_map(items).map(move |item| (key, item)))
    {
        let label = text(&item["value"]).unwrap_or_default();
        match (key, label.split_once(": ").filter(|(field, _)| field.chars().all(char::is_alphabetic))) {
            _ if TAGS.iter().any(|tag| item.get(tag).is_some()) => {}
            ("cage", _) if fields::is_foglight(&item["value"]) => options.meet_fog(draft)?,
            ("cage", Some(("rules", words))) => _ = draft.shown.text.get_or_insert(words.to_owned()),
            ("cage", Some(_)) => {}
            _ => drawings.extend(decorations(key, item, label, size)),
        }
    }
    drawings.append(&mut draft.shown.drawings);
    // In the order of their keys, so that a link that is written again has the same.
    drawings.sort_by_key(|drawing| {
        KEYS.iter().position(|known| written(drawing, size).is_some_and(|(key, _)| key == *known))
    });
    draft.shown.drawings = drawings.into_iter().filter(|drawing| drawing.fits(size)).collect();
    Ok(())
}

fn decorations(key: &str, item: &Value, label: String, size: usize) -> Vec<Decoration> {
    let length = |field: &str, usual: f64| fields::length(&item[field]).unwrap_or(usual);
    let points = |list: &Value| items(list).filter_map(point).collect::<Vec<Point>>();
    let (low, high) = polygon::bounds(&points(&item["cells"]));
    let (at, angle) = (polygon::between(low, high, 0.5), length("angle", 0.0) % 360.0);
    let shown = upright(&label, angle);
    let words = |size: f64| {
        colour(&item["fontC"])
            .or(item.get("fontC").is_none().then_some(BLACK))
            .filter(|_| !shown.is_empty())
            .map(|colour| Decoration::Text { at, text: shown.clone(), size, colour })
    };
    match key {
        "line" => {
            let line = |line: &Value| {
                Some(Decoration::Line {
                    points: points(line),
                    colour: colour(&item["outlineC"])?,
                    width: length("width", 0.5) / 2.0,
                    pattern: Pattern::Solid,
                })
            };
            items(&item["lines"]).filter_map(line).collect()
        }
        "text" => words((length("size", 0.5) * TEXT_UNIT * 1e3).round() / 1e3).into_iter().collect(),
        "cage" => {
            let cells = items(&item["cells"]).filter_map(|cell| parse_cell(cell.as_str()?, size).ok());
            (item.get("outlineC").is_none() || colour(&item["outlineC"]).is_some())
                .then(|| Decoration::outline(cells, &label))
                .into_iter()
                .collect()
        }
        _ => {
            let size = [length("width", 0.5), length("height", 0.5)];
            let shape = Decoration::Shape {
                at,
                size,
                is_round: key == "circle",
                angle,
                fill: colour(&item["baseC"]),
                edge: colour(&item["outlineC"]),
            };
            [shape]
                .into_iter()
                .chain(words(if size[0].min(size[1]) > 0.6 && label.len() < 3 { 0.4 } else { 0.24 }))
                .collect()
        }
    }
}

/// Whether this form keeps it where it is. It has only the middles, edges and corners of cells.
pub(super) fn can_place(decoration: &Decoration, size: usize) -> bool {
    let is_placed = decoration
        .points()
        .iter()
        .flatten()
        .all(|at| (2.0 * at).fract() == 0.0 && (-0.5..=size as f64 + 0.5).contains(at));
    match decoration {
        Decoration::Line { points, pattern, .. } => {
            *pattern == Pattern::Solid && is_placed && points.iter().flatten().all(|at| at.fract() != 0.0)
        }
        Decoration::Area { .. } => false,
        _ => is_placed,
    }
}

/// The key and the item that draw a decoration. A tint belongs to the grid instead.
pub(super) fn written(decoration: &Decoration, size: usize) -> Option<(&'static str, Value)> {
    let round = |[x, y]: Point| -> Vec<Value> {
        let sides = |at: f64| each_once([(at - 0.5).floor() + 0.5, (at - 0.5).ceil() + 0.5]);
        sides(y).into_iter().flat_map(|y| sides(x).into_iter().map(move |x| name([x, y]))).collect()
    };
    Some(match decoration {
        Decoration::Line { points, colour, width, .. } => {
            let line: Vec<Value> = points.iter().map(|&point| round(point).remove(0)).collect();
            ("line", json!({ "lines": [line], "outlineC": spelt_colour(Some(*colour)), "width": 2.0 * width }))
        }
        Decoration::Shape { at, size: [width, height], is_round, angle, fill, edge } => (
            if *is_round { "circle" } else { "rectangle" },
            json!({ "cells": round(*at), "baseC": spelt_colour(*fill), "outlineC": spelt_colour(*edge), "fontC": "#000000", "width": width, "height": height, "angle": angle }),
        ),
        Decoration::Text { at, text, size, colour } => (
            "text",
            json!({ "cells": round(*at), "value": text, "fontC": spelt_colour(Some(*colour)), "size": size / TEXT_UNIT }),
        ),
        Decoration::Outline { cells, label, colour } => {
            let cells: Vec<Value> = cells.iter().map(|&cell| name(centre(size, Cell::from_index(cell)))).collect();
            (
                "cage",
                json!({ "cells": cells, "value": label, "outlineC": spelt_colour(colour.or(Some(BLACK))), "fontC": "#000000" }),
            )
        }
        Decoration::Tint { .. } | Decoration::Area { .. } | Decoration::Cage(_) | Decoration::LineSum(_) => {
            return None;
        }
    })
}
