//! The strong links: when a true claim excludes part of a cell, a house or a set, the rest is true.

use rustc_hash::FxHashSet;

use super::links::Links;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::choosing::{choices, chosen};

const LARGEST_SET: usize = 5;
/// A claim of more places or digits than this says too little.
const MOST_PLACES: usize = 3;
const MOST_DIGITS: usize = 6;

/// Why one of two claims is true.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Cell,
    /// The cells of the house.
    House(CellSet),
    /// Cells of one group with just one digit more than they are, so that they lack one at most.
    Set(CellSet),
}

/// If `off` is false then `on` is true.
#[derive(Clone, Copy)]
pub(super) struct Strong {
    pub(super) off: Claim,
    pub(super) on: Claim,
    pub(super) reason: Reason,
}

impl Strong {
    /// How much there is to take in.
    pub(super) fn bulk(&self) -> usize {
        self.off.size() + self.on.size() + if let Reason::Set(cells) = self.reason { 2 * cells.len() } else { 0 }
    }
}

impl Reason {
    pub(super) fn rests_on(self, board: &Board, claim: Claim) -> Candidates {
        match self {
            Self::Cell => Candidates::of(claim.cells, board.digits()),
            Self::House(house) => Candidates::of(house, claim.digits),
            Self::Set(cells) => Candidates::of(cells, board.digits()),
        }
    }
}

/// What the strong links of a board can be made of.
pub(super) struct Sources<'a> {
    pub(super) board: &'a Board<'a>,
    /// The cells that may be left with one digit, and those where several may lead on too.
    cells: CellSet,
    on_clues: CellSet,
    /// For each digit, the houses in which it has a few places, with those places.
    places: [Vec<(CellSet, CellSet)>; 9],
    /// For each digit, the almost locked sets that have it, with its places there.
    sets: [Vec<(CellSet, CellSet)>; 9],
}

impl<'a> Sources<'a> {
    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let ([_, two, three], none) = (board.crowding(), CellSet::EMPTY);
        let on_clues = board.facts.on_clues;
        let (cells, on_clues, most_places) = match links {
            Links::Places => (none, none, 2),
            Links::GroupedPlaces => (none, none, 2 * MOST_PLACES),
            Links::CellsOnly => (two - three, none, 0),
            _ => (if on_clues.is_empty() { two - three } else { two }, on_clues, 2 * MOST_PLACES),
        };
        let sets = if links == Links::Sets { almost_locked_sets(board) } else { Vec::new() };
        let places = board.marks().0.map(|homes| {
            let houses = board.layout().houses().iter().map(|house| (house.cells, house.cells & homes));
            houses.filter(|(_, places)| !places.is_empty() && (2..=most_places).contains(&places.len())).collect()
        });
        let sets = board
            .marks()
            .0
            .map(|homes| sets.iter().filter(|set| set.meets(homes)).map(|&set| (set, set & homes)).collect());
        Self { board, cells, on_clues, places, sets }
    }

    /// Adds each link whose first claim is among the `excluded` marks.
    pub(super) fn following(&self, excluded: &Candidates, strong: &mut Vec<Strong>) {
        let board = self.board;
        for cell in excluded.cells() & self.cells {
            let (cells, digits) = (CellSet::of(cell), excluded.at(cell));
            let (off, on) = (Claim { cells, digits }, Claim { cells, digits: board.lists[cell] - digits });
            if (1..=if self.on_clues.contains(cell) { MOST_DIGITS } else { 1 }).contains(&on.digits.len()) {
                strong.push(Strong { off, on, reason: Reason::Cell });
            }
        }
        for (digit, gone) in board.digits().iter().zip(excluded.0).filter(|(_, gone)| !gone.is_empty()) {
            let claim = |cells: CellSet, digit: Digit| Claim { cells, digits: DigitSet::of(digit) };
            for &(house, places) in self.places[digit.index()].iter().filter(|(_, places)| places.meets(gone)) {
                let (off, on) = (places & gone, places - gone);
                if (1..=MOST_PLACES).contains(&on.len()) && off.len() <= MOST_PLACES + 1 {
                    strong.push(Strong { off: claim(off, digit), on: claim(on, digit), reason: Reason::House(house) });
                }
            }
            for &(set, places) in self.sets[digit.index()].iter().filter(|(_, places)| places.is_subset(gone)) {
                let (off, reason) = (claim(places, digit), Reason::Set(set));
                let link = |other: Digit| Strong { off, on: claim(set & board.homes(other), other), reason };
                strong.extend(board.lists.union(set).without(digit).iter().map(link));
            }
        }
    }
}

fn almost_locked_sets(board: &Board) -> Vec<CellSet> {
    let (mut sets, mut seen) = (Vec::new(), FxHashSet::default());
    for group in board.puzzle().group_cells() {
        let open: Vec<Cell> =
            (group & board.open).iter().filter(|&cell| board.lists[cell].len() <= LARGEST_SET + 1).collect();
        board.facts.spend(20 << open.len());
        let all = (2..=LARGEST_SET.min(open.len())).flat_map(|size| choices(open.len(), size));
        let all = all.map(|choice| chosen(&open, choice).collect::<CellSet>());
        sets.extend(all.filter(|&cells| board.lists.union(cells).len() == cells.len() + 1 && seen.insert(cells)));
    }
    sets
}
