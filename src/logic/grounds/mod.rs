//! The inferences that a person can check at a glance, of which every proof is made.

mod counted;
mod ground;
mod link;
mod needs;
mod places;
mod sandwich;
mod sets;
mod side;
mod sight;
mod sum;
mod supposition;
mod twice;
mod whole;

use std::rc::Rc;

pub(super) use sets::MOST_SETS;
use sets::Sets;
use sum::Equation;
pub(super) use supposition::Supposition;

use super::board::Board;
use super::piece::Piece;
use crate::constraint::Constraint;
use crate::grid::CellSet;
use ground::Ground;
pub(super) use ground::{Point, Shared};
use link::Link;
use needs::Needs;
pub(super) use places::Places;
use sight::Crowd;
pub(super) use sight::Sight;
use twice::Twice;
use whole::Whole;

/// A person does not go through more cases than this.
pub(super) const MOST_CASES: usize = 6;

/// All that can be cited about a piece, plainest first. `beside` are other cells whose digits may be supposed.
pub(super) fn of(board: &Board, piece: &Piece, beside: CellSet) -> Vec<Shared> {
    let sight = ((piece.cells | beside) & board.open).iter().map(|cell| Rc::new(Sight(cell)) as Shared);
    let mut grounds: Vec<Shared> = sight.collect();
    if let Some(sum) = &piece.sum {
        let equation = Equation::of(board, sum, None);
        let sets = equation.as_sets();
        grounds.push(Rc::new(equation));
        grounds.extend(sets.map(|sets| Rc::new(sets) as Shared));
    }
    piece.constraints.iter().for_each(|&index| of_constraint(board, index, piece.cells, &mut grounds));
    for house in board.layout().houses().iter().filter(|house| house.cells.is_subset(piece.filled)) {
        let due = board.lists.union(house.cells & board.open);
        grounds.extend(due.iter().map(|digit| Rc::new(Places::in_house(house, digit)) as Shared));
    }
    grounds.extend(crowds(board, piece).into_iter().map(|cells| Rc::new(Crowd(cells)) as Shared));
    grounds
}

/// What offers the sets of digits that a constraint can still hold, if it is of that kind.
pub(super) fn sets_of(board: &Board, index: usize) -> Option<Shared> {
    match board.bound(index).constraint.as_ways()?.as_sandwich() {
        Some(sandwich) => Some(sandwich::filling(board, sandwich)),
        None => Some(Rc::new(Sets::of_constraint(board, index)?)),
    }
}

fn of_constraint(board: &Board, index: usize, within: CellSet, grounds: &mut Vec<Shared>) {
    match &board.bound(index).constraint {
        Constraint::Pairs(pairs) => {
            let links = (0..pairs.links.len()).map(|place| Link::new(index, pairs, place));
            grounds.extend(links.filter(|link| link.cells().is_subset(within)).map(|link| Rc::new(link) as Shared));
        }
        Constraint::Sum(sum) => grounds.push(Rc::new(Equation::of(board, sum, Some(index)))),
        Constraint::Ways(ways) if let Some(sandwich) = ways.as_sandwich() => {
            grounds.extend(sandwich::grounds(board, sandwich));
        }
        Constraint::Ways(ways) if let Some(sets) = Sets::of_constraint(board, index) => {
            let total = ways.as_total().map(|total| Equation::total(sets.cells(), total, Some(index)));
            grounds.push(Rc::new(sets));
            grounds.extend(total.map(|total| Rc::new(total) as Shared));
        }
        Constraint::Ways(ways) if let Some(counted) = counted::grounds(board, index, ways) => grounds.extend(counted),
        constraint => {
            for (ways, digit) in
                constraint.as_ways().iter().flat_map(|&ways| board.digits().iter().map(move |digit| (ways, digit)))
            {
                match ways.times_needed(digit) {
                    0 => {}
                    1 => grounds.push(Rc::new(Places::in_clue(board, index, digit))),
                    _ => grounds.push(Rc::new(Twice { constraint: index, cells: board.bound(index).cells, digit })),
                }
            }
            grounds.extend(Needs::of(board, index).map(|needs| Rc::new(needs) as Shared));
            grounds.push(Rc::new(Whole::new(board, index)));
        }
    }
}

/// The open cells that the piece has in each group, where those are three or more.
fn crowds(board: &Board, piece: &Piece) -> Vec<CellSet> {
    let mut crowds: Vec<CellSet> = board.puzzle().group_cells().map(|group| group & piece.open(board)).collect();
    crowds.retain(|cells| cells.len() > 2);
    crowds.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    crowds.into_iter().fold(Vec::new(), |mut kept, cells| {
        kept.extend(Some(cells).filter(|cells| !kept.iter().any(|&larger| cells.is_subset(larger))));
        kept
    })
}
