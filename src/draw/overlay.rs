//! A puzzle's clues as pictures to lay over the cells of a sheet.
//!
//! On paper the digits are printed over the clues, but a sheet's pictures lie over its text. So
//! what crosses a cell is a wash that text shows through, and only what keeps to the edges is crisp.

use tiny_skia::{Color, IntRect, Pixmap, PremultipliedColorU8};

use super::decorations::{CagePen, Decorator, is_on_top};
use super::font::settable;
use super::png;
use super::scene::Scene;
use crate::decoration::Decoration;
use crate::grid::polygon::Point;

/// Pixels of a picture to one of the screen, so that it stays sharp when zoomed.
const FINENESS: u32 = 2;
/// A wash up to this opacity is left as it is. A stronger one is thinned, so that black gets the second.
const OPACITIES: [f32; 2] = [0.22, 0.46];
/// Closer to the edge than on paper, and wider, to pass the marks and to show on a screen.
const CAGE_PEN: CagePen = CagePen { inset: 0.065, width: 0.02, colour: 0x58_58_58 };

/// A part of an overlay, in pixels of the screen: across, then down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) corner: [u32; 2],
    pub(crate) extent: [u32; 2],
}

pub(crate) struct Overlay(Pixmap);

impl Overlay {
    pub(crate) const SCALE: f64 = 1.0 / FINENESS as f64;

    /// `at` leads from cells to the pixels of an area, and `unit` is the height of a cell there.
    pub(crate) fn new(
        size: usize,
        decorations: &[Decoration],
        area: [u32; 2],
        at: &dyn Fn(Point) -> Point,
        unit: f64,
    ) -> Option<Self> {
        let decorator = Decorator { size, at, unit, cage_pen: CAGE_PEN, set: settable };
        let is_crisp = |decoration: &Decoration| decoration.keeps_to_edges() || decoration.is_outside(size);
        let [wash, crisp] = [false, true].map(|crisp| {
            let mut layer: Vec<&Decoration> = decorations.iter().filter(|own| is_crisp(own) == crisp).collect();
            layer.sort_by_key(|decoration| is_on_top(decoration));
            let mut scene = Scene { size: area.map(f64::from), shapes: Vec::new() };
            layer.into_iter().for_each(|decoration| decorator.draw(&mut scene, decoration));
            scene
        });
        let mut picture = Pixmap::new(area[0] * FINENESS, area[1] * FINENESS)?;
        if !wash.shapes.is_empty() {
            picture.fill(Color::WHITE);
            png::draw(&mut picture, &wash, FINENESS as f32)?;
            picture.pixels_mut().iter_mut().for_each(|pixel| *pixel = washed(*pixel));
        }
        png::draw(&mut picture, &crisp, FINENESS as f32)?;
        Some(Self(picture))
    }

    /// The smallest patch that holds all the ink of this one.
    pub(crate) fn inked(&self, patch: Patch) -> Option<Patch> {
        let points: Vec<[u32; 2]> =
            self.opacities(patch).filter(|&(_, opacity)| opacity > 0).map(|(at, _)| at).collect();
        let [low, high] =
            [u32::min, u32::max].map(|end| points.iter().copied().reduce(|a, b| [end(a[0], b[0]), end(a[1], b[1])]));
        let (low, high) = (low?, high?);
        Some(Patch { corner: low, extent: [0, 1].map(|axis| high[axis] - low[axis] + 1) })
    }

    /// Whether anything there would hide text.
    pub(crate) fn hides(&self, patch: Patch) -> bool {
        self.opacities(patch).any(|(_, opacity)| opacity == u8::MAX)
    }

    /// `None` if it has no ink.
    pub(crate) fn png(&self, patch: Patch) -> Option<Vec<u8>> {
        let ([x, y], [width, height]) =
            (patch.corner.map(|at| (at * FINENESS) as i32), patch.extent.map(|length| length * FINENESS));
        let piece = self.0.clone_rect(IntRect::from_xywh(x, y, width, height)?)?;
        piece.pixels().iter().any(|pixel| pixel.alpha() > 0).then(|| piece.encode_png().ok())?
    }

    /// For each pixel of the picture, the pixel of the screen that it lies in, and its opacity.
    fn opacities(&self, patch: Patch) -> impl Iterator<Item = ([u32; 2], u8)> {
        let span =
            move |axis: usize| patch.corner[axis] * FINENESS..(patch.corner[axis] + patch.extent[axis]) * FINENESS;
        let pixels = span(1).flat_map(move |y| span(0).map(move |x| [x, y]));
        pixels.filter_map(|[x, y]| Some(([x / FINENESS, y / FINENESS], self.0.pixel(x, y)?.alpha())))
    }
}

/// The most transparent colour that looks the same on white, thinned if text would not show through it.
fn washed(pixel: PremultipliedColorU8) -> PremultipliedColorU8 {
    let channels = [pixel.red(), pixel.green(), pixel.blue()];
    let white = channels[0].min(channels[1]).min(channels[2]);
    let (opacity, [kept, most]) = (1.0 - f32::from(white) / 255.0, OPACITIES);
    let share = if opacity > kept { (kept + (opacity - kept) * (most - kept) / (1.0 - kept)) / opacity } else { 1.0 };
    let thinned = |ink: u8| (f32::from(ink) * share) as u8;
    let [red, green, blue] = channels.map(|channel| thinned(channel - white));
    PremultipliedColorU8::from_rgba(red, green, blue, thinned(u8::MAX - white))
        .unwrap_or(PremultipliedColorU8::TRANSPARENT)
}
