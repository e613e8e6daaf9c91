//! The palindrome: a line that is the same from either end.

use super::sign::along_lines;
use super::{Dealing, Form, Key, KeyForm, Rule, Sign};
use crate::decoration::Pattern;

pub(super) static PALINDROME: Rule = Rule {
    name: "palindrome",
    spellings: &[],
    variant: "palindrome",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::drawn("palindrome", KeyForm::Lines)],
    signs: &[
        Sign::new(along_lines, &["palindrom", "line same backward|reverse|direction|either|both read"]).usually("grey")
    ],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "palindrome".to_owned(),
    sentence: |_| "A thin grey line reads the same from either end.".to_owned(),
    gist: |_| "line read same",
    at_sight: |_| None,
    constraints: |clue| {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        mirrored.flat_map(|(&a, &b)| clue.pairs(&[a, b], "{a} mirrors {b}", |a, b| a == b)).collect()
    },
    decorations: |clue| vec![clue.line(0xa8_a8_a8, 0.1, Pattern::Solid)],
    holds: |clue, grid| clue.values(grid).iter().eq(clue.values(grid).iter().rev()),
};
