//! A board as cells and groups. Rows, columns and polygons only name and place things.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{Area, Cell, CellSet, Cracked, PerCell};
use crate::words::{all_of, quoted};
use crate::{Error, Result};

/// The numbers of digits that a board may have.
pub(crate) const SIZES: [usize; 4] = [9, 8, 6, 4];

pub(crate) fn check_size(size: usize) -> Result<usize> {
    if SIZES.contains(&size) {
        return Ok(size);
    }
    Err(Error::unsupported(format!("a {size}×{size} board is not supported"), "Boards are 4×4, 6×6, 8×8 or 9×9"))
}

/// The height and width of a box.
pub(crate) fn box_shape(size: usize) -> (usize, usize) {
    if size == 9 { (3, 3) } else { (2, size / 2) }
}

pub(crate) fn cell_at(size: usize, row: usize, column: usize) -> Cell {
    Cell::from_index(row * size + column)
}

pub(crate) fn row_and_column(size: usize, cell: Cell) -> (usize, usize) {
    (cell.index() / size, cell.index() % size)
}

/// "r4c7".
pub(crate) fn grid_name(size: usize, cell: Cell) -> String {
    let (row, column) = row_and_column(size, cell);
    format!("r{}c{}", row + 1, column + 1)
}

/// Reads `r4c2`.
pub(crate) fn parse_cell(text: &str, size: usize) -> Result<Cell> {
    let numbers = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
    let cell = numbers.and_then(|(row, column)| Some(cell_at(size, index(row)?, index(column)?)));
    cell.ok_or_else(|| {
        Error::invalid(
            format!("{} is not a cell of this board", quoted(text)),
            format!("Cells run from r1c1 to r{size}c{size}"),
        )
    })
}

/// Whether two cells share a side or a corner.
pub(crate) fn touches(size: usize, a: Cell, b: Cell) -> bool {
    let [a, b] = [a, b].map(|cell| row_and_column(size, cell));
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
}

/// The cell that lies `down` rows and `right` columns away, if it is on the board.
pub(crate) fn step(size: usize, cell: Cell, down: isize, right: isize) -> Option<Cell> {
    let (row, column) = row_and_column(size, cell);
    let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (row < size && column < size).then(|| cell_at(size, row, column))
}

/// The cells above, below and beside one.
pub(crate) fn grid_neighbours(size: usize, cell: Cell) -> CellSet {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(|(down, right)| step(size, cell, down, right)).collect()
}

pub(crate) fn boxes(size: usize) -> Vec<CellSet> {
    let (height, width) = box_shape(size);
    let box_of = |cell: Cell| {
        let (row, column) = row_and_column(size, cell);
        row / height * height + column / width
    };
    (0..size).map(|index| CellSet::board(size).filter(|cell| box_of(cell) == index)).collect()
}

/// Rows or columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) const BOTH: [Axis; 2] = [Axis::Row, Axis::Column];

    /// Every row, then every column.
    pub(crate) fn lines(size: usize) -> impl Iterator<Item = (Axis, usize)> {
        Self::BOTH.into_iter().flat_map(move |axis| (0..size).map(move |index| (axis, index)))
    }

    pub(crate) fn line(self, size: usize, index: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..size).map(move |along| match self {
            Axis::Row => cell_at(size, index, along),
            Axis::Column => cell_at(size, along, index),
        })
    }

    pub(crate) fn other(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Axis::Row => "row",
            Axis::Column => "column",
        }
    }
}

/// Which long diagonals may not repeat a digit. The main one falls from r1c1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Diagonals {
    pub(crate) main: bool,
    pub(crate) anti: bool,
}

