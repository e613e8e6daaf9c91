//! SudokuPad's `scf`: the givens of a 9×9, a character for each with the empty cells after it, and then flags.

use crate::Result;
use crate::formats::Options;
use crate::grid::{CellSet, Diagonals, Digit, MAX_CELLS};
use crate::puzzle::{Draft, Position};
use crate::rules::Clue;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// What stops before the last row, with no flags, is the name of a short link.
const FEWEST_CELLS: usize = 73;

fn split(text: &str) -> Option<(Vec<Option<Digit>>, &str)> {
    let (mut givens, mut rest) = (Vec::new(), text);
    while givens.len() < MAX_CELLS && !rest.is_empty() && !rest.starts_with('*') {
        let code = ALPHABET.find(rest.chars().next()?)?;
        givens.extend([Digit::new(code as u8 % 10)].into_iter().chain([None].repeat(code / 10)));
        rest = &rest[1..];
    }
    (givens.len() >= FEWEST_CELLS || rest.starts_with('*')).then(|| (givens, rest.strip_prefix('*').unwrap_or(rest)))
}

pub(in crate::formats::link) fn is_scf(text: &str) -> bool {
    split(text).is_some()
}

pub(in crate::formats::link) fn read_scf(text: &str, options: &Options) -> Result<Position> {
    let (givens, flags) = split(text).ok_or_else(super::super::fields::damaged)?;
    let (mut draft, mut flags) = (Draft::new(9)?, flags.chars().peekable());
    CellSet::board(9).iter().zip(givens).for_each(|(cell, digit)| draft.givens[cell] = digit);
    while let Some(flag) = flags.next() {
        // A text ends at a star, and has two for one.
        let mut text =
            || std::iter::from_fn(|| flags.next().filter(|&c| c != '*' || flags.next_if_eq(&'*').is_some())).collect();
        match flag {
            'x' => draft.diagonals = Diagonals::BOTH,
            'w' => draft.add_clue(Clue::new("windoku", [])?),
            't' => draft.about.name = Some(text()),
            'a' => draft.about.setter = Some(text()),
            other => options.meet_unknown(&mut draft, "flag", &other.to_string())?,
        }
    }
    Ok(options.build(draft)?.into())
}
