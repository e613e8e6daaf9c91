//! Words round a grid that look like clues, so that none is dropped in silence.

use super::Sort;
use super::sections::Section;
use crate::address::{Rect, Spot, a1, parse_spot};
use crate::grid::parse_cell;
use crate::rules::{Form, rule_named};
use crate::words::{joined, quoted};
use crate::{Choice, Error, Result};

/// Whether a word is the name of a rule, or of a thing that rules are about.
pub(in crate::formats) fn names_a_rule(word: &str) -> bool {
    let is_everyday =
        ["index", "unique", "between", "odd", "even", "difference", "minimum", "maximum", "candidates", "clone"];
    word.to_lowercase().split('_').filter(|part| !is_everyday.contains(part)).any(|part| {
        [part, part.trim_end_matches('s')].iter().any(|stem| {
            rule_named(stem).is_some() || ["sum", "total", "region", "diagonal", "dot", "inequalitie"].contains(stem)
        })
    })
}

/// Whether a line of words seems to state clues: cells and sums, or a rule that needs neither.
pub(in crate::formats) fn looks_like_clues(text: &str) -> bool {
    let is_small = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    let is_cell =
        |word: &str| parse_cell(word, 9).is_ok() || parse_spot(word).is_some_and(|[row, column]| row < 9 && column < 9);
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || ",;:=+()[].!".contains(c))
        .filter(|word| !word.is_empty())
        .take(200)
        .collect();
    let cells: usize = words.iter().map(|word| word.split('-').filter(|part| is_cell(part)).count()).sum();
    let numbers = words.iter().filter(|word| is_small(word)).count();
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

pub(in crate::formats) fn unknown_clues(text: &str) -> Error {
    let remedy = "Write a clue as its rule and its cells, like thermo r1c1-r1c2, on a line of its own; if it \
         is only a note, remove it or give the grid's range";
    Error::unsupported(format!("{} looks like clues that are not understood", quoted(text)), remedy)
        .offering([Choice::AnyRange])
}

/// Refuses such words outside the rectangles that were taken.
pub(super) fn check(section: &Section, taken: &[Rect]) -> Result<()> {
    let is_left = |spot: &Spot| {
        section.sort(*spot) == Sort::Words
            && !taken.iter().any(|rect| {
                rect.grown(1).contains(*spot) && section.table.field(*spot).text.len() <= 2 || rect.contains(*spot)
            })
    };
    let left: Vec<Spot> = section.fields().map(|(spot, _)| spot).filter(is_left).collect();
    for row in left.chunk_by(|a, b| a[0] == b[0]) {
        let text = joined(row.iter().map(|&spot| &section.table.field(spot).text), " ");
        if looks_like_clues(&text) {
            return Err(section.table.placed(unknown_clues(&text).at(a1(row[0]))));
        }
    }
    Ok(())
}
