//! The thermometer: digits rise from its bulb. On a slow one they may also stay.

use super::Clue;
use super::sign::{Guess, cells_in};
use super::{Dealing, Form, Key, KeyForm, Rule, Sign};
use crate::decoration::{Decoration, Pattern, SILVER, WHITE};
use crate::motif::Motifs;
use crate::words::spelt_count;

pub(super) static THERMO: Rule = Rule {
    name: "thermo",
    spellings: &[("thermometer", "")],
    variant: "thermo",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::drawn("thermometer", KeyForm::Lines)],
    signs: &[Sign::new(from_bulbs, &["thermo !slow !same !decreas", "increas|ascend|rise bulb !slow !same !decreas"])
        .by_custom()],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Lines(3, 6),
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "thermometer".to_owned(),
    sentence: |_| "Digits rise along a thermometer from its bulb.".to_owned(),
    gist: |_| "thermo increas|rise|ascend",
    at_sight: |clue| {
        let above = clue.cells.len() - 1;
        Some(format!(
            "The bulb has {} after it, so it is at most {}. Each further cell is at least one more, and leaves room for the rest.",
            spelt_count(above, "cell"),
            clue.size() - above
        ))
    },
    constraints: |clue| clue.pairs(&clue.cells, "{a} is less than {b}", |a, b| a < b),
    decorations: |clue| {
        vec![
            clue.line(SILVER, 0.28, Pattern::Solid),
            Decoration::circle(clue.centre(clue.cells[0]), 0.74, SILVER, None),
        ]
    },
    holds: |clue, grid| clue.values(grid).is_sorted_by(|a, b| a < b),
};

pub(super) static SLOW_THERMO: Rule = Rule {
    name: "slow-thermo",
    spellings: &[("slow-thermometer", "")],
    variant: "slow thermo",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::undrawn("slowthermometer", KeyForm::Lines)],
    signs: &[Sign::new(
        from_bulbs,
        &["slow thermo", "increas|ascend|rise same|equal thermo|bulb", "not|never decreas thermo|bulb"],
    )],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "slow thermometer".to_owned(),
    sentence: |_| "Digits rise or stay the same along a hollow thermometer from its bulb.".to_owned(),
    gist: |_| "thermo increas|rise|ascend same|equal",
    at_sight: |_| None,
    constraints: |clue| clue.pairs(&clue.cells, "{a} is no more than {b}", |a, b| a <= b),
    decorations: |clue| {
        let bulb = Decoration::circle(clue.centre(clue.cells[0]), 0.74, WHITE, Some(0x90_90_90));
        vec![clue.line(0xa8_a8_a8, 0.3, Pattern::Hollow), bulb]
    },
    holds: |clue, grid| clue.values(grid).is_sorted(),
};

/// A bulb has the colour of its line, if that will do. It may be at either end of a stroke, or in its middle.
fn from_bulbs(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let guesses = Guess::each(&motifs.lines, |lines| {
        let alike = motifs.shapes.iter().filter(|shapes| shapes.colour == lines.colour);
        let ways = [cells_in(alike), cells_in(&motifs.shapes)].map(|bulbs| lines.rooted(bulbs));
        ways.into_iter().flatten().map(|ways| blank.on_each(ways.into_iter().map(|way| way.cells)))
    });
    guesses
        .into_iter()
        .map(|guess| guess.with_shapes(motifs, |clue| clue.cells[..1].iter().copied().collect()))
        .collect()
}
