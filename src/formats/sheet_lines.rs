//! A sheet with one puzzle a row, as the lines of text that it would be saved as.

use super::table::Table;
use super::{Options, tools};
use crate::grid::MAX_CELLS;
use crate::words::joined;

/// How many columns may stand beside a row of cells, for its name or its level.
const MOST_BESIDE: u32 = 3;
const CELLS: u32 = MAX_CELLS as u32;

/// `None` unless each puzzle is in one cell, or has a row with a column for each of its cells.
pub(crate) fn lines(table: &Table, options: &Options) -> Option<String> {
    let (rows, fields) = (table.rows(), || table.fields_in(0..u32::MAX));
    let last = fields().map(|([_, column], _)| column).max()?;
    let text = |row: u32, column: u32| table.field([row, column]).text.replace(['\t', '\n'], " ");
    if fields().any(|(_, field)| field.text.len() >= MAX_CELLS && !field.text.contains(' ')) {
        return Some(
            rows.iter().map(|&row| joined((0..=last.min(30)).map(|column| text(row, column)), "\t") + "\n").collect(),
        );
    }
    let first = first_column(table, &rows, last, options)?;
    let line = |&row: &u32| {
        let beside = (0..first).chain(first + CELLS..=last).map(|column| text(row, column));
        let cells = cells(table, row, first)
            .unwrap_or_else(|| joined((first..first + CELLS).map(|column| text(row, column)), " "));
        joined(beside.chain([cells]), "\t") + "\n"
    };
    // A puzzle with a slip in it is still a puzzle, and is refused as one.
    let words = (first..first + CELLS).filter(|&column| table.field([rows[0], column]).meaning.as_cell().is_none());
    let has_a_header = 2 * words.count() > MAX_CELLS;
    Some(rows[usize::from(has_a_header)..].iter().map(line).collect())
}

/// Empty cells at the ends hide where the puzzles start, so it is where the first has one solution. Failing that, only
/// a few rows that reach the 81st column are taken.
fn first_column(table: &Table, rows: &[u32], last: u32, options: &Options) -> Option<u32> {
    let solutions = |first: u32| {
        let line = rows.iter().take(2).find_map(|&row| cells(table, row, first))?;
        options.solutions(&mut tools::classic(&line, 9).ok()?.puzzle)
    };
    let proper = (0..=MOST_BESIDE)
        .filter(|_| (CELLS - 9..CELLS + 2 * MOST_BESIDE).contains(&last))
        .find(|&first| solutions(first) == Some(1));
    proper.or_else(|| (last == CELLS - 1 && solutions(0) > Some(0) && rows.len() < 9).then_some(0))
}

fn cells(table: &Table, row: u32, first: u32) -> Option<String> {
    (first..first + CELLS).map(|column| table.field([row, column]).meaning.as_cell()).collect()
}
