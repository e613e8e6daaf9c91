//! The law of leftovers. Some lines and as many jigsaw regions hold the same digits, so the cells
//! that only the lines have hold the same digits as the cells that only the regions have.

use crate::grid::{Area, CellSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique;
use crate::words::{all_of, capitalised};

const MOST_LEFTOVERS: usize = 5;

/// Some lines and some regions, the cells that lose marks, and the cells that hold the same digits.
struct Leftovers {
    areas: [Area; 2],
    these: CellSet,
    those: CellSet,
}

pub(in crate::logic) fn find(board: &Board) -> Option<Move> {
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
            let marks = Candidates::of(these, board.digits() - board.lists.union(those));
            let leftovers = Leftovers { areas: [*lines, regions], these, those };
            Move::striking(board, Technique::Leftovers, marks, these | those, leftovers)
        };
        [(inside, outside), (outside, inside)].into_iter().filter(|_| inside.len() <= MOST_LEFTOVERS).find_map(narrowed)
    })
}

impl Argument for Leftovers {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let [lines, regions] = self.areas.map(|area| area.name(board.layout()));
        let argument = format!(
            "{} and {regions} hold the same digits. Leaving out the cells they share, {} hold the same digits as {}, \
             where only {} can be.",
            capitalised(&lines),
            board.names(self.these),
            board.names(self.those),
            all_of(board.lists.union(self.those))
        );
        Words::new(lines, self.areas[0].cells | self.areas[1].cells, argument)
    }
}
