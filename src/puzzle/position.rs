//! A puzzle together with a person's work on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Entry, MarkLevel, Preferences, Puzzle, Rgb, Scan, Work};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Lists, PerCell};
use crate::words::{each_once, quoted};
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
    /// Of each cell that the person has coloured, in the order that they were added.
    pub(crate) colours: BTreeMap<Cell, Vec<Rgb>>,
    /// Givens that a separate grid of work shows as another digit.
    pub(crate) miscopied: CellSet,
    pub(crate) bookmark: Option<Box<Work>>,
    pub(crate) preferences: Preferences,
    pub(crate) scan: Option<Arc<Scan>>,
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
    /// preferences ignore guesses.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        let entry = self.entries[cell];
        self.puzzle.givens[cell].or(if self.preferences.ignores_guesses { entry.sure_digit() } else { entry.digit })
    }

    /// For each digit from 1, how many more times it has to be set.
    pub fn digits_to_go(&self) -> Vec<usize> {
        let times_set = |digit| self.puzzle.cells().filter(|&cell| self.digit(cell) == Some(digit)).count();
        self.puzzle.digits().iter().map(|digit| self.puzzle.size().saturating_sub(times_set(digit))).collect()
    }

    /// Whether the person's digit in a cell is a guess.
    pub fn is_guess(&self, cell: Cell) -> bool {
        self.entries[cell].is_guess
    }

    /// The digits that the person has struck from a cell's list, or left out of their own list there.
    pub fn strikes(&self, cell: Cell) -> DigitSet {
        self.entries[cell].ruled_out(self.puzzle.digits())
    }

    /// All that the person has put in a cell, but for its colours.
    pub fn entry(&self, cell: Cell) -> Entry {
        self.entries[cell]
    }

    /// What they typed there, if it was not understood.
    pub fn unread(&self, cell: Cell) -> Option<&str> {
        self.unread.get(&cell).map(String::as_str)
    }

    /// The colours that they have given a cell. The workbook shows the first.
    pub fn colours(&self, cell: Cell) -> &[Rgb] {
        self.colours.get(&cell).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn set_colours(&mut self, cell: Cell, colours: Vec<Rgb>) {
        self.colours.remove(&cell);
        self.colours.extend((!colours.is_empty()).then(|| (cell, each_once(colours))));
    }

    /// The help that the person has chosen.
    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// The level of marks among those; `Read` if they chose none.
    pub fn mark_level(&self) -> MarkLevel {
        self.preferences.marks
    }

    /// The same position at another level of marks.
    #[must_use]
    pub fn with_mark_level(mut self, level: MarkLevel) -> Self {
        self.preferences.marks = level;
        self
    }

    /// Whether it has work that a grid of inputs cannot hold.
    pub(crate) fn has_more_than_inputs(&self) -> bool {
        let digits = self.puzzle.digits();
        !self.colours.is_empty()
            || self.bookmark.is_some()
            || self.entries.0.iter().any(|&entry| entry != entry.as_input(digits))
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
        let typed = Entry::parse(text, self.puzzle.size()).ok_or_else(|| {
            Error::invalid(format!("{} is not understood", quoted(text)), Entry::SPELLINGS)
                .at(self.puzzle.cell_name(cell))
        })?;
        self.entries[cell] = Entry { corner: self.entries[cell].corner, ..typed };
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
        self.scan = work.scan.clone().or(self.scan);
        self.colours.extend(work.colours.clone());
        self.bookmark = work.bookmark.clone().filter(|_| work.puzzle.givens == self.puzzle.givens).or(self.bookmark);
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
        self.unread.get(&cell).cloned().unwrap_or_else(|| self.entries[cell].typed(self.puzzle.digits()))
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
        Self { preferences: Preferences { ignores_guesses: true, ..self.preferences }, ..self.clone() }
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
            bookmark: None,
            preferences: Preferences::default(),
            scan: None,
        }
    }
}
