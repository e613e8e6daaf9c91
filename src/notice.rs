//! What a person should know of something that went through.

use std::fmt;

use crate::Choice;
use crate::words::printable;

/// What a [`Notice`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeKind {
    /// Where the grid was found, and what round it was left out.
    Place,
    /// Colours, borders or fonts were taken to mean something.
    Drawing,
    /// A sheet was left out.
    OtherSheet,
    /// The input holds more puzzles than the one that was taken.
    OtherPuzzles,
    /// What was chosen does not apply to this input. The notice's choice is that one.
    UnusedChoice,
    /// Only a part of a damaged workbook was recovered.
    Salvaged,
    /// The file itself has doubts about its puzzle.
    Doubt,
    /// Some rules are left to the person.
    RulesLeft,
    /// A search ran out of budget.
    NotProven,
    /// The format has no place for some of the person's work.
    WorkLost,
    /// What was dealt is only the nearest to what was asked for.
    Shortfall,
    /// Cages or regions with no title were known by their shape. It says how they were read.
    Reading,
    /// Words of the input were not used. It quotes them.
    UnusedWords,
    /// The puzzle was read from a picture, and so may need correcting.
    Picture,
    /// One cell of a picture may have been misread.
    Misread,
    /// Rules were recognised in a link's drawings and words.
    Inferred,
    /// The puzzle has several solutions, so some of it may not have been copied.
    SeveralSolutions,
}

/// Something to tell the person that is no failure. It prints as one or more sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    kind: NoticeKind,
    text: String,
    choices: Vec<Choice>,
}

impl Notice {
    pub(crate) fn new(kind: NoticeKind, text: impl AsRef<str>) -> Self {
        Self { kind, text: printable(text.as_ref()), choices: Vec::new() }
    }

    /// The text must end with what the choice does.
    pub(crate) fn offering(self, choice: Choice) -> Self {
        Self { choices: vec![choice], ..self }
    }

    /// What it is about.
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }

    /// The choices that its last sentence speaks of.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.text)
    }
}
