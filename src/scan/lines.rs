//! Follows the lines of a grid through a picture, and says how well it holds them.

use super::mesh::Mesh;
use super::outlines::area;
use super::plane::{Plane, Point, quantile};

/// The board is looked at in so many pixels, which every size divides, with a rim round it.
const SIDE: usize = 216;
const RIM: usize = 24;
const WHOLE: usize = SIDE + 2 * RIM;
/// A line is followed from each strip to the next.
const STRIPS: usize = 18;
const STRIP: usize = SIDE / STRIPS;
/// The least ink of a line on clean paper.
const FAINTEST: f32 = 2.5;

/// For each strip across the lines of one direction, how much like a line each place in it is. From 1 up, it is one.
struct Ridges(Vec<[f32; WHOLE]>);

impl Ridges {
    /// Each slice runs across the lines.
    fn new(slices: &[[f32; WHOLE]]) -> Self {
        /// A line runs through all of a strip's parts, and a digit does not.
        const PARTS: usize = 4;
        let strip = |strip: usize| {
            let part = |part: usize, across: usize| {
                (0..STRIP / PARTS)
                    .map(|step| slices[RIM + strip * STRIP + part * STRIP / PARTS + step][across])
                    .sum::<f32>()
            };
            let parts: [[f32; WHOLE]; PARTS] =
                std::array::from_fn(|index| smoothed(std::array::from_fn(|across| part(index, across))));
            let least: [f32; WHOLE] = std::array::from_fn(|across| {
                parts.iter().fold(f32::MAX, |least, part| least.min(part[across])) * (PARTS as f32 / STRIP as f32)
            });
            let paper = quantile(least[RIM..RIM + SIDE].iter().copied(), 0.3);
            let ridges = least.map(|ink| (ink - paper).max(0.0) / (FAINTEST + 0.6 * paper));
            // The dashes of two cages may be darker than the line between them.
            let flanks = |at: usize, gap: usize| ridges[at.saturating_sub(gap)].min(ridges[(at + gap).min(WHOLE - 1)]);
            std::array::from_fn(|at| ridges[at] + 1.2 * flanks(at, 2).max(flanks(at, 3)).min(4.0 * ridges[at]))
        };
        Self((0..STRIPS).map(strip).collect())
    }

    /// The likeliest course of a line that is within `reach` of a place: where it is in each strip, and how strong.
    fn follow(&self, place: usize, reach: usize) -> Vec<(usize, f32)> {
        const COST_OF_A_STEP: f32 = 0.25;
        const COST_OF_STRAYING: f32 = 0.5;
        let places = place - reach..place + reach + 1;
        let mut totals = vec![vec![0.0_f32; places.len()]];
        let best_before = |totals: &[f32], index: usize| {
            let steps = index.saturating_sub(2)..(index + 3).min(totals.len());
            let step = |from: usize| (totals[from] - COST_OF_A_STEP * from.abs_diff(index).pow(2) as f32, from);
            steps.map(step).fold((f32::MIN, index), |best, one| if one.0 > best.0 { one } else { best })
        };
        for (strip, ridges) in self.0.iter().enumerate() {
            let gain =
                |at: usize| ridges[at].ln_1p() - COST_OF_STRAYING * (at.abs_diff(place) as f32 / reach as f32).powi(2);
            totals.push(
                places.clone().enumerate().map(|(index, at)| gain(at) + best_before(&totals[strip], index).0).collect(),
            );
        }
        let mut index =
            (0..places.len()).max_by(|&a, &b| totals[STRIPS][a].total_cmp(&totals[STRIPS][b])).unwrap_or(reach);
        let mut course = vec![(place, 0.0); STRIPS];
        for strip in (0..STRIPS).rev() {
            course[strip] = (places.start + index, self.0[strip][places.start + index]);
            index = best_before(&totals[strip], index).1;
        }
        course
    }

