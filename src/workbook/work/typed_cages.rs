//! The killer template's cages, from the sums, arrows and labels on its Setup sheet. These formulas
//! read them as [`add_cages`](crate::formats::table::add_cages) does.

use super::inputs::is_any_of;
use super::rules::{CageRule, TypedCages};
use super::typed::{KEY, TypedCells, first_with_label, members, numbered, texts};
use super::{Column, Inputs, Slot, Work};
use crate::formats::table::ARROWS;
use crate::grid::{Cell, DigitSet, grid_neighbours, step};
use crate::words::spelt;
use crate::workbook::formula::{Expr, all, any, first_of, gcd, greatest, total_where, when};
use crate::workbook::places::Setup;
use crate::workbook::primes::{encoded, set_of};
use crate::workbook::style::TINTS;

/// No size and sum of a cage has more sets of digits.
const MOST_SETS: usize = 12;
/// Each doubles how far arrows are followed.
const LEAPS: usize = 4;

/// For each cell: the number of its cage or 0, and the sum typed in it, which is -1 if it is not
/// understood. Then a sentence on an arrow that leads nowhere.
fn read_cells(work: &mut Work, inputs: &Inputs, size: usize) -> (Column, Column, Expr) {
    let (table, text) = (inputs.table, texts(work, inputs, "typed cage", Setup::new(size).cages));
    let number = work.column(table, "typed number", |cell| text.at(cell).part(2, 9).whole_number_or(-1));
    let arrow = work.column(table, "arrow", |cell| {
        first_of(
            (1..).zip(ARROWS).map(|(way, (sign, _)): (u32, _)| (is_any_of(&text.at(cell), &[sign]), way.into())),
            0,
        )
    });
    let is_label = work.column(table, "is a label", |cell| {
        when(any([is_any_of(&text.at(cell), &["", ".", "-"]), number.at(cell).above(-1), arrow.at(cell).is_on()]), 0, 1)
    });
    // Among labels, a `v` or a number is a label too, unless another arrow shows otherwise.
    let points = work
        .value(
            "arrows point",
            any((1..ARROWS.len()).map(|way| arrow.range().count_of(way).is_on()))
                .or(is_label.range().total().is(0))
                .flag(),
        )
        .is_on();
    let equals = work.column(table, "place of =", |cell| text.at(cell).then("=").find("="));
    let typed_sum = work.column(table, "typed sum", |cell| {
        let bare = when(points.clone().and(number.at(cell).is_on()), number.at(cell), 0);
        when(
            text.at(cell).length().below(equals.at(cell)),
            bare,
            text.at(cell).part(equals.at(cell) + 1, 9).whole_number_or(-1),
        )
    });
    let label = work.column(table, "label", |cell| {
        let cases = [
            (number.at(cell).is(0).or(points.clone().and(arrow.at(cell).is_on())), ">".into()),
            (points.clone().and(number.at(cell).is_on()), format!(">={cell}").into()),
        ];
        first_of(cases, text.at(cell).left(equals.at(cell) - 1))
    });
    let exact = first_with_label(work, inputs, label);
    let joined = join_cases(work, inputs, size, [label, exact, typed_sum]);
    let mut target = work.column(table, "points at", |cell| {
        let beside = |(down, right)| step(size, Cell::from_index(cell), down, right).map_or(cell, Cell::index) + 1;
        first_of(
            (1..).zip(ARROWS).map(|(way, (_, stride)): (u32, _)| {
                (points.clone().and(arrow.at(cell).is(way)), beside(stride).into())
            }),
            cell + 1,
        )
    });
    for _ in 0..LEAPS {
        let nearer = target;
        target = work.column(table, "leads to", |cell| nearer.range().nth(nearer.at(cell)));
    }
    let key = work.column(table, "key of its cage", |cell| joined.range().nth(target.at(cell)));
    let first =
        work.column(table, "first of its cage", |cell| when(key.at(cell).is(0), 0, key.range().place_of(key.at(cell))));
    let is_lost = work.column(table, "arrow is lost", |cell| {
        all([points.clone(), arrow.at(cell).is_on(), key.at(cell).is(0)]).flag()
    });
    let lost = work.value("first lost arrow", is_lost.range().place_of(1));
    let problem = when(
        lost.is_on(),
        Expr::from("The arrow in ").then(inputs.name.range().nth(&lost)).then(" does not lead to a sum yet."),
        "",
    );
    (numbered(work, inputs, first), typed_sum, problem)
}

