//! Why a puzzle has no solution: a few givens and clues that conflict.

use super::choosing::minimal;
use crate::grid::{Cell, CellSet, Grid};
use crate::marks::{Conflict, ConflictKind};
use crate::puzzle::{Draft, Puzzle};
use crate::search::{Limits, Solver};
use crate::words::{all_of, one_of};

/// A part that a search of this many nodes cannot do without stays in the group.
const NODES_FOR_A_PART: u64 = 3_000;
const ORDERS_TRIED: usize = 6;
/// A longer list of suspects is no help.
const MOST_SUSPECTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Given(Cell),
    Clue(usize),
}

pub(super) fn in_puzzle(puzzle: &Puzzle) -> Conflict {
    if let Some(clash) = crate::marks::conflicts::repeats(puzzle, &puzzle.givens).into_iter().next() {
        return clash;
    }
    let budget = std::cell::Cell::new(Limits::PATIENT_EFFORT / 2);
    let search = |parts: &[Part]| {
        let mut kept = Draft::from(puzzle);
        kept.givens = Grid::from_fn(|cell| puzzle.givens[cell].filter(|_| parts.contains(&Part::Given(cell))));
        let is_kept = |index: usize| parts.contains(&Part::Clue(index));
        // A mark excuses its pair from a rule of the whole board, so such a rule stands only with all the others.
        let has_all = (0..puzzle.clues.len()).all(is_kept);
        let depends = |index: usize| {
            puzzle.clues[index].cells.is_empty() && puzzle.constraints.iter().any(|bound| bound.clue == index)
        };
        kept.clues = kept
            .clues
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| is_kept(index) && (has_all || !depends(index)))
            .map(|(_, clue)| clue)
            .collect();
        let kept = (budget.get() > 0).then(|| kept.build().ok())??;
        let found =
            Solver::new(&kept).find(&kept.givens.to_lists(kept.size()), Limits::PATIENT.nodes(NODES_FOR_A_PART));
        let setup = 200_000 + kept.constraints.iter().map(|bound| 10 * bound.constraint.effort()).sum::<u64>();
        budget.update(|left| left.saturating_sub(found.spent + setup));
        Some(found)
    };
    let every: Vec<Part> =
        puzzle.givens.filled().iter().map(Part::Given).chain((0..puzzle.clues.len()).map(Part::Clue)).collect();
    // Which least group is found depends on what is dropped first.
    let starting_at = |start: usize| {
        minimal([&every[start..], &every[..start]].concat(), |parts| {
            search(parts).is_some_and(|found| found.is_impossible())
        })
    };
    let mut group = (0..ORDERS_TRIED)
        .map(|order| starting_at(order * every.len() / ORDERS_TRIED))
        .min_by_key(Vec::len)
        .unwrap_or_default();
    group.sort();
    let name = |&part: &Part| match part {
        Part::Given(cell) => format!("the {} in {}", all_of(puzzle.givens[cell]), puzzle.cell_name(cell)),
        Part::Clue(index) => puzzle.clue(index).name(CellSet::EMPTY),
    };
    let mends_all = |part: &&Part| {
        search(&every.iter().copied().filter(|other| other != *part).collect::<Vec<Part>>())
            .is_some_and(|found| found.first.is_some())
    };
    let suspects: Vec<String> = group.iter().filter(mends_all).map(name).collect();
    let advice = match suspects.len() {
        count if count == 0 || count == group.len() || count > MOST_SUSPECTS => {
            "Most likely one was mistyped".to_owned()
        }
        _ => format!("If just one was mistyped, look first at {}", one_of(suspects)),
    };
    let cells: CellSet = group
        .iter()
        .map(|&part| match part {
            Part::Given(cell) => CellSet::of(cell),
            Part::Clue(index) => puzzle.clues[index].every_cell(),
        })
        .collect();
    if group.is_empty() {
        return Conflict::new(
            ConflictKind::Puzzle,
            cells,
            "the regions, diagonals or runs leave no way to fill the board",
        );
    }
    Conflict::new(
        ConflictKind::Puzzle,
        cells,
        &format!("these cannot all hold: {}. {advice}", all_of(group.iter().map(name))),
    )
}
