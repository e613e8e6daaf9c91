//! The tables of counts: how many lists of each house hold each digit.

use rust_xlsxwriter::FormatBorder;

use crate::address::{Rect, Spot, a1};
use crate::marks::HouseKind;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, first_of, when};
use crate::workbook::style;
use crate::workbook::switches::Switch;
use crate::workbook::work::Ledger;

/// A label, nine counts and a gap.
pub(super) const WIDTHS: [u32; 11] = [38, 15, 15, 15, 15, 15, 15, 15, 15, 15, 10];

/// Each kind of house that the puzzle has, with the numbers of its groups.
pub(super) fn tables(ledger: &Ledger) -> Vec<(HouseKind, Vec<usize>)> {
    let groups = &ledger.rules.groups;
    let houses = |kind: HouseKind| {
        (0..groups.len())
            .filter(|&index| groups[index].is_house && HouseKind::of(groups[index].kind) == Some(kind))
            .collect::<Vec<usize>>()
    };
    HouseKind::ALL.into_iter().map(|kind| (kind, houses(kind))).filter(|(_, houses)| !houses.is_empty()).collect()
}

pub(super) fn write(
    page: &mut Page,
    workbook: &Workbook,
    ledger: &Ledger,
    [top, left]: Spot,
    (kind, houses): &(HouseKind, Vec<usize>),
) -> Written {
    let (digits, layout) = (workbook.puzzle().digits(), &workbook.puzzle().layout);
    let title = match kind {
        HouseKind::Box if layout.cracked.is_some() => "groups",
        HouseKind::Box if layout.is_jigsaw() => "regions",
        HouseKind::Extra => "extra regions",
        kind => kind.plural(),
    };
    let typed = ledger.rules.typed_board.as_ref().filter(|_| *kind == HouseKind::Box);
    let title = typed.map_or(title.into(), |typed| when(typed.has_regions.clone(), "regions", title));
    page.merge(Rect::sized([top, left], 1, 10), Expr::from("Places in ").then(title), style::left(9.0).set_bold())?;
    let boxed = || style::centred(8.0).set_border(FormatBorder::Thin).set_border_color(style::RULE);
    // The row below the title may be as thin as the strip above the board.
    let top = top + u32::from(top + 1 == workbook.entries.board().first[0] - 1);
    let table = Rect::sized([top + 2, left + 1], houses.len() as u32, digits.len() as u32);
    for (column, digit) in table.span(1).zip(digits) {
        page.put([top + 1, column], digit.value(), style::heading(boxed()));
    }
    for (row, &house) in table.span(0).zip(houses) {
        let group = &ledger.rules.groups[house];
        page.put([row, left], group.label.number_or(&group.label), style::heading(boxed()).set_shrink());
        for (column, digit) in table.span(1).zip(digits) {
            let is_off = group.members[0].is_none().or(ledger.inputs.switches.is(Switch::Marks, "off"));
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
