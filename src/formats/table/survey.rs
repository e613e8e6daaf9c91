//! Every place where a grid could lie in a section, and what a glance shows of each.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::places::{Place, Strip};
use super::sections::{LARGEST_SUM, Section};
use super::{Field, Shape, pencil_marks};
use crate::address::{Rect, Spot};
use crate::formats::fields::Meaning;
use crate::formats::labels::Block;
use crate::grid::{DigitSet, box_shape};
use crate::words::each_once;

/// A table with more places of one size than this is looked at only so far.
const MOST_PLACES: usize = 250_000;
/// Among more values than this, a place is given up at its third repeat or fault, or if it is nearly empty.
const CROWD: usize = 5_000;
/// A grid with no other evidence may leave this many values unexplained.
pub(super) const MOST_STRAYS: usize = 3;
/// How many lines from a grid its sums and headers may stand.
const REACH: usize = 2;
/// How many lines a grid may span, with gaps between its boxes.
const SPAN: u32 = 12;

#[derive(Debug, Clone, Default)]
pub(super) struct Glance {
    pub(super) place: Place,
    /// Its fields that can be a cell, and those that cannot.
    pub(super) cells: usize,
    pub(super) faults: usize,
    /// The values of its strips and headers.
    pub(super) beside: usize,
    /// The values within reach that are none of those, and whether any touches it.
    pub(super) spill: usize,
    pub(super) is_touched: bool,
    /// The lines that it passes over, and those at its edges that nothing shows to be there.
    pub(super) skipped: usize,
    pub(super) assumed: usize,
    pub(super) repeats: usize,
}

/// Of two places, the better explains more values; then needs no sums; then takes fewer lines on trust.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    explained: usize,
    is_plain: bool,
    trusted: Reverse<usize>,
}

impl Glance {
    /// Whether it leaves only a few of the values unexplained.
    pub(super) fn explains(&self, survey: &Survey) -> bool {
        survey.values.len() <= self.cells + self.faults + self.beside + MOST_STRAYS.min(self.cells / 4)
    }

    pub(super) fn merit(&self) -> Merit {
        let spanned = self.place.rect().length(0) - self.place.size();
        Merit {
            explained: (self.cells + self.beside).saturating_sub(self.faults),
            is_plain: self.faults == 0 && self.place.strips.is_empty(),
            trusted: Reverse(self.faults + self.skipped + self.assumed + spanned),
        }
    }
}

/// The lines of a section that a grid may use.
pub(super) struct Survey<'a> {
    pub(super) section: &'a Section<'a>,
    pub(super) lines: [Vec<u32>; 2],
    /// The lines that have more than placeholders.
    used: [FxHashSet<u32>; 2],
    /// The values that no grid has taken yet.
    pub(super) values: FxHashSet<Spot>,
}

impl<'a> Survey<'a> {
    /// `marked` is what borders or names mark out, which is worth a look even if it is empty.
    pub(super) fn new(section: &'a Section<'a>, range: Option<Rect>, marked: &[Rect]) -> Self {
        let (table, start) = (section.table, [section.rows.start, section.title.map_or(0, |title| title[1])]);
        let anchors =
            || section.values.iter().copied().chain(marked.iter().chain(&range).map(|rect| rect.first)).chain([start]);
        let near = |axis: usize| {
            let reach = SPAN * table.merged_cells().map_or(1, |shape| shape[axis]);
            let lines: BTreeSet<u32> = anchors().map(|anchor| anchor[axis]).collect();
            let lines: BTreeSet<u32> =
                lines.into_iter().flat_map(|line| line.saturating_sub(reach)..=line + reach).collect();
            lines.into_iter().filter(move |&line| {
                range.is_none_or(|range| range.span(axis).contains(&line)) && !table.is_merged_away(axis, line)
            })
        };
        let text_rows = section.text_rows();
        let is_row = |row: &u32| match &text_rows {
            Some(rows) => rows.binary_search(row).is_ok(),
            None => section.rows.contains(row) && !section.labelled.contains(row),
        };
        let rows: Vec<u32> = near(0).filter(is_row).collect();
        let width = rows.iter().filter_map(|&row| table.width(row)).max();
        let columns = near(1).filter(|&column| width.is_none_or(|width| (column as usize) < width)).collect();
        let filled = table
            .fields_in(section.rows.clone())
            .filter(|(spot, field)| field.meaning != Meaning::Placeholder && section.values.contains(spot));
        let filled: Vec<Spot> = filled.map(|(spot, _)| spot).collect();
        let used = [0, 1].map(|axis| filled.iter().map(|spot| spot[axis]).collect());
        Self { section, used, lines: [rows, columns], values: section.values.clone() }
    }

