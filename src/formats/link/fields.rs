//! Values of other programs' JSON, which spell one thing in several ways.

use serde_json::Value;

use crate::Error;
use crate::decoration::{Colour, Decoration, Pattern, channels, from_channels};
use crate::grid::Digit;
use crate::words::quoted;

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

/// A string or a number as text, unless it is blank.
pub(super) fn text(value: &Value) -> Option<String> {
    let text = value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string))?;
    (!text.trim().is_empty()).then_some(text)
}

pub(super) fn number(value: &Value) -> Option<u32> {
    text(value)?.trim().parse().ok()
}

pub(super) fn length(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value)?.trim().parse().ok()).filter(|length| length.is_finite())
}

pub(super) fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?.try_into().ok()?)
}

pub(super) fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false))
        && value.as_array().is_none_or(|items| !items.is_empty())
        && value != ""
}

/// Any colour of CSS. `None` for a clear one.
pub(super) fn colour(value: &Value) -> Option<Colour> {
    let channels = csscolorparser::parse(value.as_str()?).ok()?.to_rgba8();
    (channels[3] > 0).then(|| from_channels(channels))
}

pub(super) fn spelt_colour(colour: Option<Colour>) -> String {
    match colour.map_or([u8::MAX, u8::MAX, u8::MAX, 0], channels) {
        [red, green, blue, u8::MAX] => format!("#{red:02x}{green:02x}{blue:02x}"),
        all => format!("#{:08x}", u32::from_be_bytes(all)),
    }
}

pub(super) fn damaged() -> Error {
    Error::invalid("the link is cut short or damaged", "Copy the whole of it again")
}

pub(super) fn lacks(field: &str) -> Error {
    Error::invalid(format!("it has no {}, so the link is damaged", quoted(field)), "Copy the whole of it again")
}

/// Rows or columns in which digits may repeat, other digits, and the like.
pub(super) fn other_board(what: &str) -> Error {
    Error::unsupported(
        format!("this puzzle has {what}"),
        "Only boards of 4×4, 6×6, 8×8 and 9×9 with each digit once in every row and column are supported",
    )
}

/// Text is set upright, so a sign that was turned is swapped for the one that it looks like.
pub(super) fn upright(text: &str, angle: f64) -> String {
    let quarters = (angle / 90.0).round().rem_euclid(4.0) as usize;
    let turned = |signs: [&'static str; 4]| Some(signs[(signs.iter().position(|sign| *sign == text)? + quarters) % 4]);
    let signs = [["<", "∧", ">", "∨"], ["←", "↑", "→", "↓"], ["❮", "∧", "❯", "∨"], ["<", "^", ">", "v"]];
    signs.into_iter().find_map(turned).unwrap_or(text).to_owned()
}

pub(super) fn push(record: &mut Value, key: &str, item: Value) {
    match &mut record[key] {
        Value::Array(items) => items.push(item),
        empty => *empty = Value::Array(vec![item]),
    }
}

/// A hollow or a threaded line as the two plain ones that make it.
pub(super) fn solid_strokes(drawing: Decoration) -> Vec<Decoration> {
    let Decoration::Line { points, colour, width, pattern } = &drawing else { return vec![drawing] };
    let Some((inner, share)) = pattern.core() else { return vec![drawing] };
    let stroke = |(colour, width)| Decoration::Line { points: points.clone(), colour, width, pattern: Pattern::Solid };
    [(*colour, *width), (inner, share * width)].map(stroke).into()
}

/// Whether a cage with this value is where fog starts to lift.
pub(super) fn is_foglight(value: &Value) -> bool {
    value.as_str().is_some_and(|value| ["foglight", "fow"].iter().any(|word| value.trim().eq_ignore_ascii_case(word)))
}
