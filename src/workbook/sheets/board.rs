//! The Board sheet: the entries and the clues round them. It all fits a screen of 1366 by 768.

use rust_xlsxwriter::IgnoreError;

use super::borders::{self, Side};
use super::canvas::Canvas;
use super::clues::{self, Pictures};
use super::entry::{self, Painter};
use super::measures::Measures;
use super::{guards, header, panel};
use crate::address::Spot;
use crate::decoration::{self, Decoration};
use crate::grid::{Axis, Cell, step};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;
use crate::workbook::places::{self, name};
use crate::workbook::style;
use crate::workbook::switches::Switch;
use crate::workbook::work::{Ledger, Outline};

/// The height of a strip with pictures of clues in it.
const STRIP: u32 = 28;
/// In pixels. The marks stand close together, which leaves room for clues on either side of them.
const ENTRY_WIDTHS: [u32; 4] = [30, 16, 12, 16];
/// Lines turn and end here, between the input and the marks.
const ENTRY_MIDDLE: f64 = 33.5;

/// The one side that each cell of an entry draws. In LibreOffice a conditional border wipes out the
/// cell's other borders, so no cell has two. The input has none, as a paste would take it along.
const SIDES: [[Option<Side>; 4]; 3] = [
    [Some(Side::Left), Some(Side::Top), Some(Side::Top), Some(Side::Top)],
    [None, None, None, Some(Side::Right)],
    [Some(Side::Bottom), None, None, Some(Side::Right)],
];

fn measures(workbook: &Workbook, pictured: &[Decoration]) -> Measures {
    let (puzzle, board) = (workbook.puzzle(), workbook.entries.board());
    let [above, below] = decoration::margins(puzzle.size(), pictured).map(|[_, down]| down > 0.0);
    let top = match (above, puzzle.has_line_sums() || workbook.has_typed_sums()) {
        (true, _) => STRIP,
        (false, true) => 18,
        (false, false) => 3,
    };
    let line = 17 - u32::from(above) - u32::from(below);
    let mut heights: Vec<u32> = [20, 18, 18, 12, top].into_iter().chain([line; 80]).collect();
    heights[board.last[0] as usize + 1] = if below { STRIP } else { line };
    let entries = ENTRY_WIDTHS.into_iter().cycle().take(36);
    let widths = [20, 30].into_iter().chain(entries).chain([STRIP]).chain(panel::widths()).collect();
    Measures { heights, widths, board, middle: ENTRY_MIDDLE / f64::from(ENTRY_WIDTHS.iter().sum::<u32>()) }
}

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (puzzle, board, pictured) = (workbook.puzzle(), workbook.entries.board(), clues::for_board(workbook.puzzle()));
    let measures = measures(workbook, &pictured);
    measures.apply(page)?;
    let pictures = Pictures::new(puzzle.size(), &pictured, &measures);
    entries(page, workbook, ledger, pictures.as_ref())?;
    margins(page, workbook);
    let open: Vec<Spot> = puzzle.open_cells().iter().map(|cell| workbook.entries.input(cell)).collect();
    pictures.iter().try_for_each(|pictures| pictures.lay(page, &open))?;
    header::write(page, workbook, ledger)?;
    let last = panel::write(page, workbook, ledger, measures.heights[board.first[0] as usize])?;
    let (words, numbers) = (guards::entries(puzzle.digits()), guards::numbers());
    let inputs = board.span(1).step_by(ENTRY_WIDTHS.len()).map(|column| ([board.last[0] + 1, column], &words[..]));
    let others = [places::ANCHOR[1], places::switch(Switch::Highlight)[1].first[1]]
        .into_iter()
        .chain(places::CALCULATOR.map(|input| input.first[1]));
    guards::write(page, others.map(|column| ([guards::HIDDEN_ROW, column], &numbers[..])).chain(inputs))?;
    borders::frame(page, board);
    page.settings.ignore_error_range(0, 0, board.last[0], last[1] as u16, IgnoreError::NumberStoredAsText)?;
    page.start_at(open.into_iter().min().unwrap_or(places::switch(Switch::Marks)[1].first))?;
    page.settings.set_landscape();
    page.print_on_one_page([last[0].max(board.last[0] + 1), last[1]])
}

fn entries(page: &mut Page, workbook: &Workbook, ledger: &Ledger, pictures: Option<&Pictures>) -> Written {
    let (puzzle, board, decorations) = (workbook.puzzle(), workbook.entries.board(), workbook.puzzle().decorations());
    let (mut canvas, known, order) = (Canvas::new(board), Outline::known(puzzle), puzzle.layout.table_order());
    for (place, &cell) in order.iter().enumerate() {
        let shade = decorations.iter().rev().find_map(|decoration| match decoration {
            Decoration::Tint { cells, colour } if cells.contains(&cell.index()) => Some(style::paled(*colour)),
            _ => None,
        });
        let lines = |side: Side| {
            let [down, right] = side.way();
            let other = order[step(puzzle.size(), Cell::from_index(place), down, right)?.index()];
            let [known, live] =
                [&known, &ledger.rules.outlines].map(|all| [cell, other].map(|cell| &all[cell.index()]));
            let typed =
                ledger.rules.typed_board.as_ref().map(|typed| borders::typed_line(known, live, &typed.has_regions));
            Some([borders::known_line(known)].into_iter().chain(typed).map(move |stroke| (side, stroke)))
        };
        let painter = Painter { workbook, ledger, cell, shade, pictures };
        for (spot, side) in workbook.entries.entry(cell).spots().zip(SIDES.into_iter().flatten()) {
            let (content, paint) = painter.part(spot);
            canvas.put(page, spot, content, paint, side.and_then(lines).into_iter().flatten());
        }
    }
    page.name(name::BOARD, board);
    canvas.finish(page, &entry::palette())
}

/// The names of the rows and columns, and the sandwich sums.
fn margins(page: &mut Page, workbook: &Workbook) {
    let puzzle = workbook.puzzle();
    let format =
        if workbook.has_typed_sums() { style::input(11.0).set_font_color(style::INK) } else { style::centred(11.0) };
    for axis in Axis::BOTH {
        page.name(name::sums(axis), workbook.entries.sums(axis));
        for (index, sum) in puzzle.line_sums(axis).into_iter().enumerate() {
            let spot = workbook.entries.sum(axis, index);
            page.put(spot, sum.map_or(Expr::BLANK, Expr::from), format.clone().set_bold());
            let label = Expr::from(puzzle.layout.line_label(axis, index));
            let outside = if axis == Axis::Row { [spot[0], spot[1] - 1] } else { [spot[0] - 1, spot[1]] };
            page.put(outside, label.number_or(&label), style::centred(8.0).set_font_color(style::GREY));
        }
    }
}
