//! Techniques that go through the ways in which one clue can be met.

use super::reading::{opening, way_name};
use crate::constraint::{Part, Way, Ways};
use crate::grid::{Cell, CellSet, Digit, DigitSet, GroupKind, Lists};
use crate::logic::Technique::{BlockedCombination, CageDigit, ClueDigit, ExactReading, SandwichDigit};
use crate::logic::board::{Board, Breach};
use crate::logic::moves::{Move, Strikes, Words};
use crate::puzzle::Bound;
use crate::words::{all_of, capitalised, joined, one_of, spelt};

/// A person does not go through more ways than this to see which are blocked.
const MOST_WAYS_TO_TRY: usize = 8;
/// More outcomes than this are summed up.
const MOST_TOLD: usize = 2;

/// A constraint with open cells, and its ways that survive.
struct Choice<'a> {
    board: &'a Board<'a>,
    bound: &'a Bound,
    ways: &'a Ways,
    alive: Vec<&'a Way>,
}

fn choices<'a>(board: &'a Board<'a>, wanted: impl Fn(&Ways, usize) -> bool) -> impl Iterator<Item = Choice<'a>> {
    let open = |bound: &Bound| (bound.cells & board.open).len();
    let all = board.puzzle().ways().filter(move |(bound, ways)| open(bound) > 0 && wanted(ways, open(bound)));
    all.map(move |(bound, ways)| Choice { board, bound, ways, alive: ways.surviving(&board.lists).collect() })
}

impl<'a> Choice<'a> {
    /// The open cells of a part that uses its digits up, and the digits that are left for them.
    fn open_part(&self, part: &Part) -> Option<(CellSet, DigitSet)> {
        let cells = part.uses_all.then(|| self.ways.cells_of(part))?;
        Some((cells & self.board.open, part.digits - self.board.lists.union(cells - self.board.open)))
    }

    fn open_parts(&self, way: &Way) -> impl Iterator<Item = (CellSet, DigitSet)> {
        way.parts.iter().filter_map(|part| self.open_part(part))
    }

    /// What each cell has in some matching of each part's digits to its cells.
    fn matched(&self, way: &Way) -> Option<Lists> {
        let mut used = Lists::default();
        for (place, &cell) in self.ways.cells.iter().enumerate() {
            let is_matched = way.parts.iter().any(|part| part.uses_all && part.places >> place & 1 == 1);
            used[cell] = if is_matched {
                DigitSet::EMPTY
            } else {
                self.board.lists[cell] & way.allows(place).unwrap_or(self.board.digits())
            };
        }
        self.open_parts(way)
            .all(|(cells, digits)| can_match(&self.board.lists, cells, digits, &mut [None; 512], &mut used))
            .then_some(used)
    }

    /// The marks that no matching of these ways uses, unless there is no matching at all.
    fn unused(&self, ways: &[&Way]) -> Strikes {
        let matchings: Vec<Lists> = ways.iter().filter_map(|way| self.matched(way)).collect();
        let unused = |cell: Cell| (cell, self.board.digits() - matchings.iter().map(|used| used[cell]).collect());
        self.bound.cells.iter().filter(|_| !matchings.is_empty()).map(unused).collect()
    }

    fn name(&self, way: &Way) -> String {
        way_name(self.board, self.ways, way)
    }

    fn words(&self, argument: &str) -> Words {
        let opening = opening(self.board, self.bound, self.ways, &self.alive);
        Words::new(self.board.puzzle().name_of(self.bound), self.bound.cells, format!("{opening} {argument}"))
    }

    /// Where a digit can be, if every way uses it up in a part that `counts`.
    fn homes_if_needed(&self, digit: Digit, counts: impl Fn(&Way, &Part) -> bool) -> Option<CellSet> {
        let homes = |way: &&Way| {
            let mut parts = way.parts.iter().filter(|part| counts(way, part)).filter_map(|part| self.open_part(part));
            parts.find(|(_, digits)| digits.contains(digit)).map(|(cells, _)| cells)
        };
        Some(self.alive.iter().map(homes).collect::<Option<CellSet>>()? & self.board.homes(digit))
            .filter(|homes| !homes.is_empty())
    }

