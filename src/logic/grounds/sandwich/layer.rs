//! The sum between a sandwich's crusts, and the sum outside them.

use super::loaf::Loaf;
use crate::grid::{CellSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grounds::ground::{Ground, Point};
use crate::logic::grounds::side;
use crate::logic::grounds::supposition::Supposition;

/// Once the cells of the crusts are known, the cells between them have a sum, and so have those outside.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub(super) line: Loaf,
    pub(super) is_inside: bool,
    /// Whether it lists the sets of digits, or only goes by the least and the most.
    pub(super) by_sets: bool,
}

impl Layer {
    pub(super) fn side(&self, lists: &Lists) -> Option<CellSet> {
        let ends = Some(self.line.bound_to_crusts(lists)).filter(|ends| ends.len() == 2)?;
        let span = [ends.first()?, ends.iter().last()?];
        Some(self.line.side(span, self.is_inside)).filter(|side| !side.is_empty())
    }

    /// Why its cells cannot make their sum.
    pub(super) fn shortfall(&self, board: &Board, lists: &Lists) -> String {
        let reason =
            self.inner(lists).map(|(inner, bare)| inner.reason(board, &bare, Point::Breach)).unwrap_or_default();
        if self.is_inside { reason } else { format!("the outside sum is {}, and {reason}", self.line.outside_sum()) }
    }

    /// The sum as a ground of its own, and the lists with no crust on that side.
    fn inner(&self, lists: &Lists) -> Option<(Box<dyn Ground>, Lists)> {
        let (cells, total, mut lists) = (self.side(lists)?, self.line.total(self.is_inside), *lists);
        cells.iter().for_each(|cell| lists[cell] &= self.line.fillers);
        Some((side::with_total(cells, total, self.by_sets), lists))
    }
}

impl Ground for Layer {
    fn cells(&self) -> CellSet {
        self.line.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let Some((inner, bare)) = self.inner(lists) else { return true };
        let mut after = bare;
        let is_met = inner.narrow(board, &mut after);
        after.differing(&bare, board.open).iter().for_each(|cell| lists[cell] = after[cell]);
        is_met
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let Some((inner, bare)) = self.inner(lists) else { return String::new() };
        let (line, reason) = (self.line, inner.reason(board, &bare, point));
        let ends = board.names(line.bound_to_crusts(lists));
        let sum = match self.is_inside {
            true => format!("the sum between {ends} is {}", line.sandwich.sum),
            false => format!("the outside sum, beyond {ends}, is {}", line.outside_sum()),
        };
        if reason.is_empty() { sum } else { format!("{sum}; {reason}") }
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        let inner = self.inner(lists).map(|(inner, bare)| inner.premise(board, &bare, point));
        inner.unwrap_or_default().with(self.line.bound_to_crusts(lists), self.line.fillers)
    }

    fn is_plain(&self, board: &Board, lists: &Lists, point: Point) -> bool {
        self.inner(lists).is_some_and(|(inner, bare)| inner.is_plain(board, &bare, point))
    }

    fn preface(&self, _: &Board) -> Option<String> {
        Some(self.line.preface())
    }

    fn cases(&self, board: &Board, lists: &Lists) -> Vec<Supposition> {
        self.inner(lists).map(|(inner, bare)| inner.cases(board, &bare)).unwrap_or_default()
    }
}
