//! Pencil marks, a coach, and puzzles to print, for people who solve sudoku by hand: classic,
//! sandwich, killer, jigsaw, cracked, and variants with lines, dots and arrows.
//!
//! | To | Use |
//! |---|---|
//! | read a puzzle from CSV, a spreadsheet, text, JSON or a link | [`Reader`], or `str::parse` |
//! | build one, or correct one that was refused | [`Draft`], [`Clue`], [`Tool`], [`Error::draft`] |
//! | play one, with undo | [`Session`], [`Edit`] |
//! | write the live workbook | [`Workbook`] |
//! | get the possibility lists | [`Position::marks`] |
//! | find mistakes | [`Position::check`] |
//! | explain the next step, or all of them | [`Position::hint`], [`Puzzle::steps`] |
//! | solve, and count solutions | [`Puzzle::solve`] |
//! | say how hard it is | [`Puzzle::rate`] |
//! | deal puzzles | [`Dealer`] |
//! | print them | [`Printer`], [`TextBoard`] |
//! | draw a board, and find the cell at a point | [`BoardView`] |
//! | write another format | [`Format`] |
//! | say a result in words or JSON | [`report`] |
//!
//! A [`Puzzle`] is givens and clues. A [`Position`] adds a person's digits, guesses and strikes.
//!
//! ```
//! use pencilmark::{Dealer, Kind, MarkLevel, Position, Workbook};
//!
//! let mut position = Position::from(Dealer::new(Kind::Sandwich).deal(7, 0)?.puzzle);
//! let hint = position.hint(MarkLevel::Read);
//! for (cell, digit) in hint.place {
//!     position.enter(cell, &digit.to_string())?;
//! }
//! assert!(position.has_work() && position.check().is_clean());
//! let xlsx: Vec<u8> = Workbook::new(&position).to_bytes()?;
//! # Ok::<(), pencilmark::Error>(())
//! ```

#![forbid(unsafe_code)]

mod address;
mod choice;
mod constraint;
mod decoration;
mod draw;
mod editor;
mod error;
mod formats;
mod generate;
mod grid;
mod logic;
mod marks;
mod motif;
mod notice;
mod puzzle;
mod reader;
pub mod report;
mod rules;
#[cfg(feature = "pictures")]
mod scan;
mod search;
mod session;
#[cfg(test)]
mod testing;
mod words;
mod workbook;

pub use choice::{Choice, Drawing};
pub use draw::{BoardView, Link, Pages, Paper, Printer, TextBoard, Theme};
pub use editor::{Gesture, Tool};
pub use error::{Error, ErrorKind, Result};
pub use formats::Format;
pub use generate::{Book, Deal, Dealer, Kind, Series};
pub use grid::{Cell, Digit, DigitSet, Solution};
pub use logic::{Case, Check, Mistake, Rating, Step, Technique};
pub use marks::{Conflict, ConflictKind, Flag, House, HouseKind, Marks};
pub use notice::{Notice, NoticeKind};
pub use puzzle::{
    Checking, Doubt, Draft, Entry, Fault, Highlight, Level, MarkLevel, Position, Preferences, Puzzle, Rgb, Scan, Stage,
};
pub use reader::{Positions, Reader};
pub use rules::{Clue, Setting};
pub use search::{Limits, Solutions, Verdict};
pub use session::{Edit, Session};
pub use workbook::{Template, Workbook};
