//! A cell with one digit left, and a digit with one place left.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, GroupKind};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique;
use crate::words::{a_digit, all_of, capitalised, joined, sentence};

struct Naked(Cell, Digit);

/// A house, and the one place that it has for a digit.
struct Hidden(CellSet, Cell, Digit);

pub(in crate::logic) fn naked(board: &Board) -> Option<Move> {
    let (cell, digit) = nakeds(board).next()?;
    Some(Move::new(Technique::NakedSingle, CellSet::of(cell), Naked(cell, digit)).placing(cell, digit))
}

pub(in crate::logic) fn hidden(board: &Board) -> Option<Move> {
    let (house, cell, digit) = hiddens(board).next()?;
    let found = Move::new(Technique::HiddenSingle, house.cells, Hidden(house.cells, cell, digit));
    Some(found.placing(cell, digit).resting_on(Candidates::of(house.cells, DigitSet::of(digit))))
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

impl Argument for Naked {
    fn words(&self, Lesson { board, origins, .. }: &Lesson) -> Words {
        let (&Self(cell, digit), name) = (self, board.name(self.0));
        let seen = board.seen(cell);
        let gone = origins.sorted(board, &Candidates::of(CellSet::of(cell), (board.digits() - seen).without(digit)));
        let argument = match &gone[..] {
            [] => format!("Cell {name} sees every digit but {digit}."),
            _ => {
                let sight = (!seen.is_empty()).then(|| format!("it sees {}", all_of(seen)));
                let others = gone.iter().map(|(origin, marks)| format!("{origin} {}", all_of(marks.at(cell))));
                let reasons = joined(sight.into_iter().chain(others).map(|clause| sentence(&clause)), " ");
                format!("Cell {name} has one digit left. {reasons}")
            }
        };
        let teaser = format!("Only one digit is left for {name}. Go through the digits, and see which are ruled out.");
        Words::new(&name, CellSet::of(cell), argument)
            .teased(teaser + &origins.advice(board, &Candidates::of(CellSet::of(cell), board.digits() - seen)))
    }
}

impl Argument for Hidden {
    fn words(&self, Lesson { board, origins, .. }: &Lesson) -> Words {
        let (&Self(_, cell, digit), house) = (self, board.group(self.0));
        let others = (house.cells & board.open).without(cell);
        let unseen = Candidates::of(others.filter(|other| !board.seen(other).contains(digit)), DigitSet::of(digit));
        let gone = origins.sorted(board, &unseen);
        let gone = gone.iter().map(|(origin, marks)| format!("{origin} the {digit} in {}", board.names(marks.cells())));
        let sight = (unseen.cells() != others).then(|| format!("every other empty cell there sees {}", a_digit(digit)));
        let reasons = joined(gone.chain(sight).map(|clause| format!(" {}", sentence(&clause))), "");
        let argument =
            format!("{} needs {} and has one place for it.{reasons}", capitalised(&house.name), a_digit(digit));
        let teaser = format!("One of the digits that {} lacks has only one place left there.", house.name);
        Words::in_group(&house, argument).teased(teaser + &origins.advice(board, &unseen))
    }
}
