//! Grids that are no puzzles of their own: answers, later steps, scratch work and masks.

use super::evidence::Fit;
use super::pieces::{Part, Piece};
use crate::formats::likeness::{extends, is_full, is_hopeless};
use crate::grid::Grid;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aside {
    Answer,
    Step,
    Scratch,
    Hopeless,
}

struct Outline {
    size: usize,
    digits: Grid,
    /// Only in a sheet is a grid that is not proper taken for scratch work.
    fit: Option<Fit>,
    /// Whether clues follow it that the puzzle before it cannot be waiting for.
    has_own_clues: bool,
}

impl Outline {
    fn follows(&self, other: &Self) -> bool {
        self.size == other.size && extends(&self.digits, &other.digits) && other.digits.filled().len() >= other.size
    }
}

/// Why each puzzle is set aside, if it is. `is_proper` tells of the puzzle with that index.
pub(super) fn asides(puzzles: &[Vec<&Piece>], is_proper: impl Fn(usize) -> bool) -> Vec<Option<Aside>> {
    let outline = |index: usize| {
        let grid = puzzles[index].iter().find(|piece| piece.grid().is_some())?;
        let (Part::Grid(place, verdict), table) = (&grid.part, grid.section.table) else { return None };
        let is_below =
            |piece: &&Piece| piece.is_a_rule() && piece.row > grid.row && std::ptr::eq(piece.section.table, table);
        let is_whole = |index: usize| puzzles[index].iter().any(|piece| piece.is_a_rule()) || is_proper(index);
        Some(Outline {
            size: place.size(),
            digits: place.digits(table),
            fit: verdict.as_ref().filter(|_| table.sheet.is_some()).map(|verdict| verdict.fit),
            has_own_clues: index > 0 && puzzles[index].iter().any(is_below) && is_whole(index - 1),
        })
    };
    let outlines: Vec<Option<Outline>> = (0..puzzles.len()).map(outline).collect();
    let (mut asides, mut last): (Vec<Option<Aside>>, Option<&Outline>) = (Vec::new(), None);
    for own in &outlines {
        let aside = own.as_ref().and_then(|own| match () {
            () if is_hopeless(&own.digits, own.size) => Some(Aside::Hopeless),
            () if own.has_own_clues => None,
            () if is_full(&own.digits, own.size) && outlines.iter().flatten().any(|other| own.follows(other)) => {
                Some(Aside::Answer)
            }
            () => last.filter(|last| own.follows(last)).map(|_| Aside::Step),
        });
        last = if aside.is_none() { own.as_ref() } else { last };
        asides.push(aside);
    }
    let fits = || outlines.iter().map(|own| own.as_ref().and_then(|own| own.fit));
    if fits().zip(&asides).any(|(fit, aside)| fit == Some(Fit::Proper) && aside.is_none()) {
        for (fit, aside) in fits().zip(&mut asides) {
            *aside = aside.or(fit.filter(|&fit| fit < Fit::Unproven).map(|_| Aside::Scratch));
        }
    }
    if asides.iter().all(Option::is_some) {
        asides.fill(None);
    }
    asides
}
