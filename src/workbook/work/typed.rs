//! The rules of the killer template, worked out from what is typed on its Setup sheet.

use super::inputs::{GUARD, typed};
use super::rules::{CageRule, GroupRule, Outline, Rules};
use super::{Column, Inputs, Slot, Table, Work};
use crate::address::Rect;
use crate::puzzle::{Cell, Diagonals, DigitSet, GroupKind, Layout, MAX_CELLS, grid_neighbours};
use crate::workbook::formula::{Expr, Test, all, any, first_of, gcd, greatest, joined, when};
use crate::workbook::places::{self, Tab};
use crate::workbook::primes::{encoded, set_of};
use crate::workbook::style::TINTS;

/// No size and sum of a cage has more sets of digits.
const MOST_SETS: usize = 12;
/// Stands for a sum that is not understood. No cage can meet it.
const FAULTY_SUM: u32 = 99;
/// Joins two small numbers into one key.
const KEY: u32 = 100;

/// What the rule of 45 needs to know of each cell.
pub(super) struct TypedCells {
    pub(super) cage: Column,
    pub(super) region: Column,
    /// The sum of its cage, or 0.
    pub(super) sum: Column,
    /// The same, but only in the cage's corner.
    pub(super) corner_sum: Column,
}

pub(super) fn rules(work: &mut Work, inputs: &Inputs) -> (Rules, TypedCells) {
    let layout = Layout::new(9, None, Diagonals::BOTH, None);
    let mut groups: Vec<GroupRule> = layout.groups.iter().map(|group| GroupRule::known(group, 9)).collect();
    let (region, region_problem) = type_regions(work, inputs, &layout, &mut groups);
    let cage_table = work.table("Cages", MAX_CELLS);
    let (cages, cells, mut problems) = type_cages(work, inputs, cage_table, region);
    problems.push(region_problem);
    let is_on = |diagonal: &str| any(["both", diagonal].map(|word| Expr::cell(Tab::Setup, places::DIAGONALS).is(word)));
    let mut groups_of: Vec<Vec<Slot>> = vec![Vec::new(); MAX_CELLS];
    let mut on_diagonal: Vec<Test> = vec![false.into(); MAX_CELLS];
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
        kind: GroupKind::Cage,
        name: cage.name.clone(),
        label: "".into(),
        members: cage.members.clone(),
        is_house: false,
    };
    groups.extend(cages.iter().map(group));
    let tint = tints(work, inputs, cage_table, &cages, cells.cage);
    let outline = |(cell, on_diagonal)| Outline {
        region: region.at(cell),
        cage: cells.cage.at(cell),
        tint: tint.at(cell),
        sum: cells.corner_sum.at(cell),
        on_diagonal,
    };
    let outlines = on_diagonal.into_iter().enumerate().map(outline).collect();
    let cage_of = cells.cage.each().into_iter().map(|cage| Some(Slot::Chosen(cage))).collect();
    (Rules { groups, groups_of, cages, cage_table, cage_of, outlines, problems }, cells)
}

fn texts(work: &mut Work, inputs: &Inputs, title: &str, grid: Rect) -> Column {
    work.listed(inputs.table, title, grid.spots().map(|spot| typed(Expr::cell(Tab::Setup, spot))))
}

/// Numbers the labels from 1 as they first occur. MATCH would take `a` for `A`, so this uses FIND.
fn numbered(work: &mut Work, inputs: &Inputs, label: impl Fn(usize) -> Expr) -> Column {
    const WIDTH: usize = 20;
    let padded = work.column(inputs.table, "label", |cell| label(cell).then("~".repeat(WIDTH)).left(WIDTH));
    let every = work.value("labels", joined(padded.each()));
    let first = work.column(inputs.table, "first with the label", |cell| {
        let is_none =
            any(["", ".", "-"].map(|none| padded.at(cell).is(format!("{:~<WIDTH$}", GUARD.to_owned() + none))));
        when(is_none, 0, (every.find(padded.at(cell)) - 1) / WIDTH + 1)
    });
    let numbers = work.reserve(inputs.table, "label's number");
    work.fill(numbers, |cell| {
        let (first, earlier) = (first.at(cell), numbers.before(cell));
        first_of(
            [(first.is(0), 0.into()), (first.is(cell + 1), greatest([earlier.clone()]) + 1)],
            earlier.nth(first + 1),
        )
    })
}

