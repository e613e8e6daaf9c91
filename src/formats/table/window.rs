//! The ways that a grid, with its sums and headers, can lie over the values of a section.

use super::content::Content;
use super::sections::{Block, Section};
use super::{Field, Table};
use crate::address::{Rect, Spot};
use crate::formats::fields::Meaning;
use crate::puzzle::{Cell, box_shape, row_and_column};

/// Where a grid lies along one axis.
#[derive(Debug, Clone)]
struct Run {
    lines: Vec<u32>,
    /// Blank lines between the boxes.
    gaps: Vec<u32>,
    /// The lines beside the grid that hold values: sums, or a header.
    strips: Vec<u32>,
}

#[derive(Debug, Clone)]
pub(super) struct Window {
    /// The grid's rows, and its columns.
    pub(super) lines: [Vec<u32>; 2],
    /// The row that holds the column sums, and the column that holds the row sums.
    pub(super) sums: [Option<u32>; 2],
    /// The grid with its sums and headers.
    pub(super) whole: Rect,
    pub(super) has_gaps: bool,
}

pub(super) fn spot(axis: usize, line: u32, across: u32) -> Spot {
    if axis == 0 { [line, across] } else { [across, line] }
}

impl Window {
    pub(super) fn size(&self) -> usize {
        self.lines[0].len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let (row, column) = row_and_column(self.size(), cell);
        [self.lines[0][row], self.lines[1][column]]
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Spot)> {
        (0..self.size() * self.size()).map(Cell::from_index).map(|cell| (cell, self.spot(cell)))
    }

    pub(super) fn grid(&self) -> Rect {
        Rect {
            first: [0, 1].map(|axis| self.lines[axis][0]),
            last: [0, 1].map(|axis| self.lines[axis][self.size() - 1]),
        }
    }

    /// The fields of the strip of sums that lies along one line of `axis`.
    pub(super) fn strip(&self, axis: usize) -> impl Iterator<Item = Spot> {
        self.sums[axis]
            .into_iter()
            .flat_map(move |line| self.lines[1 - axis].iter().map(move |&across| spot(axis, line, across)))
    }

    pub(super) fn sum_strips(&self) -> usize {
        self.sums.iter().flatten().count()
    }
}

/// The rows and columns that a grid may use.
pub(super) fn frame(section: &Section, content: &Content, range: Option<Rect>) -> [Vec<u32>; 2] {
    let table = section.table;
    let extent = Rect::around(content.values.iter().copied());
    let start = [section.rows.start, section.title.map_or(0, |title| title[1])];
    let reach = range.unwrap_or(extent.unwrap_or(Rect::sized(start, 1, 1)).grown(12));
    let rows = reach
        .span(0)
        .take(64)
        .filter(|&row| section.rows.contains(&row) && !section.is_labelled(row) && table.width(row) != Some(0));
    let mut frame = [rows.collect::<Vec<u32>>(), reach.span(1).take(64).collect()];
    for axis in 0..2 {
        // Words in line with the values are a wall that the grid does not pass.
        let Some(extent) = extent else { continue };
        let is_beside = |word: &&Spot| {
            extent.span(1 - axis).contains(&word[1 - axis]) || (axis == 0 && table.width(word[0]).is_some())
        };
        for wall in content
            .words
            .iter()
            .filter(is_beside)
            .map(|word| word[axis])
            .filter(|wall| !extent.span(axis).contains(wall))
        {
            frame[axis].retain(|&line| if wall < extent.first[axis] { line > wall } else { line < wall });
        }
    }
    if let Some(width) = frame[0].iter().filter_map(|&row| table.width(row)).max() {
        frame[1].retain(|&column| (column as usize) < width);
    }
    frame
}

/// Every window of a size inside the frame that covers all the values.
pub(super) fn windows(section: &Section, values: &[Spot], frame: &[Vec<u32>; 2], size: usize) -> Vec<Window> {
    let (height, width) = box_shape(size);
    let [rows, columns] =
        [(0, height), (1, width)].map(|(axis, box_length)| runs(&frame[axis], values, axis, size, box_length));
    let pairs = rows.iter().flat_map(|rows| columns.iter().map(move |columns| [rows, columns]));
    pairs.filter_map(|runs| window(section, values, runs)).collect()
}

fn runs(frame: &[u32], values: &[Spot], axis: usize, size: usize, box_length: usize) -> Vec<Run> {
    let mut used: Vec<u32> = values.iter().map(|spot| spot[axis]).collect();
    used.sort_unstable();
    used.dedup();
    let run = |start: usize, length: usize| {
        let span = frame.get(start..start + length)?;
        let (mut lines, mut gaps) = (Vec::new(), Vec::new());
        for (index, &line) in span.iter().enumerate() {
            (if length > size && index % (box_length + 1) == box_length { &mut gaps } else { &mut lines }).push(line);
        }
        let beside = &frame[start.saturating_sub(2)..frame.len().min(start + length + 2)];
        let strips: Vec<u32> = used.iter().copied().filter(|line| !span.contains(line)).take(3).collect();
        (strips.len() <= 2 && strips.iter().all(|strip| beside.contains(strip))).then_some(Run { lines, gaps, strips })
    };
    let lengths = [size, size + size / box_length - 1];
    lengths.into_iter().flat_map(|length| (0..frame.len()).filter_map(move |start| run(start, length))).collect()
}

