//! Chains: one finder for single-digit patterns, XY-chains, alternating inference chains and almost
//! locked sets.
//!
//! A claim says that one of some marks is true: a digit is in one of some cells, or a cell has one of
//! some digits. A true claim makes marks false, by sight or through a clue, and what that leaves of a
//! cell, a house or a set is the next true claim. Each claim follows from the one before it alone. If
//! that comes round to the mark that it began with, the mark goes.

mod conflicts;
mod graph;
mod links;
mod outcome;
mod strong;
mod weak;
mod words;

use conflicts::Conflicts;
use graph::Graph;
pub(in crate::logic) use links::Links;
pub(in crate::logic) use outcome::common_outcome;
use strong::{Reason, Strong};
use weak::Exclusion;
use words::Chain;

use crate::grid::{CellSet, GroupKind};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::moves::Move;
use crate::logic::technique::Technique;

/// A chain whose links through clues take more lines than this is a trial.
const MOST_LINES: usize = 6;

pub(in crate::logic) fn find(board: &Board, links: Links, most: usize) -> Option<Move> {
    Graph::new(board, links).shortest_chain(most, |conflicts, mark, chain| shown(board, conflicts, mark, chain))
}

/// The move of a chain, if each of its links through a clue can be shown.
fn shown(board: &Board, conflicts: &Conflicts, mark: Claim, links: Vec<Strong>) -> Option<Move> {
    let ends = [links[0].off, links[links.len() - 1].on];
    let goes = conflicts.excluded_by(ends[0]).common(&conflicts.excluded_by(ends[1]));
    let is_plain = |mark: Claim| ends.iter().all(|&end| conflicts.clues_between(end, mark).next().is_none());
    let of_its_cell = Claim { digits: mark.cells.iter().map(|cell| goes.at(cell)).collect(), ..mark };
    let at_ends = |marks: Claim| {
        Some((marks, ends.iter().map(|&end| Exclusion::shown(board, conflicts, end, marks)).collect::<Option<_>>()?))
    };
    let (marks, at_ends) = match is_plain(mark) {
        true => (goes.iter().filter(|&other| is_plain(other)).chain([mark]).collect(), Default::default()),
        false => at_ends(of_its_cell)
            .or_else(|| at_ends(mark))
            .map(|(marks, lines)| (Candidates::of(marks.cells, marks.digits), lines))?,
    };
    let between = links.windows(2).map(|pair| Exclusion::shown(board, conflicts, pair[0].on, pair[1].off));
    let chain = Chain { between: between.collect::<Option<_>>()?, at_ends, links };
    (chain.lines().count() <= MOST_LINES).then_some(())?;
    let rests_on = chain
        .links
        .iter()
        .map(|link| link.reason.rests_on(board, link.off))
        .chain(chain.lines().map(|line| line.rests_on()));
    let rests_on = rests_on.fold(Candidates::default(), |all, own| all.joined(&own));
    let cells_of = |link: &Strong| match link.reason {
        Reason::Set(cells) => cells,
        _ => link.off.cells | link.on.cells,
    };
    let cells: CellSet = chain.links.iter().map(cells_of).collect();
    Some(Move::striking(board, name(board, &chain.links, mark), marks, cells, chain)?.resting_on(rests_on))
}

/// The name that people look the pattern up by.
fn name(board: &Board, chain: &[Strong], mark: Claim) -> Technique {
    let claims = || chain.iter().flat_map(|link| [link.off, link.on]);
    let houses: Vec<GroupKind> = chain
        .iter()
        .filter_map(|link| if let Reason::House(house) = link.reason { Some(board.group(house).kind) } else { None })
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
