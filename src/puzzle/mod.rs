//! What a puzzle is.
//!
//! - A **group** is a set of cells in which no digit repeats.
//! - A **house** is a group with as many cells as digits, so it holds every digit.
//! - A cell's **peers** share a group with it.
//! - A **clue** is a sum: a sandwich or a cage.
//! - A [`Puzzle`] is a layout, givens and clues. A [`Position`] adds a person's work.

mod areas;
mod bits;
mod cage;
mod cell;
mod clue;
mod cracked;
mod digit;
mod draft;
mod layout;
mod level;
mod path;
pub(crate) mod polygon;
mod position;
mod routes;
mod runs;
mod sandwich;

use std::sync::Arc;

pub(crate) use areas::{Area, Balance, CageSums};
pub(crate) use cage::Cage;
pub use cell::Cell;
pub(crate) use cell::{CellSet, Grid, Lists, MAX_CELLS, PerCell};
pub(crate) use clue::Clue;
pub(crate) use cracked::Cracked;
pub use digit::{Digit, DigitSet};
pub(crate) use draft::Draft;
pub(crate) use layout::{
    Axis, Diagonals, Group, GroupKind, Layout, SIZES, box_shape, boxes, cell_at, check_size, grid_name,
    grid_neighbours, row_and_column, step,
};
pub use level::Level;
pub use position::Position;
pub(crate) use position::{Checking, Entry, Switches};
pub(crate) use routes::{Dash, RUN_STYLES};
pub(crate) use runs::{Run, Side, trace_runs};
pub(crate) use sandwich::{Arrangement, Occurrences, Progress, Sandwich, usual_crusts};

use crate::words::{all_of, capitalised, counted, joined, printable};

/// What a file says of a puzzle, beside its rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub(crate) name: Option<String>,
    pub(crate) setter: Option<String>,
    pub(crate) source: Option<String>,
    pub(crate) level: Option<String>,
}

/// A board, its givens and its clues. Get one from a [`Reader`](crate::Reader), from a
/// [`Dealer`](crate::Dealer), or by parsing text.
#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub(crate) about: About,
    pub(crate) layout: Arc<Layout>,
    pub(crate) givens: Grid,
    /// Row sandwiches, column sandwiches, other sandwiches, then cages.
    pub(crate) clues: Vec<Clue>,
}

impl Puzzle {
    pub(crate) fn empty(layout: Arc<Layout>) -> Self {
        Self { about: About::default(), layout, givens: Grid::default(), clues: Vec::new() }
    }

