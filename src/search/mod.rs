//! Solving and counting.
//!
//! [`classic`] handles the plain 9×9; [`engine`] handles every board. Both count their work in
//! nodes, so a budget gives the same answer on every machine.
//!
//! Both are compiled for each kind of vector, and the widest is chosen at run time. Code gets those
//! instructions only inside a `#[simd]` function, which is why all that it calls is always inlined.

mod automaton;
mod balance;
mod branching;
mod cage;
mod classic;
mod derive;
mod engine;
mod houses;
mod lanes;
mod pairs;
mod sandwich;
mod set_table;
#[cfg(test)]
mod tests;
mod ways;

use std::cell::OnceCell;
use std::fmt;
use std::time::{Duration, Instant};

use derive::Derive;
use engine::Engine;
use fearless_simd::{Level, Simd, dispatch};

use crate::grid::{Grid, Lists, Solution};
use crate::puzzle::Puzzle;

/// When a search stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub(crate) solutions: u64,
    nodes: u64,
    timeout: Option<Duration>,
}

impl Limits {
    pub(crate) const PATIENT_NODES: u64 = 400_000;
    /// For searches that a person waits on without having asked for one.
    pub(crate) const PATIENT: Self = Self { solutions: 2, nodes: Self::PATIENT_NODES, timeout: None };

    /// Stop at this many solutions. The default, 2, is enough to prove a puzzle unique.
    #[must_use]
    pub fn solutions(self, solutions: u64) -> Self {
        Self { solutions: solutions.max(1), ..self }
    }

    /// Give up after this many search nodes; one with very large clues counts as several. The default is 20 million.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Give up after this long. Unlike a budget of nodes, it may end differently on each run.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::PATIENT.nodes(20_000_000)
    }
}

/// What is known of the number of solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is none.
    Impossible,
    /// There is exactly one.
    Unique,
    /// There are two or more.
    Several,
    /// The search stopped before it could tell.
    NotProven,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Impossible => "The puzzle has no solution",
            Verdict::Unique => "The puzzle has one solution",
            Verdict::Several => "The puzzle has several solutions",
            Verdict::NotProven => "The number of solutions is not proven: the search stopped early",
        })
    }
}

/// What a search found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The number of solutions found, which is at most the limit.
    pub count: u64,
    /// The first of them.
    pub first: Option<Solution>,
    /// Whether the search ran out of nodes or time. There may then be more solutions.
    pub gave_up: bool,
    /// The number of positions that the search visited.
    pub nodes: u64,
    /// What it took of its budget, which is more where clues are very large.
    pub(crate) spent: u64,
    exhausted: bool,
}

impl Solutions {
    pub(crate) const NONE: Self = Self { count: 0, first: None, gave_up: false, nodes: 0, spent: 0, exhausted: true };

    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> Verdict {
        match self.count {
            2.. => Verdict::Several,
            _ if !self.exhausted => Verdict::NotProven,
            1 => Verdict::Unique,
            0 => Verdict::Impossible,
        }
    }

    pub(crate) fn is_impossible(&self) -> bool {
        self.verdict() == Verdict::Impossible
    }

    pub(crate) fn unique(&self) -> Option<Solution> {
        self.first.filter(|_| self.verdict() == Verdict::Unique)
    }
}

impl Puzzle {
    /// Solves the puzzle from its givens and clues.
    ///
    /// ```
    /// use pencilmark::{Limits, Puzzle, Verdict};
    ///
    /// let puzzle: Puzzle = "1.....2..3.....4".parse()?;
    /// let found = puzzle.solve(Limits::default());
    /// assert_eq!(found.verdict(), Verdict::Unique);
    /// assert_eq!(found.first.unwrap().to_string(), "1243342143122134");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn solve(&self, limits: Limits) -> Solutions {
        if self.has_repeats(&self.givens) {
            return Solutions::NONE;
        }
        Solver::new(self).solve(&self.givens.to_lists(self.size()), limits)
    }
}

/// A puzzle's rules, prepared for any number of searches. The givens are not part of it.
pub(crate) struct Solver<'a> {
    puzzle: &'a Puzzle,
    /// Preparing takes longer than most killers take to solve, so they first get a short search with
    /// few derived sums.
    quick: OnceCell<Engine<'a>>,
    thorough: OnceCell<Engine<'a>>,
}

impl<'a> Solver<'a> {
    const QUICK_NODES: u64 = 40;
    const TOTALS_OF_A_KILLER: usize = 8;

    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, quick: OnceCell::new(), thorough: OnceCell::new() }
    }

    /// Searches for solutions in which each cell holds a digit of its list.
    pub(crate) fn solve(&self, lists: &Lists, limits: Limits) -> Solutions {
        dispatch!(Level::new(), simd => self.solve_on(simd, lists, limits))
    }

    /// The same with the vectors of one kind of processor. Every kind visits the same nodes.
    fn solve_on<S: Simd>(&self, simd: S, lists: &Lists, limits: Limits) -> Solutions {
        let mut tally = Tally::new(limits);
        if self.puzzle.is_classic() {
            classic::search(simd, lists, &mut tally);
            return tally.found;
        }
        let totals = self.puzzle.ways().filter_map(|(_, ways)| ways.as_total());
        if self.thorough.get().is_none() && totals.count() > Self::TOTALS_OF_A_KILLER {
            let mut short = Tally::new(limits.nodes(limits.nodes.min(Self::QUICK_NODES)));
            self.quick.get_or_init(|| Engine::new(self.puzzle, Derive::FromHouses)).search(simd, lists, &mut short);
            if !short.found.gave_up {
                return short.found;
            }
        }
        self.thorough.get_or_init(|| Engine::new(self.puzzle, Derive::FromAreas)).search(simd, lists, &mut tally);
        tally.found
    }

    /// Searches for any one solution.
    pub(crate) fn find(&self, lists: &Lists, nodes: u64) -> Solutions {
        self.solve(lists, Limits::PATIENT.solutions(1).nodes(nodes))
    }
}

/// Counts nodes and solutions, and says when to stop.
pub(crate) struct Tally {
    limits: Limits,
    deadline: Option<Instant>,
    /// What large constraints have cost beyond their nodes, in the unit of [`Constraint::effort`].
    effort: u64,
    found: Solutions,
}

impl Tally {
    fn new(limits: Limits) -> Self {
        let deadline = limits.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { limits, deadline, effort: 0, found: Solutions::NONE }
    }

    /// Whether another node may be visited.
    fn visit(&mut self) -> bool {
        const NODES_BETWEEN_CLOCK_READINGS: u64 = 64;
        const EFFORT_OF_A_NODE: u64 = 2_000;
        let found = &mut self.found;
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        found.spent = found.nodes + self.effort / EFFORT_OF_A_NODE;
        if found.count >= self.limits.solutions || found.gave_up {
            found.exhausted = false;
        } else if found.spent >= self.limits.nodes
            || (found.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS) && is_late())
        {
            (found.exhausted, found.gave_up) = (false, true);
        } else {
            found.nodes += 1;
        }
        found.exhausted
    }

    fn record(&mut self, grid: impl FnOnce() -> Grid) {
        self.found.count += 1;
        self.found.first.get_or_insert_with(|| Solution(grid()));
    }
}
