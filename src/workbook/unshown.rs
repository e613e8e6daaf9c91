//! What a game has beyond what its sheet shows. The Data sheet keeps the game as it was written.

use super::switches::Switch;
use crate::grid::Cell;
use crate::puzzle::{Entry, Position, Rgb};

const WHITE: Rgb = [u8::MAX; 3];

/// Gives back to a position that was read from the sheet whatever the person has not changed there.
/// `fill` is that of a cell's input.
pub(super) fn restore(played: &mut Position, written: &Position, fill: impl Fn(Cell) -> Option<Rgb>) {
    let digits = played.puzzle.digits();
    for cell in played.puzzle.open_cells() {
        let (now, was) = (played.entries[cell], written.entries[cell]);
        let has_marks = now.is_guess || !(now.listed | now.strikes).is_empty();
        played.entries[cell] = if now == was.as_input(digits) {
            was
        } else if was.sure_digit().is_some() && !has_marks {
            Entry { digit: now.digit, ..was }
        } else {
            Entry { corner: was.corner, ..now }
        };
    }
    // Those of an xls file are not read.
    let has_fills = played.puzzle.cells().any(|cell| fill(cell).is_some());
    for (&cell, colours) in &written.colours {
        if !has_fills || fill(cell).unwrap_or(WHITE) == colours[0] {
            played.set_colours(cell, colours.clone());
        } else if !played.colours(cell).is_empty() {
            played.set_colours(cell, [played.colours(cell), &colours[1..]].concat());
        }
    }
    if Switch::Marks.setting(played.preferences) == Switch::Marks.setting(written.preferences) {
        played.preferences.marks = written.preferences.marks;
    }
    played.bookmark.clone_from(&written.bookmark);
}
