//! Puts a grid, the blocks that go with it and its labelled lines together as a position.

use std::cmp::Reverse;

use super::blocks::Fields;
use super::misfit::misfit;
use super::pieces::{Part, Piece};
use super::places::Place;
use super::survey::{Glance, Survey};
use super::{no_grid, pencil_marks};
use crate::formats::Options;
use crate::formats::labels::{Block, Line};
use crate::formats::statement::Statement;
use crate::grid::grid_name;
use crate::puzzle::{Draft, Position};
use crate::words::all_of;
use crate::{Drawing, Error, Notice, NoticeKind, Result};

/// A titled block lies where it covers all its values: straight under its title, or where the givens are.
pub(super) fn block<'a>(
    pieces: &[&Piece<'a>],
    block: Block,
    givens: Option<&Place>,
    options: &Options,
) -> Result<Option<Fields<'a>>> {
    let found = pieces.iter().find_map(|piece| match &piece.part {
        Part::Block(glances) if piece.section.block == block => Some((piece.section, glances)),
        _ => None,
    });
    let Some((section, glances)) = found else { return Ok(None) };
    let (size, beside) = (givens.map(Place::size).or(options.size), givens.map(|givens| givens.rect().first));
    let usual = section.title.map(|[row, column]| [row + 1, column]).or(beside).unwrap_or_default();
    let distance = |Glance { place, faults, cells, beside: headers, skipped, .. }: &&Glance| {
        let ([row, column], is_whole) = (place.rect().first, *cells == place.size().pow(2));
        let shift = (row.abs_diff(usual[0]), column != usual[1], beside.map(|beside| column != beside[1]), column);
        (*faults, !is_whole, Reverse((place.size(), cells + headers)), *skipped, shift)
    };
    match glances.iter().filter(|glance| size.is_none_or(|size| size == glance.place.size())).min_by_key(distance) {
        Some(glance) => Ok(Some(Fields { table: section.table, place: glance.place.clone() })),
        None => {
            let error = misfit(&Survey::new(section, None, &[]), size.unwrap_or(9));
            Err(section.table.placed(error.at(format!("the {} block", block.title()))))
        }
    }
}

/// The words that name a puzzle: the first row of all, if it is one field.
pub(super) fn heading<'a>(pieces: &[&'a Piece<'a>]) -> Option<(&'a Piece<'a>, &'a str)> {
    let is_named = pieces.iter().any(|piece| matches!(piece.part, Part::Line(line) if line.is_a_title()));
    let piece = pieces.iter().find(|piece| !matches!(piece.part, Part::Line(_))).filter(|_| !is_named)?;
    let (Part::Words(spot, text), table) = (&piece.part, piece.section.table) else { return None };
    let is_title =
        table.is_alone(piece.row) && text.chars().filter(|c| c.is_alphabetic()).count() > 2 && !text.starts_with('`');
    is_title.then(|| (*piece, table.field(*spot).raw.trim_start_matches(['#', ' '])))
}

