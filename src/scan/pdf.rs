//! The pages of a PDF as pictures, with the digits of their text.
//!
//! Only what a puzzle needs is painted: plain colours and pictures, with no patterns or blending. A clip hides
//! only what is wholly outside it.

use hayro_interpret::font::{Glyph as Drawn, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::kurbo::{Affine, BezPath, PathEl, Rect, Shape};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, FillRule, Image, ImageData, ImageDrawProps,
    InterpreterCache, InterpreterSettings, LumaData, Paint, SoftMask, TransformExt, interpret_page,
};
use image::RgbImage;
use tiny_skia::{Color, ColorU8, FilterQuality, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform};

use super::find::Found;
use super::picture::too_many_pixels;
use super::plane::Point;
use crate::{Error, Result};

const MOST_PAGES: usize = 100;
/// In pixels. It is twice what grids are looked for in.
const LONGER_SIDE: f32 = 2600.0;

/// A digit of the text: in pixels of its page, or in cells of a board.
pub(super) struct Glyph {
    pub(super) digit: usize,
    pub(super) middle: Point,
    pub(super) height: f32,
}

impl Glyph {
    /// A page is flat, so the sides of its boards are straight.
    pub(super) fn on(&self, grid: &Found) -> Self {
        let [origin, across, _, down] = grid.mesh.corners();
        let along = |end: Point| {
            let dot = |point: Point| {
                (0..2).map(|axis| (point[axis] - origin[axis]) * (end[axis] - origin[axis])).sum::<f32>()
            };
            grid.size as f32 * dot(self.middle) / dot(end)
        };
        Self {
            digit: self.digit,
            middle: [across, down].map(along),
            height: self.height * grid.size as f32 / grid.side(),
        }
    }

    pub(super) fn is_near(&self, point: Point, reach: Point) -> bool {
        (0..2).all(|axis| (self.middle[axis] - point[axis]).abs() < reach[axis])
    }
}

pub(super) fn pages(bytes: Vec<u8>) -> Result<impl Iterator<Item = Result<(RgbImage, Vec<Glyph>)>> + Send> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => {
            Error::unsupported("the PDF needs a password", "Open it, and take a screenshot of the puzzle")
        }
        LoadPdfError::Invalid => Error::invalid("the PDF is damaged or cut short", "Save or send it again"),
    })?;
    let count = pdf.pages().len();
    if count > MOST_PAGES {
        let cause = format!("the PDF has {count} pages, and the limit is {MOST_PAGES}");
        return Err(Error::too_large(cause, "Save just the pages that you want, or take a screenshot"));
    }
    Ok((0..count).map(move |index| paint(&pdf.pages()[index]).map_err(|error| error.at(format!("page {}", index + 1)))))
}

fn paint(page: &Page) -> Result<(RgbImage, Vec<Glyph>)> {
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    let [width, height] = [width, height].map(|length| (length * scale).clamp(1.0, LONGER_SIDE) as u32);
    let mut canvas =
        Pixmap::new(width, height).ok_or_else(|| Error::invalid("the page has no size", "Save the PDF again"))?;
    canvas.fill(Color::WHITE);
    let (place, bounds) = (
        Affine::scale(scale.into()) * page.initial_transform(true).to_kurbo(),
        Rect::new(0.0, 0.0, width.into(), height.into()),
    );
    let (cache, mut painter) = (
        InterpreterCache::new(),
        Painter { canvas, glyphs: Vec::new(), views: vec![bounds], has_drawing: false, refusal: None },
    );
    interpret_page(
        page,
        &mut Context::new(place, bounds, &cache, page.xref(), InterpreterSettings::default()),
        &mut painter,
    );
    if !painter.has_drawing {
        return Ok((RgbImage::default(), Vec::new()));
    }
    let pixels = painter.canvas.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    let picture = RgbImage::from_raw(width, height, pixels.collect()).expect("it has the canvas's size");
    painter.refusal.map_or(Ok((picture, painter.glyphs)), Err)
}

struct Painter {
    canvas: Pixmap,
    glyphs: Vec<Glyph>,
    /// What can be seen, within each clip and group in turn.
    views: Vec<Rect>,
    /// A page of nothing but text has no grid.
    has_drawing: bool,
    refusal: Option<Error>,
}

fn transform(affine: Affine) -> Transform {
    let [a, b, c, d, e, f] = affine.as_coeffs().map(|value| value as f32);
    Transform::from_row(a, b, c, d, e, f)
}

fn colour(paint: &Paint) -> Option<[u8; 4]> {
    if let Paint::Color(colour) = paint { Some(colour.to_rgba().to_rgba8()) } else { None }
}

