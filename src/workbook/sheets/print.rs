//! The Print sheet: the board as it now stands, large, in black and white.
//!
//! An entry is a body with a margin all round. A piece of margin belongs to the cage if the cage
//! goes on that way, and the dashed outline runs between the pieces that do and those that do not.

use rust_xlsxwriter::{Format, FormatAlign};

use super::canvas::{Canvas, Edges, Stroke};
use super::clues::{self, Measures};
use super::{grid_line, picture};
use crate::address::Rect;
use crate::grid::{Axis, Cell, Layout, row_and_column, step};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, Test, all, first_of, when};
use crate::workbook::style;
use crate::workbook::work::{Ledger, Outline};

/// The pieces of an entry: for each, its size in pixels and which way it lies from the body.
const ROWS: [(u32, isize); 4] = [(5, -1), (15, 0), (45, 0), (5, 1)];
const COLUMNS: [(u32, isize); 3] = [(5, -1), (60, 0), (5, 1)];
const SUM_PIECE: [usize; 2] = [1, 1];
const DIGIT_PIECE: [usize; 2] = [2, 1];
const CORNER: [u32; 2] = [2, 1];

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let size = workbook.puzzle().size();
    let area = Rect::sized(CORNER, (size * ROWS.len()) as u32, (size * COLUMNS.len()) as u32);
    let pixels =
        |pieces: &'static [(u32, isize)]| pieces.iter().map(|&(pixels, _)| pixels).cycle().take(size * pieces.len());
    let rules = workbook.rules_in_words();
    let foot = (18 * rules.len().div_ceil(10 * size) as u32 + 20).min(540);
    let measures = Measures([
        [36, 44].into_iter().chain(pixels(&ROWS)).chain([44, foot]).collect(),
        [44].into_iter().chain(pixels(&COLUMNS)).chain([44]).collect(),
    ]);
    page.heights(measures.0[0].iter().copied())?;
    page.widths(measures.0[1].iter().copied())?;
    let across = |row: u32| Rect { first: [row, CORNER[1]], last: [row, area.last[1]] };
    page.merge(across(0), workbook.title(), style::left(16.0).set_bold().set_shrink())?;
    page.merge(across(area.last[0] + 2), rules, style::paragraph(10.0))?;
    if let Some(points) = &ledger.points {
        page.settings.insert_chart(
            CORNER[0],
            CORNER[1] as u16,
            &picture::chart(workbook, points, [pixels(&ROWS).sum(); 2]),
        )?;
    } else {
        grid(page, workbook, ledger, area)?;
        measures.lay(page, size, &clues::pictured(workbook.puzzle(), false), area, 0.5, &[area.grown(1)])?;
    }
    page.print_on_one_page([area.last[0] + 2, area.last[1] + 1])
}

fn grid(page: &mut Page, workbook: &Workbook, ledger: &Ledger, area: Rect) -> Written {
    let (puzzle, layout) = (workbook.puzzle(), &workbook.puzzle().layout);
    let spot = |(row, column): (usize, usize), piece: [usize; 2]| {
        [CORNER[0] + (row * ROWS.len() + piece[0]) as u32, CORNER[1] + (column * COLUMNS.len() + piece[1]) as u32]
    };
    let (mut canvas, usual) = (Canvas::new(area, workbook.has_typed_rules()), Outline::known(puzzle));
    for cell in puzzle.cells() {
        let (outline, is_given) = (&ledger.rules.outlines[cell.index()], ledger.inputs.is_given[cell.index()].is_on());
        for piece in (0..ROWS.len()).flat_map(|row| (0..COLUMNS.len()).map(move |column| [row, column])) {
            let (content, is_bold) = match piece {
                SUM_PIECE => {
                    ((when(outline.sum.above(0), &outline.sum, ""), style::left(8.0).set_bold()), false.into())
                }
                DIGIT_PIECE => (
                    (digit(ledger, cell), style::centred(24.0).set_align(FormatAlign::Top).set_font_color(style::GREY)),
                    is_given.clone(),
                ),
                _ => ((Expr::BLANK, style::text(10.0)), Test::from(false)),
            };
            let edges = Edges {
                usual: strokes(layout, &usual, cell, piece),
                live: strokes(layout, &ledger.rules.outlines, cell, piece),
            };
            canvas.put(
                page,
                spot(row_and_column(layout.size, cell), piece),
                content,
                when(outline.on_diagonal.clone(), when(is_bold.clone(), 3, 2), is_bold.flag().number()),
                edges,
            );
        }
    }
    for (axis, index) in Axis::lines(layout.size) {
        let (place, format) = match axis {
            Axis::Row => {
                ([spot((index, 0), DIGIT_PIECE)[0], CORNER[1] - 1], style::centred(15.0).set_align(FormatAlign::Top))
            }
            Axis::Column => ([CORNER[0] - 1, spot((0, index), DIGIT_PIECE)[1]], style::centred(15.0)),
        };
        let typed =
            ledger.reading.lines.iter().find(|line| workbook.has_typed_sums() && line.crusts.line == (axis, index));
        let sum = typed.map_or(puzzle.line_sums(axis)[index].map_or(Expr::BLANK, Expr::from), |line| {
            when(line.has_sum(), &line.crusts.sum, "")
        });
        page.put(place, sum, format.set_bold());
    }
    let (given, shaded) = (Format::new().set_bold().set_font_color(style::INK), 0xdd_dd_dd);
    let palette = [given.clone(), Format::new().set_background_color(shaded), given.set_background_color(shaded)];
    canvas.finish(page, &palette)
}

fn digit(ledger: &Ledger, cell: Cell) -> Expr {
    let digit = ledger.inputs.digit.at(cell.index());
    first_of(
        [(digit.is_none(), "".into()), (ledger.inputs.is_guess.at(cell.index()).is_on(), digit.number().then("?"))],
        digit.number(),
    )
}

fn strokes(layout: &Layout, outlines: &[Outline], cell: Cell, piece: [usize; 2]) -> [Expr; 2] {
    let cage = &outlines[cell.index()].cage;
    let is_caged = |[row, column]: [usize; 2]| {
        let (down, right) = (ROWS[row].1, COLUMNS[column].1);
        let goes_on = |(down, right)| {
            step(layout.size, cell, down, right).map_or(false.into(), |other| outlines[other.index()].cage.is(cage))
        };
        all([(down, 0), (0, right), (down, right)].into_iter().filter(|&way| way != (0, 0)).map(goes_on))
            .and(cage.exists())
            .flag()
    };
    [(0, [-1, 0]), (1, [0, -1])].map(|(axis, way)| {
        let mut before = piece;
        before[axis] = piece[axis].saturating_sub(1);
        if before == piece {
            grid_line(layout, outlines, cell, way)
        } else {
            when(is_caged(piece).is(is_caged(before)), Stroke::None, Stroke::Dashed)
        }
    })
}
