//! The working sheet: tables that grow to the right, and rows of single values between them.

use std::collections::HashMap;

use crate::address::Rect;
use crate::grid::DigitSet;
use crate::workbook::book::Sheet;
use crate::workbook::formula::{Expr, Value, when};
use crate::workbook::places::Tab;
use crate::workbook::primes::{encoded, product_of};

/// The xls format has 256 columns.
const VALUES_IN_A_ROW: u32 = 200;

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

/// Every set of digits, in the order of their numbers, for looking up what follows from one.
pub(super) struct Sets {
    pub(super) table: Table,
    pub(super) keys: Column,
    all: Vec<DigitSet>,
    columns: HashMap<String, Column>,
}

pub(in crate::workbook) struct Work {
    pub(super) sheet: Sheet,
    pub(super) digits: DigitSet,
    pub(super) sets: Sets,
    values: Table,
    /// The row that takes the next note.
    notes: u32,
}

impl Work {
    pub(super) fn new(digits: DigitSet) -> Self {
        let mut all: Vec<DigitSet> = (0..=digits.0).map(DigitSet).collect();
        all.sort_by_key(|&set| product_of(set));
        let table = Table { header: 0, rows: all.len() };
        let sets = Sets { table, keys: Column { table, column: 1 }, all: all.clone(), columns: HashMap::new() };
        let mut work = Self { sheet: Sheet::default(), digits, sets, values: table, notes: 0 };
        work.table("Sets of digits", table.rows);
        work.listed(table, "set", all.into_iter().map(encoded));
        (work.values, work.notes) = (work.table("Values", 1), work.table("Steps of reading", 1).header);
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
        if self.sheet.width(self.values.header) > VALUES_IN_A_ROW {
            self.values = self.table("Values", 1);
        }
        self.kept(self.values, title, [expr]).remove(0)
    }

    /// The least digit of a set, as such a look-up.
    pub(super) fn least(&mut self) -> impl Fn(&Expr) -> Expr + use<> {
        self.of_sets("least", |set| set.least().into())
    }

    /// Like [`value`](Self::value), without a title, for the many small steps of reading.
    pub(super) fn note(&mut self, expr: Expr) -> Expr {
        if expr.constant().is_some() {
            return expr;
        }
        if self.sheet.width(self.notes) > VALUES_IN_A_ROW {
            self.notes = self.table("Steps of reading", 1).header;
        }
        let spot = [self.notes, self.sheet.width(self.notes)];
        self.sheet.put(spot, expr, None);
        Expr::cell(Tab::Work, spot)
    }

    /// The set of every digit.
    pub(super) fn every(&self) -> Expr {
        encoded(self.digits)
    }

    /// A column of the table of sets. It is written once for each title.
    pub(super) fn set_column(&mut self, title: &str, of_set: impl Fn(DigitSet) -> Expr) -> Column {
        if !self.sets.columns.contains_key(title) {
            let values: Vec<Expr> = self.sets.all.iter().copied().map(of_set).collect();
            let column = self.listed(self.sets.table, title, values);
            self.sets.columns.insert(title.to_owned(), column);
        }
        self.sets.columns[title]
    }

    /// Any function of a set, as a look-up in such a column.
    pub(super) fn of_sets<F: Fn(DigitSet) -> Expr>(
        &mut self,
        title: &str,
        of_set: F,
    ) -> impl Fn(&Expr) -> Expr + use<F> {
        let (column, keys) = (self.set_column(title, of_set), self.sets.keys);
        move |set| set.looked_up(keys.range(), column.range())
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
