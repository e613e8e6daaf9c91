//! A game in progress.

mod edit;
mod history;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use edit::Edit;
use history::Move;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::grid::Cell;
use crate::logic::{Answers, Check, Step};
use crate::marks::Marks;
use crate::puzzle::{Draft, Entry, MarkLevel, Position, Preferences};
use crate::search::Solutions;
use crate::words::quoted;
use crate::workbook::Workbook;
use crate::{Error, Result};

/// A [`Position`] that is being played: edits, undo and a bookmark. It searches for the solutions just once.
///
/// JSON and the workbook carry all of its position, with the bookmark and the preferences, but not what undo holds.
/// [`save`](Self::save) keeps that too.
///
/// ```
/// use pencilmark::{Digit, Edit, Session};
///
/// let mut session = Session::new("1.....2..3.....4".parse()?);
/// let cells = [(1, 2), (1, 3)].map(|(row, column)| session.position().puzzle().cell(row, column).unwrap());
/// session.edit(cells, Edit::Corner(Digit::new(4).unwrap()));
/// session.apply(&session.hint());
/// assert!(session.check().is_clean() && session.undo());
/// assert_eq!(session.position().entry(cells[1]).corner.to_string(), "4");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Session {
    position: Position,
    /// What undo and redo would do. The nearest is last.
    past: Vec<Move>,
    future: Vec<Move>,
    answers: OnceLock<Answers>,
}

#[derive(Serialize, Deserialize)]
struct Saved<Moves> {
    /// The text of its JSON.
    position: String,
    past: Moves,
    future: Moves,
}

impl Session {
    /// Goes on from a position.
    pub fn new(position: Position) -> Self {
        Self { position, past: Vec::new(), future: Vec::new(), answers: OnceLock::new() }
    }

    /// The game with all that undo and redo hold, as JSON that [`resume`](Self::resume) takes in any later version.
    pub fn save(&self) -> String {
        json!(Saved { position: self.position.to_json(None), past: &self.past, future: &self.future }).to_string()
    }

    /// Goes on from a game that was [saved](Self::save).
    ///
    /// # Errors
    /// If the text is no such game.
    pub fn resume(saved: &str) -> Result<Self> {
        let Saved { position, past, future } = serde_json::from_str(saved).map_err(|error| {
            Error::invalid(format!("the saved game is damaged ({error})"), "Open the puzzle again from its file")
        })?;
        Ok(Self { past, future, ..Self::new(position.parse()?) })
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Changes the help that is given. That is no move, so undo passes it by.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.position.preferences = preferences;
    }

    /// Leaves a rule to the person, or enforces it again. The work and its history stay.
    ///
    /// # Errors
    /// If the puzzle has no such rule, or cannot have it enforced.
    pub fn set_left(&mut self, rule: &str, is_left: bool) -> Result<()> {
        let mut draft = Draft::from(&self.position.puzzle);
        if !draft.has_rule(rule) {
            return Err(Error::invalid(format!("the puzzle has no rule {}", quoted(rule)), "Name one of its own"));
        }
        draft.shown.left.retain(|name| name != rule);
        draft.shown.left.extend(is_left.then(|| rule.to_owned()));
        (self.position.puzzle, self.answers) = (draft.build()?, OnceLock::new());
        Ok(())
    }

    /// Edits some cells, as one move. Cells that cannot take the edit are passed over. Says whether anything changed.
    pub fn edit(&mut self, cells: impl IntoIterator<Item = Cell>, edit: Edit) -> bool {
        self.make_move(|position| edit.apply(position, cells.into_iter().collect()))
    }

    /// Sets a step's digits and strikes its marks, as one move. Says whether anything changed.
    pub fn apply(&mut self, step: &Step) -> bool {
        self.make_move(|position| edit::apply_step(position, step))
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is one to make again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|back| self.future.push(back.make(&mut self.position))).is_some()
    }

    /// Makes the last move that was taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.future.pop().map(|again| self.past.push(again.make(&mut self.position))).is_some()
    }

    /// Goes back to when no digit, guess or strike was wrong, as a move that can be undone. Mistakes that are older
    /// than every move are erased instead. Says whether anything changed.
    pub fn undo_mistakes(&mut self) -> bool {
        // Found first, so that the copy shares them.
        self.answers();
        let mut earlier = self.clone();
        while !earlier.check().wrong_cells().is_empty() {
            if !earlier.undo() {
                let open = self.position.puzzle.open_cells();
                let wrong = self.check().wrong_cells().into_iter().filter(|&cell| open.contains(cell));
                return self.edit(wrong, Edit::Clear);
            }
        }
        self.make_move(|position| position.set_work(earlier.position.work()))
    }

    /// Fills the board with the solution, as one move.
    ///
    /// # Errors
    /// If the puzzle is not proven to have just one.
    pub fn show_solution(&mut self) -> Result<()> {
        let solutions = self.solutions();
        let none = || Error::invalid(solutions.verdict().to_string(), "So there is no one solution to show");
        let solution = solutions.unique().or(self.position.puzzle.setters_answer(&solutions)).ok_or_else(none)?;
        self.make_move(|position| {
            for cell in position.puzzle.open_cells() {
                position.entries[cell] = Entry { digit: solution.0[cell], is_guess: false, ..position.entries[cell] };
            }
            position.unread.clear();
        });
        Ok(())
    }

    /// Remembers the work as it stands, in place of any earlier bookmark.
    pub fn set_bookmark(&mut self) {
        self.position.bookmark = Some(Box::new(self.position.work()));
    }

    /// Whether a bookmark is set.
    pub fn has_bookmark(&self) -> bool {
        self.position.bookmark.is_some()
    }

    /// Goes back to the bookmark, as a move that can be undone. Says whether anything changed.
    pub fn return_to_bookmark(&mut self) -> bool {
        self.position.bookmark.clone().is_some_and(|work| self.make_move(|position| position.set_work(*work)))
    }

    fn make_move(&mut self, change: impl FnOnce(&mut Position)) -> bool {
        let before = self.position.clone();
        change(&mut self.position);
        let Some(back) = Move::back(&before, &self.position) else { return false };
        self.past.push(back);
        self.future.clear();
        true
    }

    fn answers(&self) -> &Answers {
        self.answers.get_or_init(|| Answers::of(&self.position.puzzle))
    }

    /// What a bounded search finds from the givens and clues alone.
    pub fn solutions(&self) -> Solutions {
        self.answers().solutions
    }

    /// The lists, at the level of its preferences.
    pub fn marks(&self) -> Marks {
        match self.position.mark_level() {
            MarkLevel::True => self.position.true_marks(self.solutions()),
            level => self.position.marks(level),
        }
    }

    /// As [`Position::check`].
    pub fn check(&self) -> Check {
        self.position.check_against(self.answers())
    }

    /// As [`Position::hint`], at the level of its preferences.
    pub fn hint(&self) -> Step {
        self.position.hint_after(&self.check(), self.position.mark_level())
    }

    /// As [`Workbook::new`].
    pub fn workbook(&self) -> Workbook {
        Workbook::with_solutions(&self.position, self.solutions())
    }
}
