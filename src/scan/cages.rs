//! Killer cages, from the dashes beside each edge and the sums in the corners.

use super::flat::{Cut, Flat};
use super::network::{EDGES, chances};
use super::numbers::{self, Number};
use super::pdf::Glyph;
use super::regions::{Pieces, inner_edges};
use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::rules::Clue;

const CUT: Cut = Cut { from: [44, -2], pixels: [32, 32], step: [1, 2] };

/// The chances for the edge between two cells.
pub(super) struct Edge {
    pub(super) cells: [Cell; 2],
    /// That each has dashes along it.
    dashed: [f32; 2],
    /// That a dot, a sign or a line is on it.
    pub(super) strange: f32,
}

pub(super) fn edges(flat: &Flat) -> Vec<Edge> {
    let scores = EDGES.scores(&CUT, inner_edges(flat.size).map(|cells| flat.patch_of_edge(cells, &CUT)));
    let edge = |(scores, cells): (Vec<f32>, _)| {
        let [before, after, strange] = [0, 2, 4].map(|first| chances::<2>(&scores[first..])[1]);
        Edge { cells, dashed: [before, after], strange }
    };
    scores.into_iter().zip(inner_edges(flat.size)).map(edge).collect()
}

pub(super) fn are_there(edges: &[Edge]) -> bool {
    edges.iter().flat_map(|edge| edge.dashed).filter(|&chance| chance > 0.9).count() >= 4
}

/// Whether the dashes are where a puzzle has its cages.
pub(super) fn are_of(puzzle: &Puzzle, edges: &[Edge]) -> bool {
    let cages: Vec<CellSet> = puzzle.clues.iter().filter(|clue| clue.rule() == "cage").map(Clue::cell_set).collect();
    let parts = |edge: &Edge| cages.iter().any(|cage| cage.contains(edge.cells[0]) != cage.contains(edge.cells[1]));
    let agreeing = edges.iter().filter(|edge| parts(edge) == (edge.dashed[0].max(edge.dashed[1]) > 0.5));
    cages.is_empty() || 4 * agreeing.count() > 3 * edges.len()
}

/// How many corners have a number, which they do only when the board is the right way up.
pub(super) fn sums_in_corners(flat: &Flat) -> f32 {
    let numbers = numbers::at(flat, &numbers::CORNER, &flat.places().collect::<Vec<_>>(), &[]);
    numbers.iter().filter(|number| number.likeliest().is_some()).map(|number| number.0[0].1.powi(4)).sum()
}

pub(super) struct Cage {
    pub(super) cells: CellSet,
    /// The cell with the sum, and the sum.
    pub(super) corner: Cell,
    pub(super) sum: Number,
    /// Whether one of its edges was not clear.
    pub(super) is_in_doubt: bool,
}

pub(super) fn read(flat: &Flat, edges: &[Edge], text: &[Glyph]) -> Vec<Cage> {
    let mut sums = numbers::at(flat, &numbers::CORNER, &flat.places().collect::<Vec<_>>(), text);
    // Where every cell is in a cage, dashes come in pairs, and each speaks for the other.
    let sides = |count: usize| {
        edges.iter().filter(|edge| edge.dashed.iter().filter(|&&chance| chance > 0.5).count() == count).count()
    };
    let is_covered = 4 * sides(1) < sides(2);
    let parts = |edge: &Edge| {
        if is_covered { (edge.dashed[0] + edge.dashed[1]) / 2.0 } else { edge.dashed[0].max(edge.dashed[1]) }
    };
    let is_a_corner = |cell: &Cell| edges.iter().filter(|edge| edge.cells[1] == *cell).all(|edge| parts(edge) > 0.2);
    let summed: CellSet = CellSet::board(flat.size)
        .iter()
        .filter(is_a_corner)
        .filter(|cell| sums[cell.index()].presence() > 0.5)
        .collect();

    // Cells join across the clearest edges first, but two sums never join, and in the end no cell is without one.
    let (mut pieces, mut doubted) = (Pieces::new(flat.size), CellSet::EMPTY);
    let mut in_turn: Vec<&Edge> = edges.iter().collect();
    in_turn.sort_by(|a, b| parts(a).total_cmp(&parts(b)));
    for edge in in_turn {
        let [one, other] = edge.cells.map(|cell| pieces.of(cell));
        let have_sums = [one, other].map(|cells| cells.meets(summed));
        let is_refused = have_sums == [true; 2] && parts(edge) > 0.02;
        let is_needed = is_covered && have_sums != [true; 2] && parts(edge) < 0.9;
        if one != other && !is_refused && (parts(edge) < 0.5 || is_needed) {
            pieces.join(edge.cells);
        }
        if (pieces.of(edge.cells[0]) == pieces.of(edge.cells[1])) != (parts(edge) < 0.5) {
            doubted |= edge.cells.into_iter().collect();
        }
    }
    let is_outlined = |cells: &CellSet| {
        let rim = edges.iter().filter(|edge| cells.contains(edge.cells[0]) != cells.contains(edge.cells[1]));
        rim.map(|edge| edge.dashed[usize::from(cells.contains(edge.cells[1]))] - 0.5).sum::<f32>() > 0.0
    };
    let cage = |cells: CellSet| {
        let presence = |cell: &Cell| sums[cell.index()].presence();
        let corner =
            (cells & summed).iter().max_by(|a, b| presence(a).total_cmp(&presence(b))).or(cells.iter().next())?;
        let sum = std::mem::replace(&mut sums[corner.index()], Number(Vec::new()));
        Some(Cage { cells, corner, sum, is_in_doubt: cells.meets(doubted) })
    };
    // Dashes with no sum anywhere are some other drawing.
    pieces.all().into_iter().filter(is_outlined).filter(|_| !summed.is_empty()).filter_map(cage).collect()
}
