//! Where each point of a board is in its picture: a perspective, and a smooth bend for the curl of the page.

use super::outlines::Quad;
use super::plane::Point;

const TERMS: usize = 4;

/// A shift that is a cubic in both directions, on a board from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Bend([[f32; TERMS]; TERMS]);

/// Legendre's polynomials, which can be fitted one at a time. Off the board they go no further.
fn terms(share: f32) -> [f32; TERMS] {
    let x = (2.0 * share - 1.0).clamp(-1.1, 1.1);
    [1.0, x, 1.5 * x * x - 0.5, (2.5 * x * x - 1.5) * x]
}

impl Bend {
    fn at(&self, across: &[f32; TERMS], down: &[f32; TERMS]) -> f32 {
        let dot = |weights: &[f32; TERMS]| weights.iter().zip(across).map(|(weight, term)| weight * term).sum::<f32>();
        self.0.iter().zip(down).map(|(weights, term)| term * dot(weights)).sum()
    }

    /// Bends further, by the shifts that were seen at some points. Those that miss by more than `slack` count less.
    pub(super) fn fit(&mut self, seen: &[(Point, f32)], slack: f32) {
        const ROUNDS: usize = 10;
        let terms: Vec<_> = seen.iter().map(|(point, _)| point.map(terms)).collect();
        let mut misses: Vec<f32> = seen.iter().map(|&(_, shift)| shift).collect();
        for round in 0..ROUNDS {
            let slack = slack * if round < ROUNDS / 2 { 3.0 } else { 1.0 };
            let trust: Vec<f32> = misses.iter().map(|miss| 1.0 / (1.0 + (miss / slack).powi(2))).collect();
            for (row, column) in (0..TERMS * TERMS).map(|index| (index / TERMS, index % TERMS)) {
                let values = || terms.iter().map(|[across, down]| across[column] * down[row]);
                let sums = values()
                    .zip(&trust)
                    .zip(&misses)
                    .map(|((value, trust), miss)| [miss, &value].map(|other| trust * value * other));
                let [pull, weight] = sums.fold([0.0, 0.5], |total, one| [total[0] + one[0], total[1] + one[1]]);
                self.0[row][column] += pull / weight;
                misses.iter_mut().zip(values()).for_each(|(miss, value)| *miss -= value * pull / weight);
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct Mesh {
    /// For x, y and their divisor: what each gains across and down, and where it starts.
    perspective: [[f32; 3]; 3],
    /// Across, and down.
    pub(super) bends: [Bend; 2],
}

impl Mesh {
    pub(super) fn new(&[a, b, c, d]: &Quad) -> Self {
        let [side, base, skew] = [
            [b[0] - c[0], b[1] - c[1]],
            [d[0] - c[0], d[1] - c[1]],
            [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]),
        ];
        let cross = |one: Point, other: Point| one[0] * other[1] - one[1] * other[0];
        let (across, down) = (cross(skew, base) / cross(side, base), cross(side, skew) / cross(side, base));
        let row = |axis: usize| [b[axis] * (1.0 + across) - a[axis], d[axis] * (1.0 + down) - a[axis], a[axis]];
        Self { perspective: [row(0), row(1), [across, down, 1.0]], bends: Default::default() }
    }

    /// The same, in a picture that is so many times as large.
    pub(super) fn scaled(mut self, times: f32) -> Self {
        self.perspective[..2].as_flattened_mut().iter_mut().for_each(|value| *value *= times);
        self
    }

    pub(super) fn at(&self, point: Point) -> Point {
        let [across, down] = point.map(terms);
        let [u, v] = [0, 1].map(|axis| point[axis] + self.bends[axis].at(&across, &down));
        let [x, y, divisor] = self.perspective.map(|[by_u, by_v, start]| by_u * u + by_v * v + start);
        [x / divisor.max(0.01), y / divisor.max(0.01)]
    }

    /// The points of a square raster, from `from` to `to` both ways, in reading order.
    pub(super) fn raster(&self, from: f32, to: f32, side: usize) -> Vec<Point> {
        /// The bend is slight, so between points this many pixels apart it is straight.
        const STRIDE: usize = 8;
        let share = |pixel: usize| from + (to - from) * (pixel as f32 + 0.5) / side as f32;
        let mut points = Vec::with_capacity(side * side);
        for y in 0..side {
            let mut start = self.at([share(0), share(y)]);
            for x in (0..side).step_by(STRIDE) {
                let end = self.at([share(x + STRIDE), share(y)]);
                let [right, down] = [0, 1].map(|axis| (end[axis] - start[axis]) / STRIDE as f32);
                points.extend(
                    (0..STRIDE.min(side - x))
                        .map(|step| [start[0] + right * step as f32, start[1] + down * step as f32]),
                );
                start = end;
            }
        }
        points
    }

    pub(super) fn corners(&self) -> Quad {
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| self.at(corner))
    }
}
