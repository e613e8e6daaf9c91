use super::board::{Board, Facts};
use super::piece::Piece;
use super::{Claim, Step, Technique};
use crate::generate::Random;
use crate::grid::{Cell, Digit, DigitSet, Grid, Lists};
use crate::puzzle::{MarkLevel, Position, Puzzle};
use crate::search::{Limits, Solver, Verdict};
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
    let lists = stretch.assuming(&board, Claim::mark(beyond, Digit::new(1).unwrap()));
    assert_eq!([second, beyond].map(|cell| lists[cell].to_string()), ["2", "13"]);
}

/// Puzzles of many rules with few givens, so that their steps go beyond singles.
fn hard_puzzles(seed: u64, count: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(&[seed]);
    let mixed = (0..count).map(move |round| mixed_puzzle([6, 6, 9][round % 3], [0, 2, 12][round % 3], &mut random).0);
    let dealt = ["sandwich", "killer", "whispers", "arrow", "kropki"].map(|kind| {
        let dealer = kind.parse::<crate::Dealer>().unwrap().level(crate::Level::Expert);
        dealer.deal(seed, 0).unwrap().puzzle
    });
    mixed.chain(dealt)
}

/// Each step before the first guess, with the position that it is taken in.
fn steps_with_positions(puzzle: &Puzzle) -> Vec<(Position, Step)> {
    let mut session = crate::Session::new(puzzle.clone().into());
    let steps = puzzle.steps().into_iter().take_while(|step| step.technique != Technique::Guess);
    steps
        .map(|step| {
            let before = session.position().clone();
            session.apply(&step);
            (before, step)
        })
        .collect()
}

/// The search knows the rules and nothing of the coach. It is given no list but those that a step shows.
#[test]
fn each_case_follows_by_the_rules_from_the_lists_that_are_shown() {
    let (mut steps, mut cases) = (0, 0);
    for puzzle in hard_puzzles(9, 150) {
        let solver = Solver::new(&puzzle);
        let is_shown = |step: &Step| !step.is_trial() && step.technique != Technique::Colouring;
        for (position, step) in
            steps_with_positions(&puzzle).into_iter().filter(|(_, step)| is_shown(step) && step.place.is_empty())
        {
            let with = |mut lists: Lists, others: &[(Cell, DigitSet)]| {
                others.iter().for_each(|&(cell, digits)| lists[cell] &= digits);
                lists
            };
            let can_be = |lists: Lists, cell: Cell, digits: DigitSet| {
                solver.find(&with(lists, &[(cell, digits)]), Limits::PATIENT.nodes(300)).first.is_some()
            };
            let shown = with(position.digits().to_lists(puzzle.size()), &step.lists);
            assert!(step.strike.iter().all(|&(cell, digit)| !can_be(shown, cell, DigitSet::of(digit))), "{step}");
            assert!(step.cases.len() <= 6, "{step}");
            for case in &step.cases {
                let supposed = with(shown, &case.supposed);
                assert!(
                    case.strike.iter().all(|&(cell, digit)| !can_be(supposed, cell, DigitSet::of(digit))),
                    "{step}"
                );
                assert!(
                    case.place.iter().all(|&(cell, digit)| !can_be(supposed, cell, puzzle.digits().without(digit))),
                    "{step}"
                );
                assert!(
                    !case.text.ends_with("That fails.") || !can_be(supposed, case.cells[0], puzzle.digits()),
                    "{step}"
                );
            }
            (steps, cases) = (steps + 1, cases + step.cases.len());
        }
    }
    assert!(steps > 500 && cases > 100, "{steps} {cases}");
}

#[test]
fn only_a_chain_or_a_trial_is_long() {
    for step in hard_puzzles(10, 60).flat_map(|puzzle| puzzle.steps()) {
        assert!(step.is_trial() || !step.chain.is_empty() || crate::words::word_count(&step.text) <= 100, "{step}");
    }
}

