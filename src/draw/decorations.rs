//! What clues draw: lines, shapes, outlines and their labels, for paper and for the Board alike.

use super::font::Font;
use super::outline::outline;
use super::scene::{Lines, Pen, Scene, Stroke, rectangle};
use crate::decoration::{
    BLACK, Colour, Decoration, LineSum, Pattern, WHITE, centre, channels, from_channels, on_white,
};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, polygon};
use crate::words::joined;

const STEPS_OF_A_QUARTER_CIRCLE: u32 = 10;

/// How a cage's outline is drawn. Lengths are in cells.
#[derive(Debug, Clone, Copy)]
pub(super) struct CagePen {
    pub(super) inset: f64,
    pub(super) width: f64,
    pub(super) colour: Colour,
}

/// Draws on a board whose cells need not be square.
pub(super) struct Decorator<'a> {
    pub(super) size: usize,
    /// From cells to the scene's points.
    pub(super) at: &'a dyn Fn(Point) -> Point,
    /// The length of a cell's shorter side.
    pub(super) unit: f64,
    pub(super) cage_pen: CagePen,
    /// What becomes of a setter's text.
    pub(super) set: fn(&str) -> String,
}

/// Whether it belongs over the lines of the grid, as a dot or a letter does.
pub(super) fn is_on_top(decoration: &Decoration) -> bool {
    match decoration {
        Decoration::Shape { at, size, .. } => {
            at.iter().any(|at| at.fract() == 0.0) && size.iter().all(|&length| length < 0.8)
        }
        other => matches!(other, Decoration::Text { .. } | Decoration::LineSum(_)),
    }
}

/// A shade that is light enough for digits and pencil to show on.
fn legible(colour: Colour) -> Colour {
    const DARKEST: u32 = 160;
    let [red, green, blue, _] = channels(colour);
    let brightness = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    if brightness >= DARKEST {
        colour
    } else {
        on_white(from_channels([red, green, blue, (255 * (255 - DARKEST) / (255 - brightness)) as u8]))
    }
}

