//! Fish: some lines confine a digit to as many crossing lines, and so use it up there. With a fin,
//! a few places lie outside those lines, and only a cell that sees all of them loses the digit.

use crate::grid::{Axis, CellSet, Digit, DigitSet, Group, GroupKind};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::{choices, chosen};
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing, Jellyfish, Swordfish, XWing};
use crate::words::{all_of, one_of, spelt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Fins {
    None,
    Some,
}

pub(in crate::logic) fn find(board: &Board, size: usize, fins: Fins) -> Option<Move> {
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
            let [bases, covers] = [cells(&narrow, bases), cells(&crossing, covers)];
            let (marks, fish) =
                (Candidates::of(victims, DigitSet::of(digit)), Fish { digit, axis, bases, covers, fin });
            let found = Move::striking(board, techniques[size - 2], marks, homes, fish);
            Some(found?.resting_on(Candidates::of(bases, DigitSet::of(digit))))
        })
    })
}

/// The lines that confine a digit, along `axis`, and the crossing lines that they confine it to.
struct Fish {
    digit: Digit,
    axis: Axis,
    bases: CellSet,
    covers: CellSet,
    fin: CellSet,
}

/// "rows 1 and 4".
fn named(board: &Board, axis: Axis, cells: CellSet) -> String {
    let lines = board.layout().groups_of(GroupKind::Line(axis)).filter(|line| line.cells.is_subset(cells));
    format!("{}s {}", axis.noun(), all_of(lines.map(|line| &line.label)))
}

impl Argument for Fish {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (own, other) = (named(board, self.axis, self.bases), named(board, self.axis.other(), self.covers));
        let (digit, count) = (self.digit, spelt(self.bases.len() / board.layout().size));
        let fin = one_of(self.fin.iter().map(|cell| board.name(cell)));
        let argument = match self.fin.is_empty() {
            true => format!(
                "In {own}, {digit} can only be in {other}. Those {count} {digit}s are all that {other} can have."
            ),
            false => format!(
                "In {own}, {digit} can only be in {other}, or in the fin, {fin}. Either the fin is {digit}, or those \
                 lines use up the {digit}s of {other}. Both rule out the cells there that see the fin."
            ),
        };
        Words::new(own, self.bases, argument)
    }
}