    /// The board on which a way is taken, and each of its digits struck from what sees all its places.
    fn taking(&self, way: &Way) -> Board<'a> {
        let (board, mut taken) = (self.board, self.board.scratch());
        for part in &way.parts {
            (self.ways.cells_of(part) & board.open)
                .iter()
                .for_each(|cell| taken.strike(cell, board.digits() - part.digits));
        }
        for (cells, digit) in
            self.open_parts(way).flat_map(|(cells, digits)| digits.iter().map(move |digit| (cells, digit)))
        {
            (board.seeing_all(cells & board.homes(digit)) & board.homes(digit))
                .iter()
                .for_each(|cell| taken.strike(cell, DigitSet::of(digit)));
        }
        taken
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

pub(super) fn exact_cage(board: &Board, most_cells: usize) -> Option<Move> {
    choices(board, |ways, open| ways.as_sandwich().is_none() && open <= most_cells).find_map(exact)
}

pub(super) fn exact_sandwich(board: &Board) -> Option<Move> {
    choices(board, |ways, _| ways.as_sandwich().is_some()).find_map(exact)
}

fn exact(choice: Choice) -> Option<Move> {
    let board = choice.board;
    board.striking(ExactReading, choice.unused(&choice.alive), choice.bound.cells, |strikes| {
        let uses = |way: &&&Way| {
            strikes.iter().any(|&(cell, struck)| {
                choice.open_parts(way).any(|(cells, digits)| cells.contains(cell) && digits.meets(struck))
            })
        };
        let outcome = |way: &&Way| {
            let left = |used: Lists| {
                all_of(strikes.iter().map(|&(cell, _)| format!("{} is {}", board.name(cell), one_of(used[cell]))))
            };
            format!(
                "With {}, {}.",
                choice.name(way),
                choice.matched(way).map_or("the digits cannot each have a cell".to_owned(), left)
            )
        };
        let outcomes: Vec<String> = choice.alive.iter().filter(uses).map(outcome).collect();
        let is_short = (1..=MOST_TOLD).contains(&outcomes.len()) && strikes.len() <= 3;
        choice.words(&format!(
            "Give each digit a cell of its own. {}",
            if is_short { outcomes.join(" ") } else { "In every way, some marks are then unused.".to_owned() }
        ))
    })
}

pub(super) fn must_hold(board: &Board) -> Option<Move> {
    choices(board, |ways, _| ways.as_sandwich().is_none()).find_map(|choice| {
        let needed =
            board.digits().iter().filter_map(|digit| Some((digit, choice.homes_if_needed(digit, |_, _| true)?)));
        let mut useful = needed.filter(|&(digit, homes)| board.seeing_all(homes).meets(board.homes(digit)));
        let (first, homes) = useful.next()?;
        let digits: DigitSet =
            useful.filter(|&(_, others)| others == homes).map(|(digit, _)| digit).chain([first]).collect();
        let technique = if board.puzzle().clue(choice.bound.clue).as_cage().is_some() { CageDigit } else { ClueDigit };
        board.striking(technique, board.seeing_all(homes).iter().map(|cell| (cell, digits)), choice.bound.cells, |_| {
            let places = one_of(homes.iter().map(|cell| board.name(cell)));
            choice.words(&format!(
                "It must hold {}, in {places}, so a cell that sees all of those cannot.",
                all_of(digits)
            ))
        })
    })
}

pub(super) fn sandwich_digit(board: &Board) -> Option<Move> {
    choices(board, |ways, _| ways.as_sandwich().is_some_and(|sandwich| sandwich.sum > 0)).find_map(|choice| {
        let mut sides = [(Way::filling as fn(&Way) -> Part, "between"), (Way::outside, "outside")]
            .into_iter()
            .flat_map(|side| board.digits().iter().map(move |digit| (side, digit)));
        sides.find_map(|((part, side), digit)| {
            let homes = choice.homes_if_needed(digit, |way, own| *own == part(way))?;
            let region = board.layout().groups_of(GroupKind::Region).find(|region| homes.is_subset(region.cells))?;
            board.striking_round(SandwichDigit, digit, homes, choice.bound.cells, |_| {
                let places = one_of(homes.iter().map(|cell| board.name(cell)));
                choice.words(&format!(
                    "Its {digit} always lies {side} the crusts, in {places}. That is the {digit} of {} too.",
                    region.name
                ))
            })
        })
    })
}

pub(super) fn blocked(board: &Board) -> Option<Move> {
    choices(board, |_, _| true).filter(|choice| (2..=MOST_WAYS_TO_TRY).contains(&choice.alive.len())).find_map(
        |choice| {
            let breach = |way: &Way| Some(choice.taking(way)).and_then(|taken| taken.breach(taken.unread));
            let mut blocked: Vec<(&Way, Breach)> =
                choice.alive.iter().filter_map(|&way| Some((way, breach(way)?))).collect();
            let unused = |blocked: &[(&Way, Breach)]| {
                let free: Vec<&Way> =
                    choice.alive.iter().copied().filter(|way| blocked.iter().all(|(other, _)| other != way)).collect();
                choice.unused(&free)
            };
            // The fewest ways that strike something are the shortest argument.
            let strikes_any = |blocked: &[(&Way, Breach)]| {
                unused(blocked)
                    .iter()
                    .any(|&(cell, digits)| board.open.contains(cell) && board.lists[cell].meets(digits))
            };
            if blocked.is_empty() || !strikes_any(&blocked) {
                return None;
            }
            blocked = crate::logic::faults::minimal(blocked, |fewer| !fewer.is_empty() && strikes_any(fewer));
            let evidence = choice.bound.cells | blocked.iter().map(|&(_, breach)| board.cells_of(breach)).collect();
            board.striking(BlockedCombination, unused(&blocked), evidence, |_| {
                let reason =
                    |(way, breach): &(&Way, Breach)| format!("With {}, {}.", choice.name(way), board.describe(*breach));
                match blocked.len() {
                    ..=MOST_TOLD => choice.words(&joined(blocked.iter().map(reason), " ")),
                    count => choice.words(&format!(
                        "{} {} more ways fail likewise.",
                        reason(&blocked[0]),
                        capitalised(&spelt(count - 1))
                    )),
                }
            })
        },
    )
}
