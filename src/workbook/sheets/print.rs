//! The Print sheet: the board as it now stands, large, in black and white.
//!
//! An entry is a body with a margin all round. A piece of margin belongs to the cage if the cage
//! goes on that way, and the dashed outline runs between the pieces that do and those that do not.
//! Before each entry lies a gutter, which is filled in where a region ends: a border that follows
//! formulas could only be thin.

use rust_xlsxwriter::{Format, FormatAlign};

use super::borders::{self, Side, Stroke};
use super::canvas::Canvas;
use super::chart;
use super::clues::{self, Pictures};
use super::entry::fill;
use super::measures::Measures;
use super::rules::Rules;
use crate::address::{Rect, Spot};
use crate::grid::{Axis, Cell, row_and_column, step};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, Flag, Term, Test, all, first_of, say_if, when};
use crate::workbook::style;
use crate::workbook::work::{Ledger, Outline};

/// The pieces of an entry: for each, its size in pixels and which way it lies from the body.
const ROWS: [(u32, isize); 5] = [(3, -1), (5, -1), (15, 0), (42, 0), (5, 1)];
const COLUMNS: [(u32, isize); 4] = [(3, -1), (5, -1), (57, 0), (5, 1)];
const GUTTER: usize = 0;
const SUM_PIECE: [usize; 2] = [2, 2];
const DIGIT_PIECE: [usize; 2] = [3, 2];
const CORNER: Spot = [2, 1];

/// A typed cage's, for programs that have no conditional borders; a diagonal's; and a wall's.
const FILLS: [u32; 3] = [0xf0_f0_f0, 0xd4_d4_d4, style::INK];

fn as_given(format: Format) -> Format {
    format.set_bold().set_font_color(style::INK)
}

/// No fill and then each of [`FILLS`], first as it is and then for a given. The very first needs no format.
fn palette() -> Vec<Format> {
    [Format::new()]
        .into_iter()
        .chain(FILLS.map(fill))
        .flat_map(|plain| [plain.clone(), as_given(plain)])
        .skip(1)
        .collect()
}

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let size = workbook.puzzle().size();
    let area = Rect::sized(CORNER, (size * ROWS.len()) as u32, (size * COLUMNS.len()) as u32);
    let pixels =
        |pieces: &'static [(u32, isize)]| pieces.iter().map(|&(pixels, _)| pixels).cycle().take(size * pieces.len());
    let rules = Rules::new(workbook, ledger);
    let foot = (18 * rules.lines(10 * size) + 20).min(540);
    let measures = Measures {
        heights: [36, 44].into_iter().chain(pixels(&ROWS)).chain([44, foot]).collect(),
        widths: [44].into_iter().chain(pixels(&COLUMNS)).chain([44]).collect(),
        board: area,
        middle: 0.5,
    };
    measures.apply(page)?;
    let across = |row: u32| Rect { first: [row, CORNER[1]], last: [row, area.last[1]] };
    page.merge(across(0), workbook.title(), style::left(16.0).set_bold().set_shrink())?;
    page.merge(across(area.last[0] + 2), rules.words(), style::paragraph(10.0))?;
    if let Some(points) = &ledger.points {
        let chart = chart::of(workbook, points, [pixels(&ROWS).sum(); 2]);
        page.settings.insert_chart(CORNER[0], CORNER[1] as u16, &chart)?;
    } else {
        grid(page, workbook, ledger, area)?;
        sums(page, workbook, ledger);
        borders::frame(page, area);
        let pictures = Pictures::new(size, &clues::for_print(workbook.puzzle()), &measures);
        pictures.iter().try_for_each(|pictures| pictures.lay(page, &[]))?;
    }
    page.print_on_one_page([area.last[0] + 2, area.last[1] + 1])
}

fn spot((row, column): (usize, usize), piece: [usize; 2]) -> Spot {
    [CORNER[0] + (row * ROWS.len() + piece[0]) as u32, CORNER[1] + (column * COLUMNS.len() + piece[1]) as u32]
}

