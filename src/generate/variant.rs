//! The one loop for every mix of rules: fill a grid, propose clues, dig givens and clues.

use super::dig::{self, PROOF};
use super::mix::Mix;
use super::proposals::Proposals;
use super::{Random, killer};
use crate::grid::{CellSet, Diagonals, Grid};
use crate::logic::{level_needed, sandwich_floor};
use crate::puzzle::{Draft, Level, Puzzle};
use crate::rules::{Clue, Form};

pub(super) fn attempt(mix: &Mix, level: Level, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let mut puzzle = mix.board(random)?;
    let solution = dig::fill(&puzzle, random)?;
    let (mut proposals, rules) =
        (Proposals::new(&puzzle.layout, &solution), mix.proposing().count() + usize::from(mix.has_cages));
    let mut clues: Vec<Clue> = mix.proposing().flat_map(|rule| proposals.of(rule, rules, random)).collect();
    if mix.has_cages {
        let cages = killer::cages(mix.size, &solution, Level::Medium, random)?;
        clues.extend(random.shuffled(cages).into_iter().take(mix.size));
    }
    puzzle.set_clues([&puzzle.clues[..], &random.shuffled(clues)].concat());
    let puzzle = thinned(dug(puzzle, &solution, level, random)?, level);
    // A draft puts the clues in their usual order.
    let puzzle = Draft::from(&puzzle).build().ok()?;
    (rated(&puzzle, level) == Some(level) && every_rule_matters(&puzzle, mix)).then_some((puzzle, solution))
}

fn rated(puzzle: &Puzzle, limit: Level) -> Option<Level> {
    Some(sandwich_floor(puzzle))
        .filter(|&floor| floor <= limit)
        .and_then(|floor| Some(level_needed(puzzle, limit)?.max(floor)))
}

/// Digs as long as the puzzle stays easy, which is quick to tell, and then on until it has the level.
fn dug(board: Puzzle, solution: &Grid, level: Level, random: &mut Random) -> Option<Puzzle> {
    let (size, with) = (board.size(), |givens: CellSet| dig::with_givens(&board, solution, givens));
    let holes = dig::holes(size, false, random);
    let fewest =
        if level == Level::Easy { size * size * if board.constraints.is_empty() { 35 } else { 24 } / 100 } else { 0 };
    let mut givens = dig::left_by(
        size,
        &dig::dig(&holes, fewest, holes.len() / 2, |givens, _| rated(&with(givens), Level::Easy).is_some()),
    );
    let (mut reached, is_unique) = (Level::Easy, dig::uniqueness(&board, solution));
    for &hole in &holes {
        if reached < level
            && hole.is_subset(givens)
            && is_unique(givens - hole, hole)
            && let Some(needed) = rated(&with(givens - hole), level)
        {
            (givens, reached) = (givens - hole, needed);
        }
    }
    (reached == level).then(|| with(givens))
}

/// Takes out clues that the puzzle does as well without, up to a third of them.
fn thinned(mut puzzle: Puzzle, level: Level) -> Puzzle {
    let count = puzzle.clues.len();
    for index in (count - count / 3..count).rev().filter(|_| level < Level::Expert) {
        if puzzle.clues[index].rule.form == Form::Board {
            continue;
        }
        let mut fewer = puzzle.clone();
        fewer.set_clues([&puzzle.clues[..index], &puzzle.clues[index + 1..]].concat());
        if rated(&fewer, level) == Some(level) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// Whether there are several solutions without any one of the rules.
pub(super) fn every_rule_matters(puzzle: &Puzzle, mix: &Mix) -> bool {
    let is_open = |change: &dyn Fn(&mut Draft)| {
        let mut draft = Draft::from(puzzle);
        change(&mut draft);
        draft.build().is_ok_and(|puzzle| puzzle.solve(PROOF).verdict() == crate::search::Verdict::Several)
    };
    let rules = mix.rules.iter().map(|rule| rule.name).chain(mix.has_cages.then_some("cage"));
    rules.into_iter().all(|name| is_open(&|draft| draft.clues.retain(|(_, clue)| clue.rule.name != name)))
        && (!mix.has_diagonals || is_open(&|draft| draft.diagonals = Diagonals::default()))
}
