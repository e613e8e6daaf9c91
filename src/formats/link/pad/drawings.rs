//! SudokuPad's lines, shapes, text and cages, as decorations.

use kurbo::{BezPath, PathEl};
use serde_json::Value;

use super::Board;
use crate::decoration::{BLACK, Colour, Decoration, Pattern, WHITE, channels, from_channels, on_white};
use crate::formats::link::NOT_SHOWN;
use crate::formats::link::fields::{colour, is_set, items, length, text, upright};
use crate::grid::polygon::Point;
use crate::puzzle::Draft;

/// Its lengths that are not in cells have this many to a cell.
pub(super) const PIXELS: f64 = 64.0;
/// A shape whose colour is not one of these, and says nothing of its opacity, is half clear.
const OPAQUE: [Colour; 3] = [BLACK, WHITE, 0xcf_cf_cf];
const MOST_POINTS: usize = 2000;

pub(super) fn add(record: &Value, board: &Board, draft: &mut Draft) {
    for key in ["underlays", "lines", "arrows", "cages", "overlays"] {
        for item in items(&record[key]).filter(|item| item["hidden"] != true) {
            let drawings = match key {
                "lines" | "arrows" => line(item, board, if key == "lines" { Pattern::Solid } else { Pattern::Pointed }),
                "cages" => cage(item, board),
                _ => shape(item, board),
            };
            match drawings {
                Some(drawings) => draft.shown.drawings.extend(drawings),
                None => draft.leave(&format!("one of its {key}, which is damaged and {NOT_SHOWN}")),
            }
        }
    }
}

fn line(item: &Value, board: &Board, pattern: Pattern) -> Option<Vec<Decoration>> {
    let paths = match (item["d"].as_str(), item["wayPoints"].as_array()) {
        (Some(path), _) => flattened(path, board)?,
        (None, Some(points)) => vec![points.iter().map(|point| board.point(point)).collect::<Option<_>>()?],
        // The short form drops an empty list, but any other field that is not known may be this one misspelt.
        (None, None) => return item.as_object()?.values().all(|value| !value.is_array()).then(Vec::new),
    };
    item.get("color").or(item.get("fill"))?;
    let width = length(&item["thickness"]).unwrap_or(1.0) / PIXELS;
    let pattern = if is_set(&item["stroke-dasharray"]) { Pattern::Dashed } else { pattern };
    let drawn = |points: Vec<Point>| {
        let area = colour(&item["fill"])
            .filter(|_| points.len() > 2)
            .map(|colour| Decoration::Area { points: points.clone(), colour });
        let colour = colour(&item["color"]).filter(|_| width > 0.0 && points.len() > 1);
        area.into_iter().chain(colour.map(|colour| Decoration::Line { points, colour, width, pattern }))
    };
    Some(paths.into_iter().flat_map(drawn).collect())
}

/// The pieces of an SVG path, as points.
fn flattened(path: &str, board: &Board) -> Option<Vec<Vec<Point>>> {
    // Arcs and curves are cut up by their length, which a vast number makes endless, and so does a tiny radius.
    let is_extreme =
        |number: &str| number.contains(".0000") || number.split('.').next().is_some_and(|whole| whole.len() > 4);
    if path.contains(['a', 'A'])
        && (path.contains(['e', 'E']) || path.split(|c: char| !c.is_ascii_digit() && c != '.').any(is_extreme))
    {
        return None;
    }
    let path = BezPath::from_svg(path).ok()?;
    let is_near = |point: kurbo::Point| point.to_vec2().hypot() < 50.0 * PIXELS;
    path.segments()
        .map(|segment| segment.to_cubic())
        .all(|curve| [curve.p0, curve.p1, curve.p2, curve.p3].into_iter().all(is_near))
        .then_some(())?;
    let mut paths: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, 0.5, |step| {
        let point = step.end_point().map(|point| board.shifted([point.x / PIXELS, point.y / PIXELS]));
        match (step, paths.last_mut()) {
            (PathEl::MoveTo(_), _) | (_, None) => paths.extend(point.map(|point| vec![point])),
            (_, Some(points)) if points.len() < MOST_POINTS => points.push(point.unwrap_or(points[0])),
            _ => {}
        }
    });
    Some(paths)
}

