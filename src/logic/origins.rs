//! What took each mark that no set digit rules out.

use super::board::Board;
use super::candidates::Candidates;
use super::technique::Technique;
use crate::grid::{Cell, Digit, PerCell};
use crate::words::{all_of, each_once};

/// A step names at most this many of the clues whose reading it rests on.
const MOST_CLUES_NAMED: usize = 2;
/// A single names at most this many of the things that took its other marks.
const MOST_NAMED: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Person,
    /// The reading of this constraint.
    Clue(usize),
    Step(Technique),
}

impl Origin {
    /// What comes before the marks: "the arrow at r1c1 rules out".
    pub(super) fn words(self, board: &Board) -> String {
        match self {
            Self::Person => "you have struck".to_owned(),
            Self::Clue(index) => format!("reading {} rules out", board.puzzle().name_of(board.bound(index))),
            Self::Step(technique) => format!("an earlier step ({technique}) ruled out"),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Origins(Box<PerCell<[Origin; 9]>>);

impl Origins {
    pub(super) fn of(&self, cell: Cell, digit: Digit) -> Origin {
        self.0[cell][digit.index()]
    }

    pub(super) fn note(&mut self, cell: Cell, digit: Digit, origin: Origin) {
        self.0[cell][digit.index()] = origin;
    }

    /// The names of the clues whose reading took some marks.
    pub(super) fn clues(&self, board: &Board, marks: &Candidates) -> Option<String> {
        let clue = |(cell, digit)| match self.of(cell, digit) {
            Origin::Clue(index) => Some(board.puzzle().name_of(board.bound(index))),
            _ => None,
        };
        let mut clues = Some(each_once(marks.pairs().into_iter().filter_map(clue))).filter(|all| !all.is_empty())?;
        if clues.len() > MOST_CLUES_NAMED {
            clues.splice(MOST_CLUES_NAMED - 1.., ["the other clues there".to_owned()]);
        }
        Some(all_of(clues))
    }

    /// A sentence to add, if reading took any of the marks.
    pub(super) fn advice(&self, board: &Board, marks: &Candidates) -> String {
        self.clues(board, marks).map(|clues| format!(" It helps to read {clues} first.")).unwrap_or_default()
    }

    /// Some marks, gathered by the words for what took them.
    pub(super) fn sorted(&self, board: &Board, marks: &Candidates) -> Vec<(String, Candidates)> {
        let mut sorted: Vec<(String, Candidates)> = Vec::new();
        for (cell, digit) in marks.pairs() {
            let (origin, mark) = (self.of(cell, digit), Candidates::mark(cell, digit));
            let is_named = |words: &String| sorted.len() < MOST_NAMED || sorted.iter().any(|(known, _)| known == words);
            let words = Some(origin.words(board)).filter(|words| origin == Origin::Person || is_named(words));
            let words = words.unwrap_or_else(|| "other clues rule out".to_owned());
            match sorted.iter_mut().find(|(known, _)| *known == words) {
                Some((_, marks)) => marks.add_all(&mark),
                None => sorted.push((words, mark)),
            }
        }
        sorted
    }
}
