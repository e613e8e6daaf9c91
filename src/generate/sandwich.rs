//! Dealing sandwiches.

use super::dig::{self, PROOF};
use super::{Dealer, Random};
use crate::grid::{Axis, Grid, Layout};
use crate::logic::{Facts, level_within, sandwich_floor};
use crate::puzzle::{Level, Puzzle};
use crate::rules::Clue;
use crate::search::Verdict;

pub(super) const LINES: usize = 18;
/// The most givens and the fewest, and the number of sums shown.
fn recipe(level: Level) -> ([usize; 2], usize) {
    match level {
        Level::Easy => ([34, 30], LINES),
        Level::Medium => ([27, 27], LINES),
        Level::Hard => ([21, 21], 12),
        Level::Expert => ([17, 17], 8),
    }
}

pub(super) fn attempt(dealer: &Dealer, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let ([most, fewest], sums) = recipe(dealer.level);
    let mut puzzle = Puzzle::empty(Layout::plain(9));
    let solution = dig::fill(&puzzle, random)?;
    let mut shown = random.shuffled(Axis::lines(9));
    shown.truncate(dealer.sums.unwrap_or(sums));
    shown.sort();
    let clue = |line: (Axis, usize)| Clue::line_sum(9, line, sum_of(&solution, line.0, line.1)).settled(9).ok();
    puzzle.set_clues(shown.into_iter().map(clue).collect::<Option<Vec<Clue>>>()?);
    let holes = dig::holes(9, false, random);
    if dealer.givens.is_some() || dealer.sums.is_some() {
        let puzzle = dig::to_count(&puzzle, &solution, &holes, dealer.givens.unwrap_or(most).max(1));
        return (puzzle.clues.is_empty() || sums_matter(&puzzle.givens)).then_some((puzzle, solution));
    }
    let dug = dig::dig(&holes, fewest, holes.len(), dig::uniqueness(&puzzle, &solution));
    let counts = (fewest..=most).rev().filter_map(|count| dug.get(..81 - count));
    puzzle.givens = counts.map(|dug| dig::only(&solution, dig::left_by(9, dug))).find(sums_matter)?;
    // The givens make the level, so another board is cheaper than long chains, unless those are wanted.
    let effort = if dealer.technique.is_some() { Facts::DEALING } else { Facts::DEALING / 20 };
    let needed = level_within(&puzzle, dealer.level, effort)?;
    (needed.max(sandwich_floor(&puzzle)) == dealer.level).then_some((puzzle, solution))
}

pub(super) fn usual_givens(level: Level) -> usize {
    recipe(level).0[0]
}

fn sum_of(solution: &Grid, axis: Axis, index: usize) -> u32 {
    let digits = axis.line(9, index).filter_map(|cell| solution[cell]).map(|digit| digit.value());
    let is_filling = |digit: &u32| ![1, 9].contains(digit);
    digits.skip_while(is_filling).skip(1).take_while(is_filling).sum()
}

fn sums_matter(givens: &Grid) -> bool {
    Puzzle { givens: *givens, ..Puzzle::empty(Layout::plain(9)) }.solve(PROOF).verdict() == Verdict::Several
}
