//! The checks that make a draft a puzzle. What fails one is noted and passed by, to find as many faults as can be.

use std::sync::Arc;

use super::{DIAGONALS, Draft, Puzzle};
use crate::Error;
use crate::grid::{Cell, CellSet, Diagonals, Group, GroupKind, Layout, Regions, grid_name};
use crate::rules::{Clue, Siblings, gather_regions};
use crate::words::{all_of, counted, quoted};

const MOST_CLUES: usize = 1000;
pub(crate) const MOST_DRAWINGS: usize = 3000;

/// One thing that is wrong with a [`Draft`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its place, cause and remedy.
    pub error: Error,
    /// The cells to point at.
    pub cells: Vec<Cell>,
    /// The number of the clue that has it, if it is that of one.
    pub clue: Option<usize>,
    pub(crate) is_of_a_region: bool,
}

pub(super) struct Vetting<'a> {
    draft: &'a Draft,
    /// While there are faults, it is fit only to be drawn.
    pub(super) puzzle: Puzzle,
    pub(super) faults: Vec<Fault>,
}

/// A settled clue, after its number in the draft, if it stands for just one.
type Numbered = (Option<usize>, Clue);

impl<'a> Vetting<'a> {
    pub(super) fn of(draft: &'a Draft) -> Self {
        let (about, shown, givens) = (draft.about.clone(), draft.shown.clone(), draft.givens);
        let puzzle = Puzzle { about, shown, givens, ..Puzzle::empty(Layout::plain(draft.size)) };
        let mut vetting = Self { draft, puzzle, faults: Vec::new() };
        vetting.lay_out();
        vetting.check_givens();
        if vetting.check_counts() && !draft.clues.is_empty() {
            let clues = vetting.settled_clues();
            vetting.lower(clues);
        }
        let answer =
            draft.shown.answer.filter(|answer| vetting.faults.is_empty() && vetting.puzzle.is_solved_by(&answer.0));
        vetting.puzzle.shown.answer = answer;
        vetting
    }

    fn note(&mut self, error: Error, cells: impl IntoIterator<Item = Cell>) {
        let on_board = cells.into_iter().collect::<CellSet>() & CellSet::board(self.draft.size);
        self.faults.push(Fault { error, cells: on_board.iter().collect(), clue: None, is_of_a_region: false });
    }

    fn blame(&mut self, number: Option<usize>, error: Error) {
        let Some((place, clue)) = number.map(|number| &self.draft.clues[number]) else { return self.note(error, []) };
        let cells = (clue.every_cell() & CellSet::board(self.draft.size)).iter().collect();
        self.faults.push(Fault {
            error: if place.is_empty() { error } else { error.at(place) },
            cells,
            clue: number,
            is_of_a_region: false,
        });
    }

    fn lay_out(&mut self) {
        let draft = self.draft;
        if draft.cracked.is_some() && (draft.regions.is_none() || draft.diagonals.any()) {
            let remedy = "Give a label for each cell in \"regions\"";
            return self.note(Error::invalid("a cracked board has groups and no diagonals", remedy), []);
        }
        if draft.regions.is_some() && draft.is_boxless {
            self.note(
                Error::invalid("the board has regions, and is also said to have no boxes", "Keep one of them"),
                [],
            );
        }
        let mut diagonals = draft.diagonals;
        let is_left = draft.shown.left.iter().any(|name| name == DIAGONALS);
        self.puzzle.shown.diagonals = if is_left { std::mem::take(&mut diagonals) } else { Diagonals::default() };
        let regions = match &draft.regions {
            Some(labels) => Regions::Labelled(self.regions(labels)),
            None if draft.is_boxless => Regions::None,
            None if diagonals.any() => Regions::Boxes,
            None => return,
        };
        self.puzzle.layout = Arc::new(Layout::new(draft.size, regions, diagonals, draft.cracked.clone()));
    }

    /// The regions in the order of their labels. Labels longer than a character become numbers.
    fn regions(&mut self, labels: &[String]) -> Vec<(char, CellSet)> {
        let (size, mut found) = (self.draft.size, std::collections::BTreeMap::<&str, CellSet>::new());
        labels.iter().zip(CellSet::board(size)).for_each(|(label, cell)| found.entry(label).or_default().insert(cell));
        for (label, &cells) in found.iter().filter(|(_, cells)| cells.len() != size) {
            let cause = format!("it has {} where {size} are needed", counted(cells.len(), "cell"));
            let error = Error::invalid(cause, "Check the label of each cell").at(format!("region {}", quoted(label)));
            self.faults.push(Fault { error, cells: cells.iter().collect(), clue: None, is_of_a_region: true });
        }
        let are_short = found.keys().all(|label| label.chars().count() == 1);
        let short = |number: u8, label: &str| label.chars().next().filter(|_| are_short).unwrap_or(char::from(number));
        (b'0'..).zip(found).map(|(number, (label, cells))| (short(number, label), cells)).collect()
    }

