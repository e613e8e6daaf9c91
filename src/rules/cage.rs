//! The killer cage: digits that differ and add up to the sum in its corner.

use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Takes};
use crate::constraint::{Constraint, Ways};
use crate::decoration::Decoration;
use crate::grid::{Cell, CellSet, GroupKind, Layout};
use crate::words::{joined, spelt};
use crate::{Error, Result};

pub(super) static CAGE: Rule = Rule {
    name: "cage",
    spellings: &[("killer", ""), ("killer-cage", "")],
    variant: "killer",
    form: Form::Shape,
    parameters: &[
        Parameter::optional(&["total", "sum"], Takes::Number),
        Parameter::optional(&["repeats"], Takes::Flag),
    ],
    keys: &[Key("killercage", KeyForm::Cells, "")],
    open_rules: |clue| {
        Some(vec![
            clue.statement(clue.size()) + if clue.size() == 9 || may_repeat(clue) { "" } else { " repeats false" },
        ])
    },
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    noun: |clue| clue.number("total").map_or("cage".to_owned(), |sum| format!("cage of {sum}")),
    sentence: |clue| {
        if may_repeat(clue) {
            "Digits in a cage marked + add up to its sum, and may repeat."
        } else {
            "Digits in a cage differ and add up to its sum."
        }
        .to_owned()
    },
    gist: |clue| {
        if may_repeat(clue) {
            "cage sum|add|total; cage repeat"
        } else {
            "cage sum|add|total; cage repeat|differ|unique|distinct"
        }
    },
    at_sight: |_| None,
    constraints: |clue| {
        let (cells, sum) = (clue.cell_set(), clue.number("total"));
        match sum {
            _ if may_repeat(clue) => sum.map(|sum| clue.adding_to(sum)).into_iter().collect(),
            Some(sum) => vec![
                Constraint::Distinct(cells, GroupKind::Clue),
                Constraint::Ways(Ways::total(clue.size(), clue.cells.clone(), sum)),
            ],
            None => vec![Constraint::Distinct(
                cells,
                if cells.len() == clue.size() { GroupKind::Extra } else { GroupKind::Clue },
            )],
        }
    },
    decorations: |clue| match Cage::of(clue) {
        Some(Cage { cells, sum }) => vec![Decoration::Cage { cells, sum }],
        None => vec![Decoration::outline(clue.cell_set(), format!("{}+", joined(clue.number("total"), "")))],
    },
    holds: |clue, grid| {
        (may_repeat(clue) || clue.all_differ(grid))
            && clue.number("total").is_none_or(|sum| clue.values(grid).iter().sum::<u32>() == sum)
    },
};

fn may_repeat(clue: &Clue) -> bool {
    clue.get("repeats").is_some()
}

/// An ordinary cage, which tables and JSON have a spelling of their own for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: Option<u32>,
}

impl Cage {
    pub(crate) fn of(clue: &Clue) -> Option<Self> {
        (*clue.rule == CAGE && !may_repeat(clue)).then(|| Self { cells: clue.cell_set(), sum: clue.number("total") })
    }

    pub(crate) fn clue(cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> Clue {
        Clue { rule: &CAGE, cells: cells.into_iter().collect(), settings: vec![sum.map(Setting::Number), None] }
    }

    /// The same facts as clues that may cross other cages.
    pub(crate) fn crossing(self) -> [Clue; 2] {
        let total = Clue {
            settings: vec![self.sum.map(Setting::Number), Some(Setting::Flag(true))],
            ..Self::clue(self.cells, None)
        };
        [total, Clue::of(&super::regions::EXTRA_REGION, "", self.cells)]
    }

    /// The cell that shows the sum.
    pub(crate) fn corner(&self) -> Cell {
        self.cells.first().unwrap_or(Cell::from_index(0))
    }

    pub(crate) fn check_sum(&self, size: usize) -> Result<()> {
        let count = self.cells.len();
        if count > size {
            let remedy = format!("A cage has from 1 to {size} cells: check that no two cages share a label");
            return Err(Error::invalid(format!("the cage has {count} cells"), remedy));
        }
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        let Some(sum) = self.sum.filter(|&sum| !(least..=most).contains(&(sum as usize))) else { return Ok(()) };
        let digits = if count == 1 { "one digit".to_owned() } else { format!("{} different digits", spelt(count)) };
        Err(Error::invalid(
            format!("{digits} cannot sum to {sum}"),
            format!("A cage of that size makes from {least} to {most}: check its sum and its cells"),
        ))
    }

    pub(crate) fn check_apart(&self, other: &Self, layout: &Layout) -> Result<()> {
        let corner = layout.name(other.corner());
        Err(match (other.sum, self.sum) {
            _ if !self.cells.meets(other.cells) => return Ok(()),
            (Some(a), Some(b)) if other.cells == self.cells => {
                Error::invalid(format!("the cage at {corner} has two sums, {a} and {b}"), "Keep one of them")
            }
            (sum, _) => {
                let (of, shared) =
                    (joined(sum.map(|sum| format!("of {sum} ")), ""), layout.names(other.cells & self.cells));
                Error::invalid(
                    format!("it overlaps the cage {of}at {corner} in {shared}"),
                    "A cell belongs to one cage at most",
                )
            }
        })
    }

    pub(crate) fn check_grand_total(cages: &[Self], layout: &Layout) -> Result<()> {
        let covered: CellSet = cages.iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells).collect();
        let total: u32 = cages.iter().filter_map(|cage| cage.sum).sum();
        let due = layout.house_total() * layout.size as u32;
        if covered != layout.cells() || total == due {
            return Ok(());
        }
        let way = if total > due { "more" } else { "less" };
        let cause =
            format!("the cages cover the board and total {total}, which is {} {way} than {due}", total.abs_diff(due));
        Err(Error::invalid(cause, "A sum was probably mistyped: compare each with the original"))
    }
}
