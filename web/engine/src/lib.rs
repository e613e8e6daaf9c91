//! The library, spelt for the page. Each type here becomes a TypeScript type, and each method of [`Engine`] is a
//! request to a worker. A cell is its number, from 0, and a set of digits is text: "127".

mod board;
mod coach;
mod dealing;
mod editor;
#[cfg(feature = "files")]
mod files;
mod help;
mod photo;
mod play;
mod reading;
mod said;
mod view;

use pencilmark::report::Hint;
use pencilmark::{Book, Session};
use wasm_bindgen::prelude::*;

/// All that a worker knows. Only the one that plays has a game, and the page can always give it that again.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    session: Option<Session>,
    /// The last hint, until the next move.
    hint: Option<Hint>,
    /// Until the person has said how much help they want they get none, whatever the game's switches say.
    has_help: bool,
    /// What has been dealt for the book in hand.
    book: Book,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}
