//! A puzzle as a file states it, and the checks that make it a [`Puzzle`].

use std::sync::Arc;

use super::{About, Axis, Cage, CellSet, Clue, Cracked, Diagonals, Grid, Layout, Puzzle, Sandwich, check_size};
use crate::words::{counted, quoted};
use crate::{Error, Result};

const MAX_SANDWICHES: usize = 200;

#[derive(Debug, Clone, Default)]
pub(crate) struct Draft {
    pub(crate) about: About,
    pub(crate) size: usize,
    pub(crate) givens: Grid,
    /// The label of each cell's region.
    pub(crate) regions: Option<Vec<String>>,
    pub(crate) diagonals: Diagonals,
    pub(crate) cracked: Option<Cracked>,
    /// Each clue, after the place where the file has it, if that is not obvious from the clue.
    clues: Vec<(Option<String>, Clue)>,
}

impl Draft {
    pub(crate) fn new(size: usize) -> Result<Self> {
        Ok(Self { size: check_size(size)?, ..Self::default() })
    }

    pub(crate) fn add(&mut self, place: impl Into<String>, clue: Clue) {
        self.clues.push((Some(place.into()), clue));
    }

    /// Adds a sum, or none, for each row or each column.
    pub(crate) fn add_line_sums(&mut self, axis: Axis, sums: &[Option<u32>]) -> Result<()> {
        let size = self.size;
        if sums.len() != size {
            let cause = format!("there are {} {} sums where {size} are needed", sums.len(), axis.noun());
            return Err(Error::invalid(cause, "Give one for each line, and mark a line that has none"));
        }
        let sandwiches =
            sums.iter().enumerate().filter_map(|(index, sum)| Some(Sandwich::on_line(size, axis, index, (*sum)?)));
        self.clues.extend(sandwiches.map(|sandwich| (None, Clue::Sandwich(sandwich))));
        Ok(())
    }

    pub(crate) fn remove_line_sums(&mut self) {
        self.clues.retain(|(_, clue)| clue.as_sandwich().and_then(Sandwich::ordinary_line).is_none());
    }

    pub(crate) fn set_regions(&mut self, regions: &[CellSet]) {
        let label = |cell| regions.iter().position(|region| region.contains(cell)).unwrap_or(regions.len());
        self.regions = Some(CellSet::board(self.size).iter().map(|cell| label(cell).to_string()).collect());
    }

    pub(crate) fn build(mut self) -> Result<Puzzle> {
        let layout = self.layout()?;
        for cell in layout.cells() {
            if let Some(digit) = self.givens[cell].filter(|digit| digit.index() >= self.size) {
                let cause = format!("{digit} is too large for a {0}×{0} board", self.size);
                return Err(Error::invalid(cause, format!("Use digits from 1 to {}", self.size)).at(layout.name(cell)));
            }
        }
        let (mut sandwiches, mut cages) = (Vec::new(), Vec::new());
        for (place, clue) in self.clues {
            let added = match clue {
                _ if layout.cracked.is_some() => {
                    Err(Error::unsupported("a cracked board takes no sums or cages", "Remove them"))
                }
                Clue::Sandwich(sandwich) => add_sandwich(&mut sandwiches, sandwich, &layout),
                Clue::Cage(cage) => add_cage(&mut cages, cage, &layout),
            };
            added.map_err(|error| place.iter().fold(error, Error::at))?;
        }
        check_grand_total(&cages, &layout)?;
        sandwiches.sort_by_key(|sandwich| (sandwich.line.is_none(), sandwich.line, sandwich.named_crusts));
        cages.sort_by_key(Cage::corner);
        let clues = sandwiches.into_iter().map(Clue::Sandwich).chain(cages.into_iter().map(Clue::Cage)).collect();
        Ok(Puzzle { about: self.about, layout, givens: self.givens, clues })
    }

