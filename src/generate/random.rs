//! Random choices that are the same on every machine.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::grid::{Cell, CellSet};

pub(crate) struct Random(Pcg64);

impl Random {
    /// Each list of keys gives a sequence of its own.
    pub(crate) fn new(keys: &[u64]) -> Self {
        // Neighbouring states give related sequences at first, so each key goes through the generator.
        let mixed =
            keys.iter().fold(0, |mixed, &key| Pcg64::new(u128::from(mixed) << 64 | u128::from(key), 0).next_u64());
        Self(Pcg64::new(mixed.into(), 1))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number from 0 up to 1.
    pub(crate) fn share(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn shuffled<T>(&mut self, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut things: Vec<T> = things.into_iter().collect();
        (1..things.len()).rev().for_each(|last| things.swap(last, self.below(last + 1)));
        things
    }

    pub(crate) fn cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }
}
