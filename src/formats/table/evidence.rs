//! Weighs the places where a grid could be, and takes the clear winners.
//!
//! The strongest evidence is that the sheet marks a place out. Next is that it holds a proper
//! puzzle, with one solution, which a place that is one line off hardly ever does. Failing both, a
//! place must account for the values round it. If two then do equally well, the person is asked.

use super::outlines::marked_out;
use super::parts::Parts;
use super::places::{Place, Strip, Survey};
use super::{Shape, no_grid};
use crate::address::{Rect, Spot, a1};
use crate::formats::fields::Meaning;
use crate::grid::{SIZES, check_size};
use crate::words::{counted, each_once, spelt};
use crate::{Choice, Error, Result};

/// Only this many of the fullest places are solved for each grid that is taken, each within so many nodes.
const MOST_SOLVED: usize = 120;
const NODES: u64 = 2_000;
/// A grid with no other evidence may leave this many values far from it unexplained.
const MOST_STRAYS: usize = 3;

#[derive(Clone)]
pub(super) struct Candidate {
    /// Its strips are now those that are read as sums.
    pub(super) place: Place,
    /// The strips that turned out to be something else.
    pub(super) dropped: Vec<Strip>,
    is_marked: bool,
    pub(super) is_proper: bool,
    is_solvable: bool,
}

impl Candidate {
    /// Whether nothing but a strip of small numbers says that they are sums. It may be a line typed twice.
    fn is_doubtful(&self, survey: &Survey) -> bool {
        let is_small = |spot: Spot| !matches!(survey.section.table.field(spot).meaning(), Meaning::Number(10..));
        let is_square = survey.lines.iter().zip(&self.place.lines).all(|(all, own)| all[1..] == own[..]);
        let strips = [&self.place.strips[..], &self.dropped].concat();
        matches!(strips[..], [strip] if self.place.along(strip).all(is_small)) && !is_square
    }

    fn rank(&self) -> impl Ord + use<> {
        let place = &self.place;
        let explained = (place.cells + place.beside).saturating_sub(place.faults);
        (
            self.is_marked,
            self.is_proper,
            explained,
            std::cmp::Reverse((
                place.faults,
                !place.strips.is_empty(),
                place.skipped,
                place.assumed,
                place.rect().length(0) - place.size(),
            )),
            self.is_solvable,
        )
    }
}

/// The grids of a section, in reading order.
pub(super) fn grids(survey: &Survey, parts: &Parts) -> Result<Vec<Candidate>> {
    let (options, marked) = (parts.options, marked_out(survey.section.table));
    let corner = options.range.filter(|range| range.first == range.last).map(|range| range.first);
    let mut taken: Vec<Candidate> = Vec::new();
    let mut places: Vec<Place> = Vec::new();
    for size in SIZES.into_iter().filter(|&size| options.size.is_none_or(|wanted| wanted == size)) {
        // In a long table, smaller boards are not looked for among the large ones.
        let is_long = places.len() > 10 * MOST_SOLVED && places.iter().any(|place| place.spill == 0);
        places.extend(survey.places(size, |first| !is_long && corner.is_none_or(|corner| corner == first)));
    }
    let is_marked = |place: &Place| {
        let with_sums = Rect::around(
            place.strips.iter().flat_map(|&strip| place.along(strip)).chain([place.rect().first, place.rect().last]),
        );
        let fills_text = place.size() == 9
            && place.faults == 0
            && survey.lines == place.lines
            && matches!(survey.section.table.shape, Shape::Text { .. });
        fills_text
            || corner.is_some()
            || marked.iter().any(|&rect| {
                rect == place.rect() || (Some(rect) == with_sums && place.strips.len() == 2 && place.size() == 9)
            })
    };
    places.retain(|place| {
        place.size() == 9 || (place.spill == 0 && place.faults * place.beside == 0) || is_marked(place)
    });
    places.sort_by_cached_key(|place| {
        (
            !is_marked(place) || place.cells == 0,
            place.spill > 0 && (place.has_repeats || place.faults > 0),
            place.rect().first[0] / 200,
            std::cmp::Reverse(place.cells + place.beside),
        )
    });
    let mut weighed: Vec<Candidate> = Vec::new();
    loop {
        let more = places.len().min(MOST_SOLVED.saturating_sub(weighed.len()).max(1));
        weighed.extend(places.drain(..more).map(|place| weigh(is_marked(&place), place, survey, parts)));
        let left =
            survey.values.len().saturating_sub(taken.iter().map(|grid| grid.place.cells + grid.place.beside).sum());
        let stands = |candidate: &&Candidate| stands(candidate, survey, left, taken.is_empty());
        let Some(best) = weighed.iter().rev().filter(stands).max_by_key(|candidate| candidate.rank()).cloned() else {
            break;
        };
        let meets = |place: &Place| place.rect().meets(best.place.rect());
        let rivals: Vec<&Candidate> =
            weighed.iter().filter(stands).filter(|other| other.rank() == best.rank() && meets(&other.place)).collect();
        if rivals.len() > 1 && best.place.faults == 0 && taken.is_empty() {
            return Err(undecided(&rivals));
        }
        weighed.retain(|other| !meets(&other.place));
        places.retain(|place| !meets(place));
        taken.push(best);
    }
    if taken.is_empty() {
        return Err(misfit(survey, options.size.unwrap_or(9)));
    }
    taken.sort_by_key(|grid| grid.place.rect().first);
    Ok(taken)
}

