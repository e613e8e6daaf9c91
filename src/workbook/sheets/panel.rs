//! The side of the Board sheet: the counts, the coach, the rules, a key and the calculator.

use rust_xlsxwriter::{DataValidation, Format, Formula, XlsxError};

use super::rules::Rules;
use super::{chart, counts, entry, guards, header};
use crate::address::{Rect, Spot};
use crate::words::shortened;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;
use crate::workbook::places::{CALCULATOR, SIDE, Tab, name};
use crate::workbook::style;
use crate::workbook::work::Ledger;

const TABLES_ACROSS: usize = 3;
const COLUMNS: u32 = (TABLES_ACROSS * counts::WIDTHS.len()) as u32 - 1;
/// The first row below a board of nine.
const BELOW: u32 = 33;
/// What the rules take, in their small print.
const LETTERS_IN_A_LINE: usize = 104;
const LINE_HEIGHT: u32 = 13;

pub(super) fn widths() -> impl Iterator<Item = u32> {
    counts::WIDTHS.into_iter().cycle().take(COLUMNS as usize)
}

fn rows(first: u32, count: u32) -> Rect {
    Rect::sized([first, SIDE], count, COLUMNS)
}

/// Returns the last cell that it takes.
pub(super) fn write(
    page: &mut Page,
    workbook: &Workbook,
    ledger: &Ledger,
    row_height: u32,
) -> std::result::Result<Spot, XlsxError> {
    // The picture of a cracked board takes the place beside the entries, and its messages go above it.
    let ([next, check, status, rules, key], first_tops) = match &ledger.points {
        Some(points) => {
            page.settings.insert_chart(5, SIDE as u16, &chart::of(workbook, points, [widths().sum(), 459]))?;
            let key = "Each row on the left is one outlined group of this picture. ↓ The rules and counts are below.";
            page.merge(rows(BELOW - 1, 1), key, style::note().set_shrink())?;
            ([rows(0, 3), rows(3, 2), rows(BELOW, 1), rows(BELOW + 1, 2), rows(BELOW + 3, 1)], vec![BELOW + 5])
        }
        None if ledger.calculator.is_none() => {
            ([rows(15, 6), rows(21, 1), rows(0, 1), rows(22, 9), rows(31, 1)], vec![3, BELOW])
        }
        None => ([rows(15, 6), rows(21, 1), rows(0, 1), rows(22, 4), rows(26, 1)], vec![3, BELOW]),
    };
    let (mut tops, mut end) = (first_tops.into_iter(), BELOW - 1);
    for band in counts::tables(ledger).chunks(TABLES_ACROSS) {
        let top = tops.next().unwrap_or(end + 1);
        (SIDE..)
            .step_by(counts::WIDTHS.len())
            .zip(band)
            .try_for_each(|(left, table)| counts::write(page, workbook, ledger, [top, left], table))?;
        end = band.iter().map(|(_, houses)| top + houses.len() as u32 + 2).fold(end, u32::max);
    }
    let messages = [
        (
            name::NEXT_MOVE,
            next,
            &ledger.coach.words,
            style::paragraph(9.0).set_align(rust_xlsxwriter::FormatAlign::VerticalCenter),
        ),
        (name::CHECK, check, &ledger.check.words, style::left(9.0).set_bold().set_shrink()),
        (name::READING, status, &ledger.reading.status, style::note().set_shrink()),
    ];
    for (name, rect, message, format) in messages {
        page.merge(rect, message, format)?;
        page.name_cell(name, rect.first);
    }
    page.format_unless_empty(next, entry::fill(style::ADVICE_FILL))?;
    if let Some(left) = workbook.puzzle().left_in_words() {
        page.merge(rows(1, 2), shortened(&left, 200), style::paragraph(9.0).set_bold())?;
    }
    let (mut words, format) = (Rules::new(workbook, ledger), style::paragraph(8.0).set_font_color(style::SLATE));
    let rest = words.cut(
        rules.length(0) as u32 * row_height / LINE_HEIGHT,
        LETTERS_IN_A_LINE,
        "↓ The rules go on further down.",
    );
    page.merge(rules, words.words(), format.clone())?;
    page.name_cell(name::RULES, rules.first);
    if let Some(rest) = rest {
        let count = (rest.lines(LETTERS_IN_A_LINE) * LINE_HEIGHT / row_height + 2).min(guards::HIDDEN_ROW - 1 - end);
        page.merge(rows(end + 1, count), rest.words(), format)?;
        page.name_cell(name::MORE_RULES, [end + 1, SIDE]);
        end += count;
    }
    write_key(page, key.first)?;
    calculator(page, ledger)?;
    Ok([end, SIDE + COLUMNS - 1])
}

fn write_key(page: &mut Page, [row, mut left]: Spot) -> Written {
    let typed = || style::input(9.0).set_locked();
    let flag = |colour: u32| style::centred(9.0).set_bold().set_font_color(colour);
    // Each has the columns of its sample, and of its meaning.
    let key: [(Expr, Format, &str, [u32; 2]); 7] = [
        (5.into(), typed(), "digit", [1, 2]),
        ("5?".into(), entry::guess(typed()), "guess", [2, 3]),
        ("-27".into(), entry::strikes(typed()), "strike", [2, 2]),
        ("234".into(), entry::own_list(typed()), "own list", [2, 4]),
        (Expr::BLANK, typed().set_background_color(0x90_e0_90), "any fill colour", [1, 4]),
        ("S".into(), flag(style::BLUE), "one left", [1, 3]),
        ("X".into(), flag(style::MAGENTA), "none left", [1, 4]),
    ];
    for (sample, format, meaning, [shown, told]) in key {
        page.merge(Rect::sized([row, left], 1, shown), sample, format)?;
        page.merge(
            Rect::sized([row, left + shown], 1, told),
            meaning,
            style::left(8.0).set_shrink().set_font_color(style::GREY),
        )?;
        left += shown + told;
    }
    Ok(())
}

/// Its inputs are in the last row of the board, so that Tab reaches them only after every entry.
fn calculator(page: &mut Page, ledger: &Ledger) -> Written {
    let Some(calculator) = &ledger.calculator else { return Ok(()) };
    let row = CALCULATOR[0].first[0];
    let results = [
        (name::SETS, rows(row - 4, 2), &calculator.alive, style::paragraph(9.0)),
        (name::DEAD_SETS, rows(row - 2, 2), &calculator.dead, style::paragraph(8.0).set_font_color(style::GREY)),
    ];
    for (name, rect, words, format) in results {
        page.merge(rect, words, format.set_background_color(style::HEAD_FILL))?;
        page.name_cell(name, rect.first);
    }
    for ((input, caption), name) in
        CALCULATOR.into_iter().zip(["Cage or line ", "or sum ", "in cells "]).zip(name::CALCULATOR)
    {
        page.merge(Rect::sized([row, input.first[1] - 4], 1, 4), caption, header::caption())?;
        page.merge(input, Expr::BLANK, style::input(9.0).set_font_color(style::INK))?;
        page.name_cell(name, input.first);
    }
    page.name_elsewhere(name::CHOICES, Tab::Work, calculator.choices.rect());
    // It takes more than its list has.
    let choices = DataValidation::new().allow_list_formula(Formula::new(name::CHOICES)).show_error_message(false);
    header::offer(page, CALCULATOR[0].first, choices)
}
