//! The working sheet: single values along the top, and below them tables that grow to the right.

use crate::address::Rect;
use crate::workbook::book::Sheet;
use crate::workbook::formula::{Expr, Value, when};
use crate::workbook::places::Tab;

#[derive(Debug, Clone, Copy)]
pub(in crate::workbook) struct Table {
    header: u32,
    pub(in crate::workbook) rows: usize,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::workbook) struct Column {
    table: Table,
    column: u32,
}

/// A row of a table: known when the workbook is written, or chosen by a formula.
#[derive(Debug, Clone)]
pub(in crate::workbook) enum Slot {
    Fixed(usize),
    /// The row's number from 1, or 0 for no row.
    Chosen(Expr),
}

impl Slot {
    pub(in crate::workbook) fn number(&self) -> Expr {
        match self {
            Self::Fixed(row) => (row + 1).into(),
            Self::Chosen(number) => number.clone(),
        }
    }
}

impl Column {
    pub(in crate::workbook) fn at(self, row: usize) -> Expr {
        Expr::cell(Tab::Work, [self.table.header + 1 + row as u32, self.column])
    }

    pub(in crate::workbook) fn rect(self) -> Rect {
        Rect::sized([self.table.header + 1, self.column], self.table.rows as u32, 1)
    }

    pub(in crate::workbook) fn range(self) -> Expr {
        Expr::Range(Tab::Work, self.rect())
    }

    /// The title and the rows before `row`: what a formula in that row may use without a circle.
    pub(super) fn before(self, row: usize) -> Expr {
        Expr::Range(Tab::Work, Rect::sized([self.table.header, self.column], row as u32 + 1, 1))
    }

    pub(in crate::workbook) fn pick(self, slot: &Slot, absent: impl Into<Expr>) -> Expr {
        match slot {
            Slot::Fixed(row) => self.at(*row),
            Slot::Chosen(number) => when(number.is(0), absent, self.range().nth(number)),
        }
    }

    pub(in crate::workbook) fn gather(self, slots: &[Slot], absent: impl Into<Expr>) -> Vec<Expr> {
        let absent = absent.into();
        slots.iter().map(|slot| self.pick(slot, &absent)).collect()
    }

    pub(super) fn each(self) -> Vec<Expr> {
        (0..self.table.rows).map(|row| self.at(row)).collect()
    }
}

pub(in crate::workbook) struct Work {
    pub(in crate::workbook) sheet: Sheet,
    values: Table,
}

impl Work {
    pub(super) fn new() -> Self {
        let mut work = Self { sheet: Sheet::default(), values: Table { header: 0, rows: 0 } };
        work.values = work.table("Values", 1);
        work
    }

    pub(in crate::workbook) fn table(&mut self, title: &str, rows: usize) -> Table {
        let table = Table { header: self.sheet.height(), rows: rows.max(1) };
        self.sheet.put([table.header, 0], title.into(), None);
        self.sheet.reach(table.header + table.rows as u32 + 2);
        table
    }

    /// Gives a formula a cell, so that it is calculated once. A constant needs none.
    pub(super) fn value(&mut self, title: &str, expr: Expr) -> Expr {
        self.kept(self.values, title, [expr]).remove(0)
    }

    /// Like [`value`](Self::value), for each row of a table.
    pub(super) fn kept(&mut self, table: Table, title: &str, exprs: impl IntoIterator<Item = Expr>) -> Vec<Expr> {
        let exprs: Vec<Expr> = exprs.into_iter().collect();
        let column = self.listed(table, title, exprs.iter().cloned());
        exprs
            .into_iter()
            .enumerate()
            .map(
                |(row, expr)| {
                    if let Expr::Literal(Value::Number(_) | Value::Text(_)) = expr { expr } else { column.at(row) }
                },
            )
            .collect()
    }

    pub(in crate::workbook) fn listed(
        &mut self,
        table: Table,
        title: &str,
        exprs: impl IntoIterator<Item = Expr>,
    ) -> Column {
        let mut exprs = exprs.into_iter();
        self.column(table, title, |_| exprs.next().unwrap_or(Expr::BLANK))
    }

    pub(in crate::workbook) fn column(&mut self, table: Table, title: &str, expr: impl FnMut(usize) -> Expr) -> Column {
        let column = self.reserve(table, title);
        self.fill(column, expr)
    }

    /// An empty column, for formulas that refer to the rows above them.
    pub(super) fn reserve(&mut self, table: Table, title: &str) -> Column {
        let column = Column { table, column: self.sheet.width(table.header) };
        self.sheet.put([table.header, column.column], title.into(), None);
        column
    }

    pub(super) fn fill(&mut self, column: Column, mut expr: impl FnMut(usize) -> Expr) -> Column {
        for (row, spot) in column.rect().spots().enumerate() {
            self.sheet.put(spot, expr(row), None);
        }
        column
    }
}
