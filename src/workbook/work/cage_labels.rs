//! Which cage each cell of the killer template is in, from the sums, arrows and labels on its Setup
//! sheet. These formulas read them as [`add_cages`](crate::formats::cage_labels::add_cages) does.

use super::labels::{NO_LABEL, first_with_label, numbered, texts};
use super::{Column, Inputs, Work};
use crate::formats::cage_labels::ARROWS;
use crate::grid::{Cell, grid_neighbours, step};
use crate::workbook::formula::{
    Expr, Guarded, Row, Test, all, any, first_of, greatest, say_if, total_where, when, words,
};
use crate::workbook::places::Setup;

/// Each doubles how far arrows are followed.
const LEAPS: usize = 4;
const NO_NUMBER: i32 = -1;

/// A row for each cell.
pub(super) struct CageLabels {
    pub(super) cage: Column<Row>,
    /// The sum that is typed in the cell: 0 for none, and less if it is not understood.
    pub(super) sum: Column,
    /// A sentence on an arrow that leads nowhere.
    pub(super) problem: Expr,
}

impl CageLabels {
    pub(super) fn new(work: &mut Work, inputs: &Inputs, size: usize) -> Self {
        let (table, text) = (inputs.table, texts(work, inputs, "typed cage", Setup::new(size, true).cages));
        let number = work.column(table, "typed number", |cell| text.at(cell).text().whole_number_or(NO_NUMBER));
        // A row of `ARROWS`.
        let arrow = work.column(table, "arrow", |cell| {
            let cases =
                ARROWS.iter().enumerate().map(|(way, (sign, _))| (text.at(cell).is_any_of(&[sign]), Row::at(way)));
            first_of(cases, Row::NONE)
        });
        let is_label = work.column(table, "is a label", |cell| {
            any([text.at(cell).is_any_of(&NO_LABEL), number.at(cell).is_not(NO_NUMBER), arrow.at(cell).exists()])
                .fails()
        });
        // Among labels, a `v` or a number is a label too, unless another arrow shows otherwise.
        let has_arrows = any((0..ARROWS.len() - 1).map(|way| arrow.count_of(Row::at(way)).above(0)));
        let points = work.test("arrows point", has_arrows.or(is_label.count().is(0)));
        let is_sum = |cell: usize| points.clone().and(number.at(cell).above(0));
        let head = work.column(table, "before =", |cell| text.at(cell).before("="));
        let sum = work.column(table, "typed sum", |cell| {
            let after_sign = text.at(cell).after(&head.at(cell)).text().part(2, 9).whole_number_or(NO_NUMBER);
            when(head.at(cell).is(text.at(cell)), when(is_sum(cell), number.at(cell), 0), after_sign)
        });
        let label = work.column(table, "label", |cell| {
            let has_none = number.at(cell).is(0).or(points.clone().and(arrow.at(cell).exists()));
            first_of([(has_none, Guarded::new("")), (is_sum(cell), Guarded::new(format!("={cell}")))], head.at(cell))
        });
        let (joined, target) = (join_cases(work, inputs, size, label, sum), follow(work, inputs, size, arrow, &points));
        let key = work.column(table, "key of its cage", |cell| joined.of(&target.at(cell)));
        let first = work
            .column(table, "first of its cage", |cell| when(key.at(cell).is_none(), Row::NONE, key.find(key.at(cell))));
        let is_lost = work.column(table, "arrow is lost", |cell| {
            all([points.clone(), arrow.at(cell).exists(), key.at(cell).is_none()]).flag()
        });
        let lost = work.value("first lost arrow", is_lost.first());
        let problem =
            say_if(lost.exists(), words!["The arrow in ", inputs.name.of(&lost), " does not lead to a sum yet."]);
        Self { cage: numbered(work, inputs, first), sum, problem }
    }
}

/// For each cell, the one where its arrows end.
fn follow(work: &mut Work, inputs: &Inputs, size: usize, arrow: Column<Row>, points: &Test) -> Column<Row> {
    let next = work.column(inputs.table, "points at", |cell| {
        let beside = |(down, right)| Row::at(step(size, Cell::from_index(cell), down, right).map_or(cell, Cell::index));
        let cases = ARROWS.iter().enumerate();
        first_of(
            cases.map(|(way, &(_, stride))| (points.clone().and(arrow.at(cell).is(Row::at(way))), beside(stride))),
            Row::at(cell),
        )
    });
    (0..LEAPS).fold(next, |nearer, _| work.column(inputs.table, "leads to", |cell| nearer.of(&nearer.at(cell))))
}

/// For each cell, the first with its label. A label with no sum joins one beside it that has a sum
/// and differs only in letter case.
fn join_cases(work: &mut Work, inputs: &Inputs, size: usize, label: Column<Guarded>, sum: Column) -> Column<Row> {
    let exact = first_with_label(work, inputs, label);
    let sums = work.column(inputs.table, "sums with the label", |cell| {
        when(exact.at(cell).exists(), total_where([exact.in_turn().is(exact.at(cell)), sum.in_turn().above(0)], 1), 0)
    });
    let twin = work.column(inputs.table, "twin beside it", |cell| {
        let is_twin = |other: usize| sums.at(other).above(0).and(label.at(other).is(label.at(cell)));
        let beside = grid_neighbours(size, Cell::from_index(cell)).iter().map(Cell::index);
        when(
            sums.at(cell).is(0),
            greatest(beside.map(|other| when(is_twin(other), exact.at(other), Row::NONE))),
            Row::NONE,
        )
    });
    let offer = work.column(inputs.table, "label with a twin", |cell| {
        when(twin.at(cell).exists(), exact.at(cell).number(), NO_NUMBER)
    });
    work.column(inputs.table, "joined label", |cell| twin.pick(&offer.find(exact.at(cell).number()), exact.at(cell)))
}
