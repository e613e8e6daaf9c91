//! Text files that hold grids: their encodings, and the move log of Simple Sudoku.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Reader, limit, split, table, too_big};
use crate::puzzle::{Cell, Digit, DigitSet, Entry, Position};
use crate::words::quoted;
use crate::{Error, Result};

fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(400)];
    let is_mostly_zero =
        |start: usize| 4 * head.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count() > head.len();
    match bytes {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ => [(1, UTF_16LE), (0, UTF_16BE)]
            .into_iter()
            .find(|&(start, _)| is_mostly_zero(start))
            .map(|(_, encoding)| encoding),
    }
}

pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    utf16(bytes).is_some()
}

/// UTF-8 if the bytes are that, and otherwise Windows-1252.
pub(super) fn decode_bytes(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The text, with no byte-order mark and with LF at the end of each line.
pub(super) fn decode(bytes: &[u8]) -> Result<String> {
    let text = utf16(bytes).map_or_else(|| decode_bytes(bytes), |encoding| encoding.decode(bytes).0);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\0');
    if text.contains('\0') || text.starts_with("%PDF") {
        let remedy = "Type the grid into a CSV file or a spreadsheet; pictures and PDF are not read";
        return Err(Error::unsupported("this is neither text nor a spreadsheet", remedy));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn read(text: &str, options: &Reader, notes: &mut Vec<String>) -> Result<Vec<Position>> {
    if let Some(index) = text.lines().position(|line| line.len() > limit::LINE) {
        return Err(too_big("the line", limit::LINE).at(format!("line {}", index + 1)));
    }
    let grid_lines: Vec<&str> =
        text.lines().take(limit::CELLS + 1).map(|line| if is_move(line) { "" } else { line }).collect();
    let mut positions = table::read(&split::into_table(&grid_lines)?, &[], options, notes)?;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| is_move(line)) {
        positions.last_mut().and_then(|position| replay(position, line.trim())).ok_or_else(|| {
            Error::invalid(format!("the move {} does not fit this puzzle", quoted(line)), "Remove it")
                .at(format!("line {}", index + 1))
        })?;
    }
    Ok(positions)
}

fn is_move(line: &str) -> bool {
    line.trim()
        .strip_prefix(['I', 'E'])
        .is_some_and(|rest| rest.len() >= 3 && rest.bytes().all(|byte| byte.is_ascii_digit()))
}

/// `I` sets a cell, counted from 0. `E` strikes digits, after two figures that link moves for undo.
fn replay(position: &mut Position, line: &str) -> Option<()> {
    let cell = Cell::from_index(line[1..3].parse().ok().filter(|&index| index < 81)?);
    if position.puzzle.size() != 9 || position.puzzle.givens[cell].is_some() {
        return None;
    }
    let entry = &mut position.entries[cell];
    if line.starts_with('I') {
        *entry = Entry::parse(&line[3..], 9)?;
    } else if entry.digit.is_none() {
        entry.strikes |= line.get(5..)?.chars().map(Digit::from_char).collect::<Option<DigitSet>>()?;
    }
    Some(())
}
