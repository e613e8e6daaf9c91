//! X-Wing and Swordfish: some lines confine a digit to as many crossing lines, and so use it up there.

use super::{choices, chosen};
use crate::logic::Technique::{Swordfish, XWing};
use crate::logic::board::{Board, Move, Words};
use crate::puzzle::{Axis, CellSet, Digit, DigitSet, Group, GroupKind};
use crate::words::{all_of, spelt};

pub(super) fn find(board: &Board, size: usize) -> Option<Move> {
    board.digits().iter().find_map(|digit| Axis::BOTH.into_iter().find_map(|axis| along(board, size, digit, axis)))
}

fn along(board: &Board, size: usize, digit: Digit, axis: Axis) -> Option<Move> {
    let lines = |axis: Axis| board.layout().groups_of(GroupKind::Line(axis));
    let cells = |lines: &[&Group]| lines.iter().map(|line| line.cells).collect::<CellSet>();
    let narrow: Vec<&Group> =
        lines(axis).filter(|line| (2..=size).contains(&(line.cells & board.homes(digit)).len())).collect();
    choices(narrow.len(), size).find_map(|choice| {
        let bases: Vec<&Group> = chosen(&narrow, choice).collect();
        let homes = cells(&bases) & board.homes(digit);
        let covers = Some(lines(axis.other()).filter(|line| line.cells.meets(homes)).collect::<Vec<&Group>>())
            .filter(|covers| covers.len() == size)?;
        let marks = (cells(&covers) - homes).iter().map(|cell| (cell, DigitSet::of(digit)));
        board.striking([XWing, Swordfish][size - 2], marks, homes, |_| {
            let named = |axis: Axis, lines: &[&Group]| {
                format!("{}s {}", axis.noun(), all_of(lines.iter().map(|line| &line.label)))
            };
            let (own, crossing) = (named(axis, &bases), named(axis.other(), &covers));
            let argument = format!(
                "In {own}, {digit} can only be in {crossing}. Those {} {digit}s are all that {crossing} can have.",
                spelt(size)
            );
            Words::new(own, cells(&bases), argument)
        })
    })
}
