//! What a clue or a link draws on a board. Lengths are in cells, from the board's top left corner.

use serde::{Deserialize, Serialize};

use crate::grid::polygon::{self, Point};
use crate::grid::{Axis, Cell, CellSet, row_and_column};

/// `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const BLACK: Colour = 0x00_00_00;
pub(crate) const WHITE: Colour = 0xff_ff_ff;
pub(crate) const SILVER: Colour = 0xc8_c8_c8;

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
    Tint {
        cells: Vec<usize>,
        colour: Colour,
    },
    /// A dashed line inside the edge of some cells, with words in its corner.
    Outline {
        cells: Vec<usize>,
        label: String,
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
        Self::Outline { cells: cells.into_iter().map(Cell::index).collect(), label: label.to_string() }
    }

    /// The points that it stands on. Those of cells are left out, as they are all on the board.
    pub(crate) fn points(&self) -> Vec<Point> {
        match self {
            Self::Line { points, .. } => points.clone(),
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
            Self::Shape { at, size, .. } => size[0].max(size[1]) <= [0.0, 0.5, 0.6][lines_near(at)],
            Self::Text { at, size, .. } => lines_near(at) > 0 && *size <= 0.45,
            Self::Line { points, .. } => {
                let (low, high) = polygon::bounds(points);
                points.iter().all(|point| lines_near(point) > 0) && polygon::distance(low, high) < 0.3
            }
        }
    }

    /// Whether all of it stands beside a board.
    pub(crate) fn is_outside(&self, size: usize) -> bool {
        let points = self.points();
        !points.is_empty() && points.iter().all(|point| point.iter().any(|&at| at < 0.0 || at > size as f64))
    }

    /// Whether it lies on or just round a board, in sizes that can be drawn.
    pub(crate) fn fits(&self, size: usize) -> bool {
        let is_length = |length: &f64| (0.0..=size as f64 + 2.0).contains(length);
        self.points().iter().flatten().all(|at| is_length(&(at + 1.0)))
            && match self {
                Self::Line { points, width, .. } => points.len() > 1 && is_length(width),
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

/// For the top and left of a board, then its bottom and right: whether anything stands outside there.
pub(crate) fn sides_used(size: usize, decorations: &[Decoration]) -> [[bool; 2]; 2] {
    let points: Vec<Point> = decorations.iter().flat_map(Decoration::points).collect();
    [
        [0, 1].map(|axis| points.iter().any(|point| point[axis] < 0.0)),
        [0, 1].map(|axis| points.iter().any(|point| point[axis] > size as f64)),
    ]
}