/// A label with no sum joins one beside it that has a sum and differs only in letter case.
fn join_cases(work: &mut Work, inputs: &Inputs, size: usize, [label, exact, typed_sum]: [Column; 3]) -> Column {
    let is_alike = |cell: usize| exact.range().is(exact.at(cell));
    let sums = work.column(inputs.table, "sums with the label", |cell| {
        when(exact.at(cell).is_on(), total_where([is_alike(cell), typed_sum.range().is_on()], 1), 0)
    });
    let twin =
        work.column(inputs.table, "twin beside it", |cell| {
            let beside = grid_neighbours(size, Cell::from_index(cell)).iter().map(Cell::index);
            when(
                sums.at(cell).is(0),
                greatest(beside.map(|other| {
                    when(sums.at(other).is_on().and(label.at(other).is(label.at(cell))), exact.at(other), 0)
                })),
                0,
            )
        });
    let offer = work.column(inputs.table, "label with a twin", |cell| when(twin.at(cell).is_on(), exact.at(cell), -1));
    work.column(inputs.table, "joined label", |cell| {
        twin.pick(&Slot::Chosen(offer.range().place_of(exact.at(cell))), exact.at(cell))
    })
}

/// Also returns sentences on what is wrong with them.
pub(super) fn cages(
    work: &mut Work,
    inputs: &Inputs,
    size: usize,
    region: Column,
) -> (TypedCages, TypedCells, Vec<Expr>) {
    let ((cage, typed_sum, lost_arrow), table) =
        (read_cells(work, inputs, size), work.table("Cages", inputs.table.rows));
    let members = members(work, inputs, table, cage, size);
    let count = work.column(table, "cells", |row| cage.range().count_of(row + 1));
    let largest = work
        .column(table, "largest sum", |row| greatest(typed_sum.gather(&members[row], 0).into_iter().chain([0.into()])));
    let is_faulty = work.column(table, "sum is faulty", |row| {
        any(typed_sum.gather(&members[row], 0).into_iter().map(|other| (&other * (&other - largest.at(row))).is_not(0)))
            .flag()
    });
    let sum = work.column(table, "sum", |row| when(is_faulty.at(row).is_on(), 0, largest.at(row)));
    let name = work.column(table, "name", |row| {
        let of = when(sum.at(row).is_on(), Expr::from("of ").then(sum.at(row)).then(" "), "");
        when(
            count.at(row).is(0),
            "",
            Expr::from("the cage ").then(of).then("at ").then(inputs.name.pick(&members[row][0], "")),
        )
    });
    let sets = sets_by_size_and_sum(work, table, |row| sum.at(row) * KEY + count.at(row));
    let cage_sum = work.column(inputs.table, "its cage's sum", |cell| sum.pick(&Slot::Chosen(cage.at(cell)), 0));
    let corner_sum = work.column(inputs.table, "sum in the corner", |cell| {
        when(cage.before(cell).count_of(cage.at(cell)).is(0), cage_sum.at(cell), 0)
    });
    let (total, due) =
        (work.value("total of the cages", sum.range().total()), size as u32 * DigitSet::up_to(size).sum());
    let faulty = work.value("first faulty sum", is_faulty.range().place_of(1));
    let problems = vec![
        lost_arrow,
        when(
            faulty.is_on(),
            Expr::from("T")
                .then(name.range().nth(&faulty).part(2, 99))
                .then(" has two sums, or one that is not a number."),
            "",
        ),
        when(
            cage_sum.range().count_of(0).is(0).and(total.is_not(due)),
            Expr::from("The cages total ").then(&total).then(format!(", not {due}: check their sums.")),
            "",
        ),
        when(
            greatest([count.range()]).above(size),
            format!("A cage has more than {} cells: check its arrows or labels.", spelt(size)),
            "",
        ),
    ];
    let cages: Vec<CageRule> = members
        .into_iter()
        .zip(sets)
        .enumerate()
        .map(|(row, (members, sets))| CageRule { name: name.at(row), members, sum: sum.at(row), sets })
        .collect();
    let typed = TypedCages { table, cages, cage_of: cage.each().into_iter().map(Slot::Chosen).collect() };
    let tint = tints(work, inputs, size, &typed, cage);
    (typed, TypedCells { cage, region, sum: cage_sum, corner_sum, tint }, problems)
}

