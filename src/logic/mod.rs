//! Solving as a person does: steps, hints, ratings, and checking work.

mod board;
mod check;
mod faults;
mod hint;
mod marks;
mod moves;
mod rate;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use board::Facts;
pub use check::{Check, Mistake};
pub use rate::Rating;
pub(crate) use rate::{level_needed, sandwich_floor};
pub(crate) use step::Inference;
pub use step::{Step, Technique};
