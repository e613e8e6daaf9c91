//! Words that were not used: those that look like clues are refused, and the rest are quoted.

use crate::address::{Rect, parse_spot};
use crate::grid::parse_cell;
use crate::rules::{Form, rule_named};
use crate::words::{counted, each_once, joined, quoted};
use crate::{Choice, Error, Notice, NoticeKind, Result};

/// A line with so many ordinary words is a sentence, whatever numbers it has.
const SENTENCE: usize = 4;
const MOST_QUOTED: usize = 3;

/// Whether a word is the name of a rule, or of a thing that rules are about.
pub(super) fn names_a_rule(word: &str) -> bool {
    let is_everyday =
        ["index", "unique", "between", "odd", "even", "difference", "minimum", "maximum", "candidates", "clone"];
    word.to_lowercase().split('_').filter(|part| !is_everyday.contains(part)).any(|part| {
        [part, part.trim_end_matches('s')].iter().any(|stem| {
            rule_named(stem).is_some() || ["sum", "total", "region", "diagonal", "dot", "inequalitie"].contains(stem)
        })
    })
}

/// Whether a line of words seems to state clues: cells and sums, or a rule that needs neither.
pub(super) fn looks_like_clues(text: &str) -> bool {
    let is_small = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    let is_range = |word: &&str| word.contains(':') && Rect::parse(word.trim_end_matches(['.', ','])).is_some();
    let words = text.split_whitespace().filter(|word| !is_range(word));
    let words = words.flat_map(|word| word.split(|c: char| ",;:=+()[].!".contains(c)));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(200).collect();
    let is_sentence =
        words.iter().filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).count() >= SENTENCE;
    // In a sentence, `B2` is a cell of the sheet.
    let is_cell = |word: &str| {
        parse_cell(word, 9).is_ok()
            || !is_sentence && parse_spot(word).is_some_and(|[row, column]| row < 9 && column < 9)
    };
    let cells: usize = words.iter().map(|word| word.split('-').filter(|part| is_cell(part)).count()).sum();
    let numbers: Vec<u8> = words.iter().filter(|word| is_small(word)).filter_map(|word| word.parse().ok()).collect();
    let lists_the_digits = is_sentence && numbers.iter().all(|&number| number <= 9);
    let numbers = if lists_the_digits && cells == 0 { 0 } else { numbers.len() };
    let is_plain_word =
        |word: &str| ["sum", "total", "sandwich", "killer"].iter().any(|plain| word.to_lowercase().starts_with(plain));
    let has_rule = words.iter().any(|word| names_a_rule(word));
    let phrases = words.iter().map(|word| (*word).to_owned()).chain(words.windows(2).map(|pair| pair.concat()));
    let has_global_rule = phrases.filter_map(|phrase| rule_named(&phrase)).any(|(rule, _)| rule.form == Form::Board);
    let is_equation =
        text.split_once('=').is_some_and(|(left, right)| left.trim().len() == 1 && is_small(right.trim()));
    has_global_rule
        || words
            .first()
            .is_some_and(|word| ["fog", "rules"].contains(&word.to_lowercase().as_str()) && words.len() <= 4)
        || is_equation
        || (words.len() == 1 && has_rule && !is_plain_word(words[0]))
        || (numbers >= 3 && 4 * numbers >= 3 * words.len() && words.len() <= numbers + 1 && !text.contains(", "))
        || (cells >= 2 && (numbers > 0 || words.len() <= 3))
        || (has_rule && (cells > 0 || numbers >= 4))
}

/// Whether a line may be a row of a map, such as `AABBBCCCC`.
pub(super) fn may_be_labels(line: &str) -> bool {
    line.len() <= 12
        && line.chars().all(char::is_alphanumeric)
        && line.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count() >= 2
}

pub(super) fn refuse_clues(text: &str) -> Result<()> {
    if !looks_like_clues(text) {
        return Ok(());
    }
    let remedy = "Write a clue as its rule and its cells, like thermo r1c1-r1c2, on a line of its own; if it \
         is only a note, remove it or give the grid's range";
    let cause = format!("{} looks like clues that are not understood", quoted(text));
    Err(Error::unsupported(cause, remedy).offering([Choice::AnyRange]))
}

/// Quotes lines of words, those first that may be about the rules.
pub(super) fn unused<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Notice> {
    let lines = lines.into_iter().map(|line| line.trim_matches(|c: char| "#/`".contains(c) || c.is_whitespace()));
    let lines: Vec<&str> = lines.filter(|line| line.contains(char::is_alphanumeric)).collect();
    let mut first = each_once(lines.iter().copied().take(200));
    first.sort_by_cached_key(|line| !line.split(|c: char| !c.is_alphabetic()).any(names_a_rule));
    first.truncate(MOST_QUOTED);
    let more = lines.iter().filter(|line| !first.contains(line)).count();
    let more = (more > 0).then(|| format!("and {}", counted(more, "more line")));
    let quotes = joined(first.iter().map(|line| quoted(line)).chain(more), ", ");
    (!first.is_empty()).then(|| Notice::new(NoticeKind::UnusedWords, format!("Not used: {quotes}")))
}
