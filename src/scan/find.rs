//! The grids of a picture.

use image::RgbImage;

use super::lines::Lines;
use super::mesh::Mesh;
use super::outlines::{self, Quad, area, contains, distance};
use super::plane::Plane;

/// Grids are looked for in a picture of at most this many pixels each way.
const LONGEST: usize = 1300;
/// Of ink, from the faint lines of an app to where only print is left.
const THRESHOLDS: [u8; 4] = [24, 56, 11, 110];
const SIZES: [usize; 4] = [9, 8, 6, 4];
const WORTH_FITTING: f32 = 0.35;
const CONVINCING: f32 = 0.65;

pub(super) struct Found {
    pub(super) mesh: Mesh,
    pub(super) size: usize,
    /// Whether it is light on dark.
    pub(super) is_negative: bool,
    pub(super) evidence: f32,
}

impl Found {
    pub(super) fn side(&self) -> f32 {
        area(&self.mesh.corners()).sqrt()
    }

    fn overlaps(&self, other: &Self) -> bool {
        let has_middle_of = |one: &Self, other: &Self| contains(&one.mesh.corners(), other.mesh.at([0.5; 2]));
        has_middle_of(self, other) || has_middle_of(other, self)
    }

    /// A part of a grid is a smaller grid, and a good one, so size counts too.
    fn merit(&self) -> f32 {
        self.evidence + 0.02 * self.size as f32
    }
}

/// The largest first. Those of a like size are in reading order.
pub(super) fn grids(picture: &RgbImage) -> Vec<Found> {
    let step = (picture.width().max(picture.height()) as usize).div_ceil(LONGEST);
    if step == 0 {
        return Vec::new();
    }
    let grey = Plane::of(picture, step);
    if grey.width.min(grey.height) < 8 {
        return Vec::new();
    }
    let mut found = in_plane(&grey, false);
    if found.iter().all(|grid| grid.evidence < 0.9) {
        found.extend(in_plane(&grey.negative(), true));
    }
    found.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    let mut apart: Vec<Found> = Vec::new();
    for grid in found.into_iter().map(|grid| Found { mesh: grid.mesh.scaled(step as f32), ..grid }) {
        if !apart.iter().any(|better| better.overlaps(&grid)) {
            apart.push(grid);
        }
    }
    // Parts of tables and of other grids pass for small grids.
    let largest = apart.iter().map(Found::side).fold(0.0, f32::max);
    apart.retain(|grid| grid.evidence > 0.9 || (grid.size > 4 && grid.side() >= 0.75 * largest));
    let size = apart.first().map(|best| best.size);
    apart.retain(|grid| Some(grid.size) == size || grid.side() >= 0.6 * largest);
    in_order(apart)
}

fn in_plane(grey: &Plane, is_negative: bool) -> Vec<Found> {
    let ink = grey.ink((grey.width.max(grey.height) / 100).max(4));
    let (half, quarter) = (ink.halved(), ink.halved().halved());
    let inks = [ink, half, quarter];
    let [width, height] = [grey.width as f32, grey.height as f32];
    let frame = Some([[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]).filter(outlines::is_fair);
    let (mut tried, mut found) = (Vec::<Quad>::new(), Vec::<Found>::new());
    for quad in THRESHOLDS.into_iter().flat_map(|threshold| outlines::quads(&inks[0], threshold)).chain(frame) {
        let is_near = |other: &Quad, share: f32| {
            (0..4).all(|corner| distance(quad[corner], other[corner]) < share * area(&quad).sqrt())
        };
        let is_settled = found.iter().any(|grid| grid.evidence > 0.95 && is_near(&grid.mesh.corners(), 0.07));
        if !is_settled && !tried.iter().any(|other| is_near(other, 0.02)) {
            tried.push(quad);
            found.extend(fitted(&inks, &quad, is_negative));
        }
    }
    found
}

fn fitted(inks: &[Plane], quad: &Quad, is_negative: bool) -> Option<Found> {
    let (flat, lines) = (Mesh::new(quad), Lines::new(inks, &Mesh::new(quad)));
    let mut weighed = SIZES.map(|size| (lines.evidence(size, 0.22), size));
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let fit = |size: usize| {
        let mut mesh = flat.clone();
        lines.pull(&mut mesh, size, 0.4);
        Lines::new(inks, &mesh).pull(&mut mesh, size, 0.3);
        let lines = Lines::new(inks, &mesh);
        lines.pull(&mut mesh, size, 0.15);
        Found { mesh, size, is_negative, evidence: lines.evidence(size, 0.06) }
    };
    let worth_fitting =
        weighed.iter().take(2).filter(|(evidence, _)| *evidence > WORTH_FITTING.max(weighed[0].0 - 0.12));
    worth_fitting
        .map(|&(_, size)| fit(size))
        .filter(|grid| grid.evidence > CONVINCING)
        .max_by(|a, b| a.merit().total_cmp(&b.merit()))
}

fn in_order(mut rest: Vec<Found>) -> Vec<Found> {
    let mut ordered = Vec::new();
    while let Some(largest) = rest.iter().map(Found::side).reduce(f32::max) {
        let middle = |grid: &Found| grid.mesh.at([0.5; 2]);
        let is_large = |grid: &Found| grid.side() >= 0.75 * largest;
        let top = rest.iter().filter(|grid| is_large(grid)).map(|grid| middle(grid)[1]).fold(f32::MAX, f32::min);
        let mut row: Vec<Found> =
            rest.extract_if(.., |grid| is_large(grid) && middle(grid)[1] <= top + largest / 2.0).collect();
        row.sort_by(|a, b| middle(a)[0].total_cmp(&middle(b)[0]));
        ordered.extend(row);
    }
    ordered
}
