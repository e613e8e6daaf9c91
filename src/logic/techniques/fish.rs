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
    let [rows, columns] =
        Axis::BOTH.map(|axis| board.layout().groups_of(GroupKind::Line(axis)).collect::<Vec<&Group>>());
    let along = |digit: Digit| {
        along(board, size, fins, digit, (Axis::Row, &rows), &columns)
            .or_else(|| along(board, size, fins, digit, (Axis::Column, &columns), &rows))
    };
    board.digits().iter().find_map(along)
}

fn cells(lines: &[&Group], choice: u16) -> CellSet {
    chosen(lines, choice).map(|line| line.cells).collect()
}

fn along(
    board: &Board,
    size: usize,
    fins: Fins,
    digit: Digit,
    (axis, lines): (Axis, &[&Group]),
    across: &[&Group],
) -> Option<Move> {
    let (widest, techniques) = match fins {
        Fins::None => (size, [XWing, Swordfish, Jellyfish]),
        Fins::Some => (size + 2, [FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    };
    let crossed = |line: &Group| {
        across
            .iter()
            .rfold(0, |bits, other| bits << 1 | u16::from((line.cells & other.cells).meets(board.homes(digit))))
    };
    let (narrow, crossed): (Vec<&Group>, Vec<u16>) = lines
        .iter()
        .map(|&line| (line, crossed(line)))
        .filter(|(_, crossed)| (2..=widest).contains(&(crossed.count_ones() as usize)))
        .unzip();
    choices(narrow.len(), size).find_map(|bases| {
        let crossing = Some(chosen(&crossed, bases).fold(0, |all, own| all | own))
            .filter(|all| all.count_ones() as usize <= widest)?;
        let (homes, crossing) =
            (cells(&narrow, bases) & board.homes(digit), chosen(across, crossing).collect::<Vec<&Group>>());
        choices(crossing.len(), size).find_map(|covers| {
            let fin = Some(homes - cells(&crossing, covers)).filter(|fin| fin.is_empty() == (fins == Fins::None))?;
            let victims = Some((cells(&crossing, covers) - homes) & board.seeing_all(fin) & board.homes(digit))
                .filter(|victims| !victims.is_empty())?;
            let words = |_: &_| {
                let (own, other) = (named(axis, &narrow, bases), named(axis.other(), &crossing, covers));
                Words::new(&own, cells(&narrow, bases), argument(board, size, digit, [&own, &other], fin))
            };
            let found = board.striking(
                techniques[size - 2],
                victims.iter().map(|cell| (cell, DigitSet::of(digit))),
                homes,
                words,
            );
            Some(found?.resting_on(Candidates::of(cells(&narrow, bases), DigitSet::of(digit))))
        })
    })
}

/// "rows 1 and 4".
fn named(axis: Axis, lines: &[&Group], choice: u16) -> String {
    format!("{}s {}", axis.noun(), all_of(chosen(lines, choice).map(|line| &line.label)))
}

fn argument(board: &Board, size: usize, digit: Digit, [own, other]: [&str; 2], fin: CellSet) -> String {
    if fin.is_empty() {
        let count = spelt(size);
        return format!(
            "In {own}, {digit} can only be in {other}. Those {count} {digit}s are all that {other} can have."
        );
    }
    format!(
        "Either the fin, {}, is {digit}, or {own} use up the {digit}s of {other}. \
         Both rule out the cells there that see the fin.",
        one_of(fin.iter().map(|cell| board.name(cell)))
    )
}
