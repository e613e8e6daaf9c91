//! Where a sandwich's crusts can be.

use super::layer::Layer;
use super::loaf::{Loaf, Span};
use crate::grid::{Cell, CellSet, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::minimal;
use crate::logic::grounds::ground::{Ground, Point};
use crate::logic::grounds::supposition::Supposition;
use crate::words::{joined, one_of};

/// More places for the crusts than this are not listed.
const MOST_LISTED: usize = 3;
/// More that miss a sum than this are cases of their own.
const MOST_MISSES: usize = 3;
/// With more places than this, nobody adds up each.
const MOST_SPANS: usize = 12;

/// The crusts are the right distance apart.
pub(super) struct Crusts {
    pub(super) line: Loaf,
    /// Whether places are also ruled out by a sum that the cells between or outside cannot make.
    pub(super) by_sums: bool,
}

impl Crusts {
    /// The places at which one side cannot make its sum, each with that side.
    fn misses(&self, lists: &Lists) -> Vec<(CellSet, bool)> {
        let (line, mut misses) = (self.line, Vec::new());
        let spans = if self.by_sums { line.spans(lists) } else { Vec::new() };
        for &span in spans.iter().filter(|_| spans.len() <= MOST_SPANS) {
            let is_missed = |&is_inside: &bool| {
                let cells = line.side(span, is_inside);
                let mut sets = (line.fillers & lists.union(cells)).subsets(cells.len(), line.total(is_inside));
                !sets.any(|set| cells.iter().all(|cell| lists[cell].meets(set)))
            };
            let miss = [true, false].into_iter().find(is_missed).map(|side| (span.into_iter().collect(), side));
            misses.extend(miss.filter(|miss| !misses.contains(miss)));
        }
        misses
    }

    fn narrowed(&self, lists: &Lists, misses: &[(CellSet, bool)]) -> Option<Lists> {
        let is_missed = |span: &Span| misses.iter().any(|(ends, _)| span.iter().all(|&end| ends.contains(end)));
        let (line, mut spans, mut lists) = (self.line, self.line.spans(lists), *lists);
        spans.retain(|span| !is_missed(span));
        for (which, crust) in line.sandwich.crusts.into_iter().enumerate() {
            let homes: CellSet = spans.iter().map(|span| span[which]).collect();
            (line.cells - homes).iter().for_each(|cell| lists[cell] -= DigitSet::of(crust));
        }
        let always = line.cells.filter(|cell| spans.iter().all(|span| span.contains(&cell)));
        always.iter().for_each(|cell| lists[cell] -= line.fillers);
        (!spans.is_empty()).then_some(lists)
    }

    /// Whether a cell is better told by where its partner would be than by listing all the places that are left.
    fn lacks_partner(&self, lists: &Lists, misses: &[(CellSet, bool)], cell: Cell) -> bool {
        let loses_fillers =
            self.narrowed(lists, misses).is_some_and(|after| (lists[cell] - after[cell]).meets(self.line.fillers));
        !loses_fillers && self.line.ends(lists).len() > MOST_LISTED + misses.len()
    }

    /// As little of the lists, and as few of the misses, as make the point.
    fn telling(&self, lists: &Lists, point: Point) -> (Lists, Vec<(CellSet, bool)>) {
        let outcome = |own: &Lists, misses: &[(CellSet, bool)]| {
            self.narrowed(own, misses)
                .map(|after| if let Point::Cell(cell) = point { after[cell] & lists[cell] } else { DigitSet::EMPTY })
        };
        let all = self.misses(lists);
        let wanted = outcome(lists, &all);
        let misses = minimal(all, |fewer| outcome(lists, fewer) == wanted);
        let may_loosen =
            point == Point::Breach || matches!(point, Point::Cell(cell) if self.lacks_partner(lists, &misses, cell));
        (self.line.loosened(lists, |looser| may_loosen && outcome(looser, &misses) == wanted), misses)
    }

    /// The side that misses its sum, and the lists on which it does.
    fn layer(&self, board: &Board, lists: &Lists, (ends, is_inside): (CellSet, bool)) -> (Layer, Lists) {
        let lists = Supposition::Crusts { sandwich: self.line.sandwich, line: self.line.cells, ends }.applied(*lists);
        let by_bounds = Layer { line: self.line, is_inside, by_sets: false };
        (Layer { by_sets: by_bounds.narrow(board, &mut { lists }), ..by_bounds }, lists)
    }
}

impl Ground for Crusts {
    fn cells(&self) -> CellSet {
        self.line.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let misses = self.misses(lists);
        board.facts.spend(600);
        self.by_sums && misses.is_empty() || self.narrowed(lists, &misses).map(|after| *lists = after).is_some()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let (line, (known, misses)) = (self.line, self.telling(lists, point));
        let mut said = Some(joined(line.facts(board, &known), ", and "))
            .filter(|facts| !facts.is_empty())
            .into_iter()
            .collect::<Vec<_>>();
        for &miss in &misses {
            let (layer, lists) = self.layer(board, lists, miss);
            said.push(format!("crusts in {} fail, as {}", board.names(miss.0), layer.shortfall(board, &lists)));
        }
        let mut ends = line.ends(&known);
        ends.retain(|&ends| misses.iter().all(|miss| miss.0 != ends));
        let lost = |cell| lists[cell] - self.narrowed(&known, &misses).map_or(lists[cell], |after| after[cell]);
        let other = if misses.is_empty() { "" } else { "other " };
        said.extend(match point {
            Point::Cases => said.is_empty().then(|| "they may be anywhere at that distance".to_owned()),
            Point::Breach => Some(format!("no {other}places for the crusts are the right distance apart")),
            Point::Cell(cell) if self.lacks_partner(lists, &misses, cell) => {
                let (name, partners) = (board.name(cell), line.partners(cell));
                Some(match partners.is_empty() {
                    true => format!("a crust in {name} leaves no room for the other"),
                    false => {
                        let partners = one_of(partners.iter().map(|cell| board.name(cell)));
                        format!("a {} in {name} would need the other crust in {partners}", one_of(lost(cell)))
                    }
                })
            }
            Point::Cell(_) => {
                let ends = joined(ends.iter().map(|&ends| board.names(ends)), ", or ");
                Some(format!("at the right distance, that leaves the crusts only {ends}"))
            }
        });
        said.join("; ")
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        let (known, misses) = self.telling(lists, point);
        let side = |&miss: &(CellSet, bool)| {
            let (layer, lists) = self.layer(board, lists, miss);
            Candidates::of(layer.side(&lists).unwrap_or_default(), self.line.fillers)
        };
        misses.iter().map(side).fold(self.line.premise(&known), |all, own| all.joined(&own))
    }

    fn is_plain(&self, _: &Board, lists: &Lists, point: Point) -> bool {
        !self.by_sums || self.telling(lists, point).1.len() <= MOST_MISSES
    }

    fn preface(&self, _: &Board) -> Option<String> {
        Some(self.line.preface())
    }

    fn cases(&self, _: &Board, lists: &Lists) -> Vec<Supposition> {
        let Loaf { sandwich, cells: line, .. } = self.line;
        let ends = if self.by_sums { Vec::new() } else { self.line.ends(lists) };
        ends.into_iter().map(|ends| Supposition::Crusts { sandwich, line, ends }).collect()
    }
}
