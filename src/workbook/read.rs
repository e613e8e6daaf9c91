//! Reads one of our workbooks back, after any program has played in it and saved it.
//!
//! Only what was typed is read, never a formula's result, and all of it is found by defined names.

use super::places::{Entries, name};
use super::switches::Switch;
use super::{FORMAT_VERSION, NO_ANSWER, Template};
use crate::address::{Rect, Spot, a1};
use crate::formats::json;
use crate::formats::spreadsheet::Spreadsheet;
use crate::formats::table::{CageLabels, Table, read_sum};
use crate::puzzle::{Axis, Cell, Diagonals, Draft, Entry, PerCell, Position, Puzzle};
use crate::words::quoted;
use crate::{Error, Result};

pub(crate) fn is_ours(book: &Spreadsheet) -> bool {
    book.name(name::FORMAT).is_some()
}

pub(crate) fn read(book: &mut Spreadsheet) -> Result<Position> {
    let version = text(book, name::FORMAT)?;
    if version != FORMAT_VERSION.to_string() {
        return Err(Error::unsupported(
            format!("the workbook has format {}, which this version does not know", quoted(&version)),
            "Update pencilmark",
        ));
    }
    let kind = text(book, name::KIND)?;
    let template = Template::ALL.into_iter().find(|template| template.word() == kind);
    let stored = json::read(&text(book, name::PUZZLE)?).map_err(|error| error.at(name::PUZZLE))?.puzzle;
    let (table, board) = named(book, name::BOARD)?;
    let entries = Entries::at(board.first, &stored.layout);
    if entries.board() != board || board.first.contains(&0) {
        return Err(Error::invalid(
            "rows or columns of the board were added or deleted",
            "Undo that, or copy the entries into a new workbook",
        ));
    }
    let mut draft = Draft::from(&stored);
    draft.remove_line_sums();
    for axis in Axis::BOTH {
        let sum = |index: usize| at(&table, entries.sum(axis, index), read_sum(table.field(entries.sum(axis, index))));
        draft.add_line_sums(axis, &(0..stored.size()).map(sum).collect::<Result<Vec<_>>>()?)?;
    }
    if template == Some(Template::Killer) {
        read_setup(book, &mut draft)?;
    }
    let mut typed: PerCell<String> = PerCell::default();
    for cell in stored.cells() {
        let field = table.field(entries.input(cell));
        at(&table, entries.input(cell), field.check())?;
        typed[cell].clone_from(&field.raw);
    }
    take_givens(&mut draft, &stored, &typed, template.is_some());
    let mut position = Position::from(draft.build()?);
    position.puzzle.open_cells().iter().for_each(|cell| position.enter_or_keep(cell, &typed[cell]));
    for switch in Switch::ALL {
        let setting = book.name(switch.defined_name()).map(|name| table.field(name.rect.first).raw.as_str());
        switch.set(&mut position.switches, setting.unwrap_or_default());
    }
    position.switches.no_answer = kind == NO_ANSWER;
    Ok(position)
}

/// In a template the givens are marked `5!`, or else every plain digit is one. Elsewhere they are
/// in the cells that were written as givens, though someone may have unlocked and corrected them.
fn take_givens(draft: &mut Draft, stored: &Puzzle, typed: &PerCell<String>, is_template: bool) {
    let plain = |text: &str| Entry::parse(text, stored.size()).and_then(Entry::sure_digit);
    let marked = |text: &str| text.trim().strip_suffix('!').and_then(plain);
    let has_marks = typed.0.iter().any(|text| marked(text).is_some());
    for cell in stored.cells() {
        draft.givens[cell] = match is_template {
            true if has_marks => marked(&typed[cell]),
            true => plain(&typed[cell]),
            false => stored.givens[cell].and(plain(&typed[cell])),
        };
    }
}

fn read_setup(book: &mut Spreadsheet, draft: &mut Draft) -> Result<()> {
    let (table, grid) = named(book, name::CAGE_LABELS)?;
    let label =
        |spot: Spot| at(&table, spot, table.field(spot).check()).map(|()| table.field(spot).text.replace(' ', ""));
    let mut cages = CageLabels::default();
    for (index, spot) in grid.spots().take(81).enumerate() {
        at(&table, spot, cages.add(Cell::from_index(index), &label(spot)?))?;
    }
    cages.add_to(draft)?;
    let regions: Vec<String> =
        named(book, name::REGION_LABELS)?.1.spots().take(81).map(label).collect::<Result<_>>()?;
    draft.regions = regions.iter().any(|label| !label.is_empty()).then_some(regions);
    draft.diagonals = Diagonals::from_word(&text(book, name::DIAGONALS)?).unwrap_or_default();
    Ok(())
}

fn at<T>(table: &Table, spot: Spot, result: Result<T>) -> Result<T> {
    result.map_err(|error| table.placed(error.at(a1(spot))))
}

fn named(book: &mut Spreadsheet, name: &str) -> Result<(Table, Rect)> {
    let missing = || {
        Error::invalid(
            format!("the workbook has lost its name {name}"),
            "Restore the deleted sheet or name, or copy the entries into a new workbook",
        )
    };
    let (sheet, rect) = book.name(name).map(|name| (name.sheet.clone(), name.rect)).ok_or_else(missing)?;
    Ok((book.table(&sheet)?, rect))
}

/// The text of a name's cells, joined.
fn text(book: &mut Spreadsheet, name: &str) -> Result<String> {
    const MOST_CELLS: usize = 1000;
    let (table, rect) = named(book, name)?;
    Ok(rect.spots().take(MOST_CELLS).map(|spot| table.field(spot).raw.as_str()).collect())
}
