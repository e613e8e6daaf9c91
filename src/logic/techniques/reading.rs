//! Reading one sum, and saying how it goes.

use crate::logic::Technique;
use crate::logic::board::{Board, Move, Words};
use crate::marks::reading::{can_hold, read_clue, surviving_arrangements, surviving_sets};
use crate::puzzle::{Arrangement, Axis, Cage, Clue, DigitSet, Sandwich};
use crate::words::{all_of, capitalised, joined, one_of, spelt};

/// A longer list of possibilities is only counted.
const MOST_LISTED: usize = 6;

pub(in crate::logic) fn find(board: &mut Board) -> Option<Move> {
    let found = board.clues_meeting(board.unread).find_map(|index| of_clue(board, index));
    if found.is_none() {
        board.unread = crate::puzzle::CellSet::EMPTY;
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

/// "The cage of 14 at r1c1 has 5 set, and needs 9 more from two cells".
pub(super) fn cage_needs(board: &Board, cage: &Cage) -> String {
    let (name, open) = (capitalised(&cage.name(board.layout())), cage.cells & board.open);
    let set = board.lists.union(cage.cells - open);
    let rest = cage.total(board.layout()).unwrap_or_default().saturating_sub(set.sum());
    if set.is_empty() {
        format!("{name} has {} cell{}", spelt(open.len()), if open.len() == 1 { "" } else { "s" })
    } else {
        format!("{name} has {} set and needs {rest} more from {}", all_of(set), board.names(open))
    }
}

fn cage_words(board: &Board, cage: &Cage) -> String {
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

fn line_words(board: &Board, sandwich: &Sandwich, axis: Axis) -> String {
    let (size, sum) = (sandwich.path.len(), sandwich.sum);
    let crusts @ [low, high] = sandwich.crusts(size);
    let list = |place: usize| board.lists[sandwich.path[place]];
    let widths = distinct(sandwich.arrangements(size).map(|way| way.filling.len()));
    let gap = match widths[..] {
        [0] => format!("its {low} and its {high} touch"),
        [1] => format!("one cell lies between its {low} and its {high}"),
        _ => format!("{} cells lie between its {low} and its {high}", one_of(widths.iter().map(|&width| spelt(width)))),
    };
    let mut sentences = vec![format!("{} sums to {sum}, so {gap}.", capitalised(&sandwich.name(board.layout())))];
    for crust in crusts {
        let (can, cannot): (Vec<usize>, Vec<usize>) = (0..size).partition(|&place| list(place).contains(crust));
        sentences.extend(match can.len() {
            1 => Some(format!("Its {crust} is in {}.", places(axis, &can, one_of))),
            _ if cannot.is_empty() => None,
            _ if cannot.len() < can.len() => {
                Some(format!("Its {crust} cannot be in {}.", places(axis, &cannot, one_of)))
            }
            _ => Some(format!("Its {crust} can only be in {}.", places(axis, &can, one_of))),
        });
    }
    let alive: Vec<Arrangement> = surviving_arrangements(sandwich, &board.lists).collect();
    let placed: Vec<Arrangement> = sandwich
        .arrangements(size)
        .filter(|way| (0..2).all(|which| list(way.places[which]).contains(crusts[which])))
        .collect();
    let span = |way: &Arrangement| (way.inside().start - 1, way.inside().end);
    let failed = distinct(placed.iter().map(span).filter(|&ends| alive.iter().all(|way| span(way) != ends)));
    let fits_inside = |ends: &(usize, usize)| {
        placed.iter().any(|way| span(way) == *ends && can_hold(way.inside().map(list), way.filling))
    };
    let (outside, inside): (Vec<(usize, usize)>, Vec<(usize, usize)>) = failed.into_iter().partition(fits_inside);
    for (spans, reason) in [
        (inside, format!("the cells between cannot make {sum}")),
        (outside, "the digits left out do not fit the cells outside".to_owned()),
    ] {
        let ends = spans.iter().map(|(near, far)| format!("{} and {}", near + 1, far + 1));
        sentences.extend(
            (!spans.is_empty())
                .then(|| format!("With the crusts in {}s {}, {reason}.", axis.other().noun(), joined(ends, ", or "))),
        );
    }
    sentences.push(survivors(axis, &alive));
    sentences.join(" ")
}

fn survivors(axis: Axis, alive: &[Arrangement]) -> String {
    let spans = distinct(alive.iter().map(|way| (way.inside().start - 1, way.inside().end)));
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
    let in_words = |(near, far): (usize, usize)| {
        let ways: Vec<&Arrangement> = alive.iter().filter(|way| way.inside() == (near + 1..far)).collect();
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
