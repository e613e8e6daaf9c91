//! A puzzle together with a person's work on it.

use std::collections::BTreeMap;

use super::{Entry, MarkLevel, Puzzle};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Lists, PerCell};
use crate::words::quoted;
use crate::{Error, Result};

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
    /// The cells that the person has coloured.
    pub(crate) colours: BTreeMap<Cell, [u8; 3]>,
    /// Givens that a separate grid of work shows as another digit.
    pub(crate) miscopied: CellSet,
    pub(crate) mark_level: MarkLevel,
    pub(crate) ignores_guesses: bool,
    /// What else its workbook was switched to, by name, so that writing it again changes nothing.
    pub(crate) switches: BTreeMap<&'static str, &'static str>,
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
        self.puzzle.givens[cell].or(if self.ignores_guesses { entry.sure_digit() } else { entry.digit })
    }

    /// Whether the person's digit in a cell is a guess.
    pub fn is_guess(&self, cell: Cell) -> bool {
        self.entries[cell].is_guess
    }

    /// The digits that the person has struck from a cell's list, or left out of their own list there.
    pub fn strikes(&self, cell: Cell) -> DigitSet {
        self.entries[cell].ruled_out(self.puzzle.digits())
    }

    /// The red, green and blue of the colour that the person has given a cell.
    pub fn colour(&self, cell: Cell) -> Option<[u8; 3]> {
        self.colours.get(&cell).copied()
    }

    /// The level that the person's workbook was switched to; `Read` if there was none.
    pub fn mark_level(&self) -> MarkLevel {
        self.mark_level
    }

    /// Whether the person has entered, guessed or struck anything.
    pub fn has_work(&self) -> bool {
        self.entries != PerCell::default() || !self.unread.is_empty()
    }

    /// Types into a cell as in the workbook: `5`, `5?`, `-27`, `5?-27`, the list `234`, or nothing to clear it.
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
            Error::invalid(format!("{} is not understood", quoted(text)), Entry::SPELLINGS)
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
        self.colours.extend(&work.colours);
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

    /// What each cell allows before any clue is read.
    pub(crate) fn basic_lists(&self) -> Lists {
        let (puzzle, digits) = (&self.puzzle, self.digits());
        let (peers, filled) = (puzzle.peers(), digits.filled());
        let mut lists = digits.to_lists(puzzle.size());
        for cell in puzzle.layout.cells() - filled {
            let seen = lists.union(peers[cell] & filled);
            lists[cell] -= seen | self.strikes(cell);
        }
        lists
    }

    pub(crate) fn without_guesses(&self) -> Self {
        Self { ignores_guesses: true, ..self.clone() }
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            entries: PerCell::default(),
            unread: BTreeMap::new(),
            colours: BTreeMap::new(),
            miscopied: CellSet::EMPTY,
            mark_level: MarkLevel::default(),
            ignores_guesses: false,
            switches: BTreeMap::new(),
        }
    }
}
