//! A machine of few states, with a bit for each.

use super::lanes::Lanes;
use crate::constraint::Automaton;
use crate::grid::{DigitSet, Grid};

pub(super) struct AutomatonRule<'a> {
    machine: &'a Automaton,
    /// For each state, where some digits lead: by the five low digits, and by the four high ones.
    onward: Vec<([u64; 32], [u64; 16])>,
    /// For each number of digits taken, the states from which an empty board can still be accepted.
    viable: Vec<u64>,
}

impl<'a> AutomatonRule<'a> {
    pub(super) const MOST_STATES: usize = 64;
    pub(super) const MOST_CELLS: usize = 16;
    /// In the unit of [`Constraint::effort`].
    pub(super) const EFFORT: u64 = 200;

    pub(super) fn new(machine: &'a Automaton) -> Self {
        let onward = |steps: &Vec<(DigitSet, usize)>| {
            let after = |list: usize| {
                steps
                    .iter()
                    .filter(|(digits, _)| digits.0 & list as u16 != 0)
                    .fold(0, |states, (_, to)| states | 1 << to)
            };
            (std::array::from_fn(after), std::array::from_fn(|high| after(high << 5)))
        };
        let (live, _) = machine.walks(&Grid::default().to_lists(9));
        let viable = live
            .chunks(machine.steps.len())
            .map(|states| states.iter().rfold(0, |bits, &is_live| bits << 1 | u64::from(is_live)));
        Self { machine, onward: machine.steps.iter().map(onward).collect(), viable: viable.collect() }
    }

    pub(super) fn apply(&self, lists: &mut Lanes) -> bool {
        let (cells, mut live) = (&self.machine.cells, [0_u64; Self::MOST_CELLS + 1]);
        let after = |state: usize, list: u16| {
            self.onward[state].0[usize::from(list & 31)] | self.onward[state].1[usize::from(list >> 5 & 15)]
        };
        live[0] = 1;
        for (place, &cell) in cells.iter().enumerate() {
            live[place + 1] =
                states(live[place]).fold(0, |next, state| next | after(state, lists[cell])) & self.viable[place + 1];
        }
        for (place, &cell) in cells.iter().enumerate().rev() {
            let (list, mut used, mut kept) = (lists[cell], 0, 0);
            for state in states(live[place]).filter(|&state| after(state, list) & live[place + 1] != 0) {
                kept |= 1 << state;
                if list & !used != 0 {
                    used |= self.machine.steps[state]
                        .iter()
                        .fold(0, |used, (digits, to)| used | (digits.0 * (live[place + 1] >> to & 1) as u16));
                }
            }
            (live[place], lists[cell]) = (kept, list & used);
        }
        live[0] != 0
    }
}

fn states(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || (bits != 0).then(|| bits.trailing_zeros() as usize).inspect(|_| bits &= bits - 1))
}
