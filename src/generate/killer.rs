//! Dealing killers: cut a full grid into cages, and keep the cut if it makes a puzzle of the level.

use super::dig::{self, PROOF};
use super::{Kind, Random, regions};
use crate::logic::level_needed;
use crate::puzzle::{
    Cage, Cell, CellSet, Clue, Diagonals, Draft, Grid, Level, Lists, PerCell, Puzzle, grid_neighbours,
};

/// The sizes that a cage is grown towards, for each level; one is picked at random.
const SIZES: [&[usize]; 4] =
    [&[2, 2, 2, 2, 2, 2, 2, 3], &[2, 2, 2, 2, 3, 3, 4], &[2, 2, 2, 3, 3, 3, 4, 5], &[2, 2, 3, 3, 3, 3, 4, 4, 5, 6]];
/// A fill is dearer than a cut, so each is cut several times.
const CUTS_OF_A_GRID: usize = 8;
/// One that takes the search longer than this hardly ever yields to the techniques.
const NODES_FOR_A_FAIR_KILLER: u64 = 150;

pub(super) fn attempt(kind: Kind, level: Level, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let neighbours = PerCell::from_fn(|cell| grid_neighbours(9, cell));
    let mut draft = Draft::new(9).ok()?;
    match kind {
        Kind::KillerX => draft.diagonals = Diagonals::BOTH,
        Kind::KillerJigsaw => draft.set_regions(&regions::jigsaw(&neighbours, random)),
        _ => {}
    }
    let mut puzzle = draft.build().ok()?;
    let solution = dig::fill(&puzzle, random)?;
    let digits = solution.to_lists(9);
    for _ in 0..CUTS_OF_A_GRID {
        let Some(cages) = cut(&digits, &neighbours, SIZES[level as usize], random) else { continue };
        puzzle.clues =
            cages.into_iter().map(|cells| Clue::Cage(Cage { cells, sum: Some(digits.union(cells).sum()) })).collect();
        if puzzle.solve(PROOF.nodes(NODES_FOR_A_FAIR_KILLER)).unique().is_some()
            && level_needed(&puzzle, level) == Some(level)
        {
            return Some((puzzle, solution));
        }
    }
    None
}

/// Covers the board with connected cages of two or more different digits.
fn cut(digits: &Lists, neighbours: &PerCell<CellSet>, sizes: &[usize], random: &mut Random) -> Option<Vec<CellSet>> {
    let fits = |cage: CellSet, cell: Cell| neighbours[cell].meets(cage) && !digits.union(cage).meets(digits[cell]);
    let (mut free, mut cages, order) = (CellSet::board(9), Vec::<CellSet>::new(), random.shuffled(CellSet::board(9)));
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
