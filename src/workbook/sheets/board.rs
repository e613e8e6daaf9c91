//! The Board sheet: the entries and the sums round them.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, FormatDiagonalBorder, IgnoreError};

use super::canvas::{Canvas, Edges, Stroke};
use super::{grid_line, header, panel, picture};
use crate::address::Spot;
use crate::puzzle::{Axis, Cell, Digit, GroupKind};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, Test, first_of, when};
use crate::workbook::places::{ENTRY, name};
use crate::workbook::style::{self, TINTS};
use crate::workbook::switches::Switch;
use crate::workbook::work::{Ledger, Outline};
use crate::workbook::{Template, Workbook};

const ENTRY_WIDTHS: [u32; 4] = [32, 13, 13, 13];
const LINE_HEIGHT: u32 = 17;

/// The looks that follow the formulas, in the order of [`palette`].
#[derive(Debug, Clone, Copy)]
enum Paint {
    Lone = 1,
    Fault,
    Alarming,
    Next,
    Guess,
    GuessAtFault,
    IgnoredGuess,
    Given,
    Diagonal,
    FirstTint,
}

impl From<Paint> for Expr {
    fn from(paint: Paint) -> Self {
        (paint as u32).into()
    }
}

fn palette(has_live_tints: bool) -> Vec<Format> {
    let fill = |colour: u32| Format::new().set_background_color(colour);
    let guess = Format::new().set_italic().set_font_color(style::GUESS);
    let looks = [
        style::reversed(style::LONE_FILL),
        fill(style::FAULT_FILL),
        style::reversed(style::RED),
        fill(style::NEXT_FILL),
        guess.clone(),
        guess.clone().set_background_color(style::FAULT_FILL),
        guess.set_font_strikethrough().set_font_color(style::GREY),
        fill(style::WHITE).set_bold().set_font_color(style::INK),
        fill(style::DIAGONAL_FILL),
    ];
    looks.into_iter().chain(TINTS.map(fill).into_iter().filter(|_| has_live_tints)).collect()
}

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (puzzle, board) = (workbook.puzzle(), workbook.entries.board());
    let entries = ENTRY_WIDTHS.into_iter().cycle().take(board.length(1));
    page.widths([24, 30].into_iter().chain(entries).chain([14]).chain(panel::widths()))?;
    page.heights([26, 20, 22, 14, 20].into_iter().chain([LINE_HEIGHT; 90]))?;
    let (mut canvas, usual) = (Canvas::new(board, workbook.has_typed_rules()), Outline::known(puzzle));
    for cell in puzzle.cells() {
        let entry = Entry { workbook, ledger, cell, outline: &ledger.rules.outlines[cell.index()] };
        let corner = workbook.entries.entry(cell).first;
        for spot in workbook.entries.entry(cell).spots() {
            let strokes = |outlines: &[Outline]| {
                [(0, [-1, 0]), (1, [0, -1])].map(|(axis, way)| {
                    when(
                        (spot[axis] == corner[axis]).into(),
                        grid_line(&puzzle.layout, outlines, cell, way),
                        Stroke::None,
                    )
                })
            };
            let (content, paint) = entry.part(spot);
            canvas.put(
                page,
                spot,
                content,
                paint,
                Edges { usual: strokes(&usual), live: strokes(&ledger.rules.outlines) },
            );
        }
    }
    canvas.finish(page, &palette(workbook.has_typed_rules()), &[Stroke::None, Stroke::Light, Stroke::Heavy])?;
    page.name(name::BOARD, board);
    margins(page, workbook);
    let mut panel_top = board.first[0] - 1;
    if let Some(points) = &ledger.points {
        let chart = picture::chart(workbook, points, board.length(0) as u32 * LINE_HEIGHT + 2 * LINE_HEIGHT);
        page.settings.insert_chart(panel_top - 1, workbook.entries.side() as u16, &chart)?;
        panel_top = board.last[0] + 2;
    }
    let last = panel::write(page, workbook, ledger, panel_top)?;
    header::write(page, workbook, ledger, last[1])?;
    page.settings.ignore_error_range(
        board.first[0] - 1,
        1,
        board.last[0],
        board.last[1] as u16,
        IgnoreError::NumberStoredAsText,
    )?;
    let first_open = puzzle.layout.table_order().into_iter().find(|&cell| puzzle.givens[cell].is_none());
    let [row, column] = first_open.map_or(board.first, |cell| workbook.entries.input(cell));
    page.settings.set_selection(row, column as u16, row, column as u16)?.set_landscape();
    page.print_on_one_page([last[0].max(board.last[0] + 1), last[1]])
}

