//! Every rule in [`RULES`], against its plain statement and through every other layer.

use super::{Form, RULES};
use crate::generate::{Random, fill};
use crate::grid::Grid;
use crate::marks::reading;
use crate::puzzle::{Position, Puzzle};
use crate::testing::{keeps_every_rule, naive_solutions, random_clue, with_rule};
use crate::words::each_once;
use crate::{Format, Limits, Printer};

#[test]
fn the_constraints_of_a_rule_allow_just_the_grids_that_its_statement_does() {
    let mut random = Random::new(&[20]);
    let every_small_grid = naive_solutions(&Puzzle::blank(4).unwrap());
    for rule in RULES {
        let mut seen = [0; 2];
        for size in [4, 6, 9, 4, 8].into_iter().cycle().take(40) {
            let blank = Puzzle::blank(size).unwrap();
            let mut with_clue =
                |puzzle: &Puzzle| (0..30).find_map(|_| puzzle.with_clue(random_clue(rule, size, &mut random)?).ok());
            // One equal sum says nothing.
            let Some(puzzle) =
                with_clue(&blank).and_then(|one| if rule.name == "equal-sum" { with_clue(&one) } else { Some(one) })
            else {
                continue;
            };
            let (found, json) = (
                puzzle.solve(Limits::default().nodes(3000).solutions(if size == 4 { 999 } else { 1 })),
                Position::from(puzzle.clone()).to_json(None),
            );
            let grids: Vec<Grid> = if size == 4 {
                every_small_grid.clone()
            } else {
                (0..6).filter_map(|_| fill(&blank, &mut random)).collect()
            };
            assert!(
                size > 4 || found.count == grids.iter().filter(|grid| keeps_every_rule(&puzzle, grid)).count() as u64,
                "{json}"
            );
            assert!(found.first.is_none_or(|first| keeps_every_rule(&puzzle, &first.0)), "{json}");
            for grid in grids.into_iter().chain(found.first.map(|first| first.0)) {
                let holds = keeps_every_rule(&puzzle, &grid);
                assert_eq!(
                    holds,
                    !puzzle.has_repeats(&grid) && reading::broken(&puzzle, &grid.to_lists(size)).is_empty(),
                    "{json} {}",
                    grid.to_line(size)
                );
                seen[usize::from(holds)] += 1;
            }
        }
        assert!(seen.iter().all(|&count| count > 0), "{} was broken and kept {seen:?} times", rule.name);
    }
}

#[test]
fn a_rule_goes_through_every_format_and_is_drawn_or_told() {
    let (mut random, mut refused) = (Random::new(&[21]), Vec::new());
    for (rule, size) in RULES.into_iter().flat_map(|rule| [6, 9, 9].map(|size| (rule, size))) {
        let (puzzle, solution) = with_rule(rule, size, size * size / 2, &mut random);
        let (position, solutions) =
            (Position::from(puzzle.clone()), |puzzle: &Puzzle| puzzle.solve(Limits::default().solutions(50)).count);
        for format in [Format::Json, Format::Csv, Format::OpenRules, Format::Link] {
            match format.write(std::slice::from_ref(&position)) {
                Ok(text) => {
                    let again: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
                    // A format may have only another rule's words for this one.
                    assert!(again.clues == puzzle.clues || format != Format::Json, "{text}");
                    assert!(
                        keeps_every_rule(&again, &solution) && solutions(&again) == solutions(&puzzle),
                        "{text}\n{}",
                        position.to_json(None)
                    );
                }
                Err(error) => {
                    assert_eq!(error.kind(), crate::ErrorKind::Unsupported, "{error}");
                    let jumps = format == Format::Csv && puzzle.clues.iter().any(|clue| clue.jump(size).is_some());
                    refused.extend((!jumps).then(|| format!("{format:?} {}", rule.name)));
                }
            }
        }
        let svg = Printer::new().pages(&[position]).to_svg().unwrap();
        assert!(
            puzzle.decorations().iter().all(|decoration| decoration.fits(puzzle.size()))
                && svg.contains(&puzzle.board_sentence()),
            "{}",
            rule.name
        );
        assert!(
            puzzle.sentences().len() > 1 && (rule.form == Form::Board || !puzzle.decorations().is_empty()),
            "{}",
            rule.name
        );
    }
    // open-rules lacks words for some rules and parameters. Any other refusal here is a rule that a format has lost.
    let lacking = "index magic-square equal-sum parity-line sequence same-difference n-line between lockout \
        counting-circles numbered-room";
    assert_eq!(each_once(refused), lacking.split(' ').map(|rule| format!("OpenRules {rule}")).collect::<Vec<_>>());
}