impl Diagonals {
    pub(crate) const BOTH: Self = Self { main: true, anti: true };
    pub(crate) const WORDS: [&str; 4] = ["none", "main", "anti", "both"];

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let index = Self::WORDS.iter().position(|known| known.eq_ignore_ascii_case(word))?;
        Some(Self { main: index & 1 == 1, anti: index & 2 == 2 })
    }

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[usize::from(self.main) + 2 * usize::from(self.anti)]
    }

    pub(crate) fn any(self) -> bool {
        self.main || self.anti
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.main |= other.main;
        self.anti |= other.anti;
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GroupKind {
    Line(Axis),
    /// A box, a jigsaw region, or an outlined group of a cracked board.
    Region,
    Diagonal,
    Run,
    /// A region that a clue adds. With a cell for each digit it is a house.
    Extra,
    /// Two cells that a rule of the whole board keeps apart.
    Apart,
    /// The cells of a cage or a line, which is no part of the layout.
    Clue,
}

/// Cells in which no digit repeats. With as many cells as digits, it is a house.
#[derive(Debug, Clone)]
pub(crate) struct Group {
    pub(crate) kind: GroupKind,
    /// As a sentence has it: "row 3", "the main diagonal".
    pub(crate) name: String,
    /// As a table has it: "3", "main".
    pub(crate) label: String,
    pub(crate) cells: CellSet,
}

pub(crate) enum Regions {
    Boxes,
    None,
    Labelled(Vec<(char, CellSet)>),
}

#[derive(Debug, Clone)]
pub(crate) struct Layout {
    pub(crate) size: usize,
    pub(crate) regions: Vec<CellSet>,
    /// The label of each region, when they are not plain boxes.
    pub(crate) region_labels: Option<Vec<char>>,
    pub(crate) diagonals: Diagonals,
    pub(crate) cracked: Option<Cracked>,
    /// Houses first.
    pub(crate) groups: Vec<Group>,
    pub(crate) peers: PerCell<CellSet>,
    pub(super) areas: OnceLock<Vec<Area>>,
}

impl Layout {
    /// Rows, columns and boxes. It is shared, as a file may hold a million such puzzles.
    pub(crate) fn plain(size: usize) -> Arc<Self> {
        static PLAIN: LazyLock<[Arc<Layout>; 4]> =
            LazyLock::new(|| SIZES.map(|size| Arc::new(Layout::new(size, Regions::Boxes, Diagonals::default(), None))));
        PLAIN[SIZES.iter().position(|&known| known == size).unwrap_or_default()].clone()
    }

    pub(crate) fn new(size: usize, regions: Regions, diagonals: Diagonals, cracked: Option<Cracked>) -> Self {
        let plain = boxes(size);
        let (region_labels, regions) = match regions {
            Regions::Labelled(regions)
                if cracked.is_some() || regions.iter().any(|(_, cells)| !plain.contains(cells)) =>
            {
                let (labels, regions) = regions.into_iter().unzip();
                (Some(labels), regions)
            }
            Regions::Labelled(_) | Regions::Boxes => (None, plain),
            Regions::None => (None, Vec::new()),
        };
        let (groups, peers, areas) = Default::default();
        let bare = Self { size, regions, region_labels, diagonals, cracked, groups, peers, areas };
        let groups =
            bare.lines().chain(bare.region_groups()).chain(bare.diagonal_groups()).chain(bare.runs()).collect();
        bare.with_groups(groups)
    }

    pub(crate) fn with_groups(mut self, groups: Vec<Group>) -> Self {
        groups.iter().for_each(|group| add_peers(&mut self.peers, group.cells));
        self.groups.extend(groups);
        self.groups.sort_by_key(|group| group.cells.len() < self.size);
        self
    }

    fn lines(&self) -> impl Iterator<Item = Group> {
        let size = self.size;
        let line = move |(axis, index): (Axis, usize)| Group {
            kind: GroupKind::Line(axis),
            name: format!("{} {}", axis.noun(), index + 1),
            label: (index + 1).to_string(),
            cells: axis.line(size, index).collect(),
        };
        Axis::lines(size).filter(|_| self.cracked.is_none()).map(line)
    }

    fn region_groups(&self) -> impl Iterator<Item = Group> {
        self.regions.iter().enumerate().map(|(index, &cells)| {
            let (noun, label) = match (&self.cracked, &self.region_labels) {
                (Some(_), _) => ("group", group_letter(index).to_string()),
                (None, Some(_)) => ("the region at", self.names(cells.first())),
                (None, None) => ("box", (index + 1).to_string()),
            };
            Group { kind: GroupKind::Region, name: format!("{noun} {label}"), label, cells }
        })
    }

    fn diagonal_groups(&self) -> impl Iterator<Item = Group> {
        let size = self.size;
        let both =
            [(self.diagonals.main, "main", "the main diagonal"), (self.diagonals.anti, "anti", "the anti-diagonal")];
        both.into_iter().filter(|(on, ..)| *on).map(move |(_, label, name)| Group {
            kind: GroupKind::Diagonal,
            name: name.to_owned(),
            label: label.to_owned(),
            cells: (0..size)
                .map(|row| cell_at(size, row, if label == "main" { row } else { size - 1 - row }))
                .collect(),
        })
    }

    fn runs(&self) -> impl Iterator<Item = Group> {
        self.cracked.iter().flat_map(|cracked| &cracked.runs).map(|run| {
            let names: Vec<String> = run.cells.iter().map(|&cell| self.name(cell)).collect();
            Group {
                kind: GroupKind::Run,
                name: format!("the run {}", names.join("-")),
                label: format!("{}…{}", names[0], names[names.len() - 1]),
                cells: run.cells.iter().copied().collect(),
            }
        })
    }

    pub(crate) fn cells(&self) -> CellSet {
        CellSet::board(self.size)
    }

    pub(crate) fn houses(&self) -> &[Group] {
        &self.groups[..self.groups.partition_point(|group| group.cells.len() == self.size)]
    }

    pub(crate) fn is_house(&self, cells: CellSet) -> bool {
        cells.len() == self.size && self.houses().iter().any(|house| house.cells == cells)
    }

    pub(crate) fn groups_of(&self, kind: GroupKind) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(move |group| group.kind == kind)
    }

    /// What the digits of one house add up to: 45 on a full board.
    pub(crate) fn house_total(&self) -> u32 {
        (self.size * (self.size + 1) / 2) as u32
    }

    pub(crate) fn is_jigsaw(&self) -> bool {
        self.region_labels.is_some() && self.cracked.is_none()
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.region_labels.is_none() && !self.regions.is_empty() && !self.diagonals.any()
    }

    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        self.regions.iter().position(|region| region.contains(cell)).unwrap_or_default()
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> CellSet {
        match &self.cracked {
            Some(cracked) => cracked.neighbours(cell),
            None => grid_neighbours(self.size, cell),
        }
    }

    /// The cells as a table shows them: row by row, or group by group on a cracked board.
    pub(crate) fn table_order(&self) -> Vec<Cell> {
        match self.cracked {
            Some(_) => self.regions.iter().copied().flatten().collect(),
            None => self.cells().iter().collect(),
        }
    }

    /// What heads a row or column of such a table: "r4" and "c7", or "D" and "7".
    pub(crate) fn line_label(&self, axis: Axis, index: usize) -> String {
        match (&self.cracked, axis) {
            (None, _) => format!("{}{}", &axis.noun()[..1], index + 1),
            (Some(_), Axis::Row) => group_letter(index).to_string(),
            (Some(_), Axis::Column) => (index + 1).to_string(),
        }
    }

    /// "r4c7", or "D7" for the seventh cell of a cracked board's fourth group.
    pub(crate) fn name(&self, cell: Cell) -> String {
        if self.cracked.is_none() {
            return grid_name(self.size, cell);
        }
        let region = self.region_of(cell);
        let place = self.regions[region].iter().take_while(|&other| other != cell).count();
        format!("{}{}", group_letter(region), place + 1)
    }

    pub(crate) fn names(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        all_of(cells.into_iter().map(|cell| self.name(cell)))
    }
}

/// Two layouts are equal when their rules are; the labels of regions do not count.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.diagonals, &self.cracked) == (other.size, other.diagonals, &other.cracked)
            && self.regions.len() == other.regions.len()
            && self.regions.iter().all(|region| other.regions.contains(region))
    }
}

fn group_letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

pub(crate) fn add_peers(peers: &mut PerCell<CellSet>, group: CellSet) {
    for cell in group {
        peers[cell] |= group.without(cell);
    }
}
