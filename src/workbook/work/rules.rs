//! The groups and cages as the formulas see them, whether they are known or typed in.

use super::{Slot, Table, Work};
use crate::puzzle::{Cage, Cell, CellSet, Group, GroupKind, Puzzle};
use crate::workbook::formula::{Expr, Test};
use crate::workbook::primes::encoded;

pub(in crate::workbook) struct GroupRule {
    pub(in crate::workbook) kind: GroupKind,
    pub(in crate::workbook) name: Expr,
    pub(in crate::workbook) label: Expr,
    pub(in crate::workbook) members: Vec<Slot>,
    pub(in crate::workbook) is_house: bool,
}

pub(in crate::workbook) struct CageRule {
    pub(in crate::workbook) name: Expr,
    pub(in crate::workbook) members: Vec<Slot>,
    /// 0 if it has none.
    pub(in crate::workbook) sum: Expr,
    /// Each set of digits with the cage's size and sum, and that set in words. A spare one is 1.
    pub(in crate::workbook) sets: Vec<[Expr; 2]>,
}

/// What is drawn on each cell.
pub(in crate::workbook) struct Outline {
    pub(in crate::workbook) region: Expr,
    /// The cage's number, or 0.
    pub(in crate::workbook) cage: Expr,
    /// From 1, or 0.
    pub(in crate::workbook) tint: Expr,
    /// The sum shown in the corner, or 0.
    pub(in crate::workbook) sum: Expr,
    pub(in crate::workbook) on_diagonal: Test,
}

pub(in crate::workbook) struct Rules {
    pub(in crate::workbook) groups: Vec<GroupRule>,
    /// For each cell, its groups.
    pub(super) groups_of: Vec<Vec<Slot>>,
    pub(in crate::workbook) cages: Vec<CageRule>,
    pub(super) cage_table: Table,
    /// For each cell, its cage.
    pub(super) cage_of: Vec<Option<Slot>>,
    pub(in crate::workbook) outlines: Vec<Outline>,
    /// Sentences on what is wrong with the rules as typed; empty while nothing is.
    pub(super) problems: Vec<Expr>,
}

pub(super) fn fixed(cells: CellSet) -> Vec<Slot> {
    cells.iter().map(|cell| Slot::Fixed(cell.index())).collect()
}

impl GroupRule {
    pub(super) fn known(group: &Group, size: usize) -> Self {
        let is_house = group.cells.len() == size && group.kind != GroupKind::Cage;
        Self {
            kind: group.kind,
            name: group.name.as_str().into(),
            label: group.label.as_str().into(),
            members: fixed(group.cells),
            is_house,
        }
    }
}

impl Outline {
    pub(in crate::workbook) fn known(puzzle: &Puzzle) -> Vec<Self> {
        let (layout, tints) = (&puzzle.layout, puzzle.cage_tints());
        let outline = |cell: Cell| {
            let cage = puzzle.cages().position(|cage| cage.cells.contains(cell));
            Self {
                region: layout.region_of(cell).into(),
                cage: cage.map_or(0, |index| index + 1).into(),
                tint: cage.map_or(0, |index| tints[index] + 1).into(),
                sum: puzzle
                    .cage_of(cell)
                    .filter(|cage| cage.corner() == cell)
                    .and_then(|cage| cage.sum)
                    .unwrap_or(0)
                    .into(),
                on_diagonal: layout.groups_of(GroupKind::Diagonal).any(|diagonal| diagonal.cells.contains(cell)).into(),
            }
        };
        puzzle.cells().map(outline).collect()
    }
}

impl Rules {
    pub(super) fn known(work: &mut Work, puzzle: &Puzzle) -> Self {
        let (layout, groups) = (&puzzle.layout, puzzle.groups());
        let cage = |cage: &Cage| CageRule {
            name: cage.name(layout).into(),
            members: fixed(cage.cells),
            sum: cage.sum.unwrap_or(0).into(),
            sets: cage
                .sets(layout)
                .filter(|_| cage.sum.is_some())
                .map(|set| [encoded(set), set.as_sum().into()])
                .collect(),
        };
        let groups_of = |cell: Cell| {
            (0..groups.len()).filter(|&index| groups[index].cells.contains(cell)).map(Slot::Fixed).collect()
        };
        Self {
            groups: groups.iter().map(|group| GroupRule::known(group, layout.size)).collect(),
            groups_of: puzzle.cells().map(groups_of).collect(),
            cages: puzzle.cages().map(cage).collect(),
            cage_table: work.table("Cages", puzzle.cages().count()),
            cage_of: puzzle
                .cells()
                .map(|cell| puzzle.cages().position(|cage| cage.cells.contains(cell)).map(Slot::Fixed))
                .collect(),
            outlines: Outline::known(puzzle),
            problems: Vec::new(),
        }
    }
}
