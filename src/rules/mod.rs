//! The rules of the puzzle. Each is one small module and one line in [`RULES`].
//!
//! A rule says how its clues are spelt, what they draw, and which constraints they lower onto.
//! Every other layer knows only the constraints and the decorations.

mod apart;
mod arrow;
mod between;
mod cage;
mod classes;
mod clone;
mod clue;
mod counting;
mod digits;
mod dots;
mod equal_sum;
mod extremum;
mod gist;
mod index;
mod little_killer;
mod magic_square;
mod nabner;
mod naming;
mod negative;
mod numbered_room;
mod palindrome;
mod parity_line;
mod prose;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod rule;
mod sandwich;
mod segments;
mod sign;
mod skyscraper;
mod stated;
mod steps;
#[cfg(test)]
mod tests;
mod thermo;
mod whispers;
mod x_sum;
mod zipper;

pub(crate) use cage::gather_cages;
pub use clue::{Clue, Setting};
pub(crate) use dots::marked_pairs;
pub(crate) use gist::{Gist, is_told};
pub(crate) use naming::{clue_counts, variant_words};
pub(crate) use negative::unmarked_pairs;
pub(crate) use prose::{Sentence, sentences};
pub(crate) use regions::gather_regions;
pub(crate) use rule::{Blame, Dealing, Form, Key, KeyForm, Parameter, Rule, Siblings, Takes};
pub(crate) use sign::{Guess, Sign};
pub(crate) use stated::Stated;

use crate::words::quoted;
use crate::{Choice, Error};

/// In the order in which a puzzle's clues are kept, named and drawn.
pub(crate) static RULES: [&Rule; 42] = [
    &regions::EXTRA_REGION,
    &regions::WINDOKU,
    &regions::DISJOINT_GROUPS,
    &clone::CLONE,
    &index::INDEX,
    &extremum::EXTREMUM,
    &magic_square::MAGIC_SQUARE,
    &sandwich::SANDWICH,
    &cage::CAGE,
    &equal_sum::EQUAL_SUM,
    &thermo::THERMO,
    &thermo::SLOW_THERMO,
    &digits::PARITY,
    &digits::ALLOWED_DIGITS,
    &whispers::WHISPERS,
    &renban::RENBAN,
    &palindrome::PALINDROME,
    &region_sum::REGION_SUM,
    &classes::ENTROPIC,
    &classes::MODULAR,
    &nabner::NABNER,
    &zipper::ZIPPER,
    &parity_line::PARITY_LINE,
    &steps::SEQUENCE,
    &steps::SAME_DIFFERENCE,
    &segments::SEGMENTS,
    &between::BETWEEN,
    &between::LOCKOUT,
    &arrow::DOUBLE_ARROW,
    &arrow::ARROW,
    &counting::COUNTING_CIRCLES,
    &little_killer::LITTLE_KILLER,
    &x_sum::X_SUM,
    &skyscraper::SKYSCRAPER,
    &numbered_room::NUMBERED_ROOM,
    &dots::KROPKI,
    &dots::XV,
    &dots::INEQUALITY,
    &quadruple::QUADRUPLE,
    &negative::NEGATIVE,
    &apart::ANTI_KNIGHT,
    &apart::ANTI_KING,
];

/// The rule with this name or spelling, and what that spelling sets its first parameter to.
pub(crate) fn rule_named(name: &str) -> Option<(&'static Rule, &'static str)> {
    let is = |known: &str| letters(known).eq(letters(name));
    RULES.iter().find_map(|&rule| {
        let preset = rule.spellings.iter().find(|(spelling, _)| is(spelling)).map(|&(_, preset)| preset);
        Some((rule, preset.or(is(rule.name).then_some(""))?))
    })
}

/// A name without its case and its joints, so that `Anti Knight` is `anti-knight`.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !" -_".contains(*c)).map(|c| c.to_ascii_lowercase())
}

pub(crate) fn unknown_rule(what: &str, name: &str) -> Error {
    Error::unsupported(
        format!("the {what} {} is not supported", quoted(name)),
        "Without it this would be another puzzle. To keep it in mind yourself, leave it unchecked",
    )
    .offering([Choice::leave_unknown()])
}
