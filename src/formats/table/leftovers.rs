//! All of a table that no puzzle took. What has the shape of clues is an error, and the rest is said.

use rustc_hash::FxHashSet;

use super::Table;
use super::copies::Aside;
use super::evidence::{Fit, Found, Ground};
use super::parts::Parts;
use super::pieces::Part;
use super::places::Place;
use super::sections::Section;
use super::survey::MOST_STRAYS;
use crate::address::{Rect, Spot};
use crate::formats::fields::Meaning;
use crate::formats::labels::Block;
use crate::formats::prose;
use crate::grid::DigitSet;
use crate::words::{all_of, counted, joined, quoted};
use crate::{Choice, Error, Notice, NoticeKind, Result};

/// A title with more words than this may be a rule, and is quoted too.
const LONGEST_TITLE: usize = 5;
const MOST_NAMED: usize = 4;

/// Nothing is refused where the person has given a range.
pub(super) fn account(sections: &[Section], kept: &[Parts], aside: &[(Parts, Aside)]) -> Result<Vec<Notice>> {
    let (table, is_checked) = (sections[0].table, kept[0].options.range.is_none());
    let (mut covered, mut words, mut grids) = (FxHashSet::<Spot>::default(), Vec::new(), Vec::new());
    let mut labels: Vec<Spot> = Vec::new();
    for (parts, aside) in
        kept.iter().map(|parts| (parts, None)).chain(aside.iter().map(|(parts, aside)| (parts, Some(*aside))))
    {
        let (givens, title) =
            (parts.grid().map(|(_, found)| &found.place), parts.heading().filter(|_| aside.is_none()));
        let block = |block: Block| parts.block(block, givens).ok().flatten().map(|block| block.place);
        let [answer, blocks @ ..] = [Block::Solution, Block::Cages, Block::Regions, Block::Entries].map(block);
        covered.extend(givens.into_iter().chain(&answer).chain(blocks.iter().flatten()).flat_map(Place::cover));
        grids.extend(givens.cloned().zip(aside).into_iter().chain(answer.map(|answer| (answer, Aside::Answer))));
        for piece in &parts.pieces {
            let Part::Words(spot, text) = &piece.part else { continue };
            is_checked.then(|| piece.section.table.refuse_clues(*spot, text)).transpose()?;
            let is_title = title.is_some_and(|(row, _)| row == piece.row) && text.split(' ').count() <= LONGEST_TITLE;
            labels.extend(prose::may_be_labels(text).then_some(*spot));
            words.extend((!is_title).then_some(text.as_str()));
        }
    }
    let values =
        sections.iter().filter(|section| std::ptr::eq(section.table, table)).flat_map(|section| &section.values);
    let strays: Vec<Spot> = values
        .copied()
        .filter(|spot| !covered.contains(spot) && table.field(*spot).meaning != Meaning::Placeholder)
        .collect();
    let digits = |place: &Place| place.digits(table).0.into_iter().flatten().collect::<DigitSet>().len();
    let maps = grids.iter().filter(|(place, aside)| *aside == Aside::Hopeless && digits(place) >= place.size() - 1);
    let grid = kept[0].grid().map(|(_, found)| found);
    if is_checked {
        grid.iter().try_for_each(|grid| refuse_short_grid(table, &grid.place, &strays))?;
        // Round a grid that is marked out, stray values are the person's own.
        let is_marked = grid.is_some_and(|grid| grid.ground.is_marked());
        let strays = strays.iter().copied().chain(labels).filter(|_| !is_marked);
        refuse_clues(table, &kept[0], maps.flat_map(|(place, _)| place.cover()).chain(strays).collect())?;
    }
    let place = what_was_taken(table, grid, kept.len() - 1, &grids, strays.len());
    Ok(place.into_iter().chain(prose::unused(words)).collect())
}

