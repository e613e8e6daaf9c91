//! What is told only when it is asked for: checks and sums.

use pencilmark::report::{Checked, Combinations, Report};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::cells;
use crate::said::{Result, reply};
use crate::view::Wrong;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    tally: String,
    details: String,
    wrong: Wrong,
    is_bad_news: bool,
}

#[derive(Serialize, Tsify)]
pub struct Sum {
    heading: String,
    /// Each set, and whether it is still possible.
    sets: Vec<(String, bool)>,
}

#[derive(Serialize, Tsify)]
pub struct Sums(Vec<Sum>);

impl Sums {
    fn of(all: impl IntoIterator<Item = Combinations>) -> Self {
        Self(all.into_iter().map(|sum| Sum { heading: sum.heading, sets: sum.sets }).collect())
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn check(&self) -> Result<Ts<Verdict>> {
        let checked = Checked::new(&*self.session()?);
        let is_bad_news = checked.is_bad_news() || !checked.cells_with_guesses().is_empty();
        reply(Verdict { tally: checked.tally(), details: checked.to_string(), wrong: Wrong::of(&checked), is_bad_news })
    }

    /// The sums that a cell is part of.
    #[wasm_bindgen(js_name = sumsAt)]
    pub fn sums_at(&self, cell: usize) -> Result<Ts<Sums>> {
        let session = self.session()?;
        let (position, marks) = (session.position(), session.marks());
        reply(Sums::of(cells(position.puzzle(), &[cell]).into_iter().flat_map(|cell| Combinations::at(&marks, cell))))
    }

    pub fn sum(&self, total: u32, cells: Option<usize>) -> Result<Ts<Sums>> {
        reply(Sums::of([Combinations::of_sum(self.session()?.position().puzzle(), total, cells)]))
    }
}
