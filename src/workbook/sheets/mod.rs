//! The sheets that a person sees, one file each.

pub(super) mod board;
pub(super) mod cages;
mod canvas;
mod clues;
mod counts;
mod entry;
mod guards;
mod header;
pub(super) mod how_to;
mod list;
mod panel;
mod picture;
pub(super) mod print;
pub(super) mod rule_of_45;
pub(super) mod sandwiches;
pub(super) mod setup;

use canvas::Stroke;

use super::formula::{Expr, MaybeDigit, Row, joined, say_if, sum, when};
use super::work::{Ledger, Outline};
use crate::grid::{Cell, Layout, step};

/// The line between a cell's entry and the one above it, or the one to its left.
fn grid_line(layout: &Layout, outlines: &[Outline], cell: Cell, [down, right]: [isize; 2]) -> Expr {
    if layout.cracked.is_some() {
        let is_first_of_group = layout.regions[layout.region_of(cell)].first() == Some(cell);
        return if down != 0 || is_first_of_group { Stroke::Heavy } else { Stroke::Light }.into();
    }
    let Some(other) = step(layout.size, cell, down, right) else { return Stroke::Heavy.into() };
    when(outlines[cell.index()].region.is(&outlines[other.index()].region), Stroke::Light, Stroke::Heavy)
}

/// The same, but dark round a cage and faint inside one.
fn cage_line(layout: &Layout, outlines: &[Outline], cell: Cell, way @ [down, right]: [isize; 2]) -> Expr {
    let Some(other) = step(layout.size, cell, down, right).filter(|_| layout.cracked.is_none()) else {
        return grid_line(layout, outlines, cell, way);
    };
    let (own, other) = (&outlines[cell.index()], &outlines[other.index()]);
    let (in_one_region, in_one_cage) = (own.region.is(&other.region), own.cage.is(&other.cage));
    when(
        in_one_region,
        when(in_one_cage.clone(), Stroke::Light, Stroke::Firm),
        when(in_one_cage.and(own.cage.exists()), Stroke::Pale, Stroke::Heavy),
    )
}

fn cell_names(ledger: &Ledger, cells: &[Row]) -> Expr {
    joined(cells.iter().map(|cell| say_if(cell.exists(), ledger.inputs.name.of(cell).then(" "))))
}

/// The total of the digits that are set in some cells.
fn digits_set(ledger: &Ledger, cells: &[Row]) -> Expr {
    sum(ledger.inputs.digit.gather(cells, MaybeDigit::NONE).iter().map(MaybeDigit::number))
}
