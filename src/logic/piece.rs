//! A few cells and the constraints on them, and the ways to fill them with no digit repeated among peers.

use std::ops::ControlFlow;

use super::board::Board;
use super::candidates::{Candidates, Claim};
use crate::grid::{CellSet, Digit, DigitSet, Lists};
use crate::words::each_once;

#[derive(Clone)]
pub(super) struct Piece<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) constraints: Vec<usize>,
    /// The cells that a filling gives a digit.
    pub(super) filled: CellSet,
    /// Those, and any others whose lists count.
    pub(super) cells: CellSet,
}

impl<'a> Piece<'a> {
    /// All the cells of some constraints.
    pub(super) fn of(board: &'a Board<'a>, constraints: impl IntoIterator<Item = usize>) -> Self {
        let constraints: Vec<usize> = constraints.into_iter().collect();
        let cells = constraints.iter().map(|&index| board.bound(index).cells).collect();
        Self { board, constraints, filled: cells, cells }
    }

    /// Each clue as a whole.
    pub(super) fn clues(board: &'a Board<'a>) -> impl Iterator<Item = Self> {
        let clues = board.puzzle().constraints.chunk_by(|a, b| a.clue == b.clue);
        clues.scan(0, |next, bounds| {
            *next += bounds.len();
            Some(Self::of(board, *next - bounds.len()..*next))
        })
    }

    /// Each of its constraints alone.
    pub(super) fn parts(&self) -> impl Iterator<Item = Self> {
        self.constraints.iter().map(|&index| Self::of(self.board, [index]))
    }

    pub(super) fn open(&self) -> CellSet {
        self.filled & self.board.open
    }

    pub(super) fn names(&self) -> Vec<String> {
        let (board, puzzle) = (self.board, self.board.puzzle());
        let clues = self.constraints.chunk_by(|&a, &b| board.bound(a).clue == board.bound(b).clue);
        each_once(clues.map(|own| {
            puzzle.clue(board.bound(own[0]).clue).name(Self::of(board, own.iter().copied()).cells & self.cells)
        }))
    }

    /// The marks of its own cells, one by one.
    pub(super) fn own_marks(&self) -> impl Iterator<Item = Claim> {
        (self.cells & self.board.open).iter().flat_map(|cell| Claim::marks_of(cell, self.board.lists[cell]))
    }

    /// The marks of a digit in other cells, gathered by which of its places here they see.
    pub(super) fn marks_round(&self, digit: Digit) -> Vec<Claim> {
        let (homes, mut alike) = (self.board.homes(digit), Vec::<(CellSet, Claim)>::new());
        for cell in homes - self.cells {
            let seen = self.board.peers(cell) & self.filled & homes;
            match alike.iter_mut().find(|(known, _)| *known == seen) {
                Some((_, marks)) => marks.cells.insert(cell),
                None if seen.is_empty() => {}
                None => alike.push((seen, Claim::mark(cell, digit))),
            }
        }
        alike.into_iter().map(|(_, marks)| marks).collect()
    }

    /// The lists if one of some marks is true, all of which see the same here.
    pub(super) fn assuming(&self, marks: Claim) -> Lists {
        let mut lists = self.board.lists;
        if let Some(cell) = marks.cells.first() {
            (self.board.peers(cell) & self.filled).iter().for_each(|peer| lists[peer] -= marks.digits);
            // A line may run on through that cell, which the others of the marks would not share.
            if self.cells.contains(cell) {
                lists[cell] = marks.digits;
            }
        }
        lists
    }

    /// The marks, here and all round, that do not go with these lists.
    pub(super) fn excluded(&self, lists: &Lists) -> Candidates {
        let mut marks = Candidates::default();
        for cell in self.cells & self.board.open {
            marks.add(CellSet::of(cell), self.board.lists[cell] - lists[cell]);
            if lists[cell].len() == 1 && self.filled.contains(cell) {
                marks.add(self.board.peers(cell), lists[cell]);
            }
        }
        marks
    }

    /// Narrows the lists as far as they go without a choice. `None` if the piece cannot be filled.
    pub(super) fn settled(&self, mut lists: Lists, mut unplaced: CellSet) -> Option<(Lists, CellSet)> {
        let constraints = || self.constraints.iter().map(|&index| &self.board.bound(index).constraint);
        let effort = 60 + constraints().map(|constraint| constraint.effort()).sum::<u64>();
        loop {
            self.board.facts.spend(effort);
            constraints().all(|constraint| constraint.read(&mut lists)).then_some(())?;
            let placed = unplaced.filter(|cell| lists[cell].only().is_some());
            unplaced -= placed;
            let mut has_struck = false;
            for cell in placed {
                let digit = lists[cell];
                for peer in self.board.peers(cell) & self.filled {
                    has_struck |= lists[peer].meets(digit);
                    lists[peer] = Some(lists[peer] - digit).filter(|left| !left.is_empty())?;
                }
            }
            if !has_struck && !self.place_hidden_singles(&mut lists)? {
                return Some((lists, unplaced));
            }
        }
    }

    /// In a house every digit needs a place. Returns whether one had only one.
    fn place_hidden_singles(&self, lists: &mut Lists) -> Option<bool> {
        if !self.board.layout().is_house(self.filled) {
            return Some(false);
        }
        let (once, twice) = lists.once_and_twice(self.filled);
        let hiding = self.filled.filter(|cell| lists[cell].meets(twice) && !lists[cell].is_subset(twice));
        hiding.iter().for_each(|cell| lists[cell] -= twice);
        (once == self.board.digits()).then_some(!hiding.is_empty())
    }

    /// Goes through the fillings until `visit` breaks off. It breaks with `None` when the budget is spent.
    fn fill(
        &self,
        lists: Lists,
        unplaced: CellSet,
        visit: &mut impl FnMut(&Lists) -> ControlFlow<Option<Lists>>,
    ) -> ControlFlow<Option<Lists>> {
        if !self.board.facts.spend(0) {
            return ControlFlow::Break(None);
        }
        let Some((lists, unplaced)) = self.settled(lists, unplaced) else { return ControlFlow::Continue(()) };
        let Some(cell) = unplaced.iter().min_by_key(|&cell| lists[cell].len()) else { return visit(&lists) };
        lists[cell].iter().try_for_each(|digit| {
            let mut lists = lists;
            lists[cell] = DigitSet::of(digit);
            self.fill(lists, unplaced, visit)
        })
    }

    /// Some filling from these lists. Once the budget is spent, the lists themselves pass for one.
    pub(super) fn filling(&self, lists: Lists) -> Option<Lists> {
        let found = self.fill(lists, self.open(), &mut |filling| ControlFlow::Break(Some(*filling)));
        found.break_value().map(|filling| filling.unwrap_or(lists))
    }

    /// What each filling excludes, unless there are more than `most`.
    pub(super) fn fillings(&self, most: usize) -> Option<Vec<Candidates>> {
        let mut all = Vec::new();
        let ended = self.fill(self.board.lists, self.open(), &mut |filling| {
            all.push(self.excluded(filling));
            if all.len() > most { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
        });
        ended.is_continue().then_some(all)
    }
}