    fn field(&self, spot: Spot) -> &Field {
        self.section.table.field(spot)
    }

    fn values_along(&self, place: &Place, strip: Strip) -> impl Iterator<Item = Spot> {
        place.along(strip).filter(|spot| self.values.contains(spot))
    }

    /// The places of one size, or only those whose first cell is `corner`.
    pub(super) fn glances(&self, size: usize, corner: Option<Spot>) -> impl Iterator<Item = Glance> {
        let (height, width) = box_shape(size);
        let has_room = self.lines.iter().all(|lines| lines.len() >= size);
        let [rows, columns] = [(0, height), (1, width)].map(|(axis, box_length)| {
            let mut runs = if has_room { self.runs(axis, size, box_length) } else { Vec::new() };
            runs.retain(|run| corner.is_none_or(|corner| run[0] == corner[axis]));
            runs
        });
        let pairs = (0..rows.len() * columns.len()).take(MOST_PLACES);
        pairs.filter_map(move |pair| {
            self.glance([rows[pair / columns.len()].clone(), columns[pair % columns.len()].clone()])
        })
    }

    /// Lines in a row; or with a blank one between the boxes; or with one blank line put in anywhere.
    fn runs(&self, axis: usize, size: usize, box_length: usize) -> Vec<Vec<u32>> {
        let (lines, used) = (&self.lines[axis], &self.used[axis]);
        let without = |run: &[u32], is_gap: &dyn Fn(usize) -> bool| {
            let (gaps, kept): (Vec<_>, Vec<_>) = run.iter().copied().enumerate().partition(|(index, _)| is_gap(*index));
            gaps.iter()
                .all(|(_, line)| !used.contains(line))
                .then(|| kept.into_iter().map(|(_, line)| line).collect::<Vec<u32>>())
        };
        let boxed = lines
            .windows(size + size / box_length - 1)
            .filter_map(|run| without(run, &|index| index % (box_length + 1) == box_length));
        let is_full = |run: &&[u32]| {
            (size..=size + 1).contains(&used.len()) && used.contains(&run[0]) && used.contains(&run[size])
        };
        let parted = lines
            .windows(size + 1)
            .filter(is_full)
            .flat_map(|run| (1..size).filter_map(move |gap| without(run, &|index| index == gap)));
        let mut runs: Vec<Vec<u32>> = lines.windows(size).map(<[u32]>::to_vec).chain(boxed).chain(parted).collect();
        // A spreadsheet saves no last column that is empty.
        let is_cut = axis == 1
            && lines.len() == size
            && matches!(self.section.table.shape, Shape::Text { is_delimited: true, .. });
        runs.extend(is_cut.then(|| lines.iter().map(|line| line + 1).collect()));
        runs.retain(|run| run[size - 1] - run[0] < 5 * size as u32);
        runs.sort();
        runs.dedup();
        runs
    }

    fn glance(&self, lines: [Vec<u32>; 2]) -> Option<Glance> {
        let (section, mut glance) = (self.section, Glance { place: Place::at(lines), ..Glance::default() });
        let (size, rect, mut seen) = (glance.place.size(), glance.place.rect(), [[DigitSet::EMPTY; 9]; 2]);
        for (row, &line) in glance.place.lines[0].iter().enumerate() {
            for (spot, field) in section.table.fields.range([line, rect.first[1]]..=[line, rect.last[1]]) {
                let Ok(column) = glance.place.lines[1].binary_search(&spot[1]) else { continue };
                match (section.block, field.meaning) {
                    (Block::Givens, Meaning::Number(number @ 1..)) if number as usize <= size => {
                        let digit = DigitSet(1 << (number - 1));
                        glance.repeats += usize::from((seen[0][row] | seen[1][column]).meets(digit));
                        (seen[0][row], seen[1][column]) = (seen[0][row] | digit, seen[1][column] | digit);
                        glance.cells += 1;
                    }
                    (Block::Givens, Meaning::Number(1..) | Meaning::Other) => glance.faults += 1,
                    _ if section.values.contains(spot) => glance.cells += 1,
                    _ => glance.faults += 1,
                }
            }
            (section.values.len() <= CROWD || glance.repeats + glance.faults < 3).then_some(())?;
        }
        if glance.faults > 2 && pencil_marks::lists(section.table, &glance.place).is_some() {
            (glance.cells, glance.faults) = (size * size, 0);
        }
        let least = if section.values.len() > CROWD { size + 1 } else { usize::from(!section.values.is_empty()) };
        (glance.cells + glance.faults >= least).then_some(())?;
        (0..2).for_each(|axis| self.look_round(&mut glance, axis));
        Some(glance)
    }

