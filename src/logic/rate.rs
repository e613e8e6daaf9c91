//! How hard a puzzle is.

use std::collections::BTreeMap;

use super::board::{Board, Rules};
use super::techniques::singles;
use super::{Technique, easiest, walk};
use crate::marks::{conflicts, reading};
use crate::puzzle::{Cell, Digit, DigitSet, Level, Position, Puzzle};
use crate::search::Verdict;

/// What [`Puzzle::rate`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// Whether the puzzle has one solution, several or none.
    pub verdict: Verdict,
    /// The level of the hardest technique needed; for a sandwich, no lower than its number of
    /// givens makes it. `None` if no solution was found.
    pub level: Option<Level>,
    /// How often each technique is used, when each step is the easiest there is.
    pub techniques: BTreeMap<Technique, usize>,
    /// The number of marks that reading strikes before any digit is set.
    pub struck: usize,
    /// The number of cells that have one digit left after that.
    pub settled: usize,
}

impl Puzzle {
    /// Solves the puzzle as a person would, and says what that took.
    ///
    /// ```
    /// use pencilmark::{Level, Puzzle};
    ///
    /// let rating = "1.....2..3.....4".parse::<Puzzle>()?.rate();
    /// assert_eq!(rating.level, Some(Level::Easy));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn rate(&self) -> Rating {
        let (rules, position) = (Rules::new(self), Position::from(self.clone()));
        let mut board = Board::new(&rules, &position, false);
        let mut first_read = board.lists;
        reading::read_all(self, &mut first_read);
        let struck = board.open.iter().map(|cell| (board.lists[cell] - first_read[cell]).len()).sum();
        let settled = board.open.filter(|cell| first_read[cell].len() == 1).len();
        let (mut hardest, mut techniques) = (sandwich_floor(self), BTreeMap::new());
        let mut verdict = Verdict::Impossible;
        if !conflicts::has_repeats(&rules.peers, &self.givens) {
            let searched = walk(&mut board, |_, level, found| {
                hardest = hardest.max(level);
                *techniques.entry(found.technique).or_default() += 1;
            });
            // Steps that need no search are forced, so they prove their solution the only one.
            verdict = searched
                .map_or(if is_solved(&board) { Verdict::Unique } else { Verdict::Impossible }, |found| found.verdict());
        }
        Rating {
            verdict,
            level: Some(hardest).filter(|_| verdict != Verdict::Impossible && board.open.is_empty()),
            techniques,
            struck,
            settled,
        }
    }
}

fn is_solved(board: &Board) -> bool {
    board.open.is_empty() && reading::broken_clues(board.puzzle(), &board.lists).is_empty()
}

/// The lowest level that a sandwich can have. Reading and singles finish most of them, and what
/// makes one hard is how much reading it takes, which goes by how few givens it has.
pub(crate) fn sandwich_floor(puzzle: &Puzzle) -> Level {
    if puzzle.sandwiches().next().is_none() || puzzle.cages().next().is_some() {
        return Level::Easy;
    }
    match puzzle.givens.filled().len() * 81 / puzzle.cells().count() {
        30.. => Level::Easy,
        24.. => Level::Medium,
        19.. => Level::Hard,
        _ => Level::Expert,
    }
}

/// The level of the hardest technique that a solvable puzzle needs, unless it is above `limit` or
/// needs a trial. Singles go first and in bulk, which is quicker and ends in the same place.
pub(crate) fn level_needed(puzzle: &Puzzle, limit: Level) -> Option<Level> {
    let rules = Rules::new(puzzle);
    let (mut board, mut hardest) = (Board::new(&rules, &puzzle.clone().into(), false), Level::Easy);
    while !board.open.is_empty() {
        let mut found: Vec<(Cell, Digit)> = singles::nakeds(&board).collect();
        if found.is_empty() {
            found.extend(singles::hiddens(&board).map(|(_, cell, digit)| (cell, digit)));
        }
        found.iter().for_each(|&(cell, digit)| board.place(cell, digit));
        if found.is_empty() && !read_once(&mut board) {
            let (level, found) = easiest(&mut board, limit)?;
            hardest = hardest.max(level);
            board.apply(&found);
        }
    }
    Some(hardest)
}

/// Reads each clue that has changed, and says whether that struck anything.
fn read_once(board: &mut Board) -> bool {
    let changed = std::mem::take(&mut board.unread);
    for clue in board.clues_meeting(changed) {
        let allowed = reading::read_clue(&board.puzzle().clues[clue], board.layout(), &board.lists);
        allowed.into_iter().flatten().for_each(|(cell, allowed)| board.strike(cell, DigitSet::up_to(9) - allowed));
    }
    !board.unread.is_empty()
}
