//! What was worked out for a few cells and constraints, kept until one of their lists changes.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::grid::{CellSet, Lists};

/// Some constraints, the cells that are filled for them, all the cells whose lists count, and any sum's
/// subtracted cells and total.
pub(super) type Key = (Vec<usize>, CellSet, CellSet, Option<(CellSet, i32)>);

/// It serves one solve, in which lists only shrink. A value may name marks that have since gone.
#[derive(Default)]
pub(super) struct Memo<T>(RefCell<FxHashMap<Key, (Lists, T)>>);

impl<T: Clone> Memo<T> {
    pub(super) fn known(&self, key: &Key, lists: &Lists) -> Option<T> {
        let all = self.0.borrow();
        let (known, value) = all.get(key)?;
        known.differing(lists, key.2).is_empty().then(|| value.clone())
    }

    pub(super) fn keep(&self, key: Key, lists: &Lists, value: T) -> T {
        self.0.borrow_mut().insert(key, (*lists, value.clone()));
        value
    }

    pub(super) fn get(&self, key: Key, lists: &Lists, work: impl FnOnce() -> T) -> T {
        self.known(&key, lists).unwrap_or_else(|| self.keep(key, lists, work()))
    }
}
