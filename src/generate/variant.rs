//! The one loop for every mix of rules: design clues and a grid, then dig givens and drop idle clues.

use super::design::Design;
use super::dig::{self, PROOF};
use super::mix::Mix;
use super::random::Random;
use crate::grid::{CellSet, Diagonals, DigitSet, Grid};
use crate::logic::{level_needed, sandwich_floor};
use crate::puzzle::{Bound, Draft, Level, Position, Puzzle};
use crate::rules::{Clue, Form};

pub(super) fn attempt(mix: &Mix, level: Level, symmetric: bool, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let board = mix.board(random)?;
    let solution = dig::fill(&board, random)?;
    let design = Design::new(mix, board, solution, random);
    let mut holes = dig::holes(mix.size, symmetric, random);
    // A given on a clue takes work from it, and on a mark all of its work.
    let drawn = |form: fn(Form) -> bool| {
        design.orbits.iter().flatten().filter(|clue| form(clue.rule.form)).map(Clue::every_cell).collect::<CellSet>()
    };
    let [marks, others] = [drawn(|form| form == Form::Marks), drawn(|form| form != Form::Ray)];
    holes.sort_by_key(|hole| (!hole.meets(marks), !hole.meets(others)));
    let givens = dug(design.with(&design.orbits), &design.solution, &holes, level)?.givens;
    let with = |orbits: &[Vec<Clue>]| Puzzle { givens, ..design.with(orbits) };
    let mut orbits = design.orbits.clone();
    orbits.retain(|orbit| !has_idle_clue(&with(std::slice::from_ref(orbit))));
    // A draft puts the clues in their usual order.
    let puzzle = Draft::from(&with(&orbits)).build().ok()?;
    (rated(&puzzle, level) == Some(level) && every_rule_matters(&puzzle, mix)).then_some((puzzle, design.solution))
}

/// Whether the givens alone see to it that some clue is met: no mark that they leave would make it strike another.
pub(super) fn has_idle_clue(puzzle: &Puzzle) -> bool {
    let basic = Position::from(puzzle.clone()).basic_lists();
    let works = |bound: &Bound| {
        let mut marks = (bound.cells & puzzle.open_cells())
            .iter()
            .flat_map(|cell| basic[cell].iter().map(move |digit| (cell, digit)));
        marks.any(|(cell, digit)| {
            let mut supposed = basic;
            supposed[cell] = DigitSet::of(digit);
            let mut read = supposed;
            !bound.constraint.read(&mut read) || read != supposed
        })
    };
    !puzzle.constraints.iter().all(works)
}

fn rated(puzzle: &Puzzle, limit: Level) -> Option<Level> {
    Some(sandwich_floor(puzzle))
        .filter(|&floor| floor <= limit)
        .and_then(|floor| Some(level_needed(puzzle, limit)?.max(floor)))
}

/// Digs as long as the puzzle stays easy, which is quick to tell, and then on until it has the level.
fn dug(board: Puzzle, solution: &Grid, holes: &[CellSet], level: Level) -> Option<Puzzle> {
    let (size, with) = (board.size(), |givens: CellSet| dig::with_givens(&board, solution, givens));
    let fewest =
        if level == Level::Easy { size * size * if board.constraints.is_empty() { 35 } else { 24 } / 100 } else { 0 };
    let mut givens = dig::left_by(
        size,
        &dig::dig(holes, fewest, holes.len() / 2, |givens, _| rated(&with(givens), Level::Easy).is_some()),
    );
    let (mut reached, is_unique) = (Level::Easy, dig::uniqueness(&board, solution));
    for &hole in holes {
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
