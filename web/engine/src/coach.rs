//! The coach: the next step a stage at a time, and why a mark is gone.

use pencilmark::report::Hint;
use pencilmark::{BoardView, Case, Cell, Digit, Stage, Technique, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::numbers;
use crate::said::{Result, reply};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    ends: [[f64; 2]; 2],
    is_strong: bool,
}

/// What is drawn of a whole step, or of one of its cases.
#[derive(Serialize, Tsify)]
pub struct Working {
    /// Each a cell and a digit.
    place: Vec<(usize, u8)>,
    strike: Vec<(usize, u8)>,
    /// The list of each cell that it speaks of.
    lists: Vec<(usize, String)>,
    links: Vec<Link>,
}

/// Some words, and what the board shows with them.
#[derive(Serialize, Tsify)]
pub struct Shown {
    words: String,
    cells: Vec<usize>,
    working: Option<Working>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coaching {
    whole: Shown,
    cases: Vec<Shown>,
    /// The marks that it takes to be gone, each a cell and a digit.
    rests_on: Vec<(usize, u8)>,
    /// What one more press would do.
    #[tsify(type = r#""why" | "answer" | "apply" | null"#)]
    next: Option<&'static str>,
    is_mistake: bool,
}

fn spelt(marks: &[(Cell, Digit)]) -> Vec<(usize, u8)> {
    marks.iter().map(|(cell, digit)| (cell.index(), digit.get())).collect()
}

impl Coaching {
    fn of(hint: &Hint) -> Self {
        let (step, marks, is_whole) = (hint.step(), hint.marks(), hint.stage() == Stage::Answer);
        let links = BoardView::for_screen(marks.position().puzzle(), Theme::Light).links(step);
        let working = |place: &[_], strike: &[_], cells: &[Cell]| Working {
            place: spelt(place),
            strike: spelt(strike),
            lists: cells.iter().map(|&cell| (cell.index(), marks.list(cell).to_string())).collect(),
            links: links.iter().map(|link| Link { ends: link.ends, is_strong: link.is_strong }).collect(),
        };
        let of_case = |Case { text, cells, place, strike, .. }: &Case| Shown {
            words: text.clone(),
            cells: numbers(cells.clone()),
            working: Some(working(place, strike, cells)),
        };
        let changes = is_whole && step.place.len() + step.strike.len() > 0;
        let next = hint.next_stage().map(|stage| if stage == Stage::Why { "why" } else { "answer" });
        Self {
            whole: Shown {
                words: hint.without_cases(),
                cells: numbers(hint.cells()),
                working: changes.then(|| working(&step.place, &step.strike, &hint.cells())),
            },
            cases: step.cases.iter().filter(|_| is_whole).map(of_case).collect(),
            rests_on: if is_whole { spelt(&step.rests_on) } else { Vec::new() },
            next: next.or(changes.then_some("apply")),
            is_mistake: step.technique == Technique::Mistake,
        }
    }
}

#[wasm_bindgen]
impl Engine {
    /// The hint at its first stage, or one stage on from the last that was told.
    pub fn coach(&mut self, goes_on: bool) -> Result<Ts<Coaching>> {
        let hint = match self.hint.take().filter(|_| goes_on) {
            Some(hint) => hint.next_stage().into_iter().fold(hint, Hint::at),
            None => Hint::new(&*self.session()?),
        };
        reply(Coaching::of(self.hint.insert(hint)))
    }

    /// The last hint stays, to come back to.
    pub fn why(&self, cell: usize, digit: u8) -> Result<Ts<Coaching>> {
        let session = self.session()?;
        let puzzle = session.position().puzzle();
        let name = puzzle.cells().nth(cell).map(|cell| puzzle.cell_name(cell)).unwrap_or_default();
        let hint = Hint::why(session.position(), puzzle.cell_named(&name)?, puzzle.digit_named(&digit.to_string())?);
        reply(Coaching { next: None, ..Coaching::of(&hint) })
    }
}
