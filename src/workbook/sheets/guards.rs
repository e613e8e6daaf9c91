//! Hidden words that keep AutoInput from finishing what is typed.
//!
//! LibreOffice completes text from the other cells of a column, so that `3` under `3?` became `3?`.
//! It leaves alone what the column already holds whole, and what two cells continue differently.
//! Excel looks no further than the first gap, so they start right below the last input, and help it only there.

use crate::address::Spot;
use crate::grid::{Digit, DigitSet};
use crate::words::joined;
use crate::workbook::book::{Page, Written};
use crate::workbook::style;

/// Below anything that is shown.
pub(super) const HIDDEN_ROW: u32 = 100;

pub(super) fn numbers() -> Vec<String> {
    (0..10).map(|number| number.to_string()).collect()
}

/// Numbers, and for each letter two ways to go on, which leaves its case as it was typed.
pub(super) fn labels() -> Vec<String> {
    numbers().into_iter().chain(('a'..='z').flat_map(|letter| ['!', '#'].map(|end| format!("{letter}{end}")))).collect()
}

/// Digits, guesses, lists and strikes: up to three digits in any order, and more in rising order.
pub(super) fn entries(digits: DigitSet) -> Vec<String> {
    let mut runs: Vec<Vec<Digit>> = vec![Vec::new()];
    let mut next = 0;
    while let Some(run) = runs.get(next).cloned() {
        let longer = digits.iter().filter(|digit| !run.contains(digit)).map(|digit| [&run[..], &[digit]].concat());
        runs.extend(longer.filter(|run| run.len() <= 3 || run.is_sorted()));
        next += 1;
    }
    let mut words = numbers();
    for run in &runs[1..] {
        let is_short = run.len() == 2 || (run.len() == 3 && run.is_sorted());
        for separator in ["", ",", " ", "-"].into_iter().take(if is_short { 4 } else { 1 }) {
            words.extend(
                ["-", ""]
                    .map(|dash| format!("{dash}{}", joined(run, separator)))
                    .into_iter()
                    .filter(|word| word.len() > 1),
            );
        }
        match run[..] {
            [guess] => words.push(format!("{guess}?")),
            [first, second] => words.extend([format!("{first}?-{second}"), format!("-{first} -{second}")]),
            _ => {}
        }
    }
    words
}

/// Hides each list of words in a column, from a cell on.
pub(super) fn write<'a>(page: &mut Page, lists: impl IntoIterator<Item = (Spot, &'a [String])>) -> Written {
    let mut end = HIDDEN_ROW;
    for ([top, column], words) in lists {
        for (row, word) in (top..).zip(words) {
            page.cells.put([row, column], word.as_str().into(), None);
            if row < HIDDEN_ROW {
                page.restyle([row, column], |format| format.set_num_format(";;;").set_font_color(style::WHITE));
            }
        }
        end = end.max(top + words.len() as u32);
    }
    (HIDDEN_ROW..end).try_for_each(|row| page.settings.set_row_hidden(row).map(drop))
}
