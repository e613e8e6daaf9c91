//! The rules in words, and how much room they take.

use crate::grid::Axis;
use crate::puzzle::houses_sentence;
use crate::rules::{Clue, Stated};
use crate::words::shortened;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, when};
use crate::workbook::work::Ledger;

/// A cell takes more, but no row is high enough to show it.
const MOST_LETTERS: usize = 10_000;

pub(super) struct Rules {
    /// As they stand before anything is typed.
    text: String,
    /// What follows a template's typed regions and diagonals.
    live: Option<Expr>,
}

impl Rules {
    pub(super) fn new(workbook: &Workbook, ledger: &Ledger) -> Self {
        let (size, known) = (workbook.puzzle().size(), shortened(&workbook.puzzle().rules_in_words(), MOST_LETTERS));
        let sentence = |clue: Clue| {
            format!(
                " {}",
                (clue.rule.sentence)(&Stated { clue: &clue, layout: &workbook.puzzle().layout, others: &[] })
            )
        };
        let Some(typed) = &ledger.rules.typed_board else {
            let sums = sentence(Clue::line_sum(size, (Axis::Row, 0), 0));
            return Self { text: if workbook.has_typed_sums() { known + &sums } else { known }, live: None };
        };
        let cages = &*sentence(Clue::cage([], None));
        let [regions, boxes] = ["region", "box"].map(|regions| {
            let [with, without] = [true, false].map(|diagonals| houses_sentence(size, Some(regions), diagonals));
            when(typed.has_diagonals.clone(), with, without)
        });
        Self { text: known + cages, live: Some(when(typed.has_regions.clone(), regions, boxes).then(cages)) }
    }

    pub(super) fn words(&self) -> Expr {
        self.live.clone().unwrap_or_else(|| self.text.as_str().into())
    }

    /// How many lines it takes, if each holds so many letters.
    pub(super) fn lines(&self, letters: usize) -> u32 {
        line_starts(&self.text, letters).len() as u32
    }

    /// Takes away what follows so many lines. `more` then ends the last, to say where it went.
    pub(super) fn cut(&mut self, lines: u32, letters: usize, more: &str) -> Option<Self> {
        let end = *line_starts(&self.text, letters).get(lines as usize - 1).filter(|_| self.lines(letters) > lines)?;
        let rest = Self { text: self.text.split_off(end), live: None };
        self.text = format!("{}\n{more}", self.text.trim_end());
        Some(rest)
    }
}

/// Where a program will break the text.
fn line_starts(text: &str, letters: usize) -> Vec<usize> {
    let (mut starts, mut at, mut room) = (Vec::new(), 0, 0);
    for word in text.split_inclusive(|c: char| c.is_whitespace() || is_wide(c)) {
        let length = word.chars().map(|c| 1 + usize::from(is_wide(c))).sum();
        if length > room {
            starts.push(at);
            room = letters;
        }
        (at, room) = (at + word.len(), if word.ends_with('\n') { 0 } else { room.saturating_sub(length) });
    }
    starts
}

/// The scripts of East Asia have no spaces, and take twice the room.
fn is_wide(c: char) -> bool {
    c >= '\u{2e80}'
}
