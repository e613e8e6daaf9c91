//! The layout of a cracked board: Voronoi cells in the unit square, nudged until they play well.

use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::Random;
use crate::grid::polygon::Point;
use crate::grid::{Cell, MAX_CELLS, Run, Side, polygon, trace_runs};

/// The figures that a layout must reach, with a little to spare for rounding.
const SHORTEST_SIDE: f64 = 0.0152;
const SMALLEST_AREA: f64 = 0.62 / MAX_CELLS as f64;
const LARGEST_AREA: f64 = 1.55 / MAX_CELLS as f64;
const LONG_RUN: usize = 5;
const FEWEST_LONG_RUNS: usize = 22;

/// Short of these a cell is allowed, but harder to read. A square's perimeter squared is 16 times its area.
const COMFORTABLE_SIDE: f64 = 0.04;
const ROUND_ENOUGH: f64 = 15.5;

const FEWEST_NUDGES: usize = 3_000;
const MOST_NUDGES: usize = 6_000;
const NUDGE: f64 = 0.03;
/// How much worse a kept move may score at first. It shrinks to nothing, and lets a layout out of a rut.
const FIRST_LEEWAY: f64 = 0.5;

/// The corners of a cell, each with the cell across the side that starts there.
type Outline = Vec<(Point, Option<Cell>)>;

#[derive(Clone)]
pub(super) struct Mosaic {
    pub(super) sites: Vec<Point>,
    pub(super) outlines: Vec<Outline>,
}

#[derive(Clone, Copy)]
struct Score {
    merit: f64,
    is_fit: bool,
}

/// Moves one site at a time, and keeps the move unless the layout scores worse.
pub(super) fn playable(random: &mut Random) -> Option<Mosaic> {
    let mut best = Mosaic::new(honeycomb(random))?;
    let mut score = best.score()?;
    for nudge in 0..MOST_NUDGES {
        if score.is_fit && nudge >= FEWEST_NUDGES {
            return Some(best);
        }
        let leeway = FIRST_LEEWAY * FEWEST_NUDGES.saturating_sub(nudge) as f64 / FEWEST_NUDGES as f64;
        let (mut sites, moved) = (best.sites.clone(), random.below(MAX_CELLS));
        sites[moved] = sites[moved].map(|at| (at + NUDGE * (2.0 * random.share() - 1.0)).clamp(0.01, 0.99));
        if let Some(mosaic) = Mosaic::new(sites)
            && let Some(new) = mosaic.score().filter(|new| new.merit >= score.merit - leeway)
        {
            (best, score) = (mosaic, new);
        }
    }
    None
}

/// A honeycomb, turned and shaken. Runs go on through six-sided cells, so it starts with long ones.
fn honeycomb(random: &mut Random) -> Vec<Point> {
    const SHAKE: f64 = 0.6;
    // A turn by way of a tangent, as sines differ between platforms.
    let (tangent, shift) = (random.share(), [random.share(), random.share()]);
    let [cosine, sine] = [1.0 - tangent * tangent, 2.0 * tangent].map(|part| part / (1.0 + tangent * tangent));
    let mut sites: Vec<Point> = Vec::new();
    for (row, column) in (-9..=9).flat_map(|row| (-12..=12).map(move |column| (f64::from(row), f64::from(column)))) {
        let [x, y] = [column + row / 2.0 + shift[0], row * 0.75_f64.sqrt() + shift[1]];
        sites.push([x * cosine - y * sine, x * sine + y * cosine].map(|at| at + SHAKE * (random.share() - 0.5)));
    }
    let reach = |[x, y]: &Point| x.abs().max(y.abs());
    sites.sort_by(|a, b| reach(a).total_cmp(&reach(b)));
    let scale = 0.48 / reach(&sites[MAX_CELLS]);
    sites[..MAX_CELLS].iter().map(|site| site.map(|at| 0.5 + at * scale)).collect()
}

