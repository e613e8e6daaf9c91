//! Techniques that go through the ways in which one sum can be met.
//!
//! A way splits the open cells of a clue into parts and gives each part a set of digits: one part
//! for a cage; the crusts, the filling and the rest for a sandwich.

use super::reading::{cage_needs, crust_places};
use crate::logic::Technique::{BlockedCombination, CageDigit, ExactReading, SandwichDigit};
use crate::logic::board::{Board, Breach, Move, Strikes, Words};
use crate::marks::reading::{surviving_arrangements, surviving_sets};
use crate::puzzle::{Arrangement, Cell, CellSet, Clue, Digit, DigitSet, GroupKind, Lists};
use crate::words::{all_of, joined, one_of};

/// A person does not go through more ways than this to see which are blocked.
const MOST_WAYS_TO_TRY: usize = 8;

struct Way {
    parts: Vec<(CellSet, DigitSet)>,
    arrangement: Option<Arrangement>,
}

fn ways(board: &Board, clue: &Clue) -> Vec<Way> {
    let open_part =
        |(cells, digits): (CellSet, DigitSet)| (cells & board.open, digits - board.lists.union(cells - board.open));
    match clue {
        _ if !clue.cells().meets(board.open) => Vec::new(),
        Clue::Cage(cage) => surviving_sets(cage, board.layout(), &board.lists)
            .map(|digits| Way { parts: vec![open_part((cage.cells, digits))], arrangement: None })
            .collect(),
        Clue::Sandwich(sandwich) if sandwich.line.is_some() => {
            let way = |way: Arrangement| {
                let [low, high] = [0, 1]
                    .map(|which| (CellSet::of(sandwich.path[way.places[which]]), DigitSet::of(way.crusts[which])));
                let inside: CellSet = sandwich.path[way.inside()].iter().copied().collect();
                let outside = sandwich.cells() - inside - low.0 - high.0;
                Way {
                    parts: [(inside, way.filling), (outside, way.left_out), low, high].map(open_part).to_vec(),
                    arrangement: Some(way),
                }
            };
            surviving_arrangements(sandwich, &board.lists).map(way).collect()
        }
        Clue::Sandwich(_) => Vec::new(),
    }
}

impl Way {
    /// The digits that each cell has in some matching of each part's digits to its cells.
    fn matched(&self, board: &Board) -> Option<Vec<(Cell, DigitSet)>> {
        let mut used = Lists::default();
        let all_match = self
            .parts
            .iter()
            .all(|&(cells, digits)| can_match(&board.lists, cells, digits, &mut [None; 512], &mut used));
        all_match
            .then(|| self.parts.iter().flat_map(|(cells, _)| cells.iter()).map(|cell| (cell, used[cell])).collect())
    }

    fn uses(&self, strikes: &Strikes) -> bool {
        strikes.iter().any(|&(cell, struck)| {
            self.parts.iter().any(|&(cells, digits)| cells.contains(cell) && digits.meets(struck))
        })
    }

    fn name(&self, clue: &Clue) -> String {
        match (self.arrangement, clue.as_sandwich().and_then(|sandwich| sandwich.line)) {
            (Some(way), Some((axis, _))) if way.filling.is_empty() => crust_places(axis, &way),
            (Some(way), Some((axis, _))) => format!("{}, round {}", crust_places(axis, &way), way.filling.as_sum()),
            _ => self.parts[0].1.as_sum(),
        }
    }
}

/// Gives the first cell each digit in turn. The digits that are left say how far the matching has come.
fn can_match(
    lists: &Lists,
    cells: CellSet,
    digits: DigitSet,
    known: &mut [Option<bool>; 512],
    used: &mut Lists,
) -> bool {
    let Some(cell) = cells.first() else { return true };
    known[usize::from(digits.0)].unwrap_or_else(|| {
        let good = (lists[cell] & digits)
            .filter(|digit| can_match(lists, cells.without(cell), digits.without(digit), known, used));
        used[cell] |= good;
        *known[usize::from(digits.0)].insert(!good.is_empty())
    })
}

