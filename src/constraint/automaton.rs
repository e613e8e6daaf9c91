//! A machine that takes the digits of a path in order, and must end in a state that it accepts.

use std::collections::HashMap;
use std::hash::Hash;

use super::Pairs;
use crate::grid::{Cell, DigitSet, Lists};

#[derive(Debug, Clone)]
pub(crate) struct Automaton {
    pub(crate) cells: Vec<Cell>,
    /// For each state, where digits lead. It starts in the first.
    pub(crate) steps: Vec<Vec<(DigitSet, usize)>>,
    pub(crate) accepts: Vec<bool>,
}

impl Automaton {
    /// `advance` gives the state after a digit, or `None` if that breaks the rule.
    pub(crate) fn new<State: Copy + Eq + Hash>(
        size: usize,
        cells: Vec<Cell>,
        start: State,
        advance: impl Fn(State, u32) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) -> Self {
        let (mut states, mut numbers, mut steps) = (vec![start], HashMap::from([(start, 0)]), Vec::new());
        while let Some(&state) = states.get(steps.len()) {
            let mut out: Vec<(DigitSet, usize)> = Vec::new();
            for (digit, next) in
                DigitSet::up_to(size).iter().filter_map(|digit| Some((digit, advance(state, digit.value())?)))
            {
                let number = *numbers.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                });
                match out.iter_mut().find(|(_, known)| *known == number) {
                    Some((digits, _)) => digits.insert(digit),
                    None => out.push((DigitSet::of(digit), number)),
                }
            }
            steps.push(out);
        }
        Self { cells, steps, accepts: states.into_iter().map(accepts).collect() }
    }

    /// For each number of digits taken, the states on some accepted walk; and the marks those walks use.
    pub(crate) fn walks(&self, lists: &Lists) -> (Vec<bool>, [DigitSet; Pairs::LONGEST]) {
        let (states, mut used) = (self.steps.len(), [DigitSet::EMPTY; Pairs::LONGEST]);
        let mut live = vec![false; (self.cells.len() + 1) * states];
        live[0] = true;
        for (place, &cell) in self.cells.iter().enumerate() {
            let (now, next) = live[place * states..].split_at_mut(states);
            for (steps, _) in self.steps.iter().zip(now).filter(|(_, is_live)| **is_live) {
                steps.iter().for_each(|&(digits, to)| next[to] |= lists[cell].meets(digits));
            }
        }
        live[self.cells.len() * states..]
            .iter_mut()
            .zip(&self.accepts)
            .for_each(|(is_live, accepts)| *is_live &= accepts);
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (now, next) = live[place * states..].split_at_mut(states);
            for (steps, is_live) in self.steps.iter().zip(now).filter(|(_, is_live)| **is_live) {
                let onward: DigitSet =
                    steps.iter().map(|&(digits, to)| if next[to] { digits } else { DigitSet::EMPTY }).collect();
                used[place] |= onward & lists[cell];
                *is_live = onward.meets(lists[cell]);
            }
        }
        (live, used)
    }

    pub(super) fn read(&self, lists: &mut Lists) -> bool {
        let (live, used) = self.walks(lists);
        self.cells.iter().zip(used).filter(|_| live[0]).for_each(|(&cell, used)| lists[cell] &= used);
        live[0]
    }
}
