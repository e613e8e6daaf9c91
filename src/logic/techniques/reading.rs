//! Reading one constraint, and saying how it goes. A step is one idea: what a clue says at sight,
//! one link of a line, where a sandwich's crusts go, or what the rest of a clue leaves.

use crate::constraint::{Constraint, Family, Pairs, Part, Sandwich, Sum, Way, Ways};
use crate::grid::{Axis, CellSet, DigitSet, Grid, Lists};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Strikes, Words};
use crate::puzzle::Bound;
use crate::words::{all_of, capitalised, joined, one_of, spelt, spelt_count};

/// A longer list of possibilities is only summed up.
const MOST_LISTED: usize = 4;
/// A long clue is read in several steps, each striking from at most this many cells.
const MOST_CELLS: usize = 9;

pub(in crate::logic) fn find(board: &mut Board) -> Option<Move> {
    let found = board.constraints_meeting(board.unread).find_map(|index| one_idea(board, index));
    if found.is_none() {
        board.unread = CellSet::EMPTY;
    }
    found
}

/// All that reading a constraint strikes.
pub(in crate::logic) fn strikes(board: &Board, index: usize) -> Strikes {
    let lists = board.read(index).unwrap_or(board.lists);
    lists
        .differing(&board.lists, board.bound(index).cells & board.open)
        .iter()
        .map(|cell| (cell, board.lists[cell] - lists[cell]))
        .collect()
}

fn one_idea(board: &Board, index: usize) -> Option<Move> {
    let (bound, mut all) = (board.bound(index), Some(strikes(board, index)).filter(|all| !all.is_empty())?);
    if let Some(found) = at_sight(board, bound) {
        return Some(found);
    }
    match &bound.constraint {
        Constraint::Pairs(pairs) => return link(board, bound, pairs),
        Constraint::Ways(ways) if let Some(sandwich) = ways.as_sandwich() => {
            let crusts: DigitSet = sandwich.crusts.into_iter().collect();
            if all.iter().any(|(_, digits)| digits.meets(crusts)) {
                all.iter_mut().for_each(|(_, digits)| *digits &= crusts);
            }
        }
        _ => {}
    }
    all.truncate(if bound.cells.len() > MOST_CELLS { MOST_CELLS / 2 } else { MOST_CELLS });
    Some(Move { reading: Some(index), ..board.striking(Technique::Reading, all, bound.cells, |_| Words::default())? })
}

fn words(board: &Board, bound: &Bound, argument: String) -> Words {
    let name = board.puzzle().name_of(bound);
    let teaser = format!("Work out how {name} can still be met. Some marks fit in no way.");
    let is_everywhere = board.puzzle().clues[bound.clue].cells.is_empty();
    Words::new(
        if is_everywhere { format!("{}, for {name}", board.names(bound.cells)) } else { name },
        bound.cells,
        argument,
    )
    .teased(teaser)
}

fn at_sight(board: &Board, bound: &Bound) -> Option<Move> {
    let clue = board.puzzle().clue(bound.clue);
    let (argument, mut lists) = ((clue.rule.at_sight)(&clue)?, Grid::default().to_lists(board.layout().size));
    bound.constraint.read(&mut lists);
    let marks = (bound.cells & board.open).iter().map(|cell| (cell, board.lists[cell] - lists[cell]));
    let marks = marks.filter(|(_, digits)| !digits.is_empty()).take(MOST_CELLS / 2 + 1);
    let argument = || format!("Take {}. {argument}", board.puzzle().name_of(bound));
    Some(
        board
            .striking(Technique::Reading, marks, bound.cells, |_| words(board, bound, argument()))?
            .resting_on(Candidates::default()),
    )
}

fn link(board: &Board, bound: &Bound, pairs: &Pairs) -> Option<Move> {
    pairs.cells.windows(2).zip(&pairs.links).find_map(|(pair, link)| {
        [(pair[0], pair[1], &link.ahead), (pair[1], pair[0], &link.back)].into_iter().find_map(
            |(known, other, partners)| {
                let marks = [(other, board.digits() - partners.of(board.lists[known]))];
                let found = board.striking(Technique::Reading, marks, pair.iter().copied().collect(), |_| {
                    let says = pairs.says.replace("{a}", &board.name(pair[0])).replace("{b}", &board.name(pair[1]));
                    let is_telling = (board.lists[other] - partners.of(board.digits()))
                        != (board.lists[other] - partners.of(board.lists[known]));
                    let fact = match is_telling {
                        true => format!("{} is {}", board.name(known), one_of(board.lists[known])),
                        false => "some digits have no such partner".to_owned(),
                    };
                    let argument = format!("By {}, {says}, and {fact}.", board.puzzle().name_of(bound));
                    Words {
                        look: format!(
                            "{}, and {}",
                            board.names(pair.iter().copied().collect()),
                            board.puzzle().name_of(bound)
                        ),
                        area: pair.iter().copied().collect(),
                        ..words(board, bound, argument)
                    }
                });
                Some(found?.resting_on(Candidates::of(CellSet::of(known), board.digits())))
            },
        )
    })
}

