//! The Sandwich sheet: what is left of each sum.

use super::list;
use crate::words::{all_of, capitalised};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, joined, when};
use crate::workbook::work::{Ledger, Line};

const NOTES: [&str; 2] = [
    "An arrangement is a place for each crust and a set of digits between them that makes the sum.",
    "One that no longer fits the lists drops out. A red line cannot be met.",
];

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let size = workbook.puzzle().size();
    let row = |line: &Line| {
        let across = &line.crusts.line.0.other().noun()[..1];
        let [low, high] = line.crusts.places.map(|crust| {
            joined(
                (1..=size)
                    .map(|place| when(line.survivors.survives_with(crust, place), format!("{across}{place} "), "")),
            )
        });
        let widths = joined(
            (0..size - 1).map(|width| when(line.survivors.survives_with(line.width, width), format!("{width} "), "")),
        );
        let live =
            [line.crusts.sum.clone(), all_of(line.crusts.digits).into(), line.survivors.survivors(), widths, low, high];
        [Expr::from(capitalised(&line.name()))]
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
    list::highlight_counts(page, list, 3, None)
}
