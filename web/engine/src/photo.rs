//! A puzzle that was read from a picture, until the person has agreed with the reading.

use pencilmark::report::Checked;
use pencilmark::{Digit, Draft, Edit, Position, Reader, Session};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::reading::Opened;
use crate::said::{Result, reply};

#[derive(Serialize, Tsify)]
pub struct Scanned {
    /// A square JPEG, with this share of its width to each side of the board.
    picture: Vec<u8>,
    rim: f64,
    /// Each a cell, and why.
    doubts: Vec<(usize, String)>,
    /// For each cell, the digit that is written there, or 0.
    written: Vec<u8>,
}

impl Scanned {
    pub fn of(position: &Position) -> Option<Self> {
        let (scan, cells) = (position.scan()?, position.puzzle().cells());
        Some(Self {
            picture: scan.picture().to_vec(),
            rim: scan.rim(),
            doubts: scan.doubts().iter().map(|doubt| (doubt.cell.index(), doubt.why.clone())).collect(),
            written: cells.map(|cell| position.entry(cell).digit.map_or(0, Digit::get)).collect(),
        })
    }
}

/// Each a cell, and what it was read as.
#[derive(Serialize, Tsify)]
pub struct Queries(Vec<(usize, Option<u8>)>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = isPicture)]
    pub fn is_picture(&self, head: &[u8]) -> bool {
        Reader::is_picture(head)
    }

    /// The handwriting to ask about: what seems wrong, and what is in doubt.
    pub fn queries(&self, saved: &str, doubted: &[usize]) -> Result<Ts<Queries>> {
        let session = Session::resume(saved)?;
        let (position, wrong) = (session.position(), Checked::new(&session).wrong_digits());
        let open = position.puzzle().cells().filter(|&cell| position.puzzle().given(cell).is_none());
        let asked = open.filter(|cell| wrong.contains(cell) || doubted.contains(&cell.index()));
        reply(Queries(asked.map(|cell| (cell.index(), position.digit(cell).map(Digit::get))).collect()))
    }

    /// The game of a draft, with the digits that are written on its paper. They are no moves.
    #[wasm_bindgen(js_name = finishWritten)]
    pub fn finish_written(&self, draft: &str, written: &[u8]) -> Result<Ts<Opened>> {
        let puzzle = Draft::resume(draft)?.build()?;
        let mut session = Session::new(puzzle.clone().into());
        for (cell, &digit) in puzzle.cells().zip(written) {
            _ = Digit::new(digit).map(|digit| session.edit([cell], Edit::Digit(digit)));
        }
        reply(Opened::new(session.position().clone()))
    }
}
