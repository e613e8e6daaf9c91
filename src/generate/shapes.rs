//! Where clues can lie, as a setter would lay them: symmetric, spread out, and with nothing that overlaps or crosses.

use super::random::Random;
use crate::grid::{Axis, Cell, CellSet, cell_at, row_and_column, step, touches};
use crate::rules::Form;

const COMPASS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// How a line goes on, in eighths of a turn: mostly straight, and never at a sharp angle.
const TURNS: [usize; 10] = [0, 0, 0, 0, 1, 7, 2, 2, 6, 6];
/// The roomiest of this many places is taken.
const PLACES_COMPARED: usize = 5;
const PLACES_TRIED: usize = 60;

/// Each looks the same upside down, as the givens do.
#[derive(Debug, Clone, Copy)]
pub(super) enum Symmetry {
    HalfTurn,
    QuarterTurn,
    Mirrors,
}

/// The cells of a clue, and those of each of its images.
pub(super) type Orbit = Vec<Vec<Cell>>;

#[derive(Clone)]
pub(super) struct Shapes {
    size: usize,
    symmetry: Symmetry,
    /// The cells that have something drawn in them, or on their edge.
    taken: CellSet,
    /// The pairs of cells that a line joins.
    joined: Vec<CellSet>,
    /// The cells where a clue from outside enters, each with the next.
    entrances: Vec<[Cell; 2]>,
}

impl Shapes {
    pub(super) fn new(size: usize, symmetry: Symmetry) -> Self {
        Self { size, symmetry, taken: CellSet::EMPTY, joined: Vec::new(), entrances: Vec::new() }
    }

    /// A free place for a clue of this form and length, with room round it.
    pub(super) fn propose(&self, form: Form, length: usize, random: &mut Random) -> Option<Orbit> {
        let orbits = (0..PLACES_TRIED).filter_map(|_| Some(self.orbit(form, &self.place(form, length, random)?)));
        let free = orbits.filter(|orbit| self.clone().take(form, orbit));
        free.take(PLACES_COMPARED).min_by_key(|orbit| if form == Form::Ray { 0 } else { self.crowding(orbit) })
    }

    /// Says whether the place was free.
    pub(super) fn take(&mut self, form: Form, orbit: &Orbit) -> bool {
        orbit.iter().all(|cells| {
            if form == Form::Ray {
                let is_free = !self.entrances.contains(&[cells[0], cells[1]]);
                self.entrances.push([cells[0], cells[1]]);
                return is_free;
            }
            let own: CellSet = cells.iter().copied().collect();
            let is_free = own.len() == cells.len() && !own.meets(self.taken);
            self.taken |= own;
            is_free && cells.windows(2).all(|pair| self.join(pair[0], pair[1]))
        })
    }

    /// False if a slanting step would cross another.
    fn join(&mut self, a: Cell, b: Cell) -> bool {
        let [(row, column), (other_row, other_column)] = [a, b].map(|cell| row_and_column(self.size, cell));
        let across = [cell_at(self.size, row, other_column), cell_at(self.size, other_row, column)];
        let is_free = !self.joined.contains(&across.into_iter().collect());
        self.joined.push([a, b].into_iter().collect());
        is_free
    }

    /// How many cells that are taken, or are of its other images, touch the first of an orbit.
    fn crowding(&self, orbit: &Orbit) -> usize {
        let others = self.taken | orbit[1..].iter().flatten().copied().collect();
        others.iter().filter(|&other| orbit[0].iter().any(|&cell| touches(self.size, cell, other))).count()
    }

    fn orbit(&self, form: Form, cells: &[Cell]) -> Orbit {
        let last = self.size - 1;
        let image = |which: usize| {
            let moved = |&cell: &Cell| {
                let (row, column) = row_and_column(self.size, cell);
                let (row, column) = match (which, self.symmetry) {
                    (0, _) => (row, column),
                    (1, _) | (_, Symmetry::HalfTurn) => (last - row, last - column),
                    (2, Symmetry::QuarterTurn) => (column, last - row),
                    (_, Symmetry::QuarterTurn) => (last - column, row),
                    (2, Symmetry::Mirrors) => (row, last - column),
                    (_, Symmetry::Mirrors) => (last - row, column),
                };
                cell_at(self.size, row, column)
            };
            cells.iter().map(moved).collect::<Vec<Cell>>()
        };
        // Only a ray is another clue when it runs the other way.
        let is_same = |a: &Vec<Cell>, b: &Vec<Cell>| a == b || form != Form::Ray && a.iter().eq(b.iter().rev());
        (0..4).map(image).fold(Vec::new(), |mut orbit, image| {
            orbit.extend(Some(image).filter(|image| !orbit.iter().any(|known| is_same(known, image))));
            orbit
        })
    }

    fn place(&self, form: Form, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        if form == Form::Ray {
            let mut line: Vec<Cell> = Axis::BOTH[random.below(2)].line(self.size, random.below(self.size)).collect();
            if random.below(2) == 0 {
                line.reverse();
            }
            return Some(line);
        }
        // Only a line may slant.
        let squared =
            |heading: usize| if form == Form::Line { heading % COMPASS.len() } else { heading % COMPASS.len() / 2 * 2 };
        let mut path = vec![random.cell(CellSet::board(self.size) - self.taken)?];
        let mut heading = squared(random.below(COMPASS.len()));
        while path.len() < length {
            let (down, right) = COMPASS[heading];
            path.push(step(self.size, path[path.len() - 1], down, right)?);
            heading = squared(heading + TURNS[random.below(TURNS.len())]);
        }
        Some(path)
    }
}
