//! SudokuPad's own form, which holds givens, regions, drawings and words, and no rules.

mod board;
mod drawings;
mod scf;
mod short;
mod write;

use board::Board;
pub(super) use drawings::as_tint;
pub(super) use scf::{is_scf, read_scf};
use serde_json::{Map, Value};
pub(in crate::formats) use short::is_short_form;
pub(super) use short::short_form;
pub(super) use write::record;

use super::doubt::{self, Published};
use super::fields::{is_foglight, is_set, items, other_board, text};
use super::{NOT_SHOWN, OURS};
use crate::Result;
use crate::formats::{Options, json};
use crate::puzzle::{About, Position};
use crate::words::joined;

/// Its switches for the conflict checker, in a setter's words.
const SWITCHES: [&str; 3] = ["antiknight", "antiking", "nonconsecutive"];

pub(super) fn position(record: &Value, options: &Options) -> Result<Position> {
    let metadata = metadata(record);
    if metadata[OURS].is_object() {
        return json::from_value(metadata[OURS].clone(), options, &mut Vec::new());
    }
    let is_on = |name: &str| {
        is_set(&metadata[name]) && metadata[name] != "false" || items(&record["global"]).any(|word| word == name)
    };
    let solution = text(&metadata["solution"]).unwrap_or_default();
    let board = Board::find(record, solution.trim())?;
    let (mut draft, stored) = (board.draft(record)?, board.solution(solution.trim()));
    // A padded board turns them off, and has hidden cages for its own rows and columns.
    if is_on("norowcol") && stored.is_none() && !board.is_padded() {
        return Err(other_board("rows and columns in which digits may repeat"));
    }
    if stored.is_none() && board.has_other_digits(record) {
        return Err(other_board(&format!("other digits than 1 to {}", board.size)));
    }
    if stored.is_none() && board.is_unusual(solution.trim()) {
        draft.leave("whatever makes the setter's solution no ordinary grid");
    }
    draft.shown.unexplained.extend(board.is_padded().then(|| "the cells outside the board".to_owned()));
    let has_fog =
        |name: &str| record.get(name).or(metadata.get(name)).is_some_and(|value| name == "foglight" || is_set(value));
    if ["foglight", "triggereffect", "fogofwar"].into_iter().any(has_fog)
        || items(&record["cages"]).any(|cage| is_foglight(&cage["value"]))
    {
        options.meet_fog(&mut draft)?;
    }
    let field = |name: &str| text(&metadata[name]).or_else(|| text(&record[name])).map(|text| text.trim().to_owned());
    draft.about = About { name: field("title"), setter: field("author"), ..About::default() };
    let rules = field("rules").or(text(&joined(items(&metadata["rules"]).filter_map(text), "\n").into()));
    draft.shown.text = rules.map(|rules| rules.replace("\\n", "\n"));
    drawings::add(record, &board, &mut draft);
    board.add_regions(record, stored.as_ref(), &mut draft);
    if is_set(&metadata["bgimage"]) {
        draft.shown.unexplained.push(format!("a picture behind the board, which is {NOT_SHOWN}"));
    }
    let switches = SWITCHES.into_iter().filter(|name| is_on(name)).collect();
    Ok(doubt::build(Published { draft, stored, may_be_stale: false, switches }, options)?.into())
}

/// A cage with no cells, valued `name: text`, is metadata too.
fn metadata(record: &Value) -> Value {
    let mut fields = Map::new();
    let notes =
        items(&record["cages"]).filter(|cage| !is_set(&cage["cells"])).filter_map(|cage| cage["value"].as_str());
    for (name, note) in notes.filter_map(|note| note.split_once(':')) {
        let earlier = fields.get(name).and_then(text).filter(|_| name == "rules");
        fields.insert(name.trim().to_owned(), joined(earlier.into_iter().chain([note.trim().to_owned()]), "\n").into());
    }
    fields.extend(
        record["metadata"].as_object().cloned().unwrap_or_default().into_iter().filter(|(_, value)| is_set(value)),
    );
    fields.into()
}
