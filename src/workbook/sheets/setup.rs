//! A template's Setup sheet, where the givens are typed or pasted, and a killer's cages too.

use rust_xlsxwriter::{DataValidation, FormatAlign, IgnoreError};

use super::borders::{self, Side};
use super::canvas::Canvas;
use super::header::{caption, offer};
use super::{entry, guards};
use crate::address::Rect;
use crate::grid::{Diagonals, step};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, choose};
use crate::workbook::places::{Setup, name};
use crate::workbook::style::{self, TINTS};
use crate::workbook::work::{Ledger, Outline};

/// In pixels.
const CELL: [u32; 2] = [44, 36];
const NOTES_WIDTH: u32 = 620;

const CAGES: &str = "Type a cage's sum in one of its cells. In each other cell, type an arrow that points to a \
    neighbour on the way to the sum:  <  >  ^  v\n\n\
    So  15  <  <  is a cage of three cells in a row.\n\n\
    Tab goes to the next cell, row after row. Each cage gets a colour as you type it.\n\n\
    Further down are the diagonals, the givens and the regions of a jigsaw. Most killers need none of them.";
const GIVENS: &str = "Type each given in its cell, or paste a block of cells.\n\n\
    Tab goes to the next cell, row after row.";
const REGIONS: &str =
    "Only for a jigsaw. Type a letter or a number in every cell, the same in all cells of one region.";

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (size, setup) = (workbook.puzzle().size(), workbook.setup());
    page.widths([14].into_iter().chain([CELL[0]; 9]).chain([20, NOTES_WIDTH]))?;
    page.heights([26, 20])?;
    let sums = if workbook.has_typed_sums() { " The sums go round the Board." } else { "" };
    page.put([0, 1], format!("Type the puzzle here, then solve it on the Board sheet.{sums}"), style::title());
    page.put([1, 1], ledger.problems.words.then(""), style::left(10.0).set_bold().set_font_color(style::RED));
    grid(page, workbook, None, setup.givens, name::GIVENS, ["Givens", GIVENS])?;
    let paste = format!("Or paste all {} as one line, with . or 0 for an empty cell:", size * size);
    field(page, setup.paste_line, name::PASTE_LINE, &paste, Expr::BLANK)?;
    let (mut first, mut last) = (setup.givens, setup.paste_line);
    if workbook.has_typed_rules() {
        grid(page, workbook, Some(ledger), setup.cages, name::CAGE_LABELS, ["Cages", CAGES])?;
        grid(page, workbook, None, setup.regions, name::REGION_LABELS, ["Regions", REGIONS])?;
        let diagonals = "Diagonals, for a killer-X (main falls from r1c1, and anti rises to the right):";
        field(page, setup.diagonals, name::DIAGONALS, diagonals, Diagonals::default().word().into())?;
        offer(page, setup.diagonals.first, DataValidation::new().allow_list_strings(&Diagonals::WORDS)?)?;
        (first, last) = (setup.cages, setup.regions);
    }
    let words = guards::labels();
    guards::write(page, first.span(1).map(|column| ([last.last[0] + 1, column], &words[..])))?;
    page.start_at(first.first)?;
    page.settings.set_freeze_panes(2, 0)?.set_active(true);
    page.print_on_one_page([last.last[0] + 1, Setup::NOTES])
}

/// One cell to type in, after its caption. It is not merged, as Excel may refuse a paste into merged cells.
fn field(page: &mut Page, cell: Rect, name: &str, words: &str, content: Expr) -> Written {
    let [row, column] = cell.first;
    page.merge(Rect { first: [row, 1], last: [row, column - 2] }, words, caption().set_font_size(9))?;
    page.put(cell.first, content, style::input(9.0).set_align(FormatAlign::Left).set_font_color(style::INK));
    page.name(name, cell);
    Ok(())
}

/// With a ledger, it shows the cages as they are typed.
fn grid(
    page: &mut Page,
    workbook: &Workbook,
    ledger: Option<&Ledger>,
    rect: Rect,
    name: &str,
    [title, note]: [&str; 2],
) -> Written {
    let ([top, left], puzzle) = (rect.first, workbook.puzzle());
    page.put([top - 1, left], title, style::left(11.0).set_bold());
    page.merge(Rect::sized([top, Setup::NOTES], rect.length(0) as u32, 1), note, style::paragraph(10.0))?;
    let heights = rect.span(0).map(|row| (row, CELL[1])).chain([(top - 1, 24), (rect.last[0] + 1, 8)]);
    heights.into_iter().try_for_each(|(row, height)| page.settings.set_row_height_pixels(row, height).map(drop))?;
    let (mut canvas, known) = (Canvas::new(rect), Outline::known(puzzle));
    for (cell, spot) in puzzle.cells().zip(rect.spots()) {
        let line = |side: Side| {
            let other = step(puzzle.size(), cell, side.way()[0], side.way()[1])?;
            Some((side, borders::known_line([cell, other].map(|cell| &known[cell.index()]))))
        };
        let tint = ledger.map_or(0.into(), |ledger| {
            choose(&ledger.rules.outlines[cell.index()].tint + 1, (0..=TINTS.len()).map(Expr::from))
        });
        let blank = (Expr::BLANK, style::input(12.0).set_font_color(style::INK));
        canvas.put(page, spot, blank, tint, [Side::Top, Side::Left].into_iter().filter_map(line));
    }
    borders::frame(page, rect);
    page.name(name, rect);
    page.settings.ignore_error_range(
        top,
        left as u16,
        rect.last[0],
        rect.last[1] as u16,
        IgnoreError::NumberStoredAsText,
    )?;
    canvas.finish(page, &TINTS.map(entry::fill))
}
