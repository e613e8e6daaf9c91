//! The shape of a cracked board: polygons that fit together, and the runs across them.

use super::polygon::{self, Point};
use super::runs::{Run, Side, trace_runs};
use super::{Cell, CellSet};
use crate::{Error, Result};

const MAX_CORNERS: usize = 60;
const MAX_RUNS: usize = 1000;
/// Corners closer than this share of the board's width are one corner.
const TOLERANCE: f64 = 2e-4;

/// A stretch of outline, with the cell on one side of it and the cell, if any, on the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub(crate) ends: (Point, Point),
    pub(crate) cell: Cell,
    pub(crate) across: Option<Cell>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Cracked {
    /// The outline of each cell, as it was given.
    pub(crate) polygons: Vec<Vec<Point>>,
    pub(crate) runs: Vec<Run>,
    /// The outlines again, moved and scaled into the unit square.
    pub(crate) outlines: Vec<Vec<Point>>,
    /// A roomy spot in each of them, for its digit.
    pub(crate) hearts: Vec<Point>,
    /// Every stretch of those outlines, once for each cell that has it.
    pub(crate) edges: Vec<Edge>,
}

impl Cracked {
    /// Checks the geometry. Without `runs`, they are traced from the polygons.
    pub(crate) fn new(size: usize, polygons: Vec<Vec<Point>>, runs: Option<Vec<Vec<Cell>>>) -> Result<Self> {
        if polygons.len() != size * size {
            let cause = format!("there are {} polygons where {} are needed", polygons.len(), size * size);
            return Err(Error::invalid(cause, "Give one polygon for each cell"));
        }
        let outlines = welded(&polygons)?;
        let hearts: Vec<Point> = outlines.iter().map(|outline| polygon::heart(outline)).collect();
        check_overlaps(&outlines, &hearts)?;
        let edges = edges(&outlines);
        let traced = sides_across(&outlines, &edges).map(|across| trace_runs(&across));
        let runs = match runs {
            Some(runs) => placed_runs(runs, &traced.unwrap_or_default())?,
            None => traced?,
        };
        for run in &runs {
            check_run(run, size)?;
        }
        Ok(Self { polygons, runs, outlines, hearts, edges })
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> CellSet {
        self.edges.iter().filter(|edge| edge.cell == cell).filter_map(|edge| edge.across).collect()
    }
}

fn fault(cell: usize, cause: impl Into<String>, remedy: &str) -> Error {
    Error::invalid(cause, remedy).at(format!("cell {cell}"))
}

/// Fits the board into the unit square, and makes corners that are nearly equal equal.
fn welded(polygons: &[Vec<Point>]) -> Result<Vec<Vec<Point>>> {
    let (low, high) = polygon::bounds(polygons.iter().flatten());
    let width = (high[0] - low[0]).max(high[1] - low[1]);
    let margin = [0, 1].map(|axis| (width - (high[axis] - low[axis])) / 2.0);
    let mut corners: Vec<Point> = Vec::new();
    let mut weld = |point: &Point| {
        let point = [0, 1].map(|axis| (point[axis] - low[axis] + margin[axis]) / width);
        corners.iter().copied().find(|&corner| polygon::distance(corner, point) < TOLERANCE).unwrap_or_else(|| {
            corners.push(point);
            point
        })
    };
    let mut outlines = Vec::new();
    for (cell, given) in polygons.iter().enumerate() {
        if given.len() > MAX_CORNERS {
            return Err(Error::too_large(format!("it has more than {MAX_CORNERS} corners"), "Simplify it")
                .at(format!("cell {cell}")));
        }
        let mut outline: Vec<Point> = given.iter().map(&mut weld).collect();
        outline.dedup();
        if outline.len() > 1 && outline.first() == outline.last() {
            outline.pop();
        }
        check_simple(cell, &outline)?;
        outlines.push(outline);
    }
    Ok(outlines)
}

fn check_simple(cell: usize, outline: &[Point]) -> Result<()> {
    let sides: Vec<(Point, Point)> = polygon::sides(outline).collect();
    let crosses = sides.iter().any(|&a| sides.iter().any(|&b| polygon::cross(a, b, TOLERANCE)));
    let touches = outline
        .iter()
        .any(|&corner| sides.iter().filter(|&&side| polygon::distance_to_side(corner, side) < TOLERANCE).count() > 2);
    let area = polygon::area(outline);
    if outline.len() > 3 && (crosses || touches) {
        Err(fault(cell, "its outline crosses or touches itself", "List its corners in order round the cell"))
    } else if area.is_nan() || area < TOLERANCE * TOLERANCE {
        Err(fault(cell, "its polygon has no area", "Give three or more corners that are not in one line"))
    } else {
        Ok(())
    }
}

fn check_overlaps(outlines: &[Vec<Point>], hearts: &[Point]) -> Result<()> {
    let boxes: Vec<(Point, Point)> = outlines.iter().map(polygon::bounds).collect();
    for (cell, outline) in outlines.iter().enumerate() {
        let probes: Vec<Point> =
            polygon::sides(outline).flat_map(|(a, b)| [a, polygon::between(a, b, 0.5)]).chain([hearts[cell]]).collect();
        let near = |other: &usize| {
            *other != cell
                && (0..2).all(|axis| {
                    boxes[cell].0[axis] < boxes[*other].1[axis] && boxes[*other].0[axis] < boxes[cell].1[axis]
                })
        };
        for other in (0..outlines.len()).filter(near) {
            let crosses = polygon::sides(outline)
                .any(|a| polygon::sides(&outlines[other]).any(|b| polygon::cross(a, b, TOLERANCE)));
            if crosses || probes.iter().any(|&probe| polygon::depth(&outlines[other], probe) > TOLERANCE) {
                return Err(fault(
                    cell,
                    format!("it overlaps cell {other}"),
                    "Neighbours share corners and sides, never area",
                ));
            }
        }
    }
    Ok(())
}

/// Cuts each side wherever another cell has a corner on it, and pairs up the pieces.
fn edges(outlines: &[Vec<Point>]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (cell, outline) in outlines.iter().enumerate() {
        for side in polygon::sides(outline) {
            let mut stops: Vec<Point> = outlines
                .iter()
                .flatten()
                .copied()
                .filter(|&corner| polygon::distance_to_side(corner, side) < TOLERANCE)
                .collect();
            stops.sort_by(|&a, &b| polygon::distance(side.0, a).total_cmp(&polygon::distance(side.0, b)));
            stops.dedup();
            edges.extend(stops.windows(2).map(|ends| Edge {
                ends: (ends[0], ends[1]),
                cell: Cell::from_index(cell),
                across: None,
            }));
        }
    }
    for index in 0..edges.len() {
        let Edge { ends, cell, .. } = edges[index];
        edges[index].across =
            edges.iter().find(|other| other.cell != cell && same_side(other.ends, ends)).map(|other| other.cell);
    }
    edges
}

fn same_side(a: (Point, Point), b: (Point, Point)) -> bool {
    a == b || a == (b.1, b.0)
}

fn sides_across(outlines: &[Vec<Point>], edges: &[Edge]) -> Result<Vec<Vec<Option<Side>>>> {
    let across = |cell: usize, side: (Point, Point)| {
        let Some(edge) = edges.iter().find(|edge| edge.cell.index() == cell && edge.ends == side) else {
            let remedy = "Add that corner to this cell too, or list the runs in \"runs\"";
            return Err(fault(
                cell,
                "another cell has a corner partway along one of its sides, so its runs are unclear",
                remedy,
            ));
        };
        Ok(edge.across.and_then(|other| {
            Some((other, polygon::sides(&outlines[other.index()]).position(|theirs| same_side(theirs, side))?))
        }))
    };
    outlines
        .iter()
        .enumerate()
        .map(|(cell, outline)| polygon::sides(outline).map(|side| across(cell, side)).collect())
        .collect()
}

/// Runs as a file lists them. One is drawn as a loop if the layout makes it one.
fn placed_runs(runs: Vec<Vec<Cell>>, traced: &[Run]) -> Result<Vec<Run>> {
    if runs.len() > MAX_RUNS {
        return Err(Error::too_large(format!("there are more than {MAX_RUNS} runs"), "Remove some"));
    }
    let set = |cells: &[Cell]| cells.iter().copied().collect::<CellSet>();
    let run = |mut cells: Vec<Cell>| {
        if cells.len() > 3 && cells.first() == cells.last() {
            cells.pop();
        }
        Run { is_loop: traced.iter().any(|run| run.is_loop && set(&run.cells) == set(&cells)), cells }
    };
    Ok(runs.into_iter().map(run).collect())
}

fn check_run(run: &Run, size: usize) -> Result<()> {
    let start = run.cells.first().map_or(0, |cell| cell.index());
    if !(2..=size).contains(&run.cells.len()) {
        return Err(fault(
            start,
            format!("the run that starts here has {} cells", run.cells.len()),
            &format!("A run has from 2 to {size} cells"),
        ));
    }
    run.repeated_cell().map_or(Ok(()), |cell| {
        Err(fault(cell.index(), "a run passes through it twice", "Reshape the cell, or correct the run"))
    })
}
