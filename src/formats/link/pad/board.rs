//! Where the board lies among the cells, which may be padded with more for clues outside it.

use serde_json::Value;

use crate::Result;
use crate::decoration::{BLACK, Decoration, Pattern, centre};
use crate::formats::link::fields::{damaged, digit, items, length, number, other_board, text};
use crate::grid::polygon::Point;
use crate::grid::{Axis, Cell, CellSet, Digit, DigitSet, Grid, PerCell, SIZES, boxes, cell_at, row_and_column, step};
use crate::puzzle::Draft;
use crate::words::each_once;

/// No board that we have is looked for in more rows or columns than this.
const MOST_LINES: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) size: usize,
    /// The row and the column of its first cell.
    corner: [usize; 2],
    /// The rows and the columns of all the cells.
    extent: [usize; 2],
}

impl Board {
    /// It is the largest square that regions fill, or that the solution has each digit once in each line of.
    pub(super) fn find(record: &Value, solution: &str) -> Result<Self> {
        let rows = items(&record["cells"]).map(|row| items(row).count());
        let extent @ [height, width] = [rows.clone().count(), rows.max().unwrap_or_default()];
        let placed = |size: usize| {
            let corners = (0..=height - size).flat_map(move |row| (0..=width - size).map(move |column| [row, column]));
            corners.map(move |corner| Self { size, corner, extent })
        };
        let longest_region = items(&record["regions"]).map(|region| items(region).count()).max().unwrap_or_default();
        let sizes = (4..=9).rev().filter(|&size| size <= height.min(width) && height.max(width) <= MOST_LINES);
        let is_it = |board: &Self| {
            (longest_region <= board.size
                && board.regions(record).iter().filter(|cells| cells.len() == board.size).count() == board.size)
                || board.solution(solution).is_some()
        };
        let board = sizes.flat_map(placed).find(is_it).unwrap_or(Self { size: height, corner: [0, 0], extent });
        match SIZES.contains(&board.size) && board.size <= width && (height == width || is_it(&board)) {
            true => Ok(board),
            false if board.size < height => Err(other_board(&format!("a board of {0}×{0}", board.size))),
            false => Err(other_board(&format!("a board of {height}×{width}"))),
        }
    }

    pub(super) fn is_padded(&self) -> bool {
        self.extent != [self.size; 2]
    }

    /// From SudokuPad's `[row, column]`.
    pub(super) fn point(&self, pair: &Value) -> Option<Point> {
        Some(self.shifted([length(&pair[1])?, length(&pair[0])?]))
    }

    pub(super) fn shifted(&self, [x, y]: Point) -> Point {
        [x - self.corner[1] as f64, y - self.corner[0] as f64].map(|at| (at * 1e3).round() / 1e3)
    }

    /// Those of a list that are on the board.
    pub(super) fn cells(&self, list: &Value) -> CellSet {
        let is_on = |point: &Point| point.iter().all(|at| (0.0..self.size as f64).contains(at));
        let points = items(list).filter_map(|pair| self.point(pair)).filter(is_on);
        points.map(|[x, y]| cell_at(self.size, y as usize, x as usize)).collect()
    }

    fn regions(&self, record: &Value) -> Vec<CellSet> {
        each_once(
            items(&record["regions"])
                .take(MOST_LINES * MOST_LINES)
                .map(|region| self.cells(region))
                .filter(|cells| !cells.is_empty()),
        )
    }

    /// What a stored solution has in each cell of the board.
    fn characters(&self, solution: &str) -> PerCell<char> {
        let all: Vec<char> = solution.chars().take(MOST_LINES * MOST_LINES).collect();
        PerCell::from_fn(|cell| {
            let (row, column) = row_and_column(self.size, cell);
            let place = (self.corner[0] + row) * self.extent[1] + self.corner[1] + column;
            all.get(place).copied().filter(|_| row < self.size).unwrap_or('.')
        })
    }

