//! Picks the one window that a section's grid lies in, or says why it cannot.

use super::content::Content;
use super::sections::{Block, Section};
use super::window::{Window, frame, marked_out, windows};
use super::{Shape, no_grid};
use crate::address::{Rect, Spot, a1};
use crate::formats::Reader;
use crate::formats::fields::Meaning;
use crate::puzzle::{SIZES, check_size};
use crate::words::{counted, one_of};
use crate::{Error, Result};

pub(super) struct Search<'a> {
    pub(super) section: &'a Section<'a>,
    pub(super) content: Content,
    frame: [Vec<u32>; 2],
    marked: Vec<Rect>,
    /// The grid's first cell, if the person has said.
    corner: Option<Spot>,
}

impl<'a> Search<'a> {
    pub(super) fn new(section: &'a Section<'a>, range: Option<Rect>) -> Self {
        let corner = range.filter(|range| range.first == range.last).map(|range| range.first);
        let range = range.filter(|_| corner.is_none());
        let mut content = Content::of(section, range);
        let extent = Rect::around(content.values.iter().copied()).or(section
            .table
            .looks
            .keys()
            .next()
            .map(|&spot| Rect::sized(spot, 1, 1)));
        let mut marked = extent
            .filter(|extent| extent.length(0) < 64)
            .map(|extent| marked_out(section.table, extent))
            .unwrap_or_default();
        marked.retain(|rect| {
            (4..=12).contains(&rect.length(0))
                && rect.length(0) == rect.length(1)
                && section.rows.contains(&rect.first[0])
        });
        marked.iter().for_each(|rect| content.keep_within(rect.grown(2)));
        let range = range.or(marked.first().copied().filter(|_| content.values.is_empty()));
        Self { section, frame: frame(section, &content, range), content, marked, corner }
    }

    /// Whether the grid could have lain anywhere else.
    pub(super) fn has_spare_lines(&self, window: &Window) -> bool {
        (0..2).any(|axis| self.frame[axis].iter().any(|line| !window.whole.span(axis).contains(line)))
    }

    /// Whether there is anything like a grid, as opposed to a few numbers or a long table.
    pub(super) fn is_promising(&self) -> bool {
        let extent = Rect::around(self.content.values.iter().copied());
        let is_digit = |spot: &&Spot| {
            matches!(self.section.table.field(**spot).meaning(), Meaning::Number(..=45) | Meaning::Placeholder)
        };
        let digits = self.content.values.iter().filter(is_digit).count();
        let is_square = extent.is_some_and(|extent| (0..2).all(|axis| (3..=13).contains(&extent.length(axis))));
        (is_square && digits > 3 && 2 * digits > self.content.values.len()) || (digits > 0 && !self.marked.is_empty())
    }

    fn is_marked(&self, window: &Window) -> bool {
        self.marked
            .iter()
            .any(|&rect| rect == window.grid() || (rect == window.whole && rect.length(0) == window.size() + 1))
    }

    /// The fields of a window that cannot be what it takes them for.
    fn faults(&self, window: &Window) -> usize {
        let meaning = |spot| self.section.table.field(spot).meaning();
        let is_bad_digit = |spot| {
            matches!(meaning(spot), Meaning::Other)
                || matches!(meaning(spot), Meaning::Number(number) if number as usize > window.size())
        };
        let sums = (0..2).flat_map(|axis| window.strip(axis)).filter(|&spot| meaning(spot) == Meaning::Other);
        if self.section.block == Block::Givens {
            window.cells().filter(|&(_, spot)| is_bad_digit(spot)).count() + sums.count()
        } else {
            0
        }
    }

    /// The lines of a window in a sheet that nothing shows to be part of it.
    fn assumed_lines(&self, window: &Window) -> usize {
        let extent = Rect::around(self.content.values.iter().copied())
            .filter(|_| self.section.table.sheet.is_some() && !self.is_marked(window));
        extent
            .map_or(0, |extent| (0..2).map(|axis| window.whole.length(axis).saturating_sub(extent.length(axis))).sum())
    }

    /// A lone strip of small numbers is as likely to be a line typed twice as to be sums.
    fn is_doubtful(&self, window: &Window) -> bool {
        let is_large = |spot| matches!(self.section.table.field(spot).meaning(), Meaning::Number(10..));
        let is_square = self.frame.iter().all(|lines| lines.len() == window.size() + 1)
            && window.sums.iter().zip(&self.frame).all(|(sums, lines)| sums.is_none_or(|line| line == lines[0]))
            && window.lines[0][0] > self.frame[0][0]
            && window.lines[1][0] > self.frame[1][0];
        let is_shown = self.corner.is_some() || self.is_marked(window) || is_square;
        window.sum_strips() == 1 && !is_shown && !(0..2).any(|axis| window.strip(axis).any(is_large))
    }

    /// The best windows of one size. A table that can be a plain grid is one.
    fn best(&self, size: usize) -> Vec<Window> {
        let mut windows = windows(self.section, &self.content.values, &self.frame, size);
        windows.retain(|window| self.corner.is_none_or(|corner| window.grid().first == corner));
        keep_least(&mut windows, |window| {
            (
                !self.is_marked(window),
                window.has_gaps || window.sum_strips() > 0,
                self.faults(window),
                self.is_doubtful(window),
            )
        });
        // Nothing belongs in the corner between two strips of sums, not even a placeholder.
        let fills_corner = |window: &Window| matches!(window.sums, [Some(row), Some(column)] if self.section.table.field([row, column]).meaning() != Meaning::Blank);
        keep_least(&mut windows, |window| (window.has_gaps, fills_corner(window)));
        windows
    }