/// The names of the rows and columns, and the sandwich sums.
fn margins(page: &mut Page, workbook: &Workbook) {
    let puzzle = workbook.puzzle();
    for axis in Axis::BOTH {
        page.name(name::SUMS[axis as usize], workbook.entries.sums(axis));
        for (index, sum) in puzzle.line_sums(axis).into_iter().enumerate() {
            let spot = workbook.entries.sum(axis, index);
            let format = if workbook.template == Some(Template::Sandwich) {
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

struct Entry<'a> {
    workbook: &'a Workbook,
    ledger: &'a Ledger,
    cell: Cell,
    outline: &'a Outline,
}

/// What a cell holds and how it usually looks, then its paint.
type Part = ((Expr, Format), Expr);

impl Entry<'_> {
    fn part(&self, spot: Spot) -> Part {
        let corner = self.workbook.entries.entry(self.cell).first;
        match [spot[0] - corner[0], spot[1] - corner[1]] {
            [0, 0] => self.top_flag(),
            [1, 0] => self.input(),
            [_, 0] => self.bottom_flag(),
            [down, right] => self.mark(Digit::from_index((down * (ENTRY[1] - 1) + right - 1) as usize)),
        }
    }

    fn is_at_fault(&self) -> Test {
        self.ledger.messages.at_fault.at(self.cell.index()).is_on()
    }

    /// Adds the cage's tint: to the format if it is known, else to the paint.
    fn tinted(&self, content: Expr, format: Format, paints: impl IntoIterator<Item = (Test, Expr)>) -> Part {
        let tint = &self.outline.tint;
        let (format, otherwise) = match tint.constant().map(|tint| tint as usize) {
            Some(0) => (format, 0.into()),
            Some(tint) => (format.set_background_color(TINTS[(tint - 1) % TINTS.len()]), 0.into()),
            None => (format, when(tint.is_on(), tint + (Paint::FirstTint as u32 - 1), 0)),
        };
        ((content, format), first_of(paints.into_iter().chain([(self.is_at_fault(), Paint::Fault.into())]), otherwise))
    }

    fn top_flag(&self) -> Part {
        let (sum, is_single) = (&self.outline.sum, self.ledger.tally.marks.at(self.cell.index()).is(1));
        let content = when(sum.is_on(), when(is_single.clone(), sum.then(" S"), sum), when(is_single, "S", ""));
        let format = style::left(8.0).set_bold().set_shrink().set_font_color(style::BLUE);
        // A number is a sum alone, and takes the colour of the number format.
        self.tinted(content, format.set_num_format("[Black]0;[Black]0;[Black]0;@"), [])
    }

    fn bottom_flag(&self) -> Part {
        let (ledger, index) = (self.ledger, self.cell.index());
        let flags = [
            (ledger.tally.marks.at(index).is(0), "X"),
            (ledger.inputs.unread.at(index).is_on(), "?"),
            (ledger.messages.is_wrong.at(index).is_on(), "!"),
        ];
        let mut format = style::left(9.0).set_bold().set_font_color(style::MAGENTA);
        let diagonals = self
            .workbook
            .puzzle()
            .layout
            .groups_of(GroupKind::Diagonal)
            .filter(|diagonal| diagonal.cells.contains(self.cell));
        let slashes: Vec<FormatDiagonalBorder> = diagonals
            .map(|diagonal| {
                if diagonal.label == "main" { FormatDiagonalBorder::BorderDown } else { FormatDiagonalBorder::BorderUp }
            })
            .collect();
        if let Some(&slash) = slashes.first() {
            format = format.set_border_diagonal(FormatBorder::Thin).set_border_diagonal_type(if slashes.len() > 1 {
                FormatDiagonalBorder::BorderUpDown
            } else {
                slash
            });
        }
        self.tinted(
            first_of(flags.map(|(test, flag)| (test, flag.into())), ""),
            format,
            [(self.outline.on_diagonal.clone(), Paint::Diagonal.into())],
        )
    }

    fn input(&self) -> Part {
        let (ledger, index, content) = (self.ledger, self.cell.index(), self.workbook.input(self.cell));
        let is_alarming = (ledger.inputs.unread.at(index) + ledger.messages.is_wrong.at(index)).is_on();
        if self.workbook.puzzle().givens[self.cell].is_some() {
            let format = style::centred(13.0).set_bold().set_font_color(style::INK);
            return self.tinted(content, format, [(is_alarming, Paint::Alarming.into())]);
        }
        let guess = first_of(
            [
                (Switch::Guesses.is("ignore"), Paint::IgnoredGuess.into()),
                (self.is_at_fault(), Paint::GuessAtFault.into()),
            ],
            Paint::Guess,
        );
        let paints = [
            (is_alarming, Paint::Alarming.into()),
            (ledger.inputs.is_guess.at(index).is_on(), guess),
            (self.is_at_fault(), Paint::Fault.into()),
            (ledger.messages.next_cell.is(index + 1), Paint::Next.into()),
            (ledger.inputs.is_given[index].is_on(), Paint::Given.into()),
        ];
        ((content, style::input(12.0)), first_of(paints, 0))
    }

    fn mark(&self, digit: Digit) -> Part {
        let (tally, index) = (&self.ledger.tally, self.cell.index());
        let format = style::centred(8.0).set_align(FormatAlign::VerticalCenter).set_font_color(0x40_40_40);
        match tally.has.get(digit.index()) {
            Some(has) => self.tinted(
                when(has.at(index).is_on(), digit.value(), ""),
                format,
                [(tally.lone.at(index).holds(digit), Paint::Lone.into())],
            ),
            None => self.tinted(Expr::BLANK, format, []),
        }
    }
}
