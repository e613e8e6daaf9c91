//! Reading puzzles from photos, screenshots and PDF files.
//!
//! A grid is found by its lines and made flat. Small networks say what each cell, corner and edge may hold. The
//! likeliest reading is taken, unless the rules refuse it and a likely one is near.

mod cages;
mod digits;
mod find;
mod flat;
mod lines;
mod mend;
mod mesh;
mod network;
mod numbers;
mod outlines;
mod pdf;
mod picture;
mod plane;
mod print;
mod reading;
mod regions;
mod sandwich;
mod unread;

use image::RgbImage;

use crate::formats::Options;
use crate::puzzle::{Position, Puzzle};
use crate::{Error, Result};
use flat::Flat;
use pdf::Glyph;

/// A picture or a PDF. The pages of a PDF are read only as their puzzles are asked for.
pub(crate) fn read(bytes: Vec<u8>, options: Options) -> Result<Box<dyn Iterator<Item = Result<Position>> + Send>> {
    let (refusal, most) = (nothing_found(&options), if options.known.is_some() { 1 } else { usize::MAX });
    let found: Box<dyn Iterator<Item = _> + Send> = if bytes.starts_with(b"%PDF") {
        let pages = pdf::pages(bytes)?;
        Box::new(pages.flat_map(move |page| {
            page.map_or_else(|error| vec![Err(error)], |page| in_picture(&page.0, &page.1, &options))
        }))
    } else {
        Box::new(in_picture(&picture::decode(&bytes)?, &[], &options).into_iter())
    };
    let mut earlier = Vec::new();
    let is_wanted =
        move |item: &Result<Position>| !item.as_ref().is_ok_and(|position| is_an_answer(position, &mut earlier));
    let mut found = found.filter(is_wanted).take(most).peekable();
    found.peek().ok_or(refusal)?;
    Ok(Box::new(found))
}

/// Whether a board is full, and goes on from the givens of one before it that was not.
fn is_an_answer(position: &Position, earlier: &mut Vec<Puzzle>) -> bool {
    if position.puzzle.cells().any(|cell| position.digit(cell).is_none()) {
        earlier.push(position.puzzle.clone());
        return false;
    }
    let agrees = |puzzle: &Puzzle, cell| puzzle.given(cell).is_none_or(|given| position.digit(cell) == Some(given));
    earlier
        .iter()
        .any(|puzzle| puzzle.size() == position.puzzle.size() && puzzle.cells().all(|cell| agrees(puzzle, cell)))
}

fn nothing_found(options: &Options) -> Error {
    if options.known.is_some() {
        return Error::invalid(
            "no grid in the picture has this puzzle's givens and cages",
            "Give a picture of this puzzle, with the whole grid in view",
        );
    }
    let remedy = "Show the whole of a 4×4, 6×6, 8×8 or 9×9 grid, sharp and in good light, or type the puzzle in";
    Error::nothing_found("no sudoku was found in the picture", remedy)
}

fn in_picture(picture: &RgbImage, glyphs: &[Glyph], options: &Options) -> Vec<Result<Position>> {
    let mut grids = find::grids(picture);
    grids.retain(|grid| options.size.is_none_or(|size| size == grid.size));
    let largest = grids.iter().map(find::Found::side).fold(0.0, f32::max);
    let read = |grid: &find::Found| {
        let is_small = grid.side() < 0.75 * largest;
        let text: Vec<Glyph> = glyphs.iter().map(|glyph| glyph.on(grid)).collect();
        reading::position(Flat::new(picture, grid), &text, options, is_small).transpose()
    };
    grids.iter().filter_map(read).collect()
}
