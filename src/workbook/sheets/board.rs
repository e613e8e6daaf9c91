//! The Board sheet: the entries and the clues round them. It all fits a screen of 1366 by 768.

use rust_xlsxwriter::IgnoreError;

use super::canvas::{Canvas, Edges, Stroke};
use super::clues::{self, Measures};
use super::entry::{self, Painter};
use super::{cage_line, guards, header, panel};
use crate::decoration::{Decoration, sides_used};
use crate::grid::Axis;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, when};
use crate::workbook::places::{self, ENTRY_WIDTHS, name};
use crate::workbook::style;
use crate::workbook::switches::Switch;
use crate::workbook::work::{Ledger, Outline};

/// The height of a strip with pictures of clues in it.
const STRIP: u32 = 28;

fn measures(workbook: &Workbook) -> Measures {
    let (puzzle, board) = (workbook.puzzle(), workbook.entries.board());
    let [[_, above], [_, below]] = sides_used(puzzle.size(), &clues::pictured(puzzle, true));
    let has_sums = puzzle.has_line_sums() || workbook.has_typed_sums();
    let (top, line) = (
        if above {
            STRIP
        } else if has_sums {
            18
        } else {
            3
        },
        17 - u32::from(above) - u32::from(below),
    );
    let mut heights: Vec<u32> = [20, 18, 18, 12, top].into_iter().chain([line; 80]).collect();
    let mut widths: Vec<u32> = [24, 30]
        .into_iter()
        .chain(ENTRY_WIDTHS.into_iter().cycle().take(36))
        .chain([STRIP])
        .chain(panel::widths())
        .collect();
    heights[board.last[0] as usize + 1] = if below { STRIP } else { line };
    widths[0] -= 4;
    Measures([heights, widths])
}

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (puzzle, board, measures) = (workbook.puzzle(), workbook.entries.board(), measures(workbook));
    page.heights(measures.0[0].iter().copied())?;
    page.widths(measures.0[1].iter().copied())?;
    entries(page, workbook, ledger)?;
    margins(page, workbook);
    clues::on_board(page, workbook, &measures)?;
    header::write(page, workbook, ledger)?;
    let last = panel::write(page, workbook, ledger)?;
    let (words, numbers) = (guards::entries(puzzle.digits()), guards::numbers());
    let inputs = board.span(1).step_by(ENTRY_WIDTHS.len()).map(|column| (column, &words[..]));
    let others = [places::ANCHOR[1], places::switch(Switch::Highlight)[1].first[1]]
        .into_iter()
        .chain(places::CALCULATOR.map(|input| input.first[1]));
    guards::write(page, others.map(|column| (column, &numbers[..])).chain(inputs))?;
    page.settings.ignore_error_range(0, 0, board.last[0], last[1] as u16, IgnoreError::NumberStoredAsText)?;
    let first_open = puzzle.layout.table_order().into_iter().find(|&cell| puzzle.givens[cell].is_none());
    page.start_at(first_open.map_or(places::switch(Switch::Marks)[1].first, |cell| workbook.entries.input(cell)))?;
    page.settings.set_landscape();
    page.print_on_one_page([last[0].max(board.last[0] + 1), last[1]])
}

fn entries(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (puzzle, board, decorations) = (workbook.puzzle(), workbook.entries.board(), workbook.puzzle().decorations());
    let (mut canvas, usual) = (Canvas::new(board, workbook.has_typed_rules()), Outline::known(puzzle));
    for cell in puzzle.cells() {
        let shade = decorations.iter().rev().find_map(|decoration| match decoration {
            Decoration::Tint { cells, colour } if cells.contains(&cell.index()) => Some(style::paled(*colour)),
            _ => None,
        });
        let (painter, entry) = (Painter { workbook, ledger, cell, shade }, workbook.entries.entry(cell));
        for spot in entry.spots() {
            let strokes = |outlines: &[Outline]| {
                [(0, [-1, 0]), (1, [0, -1])].map(|(axis, way)| {
                    when(
                        (spot[axis] == entry.first[axis]).into(),
                        cage_line(&puzzle.layout, outlines, cell, way),
                        Stroke::None,
                    )
                })
            };
            let (content, paint) = painter.part(spot);
            canvas.put(
                page,
                spot,
                content,
                paint,
                Edges { usual: strokes(&usual), live: strokes(&ledger.rules.outlines) },
            );
        }
    }
    page.name(name::BOARD, board);
    canvas.finish(page, &entry::palette())
}

/// The names of the rows and columns, and the sandwich sums.
fn margins(page: &mut Page, workbook: &Workbook) {
    let puzzle = workbook.puzzle();
    for axis in Axis::BOTH {
        page.name(name::sums(axis), workbook.entries.sums(axis));
        for (index, sum) in puzzle.line_sums(axis).into_iter().enumerate() {
            let spot = workbook.entries.sum(axis, index);
            let format = if workbook.has_typed_sums() {
                style::input(11.0).set_font_color(style::INK)
            } else {
                style::centred(11.0)
            };
            page.put(spot, sum.map_or(Expr::BLANK, Expr::from), format.set_bold());
            let label = Expr::from(puzzle.layout.line_label(axis, index));
            let outside = if axis == Axis::Row { [spot[0], spot[1] - 1] } else { [spot[0] - 1, spot[1]] };
            page.put(outside, label.number_or(&label), style::centred(8.0).set_font_color(style::GREY));
        }
    }
}
