//! Shapes, text and small arrows, by where they stand: in a cell, on an edge, at a corner or outside.

use super::{Hue, Motifs, add, off_centre};
use crate::decoration::{BLACK, Colour, Decoration, Pattern, WHITE, centre};
use crate::grid::polygon::{self, Point};
use crate::grid::{Cell, CellSet};
use crate::words::each_once;

/// Signs that point left, up, right and down.
const POINTERS: [&str; 4] = ["<‹❮←", "^∧⌃↑", ">›❯→", "vV∨⌄↓"];
const WAYS: [Point; 4] = [[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]];
const SLANTS: [(char, Point); 4] = [('↖', [-1.0, -1.0]), ('↗', [1.0, -1.0]), ('↘', [1.0, 1.0]), ('↙', [-1.0, 1.0])];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    Circle,
    Square,
    Diamond,
}

impl Outline {
    pub(super) fn noun(self) -> &'static str {
        ["circle", "square", "diamond"][self as usize]
    }
}

/// Some cells, and what is written of them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Label {
    pub(crate) cells: Vec<Cell>,
    pub(crate) text: String,
}

impl Label {
    pub(crate) fn number(&self) -> Option<u32> {
        self.text.parse().ok()
    }
}

#[derive(Clone, Copy)]
struct Text<'a> {
    number: usize,
    at: Point,
    text: &'a str,
    colour: Colour,
}

/// Whether a stroke is a sign, and no line through cells.
pub(super) fn is_small(points: &[Point]) -> bool {
    let (low, high) = polygon::bounds(points);
    polygon::distance(low, high) < 0.5
}

/// Takes the texts that stand within `reach` of a point, in reading order.
fn take<'a>(texts: &mut Vec<Text<'a>>, at: Point, reach: f64) -> (String, Vec<usize>) {
    let near: Vec<Text> = texts.extract_if(.., |text| polygon::distance(text.at, at) <= reach).collect();
    let once = each_once(near.iter().map(|text| (text.at, text.text)));
    (once.into_iter().map(|(_, text)| text).collect(), near.iter().map(|text| text.number).collect())
}

/// The colour that a shape is known by, unless it is only a white patch behind text.
fn look(fill: Option<Colour>, edge: Option<Colour>) -> Option<(Colour, bool)> {
    let inked = |colour: Option<Colour>| colour.filter(|&colour| Hue::of(colour) != Hue::WHITE);
    let ring = |edge: Colour| (if edge == BLACK { WHITE } else { edge }, false);
    inked(fill).map(|fill| (fill, true)).or(inked(edge).map(ring))
}

impl Motifs {
    pub(super) fn add_marks(&mut self, drawings: &[Decoration]) {
        let mut texts: Vec<Text> = Vec::new();
        for (number, drawing) in drawings.iter().enumerate() {
            if let Decoration::Text { at, text, colour, .. } = drawing {
                texts.push(Text { number, at: *at, text: text.trim(), colour: *colour });
            }
        }
        for (number, drawing) in drawings.iter().enumerate() {
            match drawing {
                Decoration::Shape { .. } => self.add_shape(number, drawing, &mut texts),
                Decoration::Line { points, colour, pattern, .. } if Hue::of(*colour) != Hue::WHITE => {
                    self.add_sign(number, points, *pattern == Pattern::Pointed, &mut texts)
                }
                _ => {}
            }
        }
        texts.into_iter().for_each(|text| self.add_text(text));
    }

    /// The outline of a shape that stands round the digits of some cells, and those.
    pub(super) fn shape_in_cells(&self, drawing: &Decoration) -> Option<(Outline, Vec<Cell>)> {
        let &Decoration::Shape { at, size, is_round, angle, fill, edge } = drawing else { return None };
        let (width, length) = (size[0].min(size[1]), size[0].max(size[1]));
        let (sin, cos) = (angle + if size[1] > size[0] { 90.0 } else { 0.0 }).to_radians().sin_cos();
        let [a, b] = [-0.5, 0.5].map(|side| [cos, sin].map(|share| side * (length - width + 0.01) * share));
        let spine = ([at[0] + a[0], at[1] + a[1]], [at[0] + b[0], at[1] + b[1]]);
        let cells =
            self.layout.cells().filter(|cell| polygon::distance_to_side(centre(self.size(), cell), spine) < 0.2);
        let outline = match (angle.rem_euclid(90.0) - 45.0).abs() {
            _ if is_round => Outline::Circle,
            ..10.0 => Outline::Diamond,
            _ => Outline::Square,
        };
        let is_one = (0.25..1.05).contains(&width) && (1..=3).contains(&cells.len()) && look(fill, edge).is_some();
        is_one.then(|| (outline, cells.iter().collect()))
    }

    fn add_shape(&mut self, number: usize, drawing: &Decoration, texts: &mut Vec<Text>) {
        let &Decoration::Shape { at, size, is_round, fill, edge, .. } = drawing else { return };
        let (Some((colour, is_filled)), cells) = (look(fill, edge), self.cells_round(at, 0.12)) else { return };
        let mut labelled = |reach: f64| {
            let (text, drawings) = take(texts, at, reach);
            (Label { cells: cells.clone(), text }, [drawings, vec![number]].concat())
        };
        match (self.shape_in_cells(drawing), cells.len()) {
            (Some(shape), _) => {
                let style = 2 * shape.0 as u32 + u32::from(is_filled);
                add(&mut self.shapes, (colour, style), shape, [number]);
            }
            (_, 2) if is_round && size[0].max(size[1]) < 0.6 => {
                let (dot, drawings) = labelled(0.15);
                let colour = if is_filled || Hue::of(colour).distance(Hue::WHITE) > 100.0 { colour } else { WHITE };
                match dot.text.is_empty() || dot.number().is_some() {
                    true => add(&mut self.dots, (colour, 0), dot, drawings),
                    false => self.add_letter(at, dot, &drawings),
                }
            }
            (_, 4) if is_round && size[0].max(size[1]) < 1.0 => {
                let (corner, drawings) = labelled(0.33);
                add(&mut self.corners, (colour, 0), corner, drawings);
            }
            _ => {}
        }
    }