    /// The window of the givens. `is_solvable` tells apart those that fit equally well.
    pub(super) fn givens(&self, size: Option<usize>, is_solvable: impl Fn(&Window) -> bool) -> Result<Window> {
        let sizes = SIZES.into_iter().filter(|&known| size.is_none_or(|size| size == known));
        let mut choices: Vec<Vec<Window>> =
            sizes.map(|size| self.best(size)).filter(|windows| !windows.is_empty()).collect();
        let is_small = |window: &Window| window.size() < 9 && size.is_none();
        choices.retain(|windows| {
            !is_small(&windows[0])
                || windows[0].sum_strips() != 1
                || (self.faults(&windows[0]) == 0 && !self.is_doubtful(&windows[0]))
        });
        let is_sole = choices.len() == 1;
        let rank = |windows: &Vec<Window>| {
            let window = &windows[0];
            let is_forced =
                is_small(window) && window.sum_strips() > 0 && !is_sole && !windows.iter().any(&is_solvable);
            let faults = self.faults(window) + 2 * usize::from(is_forced);
            (!self.is_marked(window), faults > 0, self.assumed_lines(window), faults)
        };
        let mut windows = choices.into_iter().min_by_key(rank).ok_or_else(|| self.misfit(size.unwrap_or(9)))?;
        if self.is_doubtful(&windows[0]) {
            return Err(self.misfit(windows[0].size()));
        }
        if windows.len() > 1 && self.faults(&windows[0]) == 0 {
            let solvable: Vec<&Window> = windows.iter().take(40).filter(|window| is_solvable(window)).collect();
            return match solvable[..] {
                [window] if windows.len() <= 40 => Ok(window.clone()),
                _ => Err(self.unplaced(&windows)),
            };
        }
        Ok(windows.swap_remove(0))
    }

    /// The window of a titled block: straight under its title, or where the givens are.
    pub(super) fn block(&self, options: &Reader, givens: Option<&Window>) -> Result<Window> {
        let size = givens.map(Window::size).or(options.size);
        let sizes = SIZES.into_iter().filter(|&known| size.is_none_or(|size| size == known));
        let choices = sizes.map(|size| self.best(size)).filter(|windows| !windows.is_empty());
        let is_whole = |window: &Window| self.content.values.len() == window.size() * window.size();
        let mut windows =
            choices.min_by_key(|windows| !is_whole(&windows[0])).ok_or_else(|| self.misfit(size.unwrap_or(9)))?;
        let (title, beside) = (self.section.title, givens.map(|givens| givens.grid().first));
        let row =
            if title.is_some() { self.frame[0].first().copied() } else { Some(beside.map_or(0, |first| first[0])) };
        let columns =
            [title.map(|title| title[1]).or(beside.map(|first| first[1])), beside.map(|first| first[1]), Some(0)];
        keep_least(&mut windows, |window| {
            (Some(window.whole.first[0]) != row, columns.map(|column| Some(window.whole.first[1]) != column))
        });
        if windows.len() > 1 {
            return Err(self.in_block(Error::ambiguous(
                "its place is unclear",
                "Put it straight under its title, or draw a border round it",
            )));
        }
        Ok(windows.swap_remove(0))
    }

    fn in_block(&self, error: Error) -> Error {
        let block = self.section.block;
        self.section.table.placed(if block == Block::Givens {
            error
        } else {
            error.at(format!("the {} block", block.title()))
        })
    }

    fn unplaced(&self, windows: &[Window]) -> Error {
        let mut corners: Vec<String> = windows.iter().map(|window| a1(window.grid().first)).collect();
        corners.dedup();
        let cause = format!(
            "the grid could start at {}, as an edge of it is empty or may be sums",
            one_of(corners.iter().take(4))
        );
        self.in_block(Error::ambiguous(cause, format!("Name its first cell, as in --range {}", corners[0])))
    }

    /// Says how the values differ from a grid.
    fn misfit(&self, size: usize) -> Error {
        let Some(extent) = Rect::around(self.content.values.iter().copied()).filter(|_| self.content.values.len() > 3)
        else {
            return self.in_block(no_grid());
        };
        let table = self.section.table;
        let length = |axis: usize| match table.shape {
            Shape::Text { .. } if self.frame[axis].len() < size => self.frame[axis].len(),
            Shape::Text { .. } if axis == 0 => {
                extent.span(0).filter(|&row| table.width(row) != Some(0)).count().max(size)
            }
            _ => extent.length(axis).max(size.min(self.frame[axis].len())),
        };
        let [rows, columns] = [0, 1].map(length);
        if let Some(error) =
            check_size(rows).err().filter(|_| rows == columns && !(size + 1..=size + 2).contains(&rows))
        {
            return self.in_block(error);
        }
        let cause = match (rows == size, columns == size) {
            _ if rows > 2 * size && columns < size => {
                format!("{rows} short rows were found, which may be a list of cages, a format that is not read")
            }
            (false, true) => format!("{} were found where {size} are needed", counted(rows, "row")),
            (true, false) => format!("{} were found where {size} are needed", counted(columns, "column")),
            _ => format!(
                "{} and {} were found where {size} of each are needed",
                counted(rows, "row"),
                counted(columns, "column")
            ),
        };
        let remedy = match self.section.block {
            _ if rows > 2 * size && columns < size => {
                "Write a line cages, and under it a label for each cell, with the sum in one: a=15"
            }
            Block::Givens => {
                "Look for a missing or extra line; or give the grid's range, as in --range A1:I9, or its first cell if it has sums beside it"
            }
            _ => "Look for a missing or extra line",
        };
        self.in_block(Error::invalid(cause, remedy).at(extent))
    }
}

fn keep_least<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let least = items.iter().map(&key).min();
    items.retain(|item| Some(key(item)) == least);
}
