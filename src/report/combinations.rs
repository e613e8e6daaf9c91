//! The calculator: the sets of digits that make a sum.

use std::fmt;

use crate::constraint::{Ways, usual_crusts};
use crate::grid::{Cell, DigitSet};
use crate::marks::Marks;
use crate::puzzle::Puzzle;
use crate::words::{capitalised, counted, each_once, joined};

/// The sets of different digits that make one sum. It prints as those that are left.
///
/// ```
/// use pencilmark::Puzzle;
/// use pencilmark::report::Combinations;
///
/// let sets = Combinations::of_sum(&Puzzle::blank(9)?, 8, Some(3));
/// assert_eq!(sets.to_string(), "8 in 3 cells: 1+2+5, 1+3+4");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combinations {
    /// The clue, or the sum that was asked for.
    pub heading: String,
    /// Each set spelt as a sum, and whether the lists still allow it.
    pub sets: Vec<(String, bool)>,
}

impl Combinations {
    /// For each cage, sandwich or other total of different digits that a cell is in.
    pub fn at(marks: &Marks, cell: Cell) -> Vec<Self> {
        let (position, puzzle) = (&marks.position, &marks.position.puzzle);
        // With marks off, the lists are only what the person has jotted down.
        let lists = if marks.is_off { position.basic_lists() } else { marks.lists };
        let sums = puzzle.ways().filter(|(bound, ways)| ways.has_family() && bound.cells.contains(cell));
        sums.map(|(bound, ways)| {
            let left: Vec<DigitSet> = ways.surviving(&lists).map(|way| ways.known_by(way)).collect();
            let all = each_once(ways.all().iter().map(|way| ways.known_by(way)));
            Self::new(capitalised(&puzzle.name_of(bound)), all, |set| left.contains(&set))
        })
        .collect()
    }

    /// For any sum, in so many cells or in any number. Where all the sums are sandwiches, no set has a crust.
    pub fn of_sum(puzzle: &Puzzle, sum: u32, cells: Option<usize>) -> Self {
        let sums: Vec<&Ways> = puzzle.ways().map(|(_, ways)| ways).filter(|ways| ways.has_family()).collect();
        let are_sandwiches = !sums.is_empty() && sums.iter().all(|ways| ways.as_sandwich().is_some());
        let crusts = usual_crusts(puzzle.size()).into_iter().filter(|_| are_sandwiches).collect();
        let counts = (0..=puzzle.size()).filter(|&count| cells.is_none_or(|cells| cells == count));
        let sets = counts.flat_map(|count| (puzzle.digits() - crusts).subsets(count, sum)).collect();
        let heading = format!("{sum}{}", joined(cells.map(|cells| format!(" in {}", counted(cells, "cell"))), ""));
        Self::new(heading, sets, |_| true)
    }

    fn new(heading: String, mut sets: Vec<DigitSet>, is_left: impl Fn(DigitSet) -> bool) -> Self {
        sets.sort_by_key(|set| (set.len(), set.to_string()));
        Self { heading, sets: sets.into_iter().map(|set| (set.as_sum(), is_left(set))).collect() }
    }
}

impl fmt::Display for Combinations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = joined(self.sets.iter().filter(|(_, is_left)| *is_left).map(|(set, _)| set), ", ");
        write!(f, "{}: {}", self.heading, if left.is_empty() { "no set of digits" } else { &left })
    }
}

#[cfg(test)]
mod tests {
    use super::Combinations;
    use crate::{MarkLevel, Position};

    #[test]
    fn a_set_that_the_lists_rule_out_is_kept_and_marked() {
        let json = r#"{"givens": "..1.............", "cages": [{"sum": 5, "cells": [0, 1]}]}"#;
        let position: Position = json.parse().unwrap();
        for level in [MarkLevel::Off, MarkLevel::Basic, MarkLevel::Read] {
            let marks = position.marks(level);
            let at = |column| Combinations::at(&marks, position.puzzle().cell(1, column).unwrap());
            assert_eq!(at(2)[0].sets, [("1+4".to_owned(), false), ("2+3".to_owned(), true)], "{level:?}");
            assert_eq!(at(4), []);
        }
    }
}
