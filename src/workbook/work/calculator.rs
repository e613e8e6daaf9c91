//! The calculator: the sets of digits that make a sum, with those that a chosen clue has lost apart.

use super::constraints::Survival;
use super::reading::Reading;
use super::{Books, Column, Inputs, Line, Work};
use crate::constraint::{Constraint, usual_crusts};
use crate::grid::{Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::workbook::formula::{
    Expr, Guarded, Kind, Row, Set, Term, all, any, count, first_of, joined, say_if, total_where, when, words,
};
use crate::workbook::places::{self, Tab};

/// No sum is made by more sets of digits.
const MOST_SETS: usize = 24;
const NO_SUM: i32 = -1;

pub(in crate::workbook) struct Calculator {
    /// What can be chosen.
    pub(in crate::workbook) choices: Column,
    pub(in crate::workbook) alive: Expr,
    pub(in crate::workbook) dead: Expr,
}

/// A cage or a line.
struct Choice<'a> {
    /// As the list has it: `r6 = 15`.
    label: Expr,
    /// What else names it: for a line, `r6` and `row 6`; for a cage, any of its cells.
    names: Vec<String>,
    cells: &'a [Row],
    sum: Expr,
    /// 0 for any.
    size: Expr,
    pool: DigitSet,
    sets: &'a [Set],
    survivors: Column<Survival>,
}

pub(super) fn as_sum(set: DigitSet) -> Guarded {
    Guarded::new(set.as_sum())
}

fn fillers(puzzle: &Puzzle, crusts: [Digit; 2]) -> DigitSet {
    puzzle.digits() - crusts.into_iter().collect()
}

fn choices<'a>(puzzle: &Puzzle, inputs: &Inputs, reading: &'a Reading) -> Vec<Choice<'a>> {
    let cages = reading.cages.iter().map(|sets| Choice {
        label: say_if(sets.cage.sum.above(0), words![inputs.name.of(&sets.cage.members[0]), " = ", &sets.cage.sum]),
        names: Vec::new(),
        cells: &sets.cage.members,
        sum: sets.cage.sum.clone(),
        size: count(sets.cage.members.iter().map(|member| member.exists().flag())),
        pool: puzzle.digits(),
        sets: &sets.sets,
        survivors: sets.survivors,
    });
    let label = |line: &Line| puzzle.layout.line_label(line.crusts.line.0, line.crusts.line.1);
    let lines = reading.lines.iter().map(|line| Choice {
        label: words![label(line), say_if(line.has_sum(), words![" = ", &line.crusts.sum])],
        names: vec![label(line), line.name().replace(' ', "")],
        cells: &[],
        sum: line.crusts.sum.clone(),
        size: 0.into(),
        pool: fillers(puzzle, line.crusts.digits),
        sets: &line.fillings,
        survivors: line.survivors,
    });
    cages.chain(lines).collect()
}

/// A set as a piece of text that can be found among others.
fn tag(set: &Set) -> Expr {
    words!["/", set.code(), "/"]
}

