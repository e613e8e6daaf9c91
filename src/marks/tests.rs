use super::Flag;
use crate::generate::Random;
use crate::grid::Cell;
use crate::puzzle::{MarkLevel, Position};
use crate::testing::{mixed_puzzle, naive_solutions, played};

const LEVELS: [MarkLevel; 5] = [MarkLevel::Basic, MarkLevel::Once, MarkLevel::Read, MarkLevel::Logic, MarkLevel::True];

/// An empty 9×9 with more JSON fields and some input, each as a cell's number and its text.
fn board(fields: &str, typed: &[(usize, &str)]) -> Position {
    let mut position: Position = format!(r#"{{"givens": "{}", {fields}}}"#, ".".repeat(81)).parse().unwrap();
    typed.iter().for_each(|&(cell, text)| position.enter(Cell::from_index(cell), text).unwrap());
    position
}

fn lists(position: &Position, count: usize) -> Vec<String> {
    let marks = position.marks(MarkLevel::Read);
    position.puzzle.cells().take(count).map(|cell| marks.list(cell).to_string()).collect()
}

const ROW_OF_33: &str = r#""row_sums": [33, null, null, null, null, null, null, null, null]"#;

#[test]
fn reading_a_sum_of_33() {
    let middle = "345678";
    assert_eq!(
        lists(&board(ROW_OF_33, &[]), 9),
        ["129", "13456789", middle, middle, middle, middle, middle, "13456789", "129"]
    );
    assert_eq!(
        lists(&board(ROW_OF_33, &[(1, "9")]), 9),
        ["2", "", middle, middle, middle, middle, middle, middle, "1"]
    );
}

#[test]
fn a_sum_that_cannot_be_met_is_flagged_and_strikes_nothing() {
    let position = board(ROW_OF_33, &[(4, "1")]);
    assert_eq!(position.marks(MarkLevel::Read).conflicts()[0].why, "The sandwich of 33 in row 1 cannot be met");
    assert_eq!(lists(&position, 1), ["23456789"]);
}

#[test]
fn reading_does_not_strike_a_lone_mark_from_its_neighbours() {
    let position = board(r#""cages": [{"sum": 5, "cells": [0]}]"#, &[]);
    assert_eq!(lists(&position, 2), ["5", "123456789"]);
    assert_eq!(position.marks(MarkLevel::Read).flag(Cell::from_index(0)), Some(Flag::Single));
}

#[test]
fn a_repeat_in_a_cage_is_flagged_though_the_sum_is_right() {
    let position = board(r#""cages": [{"sum": 9, "cells": [2, 3, 12]}]"#, &[(2, "2"), (3, "5"), (12, "2")]);
    assert_eq!(
        position.marks(MarkLevel::Basic).conflicts()[0].why,
        "2 repeats in the cage of 9 at r1c3: r1c3 and r2c4"
    );
}

#[test]
fn a_short_sandwich_with_exactly_one_of_each_crust() {
    let clue = r#""sandwiches": [{"sum": 2, "cells": [0, 1, 2], "endpoint_occurrences": "exactly-one"}]"#;
    assert_eq!(lists(&board(clue, &[]), 3), ["19", "2", "19"]);
    for (middle, conflicts) in [("2", 0), ("3", 1)] {
        assert_eq!(board(clue, &[(0, "1"), (1, middle), (2, "9")]).marks(MarkLevel::Read).conflicts().len(), conflicts);
    }
}

#[test]
fn once_reads_no_clue_in_the_light_of_another() {
    let position =
        board(r#""clues": [{"rule": "thermo", "cells": [0, 1]}, {"rule": "thermo", "cells": [1, 2]}]"#, &[(9, "345")]);
    let lists = |level| [0, 9].map(|cell| position.marks(level).list(Cell::from_index(cell)).to_string());
    assert_eq!(
        [MarkLevel::Off, MarkLevel::Once, MarkLevel::Read].map(lists),
        [["", "345"], ["12345678", "345"], ["1234567", "345"]]
    );
}

#[test]
fn each_level_strikes_more_and_none_strikes_a_solution() {
    let mut random = Random::new(&[4]);
    for round in 0..200 {
        let size = [4, 6, 8, 9][round % 4];
        let (puzzle, solution) = mixed_puzzle(size, size * size / 3, &mut random);
        let position = played(&puzzle, &solution, false, &mut random);
        let marks = LEVELS.map(|level| position.marks(level));
        for cell in marks[0].open {
            assert!(marks.windows(2).all(|pair| pair[1].list(cell).is_subset(pair[0].list(cell))));
            assert!(marks[4].list(cell).contains(solution[cell].unwrap()), "{}", position.to_json(None));
        }
        assert!(marks.iter().all(|marks| marks.conflicts().is_empty()));
    }
}

#[test]
fn true_marks_are_those_of_the_solutions() {
    let mut random = Random::new(&[5]);
    for _ in 0..60 {
        let (puzzle, _) = mixed_puzzle(6, 10, &mut random);
        let (solutions, marks) = (naive_solutions(&puzzle), Position::from(puzzle.clone()).marks(MarkLevel::True));
        for cell in puzzle.open_cells() {
            assert_eq!(marks.list(cell), solutions.iter().filter_map(|solution| solution[cell]).collect());
        }
    }
}
