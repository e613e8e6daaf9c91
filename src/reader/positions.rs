//! The puzzles of one input, and what is said of them.

use std::fmt;

use crate::formats::table;
use crate::puzzle::Position;
use crate::{Choice, Error, Notice, NoticeKind, Result};

pub(super) type Items<'a> = Box<dyn Iterator<Item = Result<Position>> + Send + 'a>;

/// The puzzles of one input, in order. A file of one puzzle a line is read as they are asked for,
/// and a bad line does not end it.
pub struct Positions<'a> {
    name: String,
    items: Items<'a>,
    notices: Vec<Notice>,
    notes: Vec<String>,
}

impl<'a> Positions<'a> {
    pub(super) fn new(name: &str, items: Items<'a>, notices: Vec<Notice>) -> Self {
        Self { name: name.to_owned(), items, notes: notices.iter().map(Notice::to_string).collect(), notices }
    }

    /// Keeps only the puzzle with this number, from 1.
    pub(super) fn pick(mut self, number: usize) -> Result<Self> {
        let mut count = 0;
        let picked = self.items.by_ref().find(|_| {
            count += 1;
            count == number
        });
        let missing = Error::invalid(format!("there is no puzzle {number}"), format!("Choose one from 1 to {count}"));
        let picked = picked.ok_or_else(|| missing.offering([Choice::AnyPick]).in_file(&self.name))?;
        Ok(Self { items: Box::new([picked].into_iter()), ..self })
    }

    /// What the person should know of how the input was read, such as the range that was taken.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The same as sentences.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first puzzle.
    ///
    /// # Errors
    /// If it is faulty, or there is none.
    pub fn first(mut self) -> Result<Position> {
        self.next_or_refusal()
    }

    /// The first puzzle, to work on. The notices then also say which of its rules are left, and that there are more.
    ///
    /// # Errors
    /// If it is faulty, or there is none.
    pub fn one(&mut self) -> Result<Position> {
        let position = self.next_or_refusal()?;
        let others = self.next().map(|_| {
            let name = if self.name.is_empty() { "The input" } else { &self.name };
            let text = format!("{name} holds more than one puzzle; this is the first. You can take another");
            Notice::new(NoticeKind::OtherPuzzles, text).offering(Choice::AnyPick)
        });
        self.notices.extend(position.notices().into_iter().chain(others));
        self.notes = self.notices.iter().map(Notice::to_string).collect();
        Ok(position)
    }

    fn next_or_refusal(&mut self) -> Result<Position> {
        self.next().unwrap_or_else(|| Err(table::no_grid().in_file(&self.name)))
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<Position>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.items.next()?.map_err(|error| error.in_file(&self.name)))
    }
}

impl fmt::Debug for Positions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Positions").field("name", &self.name).finish_non_exhaustive()
    }
}
