//! A puzzle as a file states it, and the checks that make it a [`Puzzle`].

use std::sync::Arc;

use super::{About, Puzzle, Shown};
use crate::grid::{Axis, CellSet, Cracked, Diagonals, Grid, Layout, Regions, check_size, grid_name};
use crate::rules::{Cage, Clue, Form, LineSum, PathSum, RULES, gather_regions};
use crate::words::{all_of, counted, each_once, quoted};
use crate::{Error, Result};

const MAX_SANDWICHES: usize = 200;
const MAX_CLUES: usize = 1000;
const MAX_DRAWINGS: usize = 3000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Draft {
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
    pub(crate) fn new(size: usize) -> Result<Self> {
        Ok(Self { size: check_size(size)?, ..Self::default() })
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
        let sums =
            sums.iter().enumerate().filter_map(|(index, sum)| Some(LineSum { line: (axis, index), sum: (*sum)? }));
        sums.for_each(|sum| self.add("", sum.clue(size)));
        Ok(())
    }

    pub(crate) fn set_regions(&mut self, regions: &[CellSet]) {
        let label = |cell| regions.iter().position(|region| region.contains(cell)).unwrap_or(regions.len());
        self.regions = Some(CellSet::board(self.size).iter().map(|cell| label(cell).to_string()).collect());
    }

    /// Leaves a rule to the person.
    pub(crate) fn leave(&mut self, name: &str) {
        self.shown.left = each_once(self.shown.left.drain(..).chain([name.to_owned()]));
    }

    pub(crate) fn build(mut self) -> Result<Puzzle> {
        let layout = self.layout()?;
        self.check_sizes(&layout)?;
        let (places, clues): (Vec<String>, Vec<Clue>) = self.settled_clues(&layout)?.into_iter().unzip();
        let mut puzzle = Puzzle { about: self.about, shown: self.shown, givens: self.givens, ..Puzzle::empty(layout) };
        if clues.is_empty() {
            return Ok(puzzle);
        }
        let groups = puzzle.set_clues(clues);
        if let Some(large) = groups.iter().chain(&puzzle.groups()).find(|group| group.cells.len() > self.size) {
            let cause = format!("{} has {} cells, which cannot all differ", large.name, large.cells.len());
            return Err(Error::invalid(cause, "Correct its cells"));
        }
        if !groups.is_empty() {
            // Lowering looks at which cells see each other, so it is done again with the new groups.
            puzzle.layout = Arc::new(Layout::clone(&puzzle.layout).with_groups(groups));
            puzzle.set_clues(puzzle.clues.clone());
        }
        // Cages and sums outside the grid have been checked already, in words of their own.
        let unchecked = if puzzle.spelt_clues().next().is_some() { &puzzle.constraints[..] } else { &[] };
        let blank = Grid::default().to_lists(self.size);
        match unchecked.iter().find(|bound| !bound.constraint.read(&mut { blank })) {
            Some(bound) => {
                let cause = format!("even on an empty board, {}", puzzle.unmet_in_words(bound));
                let count = counted(puzzle.clues[bound.clue].every_cell().len(), "cell");
                Err(placed(
                    Error::invalid(cause, format!("It has {count}: check them, and any number")),
                    &places[bound.clue],
                ))
            }
            None => Ok(puzzle),
        }
    }

    fn check_sizes(&self, layout: &Layout) -> Result<()> {
        let size = self.size;
        if let Some(cell) = self.givens.filled().iter().find(|&cell| {
            !layout.cells().contains(cell) || self.givens[cell].is_some_and(|digit| digit.index() >= size)
        }) {
            let cause =
                format!("{} is too large for a {size}×{size} board, or stands off it", all_of(self.givens[cell]));
            return Err(Error::invalid(cause, format!("Use digits from 1 to {size}")).at(grid_name(size, cell)));
        }
        let sandwiches = self.clues.iter().filter(|(_, clue)| PathSum::is(clue)).count();
        let counts = [
            (sandwiches, MAX_SANDWICHES, "sandwiches"),
            (self.clues.len(), MAX_CLUES, "clues"),
            (self.shown.drawings.len(), MAX_DRAWINGS, "drawings"),
        ];
        if let Some((_, limit, what)) = counts.into_iter().find(|(count, limit, _)| count > limit) {
            return Err(Error::too_large(format!("the puzzle has more than {limit} {what}"), "Remove some"));
        }
        if layout.cracked.is_some() && !(self.clues.is_empty() && self.shown.drawings.is_empty()) {
            return Err(Error::unsupported("a cracked board takes no sums, cages or other clues", "Remove them"));
        }
        match self.shown.drawings.iter().position(|drawing| !drawing.fits(size)) {
            Some(index) => Err(Error::invalid("it does not fit the board", "Correct or remove it")
                .at(format!("drawing {}", index + 1))),
            None => Ok(()),
        }
    }

    /// The clues in their one spelling and order, each once.
    fn settled_clues(&mut self, layout: &Layout) -> Result<Vec<(String, Clue)>> {
        let (mut kept, mut cages): (Vec<(String, Clue)>, Vec<Cage>) = Default::default();
        for (place, clue) in std::mem::take(&mut self.clues) {
            let is_enforced = !self.shown.left.iter().any(|name| name == clue.rule.name);
            let clue = clue.settled(self.size).map_err(|error| placed(error, &place))?;
            let is_alike = |other: &Clue| {
                other.rule == clue.rule
                    && other.settings == clue.settings
                    && (clue.rule.form == Form::Marks || other.cells == clue.cells)
            };
            if let Some((_, other)) = kept.iter_mut().find(|(_, other)| is_alike(other)) {
                other.cells = if clue.rule.form == Form::Marks {
                    (other.cell_set() | clue.cell_set()).iter().collect()
                } else {
                    clue.cells
                };
                continue;
            }
            let checked = match Cage::of(&clue) {
                Some(cage) => {
                    let sum = if is_enforced { cage.check_sum(self.size) } else { Ok(()) };
                    sum.and_then(|()| cages.iter().try_for_each(|other| cage.check_apart(other, layout)))
                        .map(|()| cages.push(cage))
                }
                None => kept.iter().try_for_each(|(_, other)| PathSum::check_apart(&clue, other, self.size)),
            };
            checked.map_err(|error| placed(error, &place))?;
            kept.push((place, clue));
        }
        if self.shown.left.is_empty() {
            Cage::check_grand_total(&cages, layout)?;
        }
        gather_regions(&mut kept, self.size);
        kept.sort_by_cached_key(|(_, clue)| {
            let line = LineSum::of(clue, self.size).map(|sum| sum.line);
            (
                RULES.iter().position(|&rule| rule == clue.rule),
                line.is_none(),
                line,
                clue.cells.clone(),
                clue.settings.clone(),
            )
        });
        Ok(kept)
    }

    fn layout(&mut self) -> Result<Arc<Layout>> {
        if self.cracked.is_some() && (self.regions.is_none() || self.diagonals.any()) {
            return Err(Error::invalid(
                "a cracked board has groups and no diagonals",
                "Give a label for each cell in \"regions\"",
            ));
        }
        let regions = match (&self.regions, self.is_boxless) {
            (Some(_), true) => {
                return Err(Error::invalid(
                    "the board has regions, and is also said to have no boxes",
                    "Keep one of them",
                ));
            }
            (Some(labels), _) => Regions::Labelled(regions(self.size, labels)?),
            (None, true) => Regions::None,
            (None, false) if self.diagonals.any() => Regions::Boxes,
            (None, false) => return Ok(Layout::plain(self.size)),
        };
        Ok(Arc::new(Layout::new(self.size, regions, self.diagonals, self.cracked.take())))
    }
}

fn placed(error: Error, place: &str) -> Error {
    if place.is_empty() { error } else { error.at(place) }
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
            diagonals: layout.diagonals,
            cracked: layout.cracked.clone(),
            clues: puzzle.clues.iter().map(|clue| (String::new(), clue.clone())).collect(),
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
