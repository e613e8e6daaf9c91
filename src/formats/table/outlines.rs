//! The rectangles that a sheet marks out: by a defined name, by borders, or by fills.

use std::collections::BTreeSet;

use super::places::spot;
use super::{Shape, Table};
use crate::address::{Rect, Spot};
use crate::formats::look::Weight;

pub(super) fn marked_out(table: &Table) -> Vec<Rect> {
    let Shape::Sheet { named, .. } = &table.shape else { return Vec::new() };
    // A border may be stored with the cell outside it, so each counts as a line between cells.
    let mut lines = [BTreeSet::new(), BTreeSet::new()];
    for ((&at, look), (axis, side)) in
        table.looks.iter().flat_map(|look| [(0, 0), (0, 1), (1, 0), (1, 1)].map(|side| (look, side)))
    {
        if look.borders[axis][side] != Weight::None {
            lines[axis].insert(spot(axis, at[axis] + side as u32, at[1 - axis]));
        }
    }
    let is_ruled = |rect: &Rect| {
        (0..2).all(|axis| {
            // A digit that was pasted in may have lost its border.
            [rect.first[axis], rect.last[axis] + 1].iter().all(|&line| {
                rect.span(1 - axis).filter(|&across| !lines[axis].contains(&spot(axis, line, across))).count()
                    <= rect.length(1 - axis) / 4
            })
        })
    };
    // A frame is one that no line carries on from, but for the odd label that touches it.
    let is_whole = |rect: &Rect| {
        let carried = |axis: usize, across: Option<u32>| {
            across.map_or(0, |across| {
                (rect.first[axis]..=rect.last[axis] + 1)
                    .filter(|&line| lines[axis].contains(&spot(axis, line, across)))
                    .count()
            })
        };
        (0..2).all(|axis| {
            [rect.first[1 - axis].checked_sub(1), Some(rect.last[1 - axis] + 1)]
                .into_iter()
                .all(|across| carried(axis, across) < 4)
        })
    };
    let [height, width] = table.merged_cells().unwrap_or([1, 1]);
    let frames = lines[0]
        .intersection(&lines[1])
        .flat_map(|&corner| (4..=10).map(move |size| Rect::sized(corner, size * height, size * width)));
    let filled = blocks(table.looks.iter().filter(|(_, look)| look.fill.is_some()).map(|(&spot, _)| spot).collect());
    let all = named.iter().copied().chain(frames.filter(|rect| is_whole(rect) && is_ruled(rect))).chain(filled);
    all.map(|rect| Rect {
        last: [rect.last[0].saturating_sub(height - 1), rect.last[1].saturating_sub(width - 1)],
        ..rect
    })
    .filter(|rect| (0..2).all(|axis| rect.last[axis] >= rect.first[axis] + 3))
    .collect()
}

/// The rectangle round each group of spots that touch.
fn blocks(mut spots: BTreeSet<Spot>) -> Vec<Rect> {
    let mut rects = Vec::new();
    while let Some(start) = spots.pop_first() {
        let (mut block, mut next) = (vec![start], 0);
        while let Some(&at) = block.get(next) {
            block.extend(Rect::sized(at, 1, 1).grown(1).spots().filter(|spot| spots.remove(spot)));
            next += 1;
        }
        rects.extend(Rect::around(block));
    }
    rects
}
