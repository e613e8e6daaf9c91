//! A puzzle together with a person's work on it.

use std::collections::BTreeMap;
use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Grid, PerCell, Puzzle};
use crate::words::quoted;
use crate::{Error, Result};

/// What a person has typed in one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) digit: Option<Digit>,
    pub(crate) is_guess: bool,
    pub(crate) strikes: DigitSet,
}

impl Entry {
    pub(crate) fn sure(digit: Digit) -> Self {
        Self { digit: Some(digit), ..Self::default() }
    }

    /// Reads `5`, `5?`, `-27` or `5?-27`. The workbook's input formulas accept just the same.
    pub(crate) fn parse(text: &str, size: usize) -> Option<Self> {
        let text = text.replace([' ', '\u{a0}'], "");
        let digit = |c: char| Digit::from_char(c).filter(|digit| digit.index() < size);
        let (head, strikes) = match text.split_once('-') {
            Some((_, "")) => return None,
            Some((head, tail)) => (head, tail.chars().map(digit).collect::<Option<DigitSet>>()?),
            None => (text.as_str(), DigitSet::EMPTY),
        };
        match head.chars().collect::<Vec<char>>()[..] {
            [] => Some(Self { strikes, ..Self::default() }),
            ['0'] if strikes.is_empty() => Some(Self::default()),
            [c] if strikes.is_empty() => digit(c).map(Self::sure),
            [c, '?'] => Some(Self { digit: Some(digit(c)?), is_guess: true, strikes }),
            _ => None,
        }
    }

    pub(crate) fn sure_digit(self) -> Option<Digit> {
        self.digit.filter(|_| !self.is_guess)
    }

    pub(crate) fn guess(self) -> Option<Digit> {
        self.digit.filter(|_| self.is_guess)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(digit) = self.digit {
            write!(f, "{digit}{}", if self.is_guess { "?" } else { "" })?;
        }
        if self.strikes.is_empty() { Ok(()) } else { write!(f, "-{}", self.strikes) }
    }
}

/// How much "Check my work" tells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Checking {
    #[default]
    Off,
    Count,
    Which,
}

/// The switches of a workbook, kept so that writing it again changes nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Switches {
    pub(crate) basic_marks: bool,
    pub(crate) ignore_guesses: bool,
    pub(crate) next_move: bool,
    pub(crate) checking: Checking,
    pub(crate) no_answer: bool,
}

/// A [`Puzzle`] and the person's digits, guesses and strikes, kept apart.
///
/// ```
/// use pencilmark::Position;
///
/// let mut position: Position = "1... ..2. .3.. ....".replace(' ', "").parse()?;
/// let cell = position.puzzle().cell(1, 2).unwrap();
/// position.enter(cell, "2?-4")?;
/// assert!(position.is_guess(cell));
/// assert_eq!(position.strikes(cell).to_string(), "4");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Position {
    pub(crate) puzzle: Puzzle,
    pub(crate) entries: PerCell<Entry>,
    /// Input that was not understood. It counts as empty, and is kept because it is the person's.
    pub(crate) unread: BTreeMap<Cell, String>,
    /// Givens that a separate grid of work shows as another digit.
    pub(crate) miscopied: CellSet,
    pub(crate) switches: Switches,
}

impl Position {
    pub(crate) fn solved(puzzle: &Puzzle, solution: &Grid) -> Self {
        let entry =
            |cell: Cell| solution[cell].filter(|_| puzzle.givens[cell].is_none()).map(Entry::sure).unwrap_or_default();
        Self { entries: PerCell::from_fn(entry), ..puzzle.clone().into() }
    }

