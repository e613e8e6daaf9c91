//! Grids that are no puzzles of their own: answers, later steps, scratch work and masks.

use super::evidence::Fit;
use super::parts::Parts;
use super::pieces::{Part, Piece};
use crate::formats::likeness::{is_full, is_hopeless, nearly_extends};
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
    fn of(parts: &Parts, before: Option<&Parts>) -> Option<Self> {
        let (grid @ Piece { section, .. }, found) = parts.grid()?;
        let is_below = |piece: &&Piece| piece.row > grid.row && std::ptr::eq(piece.section.table, section.table);
        let is_whole = |before: &Parts| {
            before.pieces.iter().any(|piece| piece.is_a_rule()) || before.fit(before.givens()) == Fit::Proper
        };
        Some(Self {
            size: found.place.size(),
            digits: found.place.digits(section.table),
            fit: section.table.sheet.is_some().then_some(found.fit),
            has_own_clues: parts.pieces.iter().any(|piece| piece.is_a_rule() && is_below(piece))
                && before.is_some_and(is_whole),
        })
    }

    fn follows(&self, other: &Self) -> bool {
        self.size == other.size && nearly_extends(&self.digits, &other.digits, self.size)
    }
}

/// Parts the puzzles from the rest. Lines and blocks that follow a grid set aside go to the puzzle before it.
pub(super) fn set_aside<'a>(all: Vec<Parts<'a>>) -> (Vec<Parts<'a>>, Vec<(Parts<'a>, Aside)>) {
    let (mut kept, mut rest, mut loose): (Vec<Parts>, Vec<(Parts, Aside)>, Vec<&Piece>) = Default::default();
    for (aside, mut parts) in asides(&all).into_iter().zip(all) {
        if let Some(aside) = aside {
            loose.extend(parts.pieces.extract_if(.., |piece| !matches!(piece.part, Part::Grid(_) | Part::Words(..))));
            rest.push((parts, aside));
        } else {
            kept.push(parts);
        }
        kept.last_mut().into_iter().for_each(|last| last.pieces.append(&mut loose));
    }
    (kept, rest)
}

fn asides(all: &[Parts]) -> Vec<Option<Aside>> {
    let outlines: Vec<Option<Outline>> =
        (0..all.len()).map(|index| Outline::of(&all[index], all[..index].last())).collect();
    let (mut asides, mut last): (Vec<Option<Aside>>, Option<&Outline>) = (Vec::new(), None);
    for own in &outlines {
        let is_answer =
            |own: &Outline| is_full(&own.digits, own.size) && outlines.iter().flatten().any(|other| own.follows(other));
        let aside = own.as_ref().and_then(|own| match () {
            () if is_hopeless(&own.digits, own.size) => Some(Aside::Hopeless),
            () if own.has_own_clues => None,
            () if is_answer(own) => Some(Aside::Answer),
            () => last.filter(|last| own.follows(last)).map(|_| Aside::Step),
        });
        last = if aside.is_none() { own.as_ref() } else { last };
        asides.push(aside);
    }
    let fits =
        || outlines.iter().map(|own| own.as_ref().and_then(|own| own.fit.filter(|_| !is_full(&own.digits, own.size))));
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