/// For each row of `table`, the first nine cells that have its number.
fn members(work: &mut Work, inputs: &Inputs, table: Table, number: Column) -> Vec<Vec<Slot>> {
    let key = work.column(inputs.table, "number and rank", |cell| {
        number.at(cell) * KEY + number.before(cell).count_of(number.at(cell))
    });
    let ranks: Vec<Column> = (0..9)
        .map(|rank| work.column(table, "member", |row| key.range().place_of((row + 1) * KEY as usize + rank)))
        .collect();
    (0..table.rows).map(|row| ranks.iter().map(|rank| Slot::Chosen(rank.at(row))).collect()).collect()
}

/// Puts typed regions in place of the boxes, and returns each cell's region and any problem.
fn type_regions(work: &mut Work, inputs: &Inputs, layout: &Layout, groups: &mut [GroupRule]) -> (Column, Expr) {
    let text = texts(work, inputs, "typed region", places::region_labels());
    let number = numbered(work, inputs, |cell| text.at(cell));
    let are_whole =
        work.value("regions are whole", all((1..=9).map(|region| number.range().count_of(region).is(9))).flag());
    let region = work.column(inputs.table, "region", |cell| {
        when(are_whole.is_on(), number.at(cell), layout.region_of(Cell::from_index(cell)) + 1)
    });
    let table = work.table("Regions", 9);
    for (group, members) in
        groups.iter_mut().filter(|group| group.kind == GroupKind::Region).zip(members(work, inputs, table, region))
    {
        let corner = inputs.name.pick(&members[0], "");
        group.name = when(are_whole.is_on(), Expr::from("the region at ").then(&corner), &group.name);
        group.label = when(are_whole.is_on(), corner, group.label.number_or(0));
        group.members = members;
    }
    let is_partial = are_whole.is(0).and(number.range().total().is_on());
    (region, when(is_partial, "The typed regions are not yet nine of nine cells each, so boxes are used.", ""))
}

fn type_cages(
    work: &mut Work,
    inputs: &Inputs,
    table: Table,
    region: Column,
) -> (Vec<CageRule>, TypedCells, Vec<Expr>) {
    let text = texts(work, inputs, "typed cage", places::cage_labels());
    let equals = work.column(inputs.table, "place of =", |cell| text.at(cell).then("=").find("="));
    let cage = numbered(work, inputs, |cell| text.at(cell).left(equals.at(cell) - 1));
    let typed_sum = work.column(inputs.table, "typed sum", |cell| {
        let sum = text.at(cell).part(equals.at(cell) + 1, 9).number_or(FAULTY_SUM);
        first_of(
            [
                (text.at(cell).length().below(equals.at(cell)), 0.into()),
                (sum.below(1).or(sum.above(45)), FAULTY_SUM.into()),
            ],
            sum,
        )
    });
    let members = members(work, inputs, table, cage);
    let size = work.column(table, "cells", |row| cage.range().count_of(row + 1));
    let largest = work.column(table, "largest sum", |row| greatest(typed_sum.gather(&members[row], 0)));
    let sum = work.column(table, "sum", |row| {
        let differs = |other: Expr| (other.clone() * (other - largest.at(row))).is_not(0);
        when(any(typed_sum.gather(&members[row], 0).into_iter().map(differs)), FAULTY_SUM, largest.at(row))
    });
    let name = work.column(table, "name", |row| {
        let of = when(
            sum.at(row).is_on().and(sum.at(row).below(FAULTY_SUM)),
            Expr::from("of ").then(sum.at(row)).then(" "),
            "",
        );
        when(
            size.at(row).is(0),
            "",
            Expr::from("the cage ").then(of).then("at ").then(inputs.name.pick(&members[row][0], "")),
        )
    });
    let sets = sets_by_size_and_sum(work, table, |row| size.at(row) * KEY + sum.at(row));
    let cage_sum = work.column(inputs.table, "its cage's sum", |cell| sum.pick(&Slot::Chosen(cage.at(cell)), 0));
    let corner_sum = work.column(inputs.table, "sum in the corner", |cell| {
        when(cage.before(cell).count_of(cage.at(cell)).is(0), cage_sum.at(cell), 0)
    });
    let total = work.value("total of the cages", sum.range().total());
    let is_off = cage_sum.range().count_of(0).is(0).and(total.is_not(405));
    let problems = vec![
        when(is_off, Expr::from("The cages total ").then(&total).then(", not 405: check their sums."), ""),
        when(greatest([size.range()]).above(9), "A cage has more than nine cells: give each cage its own label.", ""),
    ];
    let rule = |(row, (members, sets))| CageRule { name: name.at(row), members, sum: sum.at(row), sets };
    (
        members.into_iter().zip(sets).enumerate().map(rule).collect(),
        TypedCells { cage, region, sum: cage_sum, corner_sum },
        problems,
    )
}