impl Mosaic {
    fn new(sites: Vec<Point>) -> Option<Self> {
        let points = sites.iter().map(|&[x, y]| Point2::new(x, y)).collect();
        let mesh = DelaunayTriangulation::<Point2<f64>>::bulk_load_stable(points)
            .ok()
            .filter(|mesh| mesh.num_vertices() == MAX_CELLS)?;
        let mut spare = Outline::new();
        let outlines = mesh.vertices().map(|vertex| {
            let mut outline = Outline::with_capacity(12);
            outline.extend([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| (corner, None)));
            for other in vertex.out_edges().map(|edge| edge.to().index()) {
                clip(&outline, &mut spare, sites[vertex.index()], sites[other], Cell::from_index(other));
                std::mem::swap(&mut outline, &mut spare);
            }
            outline
        });
        Some(Self { outlines: outlines.collect(), sites })
    }

    pub(super) fn polygon(&self, cell: usize) -> Vec<Point> {
        self.outlines[cell].iter().map(|&(corner, _)| corner).collect()
    }

    /// `None` if two cells disagree on whether they touch, as rounding can make them.
    fn runs(&self) -> Option<Vec<Run>> {
        let facing = |cell: usize, other: Cell| {
            Some((
                other,
                self.outlines[other.index()].iter().position(|&(_, back)| back == Some(Cell::from_index(cell)))?,
            ))
        };
        let sides = |(cell, outline): (usize, &Outline)| {
            outline.iter().map(|&(_, other)| other.map_or(Some(None), |other| facing(cell, other).map(Some))).collect()
        };
        let across: Option<Vec<Vec<Option<Side>>>> = self.outlines.iter().enumerate().map(sides).collect();
        Some(trace_runs(&across?))
    }

    fn score(&self) -> Option<Score> {
        // A flaw costs the same however slight, and more the worse it is, which gives a slope to climb.
        let flaw = |size: f64, least: f64| if size < least { 2.0 - size / least } else { 0.0 };
        let (mut flaws, mut awkwardness) = (0.0, 0.0);
        for polygon in (0..MAX_CELLS).map(|cell| self.polygon(cell)) {
            let area = polygon::area(&polygon);
            flaws += 2.0 * flaw(area, SMALLEST_AREA) + flaw(LARGEST_AREA, area);
            let mut perimeter = 0.0;
            for length in polygon::sides(&polygon).map(|(a, b)| polygon::distance(a, b)) {
                flaws += flaw(length, SHORTEST_SIDE);
                awkwardness += (1.0 - length / COMFORTABLE_SIDE).max(0.0);
                perimeter += length;
            }
            awkwardness += 0.6 * (perimeter * perimeter / area - ROUND_ENOUGH).max(0.0);
        }
        let runs = self.runs()?;
        flaws += 6.0 * runs.iter().filter(|run| run.cells.len() > 9 || run.repeated_cell().is_some()).count() as f64;
        let long = runs.iter().filter(|run| run.cells.len() >= LONG_RUN).count();
        let pairs: usize = runs.iter().map(|run| run.cells.len().min(9)).map(|cells| cells * (cells - 1) / 2).sum();
        Some(Score {
            merit: long as f64 + pairs as f64 / 20.0 - 2.0 * flaws - awkwardness / 2.0,
            is_fit: flaws == 0.0 && long >= FEWEST_LONG_RUNS,
        })
    }
}

/// Keeps the part of an outline that is nearer to its own site than to another's.
fn clip(outline: &Outline, kept: &mut Outline, own: Point, site: Point, other: Cell) {
    let middle = polygon::between(own, site, 0.5);
    let beyond = |[x, y]: Point| (x - middle[0]) * (site[0] - own[0]) + (y - middle[1]) * (site[1] - own[1]);
    kept.clear();
    for (&(start, across), &(end, _)) in outline.iter().zip(outline[1..].iter().chain(&outline[..1])) {
        let (from, to) = (beyond(start), beyond(end));
        if from <= 0.0 {
            kept.push((start, across));
        }
        if (from <= 0.0) != (to <= 0.0) {
            kept.push((
                polygon::between(start, end, from / (from - to)),
                if from <= 0.0 { Some(other) } else { across },
            ));
        }
    }
}
