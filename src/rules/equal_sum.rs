//! Equal sums: shapes that all have the same total, which is not given. Digits may repeat in them.

use super::sign::Guess;
use super::{Clue, Dealing, Form, Parameter, Rule, Setting, Sign, Stated, Takes};
use crate::decoration::Decoration;
use crate::grid::Cell;
use crate::motif::{Label, Motif, Motifs};
use crate::words::joined;

/// With more shapes before it than this, one is compared only with the first and the last of them.
const MOST_COMPARED: usize = 4;

pub(super) static EQUAL_SUM: Rule = Rule {
    name: "equal-sum",
    spellings: &[("equal-sums", "")],
    variant: "equal-sum",
    form: Form::Shape,
    // Shapes are compared with those that have the same number, or likewise none.
    parameters: &[Parameter::optional(&["set"], Takes::Number)],
    keys: &[],
    signs: &[
        Sign::new(
            |motifs, blank| unnumbered(&motifs.cages, blank),
            &["cage same-sum|same-total|same-number|same-value|equal-sum|is-the-same sum|total|add \
                 !not !no !line"],
        ),
        Sign::new(
            |motifs, blank| unnumbered(&motifs.slants, blank),
            &["diagonal same|equal sum|total !not !no !magic"],
        ),
        Sign::new(
            whole_lines,
            &["line same-sum|same-total|equal-sum all|every|each !not !no !box !boxes !region !segment \
                 !distan !equidistant"],
        ),
    ],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "equal-sum cage".to_owned(),
    sentence: |_| "Cages that are marked alike with = have the same total, and digits may repeat in them.".to_owned(),
    gist: |_| "cage same|equal sum|total",
    at_sight: |_| None,
    constraints: |clue| {
        let earlier = earlier(clue);
        let is_compared = |index: &usize| earlier.len() <= MOST_COMPARED || [0, earlier.len() - 1].contains(index);
        (0..earlier.len()).filter(is_compared).map(|index| clue.equal_totals(&clue.cells, earlier[index])).collect()
    },
    decorations: |clue| {
        vec![Decoration::outline(
            clue.cell_set(),
            format!("={}", joined(clue.number("set").map(|set| format!("({set})")), "")),
        )]
    },
    holds: |clue, grid| {
        let total = |cells: &[Cell]| cells.iter().map(|&cell| grid[cell]).sum::<u32>();
        earlier(clue).first().is_none_or(|first| total(first) == total(&clue.cells))
    },
};

/// The cells of each shape of its set that comes before it.
fn earlier<'a>(clue: &Stated<'a>) -> Vec<&'a [Cell]> {
    let set = clue.others.iter().filter(|other| other.rule == clue.rule && other.settings == clue.settings);
    set.take_while(|other| *other != clue.clue).map(|other| &other.cells[..]).collect()
}

/// A set of two or more, numbered by its motif's first drawing so that no other has its number.
fn set_of<Item>(motif: &Motif<Item>, blank: &Clue, shapes: Vec<Vec<Cell>>) -> Option<Vec<Clue>> {
    let blank = blank.clone().with("set", Setting::Number(motif.drawings[0] as u32)).ok()?;
    (shapes.len() > 1).then(|| blank.on_each(shapes))
}

fn unnumbered(labels: &[Motif<Label>], blank: &Clue) -> Vec<Guess> {
    Guess::each(labels, |labels| {
        let shapes = labels.items.iter().filter(|label| label.number().is_none());
        set_of(labels, blank, shapes.map(|label| label.cells.clone()).collect())
    })
}

fn whole_lines(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.lines, |lines| set_of(lines, blank, lines.joined()))
}
