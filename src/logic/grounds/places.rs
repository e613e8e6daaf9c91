//! A digit that a house or a clue must hold.

use super::ground::{Ground, Point};
use super::supposition::Supposition;
use crate::grid::{CellSet, Digit, DigitSet, Group, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::one_of;

pub(in crate::logic) struct Places {
    cells: CellSet,
    digit: Digit,
    /// The constraint that asks for it, where no house does.
    constraint: Option<usize>,
}

impl Places {
    pub(in crate::logic) fn in_house(house: &Group, digit: Digit) -> Self {
        Self { cells: house.cells, digit, constraint: None }
    }

    pub(super) fn in_clue(board: &Board, constraint: usize, digit: Digit) -> Self {
        Self { cells: board.bound(constraint).cells, digit, constraint: Some(constraint) }
    }
}

/// Strikes what follows from a digit being in one of some cells.
pub(super) fn confine(board: &Board, lists: &mut Lists, digit: Digit, homes: CellSet) {
    match homes.only() {
        Some(home) if lists[home].len() > 1 => lists[home] = DigitSet::of(digit),
        Some(_) => {}
        None => {
            (board.seeing_all(homes) & board.homes(digit)).iter().for_each(|cell| lists[cell] -= DigitSet::of(digit))
        }
    }
}

impl Ground for Places {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let homes = lists.homes(self.cells, self.digit);
        confine(board, lists, self.digit, homes);
        !homes.is_empty()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let holder = match self.constraint {
            Some(index) => board.puzzle().name_of(board.bound(index)),
            None => board.group(self.cells).name,
        };
        let homes = one_of(lists.homes(self.cells, self.digit).iter().map(|cell| board.name(cell)));
        match point {
            Point::Breach => match self.cells & board.homes(self.digit) {
                had if (1..=4).contains(&had.len()) => {
                    format!("{holder} has no place for its {}, having lost {}", self.digit, board.names(had))
                }
                _ => format!("{holder} has no place for its {}", self.digit),
            },
            _ => format!("{holder} can have its {} only in {homes}", self.digit),
        }
    }

    fn premise(&self, _: &Board, _: &Lists, _: Point) -> Candidates {
        Candidates::of(self.cells, DigitSet::of(self.digit))
    }

    fn cases(&self, _: &Board, lists: &Lists) -> Vec<Supposition> {
        lists.homes(self.cells, self.digit).iter().map(|cell| Supposition::Is(cell, DigitSet::of(self.digit))).collect()
    }
}
