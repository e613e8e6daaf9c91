//! Pairs, triples and quads: as many cells as digits, which so use each other up.

use super::{choices, chosen};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};
use crate::words::{all_of, spelt};

/// This holds in any group, even one that need not have every digit.
pub(super) fn naked(board: &Board, size: usize) -> Option<Move> {
    board.puzzle().group_cells().enumerate().find_map(|(index, group)| {
        let short: Vec<Cell> = (group & board.open).iter().filter(|&cell| board.lists[cell].len() <= size).collect();
        choices(short.len(), size).find_map(|choice| {
            let cells: CellSet = chosen(&short, choice).collect();
            let digits = Some(board.lists.union(cells)).filter(|digits| digits.len() == size)?;
            let marks = board.seeing_all(cells).iter().map(|cell| (cell, digits));
            board.striking([NakedPair, NakedTriple, NakedQuad][size - 2], marks, cells, |_| {
                let (group, cells) = (&board.puzzle().groups()[index], board.names_with_lists(cells));
                let argument = format!(
                    "In {}, {cells} have only {} between them, so they use those up. No cell that sees all {} can \
                     have one.",
                    group.name,
                    all_of(digits),
                    spelt(size)
                );
                Words::in_group(group, argument.replace("all two", "both"))
            })
        })
    })
}

pub(super) fn hidden(board: &Board, size: usize) -> Option<Move> {
    board.layout().houses().iter().find_map(|house| {
        let homes = |digit: Digit| house.cells & board.homes(digit);
        let scarce: Vec<Digit> =
            board.digits().iter().filter(|&digit| (1..=size).contains(&homes(digit).len())).collect();
        choices(scarce.len(), size).find_map(|choice| {
            let digits: DigitSet = chosen(&scarce, choice).collect();
            let cells = Some(digits.iter().map(homes).collect::<CellSet>()).filter(|cells| cells.len() == size)?;
            let marks = cells.iter().map(|cell| (cell, board.digits() - digits));
            board
                .striking([HiddenPair, HiddenTriple, HiddenQuad][size - 2], marks, cells, |_| {
                    let argument = format!(
                        "In {}, {} can only be in {}, so those {} cells have no room for anything else.",
                        house.name,
                        all_of(digits),
                        board.names(cells),
                        spelt(size)
                    );
                    Words::in_group(house, argument)
                })
                .map(|found| found.resting_on(Candidates::of(house.cells, digits)))
        })
    })
}
