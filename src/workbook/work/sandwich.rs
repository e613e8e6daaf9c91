//! Reading the sandwich sum of a whole row or column. A line has a table with a row for each
//! arrangement, which gains a column of survivors with each sweep.

use super::inputs::{GUARD, typed};
use super::{Column, Table, Work};
use crate::marks::reading::surviving_arrangements;
use crate::puzzle::{Arrangement, Axis, Cell, Digit, DigitSet, Puzzle, Sandwich, usual_crusts};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Test, all, any, first_of, greatest, lcm, least, product, sum, total_where, when};
use crate::workbook::places::Tab;
use crate::workbook::primes::{encoded, prime};

/// Stands for a line that has no sum.
const NO_SUM: i32 = -1;

/// An arrangement: whether there is one, the places of the two crusts from 1, and the filling.
type Way = [Expr; 4];

fn way(arrangement: &Arrangement) -> Way {
    [1.into(), (arrangement.places[0] + 1).into(), (arrangement.places[1] + 1).into(), encoded(arrangement.filling)]
}

pub(in crate::workbook) struct Line {
    pub(in crate::workbook) sandwich: Sandwich,
    pub(in crate::workbook) sum: Expr,
    /// How many arrangements survive the latest sweep.
    pub(in crate::workbook) count: Expr,
    table: Table,
    /// For each place, what each arrangement allows there.
    allows: Vec<Column>,
    /// For each digit, the set that holds it in each arrangement: a crust, the filling or the rest.
    homes: Vec<Expr>,
    width: Column,
    survives: Column,
    /// What the line's lists added up to after its latest sweep.
    left_as: Option<Expr>,
}

impl Line {
    /// The lines of a puzzle. Only the arrangements that fit a line's own givens are kept.
    pub(super) fn known(work: &mut Work, puzzle: &Puzzle) -> Vec<Self> {
        let givens = puzzle.givens.to_lists(puzzle.size());
        let line = |sandwich: &Sandwich| {
            let ways = surviving_arrangements(sandwich, &givens).map(|arrangement| way(&arrangement)).collect();
            Self::new(work, puzzle, sandwich.clone(), sandwich.sum.into(), ways)
        };
        puzzle.sandwiches().filter(|sandwich| sandwich.line.is_some()).map(line).collect()
    }

    /// Every line of the template. Each copies the arrangements of its sum from a table of all.
    pub(super) fn typed(work: &mut Work, workbook: &Workbook) -> Vec<Self> {
        let by_sum: Vec<Vec<Arrangement>> =
            (0..=35).map(|sum| Arrangement::all(9, usual_crusts(9), sum).collect()).collect();
        let (most, every) = (by_sum.iter().map(Vec::len).max().unwrap_or(0), by_sum.concat());
        let table = work.table("Every arrangement", every.len());
        let sums = work.column(table, "sum", |row| every[row].filling.sum().into()).range();
        let parts = [(1, "place of 1"), (2, "place of 9"), (3, "filling")]
            .map(|(part, title)| work.column(table, title, |row| way(&every[row])[part].clone()));
        let line = |(axis, index): (Axis, usize)| {
            let text = work.value("typed sum", typed(Expr::cell(Tab::Board, workbook.entries.sum(axis, index))));
            let is_blank = any(["", ".", "-"].map(|blank| text.is(GUARD.to_owned() + blank)));
            let number = text.part(2, 9).number_or(99);
            let sum = work.value("sum", first_of([(is_blank, NO_SUM.into()), (number.below(0), 99.into())], number));
            let (first, count) =
                (work.value("first arrangement", sums.place_of(&sum)), work.value("arrangements", sums.count_of(&sum)));
            let copied = |rank: usize| {
                let [low, high, filling] =
                    parts.map(|part| when(count.above(rank), part.range().nth(&first + rank), 1));
                [count.above(rank).flag(), low, high, filling]
            };
            Self::new(
                work,
                workbook.puzzle(),
                Sandwich::on_line(9, axis, index, 0),
                sum,
                (0..most).map(copied).collect(),
            )
        };
        Axis::BOTH.into_iter().flat_map(|axis| (0..9).map(move |index| (axis, index))).map(line).collect()
    }

