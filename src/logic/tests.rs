use super::board::{Board, Facts};
use super::piece::Piece;
use super::{Claim, Technique};
use crate::generate::Random;
use crate::grid::{Cell, Digit, Grid};
use crate::puzzle::{MarkLevel, Position, Puzzle};
use crate::search::Verdict;
use crate::testing::{mixed_puzzle, naive_solutions, played};

#[test]
fn steps_are_sound_and_finish() {
    let mut random = Random::new(&[6]);
    for round in 0..240 {
        let (size, givens) = [(4, 2), (6, 6), (8, 18), (9, 24)][round % 4];
        let (puzzle, _) = mixed_puzzle(size, givens, &mut random);
        // Until the first guess, a step must hold in every solution.
        let truth = Position::from(puzzle.clone()).marks(MarkLevel::True);
        let (steps, mut solved) = (puzzle.steps(), puzzle.clone());
        for step in steps.iter().take_while(|step| step.technique != Technique::Guess) {
            assert!(step.place.iter().all(|&(cell, digit)| truth.list(cell).only() == Some(digit)), "{step:?}");
            assert!(step.strike.iter().all(|&(cell, digit)| !truth.list(cell).contains(digit)), "{step:?}");
        }
        steps.iter().flat_map(|step| &step.place).for_each(|&(cell, digit)| solved.givens[cell] = Some(digit));
        assert!(solved.open_cells().is_empty() && naive_solutions(&solved).len() == 1);
        assert_eq!(puzzle.rate().verdict, puzzle.solve(crate::Limits::default()).verdict());
    }
}

#[test]
fn a_digit_is_a_mistake_just_when_no_solution_has_it() {
    let (mut random, mut several, mut groups) = (Random::new(&[7]), 0, 0);
    for round in 0..400 {
        let (puzzle, _) =
            if round % 4 == 0 { mixed_puzzle(6, 9, &mut random) } else { mixed_puzzle(4, 1, &mut random) };
        let solutions = naive_solutions(&puzzle);
        // Digits from several solutions, and now and then from none.
        let mut position = Position::from(puzzle.clone());
        for cell in random.shuffled(puzzle.open_cells()).into_iter().take(5) {
            let digit = if random.below(8) == 0 {
                Some(Digit::from_index(random.below(puzzle.size())))
            } else {
                solutions[random.below(solutions.len())][cell]
            };
            position.enter(cell, &digit.unwrap().to_string()).unwrap();
        }
        let can_hold = |cells: &[Cell]| {
            solutions.iter().any(|solution| cells.iter().all(|&cell| solution[cell] == position.digit(cell)))
        };
        let (possible, wrong): (Vec<Cell>, Vec<Cell>) =
            position.digits().filled().iter().partition(|&cell| can_hold(&[cell]));
        let check = position.check();
        assert_eq!(check.mistakes.iter().map(|mistake| mistake.cell).collect::<Vec<_>>(), wrong);
        assert_eq!(check.together.is_none(), can_hold(&possible));
        for cells in check.together.iter().map(|group| &group.cells) {
            assert!(
                !can_hold(cells)
                    && (0..cells.len()).all(|index| can_hold(&[&cells[..index], &cells[index + 1..]].concat()))
            );
        }
        several += usize::from(solutions.len() > 1);
        groups += usize::from(check.together.is_some());
    }
    assert!(several > 100 && groups > 30, "{several} {groups}");
}

#[test]
fn following_hints_finishes_any_right_position() {
    let mut random = Random::new(&[8]);
    for round in 0..40 {
        let (puzzle, solution) = mixed_puzzle(6, 4, &mut random);
        let mut position = played(&puzzle, &solution, false, &mut random);
        let level = [MarkLevel::Basic, MarkLevel::Read][round % 2];
        loop {
            let (hint, before) = (position.hint(level), position.clone());
            if hint.technique == Technique::Solved {
                break;
            }
            hint.strike.iter().for_each(|&(cell, digit)| position.entries[cell].strikes.insert(digit));
            hint.place.iter().for_each(|&(cell, digit)| position.enter(cell, &digit.to_string()).unwrap());
            assert!(position != before && !hint.look.is_empty() && !hint.why.is_empty(), "{hint:?}");
        }
        assert!(position.check().complete);
    }
}

fn small(typed: &[(usize, &str)]) -> Position {
    let mut position: Position = "1.....2..3.....4".parse().unwrap();
    typed.iter().for_each(|&(cell, text)| position.enter(Cell::from_index(cell), text).unwrap());
    position
}

#[test]
fn check_keeps_strikes_guesses_and_repeats_apart() {
    // The solution is 1243 3421 4312 2134.
    let check = small(&[(1, "-2"), (2, "4"), (3, "4"), (4, "4?")]).check();
    let cells = |mistakes: &[super::Mistake]| mistakes.iter().map(|mistake| mistake.cell.index()).collect::<Vec<_>>();
    assert_eq!((cells(&check.mistakes), cells(&check.wrong_guesses)), (vec![1, 3], vec![4]));
    assert_eq!(check.mistakes[0].why, "A digit that belongs there has been struck");
    assert_eq!(check.mistakes[1].why, "The 4 is wrong. 4 repeats in row 1: r1c3 and r1c4");
    assert!(small(&[(4, "4?")]).check().is_clean());
}

#[test]
fn the_hint_is_the_mistake_and_does_not_give_the_digit() {
    let hint = small(&[(1, "4")]).hint(MarkLevel::Read);
    assert_eq!((hint.technique, hint.place.len()), (Technique::Mistake, 0));
    assert_eq!(hint.text, "Something is wrong. Look at r1c2. The 4 breaks no rule yet, but no solution has it there.");
}

#[test]
fn the_first_two_stages_do_not_name_the_digit_of_a_single() {
    let hint = small(&[]).hint(MarkLevel::Read);
    assert_eq!(hint.place, [(Cell::from_index(3), Digit::new(3).unwrap())]);
    assert!(!hint.look.contains('3') && !hint.why.contains('3'));
}

#[test]
fn a_puzzle_with_no_solution_names_givens_that_conflict() {
    let puzzle: Puzzle = "12....34....2..1".parse().unwrap();
    let check = Position::from(puzzle.clone()).check();
    let cells = check.puzzle_fault.unwrap().cells;
    let solutions = |cells: &[Cell]| {
        naive_solutions(&Puzzle {
            givens: Grid::from_fn(|cell| puzzle.givens[cell].filter(|_| cells.contains(&cell))),
            ..puzzle.clone()
        })
        .len()
    };
    assert!(
        solutions(&cells) == 0
            && (0..cells.len()).all(|index| solutions(&[&cells[..index], &cells[index + 1..]].concat()) > 0)
    );
    assert_eq!((puzzle.rate().verdict, puzzle.rate().level), (Verdict::Impossible, None));
}

#[test]
fn marks_round_a_stretch_of_a_line_count_only_by_what_they_see() {
    let position: Position = r#"{"size": 4, "givens": "1.....2..3.....4", "clues": [{"rule": "whispers", "cells": [12, 13, 14], "gap": 1}]}"#.parse().unwrap();
    let facts = Facts::new(position.puzzle(), Facts::PATIENT);
    let board = Board::new(&facts, &position);
    let [first, second, beyond] = [12, 13, 14].map(Cell::from_index);
    let cells = [first, second].into_iter().collect();
    let stretch = Piece { filled: cells, cells, ..Piece::of(&board, [0]) };
    let lists = stretch.assuming(Claim::mark(beyond, Digit::new(1).unwrap()));
    assert_eq!([second, beyond].map(|cell| lists[cell].to_string()), ["2", "13"]);
}
