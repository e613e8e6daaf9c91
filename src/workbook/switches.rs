//! The switches above the board.

use crate::puzzle::{MarkLevel, Position};
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Switch {
    Marks,
    Guesses,
    Highlight,
    NextMove,
    Check,
}

/// In the order of the settings of [`Switch::Marks`].
const LEVELS: [MarkLevel; 4] = [MarkLevel::Read, MarkLevel::Once, MarkLevel::Basic, MarkLevel::Off];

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

    /// Anything else that is typed there counts as the first. A digit to highlight stands at its own number.
    pub(super) fn settings(self) -> &'static [&'static str] {
        match self {
            Self::Marks => &["read", "once", "basic", "off"],
            Self::Guesses => &["count", "ignore"],
            Self::Highlight => &["off", "1", "2", "3", "4", "5", "6", "7", "8", "9", "singles", "pairs"],
            Self::NextMove => &["off", "on", "why", "answer"],
            Self::Check => &["off", "count", "which"],
        }
    }

    pub(super) fn setting(self, position: &Position) -> &'static str {
        let setting = match self {
            Self::Marks => self.settings()
                [LEVELS.iter().position(|&level| level == position.mark_level).unwrap_or_default()]
            .to_owned(),
            Self::Guesses => self.settings()[usize::from(position.ignores_guesses)].to_owned(),
            _ => joined(position.switches.get(self.defined_name()), ""),
        };
        self.known(&setting)
    }

    pub(super) fn set(self, position: &mut Position, text: &str) {
        let setting = self.known(text);
        match self {
            Self::Marks => {
                position.mark_level =
                    LEVELS[self.settings().iter().position(|&known| known == setting).unwrap_or_default()]
            }
            Self::Guesses => position.ignores_guesses = setting == "ignore",
            _ if setting == self.settings()[0] => drop(position.switches.remove(self.defined_name())),
            _ => drop(position.switches.insert(self.defined_name(), setting)),
        }
    }

    fn known(self, text: &str) -> &'static str {
        self.settings().iter().find(|known| known.eq_ignore_ascii_case(text.trim())).unwrap_or(&self.settings()[0])
    }
}
