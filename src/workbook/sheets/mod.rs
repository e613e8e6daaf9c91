//! The sheets that a person sees, one file each.

pub(super) mod board;
mod borders;
pub(super) mod cages;
mod canvas;
mod chart;
mod clues;
mod counts;
mod entry;
mod guards;
mod header;
pub(super) mod how_to;
mod list;
mod measures;
mod panel;
pub(super) mod print;
pub(super) mod rule_of_45;
mod rules;
pub(super) mod sandwiches;
pub(super) mod setup;

use super::formula::{Expr, MaybeDigit, Row, joined, say_if, sum};
use super::work::Ledger;

fn cell_names(ledger: &Ledger, cells: &[Row]) -> Expr {
    joined(cells.iter().map(|cell| say_if(cell.exists(), ledger.inputs.name.of(cell).then(" "))))
}

/// The total of the digits that are set in some cells.
fn digits_set(ledger: &Ledger, cells: &[Row]) -> Expr {
    sum(ledger.inputs.digit.gather(cells, MaybeDigit::NONE).iter().map(MaybeDigit::number))
}
