//! The puzzles of a table.

use rustc_hash::FxHashSet;

use super::blocks::Fields;
use super::copies::{Aside, asides};
use super::evidence::{self, Fit, MOST_STRAYS};
use super::leftovers::Leftovers;
use super::pieces::{Part, Piece, puzzles};
use super::places::Place;
use super::position::position;
use super::sections::{Section, sections};
use super::survey::{Glance, Survey};
use super::{Table, grammar, pencil_marks};
use crate::formats::labels::{Block, Line};
use crate::formats::{Options, prose};
use crate::grid::SIZES;
use crate::puzzle::Position;
use crate::{Choice, Error, Notice, Result};

/// `annexes` are further sheets that hold its blocks. A fault in one puzzle of several is an item.
pub(crate) fn read(
    table: &Table,
    annexes: &[Table],
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Result<Position>>> {
    let mut all = sections(table, options.area())?;
    for annex in annexes {
        all.extend(sections(annex, None)?);
    }
    let pieces = pieces(&all, options)?;
    let build = |pieces: &[&Piece], notices: &mut Vec<Notice>| position(givens(pieces), pieces, options, notices);
    let found = puzzles(&pieces);
    let marks = found.last().and_then(|last| givens(last)).and_then(|last| pencil_marks::lists(table, &last.place));
    let joined = marks.filter(|_| found.len() <= 3).and_then(|marks| {
        let before: Vec<Result<Position>> =
            found[..found.len() - 1].iter().map(|pieces| build(pieces, &mut Vec::new())).collect();
        pencil_marks::joined(&before, &marks)
    });
    let is_proper = |index: usize| fit(build(&found[index], &mut Vec::new()), options) == Fit::Proper;
    let asides = if joined.is_some() { vec![None; found.len()] } else { asides(&found, is_proper) };
    let aside: Vec<(&Piece, Aside)> = found
        .iter()
        .zip(asides)
        .flat_map(|(pieces, aside)| pieces.iter().filter_map(move |&piece| Some((piece, aside?))))
        .filter(|(piece, _)| matches!(piece.part, Part::Grid(..) | Part::Words(..)))
        .collect();
    let gone: FxHashSet<*const Piece> = aside.iter().map(|&(piece, _)| std::ptr::from_ref(piece)).collect();
    let kept = puzzles(pieces.iter().filter(|&piece| !gone.contains(&std::ptr::from_ref(piece))));
    let mut said = Vec::new();
    let positions: Vec<Result<Position>> = match joined {
        Some(joined) => vec![Ok(joined)],
        None => kept.iter().map(|pieces| build(pieces, &mut said)).collect(),
    };
    if let [Err(error)] = &positions[..] {
        return Err(error.clone());
    }
    let leftovers = Leftovers::new(&all, &pieces, &kept, &aside, options);
    if options.range.is_none() {
        leftovers.check(|| fit(positions[0].clone(), options))?;
    }
    notices.extend(said.into_iter().take(MOST_STRAYS).chain(leftovers.notices()));
    Ok(positions)
}

fn givens<'a>(pieces: &[&Piece<'a>]) -> Option<Fields<'a>> {
    pieces.iter().find_map(|piece| Some(Fields { table: piece.section.table, place: piece.grid()?.clone() }))
}

fn fit(position: Result<Position>, options: &Options) -> Fit {
    match position.map(|mut position| options.solutions(&mut position.puzzle)) {
        Err(_) => Fit::Faulty,
        Ok(Some(0)) => Fit::Unsolvable,
        Ok(Some(1)) => Fit::Proper,
        Ok(Some(_)) => Fit::Open,
        Ok(None) => Fit::Unproven,
    }
}