/// Those of the earlier strikes, which took `bare` to `lists`, that a reading cannot do without.
pub(in crate::logic) fn premise(bound: &Bound, strikes: &Strikes, mut lists: Lists, bare: &Lists) -> Candidates {
    let still_follows = |mut lists: Lists| {
        bound.constraint.read(&mut lists) && strikes.iter().all(|&(cell, digits)| !lists[cell].meets(digits))
    };
    let mut needed = Candidates::default();
    for (cell, digit) in bound
        .cells
        .iter()
        .flat_map(|cell| (bare[cell] - lists[cell]).iter().map(move |digit| (cell, digit)))
        .collect::<Vec<_>>()
    {
        lists[cell].insert(digit);
        if !still_follows(lists) {
            lists[cell] = lists[cell].without(digit);
            needed.0[digit.index()].insert(cell);
        }
    }
    needed
}

/// Gives the reading of a whole constraint its words.
pub(in crate::logic) fn worded(board: &Board, found: Move) -> Move {
    let Some(bound) = found.reading.map(|index| board.bound(index)) else { return found };
    let clue = board.puzzle().clue(bound.clue);
    let argument = match &bound.constraint {
        Constraint::Ways(ways) if let Some(total) = ways.as_total() => total_words(board, bound, ways, total),
        Constraint::Ways(ways) if let Some(sandwich) = ways.as_sandwich() => {
            line_words(board, ways, sandwich, &found.strikes)
        }
        Constraint::Sum(sum) => format!("{} {}", (clue.rule.sentence)(&clue), sum_words(board, bound, sum)),
        Constraint::Ways(ways) if ways.surviving(&board.lists).count() <= MOST_LISTED => {
            let alive = joined(ways.surviving(&board.lists).map(|way| way_name(board, ways, way)), "; or ");
            format!(
                "{} {} can only have {alive}.",
                (clue.rule.sentence)(&clue),
                capitalised(&board.puzzle().name_of(bound))
            )
        }
        _ => format!(
            "{} Try that on {}, with the lists of its cells.",
            (clue.rule.sentence)(&clue),
            board.puzzle().name_of(bound)
        ),
    };
    Move { words: words(board, bound, argument), ..found }
}

fn sum_words(board: &Board, bound: &Bound, sum: &Sum) -> String {
    let side = |sign: i32| {
        let terms = || sum.terms.iter().filter(|term| term.weight.signum() == sign);
        let [least, most] = [0, 1].map(|end| {
            terms()
                .map(|term| {
                    sign * term.bounds(board.lists[term.cell] & term.at_sight)[if sign > 0 { end } else { 1 - end }]
                })
                .sum::<i32>()
        });
        let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
        terms().next().map(|_| format!("{} can make {range}", joined(terms().map(|term| board.name(term.cell)), " + ")))
    };
    format!(
        "For {}, where cells that see each other differ, {}.",
        board.puzzle().name_of(bound),
        joined([side(1), side(-1)].into_iter().flatten(), ", and ")
    )
}

/// "The cage of 14 at r1c1 already holds 5, and needs 9 more from r1c2 and r1c3".
fn total_needs(board: &Board, bound: &Bound, total: u32) -> String {
    let (name, open) = (capitalised(&board.puzzle().name_of(bound)), bound.cells & board.open);
    let set = board.lists.union(bound.cells - open);
    if set.is_empty() {
        format!("{name} has {}", spelt_count(open.len(), "cell"))
    } else {
        format!(
            "{name} already holds {}, and needs {} more from {}",
            all_of(set),
            total.saturating_sub(set.sum()),
            board.names(open)
        )
    }
}

fn total_words(board: &Board, bound: &Bound, ways: &Ways, total: u32) -> String {
    let needs = total_needs(board, bound, total);
    match (bound.cells & board.open).len() {
        1 => format!("{needs}."),
        _ => format!(
            "{needs}. With their lists, that can only be {}.",
            one_of(ways.surviving(&board.lists).map(|way| way_name(board, ways, way)))
        ),
    }
}

