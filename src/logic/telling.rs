//! From moves to steps: each is proved if that is still owed, and told on the board that the earlier ones leave.

use super::board::{Board, Facts};
use super::candidates::Candidates;
use super::moves::{Lesson, Move, conclusion};
use super::origins::Origins;
use super::step::Step;
use super::technique::Technique;
use super::techniques::{clues, reading};
use super::walk::Walk;
use crate::grid::CellSet;
use crate::puzzle::{MarkLevel, Position, Puzzle};
use crate::search::{Limits, Solutions};
use crate::words::word_count;

/// The moves with their proofs. One that owes a proof may take several.
pub(super) fn argued(mut board: Board, moves: Vec<Move>) -> impl Iterator<Item = Move> {
    let mut moves = moves.into_iter().peekable();
    std::iter::from_fn(move || {
        let is_done = |found: &Move| found.place.is_none() && found.strikes.common(&board.marks()).is_empty();
        while moves.next_if(is_done).is_some() {}
        let next = moves.peek()?;
        let found = match &next.owed {
            Some(piece) => clues::next_proof(&board, next, piece),
            None => moves.next()?,
        };
        found.make(&mut board);
        Some(found)
    })
}

/// Whom steps are told to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listener {
    /// Someone who follows every step.
    Follower,
    /// Someone with a newspaper, who has not done the reading that their marks have.
    Stuck,
    /// Someone who hears one step only, and has set none of the digits of those before it.
    Asker,
}

/// A person's board, and what took each of its marks.
pub(super) struct Teller<'a> {
    pub(super) board: Board<'a>,
    origins: Origins,
    listener: Listener,
}

impl<'a> Teller<'a> {
    pub(super) fn new(board: Board<'a>, listener: Listener) -> Self {
        Self { board, origins: Origins::default(), listener }
    }

    /// Does the reading that marks of this level do.
    pub(super) fn reading(mut self, level: MarkLevel) -> Self {
        let Self { board, origins, .. } = &mut self;
        match level {
            MarkLevel::Off | MarkLevel::Basic => {}
            MarkLevel::Once => reading::each_once(board).iter().for_each(|found| found.make_noting(board, origins)),
            _ => {
                while let Some(found) = reading::find(board) {
                    found.make_noting(board, origins);
                }
            }
        }
        self
    }

    pub(super) fn steps(mut self, moves: Vec<Move>) -> impl Iterator<Item = Step> {
        let start = self.board;
        argued(self.board, moves).map(move |found| {
            let step = self.tell(&found, &start);
            found.make_noting(&mut self.board, &mut self.origins);
            step
        })
    }

    fn tell(&self, found: &Move, start: &Board) -> Step {
        let (board, strikes) = (&self.board, found.strikes.common(&self.board.marks()));
        let words = found.argument.words(&Lesson { board, origins: &self.origins, strikes });
        let known = if self.listener == Listener::Asker { start } else { board };
        let unseen = |cell| (cell, (found.rests_on.at(cell) & board.digits()) - board.lists[cell] - known.seen(cell));
        let rests_on: Candidates = (found.rests_on.cells() & known.open).iter().map(unseen).collect();
        let is_single = matches!(found.technique, Technique::NakedSingle | Technique::HiddenSingle);
        let clues = self.origins.clues(board, &rests_on).filter(|_| self.listener == Listener::Stuck && !is_single);
        let conclusion = conclusion(board, found.place, &strikes);
        let builds_on = |clues: &str| format!("This builds on reading {clues}. ");
        let fits = |said: &String| {
            [said, &words.argument, &conclusion].map(|part| word_count(part)).iter().sum::<usize>() <= Step::MOST_WORDS
        };
        let readings = clues.map(|clues| Some(builds_on(&clues)).filter(|said| fits(said) || !words.chain.is_empty()));
        let readings = readings.map(|said| said.unwrap_or_else(|| builds_on("the clues there"))).unwrap_or_default();
        let in_cases: CellSet = words.cases.iter().flat_map(|case| case.cells.iter().copied()).collect();
        let spoken = (found.evidence | strikes.cells() | found.rests_on.cells() | in_cases) & known.open;
        Step {
            technique: found.technique,
            look: format!("Look at {}.", words.look),
            area: words.area.iter().collect(),
            why: readings.clone() + words.teaser.as_ref().unwrap_or(&words.argument),
            text: format!("{readings}{} {conclusion}", words.argument).trim_end().to_owned(),
            cases: words.cases,
            evidence: found.evidence.iter().collect(),
            lists: spoken.iter().map(|cell| (cell, board.lists[cell])).collect(),
            rests_on: rests_on.pairs(),
            place: found.place.into_iter().collect(),
            strike: strikes.pairs(),
            chain: words.chain,
            conclusion,
        }
    }
}

impl Puzzle {
    /// The steps from the givens to a solution, each the easiest there is, without strikes that
    /// nothing later needs. If there is no solution, or the budget runs out, the steps end early.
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
        self.steps_after(self.solve(Limits::default()))
    }

    /// The hardest proper puzzles have a long way worth waiting for. Any other ends in guesses.
    pub(crate) fn steps_after(&self, found: Solutions) -> Vec<Step> {
        match found.unique() {
            Some(_) => self.steps_within(20 * Facts::PATIENT, Some(found)),
            None => self.steps_within(2 * Facts::PATIENT, None),
        }
    }

    /// `searched` spares the walk a search of its own.
    pub(crate) fn steps_within(&self, effort: u64, searched: Option<Solutions>) -> Vec<Step> {
        let facts = Facts::new(self, effort);
        let board = Board::new(&facts, &Position::from(self.clone()));
        let mut walk = Walk::new(board);
        walk.searched = searched;
        let teller = Teller::new(board, Listener::Follower);
        teller.steps(walk.go().needed(Candidates::default())).collect()
    }
}
