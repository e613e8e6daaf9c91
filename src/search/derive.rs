//! Sums that follow from the cages by the rule of 45. They are what makes killers quick.

use crate::grid::{Area, CellSet, GroupKind, PerCell};
use crate::puzzle::{Balance, CageSums, Puzzle};

/// A longer derived sum costs more than it saves.
const MOST_TERMS: usize = 8;

/// Sums whose digits may repeat are dear and weak, so few are kept. The longest are the weakest,
/// and pay only on a board that has little else.
const LONGEST_SHORT_SUM: usize = 6;
const ROOM_FOR_SHORT_SUMS: usize = 24;
const ROOM_FOR_LONG_SUMS: usize = 12;

/// Whether the cells all count for the sum and must all differ, like those of a cage.
pub(super) fn is_cage_like(balance: &Balance, peers: &PerCell<CellSet>) -> bool {
    balance.minus.is_empty() && balance.plus.iter().all(|cell| balance.plus.without(cell).is_subset(peers[cell]))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Derive {
    FromHouses,
    FromAreas,
}

/// The sums that are worth their cost, shortest first.
pub(super) fn derived_sums(puzzle: &Puzzle, peers: &PerCell<CellSet>, derive: Derive) -> Vec<Balance> {
    let mut kept: Vec<Balance> = Vec::new();
    let mut loose = 0;
    for balance in candidates(puzzle, derive) {
        let cells = balance.cells();
        // A sum that has a shorter one inside it is only that one and a remainder.
        let is_new = || !kept.iter().any(|shorter| shorter.cells().is_subset(cells));
        let room = if cells.len() <= LONGEST_SHORT_SUM { ROOM_FOR_SHORT_SUMS } else { ROOM_FOR_LONG_SUMS };
        if is_cage_like(&balance, peers) {
            kept.push(balance);
        } else if loose < room && is_new() {
            loose += 1;
            kept.push(balance);
        }
    }
    kept
}

fn candidates(puzzle: &Puzzle, derive: Derive) -> Vec<Balance> {
    let sums = CageSums::of(puzzle);
    if sums.cages.is_empty() {
        return Vec::new();
    }
    let layout = &puzzle.layout;
    let others = layout.houses().iter().filter(|house| !matches!(house.kind, GroupKind::Line(_) | GroupKind::Region));
    let others = others.map(|house| Area { axis: None, members: 1, cells: house.cells });
    let houses = layout.areas().iter().copied().filter(|area| area.houses() == 1).chain(others);
    let shortest = |area| sums.balance(area, |inside, outside| inside.len() > outside.len()).upright();
    let all = layout
        .areas()
        .iter()
        .take_while(|area| area.houses() == 1 || derive == Derive::FromAreas)
        .map(shortest)
        .chain(houses.map(|house| sums.innies(&house)));
    let mut balances: Vec<Balance> = all
        .filter(|balance| balance.cells().len() <= MOST_TERMS && (balance.total != 0 || !balance.cells().is_empty()))
        .collect();
    balances.sort_by_cached_key(|balance| (balance.cells().len(), balance.cells().0));
    balances.dedup_by_key(|balance| balance.cells());
    balances
}
