//! The Cages sheet: what is left of each cage.

use super::{cell_names, digits_set, list};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, joined, when};
use crate::workbook::work::Ledger;

const NOTES: [&str; 2] = [
    "A set of digits survives while each cell of the cage allows one of them, and each of them has a cell.",
    "A green cage has one set left; a red cage cannot be met.",
];

pub(in crate::workbook) fn write(page: &mut Page, ledger: &Ledger) -> Written {
    let Some(reading) = &ledger.reading.cages else { return Ok(()) };
    let rows = ledger.rules.cages.iter().enumerate().map(|(index, cage)| {
        let sets = cage
            .sets
            .iter()
            .zip(&reading.survives)
            .map(|([_, words], survives)| when(survives.at(index).is_on(), words.then("   "), ""));
        let live =
            [cage.sum.clone(), &cage.sum - digits_set(ledger, &cage.members), reading.count.at(index), joined(sets)];
        [cell_names(ledger, &cage.members)]
            .into_iter()
            .chain(live.map(|content: Expr| when(cage.sum.is_on(), content, "")))
            .collect()
    });
    let headings = [("Cells", 260), ("Sum", 50), ("Remains", 75), ("Sets", 50), ("Sets that survive", 640)];
    let list = list::write(page, "Cages", &NOTES, &headings, rows.collect())?;
    page.name("CageList", list);
    list::highlight_counts(page, list, 3)
}
