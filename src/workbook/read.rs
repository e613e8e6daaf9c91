//! Reads one of our workbooks back, after any program has played in it and saved it.
//!
//! Only what was typed or coloured is read, never a formula's result, and all of it is found by defined names.
//! Format 1 needs no migration: it lacks some names, and its Setup sheet has only labels.

use super::places::{Entries, NO_GIVEN, PASTE_AGAIN, Tab, name};
use super::switches::Switch;
use super::{FORMAT_VERSION, NO_ANSWER, Template, salvage, unshown};
use crate::address::{Rect, Spot, a1};
use crate::formats::cage_labels::add_cages;
use crate::formats::spreadsheet::{self, Spreadsheet};
use crate::formats::table::{Table, read_sum};
use crate::formats::{Options, json};
use crate::grid::{Axis, Diagonals, Digit, Grid, PerCell};
use crate::puzzle::{Draft, Entry, Position, Puzzle};
use crate::rules::rule_named;
use crate::words::quoted;
use crate::{Choice, Error, Notice, NoticeKind, Result};

/// One of our workbooks, and the sheet with the board that is meant.
struct Saved<'a> {
    book: &'a mut Spreadsheet,
    sheet: String,
}

/// `None` if the workbook is not ours, or the sheet that was chosen is the person's own.
pub(crate) fn read(
    book: &mut Spreadsheet,
    chosen: Option<&str>,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Option<Result<Position>> {
    let boards: Vec<String> = book.named(name::BOARD).into_iter().map(|(sheet, _)| sheet).collect();
    let is_own = |sheet: &str| Tab::ALL.iter().any(|tab| tab.name() == sheet);
    let wanted = chosen.filter(|sheet| !is_own(sheet));
    let sheet = boards
        .iter()
        .find(|sheet| *sheet == wanted.unwrap_or(Tab::Board.name()))
        .or(boards.first().filter(|_| wanted.is_none()))?
        .clone();
    book.named(name::FORMAT).first()?;
    for other in boards.iter().filter(|other| **other != sheet) {
        notices.push(spreadsheet::left_out(other, "is a copy of the board, and was left out"));
    }
    Some(Saved { book, sheet }.position(options, notices))
}

impl Saved<'_> {
    fn position(mut self, options: &Options, notices: &mut Vec<Notice>) -> Result<Position> {
        let (table, board) = self.named(name::BOARD)?;
        let version = self.text(name::FORMAT)?;
        let Some(version) = version.parse().ok().filter(|version| (1..=FORMAT_VERSION).contains(version)) else {
            let unknown = Error::unsupported(
                format!("the workbook has format {}, which this version does not know", quoted(&version)),
                "Update pencilmark",
            );
            return salvage(&table, "The workbook has lost its Data sheet", notices)
                .filter(|_| version.is_empty())
                .unwrap_or(Err(unknown));
        };
        let kind = self.text(name::KIND)?;
        let template = Template::ALL.into_iter().find(|template| template.word() == kind);
        let stored = stored_puzzle(&self.text(name::PUZZLE)?, options).map_err(|error| error.at(name::PUZZLE))?;
        let (entries, mut draft) = (Entries::at(board.first, &stored.layout), Draft::from(&stored));
        if entries.board() != board || board.first.contains(&0) {
            return Err(Error::invalid(
                "rows or columns of the board were added or deleted",
                "Undo that, or copy the entries into a new workbook",
            ));
        }
        let mut stated = stored.stated();
        draft.clues.retain(|_| stated.next().is_some_and(|clue| clue.as_line_sum().is_none()));
        for axis in Axis::BOTH {
            // A row or a column may have been put between the board and its sums.
            let (across, strip) = (
                usize::from(axis == Axis::Row),
                self.named(name::sums(axis)).map_or(entries.sums(axis), |(_, strip)| strip),
            );
            let sum = |index: usize| {
                let mut spot = entries.sum(axis, index);
                spot[across] = strip.first[across];
                at(&table, spot, read_sum(table.field(spot)))
            };
            draft.add_line_sums(axis, &(0..stored.size()).map(sum).collect::<Result<Vec<_>>>()?)?;
        }
        if template == Some(Template::Killer) {
            self.read_cages(&mut draft, version > 1)?;
        }
        let mut typed: PerCell<String> = PerCell::default();
        for cell in stored.cells() {
            let field = table.field(entries.input(cell));
            at(&table, entries.input(cell), field.check())?;
            typed[cell].clone_from(&field.raw);
        }
        let set_up = if template.is_some() && version > 1 { self.givens(stored.size())? } else { Grid::default() };
        draft.givens = givens(&stored, &typed, template.map(|_| set_up));
        let mut position = Position::from(options.build(draft)?);
        position.puzzle.open_cells().iter().for_each(|cell| position.enter_or_keep(cell, &typed[cell]));
        position.colours = entries.colours(&table, stored.layout.cells());
        for switch in Switch::ALL {
            let text = self.place(switch.defined_name()).map_or("", |(_, rect)| &table.field(rect.first).text);
            position.preferences = switch.set(position.preferences, text);
        }
        position.preferences.hides_answer = kind == NO_ANSWER;
        if self.place(name::GAME).is_some() {
            match json::read_play(&self.text(name::GAME)?, &stored) {
                Ok(written) => unshown::restore(&mut position, &written, |cell| table.fill(entries.input(cell))),
                Err(_) => notices.push(Notice::new(
                    NoticeKind::Salvaged,
                    "The Data sheet is damaged, so corner marks and all else that the Board does not show are lost",
                )),
            }
        }
        Ok(position)
    }

    /// Those of the Setup sheet. A cell of the grid goes before the pasted line.
    fn givens(&mut self, size: usize) -> Result<Grid> {
        let ((table, grid), (_, line)) = (self.named(name::GIVENS)?, self.named(name::PASTE_LINE)?);
        let digit = |c: char| Digit::from_char(c).filter(|digit| digit.index() < size);
        let pasted: Vec<char> =
            table.field(line.first).raw.replace('…', "...").chars().filter(|c| !c.is_whitespace()).collect();
        let is_rounded = pasted.len() > 30
            && pasted.ends_with(&['0'; 30])
            && size == 9
            && pasted.iter().filter(|&&c| c != '0').count() < 17;
        if is_rounded || ![0, size * size].contains(&pasted.len()) {
            let cause = format!("the pasted line is not {} characters, or became a rounded number", size * size);
            return at(&table, line.first, Err(Error::invalid(cause, PASTE_AGAIN)));
        }
        let mut givens = Grid::default();
        for (index, spot) in grid.spots().take(size * size).enumerate() {
            let text = &table.field(spot).text;
            let fault = || {
                Error::invalid(
                    format!("{} is not a digit of this board", quoted(text)),
                    "Type one digit, or leave it empty",
                )
            };
            givens.0[index] = match NO_GIVEN.contains(&text.as_str()) {
                true => pasted.get(index).copied().and_then(digit),
                false => Some(at(&table, spot, text.parse().ok().and_then(digit).ok_or_else(fault))?),
            };
        }
        Ok(givens)
    }

    fn read_cages(&mut self, draft: &mut Draft, takes_bare_sums: bool) -> Result<()> {
        let ((table, cages), count) = (self.named(name::CAGE_LABELS)?, draft.size * draft.size);
        let label =
            |spot: Spot| at(&table, spot, table.field(spot).check()).map(|()| table.field(spot).text.replace(' ', ""));
        let spots: Vec<Spot> = cages.spots().take(count).collect();
        let texts: Vec<String> = spots.iter().copied().map(label).collect::<Result<_>>()?;
        add_cages(draft, &texts, takes_bare_sums, |cell, error| table.placed(error.at(a1(spots[cell.index()]))))?;
        let regions: Vec<String> =
            self.named(name::REGION_LABELS)?.1.spots().take(count).map(label).collect::<Result<_>>()?;
        draft.regions = regions.iter().any(|label| !label.is_empty()).then_some(regions);
        draft.diagonals = Diagonals::from_word(&self.text(name::DIAGONALS)?).unwrap_or_default();
        Ok(())
    }

    /// A copied sheet has names of its own, which go before the workbook's.
    fn place(&self, name: &str) -> Option<(String, Rect)> {
        self.book.named(name).into_iter().min_by_key(|(sheet, _)| *sheet != self.sheet)
    }

    fn named(&mut self, name: &str) -> Result<(Table, Rect)> {
        let missing = || {
            Error::invalid(
                format!("the workbook has lost its name {name}"),
                "Restore the deleted sheet or name, or copy the entries into a new workbook",
            )
        };
        let (sheet, rect) = self.place(name).ok_or_else(missing)?;
        Ok((self.book.table(&sheet)?, rect))
    }

    /// The text of a name's cells, joined.
    fn text(&mut self, name: &str) -> Result<String> {
        const MOST_CELLS: usize = 1000;
        let (table, rect) = self.named(name)?;
        Ok(rect.spots().take(MOST_CELLS).map(|spot| table.field(spot).raw.as_str()).collect())
    }
}

