//! The groups and cages as the formulas see them, whether they are known or typed in.

use super::{Column, Table};
use crate::grid::{Cell, CellSet, Group, GroupKind, colouring};
use crate::puzzle::Puzzle;
use crate::workbook::formula::{Expr, Row, Set, Test, any};

pub(in crate::workbook) struct GroupRule {
    pub(in crate::workbook) kind: GroupKind,
    pub(in crate::workbook) name: Expr,
    pub(in crate::workbook) label: Expr,
    pub(in crate::workbook) members: Vec<Row>,
    pub(in crate::workbook) is_house: bool,
}

#[derive(Clone)]
pub(in crate::workbook) struct CageRule {
    pub(in crate::workbook) name: Expr,
    pub(in crate::workbook) members: Vec<Row>,
    /// 0 if it has none.
    pub(in crate::workbook) sum: Expr,
    /// Each set of digits with the cage's size and sum, where that is typed. A spare one is empty.
    pub(super) sets: Vec<Set>,
}

pub(super) struct TypedCages {
    pub(super) table: Table,
    pub(super) cages: Vec<CageRule>,
    /// For each cell, its cage.
    pub(super) cage_of: Column<Row>,
}

/// What has been typed in place of a plain board.
pub(in crate::workbook) struct TypedBoard {
    pub(in crate::workbook) has_regions: Test,
    pub(in crate::workbook) has_diagonals: Test,
}

/// What is drawn on each cell.
pub(in crate::workbook) struct Outline {
    pub(in crate::workbook) region: Row,
    pub(in crate::workbook) cage: Row,
    /// From 1, or 0.
    pub(in crate::workbook) tint: Expr,
    /// The sum shown in the corner, or 0.
    pub(in crate::workbook) sum: Expr,
    pub(in crate::workbook) on_diagonal: Test,
}

pub(in crate::workbook) struct Rules {
    pub(in crate::workbook) groups: Vec<GroupRule>,
    /// For each cell, its groups.
    pub(super) groups_of: Vec<Vec<Row>>,
    pub(super) typed_cages: Option<TypedCages>,
    pub(in crate::workbook) typed_board: Option<TypedBoard>,
    pub(in crate::workbook) outlines: Vec<Outline>,
    /// Sentences on what is wrong with the rules as typed; empty while nothing is.
    pub(super) problems: Vec<Expr>,
}

pub(super) fn fixed(cells: CellSet) -> Vec<Row> {
    cells.iter().map(|cell| Row::at(cell.index())).collect()
}

impl GroupRule {
    pub(super) fn known(group: &Group, size: usize) -> Self {
        let is_house = group.cells.len() == size && group.kind != GroupKind::Clue;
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
        let (layout, cages) = (&puzzle.layout, puzzle.cages());
        let tints = colouring(cages.len(), |a, b| {
            cages[a].cells.iter().any(|cell| layout.neighbours(cell).meets(cages[b].cells))
        });
        let outline = |cell: Cell| {
            let cage = cages.iter().position(|cage| cage.cells.contains(cell));
            Self {
                region: Row::at(layout.region_of(cell)),
                cage: cage.map_or(Row::NONE, Row::at),
                tint: cage.map_or(0, |index| tints[index] + 1).into(),
                sum: cages.iter().find(|cage| cage.corner() == cell).and_then(|cage| cage.sum).unwrap_or(0).into(),
                on_diagonal: layout.groups_of(GroupKind::Diagonal).any(|diagonal| diagonal.cells.contains(cell)).into(),
            }
        };
        puzzle.cells().map(outline).collect()
    }
}

impl Rules {
    pub(super) fn known(puzzle: &Puzzle) -> Self {
        let groups: Vec<Group> = puzzle.groups().into_iter().filter(|group| group.kind != GroupKind::Apart).collect();
        let groups_of =
            |cell: Cell| (0..groups.len()).filter(|&index| groups[index].cells.contains(cell)).map(Row::at).collect();
        Self {
            groups: groups.iter().map(|group| GroupRule::known(group, puzzle.size())).collect(),
            groups_of: puzzle.cells().map(groups_of).collect(),
            typed_cages: None,
            typed_board: None,
            outlines: Outline::known(puzzle),
            problems: Vec::new(),
        }
    }

    pub(super) fn is_in(&self, cell: usize, group: &Row) -> Test {
        // No formula chooses a row or a column.
        let may_be = |own: &&Row| match (own.known(), group.known()) {
            (None, Some(group)) => !matches!(self.groups[group].kind, GroupKind::Line(_)),
            _ => true,
        };
        any(self.groups_of[cell].iter().filter(may_be).map(|own| own.is(group)))
    }
}
