//! A board of rows and columns, with its clues.

use super::board::Theme;
use super::dark;
use super::decorations::{CagePen, Decorator, is_on_top};
use super::figure::{Figure, Room};
use super::font::{Font, settable};
use super::scene::{GREY, Pen, Scene, Stroke};
use crate::decoration::{BLACK, Colour, Decoration, centre, margins};
use crate::grid::polygon::Point;
use crate::grid::{GroupKind, Layout};
use crate::words::printable;

/// The room for one line of clues outside a board, in cells.
const STRIP: f64 = 0.85;
/// The room for the names of rows and columns, outside any clues.
const NAMES: f64 = 0.45;
pub(super) const CAGE_PEN: CagePen = CagePen { inset: 0.09, width: 0.014, colour: BLACK };
const DIAGONAL_SHADE: Colour = 0xe2_e2_e2;

pub(super) fn draw(scene: &mut Scene, figure: &Figure, corner: Point, side: f64) -> Vec<Room> {
    let puzzle = &figure.position.puzzle;
    let (size, mut decorations) = (puzzle.size(), puzzle.decorations());
    if figure.screen == Some(Theme::Dark) {
        dark::keep_dots(&mut decorations);
    }
    let [before, after] =
        margins(size, &decorations).map(|[across, down]| room_for(across.max(down), !puzzle.shown.drawings.is_empty()));
    let before = before + if figure.names_lines() { NAMES } else { 0.0 };
    let unit = side / (size as f64 + before + after);
    let at = |point: Point| [0, 1].map(|axis| corner[axis] + (before + point[axis]) * unit);
    if figure.names_lines() {
        line_names(scene, size, NAMES / 2.0 - before, &at, unit);
    }
    // A screen has fonts of its own, with emoji.
    let set = if figure.screen.is_some() { printable } else { settable };
    let decorator = Decorator { size, at: &at, unit, cage_pen: CAGE_PEN, set };
    scene.fill(
        decorator.outline(puzzle.layout.groups_of(GroupKind::Diagonal).map(|diagonal| diagonal.cells).collect(), 0.0),
        DIAGONAL_SHADE,
    );
    let (tints, others): (Vec<&Decoration>, Vec<&Decoration>) =
        decorations.iter().partition(|decoration| matches!(decoration, Decoration::Tint { .. }));
    tints.iter().for_each(|tint| decorator.draw(scene, tint));
    figure.tints().for_each(|(cells, colour)| scene.fill(decorator.outline(cells, 0.0), colour));
    others.iter().filter(|decoration| !is_on_top(decoration)).for_each(|decoration| decorator.draw(scene, decoration));
    lines(scene, &puzzle.layout, &decorator);
    others.iter().filter(|decoration| is_on_top(decoration)).for_each(|decoration| decorator.draw(scene, decoration));
    // Marks keep their places whether or not a cell has a sum, so all of them make room for one.
    let has_cages =
        others.iter().any(|decoration| matches!(decoration, Decoration::Cage(_) | Decoration::Outline { .. }));
    let (marks_down, pitch) = if has_cages { (0.105, [0.22, 0.185]) } else { (0.0, [0.27, 0.27]) };
    let room = |cell| {
        let [x, y] = centre(size, cell);
        Room {
            outline: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|[dx, dy]| at([x + dx, y + dy])).into(),
            middle: at([x, y + marks_down / 2.0]),
            digit_size: unit * if has_cages { 0.52 } else { 0.6 },
            marks_middle: at([x, y + marks_down]),
            mark_pitch: pitch.map(|share| share * unit),
        }
    };
    let rooms: Vec<Room> = puzzle.cells().map(room).collect();
    figure.write_cells(scene, &rooms);
    rooms
}

/// What a setter draws outside may fill a whole cell, which ours never does.
fn room_for(margin: f64, is_setters: bool) -> f64 {
    match margin {
        ..=0.0 => 0.0,
        _ if is_setters => margin + 0.5,
        _ => STRIP,
    }
}

fn line_names(scene: &mut Scene, size: usize, outside: f64, at: &impl Fn(Point) -> Point, unit: f64) {
    let pen = Pen { font: Font::Regular, size: 0.25 * unit, colour: GREY };
    for line in 1..=size {
        let along = line as f64 - 0.5;
        scene.centred(at([outside, along]), &format!("r{line}"), pen);
        scene.centred(at([along, outside]), &format!("c{line}"), pen);
    }
}

fn lines(scene: &mut Scene, layout: &Layout, decorator: &Decorator) {
    let size = layout.size as f64;
    let inner = (1..layout.size)
        .map(|line| line as f64)
        .flat_map(|line| [[[line, 0.0], [line, size]], [[0.0, line], [size, line]]]);
    scene.stroke(
        inner.map(|ends| ends.map(decorator.at).to_vec()).collect(),
        Stroke::solid(0x60_60_60, (0.012 * decorator.unit).max(0.3)),
    );
    let regions =
        layout.regions.iter().copied().chain([layout.cells()]).flat_map(|region| decorator.outline(region, 0.0));
    scene.stroke(regions.collect(), Stroke::solid(BLACK, (0.045 * decorator.unit).clamp(1.45, 3.0)));
}
