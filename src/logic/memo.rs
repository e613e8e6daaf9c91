//! What was worked out for a piece, kept until one of its lists changes.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::piece::Piece;
use crate::grid::{CellSet, Lists};

type Key = (Vec<usize>, CellSet);

/// It serves one solve, in which lists only shrink. A value may name marks that have since gone.
#[derive(Default)]
pub(super) struct Memo<T>(RefCell<FxHashMap<Key, (Lists, T)>>);

impl<T: Clone> Memo<T> {
    pub(super) fn get(&self, piece: &Piece, work: impl FnOnce() -> T) -> T {
        piece.board.facts.spend(150);
        if let Some((known, value)) = self.0.borrow().get(&key(piece))
            && piece.cells.iter().all(|cell| known[cell] == piece.board.lists[cell])
        {
            return value.clone();
        }
        self.renew(piece, work)
    }

    pub(super) fn renew(&self, piece: &Piece, work: impl FnOnce() -> T) -> T {
        let value = work();
        self.0.borrow_mut().insert(key(piece), (piece.board.lists, value.clone()));
        value
    }
}

fn key(piece: &Piece) -> Key {
    (piece.constraints.clone(), piece.filled)
}
