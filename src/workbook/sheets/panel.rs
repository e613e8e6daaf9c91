//! The side of the Board sheet: the counts, the live messages, and a key to the marks.

use rust_xlsxwriter::{Format, FormatBorder};

use crate::address::{Rect, Spot, a1};
use crate::marks::HouseKind;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, first_of};
use crate::workbook::places::name;
use crate::workbook::style;
use crate::workbook::work::Ledger;

const TABLES_ACROSS: u32 = 3;
/// A label, nine counts and a gap.
const TABLE_WIDTHS: [u32; 11] = [38, 15, 15, 15, 15, 15, 15, 15, 15, 15, 10];
const COLUMNS: u32 = TABLES_ACROSS * TABLE_WIDTHS.len() as u32 - 1;

pub(super) fn widths() -> impl Iterator<Item = u32> {
    TABLE_WIDTHS.into_iter().cycle().take(COLUMNS as usize)
}

/// Returns the last cell that it takes.
pub(super) fn write(
    page: &mut Page,
    workbook: &Workbook,
    ledger: &Ledger,
    top: u32,
) -> Result<Spot, rust_xlsxwriter::XlsxError> {
    let left = workbook.entries.side();
    let houses = |kind: HouseKind| {
        (0..ledger.rules.groups.len())
            .filter(|&index| {
                ledger.rules.groups[index].is_house && HouseKind::of(ledger.rules.groups[index].kind) == Some(kind)
            })
            .collect::<Vec<usize>>()
    };
    let tables: Vec<(HouseKind, Vec<usize>)> =
        HouseKind::ALL.into_iter().map(|kind| (kind, houses(kind))).filter(|(_, houses)| !houses.is_empty()).collect();
    let mut row = top;
    for band in tables.chunks(TABLES_ACROSS as usize) {
        for (column, (kind, houses)) in (left..).step_by(TABLE_WIDTHS.len()).zip(band) {
            counts(page, workbook, ledger, [row, column], *kind, houses)?;
        }
        row += band.iter().map(|(_, houses)| houses.len() as u32 + 3).max().unwrap_or(0);
    }
    let messages = [
        (name::READING, &ledger.reading.status),
        (name::NEXT_MOVE, &ledger.messages.next_move),
        (name::CHECK, &ledger.messages.check),
    ];
    for (name, message) in messages {
        let format = if name == name::READING { style::note() } else { style::left(10.0).set_bold() };
        page.merge(Rect::sized([row, left], 1, COLUMNS), message, format.set_shrink())?;
        page.name_cell(name, [row, left]);
        row += 1;
    }
    let key = key(workbook);
    let half = key.len().div_ceil(2) as u32;
    for (index, (sample, format, meaning)) in (0..).zip(key) {
        let spot = [row + 1 + index % half, left + index / half * TABLE_WIDTHS.len() as u32 * 2];
        let text = Rect::sized([spot[0], spot[1] + 1], 1, if index < half { 21 } else { 9 });
        page.put(spot, sample, format);
        page.merge(text, format!(" {meaning}"), style::note().set_shrink())?;
    }
    Ok([row + half, left + COLUMNS - 1])
}

fn counts(
    page: &mut Page,
    workbook: &Workbook,
    ledger: &Ledger,
    [top, left]: Spot,
    kind: HouseKind,
    houses: &[usize],
) -> Written {
    let (digits, layout) = (workbook.puzzle().digits(), &workbook.puzzle().layout);
    let title = match kind {
        HouseKind::Box if layout.cracked.is_some() => "groups",
        HouseKind::Box if layout.is_jigsaw() => "regions",
        kind => kind.plural(),
    };
    page.merge(Rect::sized([top, left], 1, 10), format!("Places in {title}"), style::left(9.0).set_bold())?;
    let boxed = || style::centred(8.0).set_border(FormatBorder::Thin).set_border_color(style::RULE);
    let table = Rect::sized([top + 2, left + 1], houses.len() as u32, digits.len() as u32);
    for (column, digit) in table.span(1).zip(digits) {
        page.put([top + 1, column], digit.value(), style::heading(boxed()));
    }
    for (row, &house) in table.span(0).zip(houses) {
        let group = &ledger.rules.groups[house];
        let label = group.label.number_or(&group.label);
        page.put([row, left], label, style::heading(boxed()).set_shrink());
        for (column, digit) in table.span(1).zip(digits) {
            let is_off = group.members[0].number().is(0);
            let cases = [(is_off, "".into()), (ledger.groups.free.at(house).lacks(digit), "·".into())];
            page.put([row, column], first_of(cases, ledger.tally.counts[digit.index()].at(house)), boxed());
        }
    }
    for (count, fill) in [(1, style::LONE_FILL), (0, style::MAGENTA)] {
        page.format_where(table, &a1(table.first), count, style::reversed(fill))?;
    }
    page.name(&format!("{kind:?}Counts"), table);
    Ok(())
}

fn key(workbook: &Workbook) -> Vec<(Expr, Format, &'static str)> {
    let typed = || style::input(9.0).set_locked();
    let flag = |colour: u32| style::centred(9.0).set_bold().set_font_color(colour);
    let mut key = vec![
        (5.into(), typed(), "type a digit in a blue cell; Delete takes it back"),
        (
            "5?".into(),
            typed().set_italic().set_font_color(style::GUESS),
            "a guess, which the Guesses switch can ignore",
        ),
        ("-27".into(), typed(), "strike 2 and 7 from the list"),
    ];
    key.extend(workbook.template.map(|_| ("5!".into(), flag(style::INK), "a given of the puzzle")));
    key.extend([
        ("S".into(), flag(style::BLUE), "one digit is left"),
        ("X".into(), flag(style::MAGENTA), "no digit is left"),
        (1.into(), flag(style::WHITE).set_background_color(style::LONE_FILL), "one place is left"),
    ]);
    key
}
