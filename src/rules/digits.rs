//! Cells that hold one of some digits: odd ones, even ones, or those that are listed.

use super::sign::{Guess, cells_in, on_shades};
use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Takes};
use crate::constraint::Constraint;
use crate::decoration::Decoration;
use crate::grid::DigitSet;
use crate::grid::polygon::Point;
use crate::motif::{Motifs, Outline};
use crate::words::one_of;

pub(super) static PARITY: Rule = Rule {
    name: "parity-cells",
    spellings: &[("odd", "odd"), ("even", "even"), ("odd-even", ""), ("odd-even-cells", "")],
    variant: "odd-even",
    form: Form::Marks,
    parameters: &[Parameter::required(&["parity"], Takes::Word(&["odd", "even"]))],
    keys: &[Key::drawn("odd", KeyForm::EachCell).setting("odd"), Key::drawn("even", KeyForm::EachCell).setting("even")],
    signs: &[
        Sign::new(in_shapes, &["circle|shaded|grey|cell odd !line !dot"]).setting("odd").usually("grey").by_custom(),
        Sign::new(in_shapes, &["square|shaded|grey|cell even !line !dot"]).setting("even").usually("grey").by_custom(),
    ],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Everywhere,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |clue| format!("grey {}", shape(clue)),
    sentence: |clue| format!("A grey {} holds an {} digit.", shape(clue), clue.word("parity")),
    gist: |clue| if remainder(clue) == 1 { "circle odd" } else { "square even" },
    at_sight: |clue| Some(format!("A grey {} holds an {} digit.", shape(clue), clue.word("parity"))),
    constraints: |clue| {
        allowed(clue, DigitSet::up_to(clue.size()).filter(|digit| digit.value() % 2 == remainder(clue)))
    },
    decorations: |clue| {
        let mark = |at: Point| match remainder(clue) {
            1 => Decoration::circle(at, 0.72, 0xd4_d4_d4, None),
            _ => Decoration::square(at, 0.68, 0.0, 0xd4_d4_d4, None),
        };
        clue.cells.iter().map(|&cell| mark(clue.centre(cell))).collect()
    },
    holds: |clue, grid| clue.values(grid).iter().all(|digit| digit % 2 == remainder(clue)),
};

pub(super) static ALLOWED_DIGITS: Rule = Rule {
    name: "allowed-digits",
    spellings: &[("candidates", "")],
    variant: "pencil-mark",
    form: Form::Marks,
    parameters: &[Parameter::required(&["digits"], Takes::Digits)],
    keys: &[Key::drawn("givenPencilMarks", KeyForm::InGrid)],
    signs: &[],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |clue, _| {
        *clue.slot("digits") = Some(Setting::Digits(listed(clue).iter().collect()));
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "printed list".to_owned(),
    sentence: |_| "A cell with small digits printed in it holds one of them.".to_owned(),
    gist: |_| "pencil|candidate|small one|only cell",
    at_sight: |clue| Some(format!("Only {} is printed there.", one_of(listed(clue)))),
    constraints: |clue| allowed(clue, listed(clue)),
    decorations: |clue| {
        let size = (1.3 / listed(clue).len() as f64).min(0.22);
        clue.cells
            .iter()
            .map(|&cell| clue.centre(cell))
            .map(|[x, y]| Decoration::text([x, y + 0.36], listed(clue), size))
            .collect()
    },
    holds: |clue, grid| {
        clue.values(grid).iter().all(|&value| clue.digits("digits").iter().any(|digit| digit.value() == value))
    },
};

fn remainder(clue: &Clue) -> u32 {
    u32::from(clue.word("parity") == "odd")
}

fn shape(clue: &Clue) -> &'static str {
    if remainder(clue) == 1 { "circle" } else { "square" }
}

fn listed(clue: &Clue) -> DigitSet {
    clue.digits("digits").iter().copied().collect()
}

fn allowed(clue: &Clue, digits: DigitSet) -> Vec<Constraint> {
    clue.cells.iter().map(|&cell| Constraint::Allowed(cell, digits)).collect()
}

/// Circles are odd and squares are even. With neither, it is shaded cells.
fn in_shapes(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let outline = if remainder(blank) == 1 { Outline::Circle } else { Outline::Square };
    let shapes = Guess::each(&motifs.shapes, |shapes| {
        (shapes.items[0].0 == outline).then(|| vec![blank.on(cells_in([shapes]))])
    });
    if shapes.is_empty() { on_shades(motifs, blank) } else { shapes }
}