/// Looks each cage's sets up in a table of all of them.
fn sets_by_size_and_sum(work: &mut Work, cages: super::Table, key_of: impl Fn(usize) -> Expr) -> Vec<Vec<Expr>> {
    let digits = work.digits;
    let every: Vec<DigitSet> =
        (1..=digits.len()).flat_map(|size| (1..=digits.sum()).flat_map(move |sum| digits.subsets(size, sum))).collect();
    let table = work.table("Sets by size and sum", every.len());
    let key = work.column(table, "sum and size", |row| (every[row].sum() * KEY + every[row].len() as u32).into());
    let set = work.column(table, "set", |row| encoded(every[row]));
    let first = work.column(cages, "first set", |cage| key.range().place_of(key_of(cage)));
    let count = work.column(cages, "sets", |cage| key.range().count_of(key_of(cage)));
    let look_up = |rank: usize| {
        work.column(cages, "set", |cage| when(count.at(cage).above(rank), set.range().nth(first.at(cage) + rank), 1))
    };
    let sets: Vec<Column> = (0..MOST_SETS).map(look_up).collect();
    (0..cages.rows).map(|cage| sets.iter().map(|rank| rank.at(cage)).collect()).collect()
}

/// Gives each cage the first tint that no earlier neighbour has, and returns each cell's.
fn tints(
    work: &mut Work,
    inputs: &Inputs,
    size: usize,
    TypedCages { table, cages, .. }: &TypedCages,
    cage_of: Column,
) -> Column {
    let palette = DigitSet::up_to(TINTS.len());
    let earlier_neighbour = |side: usize| {
        work.column(inputs.table, "earlier cage beside it", |cell| {
            let beside =
                grid_neighbours(size, Cell::from_index(cell)).iter().nth(side).map(|other| cage_of.at(other.index()));
            beside.map_or(0.into(), |other| when(other.below(cage_of.at(cell)), other, 0))
        })
    };
    let neighbours: Vec<Column> = (0..4).map(earlier_neighbour).collect();
    let free = work.reserve(*table, "free tints");
    let tint = work.column(*table, "tint", |cage| free.at(cage).lowest(palette));
    let leaves = work.column(*table, "tints it leaves", |cage| encoded(palette) / set_of(&tint.at(cage)));
    let by_side: Vec<Column> = neighbours.iter().map(|_| work.reserve(*table, "tints left by one side")).collect();
    for (side, column) in neighbours.iter().zip(&by_side) {
        // For no neighbour this finds the column's title, which is no number.
        let left = |cage: usize| {
            gcd(side
                .gather(&cages[cage].members, 0)
                .into_iter()
                .map(|rival| leaves.before(cage).nth(rival + 1).number_or(encoded(palette))))
        };
        work.fill(*column, |cage| when(cages[cage].members[0].number().is(0), 1, left(cage)));
    }
    work.fill(free, |cage| gcd(by_side.iter().map(|side| side.at(cage))));
    work.column(inputs.table, "tint", |cell| tint.pick(&Slot::Chosen(cage_of.at(cell)), 0))
}
