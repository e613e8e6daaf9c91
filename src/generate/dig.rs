//! Filling a board, and taking digits out again.

use super::Random;
use crate::grid::{Cell, CellSet, DigitSet, Grid};
use crate::logic::level_needed;
use crate::puzzle::{Level, Puzzle};
use crate::search::{Limits, Solver};

const NODES_TO_FILL: u64 = 3_000;
/// A digit stays if a search of this many nodes cannot prove that it may go.
pub(super) const PROOF: Limits = Limits::PATIENT.nodes(5_000);

/// A random full grid for a board without clues, unless the search finds none quickly.
pub(crate) fn fill(board: &Puzzle, random: &mut Random) -> Option<Grid> {
    let (layout, mut lists) = (&board.layout, Grid::default().to_lists(board.size()));
    // Regions that share no group can be filled freely, and the search does the rest.
    let mut seen = CellSet::EMPTY;
    for region in random.shuffled(layout.regions.iter().copied()) {
        if !region.meets(seen) {
            region
                .iter()
                .zip(random.shuffled(board.digits()))
                .for_each(|(cell, digit)| lists[cell] = DigitSet::of(digit));
            seen |= region.iter().map(|cell| layout.peers[cell]).collect();
        }
    }
    let solution = Solver::new(board).find(&lists, Limits::PATIENT.nodes(NODES_TO_FILL)).first?;
    // The search tries low digits first, which renaming them hides.
    let names = random.shuffled(board.digits());
    Some(Grid::from_fn(|cell| solution.0[cell].map(|digit| names[digit.index()])))
}

pub(super) fn only(solution: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| solution[cell].filter(|_| cells.contains(cell)))
}

pub(super) fn with_givens(board: &Puzzle, solution: &Grid, givens: CellSet) -> Puzzle {
    Puzzle { givens: only(solution, givens), ..board.clone() }
}

/// Every cell in random order, alone or with the one opposite.
pub(super) fn holes(size: usize, symmetric: bool, random: &mut Random) -> Vec<CellSet> {
    let cells = size * size;
    let hole = |index: usize| {
        [index, if symmetric { cells - 1 - index } else { index }].map(Cell::from_index).into_iter().collect()
    };
    random.shuffled((0..if symmetric { cells.div_ceil(2) } else { cells }).map(hole))
}

/// Digs each hole in turn if `allows` the givens that are left, down to `target` givens. Returns
/// the holes that were dug. The first ones nearly always can be, so they are tried many at once.
pub(super) fn dig(
    holes: &[CellSet],
    target: usize,
    first_batch: usize,
    mut allows: impl FnMut(CellSet, CellSet) -> bool,
) -> Vec<CellSet> {
    let (mut givens, mut dug, mut rest, mut batch) =
        (holes.iter().copied().collect::<CellSet>(), Vec::new(), holes, first_batch);
    while !rest.is_empty() && givens.len() > target {
        let tried = &rest[..batch.min(rest.len()).min(givens.len() - target)];
        let left = givens - tried.iter().copied().collect();
        if left.len() >= target && allows(left, givens - left) {
            givens = left;
            dug.extend(tried);
        } else if tried.len() > 1 {
            batch = tried.len() / 2;
            continue;
        }
        (rest, batch) = (&rest[tried.len()..], (batch / 2).max(1));
    }
    dug
}

pub(super) fn left_by(size: usize, dug: &[CellSet]) -> CellSet {
    CellSet::board(size) - dug.iter().copied().collect()
}

/// Says whether some of a solution's digits are proven to lead to it alone, if they did with
/// `hole` still filled.
pub(super) fn uniqueness<'a>(puzzle: &'a Puzzle, solution: &Grid) -> impl Fn(CellSet, CellSet) -> bool + use<'a> {
    let (solver, digits, every) = (Solver::new(puzzle), solution.to_lists(puzzle.size()), puzzle.digits());
    move |givens, hole| {
        let mut lists = Grid::default().to_lists(puzzle.size());
        givens.iter().for_each(|cell| lists[cell] = digits[cell]);
        if hole.len() > 2 {
            return solver.solve(&lists, PROOF).unique().is_some();
        }
        // Any other solution differs in the hole, and ruling that out is quicker than solving.
        hole.iter().all(|cell| {
            lists[cell] = every - digits[cell];
            let is_forced = solver.solve(&lists, PROOF.solutions(1)).is_impossible();
            lists[cell] = digits[cell];
            is_forced
        })
    }
}

/// Digs as far as it can. While the puzzle is then harder than `level`, it gets a hole filled again:
/// one that leaves it just that level, or else, a few times, one that leaves it still too hard.
pub(super) fn to_level(
    board: &Puzzle,
    solution: &Grid,
    holes: &[CellSet],
    fewest: usize,
    level: Level,
) -> Option<Puzzle> {
    const HOLES_TRIED: usize = 12;
    const HOLES_FILLED: usize = 3;
    let with = |givens: CellSet| with_givens(board, solution, givens);
    let dug = dig(holes, fewest, holes.len() * 2 / 5, uniqueness(board, solution));
    let mut givens = left_by(board.size(), &dug);
    if let Some(needed) = level_needed(&with(givens), level) {
        return (needed == level).then(|| with(givens));
    }
    let mut filled = 0;
    for hole in dug.into_iter().rev().take(HOLES_TRIED) {
        match level_needed(&with(givens | hole), level) {
            Some(needed) if needed == level => return Some(with(givens | hole)),
            None if filled < HOLES_FILLED => (givens, filled) = (givens | hole, filled + 1),
            _ => {}
        }
    }
    None
}

/// Digs towards a number of givens, whatever the level, as long as no trial is needed.
pub(super) fn to_count(board: &Puzzle, solution: &Grid, holes: &[CellSet], target: usize) -> Puzzle {
    let (is_unique, with) = (uniqueness(board, solution), |givens| with_givens(board, solution, givens));
    with(left_by(
        board.size(),
        &dig(holes, target, holes.len(), |givens, hole| {
            is_unique(givens, hole) && level_needed(&with(givens), Level::Expert).is_some()
        }),
    ))
}