    /// A classic board with no givens.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn blank(size: usize) -> crate::Result<Self> {
        Ok(Self::empty(Layout::plain(check_size(size)?)))
    }

    /// The number of digits: 4, 6, 8 or 9.
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// The title, as the file has it.
    pub fn name(&self) -> Option<&str> {
        self.about.name.as_deref()
    }

    /// Who made the puzzle, as the file has it.
    pub fn setter(&self) -> Option<&str> {
        self.about.setter.as_deref()
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.layout.cells().iter()
    }

    /// The cell at a row and a column, both counted from 1.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let on_board = [row, column].iter().all(|line| (1..=self.size()).contains(line));
        on_board.then(|| cell_at(self.size(), row - 1, column - 1))
    }

    /// `r4c7`; on a cracked board, a group's letter and a number, such as `D7`.
    pub fn cell_name(&self, cell: Cell) -> String {
        self.layout.name(cell)
    }

    /// The digit that the puzzle gives for a cell.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell]
    }

    /// The variant in a few words: "classic", "killer-X", "6×6 sandwich".
    pub fn variant(&self) -> String {
        let layout = &self.layout;
        let traits = [
            (self.cages().next().is_some(), "killer"),
            (layout.diagonals.any(), "X"),
            (layout.is_jigsaw(), "jigsaw"),
            (self.sandwiches().next().is_some(), "sandwich"),
            (layout.cracked.is_some(), "cracked"),
        ];
        let words =
            joined(traits.iter().filter(|(has, _)| *has).map(|(_, word)| word), " ").replace("killer X", "killer-X");
        let words = if words.is_empty() { "classic".to_owned() } else { words };
        if layout.size == 9 { words } else { format!("{0}×{0} {words}", layout.size) }
    }

    /// The variant and its clues: "sandwich, 27 givens, 18 sums".
    pub fn summary(&self) -> String {
        let clues = [(self.sandwiches().count(), "sum"), (self.cages().count(), "cage")];
        let clues = clues.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
        joined([self.variant(), counted(self.givens.filled().len(), "given")].into_iter().chain(clues), ", ")
    }

    /// The name, or failing that the variant, with nothing in it that a terminal would act on.
    pub fn title(&self) -> String {
        self.name().map_or_else(|| capitalised(&format!("{} sudoku", self.variant())), printable)
    }

    /// The title, and the setter if known.
    pub(crate) fn byline(&self) -> String {
        self.setter().map_or_else(|| self.title(), |setter| format!("{}, by {setter}", self.title()))
    }

    /// The rules of the variant, for the foot of a page.
    pub(crate) fn rules_in_words(&self) -> String {
        let (layout, size) = (&self.layout, self.size());
        let regions = if layout.is_jigsaw() { "outlined region" } else { "box" };
        let diagonals = layout.diagonals.any().then_some("marked diagonal");
        let houses = if layout.cracked.is_some() {
            "outlined group".to_owned()
        } else {
            all_of(["row", "column", regions].into_iter().chain(diagonals))
        };
        let mut rules = vec![format!("Put 1 to {size} once in each {houses}.")];
        rules.extend(layout.cracked.as_ref().map(|_| "No digit repeats along a line.".to_owned()));
        rules.extend(self.cages().next().map(|_| "Digits in a cage differ and add up to its sum.".to_owned()));
        if self.sandwiches().any(|sandwich| sandwich.ordinary_line().is_some()) {
            rules.push(format!("A number outside is the sum of the digits between the 1 and the {size}."));
        }
        rules.extend(self.special_sandwiches().map(|sandwich| sandwich.in_words(layout)));
        rules.join(" ")
    }

    /// A cell's cage as a table has it: `a=15` in the corner, `a` elsewhere, and nothing if uncaged.
    pub(crate) fn cage_label(&self, cell: Cell) -> String {
        let Some((index, cage)) = self.cages().enumerate().find(|(_, cage)| cage.cells.contains(cell)) else {
            return String::new();
        };
        let label = crate::address::column_letters(index as u32).to_lowercase();
        cage.sum.filter(|_| cell == cage.corner()).map_or(label.clone(), |sum| format!("{label}={sum}"))
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    pub(crate) fn open_cells(&self) -> CellSet {
        self.layout.cells() - self.givens.filled()
    }

    pub(crate) fn cages(&self) -> impl Iterator<Item = &Cage> {
        self.clues.iter().filter_map(Clue::as_cage)
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().find(|cage| cage.cells.contains(cell))
    }

    pub(crate) fn sandwiches(&self) -> impl Iterator<Item = &Sandwich> {
        self.clues.iter().filter_map(Clue::as_sandwich)
    }

    /// The ordinary sandwich sum of each row, or of each column.
    pub(crate) fn line_sums(&self, axis: Axis) -> Vec<Option<u32>> {
        let sum = |index| {
            self.sandwiches()
                .find(|sandwich| sandwich.ordinary_line() == Some((axis, index)))
                .map(|sandwich| sandwich.sum)
        };
        (0..self.size()).map(sum).collect()
    }

    /// The sandwiches that a bare number outside the grid cannot state.
    pub(crate) fn special_sandwiches(&self) -> impl Iterator<Item = &Sandwich> {
        self.sandwiches().filter(|sandwich| sandwich.ordinary_line().is_none())
    }

    /// The label of each cell's region, unless the regions are plain boxes.
    pub(crate) fn region_labels(&self) -> Option<Vec<char>> {
        let labels = self.layout.region_labels.as_ref()?;
        Some(self.cells().map(|cell| labels[self.layout.region_of(cell)]).collect())
    }

    /// The layout's groups, then the cages.
    pub(crate) fn groups(&self) -> Vec<Group> {
        self.layout.groups.iter().cloned().chain(self.cages().map(|cage| cage.group(&self.layout))).collect()
    }

    pub(crate) fn peers(&self) -> PerCell<CellSet> {
        let mut peers = self.layout.peers;
        for cage in self.cages() {
            layout::add_peers(&mut peers, cage.cells);
        }
        peers
    }

    /// Whether this is the plain 9×9 with nothing but givens.
    pub(crate) fn is_classic(&self) -> bool {
        self.size() == 9 && self.layout.is_plain() && self.clues.is_empty()
    }

    /// A tint for each cage, from 0, such that neighbours differ.
    pub(crate) fn cage_tints(&self) -> Vec<usize> {
        let cages: Vec<CellSet> = self.cages().map(|cage| cage.cells).collect();
        let border = |cells: CellSet| cells.iter().map(|cell| self.layout.neighbours(cell)).collect::<CellSet>();
        colouring(cages.len(), |a, b| border(cages[a]).meets(cages[b]))
    }
}

/// Gives each of `count` things in turn the lowest colour that none of its rivals has.
pub(crate) fn colouring(count: usize, are_rivals: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut colours: Vec<usize> = Vec::new();
    for thing in 0..count {
        let taken: Vec<usize> =
            (0..thing).filter(|&other| are_rivals(thing, other)).map(|other| colours[other]).collect();
        colours.push((0..count).find(|colour| !taken.contains(colour)).unwrap_or_default());
    }
    colours
}