    fn layout(&mut self) -> Result<Arc<Layout>> {
        let regions = self.regions.as_deref().map(|labels| regions(self.size, labels)).transpose()?;
        if self.cracked.is_some() && (regions.is_none() || self.diagonals.any()) {
            return Err(Error::invalid(
                "a cracked board has groups and no diagonals",
                "Give a label for each cell in \"regions\"",
            ));
        }
        if regions.is_none() && !self.diagonals.any() {
            return Ok(Layout::plain(self.size));
        }
        Ok(Arc::new(Layout::new(self.size, regions, self.diagonals, self.cracked.take())))
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let layout = &puzzle.layout;
        Self {
            about: puzzle.about.clone(),
            size: layout.size,
            givens: puzzle.givens,
            regions: puzzle.region_labels().map(|labels| labels.iter().map(char::to_string).collect()),
            diagonals: layout.diagonals,
            cracked: layout.cracked.clone(),
            clues: puzzle.clues.iter().map(|clue| (None, clue.clone())).collect(),
        }
    }
}

/// The regions in the order of their labels. Labels longer than a character become numbers.
fn regions(size: usize, labels: &[String]) -> Result<Vec<(char, CellSet)>> {
    let mut distinct: Vec<&String> = labels.iter().collect();
    distinct.sort();
    distinct.dedup();
    let short = distinct.iter().all(|label| label.chars().count() == 1);
    let region = |(index, label): (usize, &String)| {
        let cells = CellSet::board(size).filter(|cell| labels.get(cell.index()) == Some(label));
        if cells.len() != size {
            let cause = format!("it has {} where {size} are needed", counted(cells.len(), "cell"));
            return Err(Error::invalid(cause, "Check the label of each cell").at(format!("region {}", quoted(label))));
        }
        Ok((label.chars().next().filter(|_| short).unwrap_or(char::from(b'0' + index as u8)), cells))
    };
    distinct.into_iter().enumerate().map(region).collect()
}

fn add_sandwich(sandwiches: &mut Vec<Sandwich>, sandwich: Sandwich, layout: &Layout) -> Result<()> {
    let sandwich = sandwich.normalised(layout)?;
    let rule = |s: &Sandwich| (s.named_crusts, s.occurrences);
    match sandwiches.iter().find(|other| other.path == sandwich.path && rule(other) == rule(&sandwich)) {
        Some(other) if other.sum == sandwich.sum => {}
        Some(other) => {
            let cause = format!("it has two sums, {} and {}", other.sum, sandwich.sum);
            return Err(Error::invalid(cause, "Keep one of them").at(sandwich.name(layout)));
        }
        None if sandwiches.len() == MAX_SANDWICHES => {
            return Err(Error::too_large(
                format!("the puzzle has more than {MAX_SANDWICHES} sandwiches"),
                "Remove some",
            ));
        }
        None => sandwiches.push(sandwich),
    }
    Ok(())
}

fn add_cage(cages: &mut Vec<Cage>, cage: Cage, layout: &Layout) -> Result<()> {
    cage.check(layout)?;
    let Some(other) = cages.iter().find(|other| other.cells.meets(cage.cells)) else {
        cages.push(cage);
        return Ok(());
    };
    Err(match (other.sum, cage.sum) {
        (Some(a), Some(b)) if other.cells == cage.cells && a != b => Error::invalid(
            format!("the cage at {} has two sums, {a} and {b}", layout.name(cage.corner())),
            "Keep one of them",
        ),
        _ => {
            let cause = format!("it overlaps {} in {}", other.name(layout), layout.names(other.cells & cage.cells));
            Error::invalid(cause, "A cell belongs to one cage at most")
        }
    })
}

fn check_grand_total(cages: &[Cage], layout: &Layout) -> Result<()> {
    let covered: CellSet = cages.iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells).collect();
    let total: u32 = cages.iter().filter_map(|cage| cage.sum).sum();
    let due = layout.house_total() * layout.size as u32;
    if covered != layout.cells() || total == due {
        return Ok(());
    }
    let way = if total > due { "more" } else { "less" };
    let cause =
        format!("the cages cover the board and total {total}, which is {} {way} than {due}", total.abs_diff(due));
    Err(Error::invalid(cause, "A sum was probably mistyped: compare each with the original"))
}
