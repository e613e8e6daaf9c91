//! What the digits of a grid say of it, without solving.

use crate::grid::{Axis, Grid};

/// Whether `later` is `earlier` with more digits: its answer, or a step towards it.
pub(super) fn extends(later: &Grid, earlier: &Grid) -> bool {
    later != earlier && earlier.0.iter().zip(&later.0).all(|(before, after)| before.is_none() || before == after)
}

/// The same, but for a slip or two among enough digits.
pub(super) fn nearly_extends(later: &Grid, earlier: &Grid, size: usize) -> bool {
    let pairs = earlier.0.iter().zip(&later.0);
    let slips = pairs.filter(|(before, after)| before.is_some() && before != after).take(3).count();
    slips < 3 && earlier.filled().len() >= size + 3 * slips && later.filled().len() > earlier.filled().len()
}

pub(super) fn is_full(grid: &Grid, size: usize) -> bool {
    grid.0[..size * size].iter().all(Option::is_some)
}

/// Whether digits repeat in most rows and columns, as in a mask or a tally. A puzzle with slips has a few repeats.
pub(crate) fn is_hopeless(grid: &Grid, size: usize) -> bool {
    let repeats = |&(axis, index): &(Axis, usize)| {
        let digits: Vec<_> = axis.line(size, index).filter_map(|cell| grid[cell]).collect();
        (1..digits.len()).any(|at| digits[..at].contains(&digits[at]))
    };
    Axis::lines(size).filter(repeats).count() > size
}
