//! When what a link states is not its whole puzzle.
//!
//! A published puzzle has one solution. If its rules give several or none, and the link has words or drawings of its
//! own, a rule is missing: it is looked for in those, and else left to the person. A key may also have been borrowed for
//! another rule.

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
    /// The rules that it turns on for a conflict checker.
    pub(super) switches: Vec<&'static str>,
}

fn count(puzzle: &mut Result<Puzzle>, nodes: u64, options: &Options) -> Option<u64> {
    puzzle.as_mut().map_or(Some(0), |puzzle| (options.count)(puzzle, nodes))
}

pub(super) fn build(Published { mut draft, stored, switches }: Published, options: &Options) -> Result<Puzzle> {
    keep_what_fits(&mut draft);
    options.leave_named(&mut draft);
    // One that the givens contradict is stale.
    let stored = stored.filter(|stored| draft.givens.filled().iter().all(|cell| stored[cell] == draft.givens[cell]));
    let mut as_stated = with_answer(draft.clone(), stored).build();
    if draft.shown.text.is_none() && draft.shown.drawings.is_empty() && switches.is_empty() {
        return as_stated;
    }
    if !draft.clues.is_empty() || draft.diagonals.any() {
        let solutions = count(&mut as_stated, NODES, options);
        let has_left = !draft.shown.left.is_empty();
        if solutions == Some(1) && !has_left || solutions.is_none() && stored.is_none() {
            return as_stated;
        }
        let Some(borrowed) = borrowed(&draft, stored, options) else { return as_stated };
        if borrowed.is_empty() && solutions.is_none() {
            return as_stated;
        }
        borrowed.into_iter().for_each(|name| draft.leave(name));
    }
    with_guesses(draft, stored, &switches, options)
}

fn keep_what_fits(draft: &mut Draft) {
    let (size, count) = (draft.size, draft.shown.drawings.len());
    draft.shown.drawings.retain(|drawing| drawing.fits(size));
    draft.shown.drawings.truncate(MOST_DRAWINGS);
    if draft.shown.drawings.len() < count {
        draft.shown.unexplained.push("drawings that do not fit, and are not shown".to_owned());
    }
}

/// It is kept only if it may be needed.
fn with_answer(mut draft: Draft, stored: Option<Grid>) -> Draft {
    draft.shown.answer =
        stored.filter(|_| !draft.shown.left.is_empty() || !draft.shown.inferred.is_empty()).map(Solution);
    draft
}

/// The stated rules that the stored solution breaks, or that leave no solution. `None` if the fault is not theirs.
fn borrowed(draft: &Draft, stored: Option<Grid>, options: &Options) -> Option<Vec<&'static str>> {
    let kinds = each_once(draft.clues().map(|clue| clue.rule.name));
    let leaving = |names: &[&str]| {
        let mut draft = draft.clone();
        names.iter().for_each(|name| draft.leave(name));
        draft.build()
    };
    let unchecked = leaving(&kinds).ok()?;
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
    Some(borrowed)
}

/// With a stored solution every guess that it obeys is safe. Without one, they are kept only if they give exactly one.
fn with_guesses(draft: Draft, stored: Option<Grid>, switches: &[&str], options: &Options) -> Result<Puzzle> {
    let board = draft.clone().build()?;
    let stored = stored.filter(|stored| board.is_solved_by(stored));
    let evidence = Evidence::new(&board, stored, switches);
    let [shared, apart] = evidence.recognise();
    let attempts = [shared, apart, Recognised::default()];
    let build = |found: &Recognised, is_whole: bool| {
        let mut draft = found.added_to(draft.clone());
        let unexplained = evidence.unexplained(found);
        if is_whole {
            draft.shown.unexplained.extend(unexplained);
        } else if draft.shown.left.iter().all(|name| draft.has_rule(name))
            && !draft.shown.left.iter().any(|name| options.leave.contains(name))
        {
            unexplained.iter().map(String::as_str).chain([UNSTATED]).for_each(|name| draft.leave(name));
        } else {
            unexplained.iter().for_each(|name| draft.leave(name));
        }
        with_answer(draft, stored).build()
    };
    for found in each_once(attempts) {
        let mut puzzle = build(&found, true);
        let is_sure = puzzle
            .as_ref()
            .is_ok_and(|puzzle| found.is_empty() || stored.is_some_and(|stored| puzzle.is_solved_by(&stored)));
        match count(&mut puzzle, if found.is_empty() { NODES } else { NODES_FOR_GUESSES }, options) {
            Some(1) => return puzzle,
            _ if is_sure => return build(&found, false),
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
        assert_eq!(left("1.....2..3.....4", record.clone()), ["thermo", UNSTATED]);
        // With few givens the thermometer can be met, and only the stored solution tells.
        assert_eq!(left("1...............", record.clone()), [UNSTATED]);
        record["solution"] = SOLUTION.chars().map(|c| c.to_digit(10)).collect();
        assert_eq!(left("1...............", record), ["thermo", UNSTATED]);
    }
}
