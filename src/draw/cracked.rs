//! A cracked board: polygons, groups and runs.

use super::figure::{Figure, Room};
use super::font::Font;
use super::routes::{Dash, RUN_STYLES, loose_ends};
use super::scene::{GREY, Lines, Pen, Scene, Stroke, dot};
use crate::decoration::{BLACK, from_channels};
use crate::grid::polygon::Point;
use crate::grid::{Cell, Cracked, polygon};

pub(super) fn draw(scene: &mut Scene, figure: &Figure, cracked: &Cracked, corner: Point, side: f64) -> Vec<Room> {
    let (puzzle, layout) = (&figure.position.puzzle, &figure.position.puzzle.layout);
    let at = |point: Point| [0, 1].map(|axis| corner[axis] + point[axis] * side);
    let placed = |lines: Lines| -> Lines { lines.into_iter().map(|line| line.into_iter().map(at).collect()).collect() };
    let unit = side / puzzle.size() as f64;
    for (cells, colour) in figure.tints() {
        scene.fill(placed(cells.iter().map(|cell| cracked.outlines[cell.index()].clone()).collect()), colour);
    }
    scene.stroke(placed(layout.outlines(false)), Stroke::solid(0x30_30_30, (0.013 * unit).max(0.35)).round());
    let radius = |cell: Cell| {
        (0.85 * side * polygon::depth(&cracked.outlines[cell.index()], cracked.hearts[cell.index()]))
            .min(unit * if figure.has_room_for_marks() { 0.31 } else { 0.25 })
    };
    let (routes, name_spots) =
        if figure.is_solution { Default::default() } else { (cracked.routes_by_style(), cracked.name_spots()) };
    for (style, routes) in routes {
        let ((colour, dash), width) = (RUN_STYLES[style], (0.036 * unit).max(0.8));
        let ends = loose_ends(&routes).into_iter();
        scene.stroke(ends.map(|end| dot(at(end))).collect(), Stroke::solid(colour, 2.3 * width).round());
        let dashes: &[f64] = match dash {
            Dash::Solid => &[],
            Dash::Long => &[3.2, 1.4],
            Dash::Short => &[1.0, 1.0],
            Dash::Mixed => &[3.2, 1.0, 1.0, 1.0],
        };
        scene.stroke(
            placed(routes),
            Stroke { dashes: dashes.iter().map(|length| length * width).collect(), ..Stroke::solid(colour, width) },
        );
    }
    scene.stroke(placed(layout.outlines(true)), Stroke::solid(BLACK, (0.055 * unit).max(1.5)).round());
    // Runs fade where a digit is or will be, and can still be followed there.
    for cell in puzzle.cells().filter(|_| !figure.is_solution) {
        let opacity = if figure.position.digit(cell).is_some() || figure.has_room_for_marks() { 204 } else { 115 };
        scene.stroke(
            vec![dot(at(cracked.hearts[cell.index()]))],
            Stroke::solid(from_channels([u8::MAX, u8::MAX, u8::MAX, opacity]), 2.0 * radius(cell)).round(),
        );
    }
    let name_pen = Pen { font: Font::Regular, size: (0.125 * unit).max(3.2), colour: GREY };
    let room = |cell: Cell| {
        let (middle, radius) = (at(cracked.hearts[cell.index()]), radius(cell));
        Room {
            outline: cracked.outlines[cell.index()].iter().copied().map(at).collect(),
            middle,
            digit_size: (1.8 * radius).min(0.42 * unit),
            marks_middle: middle,
            mark_pitch: [0.5 * radius, 0.56 * radius],
        }
    };
    let rooms: Vec<Room> = puzzle.cells().map(room).collect();
    figure.write_cells(scene, &rooms);
    puzzle.cells().zip(name_spots).for_each(|(cell, spot)| scene.centred(at(spot), &layout.name(cell), name_pen));
    rooms
}
