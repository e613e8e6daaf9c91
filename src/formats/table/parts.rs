//! Puts a grid, the blocks that go with it and its labelled lines together as a position.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::blocks::Fields;
use super::places::{Place, Survey};
use super::sections::{Block, Line, Section};
use super::{evidence, no_grid, pencil_marks};
use crate::address::Rect;
use crate::formats::Options;
use crate::formats::statement::Statement;
use crate::grid::{Cell, CellSet, Grid, SIZES, grid_name};
use crate::puzzle::{Draft, Entry, Position, Puzzle};
use crate::words::{all_of, each_once};
use crate::{Choice, Drawing, Error, Notice, NoticeKind, Result};

const NODES: u64 = 2_000;

/// The sections of one puzzle, the one with its grid of digits first.
pub(super) struct Parts<'a> {
    sections: Vec<Section<'a>>,
    pub(super) options: &'a Options,
    /// For each size and section: the places that cover most of it.
    blocks: [Vec<OnceCell<Result<Vec<Place>>>>; 10],
}

impl<'a> Parts<'a> {
    pub(super) fn new(sections: Vec<Section<'a>>, options: &'a Options) -> Self {
        Self { blocks: std::array::from_fn(|_| vec![OnceCell::new(); sections.len()]), sections, options }
    }