impl Decorator<'_> {
    pub(super) fn outline(&self, cells: CellSet, inset: f64) -> Lines {
        outline(self.size, cells, inset).into_iter().map(|line| line.into_iter().map(self.at).collect()).collect()
    }

    pub(super) fn draw(&self, scene: &mut Scene, decoration: &Decoration) {
        let set = |cells: &[usize]| cells.iter().map(|&cell| Cell::from_index(cell)).collect::<CellSet>();
        match decoration {
            Decoration::Line { points, colour, width, pattern } => {
                self.line(
                    scene,
                    points.iter().copied().map(self.at).collect(),
                    Stroke::solid(*colour, width * self.unit).round(),
                    *pattern,
                );
            }
            Decoration::Shape { at, size, is_round, angle, fill, edge } => {
                let border = vec![self.border(*at, *size, *is_round, *angle)];
                fill.iter().for_each(|&colour| scene.fill(border.clone(), colour));
                edge.iter().for_each(|&colour| {
                    scene.stroke(border.clone(), Stroke::solid(colour, (0.025 * self.unit).max(0.5)))
                });
            }
            Decoration::Text { at, text, size, colour } => {
                let (pen, count) =
                    (Pen { font: Font::Regular, size: size * self.unit, colour: *colour }, text.lines().count() as f64);
                let [x, y] = (self.at)(*at);
                (0..).zip(text.lines()).for_each(|(line, text)| {
                    scene.centred([x, y + (f64::from(line) - (count - 1.0) / 2.0) * pen.size], &(self.set)(text), pen)
                });
            }
            Decoration::Area { points, colour } => {
                scene.fill(vec![points.iter().copied().map(self.at).collect()], *colour)
            }
            Decoration::Tint { cells, colour } => scene.fill(self.outline(set(cells), 0.0), legible(*colour)),
            Decoration::Outline { cells, label, colour } => self.cage(scene, set(cells), &(self.set)(label), *colour),
            Decoration::Cage(cage) => self.cage(scene, cage.cells, &joined(cage.sum, ""), None),
            Decoration::LineSum(LineSum { sum, .. }) => {
                self.draw(scene, &Decoration::text(decoration.points()[0].map(|at| at.max(-0.42)), sum, 0.42))
            }
        }
    }

    fn line(&self, scene: &mut Scene, mut points: Vec<Point>, stroke: Stroke, pattern: Pattern) {
        let width = stroke.width;
        let dashed =
            Stroke { dashes: pattern.dashes().iter().map(|length| length * width).collect(), ..stroke.clone() };
        let core = pattern.core().map(|(colour, share)| Stroke::solid(colour, share * width).round());
        let strokes = match pattern {
            Pattern::Ticked => vec![Stroke { width: 0.35 * width, ..stroke }, Stroke { is_round: false, ..dashed }],
            _ => [dashed].into_iter().chain(core).collect(),
        };
        // An end in the middle of a cell would be hidden by its digit, so a head goes a little further.
        let mut head = Lines::new();
        if let (Pattern::Pointed, [.., before, tip]) = (pattern, &mut points[..])
            && before != tip
        {
            let heading = [0, 1].map(|axis| (tip[axis] - before[axis]) / polygon::distance(*before, *tip));
            let reach = (0.14 * self.unit).max(2.5 * width);
            *tip = [0, 1].map(|axis| {
                tip[axis] + heading[axis] * reach * f64::from(polygon::distance(*before, *tip) > 0.55 * self.unit)
            });
            let barb = |side: f64| {
                [tip[0] - reach * (heading[0] + side * heading[1]), tip[1] - reach * (heading[1] - side * heading[0])]
            };
            head.push(vec![barb(0.8), *tip, barb(-0.8)]);
        }
        strokes.into_iter().for_each(|stroke| scene.stroke([vec![points.clone()], head.clone()].concat(), stroke));
    }

    /// A shape within a cell keeps its proportions, but for the length that makes a pill reach its
    /// cells. A larger one stretches with the cells.
    fn border(&self, at: Point, size: Point, is_round: bool, angle: f64) -> Vec<Point> {
        let (radius, (sin, cos)) = (size[0].min(size[1]) / 2.0, angle.to_radians().sin_cos());
        let rigid = if radius < 0.47 { radius } else { 0.0 };
        let turned = |[x, y]: Point| [x * cos - y * sin, x * sin + y * cos];
        let quarter = |(quarter, signs): (u32, Point)| {
            let core = turned([0, 1].map(|axis| signs[axis] * (size[axis] / 2.0 - radius)));
            let round = (0..=STEPS_OF_A_QUARTER_CIRCLE).map(move |step| {
                let (y, x) = (std::f64::consts::FRAC_PI_2
                    * (f64::from(quarter) + f64::from(step) / f64::from(STEPS_OF_A_QUARTER_CIRCLE)))
                .sin_cos();
                [x, y]
            });
            let offsets: Vec<Point> = if is_round { round.collect() } else { vec![signs] };
            offsets.into_iter().map(turned).map(move |offset| {
                let stretched = (self.at)([0, 1].map(|axis| at[axis] + core[axis] + offset[axis] * (radius - rigid)));
                [0, 1].map(|axis| stretched[axis] + offset[axis] * rigid * self.unit)
            })
        };
        let mut border: Vec<Point> =
            (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]).flat_map(quarter).collect();
        border.push(border[0]);
        border
    }

    /// Each corner gets a whole dash each way, and the label stands on a patch that hides the first.
    fn cage(&self, scene: &mut Scene, cells: CellSet, label: &str, colour: Option<Colour>) {
        let width = self.cage_pen.width * if colour.is_some() { 2.0 } else { 1.0 };
        let (dash, gap) = (0.08 * self.unit, 0.055 * self.unit);
        for side in self.outline(cells, self.cage_pen.inset).iter().flat_map(|line| line.windows(2)) {
            let length = polygon::distance(side[0], side[1]);
            let stretch = length / ((length / (dash + gap)).round().max(1.0) * (dash + gap) + dash);
            let stroke = Stroke {
                dashes: vec![dash * stretch, gap * stretch],
                ..Stroke::solid(colour.unwrap_or(self.cage_pen.colour), (width * self.unit).max(0.35))
            };
            scene.stroke(vec![side.to_vec()], stroke);
        }
        if let Some(first) = cells.first().filter(|_| !label.is_empty()) {
            let (pen, [x, y]) = (
                Pen { font: Font::Regular, size: 0.26 * self.unit, colour: BLACK },
                (self.at)(centre(self.size, first).map(|at| at - 0.45)),
            );
            scene.fill(vec![rectangle([x, y], [pen.width(label) + 0.05 * self.unit, pen.size])], WHITE);
            scene.text([x + 0.01 * self.unit, y + 0.215 * self.unit], label, pen);
        }
    }
}
