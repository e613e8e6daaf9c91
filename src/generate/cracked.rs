//! Dealing cracked boards: a layout, then groups, then a fill, each step falling back on the last.

use super::voronoi::{self, Mosaic};
use super::{Random, dig, regions};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Cracked, Grid, MAX_CELLS, PerCell};
use crate::puzzle::{Draft, Puzzle};

const GROUPINGS_OF_A_LAYOUT: usize = 40;
const FILLS_OF_A_GROUPING: usize = 3;

/// A board with no givens, and a way to fill it.
pub(super) fn board(random: &mut Random) -> Option<(Puzzle, Grid)> {
    let mosaic = voronoi::playable(random)?;
    let neighbours = PerCell::from_fn(|cell| mosaic.neighbours(cell));
    (0..GROUPINGS_OF_A_LAYOUT).find_map(|_| {
        let groups = regions::compacted(thirds(&mosaic, random), &neighbours, random)?;
        let board = numbered(&mosaic, &groups)?;
        let solution = (0..FILLS_OF_A_GROUPING).find_map(|_| dig::fill(&board, random))?;
        Some((board, solution))
    })
}

/// Three slanting bands, each cut in three.
fn thirds(mosaic: &Mosaic, random: &mut Random) -> Vec<CellSet> {
    let mut sort = |cells: &mut [Cell], axis: usize| {
        let slant = 0.6 * (random.share() - 0.5);
        let along = |cell: &Cell| mosaic.sites[cell.index()][axis] + slant * mosaic.sites[cell.index()][1 - axis];
        cells.sort_by(|a, b| along(a).total_cmp(&along(b)));
    };
    let mut cells: Vec<Cell> = CellSet::board(9).iter().collect();
    sort(&mut cells, 1);
    cells.chunks_mut(27).for_each(|band| sort(band, 0));
    cells.chunks(9).map(|group| group.iter().copied().collect()).collect()
}

/// Numbers the cells group by group and in reading order, so that `D7` is also `r4c7`.
fn numbered(mosaic: &Mosaic, groups: &[CellSet]) -> Option<Puzzle> {
    let rounded = |point: Point| point.map(|at| (at * 1e5).round() / 1e5);
    let mut polygons = Vec::new();
    for group in groups {
        let mut cells: Vec<usize> = group.iter().map(Cell::index).collect();
        cells.sort_by(|&a, &b| mosaic.sites[a][1].total_cmp(&mosaic.sites[b][1]));
        cells.chunks_mut(3).for_each(|row| row.sort_by(|&a, &b| mosaic.sites[a][0].total_cmp(&mosaic.sites[b][0])));
        polygons.extend(cells.into_iter().map(|cell| mosaic.polygon(cell).into_iter().map(rounded).collect()));
    }
    let cracked = Cracked::new(9, polygons, None).ok()?;
    let mut draft = Draft::new(9).ok()?;
    draft.regions = Some((0..MAX_CELLS).map(|cell| char::from(b'A' + (cell / 9) as u8).to_string()).collect());
    // The outlines are the polygons with shared corners made exactly equal.
    draft.cracked = Some(Cracked { polygons: cracked.outlines.clone(), ..cracked });
    draft.build().ok()
}
