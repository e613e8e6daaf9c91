//! The switches above the board.

use crate::puzzle::{Preference, Preferences};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Switch {
    Marks,
    Guesses,
    Highlight,
    NextMove,
    Check,
}

/// The further levels of marks take a search.
const LIVE_LEVELS: usize = 4;

impl Switch {
    pub(super) const ALL: [Self; 5] = [Self::Marks, Self::Guesses, Self::Highlight, Self::NextMove, Self::Check];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::NextMove => "Next move",
            Self::Check => "Check my work",
            other => other.defined_name(),
        }
    }

    pub(super) fn defined_name(self) -> &'static str {
        match self {
            Self::Marks => "Marks",
            Self::Guesses => "Guesses",
            Self::Highlight => "Highlight",
            Self::NextMove => "NextMove",
            Self::Check => "CheckMyWork",
        }
    }

    fn preference(self) -> Preference {
        match self {
            Self::Marks => Preference::Marks,
            Self::Guesses => Preference::Guesses,
            Self::Highlight => Preference::Highlight,
            Self::NextMove => Preference::NextMove,
            Self::Check => Preference::Checking,
        }
    }

    /// Anything else that is typed there counts as the first.
    pub(super) fn settings(self) -> &'static [&'static str] {
        let words = self.preference().words();
        if self == Self::Marks { &words[..LIVE_LEVELS] } else { words }
    }

    pub(super) fn setting(self, preferences: Preferences) -> &'static str {
        self.settings().get(self.preference().get(preferences)).unwrap_or(&self.settings()[0])
    }

    pub(super) fn set(self, preferences: Preferences, text: &str) -> Preferences {
        let place = self.settings().iter().position(|known| known.eq_ignore_ascii_case(text.trim()));
        self.preference().set(preferences, place.unwrap_or_default())
    }
}
