//! Where things are: the sheets, the defined names, and the cells of the Board and Setup sheets.

use crate::address::{Rect, Spot};
use crate::grid::{Axis, Cell, Layout, PerCell};

use super::formula::Expr;
use super::switches::Switch;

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
    pub(super) const ALL: [Self; 9] = [
        Self::Board,
        Self::Setup,
        Self::Sandwich,
        Self::Cages,
        Self::RuleOf45,
        Self::Print,
        Self::HowTo,
        Self::Work,
        Self::Data,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Setup => "Setup",
            Self::Sandwich => "Sandwich",
            Self::Cages => "Cages",
            Self::RuleOf45 => "Rule of 45",
            Self::Print => "Print",
            Self::HowTo => "How to",
            Self::Work => "Work",
            Self::Data => "Data",
        }
    }

    /// What stands before an address on this sheet.
    pub(super) fn prefix(self) -> String {
        if self.name().contains(' ') { format!("'{}'!", self.name()) } else { format!("{}!", self.name()) }
    }
}

/// The defined names. Reading a workbook goes by these alone, so the layout is free to change.
pub(super) mod name {
    pub(crate) const BOARD: &str = "Board";
    pub(crate) const SOLVED: &str = "Solved";
    pub(crate) const GIVENS: &str = "Givens";
    pub(crate) const PASTE_LINE: &str = "PasteLine";
    pub(crate) const CALCULATOR: [&str; 3] = ["CalculatorClue", "CalculatorSum", "CalculatorCells"];
    pub(crate) const CHOICES: &str = "CalculatorChoices";
    pub(crate) const SETS: &str = "CalculatorText";
    pub(crate) const DEAD_SETS: &str = "CalculatorDeadText";
    pub(crate) const ALARM: &str = "Alarm";
    pub(crate) const PROBLEMS: &str = "Problems";
    pub(crate) const READING: &str = "Reading";
    pub(crate) const RULES: &str = "RulesText";
    pub(crate) const MORE_RULES: &str = "MoreRulesText";
    pub(crate) const NEXT_MOVE: &str = "NextMoveText";
    pub(crate) const CHECK: &str = "CheckMyWorkText";
    pub(crate) const CAGE_LABELS: &str = "CageLabels";
    pub(crate) const REGION_LABELS: &str = "RegionLabels";
    pub(crate) const DIAGONALS: &str = "Diagonals";
    pub(crate) const FORMAT: &str = "Pencilmark_Format";
    pub(crate) const KIND: &str = "Pencilmark_Kind";
    pub(crate) const PUZZLE: &str = "Pencilmark_Puzzle";
    pub(crate) const GAME: &str = "Pencilmark_Game";

    pub(crate) fn sums(axis: super::Axis) -> &'static str {
        if axis == super::Axis::Row { "RowSums" } else { "ColumnSums" }
    }
}

/// The rows and columns of one entry.
pub(super) const ENTRY: [u32; 2] = [3, 4];

pub(super) const TITLE_ROW: u32 = 0;
pub(super) const SWITCH_ROW: u32 = 1;
pub(super) const ALARM_ROW: u32 = 2;
const BOARD_CORNER: Spot = [5, 2];

/// An empty, locked cell, which nobody can move.
pub(super) const ANCHOR: Spot = [BOARD_CORNER[0] - 1, BOARD_CORNER[1] - 1];
/// The first column of the panel, beside a board of nine.
pub(super) const SIDE: u32 = BOARD_CORNER[1] + 9 * ENTRY[1] + 1;
/// What leaves a cell of the Setup sheet without a given.
pub(super) const NO_GIVEN: [&str; 7] = ["", "0", ".", "-", "_", "*", "?"];
/// Deleting a rounded line would not do: in Excel the paste has taken away the cell's format as text.
pub(super) const PASTE_AGAIN: &str = "Undo the paste with Ctrl+Z, press F2 in that cell, and paste again";

const CALCULATOR_ROW: u32 = BOARD_CORNER[0] + 9 * ENTRY[0] - 1;
/// The inputs for a clue, a sum and a size.
pub(super) const CALCULATOR: [Rect; 3] = [
    Rect { first: [CALCULATOR_ROW, SIDE + 4], last: [CALCULATOR_ROW, SIDE + 9] },
    Rect { first: [CALCULATOR_ROW, SIDE + 15], last: [CALCULATOR_ROW, SIDE + 17] },
    Rect { first: [CALCULATOR_ROW, SIDE + 23], last: [CALCULATOR_ROW, SIDE + 25] },
];

pub(super) fn calculator_row() -> Rect {
    Rect::sized([CALCULATOR_ROW, SIDE], 1, 30)
}

pub(super) fn switch_row() -> Rect {
    Rect::sized([SWITCH_ROW, 0], 1, SIDE)
}

/// The label of a switch and its value, which stands above a column of inputs.
pub(super) fn switch(switch: Switch) -> [Rect; 2] {
    let value =
        BOARD_CORNER[1] + 2 * ENTRY[1] * Switch::ALL.iter().take_while(|&&other| other != switch).count() as u32;
    [
        Rect { first: [SWITCH_ROW, value.saturating_sub(ENTRY[1])], last: [SWITCH_ROW, value - 1] },
        Rect::sized([SWITCH_ROW, value], 1, ENTRY[1]),
    ]
}

/// The inputs of the Setup sheet.
pub(super) struct Setup {
    pub(super) cages: Rect,
    pub(super) givens: Rect,
    pub(super) regions: Rect,
    pub(super) diagonals: Rect,
    pub(super) paste_line: Rect,
}

impl Setup {
    /// The wide column beside the grids.
    pub(super) const NOTES: u32 = 11;

    /// No two inputs share a row, so that Tab stays within a grid until its end.
    pub(super) fn new(size: usize, has_cages: bool) -> Self {
        let size = size as u32;
        let grid = |place: u32| Rect::sized([3 + place * (size + 4), 1], size, size);
        let below = |grid: Rect| Rect::sized([grid.last[0] + 2, Self::NOTES], 1, 1);
        let (cages, givens) = (grid(0), grid(u32::from(has_cages)));
        Self { cages, givens, regions: grid(2), diagonals: below(cages), paste_line: below(givens) }
    }

    /// One cell of an input.
    pub(super) fn read(input: Rect, spot: Spot) -> Expr {
        Expr::within(Tab::Setup, input.grown(1), spot)
    }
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

    /// What is typed as a line's sum.
    pub(super) fn typed_sum(&self, axis: Axis, index: usize) -> Expr {
        Expr::within(Tab::Board, Rect { first: ANCHOR, ..self.sums(axis) }, self.sum(axis, index))
    }
}