    /// Sorts what stands before and after a grid into headers, strips and spill.
    fn look_round(&self, glance: &mut Glance, axis: usize) {
        let (lines, rect, size) = (&self.lines[axis], glance.place.rect(), glance.place.size());
        let [first, last] = [rect.first, rect.last].map(|spot| lines.partition_point(|&line| line < spot[axis]));
        let is_text = matches!(self.section.table.shape, Shape::Text { .. });
        let is_empty = |line: &&u32| self.values_along(&glance.place, Strip { axis, line: **line }).next().is_none();
        let own = &glance.place.lines[axis];
        let assumed = own.iter().take_while(is_empty).count() + own.iter().rev().take_while(is_empty).count();
        glance.assumed += if is_text && lines.len() == size { 0 } else { assumed };
        glance.skipped += last - first + 1 - size;
        let before: Vec<u32> = lines[..first].iter().rev().take(REACH + 1).copied().collect();
        let after: Vec<u32> = lines.iter().skip(last + 1).take(REACH + 1).copied().collect();
        for (edge, outwards) in [(rect.first[axis], before), (rect.last[axis], after)] {
            let strip = |index: usize| outwards.get(index).map(|&line| Strip { axis, line });
            let counts =
                [0, 1, 2].map(|index| strip(index).map_or(0, |strip| self.values_along(&glance.place, strip).count()));
            let headers = [0, 1, 2].map(|index| strip(index).is_some_and(|strip| self.is_header(&glance.place, strip)));
            for (index, strip) in
                (0..REACH).filter(|&index| counts[index] > 0).filter_map(|index| Some((index, strip(index)?)))
            {
                let is_thin =
                    (counts[index + 1] == 0 || headers[index + 1]) && (index == 0 || counts[0] == 0 || headers[0]);
                let fields = || self.values_along(&glance.place, strip).map(|spot| self.field(spot));
                let is_large = |field: &Field| matches!(field.meaning, Meaning::Number(number) if number > LARGEST_SUM);
                // A line of text with just a number or two gives the size, or a count.
                let is_short =
                    axis == 0 && counts[index] <= 2 && self.section.table.width(strip.line) == Some(counts[index]);
                let is_stray = is_short || counts[index] == 1 && fields().all(is_large);
                let are_sums = is_thin
                    && self.section.block == Block::Givens
                    && fields().all(|field| field.meaning != Meaning::Other || field.trouble.is_some());
                // In text, what lies past a blank line or words is a further grid, or no part of one that is written
                // out.
                let has_room = (first >= size || lines.len() > last + size) && counts.iter().all(|&count| count > 0);
                let is_apart = is_text
                    && strip.line.abs_diff(edge) as usize > index + 1
                    && (has_room || glance.cells == size * size);
                match () {
                    () if is_stray => continue,
                    () if headers[index] => glance.place.headers.push(strip),
                    () if are_sums => glance.place.strips.push(strip),
                    () if is_apart => break,
                    () => {
                        glance.spill += counts[index];
                        glance.is_touched |= index == 0;
                        continue;
                    }
                }
                glance.beside += counts[index];
            }
        }
    }

    /// Whether fields count from 0 or 1, or all have letters and differ. A cage with its sum is no heading.
    fn is_header(&self, place: &Place, strip: Strip) -> bool {
        let fields = || place.along(strip).map(|spot| self.field(spot));
        let is_label = |field: &Field| field.text.contains(char::is_alphabetic) && !field.text.contains('=');
        match fields().next().map(|field| field.meaning) {
            Some(Meaning::Number(start @ ..=1)) => {
                (start..).zip(fields()).all(|(number, field)| field.meaning == Meaning::Number(number))
            }
            Some(Meaning::Other) => {
                fields().all(is_label) && each_once(fields().map(|field| &field.text)).len() == place.size()
            }
            _ => false,
        }
    }
}
