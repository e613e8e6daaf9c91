//! Colours and text styles.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder};

pub(super) const INK: u32 = 0x1a_1a_1a;
pub(super) const SLATE: u32 = 0x40_40_40;
pub(super) const GREY: u32 = 0x66_66_66;
pub(super) const RULE: u32 = 0xb4_b4_b4;
pub(super) const RED: u32 = 0xc8_10_10;
pub(super) const BLUE: u32 = 0x10_45_d8;
pub(super) const MAGENTA: u32 = 0xd0_00_c0;
pub(super) const GUESS: u32 = 0x6a_2c_b0;
pub(super) const WHITE: u32 = 0xff_ff_ff;
pub(super) const INPUT_FILL: u32 = 0xd9_ec_fb;
pub(super) const HEAD_FILL: u32 = 0xee_ee_ee;
pub(super) const LONE_FILL: u32 = 0x1e_7d_3c;
pub(super) const FAULT_FILL: u32 = 0xff_b8_b8;
pub(super) const NEXT_FILL: u32 = 0xff_e8_70;
pub(super) const ADVICE_FILL: u32 = 0xff_f8_d0;
pub(super) const LIT_FILL: u32 = 0xff_b0_50;
pub(super) const DIAGONAL_FILL: u32 = 0xa9_b1_c6;
/// The tints of cages. None is near the colour of an input or of a fault, and the first four differ in grey too.
pub(super) const TINTS: [u32; 7] = [0xff_fd_e6, 0xe2_f4_da, 0xe2_d8_f4, 0xdc_d0_b0, 0xf0_f0_f0, 0xbc_e4_de, 0xf8_d8_b8];
pub(super) const REGION_FILLS: [u32; 9] =
    [0xff_d8_30, 0x80_c8_ff, 0xff_a0_d8, 0x90_e0_60, 0xff_a0_50, 0xb8_a8_ff, 0x50_d8_c8, 0xb8_b8_b8, 0xff_ff_ff];

/// A colour that marks can be read on.
pub(super) fn paled(colour: u32) -> u32 {
    let [_, channels @ ..] = colour.to_be_bytes();
    let [red, green, blue] = if channels.iter().all(|&channel| channel >= 0xb0) {
        channels
    } else {
        channels.map(|channel| 0xaa + channel / 3)
    };
    u32::from_be_bytes([0, red, green, blue])
}

/// Halfway to white.
pub(super) fn halved(colour: u32) -> u32 {
    0x80_80_80 | crate::decoration::on_white(colour) >> 1
}

/// Arial, as every system has it or a font of the same widths.
pub(super) fn text(points: f64) -> Format {
    Format::new().set_font_name("Arial").set_font_size(points)
}

pub(super) fn left(points: f64) -> Format {
    text(points).set_align(FormatAlign::Left).set_align(FormatAlign::VerticalCenter)
}

pub(super) fn centred(points: f64) -> Format {
    left(points).set_align(FormatAlign::Center)
}

pub(super) fn title() -> Format {
    left(14.0).set_bold()
}

pub(super) fn note() -> Format {
    left(9.0).set_font_color(GREY)
}

pub(super) fn paragraph(points: f64) -> Format {
    left(points).set_align(FormatAlign::Top).set_text_wrap()
}

/// A row of a list.
pub(super) fn ruled(format: Format) -> Format {
    format.set_border_bottom(FormatBorder::Thin).set_border_bottom_color(RULE)
}

pub(super) fn heading(format: Format) -> Format {
    format.set_bold().set_background_color(HEAD_FILL)
}

/// A cell to type in. It is formatted as text, so that `5-27` does not become a date.
pub(super) fn input(points: f64) -> Format {
    centred(points).set_unlocked().set_num_format("@").set_shrink().set_font_color(RED).set_background_color(INPUT_FILL)
}

/// White on a strong colour, for conditional formats, which may not name a font.
pub(super) fn reversed(fill: u32) -> Format {
    Format::new().set_bold().set_font_color(WHITE).set_background_color(fill)
}