/// Whether a candidate may be taken at all, with `left` values not yet in any grid.
fn stands(candidate: &Candidate, survey: &Survey, left: usize, is_first: bool) -> bool {
    let place = &candidate.place;
    let explains_all = left <= place.cells + place.faults + place.beside + MOST_STRAYS.min(place.cells / 4);
    let is_alone = place.spill == 0
        && 3 * place.faults <= place.cells + 3 * usize::from(place.cells > 0)
        && !candidate.is_doubtful(survey);
    let is_written_out = place.cells + place.faults == place.size() * place.size();
    let is_stacked = is_written_out || (survey.lines[1] == place.lines[1] && place.cells >= 17);
    match () {
        () if candidate.is_marked => place.cells > 0 || (is_first && explains_all) || place.faults > 0,
        () if candidate.is_proper => place.size() == 9 || explains_all || (is_alone && place.strips.is_empty()),
        () => {
            is_alone
                && ((is_first && explains_all && (place.cells > 3 || survey.section.table.sheet.is_none()))
                    || (is_stacked && place.size() == 9))
                && (place.skipped != 1 || place.size() < 8)
        }
    }
}

/// Decides which strips are sums: all that can be, unless the puzzle is proper only without them.
fn weigh(is_marked: bool, mut place: Place, survey: &Survey, parts: &Parts) -> Candidate {
    let number = |spot: Spot| {
        if let Meaning::Number(number) = survey.section.table.field(spot).meaning() { Some(number) } else { None }
    };
    let is_totals = |strip: &Strip| {
        let total = |across: u32| {
            place.lines[strip.axis]
                .iter()
                .filter_map(|&line| number(super::places::spot(strip.axis, line, across)))
                .sum::<u32>()
        };
        place.along(*strip).all(|spot| number(spot).is_some_and(|sum| sum == total(spot[1 - strip.axis]) || sum == 45))
    };
    let (mut dropped, strips): (Vec<Strip>, Vec<Strip>) =
        place.strips.iter().partition(|strip| place.cells > 0 && is_totals(strip));
    let count = |strips: &[Strip]| {
        let is_hopeless = place.has_repeats && !is_marked && place.spill > 0;
        let position = (!is_hopeless)
            .then(|| parts.position(Some(&Place { strips: strips.to_vec(), ..place.clone() }), &mut Vec::new()).ok())
            .flatten();
        position.map(|position| (parts.options.count)(&mut position.puzzle.clone(), NODES))
    };
    let (with_all, mut kept) = (count(&strips), strips.clone());
    let mut solutions = with_all;
    if matches!(with_all, None | Some(Some(0))) && !strips.is_empty() {
        // Two sums for one line are a slip to report. A stray number across from the real sums is not.
        let has_twin = |strip: &&Strip| {
            strips.iter().any(|other| other != *strip && other.axis == strip.axis)
                && (with_all.is_some()
                    || place.along(**strip).filter_map(number).count() > 1
                    || place.along(**strip).filter_map(number).any(|sum| sum > 35))
        };
        let fewer = strips
            .iter()
            .filter(has_twin)
            .map(|odd| strips.iter().copied().filter(|strip| strip != odd).collect::<Vec<Strip>>());
        if let Some(fewer) = fewer.chain([Vec::new()]).find(|fewer| count(fewer) == Some(Some(1))) {
            (kept, solutions) = (fewer, Some(Some(1)));
        }
    }
    dropped.extend(strips.into_iter().filter(|strip| !kept.contains(strip)));
    place.strips = kept;
    Candidate {
        place,
        dropped,
        is_marked,
        is_proper: solutions == Some(Some(1)),
        is_solvable: !matches!(solutions, None | Some(Some(0))),
    }
}

