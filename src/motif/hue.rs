//! Colours as people name them, which is loosely: pink is called purple, and yellow orange.

use std::fmt;

use crate::decoration::{Colour, channels, on_white};

/// The first of these are the ones that we say.
const NAMES: [(&str, Colour); 27] = [
    ("white", 0xff_ff_ff),
    ("grey", 0xaa_aa_aa),
    ("black", 0x00_00_00),
    ("red", 0xf0_40_40),
    ("orange", 0xff_98_20),
    ("yellow", 0xf8_e8_40),
    ("green", 0x50_d8_50),
    ("teal", 0x30_c0_b0),
    ("blue", 0x40_98_f0),
    ("purple", 0xb0_50_e0),
    ("pink", 0xf8_90_d8),
    ("brown", 0x88_50_20),
    ("silver", 0xc8_c8_c8),
    ("maroon", 0x80_10_20),
    ("peach", 0xff_c8_a0),
    ("beige", 0xe8_d0_a8),
    ("gold", 0xe8_b8_20),
    ("golden", 0xe8_b8_20),
    ("lime", 0xa0_e8_40),
    ("turquoise", 0x40_e0_d0),
    ("aqua", 0x50_e8_e8),
    ("cyan", 0x40_e0_f0),
    ("indigo", 0x58_40_c0),
    ("lavender", 0xc0_a8_e8),
    ("lilac", 0xc8_a0_e0),
    ("violet", 0xa0_60_e8),
    ("magenta", 0xe8_40_d8),
];
const SAID: usize = 12;
/// With less between its strongest channel and its weakest, a colour is a grey.
const FAINTEST: f64 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Hue {
    /// In degrees. A grey has none.
    angle: Option<f64>,
    /// From 0 to 1.
    lightness: f64,
}

impl Hue {
    pub(crate) const WHITE: Self = Self { angle: None, lightness: 1.0 };

    pub(crate) fn of(colour: Colour) -> Self {
        let [red, green, blue, _] = channels(on_white(colour)).map(f64::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let sixths = match most - least {
            ..FAINTEST => None,
            range if most == red => Some((green - blue) / range),
            range if most == green => Some((blue - red) / range + 2.0),
            range => Some((red - green) / range + 4.0),
        };
        Self { angle: sixths.map(|sixths| (60.0 * sixths).rem_euclid(360.0)), lightness: (most + least) / 510.0 }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        NAMES.iter().find(|(name, _)| *name == word).map(|&(_, colour)| Self::of(colour))
    }

    /// Roughly in degrees.
    pub(crate) fn distance(self, other: Self) -> f64 {
        let lighter = (self.lightness - other.lightness).abs();
        match (self.angle, other.angle) {
            (Some(a), Some(b)) => 180.0 - ((a - b).abs() - 180.0).abs() + 40.0 * lighter,
            (None, None) => 100.0 * lighter,
            _ => 150.0 + 40.0 * lighter,
        }
    }
}

impl fmt::Display for Hue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A pale grey is not called white.
        let names = NAMES[usize::from(self.lightness < 0.97)..SAID].iter();
        let distance = |colour: Colour| self.distance(Self::of(colour));
        f.write_str(names.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map_or("", |(name, _)| name))
    }
}
