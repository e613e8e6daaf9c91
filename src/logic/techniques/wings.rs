//! Wings: whatever one cell or house does, one of a few cells holds a certain digit.

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Technique::{self, WWing, XyWing, XyzWing};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};

/// The open cells with just two marks.
fn pairs(board: &Board) -> CellSet {
    let [_, two, three] = board.crowding();
    two - three
}

fn two_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| a < b).map(move |b| (a, b)))
}

pub(super) fn xy(board: &Board) -> Option<Move> {
    pairs(board).iter().find_map(|pivot| round_pivot(board, pivot, XyWing))
}

pub(super) fn xyz(board: &Board) -> Option<Move> {
    board.open.iter().filter(|&cell| board.lists[cell].len() == 3).find_map(|pivot| round_pivot(board, pivot, XyzWing))
}

fn round_pivot(board: &Board, pivot: Cell, technique: Technique) -> Option<Move> {
    two_of(pairs(board) & board.peers(pivot)).find_map(|(a, b)| {
        let [own, left, right] = [pivot, a, b].map(|cell| board.lists[cell]);
        let digit = (left & right).only().filter(|&digit| own.without(digit) == (left | right).without(digit))?;
        let cells: CellSet = [pivot, a, b].into_iter().collect();
        let holders = cells & board.homes(digit);
        board.striking_round(technique, digit, holders, cells, |_| {
            let case = |wing: Cell| {
                format!(
                    "if it is {}, {} is {digit}",
                    board.lists[wing].without(digit),
                    board.names_with_lists(CellSet::of(wing))
                )
            };
            let itself = if own.contains(digit) { format!("; or it is {digit} itself") } else { String::new() };
            let (start, holders) = (board.names_with_lists(CellSet::of(pivot)), board.names(holders));
            let argument = format!(
                "Take {start}: {}; {}{itself}. So one of {holders} is {digit}, and no cell that sees them all can be.",
                case(a),
                case(b)
            );
            Words::new(board.names(cells), cells, argument)
        })
    })
}

pub(super) fn w(board: &Board) -> Option<Move> {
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
            board
                .striking_round(WWing, digit, cells, cells | homes, |_| {
                    let (twins, places) = (board.names_with_lists(cells), board.names(homes));
                    let argument = format!(
                        "Cells {twins} cannot both be {link}: between them they see {places}, the only places for \
                     {link} in {}. So one is {digit}, and no cell that sees both can be.",
                        house.name
                    );
                    Words::new(format!("{}, and at {}", board.names(cells), house.name), cells | house.cells, argument)
                })
                .map(|found| {
                    found.resting_on(Candidates::of(cells, board.digits()).with(house.cells, DigitSet::of(link)))
                })
        })
    })
}
