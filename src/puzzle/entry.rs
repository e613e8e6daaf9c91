//! What a person types in one cell. The workbook's input formulas accept just the same.

use std::fmt;

use crate::grid::{Digit, DigitSet};
use crate::words::joined;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) digit: Option<Digit>,
    pub(crate) is_guess: bool,
    /// The person's own list, if they typed one.
    pub(crate) listed: DigitSet,
    pub(crate) strikes: DigitSet,
}

impl Entry {
    pub(crate) const SPELLINGS: &str = "Type a digit, a guess as 5?, strikes as -27 or your own list as 234";
    /// What people put between digits.
    pub(crate) const SEPARATORS: [char; 3] = [' ', '\u{a0}', ','];
    /// What AutoCorrect and other keyboards make of a hyphen.
    pub(crate) const DASHES: [char; 3] = ['–', '—', '−'];

    pub(crate) fn sure(digit: Digit) -> Self {
        Self { digit: Some(digit), ..Self::default() }
    }

    /// Reads `5`, or else any of `5?`, `234` and nothing, with any strikes after a dash.
    pub(crate) fn parse(text: &str, size: usize) -> Option<Self> {
        let text = text.replace(Self::SEPARATORS, "").replace(Self::DASHES, "-");
        let digit = |c: char| Digit::from_char(c).filter(|digit| digit.index() < size);
        let (head, tail) = text.split_once('-').map_or((text.as_str(), None), |(head, tail)| (head, Some(tail)));
        let strikes: DigitSet =
            tail.unwrap_or_default().chars().filter(|&c| c != '-').map(digit).collect::<Option<_>>()?;
        let struck = (tail.is_none() || !strikes.is_empty()).then_some(Self { strikes, ..Self::default() })?;
        match head.chars().collect::<Vec<char>>()[..] {
            [] => Some(struck),
            ['0'] if strikes.is_empty() => Some(struck),
            [c] => digit(c).filter(|_| strikes.is_empty()).map(Self::sure),
            [c, '?'] => Some(Self { digit: Some(digit(c)?), is_guess: true, ..struck }),
            // A digit twice is more likely a key that bounced than a list.
            _ => Some(Self { listed: head.chars().map(digit).collect::<Option<_>>()?, ..struck })
                .filter(|entry| entry.listed.len() == head.len()),
        }
    }

    pub(crate) fn ruled_out(self, digits: DigitSet) -> DigitSet {
        if self.listed.is_empty() { self.strikes } else { self.strikes | (digits - self.listed) }
    }

    pub(crate) fn sure_digit(self) -> Option<Digit> {
        self.digit.filter(|_| !self.is_guess)
    }

    pub(crate) fn guess(self) -> Option<Digit> {
        self.digit.filter(|_| self.is_guess)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", joined(self.digit, ""), if self.is_guess { "?" } else { "" }, self.listed)?;
        if self.strikes.is_empty() { Ok(()) } else { write!(f, "-{}", self.strikes) }
    }
}
