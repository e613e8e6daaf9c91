//! Strokes are not lines: they skip cells, stop at a circle's rim, and are drawn in pieces.

use super::{Hue, Motif, Motifs, add, off_centre};
use crate::decoration::{Decoration, Pattern, centre};
use crate::grid::polygon::{self, Point};
use crate::grid::{Cell, CellSet};
use crate::words::each_once;

/// A stroke takes in a cell if it comes this near to its middle.
const NEAR: f64 = 0.33;
/// More strokes than this are a picture.
const MOST_STROKES: usize = 400;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) cells: Vec<Cell>,
    pub(crate) has_head: bool,
}

impl Stroke {
    fn ends(&self) -> CellSet {
        [self.cells[0], self.cells[self.cells.len() - 1]].into_iter().collect()
    }

    fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Strokes that merely cross do not meet.
    fn meets(&self, other: &Self) -> bool {
        self.ends().meets(other.cell_set()) || other.ends().meets(self.cell_set())
    }
}

impl Motifs {
    pub(super) fn add_strokes(&mut self, drawings: &[Decoration]) {
        let mut strokes = Vec::new();
        for (number, drawing) in drawings.iter().enumerate() {
            let Decoration::Line { points, colour, width, pattern } = drawing else { continue };
            let stroke = Stroke { cells: self.cells_along(points), has_head: *pattern == Pattern::Pointed };
            match self.diagonal(points) {
                _ if Hue::of(*colour) == Hue::WHITE || super::marks::is_small(points) => {}
                Some(which) => add(&mut self.diagonals, (*colour, 0), which, [number]),
                None if stroke.cells.len() > 1 => strokes.push((number, (*colour, (width * 64.0) as u32), stroke)),
                None => {}
            }
        }
        strokes.truncate(if strokes.len() > MOST_STROKES { 0 } else { MOST_STROKES });
        let bulbs: CellSet =
            drawings.iter().filter_map(|drawing| self.shape_in_cells(drawing)).flat_map(|shape| shape.1).collect();
        // A thermometer may have the look of a plain line, and is told from it by its bulb.
        for network in networks(strokes, |a, b| a.1 == b.1 && a.2.meets(&b.2)) {
            let has_head = network.iter().any(|(.., stroke)| stroke.has_head);
            let has_bulb = network.iter().any(|(.., stroke)| stroke.ends().meets(bulbs));
            for (number, (colour, width), stroke) in network {
                match has_head {
                    true => add(&mut self.arrows, (colour, 0), stroke, [number]),
                    false => add(&mut self.lines, (colour, 2 * width + u32::from(has_bulb)), stroke, [number]),
                }
            }
        }
    }

    fn diagonal(&self, points: &[Point]) -> Option<usize> {
        let (edge, ends) = (self.size() as f64, [points[0], points[points.len() - 1]]);
        let joins = |corners: &[Point; 2]| {
            corners.iter().all(|&corner| ends.iter().any(|&end| polygon::distance(end, corner) < 0.3))
                && points.iter().all(|&point| polygon::distance_to_side(point, (corners[0], corners[1])) < 0.3)
        };
        [[[0.0, 0.0], [edge, edge]], [[0.0, edge], [edge, 0.0]]].iter().position(joins)
    }

    fn cells_along(&self, points: &[Point]) -> Vec<Cell> {
        let middle = |cell: Cell| centre(self.size(), cell);
        let passed = |side: &[Point]| {
            let is_near = |cell: Cell| polygon::distance_to_side(middle(cell), (side[0], side[1])) < NEAR;
            let mut cells: Vec<Cell> = self.layout.cells().filter(is_near).iter().collect();
            cells.sort_by(|&a, &b| {
                polygon::distance(side[0], middle(a)).total_cmp(&polygon::distance(side[0], middle(b)))
            });
            cells
        };
        let end = |point: Point| self.cell_at(point).filter(|_| point.iter().all(|&at| off_centre(at) < 0.47));
        let inside = points.windows(2).filter(|side| side[0] != side[1]).flat_map(passed);
        let mut cells: Vec<Cell> =
            end(points[0]).into_iter().chain(inside).chain(end(points[points.len() - 1])).collect();
        cells.dedup();
        cells
    }
}

