//! Colouring: following which cells are equal, whatever their digit is.

use crate::grid::{Cell, CellSet, Group, PerCell};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};
use crate::words::one_of;

/// For each cell, those that are known to hold another digit.
struct Differences(PerCell<CellSet>);

impl Differences {
    fn add(&mut self, cell: Cell, others: CellSet) -> bool {
        let new = others - self.0[cell];
        self.0[cell] |= new;
        new.iter().for_each(|other| self.0[other].insert(cell));
        !new.is_empty()
    }

    /// The digit of `cell` is also in one of `homes`, so it differs from whatever they all differ from.
    fn follow(&mut self, cell: Cell, homes: CellSet) -> bool {
        let shared = homes.iter().map(|home| self.0[home]).reduce(|a, b| a & b).unwrap_or_default();
        self.add(cell, shared) | homes.only().is_some_and(|twin| self.add(twin, self.0[cell]))
    }
}

/// Only for puzzles whose clues make cells equal, as palindromes and clones do.
pub(super) fn find(board: &Board) -> Option<Move> {
    let twins: Vec<[Cell; 2]> = board.puzzle().twins().collect();
    twins.first()?;
    let (cells, houses) = (board.layout().cells(), board.layout().houses());
    let mut differences = Differences(PerCell::from_fn(|cell| {
        board.peers(cell) | cells.filter(|other| !board.lists[other].meets(board.lists[cell]))
    }));
    loop {
        for (cell, house) in board.open.iter().flat_map(|cell| houses.iter().map(move |house| (cell, house))) {
            let homes = house.cells - differences.0[cell];
            if let Some(found) = striking(board, cell, house, homes).filter(|_| homes.len() <= 3) {
                return Some(found);
            }
        }
        let mut has_grown = twins
            .iter()
            .fold(false, |has_grown, &[cell, twin]| has_grown | differences.follow(cell, CellSet::of(twin)));
        for (cell, house) in cells.iter().flat_map(|cell| houses.iter().map(move |house| (cell, house))) {
            has_grown |= differences.follow(cell, house.cells - differences.0[cell]);
        }
        (has_grown && board.facts.spend(100_000)).then_some(())?;
    }
}

fn striking(board: &Board, cell: Cell, house: &Group, homes: CellSet) -> Option<Move> {
    let words = |_: &_| {
        let argument = format!(
            "Give one colour to cells that clues make equal. A colour is in every house once, and never in a cell that sees it or shares no mark with it. In {} that leaves the colour of {} only {}.",
            house.name,
            board.name(cell),
            one_of(homes.iter().map(|home| format!("{} ({})", board.name(home), board.lists[home])))
        );
        Words::new(format!("{} and {}", board.name(cell), house.name), house.cells | CellSet::of(cell), argument)
    };
    let found = board.striking(
        Technique::Colouring,
        [(cell, board.digits() - board.lists.union(homes))],
        homes | CellSet::of(cell),
        words,
    );
    Some(found.filter(|_| !homes.is_empty())?.resting_on(Candidates::of(board.open, board.digits())))
}
