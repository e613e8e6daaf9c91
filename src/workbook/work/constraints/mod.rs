//! One set of formulas for each kind of constraint. Each does what the engine's reading of it does.

mod automaton;
mod pairs;
mod sum;
mod ways;

pub(in crate::workbook) use ways::{Cover, LiveWay, LiveWays, Survival};

use super::Work;
use crate::constraint::{Automaton, Constraint, Pairs, Sum, Way};
use crate::grid::{Cell, CellSet, DigitSet, Lists};
use crate::puzzle::{Bound, Puzzle};
use crate::workbook::formula::{Set, Test, when};

/// A machine with more live states than this would make every edit slow.
const MOST_STATES: usize = 2_500;
/// So would more than this in all the machines of a puzzle.
pub(super) const ROOM_FOR_STATES: usize = 12_000;

/// A constraint as its formulas see it.
pub(super) enum Live {
    Allowed(Cell, DigitSet),
    Pairs(Pairs),
    Sum(Sum),
    Ways(Vec<Cell>, LiveWays),
    /// With the most that its cells can allow in the first round, and in later ones.
    Automaton(Automaton, Box<[Lists; 2]>),
}

/// What one reading leaves.
pub(super) struct Outcome {
    pub(super) holds: Test,
    /// For each of [`Live::cells`]. If the constraint cannot be met, these are the lists as they were.
    pub(super) lists: Vec<Set>,
}

impl Live {
    /// `None` if it is too large to be read live. `ahead` is what reading leaves of the givens, and `room` is for
    /// the states of machines.
    pub(super) fn new(
        work: &mut Work,
        puzzle: &Puzzle,
        bound: &Bound,
        ahead: Option<&Lists>,
        room: &mut usize,
    ) -> Option<Self> {
        let givens = puzzle.givens.to_lists(puzzle.size());
        Some(match &bound.constraint {
            Constraint::Allowed(cell, digits) => Self::Allowed(*cell, *digits),
            Constraint::Distinct(..) => return None,
            Constraint::Pairs(pairs) => Self::Pairs(pairs.clone()),
            Constraint::Sum(sum) => Self::Sum(sum.clone()),
            Constraint::Ways(ways) => {
                // A cage's dead sets are shown too, so it keeps them all.
                let is_total = ways.as_total().is_some();
                let kept: Vec<&Way> =
                    if is_total { ways.all().iter().collect() } else { ways.surviving(&givens).collect() };
                let live: Vec<LiveWay> =
                    kept.into_iter().map(|way| LiveWay::known(way, ways, puzzle.digits())).collect();
                Self::Ways(ways.cells.clone(), LiveWays::new(work.table(&puzzle.name_of(bound), live.len()), live))
            }
            Constraint::Automaton(automaton) => {
                *room -=
                    Some(automaton::states(automaton, &givens)).filter(|&states| states <= MOST_STATES.min(*room))?;
                Self::Automaton(automaton.clone(), Box::new([givens, *ahead.unwrap_or(&givens)]))
            }
        })
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Allowed(cell, _) => vec![*cell],
            Self::Sum(sum) => sum.terms.iter().map(|term| term.cell).collect(),
            Self::Pairs(Pairs { cells, .. }) | Self::Ways(cells, _) | Self::Automaton(Automaton { cells, .. }, _) => {
                cells.clone()
            }
        }
    }

    /// Whether a second reading straight after the first never strikes more.
    pub(super) fn settles_at_once(&self) -> bool {
        !matches!(self, Self::Sum(_)) && self.cells().into_iter().collect::<CellSet>().len() == self.cells().len()
    }

    /// About how many formulas a later reading takes.
    pub(super) fn cost(&self) -> usize {
        match self {
            Self::Allowed(..) => 1,
            Self::Pairs(pairs) => 2 * pairs.cells.len(),
            Self::Sum(sum) => 3 * sum.terms.len() + 3,
            Self::Ways(cells, ways) => (ways.count() / 6 + 2) * cells.len(),
            Self::Automaton(automaton, most) => 2 * automaton::states(automaton, &most[1]),
        }
    }

    pub(super) fn read(&mut self, work: &mut Work, lists: &[Set], is_first: bool) -> Outcome {
        match self {
            Self::Allowed(_, digits) => {
                let kept = work.note(lists[0].common(*digits));
                Outcome { holds: kept.has_any(), lists: vec![work.note(when(kept.has_any(), &kept, &lists[0]))] }
            }
            Self::Pairs(pairs) => pairs::read(work, pairs, lists),
            Self::Sum(sum) => sum::read(work, sum, lists),
            Self::Ways(_, ways) => ways.read(work, lists),
            Self::Automaton(automaton, most) => automaton::read(work, automaton, &most[usize::from(!is_first)], lists),
        }
    }
}
