//! The named pieces of a table, and which of them make one puzzle.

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

    /// Lines that start with the same word are of one kind.
    fn kind(&self) -> String {
        let text = if matches!(self.part, Part::Line(_)) { self.section.table.line(self.row) } else { String::new() };
        text.split([' ', ':']).next().unwrap_or_default().to_lowercase()
    }
}

/// Each puzzle's pieces. A block starts a new puzzle if the last one has it already. A line between two puzzles goes
/// with the one above, unless its kind stands above the first. What holds for a whole board and stands only there is
/// shared.
pub(super) fn puzzles<'a>(pieces: impl IntoIterator<Item = &'a Piece<'a>>) -> Vec<Vec<&'a Piece<'a>>> {
    let (mut puzzles, mut leading): (Vec<Vec<&Piece>>, Vec<&Piece>) = (vec![Vec::new()], Vec::new());
    let mut blocks: Vec<Block> = Vec::new();
    for piece in pieces {
        let number = puzzles.len() - 1;
        if piece.block().is_some_and(|block| blocks.contains(&block)) {
            let last = &mut puzzles[number];
            let start = last
                .iter()
                .rposition(|piece| !matches!(piece.part, Part::Line(_) | Part::Words(..)))
                .map_or(0, |at| at + 1);
            let kinds: Vec<String> =
                leading.iter().filter(|piece| piece.block().is_none()).map(|piece| piece.kind()).collect();
            let next = last.extract_if(start.., |piece| kinds.contains(&piece.kind())).collect();
            puzzles.push(next);
            blocks.clear();
        } else if number == 0 && piece.grid().is_none() && !blocks.iter().any(|&block| block != Block::Regions) {
            leading.push(piece);
        }
        blocks.extend(piece.block());
        puzzles.last_mut().into_iter().for_each(|puzzle| puzzle.push(piece));
    }
    let is_for_all = |piece: &&Piece| {
        piece.block() == Some(Block::Regions) || matches!(piece.part, Part::Line(line) if line.is_for_the_board())
    };
    leading.retain(is_for_all);
    if !puzzles[1..].iter().flatten().any(is_for_all) {
        puzzles[1..].iter_mut().for_each(|puzzle| puzzle.extend(&leading));
    }
    puzzles
}
