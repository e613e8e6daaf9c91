//! The named pieces of a table.

use super::evidence::Found;
use super::places::Place;
use super::sections::Section;
use super::survey::Glance;
use crate::address::Spot;
use crate::formats::labels::{Block, Line};
use crate::formats::untitled::Untitled;

pub(super) enum Part<'a> {
    Grid(Found),
    /// The section's own block, with each place that covers it.
    Block(Vec<Glance>),
    Untitled(&'a Untitled),
    Line(&'a Line),
    /// The words of a row, after the first of them.
    Words(Spot, String),
}

pub(super) struct Piece<'a> {
    pub(super) section: &'a Section<'a>,
    pub(super) row: u32,
    pub(super) part: Part<'a>,
}

impl<'a> Piece<'a> {
    pub(super) fn of_grid(section: &'a Section<'a>, found: Found) -> Self {
        Self { section, row: found.place.lines[0][0], part: Part::Grid(found) }
    }

    /// Every field that it may account for.
    pub(super) fn cover(&self) -> impl Iterator<Item = Spot> {
        let glances = if let Part::Block(glances) = &self.part { &glances[..] } else { &[] };
        glances.iter().map(|glance| &glance.place).chain(self.grid().map(|found| &found.place)).flat_map(Place::cover)
    }

    /// A puzzle has at most one piece of each block.
    pub(super) fn block(&self) -> Option<Block> {
        match &self.part {
            Part::Grid(_) => Some(Block::Givens),
            Part::Block(_) => Some(self.section.block).filter(|&block| block != Block::Solution),
            Part::Untitled(untitled) => Some(untitled.block()),
            Part::Line(_) | Part::Words(..) => None,
        }
    }

    pub(super) fn grid(&self) -> Option<&Found> {
        if let Part::Grid(found) = &self.part { Some(found) } else { None }
    }

    pub(super) fn untitled(&self) -> Option<&Untitled> {
        if let Part::Untitled(untitled) = self.part { Some(untitled) } else { None }
    }

    pub(super) fn is_a_rule(&self) -> bool {
        match self.part {
            Part::Line(line) => !matches!(line, Line::About(..)),
            _ => self.block().is_some_and(|block| block != Block::Givens),
        }
    }

    pub(super) fn is_a_fact(&self) -> bool {
        matches!(self.part, Part::Line(Line::About(..)))
    }
}