    /// A titled block lies where it covers all its values: straight under its title, or where the givens are.
    fn block(&self, block: Block, givens: Option<&Place>) -> Result<Option<Fields<'a>>> {
        // A sheet that is named after a block may repeat the title in a cell.
        let mut found = self
            .sections
            .iter()
            .enumerate()
            .filter(|(_, section)| section.block == block && section.fields().next().is_some());
        let Some((index, section)) = found.next() else { return Ok(None) };
        let in_block = |error: Error| section.table.placed(error.at(format!("the {} block", block.title())));
        if found.next().is_some() {
            return Err(in_block(Error::invalid("there are two of it", "Keep one of them")));
        }
        let size = givens.map(Place::size).or(self.options.size);
        let places = self.blocks[size.unwrap_or(0)][index].get_or_init(|| {
            let survey = Survey::new(section, None, &[]);
            let sizes = SIZES.into_iter().filter(|&known| size.is_none_or(|size| size == known));
            let mut places: Vec<Place> = sizes.flat_map(|size| survey.places(size, |_| true)).collect();
            places.retain(|place| {
                place.spill == 0
                    && place.cells + place.beside + 3 * usize::from(place.cells > 12) >= survey.values.len()
            });
            if places.is_empty() { Err(evidence::misfit(&survey, size.unwrap_or(9))) } else { Ok(places) }
        });
        let beside = givens.map(|givens| givens.rect().first);
        let usual = section.title.map(|[row, column]| [row + 1, column]).or(beside).unwrap_or_default();
        let distance = |place: &&Place| {
            let first = place.rect().first;
            let is_whole = place.cells == place.size() * place.size();
            (
                place.faults,
                !is_whole,
                Reverse(place.size()),
                Reverse(place.cells + place.beside),
                place.skipped,
                first[0].abs_diff(usual[0]),
                first[1] != usual[1],
                beside.map(|beside| first[1] != beside[1]),
                first[1],
            )
        };
        let place = places.as_ref().map_err(|error| in_block(error.clone()))?.iter().min_by_key(distance);
        Ok(place.map(|place| Fields { table: section.table, place: place.clone() }))
    }

    pub(super) fn is_in_a_sheet(&self) -> bool {
        self.sections[0].table.sheet.is_some()
    }

    /// Where each titled block was found.
    pub(super) fn block_rects(&self, givens: Option<&Place>) -> Vec<Rect> {
        [Block::Regions, Block::Cages, Block::Entries]
            .into_iter()
            .filter_map(|block| Some(self.block(block, givens).ok()??.place.rect()))
            .collect()
    }

    /// A killer needs no grid of digits.
    pub(super) fn position(&self, place: Option<&Place>, notices: &mut Vec<Notice>) -> Result<Position> {
        let givens = place.map(|place| Fields { table: self.sections[0].table, place: place.clone() });
        let regions = self.block(Block::Regions, place)?;
        let place = place.or(regions.as_ref().map(|regions| &regions.place));
        let cages = self.block(Block::Cages, place)?;
        let place = place.or(cages.as_ref().map(|cages| &cages.place)).ok_or_else(no_grid)?;
        let mut draft = Draft::new(place.size())?;
        let marks = givens.as_ref().and_then(|givens| pencil_marks::lists(givens.table, place));
        if let Some(givens) = &givens {
            let drawing = if cages.is_some() { Drawing::Ignore } else { self.options.drawing };
            match &marks {
                Some(marks) => draft.givens = pencil_marks::lone_marks(marks),
                None if givens.add_drawn_cages(&mut draft, drawing)? => {
                    notices.push(Notice::new(NoticeKind::Drawing, "Read the fill colours as cages"))
                }
                None => draft.givens = givens.givens()?,
            }
            givens.add_sums(&mut draft)?;
        }
        let drawn = givens.as_ref().or(cages.as_ref()).filter(|_| self.options.drawing != Drawing::Ignore);
        if let Some(regions) = &regions {
            draft.regions = Some(regions.regions()?);
        } else if let Some(regions) = drawn.map(Fields::drawn_regions).transpose()?.flatten() {
            draft.set_regions(&regions);
            notices.push(Notice::new(NoticeKind::Drawing, "Read the borders as jigsaw regions"));
        }
        cages.iter().try_for_each(|cages| cages.add_cages(&mut draft))?;
        self.add_lines(&mut draft)?;
        let mut position = Position::from(self.options.build(draft)?);
        if let Some(givens) = &givens {
            self.part_hand_work(givens, &mut position, notices);
        }
        self.block(Block::Entries, Some(place))?.iter().try_for_each(|entries| entries.add_entries(&mut position))?;
        marks.iter().for_each(|marks| pencil_marks::strike_missing(&mut position, marks));
        Ok(position)
    }

    /// Digits in another font are the person's, if those in one font are a proper puzzle by themselves.
    /// So are those that `.sdx` marks with a `u`.
    fn part_hand_work(&self, givens: &Fields, position: &mut Position, notices: &mut Vec<Notice>) {
        let (filled, all) = (position.puzzle.givens.filled(), position.puzzle.givens);
        let font = |cell: Cell| givens.table.look(givens.place.spot(cell)).font;
        let mut fonts = each_once(filled.iter().map(font));
        fonts.sort_by_key(|font| (!font.is_bold, font.colour.is_some(), font.is_italic));
        let only = |cells: CellSet| Grid::from_fn(|cell| all[cell].filter(|_| cells.contains(cell)));
        let is_proper = |cells: &CellSet| {
            (self.options.count)(&mut Puzzle { givens: only(*cells), ..position.puzzle.clone() }, NODES) == Some(1)
        };
        let by_font = fonts
            .iter()
            .filter(|_| fonts.len() > 1 && self.options.drawing != Drawing::Ignore)
            .map(|&own| filled.filter(|cell| font(cell) == own))
            .find(is_proper);
        let printed =
            by_font.unwrap_or(filled.filter(|cell| !givens.table.field(givens.place.spot(cell)).text.starts_with('u')));
        position.puzzle.givens = only(printed);
        (filled - printed)
            .iter()
            .for_each(|cell| position.entries[cell] = all[cell].map(Entry::sure).unwrap_or_default());
        notices.extend(by_font.map(|_| {
            let text = format!(
                "The fonts decided: {} are givens, and {} in another font or colour are your entries. \
                 You can take them all as givens",
                printed.len(),
                (filled - printed).len()
            );
            Notice::new(NoticeKind::Drawing, text).offering(Choice::Drawing(Drawing::Ignore))
        }));
    }

    fn add_lines(&self, draft: &mut Draft) -> Result<()> {
        draft.about.name = self.sections[0].heading();
        let lines = || {
            self.sections
                .iter()
                .flat_map(|section| section.lines.iter().map(move |(row, line)| (section.table, row + 1, line)))
        };
        for (table, row, line) in lines() {
            let added = match line.clone() {
                Line::Diagonals(diagonals) => {
                    draft.diagonals.add(diagonals);
                    Ok(())
                }
                Line::Sums(axis, mut sums) => {
                    // A table cannot show the empty fields at the end of a row.
                    let is_in_fields = table.width(row - 1).is_none_or(|width| width >= draft.size);
                    sums.resize(if is_in_fields { sums.len().max(draft.size) } else { sums.len() }, None);
                    draft.add_line_sums(axis, &sums)
                }
                Line::Clues(clues) => clues.iter().try_for_each(|clue| self.add_clue(draft, clue, row)),
                Line::Mention(_) => Ok(()),
                Line::About(field, text) => {
                    *field(&mut draft.about) = Some(text);
                    Ok(())
                }
            };
            added.map_err(|error| table.placed(error.at(format!("row {row}"))))?;
        }
        for (table, row, line) in lines() {
            if let Line::Mention(rule) = line
                && draft.clues.iter().all(|(_, clue)| clue.rule != *rule)
            {
                self.options.meet_unknown(draft, "", rule.variant).map_err(|_| {
                    let remedy =
                        format!("Add a line for each, like {} r1c1-r1c2; if it is only a note, remove it", rule.name);
                    table.placed(
                        Error::invalid(
                            format!("it names the rule {}, but no clue of it is given", rule.variant),
                            remedy,
                        )
                        .at(format!("row {row}")),
                    )
                })?;
            }
        }
        Ok(())
    }

    fn add_clue(&self, draft: &mut Draft, line: &str, row: u32) -> Result<()> {
        let before = draft.clues.len();
        Statement::parse(line)?
            .map_or(Ok(()), |statement| statement.add_to(draft, &format!("row {row}"), self.options))?;
        // Typed by hand, `r1c1-r1c5` is more likely meant as a range than as a line that jumps.
        draft.clues[before..].iter().find_map(|(_, clue)| clue.jump(draft.size)).map_or(Ok(()), |pair| {
            let cells = all_of(pair.iter().map(|&cell| grid_name(draft.size, cell)));
            Err(Error::invalid(format!("{cells} do not touch"), "List every cell of the line: a hyphen is not a range"))
        })
    }
}
