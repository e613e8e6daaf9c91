//! The calculator: the sets of digits that make a sum, with those that a chosen clue has lost apart.

use super::inputs::{GUARD, typed};
use super::{Books, Column, Slot, Work};
use crate::constraint::{Constraint, usual_crusts};
use crate::grid::{Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::workbook::formula::{Expr, all, first_of, joined, sum, when};
use crate::workbook::places::{self, Tab};
use crate::workbook::primes::encoded;

/// No sum is made by more sets of digits.
const MOST_SETS: usize = 24;

pub(in crate::workbook) struct Calculator {
    /// What can be chosen.
    pub(in crate::workbook) choices: Column,
    pub(in crate::workbook) alive: Expr,
    pub(in crate::workbook) dead: Expr,
}

/// A cage or a line.
struct Choice<'a> {
    label: Expr,
    sum: Expr,
    /// 0 for any.
    size: Expr,
    pool: DigitSet,
    sets: &'a [Expr],
    survivors: Column,
}

pub(super) fn as_sum(set: DigitSet) -> Expr {
    format!("{GUARD}{}", if set.is_empty() { "nothing".to_owned() } else { set.as_sum() }).into()
}

impl Calculator {
    /// `None` for a puzzle without sums.
    pub(super) fn new(work: &mut Work, puzzle: &Puzzle, Books { inputs, reading, .. }: &Books) -> Option<Self> {
        let fillers = |crusts: [Digit; 2]| puzzle.digits() - crusts.into_iter().collect();
        let cages = reading.cages.iter().map(|sets| Choice {
            label: when(sets.cage.sum.is_on(), inputs.name.pick(&sets.cage.members[0], ""), ""),
            sum: sets.cage.sum.clone(),
            size: sum(sets.cage.members.iter().map(|member| member.number().is_on().flag())),
            pool: puzzle.digits(),
            sets: &sets.sets,
            survivors: sets.survivors,
        });
        let lines = reading.lines.iter().map(|line| Choice {
            label: line.name().into(),
            sum: line.crusts.sum.clone(),
            size: 0.into(),
            pool: fillers(line.crusts.digits),
            sets: &line.fillings,
            survivors: line.survivors,
        });
        let choices: Vec<Choice> = cages.chain(lines).collect();
        if choices.is_empty() && !puzzle.constraints.iter().any(|bound| matches!(bound.constraint, Constraint::Sum(_)))
        {
            return None;
        }
        let [chosen, typed_sum, typed_size] = places::CALCULATOR
            .map(|input| work.value("typed", typed(Expr::within(Tab::Board, places::calculator_row(), input.first))));
        let table = work.table("Choices", choices.len());
        let mut column = |title: &str, part: &dyn Fn(usize, &Choice) -> Expr| {
            work.listed(table, title, choices.iter().enumerate().map(|(row, choice)| part(row, choice)))
        };
        let labels = column("label", &|_, choice| choice.label.clone());
        let is_chosen =
            column("is chosen", &|row, _| chosen.is_not(GUARD).and(typed(labels.at(row)).is(&chosen)).flag());
        let parts = [
            column("sum", &|_, choice| choice.sum.clone()),
            column("size", &|_, choice| choice.size.clone()),
            column("pool", &|_, choice| encoded(choice.pool)),
        ];
        let code = |set: &Expr| Expr::from("/").then(set).then("/");
        let living = column("sets alive", &|row, choice| {
            let each =
                choice.sets.iter().enumerate().map(|(way, set)| when(choice.survivors.at(way).is_on(), code(set), ""));
            when(is_chosen.at(row).is_on(), joined(each), "")
        });
        let number = work.value("chosen", is_chosen.range().place_of(1));
        let (row, usual_pool) = (
            Slot::Chosen(number.clone()),
            if reading.cages.is_empty() && !reading.lines.is_empty() {
                fillers(usual_crusts(puzzle.size()))
            } else {
                puzzle.digits()
            },
        );
        // A sum that is typed goes before the choice.
        let typed_sum = work.value("typed sum", typed_sum.part(2, 9).whole_number_or(-1));
        let asked = [typed_sum.clone(), typed_size.part(2, 9).whole_number_or(0), encoded(usual_pool)];
        let [total, size, pool] = [0, 1, 2].map(|part| {
            work.value("asked", when(typed_sum.below(0), parts[part].pick(&row, &asked[part]), &asked[part]))
        });
        let (sets, keys) = (work.sets.table, work.sets.keys);
        let [sums, sizes, words] = [
            work.set_column("sum", |set| set.sum().into()),
            work.set_column("size", |set| set.len().into()),
            work.set_column("as a sum", as_sum),
        ];
        let so_far = work.reserve(sets, "fitting so far");
        work.fill(so_far, |set| {
            let fits = all([size.is(0).or(sizes.at(set).is(&size)), pool.modulo(keys.at(set)).is(0)]);
            set.checked_sub(1).map_or(0.into(), |before| so_far.at(before))
                + when(sums.at(set).is(&total), fits.flag(), 0)
        });
        let slots = work.table("Sets that fit", MOST_SETS);
        let found = work.column(slots, "row", |slot| so_far.range().place_of(slot + 1));
        let is_dead = work.column(slots, "is dead", |slot| {
            when(
                all([found.at(slot).is_on(), number.is_on(), typed_sum.below(0)]),
                living.range().nth(&number).find(code(&keys.range().nth(found.at(slot)))).is(0).flag(),
                0,
            )
        });
        let listed = |dead: u32| {
            joined((0..MOST_SETS).map(|slot| {
                when(
                    found.at(slot).is_on().and(is_dead.at(slot).is(dead)),
                    Expr::from("   ").then(words.range().nth(found.at(slot)).part(2, 99)),
                    "",
                )
            }))
        };
        let cases = [
            (total.below(0), "Choose a cage or a line below, or type a sum, to see its sets of digits.".into()),
            (found.at(0).is(0), Expr::from("No set of digits makes ").then(&total).then(".")),
        ];
        Some(Self {
            choices: labels,
            alive: first_of(cases, total.then(" is").then(listed(0))),
            dead: when(is_dead.range().total().is_on(), Expr::from("No longer").then(listed(1)), ""),
        })
    }
}
