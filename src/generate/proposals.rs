//! Clues that fit a full grid, laid out as a setter would: nothing overlaps, crosses or doubles back.

use super::Random;
use crate::grid::{Axis, Cell, CellSet, Grid, Layout, PerCell, step};
use crate::rules::{Clue, Dealing, Form, Rule, Stated, Takes};

const COMPASS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// How a line goes on, in eighths of a turn: mostly straight, and never at a sharp angle.
const TURNS: [usize; 10] = [0, 0, 0, 0, 1, 7, 2, 2, 6, 6];
const PATHS_OF_A_LENGTH: usize = 1200;

pub(super) struct Proposals<'a> {
    layout: &'a Layout,
    digits: PerCell<u32>,
    /// The cells that have something drawn in them.
    taken: CellSet,
    /// The pairs of cells that a line or a mark joins.
    joined: Vec<CellSet>,
    /// The cells where a clue from outside enters, each with the next.
    entrances: Vec<[Cell; 2]>,
}

impl<'a> Proposals<'a> {
    pub(super) fn new(layout: &'a Layout, solution: &Grid) -> Self {
        Self { layout, digits: solution.values(), taken: CellSet::EMPTY, joined: Vec::new(), entrances: Vec::new() }
    }

    /// Clues of a rule that shares the board with others, `rules` in all.
    pub(super) fn of(&mut self, rule: &'static Rule, rules: usize, random: &mut Random) -> Vec<Clue> {
        let size = self.layout.size;
        let share = |alone: usize| (alone * 3).div_ceil(2 * rules + 1);
        match rule.dealing {
            Dealing::Lines(shortest, longest) => {
                let lengths: Vec<usize> = (shortest..=longest.min(size - 1).max(shortest)).collect();
                (0..share(size - 1))
                    .filter_map(|_| {
                        self.line(rule, &lengths[..=random.below(lengths.len()).max(1).min(lengths.len() - 1)], random)
                    })
                    .collect()
            }
            _ => {
                let count = share(if rule.form == Form::Ray { 2 * size } else { size * size / 4 + 1 });
                random
                    .shuffled(self.places(rule.form))
                    .into_iter()
                    .filter_map(|cells| self.mark(rule, cells))
                    .take(count)
                    .collect()
            }
        }
    }

    fn fitting(&self, rule: &'static Rule, preset: &str, cells: &[Cell]) -> Option<Clue> {
        let clue = Clue::of(rule, preset, cells.iter().copied()).settled(self.layout.size).ok()?;
        (rule.holds)(&Stated { clue: &clue, layout: self.layout, others: &[] }, &self.digits).then_some(clue)
    }

    /// A line of the greatest of these lengths that can be found.
    fn line(&mut self, rule: &'static Rule, lengths: &[usize], random: &mut Random) -> Option<Clue> {
        let mut tries = lengths.iter().rev().flat_map(|&length| std::iter::repeat_n(length, PATHS_OF_A_LENGTH));
        let (clue, path) = tries.find_map(|length| {
            self.path(length, random).and_then(|path| Some((self.fitting(rule, "", &path)?, path)))
        })?;
        self.taken |= path.iter().copied().collect();
        self.joined.extend(path.windows(2).map(|pair| pair.iter().copied().collect::<CellSet>()));
        Some(clue)
    }

    fn path(&self, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let size = self.layout.size;
        let (mut path, mut heading) =
            (vec![random.cell(self.layout.cells() - self.taken)?], random.below(COMPASS.len()));
        while path.len() < length {
            let (last, (down, right)) = (path[path.len() - 1], COMPASS[heading]);
            let next =
                step(size, last, down, right).filter(|&next| !self.taken.contains(next) && !path.contains(&next))?;
            // For a slanting step these are the two cells beside it, and for a straight one its own.
            let across: CellSet = [step(size, last, down, 0)?, step(size, last, 0, right)?].into_iter().collect();
            if self.joined.contains(&across) || across.iter().all(|cell| path.contains(&cell)) {
                return None;
            }
            path.push(next);
            heading = (heading + TURNS[random.below(TURNS.len())]) % COMPASS.len();
        }
        Some(path)
    }

    fn places(&self, form: Form) -> Vec<Vec<Cell>> {
        let size = self.layout.size;
        let lines = Axis::lines(size).map(|(axis, index)| axis.line(size, index).collect::<Vec<Cell>>());
        match form {
            Form::Ray => lines.flat_map(|line| [line.iter().rev().copied().collect(), line]).collect(),
            Form::Edge => {
                lines.flat_map(|line| line.windows(2).map(<[Cell]>::to_vec).collect::<Vec<Vec<Cell>>>()).collect()
            }
            _ => (self.layout.cells() - self.taken).iter().map(|cell| vec![cell]).collect(),
        }
    }

    /// The clue that some cells call for, if there is one and its place is free.
    fn mark(&mut self, rule: &'static Rule, cells: Vec<Cell>) -> Option<Clue> {
        let values: Vec<String> = match rule.parameters.first()?.takes {
            Takes::Word(words) => words.iter().map(|&word| word.to_owned()).collect(),
            _ => (0..self.layout.house_total()).map(|number| number.to_string()).collect(),
        };
        let clue = values.iter().find_map(|value| self.fitting(rule, value, &cells))?;
        match clue.cells[..] {
            [cell] => self.taken.insert(cell),
            [_, _] if !self.joined.contains(&clue.cell_set()) => self.joined.push(clue.cell_set()),
            [first, second, _, ..] if !self.entrances.contains(&[first, second]) => {
                self.entrances.push([first, second])
            }
            _ => return None,
        }
        Some(clue)
    }
}
