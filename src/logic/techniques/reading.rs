//! Reading one sum, and saying how it goes.

use crate::logic::Technique;
use crate::logic::board::{Board, Move, Words};
use crate::marks::reading::{can_hold, read_clue, surviving_arrangements, surviving_sets};
use crate::puzzle::{Arrangement, Axis, Cage, Cell, CellSet, Clue, Digit, DigitSet, Sandwich};
use crate::words::{all_of, capitalised, joined, one_of, spelt};

/// A longer list of possibilities is only counted.
const MOST_LISTED: usize = 6;

pub(in crate::logic) fn find(board: &mut Board) -> Option<Move> {
    let found = board.clues_meeting(board.unread).find_map(|index| of_clue(board, index));
    if found.is_none() {
        board.unread = CellSet::EMPTY;
    }
    found
}

pub(in crate::logic) fn of_clue(board: &Board, index: usize) -> Option<Move> {
    let (clue, cells) = (&board.puzzle().clues[index], board.rules.clue_cells[index]);
    let allowed = cells.meets(board.open).then(|| read_clue(clue, board.layout(), &board.lists))??;
    board.striking(
        Technique::Reading,
        allowed.into_iter().map(|(cell, allowed)| (cell, board.digits() - allowed)),
        cells,
        |_| {
            let argument = match clue {
                Clue::Cage(cage) => cage_words(board, cage),
                Clue::Sandwich(sandwich) => match sandwich.line {
                    Some((axis, _)) => line_words(board, sandwich, axis),
                    None => format!("{} Try the lists of its cells against that.", sandwich.in_words(board.layout())),
                },
            };
            let name = clue.name(board.layout());
            Words::new(&name, cells, argument).teased(format!(
                "Work out the ways in which {} can still be met. Some marks are in none of them.",
                clue.demand(board.layout())
            ))
        },
    )
}

/// "The cage of 14 at r1c1 already holds 5, and needs 9 more from r1c2 and r1c3".
pub(super) fn cage_needs(board: &Board, cage: &Cage) -> String {
    let (name, open) = (capitalised(&cage.name(board.layout())), cage.cells & board.open);
    let set = board.lists.union(cage.cells - open);
    let rest = cage.total(board.layout()).unwrap_or_default().saturating_sub(set.sum());
    if set.is_empty() {
        format!("{name} has {} cell{}", spelt(open.len()), if open.len() == 1 { "" } else { "s" })
    } else {
        format!("{name} already holds {}, and needs {rest} more from {}", all_of(set), board.names(open))
    }
}

fn cage_words(board: &Board, cage: &Cage) -> String {
    if (cage.cells & board.open).len() == 1 {
        return format!("{}.", cage_needs(board, cage));
    }
    let set = board.lists.union(cage.cells - board.open);
    let alive: Vec<DigitSet> = surviving_sets(cage, board.layout(), &board.lists).collect();
    let dead: Vec<DigitSet> =
        cage.sets(board.layout()).filter(|&digits| set.is_subset(digits) && !alive.contains(&digits)).collect();
    let reason = |&digits: &DigitSet| {
        let misfit = (cage.cells & board.open).filter(|cell| !board.lists[cell].meets(digits));
        let why = match (digits - board.lists.union(cage.cells)).first() {
            Some(digit) => format!("no cell can be {digit}"),
            None => format!("{} fits none of those", board.names_with_lists(misfit.first().into_iter().collect())),
        };
        format!("not {}, as {why}", (digits - set).as_sum())
    };
    let others = if dead.is_empty() { String::new() } else { format!(" ({})", joined(dead.iter().map(reason), "; ")) };
    format!(
        "{}. That can only be {}{others}.",
        cage_needs(board, cage),
        one_of(alive.iter().map(|&digits| (digits - set).as_sum()))
    )
}

/// "columns 2 and 5".
pub(super) fn places(axis: Axis, places: &[usize], list: fn(Vec<usize>) -> String) -> String {
    format!(
        "{}{} {}",
        axis.other().noun(),
        if places.len() == 1 { "" } else { "s" },
        list(places.iter().map(|place| place + 1).collect())
    )
}

/// "the 1 in column 2 and the 9 in column 5".
pub(super) fn crust_places(axis: Axis, way: &Arrangement) -> String {
    all_of((0..2).map(|which| format!("the {} in {}", way.crusts[which], places(axis, &[way.places[which]], all_of))))
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<std::collections::BTreeSet<T>>().into_iter().collect()
}

/// The places of the two crusts along the line, the nearer first.
type Span = [usize; 2];

fn span(way: &Arrangement) -> Span {
    [way.inside().start - 1, way.inside().end]
}

