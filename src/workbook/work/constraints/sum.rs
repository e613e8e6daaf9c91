//! A sum: each mark lies within what the others' least and greatest leave.

use super::{Outcome, Work};
use crate::constraint::Sum;
use crate::workbook::formula::{Expr, MaybeDigit, Set, all, greatest, least, when};

pub(super) fn read(work: &mut Work, sum: &Sum, lists: &[Set]) -> Outcome {
    let (every, lowest) = (work.every(), work.least());
    let highest = work.of_sets("greatest", |set| MaybeDigit::from(set.iter().last()));
    let capped: Vec<Set> = sum
        .terms
        .iter()
        .zip(lists)
        .map(|(term, list)| if term.at_sight == work.digits { list.clone() } else { list.common(term.at_sight) })
        .collect();
    let bounds: Vec<[Expr; 2]> =
        capped.iter().map(|list| [lowest(list), highest(list)].map(|end| work.note(end).number())).collect();
    // How far the total lies above the least that the terms make, and below the most.
    let [above_least, below_most] = [(0, -1), (1, 1)].map(|(end, sign)| {
        let terms = sum
            .terms
            .iter()
            .zip(&bounds)
            .map(|(term, bounds)| (&bounds[if term.weight > 0 { end } else { 1 - end }], sign * term.weight));
        work.note(terms.fold(Expr::from(-sign * sum.total), |slack, (digit, weight)| {
            if weight > 0 { slack + digit * weight } else { slack - digit * -weight }
        }))
    });
    let has_marks = least(bounds.iter().map(|[_, greatest]| greatest.clone())).above(0);
    let holds = work.note(all([has_marks, above_least.above(-1), below_most.above(-1)]).flag()).is_on();
    let mut left = Vec::new();
    for (place, term) in sum.terms.iter().enumerate() {
        let ([low, high], weight) = (&bounds[place], term.weight.abs());
        let [rise, fall] = if term.weight > 0 { [&above_least, &below_most] } else { [&below_most, &above_least] };
        let (top, too_low) = (
            least([low + rise / weight, work.digits.len().into()]),
            greatest([high - (fall + 0.5) / weight, 0.into()]),
        );
        let kept = Set::common_to([capped[place].clone(), Set::up_to(&top), every.less(Set::up_to(&too_low))]);
        left.push(work.note(when(holds.clone(), kept, &lists[place])));
    }
    Outcome { holds, lists: left }
}
