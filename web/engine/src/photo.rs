//! A puzzle that was read from a picture, until the person has agreed with the reading.

use pencilmark::report::Checked;
use pencilmark::{Digit, Edit, Position, Reader, Session};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::cells;
use crate::reading::Opened;
use crate::said::{Result, reply};

#[derive(Serialize, Tsify)]
pub struct Scanned {
    /// A square JPEG, with this share of its width to each side of the board.
    picture: Vec<u8>,
    rim: f64,
    /// Each a cell, and why.
    doubts: Vec<(usize, String)>,
    /// Each a cell, and the digit that is written there.
    written: Vec<(usize, u8)>,
}

impl Scanned {
    pub fn of(position: &Position) -> Option<Self> {
        let (scan, cells) = (position.scan()?, position.puzzle().cells());
        Some(Self {
            picture: scan.picture().to_vec(),
            rim: scan.rim(),
            doubts: scan.doubts().iter().map(|doubt| (doubt.cell.index(), doubt.why.clone())).collect(),
            written: cells.filter_map(|cell| Some((cell.index(), position.entry(cell).digit?.get()))).collect(),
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

    /// The game with another digit in a cell, or with none for 0. That is no move.
    pub fn reread(&self, saved: &str, cell: usize, digit: u8) -> Result<Ts<Opened>> {
        let mut session = Session::resume(saved)?;
        let cell = cells(session.position().puzzle(), &[cell]);
        [Edit::Clear]
            .into_iter()
            .chain(Digit::new(digit).map(Edit::Digit))
            .for_each(|edit| _ = session.edit(cell.clone(), edit));
        reply(Opened::new(session.position().clone()))
    }
}
