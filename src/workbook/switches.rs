//! The four switches above the board.

use super::formula::{Expr, Test};
use super::places::{self, Tab};
use crate::puzzle::{Checking, Switches};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Switch {
    Marks,
    Guesses,
    NextMove,
    Check,
}

impl Switch {
    pub(super) const ALL: [Self; 4] = [Self::Marks, Self::Guesses, Self::NextMove, Self::Check];

    pub(super) fn label(self) -> &'static str {
        ["Marks", "Guesses", "Next move", "Check my work"][self as usize]
    }

    pub(super) fn defined_name(self) -> &'static str {
        ["Marks", "Guesses", "NextMove", "CheckMyWork"][self as usize]
    }

    /// Anything else that is typed there counts as the first.
    pub(super) fn settings(self) -> &'static [&'static str] {
        match self {
            Self::Marks => &["read", "basic"],
            Self::Guesses => &["count", "ignore"],
            Self::NextMove => &["off", "on"],
            Self::Check => &["off", "count", "which"],
        }
    }

    pub(super) fn setting(self, switches: Switches) -> &'static str {
        self.settings()[match self {
            Self::Marks => switches.basic_marks.into(),
            Self::Guesses => switches.ignore_guesses.into(),
            Self::NextMove => switches.next_move.into(),
            Self::Check => switches.checking as usize,
        }]
    }

    pub(super) fn set(self, switches: &mut Switches, text: &str) {
        let setting = self.settings().iter().position(|known| known.eq_ignore_ascii_case(text)).unwrap_or_default();
        match self {
            Self::Marks => switches.basic_marks = setting == 1,
            Self::Guesses => switches.ignore_guesses = setting == 1,
            Self::NextMove => switches.next_move = setting == 1,
            Self::Check => switches.checking = [Checking::Off, Checking::Count, Checking::Which][setting],
        }
    }

    pub(super) fn is(self, setting: &str) -> Test {
        debug_assert!(self.settings().contains(&setting));
        Expr::cell(Tab::Board, places::switch(self as usize)[1].first).is(setting)
    }
}
