//! Text that a cell can keep. A stored `5` would be loaded as a number, so a guard stands before it.

use super::{Expr, Kind, MaybeDigit, Term, Test, any, kind};
use crate::grid::DigitSet;
use crate::puzzle::Entry;

const GUARD: &str = ">";
/// All that a cell can hold.
const THE_REST: u32 = 32_767;

kind! {
    /// Text with its guard. It may not end in a space, as loading drops that.
    Guarded
}

impl Guarded {
    pub(in crate::workbook) fn new(text: impl Into<Expr>) -> Self {
        Self(Expr::from(GUARD).then(text))
    }

    /// What was typed in a cell, without spaces.
    pub(in crate::workbook) fn typed(cell: Expr) -> Self {
        Self::new(cell).without(" ").without("\u{a0}")
    }

    /// The same for an entry, which also loses its commas and has one kind of dash.
    pub(in crate::workbook) fn entered(cell: Expr) -> Self {
        let text = Entry::SEPARATORS.iter().fold(Self::new(cell), |text, gap| text.without(&gap.to_string()));
        Entry::DASHES.iter().fold(text, |text, dash| text.replacing(&dash.to_string(), "-"))
    }

    /// The text itself, to show.
    pub(in crate::workbook) fn text(&self) -> Expr {
        self.0.part(2, THE_REST)
    }

    pub(in crate::workbook) fn length(&self) -> Expr {
        self.0.length() - 1
    }

    /// The character with this index, from 0, or nothing.
    pub(in crate::workbook) fn letter(&self, index: usize) -> Expr {
        self.0.part(index + 2, 1)
    }

    /// The one of `digits` that stands at this index.
    pub(in crate::workbook) fn digit_at(&self, index: usize, digits: DigitSet) -> MaybeDigit {
        // FIND would find empty text anywhere.
        MaybeDigit::decoded(Expr::from(digits.to_string()).find(Self(self.0.then(" ")).letter(index)))
    }

    /// Letter case does not count.
    pub(in crate::workbook) fn is(&self, other: impl Term<Kind = Self>) -> Test {
        self.0.is(other.term().0)
    }

    pub(in crate::workbook) fn is_any_of(&self, words: &[&str]) -> Test {
        any(words.iter().map(|&word| self.is(Self::new(word))))
    }

    pub(in crate::workbook) fn is_empty(&self) -> Test {
        self.0.is(GUARD)
    }

    pub(in crate::workbook) fn contains(&self, piece: &str) -> Test {
        self.0.find(piece).above(0)
    }

    /// What stands before the first such sign, or all of it.
    pub(in crate::workbook) fn before(&self, sign: &str) -> Self {
        Self(self.0.left(self.0.then(sign).find(sign) - 1))
    }

    /// What follows a start of it.
    pub(in crate::workbook) fn after(&self, start: &Self) -> Self {
        Self::new(self.0.part(start.0.length() + 1, THE_REST))
    }

    pub(in crate::workbook) fn without(&self, piece: &str) -> Self {
        self.replacing(piece, "")
    }

    pub(in crate::workbook) fn replacing(&self, piece: &str, with: &str) -> Self {
        Self(self.0.replacing(piece, with))
    }

    /// Cut or filled to this width, with its guard.
    pub(in crate::workbook) fn padded(&self, width: usize) -> Self {
        Self(self.0.then("~".repeat(width)).left(width))
    }
}
