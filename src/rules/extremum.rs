//! Minimum and maximum cells, which are less or more than each neighbour that lacks the same mark.

use super::sign::on_shades;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Stated, Takes};
use crate::decoration::{Decoration, Pattern};
use crate::grid::{Cell, grid_neighbours, polygon};

pub(super) static EXTREMUM: Rule = Rule {
    name: "extremum",
    spellings: &[("minimum", "min"), ("maximum", "max")],
    variant: "min-max",
    form: Form::Marks,
    parameters: &[Parameter::required(&["type"], Takes::Word(&["min", "max"]))],
    keys: &[
        Key::drawn("minimum", KeyForm::EachCell).setting("min"),
        Key::drawn("maximum", KeyForm::EachCell).setting("max"),
    ],
    signs: &[
        Sign::new(
            on_shades,
            &["fortress|maximum", "greater|higher|larger|bigger adjacent|neighb|orthogonal !line !dot"],
        )
        .setting("max"),
        Sign::new(on_shades, &["minimum cell", "less|lesser|lower|smaller adjacent|neighb|orthogonal !line !dot"])
            .setting("min"),
    ],
    open_rules: |clue| Some(vec![clue.statement(clue.size()) + " exhaustive false"]),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |clue| format!("{}imum", clue.word("type")),
    sentence: |clue| match clue.word("type") {
        "min" => "A cell whose arrows point inwards is less than each neighbour across them.".to_owned(),
        _ => "A cell whose arrows point outwards is more than each neighbour across them.".to_owned(),
    },
    gist: |clue| {
        if clue.word("type") == "min" {
            "cell less|lower|smaller adjacent|neighb"
        } else {
            "cell greater|higher|larger|bigger adjacent|neighb"
        }
    },
    at_sight: |_| None,
    constraints: |clue| rising(clue).flat_map(|pair| clue.pairs(&pair, "{a} is less than {b}", |a, b| a < b)).collect(),
    decorations: |clue| {
        let arrow = |[low, high]: [Cell; 2]| {
            let shares = if clue.word("type") == "min" { [0.52, 0.63] } else { [0.37, 0.48] };
            let points = shares.map(|share| polygon::between(clue.centre(high), clue.centre(low), share)).into();
            Decoration::Line { points, colour: 0x40_40_40, width: 0.025, pattern: Pattern::Pointed }
        };
        [Decoration::tint(clue.cell_set(), 0xe4_e4_e4)].into_iter().chain(rising(clue).map(arrow)).collect()
    },
    holds: |clue, grid| rising(clue).all(|[low, high]| grid[low] < grid[high]),
};

/// Each marked cell with each unmarked neighbour, the lesser first.
fn rising(clue: &Stated) -> impl Iterator<Item = [Cell; 2]> + use<> {
    let (marked, size, is_least) = (clue.cell_set(), clue.size(), clue.word("type") == "min");
    marked.iter().flat_map(move |cell| {
        (grid_neighbours(size, cell) - marked)
            .iter()
            .map(move |other| if is_least { [cell, other] } else { [other, cell] })
    })
}
