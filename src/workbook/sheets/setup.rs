//! A template's Setup sheet, where the givens are typed or pasted, and a killer's cages too.

use rust_xlsxwriter::{DataValidation, IgnoreError};

use super::borders::{self, Side};
use super::canvas::Canvas;
use super::header::offer;
use super::{entry, guards};
use crate::address::Rect;
use crate::grid::{Diagonals, step};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, choose};
use crate::workbook::places::{Setup, name};
use crate::workbook::style::{self, TINTS};
use crate::workbook::work::{Ledger, Outline};

const SIDE_OF_A_CELL: u32 = 38;

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (size, is_killer) = (workbook.puzzle().size(), workbook.has_typed_rules());
    let setup = Setup::new(size);
    // Every template has the same places, and those without cages hide theirs.
    let cages = if is_killer { SIDE_OF_A_CELL + 6 } else { 0 };
    page.widths(
        [14].into_iter()
            .chain([cages; 9])
            .chain([cages / 4, 14])
            .chain([SIDE_OF_A_CELL; 9])
            .chain([12; 2])
            .chain([SIDE_OF_A_CELL; 9]),
    )?;
    page.heights([26, 20, 20, 20, 18, 4].into_iter().chain([SIDE_OF_A_CELL; 9]).chain([8, 20, 20]))?;
    let left = if is_killer { setup.cages } else { setup.givens }.first[1];
    let sums = if workbook.has_typed_sums() { "The sums go round the Board." } else { "" };
    page.put(
        [0, left],
        format!("Type the puzzle here, then solve it on the Board sheet. {sums}").trim_end(),
        style::title(),
    );
    page.put([1, left], ledger.problems.words.then(""), style::left(10.0).set_bold().set_font_color(style::RED));
    grid(page, workbook, None, setup.givens, name::GIVENS, ["Givens", "Type them in their cells, or paste a block"])?;
    let [row, column] = setup.paste_line.first;
    page.put(
        [row - 1, column],
        format!("Or paste all {} as one line, with . or 0 for an empty cell", size * size),
        style::note(),
    );
    page.merge(Rect::sized([row, column], 1, 9), Expr::BLANK, style::input(9.0).set_font_color(style::INK))?;
    page.name(name::PASTE_LINE, setup.paste_line);
    if is_killer {
        grid(
            page,
            workbook,
            Some(ledger),
            setup.cages,
            name::CAGE_LABELS,
            ["Cages", "The sum in one cell, and in each other an arrow towards it:  <  >  ^  v"],
        )?;
        grid(
            page,
            workbook,
            None,
            setup.regions,
            name::REGION_LABELS,
            ["Regions", "Only for a jigsaw: a label in every cell"],
        )?;
        let [row, column] = setup.diagonals.first;
        page.put(
            [row - 1, column],
            "Diagonals, for a killer-X: main falls from r1c1, anti rises to the right",
            style::note(),
        );
        page.merge(
            Rect::sized([row, column], 1, 2),
            Diagonals::default().word(),
            style::input(10.0).set_font_color(style::INK),
        )?;
        page.name(name::DIAGONALS, setup.diagonals);
        offer(page, setup.diagonals.first, DataValidation::new().allow_list_strings(&Diagonals::WORDS)?)?;
    }
    let words = guards::labels();
    guards::write(
        page,
        [setup.cages, setup.givens, setup.regions]
            .into_iter()
            .flat_map(|grid| grid.span(1))
            .map(|column| (column, &words[..])),
    )?;
    page.start_at([setup.givens.first[0], left])?;
    page.settings.set_landscape().set_active(true);
    page.print_on_one_page([row, setup.regions.last[1] + 1])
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
    page.put([top - 3, left], title, style::left(10.0).set_bold());
    page.put([top - 2, left], note, style::note());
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
