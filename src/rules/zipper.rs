//! The zipper: cells equally far from its middle add to the same total, which a middle cell shows.

use super::Clue;
use super::sign::{Guess, along_lines};
use super::{Dealing, Form, Key, KeyForm, Rule, Sign};
use crate::decoration::{Decoration, Pattern};
use crate::grid::Cell;
use crate::motif::Motifs;

pub(super) static ZIPPER: Rule = Rule {
    name: "zipper",
    spellings: &[("zipper-line", "")],
    variant: "zipper",
    form: Form::Line,
    parameters: &[],
    keys: &[Key::undrawn("zipperline", KeyForm::Lines)],
    signs: &[Sign::new(spotted, &["zipper", "line distan|equidistant|equally sum|add|total"]).usually("lavender")],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "zipper".to_owned(),
    sentence: |_| {
        "On a lilac line with a spot, cells equally far from the spot add to the same total. A digit \
             on the spot is that total."
            .to_owned()
    },
    gist: |_| "line equal|same distan|far|equidistant sum|add|total",
    at_sight: |_| None,
    constraints: |clue| {
        let teeth = teeth(&clue.cells);
        teeth[1..].iter().map(|pair| clue.equal_totals(pair, &teeth[0])).collect()
    },
    decorations: |clue| {
        let spot = Decoration::circle(clue.middle(&teeth(&clue.cells)[0]), 0.44, 0xc8_b8_f0, None);
        vec![clue.line(0xc8_b8_f0, 0.14, Pattern::Cored), spot]
    },
    holds: |clue, grid| {
        let (values, last) = (clue.values(grid), clue.cells.len() - 1);
        let total = |place: usize| if 2 * place == last { values[place] } else { values[place] + values[last - place] };
        (0..=last).all(|place| total(place) == total(0))
    },
};

/// From the middle outwards.
fn teeth(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let last = cells.len() - 1;
    (0..=last / 2)
        .rev()
        .map(|place| if 2 * place == last { vec![cells[place]] } else { vec![cells[place], cells[last - place]] })
        .collect()
}

fn spotted(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let middle = |clue: &Clue| teeth(&clue.cells)[0].iter().copied().collect();
    along_lines(motifs, blank).into_iter().map(|guess| guess.with_shapes(motifs, middle)).collect()
}