/// What a clue asks, to open an argument about its ways.
pub(super) fn opening(board: &Board, bound: &Bound, ways: &Ways, alive: &[&Way]) -> String {
    let (puzzle, clue) = (board.puzzle(), board.puzzle().clue(bound.clue));
    match ways.family {
        Family::Total(total) => {
            format!(
                "{}: {}.",
                total_needs(board, bound, total),
                one_of(alive.iter().map(|way| way_name(board, ways, way)))
            )
        }
        Family::Sandwich(Sandwich { line: (axis, index), sum, .. }) => {
            format!("{} {} sums to {sum}.", axis.noun(), index + 1)
        }
        Family::Other => format!("{} Take {}.", (clue.rule.sentence)(&clue), puzzle.name_of(bound)),
    }
}

/// "2+5", "the 1 in column 2 and the 9 in column 5, round 3+4", "3 in r1c1 and 4 and 5 in r1c2 and r1c3".
pub(super) fn way_name(board: &Board, ways: &Ways, way: &Way) -> String {
    let open = |part: &Part| {
        (
            ways.cells_of(part) & board.open,
            if part.uses_all { part.digits - board.lists.union(ways.cells_of(part) - board.open) } else { part.digits },
        )
    };
    match (ways.family, way.only_part()) {
        (Family::Total(_), Some(part)) => open(&part).1.as_sum(),
        (Family::Sandwich(Sandwich { line: (axis, _), crusts, .. }), _) => {
            let places = all_of(
                (0..2).map(|which| format!("the {} in {}", crusts[which], places(axis, &[way.crust_places()[which]]))),
            );
            if way.filling().digits.is_empty() {
                places
            } else {
                format!("{places}, round {}", way.filling().digits.as_sum())
            }
        }
        (_, Some(part)) if ways.cells_of(&part).len() == ways.cells.len() => all_of(part.digits),
        _ => {
            let short = way.parts.iter().filter(|part| part.uses_all && (1..=4).contains(&part.digits.len()));
            all_of(short.map(|part| {
                format!(
                    "{} in {}",
                    part.digits.as_sum(),
                    joined(ways.cells_of(part).iter().map(|cell| board.name(cell)), "+")
                )
            }))
        }
    }
}

/// "column 2", "columns 2 or 5".
fn places(axis: Axis, places: &[usize]) -> String {
    format!("{} {}", axis.other().noun(), one_of(places.iter().map(|place| place + 1)))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<std::collections::BTreeSet<T>>().into_iter().collect()
}

fn line_words(board: &Board, ways: &Ways, sandwich: Sandwich, strikes: &Strikes) -> String {
    let Sandwich { line: (axis, index), crusts: crusts @ [low, high], sum } = sandwich;
    let start = format!("{} {} sums to {sum}", capitalised(axis.noun()), index + 1);
    let alive: Vec<&Way> = ways.surviving(&board.lists).collect();
    let homes = |which: usize| places(axis, &sorted(alive.iter().map(|way| way.crust_places()[which])));
    if strikes.iter().all(|(_, digits)| digits.is_subset(crusts.into_iter().collect())) {
        let widths = sorted(ways.all().iter().map(|way| way.filling().digits.len()));
        let gap = match widths[..] {
            [0] => format!("its {low} and {high} touch"),
            [1] => format!("one cell lies between its {low} and {high}"),
            _ => format!(
                "{} cells lie between its {low} and {high}",
                one_of(widths.into_iter().map(|width: usize| spelt(width.min(9))))
            ),
        };
        let struck = (0..2).filter(|&which| strikes.iter().any(|(_, digits)| digits.contains(crusts[which])));
        return format!(
            "{start}, so {gap}. The lists fit that only with {}.",
            all_of(struck.map(|which| format!("the {} in {}", crusts[which], homes(which))))
        );
    }
    let fillings = sorted(alive.iter().map(|way| (way.filling().digits.len(), way.filling().digits.as_sum())));
    let spans = sorted(alive.iter().map(|way| sorted(way.crust_places().map(|place| place + 1))));
    let between = match spans.len() {
        ..=3 => format!("its crusts in {}s {}", axis.other().noun(), joined(spans.iter().map(all_of), ", or ")),
        _ => format!("its {low} in {} and its {high} in {}", homes(0), homes(1)),
    };
    match fillings.len() {
        _ if sum == 0 => format!("{start}, which leaves {between}."),
        ..=MOST_LISTED => format!(
            "{start}, which leaves {between}, round {}.",
            one_of(fillings.into_iter().map(|(_, filling)| filling))
        ),
        _ => format!("{start}, which leaves {between}. Try each filling that fits there."),
    }
}
