//! Boxes or a jigsaw, from which edges are thick.

use super::flat::{Cut, Flat};
use super::plane::quantile;
use crate::grid::{Cell, CellSet, boxes, step};
use crate::words::each_once;

/// Each cell with the one to its right, and with the one below it.
pub(super) fn inner_edges(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let after = move |cell: Cell| {
        [(0, 1), (1, 0)].into_iter().filter_map(move |(down, right)| Some([cell, step(size, cell, down, right)?]))
    };
    CellSet::board(size).iter().flat_map(after)
}

/// Cells that have been joined.
pub(super) struct Pieces(Vec<CellSet>);

impl Pieces {
    pub(super) fn new(size: usize) -> Self {
        Self(CellSet::board(size).iter().map(CellSet::of).collect())
    }

    pub(super) fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.index()]
    }

    pub(super) fn join(&mut self, [one, other]: [Cell; 2]) {
        let both = self.of(one) | self.of(other);
        both.iter().for_each(|cell| self.0[cell.index()] = both);
    }

    pub(super) fn all(self) -> Vec<CellSet> {
        each_once(self.0)
    }
}

pub(super) enum Regions {
    Boxes,
    Jigsaw(Vec<CellSet>),
    /// Some edges are thick, and they outline neither.
    Unclear,
}

/// The ink across an edge. Dashes and digits, which do not run all along it, add nothing.
fn thickness(flat: &Flat, cells: [Cell; 2]) -> f32 {
    const CUT: Cut = Cut { from: [44, 9], pixels: [32, 21], step: [1, 2] };
    let patch = flat.patch_of_edge(cells, &CUT);
    let across = |row: &[f32]| row[9..23].iter().map(|ink| ink.max(0.0)).sum::<f32>();
    quantile(patch.chunks(32).map(across), 0.15)
}

pub(super) fn read(flat: &Flat) -> Regions {
    let mut edges: Vec<([Cell; 2], f32)> =
        inner_edges(flat.size).map(|cells| (cells, thickness(flat, cells))).collect();
    edges.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut pieces = Pieces::new(flat.size);
    for &(cells, _) in &edges {
        if (pieces.of(cells[0]) | pieces.of(cells[1])).len() <= flat.size {
            pieces.join(cells);
        }
    }
    // The share of the edges that are thick just where some regions part. With no thick ones it is 0.
    let agreement = |regions: &[CellSet]| {
        let parts = |[one, other]: [Cell; 2]| !regions.iter().any(|cells| cells.contains(one) && cells.contains(other));
        let [thin, thick] = [false, true]
            .map(|is_border| quantile(edges.iter().filter(|edge| parts(edge.0) == is_border).map(|edge| edge.1), 0.5));
        let agreeing = edges.iter().filter(|&&(cells, ink)| parts(cells) == (ink > (thin + thick) / 2.0));
        if thick > 1.4 * thin { agreeing.count() as f32 / edges.len() as f32 } else { 0.0 }
    };
    let pieces = pieces.all();
    let (of_boxes, of_pieces) = (agreement(&boxes(flat.size)), agreement(&pieces));
    match of_pieces > 0.95 && of_pieces > of_boxes + 0.03 {
        true if pieces.len() == flat.size => Regions::Jigsaw(pieces),
        true => Regions::Unclear,
        false => Regions::Boxes,
    }
}
