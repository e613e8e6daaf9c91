//! The quadruple: the listed digits, repeats counted, are among the four cells round a corner.

use super::Clue;
use super::sign::Guess;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Takes};
use crate::Error;
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::{BLACK, Decoration, WHITE};
use crate::grid::Digit;
use crate::grid::touches;
use crate::motif::{Label, Motifs};
use crate::words::{all_of, joined};

pub(super) static QUADRUPLE: Rule = Rule {
    name: "quadruple",
    spellings: &[("quad", "")],
    variant: "quadruple",
    form: Form::Shape,
    parameters: &[Parameter::required(&["digits"], Takes::Digits)],
    keys: &[Key::drawn("quadruple", KeyForm::Cells)],
    signs: &[Sign::new(
        at_corners,
        &["quad|quadruple", "circle|clue|corner|intersection surround|four|4|touch|around|2x2 !not !sum"],
    )
    .by_custom()],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |clue, size| {
        let is_round_a_corner = clue.cells.len() <= 4
            && clue.cells.iter().all(|&a| clue.cells.iter().all(|&b| a == b || touches(size, a, b)));
        if !is_round_a_corner || clue.digits("digits").len() > clue.cells.len() {
            return Err(Error::invalid(
                "a quadruple has up to four digits, for the four cells round one corner",
                "Correct its cells or its digits",
            ));
        }
        if let Some(Setting::Digits(digits)) = clue.slot("digits") {
            digits.sort();
        }
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "quadruple".to_owned(),
    sentence: |_| "The digits in a circle on a corner are among the four cells round it.".to_owned(),
    gist: |_| "circle four|4|surround|touch appear|placed|among",
    at_sight: |clue| {
        Some(format!("Its four cells hold {}, which leaves no room for another digit.", all_of(clue.digits("digits"))))
    },
    constraints: |clue| {
        let mut ways: Vec<Vec<Part>> = vec![Vec::new()];
        for &digit in clue.digits("digits") {
            // Equal digits take their cells in order, and cells that do not see each other.
            let is_free = |place: usize, part: &Part| {
                let other = part.places.trailing_zeros() as usize;
                other != place
                    && (!part.digits.contains(digit)
                        || (other < place && !clue.layout.peers[clue.cells[other]].contains(clue.cells[place])))
            };
            let longer = |parts: &Vec<Part>| -> Vec<Vec<Part>> {
                let places = (0..clue.cells.len()).filter(|&place| parts.iter().all(|part| is_free(place, part)));
                places.map(|place| [parts, &[Part::single(place, digit)][..]].concat()).collect()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        vec![Constraint::Ways(Ways::listed(clue.size(), clue.cells.clone(), ways.iter().map(|parts| Way::of(parts))))]
    },
    decorations: |clue| {
        let (at @ [x, y], rows) = (clue.middle(&clue.cells), clue.digits("digits").chunks(2));
        let top = y - 0.095 * (rows.len() as f64 - 1.0);
        let texts = (0..)
            .zip(rows)
            .map(|(row, digits)| Decoration::text([x, top + 0.19 * f64::from(row)], joined(digits, ""), 0.21));
        [Decoration::circle(at, 0.52, WHITE, Some(BLACK))].into_iter().chain(texts).collect()
    },
    holds: |clue, grid| {
        let (digits, values) = (clue.digits("digits"), clue.values(grid));
        digits.iter().all(|digit| {
            digits.iter().filter(|other| *other == digit).count()
                <= values.iter().filter(|&&value| value == digit.value()).count()
        })
    },
};

/// What is no digit, such as `?`, says nothing.
fn at_corners(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let clue = |corner: &Label| {
        let digits: Vec<Digit> = corner.text.chars().filter_map(Digit::from_char).collect();
        digits.first()?;
        blank.on(corner.cells.iter().copied()).with("digits", Setting::Digits(digits)).ok()
    };
    Guess::each(&motifs.corners, |corners| [corners.items.iter().filter_map(clue).collect()])
}
