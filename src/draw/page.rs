//! Boards on a page, each with its caption.

use super::figure::Figure;
use super::font::{Font, settable};
use super::scene::{GREY, Pen, Scene, Stroke, rectangle};
use super::{board, crop};
use crate::decoration::BLACK;
use crate::grid::CellSet;
use crate::grid::polygon::Point;
use crate::words::joined;

/// As a share of the width of the page.
const MARGIN: f64 = 0.07;
const HEAD: f64 = 28.0;
const GUTTER: f64 = 24.0;
/// The blank paper that a QR code needs round it.
const QUIET: f64 = 5.0;
const SMALLEST_CODE: f64 = 6.5;
const LEADING: f64 = 1.3;
/// The rules take at most this share of a board's place.
const ROOM_FOR_RULES: f64 = 0.3;

/// How boards share a page.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrangement {
    pub(super) across: usize,
    pub(super) down: usize,
    pub(super) title_size: f64,
}

impl Arrangement {
    pub(super) fn boards(self) -> usize {
        self.across * self.down
    }
}

/// What the pages of one part have in common.
#[derive(Debug, Clone)]
pub(super) struct Frame {
    pub(super) size: Point,
    pub(super) head: String,
    pub(super) has_name_line: bool,
}

impl Frame {
    pub(super) fn has_head(&self) -> bool {
        self.has_name_line || !self.head.is_empty()
    }

    /// The place of one board with its words.
    pub(super) fn room(&self, arrangement: Arrangement) -> Point {
        let (counts, head) = ([arrangement.across, arrangement.down], [0.0, if self.has_head() { HEAD } else { 0.0 }]);
        let inside = |axis: usize| self.size[axis] - head[axis] - 2.0 * MARGIN * self.size[0];
        [0, 1].map(|axis| (inside(axis) - (counts[axis] - 1) as f64 * GUTTER) / counts[axis] as f64)
    }
}

pub(super) fn page(frame: &Frame, arrangement: Arrangement, figures: &[Figure], number: Option<usize>) -> Scene {
    let (size, margin) = (frame.size, MARGIN * frame.size[0]);
    let (mut scene, corner) =
        (Scene { size, shapes: Vec::new() }, [margin, margin + if frame.has_head() { HEAD } else { 0.0 }]);
    let (pen, width) = (Pen { font: Font::Bold, size: 13.0, colour: BLACK }, size[0] - 2.0 * margin);
    scene.text(
        [margin, margin + 8.0],
        &fitted(&frame.head, pen, if frame.has_name_line { width / 2.0 } else { width }),
        pen,
    );
    if frame.has_name_line {
        name_line(&mut scene, [size[0] / 2.0 + GUTTER, margin + 8.0], size[0] - margin);
    }
    let room = frame.room(arrangement);
    for (index, figure) in figures.iter().enumerate() {
        let steps = [index % arrangement.across, index / arrangement.across];
        let corner = [0, 1].map(|axis| corner[axis] + steps[axis] as f64 * (room[axis] + GUTTER));
        if figure.is_example {
            example(&mut scene, figure, arrangement.title_size, corner, room);
        } else {
            captioned(&mut scene, figure, arrangement, corner, room);
        }
    }
    scene.centred(
        [size[0] / 2.0, size[1] - margin * 0.6],
        &joined(number, ""),
        Pen { font: Font::Regular, size: 8.0, colour: GREY },
    );
    scene
}

pub(super) fn cover(frame: &Frame, title: &str, contents: &str) -> Scene {
    let (mut scene, [width, height]) = (Scene { size: frame.size, shapes: Vec::new() }, frame.size);
    let (margin, mut y) = (MARGIN * width, 0.3 * height);
    scene.stroke(
        vec![rectangle([margin; 2], frame.size.map(|length| length - 2.0 * margin))],
        Stroke::solid(BLACK, 2.0),
    );
    for (text, pen) in [
        (title, Pen { font: Font::Bold, size: width / 15.0, colour: BLACK }),
        (contents, Pen { font: Font::Regular, size: width / 40.0, colour: GREY }),
    ] {
        for line in wrapped(&settable(text), pen, 0.7 * width).iter().take(4) {
            scene.centred([width / 2.0, y], &fitted(line.trim_end(), pen, 0.8 * width), pen);
            y += LEADING * pen.size;
        }
        y += margin / 2.0;
    }
    if frame.has_name_line {
        name_line(&mut scene, [0.25 * width, 0.8 * height], 0.75 * width);
    }
    scene
}

fn name_line(scene: &mut Scene, [left, y]: Point, right: f64) {
    let pen = Pen { font: Font::Regular, size: 11.0, colour: BLACK };
    scene.text([left, y], "Name", pen);
    scene.stroke(vec![vec![[left + pen.width("Name "), y + 1.0], [right, y + 1.0]]], Stroke::solid(GREY, 0.5));
}

/// One board with just a margin round it, for a picture.
pub(super) fn cropped(size: Point, arrangement: Arrangement, figure: &Figure) -> Scene {
    let mut scene = Scene { size, shapes: Vec::new() };
    scene.size[1] =
        captioned(&mut scene, figure, arrangement, [GUTTER; 2], size.map(|length| length - 2.0 * GUTTER)) + GUTTER;
    scene
}