    fn new(work: &mut Work, puzzle: &Puzzle, sandwich: Sandwich, sum: Expr, mut ways: Vec<Way>) -> Self {
        if ways.is_empty() {
            ways.push([0, 1, 1, 1].map(Expr::from));
        }
        let crusts = sandwich.crusts(puzzle.size());
        let others = encoded(puzzle.digits() - crusts.into_iter().collect::<DigitSet>());
        let table = work.table(&sandwich.name(&puzzle.layout), ways.len());
        let survives = work.column(table, "exists", |row| ways[row][0].clone());
        let [low, high, filling] = [(1, "low crust"), (2, "high crust"), (3, "filling")]
            .map(|(part, title)| work.kept(table, title, ways.iter().map(|way| way[part].clone())));
        let filling_or_rest = |row: usize, is_inside: Test| when(is_inside, &filling[row], &others / &filling[row]);
        let allowed_at = |place: usize| {
            work.column(table, &format!("place {place}"), |row| {
                let on_a_crust = [&low[row], &high[row]]
                    .into_iter()
                    .zip(crusts)
                    .map(|(at, crust)| (at.is(place), prime(crust).into()));
                first_of(on_a_crust, filling_or_rest(row, ((&low[row] - place) * (&high[row] - place)).below(0)))
            })
        };
        let allows = (1..=puzzle.size()).map(allowed_at).collect();
        let home = |digit: Digit| match crusts.contains(&digit) {
            true => prime(digit).into(),
            false => work
                .column(table, &format!("set with {digit}"), |row| filling_or_rest(row, filling[row].holds(digit)))
                .range(),
        };
        let homes = puzzle.digits().iter().map(home).collect();
        let width =
            work.column(table, "cells between", |row| greatest([&low[row] - &high[row], &high[row] - &low[row]]) - 1);
        Self { sandwich, sum, count: 0.into(), table, allows, homes, width, survives, left_as: None }
    }

    pub(in crate::workbook) fn has_sum(&self) -> Test {
        self.sum.is_not(NO_SUM)
    }

    /// Whether a surviving arrangement allows a digit at a place.
    pub(in crate::workbook) fn allows(&self, place: usize, digit: Digit) -> Test {
        total_where([self.allows[place].range().is(&self.homes[digit.index()])], self.survives.range()).is_on()
    }

    /// Whether a surviving arrangement has this many cells between its crusts.
    pub(in crate::workbook) fn can_span(&self, width: usize) -> Test {
        total_where([self.width.range().is(width)], self.survives.range()).is_on()
    }

    fn lists(&self, lists: Column) -> Vec<Expr> {
        self.sandwich.path.iter().map(|cell| lists.at(cell.index())).collect()
    }

    /// Reads the line from the lists in `before`, and returns the new ones, which go in `after`.
    pub(super) fn sweep(
        &mut self,
        work: &mut Work,
        [before, after]: [Column; 2],
        is_reading: &Test,
    ) -> Vec<(Cell, Expr)> {
        let (lists, digits) = (self.lists(before), DigitSet::up_to(self.allows.len()));
        // Lists only shrink, so the same total means the same lists, and the work can be skipped.
        let left_as = self.left_as.replace(sum(self.lists(after)));
        let has_changed = work
            .value("changed", left_as.as_ref().map_or(1.into(), |left_as| sum(lists.clone()).below(left_as).flag()));
        let survived = self.survives;
        self.survives = work.column(self.table, "survives", |row| {
            let kept = || lists.iter().zip(&self.allows).map(|(list, allows)| list.common(allows.at(row)));
            let survives = when(least(kept()).is(1), 0, lcm(kept()).is(encoded(digits)).flag());
            when((survived.at(row) * &has_changed).is(0), survived.at(row), survives)
        });
        let counted = std::mem::replace(&mut self.count, work.value("survivors", self.survives.range().total()));
        let has_lost_some = left_as.map_or(true.into(), |_| self.count.below(counted));
        let strikes = work.value("strikes", all([is_reading.clone(), self.count.is_on(), has_lost_some]).flag());
        let narrowed = |(place, list): (usize, &Expr)| {
            let stays = |digit: Digit| when(list.lacks(digit), 1, when(self.allows(place, digit), prime(digit), 1));
            (self.sandwich.path[place], when(strikes.is_on(), product(digits.iter().map(stays)), list))
        };
        lists.iter().enumerate().map(narrowed).collect()
    }
}
