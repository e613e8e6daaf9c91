//! Where things are: the sheets, the defined names, and the cells of the Board and Setup sheets.

use crate::address::{Rect, Spot};
use crate::puzzle::{Axis, Cell, Layout, PerCell};

/// The sheets, in the order of their tabs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tab {
    Board,
    Setup,
    Sandwich,
    Cages,
    RuleOf45,
    Print,
    HowTo,
    Work,
    Data,
}

impl Tab {
    pub(super) fn name(self) -> &'static str {
        ["Board", "Setup", "Sandwich", "Cages", "Rule of 45", "Print", "How to", "Work", "Data"][self as usize]
    }

    /// What stands before an address on this sheet.
    pub(super) fn prefix(self) -> String {
        if self.name().contains(' ') { format!("'{}'!", self.name()) } else { format!("{}!", self.name()) }
    }
}

/// The defined names. Reading a workbook goes by these alone, so the layout is free to change.
pub(super) mod name {
    pub(crate) const BOARD: &str = "Board";
    pub(crate) const SUMS: [&str; 2] = ["RowSums", "ColumnSums"];
    pub(crate) const ALARM: &str = "Alarm";
    pub(crate) const PROBLEMS: &str = "Problems";
    pub(crate) const READING: &str = "Reading";
    pub(crate) const NEXT_MOVE: &str = "NextMoveText";
    pub(crate) const CHECK: &str = "CheckMyWorkText";
    pub(crate) const CAGE_LABELS: &str = "CageLabels";
    pub(crate) const REGION_LABELS: &str = "RegionLabels";
    pub(crate) const DIAGONALS: &str = "Diagonals";
    pub(crate) const FORMAT: &str = "Pencilmark_Format";
    pub(crate) const KIND: &str = "Pencilmark_Kind";
    pub(crate) const PUZZLE: &str = "Pencilmark_Puzzle";
}

/// The rows and columns of one entry.
pub(super) const ENTRY: [u32; 2] = [3, 4];

pub(super) const TITLE_ROW: u32 = 0;
pub(super) const SWITCH_ROW: u32 = 1;
pub(super) const ALARM_ROW: u32 = 2;
const BOARD_CORNER: Spot = [5, 2];

pub(super) const DIAGONALS: Spot = [14, 4];
const CAGE_LABELS: Spot = [4, 1];
const REGION_LABELS: Spot = [4, 12];

pub(super) fn cage_labels() -> Rect {
    Rect::sized(CAGE_LABELS, 9, 9)
}

pub(super) fn region_labels() -> Rect {
    Rect::sized(REGION_LABELS, 9, 9)
}

/// The columns of the label and of the value of the switch with this number.
pub(super) fn switch(index: usize) -> [Rect; 2] {
    let first = BOARD_CORNER[1] + [0, 7, 16, 25][index];
    let label = [3, 5, 5, 7][index];
    [Rect::sized([SWITCH_ROW, first], 1, label), Rect::sized([SWITCH_ROW, first + label], 1, 4)]
}

/// The entries of a board, from its top left corner.
#[derive(Debug, Clone)]
pub(super) struct Entries {
    corner: Spot,
    size: u32,
    /// The row and column of each cell's entry.
    slots: PerCell<[u32; 2]>,
}

impl Entries {
    pub(super) fn new(layout: &Layout) -> Self {
        Self::at(BOARD_CORNER, layout)
    }

    pub(super) fn at(corner: Spot, layout: &Layout) -> Self {
        let (size, mut slots) = (layout.size as u32, PerCell::default());
        for (index, cell) in (0..).zip(layout.table_order()) {
            slots[cell] = [index / size, index % size];
        }
        Self { corner, size, slots }
    }

    pub(super) fn board(&self) -> Rect {
        Rect::sized(self.corner, self.size * ENTRY[0], self.size * ENTRY[1])
    }

    pub(super) fn entry(&self, cell: Cell) -> Rect {
        Rect::sized([0, 1].map(|axis| self.corner[axis] + self.slots[cell][axis] * ENTRY[axis]), ENTRY[0], ENTRY[1])
    }

    /// The middle left cell of an entry.
    pub(super) fn input(&self, cell: Cell) -> Spot {
        let [row, column] = self.entry(cell).first;
        [row + 1, column]
    }

    /// The strip of sandwich sums beside or above the board.
    pub(super) fn sums(&self, axis: Axis) -> Rect {
        let (Rect { first, last }, [row, column]) = (self.board(), self.corner);
        match axis {
            Axis::Row => Rect { first: [first[0], column - 1], last: [last[0], column - 1] },
            Axis::Column => Rect { first: [row - 1, first[1]], last: [row - 1, last[1]] },
        }
    }

    /// A line's sum, in line with its inputs.
    pub(super) fn sum(&self, axis: Axis, index: usize) -> Spot {
        let [row, column] = self.sums(axis).first;
        match axis {
            Axis::Row => [row + index as u32 * ENTRY[0] + 1, column],
            Axis::Column => [row, column + index as u32 * ENTRY[1]],
        }
    }

    /// The first column to the right of the board and its frame.
    pub(super) fn side(&self) -> u32 {
        self.board().last[1] + 2
    }
}
