//! The little killer: a diagonal adds to the clue outside it, and may repeat digits.

use super::sign::numbered;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Takes};
use crate::decoration::{BLACK, Decoration, Pattern};
use crate::grid::polygon;

pub(super) static LITTLE_KILLER: Rule = Rule {
    name: "little-killer",
    spellings: &[("diagonal-sum", "")],
    variant: "little killer",
    form: Form::Ray,
    parameters: &[Parameter::required(&["sum", "total"], Takes::Number)],
    keys: &[Key::drawn("littlekillersum", KeyForm::Diagonal)],
    signs: &[Sign::new(
        |motifs, blank| numbered(&motifs.slants, blank),
        &["little-killer", "diagonal|outside sum|summing|add|total"],
    )
    .by_custom()],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |clue| format!("diagonal sum of {}", clue.required("sum")),
    sentence: |_| {
        "A number with an arrow is the sum of the diagonal that it points along, where digits may repeat.".to_owned()
    },
    gist: |_| "diagonal sum|add|total outside|arrow|pointed|indicated",
    at_sight: |_| None,
    constraints: |clue| vec![clue.adding_to(clue.required("sum"))],
    decorations: |clue| {
        let Some(outside) = clue.outside() else { return clue.labelled_ray(clue.required("sum")) };
        let towards = |share: f64| polygon::between(outside, clue.centre(clue.cells[0]), share);
        let arrow = Decoration::Line {
            points: vec![towards(0.27), towards(0.46)],
            colour: BLACK,
            width: 0.025,
            pattern: Pattern::Pointed,
        };
        vec![Decoration::text(towards(0.04), clue.required("sum"), 0.36), arrow]
    },
    holds: |clue, grid| clue.values(grid).iter().sum::<u32>() == clue.required("sum"),
};
