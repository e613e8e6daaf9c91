//! How one claim excludes another through a clue.

use super::conflicts::Conflicts;
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::grounds::Supposition;
use crate::logic::piece::Piece;
use crate::logic::proof::{Line, Prover};

/// The clues by which `claim` excludes some marks, as one piece.
pub(super) fn clues(board: &Board, conflicts: &Conflicts, claim: Claim, marks: Claim) -> Piece {
    let clues = conflicts.clues_between(claim, marks).flat_map(|piece| piece.constraints.iter().copied());
    Piece::of(board, clues.collect::<std::collections::BTreeSet<usize>>())
}

fn supposed(claim: Claim) -> Option<Supposition> {
    Some(Supposition::Is(claim.cells.only()?, claim.digits))
}

/// That `marks` go if `claim` is true.
pub(super) struct Exclusion {
    pub(super) claim: Claim,
    pub(super) marks: Claim,
    /// What simply sees the marks takes no line.
    pub(super) lines: Vec<Line>,
}

impl Exclusion {
    /// `None` if it cannot be shown.
    pub(super) fn shown(board: &Board, conflicts: &Conflicts, claim: Claim, marks: Claim) -> Option<Self> {
        Some(Self { claim, marks, lines: lines(board, conflicts, claim, marks)? })
    }

    /// Whether its lines leave some of the marks to sight.
    pub(super) fn is_partly_seen(&self, board: &Board) -> bool {
        let is_seen = |mark| self.claim.marks().any(|own| own.plainly_excludes(mark, |cell| board.peers(cell)));
        !self.lines.is_empty() && self.marks.size() > 1 && self.marks.marks().any(is_seen)
    }

    /// The marks of its claim that no line supposes.
    pub(super) fn by_sight(&self) -> impl Iterator<Item = Claim> {
        let is_about = |line: &Line, own: Claim| match line.supposed[..] {
            [Supposition::Is(cell, digits), ..] => Claim { cells: CellSet::of(cell), digits }.includes(own),
            _ => true,
        };
        self.claim.marks().filter(move |&own| !self.lines.iter().any(|line| is_about(line, own)))
    }
}

/// One line for the whole claim if that will do, or else one for each of its marks that does not simply see them.
fn lines(board: &Board, conflicts: &Conflicts, claim: Claim, marks: Claim) -> Option<Vec<Line>> {
    let piece = clues(board, conflicts, claim, marks);
    if piece.constraints.is_empty() {
        return Some(Vec::new());
    }
    let prover = Prover::new(board, &piece, claim.cells | marks.cells);
    let unseen =
        |from: Claim| marks.marks().filter(move |&mark| !from.plainly_excludes(mark, |cell| board.peers(cell)));
    let line = |supposition, from: Claim| prover.line(board.lists, &[supposition], unseen(from).collect());
    let seen_by_all = |digit| board.seeing_all(claim.cells) & piece.cells & board.homes(digit);
    let without = claim.digits.only().map(|digit| Supposition::Without(seen_by_all(digit), digit));
    let whole = supposed(claim).or(without.filter(|without| without.cells() != CellSet::EMPTY));
    if let Some(line) = whole.and_then(|whole| line(whole, claim)).filter(|line| !line.fails) {
        return Some(vec![line]);
    }
    let of_mark = |own: Claim| {
        let together =
            |other: Claim| prover.line(board.lists, &[supposed(own)?, supposed(other)?], Candidates::default());
        line(supposed(own)?, own).map(|line| vec![line]).or_else(|| unseen(own).map(together).collect())
    };
    let each = claim.marks().filter(|&own| unseen(own).next().is_some()).map(of_mark);
    Some(each.collect::<Option<Vec<Vec<Line>>>>()?.concat())
}
