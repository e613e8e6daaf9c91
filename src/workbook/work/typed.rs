//! The groups of the killer template, worked out from what is typed on its Setup sheet.

use super::labels::{first_with_label, members, numbered, texts};
use super::rules::{CageRule, GroupRule, Outline, Rules, TypedBoard};
use super::{Column, Inputs, Work, typed_cages};
use crate::grid::{Cell, Diagonals, GroupKind, Layout, Regions};
use crate::words::spelt;
use crate::workbook::formula::{Expr, Guarded, Row, Test, all, say_if, when, words};
use crate::workbook::places::Setup;

/// What the rule of 45 and the drawing need to know of each cell.
pub(super) struct TypedCells {
    pub(super) cage: Column<Row>,
    pub(super) region: Column<Row>,
    /// The sum of its cage, or 0.
    pub(super) sum: Column,
    /// The same, but only in the cage's corner.
    pub(super) corner_sum: Column,
    pub(super) tint: Column,
}

pub(super) fn rules(work: &mut Work, inputs: &Inputs, size: usize) -> (Rules, TypedCells) {
    let (layout, setup) = (Layout::new(size, Regions::Boxes, Diagonals::BOTH, None), Setup::new(size, true));
    let mut groups: Vec<GroupRule> = layout.groups.iter().map(|group| GroupRule::known(group, size)).collect();
    let (region, are_whole, region_problem) = type_regions(work, inputs, &layout, &mut groups);
    let (typed, cells, mut problems) = typed_cages::cages(work, inputs, size, region);
    problems.push(region_problem);
    let diagonals = work.value("diagonals", Guarded::typed(Setup::read(setup.diagonals, setup.diagonals.first)));
    let is_on = |diagonal: &str| diagonals.is_any_of(&["both", diagonal]);
    let mut groups_of: Vec<Vec<Row>> = vec![Vec::new(); inputs.table.rows];
    let mut on_diagonal: Vec<Test> = vec![false.into(); inputs.table.rows];
    for (index, group) in layout.groups.iter().enumerate().filter(|(_, group)| group.kind != GroupKind::Region) {
        for (place, cell) in group.cells.iter().map(Cell::index).enumerate() {
            if group.kind == GroupKind::Diagonal {
                groups[index].members[place] = when(is_on(&group.label), Row::at(cell), Row::NONE);
                groups_of[cell].push(when(is_on(&group.label), Row::at(index), Row::NONE));
                on_diagonal[cell] = on_diagonal[cell].clone().or(is_on(&group.label));
            } else {
                groups_of[cell].push(Row::at(index));
            }
        }
    }
    let first_region = groups.iter().position(|group| group.kind == GroupKind::Region).unwrap_or_default();
    let cage_group = work.column(inputs.table, "cage as a group", |cell| {
        when(cells.cage.at(cell).is_none(), Row::NONE, cells.cage.at(cell).down(groups.len()))
    });
    for (cell, rows) in groups_of.iter_mut().enumerate() {
        rows.extend([region.at(cell).down(first_region), cage_group.at(cell)]);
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
    let has_diagonals = diagonals.is_any_of(&["both", "main", "anti"]);
    let typed_board = Some(TypedBoard { has_regions: are_whole, has_diagonals });
    (Rules { groups, groups_of, typed_cages: Some(typed), typed_board, outlines, problems }, cells)
}

/// Puts typed regions in place of the boxes, and returns each cell's region, whether they are whole, and any problem.
fn type_regions(
    work: &mut Work,
    inputs: &Inputs,
    layout: &Layout,
    groups: &mut [GroupRule],
) -> (Column<Row>, Test, Expr) {
    let (size, text) = (layout.size, texts(work, inputs, "typed region", Setup::new(layout.size, true).regions));
    let first = first_with_label(work, inputs, text);
    let typed = numbered(work, inputs, first);
    let are_whole =
        work.value("regions are whole", all((0..size).map(|region| typed.count_of(Row::at(region)).is(size))).flag());
    let region = work.column(inputs.table, "region", |cell| {
        when(are_whole.is_on(), typed.at(cell), Row::at(layout.region_of(Cell::from_index(cell))))
    });
    let table = work.table("Regions", size);
    let regions = groups.iter_mut().filter(|group| group.kind == GroupKind::Region);
    for (group, members) in regions.zip(members(work, inputs, table, region, size)) {
        let corner = inputs.name.pick(&members[0], "");
        group.name = when(are_whole.is_on(), words!["the region at ", &corner], &group.name);
        group.label = when(are_whole.is_on(), corner, group.label.number_or(0));
        group.members = members;
    }
    let words = format!("The typed regions are not yet {0} of {0} cells each, so boxes are used.", spelt(size));
    (
        region,
        are_whole.is_on(),
        say_if(are_whole.is_off().and(typed.count_of(Row::NONE).below(inputs.table.rows)), words),
    )
}
