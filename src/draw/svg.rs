//! A scene as SVG. Text stays text, so that it can be searched and read aloud.

use quick_xml::escape::escape;

use super::font::Font;
use super::scene::{Lines, Scene, Segment, Shape, rounded, segments};
use crate::decoration::{Colour, channels};
use crate::words::joined;

pub(super) fn write(scene: &Scene, ground: Colour) -> String {
    let [width, height] = scene.size.map(rounded);
    let shapes = joined(scene.shapes.iter().map(element), "\n");
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="'DejaVu Sans', Verdana, sans-serif">
<rect width="{width}" height="{height}" fill="#{ground:06x}"/>
{shapes}
</svg>
"##
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill(lines, colour) => format!(r#"<path d="{}" {}/>"#, path(lines), paint("fill", *colour)),
        Shape::Stroke(lines, stroke) => {
            let dashes = if stroke.dashes.is_empty() {
                String::new()
            } else {
                format!(r#" stroke-dasharray="{}""#, joined(stroke.dashes.iter().copied().map(rounded), " "))
            };

            let round = if stroke.is_round { r#" stroke-linejoin="round" stroke-linecap="round""# } else { "" };
            format!(
                r#"<path d="{}" fill="none" {} stroke-width="{}"{dashes}{round}/>"#,
                path(lines),
                paint("stroke", stroke.colour),
                rounded(stroke.width)
            )
        }
        // Anchored in the middle, a digit stays in its place in a viewer that lacks the font.
        Shape::Text([x, y], text, pen) => {
            let weight = if pen.font == Font::Bold { r#" font-weight="bold""# } else { "" };
            let (x, anchor) = if text.chars().count() <= 3 {
                (x + pen.width(text) / 2.0, r#" text-anchor="middle""#)
            } else {
                (*x, "")
            };
            format!(
                r#"<text x="{}" y="{}" font-size="{}" {}{weight}{anchor}>{}</text>"#,
                rounded(x),
                rounded(*y),
                rounded(pen.size),
                paint("fill", pen.colour),
                escape(text.as_str())
            )
        }
    }
}

fn paint(part: &str, colour: Colour) -> String {
    let [red, green, blue, opacity] = channels(colour);
    let opacity = (opacity < u8::MAX).then(|| format!(r#" {part}-opacity="{}""#, rounded(f64::from(opacity) / 255.0)));
    format!(r##"{part}="#{red:02x}{green:02x}{blue:02x}"{}"##, opacity.unwrap_or_default())
}

fn path(lines: &Lines) -> String {
    let spelt = |segment: Segment| match segment {
        Segment::Move([x, y]) => format!("M{x} {y}"),
        Segment::Line([x, y]) => format!("L{x} {y}"),
        Segment::Close => "Z".to_owned(),
    };
    segments(lines).map(spelt).collect()
}
