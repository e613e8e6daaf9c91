//! A clue on its board, and the words, constraints and drawings that rules have in common.

use std::ops::Deref;

use super::{Clue, Form, Setting};
use crate::constraint::{Automaton, Constraint, Pairs, Sum, Ways};
use crate::decoration::{Cage, Colour, Decoration, LineSum, Pattern, SILVER, centre};
use crate::grid::polygon::Point;
use crate::grid::{Axis, Cell, CellSet, Layout, PerCell, polygon, row_and_column};
use crate::words::joined;

#[derive(Clone, Copy)]
pub(crate) struct Stated<'a> {
    pub(crate) clue: &'a Clue,
    pub(crate) layout: &'a Layout,
    /// Every clue of the puzzle. A negative rule holds only where none of them is.
    pub(crate) others: &'a [Clue],
}

impl Deref for Stated<'_> {
    type Target = Clue;

    fn deref(&self) -> &Clue {
        self.clue
    }
}

/// The row or column that a path runs the whole length of, in either direction.
pub(super) fn whole_line(size: usize, path: &[Cell]) -> Option<(Axis, usize)> {
    let (row, column) = row_and_column(size, *path.first()?);
    [(Axis::Row, row), (Axis::Column, column)].into_iter().find(|&(axis, index)| {
        let (line, path) = (axis.line(size, index), path.iter().copied());
        line.clone().eq(path.clone()) || line.eq(path.rev())
    })
}

