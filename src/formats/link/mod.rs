//! Links: our page's, SudokuPad's, SudokuMaker's and those of f-puzzles.

mod address;
mod doubt;
mod fields;
mod fpuzzles;
mod maker;
mod pad;
mod recognise;
mod unpack;

use address::Content;
pub(super) use address::is_link;
pub(super) use pad::is_short_form;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use super::{FOG, Options};
use crate::puzzle::{Draft, Position, Puzzle};
use crate::{Choice, Error, ErrorKind, Result};

pub(crate) const PUZZLE_API: &str = "https://sudokupad.app/api/puzzle/";
/// What ends the name of anything in a link that we cannot draw.
const NOT_SHOWN: &str = "not shown";
/// The field of a link's `metadata` that says what only we read.
const OURS: &str = "pencilmark";

/// The text that a link to our own page holds, wherever that page is.
pub(crate) fn text_for_the_page(input: &str) -> Option<Vec<u8>> {
    let (address, text) = input.trim().split_once("#p=")?;
    let is_one_link = (is_link(address) || address.starts_with("file:")) && !input.trim().contains('\n');
    is_one_link.then(|| percent_decode_str(text).collect())
}

pub(super) fn read(link: &str, options: &Options) -> Result<Position> {
    match address::content(link.trim())? {
        Content::Givens(givens) => pad::read_scf(&givens, options),
        Content::Name(id) => fetched(&id, options),
        Content::Payload(payload) => {
            let text = if payload.starts_with('{') { payload } else { unpack::unpacked(&payload)? };
            let record = serde_json::from_str(&text).ok().or_else(|| pad::short_form(&text));
            read_record(&record.ok_or_else(fields::damaged)?, options)
        }
    }
}

/// Whether some JSON is what SudokuPad or SudokuMaker keeps, and not just anyone's grid of objects.
pub(super) fn is_record(value: &Value) -> bool {
    let has = |field: &str| value.get(field).is_some();
    (has("formatVersion") && (has("puzzle") || has("sudoku")))
        || (value["cells"][0][0].is_object() && ["regions", "metadata", "cellSize"].into_iter().any(has))
}

pub(super) fn read_record(record: &Value, options: &Options) -> Result<Position> {
    match (record.get("puzzle").or(record.get("sudoku")), record.as_object()) {
        (Some(puzzle), _) if record.get("formatVersion").is_some() => maker::position(puzzle, options),
        _ if record["cells"].is_array() => pad::position(record, options),
        (_, Some(keys)) if keys.contains_key("grid") => fpuzzles::position(keys, options),
        _ => Err(fields::damaged()),
    }
}

fn fetched(id: &str, options: &Options) -> Result<Position> {
    let address = format!("{PUZZLE_API}{id}");
    let Some(fetch) = options.fetch else {
        let cause = "this is a short link, which only names a puzzle on SudokuPad's server";
        return Err(
            Error::unsupported(cause, format!("Get its text from {address}")).offering([Choice::Fetch(address)])
        );
    };
    let failure = |why: &str| {
        let remedy = format!("Check the link, or open {address} in a browser and save what it shows as a file");
        Error::new(ErrorKind::Io, format!("the puzzle could not be fetched: {why}"), remedy)
    };
    let reply = fetch(id).map_err(|error| failure(&error.to_string()))?;
    match reply.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}') {
        "" => Err(failure("the reply was empty")),
        page if page.starts_with('<') => Err(failure("the server sent a web page and no puzzle")),
        text if text.starts_with('{') || is_link(text) => read(text, &Options { fetch: None, ..options.clone() })
            .map_err(|error| if error == fields::damaged() { failure("the reply is no whole puzzle") } else { error }),
        _ => Err(failure("the reply is no puzzle")),
    }
}

/// What a link of ours would lack, so that it would be another puzzle for whoever opened it.
pub(super) fn lacking(puzzle: &Puzzle) -> Option<&str> {
    let (shown, draft) = (&puzzle.shown, Draft::from(puzzle));
    let is_untold = |name: &String| shown.text.is_none() && shown.drawings.is_empty() && !draft.has_rule(name);
    let is_lost = |name: &&String| name.contains(FOG) || name.ends_with(NOT_SHOWN) || is_untold(name);
    shown.left.iter().chain(&shown.unexplained).find(is_lost).map(String::as_str)
}

/// A SudokuPad link. It has the keys of f-puzzles, which more programs read, if those can state the puzzle.
pub(super) fn write(position: &Position) -> String {
    let (prefix, record) =
        fpuzzles::record(position).map_or_else(|| ("scl", pad::record(position)), |record| ("fpuzzles", record));
    let payload = lz_str::compress_to_base64(&record.to_string());
    format!("https://sudokupad.app/{prefix}{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC))
}

/// Whether its link has our own JSON in it, which keeps all of the work but shows none in SudokuPad.
pub(super) fn keeps_everything(position: &Position) -> bool {
    fpuzzles::record(position).is_none()
}