fn path(path: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => builder.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

impl Painter {
    fn shows(&self, bounds: Rect) -> bool {
        self.views.last().is_none_or(|view| view.area() > 0.0 && view.overlaps(bounds))
    }

    fn narrow(&mut self, to: Rect) {
        self.views.push(self.views.last().map_or(to, |view| view.intersect(to)));
    }

    fn trace(&mut self, outline: &BezPath, props: &DrawProps, mode: &DrawMode) {
        if !self.shows(props.transform.transform_rect_bbox(outline.bounding_box())) {
            return;
        }
        let (Some(path), Some([red, green, blue, alpha])) = (path(outline), colour(&props.paint)) else { return };
        let (mut paint, place) = (tiny_skia::Paint::default(), transform(props.transform));
        paint.set_color_rgba8(red, green, blue, alpha);
        if let DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _) = mode {
            let rule =
                if *rule == FillRule::EvenOdd { tiny_skia::FillRule::EvenOdd } else { tiny_skia::FillRule::Winding };
            self.canvas.fill_path(&path, &paint, rule, place, None);
        }
        if let DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) = mode {
            // A lone length is of the dashes and the gaps, and a dash of no length is a dot.
            let lengths =
                stroke.dash_array.iter().chain(&stroke.dash_array).map(|length| length.max(stroke.line_width));
            let dash = StrokeDash::new(lengths.collect(), stroke.dash_offset);
            self.canvas.stroke_path(
                &path,
                &paint,
                &Stroke { width: stroke.line_width, dash, ..Stroke::default() },
                place,
                None,
            );
        }
    }

    /// `place` is of the picture at its stated size, which may be more than was decoded.
    fn lay(
        &mut self,
        [width, height]: [u32; 2],
        (wide, tall): (f32, f32),
        place: Affine,
        pixel: impl Fn(usize) -> [u8; 4],
    ) {
        let Some(mut picture) = Pixmap::new(width, height) else { return };
        for (index, own) in picture.pixels_mut().iter_mut().enumerate() {
            let [red, green, blue, alpha] = pixel(index);
            *own = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.canvas.draw_pixmap(0, 0, picture.as_ref(), &smooth, transform(place).pre_scale(wide, tall), None);
    }
}

impl<'a> Device<'a> for Painter {
    fn draw_path(&mut self, outline: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.has_drawing = true;
        self.trace(outline, &props, mode);
    }

    /// Text that cannot be seen is some other program's reading of a scan, and is passed over.
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        for glyph in run.glyphs().iter().filter(|_| !matches!(mode, DrawMode::Invisible)) {
            let outline = match &**glyph {
                Drawn::Outline(drawn) => glyph.transform() * drawn.outline(),
                Drawn::Type3(drawn) => {
                    drawn.interpret(self, props.transform, glyph.transform(), &props.paint);
                    continue;
                }
            };
            self.trace(&outline, &props, &DrawMode::Fill(FillRule::NonZero));
            let bounds = props.transform.transform_rect_bbox(outline.bounding_box());
            let is_white = colour(&props.paint)
                .is_none_or(|[red, green, blue, alpha]| red.min(green).min(blue) > 240 || alpha == 0);
            if let Some(BfString::Char(figure @ '0'..='9')) =
                glyph.as_unicode().filter(|_| !is_white && self.shows(bounds))
            {
                let middle = [bounds.center().x as f32, bounds.center().y as f32];
                self.glyphs.push(Glyph {
                    digit: figure as usize - '0' as usize,
                    middle,
                    height: bounds.height() as f32,
                });
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.has_drawing = true;
        if let Some(refusal) = too_many_pixels([image.width(), image.height()]) {
            self.refusal = Some(refusal);
            return;
        }
        let at = |values: &[u8], index: usize| values.get(index).copied().unwrap_or(255);
        match image {
            Image::Stencil(stencil) => {
                let lay = |mask: LumaData, paint: &Paint| {
                    let [red, green, blue, _] = colour(paint).unwrap_or_default();
                    self.lay([mask.width, mask.height], mask.scale_factors, props.transform, |index| {
                        [red, green, blue, at(&mask.data, index)]
                    });
                };
                stencil.with_stencil(lay, None);
            }
            Image::Raster(raster) => {
                let lay = |image: ImageData, mask: Option<LumaData>| {
                    let size = [image.width(), image.height()];
                    let mask =
                        mask.filter(|mask| [mask.width, mask.height] == size).map_or(Vec::new(), |mask| mask.data);
                    self.lay(size, image.scale_factors(), props.transform, |index| {
                        let [red, green, blue] = match &image {
                            ImageData::Rgb(image) => [0, 1, 2].map(|channel| at(&image.data, 3 * index + channel)),
                            ImageData::Luma(image) => [at(&image.data, index); 3],
                        };
                        [red, green, blue, at(&mask, index)]
                    });
                };
                raster.with_rgba(lay, None);
            }
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.narrow(clip.path.bounding_box());
    }

    fn pop_clip(&mut self) {
        self.views.pop();
    }

    fn push_transparency_group(&mut self, opacity: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {
        let side = if opacity < 0.1 { 0.0 } else { LONGER_SIDE.into() };
        self.narrow(Rect::new(0.0, 0.0, side, side));
    }

    fn pop_transparency_group(&mut self) {
        self.views.pop();
    }
}
