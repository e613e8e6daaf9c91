//! What can be saved of a Board that has lost its workbook, as when it was saved as CSV.

use super::places::{ENTRY, Entries};
use crate::address::Spot;
use crate::formats::table::{Table, read_sum};
use crate::grid::{Axis, CellSet, Layout, check_size};
use crate::puzzle::{Draft, Entry, Position};
use crate::{Notice, NoticeKind, Result};

/// `None` unless the table has the names of a Board's rows and columns in their places.
pub(crate) fn salvage(table: &Table, what: &str, notices: &mut Vec<Notice>) -> Option<Result<Position>> {
    let is = |spot: Spot, text: String| table.field(spot).text == text;
    let [top, left] = (0..20).find_map(|row| {
        table.find("c1", row).filter(|&[row, column]| column > 1 && is([row, column + ENTRY[1]], "c2".to_owned()))
    })?;
    let size = (0..9).take_while(|&row| is([top + 3 + row * ENTRY[0], left - 2], format!("r{}", row + 1))).count();
    let entries = Entries::at([top + 2, left], &Layout::plain(check_size(size).ok()?));
    Some(read(table, &entries, size).map(|(position, has_cages)| {
        let work = if position.puzzle.cells().any(|cell| table.is_bold(entries.input(cell))) {
            ""
        } else {
            ", and every plain digit is taken as a given"
        };
        let lost = if has_cages { "Its cages are lost" } else { "Any other clues are lost" };
        notices.push(Notice::new(
            NoticeKind::Salvaged,
            format!(
                "{what}. The entries and any sums outside were recovered{work}. {lost}: open the xlsx file if \
             you still have it"
            ),
        ));
        position
    }))
}

/// Also says whether the board shows the sums of cages.
fn read(table: &Table, entries: &Entries, size: usize) -> Result<(Position, bool)> {
    let (mut draft, cells) = (Draft::new(size)?, CellSet::board(size));
    for axis in Axis::BOTH {
        draft.add_line_sums(
            axis,
            &(0..size).map(|index| read_sum(table.field(entries.sum(axis, index)))).collect::<Result<Vec<_>>>()?,
        )?;
    }
    let digit =
        |spot: Spot| Entry::parse(table.field(spot).raw.trim_end_matches('!'), size).and_then(Entry::sure_digit);
    let has_bold = cells.iter().any(|cell| table.is_bold(entries.input(cell)));
    for cell in cells {
        // A template shows the givens of its Setup sheet below their inputs.
        let input @ [row, column] = entries.input(cell);
        draft.givens[cell] = digit([row + 1, column]).or(digit(input).filter(|_| !has_bold || table.is_bold(input)));
    }
    let mut position = Position::from(draft.build()?);
    position
        .puzzle
        .open_cells()
        .iter()
        .for_each(|cell| position.enter_or_keep(cell, &table.field(entries.input(cell)).raw));
    position.colours = entries.colours(table, cells);
    Ok((
        position,
        cells.iter().any(|cell| table.field(entries.entry(cell).first).text.starts_with(|c: char| c.is_ascii_digit())),
    ))
}
