//! The techniques, one file a family.
//!
//! Each finds one move or none. None assumes that the solution is unique.

pub(super) mod chains;
pub(super) mod clues;
pub(super) mod colouring;
pub(super) mod fillings;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod leftovers;
pub(super) mod reading;
pub(super) mod rule_of_45;
pub(super) mod singles;
pub(super) mod subsets;
#[cfg(test)]
mod tests;
pub(super) mod trial;
mod turns;
pub(super) mod ways;
pub(super) mod wings;