/// Releases took a rule about boxes on a board that has none. So that their workbooks open, it is left to the person.
fn stored_puzzle(text: &str, options: &Options) -> Result<Puzzle> {
    json::read(text, options, &mut Vec::new()).map(|position| position.puzzle).or_else(|error| match error.choices() {
        [Choice::Leave(rule)] if rule_named(rule).is_some() && !options.leave.contains(rule) => {
            let leave = options.leave.iter().chain([rule]).cloned().collect();
            stored_puzzle(text, &Options { leave, ..options.clone() })
        }
        _ => Err(error),
    })
}

/// In a template the givens are those that are `set_up` or marked `5!`; with none, every plain digit is one.
/// Elsewhere they are in the cells that were written as givens, though someone may have corrected them.
fn givens(stored: &Puzzle, typed: &PerCell<String>, set_up: Option<Grid>) -> Grid {
    let plain = |text: &str| Entry::parse(text, stored.size()).and_then(Entry::sure_digit);
    let Some(set_up) = set_up else { return Grid::from_fn(|cell| stored.givens[cell].and(plain(&typed[cell]))) };
    let marked = Grid::from_fn(|cell| set_up[cell].or(typed[cell].trim().strip_suffix('!').and_then(plain)));
    if marked.filled().is_empty() { Grid::from_fn(|cell| plain(&typed[cell])) } else { marked }
}

fn at<T>(table: &Table, spot: Spot, result: Result<T>) -> Result<T> {
    result.map_err(|error| table.placed(error.at(a1(spot))))
}
