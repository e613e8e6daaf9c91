//! Which side of a sandwich's crusts a cell can be on.

use super::loaf::{Loaf, Span};
use crate::grid::{Cell, CellSet, DigitSet, Lists, ones};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grounds::ground::{Ground, Point};
use crate::words::{joined, one_of, spelt};

/// More sets for one side than this are not listed.
const MOST_LISTED: usize = 4;

/// A cell that is no crust is inside or outside, where only some digits can make the sum.
pub(super) struct Sides(pub(super) Loaf);

impl Sides {
    /// How many cells one side can have, as bits, when the cell is among them.
    fn widths(&self, spans: &[Span], cell: Cell, is_inside: bool) -> u16 {
        let sides = spans.iter().map(|&span| self.0.side(span, is_inside));
        sides.filter(|side| side.contains(cell)).fold(0, |widths, side| widths | 1 << side.len())
    }

    fn sets(&self, widths: u16, is_inside: bool) -> impl Iterator<Item = DigitSet> {
        ones(widths).flat_map(move |width| self.0.fillers.subsets(width, self.0.total(is_inside)))
    }

    fn fillers(&self, spans: &[Span], cell: Cell) -> DigitSet {
        [true, false]
            .into_iter()
            .flat_map(|is_inside| self.sets(self.widths(spans, cell, is_inside), is_inside))
            .collect()
    }

    /// The lists with as little known of the crusts as makes the point.
    fn telling(&self, lists: &Lists, point: Point) -> Lists {
        let Point::Cell(cell) = point else { return *lists };
        let left = |own: &Lists| lists[cell] & self.fillers(&self.0.spans(own), cell);
        self.0.loosened(lists, |looser| left(looser) == left(lists))
    }
}

impl Ground for Sides {
    fn cells(&self) -> CellSet {
        self.0.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let spans = self.0.spans(lists);
        board.facts.spend(1_000 + 150 * spans.len() as u64);
        for cell in (self.0.cells & board.open).iter().filter(|_| !spans.is_empty()) {
            lists[cell] -= self.0.fillers - self.fillers(&spans, cell);
        }
        true
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let Point::Cell(cell) = point else { return String::new() };
        let (line, lists) = (self.0, &self.telling(lists, point));
        let spans = line.spans(lists);
        let role = |is_inside: bool| {
            let widths = Some(self.widths(&spans, cell, is_inside)).filter(|&widths| widths != 0)?;
            let sets: Vec<DigitSet> = self.sets(widths, is_inside).collect();
            let made = match sets.len() {
                ..=MOST_LISTED => one_of(sets.iter().map(|set| set.as_sum())),
                _ => format!("never with {}", one_of(line.fillers - sets.into_iter().collect())),
            };
            let count = one_of(ones(widths).map(spelt));
            Some(match (is_inside, widths) {
                (true, 2) => format!("alone inside, as {made}"),
                (false, 2) => format!("alone outside, where the sum is {}", line.outside_sum()),
                (true, _) => format!("one of {count} cells inside ({made})"),
                (false, _) => format!("one of {count} cells outside, where the sum is {} ({made})", line.outside_sum()),
            })
        };
        let crust = spans.iter().any(|span| span.contains(&cell)).then(|| "a crust".to_owned());
        let roles = joined([crust, role(true), role(false)].into_iter().flatten(), ", or ");
        let facts = line.facts(board, lists);
        format!("{}{} can only be {roles}", joined(facts.iter().map(|fact| format!("{fact}; ")), ""), board.name(cell))
    }

    fn premise(&self, _: &Board, lists: &Lists, point: Point) -> Candidates {
        self.0.premise(&self.telling(lists, point))
    }

    fn preface(&self, _: &Board) -> Option<String> {
        Some(self.0.preface())
    }
}
