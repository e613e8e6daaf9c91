//! Which files are pictures. `scan` reads them.

use crate::{Error, Result};

/// Whether a file that starts so is a picture or a PDF.
///
/// # Errors
/// If it is one of a kind that is not read.
pub(crate) fn is_picture(head: &[u8]) -> Result<bool> {
    let at = |place: usize, signs: &[&[u8]]| {
        signs.iter().any(|sign| head.get(place..).is_some_and(|rest| rest.starts_with(sign)))
    };
    let others = [
        ("HEIC", at(4, &[b"ftyphei", b"ftyphev", b"ftypmif1"])),
        ("AVIF", at(4, &[b"ftypavi"])),
        ("GIF", at(0, &[b"GIF87a", b"GIF89a"])),
        ("TIFF", at(0, &[b"II*\0", b"MM\0*"])),
        ("BMP", at(0, &[b"BM"]) && at(6, &[b"\0\0\0\0"])),
    ];
    if let Some((kind, _)) = others.into_iter().find(|(_, is_one)| *is_one) {
        return Err(Error::unsupported(
            format!("this picture is in {kind}, which is not read"),
            "Save it as JPEG or PNG, or take a screenshot of it",
        ));
    }
    Ok(at(0, &[b"\xff\xd8\xff", b"\x89PNG", b"%PDF"]) || (at(0, &[b"RIFF"]) && at(8, &[b"WEBP"])))
}
