//! A few cells and the constraints on them, and the ways to fill them with no digit repeated among peers.

use super::board::Board;
use super::candidates::{Candidates, Claim};
use super::memo::Key;
use crate::constraint::Sum;
use crate::grid::{CellSet, Digit, DigitSet, Lists};
use crate::words::each_once;

#[derive(Debug, Clone, Default)]
pub(super) struct Piece {
    pub(super) constraints: Vec<usize>,
    /// A sum that no clue states, as the rule of 45 gives.
    pub(super) sum: Option<Sum>,
    /// The cells that a filling gives a digit.
    pub(super) filled: CellSet,
    /// Those, and any others whose lists count.
    pub(super) cells: CellSet,
}

impl Piece {
    /// All the cells of some constraints.
    pub(super) fn of(board: &Board, constraints: impl IntoIterator<Item = usize>) -> Self {
        let constraints: Vec<usize> = constraints.into_iter().collect();
        let cells = constraints.iter().map(|&index| board.bound(index).cells).collect();
        Self { constraints, sum: None, filled: cells, cells }
    }

    pub(super) fn of_sum(sum: Sum) -> Self {
        let cells = sum.terms.iter().map(|term| term.cell).collect();
        Self { constraints: Vec::new(), sum: Some(sum), filled: cells, cells }
    }

    /// Each clue as a whole.
    pub(super) fn clues(board: &Board) -> impl Iterator<Item = Self> {
        let clues = board.puzzle().constraints.chunk_by(|a, b| a.clue == b.clue);
        clues.scan(0, |next, bounds| {
            *next += bounds.len();
            Some(Self::of(board, *next - bounds.len()..*next))
        })
    }

    /// Each of its constraints alone.
    pub(super) fn parts(&self, board: &Board) -> impl Iterator<Item = Self> {
        self.constraints.iter().map(|&index| Self::of(board, [index]))
    }

    pub(super) fn open(&self, board: &Board) -> CellSet {
        self.filled & board.open
    }

    pub(super) fn key(&self) -> Key {
        let minus = |sum: &Sum| sum.terms.iter().filter(|term| term.weight < 0).map(|term| term.cell).collect();
        (self.constraints.clone(), self.filled, self.cells, self.sum.as_ref().map(|sum| (minus(sum), sum.total)))
    }

    pub(super) fn names(&self, board: &Board) -> Vec<String> {
        let clues = self.constraints.chunk_by(|&a, &b| board.bound(a).clue == board.bound(b).clue);
        each_once(clues.map(|own| {
            let near = Self::of(board, own.iter().copied()).cells & self.cells;
            board.clue_of(own[0]).name(near)
        }))
    }

    /// The marks of its own cells, one by one.
    pub(super) fn own_marks(&self, board: &Board) -> impl Iterator<Item = Claim> {
        (self.cells & board.open).iter().flat_map(|cell| Claim::marks_of(cell, board.lists[cell]))
    }

    /// The marks of a digit in other cells, gathered by which of its places here they see.
    pub(super) fn marks_round(&self, board: &Board, digit: Digit) -> Vec<Claim> {
        let (homes, mut alike) = (board.homes(digit), Vec::<(CellSet, Claim)>::new());
        for cell in homes - self.cells {
            let seen = board.peers(cell) & self.filled & homes;
            match alike.iter_mut().find(|(known, _)| *known == seen) {
                Some((_, marks)) => marks.cells.insert(cell),
                None if seen.is_empty() => {}
                None => alike.push((seen, Claim::mark(cell, digit))),
            }
        }
        alike.into_iter().map(|(_, marks)| marks).collect()
    }

    /// The lists if one of some marks is true, all of which see the same here.
    pub(super) fn assuming(&self, board: &Board, marks: Claim) -> Lists {
        let mut lists = board.lists;
        if let Some(cell) = marks.cells.first() {
            (board.peers(cell) & self.filled).iter().for_each(|peer| lists[peer] -= marks.digits);
            // A line may run on through that cell, which the others of the marks would not share.
            if self.cells.contains(cell) {
                lists[cell] = marks.digits;
            }
        }
        lists
    }

    /// The marks, here and all round, that do not go with these lists.
    pub(super) fn excluded(&self, board: &Board, lists: &Lists) -> Candidates {
        let mut marks = Candidates::default();
        for cell in self.cells & board.open {
            marks.add(CellSet::of(cell), board.lists[cell] - lists[cell]);
            if lists[cell].len() == 1 && self.filled.contains(cell) {
                marks.add(board.peers(cell), lists[cell]);
            }
        }
        marks
    }

