//! A scene as a PNG picture.

use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::scene::{Lines, Pen, Scene, Segment, Shape, segments};
use crate::decoration::{Colour, channels};

pub(super) fn render(scene: &Scene, pixels_to_a_point: f32) -> Option<Pixmap> {
    let [width, height] = scene.size.map(|points| (points as f32 * pixels_to_a_point).round() as u32);
    let mut picture = Pixmap::new(width, height)?;
    picture.fill(Color::WHITE);
    draw(&mut picture, scene, pixels_to_a_point)?;
    Some(picture)
}

pub(super) fn draw(picture: &mut Pixmap, scene: &Scene, pixels_to_a_point: f32) -> Option<()> {
    let scale = Transform::from_scale(pixels_to_a_point, pixels_to_a_point);
    for shape in &scene.shapes {
        match shape {
            Shape::Fill(lines, colour) => {
                picture.fill_path(&path(lines).finish()?, &paint(*colour), FillRule::Winding, scale, None);
            }
            Shape::Stroke(lines, stroke) => {
                let (line_cap, line_join) =
                    if stroke.is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
                let dash = StrokeDash::new(stroke.dashes.iter().map(|&length| length as f32).collect(), 0.0);
                let style = Stroke { width: stroke.width as f32, line_cap, line_join, dash, ..Stroke::default() };
                picture.stroke_path(&path(lines).finish()?, &paint(stroke.colour), &style, scale, None);
            }
            Shape::Text([x, y], text, pen) => {
                if let Some(glyphs) = Glyphs::of(text, *pen)?.path.finish() {
                    picture.fill_path(
                        &glyphs,
                        &paint(pen.colour),
                        FillRule::Winding,
                        scale.pre_translate(*x as f32, *y as f32).pre_scale(1.0, -1.0),
                        None,
                    );
                }
            }
        }
    }
    Some(())
}

fn paint(colour: Colour) -> Paint<'static> {
    let (mut paint, [red, green, blue, opacity]) = (Paint::default(), channels(colour));
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn path(lines: &Lines) -> PathBuilder {
    let mut outline = Glyphs::default();
    for segment in segments(lines) {
        match segment {
            Segment::Move([x, y]) => outline.move_to(x as f32, y as f32),
            Segment::Line([x, y]) => outline.line_to(x as f32, y as f32),
            Segment::Close => outline.close(),
        }
    }
    outline.path
}

/// The outlines of glyphs, set side by side.
#[derive(Default)]
struct Glyphs {
    path: PathBuilder,
    left: f32,
}

impl Glyphs {
    fn of(text: &str, pen: Pen) -> Option<Self> {
        let mut glyphs = Self::default();
        for (glyph, width) in text.chars().map(|c| pen.font.glyph(c)) {
            pen.font.face().outlines.get(glyph)?.draw(Size::new(pen.size as f32), &mut glyphs).ok()?;
            glyphs.left += (width * pen.size) as f32;
        }
        Some(glyphs)
    }
}

impl OutlinePen for Glyphs {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x0, y0, self.left + x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x0, y0, self.left + x1, y1, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
