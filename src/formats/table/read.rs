//! The puzzles of a table.

use super::blocks::Fields;
use super::copies::set_aside;
use super::evidence::{self, Fit, Found, Ground};
use super::grouping::puzzles;
use super::parts::Parts;
use super::pieces::{Part, Piece};
use super::places::Place;
use super::sections::{Section, sections};
use super::survey::{Glance, MOST_STRAYS, Survey};
use super::{Table, grammar, leftovers, pencil_marks};
use crate::formats::labels::{Block, Line};
use crate::formats::{Options, prose};
use crate::grid::SIZES;
use crate::puzzle::Position;
use crate::{Choice, Error, Notice, Result};

/// Of many puzzles, only so much is said of how they were read.
const MOST_SAID: usize = 3;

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
    let found = puzzles(&pieces, options);
    let (clipboard, mut said) = (pencil_marks::clipboard(&found), Vec::new());
    let (kept, aside) = if clipboard.is_some() { (found, Vec::new()) } else { set_aside(found) };
    let positions = clipboard
        .map_or_else(|| kept.iter().map(|parts| parts.position(&mut said)).collect(), |position| vec![Ok(position)]);
    match &positions[..] {
        [Err(error)] => return Err(error.clone()),
        [] => {
            return Err(table.placed(Error::nothing_found(
                "in each of its grids, digits repeat in most rows and columns",
                "Give just the puzzle",
            )));
        }
        _ => {}
    }
    notices.extend(said.into_iter().take(MOST_SAID).chain(leftovers::account(&all, &kept, &aside)?));
    Ok(positions)
}

/// Every piece, in reading order: by the grammar where a section fits it, and otherwise by evidence.
fn pieces<'a>(sections: &'a [Section<'a>], options: &Options) -> Result<Vec<Piece<'a>>> {
    let mut pieces: Vec<Vec<Piece>> = sections.iter().map(|section| plain_pieces(section, options)).collect();
    let has_blocks = pieces.iter().flatten().any(|piece| piece.block().is_some());
    let has_values = |section: &Section| section.block == Block::Givens && !section.values.is_empty();
    let is_blank = !has_blocks && !sections.iter().any(has_values);
    for (index, section) in sections.iter().enumerate().filter(|(_, section)| section.block == Block::Givens) {
        // In a table with no values, an empty grid may still be marked out.
        if pieces[index].iter().any(|piece| piece.grid().is_some())
            || section.values.is_empty() && !(is_blank && index == 0)
        {
            continue;
        }
        let before = if sections[..index].iter().any(has_values) { index } else { 0 };
        let near =
            before..(index + 1..sections.len()).find(|&next| has_values(&sections[next])).unwrap_or(sections.len());
        let rules =
            Parts { pieces: pieces[near].iter().flatten().filter(|piece| piece.is_a_rule()).collect(), options };
        let grids = match evidence::grids(section, options, &|place| fit(&rules, section.table, place)) {
            Err(error) if error.found_nothing() && has_blocks => Vec::new(),
            grids => grids.map_err(|error| section.table.placed(error))?,
        };
        pieces[index].extend(grids.into_iter().map(|found| Piece::of_grid(section, found)));
    }
    for (section, own) in sections.iter().zip(&mut pieces) {
        let phrases = section.phrases(&own.iter().flat_map(Piece::cover).collect());
        own.extend(phrases.into_iter().map(|(spot, text)| Piece {
            section,
            row: spot[0],
            part: Part::Words(spot, text),
        }));
        own.sort_by_key(|piece| piece.row);
    }
    Ok(pieces.into_iter().flatten().collect())
}

/// The rules may be those of other grids, so a place that is proper without them counts too.
fn fit(rules: &Parts, table: &Table, place: &Place) -> Fit {
    let with = |rules: &Parts| rules.fit_with(Some(Fields { table, place: place.clone() }));
    let (fit, bare) = (with(rules), Parts { pieces: Vec::new(), ..*rules });
    if fit < Fit::Open && !rules.pieces.is_empty() && with(&bare) == Fit::Proper { Fit::Proper } else { fit }
}

/// The pieces that take no weighing.
fn plain_pieces<'a>(section: &'a Section<'a>, options: &Options) -> Vec<Piece<'a>> {
    let piece = |row: u32, part: Part<'a>| Piece { section, row, part };
    let mut pieces: Vec<Piece> = section.lines.iter().map(|(row, line)| piece(*row, Part::Line(line))).collect();
    let untitled = section.table.untitled.iter().filter(|untitled| untitled.is_whole() || options.range.is_none());
    pieces.extend(
        untitled
            .map(|untitled| piece(*untitled.rows.start(), Part::Untitled(untitled)))
            .filter(|piece| section.rows.contains(&piece.row)),
    );
    let is_chosen = |grid: &Place| options.range.is_none() && options.size.is_none_or(|size| size == grid.size());
    let grids = grammar::grids(section).filter(|grids| section.block != Block::Givens || grids.iter().all(is_chosen));
    let mut grids = grids.into_iter().flatten();
    if section.block != Block::Givens {
        let parsed = grids.next().map(|place| vec![Glance { place, ..Glance::default() }]);
        let glances = parsed.or_else(|| (!section.values.is_empty()).then(|| covering(section)));
        pieces.extend(glances.map(|glances| piece(section.rows.start, Part::Block(glances))));
    }
    pieces.extend(
        grids.map(|place| Piece::of_grid(section, Found::new(section.table, place, Ground::Grammar, Fit::Unproven))),
    );
    pieces
}

/// The places, of every size, that hold all of a titled block.
fn covering(section: &Section) -> Vec<Glance> {
    let survey = Survey::new(section, None, &[]);
    let covers = |glance: &Glance| glance.spill == 0 && glance.explains(&survey);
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

/// Quotes a sheet that has no grid, or refuses it if it seems to hold clues. `grids` choose the sheets that are read.
pub(crate) fn unread(table: &Table, grids: &[Choice]) -> Result<Option<Notice>> {
    if table.has_values() && prose::looks_like_clues(table.name()) {
        let error = Error::unsupported(
            "it may hold clues that are not understood",
            "To pass over it, name the sheet with the grid",
        );
        return Err(table.placed(error.offering(grids.to_vec())));
    }
    let phrases =
        sections(table, None)?.iter().flat_map(|section| section.phrases(&Default::default())).collect::<Vec<_>>();
    phrases.iter().try_for_each(|(spot, text)| table.refuse_clues(*spot, text))?;
    Ok(prose::unused(phrases.iter().map(|(_, text)| text.as_str())))
}
