//! The strong links: when a true claim excludes part of a cell, a house or a set, the rest is true.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Links;
use super::conflicts::Conflicts;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::techniques::{choices, chosen};

const LARGEST_SET: usize = 5;
/// A claim of more places or digits than this says too little.
const MOST_PLACES: usize = 3;
const MOST_DIGITS: usize = 6;

/// Why one of two claims is true.
#[derive(Clone, Copy)]
pub(super) enum Reason<'a> {
    Cell,
    House(&'a Group),
    /// Cells of one group with just one digit more than they are, so that they lack one at most.
    Set(CellSet),
}

/// If `off` is false then `on` is true.
#[derive(Clone, Copy)]
pub(super) struct Strong<'a> {
    pub(super) off: Claim,
    pub(super) on: Claim,
    pub(super) reason: Reason<'a>,
}

impl Reason<'_> {
    pub(super) fn rests_on(self, board: &Board, claim: Claim) -> Candidates {
        match self {
            Self::Cell => Candidates::of(claim.cells, board.digits()),
            Self::House(house) => Candidates::of(house.cells, claim.digits),
            Self::Set(cells) => Candidates::of(cells, board.digits()),
        }
    }
}

pub(super) struct Graph<'a> {
    board: &'a Board<'a>,
    links: Links,
    pub(super) conflicts: Conflicts<'a>,
    /// For each digit, the houses in which it has more places than one, with those places.
    places: [Vec<(&'a Group, CellSet)>; 9],
    /// For each digit, the almost locked sets that have it, with its places there.
    sets: [Vec<(CellSet, CellSet)>; 9],
    /// The single marks come first.
    claims: Vec<Claim>,
    numbers: FxHashMap<Claim, Option<u32>>,
    /// For each claim, what it excludes, and the claims that are then true.
    excluded: Vec<Candidates>,
    next: Vec<Vec<u32>>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let (conflicts, claims) = (Conflicts::new(board, links), board.marks().iter().collect::<Vec<Claim>>());
        let sets = if links == Links::Sets { almost_locked_sets(board) } else { Vec::new() };
        let homes = |digit: usize| board.homes(Digit::from_index(digit));
        let most_places = [2, 6, 0, 9, 9][links as usize];
        let mut graph = Self {
            board,
            links,
            places: std::array::from_fn(|digit| {
                let houses = board.layout().houses().iter().map(|house| (house, house.cells & homes(digit)));
                houses.filter(|(_, places)| (2..=most_places).contains(&places.len())).collect()
            }),
            sets: std::array::from_fn(|digit| {
                sets.iter().map(|&set| (set, set & homes(digit))).filter(|(_, places)| !places.is_empty()).collect()
            }),
            numbers: claims.iter().copied().zip((0..).map(Some)).collect(),
            excluded: claims.iter().map(|&mark| conflicts.excluded_by(mark)).collect(),
            next: Vec::new(),
            conflicts,
            claims,
        };
        let mut strong = Vec::new();
        while let Some(excluded) = graph.excluded.get(graph.next.len()) {
            graph.following(excluded, &mut strong);
            board.facts.spend(400 + 40 * strong.len() as u64 + sets.len() as u64);
            let mut next: Vec<u32> = strong.iter().filter_map(|link| graph.number(link.on)).collect();
            next.sort_unstable();
            next.dedup();
            graph.next.push(next);
        }
        graph
    }

    /// A claim that excludes nothing beyond its own cells leads nowhere, and gets no number.
    fn number(&mut self, claim: Claim) -> Option<u32> {
        *self.numbers.entry(claim).or_insert_with(|| {
            let excluded = self.conflicts.excluded_by(claim);
            (!excluded.cells().is_subset(claim.cells)).then(|| {
                self.claims.push(claim);
                self.excluded.push(excluded);
                self.claims.len() as u32 - 1
            })
        })
    }

    /// The links whose first claim is among the `excluded` marks, simplest first.
    fn following(&self, excluded: &Candidates, strong: &mut Vec<Strong<'a>>) {
        let board = self.board;
        strong.clear();
        for cell in excluded.cells().iter().filter(|_| self.links >= Links::CellsOnly) {
            let (cells, digits) = (CellSet::of(cell), excluded.at(cell));
            let (off, on) = (Claim { cells, digits }, Claim { cells, digits: board.lists[cell] - digits });
            let most =
                if self.links == Links::CellsOnly || !board.facts.on_clues.contains(cell) { 1 } else { MOST_DIGITS };
            strong.extend((1..=most).contains(&on.digits.len()).then_some(Strong { off, on, reason: Reason::Cell }));
        }
        for (digit, gone) in board.digits().iter().zip(excluded.0).filter(|(_, gone)| !gone.is_empty()) {
            let claim = |cells: CellSet| Claim { cells, digits: DigitSet::of(digit) };
            for &(house, places) in self.places[digit.index()].iter().filter(|(_, places)| places.meets(gone)) {
                let (off, on, reason) = (claim(places & gone), claim(places - gone), Reason::House(house));
                strong.extend((1..=MOST_PLACES).contains(&on.cells.len()).then_some(Strong { off, on, reason }));
            }
        }
        for (digit, gone) in board.digits().iter().zip(excluded.0).filter(|(_, gone)| !gone.is_empty()) {
            let claim =
                |set: CellSet, digit: Digit| Claim { cells: set & board.homes(digit), digits: DigitSet::of(digit) };
            for &(set, _) in self.sets[digit.index()].iter().filter(|(_, places)| places.is_subset(gone)) {
                let link =
                    |other: Digit| Strong { off: claim(set, digit), on: claim(set, other), reason: Reason::Set(set) };
                strong.extend(board.lists.union(set).without(digit).iter().map(link));
            }
        }
    }

    /// A mark that refutes itself by the fewest strong links, if they are `most` or fewer, and those links.
    pub(super) fn shortest_chain(&self, most: usize) -> Option<(Claim, Vec<Strong<'a>>)> {
        // For each number of links, what each claim excludes by that many or fewer.
        let mut reach = vec![self.excluded.clone()];
        let links: usize = self.next.iter().map(Vec::len).sum();
        while reach.len() <= most && self.board.facts.spend(8 * links as u64 + 40 * self.next.len() as u64) {
            let last = &reach[reach.len() - 1];
            let further = |(own, next): (&Candidates, &Vec<u32>)| {
                let mut all = *own;
                next.iter().for_each(|&claim| all.add_all(&last[claim as usize]));
                all
            };
            let now: Vec<Candidates> = last.iter().zip(&self.next).map(further).collect();
            let refuted = self.board.marks().iter().zip(&now).filter(|(mark, excluded)| excluded.covers(*mark));
            // The fewer marks its cell has, the nearer a digit.
            match refuted.map(|(mark, _)| mark).min_by_key(|mark| self.board.lists.union(mark.cells).len()) {
                Some(mark) => return Some((mark, self.trace(mark, &reach)?)),
                None if now == *last => break,
                None => reach.push(now),
            }
        }
        None
    }

    fn trace(&self, mark: Claim, reach: &[Vec<Candidates>]) -> Option<Vec<Strong<'a>>> {
        let (mut claim, mut strong) = (mark, Vec::new());
        let step = |excluded: &Vec<Candidates>| {
            self.following(&self.conflicts.excluded_by(claim), &mut strong);
            let leads_back =
                |link: &&Strong| self.numbers[&link.on].is_some_and(|on| excluded[on as usize].covers(mark));
            let size = |link: &&Strong| (matches!(link.reason, Reason::Set(_)), link.on.size() + link.off.size());
            strong.iter().filter(leads_back).min_by_key(size).copied().inspect(|link| claim = link.on)
        };
        reach.iter().rev().map(step).collect()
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
