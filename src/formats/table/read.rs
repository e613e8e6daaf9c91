//! The puzzles of a table, and what is said of all else in it.

use super::evidence::{self, Candidate};
use super::outlines::marked_out;
use super::parts::Parts;
use super::places::Survey;
use super::sections::{Block, Line, Section, sections};
use super::{Table, leftovers, pencil_marks};
use crate::address::{Rect, Spot};
use crate::formats::Options;
use crate::grid::Grid;
use crate::puzzle::Position;
use crate::words::{all_of, counted, joined, quoted};
use crate::{Choice, Error, Notice, NoticeKind, Result};

/// `annexes` are further sheets that hold its blocks. A fault in one grid of several is an item.
pub(crate) fn read(
    table: &Table,
    annexes: &[Table],
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Result<Position>>> {
    let mut all = sections(table)?;
    for annex in annexes {
        all.extend(sections(annex)?);
    }
    let range = options.range.filter(|range| range.first != range.last);
    let drawn = marked_out(table);
    let has_values =
        |section: &Section| section.block == Block::Givens && !Survey::new(section, range, &[]).values.is_empty();
    // A title that starts a further grid starts a further puzzle.
    let starts: Vec<usize> = (0..all.len()).filter(|&index| has_values(&all[index])).skip(1).collect();
    let mut positions = Vec::new();
    for (start, end) in [0].into_iter().chain(starts.clone()).zip(starts.into_iter().chain([all.len()])) {
        let mut own = all[start..end].to_vec();
        own.sort_by_key(|section| (!has_values(section), section.block != Block::Givens));
        let survey = Survey::new(&own[0], range, &drawn);
        let is_all_blocks =
            !has_values(&own[0]) && own.iter().any(|section| matches!(section.block, Block::Cages | Block::Regions));
        if is_all_blocks {
            let parts = Parts::new(own.clone(), options);
            positions.push(Ok(parts.position(None, notices)?));
            own.iter().try_for_each(|section| leftovers::check(section, &parts.block_rects(None)))?;
        } else {
            positions.extend(read_grids(&survey, &own, options, notices)?);
        }
    }
    Ok(positions)
}

fn read_grids(
    survey: &Survey,
    sections: &[Section],
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Result<Position>>> {
    let (section, whole) = (survey.section, Parts::new(sections.to_vec(), options));
    let has_rules = |section: &Section| section.lines.iter().any(|(_, line)| !matches!(line, Line::About(..)));
    // Where lines of clues may each belong to one grid of several, none counts as evidence.
    let is_stacked = survey.lines[0].len() >= 18 && survey.values.len() > 81 + 20 && has_rules(section);
    let bare = Parts::new(vec![Section { lines: Vec::new(), ..section.clone() }], options);
    let grids = evidence::grids(survey, if is_stacked { &bare } else { &whole })
        .map_err(|error| section.table.placed(error))?;
    let (grids, answers) = without_answers(grids, &bare);
    let mut positions = Vec::new();
    for (index, grid) in grids.iter().enumerate() {
        // Each grid has the lines from it down to the next, and the last has the blocks.
        let below = |grid: &Candidate| {
            section.lines.iter().map(|(row, _)| row + 1).filter(|&row| row <= grid.place.rect().first[0]).max()
        };
        let start = |index: usize| {
            if index == 0 { section.rows.start } else { grids[index - 1].place.rect().last[0] + 1 }
                .max(below(&grids[index]).filter(|_| index > 0).unwrap_or(0))
        };
        let is_last = index + 1 == grids.len();
        let own = section.part(start(index)..if is_last { section.rows.end } else { start(index + 1) });
        let blocks = sections[1..].iter().filter(|_| is_last).cloned();
        positions
            .push(Parts::new([own].into_iter().chain(blocks).collect(), options).position(Some(&grid.place), notices));
    }
    let marks = grids.last().and_then(|grid| pencil_marks::lists(section.table, &grid.place));
    if let Some(joined) = marks.and_then(|marks| pencil_marks::joined(&positions[..positions.len() - 1], &marks)) {
        positions = vec![Ok(joined)];
    }
    if let [Err(error)] = &positions[..] {
        return Err(error.clone());
    }
    let mut taken: Vec<Rect> = grids.iter().chain(&answers).map(|grid| grid.place.rect()).collect();
    taken.extend(whole.block_rects(Some(&grids[0].place)));
    if options.range.is_none() {
        sections
            .iter()
            .filter(|section| section.block != Block::Solution)
            .try_for_each(|section| leftovers::check(section, &taken))?;
    }
    notices.extend(notice(survey, &grids, &answers));
    Ok(positions)
}

/// Sets apart each full grid that completes another, and copies with work on them.
fn without_answers(grids: Vec<Candidate>, parts: &Parts) -> (Vec<Candidate>, Vec<Candidate>) {
    let givens: Vec<Option<Grid>> =
        grids.iter().map(|grid| Some(parts.position(Some(&grid.place), &mut Vec::new()).ok()?.puzzle.givens)).collect();
    let is_answer = |index: usize| {
        let Some(full) = givens[index].filter(|own| own.filled().len() == grids[index].place.size().pow(2)) else {
            return false;
        };
        let near = index.saturating_sub(2)..givens.len().min(index + 3);
        givens[near]
            .iter()
            .flatten()
            .any(|other| *other != full && other.filled().iter().all(|cell| other[cell] == full[cell]))
    };
    let is_scratch = |index: usize| {
        !grids[index].is_proper
            && parts.is_in_a_sheet()
            && (0..grids.len()).any(|other| grids[other].is_proper && !is_answer(other))
    };
    let (apart, kept): (Vec<usize>, Vec<usize>) =
        (0..grids.len()).partition(|&index| is_answer(index) || is_scratch(index));
    let chosen = |indices: Vec<usize>| indices.into_iter().map(|index| grids[index].clone()).collect();
    (chosen(kept), chosen(apart))
}

/// Says what was taken and what was left out, unless the grids are plainly the whole of a text file.
fn notice(survey: &Survey, grids: &[Candidate], answers: &[Candidate]) -> Option<Notice> {
    let (table, place) = (survey.section.table, &grids[0].place);
    let is_taken = |spot: &&Spot| {
        grids.iter().chain(answers).any(|grid| {
            grid.place.rect().contains(**spot)
                || grid
                    .place
                    .strips
                    .iter()
                    .chain(&grid.dropped)
                    .any(|&strip| grid.place.along(strip).any(|own| own == **spot))
        })
    };
    let others: Vec<&Spot> = survey.values.iter().filter(|_| grids.len() < 10).filter(|spot| !is_taken(spot)).collect();
    let headers = grids.iter().map(|grid| grid.place.beside).sum::<usize>().saturating_sub(
        grids
            .iter()
            .flat_map(|grid| grid.place.strips.iter().chain(&grid.dropped).flat_map(|&strip| grid.place.along(strip)))
            .filter(|spot| survey.values.contains(spot))
            .count(),
    );
    let strips = grids[0]
        .dropped
        .iter()
        .filter_map(|&strip| Rect::around(place.along(strip)))
        .map(|rect| format!("the numbers in {rect}, which are totals or no sandwich sums"));
    let grids_apart = answers
        .iter()
        .map(|grid| format!("the {} in {}", if grid.is_proper { "answer" } else { "grid" }, grid.place.rect()));
    let strays = (others.len() > headers).then(|| format!("{} elsewhere", counted(others.len() - headers, "value")));
    let left_out = all_of(grids_apart.take(5).chain(strips).chain(strays));
    let is_plain = table.sheet.is_none()
        && left_out.is_empty()
        && place.skipped != 1
        && (place.rect().first.iter().all(|&line| line <= 1)
            || grids.len() > 1
            || survey.lines.iter().all(|lines| lines.len() <= place.size() + 1));
    let sheet = joined(table.sheet.as_ref().map(|sheet| format!(" of sheet {}", quoted(sheet))), "");
    let sums = if place.strips.is_empty() { "" } else { ", and the sums beside it" };
    let blank = if place.skipped == 1 && place.size() > 4 { ", less a blank line" } else { "" };
    let left_out = if left_out.is_empty() { left_out } else { format!(". Left out: {left_out}") };
    let text = format!("Took the {0}×{0} grid from {1}{sheet}{blank}{sums}{left_out}", place.size(), place.rect());
    (!is_plain).then(|| Notice::new(NoticeKind::Place, text))
}

/// Whether a sheet holds blocks or clues for a grid on another, and none of its own.
pub(crate) fn is_annex(table: &Table) -> bool {
    sections(table).is_ok_and(|sections| {
        let has_grid = sections
            .iter()
            .any(|section| section.block == Block::Givens && Survey::new(section, None, &[]).values.len() > 3);
        let has_clues = |section: &Section| {
            section.lines.iter().any(|(_, line)| !matches!(line, Line::About(..) | Line::Mention(_)))
        };
        !has_grid
            && sections
                .iter()
                .any(|section| !matches!(section.block, Block::Givens | Block::Solution) || has_clues(section))
    })
}

/// Refuses a sheet that is not read but seems to hold clues. `grids` choose the sheets that are read.
pub(crate) fn check_unread(table: &Table, grids: &[Choice]) -> Result<()> {
    if table.has_values() && leftovers::looks_like_clues(table.name()) {
        let remedy = "To pass over it, name the sheet with the grid";
        let error = Error::unsupported("it may hold clues that are not understood", remedy);
        return Err(table.placed(error.offering(grids.to_vec())));
    }
    sections(table)?.iter().try_for_each(|section| leftovers::check(section, &[]))
}