/// Looks each cage's sets up in a table of all of them.
fn sets_by_size_and_sum(work: &mut Work, cages: Table, key_of: impl Fn(usize) -> Expr) -> Vec<Vec<[Expr; 2]>> {
    let every: Vec<DigitSet> =
        (1..=9).flat_map(|size| (1..=45).flat_map(move |sum| DigitSet::up_to(9).subsets(size, sum))).collect();
    let table = work.table("Sets of digits", every.len());
    let key = work.column(table, "size and sum", |row| (every[row].len() as u32 * KEY + every[row].sum()).into());
    let set = work.column(table, "set", |row| encoded(every[row]));
    let words = work.column(table, "in words", |row| every[row].as_sum().into());
    let first = work.column(cages, "first set", |cage| key.range().place_of(key_of(cage)));
    let count = work.column(cages, "sets", |cage| key.range().count_of(key_of(cage)));
    let look_up = |rank: usize| {
        work.column(cages, "set", |cage| when(count.at(cage).above(rank), set.range().nth(first.at(cage) + rank), 1))
    };
    let sets: Vec<Column> = (0..MOST_SETS).map(look_up).collect();
    (0..cages.rows)
        .map(|cage| {
            (0..MOST_SETS).map(|rank| [sets[rank].at(cage), words.range().nth(first.at(cage) + rank)]).collect()
        })
        .collect()
}

/// Gives each cage the first tint that no earlier neighbour has, and returns each cell's.
fn tints(work: &mut Work, inputs: &Inputs, table: Table, cages: &[CageRule], cage_of: Column) -> Column {
    let palette = DigitSet::up_to(TINTS.len());
    let earlier_neighbour = |side: usize| {
        work.column(inputs.table, "earlier cage beside it", |cell| {
            let beside =
                grid_neighbours(9, Cell::from_index(cell)).iter().nth(side).map(|other| cage_of.at(other.index()));
            beside.map_or(0.into(), |other| when(other.below(cage_of.at(cell)), other, 0))
        })
    };
    let neighbours: Vec<Column> = (0..4).map(earlier_neighbour).collect();
    let free = work.reserve(table, "free tints");
    let tint = work.column(table, "tint", |cage| free.at(cage).lowest(palette));
    let leaves = work.column(table, "tints it leaves", |cage| encoded(palette) / set_of(&tint.at(cage)));
    work.fill(free, |cage| {
        // For no neighbour this finds the column's title, which is no number.
        let rivals = neighbours.iter().flat_map(|side| side.gather(&cages[cage].members, 0));
        let free = gcd(rivals.map(|rival| leaves.before(cage).nth(rival + 1).number_or(encoded(palette))));
        when(cages[cage].members[0].number().is(0), 1, free)
    });
    work.column(inputs.table, "tint", |cell| tint.pick(&Slot::Chosen(cage_of.at(cell)), 0))
}