#[test]
fn why_explains_every_mark_that_reading_takes_and_never_goes_in_a_circle() {
    let mut asked = 0;
    for puzzle in hard_puzzles(11, 9) {
        let position = Position::from(puzzle.clone());
        let (basic, read) = (position.marks(MarkLevel::Basic), position.marks(MarkLevel::Read));
        let gone =
            puzzle.cells().flat_map(|cell| (basic.list(cell) - read.list(cell)).iter().map(move |digit| (cell, digit)));
        for mark in gone.step_by(2) {
            let mut path = vec![mark];
            while let Some(&(cell, digit)) = path.last() {
                let step = position.why(cell, digit, MarkLevel::Read);
                assert!(step.strike.contains(&(cell, digit)) && !step.is_remark(), "{step}");
                assert!(
                    step.rests_on.iter().all(|own| !path.contains(own) && !read.list(own.0).contains(own.1)),
                    "{step}"
                );
                asked += 1;
                let Some(&next) = step.rests_on.last() else { break };
                path.push(next);
            }
        }
    }
    assert!(asked > 300, "{asked}");
}

#[test]
fn why_tells_sight_from_a_strike_and_does_not_judge_a_mark_that_is_there() {
    let position = small(&[(4, "-2")]);
    let why =
        |cell: usize, digit: u8| position.why(Cell::from_index(cell), Digit::new(digit).unwrap(), MarkLevel::Read);
    assert_eq!(why(4, 1).text, "r2c1 is in column 1 with the 1 in r1c1.");
    assert_eq!(why(0, 2).text, "r1c1 already holds the 1.");
    assert_eq!((why(1, 2).technique, why(1, 4).technique), (Technique::NotGone, Technique::NotGone));
    let position = small(&[(1, "-4")]);
    assert_eq!(
        position.why(Cell::from_index(1), Digit::new(4).unwrap(), MarkLevel::Read).text,
        "You struck 4 from r1c2 yourself."
    );
}

#[test]
fn a_hint_names_the_reading_and_no_strike_that_was_not_made() {
    let puzzle = crate::Dealer::new(crate::Kind::Sandwich).level(crate::Level::Hard).deal(3, 0).unwrap().puzzle;
    let (mut position, mut named) = (Position::from(puzzle), 0);
    while let (hint, &[(cell, digit)]) = (position.hint(MarkLevel::Read), &position.hint(MarkLevel::Read).place[..]) {
        assert!(
            !hint.text.contains("struck") && hint.text.contains("the sandwich of") != hint.rests_on.is_empty(),
            "{hint}"
        );
        named += usize::from(!hint.rests_on.is_empty());
        position.enter(cell, &digit.to_string()).unwrap();
    }
    assert!(named > 5, "{named}");
}

#[test]
fn why_at_a_stronger_level_names_the_digits_that_it_takes_as_settled_and_ends_at_the_mark() {
    let position = small(&[]);
    let (basic, logic) = (position.marks(MarkLevel::Basic), position.marks(MarkLevel::Logic));
    let mut settled = 0;
    for cell in position.puzzle().cells() {
        for digit in basic.list(cell) - logic.list(cell) {
            let step = position.why(cell, digit, MarkLevel::Logic);
            assert!(
                step.text.ends_with(&format!("takes {digit} from {}.", position.puzzle().cell_name(cell))),
                "{step}"
            );
            assert_eq!(step.text.starts_with("These marks have already settled"), !step.rests_on.is_empty(), "{step}");
            settled += step.rests_on.len();
        }
    }
    assert!(settled > 0);
    let broken = small(&[(1, "1")]).why(Cell::from_index(4), Digit::new(4).unwrap(), MarkLevel::True);
    assert!(broken.text.contains("contradict"), "{broken}");
}

#[test]
fn sums_that_subtract_different_cells_are_remembered_apart() {
    let [a, b, c] = [0, 1, 2].map(|index| crate::grid::CellSet::of(Cell::from_index(index)));
    let key = |plus, minus| super::piece::Piece::of_sum(crate::constraint::Sum::of(plus, minus, 3)).key();
    assert_ne!(key(a | b, c), key(a | c, b));
}
