//! When a search stops. Work is counted and not timed, so a budget gives the same answer on every machine.
//!
//! The unit of effort is roughly a nanosecond of the machine in `docs/performance.md`.

use std::time::{Duration, Instant};

use super::Solutions;
use crate::grid::{Grid, Solution};

/// When a search stops.
///
/// By default that is at two solutions, or after about as much work as the hardest known killers take, which is
/// under two seconds. Each solution that a longer count finds allows that much again, up to 30 times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub(crate) solutions: u64,
    budget: Budget,
    timeout: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Budget {
    Usual,
    Effort(u64),
    Nodes(u64),
}

impl Limits {
    const USUAL_EFFORT: u64 = 1_750_000_000;
    /// For searches that a person waits on without having asked for one.
    pub(crate) const PATIENT_EFFORT: u64 = 700_000_000;
    pub(crate) const PATIENT: Self = Self { solutions: 2, budget: Budget::Effort(Self::PATIENT_EFFORT), timeout: None };
    /// A node that costs more counts as several.
    const MOST_FOR_A_NODE: u64 = 10_000;

    /// Stop at this many solutions. The default, 2, is enough to prove a puzzle unique.
    #[must_use]
    pub fn solutions(self, solutions: u64) -> Self {
        Self { solutions: solutions.max(1), ..self }
    }

    /// Give up after this many search nodes, in place of the usual work. One with very large clues counts as several.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { budget: Budget::Nodes(nodes), ..self }
    }

    /// Give up after this long, in place of the usual work. Unlike a budget of nodes, it may end differently on each run.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    pub(crate) const fn effort(self, effort: u64) -> Self {
        Self { budget: Budget::Effort(effort), ..self }
    }

    pub(super) fn most_nodes(self) -> u64 {
        if let Budget::Nodes(nodes) = self.budget { nodes } else { u64::MAX }
    }

    /// With so many solutions found.
    pub(super) fn most_effort(self, found: u64) -> u64 {
        match self.budget {
            Budget::Usual if self.timeout.is_some() => u64::MAX,
            Budget::Usual => Self::USUAL_EFFORT * found.clamp(1, 30),
            Budget::Effort(effort) => effort,
            Budget::Nodes(nodes) => nodes.saturating_mul(Self::MOST_FOR_A_NODE),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { budget: Budget::Usual, ..Self::PATIENT }
    }
}

/// Counts nodes, effort and solutions, and says when to stop.
pub(crate) struct Tally {
    limits: Limits,
    most_nodes: u64,
    most_effort: u64,
    deadline: Option<Instant>,
    pub(super) found: Solutions,
}

impl Tally {
    pub(super) fn new(limits: Limits) -> Self {
        let deadline = limits.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let (most_nodes, most_effort) = (limits.most_nodes(), limits.most_effort(0));
        Self { limits, most_nodes, most_effort, deadline, found: Solutions::NONE }
    }

    #[inline(always)]
    pub(super) fn charge(&mut self, effort: u64) {
        self.found.spent += effort;
    }

    /// Whether another node may be visited.
    pub(super) fn visit(&mut self) -> bool {
        const NODES_BETWEEN_CLOCK_READINGS: u64 = 64;
        const EFFORT_OF_A_NODE: u64 = 150;
        let found = &mut self.found;
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if found.count >= self.limits.solutions || found.gave_up {
            found.exhausted = false;
        } else if found.nodes >= self.most_nodes
            || found.spent >= self.most_effort
            || (found.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS) && is_late())
        {
            (found.exhausted, found.gave_up) = (false, true);
        } else {
            (found.nodes, found.spent) = (found.nodes + 1, found.spent + EFFORT_OF_A_NODE);
        }
        found.exhausted
    }

    pub(super) fn record(&mut self, grid: impl FnOnce() -> Grid) {
        self.found.count += 1;
        self.most_effort = self.limits.most_effort(self.found.count);
        self.found.first.get_or_insert_with(|| Solution(grid()));
    }
}
