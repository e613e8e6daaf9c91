//! What a rule must say of itself. Nothing has a default, so nothing can be forgotten.

use std::cmp::Ordering;
use std::fmt;

use super::{Clue, Gist, RULES, Sign, Stated};
use crate::constraint::Constraint;
use crate::decoration::Decoration;
use crate::grid::{Layout, PerCell};
use crate::{Choice, Error, Result};

pub(crate) struct Rule {
    /// As open-rules, JSON and `--leave` have it.
    pub(crate) name: &'static str,
    /// Other names, each with what it sets the first parameter to, if anything.
    pub(crate) spellings: &'static [(&'static str, &'static str)],
    /// What a puzzle with it is called.
    pub(crate) variant: &'static str,
    pub(crate) form: Form,
    pub(crate) parameters: &'static [Parameter],
    /// Its keys in an f-puzzles link.
    pub(crate) keys: &'static [Key],
    /// How setters word it and draw it.
    pub(crate) signs: &'static [Sign],
    /// The lines that state a clue in open-rules, if any can.
    pub(crate) open_rules: fn(&Stated) -> Option<Vec<String>>,
    pub(crate) dealing: Dealing,
    /// Gives equal clues one spelling, and refuses what its form alone does not.
    pub(crate) settle: fn(&mut Clue, usize) -> Result<()>,
    /// What is wrong with clues that can each be drawn.
    pub(crate) faults: fn(&Siblings) -> Vec<Blame>,
    /// What one clue is called, without its place: "cage of 14".
    pub(crate) noun: fn(&Stated) -> String,
    /// The rule, for the foot of a page.
    pub(crate) sentence: fn(&Stated) -> String,
    /// What a setter's words must say for that sentence to be needless.
    pub(crate) gist: fn(&Stated) -> Gist,
    /// The argument for what a clue strikes on an empty board, where the rule has one of its own.
    pub(crate) at_sight: fn(&Stated) -> Option<String>,
    pub(crate) constraints: fn(&Stated) -> Vec<Constraint>,
    pub(crate) decorations: fn(&Stated) -> Vec<Decoration>,
    /// The plain statement, given the digits of a full grid. Tests and the dealer trust it.
    pub(crate) holds: fn(&Stated, &PerCell<u32>) -> bool,
}

/// All the settled clues of one rule, each after its number in the draft.
pub(crate) struct Siblings<'a> {
    pub(crate) clues: Vec<(usize, &'a Clue)>,
    pub(crate) layout: &'a Layout,
    /// The rules that are left to the person.
    pub(crate) left: &'a [String],
}

impl Siblings<'_> {
    /// For a rule that speaks of boxes: a fault for each clue that does, if the board has none.
    pub(super) fn without_boxes(&self, needs_boxes: impl Fn(&Clue) -> bool) -> Vec<Blame> {
        let is_checked = |clue: &Clue| !self.left.iter().any(|name| name == clue.rule.name);
        let clues = self
            .clues
            .iter()
            .filter(|(_, clue)| self.layout.regions.is_empty() && is_checked(clue) && needs_boxes(clue));
        let fault = |clue: &Clue| {
            let cause = format!("the {} rule speaks of boxes, and this board has none", clue.rule.name);
            Error::invalid(cause, "Give the board its boxes, remove the rule, or leave it unchecked")
                .offering([Choice::Leave(clue.rule.name.to_owned())])
        };
        clues.map(|&(number, clue)| (Some(number), fault(clue))).collect()
    }
}

/// A fault, after the number of the clue that has it, if it is that of one.
pub(crate) type Blame = (Option<usize>, Error);

/// How a clue's cells lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// It has none: it holds on the whole board.
    Board,
    /// Cells that are each marked alike. Clues with the same parameters are one clue.
    Marks,
    /// Cells that belong together, in any order.
    Shape,
    /// Cells in order, which may cross or close on themselves.
    Line,
    /// Different cells in order, as a rule from the edge of the board.
    Ray,
    /// Two cells with a side in common.
    Edge,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Parameter {
    /// The first is the one that is written.
    pub(crate) names: &'static [&'static str],
    pub(crate) takes: Takes,
    pub(crate) is_required: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    Number,
    Word(&'static [&'static str]),
    Flag,
    Cells,
    Digits,
}

impl Parameter {
    pub(super) const fn required(names: &'static [&'static str], takes: Takes) -> Self {
        Self { names, takes, is_required: true }
    }

    pub(super) const fn optional(names: &'static [&'static str], takes: Takes) -> Self {
        Self { names, takes, is_required: false }
    }
}

/// A key of a link, and how its items are shaped.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) form: KeyForm,
    /// What it sets the rule's first parameter to, if anything.
    pub(crate) preset: &'static str,
    /// Whether SudokuPad draws it. Otherwise what it draws here needs a twin among the link's drawings.
    pub(crate) is_drawn: bool,
}

impl Key {
    pub(super) const fn drawn(name: &'static str, form: KeyForm) -> Self {
        Self { name, form, preset: "", is_drawn: true }
    }

    pub(super) const fn undrawn(name: &'static str, form: KeyForm) -> Self {
        Self { name, form, preset: "", is_drawn: false }
    }

    pub(super) const fn setting(self, preset: &'static str) -> Self {
        Self { preset, ..self }
    }
}

/// An item's `value` goes to the first parameter that the key leaves unset.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyForm {
    /// `true`.
    Flag,
    /// A word in the list `negative`.
    Negative,
    /// `lines`.
    Lines,
    /// `cells` for the bulb, and `lines` that start in it.
    Arrows,
    /// `cells`, with any `values` or `cloneCells`.
    Cells,
    /// `cell`, an item for each.
    EachCell,
    /// `cell`, outside a row or a column.
    Outside,
    /// `cell` outside the board, and a `direction`.
    Diagonal,
    /// A field of each cell of the grid.
    InGrid,
    /// Only written: `cells` for each group that the clue makes.
    Groups,
}

/// How the dealer looks for clues that fit a full grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dealing {
    /// It is not dealt, or has a recipe of its own.
    Never,
    /// The grid is filled to fit it.
    Always,
    /// Lines of at least and at most so many cells on a 9×9 board.
    Lines(usize, usize),
    /// Wherever its form can lie, with each value of its first parameter.
    Everywhere,
}

/// As in [`RULES`].
impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |rule: &Self| RULES.iter().position(|&known| known == rule);
        if self == other { Ordering::Equal } else { rank(self).cmp(&rank(other)) }
    }
}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Each rule is one static.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Rule {}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
