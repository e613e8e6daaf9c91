//! Where to split the search: wherever it has failed most, for each choice that is left there.
//!
//! The constants were tuned on hard killers and sparse sandwiches.

use super::lanes::Lanes;
use crate::constraint::Constraint;
use crate::grid::{Cell, CellSet, DigitSet, PerCell, ones};
use crate::puzzle::Puzzle;

/// The blame for a failure that goes to the cell tried, and that which the broken rule's cells share.
const BLAME_TRIED: f32 = 0.5;
const BLAME_RULE: f32 = 2.0;
/// A failure counts this much more for each cell that was still open, as it cuts off more.
const PER_OPEN_CELL: f32 = 1.1;
const FAILURES_PER_HALF_LIFE: u32 = 600;
/// How much more a split is worth when it places a crust.
const CRUST: f32 = 4.0;

static DEPTH_FACTORS: [f32; 82] = {
    let mut factors = [0.05; 82];
    let mut open = 1;
    while open < factors.len() {
        factors[open] = factors[open - 1] * PER_OPEN_CELL;
        open += 1;
    }
    factors
};

/// For each list, about one over its length to the power of 1.5.
static SHARES: [f32; 512] = {
    let mut shares = [0.0; 512];
    let mut list: usize = 1;
    while list < shares.len() {
        let length = list.count_ones() as f32;
        shares[list] = 4.0 / (length * (length + 3.0));
        list += 1;
    }
    shares
};

/// Which digit of a cell is tried first.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Usual,
    Greatest,
    Shuffled(u32),
}

#[derive(Clone)]
pub(super) struct Branching<'a> {
    weights: PerCell<f32>,
    failures: u32,
    order: Order,
    /// Each crust of each sandwich line, with the line.
    crusts: Vec<(u16, &'a [Cell])>,
}

impl<'a> Branching<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, rules: impl Iterator<Item = CellSet>) -> Self {
        // Before anything has failed, the cells of short rules are the likeliest to.
        let mut weights = PerCell::from_fn(|_| 1.0);
        for cells in rules {
            let share = 4.0 / (cells.len() * cells.len()) as f32;
            cells.iter().for_each(|cell| weights[cell] += share);
        }
        let lines = puzzle.ways().filter_map(|(_, ways)| Some((&ways.cells, ways.as_sandwich()?.crusts)));
        let crusts = lines.flat_map(|(line, crusts)| crusts.map(|crust| (DigitSet::of(crust).0, &line[..])));
        // Where a machine runs along a house, as from a skyscraper clue, the greatest digit decides most.
        let walks = puzzle.constraints.iter().filter_map(|bound| match &bound.constraint {
            Constraint::Automaton(machine) if puzzle.layout.is_house(bound.cells) => {
                Some((1 << (puzzle.size() - 1), &machine.cells[..]))
            }
            _ => None,
        });
        Self {
            weights,
            failures: 0,
            order: if walks.clone().next().is_some() { Order::Greatest } else { Order::Usual },
            crusts: crusts.chain(walks).collect(),
        }
    }

    pub(super) fn in_order(&self, order: Order) -> Self {
        Self { order: if let Order::Usual = order { self.order } else { order }, ..self.clone() }
    }

    /// Notes that a choice in `tried` broke the rule over `culprits`.
    pub(super) fn record_failure(&mut self, tried: Cell, culprits: CellSet, open: CellSet) {
        let (culprits, blame) = (culprits & open, DEPTH_FACTORS[open.len()]);
        self.weights[tried] += blame * BLAME_TRIED;
        let share = blame * BLAME_RULE / culprits.len().max(1) as f32;
        culprits.iter().for_each(|cell| self.weights[cell] += share);
        self.failures += 1;
        if self.failures.is_multiple_of(FAILURES_PER_HALF_LIFE) {
            self.weights.0.iter_mut().for_each(|weight| *weight = *weight / 2.0 + 0.01);
        }
    }

    /// The cell and the digit to try next, unless every cell is set.
    #[inline(always)]
    pub(super) fn choose<S>(&self, lists: &Lanes<S>, open: CellSet) -> Option<(Cell, u16)> {
        let merit = |cell: Cell| self.weights[cell] * SHARES[usize::from(lists[cell] & 511)];
        // Positive floats order as their bits do, and an integer maximum needs no branch.
        let ranked = open.iter().map(|cell| u64::from(merit(cell).to_bits()) << 8 | cell.index() as u64);
        let cell = Cell::from_index(usize::from(ranked.max()? as u8));
        let digit = match self.order {
            Order::Usual => lists[cell] & lists[cell].wrapping_neg(),
            Order::Greatest => 1 << lists[cell].ilog2(),
            Order::Shuffled(seed) => shuffled_first(lists[cell], seed, cell),
        };
        let (mut best, mut choice) = (merit(cell), (cell, digit));
        for &(crust, line) in &self.crusts {
            let (mut homes, mut total, mut heaviest) = (0.0, 0.0, (0.0, cell));
            for &home in line.iter().filter(|&&home| lists[home] & crust != 0) {
                (homes, total) = (homes + 1.0, total + self.weights[home]);
                heaviest = if self.weights[home] > heaviest.0 { (self.weights[home], home) } else { heaviest };
            }
            let merit = CRUST * total / (homes * homes);
            if homes > 1.0 && merit > best {
                (best, choice) = (merit, (heaviest.1, crust));
            }
        }
        Some(choice)
    }
}

#[cold]
fn shuffled_first(list: u16, seed: u32, cell: Cell) -> u16 {
    const GOLDEN: u32 = 0x9e37_79b9;
    let mixed = (seed.wrapping_mul(GOLDEN) ^ cell.index() as u32).wrapping_mul(GOLDEN) >> 16;
    ones(list).nth((mixed % list.count_ones()) as usize).map_or(list, |index| 1 << index)
}
