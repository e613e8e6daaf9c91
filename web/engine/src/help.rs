//! What is told only when it is asked for: hints, checks and sums.

use pencilmark::report::{Checked, Combinations, Hint, Report};
use pencilmark::{BoardView, Cell, Digit, Stage, Technique, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::{cells, numbers};
use crate::said::{Result, reply};
use crate::view::Wrong;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    ends: [[f64; 2]; 2],
    is_strong: bool,
}

/// A whole step, to be drawn.
#[derive(Serialize, Tsify)]
pub struct Working {
    /// Each a cell and a digit.
    place: Vec<(usize, u8)>,
    strike: Vec<(usize, u8)>,
    /// The list of each cell that it speaks of.
    lists: Vec<(usize, String)>,
    links: Vec<Link>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coaching {
    words: String,
    cells: Vec<usize>,
    /// What one more press would tell.
    #[tsify(type = r#""why" | "answer" | null"#)]
    next: Option<&'static str>,
    working: Option<Working>,
    is_mistake: bool,
}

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

fn working(hint: &Hint) -> Option<Working> {
    let (step, marks) = (hint.step(), hint.marks());
    let spelt = |marks: &[(Cell, Digit)]| marks.iter().map(|(cell, digit)| (cell.index(), digit.get())).collect();
    let links = BoardView::for_screen(marks.position().puzzle(), Theme::Light).links(step);
    (hint.stage() == Stage::Answer && step.place.len() + step.strike.len() > 0).then(|| Working {
        place: spelt(&step.place),
        strike: spelt(&step.strike),
        lists: hint.cells().into_iter().map(|cell| (cell.index(), marks.list(cell).to_string())).collect(),
        links: links.into_iter().map(|link| Link { ends: link.ends, is_strong: link.is_strong }).collect(),
    })
}

#[wasm_bindgen]
impl Engine {
    /// The hint at its first stage, or one stage on from the last that was told.
    pub fn coach(&mut self, goes_on: bool) -> Result<Ts<Coaching>> {
        let hint = match self.hint.take().filter(|_| goes_on) {
            Some(hint) => hint.next_stage().into_iter().fold(hint, Hint::at),
            None => Hint::new(&*self.session()?),
        };
        let hint = self.hint.insert(hint);
        reply(Coaching {
            words: hint.to_string(),
            cells: numbers(hint.cells()),
            next: hint.next_stage().map(|stage| if stage == Stage::Why { "why" } else { "answer" }),
            working: working(hint),
            is_mistake: hint.step().technique == Technique::Mistake,
        })
    }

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
