//! The books that the workbook keeps: lists, flags, counts and conflicts.

pub(crate) mod conflicts;
mod houses;
pub(crate) mod reading;
#[cfg(test)]
mod tests;

pub use conflicts::{Conflict, ConflictKind};
pub use houses::{House, HouseKind};

use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, Lists};
use crate::puzzle::{Bound, Highlight, Position};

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
    /// With marks off there are no flags and no counts.
    pub(crate) is_off: bool,
}

impl Marks {
    pub(crate) fn basic(position: &Position) -> Self {
        let lists = position.basic_lists();
        Self::new(position, lists, &reading::broken(&position.puzzle, &lists))
    }

    pub(crate) fn off(position: &Position) -> Self {
        let own = |cell: Cell| position.entries[cell].listed - position.entries[cell].strikes;
        Self { lists: Lists::from_fn(own), is_off: true, ..Self::basic(position) }
    }

    /// A few lists, and nothing in the other cells.
    pub(crate) fn only(position: &Position, lists: &[(Cell, DigitSet)]) -> Self {
        let own = |cell: Cell| lists.iter().filter(|own| own.0 == cell).map(|own| own.1).collect();
        Self { lists: Lists::from_fn(own), ..Self::off(position) }
    }

    pub(crate) fn once(position: &Position) -> Self {
        let basic = Self::basic(position);
        Self { lists: reading::read_once(&position.puzzle, &basic.lists), ..basic }
    }

    pub(crate) fn read(position: &Position) -> Self {
        let mut lists = position.basic_lists();
        let broken = reading::read_all(&position.puzzle, &mut lists);
        Self::new(position, lists, &broken)
    }

    fn new(position: &Position, lists: Lists, broken: &[&Bound]) -> Self {
        let (puzzle, digits) = (&position.puzzle, position.digits());
        let mut conflicts = conflicts::repeats(puzzle, &digits);
        conflicts.extend(conflicts::unmet(puzzle, broken));
        conflicts.extend(conflicts::unread_inputs(position));
        Self {
            position: position.clone(),
            lists,
            open: puzzle.layout.cells() - digits.filled(),
            conflicts,
            complete: true,
            is_off: false,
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
            _ if self.is_off || !self.open.contains(cell) => None,
            0 => Some(Flag::Impossible),
            1 => Some(Flag::Single),
            _ => None,
        }
    }

    /// The number of cells with an `S`.
    pub fn settled(&self) -> usize {
        self.open.filter(|cell| self.flag(cell) == Some(Flag::Single)).len()
    }

    /// The marks of a cell that a highlight lights up. A digit that is set counts as one.
    pub fn highlighted(&self, cell: Cell, highlight: Highlight) -> DigitSet {
        let (list, layout) = (self.list(cell), &self.position.puzzle.layout);
        let is_alone = |digit: Digit| {
            let mut houses = layout.houses().iter().filter(|house| house.cells.contains(cell));
            list.len() == 1 || houses.any(|house| self.lists.homes(house.cells, digit).len() == 1)
        };
        match highlight {
            Highlight::Digit(digit) => (list | self.position.digit(cell).into_iter().collect()) & DigitSet::of(digit),
            Highlight::Singles if !self.is_off => list.filter(is_alone),
            Highlight::Pairs if list.len() == 2 => list,
            _ => DigitSet::EMPTY,
        }
    }

    /// Repeated digits, clues that cannot be met, and input that was not understood.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// False when the search for [`MarkLevel::True`](crate::MarkLevel::True) ran out of budget and kept marks
    /// that it could not decide.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Each house with its counts: rows, columns, regions, then any others. With marks off there are none.
    pub fn houses(&self) -> Vec<House> {
        let puzzle = &self.position.puzzle;
        let house = |group: &Group| {
            let counts =
                puzzle.digits().iter().map(|digit| self.lists.homes(group.cells & self.open, digit).len()).collect();
            Some(House {
                kind: HouseKind::of(group.kind)?,
                label: group.label.clone(),
                name: group.name.clone(),
                cells: group.cells.iter().collect(),
                counts,
                placed: group.cells.iter().filter_map(|cell| self.position.digit(cell)).collect(),
            })
        };
        puzzle.layout.houses().iter().filter(|_| !self.is_off).filter_map(house).collect()
    }
}
