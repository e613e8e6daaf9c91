//! Reading sums: the one definition of which marks a clue leaves.
//!
//! A way to meet a clue survives when each of its parts does: every cell of the part allows some
//! digit of the part's set, and every digit of the set is allowed by some cell. A mark stays when
//! a surviving way uses it. Reading never sets a cell.

use crate::puzzle::{Arrangement, Cage, Cell, CellSet, Clue, DigitSet, Layout, Lists, Puzzle, Sandwich};

/// Whether cells with these lists pass the test of reading for holding just `digits`.
pub(crate) fn can_hold(lists: impl IntoIterator<Item = DigitSet>, digits: DigitSet) -> bool {
    let mut offered = DigitSet::EMPTY;
    lists.into_iter().all(|list| {
        offered |= list;
        list.meets(digits)
    }) && digits.is_subset(offered)
}

pub(crate) fn surviving_sets(cage: &Cage, layout: &Layout, lists: &Lists) -> impl Iterator<Item = DigitSet> {
    cage.sets(layout).filter(|&set| can_hold(cage.cells.iter().map(|cell| lists[cell]), set))
}

pub(crate) fn surviving_arrangements(sandwich: &Sandwich, lists: &Lists) -> impl Iterator<Item = Arrangement> {
    let size = sandwich.path.len();
    let list = |place: usize| lists[sandwich.path[place]];
    sandwich.arrangements(size).filter(move |way| {
        let inside = way.inside();
        (0..2).all(|which| list(way.places[which]).contains(way.crusts[which]))
            && can_hold(inside.clone().map(list), way.filling)
            && can_hold((0..inside.start - 1).chain(inside.end + 1..size).map(list), way.left_out)
    })
}

/// What reading one clue allows in each of its cells, or `None` if the clue cannot be met.
pub(crate) fn read_clue(clue: &Clue, layout: &Layout, lists: &Lists) -> Option<Vec<(Cell, DigitSet)>> {
    let allowed: Vec<(Cell, DigitSet)> = match clue {
        Clue::Cage(Cage { sum: None, .. }) => Vec::new(),
        Clue::Cage(cage) => {
            let digits: DigitSet = surviving_sets(cage, layout, lists).collect();
            cage.cells.iter().map(|cell| (cell, digits)).collect()
        }
        Clue::Sandwich(sandwich) if sandwich.line.is_some() => {
            let mut allowed: Vec<_> = sandwich.path.iter().map(|&cell| (cell, DigitSet::EMPTY)).collect();
            for way in surviving_arrangements(sandwich, lists) {
                for (place, (_, digits)) in allowed.iter_mut().enumerate() {
                    *digits |= way.allows(place);
                }
            }
            allowed
        }
        Clue::Sandwich(sandwich) => {
            let line: Vec<DigitSet> = sandwich.path.iter().map(|&cell| lists[cell]).collect();
            sandwich.path.iter().copied().zip(sandwich.walk(layout.size, Some(layout), &line)).collect()
        }
    };
    allowed.iter().all(|(_, digits)| !digits.is_empty()).then_some(allowed)
}

/// Reads every clue until nothing changes. Returns the indices of the clues that cannot be met;
/// those strike nothing more.
pub(crate) fn read_all(puzzle: &Puzzle, lists: &mut Lists) -> Vec<usize> {
    let mut changed = puzzle.layout.cells();
    while !changed.is_empty() {
        let stale = std::mem::take(&mut changed);
        for clue in &puzzle.clues {
            if clue.cells().meets(stale | changed) {
                changed |= read_into(clue, &puzzle.layout, lists);
            }
        }
    }
    broken_clues(puzzle, lists)
}

pub(crate) fn broken_clues(puzzle: &Puzzle, lists: &Lists) -> Vec<usize> {
    (0..puzzle.clues.len()).filter(|&index| read_clue(&puzzle.clues[index], &puzzle.layout, lists).is_none()).collect()
}

/// Reads one clue, and returns the cells that lost a mark.
pub(crate) fn read_into(clue: &Clue, layout: &Layout, lists: &mut Lists) -> CellSet {
    let mut changed = CellSet::EMPTY;
    for (cell, digits) in read_clue(clue, layout, lists).unwrap_or_default() {
        if !lists[cell].is_subset(digits) {
            lists[cell] &= digits;
            changed.insert(cell);
        }
    }
    changed
}
