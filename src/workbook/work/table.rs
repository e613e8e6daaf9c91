//! The working sheet: tables that grow to the right, and rows of single values between them.

use std::collections::HashMap;

use super::Column;
use crate::address::Rect;
use crate::grid::DigitSet;
use crate::workbook::book::Sheet;
use crate::workbook::formula::{Expr, Kind, MaybeDigit, Set, Term, Test, Value};
use crate::workbook::places::Tab;

/// The xls format has 256 columns.
const VALUES_IN_A_ROW: u32 = 200;

#[derive(Debug, Clone, Copy)]
pub(in crate::workbook) struct Table {
    header: u32,
    pub(in crate::workbook) rows: usize,
}

/// Every set of digits, in the order of their codes, for looking up what follows from one.
pub(super) struct Sets {
    pub(super) table: Table,
    pub(super) keys: Column<Set>,
    all: Vec<DigitSet>,
    columns: HashMap<String, Rect>,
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
        all.sort_by_key(|&set| Set::code_of(set));
        let table = Table { header: 0, rows: all.len() };
        let keys = Column::new(Rect::sized([1, 1], table.rows as u32, 1));
        let sets = Sets { table, keys, all: all.clone(), columns: HashMap::new() };
        let mut work = Self { sheet: Sheet::default(), digits, sets, values: table, notes: 0 };
        work.table("Sets of digits", table.rows);
        work.listed(table, "set", all.into_iter().map(Term::term));
        (work.values, work.notes) = (work.table("Values", 1), work.table("Steps of reading", 1).header);
        work
    }

    /// The set of every digit.
    pub(super) fn every(&self) -> Set {
        self.digits.term()
    }

    pub(super) fn table(&mut self, title: &str, rows: usize) -> Table {
        let table = Table { header: self.sheet.height(), rows: rows.max(1) };
        self.sheet.put([table.header, 0], title.into(), None);
        self.sheet.reach(table.header + table.rows as u32 + 2);
        table
    }

    /// Gives a formula a cell, so that it is calculated once. A constant needs none.
    pub(super) fn value<K: Kind>(&mut self, title: &str, value: K) -> K {
        if self.sheet.width(self.values.header) > VALUES_IN_A_ROW {
            self.values = self.table("Values", 1);
        }
        self.kept(self.values, title, [value]).remove(0)
    }

    /// The same for a test.
    pub(super) fn test(&mut self, title: &str, test: Test) -> Test {
        self.value(title, test.flag()).is_on()
    }

    /// Like [`value`](Self::value), without a title, for the many small steps of reading.
    pub(super) fn note<K: Kind>(&mut self, value: K) -> K {
        if value.code().constant().is_some() {
            return value;
        }
        if self.sheet.width(self.notes) > VALUES_IN_A_ROW {
            self.notes = self.table("Steps of reading", 1).header;
        }
        let spot = [self.notes, self.sheet.width(self.notes)];
        self.sheet.put(spot, value.code(), None);
        K::decoded(Expr::cell(Tab::Work, spot))
    }

    /// Like [`value`](Self::value), for each row of a table.
    pub(super) fn kept<K: Kind>(&mut self, table: Table, title: &str, values: impl IntoIterator<Item = K>) -> Vec<K> {
        let values: Vec<K> = values.into_iter().collect();
        let column = self.listed(table, title, values.iter().cloned());
        let is_constant = |value: &K| matches!(value.code(), Expr::Literal(Value::Number(_) | Value::Text(_)));
        values
            .into_iter()
            .zip(column.each())
            .map(|(value, cell)| if is_constant(&value) { value } else { cell })
            .collect()
    }

    /// Rows that get no value stay empty.
    pub(super) fn listed<K: Kind>(
        &mut self,
        table: Table,
        title: &str,
        values: impl IntoIterator<Item = K>,
    ) -> Column<K> {
        let mut values = values.into_iter();
        self.column(table, title, |_| values.next().unwrap_or(K::decoded(Expr::BLANK)))
    }

    pub(super) fn column<K: Kind>(&mut self, table: Table, title: &str, value: impl FnMut(usize) -> K) -> Column<K> {
        let column = self.reserve(table, title);
        self.fill(column, value)
    }

    /// An empty column, for formulas that refer to the rows above them.
    pub(super) fn reserve<K: Kind>(&mut self, table: Table, title: &str) -> Column<K> {
        let column = self.sheet.width(table.header);
        self.sheet.put([table.header, column], title.into(), None);
        Column::new(Rect::sized([table.header + 1, column], table.rows as u32, 1))
    }

    pub(super) fn fill<K: Kind>(&mut self, column: Column<K>, mut value: impl FnMut(usize) -> K) -> Column<K> {
        for (row, spot) in column.rect().spots().enumerate() {
            self.sheet.put(spot, value(row).code(), None);
        }
        column
    }

    /// A column of the table of sets. It is written once for each title.
    pub(super) fn set_column<K: Kind>(&mut self, title: &str, of_set: impl Fn(DigitSet) -> K) -> Column<K> {
        if !self.sets.columns.contains_key(title) {
            let values: Vec<K> = self.sets.all.iter().copied().map(of_set).collect();
            let column = self.listed(self.sets.table, title, values);
            self.sets.columns.insert(title.to_owned(), column.rect());
        }
        Column::new(self.sets.columns[title])
    }

    /// Any function of a set, as a look-up in such a column.
    pub(super) fn of_sets<K: Kind, F: Fn(DigitSet) -> K>(
        &mut self,
        title: &str,
        of_set: F,
    ) -> impl Fn(&Set) -> K + use<K, F> {
        let (column, keys) = (self.set_column(title, of_set), self.sets.keys);
        move |set| K::decoded(set.code().looked_up(keys.range(), column.range()))
    }

    /// The least digit of a set, as such a look-up.
    pub(super) fn least(&mut self) -> impl Fn(&Set) -> MaybeDigit + use<> {
        self.of_sets("least", |set| set.iter().next().into())
    }

    /// The same for the number of its digits.
    pub(super) fn size(&mut self) -> impl Fn(&Set) -> Expr + use<> {
        self.of_sets("size", |set| set.len().into())
    }
}
