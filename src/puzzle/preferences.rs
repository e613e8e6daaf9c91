//! How much help a person wants.

use super::MarkLevel;
use crate::grid::Digit;

/// The help that a person has chosen. The workbook shows these as its switches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// How much is struck from the lists.
    pub marks: MarkLevel,
    /// Whether a guess counts as an empty cell.
    pub ignores_guesses: bool,
    /// What lights up.
    pub highlight: Highlight,
    /// How much of the next step is told unasked, if any.
    pub next_move: Option<Stage>,
    /// How much is told of mistakes unasked.
    pub checking: Checking,
    /// Whether the answer stays out of any workbook that is written.
    pub hides_answer: bool,
}

/// What lights up on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// Nothing.
    #[default]
    Off,
    /// A digit, wherever it is set or marked.
    Digit(Digit),
    /// Naked and hidden singles.
    Singles,
    /// The cells with two marks.
    Pairs,
}

/// How much of a step is told, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Look,
    /// The technique and its idea.
    Why,
    /// The whole argument, with its digit or its strikes.
    Answer,
}

/// How much is told of mistakes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Checking {
    /// Nothing.
    #[default]
    Off,
    /// How many there are.
    Count,
    /// Which cells have them.
    Which,
}

/// One preference, as a file spells it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preference {
    Marks,
    Guesses,
    Highlight,
    NextMove,
    Checking,
    Answer,
}

impl Preference {
    pub(crate) const ALL: [Self; 6] =
        [Self::Marks, Self::Guesses, Self::Highlight, Self::NextMove, Self::Checking, Self::Answer];

    /// The first is the default. A digit to highlight stands at its own number.
    pub(crate) fn words(self) -> &'static [&'static str] {
        match self {
            Self::Marks => &["read", "once", "basic", "off", "logic", "true"],
            Self::Guesses => &["count", "ignore"],
            Self::Highlight => &["off", "1", "2", "3", "4", "5", "6", "7", "8", "9", "singles", "pairs"],
            Self::NextMove => &["off", "on", "why", "answer"],
            Self::Checking => &["off", "count", "which"],
            Self::Answer => &["stored", "left out"],
        }
    }

    /// Sets it to one of its words, by that word's place.
    pub(crate) fn set(self, mut preferences: Preferences, place: usize) -> Preferences {
        use MarkLevel::{Basic, Logic, Off, Once, Read, True};
        match self {
            Self::Marks => preferences.marks = [Read, Once, Basic, Off, Logic, True][place],
            Self::Guesses => preferences.ignores_guesses = place == 1,
            Self::Highlight => {
                preferences.highlight = match place {
                    0 => Highlight::Off,
                    1..=9 => Highlight::Digit(Digit::from_index(place - 1)),
                    10 => Highlight::Singles,
                    _ => Highlight::Pairs,
                }
            }
            Self::NextMove => {
                preferences.next_move = [None, Some(Stage::Look), Some(Stage::Why), Some(Stage::Answer)][place]
            }
            Self::Checking => preferences.checking = [Checking::Off, Checking::Count, Checking::Which][place],
            Self::Answer => preferences.hides_answer = place == 1,
        }
        preferences
    }

    /// The place of the word that it is set to.
    pub(crate) fn get(self, preferences: Preferences) -> usize {
        (0..self.words().len()).find(|&place| self.set(preferences, place) == preferences).unwrap_or_default()
    }
}
