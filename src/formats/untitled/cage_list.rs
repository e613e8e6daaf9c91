//! A killer as a list of sums and cells. Every reading is tried, and the right one tiles the board.

use std::fmt;

use super::{Cage, Clues, Line, Untitled};
use crate::Error;
use crate::address::parse_spot;
use crate::formats::labels::is_keyword_line;
use crate::grid::{CellSet, SIZES, cell_at, grid_name, grid_neighbours};
use crate::words::{counted, quoted};

/// Words that a list may have among its numbers.
const FILLERS: &str = "cage cages sum total target value cell cells row col column size in x y";

/// Where the sum stands on a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sum {
    First,
    Last,
    /// The first number is the cage's size, or counts the cages.
    Second,
    BeforeSize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// `2,3`, `r2c3` or `C2`.
    Pair,
    /// `23`.
    TwoFigures,
    /// `12`, counting along the rows.
    Index,
}

#[derive(Debug, Clone, Copy)]
struct Reading {
    size: usize,
    order: Sum,
    spelling: Spelling,
    base: u32,
}

struct Numbers<'a> {
    row: u32,
    text: &'a str,
    /// None if the line has other words.
    numbers: Vec<u32>,
}

pub(super) fn find(lines: &[Line]) -> Vec<Untitled> {
    let lines: Vec<Numbers> =
        lines.iter().map(|&(row, text)| Numbers { row, text, numbers: numbers(text).unwrap_or_default() }).collect();
    let mut found = Vec::new();
    for reading in Reading::all() {
        let mut start = 0;
        while start < lines.len() {
            let (list, length) =
                (lines[start].numbers.len() > 1).then(|| reading.list(&lines[start..])).flatten().unzip();
            start += length.filter(|_| list.as_ref().is_some_and(Untitled::is_whole)).unwrap_or(1);
            found.extend(list);
        }
    }
    found
}

/// The numbers of a line, with the name of a cell as its row and its column.
fn numbers(line: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let is_a_label = |(label, _): &(&str, &str)| label.len() <= 2 && label.chars().all(char::is_alphabetic);
    let line = line.trim().split_once(':').filter(is_a_label).map_or(line, |(_, rest)| rest);
    for word in line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let figure = |byte: u8| u32::from(byte - b'0');
        match *word.to_ascii_lowercase().as_bytes() {
            [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9'] => numbers.extend([figure(row), figure(column)]),
            [column @ b'a'..=b'i', row @ b'1'..=b'9'] => numbers.extend([figure(row), u32::from(column - b'a') + 1]),
            _ if FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word)) => {}
            _ => numbers.push(word.parse().ok()?),
        }
    }
    Some(numbers)
}

impl Reading {
    fn all() -> impl Iterator<Item = Self> {
        let orders = [Sum::First, Sum::Last, Sum::Second, Sum::BeforeSize];
        let spellings = [Spelling::Pair, Spelling::TwoFigures, Spelling::Index];
        let shapes = orders.into_iter().flat_map(move |order| spellings.map(|spelling| (order, spelling)));
        shapes.flat_map(|(order, spelling)| {
            SIZES.into_iter().flat_map(move |size| [1, 0].map(|base| Self { size, order, spelling, base }))
        })
    }

