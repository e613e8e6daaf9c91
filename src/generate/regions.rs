//! Connected regions of equal size, made by swapping cells across their borders.

use super::Random;
use crate::grid::{CellSet, PerCell, boxes, grid_neighbours};

const JIGSAW_SWAPS: usize = 500;
const COMPACTING_SWAPS: usize = 4_000;

pub(super) fn neighbours(size: usize) -> PerCell<CellSet> {
    PerCell::from_fn(
        |cell| if CellSet::board(size).contains(cell) { grid_neighbours(size, cell) } else { CellSet::EMPTY },
    )
}

/// Boxes, worn into other shapes.
pub(super) fn jigsaw(size: usize, random: &mut Random) -> Vec<CellSet> {
    // That of a 3×3 box is 12, and that of a thin snake 20.
    let longest_border = (2 * size).max(10);
    let (mut regions, neighbours) = (boxes(size), &neighbours(size));
    let border = |region: CellSet| region.iter().map(|cell| 4 - (neighbours[cell] & region).len()).sum::<usize>();
    swap_while_no_worse(&mut regions, neighbours, JIGSAW_SWAPS, random, |region| {
        usize::from(!is_connected(region, neighbours) || border(region) > longest_border)
    });
    regions
}

/// Makes regions round. Fails unless each ends connected and with no cell that hangs on by one side.
pub(super) fn compacted(
    mut regions: Vec<CellSet>,
    neighbours: &PerCell<CellSet>,
    random: &mut Random,
) -> Option<Vec<CellSet>> {
    let flaws = |region: CellSet| {
        region.filter(|cell| (neighbours[cell] & region).len() < 2).len()
            + 5 * usize::from(!is_connected(region, neighbours))
    };
    let cost = |region: CellSet| {
        region.iter().map(|cell| (neighbours[cell] - region).len()).sum::<usize>() + 4 * flaws(region)
    };
    swap_while_no_worse(&mut regions, neighbours, COMPACTING_SWAPS, random, cost);
    regions.iter().all(|&region| flaws(region) == 0).then_some(regions)
}

fn is_connected(region: CellSet, neighbours: &PerCell<CellSet>) -> bool {
    region.first().is_some_and(|start| region.reach(start, |cell| neighbours[cell]) == region)
}

fn swap_while_no_worse(
    regions: &mut [CellSet],
    neighbours: &PerCell<CellSet>,
    tries: usize,
    random: &mut Random,
    cost: impl Fn(CellSet) -> usize,
) {
    for _ in 0..tries {
        let [a, b] = [(); 2].map(|()| random.below(regions.len()));
        let mut facing =
            |own: usize, other: usize| random.cell(regions[own].filter(|cell| neighbours[cell].meets(regions[other])));
        let (Some(from_a), Some(from_b)) = (facing(a, b), facing(b, a)) else { continue };
        let swapped =
            [regions[a].without(from_a) | CellSet::of(from_b), regions[b].without(from_b) | CellSet::of(from_a)];
        if a != b && cost(swapped[0]) + cost(swapped[1]) <= cost(regions[a]) + cost(regions[b]) {
            [regions[a], regions[b]] = swapped;
        }
    }
}