#[test]
fn the_manual_lists_every_rule() {
    let manual = include_str!("../../docs/rules.md");
    RULES.iter().for_each(|rule| assert!(manual.contains(&format!("| `{}`", rule.name)), "{}", rule.name));
}

#[test]
fn our_sentence_goes_only_where_the_setter_has_said_as_much() {
    let renban = r#"{"rule": "renban", "cells": [0, 1, 2]}"#;
    let (dutch, green) =
        (r#"{"rule": "whispers", "cells": [0, 1], "gap": 4}"#, "Digits on a line differ by at least 5.");
    let white = r#"{"rule": "all-given", "marks": "white"}"#;
    for (clue, text, is_kept) in [
        (renban, "A purple line holds consecutive digits in any order.", false),
        (renban, "Each line holds consecutive digits in any order.", false),
        (renban, "Each blue line holds consecutive digits in any order.", true),
        (dutch, green, true),
        (r#"{"rule": "whispers", "cells": [0, 1], "gap": 5}"#, green, false),
        (r#"{"rule": "windoku"}"#, "Grey circles contain odd digits.", true),
        (white, "Adjacent cells cannot sum to 10.", true),
        (white, "Adjacent cells cannot be consecutive.", false),
        (r#"{"rule": "anti-king"}"#, "Cells a knight's move apart cannot be the same, nor may cages touch.", true),
        (r#"{"rule": "nabner", "cells": [0, 1, 2]}"#, "Normal lines hold two consecutive digits.", true),
    ] {
        let json = format!(r#"{{"givens": "{}", "clues": [{clue}], "rules_text": {text:?}}}"#, ".".repeat(81));
        assert_eq!(json.parse::<Puzzle>().unwrap().sentences().len(), 1 + usize::from(is_kept), "{clue} {text}");
    }
}

#[test]
fn a_line_with_a_machine_may_close_on_itself() {
    for rule in [
        "sequence r1c2-r2c3-r1c2",
        "same-difference r1c2-r1c3-r2c3-r2c2-r1c2",
        "n-line r1c2-r1c3-r2c3-r2c2-r1c2 total 5",
    ] {
        let puzzle: Puzzle = (". . . .\n".repeat(4) + rule).parse().unwrap();
        let count = puzzle.solve(Limits::default().solutions(999)).count;
        assert!(count == naive_solutions(&puzzle).len() as u64 && (1..288).contains(&count), "{rule}: {count}");
    }
}

#[test]
fn a_rule_about_boxes_needs_a_board_with_boxes() {
    let clues = [
        r#"{"rule": "disjoint-groups"}"#,
        r#"{"rule": "region-sum", "cells": [1, 2, 3]}"#,
        r#"{"rule": "index", "axis": "box", "cells": [1]}"#,
    ];
    for clue in clues {
        let read = |boxes: bool| {
            format!(r#"{{"size": 4, "givens": "................", "boxes": {boxes}, "clues": [{clue}]}}"#)
                .parse::<crate::Puzzle>()
        };
        assert!(read(true).is_ok() && read(false).unwrap_err().cause().contains("speaks of boxes"), "{clue}");
    }
}

#[test]
fn extra_regions_are_called_disjoint_groups_only_where_there_are_boxes() {
    let regions = [[0, 2, 8, 10], [1, 3, 9, 11], [4, 6, 12, 14], [5, 7, 13, 15]];
    let clues = regions.map(|cells| serde_json::json!({ "rule": "extra-region", "cells": cells }));
    for boxes in [true, false] {
        let stated = serde_json::json!({ "givens": ".".repeat(16), "boxes": boxes, "clues": clues });
        let saved = stated.to_string().parse::<crate::Position>().unwrap().to_json(None);
        assert!(saved.contains("disjoint-groups") == boxes && saved.parse::<crate::Position>().is_ok(), "{saved}");
    }
}
