//! Solving and counting.
//!
//! [`classic`] handles the plain 9×9; [`engine`] handles every board. Both keep to a [`budget`].
//!
//! Both are compiled for each kind of vector, and the widest is chosen at run time. Code gets those
//! instructions only inside a `#[simd]` function, which is why all that it calls is always inlined.

mod automaton;
mod balance;
mod branching;
mod budget;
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
use std::sync::Arc;

use branching::Order;
pub use budget::Limits;
use budget::Tally;
use derive::Derive;
use engine::Engine;
use fearless_simd::{Level, Simd, dispatch};

use crate::grid::{Lists, Solution};
use crate::puzzle::{Proof, Puzzle};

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
    /// Whether the search ran out of its budget or time. There may then be more solutions.
    pub gave_up: bool,
    /// The number of positions that the search visited.
    pub nodes: u64,
    /// The effort that it took.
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
        self.proven_within(limits)
            .unwrap_or_else(|| Solver::new(self).solve(&self.givens.to_lists(self.size()), limits))
    }

    /// Solves it, and if it has one solution, spares any later search that would prove the same.
    pub(crate) fn solve_and_remember(&mut self, limits: Limits) -> Solutions {
        let found @ Solutions { nodes, spent, .. } = self.solve(limits);
        self.proof = found.unique().map(|solution| Arc::new(Proof { givens: self.givens, solution, nodes, spent }));
        found
    }

    fn proven_within(&self, limits: Limits) -> Option<Solutions> {
        let Proof { givens, solution, nodes, spent } = *self.proof.as_deref()?;
        let would_finish = limits.solutions > 1 && nodes < limits.most_nodes() && spent < limits.most_effort(1);
        (would_finish && givens == self.givens).then_some(Solutions {
            count: 1,
            first: Some(solution),
            nodes,
            spent,
            ..Solutions::NONE
        })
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
    const ORDERS: u32 = 60;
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
            let mut short = Tally::new(limits.nodes(limits.most_nodes().min(Self::QUICK_NODES)));
            self.quick.get_or_init(|| Engine::new(self.puzzle, Derive::FromHouses)).search(
                simd,
                lists,
                Order::Usual,
                &mut short,
            );
            if !short.found.gave_up {
                return short.found;
            }
        }
        let engine = self.thorough.get_or_init(|| Engine::new(self.puzzle, Derive::FromAreas));
        engine.search(simd, lists, Order::Usual, &mut tally);
        // A short search that gives up was meant to, and its caller has others to make.
        let is_worn_out = tally.found.gave_up && tally.found.spent >= limits.most_effort(1).max(Limits::PATIENT_EFFORT);
        if is_worn_out && limits.solutions <= 2 {
            Self::try_other_orders(simd, engine, lists, limits, tally.found)
        } else {
            tally.found
        }
    }

    /// A search can be lost for good below one early choice, where another order of digits finds solutions at once.
    /// Two of them are a proof, however they were found.
    fn try_other_orders<S: Simd>(
        simd: S,
        engine: &Engine,
        lists: &Lists,
        limits: Limits,
        mut found: Solutions,
    ) -> Solutions {
        let share =
            Limits::PATIENT.solutions(limits.solutions).effort(limits.most_effort(1) / 8 / u64::from(Self::ORDERS));
        for order in 1..=Self::ORDERS {
            let mut tally = Tally::new(share);
            engine.search(simd, lists, Order::Shuffled(order), &mut tally);
            let other = tally.found;
            let is_second = found.first.zip(other.first).is_some_and(|(first, other)| first != other);
            found.count = if is_second { 2 } else { found.count.max(other.count) };
            (found.first, found.nodes, found.spent) =
                (found.first.or(other.first), found.nodes + other.nodes, found.spent + other.spent);
            if found.count >= limits.solutions {
                return Solutions { gave_up: false, ..found };
            }
        }
        found
    }

    /// Searches for any one solution.
    pub(crate) fn find(&self, lists: &Lists, limits: Limits) -> Solutions {
        self.solve(lists, limits.solutions(1))
    }
}
