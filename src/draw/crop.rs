//! A few cells of a board, with their clue.

use super::decorations::{Decorator, is_on_top};
use super::figure::{ENTERED, Figure};
use super::font::{Font, settable};
use super::grid::CAGE_PEN;
use super::scene::{Pen, Scene, Stroke};
use crate::decoration::{BLACK, Decoration, centre};
use crate::grid::CellSet;
use crate::grid::polygon::{self, Point};

/// Draws the rectangle round some cells, in the middle of `room`. No cell is larger than `largest`.
pub(super) fn draw(scene: &mut Scene, figure: &Figure, cells: CellSet, [corner, room]: [Point; 2], largest: f64) {
    let (puzzle, decorations) = (&figure.position.puzzle, figure.position.puzzle.decorations());
    let size = puzzle.size();
    let middles: Vec<Point> = cells.iter().map(|cell| centre(size, cell)).collect();
    let (first, last) = polygon::bounds(&middles);
    let is_within = |at: Point| (0..2).all(|axis| (first[axis]..=last[axis]).contains(&at[axis]));
    let cells = puzzle.layout.cells().filter(|cell| is_within(centre(size, cell)));
    let (low, high) =
        polygon::bounds(&decorations.iter().flat_map(Decoration::points).chain(middles).collect::<Vec<Point>>());
    let unit = (0..2).map(|axis| room[axis] / (high[axis] - low[axis] + 1.0)).fold(largest, f64::min);
    let at = |point: Point| {
        [0, 1].map(|axis| corner[axis] + room[axis] / 2.0 + (point[axis] - (low[axis] + high[axis]) / 2.0) * unit)
    };
    let decorator = Decorator { size, at: &at, unit, cage_pen: CAGE_PEN, set: settable };
    figure.tints().for_each(|(tinted, colour)| scene.fill(decorator.outline(tinted & cells, 0.0), colour));
    decorations.iter().filter(|own| !is_on_top(own)).for_each(|own| decorator.draw(scene, own));
    let squares = cells.iter().flat_map(|cell| decorator.outline(CellSet::of(cell), 0.0));
    scene.stroke(squares.collect(), Stroke::solid(0x60_60_60, 0.5));
    let boxes = puzzle.layout.regions.iter().flat_map(|&region| decorator.outline(region & cells, 0.0));
    scene.stroke(boxes.collect(), Stroke::solid(BLACK, 1.2));
    decorations.iter().filter(|own| is_on_top(own)).for_each(|own| decorator.draw(scene, own));
    let pen = Pen { font: Font::Bold, size: 0.52 * unit, colour: ENTERED };
    for (cell, digit) in cells.iter().filter_map(|cell| Some((cell, figure.position.digit(cell)?))) {
        scene.centred(at(centre(size, cell)), &digit.to_string(), pen);
    }
}
