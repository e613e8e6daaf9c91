//! Chains: one finder for single-digit patterns, XY-chains, alternating inference chains and almost
//! locked sets.
//!
//! A claim says that one of some marks is true: a digit is in one of some cells, or a cell has one of
//! some digits. A true claim makes marks false, by sight or through a clue, and what that leaves of a
//! cell, a house or a set is the next true claim. Each claim follows from the one before it alone. If
//! that comes round to the mark that it began with, the mark goes.

mod conflicts;
mod graph;
mod strong;
mod words;

pub(in crate::logic) use conflicts::ClueLinks;
use conflicts::Conflicts;
use graph::Graph;
use strong::{Reason, Strong};

use crate::grid::{CellSet, DigitSet, GroupKind};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::moves::Move;
use crate::logic::piece::Piece;

/// The links that a chain may use, each with all those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// A digit with two places in a house. The chain keeps to that digit.
    Places,
    /// Those places may be groups of cells.
    GroupedPlaces,
    /// Cells with two digits, and nothing else.
    CellsOnly,
    /// All of those, and what clues make of a digit.
    Mixed,
    /// Almost locked sets too.
    Sets,
}

pub(super) fn find(board: &Board, links: Links, most: usize) -> Option<Move> {
    let mut graph = Graph::new(board, links);
    let ((mark, chain), conflicts) = (graph.shortest_chain(most)?, &graph.conflicts);
    let ends = [chain[0].off, chain[chain.len() - 1].on];
    let marks = conflicts.excluded_by(ends[0]).common(&conflicts.excluded_by(ends[1]));
    let (marks, at_ends) = by_the_same_clues(conflicts, &ends, mark, &marks);
    let between = chain.windows(2).flat_map(|pair| conflicts.clues_between(pair[0].on, pair[1].off));
    let mut rests_on = read_for(board, between.chain(at_ends.iter().copied()));
    chain.iter().for_each(|link| rests_on.add_all(&link.reason.rests_on(board, link.off)));
    let cells: CellSet = chain.iter().map(|link| link.off.cells | link.on.cells).collect();
    let words = |_: &_| words::chain(board, conflicts, &chain, &at_ends);
    Some(board.striking(name(board, &chain, mark), marks.strikes(), cells, words)?.resting_on(rests_on))
}

/// The clues by which each of some claims excludes `mark`, and those of `marks` that go by no other.
fn by_the_same_clues<'a>(
    conflicts: &'a Conflicts,
    claims: &[Claim],
    mark: Claim,
    marks: &Candidates,
) -> (Candidates, Vec<&'a Piece<'a>>) {
    let clues_of = |mark: Claim| claims.iter().flat_map(move |&claim| conflicts.clues_between(claim, mark));
    let clues: Vec<&Piece> = clues_of(mark).collect();
    let is_named = |clue: &Piece| clues.iter().any(|named| named.constraints == clue.constraints);
    (marks.iter().filter(|&other| clues_of(other).all(is_named)).chain([mark]).collect(), clues)
}

fn read_for<'a>(board: &Board, clues: impl Iterator<Item = &'a Piece<'a>>) -> Candidates {
    Candidates::of(clues.map(|piece| piece.cells).collect(), board.digits())
}

/// The name that people look the pattern up by.
fn name(board: &Board, chain: &[Strong], mark: Claim) -> Technique {
    let claims = || chain.iter().flat_map(|link| [link.off, link.on]);
    let houses: Vec<GroupKind> = chain
        .iter()
        .filter_map(|link| if let Reason::House(house) = link.reason { Some(house.kind) } else { None })
        .collect();
    let has_groups = claims().any(|claim| claim.cells.len() > 1);
    let is_plain = claims().all(|claim| claim.digits.len() == 1)
        && chain.windows(2).all(|pair| pair[0].on.digits == pair[1].off.digits)
        && [chain[0].off, chain[chain.len() - 1].on].iter().all(|end| end.digits == mark.digits);
    let joint = |kind: GroupKind| {
        board.layout().groups_of(kind).any(|group| (chain[0].on.cells | chain[1].off.cells).is_subset(group.cells))
    };
    if chain.iter().any(|link| matches!(link.reason, Reason::Set(_))) {
        return if chain.len() == 2 && houses.is_empty() { Technique::AlsXz } else { Technique::AlsChain };
    }
    match houses[..] {
        _ if !is_plain => Technique::AlternatingChain,
        [] if claims().all(|claim| board.lists.union(claim.cells) == board.lists.union(chain[0].off.cells)) => {
            Technique::RemotePair
        }
        [] if chain.iter().all(|link| matches!(link.reason, Reason::Cell)) => Technique::XyChain,
        _ if houses.len() < chain.len() => Technique::AlternatingChain,
        [GroupKind::Line(a), GroupKind::Line(b)] if a == b && !has_groups && joint(GroupKind::Line(a.other())) => {
            Technique::Skyscraper
        }
        [GroupKind::Line(a), GroupKind::Line(b)] if a != b && joint(GroupKind::Region) => Technique::TwoStringKite,
        [GroupKind::Line(_), GroupKind::Region] | [GroupKind::Region, GroupKind::Line(_)] if has_groups => {
            Technique::EmptyRectangle
        }
        _ => Technique::SingleDigitChain,
    }
}

/// Whichever digit a cell takes, or whichever place a digit takes in a house, its clues strike the same mark.
pub(super) fn common_outcome(board: &Board) -> Option<Move> {
    board.constraints_meeting(board.open).next()?;
    let conflicts = Conflicts::new(board, Links::Mixed);
    let by_cell =
        board.open.iter().map(|cell| (Reason::Cell, Claim { cells: CellSet::of(cell), digits: board.lists[cell] }));
    let by_place = board.layout().houses().iter().flat_map(|house| {
        let places = move |digit| Claim { cells: house.cells & board.homes(digit), digits: DigitSet::of(digit) };
        board.digits().iter().map(move |digit| (Reason::House(house), places(digit)))
    });
    let outcomes = by_cell
        .chain(by_place)
        .filter(|(_, cases)| cases.size() > 1)
        .map(|(reason, cases)| (reason, cases, conflicts.excluded_by(cases)));
    let (reason, cases, marks) =
        outcomes.filter(|(.., marks)| !marks.is_empty()).min_by_key(|(_, cases, _)| cases.size())?;
    let (marks, clues) = by_the_same_clues(&conflicts, &[cases], marks.iter().next()?, &marks);
    let mut rests_on = read_for(board, clues.iter().copied());
    rests_on.add_all(&reason.rests_on(board, cases));
    let words = |_: &_| words::cases(board, reason, cases, &clues);
    Some(board.striking(Technique::CommonOutcome, marks.strikes(), cases.cells, words)?.resting_on(rests_on))
}
