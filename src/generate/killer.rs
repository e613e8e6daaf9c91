//! Dealing killers: cut a full grid into cages, and keep the cut if it makes a puzzle of the level.

use super::Random;
use super::dig::{self, PROOF};
use super::mix::Mix;
use crate::grid::{Cell, CellSet, Grid, Lists};
use crate::logic::level_needed;
use crate::puzzle::{Draft, Level, Puzzle};
use crate::rules::Clue;

/// A fill is dearer than a cut, so each is cut several times.
const CUTS_OF_A_GRID: usize = 8;
/// One that takes the search longer than this hardly ever yields to the techniques.
const NODES_FOR_A_FAIR_KILLER: u64 = 150;

/// The sizes that a cage is grown towards; one is picked at random.
fn cage_sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Easy => &[2, 2, 2, 2, 2, 2, 2, 3],
        Level::Medium => &[2, 2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 2, 3, 3, 3, 4, 5],
        Level::Expert => &[2, 2, 3, 3, 3, 3, 4, 4, 5, 6],
    }
}

pub(super) fn attempt(mix: &Mix, level: Level, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let board = mix.board(random)?;
    let solution = dig::fill(&board, random)?;
    (0..CUTS_OF_A_GRID).find_map(|_| {
        let mut puzzle = board.clone();
        puzzle.set_clues([&cages(mix.size, &solution, level, random)?, &board.clues[..]].concat());
        let is_fair = puzzle.solve(PROOF.nodes(NODES_FOR_A_FAIR_KILLER)).unique().is_some();
        let puzzle =
            (is_fair && level_needed(&puzzle, level) == Some(level)).then(|| Draft::from(&puzzle).build().ok())??;
        Some((puzzle, solution))
    })
}

pub(super) fn cages(size: usize, solution: &Grid, level: Level, random: &mut Random) -> Option<Vec<Clue>> {
    let digits = solution.to_lists(size);
    let cages = cut(size, &digits, cage_sizes(level), random)?;
    cages.into_iter().map(|cells| Clue::cage(cells, Some(digits.union(cells).sum())).settled(size).ok()).collect()
}

/// Covers the board with connected cages of two or more different digits.
fn cut(size: usize, digits: &Lists, sizes: &[usize], random: &mut Random) -> Option<Vec<CellSet>> {
    let neighbours = super::regions::neighbours(size);
    let fits = |cage: CellSet, cell: Cell| neighbours[cell].meets(cage) && !digits.union(cage).meets(digits[cell]);
    let (mut free, mut cages, order) =
        (CellSet::board(size), Vec::<CellSet>::new(), random.shuffled(CellSet::board(size)));
    // Starting where there is least room leaves few cells stranded.
    while let Some(start) =
        order.iter().copied().filter(|&cell| free.contains(cell)).min_by_key(|&cell| (neighbours[cell] & free).len())
    {
        let (mut cage, size) = (CellSet::of(start), sizes[random.below(sizes.len())]);
        while cage.len() < size
            && let Some(cell) = random.cell(free.filter(|cell| fits(cage, cell)))
        {
            cage.insert(cell);
        }
        free -= cage;
        match cage.only() {
            Some(stranded) => {
                cages.iter_mut().filter(|cage| fits(**cage, stranded)).min_by_key(|cage| cage.len())?.insert(stranded)
            }
            None => cages.push(cage),
        }
    }
    cages.sort_by_key(|cage| cage.first());
    Some(cages)
}
