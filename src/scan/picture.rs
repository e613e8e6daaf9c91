//! Bytes to pixels, the right way up.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage};

use crate::{Error, Result};

pub(super) const MOST_PIXELS: u64 = 64_000_000;

pub(super) fn too_many_pixels([width, height]: [u32; 2]) -> Option<Error> {
    let cause =
        format!("the picture has {width}×{height} pixels, and the limit is {} million", MOST_PIXELS / 1_000_000);
    (u64::from(width) * u64::from(height) > MOST_PIXELS).then(|| Error::too_large(cause, "Crop it, or save it smaller"))
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage> {
    let damaged = |error: ImageError| {
        Error::invalid(format!("the picture is damaged or cut short ({error})"), "Save or send it again")
    };
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(damaged)?;
    too_many_pixels(decoder.dimensions().into()).map_or(Ok(()), Err)?;
    if decoder.total_bytes() > 3 * MOST_PIXELS {
        return Err(Error::too_large("unpacked, the picture is larger than the limit of 192 MB", "Save it as JPEG"));
    }
    // The digits say which way is up, but not whether the picture is mirrored, nor the order of several grids.
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    if !picture.color().has_alpha() {
        return Ok(picture.into_rgb8());
    }
    let clear = picture.into_rgba8();
    let on_white = |[red, green, blue, alpha]: [u8; 4]| {
        [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
    };
    Ok(RgbImage::from_fn(clear.width(), clear.height(), |x, y| on_white(clear[(x, y)].0).into()))
}
