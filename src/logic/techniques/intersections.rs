//! Locked candidates: a house must hold a digit, so a cell that sees all its places there cannot.

use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::sights::odd_sights;
use crate::logic::technique::Technique;
use crate::words::{joined, one_of};

struct Locked {
    house: CellSet,
    digit: Digit,
    homes: CellSet,
}

pub(in crate::logic) fn locked_candidates(board: &Board) -> Option<Move> {
    let pairs = board.layout().houses().iter().flat_map(|house| board.digits().iter().map(move |digit| (house, digit)));
    pairs.into_iter().find_map(|(house, digit)| {
        let homes = Some(house.cells & board.homes(digit)).filter(|homes| !homes.is_empty())?;
        let marks = Some(board.round(digit, homes)).filter(|marks| !marks.is_empty())?;
        let found = Move::striking(
            board,
            Technique::LockedCandidates,
            marks,
            homes,
            Locked { house: house.cells, digit, homes },
        );
        Some(found?.resting_on(Candidates::of(house.cells, DigitSet::of(digit))))
    })
}

impl Argument for Locked {
    fn words(&self, Lesson { board, strikes, .. }: &Lesson) -> Words {
        let (house, digit, all) = (board.group(self.house), self.digit, self.homes | strikes.cells());
        let holder = board.puzzle().group_with(all);
        let effect = match &holder {
            Some(other) => {
                format!("Wherever it goes it is also the {digit} of {}, which can have no other", other.name)
            }
            None => format!("A cell that sees all of those cannot be {digit}"),
        };
        let places = one_of(self.homes.iter().map(|cell| board.name(cell)));
        let idea = format!("The {digit} of {} can only be in {places}. {effect}.", house.name);
        let sights = odd_sights(board, &Candidates::of(self.homes, DigitSet::of(digit)), strikes);
        let said = [idea.clone()].into_iter().chain(sights.into_iter().filter(|_| holder.is_none()));
        Words::in_group(&house, joined(said, " ")).teased(idea)
    }
}
