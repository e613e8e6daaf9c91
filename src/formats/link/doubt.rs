//! When what a link states is not its whole puzzle.
//!
//! A published puzzle has one solution. If its rules give several or none, and the link has words or drawings of its
//! own, a rule is missing: it is looked for in those, and else left to the person. A key may also have been borrowed for
//! another rule.

use super::NOT_SHOWN;
use super::recognise::{Evidence, Recognised, keeps_diagonals};
use crate::Result;
use crate::formats::Options;
use crate::grid::{Grid, Solution};
use crate::puzzle::{DIAGONALS, Draft, MOST_DRAWINGS, Puzzle};
use crate::rules::Stated;
use crate::words::each_once;

const UNSTATED: &str = "what only the link's text or drawings say";
const NODES: u64 = 100_000;
/// Guesses are worth more work, as without a proof they may all be lost.
const NODES_FOR_GUESSES: u64 = 1_000_000;

pub(super) struct Published {
    pub(super) draft: Draft,
    /// The solution that came with it.
    pub(super) stored: Option<Grid>,
    /// Whether the program that wrote it keeps an old solution when the rules change.
    pub(super) may_be_stale: bool,
    /// The rules that it turns on for a conflict checker.
    pub(super) switches: Vec<&'static str>,
}

fn count(puzzle: &mut Result<Puzzle>, nodes: u64, options: &Options) -> Option<u64> {
    puzzle.as_mut().map_or(Some(0), |puzzle| (options.count)(puzzle, nodes))
}

pub(super) fn build(published: Published, options: &Options) -> Result<Puzzle> {
    let Published { mut draft, stored, may_be_stale, switches } = published;
    keep_what_fits(&mut draft);
    options.leave_named(&mut draft);
    // One that the givens contradict is stale for sure.
    let stored = stored.filter(|stored| draft.givens.filled().iter().all(|cell| stored[cell] == draft.givens[cell]));
    let mut as_stated = with_answer(draft.clone(), stored).build();
    let is_refuted =
        |stored: Grid| !may_be_stale && !as_stated.as_ref().is_ok_and(|puzzle| puzzle.is_solved_by(&stored));
    let is_bare = draft.shown.text.is_none() && draft.shown.drawings.is_empty() && switches.is_empty();
    let states_rules = !draft.clues.is_empty() || draft.diagonals.any();
    if !stored.is_some_and(is_refuted)
        && (is_bare || states_rules && matches!(count(&mut as_stated, NODES, options), None | Some(1)))
    {
        return as_stated;
    }
    if states_rules {
        borrowed(&draft, stored, options).into_iter().for_each(|name| draft.leave(name));
    }
    with_guesses(draft, stored, &switches, options)
}

fn keep_what_fits(draft: &mut Draft) {
    let (size, count) = (draft.size, draft.shown.drawings.len());
    draft.shown.drawings.retain(|drawing| drawing.fits(size));
    draft.shown.drawings.truncate(MOST_DRAWINGS);
    if draft.shown.drawings.len() < count {
        draft.shown.unexplained.push(format!("drawings that do not fit, and are {NOT_SHOWN}"));
    }
}

/// It is kept only if it may be needed.
fn with_answer(mut draft: Draft, stored: Option<Grid>) -> Draft {
    draft.shown.answer =
        stored.filter(|_| !draft.shown.left.is_empty() || !draft.shown.inferred.is_empty()).map(Solution);
    draft
}

