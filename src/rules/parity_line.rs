//! The parity line: its digits are odd and even by turns.

use super::sign::along_lines;
use super::{Dealing, Form, Rule, Sign};
use crate::decoration::Pattern;

pub(super) static PARITY_LINE: Rule = Rule {
    name: "parity-line",
    spellings: &[("parity-lines", "")],
    variant: "parity-line",
    form: Form::Line,
    parameters: &[],
    keys: &[],
    signs: &[Sign::new(
        along_lines,
        &[
            "parity-line",
            "line|adjacent alternat odd|parity",
            "line odd even adjacent|neighb|pair|connected",
            "line differ|opposite parit",
        ],
    )
    .usually("red")],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "parity line".to_owned(),
    sentence: |_| "Digits along a threaded red line are odd and even by turns.".to_owned(),
    gist: |_| "line odd even",
    at_sight: |_| None,
    constraints: |clue| clue.pairs(&clue.cells, "one of {a} and {b} is odd and the other even", |a, b| a % 2 != b % 2),
    decorations: |clue| vec![clue.line(0xf8_88_88, 0.16, Pattern::Cored)],
    holds: |clue, grid| clue.values(grid).windows(2).all(|pair| (pair[0] + pair[1]) % 2 == 1),
};
