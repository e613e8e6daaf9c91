//! Copying from paper. The page keeps the draft, as text, and so has undo and storage for nothing.

use pencilmark::report::{Proofread, Report};
use pencilmark::{Draft, Gesture, Position, Session, Tool, Verdict};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::{Board, cells, numbers};
use crate::reading::Opened;
use crate::said::{Result, reply};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pen {
    name: String,
    meaning: String,
    #[tsify(type = r#""each" | "shape" | "line" | "edge" | "outside" | "diagonal" | "switch""#)]
    gesture: &'static str,
    figures: usize,
    /// Of a switch.
    is_on: bool,
}

impl Pen {
    fn new(tool: &Tool, draft: &Draft) -> Option<Self> {
        let gesture = match tool.gesture() {
            Gesture::Each => "each",
            Gesture::Shape => "shape",
            Gesture::Line => "line",
            Gesture::Edge => "edge",
            Gesture::Outside => "outside",
            Gesture::Diagonal => "diagonal",
            Gesture::Switch => "switch",
            _ => return None,
        };
        let (name, meaning) = (tool.name().to_owned(), tool.meaning().to_owned());
        Some(Self {
            name,
            meaning,
            gesture,
            figures: tool.figures(),
            is_on: gesture == "switch" && draft.has(tool, &[]),
        })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stroke {
    Look,
    Draw { pen: String, cells: Vec<usize>, typed: String },
    Erase { pen: String, cells: Vec<usize> },
}

#[derive(Serialize, Tsify)]
pub struct Sketch {
    draft: String,
    board: Board,
    pens: Vec<Pen>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Proof {
    words: String,
    cells: Vec<usize>,
    is_unique: bool,
    is_wrong: bool,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = blankDraft)]
    pub fn blank_draft(&self, size: usize) -> Result<String> {
        Ok(Draft::new(size)?.save())
    }

    #[wasm_bindgen(js_name = draftOf)]
    pub fn draft_of(&self, saved: &str) -> Result<String> {
        Ok(Draft::from(Session::resume(saved)?.position().puzzle()).save())
    }

    pub fn sketch(&self, draft: &str, stroke: Ts<Stroke>) -> Result<Ts<Sketch>> {
        let mut draft = Draft::resume(draft)?;
        let (tools, before) = (draft.tools(), draft.sketch());
        let tool = |name: &str| tools.iter().find(|tool| tool.name() == name).ok_or("This board has no such tool.");
        match stroke.to_rust()? {
            Stroke::Look => {}
            Stroke::Draw { pen, cells: at, typed } => draft.draw(tool(&pen)?, &cells(&before, &at), &typed),
            Stroke::Erase { pen, cells: at } => draft.erase(tool(&pen)?, &cells(&before, &at)),
        }
        let pens = tools.iter().filter_map(|tool| Pen::new(tool, &draft)).collect();
        reply(Sketch { draft: draft.save(), board: Board::new(&draft.sketch()), pens })
    }

    pub fn proofread(&self, draft: &str) -> Result<Ts<Proof>> {
        let proofread = Proofread::new(&Draft::resume(draft)?);
        reply(Proof {
            words: proofread.to_string(),
            cells: numbers(proofread.cells()),
            is_unique: proofread.verdict() == Some(Verdict::Unique),
            is_wrong: proofread.is_bad_news() && !proofread.is_unfinished(),
        })
    }

    /// The game of a draft, with the work of the saved game that it corrects, if any.
    pub fn finish(&self, draft: &str, corrected: Option<String>) -> Result<Ts<Opened>> {
        let puzzle = Draft::resume(draft)?.build()?;
        reply(Opened::new(match corrected {
            Some(saved) => Session::resume(&saved)?.position().clone().with_puzzle(puzzle),
            None => Position::from(puzzle),
        }))
    }
}
