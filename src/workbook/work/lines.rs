//! The sandwich sums of whole rows and columns: a template's typed ones, and what is shown of any.

use super::constraints::{Cover, Live, LiveWay, LiveWays, Survival};
use super::labels::NO_LABEL;
use super::reading::{LiveClue, Source};
use super::{Column, Work};
use crate::constraint::{Sandwich, Way, Ways, usual_crusts};
use crate::grid::{Axis, Digit, DigitSet};
use crate::puzzle::{Bound, Puzzle};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Guarded, Set, Term, Test, first_of, greatest, when};

/// Stands for a line that has no sum.
const NO_SUM: i32 = -1;

/// A line, and for each of its ways the places of the low and the high crust, from 1.
#[derive(Clone)]
pub(in crate::workbook) struct Crusts {
    pub(in crate::workbook) line: (Axis, usize),
    pub(in crate::workbook) digits: [Digit; 2],
    pub(in crate::workbook) sum: Expr,
    pub(in crate::workbook) places: [Column; 2],
}

pub(in crate::workbook) struct Line {
    pub(in crate::workbook) crusts: Crusts,
    /// For each way, the digits between the crusts and how many they are.
    pub(in crate::workbook) fillings: Vec<Set>,
    pub(in crate::workbook) width: Column,
    pub(in crate::workbook) survivors: Column<Survival>,
}

impl Line {
    pub(in crate::workbook) fn has_sum(&self) -> Test {
        self.crusts.has_sum()
    }

    pub(in crate::workbook) fn name(&self) -> String {
        name(self.crusts.line)
    }
}

fn name((axis, index): (Axis, usize)) -> String {
    format!("{} {}", axis.noun(), index + 1)
}

impl Crusts {
    pub(super) fn has_sum(&self) -> Test {
        self.sum.is_not(NO_SUM)
    }

    pub(super) fn finished(&self, work: &mut Work, ways: &LiveWays, is_read: &Test) -> Line {
        let [low, high] = self.places;
        let width = work.column(ways.table, "cells between", |row| {
            greatest([low.at(row) - high.at(row), high.at(row) - low.at(row)]) - 1
        });
        Line {
            crusts: self.clone(),
            fillings: ways.ways.iter().map(|way| way.digits.clone()).collect(),
            width,
            survivors: ways.shown(work, is_read),
        }
    }
}

/// `None` unless the ways are a sandwich's.
pub(super) fn known(work: &mut Work, puzzle: &Puzzle, bound: &Bound, live: &LiveWays) -> Option<Crusts> {
    let ways = bound.constraint.as_ways()?;
    let Sandwich { line, crusts, sum } = ways.as_sandwich()?;
    let givens = puzzle.givens.to_lists(puzzle.size());
    let places = [0, 1].map(|crust| {
        work.listed(
            live.table,
            "place of a crust",
            ways.surviving(&givens).map(|way| (way.crust_places()[crust] + 1).into()),
        )
    });
    Some(Crusts { line, digits: crusts, sum: sum.into(), places })
}

/// Adds a clue for every line of a template. Each copies the ways of its sum from a table of all.
/// Returns sentences on the sums that are not understood.
pub(super) fn typed(work: &mut Work, workbook: &Workbook, clues: &mut Vec<LiveClue>) -> Vec<Expr> {
    let size = workbook.puzzle().size();
    let (digits, mut problems) = (usual_crusts(size), Vec::new());
    let others = DigitSet::up_to(size) - digits.into_iter().collect();
    let by_sum: Vec<Vec<Way>> = (0..=others.sum())
        .map(|sum| Ways::sandwich(size, Sandwich { line: (Axis::Row, 0), crusts: digits, sum }).all().to_vec())
        .collect();
    let (most, every) = (by_sum.iter().map(Vec::len).max().unwrap_or(0), by_sum.concat());
    let all = work.table("Every arrangement", every.len());
    let sums = work.column(all, "sum", |row| Expr::from(every[row].filling().digits.sum()));
    let places = [0, 1]
        .map(|crust| work.column(all, "place of a crust", |row| Expr::from(every[row].crust_places()[crust] + 1)));
    let fillings = work.column(all, "filling", |row| every[row].filling().digits.term());
    for line @ (axis, index) in Axis::lines(size) {
        let text = work.value("typed sum", Guarded::typed(workbook.entries.typed_sum(axis, index)));
        let sum = work.value("sum", text.text().whole_number_or(NO_SUM));
        problems.push(when(
            sum.is_not(NO_SUM).or(text.is_any_of(&NO_LABEL)),
            "",
            format!("The sum of {} is not a number.", name(line)),
        ));
        let (first, count) =
            (work.value("first arrangement", sums.find(&sum)), work.value("arrangements", sums.count_of(&sum)));
        let table = work.table(&name(line), most);
        let [low, high] = places.map(|crust| {
            work.column(table, "place of a crust", |rank| when(count.above(rank), crust.of(&first.down(rank)), 1))
        });
        let filling =
            work.column(table, "filling", |rank| when(count.above(rank), fillings.of(&first.down(rank)), Set::EMPTY));
        let allowed_at = |place: usize| {
            work.column(table, &format!("place {place}"), |row| {
                let on_a_crust = [low, high]
                    .into_iter()
                    .zip(digits)
                    .map(|(at, crust)| (at.at(row).is(place), DigitSet::of(crust).term()));
                first_of(
                    on_a_crust,
                    when(
                        ((low.at(row) - place) * (high.at(row) - place)).below(0),
                        filling.at(row),
                        others.term().less(filling.at(row)),
                    ),
                )
            })
        };
        let allows: Vec<Column<Set>> = (1..=size).map(allowed_at).collect();
        let way = |row: usize| LiveWay {
            exists: count.above(row),
            allows: allows.iter().map(|place| place.at(row)).collect(),
            cover: Cover::Whole,
            digits: filling.at(row),
        };
        let ways = LiveWays::new(table, (0..most).map(way).collect());
        clues.push(LiveClue::new(
            Live::Ways(axis.line(size, index).collect(), ways),
            Source::Typed(Box::new(Crusts { line, digits, sum, places: [low, high] })),
            format!("The sum in {} cannot be met.", name(line)),
        ));
    }
    problems
}
