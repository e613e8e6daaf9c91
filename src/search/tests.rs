use std::time::Duration;

use fearless_simd::{Level, dispatch};

use super::{Derive, Engine, Limits, Solver, Verdict};
use crate::generate::{Random, fill};
use crate::grid::{CellSet, Digit};
use crate::puzzle::Puzzle;
use crate::rules::RULES;
use crate::testing::{mixed_puzzle, naive_solutions, with_rule};

#[test]
fn counts_agree_with_a_naive_counter() {
    let (mut random, mut seen) = (Random::new(&[1]), [0; 3]);
    for round in 0..600 {
        let (size, givens) = [(4, 1), (4, 3), (6, 11), (6, 14), (8, 32), (9, 42)][round % 6];
        let (mut puzzle, _) = mixed_puzzle(size, givens, &mut random);
        if round % 5 == 0 {
            puzzle.givens[random.cell(CellSet::board(size)).unwrap()] = Some(Digit::from_index(random.below(size)));
        }
        let (naive, found) = (naive_solutions(&puzzle), puzzle.solve(Limits::default().solutions(u64::MAX)));
        assert_eq!(found.count, naive.len() as u64, "{}", crate::Position::from(puzzle).to_json(None));
        assert!(found.first.is_none_or(|first| naive.contains(&first.0)));
        seen[naive.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 50), "none, one, many: {seen:?}");
}

#[test]
fn the_classic_path_counts_as_the_naive_counter_does() {
    let (mut random, blank) = (Random::new(&[2]), Puzzle::blank(9).unwrap());
    for round in 0..60 {
        let mut puzzle = Puzzle { givens: fill(&blank, &mut random).unwrap(), ..blank.clone() };
        random.shuffled(CellSet::board(9))[..48].iter().for_each(|&cell| puzzle.givens[cell] = None);
        if round % 3 == 0 {
            puzzle.givens[random.cell(CellSet::board(9)).unwrap()] = Some(Digit::from_index(random.below(9)));
        }
        assert_eq!(puzzle.solve(Limits::default().solutions(u64::MAX)).count, naive_solutions(&puzzle).len() as u64);
    }
}

#[test]
fn an_empty_4x4_has_288_solutions() {
    assert_eq!(Puzzle::blank(4).unwrap().solve(Limits::default().solutions(1000)).count, 288);
}

#[test]
fn a_search_that_runs_out_proves_nothing() {
    for size in [6, 9] {
        for limits in [Limits::default().nodes(3), Limits::default().timeout(Duration::ZERO)] {
            let found = Puzzle::blank(size).unwrap().solve(limits);
            assert_eq!((found.verdict(), found.gave_up), (Verdict::NotProven, true));
        }
    }
}

#[test]
fn every_processor_visits_the_same_nodes_and_finds_the_same() {
    let mut random = Random::new(&[3]);
    let classic = |random: &mut Random| {
        let mut puzzle = Puzzle::blank(9).unwrap();
        puzzle.givens = fill(&puzzle, random).unwrap();
        random.shuffled(CellSet::board(9))[..56].iter().for_each(|&cell| puzzle.givens[cell] = None);
        puzzle
    };
    let mut puzzles: Vec<Puzzle> = RULES.iter().map(|rule| with_rule(rule, 9, 20, &mut random).0).collect();
    puzzles.extend((0..20).flat_map(|_| [classic(&mut random), mixed_puzzle(9, 15, &mut random).0]));
    for puzzle in puzzles {
        let (lists, limits) = (puzzle.givens.to_lists(9), Limits::default().solutions(50).nodes(500));
        let portable = dispatch!(Level::baseline(), simd => Solver::new(&puzzle).solve_on(simd, &lists, limits));
        assert_eq!(Solver::new(&puzzle).solve(&lists, limits), portable);
    }
}

#[test]
fn each_rule_alone_counts_as_the_naive_counter_does() {
    let mut random = Random::new(&[4]);
    for (rule, (size, givens)) in RULES.iter().flat_map(|rule| [(6, 9), (9, 38)].map(|board| (rule, board))) {
        let (puzzle, _) = with_rule(rule, size, givens, &mut random);
        let found = puzzle.solve(Limits::default().solutions(u64::MAX));
        assert_eq!(found.count, naive_solutions(&puzzle).len() as u64, "{rule:?} on {size}×{size}");
    }
}

#[test]
fn a_search_pays_for_its_rules_and_not_only_its_nodes() {
    let nodes = |clues: &str| {
        let puzzle: Puzzle = format!(r#"{{"givens": "{}", "clues": [{clues}]}}"#, ".".repeat(81)).parse().unwrap();
        let found = puzzle.solve(Limits::default().solutions(u64::MAX).effort(3_000_000));
        assert!(found.gave_up && found.spent < 6_000_000, "{found:?}");
        found.nodes
    };
    let sandwich = |start: usize| {
        format!(r#"{{"rule": "sandwich", "sum": 12, "cells": {:?}}}"#, Vec::from_iter(start..start + 40))
    };
    let [light, heavy] =
        [nodes(r#"{"rule": "thermo", "cells": [0, 1]}"#), nodes(&[0, 13, 26, 39].map(sandwich).join(","))];
    assert!(light > 3 * heavy, "{light} {heavy}");
}

#[test]
fn a_proof_is_remembered_only_for_the_givens_that_it_was_made_from() {
    let mut puzzle: Puzzle = "1.....2..3.....4".parse().unwrap();
    let found = puzzle.solve_and_remember(Limits::default());
    assert_eq!(puzzle.proven_within(Limits::default()), Some(found));
    assert_eq!(puzzle.solve(Limits::default().nodes(0)).verdict(), Verdict::NotProven);
    puzzle.givens.0[0] = None;
    assert_eq!(puzzle.solve(Limits::default()).verdict(), Verdict::Several);
}

#[test]
fn two_solutions_from_other_orders_are_a_proof_and_one_is_not() {
    for (givens, verdict) in [("................", Verdict::Several), ("1.....2..3.....4", Verdict::NotProven)] {
        let puzzle: Puzzle = givens.parse().unwrap();
        let (engine, lists) = (Engine::new(&puzzle, Derive::FromAreas), puzzle.givens.to_lists(4));
        let (limits, worn_out) = (Limits::default(), puzzle.solve(Limits::default().nodes(0)));
        let found = dispatch!(Level::new(), simd => Solver::try_other_orders(simd, &engine, &lists, limits, worn_out));
        assert_eq!((found.verdict(), found.first.is_some()), (verdict, true));
    }
}
