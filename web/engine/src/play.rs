//! The moves of a game.

use std::borrow::Cow;

use pencilmark::{Checking, Digit, Edit, Highlight, MarkLevel, Preferences, Session};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::{Board, cells};
use crate::said::{Result, reply};
use crate::view::View;

const LEVELS: [(&str, MarkLevel); 6] = [
    ("off", MarkLevel::Off),
    ("basic", MarkLevel::Basic),
    ("once", MarkLevel::Once),
    ("read", MarkLevel::Read),
    ("logic", MarkLevel::Logic),
    ("true", MarkLevel::True),
];
const HIGHLIGHTS: [(&str, Highlight); 3] =
    [("off", Highlight::Off), ("singles", Highlight::Singles), ("pairs", Highlight::Pairs)];
const CHECKS: [(&str, Checking); 3] = [("off", Checking::Off), ("count", Checking::Count), ("which", Checking::Which)];

fn word<T: PartialEq>(table: &[(&str, T)], value: T) -> String {
    table.iter().find(|(_, own)| *own == value).unwrap_or(&table[0]).0.to_owned()
}

fn meant<T: Copy>(table: &[(&str, T)], word: &str) -> T {
    table.iter().find(|(own, _)| *own == word).unwrap_or(&table[0]).1
}

/// The workbook's switches, as far as the page has them.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Help {
    #[tsify(type = r#""off" | "basic" | "once" | "read" | "logic" | "true""#)]
    marks: String,
    #[tsify(type = r#""off" | "singles" | "pairs""#)]
    highlight: String,
    #[tsify(type = r#""off" | "count" | "which""#)]
    checking: String,
    ignores_guesses: bool,
}

impl Help {
    pub fn of(preferences: Preferences) -> Self {
        Self {
            marks: word(&LEVELS, preferences.marks),
            highlight: word(&HIGHLIGHTS, preferences.highlight),
            checking: word(&CHECKS, preferences.checking),
            ignores_guesses: preferences.ignores_guesses,
        }
    }

    fn over(self, mut preferences: Preferences) -> Preferences {
        preferences.marks = meant(&LEVELS, &self.marks);
        preferences.highlight = meant(&HIGHLIGHTS, &self.highlight);
        preferences.checking = meant(&CHECKS, &self.checking);
        preferences.ignores_guesses = self.ignores_guesses;
        preferences
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Digit,
    Guess,
    Strike,
    Centre,
    Corner,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Look,
    Write { cells: Vec<usize>, mark: Mark, digit: u8 },
    Colour { cells: Vec<usize>, colour: [u8; 3] },
    Erase { cells: Vec<usize> },
    Restart,
    Undo,
    Redo,
    UndoMistakes,
    Bookmark,
    ToBookmark,
    ApplyHint,
    ShowSolution,
    Help { help: Help },
    Enforce { rule: String, on: bool },
}

impl Engine {
    /// The game, with the help that it is to get.
    pub fn session(&self) -> Result<Cow<'_, Session>> {
        let mut session = Cow::Borrowed(self.session.as_ref().ok_or(NO_GAME)?);
        if !self.has_help {
            let mut unaided = Preferences::default();
            unaided.marks = MarkLevel::Off;
            session.to_mut().set_preferences(unaided);
        }
        Ok(session)
    }
}

const NO_GAME: &str = "No game is open. Load the page again.";

#[wasm_bindgen]
impl Engine {
    pub fn resume(&mut self, saved: &str, has_help: bool) -> Result<Ts<Board>> {
        *self = Self { session: Some(Session::resume(saved)?), has_help, ..Self::default() };
        self.board()
    }

    pub fn board(&self) -> Result<Ts<Board>> {
        reply(Board::new(self.session()?.position().puzzle()))
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<Ts<View>> {
        let (session, hint) = (self.session.as_mut().ok_or(NO_GAME)?, self.hint.take());
        let puzzle = session.position().puzzle().clone();
        match action.to_rust()? {
            Action::Look => self.hint = hint,
            Action::Write { cells: at, mark, digit } => {
                let edit = match mark {
                    Mark::Digit => Edit::Digit,
                    Mark::Guess => Edit::Guess,
                    Mark::Strike => Edit::Strike,
                    Mark::Centre => Edit::List,
                    Mark::Corner => Edit::Corner,
                };
                _ = Digit::new(digit).map(|digit| session.edit(cells(&puzzle, &at), edit(digit)));
            }
            Action::Colour { cells: at, colour } => _ = session.edit(cells(&puzzle, &at), Edit::Colour(colour)),
            Action::Erase { cells: at } => _ = session.edit(cells(&puzzle, &at), Edit::Erase),
            Action::Restart => _ = session.edit(puzzle.cells(), Edit::Clear),
            Action::Undo => _ = session.undo(),
            Action::Redo => _ = session.redo(),
            Action::UndoMistakes => _ = session.undo_mistakes(),
            Action::Bookmark => session.set_bookmark(),
            Action::ToBookmark => _ = session.return_to_bookmark(),
            Action::ApplyHint => _ = hint.map(|hint| session.apply(hint.step())),
            Action::ShowSolution => session.show_solution()?,
            Action::Enforce { rule, on } => session.set_left(&rule, !on)?,
            Action::Help { help } => {
                session.set_preferences(help.over(session.position().preferences()));
                self.has_help = true;
            }
        }
        let saved = session.save();
        reply(View::new(&*self.session()?, saved, self.has_help))
    }
}