fn grid(page: &mut Page, workbook: &Workbook, ledger: &Ledger, area: Rect) -> Written {
    let (size, mut canvas) = (workbook.puzzle().size(), Canvas::new(area));
    for cell in workbook.puzzle().cells() {
        let (entry, place) = (Entry { size, outlines: &ledger.rules.outlines, cell }, row_and_column(size, cell));
        for piece in (0..ROWS.len()).flat_map(|row| (0..COLUMNS.len()).map(move |column| [row, column])) {
            let (content, format) = match piece {
                SUM_PIECE => (say_if(entry.own().sum.above(0), &entry.own().sum), style::left(8.0).set_bold()),
                DIGIT_PIECE => {
                    (digit(ledger, cell), style::centred(24.0).set_align(FormatAlign::Top).set_font_color(style::GREY))
                }
                _ => (Expr::BLANK, style::text(10.0)),
            };
            let is_given = ledger.inputs.is_given[cell.index()].is_on().and((piece == DIGIT_PIECE).into()).flag();
            let is_caged = entry.is_caged(piece).is_on().and(workbook.has_typed_rules().into());
            let tests = [is_caged, entry.own().on_diagonal.clone(), entry.is_wall(piece).is_on()];
            let paint = |fill: usize| when(is_given.is_on(), 2 * fill + 1, 2 * fill);
            let paint =
                first_of(tests.into_iter().enumerate().rev().map(|(fill, test)| (test, paint(fill + 1))), paint(0));
            // What is known needs no conditional format.
            let (format, paint) = match paint.constant() {
                Some(known) => {
                    let fill = (known as usize / 2).checked_sub(1).map(|fill| FILLS[fill]);
                    let format = fill.into_iter().fold(format, Format::set_background_color);
                    (if is_given.known() == Some(true) { as_given(format) } else { format }, 0.into())
                }
                None => (format, paint),
            };
            canvas.put(page, spot(place, piece), (content, format), paint, entry.borders(piece));
        }
    }
    canvas.finish(page, &palette())
}

fn sums(page: &mut Page, workbook: &Workbook, ledger: &Ledger) {
    let puzzle = workbook.puzzle();
    for (axis, index) in Axis::lines(puzzle.size()) {
        let (place, format) = match axis {
            Axis::Row => {
                ([spot((index, 0), DIGIT_PIECE)[0], CORNER[1] - 1], style::centred(15.0).set_align(FormatAlign::Top))
            }
            Axis::Column => ([CORNER[0] - 1, spot((0, index), DIGIT_PIECE)[1]], style::centred(15.0)),
        };
        let typed =
            ledger.reading.lines.iter().find(|line| workbook.has_typed_sums() && line.crusts.line == (axis, index));
        let known = puzzle.line_sums(axis)[index].map_or(Expr::BLANK, Expr::from);
        page.put(place, typed.map_or(known, |line| say_if(line.has_sum(), &line.crusts.sum)), format.set_bold());
    }
}

fn digit(ledger: &Ledger, cell: Cell) -> Expr {
    let (digit, is_guess) = (ledger.inputs.digit.at(cell.index()), ledger.inputs.is_guess.at(cell.index()));
    first_of([(digit.is_none(), "".into()), (is_guess.is_on(), digit.number().then("?"))], digit.number())
}

struct Entry<'a> {
    size: usize,
    outlines: &'a [Outline],
    cell: Cell,
}

impl Entry<'_> {
    fn own(&self) -> &Outline {
        &self.outlines[self.cell.index()]
    }

    /// Whether each cell on the way to a neighbour, round a corner too, is like this one.
    fn reaches(&self, [down, right]: [isize; 2], is_alike: impl Fn(&Outline) -> Test) -> Test {
        let ways =
            crate::words::each_once([(down, 0), (0, right), (down, right)]).into_iter().filter(|&way| way != (0, 0));
        let other = |(down, right)| step(self.size, self.cell, down, right).map(|other| &self.outlines[other.index()]);
        all(ways.map(|way| other(way).map_or(false.into(), &is_alike)))
    }

    fn is_caged(&self, [row, column]: [usize; 2]) -> Flag {
        let cage = &self.own().cage;
        self.reaches([ROWS[row].1, COLUMNS[column].1], |other| other.cage.is(cage)).and(cage.exists()).flag()
    }

    /// The frame closes the board, so no wall is needed on its rim.
    fn is_wall(&self, piece: [usize; 2]) -> Flag {
        let (row, column) = row_and_column(self.size, self.cell);
        let way = [(piece[0], row), (piece[1], column)].map(|(piece, line)| -isize::from(piece == GUTTER && line > 0));
        self.reaches(way, |other| other.region.is(&self.own().region)).fails()
    }

    fn borders(&self, piece: [usize; 2]) -> [(Side, Expr); 2] {
        [(0, Side::Top), (1, Side::Left)].map(|(axis, side)| {
            let mut before = piece;
            before[axis] = piece[axis].saturating_sub(1);
            let stroke = match piece.map(|part| part == GUTTER) {
                gutters if gutters[axis] => Stroke::Light.term(),
                [false, false] if before[axis] != GUTTER => {
                    when(self.is_caged(piece).is(self.is_caged(before)), Stroke::None, Stroke::Dashed)
                }
                _ => Stroke::None.term(),
            };
            (side, stroke)
        })
    }
}
