//! What a puzzle is.
//!
//! A [`Puzzle`] is a layout, givens and clues, with the constraints that those clues lower onto.
//! A [`Position`] adds a person's work.

mod balance;
mod describe;
mod draft;
mod entry;
mod fingerprint;
mod level;
mod position;
mod preferences;
mod scan;
mod vetting;
mod work;

use std::sync::Arc;

pub(crate) use balance::{Balance, CageSums};
pub(crate) use describe::houses_sentence;
pub use draft::Draft;
pub use entry::Entry;
pub use level::{Level, MarkLevel};
pub use position::Position;
pub(crate) use preferences::Preference;
pub use preferences::{Checking, Highlight, Preferences, Stage};
pub use scan::{Doubt, Scan};
pub use vetting::Fault;
pub(crate) use vetting::MOST_DRAWINGS;
pub use work::Rgb;
pub(crate) use work::Work;

use crate::constraint::{Constraint, Ways};
use crate::decoration::Decoration;
use crate::grid::{
    Cell, CellSet, Diagonals, Digit, DigitSet, Grid, Group, GroupKind, Layout, PerCell, Solution, add_peers, cell_at,
    check_size, parse_cell,
};
use crate::rules::{Clue, Form, Stated};
use crate::words::quoted;
use crate::{Error, Result};

/// What a file says of a puzzle, beside its rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub(crate) name: Option<String>,
    pub(crate) setter: Option<String>,
    pub(crate) source: Option<String>,
    pub(crate) level: Option<String>,
    /// What deals it again.
    pub(crate) code: Option<String>,
}

/// What is shown to the person, and never enforced.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Shown {
    /// The rules that are left to them: ours by name, and others as the file calls them.
    pub(crate) left: Vec<String>,
    /// The setter's own words.
    pub(crate) text: Option<String>,
    pub(crate) drawings: Vec<Decoration>,
    /// The rules that were recognised in those words and drawings.
    pub(crate) inferred: Vec<String>,
    /// The rules whose clues are among the drawings, and so are not drawn again.
    pub(crate) drawn: Vec<String>,
    /// What is drawn for no rule that was recognised, as "the green lines".
    pub(crate) unexplained: Vec<String>,
    /// The setter's solution, while it agrees with the givens and with every rule that is enforced.
    pub(crate) answer: Option<Solution>,
    /// Those that are left, which the layout then lacks.
    pub(crate) diagonals: Diagonals,
}

/// What the diagonals are called among the rules.
pub(crate) const DIAGONALS: &str = "diagonals";

/// A constraint, which remembers its clue.
#[derive(Debug, Clone)]
pub(crate) struct Bound {
    pub(crate) clue: usize,
    pub(crate) cells: CellSet,
    pub(crate) constraint: Constraint,
}

/// A board, its givens and its clues. Get one from a [`Reader`](crate::Reader), from a
/// [`Dealer`](crate::Dealer), by parsing text, or by adding to a [`blank`](Self::blank) one.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(crate) about: About,
    pub(crate) shown: Shown,
    pub(crate) layout: Arc<Layout>,
    pub(crate) givens: Grid,
    pub(crate) clues: Arc<[Clue]>,
    /// Those that are read. The others are groups of the layout, or `distinct`.
    pub(crate) constraints: Arc<[Bound]>,
    /// The cages and lines in which no digit repeats.
    pub(crate) distinct: Arc<[Bound]>,
    pub(crate) proof: Option<Arc<Proof>>,
}

/// That some givens have just one solution under a puzzle's clues, and the search that it took.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Proof {
    pub(crate) givens: Grid,
    pub(crate) solution: Solution,
    pub(crate) nodes: u64,
    pub(crate) spent: u64,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        (&self.about, &self.shown, &self.layout, &self.givens, &self.clues)
            == (&other.about, &other.shown, &other.layout, &other.givens, &other.clues)
    }
}

impl Puzzle {
    pub(crate) fn empty(layout: Arc<Layout>) -> Self {
        let (about, shown, givens, clues, constraints, distinct) = Default::default();
        Self { about, shown, layout, givens, clues, constraints, distinct, proof: None }
    }

