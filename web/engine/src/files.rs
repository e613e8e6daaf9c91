//! Games to files.

use js_sys::{Array, Uint8Array};
use pencilmark::{Format, Paper, Position, Printer, Session, Workbook};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::said::Result;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Layout {
    per_page: Option<usize>,
    #[tsify(type = r#""A4" | "A5" | "Letter""#)]
    paper: String,
    title: String,
    work: bool,
    marks: bool,
    solutions: bool,
    cover: bool,
    rules: bool,
    name_line: bool,
    /// The address of the page, for QR codes.
    address: Option<String>,
}

impl Layout {
    fn printer(&self, first: &Position) -> Result<Printer> {
        let paper = match self.paper.as_str() {
            "A5" => Paper::A5,
            "Letter" => Paper::Letter,
            _ => Paper::A4,
        };
        let printer = Printer::new().per_page(self.per_page.unwrap_or(1))?.paper(paper).title(&self.title);
        let printer = self.address.iter().try_fold(printer, |printer, address| printer.with_qr_codes(address))?;
        let extras = [
            (self.work, Printer::with_work as fn(Printer) -> Printer),
            (self.solutions, Printer::with_solutions),
            (self.cover, Printer::with_cover),
            (self.rules, Printer::with_rules_page),
            (self.name_line, Printer::with_name_line),
        ];
        let printer =
            extras.into_iter().filter(|(is_asked, _)| *is_asked).fold(printer, |printer, (_, add)| add(printer));
        Ok(if self.marks { printer.with_marks(first.mark_level()) } else { printer })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Output {
    Workbook,
    Pdf(Layout),
    Svg(Layout),
    Png(Layout),
    /// In the format of a file with this name.
    Text {
        name: String,
    },
    /// The digits as they stand, in one line.
    Line,
    /// For a link to the page.
    Puzzle,
}

fn text(format: Format, positions: &[Position]) -> Result<(Vec<u8>, Vec<String>)> {
    Ok((format.write(positions)?.into_bytes(), format.losses(positions).iter().map(ToString::to_string).collect()))
}

#[wasm_bindgen]
impl Engine {
    /// The bytes of a file with some saved games, and what the person should know of it.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array<ArrayBuffer>, string[]]")]
    pub fn write(&self, games: Vec<String>, output: Ts<Output>) -> Result<Array> {
        let position = |saved: &String| Ok(Session::resume(saved)?.position().clone());
        let positions = games.iter().map(position).collect::<Result<Vec<Position>>>()?;
        let (first, output) = (positions.first().ok_or("There is no puzzle to write.")?, output.to_rust()?);
        let (bytes, notices) = match &output {
            Output::Workbook => (Workbook::new(first).to_bytes()?, Vec::new()),
            Output::Pdf(layout) | Output::Svg(layout) | Output::Png(layout) => {
                let pages = layout.printer(first)?.pages(&positions);
                let bytes = match output {
                    Output::Svg(_) => pages.to_svg()?.into_bytes(),
                    Output::Png(_) => pages.to_png()?,
                    _ => pages.to_pdf()?,
                };
                (bytes, pages.warnings().iter().map(|warning| format!("{warning}.")).collect())
            }
            Output::Text { name } => text(Format::of_path(name).unwrap_or(Format::Json), &positions)?,
            Output::Line => text(Format::Board, &positions)?,
            Output::Puzzle => text(Format::Json, &[first.puzzle().clone().into()])?,
        };
        Ok(Array::of2(&Uint8Array::from(&bytes[..]), &notices.into_iter().map(JsValue::from).collect::<Array>()))
    }
}
