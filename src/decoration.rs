//! What a clue or a link draws on a board. Lengths are in cells, from the board's top left corner.

use serde::{Deserialize, Serialize};

use crate::grid::polygon::{self, Point};
use crate::grid::{Axis, Cell, CellSet, row_and_column};

/// `0xRRGGBB`. A byte above those says how much shows through it.
pub(crate) type Colour = u32;

pub(crate) const BLACK: Colour = 0x00_00_00;
pub(crate) const WHITE: Colour = 0xff_ff_ff;
pub(crate) const SILVER: Colour = 0xc8_c8_c8;

/// How far from the board anything may be drawn.
const FURTHEST: f64 = 8.0;

/// Red, green, blue and opacity.
pub(crate) fn channels(colour: Colour) -> [u8; 4] {
    let [clearness, red, green, blue] = colour.to_be_bytes();
    [red, green, blue, u8::MAX - clearness]
}

pub(crate) fn from_channels([red, green, blue, opacity]: [u8; 4]) -> Colour {
    Colour::from_be_bytes([u8::MAX - opacity, red, green, blue])
}

/// The opaque colour that looks the same on white paper.
pub(crate) fn on_white(colour: Colour) -> Colour {
    let channels = channels(colour);
    let mixed = |channel: u8| u8::MAX - (u16::from(u8::MAX - channel) * u16::from(channels[3]) / 255) as u8;
    from_channels([mixed(channels[0]), mixed(channels[1]), mixed(channels[2]), u8::MAX])
}

/// What tells one kind of line from another on a page with no colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pattern {
    #[default]
    Solid,
    /// Two edges with white between them.
    Hollow,
    /// With a dark thread down its middle.
    Cored,
    Dashed,
    Dotted,
    DashDot,
    /// Crossed by short bars.
    Ticked,
    /// Ending in an arrowhead.
    Pointed,
}

impl Pattern {
    /// The colour of a line down its middle, and that line's share of the width.
    pub(crate) fn core(self) -> Option<(Colour, f64)> {
        match self {
            Self::Hollow => Some((WHITE, 0.55)),
            Self::Cored => Some((0x50_50_50, 0.14)),
            _ => None,
        }
    }

    /// The lengths of dashes and gaps in turn, in widths.
    pub(crate) fn dashes(self) -> &'static [f64] {
        match self {
            Self::Dashed => &[1.2, 1.6],
            Self::Dotted => &[0.01, 1.4],
            Self::DashDot => &[1.6, 1.4, 0.01, 1.4],
            Self::Ticked => &[0.3, 0.6],
            _ => &[],
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Decoration {
    Line {
        points: Vec<Point>,
        colour: Colour,
        width: f64,
        pattern: Pattern,
    },
    /// A rectangle, turned clockwise by `angle` degrees. A round one is a circle or a pill.
    Shape {
        at: Point,
        size: Point,
        is_round: bool,
        angle: f64,
        fill: Option<Colour>,
        edge: Option<Colour>,
    },
    Text {
        at: Point,
        text: String,
        size: f64,
        colour: Colour,
    },
    /// What lies within some points.
    Area {
        points: Vec<Point>,
        colour: Colour,
    },
    Tint {
        cells: Vec<usize>,
        colour: Colour,
    },
    /// A dashed line inside the edge of some cells, with words in its corner.
    Outline {
        cells: Vec<usize>,
        label: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        colour: Option<Colour>,
    },
    #[serde(skip)]
    Cage(Cage),
    #[serde(skip)]
    LineSum(LineSum),
}

/// An outline that shares no cell with another of its kind, so that a table's labels or borders can show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: Option<u32>,
}

impl Cage {
    /// The cell that shows the sum.
    pub(crate) fn corner(&self) -> Cell {
        self.cells.first().unwrap_or(Cell::from_index(0))
    }
}

/// A number at the start of a row or a column, which a table keeps in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LineSum {
    pub(crate) line: (Axis, usize),
    pub(crate) sum: u32,
}

impl Decoration {
    pub(crate) fn circle(at: Point, width: f64, fill: Colour, edge: Option<Colour>) -> Self {
        Self::Shape { at, size: [width; 2], is_round: true, angle: 0.0, fill: Some(fill), edge }
    }