    fn check_givens(&mut self) {
        let (size, givens) = (self.draft.size, self.draft.givens);
        for cell in givens.filled() {
            if !CellSet::board(size).contains(cell) || givens[cell].is_some_and(|digit| digit.index() >= size) {
                let cause =
                    format!("{} is too large for a {size}×{size} board, or stands off it", all_of(givens[cell]));
                self.note(
                    Error::invalid(cause, format!("Use digits from 1 to {size}")).at(grid_name(size, cell)),
                    [cell],
                );
            }
        }
    }

    /// Whether the clues and drawings can be gone through.
    fn check_counts(&mut self) -> bool {
        let (draft, drawings) = (self.draft, &self.draft.shown.drawings);
        let too_many = |limit: usize, what: &str| {
            Error::too_large(format!("the puzzle has more than {limit} {what}"), "Remove some")
        };
        let refusal = if draft.clues.len() > MOST_CLUES {
            too_many(MOST_CLUES, "clues")
        } else if drawings.len() > MOST_DRAWINGS {
            too_many(MOST_DRAWINGS, "drawings")
        } else if draft.cracked.is_some() && !(draft.clues.is_empty() && drawings.is_empty()) {
            Error::unsupported("a cracked board takes no sums, cages or other clues", "Remove them")
        } else {
            for (number, _) in (1..).zip(drawings).filter(|(_, drawing)| !drawing.fits(draft.size)) {
                let error = Error::invalid("it does not fit the board", "Correct or remove it");
                self.note(error.at(format!("drawing {number}")), []);
            }
            self.puzzle.shown.drawings.retain(|drawing| drawing.fits(draft.size));
            return true;
        };
        self.note(refusal, []);
        self.puzzle.shown.drawings.clear();
        false
    }

    /// The clues in their one spelling and order, each once.
    fn settled_clues(&mut self) -> Vec<Numbered> {
        let (size, earlier) = (self.draft.size, self.faults.len());
        let mut kept: Vec<Numbered> = Vec::with_capacity(self.draft.clues.len());
        for (number, clue) in self.draft.clues().enumerate() {
            match clue.clone().settled(size) {
                Ok(clue) if kept.iter_mut().any(|(_, other)| other.absorbs(&clue)) => {}
                Ok(clue) => kept.push((Some(number), clue)),
                Err(error) => self.blame(Some(number), error),
            }
        }
        kept.sort_by(|(_, a), (_, b)| a.rule.cmp(b.rule));
        let (layout, left) = (&self.puzzle.layout.clone(), &self.draft.shown.left);
        for of_a_rule in kept.chunk_by(|(_, a), (_, b)| a.rule == b.rule) {
            let clues = of_a_rule.iter().filter_map(|(number, clue)| Some(((*number)?, clue))).collect();
            let faults = (of_a_rule[0].1.rule.faults)(&Siblings { clues, layout, left });
            faults.into_iter().for_each(|(number, error)| self.blame(number, error));
        }
        self.faults[earlier..].sort_by_key(|fault| fault.clue.unwrap_or(usize::MAX));
        gather_regions(&mut kept, layout);
        kept.sort_unstable_by(|(_, a), (_, b)| a.order(b, size));
        kept
    }

    fn lower(&mut self, clues: Vec<Numbered>) {
        let (numbers, clues): (Vec<Option<usize>>, Vec<Clue>) = clues.into_iter().unzip();
        if !self.faults.is_empty() {
            self.puzzle.clues = clues.into();
            return;
        }
        let (puzzle, size) = (&mut self.puzzle, self.draft.size);
        let groups: Vec<Group> =
            puzzle.set_clues(clues).iter().map(|(bound, kind)| puzzle.group(bound, *kind)).collect();
        let own = puzzle
            .distinct
            .iter()
            .filter(|bound| bound.cells.len() > size)
            .map(|bound| puzzle.group(bound, GroupKind::Clue));
        let large: Vec<Group> = groups.iter().filter(|group| group.cells.len() > size).cloned().chain(own).collect();
        if !groups.is_empty() && large.is_empty() {
            // Lowering looks at which cells see each other, so it is done again with the new groups.
            let layout = std::mem::replace(&mut puzzle.layout, Layout::plain(size));
            puzzle.layout = Arc::new(Arc::unwrap_or_clone(layout).with_groups(groups));
            puzzle.set_clues(puzzle.clues.clone());
        }
        for group in large {
            let cause = format!("{} has {} cells, which cannot all differ", group.name, group.cells.len());
            self.note(Error::invalid(cause, "Correct its cells"), group.cells);
        }
        let constraints = self.puzzle.constraints.clone();
        for of_a_clue in constraints.chunk_by(|a, b| a.clue == b.clue) {
            let Some(bound) = of_a_clue.iter().find(|bound| !bound.constraint.can_be_met(size)) else { continue };
            let cause = format!("even on an empty board, {}", self.puzzle.unmet_in_words(bound));
            let count = counted(self.puzzle.clues[bound.clue].every_cell().len(), "cell");
            self.blame(
                numbers[bound.clue],
                Error::invalid(cause, format!("It has {count}: check them, and any number")),
            );
        }
    }
}
