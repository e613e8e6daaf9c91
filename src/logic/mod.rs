//! Solving as a person does: steps, hints, ratings, and checking work.

mod board;
mod check;
mod faults;
mod hint;
mod marks;
mod rate;
mod step;
mod techniques;
#[cfg(test)]
mod tests;

pub use check::{Check, Mistake};
pub use rate::Rating;
pub(crate) use rate::{level_needed, sandwich_floor};
pub use step::{Step, Technique};

use crate::puzzle::{Level, Position, Puzzle};
use crate::search::{Limits, Solutions, Solver};
use board::{Board, Move, Rules};
use techniques::{LADDER, reading, trial};

/// The easiest move short of a trial, and no harder than `limit`.
fn easiest(board: &mut Board, limit: Level) -> Option<(Level, Move)> {
    let mut rungs = LADDER.iter().take_while(|(level, _)| *level <= limit);
    reading::find(board)
        .map(|found| (Level::Easy, found))
        .or_else(|| rungs.find_map(|(level, find)| Some((*level, find(board)?))))
}

/// Takes the easiest move again and again, and hands each to `visit` before it is made. Returns
/// what the search found if the techniques ran out, and so it had to be asked.
fn walk(board: &mut Board, mut visit: impl FnMut(&Board, Level, &Move)) -> Option<Solutions> {
    let mut searched: Option<Solutions> = None;
    while !board.open.is_empty() && board.open == board.crowding()[0] {
        let next = easiest(board, Level::Expert).or_else(|| {
            let found =
                searched.get_or_insert_with(|| Solver::new(board.puzzle()).solve(&board.lists, Limits::default()));
            Some((Level::Expert, trial::last_resort(board, Some(found.first.as_ref()?))?))
        });
        let Some((level, found)) = next else { break };
        visit(board, level, &found);
        board.apply(&found);
    }
    searched
}

impl Puzzle {
    /// Every step from the givens to a solution, each the easiest there is. If there is no
    /// solution, or the search finds none within its budget, the steps end early.
    ///
    /// ```
    /// use pencilmark::{Puzzle, Technique};
    ///
    /// let steps = "1.....2..3.....4".parse::<Puzzle>()?.steps();
    /// assert_eq!(steps.len(), 12);
    /// assert_eq!(steps[0].technique, Technique::NakedSingle);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn steps(&self) -> Vec<Step> {
        let (rules, mut steps) = (Rules::new(self), Vec::new());
        walk(&mut Board::new(&rules, &Position::from(self.clone()), true), |board, _, found| {
            steps.push(board.step(found))
        });
        steps
    }
}
