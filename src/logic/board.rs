//! The board that techniques look at.

use super::candidates::{Candidates, ClueLinks, gathered};
use super::memo::Memo;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, GroupKind, Layout, Lists, PerCell};
use crate::puzzle::{Bound, Position, Puzzle};
use crate::rules::Stated;
use crate::words::{all_of, joined};

/// What lasts through a solve: the puzzle, what is known of its pieces, and the effort that is left.
pub(crate) struct Facts {
    puzzle: Puzzle,
    peers: PerCell<CellSet>,
    /// The cells that some constraint is on.
    pub(super) on_clues: CellSet,
    effort: std::cell::Cell<u64>,
    /// For each piece, the marks that none of its fillings goes with.
    pub(super) unfit: Memo<Option<Candidates>>,
    /// For each piece, those of them that no short proof was found for.
    pub(super) unproved: Memo<Candidates>,
    pub(super) links: Memo<ClueLinks>,
}

impl Facts {
    /// What a person will wait for, in the unit of [`Constraint::effort`].
    pub(crate) const PATIENT: u64 = 600_000_000;
    /// What rating one board may take while dealing.
    pub(crate) const DEALING: u64 = Self::PATIENT / 15;

    pub(super) fn new(puzzle: &Puzzle, effort: u64) -> Self {
        let (on_clues, (unfit, unproved, links)) =
            (puzzle.constraints.iter().map(|bound| bound.cells).collect(), Default::default());
        Self { puzzle: puzzle.clone(), peers: puzzle.peers(), on_clues, effort: effort.into(), unfit, unproved, links }
    }

    pub(super) fn effort_left(&self) -> u64 {
        self.effort.get()
    }

    /// Counts some work, and says whether any effort is left.
    pub(super) fn spend(&self, effort: u64) -> bool {
        self.effort.update(|left| left.saturating_sub(effort));
        self.effort.get() > 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub(super) facts: &'a Facts,
    pub(super) lists: Lists,
    pub(super) open: CellSet,
    /// For each digit, the open cells that allow it.
    homes: [CellSet; 9],
    /// The cells that have changed since reading last found nothing.
    pub(super) unread: CellSet,
}

impl<'a> Board<'a> {
    /// The position with its basic marks.
    pub(super) fn new(facts: &'a Facts, position: &Position) -> Self {
        let cells = facts.puzzle.layout.cells();
        let (lists, open) = (position.basic_lists(), cells - position.digits().filled());
        let mut homes = [CellSet::EMPTY; 9];
        open.iter().for_each(|cell| lists[cell].iter().for_each(|digit| homes[digit.index()].insert(cell)));
        Self { facts, lists, open, homes, unread: cells }
    }

    /// A copy to try things on, in which `unread` collects what changes.
    pub(super) fn scratch(&self) -> Self {
        Self { unread: CellSet::EMPTY, ..*self }
    }

    pub(super) fn puzzle(&self) -> &'a Puzzle {
        &self.facts.puzzle
    }

