//! The books that the workbook keeps: lists, flags, counts and conflicts.

pub(crate) mod conflicts;
mod houses;
pub(crate) mod reading;
#[cfg(test)]
mod tests;

pub use conflicts::Conflict;
pub use houses::{House, HouseKind};

use crate::puzzle::{Cell, CellSet, DigitSet, Group, Lists, Position};

/// How much is struck from the lists. Each level strikes all that the one before it does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarkLevel {
    /// Digits that a peer is set to, and those that the person has struck.
    Basic,
    /// Digits that do not survive reading every sum, again and again.
    #[default]
    Read,
    /// Digits that a technique short of a trial strikes.
    Logic,
    /// Digits that no solution has there.
    True,
}

/// What is special about an empty cell's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flag {
    /// One digit is left: `S`.
    Single,
    /// No digit is left: `X`.
    Impossible,
}

impl Flag {
    /// `S` or `X`.
    pub fn letter(self) -> char {
        match self {
            Flag::Single => 'S',
            Flag::Impossible => 'X',
        }
    }
}

/// The possibility lists of a position, from [`Position::marks`].
#[derive(Debug, Clone)]
pub struct Marks {
    pub(crate) position: Position,
    pub(crate) lists: Lists,
    pub(crate) open: CellSet,
    conflicts: Vec<Conflict>,
    pub(crate) complete: bool,
}

/// What each cell allows before any sum is read.
pub(crate) fn basic_lists(position: &Position) -> Lists {
    let (puzzle, digits) = (&position.puzzle, position.digits());
    let (peers, filled) = (puzzle.peers(), digits.filled());
    let mut lists = digits.to_lists(puzzle.size());
    for cell in puzzle.layout.cells() - filled {
        let seen = lists.union(peers[cell] & filled);
        lists[cell] -= seen | position.strikes(cell);
    }
    lists
}

impl Marks {
    pub(crate) fn basic(position: &Position) -> Self {
        let lists = basic_lists(position);
        Self::new(position, lists, &reading::broken_clues(&position.puzzle, &lists))
    }

    pub(crate) fn read(position: &Position) -> Self {
        let mut lists = basic_lists(position);
        let broken = reading::read_all(&position.puzzle, &mut lists);
        Self::new(position, lists, &broken)
    }

    fn new(position: &Position, lists: Lists, broken_clues: &[usize]) -> Self {
        let (puzzle, digits) = (&position.puzzle, position.digits());
        let mut conflicts = conflicts::repeats(puzzle, &digits);
        conflicts.extend(broken_clues.iter().map(|&index| conflicts::unmet_clue(puzzle, index)));
        conflicts.extend(conflicts::unread_inputs(position));
        Self {
            position: position.clone(),
            lists,
            open: puzzle.layout.cells() - digits.filled(),
            conflicts,
            complete: true,
        }
    }

    /// The position that these are the marks of.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A cell's possibility list. A set cell has none.
    pub fn list(&self, cell: Cell) -> DigitSet {
        if self.open.contains(cell) { self.lists[cell] } else { DigitSet::EMPTY }
    }

    /// The flag of an empty cell with one mark or none.
    pub fn flag(&self, cell: Cell) -> Option<Flag> {
        match self.lists[cell].len() {
            _ if !self.open.contains(cell) => None,
            0 => Some(Flag::Impossible),
            1 => Some(Flag::Single),
            _ => None,
        }
    }

    /// The number of cells with an `S`.
    pub fn settled(&self) -> usize {
        self.open.filter(|cell| self.flag(cell) == Some(Flag::Single)).len()
    }

    /// Repeated digits, sums that cannot be met, and input that was not understood.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// False when the search for [`MarkLevel::True`] ran out of budget and kept marks that it could
    /// not decide.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Each house with its counts: rows, columns, regions, then any others.
    pub fn houses(&self) -> Vec<House> {
        let puzzle = &self.position.puzzle;
        let house = |group: &Group| {
            let counts =
                puzzle.digits().iter().map(|digit| self.lists.homes(group.cells & self.open, digit).len()).collect();
            Some(House {
                kind: HouseKind::of(group.kind)?,
                label: group.label.clone(),
                cells: group.cells.iter().collect(),
                counts,
            })
        };
        puzzle.layout.houses().iter().filter_map(house).collect()
    }
}
