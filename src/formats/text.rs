//! Text files that hold grids, and the move log of Simple Sudoku.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::table::{self, Table};
use super::{Options, limit, split, too_big};
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::{Entry, Position};
use crate::words::quoted;
use crate::{Error, Notice, Result};

/// The input as UTF-8. `head` is what has been read of it.
pub(crate) fn decoded(head: Vec<u8>, rest: impl Read) -> Result<impl Read> {
    let end = head.trim_ascii_end().iter().rposition(|&byte| byte != 0).unwrap_or(0);
    if head[..end].contains(&0) && encoding_rs::Encoding::for_bom(&head).is_none() {
        let remedy = "Type the grid into a CSV file or a spreadsheet, and save text as UTF-8";
        return Err(Error::unsupported("this is not text, a spreadsheet or a picture", remedy));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&head, false);
    let encoding = detector.guess(None, Utf8Detection::Allow);
    Ok(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(Cursor::new(head).chain(rest)))
}

/// Decoded bytes, which may have been cut in the middle of a character.
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

pub(crate) fn table(text: &str) -> Result<Table> {
    if let Some(index) = text.lines().position(|line| line.len() > limit::LINE) {
        return Err(too_big("the line", limit::LINE).at(format!("line {}", index + 1)));
    }
    split::into_table(
        &text.lines().take(limit::CELLS + 1).map(|line| if is_move(line) { "" } else { line }).collect::<Vec<&str>>(),
    )
}

pub(crate) fn read(
    text: &str,
    table: &Table,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Result<Position>>> {
    let mut positions = table::read(table, &[], options, notices)?;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| is_move(line)) {
        positions.iter_mut().flatten().last().and_then(|position| replay(position, line.trim())).ok_or_else(|| {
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
