//! A digit that a clue must hold twice, as a quadruple may.

use super::ground::{Ground, Point};
use crate::grid::{CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::joined;

pub(super) struct Twice {
    pub(super) constraint: usize,
    pub(super) cells: CellSet,
    pub(super) digit: Digit,
}

impl Twice {
    /// Each two places that do not see each other.
    fn pairs(&self, board: &Board, lists: &Lists) -> Vec<CellSet> {
        let homes = lists.homes(self.cells, self.digit);
        let pairs =
            homes.iter().flat_map(|a| (homes - board.peers(a)).iter().filter(move |&b| a < b).map(move |b| [a, b]));
        pairs.map(|pair| pair.into_iter().collect()).collect()
    }
}

impl Ground for Twice {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let (pairs, digit) = (self.pairs(board, lists), DigitSet::of(self.digit));
        for cell in board.homes(self.digit).iter().filter(|_| !pairs.is_empty()) {
            if pairs.iter().all(|pair| pair.contains(cell)) {
                lists[cell] &= digit;
            } else if pairs.iter().all(|pair| pair.meets(board.peers(cell))) {
                lists[cell] -= digit;
            }
        }
        !pairs.is_empty()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let name = board.puzzle().name_of(board.bound(self.constraint));
        let needs = format!("{name} needs two {}s that do not see each other", self.digit);
        match point {
            Point::Breach => format!("{needs}, and has no two such places"),
            _ => format!(
                "{needs}, so in {}",
                joined(self.pairs(board, lists).into_iter().map(|pair| board.names(pair)), ", or ")
            ),
        }
    }

    fn moral(&self, _: &Board, _: &Candidates) -> Option<String> {
        Some(format!(
            "A cell that is in every such pair is {0}, and one that sees a cell of each is not {0}.",
            self.digit
        ))
    }

    fn premise(&self, _: &Board, _: &Lists, _: Point) -> Candidates {
        Candidates::of(self.cells, DigitSet::of(self.digit))
    }
}
