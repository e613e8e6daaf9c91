//! Pairs, triples and quads: as many cells as digits, which so use each other up.

use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::{choices, chosen, subsets};
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
use crate::words::{all_of, spelt};

struct Subset {
    group: CellSet,
    cells: CellSet,
    digits: DigitSet,
    is_hidden: bool,
}

/// This holds in any group, even one that need not have every digit.
pub(in crate::logic) fn naked(board: &Board, size: usize) -> Option<Move> {
    board.puzzle().group_cells().find_map(|group| {
        subsets((group & board.open).filter(|cell| board.lists[cell].len() <= size), size).find_map(|cells| {
            let digits = Some(board.lists.union(cells)).filter(|digits| digits.len() == size)?;
            let (technique, marks) =
                ([NakedPair, NakedTriple, NakedQuad][size - 2], Candidates::of(board.seeing_all(cells), digits));
            Move::striking(board, technique, marks, cells, Subset { group, cells, digits, is_hidden: false })
        })
    })
}

pub(in crate::logic) fn hidden(board: &Board, size: usize) -> Option<Move> {
    board.layout().houses().iter().find_map(|house| {
        let homes = |digit: Digit| house.cells & board.homes(digit);
        let scarce: Vec<Digit> =
            board.digits().iter().filter(|&digit| (1..=size).contains(&homes(digit).len())).collect();
        choices(scarce.len(), size).find_map(|choice| {
            let digits: DigitSet = chosen(&scarce, choice).collect();
            let cells = Some(digits.iter().map(homes).collect::<CellSet>()).filter(|cells| cells.len() == size)?;
            let (technique, marks) =
                ([HiddenPair, HiddenTriple, HiddenQuad][size - 2], Candidates::of(cells, board.digits() - digits));
            let found = Move::striking(
                board,
                technique,
                marks,
                cells,
                Subset { group: house.cells, cells, digits, is_hidden: true },
            );
            Some(found?.resting_on(Candidates::of(house.cells, digits)))
        })
    })
}

impl Argument for Subset {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (group, digits, count) = (board.group(self.group), all_of(self.digits), spelt(self.cells.len()));
        let argument = if self.is_hidden {
            let cells = board.names(self.cells);
            format!("{digits} can only be in {cells}, so those {count} cells have no room for anything else")
        } else {
            let (cells, all) = (
                board.names_with_lists(self.cells),
                if self.cells.len() == 2 { "both".to_owned() } else { format!("all {count}") },
            );
            format!(
                "{cells} have only {digits} between them, so they use those up. No cell that sees {all} can have one"
            )
        };
        Words::in_group(&group, format!("In {}, {argument}.", group.name))
    }
}
