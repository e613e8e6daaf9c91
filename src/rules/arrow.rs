//! The arrow, whose shaft adds to its bulb, and the double arrow, whose inside adds to its two ends.

use super::Clue;
use super::sign::{Guess, between_shapes};
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Takes};
use crate::Error;
use crate::constraint::Sum;
use crate::decoration::{Colour, Decoration, Pattern, WHITE};
use crate::grid::polygon;
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet};
use crate::motif::Motifs;

const INK: Colour = 0x60_60_60;
const BULB: f64 = 0.76;

pub(super) static ARROW: Rule = Rule {
    name: "arrow",
    spellings: &[("pill-arrow", "")],
    variant: "arrow",
    form: Form::Line,
    parameters: &[Parameter::optional(&["bulb"], Takes::Cells)],
    keys: &[Key::drawn("arrow", KeyForm::Arrows)],
    signs: &[Sign::new(
        from_bulbs,
        &[
            "arrow sum|summing|add|total circle|bulb|pill|oval|cell|base !double-arrow !outside",
            "arrow standard|normal rules",
        ],
    )
    .by_custom()],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Lines(3, 5),
    settle: |clue, _| {
        if clue.get("bulb").is_none() {
            *clue.slot("bulb") = Some(Setting::Cells(vec![clue.cells.remove(0)]));
        }
        if clue.cells.is_empty() || !(1..=3).contains(&clue.other_cells("bulb").len()) {
            return Err(Error::invalid(
                "an arrow needs a shaft, and a bulb of one to three cells",
                "List the bulb first",
            ));
        }
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "arrow".to_owned(),
    sentence: |clue| match clue.other_cells("bulb") {
        [_] => "Digits on an arrow add up to the digit in its circle, and may repeat.".to_owned(),
        _ => "Digits on an arrow from a pill add up to the number in it.".to_owned(),
    },
    gist: |clue| {
        if clue.other_cells("bulb").len() > 1 {
            "arrow sum|add|total pill|oval"
        } else {
            "arrow sum|add|total circle|bulb"
        }
    },
    at_sight: |_| None,
    constraints: |clue| {
        let bulb = clue.other_cells("bulb").iter().rev().copied().zip([-1, -10, -100]);
        vec![Sum::lowered(clue.layout, clue.cells.iter().map(|&cell| (cell, 1)).chain(bulb), 0)]
    },
    decorations: |clue| {
        let bulb = clue.other_cells("bulb");
        let centres: Vec<Point> = bulb.iter().map(|&cell| clue.centre(cell)).collect();
        let shaft = clue.cells.iter().map(|&cell| clue.centre(cell));
        let reach = |from: &Point| polygon::distance(*from, clue.centre(clue.cells[0]));
        let start = centres.iter().copied().min_by(|a, b| reach(a).total_cmp(&reach(b)));
        let (low, high) = polygon::bounds(&centres);
        let size = [0, 1].map(|axis| high[axis] - low[axis] + BULB);
        vec![
            Decoration::Line {
                points: start.into_iter().chain(shaft).collect(),
                colour: INK,
                width: 0.035,
                pattern: Pattern::Pointed,
            },
            Decoration::Shape {
                at: clue.middle(bulb),
                size,
                is_round: true,
                angle: 0.0,
                fill: Some(WHITE),
                edge: Some(INK),
            },
        ]
    },
    holds: |clue, grid| {
        clue.values(grid).iter().sum::<u32>()
            == clue.other_cells("bulb").iter().fold(0, |number, &cell| 10 * number + grid[cell])
    },
};

pub(super) static DOUBLE_ARROW: Rule = Rule {
    name: "double-arrow",
    spellings: &[],
    variant: "double-arrow",
    form: Form::Line,
    parameters: &[Parameter::optional(&["ends"], Takes::Cells)],
    keys: &[Key::undrawn("doublearrow", KeyForm::Lines)],
    signs: &[Sign::new(between_shapes, &["double-arrow", "line sum|total circles|circled|endpoint"]).usually("red")],
    open_rules: |clue| clue.with_ends_apart(),
    dealing: Dealing::Never,
    settle: |clue, _| clue.join_ends(),
    faults: |_| Vec::new(),
    noun: |_| "double arrow".to_owned(),
    sentence: |_| "Digits on a double line add up to the total of the circles at its ends.".to_owned(),
    gist: |_| "line|arrow sum|add|total circles",
    at_sight: |_| None,
    constraints: |clue| {
        let (ends, inside) = clue.ends_and_inside();
        vec![clue.equal_totals(inside, &ends)]
    },
    decorations: |clue| {
        let circles =
            clue.ends_and_inside().0.map(|end| Decoration::circle(clue.centre(end), BULB, WHITE, Some(0xb0_40_80)));
        [clue.line(0xb0_40_80, 0.09, Pattern::Hollow)].into_iter().chain(circles).collect()
    },
    holds: |clue, grid| {
        let ([a, b], inside) = clue.ends_and_inside();
        inside.iter().map(|&cell| grid[cell]).sum::<u32>() == grid[a] + grid[b]
    },
};

fn from_bulbs(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let bulbs = || motifs.shapes.iter().flat_map(|shapes| &shapes.items).map(|(_, cells)| cells);
    let arrow = |way: Vec<Cell>| {
        let bulb = bulbs().filter(|bulb| bulb.contains(&way[0])).max_by_key(|bulb| bulb.len())?;
        blank.on(way.into_iter().skip_while(|cell| bulb.contains(cell))).with("bulb", Setting::Cells(bulb.clone())).ok()
    };
    let guesses = Guess::each(&motifs.arrows, |arrows| {
        let ways = arrows.rooted(bulbs().flatten().copied().collect())?;
        ways.into_iter().filter(|way| way.has_head).map(|way| arrow(way.cells)).collect::<Option<Vec<Clue>>>()
    });
    let bulb = |clue: &Clue| clue.other_cells("bulb").iter().copied().collect::<CellSet>();
    guesses.into_iter().map(|guess| guess.with_shapes(motifs, bulb)).collect()
}