/// The stated rules that the stored solution breaks, or that leave no solution.
fn borrowed(draft: &Draft, stored: Option<Grid>, options: &Options) -> Vec<&'static str> {
    let kinds = each_once(draft.clues().map(|clue| clue.rule.name));
    let leaving = |names: &[&str]| {
        let mut draft = draft.clone();
        names.iter().for_each(|name| draft.leave(name));
        draft.build()
    };
    let Ok(unchecked) = leaving(&kinds) else { return Vec::new() };
    let breaks = |clue: &Stated| stored.is_some_and(|stored| !(clue.rule.holds)(clue, &stored.values()));
    let mut borrowed = each_once(unchecked.stated().filter(breaks).map(|clue| clue.rule.name));
    borrowed.extend(stored.filter(|stored| !keeps_diagonals(stored, draft.diagonals, draft.size)).map(|_| DIAGONALS));
    let is_solved = stored.is_some_and(|stored| leaving(&borrowed).is_ok_and(|puzzle| puzzle.is_solved_by(&stored)));
    if !is_solved && count(&mut leaving(&borrowed), NODES, options) == Some(0) {
        let mends = |kind: &&str| {
            count(&mut leaving(&[&borrowed[..], &[kind]].concat()), NODES / kinds.len() as u64, options) != Some(0)
        };
        let suspects: Vec<&str> = kinds.iter().copied().filter(mends).collect();
        borrowed.extend(if suspects.is_empty() { kinds.clone() } else { suspects });
    }
    borrowed
}

/// With a stored solution every guess that it obeys is safe. Without one, guesses are kept only if they account for
/// the whole link and give exactly one solution.
fn with_guesses(draft: Draft, stored: Option<Grid>, switches: &[&str], options: &Options) -> Result<Puzzle> {
    let board = draft.clone().build()?;
    let stored = stored.filter(|stored| board.is_solved_by(stored));
    let evidence = Evidence::new(&board, stored, switches);
    // A rule that we lack, or that the person leaves, explains by itself why there is no one solution.
    let has_a_reason = draft.shown.left.iter().any(|name| !draft.has_rule(name) || options.leave.contains(name));
    let build = |found: &Recognised, is_understood: bool| {
        let (mut draft, unexplained) = (found.added_to(draft.clone()), evidence.unexplained(found));
        match is_understood {
            true => draft.shown.unexplained.extend(unexplained),
            false => unexplained
                .iter()
                .map(String::as_str)
                .chain((!has_a_reason).then_some(UNSTATED))
                .for_each(|name| draft.leave(name)),
        }
        with_answer(draft, stored).build()
    };
    let guessed = evidence.recognise().into_iter().filter(|found| stored.is_some() || evidence.is_accounted_for(found));
    for found in each_once(guessed.chain([Recognised::default()])) {
        let mut puzzle = build(&found, true);
        let is_safe = puzzle
            .as_ref()
            .is_ok_and(|puzzle| found.is_empty() || stored.is_some_and(|stored| puzzle.is_solved_by(&stored)));
        match count(&mut puzzle, if found.is_empty() { NODES } else { NODES_FOR_GUESSES }, options) {
            Some(1) => return puzzle,
            _ if is_safe => return build(&found, false),
            _ => {}
        }
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::UNSTATED;
    use crate::Puzzle;

    const SOLUTION: &str = "1243342143122134";

    fn left(givens: &str, mut record: Value) -> Vec<String> {
        let cell = |c: char| c.to_digit(10).map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
        let cells: Vec<Value> = givens.chars().map(cell).collect();
        record["grid"] = json!(cells.chunks(4).collect::<Vec<_>>());
        format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&record.to_string()))
            .parse::<Puzzle>()
            .unwrap()
            .left()
            .to_vec()
    }

    #[test]
    fn a_rule_is_missing_only_where_a_link_has_words_and_no_one_solution() {
        let worded = json!({ "ruleset": "A secret rule applies." });
        assert_eq!(left("1.....2..3......", worded.clone()), [UNSTATED]);
        assert_eq!(left("1.....2..3.....4", worded), [""; 0]);
        assert_eq!(left("1.....2..3......", json!({})), [""; 0]);
    }

    #[test]
    fn only_a_borrowed_key_is_left() {
        let mut record = json!({
            "ruleset": "Digits fall from the bulb.",
            "thermometer": [{ "lines": [["R1C3", "R1C4"]] }],
            "killercage": [{ "cells": ["R2C1", "R2C2"], "value": "7" }],
        });
        assert_eq!(left("1.....2..3.....4", record.clone()), ["thermo"]);
        // With few givens the thermometer can be met, and only the stored solution tells.
        assert_eq!(left("1...............", record.clone()), [UNSTATED]);
        record["solution"] = SOLUTION.chars().map(|c| c.to_digit(10)).collect();
        assert_eq!(left("1...............", record), ["thermo", UNSTATED]);
    }
}
