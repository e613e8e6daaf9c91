//! Why a puzzle has no solution: a few givens and clues that conflict.

use crate::marks::Conflict;
use crate::puzzle::{Cell, CellSet, Puzzle};
use crate::search::Solver;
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

/// Drops things for as long as what is left still fails, in large pieces first.
pub(super) fn minimal<T: Clone>(mut things: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut piece = things.len().div_ceil(2);
    while piece > 0 {
        let mut start = 0;
        while start < things.len() {
            let rest = [&things[..start], &things[things.len().min(start + piece)..]].concat();
            if fails(&rest) { things = rest } else { start += piece }
        }
        piece /= 2;
    }
    things
}

pub(super) fn in_puzzle(puzzle: &Puzzle) -> Conflict {
    if let Some(clash) = crate::marks::conflicts::repeats(puzzle, &puzzle.givens).into_iter().next() {
        return clash;
    }
    let search = |parts: &[Part]| {
        let mut kept = Puzzle::empty(puzzle.layout.clone());
        for &part in parts {
            match part {
                Part::Given(cell) => kept.givens[cell] = puzzle.givens[cell],
                Part::Clue(index) => kept.clues.push(puzzle.clues[index].clone()),
            }
        }
        Solver::new(&kept).find(&kept.givens.to_lists(kept.size()), NODES_FOR_A_PART)
    };
    let every: Vec<Part> =
        puzzle.givens.filled().iter().map(Part::Given).chain((0..puzzle.clues.len()).map(Part::Clue)).collect();
    // Which least group is found depends on what is dropped first.
    let starting_at =
        |start: usize| minimal([&every[start..], &every[..start]].concat(), |parts| search(parts).is_impossible());
    let mut group = (0..ORDERS_TRIED)
        .map(|order| starting_at(order * every.len() / ORDERS_TRIED))
        .min_by_key(Vec::len)
        .unwrap_or_default();
    group.sort();
    let name = |&part: &Part| match part {
        Part::Given(cell) => format!("the {} in {}", all_of(puzzle.givens[cell]), puzzle.cell_name(cell)),
        Part::Clue(index) => puzzle.clues[index].demand(&puzzle.layout),
    };
    let mends_all = |part: &&Part| {
        search(&every.iter().copied().filter(|other| other != *part).collect::<Vec<Part>>()).first.is_some()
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
            Part::Clue(index) => puzzle.clues[index].cells(),
        })
        .collect();
    if group.is_empty() {
        return Conflict::new(cells, "the regions, diagonals or runs leave no way to fill the board");
    }
    Conflict::new(cells, &format!("these cannot all hold: {}. {advice}", all_of(group.iter().map(name))))
}
