//! One cell of a line and the next.

use super::ground::{Ground, Point, with_list};
use crate::constraint::{Constraint, Pairs};
use crate::grid::{Cell, CellSet, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::one_of;

pub(super) struct Link {
    constraint: usize,
    place: usize,
    ends: [Cell; 2],
}

impl Link {
    pub(super) fn new(constraint: usize, pairs: &Pairs, place: usize) -> Self {
        Self { constraint, place, ends: [pairs.cells[place], pairs.cells[place + 1]] }
    }

    fn pairs<'a>(&self, board: &Board<'a>) -> Option<&'a Pairs> {
        if let Constraint::Pairs(pairs) = &board.bound(self.constraint).constraint { Some(pairs) } else { None }
    }
}

impl Ground for Link {
    fn cells(&self) -> CellSet {
        self.ends.into_iter().collect()
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let (Some(pairs), [a, b]) = (self.pairs(board), self.ends) else { return true };
        let link = &pairs.links[self.place];
        (lists[a], lists[b]) = (lists[a] & link.back.of(lists[b]), lists[b] & link.ahead.of(lists[a]));
        !lists[a].is_empty()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let name = |cell| if point == Point::Cell(cell) { board.name(cell) } else { with_list(board, lists, cell) };
        let says = self.pairs(board).map_or("", |pairs| &pairs.says);
        let says = says.replace("{a}", &name(self.ends[0])).replace("{b}", &name(self.ends[1]));
        let ([a, b], may_repeat) = (self.ends, self.pairs(board).map_or(DigitSet::EMPTY, |pairs| pairs.may_repeat));
        let must_differ = board.peers(a).contains(b) && may_repeat.meets(lists[a] & lists[b]);
        let says = if must_differ { says + ", and they see each other" } else { says };
        if point == Point::Breach { format!("{says}, which those marks cannot meet") } else { says }
    }

    fn premise(&self, board: &Board, _: &Lists, point: Point) -> Candidates {
        Candidates::of(self.cells().filter(|cell| point != Point::Cell(cell)), board.digits())
    }

    fn moral(&self, board: &Board, strikes: &Candidates) -> Option<String> {
        let (link, [a, b]) = (&self.pairs(board)?.links[self.place], self.ends);
        let (cell, digits) = *strikes.strikes().first()?;
        let (other, partners) = if cell == a { (b, link.ahead.of(digits)) } else { (a, link.back.of(digits)) };
        let (cell, other, digits) = (board.name(cell), board.name(other), one_of(digits));
        Some(match partners.is_empty() {
            true => format!("With {digits} in {cell}, no digit in {other} would do."),
            false => format!("With {digits} in {cell}, {other} would have to be {}.", one_of(partners)),
        })
    }

    fn source(&self) -> Option<usize> {
        Some(self.constraint)
    }
}
