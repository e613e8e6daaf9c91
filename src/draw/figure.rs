//! What is written in the cells of one board, wherever they lie.

use super::font::Font;
use super::scene::{BLACK, GREY, Pen, Scene};
use crate::marks::Marks;
use crate::puzzle::polygon::Point;
use crate::puzzle::{Cell, Position};

/// Like handwriting beside print; in grey it is still lighter and thinner than a given.
const ENTERED: u32 = 0x1c_44_a8;

/// A board to draw.
#[derive(Debug, Clone)]
pub(super) struct Figure {
    pub(super) position: Position,
    pub(super) marks: Option<Marks>,
    /// A solution is only compared with, so it does without a cracked board's runs and names.
    pub(super) is_solution: bool,
}

/// The room in a cell.
pub(super) struct Room {
    pub(super) middle: Point,
    pub(super) digit_size: f64,
    /// Where the mark of 5 goes, and the distance from one mark to the next.
    pub(super) marks_middle: Point,
    pub(super) mark_pitch: Point,
}

impl Figure {
    pub(super) fn write_cell(&self, scene: &mut Scene, cell: Cell, room: &Room) {
        let position = &self.position;
        if let Some(digit) = position.digit(cell) {
            let (font, colour) =
                if position.puzzle.givens[cell].is_some() { (Font::Bold, BLACK) } else { (Font::Regular, ENTERED) };
            let pen = Pen { font, size: room.digit_size, colour };
            scene.centred(room.middle, &digit.to_string(), pen);
            if position.is_guess(cell) {
                scene.centred(
                    [room.middle[0] + 0.46 * pen.size, room.middle[1]],
                    "?",
                    Pen { size: pen.size / 2.0, ..pen },
                );
            }
        }
        for digit in self.marks.iter().flat_map(|marks| marks.list(cell)) {
            let steps = [digit.index() % 3, digit.index() / 3];
            let spot = [0, 1].map(|axis| room.marks_middle[axis] + (steps[axis] as f64 - 1.0) * room.mark_pitch[axis]);
            scene.centred(
                spot,
                &digit.to_string(),
                Pen { font: Font::Regular, size: room.mark_pitch[1] * 0.95, colour: GREY },
            );
        }
    }
}
