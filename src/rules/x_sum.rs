//! The X-sum: the first X digits of a line add to the clue, X being the first.

use super::sign::beside_lines;
use super::stated::whole_line;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Takes};
use crate::Error;
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::{BLACK, Decoration, WHITE};
use crate::grid::polygon::Point;
use crate::grid::{Digit, DigitSet};

pub(super) static X_SUM: Rule = Rule {
    name: "x-sum",
    spellings: &[("x-sums", "")],
    variant: "X-sum",
    form: Form::Ray,
    parameters: &[Parameter::required(&["sum", "total"], Takes::Number)],
    keys: &[Key::undrawn("xsum", KeyForm::Outside)],
    signs: &[Sign::new(beside_lines, &["x-sum", "sum|total first-x|first-n"])],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |clue, size| match whole_line(size, &clue.cells) {
        Some(_) => Ok(()),
        None => {
            Err(Error::invalid("an X-sum needs a whole row or column", "List all its cells, from the clue inwards"))
        }
    },
    faults: |_| Vec::new(),
    noun: |clue| format!("X-sum of {}", clue.required("sum")),
    sentence: |_| {
        "A ringed number outside is the sum of the first X digits from there, where X is the first.".to_owned()
    },
    gist: |_| "sum|total first x digits",
    at_sight: |_| None,
    constraints: |clue| {
        let (size, digits) = (clue.size(), DigitSet::up_to(clue.size()));
        let starting_with = |first: Digit| {
            let (count, others) = (first.value() as usize, digits.without(first));
            let sets = clue
                .required("sum")
                .checked_sub(first.value())
                .into_iter()
                .flat_map(move |rest| others.subsets(count - 1, rest));
            sets.map(move |set| {
                Way::of(&[
                    Part::single(0, first),
                    Part::exactly(1..count, set),
                    Part::exactly(count..size, others - set),
                ])
            })
        };
        vec![Constraint::Ways(Ways::listed(size, clue.cells.clone(), digits.iter().flat_map(starting_with)))]
    },
    decorations: |clue| {
        let ringed = |at: Point| {
            [Decoration::circle(at, 0.58, WHITE, Some(BLACK)), Decoration::text(at, clue.required("sum"), 0.34)]
        };
        clue.outside().into_iter().flat_map(ringed).collect()
    },
    holds: |clue, grid| {
        clue.values(grid).iter().take(grid[clue.cells[0]] as usize).sum::<u32>() == clue.required("sum")
    },
};
