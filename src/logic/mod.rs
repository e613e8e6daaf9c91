//! Solving as a person does: steps, hints, ratings, and checking work.

mod board;
mod candidates;
mod check;
mod choosing;
mod faults;
mod grounds;
mod hint;
mod ladder;
mod marks;
mod memo;
mod moves;
mod oracle;
mod origins;
mod piece;
mod proof;
mod rate;
mod sights;
mod step;
mod technique;
mod techniques;
mod telling;
#[cfg(test)]
mod tests;
mod walk;
mod why;

pub(crate) use board::Facts;
pub(crate) use candidates::Claim;
pub(crate) use check::Answers;
pub use check::{Check, Mistake};
pub use rate::Rating;
pub(crate) use rate::{level_needed, level_within, sandwich_floor};
pub use step::{Case, Step};
pub use technique::Technique;
