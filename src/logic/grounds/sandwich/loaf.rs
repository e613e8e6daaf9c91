//! The row or column of a sandwich, and the places that its crusts can have.

use crate::constraint::Sandwich;
use crate::grid::{Cell, CellSet, DigitSet, Lists, ones};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::{capitalised, each_once, one_of, spelt};

/// The line that a sandwich lies in.
#[derive(Clone, Copy)]
pub(super) struct Loaf {
    pub(super) sandwich: Sandwich,
    pub(super) cells: CellSet,
    pub(super) fillers: DigitSet,
    /// A bit for each number of cells that can lie between the crusts.
    gaps: u16,
}

/// A place for the low crust and one for the high.
pub(super) type Span = [Cell; 2];

impl Loaf {
    pub(super) fn new(board: &Board, sandwich: Sandwich) -> Self {
        let ((axis, index), size) = (sandwich.line, board.layout().size);
        let gaps = sandwich.gaps(size).map(|gap| 1 << gap).sum();
        Self { sandwich, cells: axis.line(size, index).collect(), fillers: sandwich.fillers(size), gaps }
    }

    pub(super) fn name(&self) -> String {
        format!("{} {}", self.sandwich.line.0.noun(), self.sandwich.line.1 + 1)
    }

    pub(super) fn between(&self, [a, b]: Span) -> CellSet {
        let below = |cell: Cell| CellSet::of(cell).0 - 1;
        (self.cells & CellSet(below(a) ^ below(b))).without(a.min(b))
    }

    pub(super) fn side(&self, span: Span, is_inside: bool) -> CellSet {
        if is_inside { self.between(span) } else { self.cells - self.between(span) - span.into_iter().collect() }
    }

    pub(super) fn total(&self, is_inside: bool) -> u32 {
        if is_inside { self.sandwich.sum } else { self.fillers.sum() - self.sandwich.sum }
    }

    /// The cells that can only be crusts.
    pub(super) fn bound_to_crusts(&self, lists: &Lists) -> CellSet {
        self.cells.filter(|cell| !lists[cell].meets(self.fillers))
    }

    /// Where the marks of the crusts are the right distance apart.
    pub(super) fn spans(&self, lists: &Lists) -> Vec<Span> {
        let ([lows, highs], bound) =
            (self.sandwich.crusts.map(|crust| lists.homes(self.cells, crust)), self.bound_to_crusts(lists));
        let all = lows.iter().flat_map(|low| highs.without(low).iter().map(move |high| [low, high]));
        all.filter(|&span| {
            self.gaps >> self.between(span).len() & 1 == 1 && bound.is_subset(span.into_iter().collect())
        })
        .collect()
    }

    /// The cells that are the right distance from this one.
    pub(super) fn partners(&self, cell: Cell) -> CellSet {
        self.cells.without(cell).filter(|other| self.gaps >> self.between([cell, other]).len() & 1 == 1)
    }

    /// The cells of each span, whichever way round.
    pub(super) fn ends(&self, lists: &Lists) -> Vec<CellSet> {
        each_once(self.spans(lists).into_iter().map(|span| span.into_iter().collect()))
    }

    /// The lists with as little known of the crusts as still `holds`.
    pub(super) fn loosened(&self, lists: &Lists, holds: impl Fn(&Lists) -> bool) -> Lists {
        let [low, high] = self.sandwich.crusts.map(|crust| (self.cells, DigitSet::of(crust)));
        [(self.bound_to_crusts(lists), self.fillers), low, high].into_iter().fold(*lists, |lists, (cells, digits)| {
            let mut looser = lists;
            cells.iter().for_each(|cell| looser[cell] |= digits);
            if holds(&looser) { looser } else { lists }
        })
    }

    /// The marks that [`facts`](Self::facts) takes to be gone.
    pub(super) fn premise(&self, lists: &Lists) -> Candidates {
        let crusts = Candidates::of(self.cells, self.sandwich.crust_digits());
        crusts.gone_from(lists).with(self.bound_to_crusts(lists), self.fillers)
    }

    /// "the 1 of row 2 is in r2c1 or r2c2", for each crust that cannot be just anywhere, and "r2c5 is a crust".
    pub(super) fn facts(&self, board: &Board, lists: &Lists) -> Vec<String> {
        let homes = self.sandwich.crusts.map(|crust| (crust, lists.homes(self.cells, crust)));
        let of_crust = |(crust, homes): (_, CellSet)| {
            let is_most = 2 * homes.len() > self.cells.len() + 1;
            let (verb, cells) = if is_most { ("is not", self.cells - homes) } else { ("is", homes) };
            let names = one_of(cells.iter().map(|cell| board.name(cell)));
            (!cells.is_empty()).then(|| format!("the {crust} of {} {verb} in {names}", self.name()))
        };
        let bound =
            self.bound_to_crusts(lists).filter(|cell| homes.iter().all(|(_, homes)| homes.only() != Some(cell)));
        let bound = bound.iter().map(|cell| match lists[cell].only() {
            Some(crust) => format!("{} is {crust}", board.name(cell)),
            None => format!("{} is a crust", board.name(cell)),
        });
        homes.into_iter().filter_map(of_crust).chain(bound).collect()
    }

    /// "Row 2 has a sandwich of 5, so one or two cells lie between its crusts, the 1 and the 9."
    pub(super) fn preface(&self) -> String {
        let (gaps, [low, high]) = (ones(self.gaps).map(spelt), self.sandwich.crusts);
        let gap = match self.gaps {
            1 => format!("its crusts, the {low} and the {high}, touch"),
            2 => format!("one cell lies between its crusts, the {low} and the {high}"),
            _ => format!("{} cells lie between its crusts, the {low} and the {high}", one_of(gaps)),
        };
        format!("{} has a sandwich of {}, so {gap}.", capitalised(&self.name()), self.sandwich.sum)
    }

    pub(super) fn outside_sum(&self) -> String {
        format!("{} (all but the crusts) − {} = {}", self.fillers.sum(), self.sandwich.sum, self.total(false))
    }
}