    /// A classic board with no givens.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn blank(size: usize) -> Result<Self> {
        Ok(Self::empty(Layout::plain(check_size(size)?)))
    }

    /// The puzzle with one more given.
    ///
    /// # Errors
    /// If the cell or the digit is not on this board.
    pub fn with_given(&self, cell: Cell, digit: Digit) -> Result<Self> {
        let mut draft = Draft::from(self);
        draft.givens[cell] = Some(digit);
        draft.build()
    }

    /// The puzzle with one more clue.
    ///
    /// # Errors
    /// If the clue does not fit this board, or nothing can meet it.
    pub fn with_clue(&self, clue: Clue) -> Result<Self> {
        let mut draft = Draft::from(self);
        draft.add_clue(clue);
        draft.build()
    }

    /// Every clue, rule by rule. Regions and diagonals belong to the board, and are not among them.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules that are drawn and quoted but not enforced, by [`Reader::leave`](crate::Reader::leave)
    /// or because a link holds them only in its text or drawings.
    pub fn left(&self) -> &[String] {
        &self.shown.left
    }

    /// The rules that were recognised in a link's drawings and words. They are enforced unless
    /// they are [left](Self::left).
    pub fn inferred(&self) -> &[String] {
        &self.shown.inferred
    }

    /// Whether they are enforced or left.
    pub(crate) fn diagonals(&self) -> Diagonals {
        if self.layout.diagonals.any() { self.layout.diagonals } else { self.shown.diagonals }
    }

    /// Whether a full grid has the givens, repeats no digit, and keeps each clue that is enforced.
    pub(crate) fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.filled() == self.layout.cells()
            && self.givens.filled().iter().all(|cell| grid[cell] == self.givens[cell])
            && !self.has_repeats(grid)
            && self.stated().all(|clue| self.is_left(&clue) || (clue.rule.holds)(&clue, &grid.values()))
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

    /// The cell that a person means by `r4c7`, or by its name on a cracked board.
    ///
    /// # Errors
    /// If the board has no such cell.
    pub fn cell_named(&self, name: &str) -> Result<Cell> {
        let own = self.cells().find(|&cell| self.cell_name(cell).eq_ignore_ascii_case(name.trim()));
        own.map_or_else(|| parse_cell(name.trim(), self.size()), Ok).map_err(|_| {
            let [first, last] =
                [0, self.size().pow(2) - 1].map(|index| self.cell_name(self.layout.table_order()[index]));
            Error::invalid(
                format!("{} is not a cell of this board", quoted(name)),
                format!("Cells run from {first} to {last}"),
            )
        })
    }

    /// The digit that a person typed.
    ///
    /// # Errors
    /// If the board has no such digit.
    pub fn digit_named(&self, name: &str) -> Result<Digit> {
        self.digits().iter().find(|digit| digit.to_string() == name.trim()).ok_or_else(|| {
            Error::invalid(
                format!("{} is not a digit of this board", quoted(name)),
                format!("Use 1 to {}", self.size()),
            )
        })
    }

    /// The digit that the puzzle gives for a cell.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell]
    }

    /// Puts settled clues in place of its own, on the same layout. Returns the groups that they would add to it.
    pub(crate) fn set_clues(&mut self, clues: impl Into<Arc<[Clue]>>) -> Vec<(Bound, GroupKind)> {
        (self.clues, self.proof) = (clues.into(), None);
        let [mut constraints, mut distinct] = [(); 2].map(|()| Vec::with_capacity(self.clues.len()));
        let mut groups = Vec::new();
        for (index, clue) in self.stated().enumerate().filter(|(_, clue)| !self.is_left(clue)) {
            for constraint in clue.lowered() {
                let bound = Bound { clue: index, cells: constraint.cells(), constraint };
                match bound.constraint {
                    Constraint::Distinct(_, GroupKind::Clue) => distinct.push(bound),
                    Constraint::Distinct(_, kind) => groups.push((bound, kind)),
                    _ => constraints.push(bound),
                }
            }
        }
        (self.constraints, self.distinct) = (constraints.into(), distinct.into());
        groups
    }

    pub(crate) fn is_left(&self, clue: &Clue) -> bool {
        self.shown.left.iter().any(|name| name == clue.rule.name)
    }

    pub(crate) fn stated(&self) -> impl Iterator<Item = Stated<'_>> {
        (0..self.clues.len()).map(|index| self.clue(index))
    }

    pub(crate) fn clue(&self, index: usize) -> Stated<'_> {
        Stated { clue: &self.clues[index], layout: &self.layout, others: &self.clues }
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    pub(crate) fn open_cells(&self) -> CellSet {
        self.layout.cells() - self.givens.filled()
    }

    /// The label of each cell's region, unless the regions are plain boxes.
    pub(crate) fn region_labels(&self) -> Option<Vec<char>> {
        let labels = self.layout.region_labels.as_ref()?;
        Some(self.cells().map(|cell| labels[self.layout.region_of(cell)]).collect())
    }

    fn group(&self, bound: &Bound, kind: GroupKind) -> Group {
        let (label, name) =
            (bound.cells.first().map(|cell| self.layout.name(cell)).unwrap_or_default(), self.name_of(bound));
        let is_one_of_many = kind == GroupKind::Extra && self.clues[bound.clue].rule.form == Form::Board;
        Group {
            kind,
            name: if is_one_of_many { format!("{name} at {label}") } else { name },
            label,
            cells: bound.cells,
        }
    }

    /// The layout's groups, then those of cages and lines.
    pub(crate) fn groups(&self) -> Vec<Group> {
        self.layout
            .groups
            .iter()
            .cloned()
            .chain(self.distinct.iter().map(|bound| self.group(bound, GroupKind::Clue)))
            .collect()
    }

    /// The first of those that has all these cells.
    pub(crate) fn group_with(&self, cells: CellSet) -> Option<Group> {
        let of_a_clue = || self.distinct.iter().find(|bound| cells.is_subset(bound.cells));
        let own = self.layout.groups.iter().find(|group| cells.is_subset(group.cells)).cloned();
        own.or_else(|| of_a_clue().map(|bound| self.group(bound, GroupKind::Clue)))
    }

    /// The cells of each of those.
    pub(crate) fn group_cells(&self) -> impl Iterator<Item = CellSet> {
        self.layout.groups.iter().map(|group| group.cells).chain(self.distinct.iter().map(|bound| bound.cells))
    }

    /// The cells that share a row, a column, a box or a run with this one.
    pub fn in_line_with(&self, cell: Cell) -> Vec<Cell> {
        let is_plain =
            |kind| matches!(kind, GroupKind::Line(_) | GroupKind::Region | GroupKind::Run | GroupKind::Diagonal);
        let groups = self.groups().into_iter().filter(|group| is_plain(group.kind) && group.cells.contains(cell));
        groups.map(|group| group.cells).collect::<CellSet>().without(cell).iter().collect()
    }

    pub(crate) fn peers(&self) -> PerCell<CellSet> {
        let mut peers = self.layout.peers;
        self.distinct.iter().for_each(|bound| add_peers(&mut peers, bound.cells));
        peers
    }

    pub(crate) fn has_repeats(&self, digits: &Grid) -> bool {
        let mut homes = [CellSet::EMPTY; 9];
        digits.0.iter().zip(self.cells()).any(|(digit, cell)| {
            digit.is_some_and(|digit| {
                let homes = &mut homes[digit.index()];
                homes.insert(cell);
                homes.meets(self.layout.peers[cell])
            })
        }) || self.distinct.iter().any(|bound| homes.iter().any(|&homes| (homes & bound.cells).len() > 1))
    }

    /// Whether this is the plain 9×9 with nothing but givens.
    pub(crate) fn is_classic(&self) -> bool {
        self.size() == 9 && self.layout.is_plain() && self.clues.is_empty()
    }

    /// The pairs of cells that a constraint makes equal.
    pub(crate) fn twins(&self) -> impl Iterator<Item = [Cell; 2]> {
        let lines = self
            .constraints
            .iter()
            .filter_map(|bound| if let Constraint::Pairs(pairs) = &bound.constraint { Some(pairs) } else { None });
        let links = lines.flat_map(|pairs| pairs.cells.windows(2).zip(&pairs.links));
        links
            .filter(|(_, link)| self.digits().iter().map(DigitSet::of).all(|digit| link.ahead.of(digit) == digit))
            .map(|(pair, _)| [pair[0], pair[1]])
    }

    /// The constraints that are lists of ways.
    pub(crate) fn ways(&self) -> impl Iterator<Item = (&Bound, &Ways)> {
        self.constraints.iter().filter_map(|bound| Some((bound, bound.constraint.as_ways()?)))
    }
}
