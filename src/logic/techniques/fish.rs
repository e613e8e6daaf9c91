//! Fish: some lines confine a digit to as many crossing lines, and so use it up there. With a fin,
//! a few places lie outside those lines, and only a cell that sees all of them loses the digit.

use super::{choices, chosen};
use crate::grid::{Axis, CellSet, Digit, DigitSet, Group, GroupKind};
use crate::logic::Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing, Jellyfish, Swordfish, XWing};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};
use crate::words::{all_of, one_of, spelt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    None,
    Some,
}

pub(super) fn find(board: &Board, size: usize, fins: Fins) -> Option<Move> {
    board
        .digits()
        .iter()
        .find_map(|digit| Axis::BOTH.into_iter().find_map(|axis| along(board, size, fins, digit, axis)))
}

fn along(board: &Board, size: usize, fins: Fins, digit: Digit, axis: Axis) -> Option<Move> {
    let lines = |axis: Axis| board.layout().groups_of(GroupKind::Line(axis));
    let cells = |lines: &[&Group], choice: u16| chosen(lines, choice).map(|line| line.cells).collect::<CellSet>();
    let (widest, techniques) = match fins {
        Fins::None => (size, [XWing, Swordfish, Jellyfish]),
        Fins::Some => (size + 2, [FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    };
    let narrow: Vec<&Group> =
        lines(axis).filter(|line| (2..=widest).contains(&(line.cells & board.homes(digit)).len())).collect();
    choices(narrow.len(), size).find_map(|bases| {
        let homes = cells(&narrow, bases) & board.homes(digit);
        let crossing = Some(lines(axis.other()).filter(|line| line.cells.meets(homes)).collect::<Vec<&Group>>()).filter(|crossing| crossing.len() <= widest)?;
        choices(crossing.len(), size).find_map(|covers| {
            let fin = Some(homes - cells(&crossing, covers)).filter(|fin| fin.is_empty() == (fins == Fins::None))?;
            let victims = (cells(&crossing, covers) - homes) & board.seeing_all(fin) & board.homes(digit);
            let found = board.striking(techniques[size - 2], victims.iter().map(|cell| (cell, DigitSet::of(digit))), homes, |_| {
                let named = |axis: Axis, lines: &[&Group], choice: u16| format!("{}s {}", axis.noun(), all_of(chosen(lines, choice).map(|line| &line.label)));
                let (own, other) = (named(axis, &narrow, bases), named(axis.other(), &crossing, covers));
                let argument = match one_of(fin.iter().map(|cell| board.name(cell))) {
                    fin if fin.is_empty() => format!("In {own}, {digit} can only be in {other}. Those {} {digit}s are all that {other} can have.", spelt(size)),
                    fin => format!("Either the fin, {fin}, is {digit}, or {own} use up the {digit}s of {other}. Both rule out the cells there that see the fin."),
                };
                Words::new(own, cells(&narrow, bases), argument)
            });
            Some(found?.resting_on(Candidates::of(cells(&narrow, bases), DigitSet::of(digit))))
        })
    })
}
