//! A relation along a line: one look-up a cell, forwards and then back.

use super::{Outcome, Work};
use crate::constraint::{Pairs, Partners};
use crate::grid::DigitSet;
use crate::words::joined;
use crate::workbook::formula::{Set, Term, when};

pub(super) fn read(work: &mut Work, pairs: &Pairs, lists: &[Set]) -> Outcome {
    let mut reached = vec![lists[0].clone()];
    for (place, link) in pairs.links.iter().enumerate() {
        let partners = partners(work, &link.ahead, &reached[place]);
        reached.push(work.note(lists[place + 1].common(partners)));
    }
    let last = pairs.links.len();
    let holds = reached[last].has_any();
    let mut left = reached.clone();
    left[last] = work.note(when(holds.clone(), &reached[last], &lists[last]));
    for (place, link) in pairs.links.iter().enumerate().rev() {
        let partners = partners(work, &link.back, &left[place + 1]);
        left[place] = work.note(when(holds.clone(), reached[place].common(partners), &lists[place]));
    }
    Outcome { holds, lists: left }
}

fn partners(work: &mut Work, relation: &Partners, set: &Set) -> Set {
    let title =
        format!("partners {}", joined(DigitSet::up_to(9).iter().map(|digit| relation.of(DigitSet::of(digit))), "/"));
    work.of_sets(&title, |set| relation.of(set).term())(set)
}