    /// The list that starts at the first line, and how many lines it takes. One that has a slip is an error.
    fn list(self, lines: &[Numbers]) -> Option<(Untitled, usize)> {
        let board = CellSet::board(self.size);
        let (mut cages, mut covered, mut slip, mut length, mut next) = (Vec::new(), CellSet::EMPTY, None, 0, 0);
        while covered != board && next < lines.len() {
            match self.cage(&lines[next..]).filter(|(cells, ..)| !cells.meets(covered)) {
                Some((cells, sum, taken)) => {
                    cages.push(Cage { name: format!("cage {}", cages.len() + 1), cells, sum: Some(sum) });
                    (covered, next) = (covered | cells, next + taken);
                    length = next;
                }
                None if cages.is_empty() => return None,
                None if slip.is_some() => break,
                None => (slip, next) = (Some(next), next + 1),
            }
        }
        let is_usual = |cage: &&Cage| {
            cage.cells.len() > 1 && cage.cells.pieces(|cell| grid_neighbours(self.size, cell)).len() == 1
        };
        (4 * covered.len() >= 3 * board.len() && 2 * cages.iter().filter(is_usual).count() > cages.len())
            .then_some(())?;
        // Cages that are written as documented need not cover the board.
        (covered == board && slip.is_none() || !is_keyword_line(lines[0].text)).then_some(())?;
        let is_lettered = lines[0].text.split(|c: char| !c.is_alphanumeric()).any(|word| parse_spot(word).is_some());
        let letters = if is_lettered { ". A letter is a column" } else { "" };
        let reading = format!("{}: {self}{letters}", counted(cages.len(), "cage"));
        let clues = match (slip.filter(|&slip| slip < length), (board - covered).first()) {
            (None, None) => Ok(Clues::Listed(cages)),
            (Some(slip), _) => Err(Error::invalid(
                format!(
                    "in a list of cages, {} is no cage, or has a cell of one above it",
                    quoted(lines[slip].text.trim())
                ),
                format!("Check its sum and its cells. The others have {self}"),
            )),
            (None, Some(cell)) => Err(Error::invalid(
                format!("this list of cages has none for {}", grid_name(self.size, cell)),
                "Look for a missing or mistyped line, also just above and below. If cages are not to cover the board, \
                 write each below a grid, like cage r1c1-r1c2 total 15",
            )),
        };
        Some((
            Untitled { rows: lines[0].row..=lines[length - 1].row, size: self.size, clues, is_exact: true, reading },
            length,
        ))
    }

    /// The cells and the sum of the cage that starts at the first line, and how many lines it takes.
    fn cage(self, lines: &[Numbers]) -> Option<(CellSet, u32, usize)> {
        let (sum, count, cells) = match (self.order, &lines[0].numbers[..]) {
            (Sum::First, [sum, cells @ ..]) | (Sum::Last, [cells @ .., sum]) => (*sum, 0, cells),
            (Sum::Second, [count, sum, cells @ ..]) | (Sum::BeforeSize, [sum, count, cells @ ..]) => {
                (*sum, *count as usize, cells)
            }
            _ => return None,
        };
        // After its size and its sum, a cage may have a line for each cell.
        let below = if cells.is_empty() && count <= self.size { lines.get(1..=count)? } else { &[] };
        let width = if self.spelling == Spelling::Pair { 2 } else { 1 };
        let mut set = CellSet::EMPTY;
        for numbers in cells.chunks(width).chain(below.iter().map(|line| &line.numbers[..])) {
            let index = |number: u32| Some(number.checked_sub(self.base)? as usize);
            let (row, column) = match (self.spelling, numbers) {
                (Spelling::Pair, &[row, column]) => (index(row)?, index(column)?),
                (Spelling::TwoFigures, &[number]) => (index(number / 10)?, index(number % 10)?),
                (Spelling::Index, &[number]) => (index(number)? / self.size, index(number)? % self.size),
                _ => return None,
            };
            let cell = (row.max(column) < self.size).then(|| cell_at(self.size, row, column))?;
            (!set.contains(cell) && set.len() < self.size).then(|| set.insert(cell))?;
        }
        let least = set.len() * (set.len() + 1) / 2;
        let most = least + set.len() * (self.size - set.len());
        (!set.is_empty() && (least..=most).contains(&(sum as usize))).then_some((set, sum, 1 + below.len()))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sum = match self.order {
            Sum::First | Sum::BeforeSize => "first",
            Sum::Second => "second",
            Sum::Last => "last",
        };
        let cells = match self.spelling {
            Spelling::Pair | Spelling::TwoFigures => "by its row and column",
            Spelling::Index => "by its place along the rows",
        };
        write!(f, "the sum {sum}, and each cell {cells}, counted from {}", self.base)
    }
}
