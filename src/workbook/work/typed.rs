//! The groups of the killer template, worked out from what is typed on its Setup sheet.

use super::inputs::{GUARD, typed};
use super::rules::{CageRule, GroupRule, Outline, Rules};
use super::{Column, Inputs, Slot, Table, Work, typed_cages};
use crate::address::Rect;
use crate::grid::{Cell, Diagonals, GroupKind, Layout, Regions};
use crate::words::spelt;
use crate::workbook::formula::{Expr, Test, all, any, first_of, greatest, joined, when};
use crate::workbook::places::Setup;

/// Joins two small numbers into one key.
pub(super) const KEY: u32 = 100;

/// What the rule of 45 and the drawing need to know of each cell.
pub(super) struct TypedCells {
    pub(super) cage: Column,
    pub(super) region: Column,
    /// The sum of its cage, or 0.
    pub(super) sum: Column,
    /// The same, but only in the cage's corner.
    pub(super) corner_sum: Column,
    pub(super) tint: Column,
}

pub(super) fn rules(work: &mut Work, inputs: &Inputs, size: usize) -> (Rules, TypedCells) {
    let (layout, setup) = (Layout::new(size, Regions::Boxes, Diagonals::BOTH, None), Setup::new(size));
    let mut groups: Vec<GroupRule> = layout.groups.iter().map(|group| GroupRule::known(group, size)).collect();
    let (region, region_problem) = type_regions(work, inputs, &layout, &mut groups);
    let (typed, cells, mut problems) = typed_cages::cages(work, inputs, size, region);
    problems.push(region_problem);
    let diagonals = work.value("diagonals", self::typed(Setup::read(setup.diagonals, setup.diagonals.first)));
    let is_on = |diagonal: &str| any(["both", diagonal].map(|word| diagonals.is(GUARD.to_owned() + word)));
    let mut groups_of: Vec<Vec<Slot>> = vec![Vec::new(); inputs.table.rows];
    let mut on_diagonal: Vec<Test> = vec![false.into(); inputs.table.rows];
    for (index, group) in layout.groups.iter().enumerate().filter(|(_, group)| group.kind != GroupKind::Region) {
        for (place, cell) in group.cells.iter().map(Cell::index).enumerate() {
            if group.kind == GroupKind::Diagonal {
                groups[index].members[place] = Slot::Chosen(when(is_on(&group.label), cell + 1, 0));
                groups_of[cell].push(Slot::Chosen(when(is_on(&group.label), index + 1, 0)));
                on_diagonal[cell] = on_diagonal[cell].clone().or(is_on(&group.label));
            } else {
                groups_of[cell].push(Slot::Fixed(index));
            }
        }
    }
    let first_region = groups.iter().position(|group| group.kind == GroupKind::Region).unwrap_or_default();
    let cage_group = work.column(inputs.table, "cage as a group", |cell| {
        when(cells.cage.at(cell).is(0), 0, cells.cage.at(cell) + groups.len())
    });
    for (cell, slots) in groups_of.iter_mut().enumerate() {
        slots.extend([region.at(cell) + first_region, cage_group.at(cell)].map(Slot::Chosen));
    }
    let group = |cage: &CageRule| GroupRule {
        kind: GroupKind::Clue,
        name: cage.name.clone(),
        label: "".into(),
        members: cage.members.clone(),
        is_house: false,
    };
    groups.extend(typed.cages.iter().map(group));
    let outline = |(cell, on_diagonal)| Outline {
        region: region.at(cell),
        cage: cells.cage.at(cell),
        tint: cells.tint.at(cell),
        sum: cells.corner_sum.at(cell),
        on_diagonal,
    };
    let outlines = on_diagonal.into_iter().enumerate().map(outline).collect();
    (Rules { groups, groups_of, typed_cages: Some(typed), outlines, problems }, cells)
}

pub(super) fn texts(work: &mut Work, inputs: &Inputs, title: &str, grid: Rect) -> Column {
    work.listed(inputs.table, title, grid.spots().map(|spot| typed(Setup::read(grid, spot))))
}

/// For each cell, the number of the first with its label, or 0. MATCH would take `a` for `A`, so this uses FIND.
pub(super) fn first_with_label(work: &mut Work, inputs: &Inputs, label: Column) -> Column {
    const WIDTH: usize = 20;
    let padded = work.column(inputs.table, "padded label", |cell| label.at(cell).then("~".repeat(WIDTH)).left(WIDTH));
    let every = work.value("labels", joined(padded.each()));
    work.column(inputs.table, "first with the label", |cell| {
        when(
            super::inputs::is_any_of(&label.at(cell), &["", ".", "-"]),
            0,
            (every.find(padded.at(cell)) - 1) / WIDTH + 1,
        )
    })
}

/// Numbers some sets of cells from 1 as they first occur, given the first cell of each cell's set.
pub(super) fn numbered(work: &mut Work, inputs: &Inputs, first: Column) -> Column {
    let numbers = work.reserve(inputs.table, "number");
    work.fill(numbers, |cell| {
        let (first, earlier) = (first.at(cell), numbers.before(cell));
        first_of(
            [(first.is(0), 0.into()), (first.is(cell + 1), greatest([earlier.clone()]) + 1)],
            earlier.nth(first + 1),
        )
    })
}

/// For each row of `table`, the first `size` cells that have its number.
pub(super) fn members(work: &mut Work, inputs: &Inputs, table: Table, number: Column, size: usize) -> Vec<Vec<Slot>> {
    let key = work.column(inputs.table, "number and rank", |cell| {
        number.at(cell) * KEY + number.before(cell).count_of(number.at(cell))
    });
    let ranks: Vec<Column> = (0..size)
        .map(|rank| work.column(table, "member", |row| key.range().place_of((row + 1) * KEY as usize + rank)))
        .collect();
    (0..table.rows).map(|row| ranks.iter().map(|rank| Slot::Chosen(rank.at(row))).collect()).collect()
}

/// Puts typed regions in place of the boxes, and returns each cell's region and any problem.
fn type_regions(work: &mut Work, inputs: &Inputs, layout: &Layout, groups: &mut [GroupRule]) -> (Column, Expr) {
    let (size, text) = (layout.size, texts(work, inputs, "typed region", Setup::new(layout.size).regions));
    let first = first_with_label(work, inputs, text);
    let number = numbered(work, inputs, first);
    let are_whole =
        work.value("regions are whole", all((1..=size).map(|region| number.range().count_of(region).is(size))).flag());
    let region = work.column(inputs.table, "region", |cell| {
        when(are_whole.is_on(), number.at(cell), layout.region_of(Cell::from_index(cell)) + 1)
    });
    let table = work.table("Regions", size);
    for (group, members) in groups
        .iter_mut()
        .filter(|group| group.kind == GroupKind::Region)
        .zip(members(work, inputs, table, region, size))
    {
        let corner = inputs.name.pick(&members[0], "");
        group.name = when(are_whole.is_on(), Expr::from("the region at ").then(&corner), &group.name);
        group.label = when(are_whole.is_on(), corner, group.label.number_or(0));
        group.members = members;
    }
    let words = format!("The typed regions are not yet {0} of {0} cells each, so boxes are used.", spelt(size));
    (region, when(are_whole.is(0).and(number.range().total().is_on()), words, ""))
}
