//! The hidden Data sheet: what reading a workbook back needs beside its board.

use super::book::Page;
use super::formula::Expr;
use super::places::name;
use super::{FORMAT_VERSION, NO_ANSWER, Template, Workbook};
use crate::address::Rect;
use crate::formats::json;
use crate::puzzle::Position;

/// A cell holds 32,767 characters.
const CHUNK: usize = 30_000;

pub(super) fn write(page: &mut Page, workbook: &Workbook) {
    let kind = workbook.template.map_or(if workbook.hides_answer() { NO_ANSWER } else { "puzzle" }, Template::word);
    let mut blank = Position::from(workbook.puzzle().clone());
    blank.puzzle.shown.answer.take_if(|_| workbook.hides_answer());
    let always = [
        (name::FORMAT, vec![FORMAT_VERSION.into()]),
        (name::KIND, vec![kind.into()]),
        (name::PUZZLE, in_cells(&blank.to_json(None))),
    ];
    let game = json::write_play(&workbook.position).map(|json| (name::GAME, in_cells(&json)));
    for (row, (name, contents)) in (0..).zip(always.into_iter().chain(game)) {
        let rect = Rect::sized([row, 1], 1, contents.len() as u32);
        page.cells.put([row, 0], name.into(), None);
        rect.spots().zip(contents).for_each(|(spot, content)| page.cells.put(spot, content, None));
        page.name(name, rect);
    }
}

/// With all but plain ASCII escaped, no program's own escapes can touch it.
fn in_cells(json: &str) -> Vec<Expr> {
    let escape = |unit: u16| {
        let plain = u8::try_from(unit).ok().filter(u8::is_ascii_graphic);
        plain.map_or_else(|| format!("\\u{unit:04x}"), |byte| char::from(byte).into())
    };
    let json = json.encode_utf16().map(escape).collect::<String>().replace("_x", "\\u005fx");
    (0..json.len()).step_by(CHUNK).map(|start| json[start..json.len().min(start + CHUNK)].into()).collect()
}
