//! Whichever digit a cell takes, or whichever place a digit takes in a house, clues strike the same mark.

use std::rc::Rc;

use super::conflicts::Conflicts;
use super::links::Links;
use super::weak;
use crate::grid::{CellSet, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::grounds::{MOST_CASES, Places, Shared, Sight};
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::proof::Prover;
use crate::logic::technique::Technique;

/// The easiest of this many is taken.
const COMPARED: usize = 4;
const TRIED: usize = 16;

/// The cells of the cases.
struct Outcome(CellSet);

impl Argument for Outcome {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        Words::new(board.names(self.0), self.0, String::new())
    }
}

pub(in crate::logic) fn common_outcome(board: &Board) -> Option<Move> {
    board.constraints_meeting(board.open).next()?;
    let conflicts = Conflicts::new(board, Links::Mixed);
    let by_cell = board.open.iter().map(|cell| (None, Claim { cells: CellSet::of(cell), digits: board.lists[cell] }));
    let by_place = board.layout().houses().iter().flat_map(|house| {
        let places = move |digit| Claim { cells: house.cells & board.homes(digit), digits: DigitSet::of(digit) };
        board.digits().iter().map(move |digit| (Some(house), places(digit)))
    });
    let few = by_cell.chain(by_place).filter(|(_, cases)| (2..=MOST_CASES).contains(&cases.size()));
    let outcomes = few.map(|(house, cases)| (house, cases, conflicts.excluded_by(cases)));
    let mut outcomes: Vec<_> = outcomes.filter(|(.., marks)| !marks.is_empty()).collect();
    outcomes.sort_by_key(|(_, cases, _)| cases.size());
    let proofs = outcomes.into_iter().take(TRIED).filter_map(|(house, cases, marks)| {
        let split: Shared = match house {
            Some(house) => Rc::new(Places::in_house(house, cases.digits.first()?)),
            None => Rc::new(Sight(cases.cells.first()?)),
        };
        // The marks that go by the same clues as the first are one idea.
        let clues_of = |mark: Claim| weak::clues(board, &conflicts, cases, mark);
        let piece = clues_of(marks.iter().next()?);
        let is_alike = |&mark: &Claim| clues_of(mark).constraints.iter().all(|own| piece.constraints.contains(own));
        let marks: Candidates = marks.iter().filter(is_alike).collect();
        let prover = Prover::new(board, &piece, cases.cells | marks.cells());
        let proof = prover.prove_by(&split, &marks)?;
        Some((prover.work(&proof)?, proof, cases.cells))
    });
    let (_, proof, cells) = proofs.take(COMPARED).min_by_key(|(work, ..)| *work)?;
    Some(proof.into_move(board, Technique::CommonOutcome, Rc::new(Outcome(cells))))
}
