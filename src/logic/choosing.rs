//! Every way to choose a few of some things.

use crate::grid::{Cell, CellSet, ones};

/// Every way to choose `count` of `from` things, each as a bit for every thing chosen.
pub(super) fn choices(from: usize, count: usize) -> impl Iterator<Item = u16> {
    let next_with_as_many_bits = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | ((bits ^ carried) >> 2 >> bits.trailing_zeros()))
    };
    std::iter::successors(Some((1 << count) - 1), next_with_as_many_bits)
        .take_while(move |bits| bits >> from == 0)
        .map(|bits| bits as u16)
}

pub(super) fn chosen<T: Copy>(things: &[T], choice: u16) -> impl Iterator<Item = T> {
    ones(choice).map(|index| things[index])
}

/// Every `count` of some cells of one group.
pub(super) fn subsets(cells: CellSet, count: usize) -> impl Iterator<Item = CellSet> {
    let mut each = [Cell::from_index(0); 9];
    each.iter_mut().zip(cells).for_each(|(slot, cell)| *slot = cell);
    choices(cells.len(), count).map(move |choice| chosen(&each, choice).collect())
}

/// Drops things for as long as what is left is still enough, in large pieces first.
pub(super) fn minimal<T: Clone>(mut things: Vec<T>, mut is_enough: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut piece = things.len().div_ceil(2);
    while piece > 0 {
        let mut start = 0;
        while start < things.len() {
            let rest = [&things[..start], &things[things.len().min(start + piece)..]].concat();
            if is_enough(&rest) { things = rest } else { start += piece }
        }
        piece /= 2;
    }
    things
}
