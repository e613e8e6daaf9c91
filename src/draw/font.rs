//! DejaVu Sans, which every output embeds or draws, so that a page is the same everywhere.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};

use crate::words::{printable, unstyled};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Font {
    Regular,
    Bold,
}

pub(super) struct Face {
    characters: Charmap<'static>,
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
                Face { characters: font.charmap(), outlines: font.outline_glyphs() }
            })
        });
        &FACES[self as usize]
    }

    /// A character's glyph, and its width as a share of the size.
    pub(super) fn glyph(self, c: char) -> (GlyphId, f64) {
        (self.face().characters.map(c).unwrap_or_default(), self.advance(c))
    }

    pub(super) fn advance(self, c: char) -> f64 {
        widths(c).map_or(0.0, |widths| f64::from(widths[self as usize]) / 1000.0)
    }

    pub(super) fn width(self, text: &str) -> f64 {
        text.chars().map(|c| self.advance(c)).sum()
    }
}

/// In each font, at a size of 1000, if both have it. They are from `build.rs`.
fn widths(c: char) -> Option<[f32; 2]> {
    static WIDTHS: &[(char, [f32; 2])] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));
    WIDTHS.binary_search_by_key(&c, |&(own, _)| own).ok().map(|index| WIDTHS[index].1)
}

/// Whether a character comes out right when glyphs are just set side by side. Hebrew, Arabic and
/// the scripts of India and South-East Asia need more than that, even where the font has them.
fn can_set(c: char) -> bool {
    let needs_shaping = matches!(c, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
    !needs_shaping && widths(c).is_some()
}

/// A user's text, with `?` for each character that cannot be set. An emoji may be a clue that the rules speak of, so
/// it gets a sign instead, and always the same one.
pub(super) fn settable(text: &str) -> String {
    const SIGNS: [char; 17] = ['★', '♠', '♣', '♥', '♦', '☂', '☀', '☃', '☎', '♞', '♜', '⚑', '✿', '✈', '⚓', '☘', '♛'];
    let set = |c: char| match c {
        '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ if can_set(c) => Some(c),
        '⭐' | '🌟' => Some('★'),
        '\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Some(SIGNS[c as usize % SIGNS.len()]),
        _ => Some('?'),
    };
    printable(text).chars().map(unstyled).filter_map(set).collect()
}
