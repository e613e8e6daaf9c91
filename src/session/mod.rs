//! A game in progress.

mod edit;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use edit::Edit;

use crate::grid::Cell;
use crate::logic::{Answers, Check, Step};
use crate::marks::Marks;
use crate::puzzle::{MarkLevel, Position, Preferences, Work};
use crate::search::Solutions;
use crate::workbook::Workbook;

/// A [`Position`] that is being played: edits, undo and a bookmark. It searches for the solutions just once.
///
/// JSON and the workbook carry all of its position, with the bookmark and the preferences, but not what undo holds.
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
    /// The work before each move, and after each that was undone. The nearest is last.
    past: Vec<Work>,
    future: Vec<Work>,
    answers: OnceLock<Answers>,
}

impl Session {
    /// Goes on from a position.
    pub fn new(position: Position) -> Self {
        Self { position, past: Vec::new(), future: Vec::new(), answers: OnceLock::new() }
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Changes the help that is given. That is no move, so undo passes it by.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.position.preferences = preferences;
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
        self.past.pop().map(|work| self.future.push(self.position.replace_work(work))).is_some()
    }

    /// Makes the last move that was taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.future.pop().map(|work| self.past.push(self.position.replace_work(work))).is_some()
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
        self.position.bookmark.clone().is_some_and(|work| self.make_move(|position| drop(position.replace_work(*work))))
    }

    fn make_move(&mut self, change: impl FnOnce(&mut Position)) -> bool {
        let before = self.position.work();
        change(&mut self.position);
        let has_changed = self.position.work() != before;
        if has_changed {
            self.past.push(before);
            self.future.clear();
        }
        has_changed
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
