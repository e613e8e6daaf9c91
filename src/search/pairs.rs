//! Relations between neighbours on a line, and the peers that they make.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::constraint::{Constraint, Pairs};
use crate::grid::{CellSet, DigitSet, PerCell, add_peers};
use crate::puzzle::Puzzle;

pub(super) struct PairRule<'a> {
    pairs: &'a Pairs,
    /// For a lone pair whose digits differ: whether any cell sees both.
    has_witnesses: bool,
}

impl<'a> PairRule<'a> {
    pub(super) fn new(pairs: &'a Pairs, peers: &PerCell<CellSet>) -> Self {
        let has_witnesses = matches!(pairs.cells[..], [a, b] if peers[a].meets(peers[b]) && peers[a].contains(b));
        Self { pairs, has_witnesses }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>, peers: &PerCell<CellSet>) -> bool {
        let links = || self.pairs.cells.windows(2).zip(&self.pairs.links);
        for (pair, link) in links() {
            lists[pair[1]] &= link.ahead.of(DigitSet(lists[pair[0]])).0;
        }
        for (pair, link) in links().rev() {
            lists[pair[0]] &= link.back.of(DigitSet(lists[pair[1]])).0;
        }
        let (a, b) = (self.pairs.cells[0], self.pairs.cells[1]);
        if self.has_witnesses && (lists[a] | lists[b]).count_ones() <= 3 {
            // A digit that the pair cannot do without is used up for every cell that sees both.
            let (ahead, [first, second]) = (&self.pairs.links[0].ahead, [a, b].map(|cell| DigitSet(lists[cell])));
            let needed = (first & second).filter(|digit| !ahead.of(first.without(digit)).meets(second.without(digit)));
            lists.strike(peers[a] & peers[b], needed.0);
        }
        lists[a] != 0
    }
}

/// Cells that can never be equal are peers, and cells that are always equal share theirs.
pub(super) fn widen_peers(puzzle: &Puzzle, peers: &mut PerCell<CellSet>) {
    let mut twins: Vec<CellSet> = Vec::new();
    for bound in puzzle.constraints.iter() {
        let Constraint::Pairs(pairs) = &bound.constraint else { continue };
        for (pair, link) in pairs.cells.windows(2).zip(&pairs.links) {
            let (both, digits) =
                (pair.iter().copied().collect::<CellSet>(), || puzzle.digits().iter().map(DigitSet::of));
            if digits().all(|digit| !link.ahead.of(digit).meets(digit)) {
                add_peers(peers, both);
            }
        }
    }
    for both in puzzle.twins().map(CellSet::from_iter) {
        let joined: CellSet = twins.extract_if(.., |cells| cells.meets(both)).collect();
        twins.push(joined | both);
    }
    for cells in twins {
        let seen = cells.iter().map(|cell| peers[cell]).collect::<CellSet>() - cells;
        cells.iter().for_each(|cell| peers[cell] |= seen);
        seen.iter().for_each(|cell| peers[cell] |= cells);
    }
}
