//! Marks, in sets and in claims.

use std::rc::Rc;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists, MAX_CELLS};

/// Marks to strike: a cell and its digits.
pub(super) type Strikes = Vec<(Cell, DigitSet)>;

/// Some marks, and what each of them excludes through one clue.
pub(super) type ClueLinks = Rc<[(Claim, Candidates)]>;

/// That one of some marks is true: a digit is in one of some cells, or a cell has one of some digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Claim {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Claim {
    pub(super) const MARKS: usize = 9 * MAX_CELLS;

    pub(super) fn mark(cell: Cell, digit: Digit) -> Self {
        Self { cells: CellSet::of(cell), digits: DigitSet::of(digit) }
    }

    pub(super) fn marks_of(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Self> + Clone {
        digits.iter().map(move |digit| Self::mark(cell, digit))
    }

    pub(super) fn marks(self) -> impl Iterator<Item = Self> + Clone {
        self.cells.iter().flat_map(move |cell| Self::marks_of(cell, self.digits))
    }

    pub(super) fn size(self) -> usize {
        self.cells.len() * self.digits.len()
    }

    pub(super) fn is_mark(self) -> bool {
        self.cells.only().is_some() && self.digits.only().is_some()
    }

    pub(super) fn includes(self, other: Self) -> bool {
        other.cells.is_subset(self.cells) && other.digits.is_subset(self.digits)
    }

    /// Whether its marks and those of another cannot both be true, as they share a cell or see each other.
    pub(super) fn plainly_excludes(self, other: Self, peers: impl Fn(Cell) -> CellSet) -> bool {
        let is_one_cell = self.cells == other.cells && self.cells.len() == 1;
        is_one_cell && !self.digits.meets(other.digits)
            || self.digits == other.digits
                && self.digits.len() == 1
                && self.cells.iter().all(|cell| other.cells.is_subset(peers(cell)))
    }

    /// For its first mark, a number below [`Self::MARKS`].
    pub(super) fn number(self) -> usize {
        (9 * self.cells.0.trailing_zeros() + self.digits.0.trailing_zeros()) as usize
    }
}

/// A set of marks, as the cells of each digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Candidates(pub(super) [CellSet; 9]);

impl Candidates {
    pub(super) fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self::default().with(cells, digits)
    }

    pub(super) fn mark(cell: Cell, digit: Digit) -> Self {
        Self::of(CellSet::of(cell), DigitSet::of(digit))
    }

    pub(super) fn with(mut self, cells: CellSet, digits: DigitSet) -> Self {
        self.add(cells, digits);
        self
    }

    pub(super) fn add(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.0[digit.index()] |= cells);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &cells)| *own |= cells);
    }

    pub(super) fn remove(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.0[digit.index()] -= cells);
    }

    pub(super) fn common(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] - other.0[digit]))
    }

    pub(super) fn joined(mut self, other: &Self) -> Self {
        self.add_all(other);
        self
    }

    /// Those of them that these lists lack.
    pub(super) fn gone_from(&self, lists: &Lists) -> Self {
        self.cells().iter().map(|cell| (cell, self.at(cell) - lists[cell])).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Each as a cell and a digit, cell by cell.
    pub(super) fn pairs(&self) -> Vec<(Cell, Digit)> {
        self.cells().iter().flat_map(|cell| self.at(cell).iter().map(move |digit| (cell, digit))).collect()
    }

    pub(super) fn covers(&self, claim: Claim) -> bool {
        claim.digits.iter().all(|digit| claim.cells.is_subset(self.0[digit.index()]))
    }

    pub(super) fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(super) fn at(&self, cell: Cell) -> DigitSet {
        let cell = CellSet::of(cell);
        DigitSet(self.0.iter().rfold(0, |digits, cells| digits << 1 | u16::from(cells.meets(cell))))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Claim> {
        let digits = DigitSet::up_to(9).iter().zip(self.0);
        digits.flat_map(|(digit, cells)| cells.iter().map(move |cell| Claim::mark(cell, digit)))
    }

    pub(super) fn strikes(&self) -> Strikes {
        self.cells().iter().map(|cell| (cell, self.at(cell))).collect()
    }
}

impl FromIterator<Claim> for Candidates {
    fn from_iter<I: IntoIterator<Item = Claim>>(claims: I) -> Self {
        claims.into_iter().fold(Self::default(), |marks, claim| marks.with(claim.cells, claim.digits))
    }
}

impl FromIterator<(Cell, DigitSet)> for Candidates {
    fn from_iter<I: IntoIterator<Item = (Cell, DigitSet)>>(marks: I) -> Self {
        marks.into_iter().fold(Self::default(), |all, (cell, digits)| all.with(CellSet::of(cell), digits))
    }
}

/// Cells gathered by what is said of them, in the order in which it is first said.
pub(super) fn gathered<K: PartialEq>(all: impl Iterator<Item = (K, CellSet)>) -> Vec<(K, CellSet)> {
    let mut alike: Vec<(K, CellSet)> = Vec::new();
    for (key, cells) in all {
        match alike.iter_mut().find(|(known, _)| *known == key) {
            Some((_, known)) => *known |= cells,
            None => alike.push((key, cells)),
        }
    }
    alike
}
