//! The weak links: for each mark, those that are false if it is true.

use super::links::Links;
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim, ClueLinks};
use crate::logic::piece::Piece;
use crate::logic::proof::Prover;

/// A clue with more open cells than this is taken one constraint at a time.
const MOST_CELLS: usize = 9;

pub(super) struct Conflicts<'a> {
    board: &'a Board<'a>,
    /// By the number of the mark.
    excluded: Vec<Candidates>,
    clues: Vec<(Piece, ClueLinks)>,
}

impl<'a> Conflicts<'a> {
    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let (marks, mut excluded) = (board.marks(), vec![Candidates::default(); Claim::MARKS]);
        let clues: Vec<_> =
            Piece::clues(board).filter(|_| links >= Links::Mixed).flat_map(|clue| clue_links(board, clue)).collect();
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
    pub(super) fn clues_between(&self, first: Claim, second: Claim) -> impl Iterator<Item = &Piece> {
        let pairs = first.marks().flat_map(move |a| second.marks().map(move |b| (a, b)));
        pairs.filter(move |&(a, b)| !a.plainly_excludes(b, |cell| self.board.peers(cell))).filter_map(|(a, b)| {
            let excludes = |(claim, others): &(Claim, Candidates)| {
                [(a, b), (b, a)].into_iter().any(|(mark, other)| claim.includes(mark) && others.covers(other))
            };
            self.clues.iter().find(|(_, links)| links.iter().any(excludes)).map(|(piece, _)| piece)
        })
    }
}

fn clue_links(board: &Board, clue: Piece) -> Vec<(Piece, ClueLinks)> {
    match clue.open(board).len() {
        ..2 => Vec::new(),
        open if open > MOST_CELLS && clue.constraints.len() > 1 => {
            clue.parts(board).flat_map(|part| clue_links(board, part)).collect()
        }
        _ => {
            board.facts.spend(150);
            let links = board.facts.links.get(clue.key(), &board.lists, || links(board, &clue));
            vec![(clue, links)]
        }
    }
}

/// Only what a short line of plain inferences shows is a link.
fn links(board: &Board, piece: &Piece) -> ClueLinks {
    let prover = Prover::new(board, piece, CellSet::EMPTY);
    let claims = piece.own_marks(board).chain(board.digits().iter().flat_map(|digit| piece.marks_round(board, digit)));
    let excluded = |claim: Claim| Some((claim, prover.at_a_glance(piece.assuming(board, claim))?));
    claims.take_while(|_| board.facts.spend(0)).filter_map(excluded).collect()
}
