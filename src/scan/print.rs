//! Print or pen. The print of one board is all of a size, in one place and one ink, and its like digits are twins.

use super::digits::Seen;
use super::flat::{Cut, Flat};
use super::plane::quantile;
use crate::grid::{Cell, CellSet};

/// A cell without its lines.
const SIDE: usize = 46;
const CUT: Cut = Cut { from: [7, 7], pixels: [SIDE; 2], step: [1, 1] };

struct Shape {
    cell: usize,
    digit: usize,
    is_clearly_print: bool,
    ink: Vec<f32>,
    /// Its top, its bottom, its middle across, and how dark it is.
    measures: [f32; 4],
    is_coloured: bool,
}

/// How far those measures stray in print.
const SPREADS: [f32; 4] = [1.5, 1.5, 2.2, 0.14];

impl Shape {
    fn new(flat: &Flat, cell: usize, place: [isize; 2], seen: &Seen) -> Option<Self> {
        let digit = (1..10).find(|&digit| seen.digits[digit] > 0.5)?;
        let ink = flat.patch(place, &CUT, false);
        let darkest = quantile(ink.iter().copied(), 0.985).max(0.01);
        let inked = || (0..SIDE * SIDE).filter(|&pixel| ink[pixel] > 0.55 * darkest);
        let [rows, columns] = [|pixel| pixel / SIDE, |pixel| pixel % SIDE]
            .map(|line: fn(usize) -> usize| [0.01, 0.99].map(|share| quantile(inked().map(line), share) as f32));
        let measures = [rows[0], rows[1], (columns[0] + columns[1]) / 2.0, darkest.ln()];
        let is_coloured = flat.is_coloured(Cell::from_index(cell));
        Some(Self { cell, digit, is_clearly_print: seen.written < 0.02, ink, measures, is_coloured })
    }

    /// Up to 1, with the two laid over each other as well as they go.
    fn likeness(&self, other: &Self) -> f32 {
        let dot = |one: &[f32], other: &[f32]| {
            one.iter().zip(other).map(|(one, other)| one.max(0.0) * other.max(0.0)).sum::<f32>()
        };
        let offset = |measure: usize| (other.measures[measure] - self.measures[measure]).round() as isize;
        let shifts = (0..9).map(|near| (offset(1) + near / 3 - 1) * SIDE as isize + offset(2) + near % 3 - 1);
        let from = |shift: isize| (shift.max(0) as usize).min(SIDE * SIDE);
        let best = shifts.map(|shift| dot(&self.ink[from(-shift)..], &other.ink[from(shift)..])).fold(0.0, f32::max);
        best / (dot(&self.ink, &self.ink) * dot(&other.ink, &other.ink)).sqrt().max(0.01)
    }
}

/// Moves each digit's odds of being written by how it compares with those that are clearly print.
pub(super) fn compare(flat: &Flat, cells: &mut [Seen]) {
    let shape = |(cell, (place, seen))| Shape::new(flat, cell, place, seen);
    let shapes: Vec<Shape> = flat.places().zip(&*cells).enumerate().filter_map(shape).collect();
    let print: Vec<&Shape> = shapes.iter().filter(|shape| shape.is_clearly_print).collect();
    if print.len() < 4 {
        return;
    }
    let twin = |shape: &Shape| {
        let twins = print.iter().filter(|other| other.digit == shape.digit && other.cell != shape.cell);
        twins.take(4).map(|other| shape.likeness(other)).reduce(f32::max)
    };
    let usual = [0, 1, 2, 3].map(|measure| quantile(print.iter().map(|shape| shape.measures[measure]), 0.5));
    let usual_twin = quantile(print.iter().take(12).filter_map(|shape| twin(shape)), 0.5);
    let is_print_coloured = quantile(print.iter().map(|shape| shape.is_coloured), 0.5);
    // On a board with no clear handwriting, an odd digit is more likely a smudge.
    let prior = if shapes.iter().any(|shape| cells[shape.cell].written > 0.97) { 0.0 } else { -5.0 };
    for shape in &shapes {
        let straying = |measure: usize| ((shape.measures[measure] - usual[measure]) / SPREADS[measure]).powi(2);
        let of_measures: f32 = (0..4).map(|measure| (straying(measure) / 2.0 - 0.7).min(2.0)).sum();
        let of_twin = twin(shape).map_or(0.0, |likeness| (50.0 * (usual_twin - 0.07 - likeness)).clamp(-3.0, 4.0));
        let of_colour = if shape.is_coloured && !is_print_coloured { 3.0 } else { 0.0 };
        let written = &mut cells[shape.cell].written;
        let odds = *written / (1.0 - *written).max(1e-6) * (prior + of_measures + of_twin + of_colour).exp();
        *written = odds / (1.0 + odds);
    }
}

/// The cells whose digits are in a second ink, each way that there may be one: in colour, or clearly paler.
pub(super) fn other_inks(flat: &Flat, printed: CellSet) -> [CellSet; 2] {
    let darkness = |cell: Cell| quantile(flat.patch(flat.place(cell), &CUT, false), 0.985).max(0.01);
    let mut inks: Vec<(f32, Cell)> = printed.iter().map(|cell| (darkness(cell), cell)).collect();
    inks.sort_by(|a, b| a.0.total_cmp(&b.0));
    let paler = (1..inks.len()).rfind(|&first| inks[first].0 > 1.25 * inks[first - 1].0).unwrap_or(0);
    [
        printed.iter().filter(|&cell| flat.is_coloured(cell)).collect(),
        inks[..paler].iter().map(|&(_, cell)| cell).collect(),
    ]
}