    /// The stored solution, if it is an ordinary grid here.
    pub(super) fn solution(&self, solution: &str) -> Option<Grid> {
        let (size, characters) = (self.size, self.characters(solution));
        let grid = Grid::from_fn(|cell| Digit::from_char(characters[cell]));
        let digits =
            |(axis, index): (Axis, usize)| axis.line(size, index).filter_map(|cell| grid[cell]).collect::<DigitSet>();
        Axis::lines(size).all(|line| digits(line) == DigitSet::up_to(size)).then_some(grid)
    }

    /// Whether a solution has a digit twice in a line, or one that this board lacks.
    pub(super) fn is_unusual(&self, solution: &str) -> bool {
        let characters = self.characters(solution);
        Axis::lines(self.size).any(|(axis, index)| {
            let digits: Vec<u32> =
                axis.line(self.size, index).filter_map(|cell| characters[cell].to_digit(10)).collect();
            each_once(&digits).len() < digits.len()
                || digits.iter().any(|&digit| !(1..=self.size).contains(&(digit as usize)))
        })
    }

    /// Whether a given is too large for it, or a region that is not the whole board.
    pub(super) fn has_other_digits(&self, record: &Value) -> bool {
        let rows = items(&record["cells"]).skip(self.corner[0]).take(self.size);
        let mut givens = rows
            .flat_map(|row| items(row).skip(self.corner[1]).take(self.size))
            .filter_map(|cell| number(&cell["value"]));
        givens.any(|given| !(1..=self.size).contains(&(given as usize)))
            || (self.size < 9 && self.regions(record).iter().any(|cells| (self.size + 1..=9).contains(&cells.len())))
    }

    /// The givens. Whatever else is written in a cell is a drawing, and so is a cell of the padding.
    pub(super) fn draft(&self, record: &Value) -> Result<Draft> {
        let mut draft = Draft::new(self.size)?;
        for (row, cells) in items(&record["cells"]).enumerate() {
            for (column, cell) in cells.as_array().ok_or_else(damaged)?.iter().enumerate() {
                let at @ [x, y] = self.shifted([column as f64 + 0.5, row as f64 + 0.5]);
                let place = self.cells(&serde_json::json!([[row, column]])).first();
                match (place.zip(digit(&cell["value"]).filter(|digit| digit.index() < self.size)), text(&cell["value"]))
                {
                    (Some((cell, digit)), _) => draft.givens[cell] = Some(digit),
                    (None, Some(value)) => draft.shown.drawings.push(Decoration::text(at, value, 0.6)),
                    (None, None) => {}
                }
                let marks: String =
                    ["centremarks", "pencilMarks"].iter().flat_map(|key| items(&cell[key])).filter_map(text).collect();
                draft.shown.drawings.extend((!marks.is_empty()).then(|| Decoration::text([x, y + 0.36], marks, 0.2)));
            }
        }
        Ok(draft)
    }

    /// Regions that do not each hold every digit are only drawn.
    pub(super) fn add_regions(&self, record: &Value, stored: Option<&Grid>, draft: &mut Draft) {
        let (size, drawn) = (self.size, self.regions(record));
        let holds_all = |&cells: &CellSet| {
            cells.len() == size && stored.is_none_or(|stored| stored.to_lists(size).union(cells).len() == size)
        };
        let regions = if drawn.is_empty() && stored.is_some() { boxes(size) } else { drawn.clone() };
        let regions: Vec<CellSet> = regions.into_iter().filter(holds_all).collect();
        if regions.len() == size && regions.iter().copied().collect::<CellSet>() == CellSet::board(size) {
            return draft.set_regions(&regions);
        }
        draft.is_boxless = true;
        let border = |cells: CellSet, cell: Cell, (down, right): (isize, isize)| {
            step(size, cell, down, right).filter(|&other| !cells.contains(other))?;
            let ([x, y], [across, down]) = (centre(size, cell), [right, down].map(|way| way as f64 / 2.0));
            let points = vec![[x + across - down, y + down - across], [x + across + down, y + down + across]];
            Some(Decoration::Line { points, colour: BLACK, width: 0.045, pattern: Pattern::Solid })
        };
        for cells in drawn.into_iter().take(size * size) {
            let sides =
                cells.iter().flat_map(|cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|way| border(cells, cell, way)));
            draft.shown.drawings.extend(sides.flatten());
        }
    }
}
