//! What a constraint of SudokuMaker's draws.

use serde_json::Value;

use super::Constraint;
use crate::Result;
use crate::decoration::{BLACK, Decoration, Pattern, SILVER, centre, on_white};
use crate::formats::link::fields::{colour, damaged, is_set, items, length, number, text, upright};
use crate::formats::link::pad::as_tint;
use crate::grid::Cell;
use crate::grid::polygon::Point;

impl Constraint<'_> {
    /// Its lines, cells, cages and symbols, in its own style.
    pub(super) fn drawings(&self) -> Result<Vec<Decoration>> {
        let (fields, style) = (self.fields, &self.fields["style"]);
        let ink = style.get("color").map_or(Some(SILVER), colour);
        let point = |at: &Value| {
            if at.is_object() { Some([length(&at["x"])?, length(&at["y"])?]) } else { point_of_cell(at, self.size) }
        };
        let mut drawings = Vec::new();
        for line in items(&fields["lines"]) {
            let (points, width) = (
                items(line).map(point).collect::<Option<_>>().ok_or_else(damaged)?,
                length(&style["thickness"]).unwrap_or(0.15),
            );
            drawings.extend(ink.map(|colour| Decoration::Line { points, colour, width, pattern: Pattern::Solid }));
        }
        for cage in items(&fields["cages"]) {
            let (cells, label) = (
                self.cells(&cage["cells"])?.into_iter().map(Cell::index).collect(),
                text(&cage["value"]).unwrap_or_default(),
            );
            drawings.push(Decoration::Outline {
                cells,
                label,
                colour: colour(&style["cage"]["color"]).filter(|&edge| edge != BLACK),
            });
        }
        if let Some(ink) = ink.filter(|_| is_set(&fields["cells"])) {
            drawings.push(Decoration::tint(self.cells(&fields["cells"])?, on_white(ink)));
        }
        for symbol in items(&fields["symbols"]) {
            let at = length(&symbol[0]).zip(length(&symbol[1])).ok_or_else(damaged)?;
            let drawing = self::symbol(at.into(), &fields["params"][number(&symbol[2]).unwrap_or_default() as usize]);
            drawings.extend(drawing.map(|drawing| as_tint(&drawing, self.size).unwrap_or(drawing)));
        }
        Ok(drawings)
    }
}

fn point_of_cell(index: &Value, size: usize) -> Option<Point> {
    Some(number(index)? as usize)
        .filter(|&index| index < size * size)
        .map(|index| centre(size, Cell::from_index(index)))
}

fn symbol(at: Point, look: &Value) -> Option<Decoration> {
    let (field, fill, edge) =
        (|name: &str| length(&look[name]).unwrap_or_default(), colour(&look["fill"]), colour(&look["stroke"]));
    let angle = field("angle") % 360.0;
    let shape = |size: Point, is_round: bool| Decoration::Shape { at, size, is_round, angle, fill, edge };
    Some(match look["type"].as_str()? {
        "rectangle" => shape([field("width"), field("height")], false),
        "ellipse" => shape([2.0 * field("rx"), 2.0 * field("ry")], true),
        "text" => Decoration::Text {
            at,
            text: upright(&text(&look["text"])?, angle),
            size: field("size"),
            colour: fill.or(edge)?,
        },
        _ => {
            let (sin, cos) = angle.to_radians().sin_cos();
            let end = |side: f64| {
                [at[0] + side * field("length") * cos, at[1] + side * field("length") * sin]
                    .map(|at| (at * 1e3).round() / 1e3)
            };
            Decoration::Line {
                points: vec![end(-0.5), end(0.5)],
                colour: edge?,
                width: field("strokeWidth"),
                pattern: Pattern::Pointed,
            }
        }
    })
}
