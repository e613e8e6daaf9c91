//! Digits, cells, and the layout of a board.
//!
//! - A **group** is a set of cells in which no digit repeats.
//! - A **house** is a group with as many cells as digits, so it holds every digit.
//! - A cell's **peers** share a group with it.

mod areas;
mod bits;
mod cell;
mod cracked;
mod digit;
mod layout;
pub(crate) mod polygon;
mod runs;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use areas::Area;
pub use cell::Cell;
pub(crate) use cell::{CellSet, Grid, Lists, MAX_CELLS, PerCell};
pub(crate) use cracked::Cracked;
pub use digit::{Digit, DigitSet};
pub(crate) use layout::{
    Axis, Diagonals, Group, GroupKind, Layout, Regions, SIZES, add_peers, box_shape, boxes, cell_at, check_size,
    grid_name, grid_neighbours, parse_cell, row_and_column, step, touches,
};
pub(crate) use runs::{Run, Side, trace_runs};
pub use solution::Solution;

/// Gives each of `count` things in turn the lowest colour that none of its rivals has.
pub(crate) fn colouring(count: usize, are_rivals: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut colours: Vec<usize> = Vec::new();
    for thing in 0..count {
        let taken: Vec<usize> =
            (0..thing).filter(|&other| are_rivals(thing, other)).map(|other| colours[other]).collect();
        colours.push((0..count).find(|colour| !taken.contains(colour)).unwrap_or_default());
    }
    colours
}

/// The positions of the bits that are set.
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