/// In text, values that nearly make a further grid under or over the first are one that lacks a row.
fn refuse_short_grid(table: &Table, first: &Place, strays: &[Spot]) -> Result<()> {
    let (size, columns) = (first.size(), first.rect().span(1));
    let is_in_line =
        table.sheet.is_none() && strays.len() >= 2 * size && strays.iter().all(|spot| columns.contains(&spot[1]));
    match Rect::around(strays.iter().copied()).filter(|rect| is_in_line && (size - 2..size).contains(&rect.length(0))) {
        Some(rect) => {
            let cause = format!("a further grid has {} rows where {size} are needed", rect.length(0));
            Err(Error::invalid(cause, "Look for a missing line; or give the range of one grid")
                .offering([first.as_choice()])
                .at(rect))
        }
        None => Ok(()),
    }
}

/// A puzzle that is not proper may lack the values that were left out.
fn refuse_clues(table: &Table, puzzle: &Parts, values: Vec<Spot>) -> Result<()> {
    let grid = puzzle.grid().map(|(_, found)| found);
    // In a sheet, a few values may be the givens of a killer.
    let allowed = if grid.is_none() && table.sheet.is_some() { 0 } else { MOST_STRAYS };
    // A full grid may be the answer to them.
    let is_full = grid.is_some_and(Found::is_full);
    if values.len() <= allowed || !is_full && puzzle.fit() >= Fit::Unproven {
        return Ok(());
    }
    let cause = format!("{} here may be clues: without them, this is no proper puzzle", counted(values.len(), "value"));
    let remedy = "Put a map of regions or cages below the grid, with a label for every cell. If they are no clues, \
         remove them or give the grid's range";
    let error =
        Error::unsupported(cause, remedy).offering([grid.map_or(Choice::AnyRange, |grid| grid.place.as_choice())]);
    Err(table.placed(Rect::around(values).into_iter().fold(error, Error::at)))
}

/// Says where the first grid lay and what was left out, unless that is plain to see.
fn what_was_taken(
    table: &Table,
    grid: Option<&Found>,
    others: usize,
    grids: &[(Place, Aside)],
    strays: usize,
) -> Option<Notice> {
    let noun = |aside: Aside| match aside {
        Aside::Answer => "answer",
        Aside::Step => "later step",
        Aside::Scratch | Aside::Hopeless => "grid",
    };
    let named = grids.iter().take(MOST_NAMED).map(|(place, aside)| format!("the {} in {}", noun(*aside), place.rect()));
    let more = (grids.len() > MOST_NAMED).then(|| counted(grids.len() - MOST_NAMED, "more grid"));
    let strips = grid
        .iter()
        .flat_map(|Found { place, .. }| place.dropped.iter().filter_map(|&strip| Rect::around(place.along(strip))));
    let strips = strips.map(|rect| format!("the numbers in {rect}, which are totals or no sandwich sums"));
    let strays = (strays > 0).then(|| format!("{} elsewhere", counted(strays, "value")));
    let left_out = Some(all_of(named.chain(more).chain(strips).chain(strays))).filter(|all| !all.is_empty());
    let took = grid.and_then(|Found { place, ground, .. }| {
        let (size, rect) = (place.size(), place.rect());
        let has_a_gap = size > 4 && rect.length(0) + rect.length(1) == 2 * size + 1;
        let is_plain = *ground == Ground::Grammar
            || table.sheet.is_none()
                && rect.first.iter().all(|&line| line <= 1)
                && place.strips.len() != 1
                && !has_a_gap;
        let sheet = joined(table.sheet.as_ref().map(|sheet| format!(" of sheet {}", quoted(sheet))), "");
        let blank = if has_a_gap { ", less a blank line" } else { "" };
        let sums = if place.strips.is_empty() { "" } else { ", and the sums beside it" };
        let others = if others > 0 { format!(", and {}", counted(others, "more puzzle")) } else { String::new() };
        (!is_plain || left_out.is_some())
            .then(|| format!("Took the {size}×{size} grid from {rect}{sheet}{blank}{sums}{others}"))
    });
    let text = joined(took.into_iter().chain(left_out.map(|all| format!("Left out: {all}"))), ". ");
    (!text.is_empty()).then(|| Notice::new(NoticeKind::Place, text))
}
