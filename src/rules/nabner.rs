//! The nabner line: no two of its digits are equal or consecutive.

use super::sign::on_lines;
use super::{Dealing, Form, Key, KeyForm, Rule, Sign};
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::Pattern;
use crate::grid::{DigitSet, GroupKind};
use crate::words::spelt;

pub(super) static NABNER: Rule = Rule {
    name: "nabner",
    spellings: &[],
    variant: "nabner",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::undrawn("nabner", KeyForm::Lines)],
    signs: &[Sign::new(
        on_lines,
        &["nabner", "line consecutive no-two|non-consecutive|not repeat|anywhere|regardless !order !set"],
    )
    .usually("gold")],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "nabner line".to_owned(),
    sentence: |_| "No two digits on a barred yellow line are equal or consecutive.".to_owned(),
    gist: |_| "line no two consecutive",
    at_sight: |clue| Some(format!("Only the odd digits give {} with none consecutive.", spelt(clue.cell_set().len()))),
    constraints: |clue| {
        let (cells, size) = (clue.cell_set(), clue.size());
        let sets = (0..1 << size).map(DigitSet).filter(|set| set.len() == cells.len() && set.0 & set.0 << 1 == 0);
        let ways =
            Ways::listed(size, cells.iter().collect(), sets.map(|set| Way::of(&[Part::exactly(0..cells.len(), set)])));
        vec![Constraint::Distinct(cells, GroupKind::Clue), Constraint::Ways(ways)]
    },
    decorations: |clue| vec![clue.line(0xd8_b0_28, 0.24, Pattern::Ticked)],
    holds: |clue, grid| clue.cells.iter().all(|&a| clue.cells.iter().all(|&b| a == b || grid[a].abs_diff(grid[b]) > 1)),
};
