//! Links that hold their puzzle: our page's, f-puzzles', and SudokuPad's with the same payload. Nothing is ever fetched.

mod doubt;
mod drawings;
mod read;
mod write;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use super::{Options, limit, too_big};
use crate::grid::polygon::Point;
use crate::puzzle::Position;
use crate::{Error, Result};

/// A payload of n characters can unpack to about n²/10, which this keeps within memory.
const LONGEST_PAYLOAD: usize = 20_000;
const INSTEAD: &str = "Ask for its f-puzzles link, or type the puzzle into a CSV file";

pub(super) fn is_link(text: &str) -> bool {
    let hosts = ["http://", "https://", "www.", "f-puzzles.com/", "sudokupad.app/"];
    hosts.iter().any(|start| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start)))
        || text.starts_with("N4Ig")
        || text.starts_with("fpuzzlesN4Ig")
}

/// The text that a link to our own page holds, wherever that page is.
pub(crate) fn text_for_the_page(input: &str) -> Option<Vec<u8>> {
    let (address, text) = input.trim().split_once("#p=")?;
    let is_one_link = (is_link(address) || address.starts_with("file:")) && !input.trim().contains('\n');
    is_one_link.then(|| percent_decode_str(text).collect())
}

pub(super) fn read(link: &str, options: &Options) -> Result<Position> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let payload = payload(&link)?.split(['?', '&', '#']).next().unwrap_or_default().trim().replace(' ', "+");
    if payload.len() > LONGEST_PAYLOAD {
        return Err(Error::too_large(
            format!("the link is longer than the limit of {LONGEST_PAYLOAD} characters"),
            "Remove some of its drawings",
        ));
    }
    let damaged = || Error::invalid("the link is cut short or damaged", "Copy the whole of it again");
    let units = lz_str::decompress_from_base64(&payload).ok_or_else(damaged)?;
    if units.len() > limit::LINE {
        return Err(too_big("unpacked, the link", limit::LINE));
    }
    match serde_json::from_str(&String::from_utf16_lossy(&units)) {
        Ok(Value::Object(record)) => read::position(&record, options),
        _ => Err(damaged()),
    }
}

fn payload(link: &str) -> Result<&str> {
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(link.split_once(mark)?.1));
    let has = |marks: &[&str]| after(marks).is_some();
    let cause = match after(&["?load=", "&load=", "?fpuzzle=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"]) {
        Some(payload) => return Ok(payload),
        None if !link.contains('.') => return Ok(link.trim_start_matches("fpuzzles")),
        None if has(&["sudokumaker."]) => "this is a SudokuMaker link, a form that is not read",
        None if has(&["/scl", "/ctc", "/scf", "=scl", "=ctc"]) && link.len() > 70 => {
            "this link is in SudokuPad's own form, which only draws most of its rules and is not read"
        }
        None if has(&["sudokupad.", "crackingthecryptic.", "f-puzzles.", "tinyurl.", "bit.ly"]) => {
            let remedy = "Open it in a browser and copy a long link that starts with fpuzzles or ?load=, or type the \
                 puzzle into a CSV file";
            return Err(Error::unsupported(
                "this is a short link, which only names a puzzle on a server, and nothing is ever fetched",
                remedy,
            ));
        }
        None => "this link does not hold a puzzle in a form that is read",
    };
    Err(Error::unsupported(cause, INSTEAD))
}

/// A SudokuPad link, or the rule that none can hold.
pub(super) fn write(position: &Position) -> std::result::Result<String, String> {
    let payload = lz_str::compress_to_base64(&write::record(position)?.to_string());
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

/// The middle of `R4C2`. Row and column 0 lie just outside the board.
fn point(name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([f64::from(column.parse::<i8>().ok()?) - 0.5, f64::from(row.parse::<i8>().ok()?) - 0.5])
}

fn name([x, y]: Point) -> Value {
    format!("R{}C{}", y + 0.5, x + 0.5).into()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A string or a number as text, unless it is blank.
fn text(value: &Value) -> Option<String> {
    let text = value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string))?;
    (!text.trim().is_empty()).then_some(text)
}
