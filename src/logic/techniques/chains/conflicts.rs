//! The weak links: for each mark, those that are false if it is true.

use std::rc::Rc;

use super::Links;
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::piece::Piece;

/// A clue with more fillings than this, or more open cells, is only read.
const MOST_FILLINGS: usize = 500;
const MOST_CELLS: usize = 9;

/// Some marks, and what each of them excludes through one piece of a clue.
pub(in crate::logic) type ClueLinks = Rc<[(Claim, Candidates)]>;

pub(super) struct Conflicts<'a> {
    board: &'a Board<'a>,
    /// By the number of the mark.
    excluded: Vec<Candidates>,
    clues: Vec<(Piece<'a>, ClueLinks)>,
}

impl<'a> Conflicts<'a> {
    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let (marks, mut excluded) = (board.marks(), vec![Candidates::default(); Claim::MARKS]);
        let clues: Vec<_> = Piece::clues(board).filter(|_| links >= Links::Mixed).flat_map(clue_links).collect();
        for (claim, others) in clues.iter().flat_map(|(_, links)| links.iter()) {
            claim.marks().for_each(|mark| excluded[mark.number()].add_all(others));
        }
        for mark in marks.iter().filter(|_| !clues.is_empty()) {
            // Reading may see a conflict from one side only.
            let others = excluded[mark.number()].common(&marks);
            others.iter().for_each(|other| excluded[other.number()].add(mark.cells, mark.digits));
        }
        for mark in marks.iter() {
            let own = &mut excluded[mark.number()];
            own.add(board.seeing_all(mark.cells), mark.digits);
            if links >= Links::Mixed {
                own.add(mark.cells, board.digits() - mark.digits);
            }
            *own = own.common(&marks);
            board.facts.spend(if clues.is_empty() { 30 } else { 300 });
        }
        Self { board, excluded, clues }
    }

    /// The marks that are false if a claim is true, whichever of its marks makes it so.
    pub(super) fn excluded_by(&self, claim: Claim) -> Candidates {
        let mut common = self.excluded[claim.number()];
        for mark in claim.marks().skip(1) {
            common = common.common(&self.excluded[mark.number()]);
        }
        common
    }

    /// The pieces by which two claims conflict, where their marks do not simply see each other.
    pub(super) fn clues_between(&self, first: Claim, second: Claim) -> impl Iterator<Item = &Piece<'a>> {
        let pairs = first.marks().flat_map(move |a| second.marks().map(move |b| (a, b)));
        let is_plain = |a: Claim, b: Claim| {
            a.cells == b.cells || (a.digits == b.digits && self.board.seeing_all(a.cells).meets(b.cells))
        };
        pairs.filter(move |&(a, b)| !is_plain(a, b)).filter_map(|(a, b)| {
            let excludes = |(claim, others): &(Claim, Candidates)| {
                [(a, b), (b, a)].into_iter().any(|(mark, other)| claim.includes(mark) && others.covers(other))
            };
            self.clues.iter().find(|(_, links)| links.iter().any(excludes)).map(|(piece, _)| piece)
        })
    }
}

/// A clue is taken whole if its fillings are few, and otherwise one constraint at a time.
fn clue_links(clue: Piece) -> Vec<(Piece, ClueLinks)> {
    let work = || {
        let fillings = (clue.open().len() <= MOST_CELLS).then(|| clue.fillings(MOST_FILLINGS)).flatten();
        (fillings.is_some() || clue.constraints.len() == 1).then(|| links(&clue, fillings.as_deref()))
    };
    if clue.open().len() < 2 {
        return Vec::new();
    }
    match clue.board.facts.links.get(&clue, work) {
        Some(links) => vec![(clue, links)],
        None => clue.parts().flat_map(clue_links).collect(),
    }
}

fn links(piece: &Piece, fillings: Option<&[Candidates]>) -> ClueLinks {
    let (board, marks) = (piece.board, piece.board.marks());
    let excluded = |claim: Claim| match fillings {
        Some(fillings) => {
            board.facts.spend(20 + 3 * fillings.len() as u64);
            let mut fitting = fillings.iter().filter(|excluded| !excluded.covers(claim));
            let first = fitting.next()?.common(&marks);
            fitting.try_fold(first, |all, excluded| Some(all.common(excluded)).filter(|all| !all.is_empty()))
        }
        None => Some(piece.excluded(&piece.settled(piece.assuming(claim), piece.open())?.0)),
    };
    let claims = piece.own_marks().chain(board.digits().iter().flat_map(|digit| piece.marks_round(digit)));
    claims.take_while(|_| board.facts.spend(0)).filter_map(|claim| Some((claim, excluded(claim)?))).collect()
}
