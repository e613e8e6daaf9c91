//! A setter's rules as sentences of plain words, and the patterns that are looked for in them.

use crate::motif::Hue;
use crate::words::{spelt, unstyled};

/// A term of this many letters may be just the start of a word.
const SHORTEST_STEM: usize = 5;
const RESPELLINGS: [(&str, &str); 10] = [
    ("\\n", "\n"),
    ("’", "'"),
    ("n't", " not"),
    ("cannot", "can not"),
    ("i.e.", ""),
    ("e.g.", "eg"),
    ("gray", "grey"),
    ("≥", " least "),
    (">=", " least "),
    ("×", "x"),
];

/// The terms that one sentence must have, in any order: `"thermo increas|rise !slow"`. `|` stands between alternatives,
/// `-` between the words of a phrase, and `!` before what it must not have. `#` is any number.
pub(crate) type Pattern = &'static str;

pub(crate) struct Sentence(Vec<String>);

pub(crate) fn sentences(text: &str) -> Vec<Sentence> {
    let text = text.chars().map(unstyled).collect::<String>().to_lowercase();
    let text = RESPELLINGS.iter().fold(text, |text, (theirs, ours)| text.replace(theirs, ours));
    text.split(['.', '\n', '•']).map(Sentence::new).filter(|sentence| !sentence.0.is_empty()).collect()
}

impl Sentence {
    pub(crate) fn new(text: &str) -> Self {
        Self(
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect(),
        )
    }

    pub(crate) fn says(&self, pattern: &str) -> bool {
        pattern.split_whitespace().all(|term| match term.strip_prefix('!') {
            Some(term) => self.find(term).is_none(),
            None => self.find(term).is_some(),
        })
    }

    /// What it has for the `#` of a pattern.
    pub(crate) fn number_in(&self, pattern: &str) -> Option<u32> {
        let (phrase, words) = self.find(pattern.split_whitespace().find(|term| term.contains('#'))?)?;
        number(&words[phrase.split('-').position(|part| part == "#")?])
    }

    pub(crate) fn length(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn hues(&self) -> Vec<Hue> {
        self.0.iter().filter_map(|word| Hue::named(word)).collect()
    }

    /// The first of some alternatives that it has, and its own words for that.
    fn find<'a>(&self, alternatives: &'a str) -> Option<(&'a str, &[String])> {
        let is = |(term, word): (&str, &String)| match word.strip_prefix(term) {
            Some(rest) => term.len() >= SHORTEST_STEM || ["", "s"].contains(&rest),
            None => term == "#" && number(word).is_some(),
        };
        alternatives.split('|').find_map(|phrase| {
            let mut places = self.0.windows(phrase.split('-').count());
            Some((phrase, places.find(|words| phrase.split('-').zip(*words).all(is))?))
        })
    }
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| (2..10).find(|&count| spelt(count as usize) == word)).or((word == "ten").then_some(10))
}