fn undecided(rivals: &[&Candidate]) -> Error {
    let range = |Candidate { place, .. }: &&Candidate| {
        Choice::Range(if place.strips.is_empty() { place.rect().to_string() } else { a1(place.rect().first) })
    };
    let cause =
        format!("the grid could lie in {} places, as an edge of it is empty or may be sums", spelt(rivals.len()));
    Error::ambiguous(cause, "Say which").offering(each_once(rivals.iter().map(range)).into_iter().take(6))
}

/// Says how the values differ from a grid.
pub(super) fn misfit(survey: &Survey, size: usize) -> Error {
    let numbers = survey.values.iter().filter(|&&spot| {
        matches!(survey.section.table.field(spot).meaning(), Meaning::Number(..=45) | Meaning::Placeholder)
    });
    let is_givens = survey.section.block == super::sections::Block::Givens;
    let Some(extent) = Rect::around(survey.values.iter().copied())
        .filter(|_| !is_givens || numbers.count() > 6.max(survey.values.len() / 2))
    else {
        return no_grid();
    };
    let [rows, columns] = [0, 1].map(|axis| {
        survey.lines[axis]
            .iter()
            .filter(|line| extent.span(axis).contains(line))
            .count()
            .max(size.min(survey.lines[axis].len()))
    });
    let side = rows.min(columns);
    let (cause, remedy) = match (rows == size, columns == size) {
        _ if rows.abs_diff(columns) <= usize::from(side > 11)
            && !(size..=size + 2).contains(&side)
            && check_size(side).is_err() =>
        {
            return check_size(side).map_or_else(|error| error, |_| no_grid());
        }
        _ if rows > 2 * size && columns < size
            || (columns <= size && rows > 3 * size && survey.values.len() < 5 * rows) =>
        {
            (
                format!("{rows} short rows were found, which may be a list of cages, a format that is not read"),
                "Write a line cages, and under it a label for each cell, with the sum in one: a=15",
            )
        }
        (true, true) => ("too many of its cells hold something else than a digit".to_owned(), "Correct them"),
        (false, true) => (format!("{} were found where {size} are needed", counted(rows, "row")), ""),
        (true, false) => (format!("{} were found where {size} are needed", counted(columns, "column")), ""),
        _ => (
            format!(
                "{} and {} were found where {size} of each are needed",
                counted(rows, "row"),
                counted(columns, "column")
            ),
            "",
        ),
    };
    let error = match remedy {
        "" if is_givens && side != size && rows == columns && check_size(side).is_ok() => {
            Error::invalid(cause, "Look for a missing or extra line; or give its size or its range")
                .offering([Choice::Size(side), Choice::AnyRange])
        }
        "" if is_givens => Error::invalid(
            cause,
            "Look for a missing or extra line; or give the grid's range, or its first cell if it has sums beside it",
        )
        .offering([Choice::AnyRange]),
        "" => Error::invalid(cause, "Look for a missing or extra line"),
        remedy => Error::invalid(cause, remedy),
    };
    error.at(extent)
}
