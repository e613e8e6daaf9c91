//! The sums round a board.

use super::flat::Flat;
use super::numbers::{self, Number};
use super::pdf::Glyph;
use crate::grid::Axis;

pub(super) enum Outside {
    /// For some rows and columns, what stands beside each.
    Sums(Vec<((Axis, usize), Number)>),
    /// So many numbers that are no sandwich's, such as a skyscraper's or those of the next grid.
    Other(usize),
}

pub(super) fn read(flat: &Flat, text: &[Glyph]) -> Outside {
    let size = flat.size;
    let side = |axis: Axis, beyond: isize| {
        let place = |line: isize| if axis == Axis::Row { [beyond, line] } else { [line, beyond] };
        let numbers = numbers::at(flat, &numbers::OUTSIDE, &(0..size as isize).map(place).collect::<Vec<_>>(), text);
        let counts_from = |first: u32| {
            numbers.iter().zip(first..).filter(|(number, count)| number.likeliest() == Some(*count)).count()
        };
        let is_a_header = counts_from(0).max(counts_from(1)) + 2 > size;
        let clear =
            numbers.iter().filter(|number| !is_a_header && number.likeliest().is_some() && number.0[0].1 > 0.9).count();
        (clear, (0..size).map(|line| (axis, line)).zip(numbers).collect::<Vec<_>>())
    };
    let (mut sums, mut clear, mut opposite) = (Vec::new(), 0, 0);
    for axis in [Axis::Row, Axis::Column] {
        let mut sides = [-1, size as isize].map(|beyond| side(axis, beyond));
        sides.sort_by_key(|(clear, _)| *clear);
        let [fewer, more] = sides;
        (clear, opposite) = (clear + more.0, opposite + fewer.0);
        sums.extend(more.1.into_iter().filter(|_| more.0 > 0));
    }
    let is_a_digit = |sum: u32| (1..=size as u32).contains(&sum);
    let are_digits = size > 6 && sums.iter().filter_map(|(_, number)| number.likeliest()).all(is_a_digit);
    // A title or a page number may stand beside any board.
    if 3 * clear > size && opposite < 3 && !are_digits { Outside::Sums(sums) } else { Outside::Other(clear + opposite) }
}