    /// The givens and clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digit that a cell is set to: given, entered or guessed. A guess does not count when the
    /// position comes from a workbook that is switched to ignore guesses.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        let entry = self.entries[cell];
        self.puzzle.givens[cell].or(if self.switches.ignore_guesses { entry.sure_digit() } else { entry.digit })
    }

    /// Whether the person's digit in a cell is a guess.
    pub fn is_guess(&self, cell: Cell) -> bool {
        self.entries[cell].is_guess
    }

    /// The digits that the person has struck from a cell's list.
    pub fn strikes(&self, cell: Cell) -> DigitSet {
        self.entries[cell].strikes
    }

    /// Whether the person has entered, guessed or struck anything.
    pub fn has_work(&self) -> bool {
        self.entries != PerCell::default() || !self.unread.is_empty()
    }

    /// Types into a cell as in the workbook: `5`, `5?`, `-27`, `5?-27`, or nothing to clear it.
    ///
    /// # Errors
    /// If the cell is a given or off the board, or the text is none of those.
    pub fn enter(&mut self, cell: Cell, text: &str) -> Result<()> {
        if !self.puzzle.open_cells().contains(cell) {
            let error =
                Error::invalid("the cell is not one to fill in", "Choose a cell of this board that has no given");
            return Err(error.at(self.puzzle.cell_name(cell)));
        }
        self.entries[cell] = Entry::parse(text, self.puzzle.size()).ok_or_else(|| {
            Error::invalid(
                format!("{} is not understood", quoted(text)),
                "Type a digit, a guess as 5? or strikes as -27",
            )
            .at(self.puzzle.cell_name(cell))
        })?;
        self.unread.remove(&cell);
        Ok(())
    }

    /// Takes the digits of a second grid as the person's work. It may repeat the givens.
    ///
    /// # Errors
    /// If the two boards differ in size.
    pub fn with_work(mut self, work: &Position) -> Result<Self> {
        let (size, other) = (self.puzzle.size(), work.puzzle.size());
        if size != other {
            let cause = format!("the work is {other}×{other} but the puzzle is {size}×{size}");
            return Err(Error::invalid(cause, "Give the grid that belongs to this puzzle"));
        }
        for cell in self.puzzle.cells() {
            let entry = work.puzzle.givens[cell].map_or(work.entries[cell], Entry::sure);
            match (self.puzzle.givens[cell], entry.digit) {
                (Some(given), Some(digit)) if given != digit => self.miscopied.insert(cell),
                (None, _) if entry != Entry::default() => self.entries[cell] = entry,
                _ => {}
            }
        }
        self.unread.extend(
            work.unread
                .iter()
                .filter(|(cell, _)| self.puzzle.givens[**cell].is_none())
                .map(|(&cell, text)| (cell, text.clone())),
        );
        Ok(self)
    }

    /// Takes an entry from a file's block of work, which may repeat a given but not change it.
    pub(crate) fn copy_entry(&mut self, cell: Cell, entry: Entry) -> Result<()> {
        match (self.puzzle.givens[cell], entry.digit) {
            (None, _) => self.entries[cell] = entry,
            (Some(given), Some(digit)) if given != digit => {
                let cause = format!("it has the entry {digit}, but {given} is given there");
                return Err(
                    Error::invalid(cause, "Remove the entry, or correct the given").at(self.puzzle.cell_name(cell))
                );
            }
            (Some(_), _) => {}
        }
        Ok(())
    }

    /// Like [`enter`](Self::enter), but keeps text that is not understood.
    pub(crate) fn enter_or_keep(&mut self, cell: Cell, text: &str) {
        if self.enter(cell, text).is_err() && self.puzzle.open_cells().contains(cell) {
            self.entries[cell] = Entry::default();
            self.unread.insert(cell, text.to_owned());
        }
    }

    /// What a cell's input holds.
    pub(crate) fn typed(&self, cell: Cell) -> String {
        self.unread.get(&cell).cloned().unwrap_or_else(|| self.entries[cell].to_string())
    }

    pub(crate) fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self.digit(cell))
    }

    pub(crate) fn without_guesses(&self) -> Self {
        Self { switches: Switches { ignore_guesses: true, ..self.switches }, ..self.clone() }
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            entries: PerCell::default(),
            unread: BTreeMap::new(),
            miscopied: CellSet::EMPTY,
            switches: Switches::default(),
        }
    }
}
