//! Every place where a grid could lie in a section, and what a glance shows of each.

use std::collections::BTreeSet;

use super::sections::{Block, Section};
use super::{Field, Shape, Sort};
use crate::address::{Rect, Spot};
use crate::formats::fields::Meaning;
use crate::grid::{Cell, CellSet, DigitSet, box_shape, row_and_column};
use crate::words::each_once;

/// A table with more places than this is looked at only so far.
const MOST_PLACES: usize = 200_000;
/// How many lines from a grid its sums and headers may stand.
const REACH: usize = 2;

/// The line of fields that lies along `line` of `axis`, beside a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Strip {
    pub(super) axis: usize,
    pub(super) line: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Place {
    /// The grid's rows, and its columns.
    pub(super) lines: [Vec<u32>; 2],
    /// The strips of numbers beside it, which may be sums.
    pub(super) strips: Vec<Strip>,
    /// Its fields that can be a cell, and those that cannot.
    pub(super) cells: usize,
    pub(super) faults: usize,
    /// The values of its strips and headers.
    pub(super) beside: usize,
    /// The values within reach that are none of those.
    pub(super) spill: usize,
    /// The lines that it passes over, and those at its edges that nothing shows to be there.
    pub(super) skipped: usize,
    pub(super) assumed: usize,
    pub(super) has_repeats: bool,
}

pub(super) fn spot(axis: usize, line: u32, across: u32) -> Spot {
    if axis == 0 { [line, across] } else { [across, line] }
}

impl Place {
    pub(super) fn size(&self) -> usize {
        self.lines[0].len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let (row, column) = row_and_column(self.size(), cell);
        [self.lines[0][row], self.lines[1][column]]
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = (Cell, Spot)> {
        CellSet::board(self.size()).iter().map(|cell| (cell, self.spot(cell)))
    }

    pub(super) fn rect(&self) -> Rect {
        Rect {
            first: [0, 1].map(|axis| self.lines[axis][0]),
            last: [0, 1].map(|axis| self.lines[axis][self.size() - 1]),
        }
    }

    pub(super) fn along(&self, Strip { axis, line }: Strip) -> impl Iterator<Item = Spot> {
        self.lines[1 - axis].iter().map(move |&across| spot(axis, line, across))
    }
}

/// A section's values, and the lines that a grid may use.
pub(super) struct Survey<'a> {
    pub(super) section: &'a Section<'a>,
    pub(super) values: BTreeSet<Spot>,
    pub(super) lines: [Vec<u32>; 2],
}

impl<'a> Survey<'a> {
    /// `drawn` is what borders or names mark out, which is worth a look even if it is empty.
    pub(super) fn new(section: &'a Section<'a>, range: Option<Rect>, drawn: &[Rect]) -> Self {
        let (table, is_in_range) = (section.table, |spot: Spot| range.is_none_or(|range| range.contains(spot)));
        let values: BTreeSet<Spot> = section
            .fields()
            .filter(|&(spot, _)| is_in_range(spot) && section.sort(spot) == Sort::Value)
            .map(|(spot, _)| spot)
            .collect();
        let start = section.title.map_or([section.rows.start, 0], |title| [section.rows.start, title[1]]);
        let anchors: Vec<Spot> =
            values.iter().copied().chain(drawn.iter().chain(&range).map(|rect| rect.first)).chain([start]).collect();
        let near = |axis: usize| {
            let reach = 12 * table.merged_cells().map_or(1, |shape| shape[axis]);
            let lines: BTreeSet<u32> = anchors.iter().map(|anchor| anchor[axis]).collect();
            let lines: BTreeSet<u32> =
                lines.into_iter().flat_map(|line| line.saturating_sub(reach)..=line + reach).collect();
            lines.into_iter().filter(move |&line| {
                range.is_none_or(|range| range.span(axis).contains(&line)) && !table.is_merged_away(axis, line)
            })
        };
        // In text, a line of words is no row, and nor is a ruled or a blank one.
        let has_values = |row: u32| values.range([row, 0]..[row + 1, 0]).next().is_some();
        let is_row = |&row: &u32| {
            table
                .width(row)
                .is_none_or(|width| has_values(row) || (width > 1 && table.fields_in(row..row + 1).next().is_none()))
        };
        let rows: Vec<u32> =
            near(0).filter(|row| section.rows.contains(row) && !section.is_labelled(*row) && is_row(row)).collect();
        let width = rows.iter().filter_map(|&row| table.width(row)).max();
        let columns = near(1).filter(|&column| width.is_none_or(|width| (column as usize) < width)).collect();
        Self { section, values, lines: [rows, columns] }
    }

    fn field(&self, spot: Spot) -> &Field {
        self.section.table.field(spot)
    }

    fn count(&self, spots: impl Iterator<Item = Spot>) -> usize {
        spots.filter(|spot| self.values.contains(spot)).count()
    }

    /// The places of one size, but for those whose first cell `is_free` rules out.
    pub(super) fn places(&self, size: usize, is_free: impl Fn(Spot) -> bool) -> Vec<Place> {
        let (height, width) = box_shape(size);
        let [rows, columns] = [(0, height), (1, width)].map(|(axis, box_length)| self.runs(axis, size, box_length));
        let pairs = rows.iter().flat_map(|rows| columns.iter().map(move |columns| [rows, columns]));
        pairs
            .filter(|[rows, columns]| is_free([rows[0], columns[0]]))
            .take(MOST_PLACES)
            .filter_map(|lines| self.place(lines.map(Vec::clone)))
            .collect()
    }

