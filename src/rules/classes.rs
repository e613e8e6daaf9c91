//! Entropic and modular lines: any three cells in a row have a digit from each of three classes.

use super::sign::along_lines;
use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Stated, Takes};
use crate::Result;
use crate::constraint::Constraint;
use crate::decoration::Pattern;
use crate::grid::{Cell, DigitSet, PerCell};
use crate::words::joined;

pub(super) static ENTROPIC: Rule = Rule {
    name: "entropic",
    spellings: &[("entropic-line", "")],
    variant: "entropic",
    form: Form::Line,
    parameters: &[Parameter::optional(&["loop"], Takes::Flag)],
    keys: &[Key::undrawn("entropicline", KeyForm::Lines)],
    signs: &[Sign::new(
        along_lines,
        &["entrop !2x2", "line low high middle|medium|mid", "123|1-2-3|1-3 456|4-5-6|4-6 789|7-8-9|7-9 !2x2"],
    )
    .usually("peach")],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle,
    faults: |_| Vec::new(),
    noun: |_| "entropic line".to_owned(),
    sentence: |clue| {
        format!(
            "Any three cells in a row on a dotted peach line hold a low, a middle and a high digit ({}).",
            listed(clue, band)
        )
    },
    gist: |_| "line low high",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, band),
    decorations: |clue| vec![clue.line(0xf0_a0_70, 0.2, Pattern::Dotted)],
    holds: |clue, grid| holds(clue, grid, band),
};

pub(super) static MODULAR: Rule = Rule {
    name: "modular",
    spellings: &[("modular-line", "")],
    variant: "modular",
    form: Form::Line,
    parameters: &[Parameter::optional(&["loop"], Takes::Flag)],
    keys: &[Key::undrawn("modularline", KeyForm::Lines)],
    signs: &[
        Sign::new(along_lines, &["modular|modulo|mod-3|remainder line", "147|1-4-7 258|2-5-8 !2x2"]).usually("teal")
    ],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle,
    faults: |_| Vec::new(),
    noun: |_| "modular line".to_owned(),
    sentence: |clue| {
        format!(
            "Any three cells in a row on a dash-dot teal line leave different remainders by 3 ({}).",
            listed(clue, remainder)
        )
    },
    gist: |_| "line remainder|modulo|147",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, remainder),
    decorations: |clue| vec![clue.line(0x48_c0_b0, 0.13, Pattern::DashDot)],
    holds: |clue, grid| holds(clue, grid, remainder),
};

/// The class of a digit, from 0 to 2, on a board of some size.
type Class = fn(u32, usize) -> u32;

fn band(digit: u32, size: usize) -> u32 {
    let outer = (size as u32 + 1) / 3;
    u32::from(digit > outer) + u32::from(digit > size as u32 - outer)
}

fn remainder(digit: u32, _: usize) -> u32 {
    (digit - 1) % 3
}

fn settle(clue: &mut Clue, _: usize) -> Result<()> {
    clue.close_loop();
    Ok(())
}

/// "123, 456, 789".
fn listed(clue: &Stated, class: Class) -> String {
    joined(
        (0..3).map(|own| DigitSet::up_to(clue.size()).filter(|digit| class(digit.value(), clue.size()) == own)),
        ", ",
    )
}

/// A loop goes on far enough to have every three in a row.
fn walk(clue: &Stated) -> Vec<Cell> {
    clue.cells.iter().chain(clue.cells.get(1).filter(|_| clue.is_loop())).copied().collect()
}

/// Every third cell has the same class, so it is enough that the first three differ.
fn constraints(clue: &Stated, class: Class) -> Vec<Constraint> {
    let (cells, sets) = (walk(clue), listed(clue, class));
    let is_alike = |a: u32, b: u32| class(a, clue.size()) == class(b, clue.size());
    let (alike, apart) = (
        format!("{{a}} and {{b}} are from the same set ({sets})"),
        format!("{{a}} and {{b}} are from different sets ({sets})"),
    );
    let thirds = (0..3).map(|start| cells.iter().copied().skip(start).step_by(3).collect::<Vec<Cell>>());
    let ring: Vec<Cell> = cells.iter().take(3).chain(cells.first().filter(|_| cells.len() > 2)).copied().collect();
    thirds
        .flat_map(|third| clue.pairs(&third, &alike, is_alike))
        .chain(clue.pairs(&ring, &apart, |a, b| !is_alike(a, b)))
        .collect()
}

fn holds(clue: &Stated, grid: &PerCell<u32>, class: Class) -> bool {
    let classes: Vec<u32> = walk(clue).iter().map(|&cell| class(grid[cell], clue.size())).collect();
    classes.windows(2).all(|two| two[0] != two[1]) && classes.windows(3).all(|three| three[0] != three[2])
}
