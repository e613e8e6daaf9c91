//! Grids that are no puzzles of their own: answers, later steps, scratch work and masks.

use super::evidence::Fit;
use super::parts::Parts;
use super::pieces::Piece;
use crate::formats::labels::Block;
use crate::formats::likeness::{extends, is_full, is_hopeless, nearly_extends};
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
    has_rules: bool,
}

impl Outline {
    fn of(parts: &Parts, before: Option<&Parts>) -> Option<Self> {
        let (grid @ Piece { section, .. }, found) = parts.grid()?;
        let is_below = |piece: &&Piece| piece.row > grid.row && std::ptr::eq(piece.section.table, section.table);
        let is_whole = |before: &Parts| before.has_rules() || before.fit() == Fit::Proper;
        Some(Self {
            size: found.place.size(),
            digits: found.digits,
            fit: section.table.sheet.is_some().then_some(found.fit),
            has_rules: parts.has_rules(),
            has_own_clues: parts.pieces.iter().any(|piece| piece.is_a_rule() && is_below(piece))
                && before.is_some_and(is_whole),
        })
    }

    /// A puzzle with a slip is still a puzzle.
    fn is_scratch(&self) -> bool {
        self.fit
            .is_some_and(|fit| fit == Fit::Faulty || fit < Fit::Unproven && self.digits.filled().len() < 2 * self.size)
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
            let is_described = kept.last().is_some_and(|last| last.pieces.iter().any(|piece| piece.is_a_fact()));
            loose.extend(parts.pieces.extract_if(.., |piece| piece.is_a_rule() || piece.is_a_fact() && !is_described));
            rest.push((parts, aside));
        } else {
            rest.extend(take_answer(&mut parts).map(|answer| (answer, Aside::Answer)));
            kept.push(parts);
        }
        kept.last_mut().into_iter().for_each(|last| last.pieces.append(&mut loose));
    }
    (kept, rest)
}

/// Beside untitled cages, a full grid is their answer.
fn take_answer<'a>(parts: &mut Parts<'a>) -> Option<Parts<'a>> {
    let (_, found) = parts.grid()?;
    let has_cages =
        parts.pieces.iter().filter_map(|piece| piece.untitled()).any(|untitled| untitled.block() == Block::Cages);
    (has_cages && found.is_full()).then(|| parts.split_off(|piece| piece.grid().is_some()))
}

fn asides(all: &[Parts]) -> Vec<Option<Aside>> {
    let outlines: Vec<Option<Outline>> =
        (0..all.len()).map(|index| Outline::of(&all[index], all[..index].last())).collect();
    let (mut asides, mut last): (Vec<Option<Aside>>, Option<&Outline>) = (Vec::new(), None);
    for own in &outlines {
        let completes = |own: &Outline| last.is_some_and(|last| last.has_rules && extends(&own.digits, &last.digits));
        let is_answer = |own: &Outline| {
            is_full(&own.digits, own.size)
                && (completes(own) || outlines.iter().flatten().any(|other| own.follows(other)))
        };
        let aside = own.as_ref().and_then(|own| match () {
            () if is_hopeless(&own.digits, own.size) => Some(Aside::Hopeless),
            () if own.has_own_clues => None,
            () if is_answer(own) => Some(Aside::Answer),
            () => last.filter(|last| own.follows(last)).map(|_| Aside::Step),
        });
        last = if aside.is_none() { own.as_ref() } else { last };
        asides.push(aside);
    }
    let is_proper = |(own, aside): (&Option<Outline>, &Option<Aside>)| {
        aside.is_none()
            && own.as_ref().is_some_and(|own| own.fit == Some(Fit::Proper) && !is_full(&own.digits, own.size))
    };
    if outlines.iter().zip(&asides).any(is_proper) {
        for (own, aside) in outlines.iter().zip(&mut asides) {
            *aside = aside.or(own.as_ref().filter(|own| own.is_scratch()).map(|_| Aside::Scratch));
        }
    }
    if let [only] = &mut asides[..] {
        *only = None;
    }
    asides
}