/// Gathers the things that are linked, by way of any others.
fn networks<T>(things: Vec<T>, are_linked: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    things.into_iter().fold(Vec::new(), |networks: Vec<Vec<T>>, thing| {
        let (linked, mut others): (Vec<_>, Vec<_>) =
            networks.into_iter().partition(|network| network.iter().any(|other| are_linked(&thing, other)));
        others.push(linked.into_iter().flatten().chain([thing]).collect());
        others
    })
}

impl Motif<Stroke> {
    /// Each stroke by itself.
    pub(crate) fn apart(&self) -> Vec<Vec<Cell>> {
        self.items.iter().map(|stroke| stroke.cells.clone()).collect()
    }

    /// Strokes are joined wherever just two ends meet.
    pub(crate) fn joined(&self) -> Vec<Vec<Cell>> {
        let ends = self.items.iter().flat_map(|stroke| [stroke.cells[0], stroke.cells[stroke.cells.len() - 1]]);
        let is_joint = |cell: Cell| ends.clone().filter(|&end| end == cell).count() == 2;
        let (mut waiting, mut lines) = (self.apart(), Vec::new());
        while let Some(mut line) = waiting.pop() {
            for _ in 0..2 {
                line.reverse();
                while let Some(end) = line.last().copied().filter(|&end| is_joint(end))
                    && let Some(at) = waiting.iter().position(|next| next[0] == end || next.last() == Some(&end))
                {
                    let mut next = waiting.swap_remove(at);
                    if next[0] != end {
                        next.reverse();
                    }
                    line.extend(&next[1..]);
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The strokes of each figure that may branch.
    pub(crate) fn networks(&self) -> Vec<Vec<Vec<Cell>>> {
        let cells = |network: Vec<&Stroke>| network.into_iter().map(|stroke| stroke.cells.clone()).collect();
        networks(self.items.iter().collect(), |a, b| a.meets(b)).into_iter().map(cells).collect()
    }

    /// The cells of each figure, if strokes that cross are one too.
    pub(crate) fn tangles(&self) -> Vec<Vec<Cell>> {
        let tangles = networks(self.apart(), |a, b| a.iter().any(|cell| b.contains(cell)));
        tangles.into_iter().map(|strokes| each_once(strokes.concat())).collect()
    }

    /// Every way from one of the `roots` to the end of a stroke, unless a stroke cannot be reached.
    pub(crate) fn rooted(&self, roots: CellSet) -> Option<Vec<Stroke>> {
        let (mut waiting, mut ways) = (self.items.clone(), Vec::<Stroke>::new());
        while !waiting.is_empty() {
            let lead = |cell: Cell, may_branch: bool| {
                let on = |way: &Stroke| Some(way.cells[..way.cells.iter().position(|&own| own == cell)?].to_vec());
                if roots.contains(cell) { Some(Vec::new()) } else { ways.iter().filter(|_| may_branch).find_map(on) }
            };
            // Where a stroke is entered, the likeliest first: at its start, at its end, or anywhere.
            let entrances = [(0, false), (1, false), (0, true), (1, true), (2, false), (2, true)];
            let (index, place, lead) = entrances.into_iter().find_map(|(side, may_branch)| {
                waiting.iter().enumerate().find_map(|(index, Stroke { cells, has_head })| {
                    let places = [0..1, cells.len() - 1..cells.len(), 0..cells.len()];
                    let mut places = places[side].clone().filter(|&place| place == 0 || !has_head);
                    places.find_map(|place| Some((index, place, lead(cells[place], may_branch)?)))
                })
            })?;
            let Stroke { cells, has_head } = waiting.remove(index);
            let sides = [cells[place..].to_vec(), cells[..=place].iter().rev().copied().collect()];
            let sides = sides.into_iter().filter(|side| side.len() > 1);
            ways.extend(sides.map(|side| Stroke { cells: [&lead[..], &side].concat(), has_head }));
        }
        let is_a_lead = |way: &Stroke| {
            !way.has_head
                && ways.iter().any(|other| other.cells.len() > way.cells.len() && other.cells.starts_with(&way.cells))
        };
        Some(each_once(ways.iter().filter(|way| !is_a_lead(way)).cloned()))
    }
}
