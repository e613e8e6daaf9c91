//! Where things are drawn on a cracked board, for every picture of one.

use std::collections::BTreeMap;

use super::polygon::{self, Point};
use super::{Cell, CellSet, Cracked, Layout, Run, colouring};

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

    /// The line of a run: from heart to heart through the middle of each side that it crosses.
    fn route(&self, run: &Run) -> Vec<Point> {
        let cells: Vec<Cell> = run.cells.iter().chain(run.cells.first().filter(|_| run.is_loop)).copied().collect();
        let mut route = vec![self.hearts[cells[0].index()]];
        for pair in cells.windows(2) {
            let shared = self
                .edges
                .iter()
                .filter(|edge| edge.cell == pair[0] && edge.across == Some(pair[1]))
                .map(|edge| edge.ends);
            let widest = shared.max_by(|a, b| polygon::distance(a.0, a.1).total_cmp(&polygon::distance(b.0, b.1)));
            route.extend(widest.map(|(a, b)| polygon::between(a, b, 0.5)));
            route.push(self.hearts[pair[1].index()]);
        }
        route
    }

    /// A spot for a cell's name: towards its farthest corner, where no run passes.
    pub(crate) fn name_spot(&self, cell: Cell) -> Point {
        let (outline, heart) = (&self.outlines[cell.index()], self.hearts[cell.index()]);
        let spots = outline.iter().map(|&corner| polygon::between(heart, corner, 0.62));
        let room = |spot: &Point| polygon::depth(outline, *spot).min(polygon::distance(heart, *spot) - 0.018);
        spots.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(heart)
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
        chosen.map(|edge| vec![edge.ends.0, edge.ends.1]).collect()
    }
}
