//! The board that the lines of a fence describe. Off the standard one, each of its houses is a line.

use super::header::Header;
use crate::formats::Options;
use crate::formats::statement::Statement;
use crate::grid::{Axis, CellSet, Diagonals, GroupKind, Layout, Regions, boxes};
use crate::puzzle::Puzzle;
use crate::rules::Clue;
use crate::{Error, Result};

const MAX_RULES: usize = 1000;
const GROUP: &str = "regions";

pub(super) struct Fence<'a> {
    header: Header,
    options: &'a Options,
    is_sudoku: bool,
    count: usize,
}

impl<'a> Fence<'a> {
    pub(super) fn new(mut header: Header, options: &'a Options) -> Result<Self> {
        for &cells in &header.houses {
            header.draft.add("header", Clue::new(GROUP, cells)?);
        }
        Ok(Self { header, options, is_sudoku: false, count: 0 })
    }

    pub(super) fn add(&mut self, number: usize, line: &str) -> Result<()> {
        let Some(statement) = Statement::parse(line)? else { return Ok(()) };
        self.count += 1;
        if self.count > MAX_RULES {
            return Err(Error::too_large(format!("there are more than {MAX_RULES} rules"), "Remove some"));
        }
        match (statement.kind, &statement.rest[..]) {
            ("sudoku", ["9x9"] | ["9x9", "meta" | "element", _]) if self.header.draft.size == 9 => {
                self.is_sudoku = true
            }
            ("sudoku", _) => {
                return Err(Error::unsupported(
                    "sudoku takes only the size 9x9",
                    "Describe any other board in the header",
                ));
            }
            _ => statement.add_to(&mut self.header.draft, &format!("line {number}"), self.options)?,
        }
        Ok(())
    }

    pub(super) fn build(mut self) -> Result<Puzzle> {
        let size = self.header.draft.size;
        for (axis, index) in Axis::lines(size) {
            if !self.take_group(axis.line(size, index).collect()) && !self.is_sudoku {
                let remedy =
                    if self.header.has_board { "Add a regions line for it" } else { "Add the line sudoku 9x9" };
                return Err(Error::unsupported(
                    format!("no rule keeps digits from repeating in {} {}", axis.noun(), index + 1),
                    remedy,
                ));
            }
        }
        match if self.is_sudoku { Some(boxes(size)) } else { self.regions() } {
            Some(regions) => {
                regions.iter().for_each(|&region| _ = self.take_group(region));
                self.header.draft.set_regions(&regions);
            }
            None => self.header.draft.is_boxless = true,
        }
        for diagonals in [Diagonals { main: true, anti: false }, Diagonals { main: false, anti: true }] {
            let layout = Layout::new(size, Regions::None, diagonals, None);
            if layout.groups_of(GroupKind::Diagonal).any(|diagonal| self.take_group(diagonal.cells)) {
                self.header.draft.diagonals.add(diagonals);
            }
        }
        self.options.build(self.header.draft)
    }

    fn take_group(&mut self, cells: CellSet) -> bool {
        self.header.draft.clues.extract_if(.., |(_, clue)| clue.rule() == GROUP && clue.cell_set() == cells).count() > 0
    }

    /// The regions of a board that is not `sudoku 9x9`, if full groups cover it once.
    fn regions(&self) -> Option<Vec<CellSet>> {
        let size = self.header.draft.size;
        let stated: Vec<CellSet> = self
            .header
            .draft
            .clues
            .iter()
            .filter(|(_, clue)| clue.rule() == GROUP)
            .map(|(_, clue)| clue.cell_set())
            .collect();
        // A region that is also a row or a column has been taken as that.
        let is_line = |cells: CellSet| {
            Layout::plain(size).groups.iter().any(|line| matches!(line.kind, GroupKind::Line(_)) && line.cells == cells)
        };
        let drawn = self.header.regions.iter().filter(|&&region| stated.contains(&region) || is_line(region));
        let (mut regions, mut covered) = (Vec::new(), CellSet::EMPTY);
        for &cells in drawn.chain(&stated).filter(|cells| cells.len() == size) {
            if !cells.meets(covered) {
                covered |= cells;
                regions.push(cells);
            }
        }
        (covered == CellSet::board(size)).then_some(regions)
    }
}