/// Every piece, in reading order: by the grammar where a section fits it, and otherwise by evidence.
fn pieces<'a>(sections: &'a [Section<'a>], options: &Options) -> Result<Vec<Piece<'a>>> {
    let (mut pieces, unread): (Vec<Vec<Piece>>, Vec<bool>) =
        sections.iter().map(|section| plain_pieces(section, options)).unzip();
    let has_blocks = pieces.iter().flatten().any(|piece| piece.block().is_some());
    let has_values = sections.iter().any(|section| section.block == Block::Givens && !section.values.is_empty());
    for (index, section) in sections.iter().enumerate().filter(|&(index, _)| unread[index]) {
        // Only an empty grid that is marked out is looked for where there are no values.
        if section.values.is_empty() && (has_blocks || has_values || index > 0) {
            continue;
        }
        let rules: Vec<&Piece> = pieces.iter().flatten().filter(|piece| piece.is_a_rule()).collect();
        let solve = |place: &Place| {
            let with = |rules: &[&Piece]| {
                fit(
                    position(
                        Some(Fields { table: section.table, place: place.clone() }),
                        rules,
                        options,
                        &mut Vec::new(),
                    ),
                    options,
                )
            };
            // The rules may be those of other grids.
            let fit = with(&rules);
            if fit < Fit::Open && !rules.is_empty() && with(&[]) == Fit::Proper { Fit::Proper } else { fit }
        };
        let grids = match evidence::grids(section, options, &solve) {
            Err(error) if error.found_nothing() && has_blocks => Vec::new(),
            grids => grids.map_err(|error| section.table.placed(error))?,
        };
        pieces[index].extend(grids.into_iter().map(|(place, verdict)| Piece {
            section,
            row: place.lines[0][0],
            part: Part::Grid(place, Some(verdict)),
        }));
    }
    for (section, own) in sections.iter().zip(&mut pieces) {
        let covered: FxHashSet<_> = own.iter().flat_map(Piece::places).flat_map(Place::cover).collect();
        let phrases = section.phrases(|spot| covered.contains(&spot));
        own.extend(phrases.into_iter().map(|(spot, text)| Piece {
            section,
            row: spot[0],
            part: Part::Words(spot, text),
        }));
        own.sort_by_key(|piece| piece.row);
    }
    Ok(pieces.into_iter().flatten().collect())
}

/// The pieces that take no weighing, and whether the section's grids are still to be found.
fn plain_pieces<'a>(section: &'a Section<'a>, options: &Options) -> (Vec<Piece<'a>>, bool) {
    let piece = |row: u32, part: Part<'a>| Piece { section, row, part };
    let untitled = section.table.untitled.iter().filter(|untitled| {
        section.rows.contains(untitled.rows.start()) && (untitled.is_whole() || options.range.is_none())
    });
    let mut pieces: Vec<Piece> = section.lines.iter().map(|(row, line)| piece(*row, Part::Line(line))).collect();
    pieces.extend(untitled.map(|untitled| piece(*untitled.rows.start(), Part::Untitled(untitled))));
    let is_wanted = |grids: &Vec<Place>| {
        section.block != Block::Givens
            || options.range.is_none() && grids.iter().all(|grid| options.size.is_none_or(|size| size == grid.size()))
    };
    let parsed = grammar::grids(section).filter(is_wanted);
    let is_unread = section.block == Block::Givens && parsed.as_ref().is_none_or(Vec::is_empty);
    let mut grids = parsed.into_iter().flatten();
    let glances = match section.block {
        Block::Givens => None,
        _ => grids
            .next()
            .map(|place| vec![Glance { place, ..Glance::default() }])
            .or_else(|| (!section.values.is_empty()).then(|| covering(section))),
    };
    pieces.extend(glances.map(|glances| piece(section.rows.start, Part::Block(glances))));
    pieces.extend(grids.map(|place| piece(place.lines[0][0], Part::Grid(place, None))));
    (pieces, is_unread)
}

/// The places, of every size, that hold all of a titled block.
fn covering(section: &Section) -> Vec<Glance> {
    let survey = Survey::new(section, None, &[]);
    let covers = |glance: &Glance| {
        glance.spill == 0 && glance.cells + glance.beside + MOST_STRAYS.min(glance.cells / 4) >= section.values.len()
    };
    SIZES.into_iter().flat_map(|size| survey.glances(size, None)).filter(covers).collect()
}

/// Whether a sheet holds blocks or clues for a grid on another, and none of its own.
pub(crate) fn is_annex(table: &Table) -> bool {
    let has_grid = |section: &Section| section.block == Block::Givens && section.values.len() > MOST_STRAYS;
    let has_clues = |section: &Section| {
        !matches!(section.block, Block::Givens | Block::Solution)
            || section.lines.iter().any(|(_, line)| !matches!(line, Line::About(..) | Line::Mention(_)))
    };
    sections(table, None)
        .is_ok_and(|all| !all.iter().any(has_grid) && (!table.untitled.is_empty() || all.iter().any(has_clues)))
}

/// Refuses a sheet that is not read but seems to hold clues. `grids` choose the sheets that are read.
pub(crate) fn check_unread(table: &Table, grids: &[Choice]) -> Result<()> {
    if table.has_values() && prose::looks_like_clues(table.name()) {
        let error = Error::unsupported(
            "it may hold clues that are not understood",
            "To pass over it, name the sheet with the grid",
        );
        return Err(table.placed(error.offering(grids.to_vec())));
    }
    let phrases = sections(table, None)?.iter().flat_map(|section| section.phrases(|_| false)).collect::<Vec<_>>();
    phrases.iter().try_for_each(|(spot, text)| table.refuse_clues(*spot, text))
}
