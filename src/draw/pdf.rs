//! Scenes as the pages of a PDF, with the fonts embedded.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::font::Font;
use super::scene::{Lines, Scene, Segment, Shape, rounded, segments};
use crate::decoration::{Colour, channels};

pub(super) fn write(pages: impl Iterator<Item = Scene>) -> Option<Vec<u8>> {
    let [regular, bold] = Font::BOTH.map(|font| krilla::text::Font::new(font.bytes().into(), 0));
    let (fonts, mut document) = ([regular?, bold?], Document::new());
    for scene in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(scene.size[0] as f32, scene.size[1] as f32)?);
        let mut surface = page.surface();
        scene.shapes.iter().try_for_each(|shape| draw(&mut surface, shape, &fonts))?;
        surface.finish();
        page.finish();
    }
    document.finish().ok()
}

fn draw(surface: &mut Surface, shape: &Shape, fonts: &[krilla::text::Font; 2]) -> Option<()> {
    let paint = |colour: Colour| {
        let [red, green, blue, _] = channels(colour);
        rgb::Color::new(red, green, blue).into()
    };
    let opacity = |colour: Colour| NormalizedF32::new(f32::from(channels(colour)[3]) / 255.0);
    let fill = |colour: Colour| Some(Fill { paint: paint(colour), opacity: opacity(colour)?, ..Fill::default() });
    surface.set_stroke(None);
    match shape {
        Shape::Fill(lines, colour) => {
            surface.set_fill(fill(*colour));
            surface.draw_path(&path(lines)?);
        }
        Shape::Stroke(lines, stroke) => {
            let dash = (!stroke.dashes.is_empty()).then(|| StrokeDash {
                array: stroke.dashes.iter().map(|&length| rounded(length) as f32).collect(),
                offset: 0.0,
            });
            let (line_cap, line_join) =
                if stroke.is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: paint(stroke.colour),
                width: rounded(stroke.width) as f32,
                dash,
                line_cap,
                line_join,
                opacity: opacity(stroke.colour)?,
                ..Stroke::default()
            }));
            surface.draw_path(&path(lines)?);
        }
        Shape::Text(start, text, pen) => {
            let glyph = |(at, c): (usize, char)| {
                let (glyph, width) = pen.font.glyph(c);
                KrillaGlyph::new(GlyphId::new(glyph.to_u32()), width as f32, 0.0, 0.0, 0.0, at..at + c.len_utf8(), None)
            };
            let (glyphs, [x, y]): (Vec<KrillaGlyph>, _) =
                (text.char_indices().map(glyph).collect(), start.map(|at| rounded(at) as f32));
            surface.set_fill(fill(pen.colour));
            surface.draw_glyphs(
                Point::from_xy(x, y),
                &glyphs,
                fonts[pen.font as usize].clone(),
                text,
                rounded(pen.size) as f32,
                false,
            );
        }
    }
    Some(())
}

fn path(lines: &Lines) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in segments(lines) {
        match segment {
            Segment::Move([x, y]) => path.move_to(x as f32, y as f32),
            Segment::Line([x, y]) => path.line_to(x as f32, y as f32),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}
