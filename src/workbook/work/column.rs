//! A column of the working sheet. Its cells all hold one kind of value.

use std::marker::PhantomData;

use crate::address::Rect;
use crate::workbook::formula::{Expr, Flag, Kind, Row, Term, when};
use crate::workbook::places::Tab;

#[derive(Debug)]
pub(in crate::workbook) struct Column<K = Expr> {
    /// The cells below its title.
    rect: Rect,
    kind: PhantomData<K>,
}

impl<K> Clone for Column<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Column<K> {}

impl<K: Kind> Column<K> {
    pub(super) fn new(rect: Rect) -> Self {
        Self { rect, kind: PhantomData }
    }

    pub(in crate::workbook) fn rect(self) -> Rect {
        self.rect
    }

    /// The value in the row with this index.
    pub(in crate::workbook) fn at(self, index: usize) -> K {
        K::decoded(Expr::cell(Tab::Work, [self.rect.first[0] + index as u32, self.rect.first[1]]))
    }

    pub(super) fn each(self) -> Vec<K> {
        (0..self.rect.length(0)).map(|index| self.at(index)).collect()
    }

    /// The value in a row that exists.
    pub(in crate::workbook) fn of(self, row: &Row) -> K {
        row.known().map_or_else(|| K::decoded(self.range().nth(row.number())), |index| self.at(index))
    }

    /// The value in a row that may not exist.
    pub(in crate::workbook) fn pick(self, row: &Row, absent: impl Term<Kind = K>) -> K {
        when(row.is_none(), absent, self.of(row))
    }

    pub(in crate::workbook) fn gather(self, rows: &[Row], absent: impl Term<Kind = K>) -> Vec<K> {
        let absent = absent.term();
        rows.iter().map(|row| self.pick(row, absent.clone())).collect()
    }

    /// The value of each row in turn, for the functions that take a whole range.
    pub(in crate::workbook) fn in_turn(self) -> K {
        K::decoded(self.range())
    }

    /// The first row with this value, which may not be text.
    pub(super) fn find(self, value: impl Term<Kind = K>) -> Row {
        Row::decoded(self.range().place_of(value.term().code()))
    }

    /// How many rows have this value, which may not be text.
    pub(super) fn count_of(self, value: impl Term<Kind = K>) -> Expr {
        self.range().count_of(value.term().code())
    }

    /// The title and the rows above `index`: what a formula in that row may use without a circle.
    pub(super) fn above(self, index: usize) -> Self {
        Self::new(Rect::sized([self.rect.first[0] - 1, self.rect.first[1]], index as u32 + 1, 1))
    }

    /// The value in a row above `index`. For no row it is the title.
    pub(super) fn of_earlier(self, index: usize, row: &Row) -> K {
        self.above(index).of(&row.down(1))
    }

    pub(super) fn range(self) -> Expr {
        Expr::Range(Tab::Work, self.rect)
    }
}

impl Column {
    pub(super) fn total(self) -> Expr {
        self.range().total()
    }
}

impl Column<Flag> {
    /// The first row whose flag is on.
    pub(super) fn first(self) -> Row {
        self.find(true)
    }

    /// How many flags are on.
    pub(super) fn count(self) -> Expr {
        self.range().total()
    }
}
