//! The numbered room: the first digit of a line says how far along it the clue's digit stands.

use super::sign::beside_lines;
use super::stated::whole_line;
use super::{Dealing, Form, Parameter, Rule, Sign, Takes};
use crate::Error;
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::{BLACK, Decoration, WHITE};
use crate::grid::{Digit, DigitSet};

pub(super) static NUMBERED_ROOM: Rule = Rule {
    name: "numbered-room",
    spellings: &[("numbered-rooms", "")],
    variant: "numbered-room",
    form: Form::Ray,
    parameters: &[Parameter::required(&["digit"], Takes::Number)],
    keys: &[],
    signs: &[Sign::new(beside_lines, &["numbered-room", "outside|clue nth|xth|n-th|x-th first !sum"])],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |clue, size| match whole_line(size, &clue.cells) {
        Some(_) if (1..=size as u32).contains(&clue.required("digit")) => Ok(()),
        _ => Err(Error::invalid(
            "a numbered room needs a whole row or column, and one of the board's digits",
            "List all its cells, from the clue inwards, and check its digit",
        )),
    },
    faults: |_| Vec::new(),
    noun: |clue| format!("numbered room of {}", clue.required("digit")),
    sentence: |_| {
        "A digit in a diamond outside stands in the Nth cell from there, where N is the first digit.".to_owned()
    },
    gist: |_| "nth|xth first",
    at_sight: |_| None,
    constraints: |clue| {
        let (size, digit) = (clue.size(), Digit::from_index(clue.required("digit") as usize - 1));
        // The first cell can name itself only as a 1, and otherwise holds another digit.
        let firsts = DigitSet::up_to(size).iter().filter(|&first| (first == digit) == (first.index() == 0));
        let way = |first: Digit| {
            let others = DigitSet::up_to(size).without(first).without(digit);
            let rest = Part::exactly((1..size).filter(|&place| place != first.index()), others);
            let named = Part::single(first.index(), digit);
            if first == digit { Way::of(&[named, rest]) } else { Way::of(&[Part::single(0, first), named, rest]) }
        };
        vec![Constraint::Ways(Ways::listed(size, clue.cells.clone(), firsts.map(way)))]
    },
    decorations: |clue| {
        let frame = clue.outside().map(|at| Decoration::square(at, 0.48, 45.0, WHITE, Some(BLACK)));
        frame.into_iter().chain(clue.labelled_ray(clue.required("digit"))).collect()
    },
    holds: |clue, grid| grid[clue.cells[grid[clue.cells[0]] as usize - 1]] == clue.required("digit"),
};
