//! A cell with one digit left, and a digit with one place left.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, GroupKind};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};

pub(in crate::logic) fn naked(board: &Board) -> Option<Move> {
    nakeds(board).next().map(|(cell, digit)| naked_move(board, cell, digit))
}

pub(in crate::logic) fn hidden(board: &Board) -> Option<Move> {
    hiddens(board).next().map(|(house, cell, digit)| {
        hidden_move(board, house, cell, digit).resting_on(Candidates::of(house.cells, DigitSet::of(digit)))
    })
}

pub(in crate::logic) fn nakeds(board: &Board) -> impl Iterator<Item = (Cell, Digit)> {
    let [one, two, _] = board.crowding();
    (one - two).iter().filter_map(|cell| Some((cell, board.lists[cell].only()?)))
}

/// Boxes come first, as that is where people look.
pub(in crate::logic) fn hiddens<'a>(board: &Board<'a>) -> impl Iterator<Item = (&'a Group, Cell, Digit)> {
    let houses = |are_boxes: bool| {
        board.layout().houses().iter().filter(move |house| (house.kind == GroupKind::Region) == are_boxes)
    };
    houses(true).chain(houses(false)).flat_map(move |house| {
        let cells = house.cells & board.open;
        let (once, twice) = board.lists.once_and_twice(cells);
        (once - twice).iter().filter_map(move |digit| Some((house, (cells & board.homes(digit)).only()?, digit)))
    })
}

fn naked_move(board: &Board, cell: Cell, digit: Digit) -> Move {
    board.placing(Technique::NakedSingle, cell, digit, CellSet::of(cell), || {
        let name = board.name(cell);
        let seen = board.lists.union(board.peers(cell) - board.open);
        let struck = (board.digits() - seen).without(digit);
        let argument = match (seen.is_empty(), struck.is_empty()) {
            (_, true) => format!("Cell {name} sees every digit but {digit}."),
            (true, _) => format!("Every digit but {digit} has been struck from {name}."),
            _ => format!(
                "Cell {name} sees {}, and has had {} struck.",
                crate::words::all_of(seen),
                crate::words::all_of(struck)
            ),
        };
        Words::new(&name, CellSet::of(cell), argument)
            .teased(format!("Only one digit is left for {name}. Go through them, and see which are ruled out."))
    })
}

fn hidden_move(board: &Board, house: &Group, cell: Cell, digit: Digit) -> Move {
    board.placing(Technique::HiddenSingle, cell, digit, house.cells, || {
        let others = (house.cells & board.open).without(cell);
        let set = board.lists.homes(board.layout().cells() - board.open, digit);
        let struck = others.filter(|other| !board.peers(other).meets(set));
        let reason = match (struck.is_empty(), struck == others) {
            (true, _) => format!("every other empty cell there sees a {digit}"),
            (_, true) => format!("it has been struck from {}", board.names(struck)),
            _ => format!("it has been struck from {}, and the other empty cells see a {digit}", board.names(struck)),
        };
        let argument =
            format!("{} needs a {digit} and has one place for it: {reason}.", house.name).replace("a 8", "an 8");
        Words::in_group(house, argument)
            .teased(format!("One of the digits that {} lacks has only one place left there.", house.name))
    })
}