    /// Lines in a row; or with a blank one between the boxes; or with one blank line put in anywhere.
    fn runs(&self, axis: usize, size: usize, box_length: usize) -> Vec<Vec<u32>> {
        let (lines, used) = (
            &self.lines[axis],
            self.values
                .iter()
                .filter(|&&spot| self.field(spot).meaning() != Meaning::Placeholder)
                .map(|spot| spot[axis])
                .collect::<BTreeSet<u32>>(),
        );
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
            used.len() == size + usize::from(used.len() > size) && used.contains(&run[0]) && used.contains(&run[size])
        };
        let parted = lines
            .windows(size + 1)
            .filter(is_full)
            .flat_map(|run| (1..size).filter_map(move |gap| without(run, &|index| index == gap)));
        let mut runs: Vec<Vec<u32>> = lines.windows(size).map(<[u32]>::to_vec).chain(boxed).chain(parted).collect();
        runs.retain(|run| run[size - 1] - run[0] < 5 * size as u32);
        runs.sort();
        runs.dedup();
        runs
    }

    fn place(&self, lines: [Vec<u32>; 2]) -> Option<Place> {
        let mut place = Place { lines, ..Place::default() };
        let (size, rect, mut seen) = (place.size(), place.rect(), [[DigitSet::EMPTY; 9]; 2]);
        for (row, &line) in place.lines[0].iter().enumerate() {
            for (spot, field) in self.section.table.fields.range([line, rect.first[1]]..=[line, rect.last[1]]) {
                let Ok(column) = place.lines[1].binary_search(&spot[1]) else { continue };
                match (self.section.block, field.meaning()) {
                    (Block::Givens, Meaning::Number(number @ 1..)) if number as usize <= size => {
                        let digit = DigitSet(1 << (number - 1));
                        place.has_repeats |= (seen[0][row] | seen[1][column]).meets(digit);
                        (seen[0][row], seen[1][column], place.cells) =
                            (seen[0][row] | digit, seen[1][column] | digit, place.cells + 1);
                    }
                    (Block::Givens, Meaning::Number(1..) | Meaning::Other) => place.faults += 1,
                    _ if self.values.contains(spot) => place.cells += 1,
                    _ => place.faults += 1,
                }
            }
        }
        if place.faults > 2 && super::pencil_marks::lists(self.section.table, &place).is_some() {
            (place.cells, place.faults) = (size * size, 0);
        }
        (place.cells > 0 || place.faults > 0 || self.values.is_empty()).then_some(())?;
        (0..2).for_each(|axis| self.look_round(&mut place, axis));
        Some(place)
    }

    /// Sorts what stands before and after a grid into headers, strips and spill.
    fn look_round(&self, place: &mut Place, axis: usize) {
        let (lines, own) = (&self.lines[axis], place.lines[axis].clone());
        let [first, last] = [own[0], own[own.len() - 1]].map(|line| lines.partition_point(|&other| other < line));
        place.skipped += last - first + 1 - own.len();
        let is_text = matches!(self.section.table.shape, Shape::Text { .. });
        let values = |line: &u32| self.count(place.along(Strip { axis, line: *line }));
        let assumed = own.iter().take_while(|line| values(line) == 0).count()
            + own.iter().rev().take_while(|line| values(line) == 0).count();
        place.assumed += if is_text && lines.len() == own.len() { 0 } else { assumed };
        for (edge, outwards) in [
            (own[0], lines[..first].iter().rev().take(REACH + 1).collect::<Vec<_>>()),
            (own[own.len() - 1], lines[last + 1..].iter().take(REACH + 1).collect()),
        ] {
            let strips: Vec<Strip> = outwards.into_iter().map(|&line| Strip { axis, line }).collect();
            let counts: Vec<usize> = strips.iter().map(|&strip| self.count(place.along(strip))).collect();
            let headers: Vec<bool> = strips.iter().map(|&strip| self.is_header(place, strip)).collect();
            let is_header = |index: usize| headers.get(index) == Some(&true);
            for (index, (&strip, &count)) in
                strips.iter().zip(&counts).enumerate().take(REACH).filter(|(_, (_, count))| **count > 0)
            {
                let is_thin = counts.get(index + 1).is_none_or(|&next| next == 0) || is_header(index + 1);
                let is_first = index == 0 || counts[0] == 0 || is_header(0);
                let are_numbers = place.along(strip).all(|spot| {
                    !self.values.contains(&spot)
                        || self.field(spot).meaning() != Meaning::Other
                        || self.field(spot).trouble.is_some()
                });
                // What lies past a blank line of text, or past words, is another matter.
                let is_apart = strip.line.abs_diff(edge) as usize > index + 1 && is_text;
                match () {
                    () if is_header(index) => place.beside += count,
                    () if is_thin && is_first && are_numbers && self.section.block == Block::Givens => {
                        place.beside += count;
                        place.strips.push(strip);
                    }
                    () if is_apart
                        && counts.iter().all(|&count| count > 0)
                        && (first >= own.len() || lines.len() > last + own.len()) =>
                    {
                        break;
                    }
                    () => place.spill += count,
                }
            }
        }
    }

    /// Whether fields count from 0 or 1, or all have letters and differ. A cage with its sum is no heading.
    fn is_header(&self, place: &Place, strip: Strip) -> bool {
        let fields: Vec<&Field> = place.along(strip).map(|spot| self.field(spot)).collect();
        let counts_from =
            |start: u32| (start..).zip(&fields).all(|(number, field)| field.meaning() == Meaning::Number(number));
        let is_label = |field: &&Field| field.text.contains(char::is_alphabetic) && !field.text.contains('=');
        counts_from(0)
            || counts_from(1)
            || (fields.iter().all(is_label) && each_once(fields.iter().map(|field| &field.text)).len() == fields.len())
    }
}
