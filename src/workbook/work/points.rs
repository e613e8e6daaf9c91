//! The points that the chart of a cracked board plots.

use super::{Column, Inputs, Work};
use crate::draw::loose_ends;
use crate::grid::polygon::Point;
use crate::grid::{Cracked, Digit, DigitSet, Layout};
use crate::workbook::formula::{Expr, when};

/// Outside the chart's axes, where a point is not drawn.
const HIDDEN: f64 = -9.0;

/// The two coordinates of some points. An empty row breaks a line.
pub(in crate::workbook) type Series = [Column; 2];

/// How a digit came to be set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::workbook) enum Hand {
    Given,
    Entered,
    Guessed,
}

pub(in crate::workbook) struct Points {
    /// The sides inside groups, then those round them.
    pub(in crate::workbook) sides: [Series; 2],
    /// The runs of each style that is used, and their ends, after the style's number.
    pub(in crate::workbook) runs: Vec<(usize, Series, Option<Series>)>,
    pub(in crate::workbook) names: Series,
    /// Where a digit is set in each hand.
    pub(in crate::workbook) digits: Vec<(Digit, Hand, Series)>,
}

impl Points {
    pub(super) fn new(work: &mut Work, layout: &Layout, cracked: &Cracked, inputs: &Inputs) -> Self {
        let sides = [false, true].map(|is_heavy| lines(work, layout.outlines(is_heavy)));
        let with_ends = |(style, routes): (usize, Vec<Vec<Point>>)| {
            let ends = loose_ends(&routes);
            (style, lines(work, routes), (!ends.is_empty()).then(|| lines(work, vec![ends])))
        };
        let runs = cracked.routes_by_style().into_iter().map(with_ends).collect();
        let hearts = lines(work, vec![cracked.hearts.clone()]);
        let names = lines(work, vec![cracked.name_spots()]);
        let mut digits = Vec::new();
        for digit in DigitSet::up_to(layout.size) {
            for hand in [Hand::Given, Hand::Entered, Hand::Guessed] {
                let is_shown = |cell: usize| {
                    inputs.is_given[cell]
                        .is(hand == Hand::Given)
                        .and(inputs.is_guess.at(cell).is(hand == Hand::Guessed))
                        .and(inputs.digit.at(cell).is(digit))
                };
                let across = work.column(inputs.table, &format!("where {digit} is drawn"), |cell| {
                    when(is_shown(cell), hearts[0].at(cell), HIDDEN)
                });
                digits.push((digit, hand, [across, hearts[1]]));
            }
        }
        Self { sides, runs, names, digits }
    }
}

fn lines(work: &mut Work, lines: Vec<Vec<Point>>) -> Series {
    let mut points: Vec<Option<Point>> =
        lines.into_iter().flat_map(|line| line.into_iter().map(Some).chain([None])).collect();
    points.pop();
    let table = work.table("Points", points.len());
    let rounded = |share: f64| Expr::from((share * 1e4).round() / 1e4);
    // A chart's second axis runs upwards.
    [(0, "across"), (1, "up")].map(|(axis, title)| {
        work.listed(
            table,
            title,
            points.iter().map(|point| point.map_or(Expr::BLANK, |[x, y]| rounded([x, 1.0 - y][axis]))),
        )
    })
}
