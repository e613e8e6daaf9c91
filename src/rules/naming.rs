//! What solvers call a puzzle of several rules, and its clues.

use super::cage::CAGE;
use super::sandwich::SANDWICH;
use super::{Clue, Stated};
use crate::words::{counted, each_once, joined};

/// The rules and the kinds of board in the order of speech: "killer-X", "jigsaw sandwich".
pub(crate) fn variant_words(clues: &[Clue], boards: impl Iterator<Item = &'static str>) -> String {
    let (last, first): (Vec<_>, Vec<_>) = clues.iter().map(|clue| clue.rule).partition(|rule| **rule == SANDWICH);
    let [first, last] = [first, last].map(|rules| rules.into_iter().map(|rule| rule.variant));
    let mut words = each_once(first.chain(boards).chain(last));
    if let Some(at) = words.windows(2).position(|pair| pair[0].ends_with(CAGE.variant) && pair[1] == "X") {
        words.remove(at + 1);
        return format!("{}-X {}", words[..=at].join(" "), words[at + 1..].join(" ")).trim_end().to_owned();
    }
    joined(words, " ")
}

/// "18 sums", "3 cages", "2 clues". A rule of the whole board is not counted.
pub(crate) fn clue_counts<'a>(clues: impl Iterator<Item = Stated<'a>>) -> impl Iterator<Item = String> {
    let noun = |clue: Stated| match clue.as_cage() {
        Some(_) => "cage",
        None if *clue.rule == SANDWICH => "sum",
        None => "clue",
    };
    let nouns: Vec<&str> = clues.filter(|clue| !clue.cells.is_empty()).map(noun).collect();
    let counts = ["sum", "cage", "clue"].map(|noun| (nouns.iter().filter(|&&own| own == noun).count(), noun));
    counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun))
}
