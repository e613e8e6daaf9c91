//! What each cell holds, and whether it is print or pen.

use super::flat::{Cut, Flat};
use super::network::{CELLS, chances};
use super::pdf::Glyph;

const CUT: Cut = Cut { from: [-2, -2], pixels: [32, 32], step: [2, 2] };

/// The chances for one cell.
pub(super) struct Seen {
    /// Of no digit, and of each. Pencil marks are no digit.
    pub(super) digits: [f32; 10],
    has_ink: bool,
    /// That a digit is in someone's hand.
    pub(super) written: f32,
    /// That it needs so many quarter turns.
    turns: [f32; 4],
    /// That a line or a shape is drawn in the cell.
    pub(super) strange: f32,
}

pub(super) fn seen(flat: &Flat) -> Vec<Seen> {
    let patches: Vec<Vec<f32>> = flat.places().map(|place| flat.patch(place, &CUT, false)).collect();
    let seen = |(scores, patch): (Vec<f32>, &Vec<f32>)| {
        let middle = patch.chunks(32).skip(9).take(14).flat_map(|row| &row[9..23]);
        let has_ink = middle.filter(|ink| ink.abs() > 0.3).count() > 8;
        Seen {
            digits: chances(&scores),
            has_ink,
            written: chances::<2>(&scores[10..])[1],
            turns: chances(&scores[12..]),
            strange: chances::<2>(&scores[16..])[1],
        }
    };
    CELLS.scores(&CUT, patches.clone()).into_iter().zip(&patches).map(seen).collect()
}

/// How many cells speak for each number of quarter turns.
pub(super) fn votes(cells: &[Seen]) -> [f32; 4] {
    std::array::from_fn(|turns| cells.iter().filter(|cell| cell.has_ink).map(|cell| cell.turns[turns].powi(2)).sum())
}

/// A PDF knows its digits. One that is large and alone in the middle of a cell is the cell's, unless it is covered.
pub(super) fn take_text(cells: &mut [Seen], flat: &Flat, text: &[Glyph]) {
    for (cell, [column, row]) in cells.iter_mut().zip(flat.places()) {
        let middle = [column as f32 + 0.5, row as f32 + 0.5];
        let mut large = text.iter().filter(|glyph| glyph.is_near(middle, [0.4, 0.4]) && glyph.height > 0.2);
        let is_central = |glyph: &&Glyph| glyph.is_near(middle, [0.2, 0.25]);
        if let (Some(glyph), None) = (large.next().filter(is_central).filter(|_| cell.has_ink), large.next()) {
            cell.digits = std::array::from_fn(|digit| f32::from(digit == glyph.digit));
            cell.written = 0.0;
        }
    }
}