/// The marks of a clue's cells that none of these matchings uses, unless there is no matching at all.
fn unused(board: &Board, clue: &Clue, matchings: impl Iterator<Item = Vec<(Cell, DigitSet)>>) -> Strikes {
    let mut used = Lists::default();
    let count = matchings.map(|matching| matching.into_iter().for_each(|(cell, digits)| used[cell] |= digits)).count();
    clue.cells().iter().filter(|_| count > 0).map(|cell| (cell, board.digits() - used[cell])).collect()
}

fn opening(board: &Board, clue: &Clue) -> String {
    match clue {
        Clue::Cage(cage) => {
            format!("{}: {}.", cage_needs(board, cage), one_of(ways(board, clue).iter().map(|way| way.name(clue))))
        }
        Clue::Sandwich(sandwich) => format!("{} sums to {}.", sandwich.name(board.layout()), sandwich.sum),
    }
}

fn words(board: &Board, clue: &Clue, argument: &str) -> Words {
    Words::new(clue.name(board.layout()), clue.cells(), format!("{} {argument}", opening(board, clue)))
}

pub(super) fn exact_cage(board: &Board, most_cells: usize) -> Option<Move> {
    board
        .puzzle()
        .clues
        .iter()
        .filter(|clue| clue.as_cage().is_some_and(|cage| (cage.cells & board.open).len() <= most_cells))
        .find_map(|clue| exact(board, clue))
}

pub(super) fn exact_sandwich(board: &Board) -> Option<Move> {
    board.puzzle().clues.iter().filter(|clue| clue.as_sandwich().is_some()).find_map(|clue| exact(board, clue))
}

fn exact(board: &Board, clue: &Clue) -> Option<Move> {
    let ways = ways(board, clue);
    board.striking(
        ExactReading,
        unused(board, clue, ways.iter().filter_map(|way| way.matched(board))),
        clue.cells(),
        |strikes| {
            let outcome = |way: &Way| {
                let result = way.matched(board).map_or_else(
                    || "the digits cannot each have a cell of their own".to_owned(),
                    |matching| {
                        let affected =
                            matching.into_iter().filter(|(cell, _)| strikes.iter().any(|(struck, _)| struck == cell));
                        all_of(affected.map(|(cell, digits)| format!("{} is {}", board.name(cell), one_of(digits))))
                    },
                );
                format!("With {}, {result}.", way.name(clue))
            };
            let outcomes = joined(ways.iter().filter(|way| way.uses(strikes)).map(outcome), " ");
            words(
                board,
                clue,
                &format!(
                    "Give each digit a cell among {}. {outcomes} That leaves some marks unused.",
                    board.names_with_lists(clue.cells() & board.open)
                ),
            )
        },
    )
}

/// The digits that the part with this index has in every way.
fn in_every_way(ways: &[Way], part: usize) -> DigitSet {
    ways.iter().map(|way| way.parts[part].1).reduce(|a, b| a & b).unwrap_or_default()
}

pub(super) fn cage_digit(board: &Board) -> Option<Move> {
    board.puzzle().clues.iter().filter(|clue| clue.as_cage().is_some()).find_map(|clue| {
        let homes = |digit: Digit| clue.cells() & board.homes(digit);
        let victims = |digit: Digit| board.seeing_all(homes(digit)) & board.homes(digit);
        let needed = in_every_way(&ways(board, clue), 0).filter(|digit| !victims(digit).is_empty());
        let cells: CellSet = needed.iter().map(victims).collect();
        let marks = cells.iter().map(|cell| (cell, needed.filter(|digit| victims(digit).contains(cell))));
        board.striking(CageDigit, marks, clue.cells(), |_| {
            let places = |digit: Digit| one_of(homes(digit).iter().map(|cell| board.name(cell)));
            let held = match needed.first().filter(|&first| needed.iter().all(|digit| homes(digit) == homes(first))) {
                Some(first) => format!("{}, in {}", all_of(needed), places(first)),
                None => joined(needed.iter().map(|digit| format!("{digit}, in {}", places(digit))), "; and "),
            };
            words(
                board,
                clue,
                &format!("It must hold {held}. A cell that sees all of a digit's places there cannot have that digit."),
            )
        })
    })
}

