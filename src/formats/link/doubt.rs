//! When the keys of a link are not its whole puzzle.
//!
//! A published puzzle has one solution. If the keys give several or none, and the link has words or
//! drawings of its own, a rule is missing. A key may also have been borrowed for another rule.

use crate::Result;
use crate::formats::Options;
use crate::grid::Grid;
use crate::puzzle::{Draft, Puzzle};
use crate::rules::Stated;
use crate::words::each_once;

const UNSTATED: &str = "what only the link's text or drawings say";
const NODES: u64 = 100_000;

pub(super) fn build(mut draft: Draft, stored: Option<Grid>, options: &Options) -> Result<Puzzle> {
    let mut as_stated = options.build(draft.clone());
    let count = |puzzle: &mut Result<Puzzle>, nodes: u64| {
        puzzle.as_mut().map_or(Some(0), |puzzle| (options.count)(puzzle, nodes))
    };
    let is_bare = draft.shown.text.is_none() && draft.shown.drawings.is_empty();
    let has_left = as_stated.as_ref().is_ok_and(|puzzle| !puzzle.left().is_empty());
    let solutions = if is_bare { None } else { count(&mut as_stated, NODES) };
    if matches!(solutions, None | Some(1)) || (has_left && solutions != Some(0)) {
        return as_stated;
    }
    let kinds = each_once(draft.clues.iter().map(|(_, clue)| clue.rule.name));
    let leaving = |names: &[&str]| {
        let mut draft = draft.clone();
        names.iter().for_each(|name| draft.leave(name));
        options.build(draft)
    };
    let Ok(unchecked) = leaving(&kinds) else { return as_stated };
    // One that the givens contradict is stale.
    let stored =
        stored.filter(|stored| unchecked.givens.filled().iter().all(|cell| stored[cell] == unchecked.givens[cell]));
    let breaks = |clue: &Stated| stored.is_some_and(|stored| !(clue.rule.holds)(clue, &stored.values()));
    let mut borrowed = each_once(unchecked.stated().filter(breaks).map(|clue| clue.rule.name));
    if count(&mut leaving(&borrowed), NODES) == Some(0) {
        let mends = |kind: &&str| {
            count(&mut leaving(&[&borrowed[..], &[kind]].concat()), NODES / kinds.len() as u64) != Some(0)
        };
        let suspects: Vec<&str> = kinds.iter().copied().filter(mends).collect();
        borrowed.extend(if suspects.is_empty() { kinds.clone() } else { suspects });
    }
    borrowed.into_iter().chain([UNSTATED]).for_each(|name| draft.leave(name));
    options.build(draft)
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
