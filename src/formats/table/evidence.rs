//! Finds the grids in other people's layouts.
//!
//! Each [`Ground`] in turn goes through the places, best first, and takes those that it holds for and that are still
//! free. If two places that overlap do equally well, the person is asked.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Table;
use super::misfit::misfit;
use super::outlines::marked_out;
use super::places::{Place, Strip};
use super::sections::Section;
use super::survey::{Glance, MOST_STRAYS, Survey};
use crate::address::{Rect, Spot};
use crate::formats::Options;
use crate::formats::likeness::{is_full, nearly_extends};
use crate::grid::{Grid, SIZES};
use crate::words::{each_once, spelt};
use crate::{Error, Result};

/// The search for proper puzzles ends after so many failures in a row.
const MOST_FAILURES: usize = 120;
const LARGEST: usize = SIZES[0];
const LARGEST_SANDWICH: u32 = 35;

/// Why a place is taken, strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    /// It is laid out as documented, and was not weighed.
    Grammar,
    MarkedAndProper,
    /// Borders, fills, a name or the person mark it out.
    Marked,
    /// It has one solution, which a place that is one line off hardly ever has.
    Proper,
    /// It is a grid that was taken, with more digits or fewer.
    Akin,
    /// Nothing stands round it, and it is all that the table holds or it has every cell written.
    Alone,
}

impl Ground {
    pub(super) fn is_marked(self) -> bool {
        matches!(self, Self::MarkedAndProper | Self::Marked)
    }
}

/// What a place comes to when it is solved, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Faulty,
    Unsolvable,
    Open,
    Unproven,
    Proper,
}

pub(super) struct Found {
    pub(super) place: Place,
    pub(super) ground: Ground,
    pub(super) fit: Fit,
    pub(super) digits: Grid,
}

impl Found {
    pub(super) fn new(table: &Table, place: Place, ground: Ground, fit: Fit) -> Self {
        Self { digits: place.digits(table), place, ground, fit }
    }

    pub(super) fn is_full(&self) -> bool {
        is_full(&self.digits, self.place.size())
    }
}

struct Candidate {
    glance: Glance,
    is_marked: bool,
    fit: Option<Fit>,
}

struct Inquiry<'a> {
    survey: Survey<'a>,
    solve: &'a dyn Fn(&Place) -> Fit,
    taken: Vec<Found>,
    covered: FxHashSet<Spot>,
    failures: usize,
}

/// The grids of a section, in reading order.
pub(super) fn grids(section: &Section, options: &Options, solve: &dyn Fn(&Place) -> Fit) -> Result<Vec<Found>> {
    let (marked, size) = (marked_out(section.table), options.size.unwrap_or(LARGEST));
    let survey = Survey::new(section, options.area(), &marked);
    let mut inquiry = Inquiry { survey, solve, taken: Vec::new(), covered: FxHashSet::default(), failures: 0 };
    inquiry.look(&marked, options)?;
    if inquiry.taken.is_empty() {
        return Err(misfit(&Survey::new(section, options.area(), &[]), size));
    }
    // With those grids out of the way, one that they crowded may now stand alone.
    inquiry.taken.iter().flat_map(|found| found.place.cover()).for_each(|spot| _ = inquiry.survey.values.remove(&spot));
    if inquiry.survey.values.len() > MOST_STRAYS {
        inquiry.look(&marked, options)?;
    }
    inquiry.taken.sort_by_key(|found| found.place.rect().first);
    Ok(inquiry.taken)
}

fn is_marked(place: &Place, marked: &[Rect]) -> bool {
    let (rect, sums) = (place.rect(), place.strips.iter().flat_map(|&strip| place.along(strip)));
    // The frame round a smaller board and its sums may be a larger board's.
    let with_sums = Rect::around(sums.chain([rect.first, rect.last]))
        .filter(|_| place.strips.len() == 2 && place.size() == LARGEST);
    marked.iter().any(|&marked| marked == rect || Some(marked) == with_sums)
}

