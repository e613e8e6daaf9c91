//! DejaVu Sans, which every output embeds or draws, so that a page is the same everywhere.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};

use crate::words::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Font {
    Regular,
    Bold,
}

pub(super) struct Face {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    pub(super) outlines: OutlineGlyphCollection<'static>,
}

impl Font {
    pub(super) const BOTH: [Self; 2] = [Self::Regular, Self::Bold];
    /// As a share of the size.
    pub(super) const DIGIT_HEIGHT: f64 = 0.73;

    pub(super) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub(super) fn face(self) -> &'static Face {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Font::BOTH.map(|font| {
                let font = FontRef::new(font.bytes()).expect("the font is built in");
                Face {
                    characters: font.charmap(),
                    metrics: font.glyph_metrics(Size::new(1000.0), LocationRef::default()),
                    outlines: font.outline_glyphs(),
                }
            })
        });
        &FACES[self as usize]
    }

    /// A character's glyph, and its width as a share of the size.
    pub(super) fn glyph(self, c: char) -> (GlyphId, f64) {
        let glyph = self.face().characters.map(c).unwrap_or_default();
        (glyph, f64::from(self.face().metrics.advance_width(glyph).unwrap_or_default()) / 1000.0)
    }

    pub(super) fn width(self, text: &str) -> f64 {
        text.chars().map(|c| self.glyph(c).1).sum()
    }
}

/// Whether a character comes out right when glyphs are just set side by side. Hebrew, Arabic and
/// the scripts of India and South-East Asia need more than that, even where the font has them.
fn can_set(c: char) -> bool {
    let needs_shaping = matches!(c, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
    !needs_shaping && Font::BOTH.iter().all(|font| font.face().characters.map(c).is_some())
}

/// A user's text, with `?` for each character that cannot be set.
pub(super) fn settable(text: &str) -> String {
    printable(text).chars().map(|c| if can_set(c) { c } else { '?' }).collect()
}
