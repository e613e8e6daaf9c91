//! Weighted digits that come to a total, and may repeat.

use std::collections::BTreeMap;

use super::{Constraint, Pairs};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Layout, Lists};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Term {
    pub(crate) cell: Cell,
    pub(crate) weight: i32,
    /// What the cell can be on an empty board, where terms that see each other must differ.
    pub(crate) at_sight: DigitSet,
}

#[derive(Debug, Clone)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<Term>,
    pub(crate) total: i32,
}

impl Term {
    /// The least and the most that it adds with this list.
    pub(crate) fn bounds(&self, list: DigitSet) -> [i32; 2] {
        let [a, b] = [list.least(), list.greatest()].map(|digit| digit * self.weight);
        [a.min(b), a.max(b)]
    }
}

impl Sum {
    /// A sum of one or two cells is a simpler constraint, which is read exactly.
    pub(crate) fn lowered(layout: &Layout, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Constraint {
        let mut weights: BTreeMap<Cell, i32> = BTreeMap::new();
        terms.into_iter().for_each(|(cell, weight)| *weights.entry(cell).or_default() += weight);
        let (digits, anywhere) = (DigitSet::up_to(layout.size), weights.keys().copied().next());
        let terms: Vec<(Cell, i32)> = weights.into_iter().filter(|&(_, weight)| weight != 0).collect();
        match terms[..] {
            [] => Constraint::Allowed(anywhere.unwrap_or(Cell::from_index(0)), digits.filter(|_| total == 0)),
            [(cell, weight)] => {
                Constraint::Allowed(cell, digits.filter(|digit| digit.value() as i32 * weight == total))
            }
            [(a, first), (b, second)] => {
                let says = match (first, second, total) {
                    (1, 1, _) => format!("{{a}} and {{b}} add to {total}"),
                    (_, _, 0) if first == -second => "{a} and {b} are equal".to_owned(),
                    _ => "{a} and {b} must make the sum".to_owned(),
                };
                let holds = |a: u32, b: u32| a as i32 * first + b as i32 * second == total;
                Constraint::Pairs(Pairs::new(layout, &[a, b], &says, holds))
            }
            _ => {
                let cliques = Self::cliques(terms.iter().copied(), |cell| layout.peers[cell]);
                let term = |&(cell, weight): &(Cell, i32)| {
                    let fits = |digit: Digit| {
                        let [least, most] = reach(&cliques, digits, cell, digit);
                        (least..=most).contains(&(total - digit.value() as i32 * weight))
                    };
                    Term { cell, weight, at_sight: digits.filter(fits) }
                };
                Constraint::Sum(Self { terms: terms.iter().map(term).collect(), total })
            }
        }
    }

    /// Cells that are added and cells that are taken away, with nothing known of them at sight.
    pub(crate) fn of(plus: CellSet, minus: CellSet, total: i32) -> Self {
        let terms = plus.iter().map(|cell| (cell, 1)).chain(minus.iter().map(|cell| (cell, -1)));
        Self { terms: terms.map(|(cell, weight)| Term { cell, weight, at_sight: DigitSet::up_to(9) }).collect(), total }
    }

    /// Terms, gathered into cells of one weight that all see each other.
    pub(crate) fn cliques(
        terms: impl Iterator<Item = (Cell, i32)>,
        peers: impl Fn(Cell) -> CellSet,
    ) -> Vec<(CellSet, i32)> {
        let mut cliques: Vec<(CellSet, i32)> = Vec::new();
        for (cell, weight) in terms {
            match cliques.iter_mut().find(|(cells, own)| *own == weight && cells.is_subset(peers(cell))) {
                Some((cells, _)) => cells.insert(cell),
                None => cliques.push((CellSet::of(cell), weight)),
            }
        }
        cliques
    }

    /// Each mark lies within what the others' least and greatest leave.
    pub(crate) fn read(&self, lists: &mut Lists) -> bool {
        let (mut above_least, mut below_most) = (self.total, -self.total);
        for term in &self.terms {
            let list = lists[term.cell] & term.at_sight;
            if list.is_empty() {
                return false;
            }
            let [least, most] = term.bounds(list);
            (above_least, below_most) = (above_least - least, below_most + most);
        }
        if above_least < 0 || below_most < 0 {
            return false;
        }
        for term in &self.terms {
            let (list, weight) = (lists[term.cell] & term.at_sight, term.weight.abs());
            let [rise, fall] = if term.weight > 0 { [above_least, below_most] } else { [below_most, above_least] };
            lists[term.cell] = list & DigitSet::between(list.greatest() - fall / weight, list.least() + rise / weight);
        }
        true
    }
}

/// The least and the most that the other terms add while `cell` holds `digit`.
fn reach(cliques: &[(CellSet, i32)], digits: DigitSet, cell: Cell, digit: Digit) -> [i32; 2] {
    cliques.iter().fold([0, 0], |[least, most], &(cells, weight)| {
        let free = if cells.contains(cell) { digits.without(digit) } else { digits };
        let count = cells.without(cell).len();
        let [low, high] = [0, free.len().saturating_sub(count)]
            .map(|skipped| weight * free.iter().skip(skipped).take(count).map(Digit::value).sum::<u32>() as i32);
        [least + low.min(high), most + low.max(high)]
    })
}
