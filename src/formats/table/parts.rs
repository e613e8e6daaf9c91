//! Puts a grid, the blocks that go with it and its labelled lines together as a position.

use std::cmp::Reverse;

use super::blocks::Fields;
use super::evidence::{Fit, Found};
use super::misfit::misfit;
use super::pieces::{Part, Piece};
use super::places::Place;
use super::survey::{Glance, Survey};
use super::{no_grid, pencil_marks};
use crate::formats::Options;
use crate::formats::labels::{Block, Fact, Line};
use crate::puzzle::{Draft, Position};
use crate::{Drawing, Error, Notice, NoticeKind, Result};

/// The pieces of one puzzle.
#[derive(Clone)]
pub(super) struct Parts<'a> {
    pub(super) pieces: Vec<&'a Piece<'a>>,
    pub(super) options: &'a Options,
}

impl<'a> Parts<'a> {
    pub(super) fn grid(&self) -> Option<(&'a Piece<'a>, &'a Found)> {
        self.pieces.iter().find_map(|&piece| Some((piece, piece.grid()?)))
    }

    pub(super) fn givens(&self) -> Option<Fields<'a>> {
        self.grid().map(|(piece, found)| Fields { table: piece.section.table, place: found.place.clone() })
    }

    pub(super) fn has_rules(&self) -> bool {
        self.pieces.iter().any(|piece| piece.is_a_rule())
    }

    pub(super) fn split_off(&mut self, is_taken: impl Fn(&Piece) -> bool) -> Self {
        Self { pieces: self.pieces.extract_if(.., |piece| is_taken(piece)).collect(), options: self.options }
    }

    pub(super) fn has(&self, block: Block) -> bool {
        self.pieces.iter().any(|piece| piece.block() == Some(block))
    }

    /// A titled block lies where it covers all its values: straight under its title, or where the givens are.
    pub(super) fn block(&self, block: Block, givens: Option<&Place>) -> Result<Option<Fields<'a>>> {
        let found =
            self.pieces.iter().find(|piece| piece.section.block == block && matches!(piece.part, Part::Block(_)));
        let Some(Piece { section, part: Part::Block(glances), .. }) = found else { return Ok(None) };
        let (size, beside) = (givens.map(Place::size).or(self.options.size), givens.map(|givens| givens.rect().first));
        let usual = section.title.map(|[row, column]| [row + 1, column]).or(beside).unwrap_or_default();
        let distance = |Glance { place, faults, cells, beside: headers, skipped, .. }: &&Glance| {
            let ([row, column], is_whole) = (place.rect().first, *cells == place.size().pow(2));
            let shift = (row.abs_diff(usual[0]), column != usual[1], beside.map(|beside| column != beside[1]), column);
            (*faults, !is_whole, Reverse((place.size(), cells + headers)), *skipped, shift)
        };
        let best =
            glances.iter().filter(|glance| size.is_none_or(|size| size == glance.place.size())).min_by_key(distance);
        let fault =
            || misfit(&Survey::new(section, None, &[]), size.unwrap_or(9)).at(format!("the {} block", block.title()));
        let place = best.ok_or_else(|| section.table.placed(fault()))?.place.clone();
        Ok(Some(Fields { table: section.table, place }))
    }

    /// The row that names the puzzle, and its words: the first of all, if it is one field.
    pub(super) fn heading(&self) -> Option<(u32, &'a str)> {
        let is_named = self.pieces.iter().any(|piece| matches!(piece.part, Part::Line(line) if line.is_a_title()));
        let piece = self.pieces.iter().find(|piece| !matches!(piece.part, Part::Line(_))).filter(|_| !is_named)?;
        let (Part::Words(spot, text), table) = (&piece.part, piece.section.table) else { return None };
        let is_title = table.is_alone(piece.row)
            && text.matches(char::is_alphabetic).count() > 2
            && Fact::named(text).is_none()
            && !text.starts_with('`')
            && !text.ends_with([':', '.']);
        is_title.then(|| (piece.row, table.field(*spot).raw.trim_start_matches(['#', ' '])))
    }

    pub(super) fn fit(&self) -> Fit {
        self.fit_with(self.givens())
    }

    /// What the puzzle comes to with this grid.
    pub(super) fn fit_with(&self, givens: Option<Fields>) -> Fit {
        match self.with_givens(givens, &mut Vec::new()).map(|mut position| self.options.solutions(&mut position.puzzle))
        {
            Err(_) => Fit::Faulty,
            Ok(Some(0)) => Fit::Unsolvable,
            Ok(Some(1)) => Fit::Proper,
            Ok(Some(_)) => Fit::Open,
            Ok(None) => Fit::Unproven,
        }
    }

    pub(super) fn position(&self, notices: &mut Vec<Notice>) -> Result<Position> {
        self.with_givens(self.givens(), notices)
    }

    /// A killer needs no grid of digits.
    fn with_givens(&self, givens: Option<Fields>, notices: &mut Vec<Notice>) -> Result<Position> {
        let (options, place) = (self.options, givens.as_ref().map(|givens| &givens.place));
        let regions = self.block(Block::Regions, place)?;
        let place = place.or(regions.as_ref().map(|regions| &regions.place));
        let cages = self.block(Block::Cages, place)?;
        let place = place.or(cages.as_ref().map(|cages| &cages.place));
        let mut untitled: Vec<_> =
            self.pieces.iter().filter_map(|piece| Some((piece.section.table, piece.untitled()?))).collect();
        let mut draft =
            Draft::new(place.map(Place::size).or(untitled.first().map(|(_, first)| first.size)).ok_or_else(no_grid)?)?;
        let marks = givens.as_ref().and_then(|givens| pencil_marks::lists(givens.table, &givens.place));
        if let Some(givens) = &givens {
            match &marks {
                Some(marks) => draft.givens = pencil_marks::lone_marks(marks),
                None if !self.has(Block::Cages) && givens.add_drawn_cages(&mut draft, options.drawing)? => {
                    notices.push(Notice::new(NoticeKind::Drawing, "Read the fill colours as cages"));
                }
                None => draft.givens = givens.givens()?,
            }
            givens.add_sums(&mut draft)?;
        }
        draft.regions = regions.as_ref().map(Fields::regions).transpose()?;
        let is_drawn = options.drawing != Drawing::Ignore && !self.has(Block::Regions);
        if let Some(drawn) = givens.as_ref().or(cages.as_ref()).filter(|_| is_drawn)
            && let Some(regions) = drawn.drawn_regions()?
        {
            draft.set_regions(&regions);
            notices.push(Notice::new(NoticeKind::Drawing, "Read the borders or colours as jigsaw regions"));
        }
        cages.iter().try_for_each(|cages| cages.add_cages(&mut draft))?;
        draft.about.name = self.heading().map(|(_, name)| name.to_owned());
        self.each_line(|piece, line| {
            line.add_to(&mut draft, piece.row, piece.section.table.width(piece.row), options)
        })?;
        untitled.sort_by_key(|(_, untitled)| untitled.block() == Block::Cages);
        for (table, untitled) in untitled {
            let name = format!("rows {} to {}", untitled.rows.start() + 1, untitled.rows.end() + 1);
            notices.push(untitled.add_to(&mut draft, &name, options).map_err(|error| table.placed(error.at(name)))?);
        }
        self.each_line(|_, line| line.check_mention(&mut draft, options))?;
        let mut position = Position::from(options.build(draft)?);
        notices.extend(givens.as_ref().and_then(|givens| givens.part_hand_work(&mut position, options)));
        self.block(Block::Entries, place)?.iter().try_for_each(|entries| entries.add_entries(&mut position))?;
        marks.iter().for_each(|marks| pencil_marks::strike_missing(&mut position, marks));
        Ok(position)
    }

    /// Takes each labelled line, and names the first that fails.
    fn each_line(&self, mut take: impl FnMut(&Piece, &Line) -> Result<()>) -> Result<()> {
        self.pieces.iter().try_for_each(|piece| {
            let Part::Line(line) = piece.part else { return Ok(()) };
            take(piece, line)
                .map_err(|error: Error| piece.section.table.placed(error.at(format!("row {}", piece.row + 1))))
        })
    }
}
