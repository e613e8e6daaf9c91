//! Wings: whatever one cell or house does, one of a few cells holds a certain digit.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique::{self, WWing, XyWing, XyzWing};

/// The open cells with just two marks.
fn pairs(board: &Board) -> CellSet {
    let [_, two, three] = board.crowding();
    two - three
}

fn two_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| a < b).map(move |b| (a, b)))
}

pub(in crate::logic) fn xy(board: &Board) -> Option<Move> {
    pairs(board).iter().find_map(|pivot| round_pivot(board, pivot, XyWing))
}

pub(in crate::logic) fn xyz(board: &Board) -> Option<Move> {
    board.open.iter().filter(|&cell| board.lists[cell].len() == 3).find_map(|pivot| round_pivot(board, pivot, XyzWing))
}

fn round_pivot(board: &Board, pivot: Cell, technique: Technique) -> Option<Move> {
    two_of(pairs(board) & board.peers(pivot)).find_map(|(a, b)| {
        let [own, left, right] = [pivot, a, b].map(|cell| board.lists[cell]);
        let digit = (left & right).only().filter(|&digit| own.without(digit) == (left | right).without(digit))?;
        let cells: CellSet = [pivot, a, b].into_iter().collect();
        let holders = cells & board.homes(digit);
        Move::striking(board, technique, board.round(digit, holders), cells, Wing { pivot, wings: [a, b], digit })
    })
}

struct Wing {
    pivot: Cell,
    wings: [Cell; 2],
    digit: Digit,
}

impl Argument for Wing {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (digit, with_list) = (self.digit, |cell: Cell| board.names_with_lists(CellSet::of(cell)));
        let cells: CellSet = self.wings.into_iter().chain([self.pivot]).collect();
        let [a, b] = self
            .wings
            .map(|wing| format!("if it is {}, {} is {digit}", board.lists[wing].without(digit), with_list(wing)));
        let itself =
            if board.lists[self.pivot].contains(digit) { format!("; or it is {digit} itself") } else { String::new() };
        let (start, holders) = (with_list(self.pivot), board.names(cells & board.homes(digit)));
        let argument = format!(
            "Take {start}: {a}; {b}{itself}. So one of {holders} is {digit}, and no cell that sees them all can be."
        );
        Words::new(board.names(cells), cells, argument)
    }
}

pub(in crate::logic) fn w(board: &Board) -> Option<Move> {
    let mut twins =
        two_of(pairs(board)).filter(|&(a, b)| board.lists[a] == board.lists[b] && !board.peers(a).contains(b));
    twins.find_map(|(a, b)| {
        let cells: CellSet = [a, b].into_iter().collect();
        board.lists[a].iter().find_map(|link| {
            let digit = board.lists[a].without(link).only()?;
            let would_be_stranded = |homes: CellSet| {
                !homes.is_empty() && !homes.meets(cells) && homes.is_subset(board.peers(a) | board.peers(b))
            };
            let house =
                board.layout().houses().iter().find(|house| would_be_stranded(house.cells & board.homes(link)))?;
            let homes = house.cells & board.homes(link);
            let twins = Twins { cells, house: house.cells, link, digit };
            let found = Move::striking(board, WWing, board.round(digit, cells), cells | homes, twins);
            Some(found?.resting_on(Candidates::of(cells, board.digits()).with(house.cells, DigitSet::of(link))))
        })
    })
}

/// Two cells with just `link` and `digit`, which between them see every place for `link` in a house.
struct Twins {
    cells: CellSet,
    house: CellSet,
    link: Digit,
    digit: Digit,
}

impl Argument for Twins {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (&Self { cells, link, digit, .. }, house) = (self, board.group(self.house).name);
        let (twins, places) = (board.names_with_lists(cells), board.names(self.house & board.homes(link)));
        let argument = format!(
            "Cells {twins} cannot both be {link}: between them they see {places}, the only places for {link} in \
             {house}. So one is {digit}, and no cell that sees both can be."
        );
        Words::new(format!("{}, and at {house}", board.names(cells)), cells | self.house, argument)
    }
}
