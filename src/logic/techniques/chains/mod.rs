//! Chains: one finder for single-digit patterns, XY-chains, alternating inference chains and almost
//! locked sets.
//!
//! A claim says that a digit is in one of some cells. A strong link joins two claims of which one is
//! true; a true claim makes others false. Suppose that a mark is true: the claims that it makes false
//! turn their partners true, which make more claims false. If that comes round to the mark itself,
//! the mark goes. A search by breadth from each mark finds the shortest such chain.

mod graph;
mod words;

use graph::{Claim, Graph, Reason};

use crate::grid::{CellSet, GroupKind};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::moves::{Candidates, Move};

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

/// If `off` is false then `on` is true.
#[derive(Clone, Copy)]
struct Strong<'a> {
    off: Claim,
    on: Claim,
    reason: Reason<'a>,
}

pub(super) fn find(board: &Board, links: Links, mut most: usize) -> Option<Move> {
    let (graph, mut best) = (Graph::new(board, links), None);
    for mark in 0..graph.marks {
        if let Some(chain) = shortest(&graph, mark, most) {
            (most, best) = (chain.len() - 1, Some((graph.claims[mark], chain)));
        }
    }
    let (mark, chain) = best?;
    let (first, last) = (chain[0].off, chain[chain.len() - 1].on);
    let mut marks = graph.excluded_by(first).common(&graph.excluded_by(last));
    marks.0[mark.digit.index()] |= mark.cells;
    let cells: CellSet = chain.iter().map(|link| link.off.cells | link.on.cells).collect();
    let mut rests_on = Candidates::default();
    chain.iter().for_each(|link| rests_on.add_all(&link.reason.rests_on(board, link.off.digit)));
    if links >= Links::Mixed {
        let read = board.constraints_meeting(cells | mark.cells).map(|index| board.bound(index).cells);
        rests_on = rests_on.with(read.collect(), board.digits());
    }
    let found =
        board.striking(name(board, &chain, mark), marks.strikes(), cells, |_| words::chain(board, &chain, mark));
    Some(found?.resting_on(rests_on))
}

/// The fewest strong links, if they are `most` or fewer, by which a mark refutes itself.
fn shortest<'a>(graph: &Graph<'a>, mark: usize, most: usize) -> Option<Vec<Strong<'a>>> {
    let target = graph.claims[mark];
    // Each true claim, after the place in this list of the one that led to it, and the link.
    let mut reached: Vec<(usize, usize, Option<Strong>)> = vec![(mark, 0, None)];
    let (mut is_on, mut is_off, mut layer) = (vec![false; graph.claims.len()], vec![false; graph.claims.len()], 0..1);
    is_on[mark] = true;
    for _ in 0..most {
        for from in layer.clone() {
            let weak = graph.made_false_by(reached[from].0);
            graph.board.facts.spend(40 + 6 * weak.len() as u64).then_some(())?;
            for &off in weak.iter().filter(|&&off| !std::mem::replace(&mut is_off[off], true)) {
                for &(on, reason) in
                    graph.strong[off].iter().filter(|&&(on, _)| !std::mem::replace(&mut is_on[on], true))
                {
                    reached.push((on, from, Some(Strong { off: graph.claims[off], on: graph.claims[on], reason })));
                    if graph.excludes(on, target) {
                        let back = std::iter::successors(reached.last(), |&&(_, from, _)| reached.get(from));
                        let mut chain: Vec<Strong> = back.map_while(|&(_, _, link)| link).collect();
                        chain.reverse();
                        return Some(chain);
                    }
                }
            }
        }
        layer = layer.end..reached.len();
    }
    None
}

/// The name that people look the pattern up by.
fn name(board: &Board, chain: &[Strong], mark: Claim) -> Technique {
    let claims = || chain.iter().flat_map(|link| [link.off, link.on]);
    let houses: Vec<GroupKind> = chain
        .iter()
        .filter_map(|link| if let Reason::House(house) = link.reason { Some(house.kind) } else { None })
        .collect();
    let has_groups = claims().any(|claim| claim.cells.len() > 1);
    let is_plain = chain.windows(2).all(|pair| pair[0].on.digit == pair[1].off.digit)
        && [chain[0].off, chain[chain.len() - 1].on].iter().all(|end| end.digit == mark.digit);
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
        [] if chain.iter().all(|link| matches!(link.reason, Reason::Cell(_))) => Technique::XyChain,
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
    const MOST_CASES: usize = 5;
    board.constraints_meeting(board.open).next()?;
    let graph = Graph::of_marks(board, Links::Mixed);
    let by_cell = board.open.iter().map(|cell| {
        (Reason::Cell(cell), board.lists[cell].iter().map(|digit| Claim::mark(cell, digit)).collect::<Vec<Claim>>())
    });
    let by_place = board.layout().houses().iter().flat_map(|house| {
        board.digits().iter().map(move |digit| {
            (
                Reason::House(house),
                (house.cells & board.homes(digit)).iter().map(|cell| Claim::mark(cell, digit)).collect(),
            )
        })
    });
    let mut splits: Vec<(Reason, Vec<Claim>)> =
        by_cell.chain(by_place).filter(|(_, cases)| (2..=MOST_CASES).contains(&cases.len())).collect();
    splits.sort_by_key(|(_, cases)| cases.len());
    splits.into_iter().find_map(|(reason, cases)| {
        let marks = cases.iter().map(|&case| graph.excluded_by(case)).reduce(|a, b| a.common(&b))?;
        let cells: CellSet = cases.iter().map(|case| case.cells).collect();
        let found = board
            .striking(Technique::CommonOutcome, marks.strikes(), cells, |_| words::cases(board, reason, &cases))?;
        let read = board.constraints_meeting(cells).map(|index| board.bound(index).cells);
        Some(found.resting_on(reason.rests_on(board, cases[0].digit).with(read.collect(), board.digits())))
    })
}
