//! A line whose first digit says how many of its cells make a total, as in an X-sum.

use std::rc::Rc;

use super::ground::{Ground, Point, Shared};
use super::side;
use crate::constraint::{Way, Ways};
use crate::grid::{Cell, CellSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::spelt;

/// It says nothing until the first digit is known or supposed.
struct Counted {
    constraint: usize,
    path: Rc<[Cell]>,
    total: u32,
    /// Whether it looks at the cells that are not counted, which make the rest of the house's total.
    is_rest: bool,
    by_sets: bool,
}

/// `None` for ways of any other shape.
pub(super) fn grounds(board: &Board, constraint: usize, ways: &Ways) -> Option<[Shared; 4]> {
    let total_of = |way: &Way| {
        let [first, counted, ..] = way.parts;
        let count = first.digits.only().filter(|_| first.places == 1)?.value();
        (counted.uses_all && counted.places == (1 << count) - 2).then(|| count + counted.digits.sum())
    };
    let total =
        total_of(ways.all().first()?).filter(|&total| ways.all().iter().all(|way| total_of(way) == Some(total)))?;
    board.layout().is_house(board.bound(constraint).cells).then_some(())?;
    let path: Rc<[Cell]> = ways.cells[..].into();
    let ground =
        |(is_rest, by_sets)| Rc::new(Counted { constraint, path: path.clone(), total, is_rest, by_sets }) as Shared;
    let first = 2 * total > board.layout().house_total();
    Some([(first, false), (first, true), (!first, false), (!first, true)].map(ground))
}

impl Counted {
    /// The cells that it looks at, and their total.
    fn side(&self, board: &Board, lists: &Lists) -> Option<(CellSet, u32)> {
        let (counted, rest) = self.path.split_at(lists[self.path[0]].only()?.value() as usize);
        let (cells, total) =
            if self.is_rest { (rest, board.layout().house_total() - self.total) } else { (counted, self.total) };
        Some((cells.iter().copied().collect(), total)).filter(|_| !cells.is_empty())
    }

    fn inner(&self, board: &Board, lists: &Lists) -> Option<Box<dyn Ground>> {
        self.side(board, lists).map(|(cells, total)| side::with_total(cells, total, self.by_sets))
    }
}

impl Ground for Counted {
    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        self.inner(board, lists).is_none_or(|inner| inner.narrow(board, lists))
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let Some(inner) = self.inner(board, lists) else { return String::new() };
        let (first, count, whole) = (board.name(self.path[0]), lists[self.path[0]], board.layout().house_total());
        let counted = match count.least() {
            1 => format!("{first} is 1, so it makes {} alone", self.total),
            count => format!("{first} is {count}, so {} cells from there make {}", spelt(count as usize), self.total),
        };
        let rest = if self.is_rest {
            format!(", and the rest {whole} − {} = {}", self.total, whole - self.total)
        } else {
            String::new()
        };
        format!("{counted}{rest}; {}", inner.reason(board, lists, point))
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        let inner = self.inner(board, lists).map(|inner| inner.premise(board, lists, point));
        inner.unwrap_or_default().with(CellSet::of(self.path[0]), board.digits())
    }

    fn is_plain(&self, board: &Board, lists: &Lists, point: Point) -> bool {
        self.inner(board, lists).is_some_and(|inner| inner.is_plain(board, lists, point))
    }

    fn preface(&self, board: &Board) -> Option<String> {
        let name = board.puzzle().name_of(board.bound(self.constraint));
        Some(format!("For {name}, the digit in {} says how many cells from there are added.", board.name(self.path[0])))
    }
}
