//! Counting circles: a digit in one of them says how many of them hold that digit.

use super::sign::{Guess, cells_in};
use super::{Clue, Dealing, Form, Rule, Sign, Stated};
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::Decoration;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::motif::{Motifs, Outline};

pub(super) static COUNTING_CIRCLES: Rule = Rule {
    name: "counting-circles",
    spellings: &[("counting-sets", "")],
    variant: "counting-circle",
    form: Form::Marks,
    parameters: &[],
    keys: &[],
    signs: &[Sign::new(
        in_shapes,
        &[
            "counting-circle",
            "circle|diamond|square how-many|that-many|number-of|exactly-n|n-times|count \
                 that-digit|that-number|the-digit|same-digit|itself !not",
        ],
    )],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "counting circle".to_owned(),
    sentence: |_| "A digit in a blue ring says how many of those rings hold that digit.".to_owned(),
    gist: |_| "circle how-many|number-of",
    at_sight: |clue| {
        Some(format!("The different digits in the rings add up to their number, which is {}.", clue.cells.len()))
    },
    constraints: |clue| {
        let counted = |digit: Digit| {
            let due = digit.value();
            let advance = |count: u32, own: u32| Some(count + u32::from(own == due)).filter(|&count| count <= due);
            clue.machine(0, advance, |count| count == 0 || count == due)
        };
        [digit_sets(clue)].into_iter().chain(DigitSet::up_to(clue.size()).iter().flat_map(counted)).collect()
    },
    decorations: |clue| {
        let ring = |width: f64, at| Decoration::Shape {
            at,
            size: [width; 2],
            is_round: true,
            angle: 0.0,
            fill: None,
            edge: Some(0x30_70_d0),
        };
        clue.cells.iter().flat_map(|&cell| [0.8, 0.85].map(|width| ring(width, clue.centre(cell)))).collect()
    },
    holds: |clue, grid| {
        let values = clue.values(grid);
        values.iter().all(|digit| values.iter().filter(|&other| other == digit).count() == *digit as usize)
    },
};

/// The digits that are used add up to the number of circles.
fn digit_sets(clue: &Stated) -> Constraint {
    let (size, count) = (clue.size(), clue.cells.len());
    let cells = &clue.cells[..count.min(Ways::MOST_CELLS - 1)];
    let sets = (1..=size).flat_map(|digits| DigitSet::up_to(size).subsets(digits, count as u32));
    Constraint::Ways(Ways::listed(size, cells.to_vec(), sets.map(|set| Way::of(&[Part::any_of(0..cells.len(), set)]))))
}

/// All the circles are one set, bulbs too. Failing that it is all shapes, or those of one look.
fn in_shapes(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let circles = motifs.shapes.iter().filter(|shapes| shapes.items[0].0 == Outline::Circle);
    let sets = [cells_in(circles), cells_in(&motifs.shapes)]
        .into_iter()
        .chain(motifs.shapes.iter().map(|shapes| cells_in([shapes])));
    let readings = sets.filter(|cells: &CellSet| cells.len() > 2).map(|cells| vec![blank.on(cells)]);
    vec![Guess::undrawn(readings).with_shapes(motifs, Clue::cell_set)]
}