    pub(super) fn layout(&self) -> &'a Layout {
        &self.facts.puzzle.layout
    }

    pub(super) fn digits(&self) -> DigitSet {
        self.puzzle().digits()
    }

    pub(super) fn homes(&self, digit: Digit) -> CellSet {
        self.homes[digit.index()]
    }

    pub(super) fn marks(&self) -> Candidates {
        Candidates(self.homes)
    }

    /// The open cells with at least one, two and three marks.
    pub(super) fn crowding(&self) -> [CellSet; 3] {
        self.homes.iter().fold([CellSet::EMPTY; 3], |[one, two, three], &homes| {
            [one | homes, two | one & homes, three | two & homes]
        })
    }

    /// The open cells that have no mark left.
    pub(super) fn emptied(&self) -> CellSet {
        self.open - self.crowding()[0]
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.facts.peers[cell]
    }

    /// The open cells that see every one of `cells`.
    pub(super) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.open, |seeing, cell| seeing & self.peers(cell))
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        self.layout().name(cell)
    }

    pub(super) fn names(&self, cells: CellSet) -> String {
        self.layout().names(cells)
    }

    /// "r1c1 (25) and r1c2 (257)".
    pub(super) fn names_with_lists(&self, cells: CellSet) -> String {
        all_of(cells.iter().map(|cell| format!("{} ({})", self.name(cell), self.lists[cell])))
    }

    /// The house or other group with these cells.
    pub(super) fn group(&self, cells: CellSet) -> Group {
        let found = self.layout().groups.iter().find(|group| group.cells == cells).cloned();
        let found = found.or_else(|| self.puzzle().groups().into_iter().find(|group| group.cells == cells));
        found.unwrap_or_else(|| Group { kind: GroupKind::Clue, name: self.names(cells), label: String::new(), cells })
    }

    /// The digits that are set in the cells that this one sees.
    pub(super) fn seen(&self, cell: Cell) -> DigitSet {
        self.lists.union(self.peers(cell) - self.open)
    }

    /// The marks of a digit in the cells that see every one of `cells`.
    pub(super) fn round(&self, digit: Digit, cells: CellSet) -> Candidates {
        Candidates::of(self.seeing_all(cells) & self.homes(digit), DigitSet::of(digit))
    }

    pub(super) fn strike_all(&mut self, marks: &Candidates) {
        marks.cells().iter().for_each(|cell| self.strike(cell, marks.at(cell)));
    }

    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits & self.lists[cell] {
            self.homes[digit.index()] -= CellSet::of(cell);
            self.unread.insert(cell);
        }
        self.lists[cell] -= digits;
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.strike(cell, self.lists[cell]);
        (self.lists[cell], self.open) = (DigitSet::of(digit), self.open.without(cell));
        for peer in self.peers(cell) & self.homes(digit) {
            self.strike(peer, DigitSet::of(digit));
        }
    }

    /// The indices of the constraints that have a cell among `cells`.
    pub(super) fn constraints_meeting(&self, cells: CellSet) -> impl Iterator<Item = usize> + use<'a> {
        self.puzzle()
            .constraints
            .iter()
            .enumerate()
            .filter(move |(_, bound)| bound.cells.meets(cells))
            .map(|(index, _)| index)
    }

    pub(super) fn bound(&self, index: usize) -> &'a Bound {
        &self.puzzle().constraints[index]
    }

    /// The clue that a constraint comes from.
    pub(super) fn clue_of(&self, index: usize) -> Stated<'a> {
        self.puzzle().clue(self.bound(index).clue)
    }

    /// The lists after reading a constraint, unless it cannot be met. With no effort left, it says nothing.
    pub(super) fn read(&self, index: usize) -> Option<Lists> {
        let (constraint, mut lists) = (&self.bound(index).constraint, self.lists);
        (!self.facts.spend(constraint.effort()) || constraint.read(&mut lists)).then_some(lists)
    }

    /// All that reading a constraint strikes.
    pub(super) fn struck_by(&self, index: usize) -> Candidates {
        let lists = self.read(index).unwrap_or(self.lists);
        let cells = lists.differing(&self.lists, self.bound(index).cells & self.open);
        cells.iter().map(|cell| (cell, self.lists[cell] - lists[cell])).collect()
    }

    /// What can no longer be done, looking only at the clues that `changed` meets.
    pub(super) fn breach(&self, changed: CellSet) -> Option<Breach<'a>> {
        let stranded =
            |house: &'a Group| Some(Breach::NoPlace(house, (self.digits() - self.lists.union(house.cells)).first()?));
        let is_unmet = |&index: &usize| self.read(index).is_none();
        self.emptied()
            .first()
            .map(Breach::NoDigit)
            .or_else(|| self.layout().houses().iter().filter(|house| house.cells.meets(changed)).find_map(stranded))
            .or_else(|| self.constraints_meeting(changed).find(is_unmet).map(Breach::Unmet))
    }

    /// The cells whose lists show a breach.
    pub(super) fn cells_of(&self, breach: Breach) -> CellSet {
        match breach {
            Breach::NoDigit(cell) => CellSet::of(cell),
            Breach::NoPlace(house, _) => house.cells,
            Breach::Unmet(index) => self.bound(index).cells,
        }
    }

    pub(super) fn describe(&self, breach: Breach) -> String {
        match breach {
            Breach::NoDigit(cell) => format!("{} would have no digit left", self.name(cell)),
            Breach::NoPlace(house, digit) => format!("{} would have no place for its {digit}", house.name),
            Breach::Unmet(index) => format!("{} could not be met", self.puzzle().name_of(self.bound(index))),
        }
    }

    /// "4 from r1c1 and r1c2; 2 and 7 from r3c3".
    pub(super) fn list_strikes(&self, strikes: &Candidates) -> String {
        let alike = gathered(strikes.strikes().into_iter().map(|(cell, digits)| (digits, CellSet::of(cell))));
        joined(alike.into_iter().map(|(digits, cells)| format!("{} from {}", all_of(digits), self.names(cells))), "; ")
    }
}

/// A contradiction that can be seen at a glance.
#[derive(Debug, Clone, Copy)]
pub(super) enum Breach<'a> {
    NoDigit(Cell),
    NoPlace(&'a Group, Digit),
    Unmet(usize),
}