impl Stated<'_> {
    pub(crate) fn lowered(&self) -> Vec<Constraint> {
        (self.rule.constraints)(self)
    }

    pub(crate) fn drawn(&self) -> Vec<Decoration> {
        (self.rule.decorations)(self)
    }

    /// The cage that it is drawn as, if that says all of it.
    pub(crate) fn as_cage(&self) -> Option<Cage> {
        if let [Decoration::Cage(cage)] = self.drawn()[..] { Some(cage) } else { None }
    }

    /// Likewise the number outside a row or a column.
    pub(crate) fn as_line_sum(&self) -> Option<LineSum> {
        if let [Decoration::LineSum(sum)] = self.drawn()[..] { Some(sum) } else { None }
    }

    /// "the thermometer at r1c1". `near` is the cells in question, for a clue that is all over the board.
    pub(crate) fn name(&self, near: CellSet) -> String {
        let (noun, name) = ((self.rule.noun)(self), |cell: Cell| self.layout.name(cell));
        let place = match (self.rule.form, &self.cells[..], whole_line(self.size(), &self.cells)) {
            (Form::Board, ..) => return format!("the {noun}"),
            (Form::Ray, _, Some((axis, index))) => format!("in {} {}", axis.noun(), index + 1),
            (Form::Ray, &[first, .., last], _) => format!("from {} to {}", name(first), name(last)),
            (Form::Edge, &[a, b], _) => format!("between {} and {}", name(a), name(b)),
            (Form::Marks, cells, _) => format!("at {}", name((near & self.cell_set()).first().unwrap_or(cells[0]))),
            (_, cells, _) => format!("at {}", name(*self.other_cells("bulb").first().unwrap_or(&cells[0]))),
        };
        format!("the {noun} {place}")
    }

    pub(super) fn size(&self) -> usize {
        self.layout.size
    }

    pub(super) fn values(&self, grid: &PerCell<u32>) -> Vec<u32> {
        self.cells.iter().map(|&cell| grid[cell]).collect()
    }

    pub(super) fn all_differ(&self, grid: &PerCell<u32>) -> bool {
        self.cells.iter().all(|&a| self.cells.iter().all(|&b| a == b || grid[a] != grid[b]))
    }

    pub(super) fn is_loop(&self) -> bool {
        self.cells.len() > 2 && self.cells.first() == self.cells.last()
    }

    /// The first and last cell of a line, and those between.
    pub(super) fn ends_and_inside(&self) -> ([Cell; 2], &[Cell]) {
        let last = self.cells.len() - 1;
        ([self.cells[0], self.cells[last]], &self.cells[1..last])
    }

    /// A relation along some cells. Fewer than two need none.
    pub(super) fn pairs(&self, cells: &[Cell], says: &str, holds: impl Fn(u32, u32) -> bool) -> Vec<Constraint> {
        (cells.len() > 1).then(|| Constraint::Pairs(Pairs::new(self.layout, cells, says, holds))).into_iter().collect()
    }

    /// A machine that takes the clue's digits in order.
    pub(super) fn machine<State: Copy + Eq + std::hash::Hash>(
        &self,
        start: State,
        advance: impl Fn(State, u32) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) -> Vec<Constraint> {
        vec![Constraint::Automaton(Automaton::new(self.size(), self.cells.clone(), start, advance, accepts))]
    }

    pub(super) fn equal(&self, a: Cell, b: Cell) -> Vec<Constraint> {
        self.pairs(&[a, b], "{a} and {b} are equal", |a, b| a == b)
    }

    pub(super) fn equal_totals(&self, left: &[Cell], right: &[Cell]) -> Constraint {
        let terms = left.iter().map(|&cell| (cell, 1)).chain(right.iter().map(|&cell| (cell, -1)));
        Sum::lowered(self.layout, terms, 0)
    }

    /// A total of the clue's cells, whose digits repeat only if they do not see each other.
    pub(super) fn adding_to(&self, total: u32) -> Constraint {
        let cells = self.cell_set();
        if cells.iter().all(|cell| cells.without(cell).is_subset(self.layout.peers[cell])) {
            return Constraint::Ways(Ways::total(self.size(), self.cells.clone(), total));
        }
        Sum::lowered(self.layout, cells.iter().map(|cell| (cell, 1)), total as i32)
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        centre(self.size(), cell)
    }

    /// The middle of some cells: of an edge for two, and of a corner for four.
    pub(super) fn middle(&self, cells: &[Cell]) -> Point {
        let (low, high) = polygon::bounds(&cells.iter().map(|&cell| self.centre(cell)).collect::<Vec<Point>>());
        polygon::between(low, high, 0.5)
    }

    pub(super) fn line(&self, colour: Colour, width: f64, pattern: Pattern) -> Decoration {
        let mut points: Vec<Point> = self.cells.iter().map(|&cell| self.centre(cell)).collect();
        points.resize(points.len().max(2), points[0]);
        Decoration::Line { points, colour, width, pattern }
    }

    /// The middle of the cell just off the board that a straight path comes from.
    pub(crate) fn outside(&self) -> Option<Point> {
        let (size, first) = (self.size() as f64, self.centre(self.cells[0]));
        // A diagonal of one cell cuts a corner.
        let across_corner = [if first[0] < 1.0 { 1.0 } else { -1.0 }, if first[1] < 1.0 { -1.0 } else { 1.0 }];
        let stride = self
            .cells
            .get(1)
            .map(|&next| self.centre(next))
            .map_or(across_corner, |next| [0, 1].map(|axis| next[axis] - first[axis]));
        let along = |steps: f64| [0, 1].map(|axis| first[axis] + steps * stride[axis]);
        let is_off = |point: Point| point.iter().any(|at| !(0.0..size).contains(at));
        let is_straight = stride.iter().all(|length| length.abs() <= 1.0)
            && (0..).zip(&self.cells).all(|(steps, &cell)| along(f64::from(steps)) == self.centre(cell));
        (is_straight && is_off(along(-1.0)) && is_off(along(self.cells.len() as f64))).then(|| along(-1.0))
    }

    /// Text outside the board, or else at the start of a line along the path.
    pub(super) fn labelled_ray(&self, text: impl ToString) -> Vec<Decoration> {
        match self.outside() {
            Some(at) => vec![Decoration::text(at, text, 0.42)],
            None => vec![self.line(SILVER, 0.05, Pattern::Pointed), Decoration::outline([self.cells[0]], text)],
        }
    }

    pub(super) fn as_stated(&self) -> Option<Vec<String>> {
        Some(vec![self.statement(self.size())])
    }

    /// Another rule's statement for some cells.
    pub(super) fn restated(&self, rule: &str, cells: impl IntoIterator<Item = Cell>, parameters: &str) -> String {
        let path = joined(cells.into_iter().map(|cell| self.layout.name(cell)), "-");
        format!("{rule} {path} {parameters}").trim_end().to_owned()
    }

    /// open-rules names the ends of a line apart from the cells between them.
    pub(super) fn with_ends_apart(&self) -> Option<Vec<String>> {
        let ((ends, inside), mut clue) = (self.ends_and_inside(), self.clue.clone());
        (*clue.slot("ends"), clue.cells) = (Some(Setting::Cells(ends.into())), inside.to_vec());
        (!inside.is_empty()).then(|| vec![clue.statement(self.size())])
    }
}