fn cage(item: &Value, board: &Board) -> Option<Vec<Decoration>> {
    if !is_set(&item["cells"]) {
        return item.as_object()?.iter().all(|(name, value)| name == "cells" || !value.is_array()).then(Vec::new);
    }
    let (cells, label) = (board.cells(&item["cells"]), text(&item["value"]).unwrap_or_default());
    let edge = item.get("outlineC").or(item.get("borderColor")).map_or(Some(BLACK), colour);
    let cells: Vec<usize> = cells.iter().map(|cell| cell.index()).collect();
    let corner = items(&item["cells"])
        .filter_map(|pair| board.point(pair))
        .min_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])))?;
    Some(match edge {
        Some(edge) if !cells.is_empty() => {
            vec![Decoration::Outline { cells, label, colour: Some(edge).filter(|&edge| edge != BLACK) }]
        }
        _ if label.is_empty() => Vec::new(),
        _ => vec![Decoration::text(corner.map(|at| at + 0.2), label, 0.24)],
    })
}

fn shape(item: &Value, board: &Board) -> Option<Vec<Decoration>> {
    let at = board.point(&item["center"])?;
    item.get("text").or(item.get("width").and(item.get("height")))?;
    let [width, height, angle] = ["width", "height", "angle"].map(|name| length(&item[name]).unwrap_or_default());
    let is_plain = |value: &Value| {
        value.as_str().is_some_and(|spelt| [4, 7].contains(&spelt.len()) || !spelt.starts_with(['#', 'r']))
    };
    let fill = colour(&item["backgroundColor"]).map(|fill| match channels(fill) {
        [red, green, blue, u8::MAX] if is_plain(&item["backgroundColor"]) && !OPAQUE.contains(&fill) => {
            from_channels([red, green, blue, 0x80])
        }
        _ => fill,
    });
    let has_edge = item["borderColor"] != item["backgroundColor"]
        && [&item["thickness"], &item["borderSize"]].iter().all(|width| length(width) != Some(0.0));
    let (edge, is_round) =
        (colour(&item["borderColor"]).filter(|_| has_edge), is_set(&item["rounded"]) && item["rounded"] != 0);
    let shape = Decoration::Shape { at, size: [width, height], is_round, angle: angle % 360.0, fill, edge };
    let shape =
        (width > 0.0 && height > 0.0 && fill.or(edge).is_some()).then(|| as_tint(&shape, board.size).unwrap_or(shape));
    let size = length(&item["fontSize"]).unwrap_or(20.0) / PIXELS;
    let ink = ["textColor", "color"].iter().find_map(|name| item.get(name)).map_or(Some(BLACK), colour);
    let words = text(&item["text"]).zip(ink).map(|(text, colour)| Decoration::Text {
        at,
        text: upright(&text, angle),
        size,
        colour,
    });
    Some(shape.into_iter().chain(words).collect())
}

/// A coloured rectangle that just covers some cells shades them.
pub(in crate::formats::link) fn as_tint(shape: &Decoration, board: usize) -> Option<Decoration> {
    let &Decoration::Shape { at, size, is_round: false, angle: 0.0, fill: Some(fill), .. } = shape else { return None };
    let line = |axis: usize, side: f64| {
        let line = at[axis] + side * size[axis];
        ((line - line.round()).abs() < 0.04 && (0.0..=board as f64).contains(&line.round()))
            .then_some(line.round() as usize)
    };
    let [columns, rows] = [line(0, -0.5)?..line(0, 0.5)?, line(1, -0.5)?..line(1, 0.5)?];
    let cells: Vec<usize> = rows.flat_map(|row| columns.clone().map(move |column| row * board + column)).collect();
    (!cells.is_empty() && on_white(fill) != WHITE).then(|| Decoration::Tint { cells, colour: on_white(fill) })
}
