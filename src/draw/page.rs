//! Boards on a page, each with its caption.

use super::figure::Figure;
use super::font::{Font, settable};
use super::scene::{BLACK, GREY, Pen, Scene};
use super::{cracked, grid};
use crate::puzzle::polygon::Point;
use crate::words::{capitalised, joined, shortened};

const MARGIN: f64 = 42.0;
const GUTTER: f64 = 24.0;
const LEADING: f64 = 1.3;
/// The rules take at most this share of a board's place.
const ROOM_FOR_RULES: f64 = 0.3;

/// How boards share a page.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrangement {
    pub(super) across: usize,
    pub(super) down: usize,
    pub(super) title_size: f64,
    pub(super) has_rules: bool,
}

impl Arrangement {
    pub(super) fn boards(self) -> usize {
        self.across * self.down
    }
}

/// A page with a line at its foot.
pub(super) fn page(size: Point, arrangement: Arrangement, figures: &[Figure], foot: &str) -> Scene {
    let mut scene = Scene { size, shapes: Vec::new() };
    let counts = [arrangement.across, arrangement.down].map(|count| count as f64);
    let room = [0, 1].map(|axis| (size[axis] - 2.0 * MARGIN - (counts[axis] - 1.0) * GUTTER) / counts[axis]);
    for (index, figure) in figures.iter().enumerate() {
        let steps = [index % arrangement.across, index / arrangement.across];
        captioned(
            &mut scene,
            figure,
            arrangement,
            [0, 1].map(|axis| MARGIN + steps[axis] as f64 * (room[axis] + GUTTER)),
            room,
        );
    }
    scene.centred([size[0] / 2.0, size[1] - MARGIN * 0.6], foot, Pen { font: Font::Regular, size: 8.0, colour: GREY });
    scene
}

/// One board with just a margin round it, for a picture.
pub(super) fn cropped(size: Point, arrangement: Arrangement, figure: &Figure) -> Scene {
    let mut scene = Scene { size, shapes: Vec::new() };
    scene.size[1] =
        captioned(&mut scene, figure, arrangement, [GUTTER; 2], size.map(|length| length - 2.0 * GUTTER)) + GUTTER;
    scene
}

/// Returns how far down the page it reaches.
fn captioned(
    scene: &mut Scene,
    figure: &Figure,
    arrangement: Arrangement,
    [left, top]: Point,
    [width, height]: Point,
) -> f64 {
    let puzzle = &figure.position.puzzle;
    let title_pen = Pen { font: Font::Bold, size: arrangement.title_size, colour: BLACK };
    let mut small = Pen { font: Font::Regular, size: (0.55 * title_pen.size).max(6.5), colour: GREY };
    let head = title_pen.size * 1.7;
    let credit = joined(puzzle.setter().map(|setter| format!("By {}. ", settable(&shortened(setter, 80)))), "");
    let rules = if arrangement.has_rules { credit + &puzzle.rules_in_words() } else { String::new() };
    let details_pen = small;
    // Room is kept for three lines even where there are fewer, so that most boards have one size.
    let foot =
        |pen: Pen, lines: usize| if rules.is_empty() { 0.0 } else { pen.size * (LEADING * lines.max(3) as f64 + 0.8) };
    let mut side = width.min(height - head - foot(small, 0));
    let mut lines = wrapped(&rules, small, side);
    while foot(small, lines.len()) > (height - head - side).max(0.0) + 0.01 {
        if height - head - side < ROOM_FOR_RULES * height {
            side *= 0.97
        } else {
            small.size *= 0.9
        }
        lines = wrapped(&rules, small, side);
    }
    let left = left + (width - side) / 2.0;
    let details = fitted(&capitalised(puzzle.about.level.as_deref().unwrap_or_default()), details_pen, side * 0.35);
    let details_width = details_pen.width(&details);
    let title = settable(&puzzle.title());
    let shrunk = Pen {
        size: title_pen.size * ((side - details_width - 7.0) / title_pen.width(&title)).clamp(0.65, 1.0),
        ..title_pen
    };
    scene.text([left, top + title_pen.size], &fitted(&title, shrunk, side - details_width - 6.0), shrunk);
    scene.text([left + side - details_width, top + title_pen.size], &details, details_pen);
    match &puzzle.layout.cracked {
        Some(board) => cracked::draw(scene, figure, board, [left, top + head], side),
        None => grid::draw(scene, figure, [left, top + head], side),
    }
    let baseline = |line: usize| top + head + side + small.size * (0.6 + LEADING * line as f64);
    lines.iter().enumerate().for_each(|(index, line)| scene.text([left, baseline(index + 1)], line, small));
    baseline(lines.len())
}

/// A user's text, cut short with an ellipsis if it is wider than `width`.
fn fitted(text: &str, pen: Pen, width: f64) -> String {
    let text = settable(text);
    if pen.width(&text) <= width {
        return text;
    }
    let mut room = width - pen.width("…");
    let fits = |c: &char| {
        room -= pen.font.glyph(*c).1 * pen.size;
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks text after spaces and hyphens.
fn wrapped(text: &str, pen: Pen, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive([' ', '-']) {
        match lines.last_mut() {
            Some(line) if pen.width(line) + pen.width(word.trim_end()) <= width => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
