//! The law of leftovers. Some lines and as many jigsaw regions hold the same digits, so the cells
//! that only the lines have hold the same digits as the cells that only the regions have.

use crate::grid::{Area, CellSet};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::moves::{Move, Words};
use crate::words::all_of;

const MOST_LEFTOVERS: usize = 5;

pub(super) fn find(board: &Board) -> Option<Move> {
    let layout = Some(board.layout()).filter(|layout| layout.is_jigsaw())?;
    layout.areas().iter().filter(|lines| lines.axis.is_some()).find_map(|lines| {
        let mut order: Vec<usize> = (0..layout.size).collect();
        order.sort_by_key(|&region| (layout.regions[region] - lines.cells).len());
        let nearest = &order[..lines.houses() as usize];
        let regions = Area {
            axis: None,
            members: nearest.iter().map(|region| 1 << region).sum(),
            cells: nearest.iter().map(|&region| layout.regions[region]).collect(),
        };
        let (inside, outside) = (lines.cells - regions.cells, regions.cells - lines.cells);
        let narrowed = |(these, those): (CellSet, CellSet)| {
            let allowed = board.lists.union(those);
            board.striking(
                Technique::Leftovers,
                these.iter().map(|cell| (cell, board.digits() - allowed)),
                these | those,
                |_| {
                    let (lines_name, regions_name) = (lines.name(layout), regions.name(layout));
                    let argument = format!(
                        "{lines_name} and {regions_name} hold the same digits. Leaving out the cells they share, \
                         {} hold the same digits as {}, where only {} can be.",
                        board.names(these),
                        board.names(those),
                        all_of(allowed)
                    );
                    Words::new(lines_name, lines.cells | regions.cells, argument)
                },
            )
        };
        [(inside, outside), (outside, inside)].into_iter().filter(|_| inside.len() <= MOST_LEFTOVERS).find_map(narrowed)
    })
}
