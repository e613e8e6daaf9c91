//! The Cages sheet: what is left of each cage.

use super::{cell_names, digits_set, list};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, when};
use crate::workbook::work::Ledger;

const NOTES: [&str; 2] = [
    "A set of digits survives while each cell of the cage allows one of them, and each of them has a cell.",
    "A green count is the last set of a cage that is not yet full; a red cage cannot be met.",
];

pub(in crate::workbook) fn write(page: &mut Page, ledger: &Ledger) -> Written {
    let rows = ledger.reading.cages.iter().map(|sets| {
        let cage = &sets.cage;
        let live = [
            cage.sum.clone(),
            &cage.sum - digits_set(ledger, &cage.members),
            sets.survivors.survivors(),
            sets.in_words.clone(),
        ];
        [cell_names(ledger, &cage.members)]
            .into_iter()
            .chain(live.map(|content: Expr| when(cage.sum.above(0), content, "")))
            .collect()
    });
    let headings = [("Cells", 260), ("Sum", 50), ("Remains", 75), ("Sets", 50), ("Sets that survive", 640)];
    let list = list::write(page, "Cages", &NOTES, &headings, rows.collect())?;
    page.name("CageList", list);
    list::highlight_counts(page, list, 3, Some(2))
}
