//! Nine connected regions of nine cells, made by swapping cells across their borders.

use super::Random;
use crate::puzzle::{CellSet, PerCell, boxes};

const JIGSAW_SWAPS: usize = 500;
const COMPACTING_SWAPS: usize = 4_000;

/// Boxes, worn into other shapes.
pub(super) fn jigsaw(neighbours: &PerCell<CellSet>, random: &mut Random) -> Vec<CellSet> {
    /// That of a box is 12.
    const LONGEST_BORDER: usize = 18;
    let mut regions = boxes(9);
    let border = |region: CellSet| region.iter().map(|cell| 4 - (neighbours[cell] & region).len()).sum::<usize>();
    swap_while_no_worse(&mut regions, neighbours, JIGSAW_SWAPS, random, |region| {
        usize::from(!is_connected(region, neighbours) || border(region) > LONGEST_BORDER)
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
