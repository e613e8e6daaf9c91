//! A machine unrolled along its cells, with a bit for each state and a lane for each step.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use crate::constraint::Automaton;
use crate::grid::{Cell, CellSet, DigitSet, Layout};

const MOST_CELLS: usize = 16;
/// Along a house, states also say which of this many greatest digits have been.
/// That cuts a hard skyscraper's nodes thirtyfold.
const DIGITS_TRACKED: usize = 4;

/// Eight steps: from any of some states, any of some digits lead to one state of the next cell.
struct Steps {
    from: [u32; 8],
    digits: [u32; 8],
    to: [u32; 8],
}

pub(super) struct AutomatonRule {
    layers: Vec<(Cell, Vec<Steps>)>,
}

/// For each state at one cell, the state at the next that each digit leads to.
type Layer = Vec<[Option<u16>; 9]>;

impl AutomatonRule {
    pub(super) fn effort(&self) -> u64 {
        self.layers.iter().map(|(_, steps)| 10 + 3 * steps.len() as u64).sum()
    }

    /// `None` if a cell has more states than there are bits for.
    pub(super) fn new(machine: &Automaton, layout: &Layout) -> Option<Self> {
        let cells: CellSet = machine.cells.iter().copied().collect();
        let is_house = machine.cells.len() == layout.size && layout.is_house(cells);
        let greatest = |count: usize| DigitSet::up_to(layout.size) - DigitSet::up_to(layout.size - count);
        (0..=if is_house { DIGITS_TRACKED } else { 0 }).rev().find_map(|count| Self::tracking(machine, greatest(count)))
    }

    /// The cells hold each of the digits `once` just once.
    fn tracking(machine: &Automaton, once: DigitSet) -> Option<Self> {
        let (layers, accepts) = (machine.cells.len() <= MOST_CELLS).then(|| unrolled(machine, once))?;
        // Backwards, states with the same future become one, and those with none go.
        let mut bits: Vec<u32> = accepts.into_iter().map(u32::from).collect();
        let mut packed = Vec::new();
        for (layer, &cell) in layers.iter().zip(&machine.cells).rev() {
            let mut futures: Vec<[u32; 9]> = Vec::new();
            let bit = |next: &[Option<u16>; 9]| {
                let future = next.map(|next| next.map_or(0, |state| bits[usize::from(state)]));
                if future != [0; 9] && !futures.contains(&future) {
                    futures.push(future);
                }
                futures
                    .iter()
                    .position(|known| *known == future)
                    .map_or(Some(0), |index| 1_u32.checked_shl(index as u32))
            };
            bits = layer.iter().map(bit).collect::<Option<_>>()?;
            packed.push((cell, steps(&futures)));
        }
        packed.reverse();
        Some(Self { layers: packed })
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>) -> bool {
        let simd = lists.token();
        let (none, mut reached) = (u32x8::splat(simd, 0), [1; MOST_CELLS + 1]);
        for (place, (cell, steps)) in self.layers.iter().enumerate() {
            let mut next = none;
            for steps in steps {
                let [from, digits, to] = steps.vectors(simd);
                next |= (from & reached[place]).min(digits & u32::from(lists[*cell])).simd_eq(none).select(none, to);
            }
            reached[place + 1] = union(next);
        }
        let mut live = reached[self.layers.len()];
        for (place, (cell, steps)) in self.layers.iter().enumerate().rev() {
            let (mut earlier, mut used) = (none, none);
            for steps in steps {
                let [from, digits, to] = steps.vectors(simd);
                let is_dead =
                    (from & reached[place]).min(digits & u32::from(lists[*cell])).min(to & live).simd_eq(none);
                earlier |= is_dead.select(none, from);
                used |= is_dead.select(none, digits);
            }
            live = union(earlier);
            lists[*cell] &= union(used) as u16;
        }
        live != 0
    }
}

impl Steps {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S) -> [u32x8<S>; 3] {
        [self.from.simd_into(simd), self.digits.simd_into(simd), self.to.simd_into(simd)]
    }
}

#[inline(always)]
fn union<S: Simd>(lanes: u32x8<S>) -> u32 {
    let (low, high) = lanes.split();
    let half = low | high;
    let quarter = half | half.rotate_elements_left::<2>();
    (quarter | quarter.rotate_elements_left::<1>())[0]
}

/// The layers of the machine, and which of the states after the last are accepted.
fn unrolled(machine: &Automaton, once: DigitSet) -> (Vec<Layer>, Vec<bool>) {
    let (mut states, mut layers) = (vec![(0, once)], Vec::new());
    for _ in &machine.cells {
        let (mut numbers, mut following) = (FxHashMap::default(), Vec::new());
        let onward = |&(state, due): &(usize, DigitSet)| {
            let mut next = [None; 9];
            for &(digits, to) in &machine.steps[state] {
                for digit in digits - (once - due) {
                    next[digit.index()] = Some(*numbers.entry((to, due.without(digit))).or_insert_with_key(|&state| {
                        following.push(state);
                        following.len() as u16 - 1
                    }));
                }
            }
            next
        };
        layers.push(states.iter().map(onward).collect());
        states = following;
    }
    (layers, states.iter().map(|&(state, due)| machine.accepts[state] && due.is_empty()).collect())
}

/// `futures` has, for each state, the bit of the state that each digit leads to.
fn steps(futures: &[[u32; 9]]) -> Vec<Steps> {
    let mut steps: Vec<[u32; 3]> = Vec::new();
    for (state, future) in futures.iter().enumerate() {
        for &to in future.iter().filter(|&&to| to != 0) {
            let digits = future.iter().rfold(0, |digits, &next| digits << 1 | u32::from(next == to));
            match steps.iter_mut().find(|step| step[1..] == [digits, to]) {
                Some(step) => step[0] |= 1 << state,
                None => steps.push([1 << state, digits, to]),
            }
        }
    }
    let pack = |steps: &[[u32; 3]]| {
        let [from, digits, to] =
            [0, 1, 2].map(|part| std::array::from_fn(|lane| steps.get(lane).map_or(0, |step| step[part])));
        Steps { from, digits, to }
    };
    steps.chunks(8).map(pack).collect()
}
