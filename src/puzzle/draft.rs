//! A puzzle as a file or a person states it, right or not.

use super::vetting::Vetting;
use super::{About, DIAGONALS, Fault, Puzzle, Shown};
use crate::grid::{Axis, Cell, CellSet, Cracked, Diagonals, Digit, Grid, Layout, cell_at, check_size};
use crate::rules::Clue;
use crate::words::each_once;
use crate::{Error, Result};

/// Givens, clues and regions that need not make a [`Puzzle`] yet. It can be drawn by a
/// [`BoardView`](crate::BoardView), told its [`faults`](Self::faults), and corrected.
///
/// ```
/// use pencilmark::{Position, Setting};
///
/// let json = r#"{"givens": "1.....2..3......", "cages": [{"sum": 71, "cells": [14, 15]}]}"#;
/// let mut draft = json.parse::<Position>().unwrap_err().draft().unwrap().clone();
/// let fault = &draft.faults()[0];
/// assert_eq!(fault.error.cause(), "two different digits cannot sum to 71");
/// let cage = draft.remove_clue(fault.clue.unwrap()).unwrap();
/// draft.add_clue(cage.with("sum", Setting::Number(7))?);
/// assert_eq!(draft.build()?.summary(), "4×4 killer, 3 givens, 1 cage");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Draft {
    pub(crate) about: About,
    pub(crate) shown: Shown,
    pub(crate) size: usize,
    pub(crate) givens: Grid,
    /// The label of each cell's region.
    pub(crate) regions: Option<Vec<String>>,
    pub(crate) is_boxless: bool,
    pub(crate) diagonals: Diagonals,
    pub(crate) cracked: Option<Cracked>,
    /// Each clue, after the place where the file has it, if that is not obvious from the clue.
    pub(crate) clues: Vec<(String, Clue)>,
}

impl Draft {
    /// A classic board with nothing on it.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn new(size: usize) -> Result<Self> {
        let (about, shown, givens, regions, is_boxless, diagonals, cracked, clues) = Default::default();
        Ok(Self { about, shown, size: check_size(size)?, givens, regions, is_boxless, diagonals, cracked, clues })
    }

    /// The number of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cell at a row and a column, both counted from 1.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let on_board = [row, column].iter().all(|line| (1..=self.size).contains(line));
        on_board.then(|| cell_at(self.size, row - 1, column - 1))
    }

    /// Gives it a title, or takes that away.
    pub fn set_name(&mut self, name: Option<&str>) {
        self.about.name = name.map(str::to_owned);
    }

    /// The digit that is given for a cell.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell]
    }

    /// Gives a digit for a cell, or none.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens[cell] = digit;
    }

    /// The clues in the order that they were added. They are numbered from 0.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = &Clue> {
        self.clues.iter().map(|(_, clue)| clue)
    }

    /// Adds a clue after the others.
    pub fn add_clue(&mut self, clue: Clue) {
        self.add("", clue);
    }

    /// Takes out the clue with this number, if there is one. Those after it move up.
    pub fn remove_clue(&mut self, number: usize) -> Option<Clue> {
        (number < self.clues.len()).then(|| self.clues.remove(number).1)
    }

    /// The label of a cell's region. Boxes are labelled from `1`, row by row.
    pub fn region(&self, cell: Cell) -> Option<String> {
        match &self.regions {
            Some(labels) => labels.get(cell.index()).cloned(),
            None if self.is_boxless => None,
            None => Layout::plain(self.size)
                .regions
                .iter()
                .position(|cells| cells.contains(cell))
                .map(|index| (index + 1).to_string()),
        }
    }

    /// Moves a cell to the region with this label. A board with no regions gets boxes first.
    pub fn set_region(&mut self, cell: Cell, label: &str) {
        self.is_boxless = false;
        let label = |other: Cell| if other == cell { label.to_owned() } else { self.region(other).unwrap_or_default() };
        self.regions = Some(CellSet::board(self.size).iter().map(label).collect());
    }

    /// Whether no digit may repeat on the diagonal that falls from r1c1, and on the other.
    pub fn diagonals(&self) -> [bool; 2] {
        [self.diagonals.main, self.diagonals.anti]
    }

    /// Sets those.
    pub fn set_diagonals(&mut self, [main, anti]: [bool; 2]) {
        self.diagonals = Diagonals { main, anti };
    }

    /// What keeps it from being a puzzle. A clue that nothing can meet is found only once the rest is in order.
    /// Whether it would have a solution is for [`Proofread`](crate::report::Proofread) to say.
    pub fn faults(&self) -> Vec<Fault> {
        Vetting::of(self).faults
    }

    /// The puzzle.
    ///
    /// # Errors
    /// The first of its faults.
    pub fn build(self) -> Result<Puzzle> {
        let Vetting { puzzle, faults, .. } = Vetting::of(&self);
        faults.into_iter().next().map_or(Ok(puzzle), |fault| Err(fault.error.carrying(self)))
    }

    /// As much of it as can be drawn and named. While it has faults, the clues of this puzzle are not enforced.
    pub fn sketch(&self) -> Puzzle {
        Vetting::of(self).puzzle
    }

    pub(crate) fn add(&mut self, place: impl Into<String>, clue: Clue) {
        self.clues.push((place.into(), clue));
    }

    /// Adds a sum, or none, for each row or each column.
    pub(crate) fn add_line_sums(&mut self, axis: Axis, sums: &[Option<u32>]) -> Result<()> {
        let size = self.size;
        if sums.len() != size {
            let cause = format!("there are {} {} sums where {size} are needed", sums.len(), axis.noun());
            return Err(Error::invalid(cause, "Give one for each line, and mark a line that has none"));
        }
        let clues = sums.iter().enumerate().filter_map(|(index, &sum)| Some(Clue::line_sum(size, (axis, index), sum?)));
        clues.for_each(|clue| self.add_clue(clue));
        Ok(())
    }

    pub(crate) fn set_regions(&mut self, regions: &[CellSet]) {
        let label = |cell| regions.iter().position(|region| region.contains(cell)).unwrap_or(regions.len());
        self.regions = Some(CellSet::board(self.size).iter().map(|cell| label(cell).to_string()).collect());
    }

    /// Whether it has a clue of the rule with this name.
    pub(crate) fn has_rule(&self, name: &str) -> bool {
        self.clues().any(|clue| clue.rule.name == name) || (name == DIAGONALS && self.diagonals.any())
    }

    /// Leaves a rule to the person.
    pub(crate) fn leave(&mut self, name: &str) {
        self.shown.left = each_once(self.shown.left.drain(..).chain([name.to_owned()]));
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let layout = &puzzle.layout;
        Self {
            about: puzzle.about.clone(),
            shown: puzzle.shown.clone(),
            size: layout.size,
            givens: puzzle.givens,
            regions: puzzle.region_labels().map(|labels| labels.iter().map(char::to_string).collect()),
            is_boxless: layout.regions.is_empty(),
            diagonals: puzzle.diagonals(),
            cracked: layout.cracked.clone(),
            clues: puzzle.clues.iter().map(|clue| (String::new(), clue.clone())).collect(),
        }
    }
}

impl Error {
    /// The input as far as it was understood, if what is wrong is its givens, clues or regions. It has no work on it.
    pub fn draft(&self) -> Option<&Draft> {
        self.carried()
    }
}
