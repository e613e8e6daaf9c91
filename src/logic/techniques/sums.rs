//! The ways to fill some cells to a total, with no digit repeated among peers.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::puzzle::Balance;

struct Term {
    cell: Cell,
    /// 1 or -1, for the side that it is on.
    sign: i32,
    /// The least and the most that the terms after it add.
    later: [i32; 2],
}

pub(super) struct Sums<'a> {
    board: &'a Board<'a>,
    terms: Vec<Term>,
    chosen: Vec<Digit>,
    /// The marks, in the cells and round them, that go with no way so far.
    pub(super) unfit: Candidates,
    cells: CellSet,
    /// One more than [`Self::FEW`] at most.
    pub(super) first_ways: Vec<Vec<Digit>>,
}

impl<'a> Sums<'a> {
    pub(super) const FEW: usize = 6;

    /// The balance has only open cells.
    pub(super) fn of(board: &'a Board<'a>, balance: &Balance) -> Self {
        let signed = balance.plus.iter().map(|cell| (cell, 1)).chain(balance.minus.iter().map(|cell| (cell, -1)));
        let mut terms: Vec<Term> = signed.map(|(cell, sign)| Term { cell, sign, later: [0, 0] }).collect();
        terms.iter_mut().rfold([0, 0], |later, term| {
            let [a, b] = [DigitSet::least, DigitSet::greatest].map(|end| term.sign * end(board.lists[term.cell]));
            term.later = later;
            [later[0] + a.min(b), later[1] + a.max(b)]
        });
        let (unfit, cells) = (board.marks(), balance.cells());
        let mut sums = Self { board, terms, chosen: Vec::new(), unfit, cells, first_ways: Vec::new() };
        sums.extend(balance.total, cells);
        sums
    }

    /// `rest` are the cells that have no digit yet, and `due` is what they must add.
    fn extend(&mut self, due: i32, rest: CellSet) {
        let Some(&Term { cell, sign, later: [least, most] }) = self.terms.get(self.chosen.len()) else {
            return self.record();
        };
        let peers = self.terms.iter().zip(&self.chosen).filter(|(term, _)| self.board.peers(cell).contains(term.cell));
        let [a, b] = [due - most, due - least].map(|end| sign * end);
        let seen: DigitSet = peers.map(|(_, &digit)| digit).collect();
        for digit in (self.board.lists[cell] & DigitSet::between(a.min(b), a.max(b))) - seen {
            self.chosen.push(digit);
            if self.may_tell_more(rest.without(cell)) {
                self.extend(due - sign * digit.value() as i32, rest.without(cell));
            }
            self.chosen.pop();
        }
    }

    /// Whether a way that starts with the chosen digits could still be the first to go with some mark.
    fn may_tell_more(&self, rest: CellSet) -> bool {
        self.first_ways.len() <= Self::FEW
            || !self.unfit.cells().is_subset(self.cells - rest)
            || self
                .terms
                .iter()
                .zip(&self.chosen)
                .any(|(term, &digit)| self.unfit.covers(Claim::mark(term.cell, digit)))
    }

    fn record(&mut self) {
        let mut excluded = Candidates([self.cells; 9]);
        for (term, digit) in self.terms.iter().zip(&self.chosen) {
            let cells = &mut excluded.0[digit.index()];
            *cells = (*cells | self.board.peers(term.cell)).without(term.cell);
        }
        self.unfit = self.unfit.common(&excluded);
        if self.first_ways.len() <= Self::FEW {
            self.first_ways.push(self.chosen.clone());
        }
    }
}
