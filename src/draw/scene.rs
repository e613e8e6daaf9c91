//! A page as shapes and text, in points from its top left corner.

use super::font::Font;
use crate::decoration::Colour;
use crate::grid::polygon::Point;

pub(super) const GREY: Colour = 0x55_55_55;

#[derive(Debug, Clone)]
pub(super) struct Stroke {
    pub(super) colour: Colour,
    pub(super) width: f64,
    /// The lengths of dashes and gaps in turn; empty for a solid line.
    pub(super) dashes: Vec<f64>,
    /// Round corners and ends, or else sharp ones.
    pub(super) is_round: bool,
}

impl Stroke {
    pub(super) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: Vec::new(), is_round: false }
    }

    pub(super) fn round(self) -> Self {
        Self { is_round: true, ..self }
    }
}

/// Lines through points. One that ends where it starts is closed.
pub(super) type Lines = Vec<Vec<Point>>;

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub(super) font: Font,
    pub(super) size: f64,
    pub(super) colour: Colour,
}

impl Pen {
    pub(super) fn width(self, text: &str) -> f64 {
        self.font.width(text) * self.size
    }
}

#[derive(Debug, Clone)]
pub(super) enum Shape {
    Fill(Lines, Colour),
    Stroke(Lines, Stroke),
    /// Text, from the left end of its baseline.
    Text(Point, String, Pen),
}

#[derive(Debug, Clone)]
pub(super) struct Scene {
    pub(super) size: Point,
    pub(super) shapes: Vec<Shape>,
}

impl Scene {
    pub(super) fn fill(&mut self, lines: Lines, colour: Colour) {
        self.shapes.extend((!lines.is_empty()).then_some(Shape::Fill(lines, colour)));
    }

    pub(super) fn stroke(&mut self, lines: Lines, stroke: Stroke) {
        self.shapes.extend((!lines.is_empty()).then_some(Shape::Stroke(lines, stroke)));
    }

    pub(super) fn text(&mut self, start: Point, text: &str, pen: Pen) {
        self.shapes.extend((!text.is_empty()).then(|| Shape::Text(start, text.to_owned(), pen)));
    }

    /// Puts the middle of some digits or capitals at a point.
    pub(super) fn centred(&mut self, [x, y]: Point, text: &str, pen: Pen) {
        self.text([x - pen.width(text) / 2.0, y + pen.size * Font::DIGIT_HEIGHT / 2.0], text, pen);
    }
}

pub(super) fn rectangle([left, top]: Point, [width, height]: Point) -> Vec<Point> {
    vec![[left, top], [left + width, top], [left + width, top + height], [left, top + height], [left, top]]
}

/// A step of a path.
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Close,
}

/// The steps through some lines, rounded to a hundredth of a point, which keeps files small.
pub(super) fn segments(lines: &Lines) -> impl Iterator<Item = Segment> {
    lines.iter().flat_map(|line| {
        line.iter().enumerate().map(|(index, point)| match (index, point.map(rounded)) {
            (0, point) => Segment::Move(point),
            _ if index + 1 == line.len() && *point == line[0] => Segment::Close,
            (_, point) => Segment::Line(point),
        })
    })
}

pub(super) fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

/// A line of almost no length, which round ends make a disc.
pub(super) fn dot([x, y]: Point) -> Vec<Point> {
    vec![[x - 0.01, y], [x + 0.01, y]]
}
