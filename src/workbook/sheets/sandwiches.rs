//! The Sandwich sheet: what is left of each sum.

use super::list;
use crate::words::capitalised;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, joined, when};
use crate::workbook::style;
use crate::workbook::work::{Ledger, Line};

const NOTES: [&str; 2] = [
    "An arrangement is a place for each crust and a set of digits between them that makes the sum.",
    "One that no longer fits the lists drops out. A green line has one left; a red line cannot be met.",
];

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let (puzzle, size) = (workbook.puzzle(), workbook.puzzle().size());
    let row = |line: &Line| {
        let crusts = line.sandwich.crusts(size);
        let across = line.sandwich.line.map_or("", |(axis, _)| &axis.other().noun()[..1]);
        let [low, high] = crusts.map(|crust| {
            joined((0..size).map(|place| when(line.allows(place, crust), format!("{across}{} ", place + 1), "")))
        });
        let widths = joined((0..size - 1).map(|width| when(line.can_span(width), format!("{width} "), "")));
        let live = [line.sum.clone(), crate::words::all_of(crusts).into(), line.count.clone(), widths, low, high];
        [Expr::from(capitalised(&line.sandwich.name(&puzzle.layout)))]
            .into_iter()
            .chain(live.map(|content| when(line.has_sum(), content, "")))
            .collect()
    };
    let headings = [
        ("Line", 90),
        ("Sum", 50),
        ("Crusts", 70),
        ("Arrangements", 105),
        ("Cells between", 130),
        ("The low crust can be in", 200),
        ("The high crust can be in", 200),
    ];
    let list = list::write(page, "Sandwich sums", &NOTES, &headings, ledger.reading.lines.iter().map(row).collect())?;
    page.name("SandwichList", list);
    let others = puzzle.sandwiches().filter(|sandwich| sandwich.line.is_none());
    for (row, sandwich) in (list.last[0] + 2..).step_by(2).zip(others) {
        page.put([row, 1], sandwich.in_words(&puzzle.layout), style::left(10.0));
        page.put([row + 1, 1], "It was read from the givens when this workbook was written. It is checked as you type, but not read again.", style::note());
    }
    list::highlight_counts(page, list, 3)
}
