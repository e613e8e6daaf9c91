//! A puzzle's clues as pictures to lay over the cells of a sheet.

use tiny_skia::{IntRect, Pixmap, PremultipliedColorU8};

use super::decorations::{Decorator, is_on_top};
use super::png;
use super::scene::Scene;
use crate::decoration::Decoration;
use crate::grid::polygon::Point;

/// Pixels of a picture to one of the screen, so that it stays sharp when zoomed.
const FINENESS: u32 = 2;

/// A picture lies over the marks, so it is made of ink that darkens them and hides nothing.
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
        let (mut scene, decorator) =
            (Scene { size: area.map(f64::from), shapes: Vec::new() }, Decorator { size, at, unit });
        let (over, under): (Vec<&Decoration>, Vec<&Decoration>) =
            decorations.iter().partition(|decoration| is_on_top(decoration));
        under.into_iter().chain(over).for_each(|decoration| decorator.draw(&mut scene, decoration));
        let mut picture = png::render(&scene, FINENESS as f32)?;
        for pixel in picture.pixels_mut() {
            // The most transparent colour that looks the same on white.
            let channels = [pixel.red(), pixel.green(), pixel.blue()];
            let white = channels.into_iter().min()?;
            let [red, green, blue] = channels.map(|channel| channel - white);
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, u8::MAX - white)?;
        }
        Some(Self(picture))
    }

    /// A part of it as PNG, unless that is empty.
    pub(crate) fn piece(&self, corner: [u32; 2], extent: [u32; 2]) -> Option<Vec<u8>> {
        let ([x, y], [width, height]) =
            (corner.map(|at| (at * FINENESS) as i32), extent.map(|length| length * FINENESS));
        let piece = self.0.clone_rect(IntRect::from_xywh(x, y, width, height)?)?;
        piece.pixels().iter().any(|pixel| pixel.alpha() > 0).then(|| piece.encode_png().ok())?
    }
}
