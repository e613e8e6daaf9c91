//! The techniques, one file a family, and the order in which they are tried.
//!
//! Each finds one move or none. None assumes that the solution is unique.

mod chains;
mod colouring;
mod fillings;
mod fish;
mod intersections;
mod leftovers;
pub(super) mod reading;
mod rule_of_45;
pub(super) mod singles;
mod subsets;
mod sums;
#[cfg(test)]
mod tests;
pub(super) mod trial;
mod ways;
mod wings;

use super::board::Board;
use super::moves::Move;
use crate::grid::ones;
use crate::puzzle::Level::{self, Easy, Expert, Hard, Medium};
pub(super) use chains::ClueLinks;
use chains::Links;
use fish::Fins;
use rule_of_45::Scope;

type Finder = fn(&Board) -> Option<Move>;

/// What comes after singles and reading, easiest first, short of a trial.
pub(super) const LADDER: &[(Level, Finder)] = &[
    (Easy, |board| rule_of_45::innies_or_outies(board, Scope { cells: 1, houses: 3 })),
    (Easy, ways::must_hold),
    (Easy, |board| ways::exact_cage(board, 3)),
    (Medium, ways::sandwich_digit),
    (Medium, intersections::locked_candidates),
    (Medium, |board| subsets::naked(board, 2)),
    (Medium, |board| subsets::hidden(board, 2)),
    (Medium, |board| ways::exact_cage(board, 9)),
    (Medium, ways::exact_sandwich),
    (Medium, |board| fillings::of_clue(board, 3)),
    (Medium, |board| rule_of_45::innies_or_outies(board, Scope { cells: 2, houses: 4 })),
    (Hard, |board| subsets::naked(board, 3)),
    (Hard, |board| subsets::hidden(board, 3)),
    (Hard, leftovers::find),
    (Hard, |board| rule_of_45::innies_or_outies(board, Scope { cells: 4, houses: 9 })),
    (Hard, ways::blocked),
    (Hard, |board| fillings::of_clue(board, 6)),
    (Hard, |board| subsets::naked(board, 4)),
    (Hard, |board| subsets::hidden(board, 4)),
    (Hard, |board| fish::find(board, 2, Fins::None)),
    (Hard, |board| fish::find(board, 3, Fins::None)),
    (Hard, wings::xy),
    (Expert, wings::xyz),
    (Expert, wings::w),
    (Expert, rule_of_45::difference),
    (Expert, |board| chains::find(board, Links::Places, 2)),
    (Expert, |board| fish::find(board, 2, Fins::Some)),
    (Expert, |board| chains::find(board, Links::GroupedPlaces, 6)),
    (Expert, |board| fish::find(board, 4, Fins::None)),
    (Expert, |board| fish::find(board, 3, Fins::Some)),
    (Expert, |board| fillings::of_clue(board, 10)),
    (Expert, chains::common_outcome),
    (Expert, |board| chains::find(board, Links::CellsOnly, 8)),
    (Expert, |board| rule_of_45::innies_or_outies(board, Scope { cells: 6, houses: 9 })),
    (Expert, |board| chains::find(board, Links::Mixed, 12)),
    (Expert, fillings::of_house),
    (Expert, |board| fish::find(board, 4, Fins::Some)),
    (Expert, |board| chains::find(board, Links::Sets, 12)),
    (Expert, colouring::find),
];

/// Every way to choose `count` of `from` things, each as a bit for every thing chosen.
fn choices(from: usize, count: usize) -> impl Iterator<Item = u16> {
    let next_with_as_many_bits = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | ((bits ^ carried) >> 2 >> bits.trailing_zeros()))
    };
    std::iter::successors(Some((1 << count) - 1), next_with_as_many_bits)
        .take_while(move |bits| bits >> from == 0)
        .map(|bits| bits as u16)
}

fn chosen<T: Copy>(things: &[T], choice: u16) -> impl Iterator<Item = T> {
    ones(choice).map(|index| things[index])
}
