//! What a person has in one cell, and how it is typed. The workbook's input formulas accept just the same.

use crate::grid::{Digit, DigitSet};
use crate::words::joined;

/// What a person has put in one cell. Under a digit that is no guess, the marks are kept but count for nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Their digit.
    pub digit: Option<Digit>,
    /// Whether that is a guess.
    pub is_guess: bool,
    /// Their own list. Unless it is empty, it rules out every other digit.
    pub listed: DigitSet,
    /// The digits that they have struck.
    pub strikes: DigitSet,
    /// Their corner marks, which rule out nothing.
    pub corner: DigitSet,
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

    /// As much of it as one input can say. `digits` are those of the board.
    pub(crate) fn as_input(self, digits: DigitSet) -> Self {
        let entry = Self { corner: DigitSet::EMPTY, ..self };
        match self.sure_digit() {
            Some(digit) => Self::sure(digit),
            None if self.is_guess || self.listed.len() == 1 => {
                Self { listed: DigitSet::EMPTY, strikes: self.ruled_out(digits), ..entry }
            }
            None => entry,
        }
    }

    /// The text of that input.
    pub(crate) fn typed(self, digits: DigitSet) -> String {
        let Self { digit, is_guess, listed, strikes, .. } = self.as_input(digits);
        let (guess, dash) = (if is_guess { "?" } else { "" }, if strikes.is_empty() { "" } else { "-" });
        format!("{}{guess}{listed}{dash}{strikes}", joined(digit, ""))
    }

    pub(crate) fn ruled_out(self, digits: DigitSet) -> DigitSet {
        match self.sure_digit() {
            Some(_) => DigitSet::EMPTY,
            None if self.listed.is_empty() => self.strikes,
            None => self.strikes | (digits - self.listed),
        }
    }

    pub(crate) fn sure_digit(self) -> Option<Digit> {
        self.digit.filter(|_| !self.is_guess)
    }

    pub(crate) fn guess(self) -> Option<Digit> {
        self.digit.filter(|_| self.is_guess)
    }
}
