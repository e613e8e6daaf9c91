//! Words for cells that see each other where no row, column or box shows it.

use super::board::Board;
use super::candidates::Candidates;
use crate::grid::{Cell, CellSet, Group, GroupKind};
use crate::words::{all_of, each_once};

/// What follows "sees", if anything has to.
pub(super) fn how_seen(board: &Board, cells: [Cell; 2]) -> String {
    let is_scattered = |region: CellSet| region.pieces(|cell| board.layout().neighbours(cell)).len() > 1;
    match board.puzzle().group_with(cells.into_iter().collect()) {
        Some(Group { kind: GroupKind::Region, name, cells, .. }) if is_scattered(cells) => {
            format!(" through {name}, which is in pieces")
        }
        None | Some(Group { kind: GroupKind::Line(_) | GroupKind::Region, .. }) => String::new(),
        Some(Group { kind: GroupKind::Apart, name, .. }) => format!(", as {name} differ"),
        Some(Group { name, .. }) => format!(" through {name}"),
    }
}

/// A sentence for each such way in which some marks see others of the same digit.
pub(super) fn odd_sights(board: &Board, marks: &Candidates, others: &Candidates) -> Vec<String> {
    let seen = |cell: Cell| (board.peers(cell) & others.cells()).filter(|other| others.at(other).meets(marks.at(cell)));
    let pairs = marks.cells().iter().flat_map(|cell| seen(cell).iter().map(move |other| [cell, other]));
    let ways: Vec<(String, [Cell; 2])> =
        pairs.map(|pair| (how_seen(board, pair), pair)).filter(|(how, _)| !how.is_empty()).collect();
    let told = |how: &String| {
        let pairs: Vec<[Cell; 2]> = ways.iter().filter(|(own, _)| own == how).map(|&(_, pair)| pair).collect();
        let of_cell = |own: &[[Cell; 2]]| {
            format!("{} sees {}", board.name(own[0][0]), board.names(own.iter().map(|pair| pair[1]).collect()))
        };
        format!("{}{how}.", all_of(pairs.chunk_by(|a, b| a[0] == b[0]).map(of_cell)))
    };
    each_once(ways.iter().map(|(how, _)| how)).into_iter().map(told).collect()
}
