//! The renban line: different digits that make an unbroken run, in any order.

use super::sign::on_lines;
use super::{Dealing, Form, Key, KeyForm, Rule, Sign};
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::Pattern;
use crate::grid::{DigitSet, GroupKind};

pub(super) static RENBAN: Rule = Rule {
    name: "renban",
    spellings: &[],
    variant: "renban",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::undrawn("renban", KeyForm::Lines)],
    signs: &[Sign::new(
        on_lines,
        &[
            "renban",
            "line consecutive order|set|sequence|repeat|distinct|string|run|group !no-two \
                 !non-consecutive !not-consecutive !nabner !three !sum !dot",
        ],
    )
    .usually("purple")],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Lines(3, 5),
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "renban line".to_owned(),
    sentence: |_| {
        "A hollow purple line holds a run of consecutive digits, such as 3, 4 and 2, in any order.".to_owned()
    },
    gist: |_| "line|renban consecutive order",
    at_sight: |_| None,
    constraints: |clue| {
        let (cells, size) = (clue.cell_set(), clue.size());
        let run = |last: usize| {
            Way::of(&[Part::exactly(0..cells.len(), DigitSet::up_to(last) - DigitSet::up_to(last - cells.len()))])
        };
        let runs = Ways::listed(size, cells.iter().collect(), (cells.len()..=size).map(run));
        vec![Constraint::Distinct(cells, GroupKind::Clue), Constraint::Ways(runs)]
    },
    decorations: |clue| vec![clue.line(0xc0_78_e8, 0.22, Pattern::Hollow)],
    holds: |clue, grid| {
        let values = clue.values(grid);
        clue.all_differ(grid)
            && values.iter().all(|a| values.iter().all(|b| (a.abs_diff(*b) as usize) < clue.cell_set().len()))
    },
};
