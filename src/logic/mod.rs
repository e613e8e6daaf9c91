//! Solving as a person does: steps, hints, ratings, and checking work.

mod board;
mod candidates;
mod check;
mod faults;
mod hint;
mod marks;
mod memo;
mod moves;
mod piece;
mod rate;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use board::Facts;
pub(crate) use candidates::Claim;
pub(crate) use check::Answers;
pub use check::{Check, Mistake};
pub use rate::Rating;
pub(crate) use rate::{level_needed, level_within, sandwich_floor};
pub use step::{Step, Technique};