    /// Points of the lines, along and across, with how far from there each really is.
    fn shifts(&self, size: usize, reach: usize) -> Vec<(Point, f32)> {
        let mut shifts = Vec::new();
        for line in 0..=size {
            let place = RIM + line * SIDE / size;
            for (strip, (at, _)) in
                self.follow(place, reach).into_iter().enumerate().filter(|(_, (_, strength))| *strength >= 1.0)
            {
                let [before, peak, after] = [at - 1, at, at + 1].map(|at| self.0[strip][at]);
                let fraction = (0.5 * (after - before) / (2.0 * peak - before - after).max(0.01)).clamp(-0.5, 0.5);
                let point = [(strip as f32 + 0.5) / STRIPS as f32, line as f32 / size as f32];
                shifts.push((point, (at as f32 + 0.5 + fraction - place as f32) / SIDE as f32));
            }
        }
        shifts
    }
}

fn smoothed(values: [f32; WHOLE]) -> [f32; WHOLE] {
    std::array::from_fn(|at| (values[at.saturating_sub(1)] + 2.0 * values[at] + values[(at + 1).min(WHOLE - 1)]) / 4.0)
}

/// The ink of a board, as a mesh has it, row by row and column by column.
pub(super) struct Lines([Vec<[f32; WHOLE]>; 2]);

impl Lines {
    /// `inks` is one picture, halved again and again. A thin line is missed in one that is too fine.
    pub(super) fn new(inks: &[Plane], mesh: &Mesh) -> Self {
        let halvings = ((area(&mesh.corners()).sqrt() / SIDE as f32 * 1.2).log2() as usize).min(inks.len() - 1);
        let (ink, mesh) = (&inks[halvings], mesh.clone().scaled(0.5_f32.powi(halvings as i32)));
        let rim = RIM as f32 / SIDE as f32;
        let is_in_view = |[x, y]: Point| x >= 0.0 && y >= 0.0 && x < ink.width as f32 && y < ink.height as f32;
        let points = mesh.raster(-rim, 1.0 + rim, WHOLE).into_iter();
        let values: Vec<f32> = points.map(|point| if is_in_view(point) { ink.at(point) } else { 0.0 }).collect();
        let rows: Vec<[f32; WHOLE]> = values.as_chunks().0.to_vec();
        let columns = (0..WHOLE).map(|x| std::array::from_fn(|y| rows[y][x])).collect();
        Self([rows, columns])
    }

    /// Up to 1 for a clean grid whose lines are within a share of a cell of their places. It is the
    /// share of the inner edges that are inked from end to end, less for any that are inked through the cells.
    pub(super) fn evidence(&self, size: usize, share: f32) -> f32 {
        let (cell, reach) = (SIDE / size, (share * (SIDE / size) as f32) as usize);
        let paper = quantile(
            self.0[0][RIM..RIM + SIDE].iter().step_by(7).flat_map(|row| row[RIM..RIM + SIDE].iter().copied()),
            0.3,
        );
        let of_direction = |slices: &Vec<[f32; WHOLE]>| {
            let is_inked = |along: usize, across: usize| {
                let mut pairs = slices[along + cell / 12..along + cell - cell / 12].chunks(2);
                let darkest = |slice: &[f32; WHOLE]| slice[across - 1].max(slice[across]).max(slice[across + 1]);
                pairs.all(|pair| pair.iter().any(|slice| darkest(slice) > FAINTEST + 1.6 * paper))
            };
            let share = |first: usize, count: usize, reach: usize| {
                let edges = (0..count * size).map(|edge| (RIM + edge % size * cell, RIM + first + edge / size * cell));
                let inked = edges
                    .filter(|&(along, across)| (across - reach..=across + reach).any(|across| is_inked(along, across)));
                inked.count() as f32 / (count * size) as f32
            };
            share(cell, size - 1, reach) - 1.5 * (share(cell / 2, size, 1) - 0.35).max(0.0)
        };
        of_direction(&self.0[0]).min(of_direction(&self.0[1]))
    }

    /// Bends a mesh onto the lines that are within a share of a cell of where it has them.
    pub(super) fn pull(&self, mesh: &mut Mesh, size: usize, share: f32) {
        let (reach, slack) = ((share * (SIDE / size) as f32) as usize, 0.06 / size as f32);
        let [down, across] = self.0.each_ref().map(|slices| Ridges::new(slices).shifts(size, reach));
        mesh.bends[0].fit(&down.into_iter().map(|([y, x], shift)| ([x, y], shift)).collect::<Vec<_>>(), slack);
        mesh.bends[1].fit(&across, slack);
    }
}
