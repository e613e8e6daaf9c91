use std::time::Duration;

use super::{Limits, Verdict};
use crate::generate::{Random, fill};
use crate::grid::{CellSet, Digit};
use crate::puzzle::Puzzle;
use crate::testing::{mixed_puzzle, naive_solutions};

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
