use super::{Open, Workbook, name};
use crate::generate::Random;
use crate::grid::Cell;
use crate::puzzle::{Entry, MarkLevel, Position, Puzzle};
use crate::rules::RULES;
use crate::testing::{mixed_puzzle, played, with_rule};
use crate::words::joined;
use crate::{Dealer, Kind};

const LEVELS: [MarkLevel; 5] = [MarkLevel::Read, MarkLevel::Once, MarkLevel::Read, MarkLevel::Basic, MarkLevel::Off];

#[test]
fn the_formulas_agree_with_the_engine_on_every_rule() {
    let (mut random, mut alarms) = (Random::new(&[9]), 0);
    for round in 0..4 * RULES.len() {
        let size = [6, 9, 6][round % 3];
        let (puzzle, solution) = match RULES.get(round / 3) {
            Some(rule) => with_rule(rule, size, size, &mut random),
            None => mixed_puzzle([4, 6, 8, 9][round % 4], 8, &mut random),
        };
        let mut position = played(&puzzle, &solution, round % 2 == 0, &mut random);
        (position.preferences.marks, position.preferences.ignores_guesses) = (LEVELS[round % 5], round % 7 == 0);
        alarms += usize::from(Open::new(Workbook::new(&position).without_answer()).agrees(&position));
    }
    assert!((15..70).contains(&alarms), "{alarms}");
}

#[test]
fn the_input_formulas_accept_what_the_engine_does() {
    let texts = [
        "5",
        " 5 ",
        "\u{a0}",
        "0",
        "5?",
        "5 ?",
        "-27",
        "5?-27",
        "-",
        "5-27",
        "5?-",
        "-0",
        "-2-7",
        "55",
        "x",
        "?",
        "0?",
        "5??",
        "5!",
        "*",
        "5.5",
        "0-2",
        "-2x",
        ">5",
        "7",
        "-7",
        "234",
        "2,3,4",
        "4 2",
        "–2 –3",
        "234-3",
        "232",
        "23?",
        "20",
        "17",
        "--2",
    ];
    for size in [6, 9] {
        let mut position = Position::from(Puzzle::blank(size).unwrap());
        let mut open = Open::new(Workbook::new(&position));
        for text in texts {
            let cell = Cell::from_index(0);
            position.unread.insert(cell, text.to_owned());
            open.copy(&position);
            position.enter_or_keep(cell, text);
            assert_eq!(open.agrees(&position), Entry::parse(text, size).is_none(), "{text:?} on {size}");
        }
    }
}

#[test]
fn a_full_right_board_says_solved_unless_a_rule_is_left() {
    let deal = Dealer::new(Kind::Sandwich).size(6).deal(1, 0).unwrap();
    let mut position = Position::solved(&deal.puzzle, &deal.solution.0);
    let said = |position: &Position| Open::new(Workbook::new(position)).text(name::SOLVED);
    assert_eq!([said(&deal.puzzle.into()), said(&position)], ["", "Solved"]);
    position.puzzle.shown.left.push("fog".to_owned());
    assert_eq!(said(&position), "Full. Not checked: fog.");
}

#[test]
fn machines_past_the_room_for_them_are_left_unread_and_that_is_said() {
    let status = |count: usize| {
        let path = |start: usize| serde_json::json!({ "sum": 20, "cells": (start..start + 14).collect::<Vec<_>>() });
        let sandwiches: Vec<_> = (0..count).map(path).collect();
        let json = serde_json::json!({ "givens": ".".repeat(81), "sandwiches": sandwiches });
        Open::new(Workbook::new(&json.to_string().parse().unwrap())).text(name::READING)
    };
    assert!(!status(2).contains("too large for formulas") && status(60).contains("too large for formulas"));
}

#[test]
fn the_calculator_lists_sets_with_the_dead_ones_apart() {
    let position: Position = format!(
        r#"{{"givens": "{}", "row_sums": [8, null, null, null, null, null, null, null, null]}}"#,
        ".".repeat(81)
    )
    .parse()
    .unwrap();
    let (mut open, said) = (Open::new(Workbook::new(&position)), |open: &Open| {
        [name::SETS, name::DEAD_SETS].map(|name| joined(open.text(name).split_whitespace(), " "))
    });
    open.set(name::CALCULATOR[0], &["r2"]);
    assert!(said(&open)[0].starts_with("r2 names no cage or line"));
    for label in ["Row 1", "r1", "R1", &open.text(name::CHOICES)] {
        open.set(name::CALCULATOR[0], &[label]);
        assert_eq!(said(&open), ["8 is 8 2+6 3+5", ""]);
    }
    let mut played = position.clone();
    [(0, "1"), (3, "9")].into_iter().for_each(|(cell, digit)| played.enter(Cell::from_index(cell), digit).unwrap());
    open.copy(&played);
    assert_eq!(said(&open), ["8 is 2+6 3+5", "No longer 8"]);
    open.set(name::CALCULATOR[0], &[""]);
    open.set(name::CALCULATOR[1], &["9"]);
    open.set(name::CALCULATOR[2], &["3"]);
    assert_eq!(said(&open), ["9 is 2+3+4", ""]);
}

#[test]
fn the_rule_of_45_lists_true_totals_once_each() {
    let deal = Dealer::new(Kind::KillerJigsaw).deal(2, 0).unwrap();
    let list = Open::new(Workbook::new(&deal.puzzle.clone().into())).values("RuleOf45List");
    for row in list.chunks(5) {
        let cells = deal.puzzle.cells().filter(|&cell| row[2].contains(&deal.puzzle.cell_name(cell)));
        assert_eq!(
            cells.map(|cell| deal.solution.digit(cell).unwrap().value()).sum::<u32>().to_string(),
            row[3],
            "{row:?}"
        );
        assert_eq!(list.iter().filter(|text| **text == row[2]).count(), 1);
    }
    assert!(["innies", "outies"].iter().all(|kind| list.iter().any(|text| text == kind)));
}

#[test]
fn the_setters_rules_stand_once_with_their_own_lines() {
    let stated = |text: &str| {
        let clues = r#"[{"rule": "thermo", "cells": [0, 1]}, {"rule": "arrow", "cells": [4, 5, 6]}]"#;
        let json = format!(r#"{{"givens": "{}", "clues": {clues}, "rules_text": {text:?}}}"#, ".".repeat(16));
        let open = Open::new(Workbook::new(&json.parse().unwrap()));
        [name::RULES, name::MORE_RULES].map(|name| open.book.names.get(name).map(|_| open.text(name)))
    };
    let (told, ours) = (
        "Thermometers increase from the bulb.",
        "Digits on an arrow add up to the digit in its circle, and may repeat.",
    );
    assert_eq!(
        stated(&format!("Normal sudoku and arrow rules.\r\n\r\n{told}")),
        [Some(format!("Normal sudoku and arrow rules.\n{told}\n{ours}")), None]
    );
    let [start, rest] = stated(&joined((1..=9).map(|line| format!("Line {line}.")), "\n")).map(Option::unwrap);
    assert!(start.contains("Line 4.\n↓") && rest.starts_with("Line 5.\n") && rest.ends_with(ours), "{start} {rest}");
}
