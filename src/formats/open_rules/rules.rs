//! What each rule means for the puzzle.

use super::header::Header;
use super::statement::Statement;
use crate::puzzle::{
    Axis, Cage, CellSet, Clue, Diagonals, Digit, Draft, Layout, Occurrences, Puzzle, Sandwich, boxes, grid_name,
};
use crate::words::quoted;
use crate::{Error, Result};

const CAGES: [&str; 3] = ["cage", "killer", "killer-cage"];
const GROUPS: [&str; 5] = ["regions", "unique", "extra-regions", "irregular-regions", "disjoint-sets"];
const MAX_RULES: usize = 1000;

pub(super) struct Rules {
    header: Header,
    is_sudoku: bool,
    count: usize,
    /// The groups with no repeats, and the cages whose digits may repeat, each with its place.
    groups: Vec<(String, CellSet)>,
    loose_cages: Vec<(String, CellSet)>,
}

impl Rules {
    pub(super) fn new(header: Header) -> Self {
        let groups = header.houses.iter().map(|&cells| ("header".to_owned(), cells)).collect();
        Self { header, is_sudoku: false, count: 0, groups, loose_cages: Vec::new() }
    }

    pub(super) fn add(&mut self, number: usize, line: &str) -> Result<()> {
        let is_known = |kind: &str| {
            CAGES.iter().chain(&GROUPS).chain(&["sudoku", "sandwich", "diagonal"]).any(|known| *known == kind)
        };
        let Some(mut rule) = Statement::parse(line, is_known)? else { return Ok(()) };
        self.count += 1;
        if self.count > MAX_RULES {
            return Err(Error::too_large(format!("there are more than {MAX_RULES} rules"), "Remove some"));
        }
        let (draft, place) = (&mut self.header.draft, format!("line {number}"));
        match rule.kind {
            "sudoku" if rule.subject.take() == Some("9x9") && draft.size == 9 => self.is_sudoku = true,
            "sudoku" => {
                return Err(Error::unsupported(
                    "sudoku takes only the size 9x9",
                    "Describe any other board in the header",
                ));
            }
            "diagonal" => draft.diagonals.add(diagonal(&mut rule)?),
            "sandwich" => draft.add(place, Clue::Sandwich(sandwich(&mut rule, draft.size)?)),
            kind if CAGES.contains(&kind) => {
                let sum = rule.value("total")?.map_or_else(|| rule.value("sum"), |total| Ok(Some(total)))?;
                let cage = Cage::new(&rule.cells(draft.size)?, sum)?;
                rule.ignore("connected")?;
                if rule.value("repeats")? == Some(true) {
                    self.loose_cages.push((place.clone(), cage.cells));
                }
                draft.add(place, Clue::Cage(cage));
            }
            _ => self.groups.push((place, rule.cells(draft.size)?.into_iter().collect())),
        }
        rule.finish()
    }

    pub(super) fn build(mut self) -> Result<Puzzle> {
        let size = self.header.draft.size;
        let lines = Axis::BOTH.into_iter().flat_map(|axis| (0..size).map(move |index| (axis, index)));
        for (axis, index) in lines {
            if !self.take_group(axis.line(size, index).collect()) && !self.is_sudoku {
                let remedy =
                    if self.header.has_board { "Add a regions line for it" } else { "Add the line sudoku 9x9" };
                return Err(Error::unsupported(
                    format!("no rule keeps digits from repeating in {} {}", axis.noun(), index + 1),
                    remedy,
                ));
            }
        }
        let regions = if self.is_sudoku { boxes(size) } else { self.regions()? };
        for &region in &regions {
            self.take_group(region);
        }
        for diagonals in [Diagonals { main: true, anti: false }, Diagonals { main: false, anti: true }] {
            if Layout::new(size, None, diagonals, None)
                .houses()
                .last()
                .is_some_and(|diagonal| self.take_group(diagonal.cells))
            {
                self.header.draft.diagonals.add(diagonals);
            }
        }
        let mut draft: Draft = self.header.draft;
        draft.set_regions(&regions);
        for (place, cells) in self.groups {
            draft.add(place, Clue::Cage(Cage { cells, sum: None }));
        }
        let puzzle = draft.build()?;
        let may_repeat =
            |cells: &CellSet| cells.iter().any(|cell| !cells.without(cell).is_subset(puzzle.layout.peers[cell]));
        match self.loose_cages.iter().find(|(_, cells)| may_repeat(cells)) {
            Some((place, _)) => Err(super::unknown("parameter", "repeats true").at(place)),
            None => Ok(puzzle),
        }
    }

    fn take_group(&mut self, cells: CellSet) -> bool {
        let before = self.groups.len();
        self.groups.retain(|(_, group)| *group != cells);
        self.groups.len() < before
    }

    /// The regions of a board that is not `sudoku 9x9`: full groups that cover it once.
    fn regions(&self) -> Result<Vec<CellSet>> {
        let size = self.header.draft.size;
        let stated: Vec<CellSet> = self.groups.iter().map(|(_, cells)| *cells).collect();
        let drawn = self.header.regions.iter().filter(|region| stated.contains(region));
        let (mut regions, mut covered) = (Vec::new(), CellSet::EMPTY);
        // A region that is also a row or a column has been taken as that.
        let lines = self
            .header
            .regions
            .iter()
            .filter(|region| Layout::plain(size).groups[..2 * size].iter().any(|line| line.cells == **region));
        for &cells in drawn.chain(lines).chain(&stated).filter(|cells| cells.len() == size) {
            if !cells.meets(covered) {
                covered |= cells;
                regions.push(cells);
            }
        }
        let Some(cell) = (CellSet::board(size) - covered).first() else { return Ok(regions) };
        let cause = format!("{} is in no region of {size} cells", grid_name(size, cell));
        Err(Error::unsupported(cause, "Give a regions line for each box or jigsaw piece"))
    }
}

fn diagonal(rule: &mut Statement) -> Result<Diagonals> {
    let word: String = rule.required("direction")?;
    let found = Diagonals::from_word(&word).filter(|diagonals| diagonals.main != diagonals.anti);
    found.ok_or_else(|| Error::invalid(format!("{} is not a direction", quoted(&word)), "Use \"main\" or \"anti\""))
}

fn sandwich(rule: &mut Statement, size: usize) -> Result<Sandwich> {
    let mut sandwich = Sandwich::new(rule.cells(size)?, rule.required("sum")?);
    if let Some([a, b]) = rule.value::<[u8; 2]>("crusts")? {
        let crusts = Digit::new(a)
            .zip(Digit::new(b))
            .ok_or_else(|| Error::invalid("a crust is not a digit", "Use digits of the board"))?;
        sandwich.named_crusts = Some(crusts.into());
    }
    if let Some(word) = rule.value::<String>("endpointOccurrences")? {
        sandwich.occurrences = Occurrences::from_word(&word)?;
    }
    Ok(sandwich)
}
