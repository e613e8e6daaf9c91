//! A sandwich: how far apart its crusts are, which side of them a cell is on, and what each side adds up to.

mod crusts;
mod layer;
mod loaf;
mod sides;

use std::rc::Rc;

use super::ground::Shared;
use crate::constraint::Sandwich;
use crate::logic::board::Board;
use crusts::Crusts;
use layer::Layer;
use loaf::Loaf;
use sides::Sides;

pub(super) fn grounds(board: &Board, sandwich: Sandwich) -> [Shared; 7] {
    let line = Loaf::new(board, sandwich);
    let layer = |is_inside, by_sets| Rc::new(Layer { line, is_inside, by_sets }) as Shared;
    let crusts = |by_sums| Rc::new(Crusts { line, by_sums }) as Shared;
    let sides = Rc::new(Sides(line));
    // The side with the smaller sum has fewer cells to add up.
    let first = line.total(true) <= line.total(false);
    [
        crusts(false),
        layer(first, false),
        layer(first, true),
        layer(!first, false),
        layer(!first, true),
        sides,
        crusts(true),
    ]
}

/// What lies between the crusts, once their cells are known.
pub(super) fn filling(board: &Board, sandwich: Sandwich) -> Shared {
    Rc::new(Layer { line: Loaf::new(board, sandwich), is_inside: true, by_sets: true })
}