fn window(section: &Section, values: &[Spot], runs: [&Run; 2]) -> Option<Window> {
    let table = section.table;
    for &value in values {
        let is_filler = matches!(table.field(value).meaning(), Meaning::Placeholder);
        let is_in_gap = (0..2).any(|axis| runs[axis].gaps.contains(&value[axis]));
        let is_corner = (0..2).all(|axis| runs[axis].strips.contains(&value[axis]));
        if (is_in_gap && !is_filler) || (is_corner && matches!(table.field(value).meaning(), Meaning::Number(1..))) {
            return None;
        }
    }
    let mut sums = [None; 2];
    for axis in 0..2 {
        let (lines, strips) = (&runs[axis].lines, &runs[axis].strips);
        for &strip in strips {
            let fields: Vec<&Field> =
                runs[1 - axis].lines.iter().map(|&across| table.field(spot(axis, strip, across))).collect();
            // Between a strip and the grid there may be another strip, or a ruled line of text.
            let between = if strip < lines[0] { strip + 1..lines[0] } else { lines[lines.len() - 1] + 1..strip };
            let is_near =
                between.into_iter().all(|line| strips.contains(&line) || (axis == 0 && table.width(line) == Some(0)));
            let is_empty = fields.iter().all(|field| matches!(field.meaning(), Meaning::Blank));
            if !is_header(&fields, section.block)
                && !is_empty
                && (!is_near || section.block != Block::Givens || sums[axis].replace(strip).is_some())
            {
                return None;
            }
        }
    }
    let ends = |axis: usize| runs[axis].lines.iter().chain(&runs[axis].strips).copied();
    let whole = Rect { first: [ends(0).min()?, ends(1).min()?], last: [ends(0).max()?, ends(1).max()?] };
    Some(Window {
        lines: runs.map(|run| run.lines.clone()),
        sums,
        whole,
        has_gaps: runs.iter().any(|run| !run.gaps.is_empty()),
    })
}

/// Whether fields count from 0 or 1, or all have letters and differ. A cage with its sum is no heading.
fn is_header(fields: &[&Field], block: Block) -> bool {
    let counts_from =
        |start: u32| (start..).zip(fields).all(|(number, field)| field.meaning() == Meaning::Number(number));
    let is_lettered = fields.iter().all(|field| field.text.contains(char::is_alphabetic))
        && fields
            .iter()
            .enumerate()
            .all(|(index, field)| fields[..index].iter().all(|earlier| earlier.text != field.text))
        && (block != Block::Cages || fields.iter().all(|field| !field.text.contains('=')));
    counts_from(0) || counts_from(1) || is_lettered
}

/// Rectangles that the sheet marks out: defined names, and blocks of bordered or filled cells.
pub(super) fn marked_out(table: &Table, near: Rect) -> Vec<Rect> {
    let super::Shape::Sheet { named } = &table.shape else { return Vec::new() };
    let near = near.grown(10);
    let looks = || table.looks.range(near.first..=near.last).filter(|(spot, _)| near.contains(**spot));
    let bordered = looks().filter(|(_, look)| look.borders != super::Look::default().borders);
    // A border may be stored with the cell outside it, so each counts as a line between cells.
    let corners = bordered.flat_map(|(&at, look)| {
        let sides = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .filter(|&(axis, side)| look.borders[axis][side] != super::Weight::None);
        sides.flat_map(move |(axis, side)| [0, 1].map(|end| spot(axis, at[axis] + side as u32, at[1 - axis] + end)))
    });
    let ruled = blocks(corners.collect())
        .into_iter()
        .filter(|rect| rect.length(0) > 1 && rect.length(1) > 1)
        .map(|rect| Rect { last: rect.last.map(|line| line - 1), ..rect });
    let filled = blocks(looks().filter(|(_, look)| look.fill.is_some()).map(|(&spot, _)| spot).collect());
    named.iter().copied().chain(ruled).chain(filled).collect()
}

/// The rectangle round each group of spots that touch.
fn blocks(mut spots: std::collections::BTreeSet<Spot>) -> Vec<Rect> {
    let mut rects = Vec::new();
    while let Some(start) = spots.pop_first() {
        let mut block = vec![start];
        let mut next = 0;
        while let Some(&at) = block.get(next) {
            block.extend(Rect::sized(at, 1, 1).grown(1).spots().filter(|spot| spots.remove(spot)));
            next += 1;
        }
        rects.extend(Rect::around(block));
    }
    rects
}