impl Inquiry<'_> {
    fn look(&mut self, marked: &[Rect], options: &Options) -> Result<()> {
        let candidate = |glance: Glance| {
            let is_chosen =
                options.corner().is_some() || glance.faults == 0 && options.area() == Some(glance.place.rect());
            let is_marked = is_chosen || is_marked(&glance.place, marked);
            let is_part = glance.place.size() < LARGEST && (glance.is_touched || glance.faults * glance.beside > 0);
            let is_noise = glance.spill > 0 && (glance.repeats > 2 || glance.faults > 0);
            (is_marked || !(is_part || is_noise)).then_some(Candidate { glance, is_marked, fit: None })
        };
        let sizes = SIZES.into_iter().filter(|&size| options.size.is_none_or(|wanted| wanted == size));
        let mut all: Vec<Candidate> =
            sizes.flat_map(|size| self.survey.glances(size, options.corner())).filter_map(candidate).collect();
        all.sort_by_cached_key(|candidate| (Reverse(candidate.glance.merit()), candidate.glance.place.rect().first));
        for ground in [Ground::MarkedAndProper, Ground::Marked, Ground::Proper, Ground::Akin, Ground::Alone] {
            for equals in all.chunk_by_mut(|a, b| a.glance.merit() == b.glance.merit()) {
                (0..equals.len()).try_for_each(|index| self.consider(ground, &mut equals[index..]))?;
            }
        }
        Ok(())
    }

    /// Takes the first of some places of equal merit, or a rival that overlaps it and has a solution.
    fn consider(&mut self, ground: Ground, equals: &mut [Candidate]) -> Result<()> {
        if !self.holds(ground, &mut equals[0]) {
            return Ok(());
        }
        let rect = equals[0].glance.place.rect();
        let near = equals.iter_mut().take_while(|other| other.glance.place.rect().first[0] <= rect.last[0]);
        let mut rivals = Vec::new();
        for other in near.filter(|other| other.glance.place.rect().meets(rect)) {
            if rivals.is_empty() || self.holds(ground, other) {
                rivals.push((self.fit(other), &other.glance));
            }
        }
        let is_solvable = rivals.iter().any(|(fit, _)| *fit >= Fit::Open);
        rivals.retain(|(fit, _)| (*fit >= Fit::Open) == is_solvable);
        let (fit, Glance { place, faults, .. }) = rivals[0];
        if rivals.len() > 1 && *faults == 0 && self.taken.is_empty() {
            return Err(undecided(rivals.iter().map(|(_, glance)| &glance.place).collect()));
        }
        self.covered.extend(place.rect().spots());
        self.taken.push(Found::new(self.survey.section.table, place.clone(), ground, fit));
        self.failures = 0;
        Ok(())
    }

    fn holds(&mut self, ground: Ground, candidate: &mut Candidate) -> bool {
        let (Glance { place, cells, faults, spill, .. }, section) = (&candidate.glance, self.survey.section);
        if ground.is_marked() != candidate.is_marked || place.rect().spots().any(|spot| self.covered.contains(&spot)) {
            return false;
        }
        let explains_all =
            candidate.glance.explains(&self.survey) && (self.taken.is_empty() || *cells >= 2 * place.size());
        let is_alone = *spill == 0 && 3 * faults <= cells + 3 * usize::from(*cells > 0) && !self.is_doubtful(place);
        match ground {
            // Its last column is one that the text does not show.
            _ if !self.survey.lines[1].contains(&place.rect().last[1]) => {
                ground == Ground::Proper && place.strips.len() == 2 && self.is_proper(candidate)
            }
            Ground::Grammar => false,
            Ground::MarkedAndProper => self.is_proper(candidate),
            Ground::Marked => cells + faults > 0 || explains_all,
            Ground::Proper => {
                (place.size() == LARGEST
                    || explains_all
                    || place.strips.is_empty()
                    || is_alone && candidate.glance.beside > place.size())
                    && self.is_proper(candidate)
            }
            Ground::Akin => {
                let own = place.digits(section.table);
                let is_akin = |other: &Grid| {
                    nearly_extends(other, &own, place.size()) || nearly_extends(&own, other, place.size())
                };
                *faults == 0 && self.taken.iter().any(|found| is_akin(&found.digits))
            }
            Ground::Alone => {
                let is_written_out = cells + faults == place.size().pow(2) && (place.size() == LARGEST || *faults == 0);
                let spans_the_text = self.survey.lines[1] == place.lines[1] && *cells >= 2 * place.size();
                let is_enough = *cells > MOST_STRAYS || section.table.sheet.is_none();
                // One blank line is more likely a lost row than a gap, where boxes leave no gap there.
                let has_odd_gap = candidate.glance.skipped == 1 && place.size() > 6;
                is_alone && !has_odd_gap && (explains_all && is_enough || is_written_out || spans_the_text)
            }
        }
    }

    /// Whether nothing but a strip of small numbers says that they are sums. It may be a line typed twice.
    fn is_doubtful(&self, place: &Place) -> bool {
        let is_small = |spot: Spot| self.survey.section.table.number(spot) <= Some(LARGEST as u32);
        let is_square = self.survey.lines[0][1..] == place.lines[0] && self.survey.lines[1][1..] == place.lines[1];
        matches!([&place.strips[..], &place.dropped].concat()[..], [strip] if place.along(strip).all(is_small))
            && !is_square
    }

    fn is_proper(&mut self, candidate: &mut Candidate) -> bool {
        if candidate.fit.is_none()
            && (candidate.glance.repeats > 0 && !candidate.is_marked || self.failures >= MOST_FAILURES)
        {
            return false;
        }
        self.failures += usize::from(candidate.fit.is_none());
        self.fit(candidate) == Fit::Proper
    }

    fn fit(&self, candidate: &mut Candidate) -> Fit {
        *candidate.fit.get_or_insert_with(|| self.settle_strips(&mut candidate.glance))
    }

    /// Decides which strips are sums: all but totals, unless the puzzle is proper only without some.
    fn settle_strips(&self, Glance { place, cells, .. }: &mut Glance) -> Fit {
        let (table, all) = (self.survey.section.table, place.strips.clone());
        let sums: Vec<Strip> =
            all.iter().copied().filter(|&strip| *cells == 0 || !place.is_totals(table, strip)).collect();
        let solve = |strips: &[Strip]| (self.solve)(&Place { strips: strips.to_vec(), ..place.clone() });
        let with_all = solve(&sums);
        // Two sums for one line are a slip to report. A stray number across from the real sums is not.
        let may_be_stray = |strip: &&Strip| {
            let numbers: Vec<u32> = place.along(**strip).filter_map(|spot| table.number(spot)).collect();
            sums.iter().any(|other| other != *strip && other.axis == strip.axis)
                && (with_all == Fit::Unsolvable
                    || numbers.len() > 1
                    || numbers.iter().any(|&sum| sum > LARGEST_SANDWICH))
        };
        let fewer =
            sums.iter().filter(may_be_stray).map(|odd| sums.iter().copied().filter(|strip| strip != odd).collect());
        let mut fewer = fewer
            .chain((!place.has_plain_sums(table)).then(Vec::new))
            .filter(|_| with_all < Fit::Open && !sums.is_empty());
        let (kept, fit) = fewer
            .find(|fewer: &Vec<Strip>| solve(fewer) == Fit::Proper)
            .map_or((sums.clone(), with_all), |fewer| (fewer, Fit::Proper));
        (place.strips, place.dropped) = all.into_iter().partition(|strip| kept.contains(strip));
        fit
    }
}

fn undecided(rivals: Vec<&Place>) -> Error {
    let cause =
        format!("the grid could lie in {} places, as an edge of it is empty or may be sums", spelt(rivals.len()));
    Error::ambiguous(cause, "Say which")
        .offering(each_once(rivals.iter().map(|place| place.as_choice())).into_iter().take(6))
}
