//! Asking the search whether some digits can stand.

use super::choosing::minimal;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Lists, Solution};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Solutions, Solver};

/// That a cell holds one of some digits.
pub(super) type Assertion = (Cell, DigitSet);

/// Decides whether claims can hold, searching only when no solution seen so far settles it.
pub(super) struct Oracle<'a> {
    puzzle: &'a Puzzle,
    solver: Solver<'a>,
    lists: Lists,
    seen: Vec<Solution>,
    has_seen_all: bool,
    /// The effort that is left for all the searches together.
    budget: u64,
}

impl<'a> Oracle<'a> {
    /// Only solutions within `lists` count.
    pub(super) fn new(puzzle: &'a Puzzle, lists: Lists, budget: u64) -> Self {
        Self { puzzle, solver: Solver::new(puzzle), lists, seen: Vec::new(), has_seen_all: false, budget }
    }

    /// A search with no claim, and a budget of its own.
    pub(super) fn solve(&self) -> Solutions {
        self.solver.solve(&self.lists, Limits::PATIENT)
    }

    /// Takes note of a solution that was found, and of whether there is no other.
    pub(super) fn knowing(&mut self, solution: Option<Solution>, has_seen_all: bool) {
        self.seen.extend(solution);
        self.has_seen_all = has_seen_all;
    }

    /// From now on only solutions without these marks count.
    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        self.lists[cell] -= digits;
    }

    /// `None` if the search gave up.
    pub(super) fn can_hold(&mut self, claims: &[Assertion]) -> Option<bool> {
        let bears_out = |solution: &Solution| {
            claims.iter().all(|&(cell, digits)| solution.0[cell].is_some_and(|digit| digits.contains(digit)))
        };
        let is_seen = self.seen.iter().any(bears_out);
        if is_seen || self.has_seen_all {
            return Some(is_seen);
        }
        let mut lists = self.lists;
        claims.iter().for_each(|&(cell, digits)| lists[cell] &= digits);
        if self.puzzle.has_repeats(&Grid::from_fn(|cell| lists[cell].only())) {
            return Some(false);
        }
        let found = self.solver.find(&lists, Limits::PATIENT.effort(self.budget / 8));
        self.budget -= found.spent.min(self.budget);
        self.seen.extend(found.first);
        (found.first.is_some() || found.is_impossible()).then_some(found.first.is_some())
    }

    /// Splits claims into those that may hold and the cells of those that cannot.
    pub(super) fn sift(&mut self, mut claims: Vec<Assertion>, undecided: &mut Vec<Cell>) -> (Vec<Assertion>, CellSet) {
        let mut wrong = CellSet::EMPTY;
        if self.can_hold(&claims) != Some(true) {
            for &claim in &claims {
                match self.can_hold(&[claim]) {
                    Some(true) => {}
                    Some(false) => wrong.insert(claim.0),
                    None => undecided.push(claim.0),
                }
            }
        }
        claims.retain(|(cell, _)| !wrong.contains(*cell));
        (claims, wrong)
    }

    /// If `claims` cannot all hold beside `fixed`, the cells of a least group of them that cannot.
    pub(super) fn conflict(&mut self, fixed: &[Assertion], claims: Vec<Assertion>) -> Option<CellSet> {
        let mut fails = |claims: &[Assertion]| self.can_hold(&[fixed, claims].concat()) == Some(false);
        fails(&claims).then(|| minimal(claims, fails).into_iter().map(|(cell, _)| cell).collect())
    }
}