fn line_words(board: &Board, sandwich: &Sandwich, axis: Axis) -> String {
    let (size, sum) = (sandwich.path.len(), sandwich.sum);
    let crusts @ [low, high] = sandwich.crusts(size);
    let start = format!("{} sums to {sum}", capitalised(&sandwich.name(board.layout())));
    let alive: Vec<Arrangement> = surviving_arrangements(sandwich, &board.lists).collect();
    if sum > 0 && crusts.into_iter().all(|crust| board.lists.union(sandwich.cells() - board.open).contains(crust)) {
        let fillings = one_of(alive.iter().map(|way| way.filling.as_sum()));
        return format!(
            "{start} between {}. The lists allow only {fillings} there, and the other digits go outside.",
            crust_places(axis, &alive[0])
        );
    }
    let widths = distinct(sandwich.arrangements(size).map(|way| way.filling.len()));
    let gap = match widths[..] {
        [0] => format!("its {low} and its {high} touch"),
        [1] => format!("one cell lies between its {low} and its {high}"),
        _ => format!("{} cells lie between its {low} and its {high}", one_of(widths.iter().map(|&width| spelt(width)))),
    };
    let facts = crusts.into_iter().filter_map(|crust| crust_fact(board, sandwich, axis, crust));
    joined(
        [format!("{start}, so {gap}.")]
            .into_iter()
            .chain(facts)
            .chain(failures(board, sandwich, axis, &alive))
            .chain([survivors(axis, &alive)]),
        " ",
    )
}

/// Where a crust can be, unless that is anywhere.
fn crust_fact(board: &Board, sandwich: &Sandwich, axis: Axis, crust: Digit) -> Option<String> {
    let (can, cannot): (Vec<usize>, Vec<usize>) =
        (0..sandwich.path.len()).partition(|&place| board.lists[sandwich.path[place]].contains(crust));
    let set = board.lists.homes(board.layout().cells() - board.open, crust);
    let is_struck = |cell: Cell| !board.lists[cell].contains(crust) && !board.peers(cell).meets(set);
    let its = if (sandwich.cells() & board.open).iter().any(is_struck) { "After earlier strikes, its" } else { "Its" };
    match can.len() {
        1 => Some(format!("{its} {crust} is in {}.", places(axis, &can, one_of))),
        _ if cannot.is_empty() => None,
        _ if cannot.len() < can.len() => Some(format!("{its} {crust} cannot be in {}.", places(axis, &cannot, one_of))),
        _ => Some(format!("{its} {crust} can only be in {}.", places(axis, &can, one_of))),
    }
}

/// Why each pair of places that the crusts could take does not work.
fn failures(board: &Board, sandwich: &Sandwich, axis: Axis, alive: &[Arrangement]) -> Vec<String> {
    let list = |place: usize| board.lists[sandwich.path[place]];
    let has_crusts = |way: &Arrangement| (0..2).all(|which| list(way.places[which]).contains(way.crusts[which]));
    let placed: Vec<Arrangement> = sandwich.arrangements(sandwich.path.len()).filter(has_crusts).collect();
    let failed = distinct(placed.iter().map(span).filter(|&ends| alive.iter().all(|way| span(way) != ends)));
    let fits_inside =
        |ends: &Span| placed.iter().any(|way| span(way) == *ends && can_hold(way.inside().map(list), way.filling));
    let (outside, inside): (Vec<Span>, Vec<Span>) = failed.into_iter().partition(fits_inside);
    let reasons = [
        (inside, format!("the cells between cannot make {}", sandwich.sum)),
        (outside, "the digits left out do not fit the cells outside".to_owned()),
    ];
    let sentence = |(spans, reason): (Vec<Span>, String)| {
        let ends = spans.iter().map(|[near, far]| format!("{} and {}", near + 1, far + 1));
        format!("With the crusts in {}s {}, {reason}.", axis.other().noun(), joined(ends, ", or "))
    };
    reasons.into_iter().filter(|(spans, _)| !spans.is_empty()).map(sentence).collect()
}

fn survivors(axis: Axis, alive: &[Arrangement]) -> String {
    let spans = distinct(alive.iter().map(span));
    if spans.len() > MOST_LISTED {
        let crust = |which: usize| {
            format!(
                "the {} in {}",
                alive[0].crusts[which],
                places(axis, &distinct(alive.iter().map(|way| way.places[which])), one_of)
            )
        };
        let fillings = distinct(alive.iter().map(|way| (way.filling.len(), way.filling.as_sum())))
            .into_iter()
            .map(|(_, filling)| filling);
        let round = if alive[0].filling.is_empty() { String::new() } else { format!(", round {}", one_of(fillings)) };
        return format!("That leaves {}, and {}{round}.", crust(0), crust(1));
    }
    let in_words = |[near, far]: Span| {
        let ways: Vec<&Arrangement> = alive.iter().filter(|way| span(way) == [near, far]).collect();
        let either_way = ways.iter().any(|way| way.places != ways[0].places);
        let crusts = if either_way {
            format!("the crusts in {}", places(axis, &[near, far], all_of))
        } else {
            crust_places(axis, ways[0])
        };
        if far == near + 1 {
            crusts
        } else {
            format!("{crusts}, round {}", one_of(distinct(ways.iter().map(|way| way.filling.as_sum()))))
        }
    };
    let rest = if alive[0].filling.is_empty() { "" } else { " The other digits go outside." };
    format!("That leaves {}.{rest}", joined(spans.into_iter().map(in_words), "; or "))
}
