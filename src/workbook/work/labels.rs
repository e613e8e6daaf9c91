//! From a label typed in each cell of a grid to the sets of cells that share one.

use super::{Column, Inputs, Table, Work};
use crate::address::Rect;
use crate::workbook::formula::{Expr, Guarded, Kind, Row, first_of, greatest, joined, when};
use crate::workbook::places::Setup;

/// What leaves a cell without a label.
pub(super) const NO_LABEL: [&str; 3] = ["", ".", "-"];

/// Two numbers as one that can be looked up. The second is below 100.
pub(super) fn key(first: impl Into<Expr>, second: impl Into<Expr>) -> Expr {
    first.into() * 100 + second
}

pub(super) fn texts(work: &mut Work, inputs: &Inputs, title: &str, grid: Rect) -> Column<Guarded> {
    work.listed(inputs.table, title, grid.spots().map(|spot| Guarded::typed(Setup::read(grid, spot))))
}

/// For each cell, the first with its label. MATCH would take `a` for `A`, so this uses FIND.
pub(super) fn first_with_label(work: &mut Work, inputs: &Inputs, label: Column<Guarded>) -> Column<Row> {
    const WIDTH: usize = 20;
    let padded = work.column(inputs.table, "padded label", |cell| label.at(cell).padded(WIDTH));
    let every = work.value("labels", joined(padded.each().iter().map(Kind::code)));
    work.column(inputs.table, "first with the label", |cell| {
        let found = Row::decoded((every.find(padded.at(cell).code()) - 1) / WIDTH + 1);
        when(label.at(cell).is_any_of(&NO_LABEL), Row::NONE, found)
    })
}

/// Gives some sets of cells a row each as they first occur, given the first cell of each cell's set.
pub(super) fn numbered(work: &mut Work, inputs: &Inputs, first: Column<Row>) -> Column<Row> {
    let rows: Column<Row> = work.reserve(inputs.table, "number");
    work.fill(rows, |cell| {
        let (first, next) = (first.at(cell), greatest([rows.above(cell).in_turn()]).down(1));
        first_of([(first.is_none(), Row::NONE), (first.is(Row::at(cell)), next)], rows.of_earlier(cell, &first))
    })
}

/// For each row of `table`, the first `size` cells that belong to it.
pub(super) fn members(
    work: &mut Work,
    inputs: &Inputs,
    table: Table,
    owner: Column<Row>,
    size: usize,
) -> Vec<Vec<Row>> {
    let keys = work.column(inputs.table, "number and rank", |cell| {
        key(owner.at(cell).number(), owner.above(cell).count_of(owner.at(cell)))
    });
    let ranks: Vec<Column<Row>> =
        (0..size).map(|rank| work.column(table, "member", |row| keys.find(key(row + 1, rank)))).collect();
    (0..table.rows).map(|row| ranks.iter().map(|rank| rank.at(row)).collect()).collect()
}