pub(super) fn sandwich_digit(board: &Board) -> Option<Move> {
    board.puzzle().clues.iter().filter(|clue| clue.as_sandwich().is_some_and(|sandwich| sandwich.sum > 0)).find_map(|clue| {
        let ways = ways(board, clue);
        let mut sides = ["between", "outside"].into_iter().enumerate().flat_map(|(part, side)| in_every_way(&ways, part).iter().map(move |digit| (side, digit)));
        sides.find_map(|(side, digit)| {
            let homes = clue.cells() & board.homes(digit);
            let region = board.layout().groups_of(GroupKind::Region).find(|region| homes.is_subset(region.cells))?;
            board.striking_round(SandwichDigit, digit, homes, homes, |_| {
                let places = one_of(homes.iter().map(|cell| board.name(cell)));
                words(board, clue, &format!("In every arrangement that is left its {digit} lies {side} the crusts, in {places}. That is the {digit} of {} too.", region.name))
            })
        })
    })
}

/// The board on which a way is taken, and each of its digits struck from what sees all its places.
fn taking<'a>(board: &Board<'a>, way: &Way) -> Board<'a> {
    let mut taken = board.scratch();
    for &(cells, digits) in &way.parts {
        cells.iter().for_each(|cell| taken.strike(cell, board.digits() - digits));
        for digit in digits {
            board
                .seeing_all(cells & board.homes(digit))
                .iter()
                .for_each(|cell| taken.strike(cell, DigitSet::of(digit)));
        }
    }
    taken
}

fn why_blocked(board: &Board, clue: &Clue, way: &Way) -> Option<String> {
    let taken = taking(board, way);
    let breach = taken.breach(taken.unread)?;
    let (cells, digits) = match breach {
        Breach::NoDigit(cell) => (CellSet::of(cell), board.digits()),
        Breach::NoPlace(house, digit) => (house.cells, DigitSet::of(digit)),
        Breach::Unmet(index) => (board.rules.clue_cells[index], board.digits()),
    };
    let losses: Strikes = cells
        .iter()
        .map(|cell| (cell, (board.lists[cell] - taken.lists[cell]) & digits))
        .filter(|(_, lost)| !lost.is_empty())
        .collect();
    Some(format!(
        "Taking {} would strike {}, and {}.",
        way.name(clue),
        board.list_strikes(&losses),
        board.describe(breach)
    ))
}

pub(super) fn blocked(board: &Board) -> Option<Move> {
    board.puzzle().clues.iter().find_map(|clue| {
        let ways = Some(ways(board, clue)).filter(|ways| (2..=MOST_WAYS_TO_TRY).contains(&ways.len()))?;
        let is_free = |way: &&Way| {
            let taken = taking(board, way);
            taken.breach(taken.unread).is_none()
        };
        let (free, blocked): (Vec<&Way>, Vec<&Way>) = ways.iter().partition(is_free);
        board.striking(
            BlockedCombination,
            unused(board, clue, free.iter().filter_map(|way| way.matched(board))),
            clue.cells(),
            |_| {
                let reasons = joined(blocked.iter().filter_map(|way| why_blocked(board, clue, way)), " ");
                let left = joined(free.iter().map(|way| way.name(clue)), "; or ");
                words(
                    board,
                    clue,
                    &format!(
                        "{reasons} That leaves {left}, for {}.",
                        board.names_with_lists(clue.cells() & board.open)
                    ),
                )
            },
        )
    })
}
