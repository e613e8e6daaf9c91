//! The layout of a cracked board: Voronoi cells in the unit square, nudged until they play well.

use std::rc::Rc;

use super::Random;
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, MAX_CELLS, Side, polygon, trace_runs};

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

pub(super) struct Mosaic {
    pub(super) sites: Vec<Point>,
    /// A nudge changes only a few, and shares the rest.
    tiles: Vec<Rc<Tile>>,
    of_runs: Score,
}

/// The part of the square that is nearest to one site.
struct Tile {
    outline: Outline,
    score: Score,
}

#[derive(Clone, Copy)]
struct Score {
    merit: f64,
    is_fit: bool,
}

/// Moves one site at a time, and keeps the move unless the layout scores worse.
pub(super) fn playable(random: &mut Random) -> Option<Mosaic> {
    let mut best = Mosaic::new(honeycomb(random))?;
    let mut score = best.score();
    for nudge in 0..MOST_NUDGES {
        if score.is_fit && nudge >= FEWEST_NUDGES {
            return Some(best);
        }
        let leeway = FIRST_LEEWAY * FEWEST_NUDGES.saturating_sub(nudge) as f64 / FEWEST_NUDGES as f64;
        let cell = Cell::from_index(random.below(MAX_CELLS));
        let site = best.sites[cell.index()].map(|at| (at + NUDGE * (2.0 * random.share() - 1.0)).clamp(0.01, 0.99));
        if let Some(mosaic) = best.moved(cell, site)
            && let new = mosaic.score()
            && new.merit >= score.merit - leeway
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
        let board = CellSet::board(9);
        let tiles: Vec<_> = board.iter().map(|cell| Tile::new(&sites, cell, board)).collect::<Option<_>>()?;
        Some(Self { of_runs: score_runs(&tiles)?, sites, tiles })
    }

    /// The layout with one site elsewhere. Only the cells that touch it, before or after, change. Whatever
    /// they then touch, it or they touched before.
    fn moved(&self, cell: Cell, site: Point) -> Option<Self> {
        let (mut sites, mut tiles, before) = (self.sites.clone(), self.tiles.clone(), self.neighbours(cell));
        sites[cell.index()] = site;
        tiles[cell.index()] = Tile::new(&sites, cell, CellSet::board(9))?;
        let changed = before | tiles[cell.index()].across().flatten().collect();
        for other in changed {
            tiles[other.index()] = Tile::new(&sites, other, self.neighbours(other) | before | CellSet::of(cell))?;
        }
        let has_same_sides = |cell: Cell| tiles[cell.index()].across().eq(self.tiles[cell.index()].across());
        let has_same_runs = changed.iter().chain([cell]).all(has_same_sides);
        Some(Self { of_runs: if has_same_runs { self.of_runs } else { score_runs(&tiles)? }, sites, tiles })
    }

    pub(super) fn polygon(&self, cell: usize) -> Vec<Point> {
        corners(&self.tiles[cell].outline)
    }

    pub(super) fn neighbours(&self, cell: Cell) -> CellSet {
        self.tiles[cell.index()].across().flatten().collect()
    }

    fn score(&self) -> Score {
        self.tiles.iter().fold(self.of_runs, |all, tile| Score {
            merit: all.merit + tile.score.merit,
            is_fit: all.is_fit && tile.score.is_fit,
        })
    }
}

impl Tile {
    /// `near` has at least the cells that it touches. `None` if one of them has the same site.
    fn new(sites: &[Point], cell: Cell, near: CellSet) -> Option<Rc<Self>> {
        let [mut outline, mut spare] = [(); 2].map(|()| Outline::with_capacity(12));
        outline.extend([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| (corner, None)));
        for other in near.without(cell) {
            let site = Some(sites[other.index()]).filter(|&site| site != sites[cell.index()])?;
            clip(&outline, &mut spare, sites[cell.index()], site, other);
            std::mem::swap(&mut outline, &mut spare);
        }
        // Clipping may start it anywhere, and equal sides are to compare equal.
        let first = (0..outline.len()).max_by_key(|&side| outline[side].1)?;
        outline.rotate_left(first);
        Some(Rc::new(Self { score: score_shape(&corners(&outline)), outline }))
    }

    /// The cell across each side.
    fn across(&self) -> impl Iterator<Item = Option<Cell>> {
        self.outline.iter().map(|&(_, other)| other)
    }
}

fn corners(outline: &Outline) -> Vec<Point> {
    outline.iter().map(|&(corner, _)| corner).collect()
}

fn score_shape(corners: &[Point]) -> Score {
    // A flaw costs the same however slight, and more the worse it is, which gives a slope to climb.
    let flaw = |size: f64, least: f64| if size < least { 2.0 - size / least } else { 0.0 };
    let area = polygon::area(corners);
    let mut flaws = 2.0 * flaw(area, SMALLEST_AREA) + flaw(LARGEST_AREA, area);
    let (mut awkwardness, mut perimeter) = (0.0, 0.0);
    for length in polygon::sides(corners).map(|(a, b)| polygon::distance(a, b)) {
        flaws += flaw(length, SHORTEST_SIDE);
        awkwardness += (1.0 - length / COMFORTABLE_SIDE).max(0.0);
        perimeter += length;
    }
    awkwardness += 0.6 * (perimeter * perimeter / area - ROUND_ENOUGH).max(0.0);
    Score { merit: -2.0 * flaws - awkwardness / 2.0, is_fit: flaws == 0.0 }
}

/// `None` if two cells disagree on whether they touch, as rounding can make them.
fn score_runs(tiles: &[Rc<Tile>]) -> Option<Score> {
    let facing =
        |cell: Cell, other: Cell| Some((other, tiles[other.index()].across().position(|back| back == Some(cell))?));
    let sides = |cell: Cell| {
        tiles[cell.index()]
            .across()
            .map(|other| other.map_or(Some(None), |other| facing(cell, other).map(Some)))
            .collect()
    };
    let across: Vec<Vec<Option<Side>>> = CellSet::board(9).iter().map(sides).collect::<Option<_>>()?;
    let runs = trace_runs(&across);
    let flawed = runs.iter().filter(|run| run.cells.len() > 9 || run.repeated_cell().is_some()).count();
    let long = runs.iter().filter(|run| run.cells.len() >= LONG_RUN).count();
    let pairs: usize = runs.iter().map(|run| run.cells.len().min(9)).map(|cells| cells * (cells - 1) / 2).sum();
    Some(Score {
        merit: long as f64 + pairs as f64 / 20.0 - 12.0 * flawed as f64,
        is_fit: flawed == 0 && long >= FEWEST_LONG_RUNS,
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nudged_layout_is_the_one_that_its_sites_make() {
        let nudged = (0..).find_map(|seed| playable(&mut Random::new(&[seed]))).unwrap();
        let fresh = Mosaic::new(nudged.sites.clone()).unwrap();
        for (own, due) in nudged.tiles.iter().zip(&fresh.tiles) {
            assert!(own.across().eq(due.across()));
        }
        assert!((nudged.score().merit - fresh.score().merit).abs() < 1e-9);
    }
}