    /// A chevron or a small arrow.
    fn add_sign(&mut self, number: usize, points: &[Point], has_head: bool, texts: &mut Vec<Text>) {
        let (tail, tip) = match *points {
            [tail, .., tip] if has_head => (tail, tip),
            [a, tip, b] if is_small(points) => (polygon::between(a, b, 0.5), tip),
            _ => return,
        };
        let length = polygon::distance(tail, tip);
        let heading = [0, 1].map(|axis| ((tip[axis] - tail[axis]) / length).round());
        let middle = polygon::between(tail, tip, 0.5);
        if heading.contains(&0.0) {
            if length < 0.7 {
                self.add_pointer(middle, heading, &[number]);
            }
        } else if self.cell_at(middle).is_none() && length < 1.5 {
            let from = [0, 1].map(|axis| (tip[axis] - 0.3 * heading[axis]).floor() + 0.5);
            let nearest = texts.iter().map(|text| polygon::distance(text.at, from)).fold(0.7, f64::min);
            let (text, drawings) = take(texts, from, nearest);
            self.add_slant(from, heading, text, [drawings, vec![number]].concat());
        }
    }

    fn add_text(&mut self, Text { number, at, text, colour }: Text) {
        let label = |cells: Vec<Cell>| Label { cells, text: text.to_owned() };
        let (cells, middle) = (self.cells_round(at, 0.12), at.map(|at| at.floor() + 0.5));
        if let Some(&(sign, heading)) = SLANTS.iter().find(|(sign, _)| text.contains(*sign)) {
            return self.add_slant(middle, heading, text.replace(sign, "").trim().to_owned(), vec![number]);
        }
        match (cells.len(), self.cell_at(at)) {
            (2, _) => self.add_letter(at, label(cells), &[number]),
            (4, _) => add(&mut self.corners, (WHITE, 0), label(cells), [number]),
            // The total of a cage, as loose text in its corner.
            (_, Some(cell)) if at.iter().all(|at| at.fract() < 0.4) => {
                for cages in &mut self.cages {
                    if let Some(cage) =
                        cages.items.iter_mut().find(|cage| cage.text.is_empty() && cage.cells.contains(&cell))
                    {
                        text.clone_into(&mut cage.text);
                        return cages.drawings.push(number);
                    }
                }
            }
            (_, Some(_)) => {}
            (_, None) => {
                let line = WAYS.iter().map(|&way| self.cells_from(middle, way)).find(|cells| !cells.is_empty());
                line.into_iter().for_each(|cells| add(&mut self.sides, (colour, 0), label(cells), [number]));
            }
        }
    }

    fn add_letter(&mut self, at: Point, letter: Label, drawings: &[usize]) {
        if let Some(way) = POINTERS.iter().position(|signs| signs.contains(&letter.text)) {
            self.add_pointer(at, WAYS[way], drawings);
        }
        let style =
            letter.text.to_uppercase().chars().fold(0_u32, |style, c| style.wrapping_mul(31).wrapping_add(c.into()));
        add(&mut self.letters, (BLACK, style), letter, drawings.iter().copied());
    }

    fn add_pointer(&mut self, at: Point, heading: Point, drawings: &[usize]) {
        let [ahead, behind] = [0.5, -0.5].map(|side| self.cell_at([0, 1].map(|axis| at[axis] + side * heading[axis])));
        if let (Some(ahead), Some(behind)) = (ahead, behind)
            && self.cells_round(at, 0.07) == (CellSet::of(ahead) | CellSet::of(behind)).iter().collect::<Vec<Cell>>()
        {
            add(&mut self.pointers, (BLACK, 0), [ahead, behind], drawings.iter().copied());
        }
    }

    fn add_slant(&mut self, from: Point, heading: Point, text: String, drawings: Vec<usize>) {
        let cells = self.cells_from(from, heading);
        if !cells.is_empty() {
            add(&mut self.slants, (BLACK, 0), Label { cells, text }, drawings);
        }
    }

    /// The cells that meet at a point: two on an edge, and four at a corner.
    fn cells_round(&self, [x, y]: Point, reach: f64) -> Vec<Cell> {
        let sides = |at: f64| if off_centre(at) > 0.5 - reach { vec![at - 0.5, at + 0.5] } else { vec![at] };
        let points = sides(y).into_iter().flat_map(|y| sides(x).into_iter().map(move |x| [x, y]));
        points.map(|point| self.cell_at(point)).collect::<Option<_>>().unwrap_or_default()
    }

    /// The cells that follow a point just outside the board.
    fn cells_from(&self, from: Point, way: Point) -> Vec<Cell> {
        (1..=9).map_while(|steps| self.cell_at([0, 1].map(|axis| from[axis] + f64::from(steps) * way[axis]))).collect()
    }
}
