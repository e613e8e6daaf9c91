//! What a key does to the cells that are selected.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::Step;
use crate::puzzle::{Entry, Position, Rgb};

/// A change to some cells. One that puts something there takes it away if they all have it already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// A digit. The cell's marks stay under it.
    Digit(Digit),
    /// The same, as a guess.
    Guess(Digit),
    /// A digit struck from the list.
    Strike(Digit),
    /// A digit of the person's own list, which rules out all that it lacks.
    List(Digit),
    /// A corner mark, which rules out nothing.
    Corner(Digit),
    /// A colour, beside any others. A given can take one too.
    Colour(Rgb),
    /// Takes away the digits; if there are none the marks; and if there are none of those the colours.
    Erase,
    /// Takes away everything.
    Clear,
}

impl Edit {
    pub(super) fn apply(self, position: &mut Position, cells: CellSet) {
        let (cells, open) = (cells & position.puzzle.layout.cells(), cells & position.puzzle.open_cells());
        match self {
            Self::Digit(digit) | Self::Guess(digit) | Self::Strike(digit) | Self::List(digit) | Self::Corner(digit)
                if !position.puzzle.digits().contains(digit) => {}
            Self::Digit(digit) => toggle_digit(position, open, digit, false),
            Self::Guess(digit) => toggle_digit(position, open, digit, true),
            Self::Strike(digit) => toggle_mark(position, open, digit, |entry| &mut entry.strikes),
            Self::List(digit) => toggle_mark(position, open, digit, |entry| &mut entry.listed),
            Self::Corner(digit) => toggle_mark(position, open, digit, |entry| &mut entry.corner),
            Self::Colour(colour) => toggle_colour(position, cells, colour),
            Self::Erase if open.iter().any(|cell| is_written_in(position, cell)) => {
                change(position, open, |entry| (entry.digit, entry.is_guess) = (None, false))
            }
            Self::Erase if open.iter().any(|cell| position.entries[cell] != Entry::default()) => {
                change(position, open, |entry| *entry = Entry::default())
            }
            Self::Erase | Self::Clear => {
                change(position, open, |entry| *entry = Entry::default());
                position.colours.retain(|&cell, _| !cells.contains(cell));
            }
        }
    }
}

pub(super) fn apply_step(position: &mut Position, step: &Step) {
    let (open, digits) = (position.puzzle.open_cells(), position.puzzle.digits());
    let fits = |&&(cell, digit): &&(Cell, Digit)| open.contains(cell) && digits.contains(digit);
    for &(cell, digit) in step.strike.iter().filter(fits) {
        change(position, CellSet::of(cell), |entry| entry.strikes.insert(digit));
    }
    for &(cell, digit) in step.place.iter().filter(fits) {
        change(position, CellSet::of(cell), |entry| (entry.digit, entry.is_guess) = (Some(digit), false));
    }
}

fn is_written_in(position: &Position, cell: Cell) -> bool {
    position.entries[cell].digit.is_some() || position.unread.contains_key(&cell)
}

/// Any text there that was not understood gives way.
fn change(position: &mut Position, cells: CellSet, change: impl Fn(&mut Entry)) {
    for cell in cells {
        change(&mut position.entries[cell]);
        position.unread.remove(&cell);
    }
}

fn toggle_digit(position: &mut Position, cells: CellSet, digit: Digit, is_guess: bool) {
    let wanted = (Some(digit), is_guess);
    let is_there = cells.iter().all(|cell| (position.entries[cell].digit, position.entries[cell].is_guess) == wanted);
    change(position, cells, |entry| (entry.digit, entry.is_guess) = if is_there { (None, false) } else { wanted });
}

/// A cell whose marks lie under a digit is passed over.
fn toggle_mark(position: &mut Position, cells: CellSet, digit: Digit, marks: fn(&mut Entry) -> &mut DigitSet) {
    let cells = cells.filter(|cell| position.digit(cell).is_none());
    let is_there = cells.iter().all(|cell| marks(&mut position.entries[cell]).contains(digit));
    change(position, cells, |entry| {
        let marks = marks(entry);
        *marks = if is_there { marks.without(digit) } else { *marks | DigitSet::of(digit) };
    });
}

fn toggle_colour(position: &mut Position, cells: CellSet, colour: Rgb) {
    let is_there = cells.iter().all(|cell| position.colours(cell).contains(&colour));
    for cell in cells {
        let all = position.colours(cell).iter().copied().chain([colour]);
        position.set_colours(cell, all.filter(|&other| !is_there || other != colour).collect());
    }
}
