//! All of a table that no puzzle took. What has the shape of clues is an error, and the rest is said.

use rustc_hash::FxHashSet;

use super::Table;
use super::copies::Aside;
use super::evidence::{Fit, Ground, MOST_STRAYS};
use super::pieces::{Part, Piece};
use super::places::Place;
use super::position::{block, heading};
use super::sections::Section;
use crate::address::{Rect, Spot};
use crate::formats::fields::Meaning;
use crate::formats::labels::Block;
use crate::formats::{Options, prose};
use crate::grid::DigitSet;
use crate::words::{all_of, counted, joined, quoted};
use crate::{Choice, Error, Notice, NoticeKind, Result};

/// A title with more words than this may be a rule, and is quoted too.
const LONGEST_TITLE: usize = 5;
const MOST_NAMED: usize = 5;

pub(super) struct Leftovers<'a> {
    table: &'a Table,
    /// The first grid that was taken.
    grid: Option<&'a Piece<'a>>,
    /// Each row of words, and whether it names a puzzle.
    words: Vec<(&'a Piece<'a>, bool)>,
    grids: Vec<(&'a Place, Aside)>,
    values: Vec<Spot>,
}

impl<'a> Leftovers<'a> {
    pub(super) fn new(
        sections: &'a [Section],
        pieces: &'a [Piece<'a>],
        kept: &[Vec<&'a Piece<'a>>],
        aside: &[(&'a Piece<'a>, Aside)],
        options: &Options,
    ) -> Self {
        let mut covered: FxHashSet<Spot> = pieces.iter().filter_map(Piece::grid).flat_map(Place::cover).collect();
        for (pieces, kind) in
            kept.iter().flat_map(|pieces| [Block::Cages, Block::Regions, Block::Entries].map(|kind| (pieces, kind)))
        {
            let givens = pieces.iter().find_map(|piece| piece.grid());
            covered.extend(block(pieces, kind, givens, options).iter().flatten().flat_map(|block| block.place.cover()));
        }
        let (table, named) = (
            sections[0].table,
            kept.iter().filter_map(|pieces| Some(heading(pieces)?.0.row)).collect::<FxHashSet<u32>>(),
        );
        let words = pieces.iter().filter(|piece| matches!(piece.part, Part::Words(..)));
        let answers = pieces.iter().filter(|piece| piece.section.block == Block::Solution && piece.grid().is_none());
        let answers: Vec<&Place> = answers.filter_map(|piece| piece.places().next()).collect();
        covered.extend(answers.iter().flat_map(|place| place.cover()));
        let values =
            sections.iter().filter(|section| std::ptr::eq(section.table, table)).flat_map(|section| &section.values);
        Self {
            table,
            grid: kept.iter().flatten().copied().find(|piece| piece.grid().is_some()),
            words: words
                .map(|piece| (piece, named.contains(&piece.row) && std::ptr::eq(piece.section.table, table)))
                .collect(),
            grids: aside
                .iter()
                .filter_map(|&(piece, aside)| Some((piece.grid()?, aside)))
                .chain(answers.into_iter().map(|place| (place, Aside::Answer)))
                .collect(),
            values: values
                .copied()
                .filter(|&spot| !covered.contains(&spot) && table.field(spot).meaning != Meaning::Placeholder)
                .collect(),
        }
    }

    /// `fit` is that of the first puzzle. One that is not proper may lack the values that were left out.
    pub(super) fn check(&self, fit: impl FnOnce() -> Fit) -> Result<()> {
        for (piece, _) in &self.words {
            let Part::Words(spot, text) = &piece.part else { continue };
            piece.section.table.refuse_clues(*spot, text)?;
        }
        let may_be_a_map = |&&(place, aside): &&(&Place, Aside)| {
            aside == Aside::Hopeless
                && place.digits(self.table).0.into_iter().flatten().collect::<DigitSet>().len() >= place.size() - 1
        };
        let maps = self.grids.iter().filter(may_be_a_map).flat_map(|(place, _)| place.cover());
        let values: Vec<Spot> = self.values.iter().copied().chain(maps).collect();
        let allowed = match self.grid.map(|grid| &grid.part) {
            Some(Part::Grid(_, Some(verdict))) if verdict.ground <= Ground::Marked => usize::MAX,
            Some(_) => MOST_STRAYS,
            None => 0,
        };
        let Some(extent) =
            Rect::around(values.iter().copied()).filter(|_| values.len() > allowed && fit() < Fit::Unproven)
        else {
            return Ok(());
        };
        let cause = format!(
            "{} here may be clues that are not understood: without them, the puzzle has no single solution",
            counted(values.len(), "value")
        );
        let remedy = "Put the title cages or regions above a block of those; if they are no clues, remove them or give the grid's range";
        let range = self.grid.and_then(Piece::grid).map_or(Choice::AnyRange, Place::as_choice);
        Err(self.table.placed(Error::unsupported(cause, remedy).offering([range]).at(extent)))
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = Notice> {
        let words = self.words.iter().filter_map(|&(piece, is_title)| match &piece.part {
            Part::Words(_, text) if !is_title || text.split(' ').count() > LONGEST_TITLE => Some(text.as_str()),
            _ => None,
        });
        self.place().into_iter().chain(prose::unused(words))
    }

    /// Says what was taken and what was left out, unless that is plain to see.
    fn place(&self) -> Option<Notice> {
        let grids = self.grids.iter().take(MOST_NAMED).map(|(place, aside)| {
            let noun = match aside {
                Aside::Answer => "answer",
                Aside::Step => "later step",
                Aside::Scratch | Aside::Hopeless => "grid",
            };
            format!("the {noun} in {}", place.rect())
        });
        let more = self.grids.len().checked_sub(MOST_NAMED + 1).map(|more| counted(more + 1, "more grid"));
        let place = self.grid.and_then(Piece::grid);
        let strips = place
            .into_iter()
            .flat_map(|place| place.dropped.iter().filter_map(|&strip| Rect::around(place.along(strip))));
        let strips = strips.map(|rect| format!("the numbers in {rect}, which are totals or no sandwich sums"));
        let strays = (!self.values.is_empty()).then(|| format!("{} elsewhere", counted(self.values.len(), "value")));
        let left_out = Some(all_of(grids.chain(more).chain(strips).chain(strays))).filter(|all| !all.is_empty());
        let is_plain = |place: &&Place| {
            let is_parsed = matches!(self.grid.map(|grid| &grid.part), Some(Part::Grid(_, None)));
            let is_at_the_start = self.table.sheet.is_none() && place.rect().first[1] <= 1 && !has_a_gap(place);
            left_out.is_none()
                && (is_parsed || is_at_the_start && self.grid.is_some_and(|grid| fills(grid.section, place)))
        };
        let took = place.filter(|place| !is_plain(place)).map(|place| {
            let sheet = joined(self.table.sheet.as_ref().map(|sheet| format!(" of sheet {}", quoted(sheet))), "");
            let sums = if place.strips.is_empty() { "" } else { ", and the sums beside it" };
            let blank = if has_a_gap(place) { ", less a blank line" } else { "" };
            format!("Took the {0}×{0} grid from {1}{sheet}{blank}{sums}", place.size(), place.rect())
        });
        let text = joined(took.into_iter().chain(left_out.map(|all| format!("Left out: {all}"))), ". ");
        (!text.is_empty()).then(|| Notice::new(NoticeKind::Place, text))
    }
}

/// Whether it passes over a single line, where its boxes would leave more.
fn has_a_gap(place: &Place) -> bool {
    place.size() > 4 && place.rect().length(0) + place.rect().length(1) == 2 * place.size() + 1
}

/// Whether no row of text above a grid could have been its first.
fn fills(section: &Section, place: &Place) -> bool {
    section.text_rows().is_some_and(|rows| rows.iter().take(2).any(|&row| row == place.lines[0][0]))
}
