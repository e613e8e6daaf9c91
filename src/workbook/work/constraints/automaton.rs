//! A machine: the states that can be reached, forwards, and the digits that lead on to an end, back.

use std::collections::BTreeMap;

use super::{Outcome, Work};
use crate::constraint::Automaton;
use crate::grid::{DigitSet, Lists};
use crate::workbook::formula::{Flag, Kind, Set, Term, count, sum, when};

/// How many states lie on some accepted walk, counted at each place.
pub(super) fn states(automaton: &Automaton, most: &Lists) -> usize {
    automaton.walks(most).0.into_iter().filter(|&is_live| is_live).count()
}

/// Only the states that `most` leaves get a formula.
pub(super) fn read(work: &mut Work, automaton: &Automaton, most: &Lists, lists: &[Set]) -> Outcome {
    let ((live, _), states, every) = (automaton.walks(most), automaton.steps.len(), work.every());
    let steps = |place: usize, state: usize| {
        let live = &live;
        automaton.steps[state]
            .iter()
            .filter(move |&&(digits, to)| live[(place + 1) * states + to] && digits.meets(most[automaton.cells[place]]))
    };
    let mut reached: Vec<BTreeMap<usize, Flag>> = vec![BTreeMap::from([(0, true.term())])];
    for (place, list) in lists[..lists.len() - 1].iter().enumerate() {
        let mut entrances: BTreeMap<usize, BTreeMap<u16, Vec<Flag>>> = BTreeMap::new();
        for (&state, is_reached) in &reached[place] {
            steps(place, state).for_each(|&(digits, to)| {
                entrances.entry(to).or_default().entry(digits.0).or_default().push(is_reached.clone())
            });
        }
        // More than 0 if a state before is reached and the list has one of the digits. It is quicker than IF.
        let taken = |(digits, from): (u16, Vec<Flag>)| count(from) * (list.common(DigitSet(digits)).code() - 1);
        reached.push(
            entrances
                .into_iter()
                .map(|(to, ways)| (to, work.note(sum(ways.into_iter().map(taken)).above(0).flag())))
                .collect(),
        );
    }
    let mut onward: Vec<BTreeMap<usize, Set>> = vec![BTreeMap::new(); lists.len()];
    for (place, list) in lists.iter().enumerate().rev() {
        for (&state, is_reached) in &reached[place] {
            let goes_on = |to: usize| onward.get(place + 1).map_or(true.into(), |next| next[&to].has_any());
            let digits = Set::heaped(steps(place, state).map(|&(digits, to)| when(goes_on(to), digits, Set::EMPTY)));
            let used = work.note(when(is_reached.is_on(), list.common(digits), Set::EMPTY));
            onward[place].insert(state, used);
        }
    }
    let holds = onward[0][&0].has_any();
    let left = lists.iter().zip(&onward).map(|(list, used)| {
        let unused = Set::common_to(used.values().map(|used| every.less(used)).chain([list.clone()]));
        work.note(when(holds.clone(), list.less(unused), list))
    });
    Outcome { lists: left.collect(), holds }
}