/// A killer needs no grid of digits.
pub(super) fn position(
    givens: Option<Fields>,
    pieces: &[&Piece],
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Position> {
    let untitled = || {
        pieces.iter().filter_map(|piece| {
            if let Part::Untitled(untitled) = piece.part { Some((piece.section.table, untitled)) } else { None }
        })
    };
    let place = givens.as_ref().map(|givens| &givens.place);
    let regions = block(pieces, Block::Regions, place, options)?;
    let place = place.or(regions.as_ref().map(|regions| &regions.place));
    let cages = block(pieces, Block::Cages, place, options)?;
    let place = place.or(cages.as_ref().map(|cages| &cages.place));
    let size = place.map(Place::size).or(untitled().next().map(|(_, untitled)| untitled.size));
    let mut draft = Draft::new(size.ok_or_else(no_grid)?)?;
    let has = |block: Block| pieces.iter().any(|piece| piece.block() == Some(block));
    let marks = givens.as_ref().and_then(|givens| pencil_marks::lists(givens.table, &givens.place));
    if let Some(givens) = &givens {
        match &marks {
            Some(marks) => draft.givens = pencil_marks::lone_marks(marks),
            None if !has(Block::Cages) && givens.add_drawn_cages(&mut draft, options.drawing)? => {
                notices.push(Notice::new(NoticeKind::Drawing, "Read the fill colours as cages"));
            }
            None => draft.givens = givens.givens()?,
        }
        givens.add_sums(&mut draft)?;
    }
    draft.regions = regions.as_ref().map(Fields::regions).transpose()?;
    let drawn =
        givens.as_ref().or(cages.as_ref()).filter(|_| options.drawing != Drawing::Ignore && !has(Block::Regions));
    if let Some(regions) = drawn.map(Fields::drawn_regions).transpose()?.flatten() {
        draft.set_regions(&regions);
        notices.push(Notice::new(NoticeKind::Drawing, "Read the borders as jigsaw regions"));
    }
    cages.iter().try_for_each(|cages| cages.add_cages(&mut draft))?;
    draft.about.name = heading(pieces).map(|(_, name)| name.to_owned());
    add_lines(&mut draft, pieces, options)?;
    for (table, untitled) in [Block::Regions, Block::Cages]
        .into_iter()
        .flat_map(|block| untitled().filter(move |(_, own)| own.block() == block))
    {
        let name = format!("rows {} to {}", untitled.rows.start() + 1, untitled.rows.end() + 1);
        notices.push(untitled.add_to(&mut draft, &name, options).map_err(|error| table.placed(error.at(name)))?);
    }
    check_mentions(&mut draft, pieces, options)?;
    let mut position = Position::from(options.build(draft)?);
    notices.extend(givens.as_ref().and_then(|givens| givens.part_hand_work(&mut position, options)));
    block(pieces, Block::Entries, place, options)?.iter().try_for_each(|entries| entries.add_entries(&mut position))?;
    marks.iter().for_each(|marks| pencil_marks::strike_missing(&mut position, marks));
    Ok(position)
}

/// Takes each labelled line, and names the first that fails.
fn each_line(pieces: &[&Piece], mut take: impl FnMut(&Piece, &Line) -> Result<()>) -> Result<()> {
    pieces.iter().try_for_each(|piece| {
        let Part::Line(line) = piece.part else { return Ok(()) };
        take(piece, line).map_err(|error| piece.section.table.placed(error.at(format!("row {}", piece.row + 1))))
    })
}

fn add_lines(draft: &mut Draft, pieces: &[&Piece], options: &Options) -> Result<()> {
    each_line(pieces, |piece, line| {
        match line.clone() {
            Line::Diagonals(diagonals) => draft.diagonals.add(diagonals),
            Line::Sums(axis, mut sums) => {
                // A table cannot show the empty fields at the end of a row.
                let is_in_fields = piece.section.table.width(piece.row).is_none_or(|width| width >= draft.size);
                sums.resize(if is_in_fields { sums.len().max(draft.size) } else { sums.len() }, None);
                draft.add_line_sums(axis, &sums)?;
            }
            Line::Clues(clues) => clues.iter().try_for_each(|clue| add_clue(draft, clue, piece.row + 1, options))?,
            Line::Mention(_) => {}
            Line::About(fact, text) => *fact.of(&mut draft.about) = Some(text),
        }
        Ok(())
    })
}

fn check_mentions(draft: &mut Draft, pieces: &[&Piece], options: &Options) -> Result<()> {
    each_line(pieces, |_, line| match line {
        Line::Mention(rule) if draft.clues.iter().all(|(_, clue)| clue.rule != *rule) => {
            options.meet_unknown(draft, "", rule.variant).map_err(|_| {
                Error::invalid(
                    format!("it names the rule {}, but no clue of it is given", rule.variant),
                    format!("Add a line for each, like {} r1c1-r1c2; if it is only a note, remove it", rule.name),
                )
            })
        }
        _ => Ok(()),
    })
}

fn add_clue(draft: &mut Draft, line: &str, row: u32, options: &Options) -> Result<()> {
    let before = draft.clues.len();
    Statement::parse(line)?.map_or(Ok(()), |statement| statement.add_to(draft, &format!("row {row}"), options))?;
    // Typed by hand, `r1c1-r1c5` is more likely meant as a range than as a line that jumps.
    draft.clues[before..].iter().find_map(|(_, clue)| clue.jump(draft.size)).map_or(Ok(()), |pair| {
        let cells = all_of(pair.iter().map(|&cell| grid_name(draft.size, cell)));
        Err(Error::invalid(format!("{cells} do not touch"), "List every cell of the line: a hyphen is not a range"))
    })
}
