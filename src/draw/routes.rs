//! Where things are drawn on a cracked board, for every picture of one.

use std::collections::BTreeMap;

use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Cracked, Layout, Run, colouring, polygon};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dash {
    Solid,
    Long,
    Short,
    Mixed,
}

/// A colour and a dash for each style of run. In grey the dash tells them apart, then the shade.
pub(crate) const RUN_STYLES: [(u32, Dash); 12] = [
    (0x56_b4_e9, Dash::Solid),
    (0xd5_5e_00, Dash::Long),
    (0x00_8a_60, Dash::Short),
    (0xa0_3c_a8, Dash::Mixed),
    (0x24_3c_8c, Dash::Solid),
    (0xe8_b8_20, Dash::Long),
    (0xf0_90_b8, Dash::Short),
    (0x98_c8_50, Dash::Mixed),
    (0x9a_78_50, Dash::Solid),
    (0x50_20_20, Dash::Long),
    (0x20_20_20, Dash::Short),
    (0x10_50_50, Dash::Mixed),
];

impl Cracked {
    /// A style for each run, such that runs that meet differ. The longest get the plainest.
    fn run_styles(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.runs.len()).collect();
        order.sort_by_key(|&run| std::cmp::Reverse(self.runs[run].cells.len()));
        let cells: Vec<CellSet> = order.iter().map(|&run| self.runs[run].cells.iter().copied().collect()).collect();
        let mut styles = vec![0; order.len()];
        for (run, style) in order.into_iter().zip(colouring(cells.len(), |a, b| cells[a].meets(cells[b]))) {
            styles[run] = style;
        }
        styles
    }

    /// The lines of the runs of each style that is used, after its index in [`RUN_STYLES`].
    pub(crate) fn routes_by_style(&self) -> BTreeMap<usize, Vec<Vec<Point>>> {
        let mut routes: BTreeMap<usize, Vec<Vec<Point>>> = BTreeMap::new();
        for (run, style) in self.runs.iter().zip(self.run_styles()) {
            routes.entry(style % RUN_STYLES.len()).or_default().push(self.route(run));
        }
        routes
    }

    /// The line of a run. It crosses each side in the middle and bends towards the heart of each
    /// cell that it passes through. At either end it stops well short of the heart.
    fn route(&self, run: &Run) -> Vec<Point> {
        const STEPS_IN_A_CELL: u32 = 5;
        const REACH_INTO_AN_END: f64 = 0.42;
        let (cells, count) = (&run.cells, run.cells.len());
        let gates: Vec<Point> = (0..count).map(|index| self.gate(cells[index], cells[(index + 1) % count])).collect();
        let mut route = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            let (entry, heart, exit) = (gates[(index + count - 1) % count], self.hearts[cell.index()], gates[index]);
            let curve = |share: f64| {
                polygon::between(polygon::between(entry, heart, share), polygon::between(heart, exit, share), share)
            };
            match index {
                0 if !run.is_loop => route.push(polygon::between(exit, heart, REACH_INTO_AN_END)),
                _ if index + 1 == count && !run.is_loop => {
                    route.extend([entry, polygon::between(entry, heart, REACH_INTO_AN_END)])
                }
                _ => route.extend((0..STEPS_IN_A_CELL).map(|step| curve(f64::from(step) / f64::from(STEPS_IN_A_CELL)))),
            }
        }
        route.extend(route.first().copied().filter(|_| run.is_loop));
        route
    }

    /// The middle of the widest side that two cells share, or else the point halfway between them.
    fn gate(&self, from: Cell, to: Cell) -> Point {
        let shared =
            self.edges.iter().filter(|edge| edge.cell == from && edge.across == Some(to)).map(|edge| edge.ends);
        let widest = shared.max_by(|a, b| polygon::distance(a.0, a.1).total_cmp(&polygon::distance(b.0, b.1)));
        let (a, b) = widest.unwrap_or((self.hearts[from.index()], self.hearts[to.index()]));
        polygon::between(a, b, 0.5)
    }

    /// For each cell, a spot for its name: towards a corner, clear of the digit, the sides and the runs.
    pub(crate) fn name_spots(&self) -> Vec<Point> {
        const DIGIT_RADIUS: f64 = 0.017;
        let routes: Vec<Vec<Point>> = self.runs.iter().map(|run| self.route(run)).collect();
        let spot = |(index, (outline, &heart)): (usize, (&Vec<Point>, &Point))| {
            let near = self.runs.iter().zip(&routes).filter(|(run, _)| run.cells.contains(&Cell::from_index(index)));
            let pieces: Vec<(Point, Point)> =
                near.flat_map(|(_, route)| route.windows(2).map(|ends| (ends[0], ends[1]))).collect();
            let room = |spot: Point| {
                let free = polygon::depth(outline, spot).min(polygon::distance(heart, spot) - DIGIT_RADIUS);
                pieces.iter().map(|&piece| polygon::distance_to_side(spot, piece)).fold(free, f64::min)
            };
            let spots =
                outline.iter().flat_map(|&corner| [0.5, 0.6, 0.7].map(|share| polygon::between(heart, corner, share)));
            spots.map(|spot| (room(spot), spot)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(heart, |(_, spot)| spot)
        };
        self.outlines.iter().zip(&self.hearts).enumerate().map(spot).collect()
    }
}

impl Layout {
    /// The sides of a cracked board that bound a group, or the others, each once.
    pub(crate) fn outlines(&self, heavy: bool) -> Vec<Vec<Point>> {
        let edges = self
            .cracked
            .iter()
            .flat_map(|cracked| &cracked.edges)
            .filter(|edge| edge.across.is_none_or(|other| edge.cell < other));
        let chosen = edges
            .filter(|edge| heavy == edge.across.is_none_or(|other| self.region_of(other) != self.region_of(edge.cell)));
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for (start, end) in chosen.map(|edge| edge.ends) {
            match lines.last_mut() {
                Some(line) if line.last() == Some(&start) => line.push(end),
                _ => lines.push(vec![start, end]),
            }
        }
        lines
    }
}

/// Where the routes that are no loops begin and end.
pub(crate) fn loose_ends(routes: &[Vec<Point>]) -> Vec<Point> {
    let open = routes.iter().filter(|route| route.first() != route.last());
    open.flat_map(|route| [route[0], route[route.len() - 1]]).collect()
}
