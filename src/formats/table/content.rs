//! Sorts the fields of a section into those that may belong to a grid and those that are words.

use super::sections::{Block, Section};
use super::{Field, Trouble};
use crate::address::{Rect, Spot, a1, parse_spot};
use crate::formats::fields::Meaning;
use crate::puzzle::Entry;
use crate::words::quoted;
use crate::{Error, Result};

const RULE_WORDS: [&str; 19] = [
    "cage",
    "sum",
    "total",
    "sandwich",
    "region",
    "diagonal",
    "thermo",
    "arrow",
    "kropki",
    "dot",
    "whisper",
    "renban",
    "skyscraper",
    "antiknight",
    "anti-knight",
    "antiking",
    "anti-king",
    "palindrome",
    "inequalit",
];

/// Values this far from all others are no part of the grid.
const FAR: u32 = 12;
const MOST_STRAYS: usize = 3;

pub(in crate::formats) fn names_a_rule(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_form_of = |rule: &str| {
        word.split('_').any(|part| {
            part.strip_prefix(rule).is_some_and(|end| ["", "s", "y", "ies", "es", "meter", "meters"].contains(&end))
        })
    };
    RULE_WORDS.into_iter().any(is_form_of)
}

/// Whether a line of words seems to state clues: cells and sums, or the bare name of a rule.
pub(in crate::formats) fn looks_like_clues(text: &str) -> bool {
    let is_small = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    let is_cell = |word: &str| match word.as_bytes() {
        [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9', ..] => true,
        _ => parse_spot(word).is_some_and(|[row, column]| row < 9 && column < 9),
    };
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || ",;:=+()[]".contains(c)).filter(|word| !word.is_empty()).collect();
    let cells: usize = words.iter().map(|word| word.split('-').filter(|part| is_cell(part)).count()).sum();
    let numbers = words.iter().filter(|word| is_small(word)).count();
    let has_rule = words.iter().any(|word| names_a_rule(word));
    let is_equation =
        text.split_once('=').is_some_and(|(left, right)| !left.trim().is_empty() && is_small(right.trim()));
    let is_bare_rule = words.len() == 1
        && has_rule
        && !["sum", "total", "sandwich"].iter().any(|word| words[0].to_lowercase().starts_with(word));
    let is_list = numbers >= 3 && 4 * numbers >= 3 * words.len();
    let starts_with_rule =
        words.first().is_some_and(|word| names_a_rule(word) && !word.eq_ignore_ascii_case("sandwich"));
    is_equation
        || is_bare_rule
        || is_list
        || (cells >= 2 && numbers > 0)
        || (has_rule && cells > 0)
        || (has_rule && numbers >= 4)
        || (starts_with_rule && numbers >= 2)
}

pub(in crate::formats) fn unknown_clues(text: &str) -> Error {
    let remedy = "Write cages as a block of labels and sums round the edge; if it is only a note, remove it or give the grid's range with --range";
    Error::unsupported(format!("{} looks like clues that are not understood", quoted(text)), remedy)
}

pub(super) struct Content {
    /// The fields that the grid, with its sums and headers, must cover.
    pub(super) values: Vec<Spot>,
    /// Titles and notes.
    pub(super) words: Vec<Spot>,
    /// Numbers that belong to a note, or lie far from the grid.
    pub(super) strays: Vec<Spot>,
}

impl Content {
    pub(super) fn of(section: &Section, range: Option<Rect>) -> Self {
        let mut content = Self { values: Vec::new(), words: Vec::new(), strays: Vec::new() };
        let table = section.table;
        for (spot @ [row, column], field) in
            section.fields().filter(|(spot, _)| range.is_none_or(|range| range.contains(*spot)))
        {
            let is_alone = || table.fields_in(row..row + 1).nth(1).is_none();
            let follows_words = column > 0 && content.words.last() == Some(&[row, column - 1]);
            let ends_phrase = || {
                table.fields_in(row..row + 1).take(40).all(|(other, field)| {
                    other[1] <= column || other[1] > column + 10 || is_wordy(field, section.block, false)
                })
            };
            let is_year = matches!(field.meaning(), Meaning::Number(46..)) && is_alone();
            if is_wordy(field, section.block, is_alone()) || is_year {
                content.words.push(spot);
            } else if follows_words && ends_phrase() && !is_row_label(&table.field([row, column - 1]).text) {
                content.strays.push(spot);
            } else {
                content.values.push(spot);
            }
        }
        content.set_far_values_aside();
        content
    }

    fn set_far_values_aside(&mut self) {
        for axis in 0..2 {
            self.values.sort_by_key(|spot| spot[axis]);
            let clusters = self.values.chunk_by(|a, b| b[axis] - a[axis] <= FAR);
            let main =
                clusters.max_by_key(|cluster| cluster.len()).and_then(|cluster| Rect::around(cluster.iter().copied()));
            main.into_iter().for_each(|main| self.keep_within(main));
        }
        self.values.sort_unstable();
    }

    /// Sets aside the values outside `rect`, if they are few.
    pub(super) fn keep_within(&mut self, rect: Rect) {
        let (inside, outside): (Vec<Spot>, Vec<Spot>) = self.values.iter().partition(|&&spot| rect.contains(spot));
        if outside.len() <= MOST_STRAYS && inside.len() > outside.len() {
            self.values = inside;
            self.strays.extend(outside);
        }
    }

    /// Refuses words outside `taken` that look like clues, so that none is dropped in silence.
    pub(super) fn check_leftovers(&self, section: &Section, taken: Option<Rect>) -> Result<()> {
        let mut left: Vec<Spot> = self
            .words
            .iter()
            .chain(&self.strays)
            .copied()
            .filter(|&spot| taken.is_none_or(|taken| !taken.contains(spot)))
            .collect();
        left.sort_unstable();
        for row in left.chunk_by(|a, b| a[0] == b[0]) {
            let texts: Vec<&str> = row.iter().map(|&spot| section.table.field(spot).text.as_str()).collect();
            if looks_like_clues(&texts.join(" ")) {
                return Err(section.table.placed(unknown_clues(&texts.join(" ")).at(a1(row[0]))));
            }
        }
        Ok(())
    }
}

/// "Row 3", "r3".
fn is_row_label(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

fn is_wordy(field: &Field, block: Block, is_alone: bool) -> bool {
    let text = field.text.as_str();
    let is_long = text.chars().count() > 1 && field.meaning() == Meaning::Other;
    match block {
        _ if field.trouble.is_some() => field.trouble == Some(Trouble::Date),
        Block::Cages | Block::Regions if text.contains('=') => text.split('=').any(|side| side.trim().contains(' ')),
        Block::Cages | Block::Regions => is_long && (text.contains(' ') || (is_alone && text.chars().count() > 2)),
        Block::Entries => is_long && Entry::parse(text, 9).is_none() && (is_alone || text.len() > 12),
        Block::Givens | Block::Solution => is_long && text.replace(',', ".").parse::<f32>().is_err(),
    }
}
