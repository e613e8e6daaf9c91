//! How hard a puzzle is.

use std::collections::BTreeMap;

use super::board::{Board, Facts};
use super::candidates::Candidates;
use super::ladder::easiest;
use super::technique::Technique;
use super::techniques::singles;
use super::telling::argued;
use super::walk::Walk;
use crate::grid::{Cell, Digit};
use crate::marks::reading;
use crate::puzzle::{Level, Position, Puzzle};
use crate::rules::Clue;
use crate::search::Verdict;

/// What [`Puzzle::rate`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// Whether the puzzle has one solution, several or none.
    pub verdict: Verdict,
    /// The level of the hardest technique needed; for a sandwich, no lower than its number of
    /// givens makes it. `None` if no solution was found, or a rule that is left to the person is needed.
    pub level: Option<Level>,
    /// How often each technique is used, in the steps of [`Puzzle::steps`].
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
        let facts = Facts::new(self, Facts::PATIENT);
        let board = Board::new(&facts, &Position::from(self.clone()));
        let mut first_read = board.lists;
        reading::read_all(self, &mut first_read);
        let struck = board.open.iter().map(|cell| (board.lists[cell] - first_read[cell]).len()).sum();
        let settled = board.open.filter(|cell| first_read[cell].len() == 1).len();
        let mut rating =
            Rating { verdict: Verdict::Impossible, level: None, techniques: BTreeMap::new(), struck, settled };
        if self.has_repeats(&self.givens) {
            return rating;
        }
        let walk = Walk::new(board).go();
        let (is_full, is_stuck) = (walk.board.open.is_empty(), walk.board.emptied().is_empty());
        // Steps that need no search are forced, so they prove their solution the only one.
        let is_solved = is_full && reading::broken(self, &walk.board.lists).is_empty();
        let searched = walk.searched.filter(|_| is_solved || !is_full);
        rating.verdict = match searched {
            Some(found) => found.verdict(),
            None if is_solved => Verdict::Unique,
            None if is_stuck && !is_full => Verdict::NotProven,
            None => Verdict::Impossible,
        };
        // A puzzle that wears the techniques out is expert, unless it is a left rule that they lack.
        let is_beyond = searched.is_some_and(|found| found.first.is_some()) && self.left().is_empty();
        rating.level =
            if is_solved { Some(walk.hardest.max(sandwich_floor(self))) } else { is_beyond.then_some(Level::Expert) };
        let moves = argued(board, walk.needed(Candidates::default()));
        moves.for_each(|found| *rating.techniques.entry(found.technique).or_default() += 1);
        rating
    }
}

/// The lowest level that a sandwich can have. Reading and singles finish most of them, and what
/// makes one hard is how much reading it takes, which goes by how few givens it has.
pub(crate) fn sandwich_floor(puzzle: &Puzzle) -> Level {
    if puzzle.clues.is_empty() || !puzzle.clues.iter().all(Clue::is_sandwich) {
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
/// needs a trial or a long search for its steps.
/// Singles go first and in bulk, which is quicker and ends in the same place.
pub(crate) fn level_needed(puzzle: &Puzzle, limit: Level) -> Option<Level> {
    level_within(puzzle, limit, Facts::DEALING)
}

pub(crate) fn level_within(puzzle: &Puzzle, limit: Level, effort: u64) -> Option<Level> {
    let facts = Facts::new(puzzle, effort);
    let (mut board, mut hardest) = (Board::new(&facts, &puzzle.clone().into()), Level::Easy);
    while !board.open.is_empty() {
        let mut found: Vec<(Cell, Digit)> = singles::nakeds(&board).collect();
        if found.is_empty() {
            found.extend(singles::hiddens(&board).map(|(_, cell, digit)| (cell, digit)));
        }
        found.iter().for_each(|&(cell, digit)| board.place(cell, digit));
        if found.is_empty() && !read_once(&mut board) {
            let (level, found) = easiest(&mut board, limit)?;
            hardest = hardest.max(level);
            found.make(&mut board);
        }
    }
    Some(hardest)
}

/// Reads each clue that has changed, and says whether that struck anything.
fn read_once(board: &mut Board) -> bool {
    let changed = std::mem::take(&mut board.unread);
    for index in board.constraints_meeting(changed) {
        let lists = board.read(index).unwrap_or(board.lists);
        (board.bound(index).cells & board.open)
            .iter()
            .for_each(|cell| board.strike(cell, board.digits() - lists[cell]));
    }
    !board.unread.is_empty()
}