    pub(crate) fn square(at: Point, width: f64, angle: f64, fill: Colour, edge: Option<Colour>) -> Self {
        Self::Shape { at, size: [width; 2], is_round: false, angle, fill: Some(fill), edge }
    }

    pub(crate) fn text(at: Point, text: impl ToString, size: f64) -> Self {
        Self::Text { at, text: text.to_string(), size, colour: BLACK }
    }

    pub(crate) fn tint(cells: impl IntoIterator<Item = Cell>, colour: Colour) -> Self {
        Self::Tint { cells: cells.into_iter().map(Cell::index).collect(), colour }
    }

    pub(crate) fn outline(cells: impl IntoIterator<Item = Cell>, label: impl ToString) -> Self {
        Self::Outline { cells: cells.into_iter().map(Cell::index).collect(), label: label.to_string(), colour: None }
    }

    /// The points that it stands on. Those of cells are left out, as they are all on the board.
    pub(crate) fn points(&self) -> Vec<Point> {
        match self {
            Self::Line { points, .. } | Self::Area { points, .. } => points.clone(),
            Self::Shape { at, .. } | Self::Text { at, .. } => vec![*at],
            Self::LineSum(LineSum { line: (Axis::Row, index), .. }) => vec![[-0.5, *index as f64 + 0.5]],
            Self::LineSum(LineSum { line: (Axis::Column, index), .. }) => vec![[*index as f64 + 0.5, -0.5]],
            Self::Tint { .. } | Self::Outline { .. } | Self::Cage(_) => Vec::new(),
        }
    }

    /// Whether it is small and keeps to the edges of cells, clear of what is written in them.
    pub(crate) fn keeps_to_edges(&self) -> bool {
        match self {
            Self::Outline { .. } | Self::Cage(_) | Self::LineSum(_) => true,
            Self::Tint { .. } => false,
            Self::Shape { at, size, .. } => size[0].max(size[1]) <= [0.0, 0.5, 0.75][lines_near(at)],
            Self::Text { at, size, .. } => lines_near(at) > 0 && *size <= 0.45,
            Self::Line { points, .. } | Self::Area { points, .. } => {
                let (low, high) = polygon::bounds(points);
                points.iter().all(|point| lines_near(point) > 0) && polygon::distance(low, high) < 0.45
            }
        }
    }

    /// Whether all of it stands beside a board.
    pub(crate) fn is_outside(&self, size: usize) -> bool {
        let points = self.points();
        !points.is_empty() && points.iter().all(|point| point.iter().any(|&at| at < 0.0 || at > size as f64))
    }

    /// Whether it lies on or round a board, in sizes that can be drawn.
    pub(crate) fn fits(&self, size: usize) -> bool {
        let is_length = |length: &f64| (0.0..=size as f64 + 2.0 * FURTHEST).contains(length);
        self.points().iter().flatten().all(|at| is_length(&(at + FURTHEST)))
            && match self {
                Self::Line { points, width, .. } => points.len() > 1 && is_length(width),
                Self::Area { points, .. } => points.len() > 2,
                Self::Shape { size, angle, .. } => size.iter().all(is_length) && angle.abs() <= 360.0,
                Self::Text { size, .. } => is_length(size),
                Self::Tint { cells, .. } | Self::Outline { cells, .. } => {
                    !cells.is_empty() && cells.iter().all(|&cell| cell < size * size)
                }
                Self::Cage(_) | Self::LineSum(_) => true,
            }
    }
}

/// How many lines of the grid a point is near: 1 by an edge, and 2 by a corner.
pub(crate) fn lines_near(point: &Point) -> usize {
    point.iter().filter(|&&at| (at - at.round()).abs() < 0.25).count()
}

pub(crate) fn centre(size: usize, cell: Cell) -> Point {
    let (row, column) = row_and_column(size, cell);
    [column as f64 + 0.5, row as f64 + 0.5]
}

/// To the left of a board and above it, then to its right and below it: how far out anything stands.
pub(crate) fn margins(size: usize, decorations: &[Decoration]) -> [Point; 2] {
    let (edge, points) = (size as f64, decorations.iter().flat_map(Decoration::points));
    let (low, high) = polygon::bounds(&points.chain([[0.0; 2], [edge; 2]]).collect::<Vec<Point>>());
    [low.map(f64::abs), high.map(|at| at - edge)]
}