impl Calculator {
    /// `None` for a puzzle without sums.
    pub(super) fn new(work: &mut Work, puzzle: &Puzzle, Books { inputs, reading, .. }: &Books) -> Option<Self> {
        let choices = choices(puzzle, inputs, reading);
        let has_sums = puzzle.constraints.iter().any(|bound| matches!(bound.constraint, Constraint::Sum(_)));
        if choices.is_empty() && !has_sums {
            return None;
        }
        let [clue, typed_sum, typed_size] = places::CALCULATOR.map(|input| {
            work.value("typed", Guarded::typed(Expr::within(Tab::Board, places::calculator_row(), input.first)))
        });
        let table = work.table("Choices", choices.len());
        let labels = work.listed(table, "label", choices.iter().map(|choice| choice.label.clone()));
        // MATCH would take what is typed for a pattern.
        let rows = work.column(inputs.table, "number", Row::at).in_turn().number();
        let cell = work.value("cell named", Row::decoded(total_where([inputs.name.in_turn().is(clue.text())], rows)));
        let is_named = |row: usize| {
            let Choice { names, cells, sum, .. } = &choices[row];
            let by_name = names.iter().map(|name| clue.is_any_of(&[name]));
            let by_cell = all([cell.exists(), sum.above(0), any(cells.iter().map(|member| member.is(&cell)))]);
            when(clue.is_empty(), false, any(by_name.chain([by_cell, Guarded::typed(labels.at(row)).is(&clue)])).flag())
        };
        let is_chosen = work.listed(table, "is chosen", (0..choices.len()).map(is_named));
        let sums = work.listed(table, "sum", choices.iter().map(|choice| choice.sum.clone()));
        let sizes = work.listed(table, "size", choices.iter().map(|choice| choice.size.clone()));
        let pools = work.listed(table, "pool", choices.iter().map(|choice| choice.pool.term()));
        let tags = |(row, choice): (usize, &Choice)| {
            let each =
                choice.sets.iter().zip(choice.survivors.each()).map(|(set, way)| say_if(way.is_alive(), tag(set)));
            say_if(is_chosen.at(row).is_on(), joined(each))
        };
        let living = work.listed(table, "sets alive", choices.iter().enumerate().map(tags));

        // A sum that is typed goes before the choice.
        let typed_sum = work.value("typed sum", typed_sum.text().whole_number_or(NO_SUM));
        let chosen = work.value("chosen", when(typed_sum.is(NO_SUM), is_chosen.first(), Row::NONE));
        let has_only_lines = reading.cages.is_empty() && !reading.lines.is_empty();
        let usual_pool = if has_only_lines { fillers(puzzle, usual_crusts(puzzle.size())) } else { puzzle.digits() };
        let total = work.value("sum asked", sums.pick(&chosen, &typed_sum));
        let size = work.value("size asked", sizes.pick(&chosen, typed_size.text().whole_number_or(0)));
        let pool = work.value("pool asked", pools.pick(&chosen, usual_pool));

        let (slots, keys) = (work.table("Sets that fit", MOST_SETS), work.sets.keys);
        let (so_far, spelt) = (fitting_so_far(work, &total, &size, &pool), work.set_column("as a sum", as_sum));
        let found = work.column(slots, "row", |slot| so_far.find(slot + 1));
        let is_dead = work.column(slots, "is dead", |slot| {
            let is_missing = living.of(&chosen).find(tag(&keys.of(&found.at(slot)))).is(0);
            when(found.at(slot).exists().and(chosen.exists()), is_missing.flag(), false)
        });
        let listed = |dead: bool| {
            joined((0..MOST_SETS).map(|slot| {
                let is_listed = found.at(slot).exists().and(is_dead.at(slot).is(dead));
                say_if(is_listed, words!["   ", spelt.of(&found.at(slot)).text()])
            }))
        };
        let is_unknown = total.is(NO_SUM).and(chosen.is_none()).and(clue.length().above(0));
        let (remedy, invitation) = match choices[..] {
            [] => ("This puzzle has none: type a sum.", "Type a sum below to see its sets of digits."),
            _ => (
                "Choose one from the list.",
                "Choose a cage or a line below, or type a sum, to see its sets of digits.",
            ),
        };
        let alive = work.value("sets alive", listed(false));
        let cases = [
            (is_unknown, words![clue.text().part(1, 20), " names no cage or line with a sum. ", remedy]),
            (total.is(NO_SUM), invitation.into()),
            (found.at(0).is_none(), words!["No set of digits makes ", &total, "."]),
            (alive.is(""), words!["No set that makes ", &total, " is left."]),
        ];
        let is_overruled = typed_sum.is_not(NO_SUM).and(is_chosen.count().above(0));
        let overruled = say_if(is_overruled, "Delete the sum below to see the cage or line. ");
        Some(Self {
            choices: labels,
            alive: overruled.then(first_of(cases, words![&total, " is", alive])),
            dead: say_if(is_dead.count().above(0), words!["No longer", listed(true)]),
        })
    }
}

/// For each row of the table of sets, how many up to there have this total and size, and come from the pool.
fn fitting_so_far(work: &mut Work, total: &Expr, size: &Expr, pool: &Set) -> Column {
    let (table, keys) = (work.sets.table, work.sets.keys);
    let sums: Column = work.set_column("sum", |set| set.sum().into());
    let sizes: Column = work.set_column("size", |set| set.len().into());
    let so_far = work.reserve(table, "fitting so far");
    work.fill(so_far, |set| {
        let fits = all([size.is(0).or(sizes.at(set).is(size)), pool.includes(keys.at(set))]);
        let before = set.checked_sub(1).map_or(0.into(), |before| so_far.at(before));
        before + when(sums.at(set).is(total), fits.flag(), false).number()
    })
}
