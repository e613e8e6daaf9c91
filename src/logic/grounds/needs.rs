//! The digits that a clue must hold, where they have few places between them.

use super::ground::{Ground, Point};
use crate::grid::{CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::{choices, chosen};
use crate::words::all_of;

/// A person keeps this many in mind, as in a quadruple.
const MOST_DIGITS: usize = 4;

pub(super) struct Needs {
    constraint: usize,
    cells: CellSet,
    digits: Vec<Digit>,
}

impl Needs {
    /// `None` unless the constraint needs a few digits.
    pub(super) fn of(board: &Board, constraint: usize) -> Option<Self> {
        let (ways, cells) = (board.bound(constraint).constraint.as_ways()?, board.bound(constraint).cells);
        let digits: Vec<Digit> = board.digits().iter().filter(|&digit| ways.times_needed(digit) > 0).collect();
        (2..=MOST_DIGITS).contains(&digits.len()).then_some(Self { constraint, cells, digits })
    }

    fn homes(&self, lists: &Lists, digits: DigitSet) -> CellSet {
        self.cells.filter(|cell| lists[cell].meets(digits))
    }

    /// The fewest of its digits that outnumber their places, or fill them and so strike something.
    fn cramped(&self, lists: &Lists) -> Option<DigitSet> {
        let some = (2..=self.digits.len()).flat_map(|count| choices(self.digits.len(), count));
        some.map(|choice| chosen(&self.digits, choice).collect::<DigitSet>()).find(|&digits| {
            let homes = self.homes(lists, digits);
            (1..digits.len()).contains(&homes.len()) || homes.len() == digits.len() && lists.union(homes) != digits
        })
    }
}

impl Ground for Needs {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn narrow(&self, _: &Board, lists: &mut Lists) -> bool {
        let Some(digits) = self.cramped(lists) else { return true };
        let homes = self.homes(lists, digits);
        homes.iter().for_each(|cell| lists[cell] &= digits);
        homes.len() == digits.len()
    }

    fn reason(&self, board: &Board, lists: &Lists, _: Point) -> String {
        let (name, digits) =
            (board.puzzle().name_of(board.bound(self.constraint)), self.cramped(lists).unwrap_or_default());
        format!("{name} needs {}, and has only {} for them", all_of(digits), board.names(self.homes(lists, digits)))
    }

    fn premise(&self, _: &Board, lists: &Lists, _: Point) -> Candidates {
        Candidates::of(self.cells, self.cramped(lists).unwrap_or_default())
    }
}
