//! Locked candidates: a house must hold a digit, so a cell that sees all its places there cannot.

use crate::grid::DigitSet;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};
use crate::words::one_of;

pub(super) fn locked_candidates(board: &Board) -> Option<Move> {
    let pairs = board.layout().houses().iter().flat_map(|house| board.digits().iter().map(move |digit| (house, digit)));
    pairs.into_iter().find_map(|(house, digit)| {
        let homes = Some(house.cells & board.homes(digit)).filter(|homes| !homes.is_empty())?;
        board
            .striking_round(Technique::LockedCandidates, digit, homes, homes, |strikes| {
                let all = homes | strikes.iter().map(|&(cell, _)| cell).collect();
                let effect = match board.puzzle().groups().into_iter().find(|other| all.is_subset(other.cells)) {
                    Some(other) => {
                        format!("Wherever it goes it is also the {digit} of {}, which can have no other", other.name)
                    }
                    None => format!("A cell that sees all of those cannot be {digit}"),
                };
                let places = one_of(homes.iter().map(|cell| board.name(cell)));
                Words::in_group(house, format!("The {digit} of {} can only be in {places}. {effect}.", house.name))
            })
            .map(|found| found.resting_on(Candidates::of(house.cells, DigitSet::of(digit))))
    })
}
