//! Lines whose digits go by steps of one size: all one way in a sequence, or else up and down.

use super::sign::along_lines;
use super::{Dealing, Form, Rule, Sign, Stated};
use crate::constraint::Constraint;
use crate::decoration::Pattern;
use crate::grid::PerCell;

pub(super) static SEQUENCE: Rule = Rule {
    name: "sequence",
    spellings: &[("constant-step", ""), ("arithmetic-sequence", "")],
    variant: "sequence",
    form: Form::Line,
    parameters: &[],
    keys: &[],
    signs: &[Sign::new(
        along_lines,
        &[
            "sequence-line|arithmetic",
            "line same|constant|equal|fixed amount|step|difference|interval increas|order|sequence",
        ],
    )],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "sequence line".to_owned(),
    sentence: |_| "Digits along a dashed brown line rise or fall by steps of one size, such as 2, 5 and 8.".to_owned(),
    gist: |_| "line same|constant amount|step|difference increas|order|sequence",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, |from, to| to - from),
    decorations: |clue| vec![clue.line(0xc0_98_70, 0.11, Pattern::Dashed)],
    holds: |clue, grid| holds(clue, grid, |from, to| to - from),
};

pub(super) static SAME_DIFFERENCE: Rule = Rule {
    name: "same-difference",
    spellings: &[("same-difference-lines", "")],
    variant: "same-difference",
    form: Form::Line,
    parameters: &[],
    keys: &[],
    signs: &[Sign::new(
        along_lines,
        &["line same-difference|constant-difference|same-amount|equal-difference !increas !order"],
    )],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "same-difference line".to_owned(),
    sentence: |_| "All neighbours along one barred turquoise line differ by the same amount.".to_owned(),
    gist: |_| "line same|constant differ",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, |from, to| (to - from).abs()),
    decorations: |clue| vec![clue.line(0x40_c8_d8, 0.16, Pattern::Ticked)],
    holds: |clue, grid| holds(clue, grid, |from, to| (to - from).abs()),
};

type Step = fn(i32, i32) -> i32;

/// A state is the last digit, and the step once there has been one.
fn constraints(clue: &Stated, step: Step) -> Vec<Constraint> {
    let must_move = clue.cells.windows(2).any(|pair| clue.layout.peers[pair[0]].contains(pair[1]));
    let advance = |(last, due): (Option<i32>, Option<i32>), digit: u32| {
        let taken = last.map(|last| step(last, digit as i32));
        ((due.is_none() || taken == due) && !(must_move && taken == Some(0))).then_some((Some(digit as i32), taken))
    };
    clue.machine((None, None), advance, |_| true)
}

fn holds(clue: &Stated, grid: &PerCell<u32>, step: Step) -> bool {
    let steps: Vec<i32> = clue.values(grid).windows(2).map(|pair| step(pair[0] as i32, pair[1] as i32)).collect();
    steps.iter().all(|&step| step == steps[0])
}
