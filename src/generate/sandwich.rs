//! Dealing sandwiches.

use super::dig::{self, PROOF};
use super::{Dealer, Random};
use crate::logic::{level_needed, sandwich_floor};
use crate::puzzle::{Axis, Clue, Grid, Layout, Level, Puzzle, Sandwich};
use crate::search::Verdict;

pub(super) const LINES: usize = 18;
/// For each level, the most givens and the fewest, and the number of sums shown.
const RECIPES: [([usize; 2], usize); 4] = [([34, 30], LINES), ([27, 27], LINES), ([21, 21], 12), ([17, 17], 8)];

pub(super) fn attempt(dealer: &Dealer, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let ([most, fewest], sums) = RECIPES[dealer.level as usize];
    let mut puzzle = Puzzle::empty(Layout::plain(9));
    let solution = dig::fill(&puzzle, random)?;
    let mut shown = random.shuffled(Axis::BOTH.into_iter().flat_map(|axis| (0..9).map(move |index| (axis, index))));
    shown.truncate(dealer.sums.unwrap_or(sums));
    shown.sort();
    puzzle.clues = shown
        .into_iter()
        .map(|(axis, index)| Clue::Sandwich(Sandwich::on_line(9, axis, index, sum_of(&solution, axis, index))))
        .collect();
    let holes = dig::holes(false, random);
    if dealer.givens.is_some() || dealer.sums.is_some() {
        let puzzle = dig::to_count(&puzzle, &solution, &holes, dealer.givens.unwrap_or(most).max(1));
        return (puzzle.clues.is_empty() || sums_matter(&puzzle.givens)).then_some((puzzle, solution));
    }
    let dug = dig::dig(&holes, fewest, holes.len(), dig::uniqueness(&puzzle, &solution));
    let counts = (fewest..=most).rev().filter_map(|count| dug.get(..81 - count));
    puzzle.givens = counts.map(|dug| dig::only(&solution, dig::left_by(dug))).find(sums_matter)?;
    (level_needed(&puzzle, dealer.level)?.max(sandwich_floor(&puzzle)) == dealer.level).then_some((puzzle, solution))
}

pub(super) fn usual_givens(level: Level) -> usize {
    RECIPES[level as usize].0[0]
}

fn sum_of(solution: &Grid, axis: Axis, index: usize) -> u32 {
    let digits = axis.line(9, index).filter_map(|cell| solution[cell]).map(|digit| digit.value());
    let is_filling = |digit: &u32| ![1, 9].contains(digit);
    digits.skip_while(is_filling).skip(1).take_while(is_filling).sum()
}

fn sums_matter(givens: &Grid) -> bool {
    Puzzle { givens: *givens, ..Puzzle::empty(Layout::plain(9)) }.solve(PROOF).verdict() == Verdict::Several
}
