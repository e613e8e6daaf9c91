//! Shapes with four corners that may be grids.

use super::plane::{Plane, Point};

/// Clockwise, from the corner that is nearest to the top left.
pub(super) type Quad = [Point; 4];

/// In pixels. A smaller grid cannot be read.
const LEAST_SIDE: f32 = 70.0;
const MOST_SHAPES: usize = 24;

/// Pixels side by side in a row, that are all ink or all paper.
#[derive(Clone, Copy)]
struct Run {
    row: usize,
    start: usize,
    end: usize,
    is_ink: bool,
}

/// The runs in reading order, and for each the first of those that it is joined to.
fn joined_runs(ink: &Plane, threshold: u8) -> (Vec<Run>, Vec<usize>) {
    fn first(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    for (row, values) in ink.values.chunks(ink.width).enumerate() {
        let (row_start, mut start) = (runs.len(), 0);
        for same in values.chunk_by(|&a, &b| (a > threshold) == (b > threshold)) {
            let run = Run { row, start, end: start + same.len(), is_ink: same[0] > threshold };
            // Ink is joined at corners too.
            let slack = usize::from(run.is_ink);
            parents.push(runs.len());
            while above.start < above.end && runs[above.start].end < run.start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].start < run.end + slack) {
                if runs[other].is_ink == run.is_ink && runs[other].end + slack > run.start {
                    let (one, other) = (first(&mut parents, runs.len()), first(&mut parents, other));
                    parents[one.max(other)] = one.min(other);
                }
            }
            start = run.end;
            runs.push(run);
        }
        above = row_start..runs.len();
    }
    let firsts = (0..runs.len()).map(|run| first(&mut parents, run)).collect();
    (runs, firsts)
}

/// The outlines of the largest blots of ink, and of the holes in each, which leave out whatever touches a grid.
pub(super) fn quads(ink: &Plane, threshold: u8) -> Vec<Quad> {
    const LEAST_HOLE: usize = 36;
    let (runs, firsts) = joined_runs(ink, threshold);
    let (mut areas, mut is_open) = (vec![0; runs.len()], vec![false; runs.len()]);
    let mut spans = vec![[usize::MAX, 0, 0]; runs.len()];
    for (run, &first) in runs.iter().zip(&firsts) {
        areas[first] += run.end - run.start;
        is_open[first] |= run.start == 0 || run.end == ink.width || run.row == 0 || run.row + 1 == ink.height;
        spans[first] = [spans[first][0].min(run.start), spans[first][1].max(run.end), run.row];
    }
    let side =
        |blot: usize| spans[blot][1].saturating_sub(spans[blot][0]).min(spans[blot][2].saturating_sub(runs[blot].row));
    let mut blots: Vec<usize> =
        (0..runs.len()).filter(|&run| runs[run].is_ink && side(run) as f32 >= LEAST_SIDE).collect();
    blots.sort_by_key(|&blot| std::cmp::Reverse(side(blot)));
    blots.truncate(MOST_SHAPES);

    let mut shapes = vec![[Vec::new(), Vec::new()]; blots.len()];
    for (run, &first) in runs.iter().zip(&firsts) {
        let is_a_hole = !run.is_ink && !is_open[first] && areas[first] >= LEAST_HOLE;
        // What is before a hole's first run is the ink round it.
        let blot = if is_a_hole { firsts[first - 1] } else { first };
        if let Some(index) = blots.iter().position(|&one| one == blot) {
            shapes[index][usize::from(is_a_hole)]
                .extend([run.start, run.end].map(|x| [x as f32, run.row as f32 + 0.5]));
        }
    }
    let hulls = shapes.into_iter().flatten().map(hull).filter(|hull| hull.len() >= 4);
    hulls.flat_map(|hull| [within(hull.clone()), round(hull)]).flatten().filter(is_fair).collect()
}

/// Twice the area of a triangle, which is above 0 if it runs clockwise.
fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// The points are in reading order.
fn hull(points: Vec<Point>) -> Vec<Point> {
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &point in points {
            while chain.last_chunk().is_some_and(|&[a, b]| turn(a, b, point) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

fn from_the_top_left(corners: Vec<Point>) -> Option<Quad> {
    let mut quad: Quad = corners.try_into().ok()?;
    let first = (0..4).min_by(|&a, &b| (quad[a][0] + quad[a][1]).total_cmp(&(quad[b][0] + quad[b][1])))?;
    quad.rotate_left(first);
    Some(quad)
}

/// Cuts off the least corner until four are left. That suits a curled page.
fn within(mut hull: Vec<Point>) -> Option<Quad> {
    while hull.len() > 4 {
        let count = hull.len();
        let area = |index: usize| turn(hull[(index + count - 1) % count], hull[index], hull[(index + 1) % count]);
        hull.remove((0..count).min_by(|&a, &b| area(a).total_cmp(&area(b)))?);
    }
    from_the_top_left(hull)
}

/// Fills out the least side to a corner until four are left. That suits round or missing corners.
fn round(mut hull: Vec<Point>) -> Option<Quad> {
    while hull.len() > 4 {
        let count = hull.len();
        let filled = |index: usize| {
            let [a, b, c, d] = [count - 1, 0, 1, 2].map(|step| hull[(index + step) % count]);
            let along = turn(c, d, a) / (turn(c, d, a) - turn(c, d, b));
            let corner = [0, 1].map(|axis| a[axis] + along * (b[axis] - a[axis]));
            (along.is_finite() && along >= 1.0).then(|| (turn(b, corner, c).abs(), index, corner))
        };
        let (_, index, corner) = (0..count).filter_map(filled).min_by(|a, b| a.0.total_cmp(&b.0))?;
        hull[index] = corner;
        hull.remove((index + 1) % count);
    }
    from_the_top_left(hull)
}

pub(super) fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub(super) fn area(&[a, b, c, d]: &Quad) -> f32 {
    (turn(a, b, c) + turn(a, c, d)) / 2.0
}

pub(super) fn contains(quad: &Quad, point: Point) -> bool {
    (0..4).all(|side| turn(quad[side], quad[(side + 1) % 4], point) >= 0.0)
}

/// Whether it could be a square, seen at a slant.
pub(super) fn is_fair(quad: &Quad) -> bool {
    let sides = [0, 1, 2, 3].map(|side| distance(quad[side], quad[(side + 1) % 4]));
    let (shortest, longest) = (sides.into_iter().fold(f32::MAX, f32::min), sides.into_iter().fold(0.0, f32::max));
    shortest >= LEAST_SIDE && longest < 3.0 * shortest && area(quad) > 0.6 * shortest * longest
}
