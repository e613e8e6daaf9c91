//! A QR code that opens a puzzle in a copy of the page.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qrcodegen::{QrCode, QrCodeEcc};

use super::scene::{Scene, rectangle};
use crate::decoration::BLACK;
use crate::formats::Format;
use crate::grid::polygon::Point;
use crate::puzzle::{Position, Puzzle};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');
/// A phone cannot make out more squares than this across so small a code.
const MOST_ACROSS: i32 = 77;
/// In points.
const SQUARE: f64 = 1.15;

#[derive(Debug, Clone)]
pub(super) struct Qr {
    across: i32,
    dark: Vec<[i32; 2]>,
}

impl Qr {
    /// `None` if the puzzle is too long.
    pub(super) fn of(puzzle: &Puzzle, address: &str) -> Option<Self> {
        let code = QrCode::encode_text(&link(puzzle, address), QrCodeEcc::Low)
            .ok()
            .filter(|code| code.size() <= MOST_ACROSS)?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| [x, y]));
        Some(Self { across: code.size(), dark: squares.filter(|&[x, y]| code.get_module(x, y)).collect() })
    }

    pub(super) fn side(&self) -> f64 {
        SQUARE * f64::from(self.across)
    }

    pub(super) fn draw(&self, scene: &mut Scene, corner: Point) {
        let square =
            |at: &[i32; 2]| rectangle([0, 1].map(|axis| corner[axis] + SQUARE * f64::from(at[axis])), [SQUARE; 2]);
        scene.fill(self.dark.iter().map(square).collect(), BLACK);
    }
}

fn link(puzzle: &Puzzle, address: &str) -> String {
    // A classic is short enough to go whole, and so opens in any version.
    let code = puzzle.code().filter(|_| !puzzle.clues.is_empty() || !puzzle.layout.is_plain());
    let text = code.map_or_else(|| Format::plainest(&Position::from(puzzle.clone())), str::to_owned);
    format!("{address}#p={}", utf8_percent_encode(text.trim(), ESCAPED))
}