    /// The marks that no filling goes with: its own cells' if there are any, or else one digit's round it.
    pub(super) fn unfit(&self, board: &Board, looks_round: bool) -> Candidates {
        let work = || {
            let mut doubted = self.excluded(board, &self.filling(board, board.lists)?).common(&board.marks());
            let mut refuted = |marks: &mut dyn Iterator<Item = Claim>| {
                let mut refuted = Candidates::default();
                for marks in marks {
                    if doubted.covers(marks) {
                        match self.filling(board, self.assuming(board, marks)) {
                            Some(filling) => doubted = doubted.common(&self.excluded(board, &filling)),
                            None => refuted.add(marks.cells, marks.digits),
                        }
                    }
                }
                Some(refuted).filter(|refuted| !refuted.is_empty())
            };
            let mut digits = board.digits().iter().filter(|_| looks_round);
            refuted(&mut self.own_marks(board))
                .or_else(|| digits.find_map(|digit| refuted(&mut self.marks_round(board, digit).into_iter())))
        };
        board.facts.spend(150);
        // Marks round a piece go without changing its lists, and another digit's may then be due.
        let known = board.facts.unfit.get(self.key(), &board.lists, work);
        let marks = match known.map(|marks| marks.common(&board.marks())) {
            Some(marks) if marks.is_empty() => board.facts.unfit.keep(self.key(), &board.lists, work()),
            marks => marks,
        };
        marks.unwrap_or_default()
    }

    /// Some filling from these lists. Once the budget is spent, the lists themselves pass for one.
    pub(super) fn filling(&self, board: &Board, lists: Lists) -> Option<Lists> {
        let found = self.fill(board, lists, self.open(board))?;
        Some(if board.facts.spend(0) { found } else { lists })
    }

    fn fill(&self, board: &Board, lists: Lists, unplaced: CellSet) -> Option<Lists> {
        let (lists, unplaced) = self.settled(board, lists, unplaced)?;
        let next = unplaced.iter().min_by_key(|&cell| lists[cell].len()).filter(|_| board.facts.spend(0));
        let Some(cell) = next else { return Some(lists) };
        lists[cell].iter().find_map(|digit| {
            let mut lists = lists;
            lists[cell] = DigitSet::of(digit);
            self.fill(board, lists, unplaced)
        })
    }

    /// Narrows the lists as far as they go without a choice. `None` if the piece cannot be filled.
    fn settled(&self, board: &Board, mut lists: Lists, mut unplaced: CellSet) -> Option<(Lists, CellSet)> {
        let constraints = || self.constraints.iter().map(|&index| &board.bound(index).constraint);
        let effort = 90 + constraints().map(|constraint| constraint.effort()).sum::<u64>();
        loop {
            board.facts.spend(effort);
            let before = lists;
            constraints().all(|constraint| constraint.read(&mut lists)).then_some(())?;
            self.sum.iter().all(|sum| sum.read(&mut lists)).then_some(())?;
            let placed = unplaced.filter(|cell| lists[cell].only().is_some());
            unplaced -= placed;
            // A reading that leaves no choice has yet to be checked on what it left.
            let mut has_struck = unplaced.is_empty() && !lists.differing(&before, self.filled).is_empty();
            for cell in placed {
                let digit = lists[cell];
                for peer in board.peers(cell) & self.filled {
                    has_struck |= lists[peer].meets(digit);
                    lists[peer] = Some(lists[peer] - digit).filter(|left| !left.is_empty())?;
                }
            }
            if !has_struck && !self.place_hidden_singles(board, &mut lists)? {
                return Some((lists, unplaced));
            }
        }
    }

    /// In a house every digit needs a place. Returns whether one had only one.
    fn place_hidden_singles(&self, board: &Board, lists: &mut Lists) -> Option<bool> {
        if !board.layout().is_house(self.filled) {
            return Some(false);
        }
        let (once, twice) = lists.once_and_twice(self.filled);
        let hiding = self.filled.filter(|cell| lists[cell].meets(twice) && !lists[cell].is_subset(twice));
        hiding.iter().for_each(|cell| lists[cell] -= twice);
        (once == board.digits()).then_some(!hiding.is_empty())
    }
}