/// A picture, with its heading and words beside it.
fn example(scene: &mut Scene, figure: &Figure, title_size: f64, [left, top]: Point, [width, height]: Point) {
    let room = [(width - GUTTER) / 2.0, height];
    match figure.crop {
        Some(CellSet::EMPTY) => {}
        Some(cells) => crop::draw(scene, figure, cells, [[left, top], room], 2.6 * title_size),
        None => {
            let side = room[0].min(height);
            board::draw(scene, figure, [left + (room[0] - side) / 2.0, top + (height - side) / 2.0], side);
        }
    }
    let title_pen = Pen { font: Font::Bold, size: title_size, colour: BLACK };
    let mut pen = Pen { font: Font::Regular, size: 0.78 * title_size, colour: BLACK };
    let depth = |pen: Pen| {
        1.5 * title_size + LEADING * pen.size * wrapped(&settable(&figure.caption), pen, room[0]).len() as f64
    };
    while depth(pen) > height && pen.size > 4.0 {
        pen.size *= 0.9;
    }
    let (left, top) = (left + room[0] + GUTTER, top + (height - depth(pen)) / 2.0);
    let title_pen = Pen { size: title_size * (room[0] / title_pen.width(&figure.heading)).min(1.0), ..title_pen };
    scene.text([left, top + title_size], &figure.heading, title_pen);
    for (index, line) in (1..).zip(wrapped(&settable(&figure.caption), pen, room[0])) {
        scene.text([left, top + 1.3 * title_size + LEADING * pen.size * f64::from(index)], &line, pen);
    }
}

/// Returns how far down the page it reaches.
fn captioned(
    scene: &mut Scene,
    figure: &Figure,
    arrangement: Arrangement,
    [left, top]: Point,
    [width, height]: Point,
) -> f64 {
    let title_pen = Pen { font: Font::Bold, size: arrangement.title_size, colour: BLACK };
    let mut small = Pen { font: Font::Regular, size: (0.58 * title_pen.size).max(6.0), colour: 0x30_30_30 };
    let head = title_pen.size * 1.7;
    let (rules, details_pen) =
        (joined(figure.caption.lines().map(settable), "\n"), Pen { size: 0.85 * small.size, ..small });
    // Room is kept for three lines even where there are fewer, so that most boards have one size.
    let foot =
        |pen: Pen, lines: usize| if rules.is_empty() { 0.0 } else { pen.size * (LEADING * lines.max(3) as f64 + 0.8) };
    let code_pen = Pen { size: details_pen.size.max(SMALLEST_CODE), ..details_pen };
    let small_print = if figure.code.is_empty() { 0.0 } else { 1.6 * code_pen.size };
    let (height, qr) = (height - small_print, figure.qr.as_ref().map_or(0.0, |qr| qr.side() + QUIET));
    let mut side = width.min(height - head - foot(small, 0).max(qr));
    let mut lines = wrapped(&rules, small, side - qr);
    while foot(small, lines.len()) > (height - head - side).max(0.0) + 0.01 {
        if height - head - side < ROOM_FOR_RULES * height {
            side *= 0.97
        } else {
            small.size *= 0.9
        }
        lines = wrapped(&rules, small, side - qr);
    }
    let left = left + (width - side) / 2.0;
    let details = fitted(&figure.detail, details_pen, side * 0.6);
    let details_width = details_pen.width(&details);
    let title = settable(&figure.heading);
    let shrunk = Pen {
        size: title_pen.size * ((side - details_width - 7.0) / title_pen.width(&title)).clamp(0.65, 1.0),
        ..title_pen
    };
    scene.text([left, top + title_pen.size], &fitted(&title, shrunk, side - details_width - 6.0), shrunk);
    scene.text([left + side - details_width, top + title_pen.size], &details, details_pen);
    board::draw(scene, figure, [left, top + head], side);
    let (code, bottom) = (settable(&figure.code), top + head + side + small_print);
    // A code is no use if it is cut short.
    let code_pen = Pen { size: code_pen.size * (side / code_pen.width(&code)).min(1.0), ..code_pen };
    scene.text([left + side - code_pen.width(&code), bottom - 0.2 * code_pen.size], &code, code_pen);
    figure.qr.iter().for_each(|own| own.draw(scene, [left + side - own.side(), bottom + QUIET]));
    let baseline = |line: usize| bottom + small.size * (0.6 + LEADING * line as f64);
    lines.iter().enumerate().for_each(|(index, line)| scene.text([left, baseline(index + 1)], line, small));
    baseline(lines.len()).max(bottom + qr)
}

/// A user's text, cut short with an ellipsis if it is wider than `width`.
fn fitted(text: &str, pen: Pen, width: f64) -> String {
    let text = settable(text);
    if pen.width(&text) <= width {
        return text;
    }
    let mut room = width - pen.width("…");
    let fits = |c: &char| {
        room -= pen.font.advance(*c) * pen.size;
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks text at its own line ends, and after spaces and hyphens.
fn wrapped(text: &str, pen: Pen, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (place, word) in text.lines().flat_map(|line| line.split_inclusive([' ', '-']).enumerate()) {
        match lines.last_mut().filter(|_| place > 0) {
            Some(line) if pen.width(line) + pen.width(word.trim_end()) <= width => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
