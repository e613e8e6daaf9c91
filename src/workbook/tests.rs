//! The formulas against the engine, by our own evaluator. `tests/spreadsheets.rs` holds that
//! evaluator to real programs.

use super::book::Book;
use super::formula::{Cells, Value};
use super::places::name;
use super::{Template, Workbook};
use crate::generate::Random;
use crate::grid::Cell;
use crate::puzzle::{Entry, Position};
use crate::testing::{mixed_puzzle, played};
use crate::{Dealer, Kind, Level, Reader};

fn values(book: &Book, name: &str) -> Vec<String> {
    let (tab, rect) = book.names[name];
    rect.spots().map(|spot| book.sheets.value(tab, spot).to_string()).collect()
}

/// The top flag, the bottom flag and the marks of a cell.
fn entry(workbook: &Workbook, book: &Book, cell: Cell) -> [String; 3] {
    let texts: Vec<String> = workbook
        .entries
        .entry(cell)
        .spots()
        .map(|spot| book.sheets.value(super::Tab::Board, spot).to_string())
        .collect();
    [texts[0].clone(), texts[8].clone(), texts.chunks(4).map(|row| row[1..].concat()).collect()]
}

#[test]
fn the_formulas_agree_with_the_engine() {
    let (mut random, mut alarms) = (Random::new(&[9]), 0);
    for round in 0..120 {
        let size = [4, 6, 6, 8, 9][round % 5];
        let (puzzle, solution) = mixed_puzzle(size, random.below(3 * size), &mut random);
        let mut position = played(&puzzle, &solution, round % 2 == 0, &mut random);
        (position.switches.basic_marks, position.switches.ignore_guesses) = (round % 7 == 0, round % 3 == 0);
        let (workbook, marks) = (Workbook::new(&position), position.marks(position.mark_level()));
        let (book, json) = (workbook.book().unwrap(), position.to_json(None));
        let (has_alarm, is_live) =
            (values(&book, name::ALARM) == ["XXX"], puzzle.sandwiches().all(|sandwich| sandwich.line.is_some()));
        alarms += usize::from(has_alarm);
        if is_live {
            assert_eq!(has_alarm, !marks.conflicts().is_empty(), "{json}");
            assert!(!values(&book, name::READING)[0].contains("may strike more"), "{json}");
        }
        for cell in puzzle.cells().filter(|_| marks.conflicts().is_empty()) {
            let ([top, bottom, list], flag) =
                (entry(&workbook, &book, cell), marks.flag(cell).map(|flag| flag.letter()));
            assert!(!has_alarm && marks.list(cell).iter().all(|digit| list.contains(digit.to_char())), "{json}");
            assert!(
                !is_live
                    || (list, top.ends_with('S'), bottom == "X")
                        == (marks.list(cell).to_string(), flag == Some('S'), flag == Some('X')),
                "{json}"
            );
        }
    }
    assert!(alarms > 15, "{alarms}");
}

#[test]
fn the_input_formulas_accept_what_the_engine_does() {
    let texts = [
        "5", " 5 ", "\u{a0}", "0", "5?", "5 ?", "-27", "5?-27", "-", "5-27", "5?-", "-0", "-2-7", "55", "x", "?", "0?",
        "5??", "5!", "*", "5.5", "0-2", "-2x", ">5", "7", "-7",
    ];
    for size in [6, 9] {
        let mut position = Position::from(crate::Puzzle::blank(size).unwrap());
        position.unread = position.puzzle.cells().zip(texts.map(String::from)).collect();
        let workbook = Workbook::new(&position);
        let book = workbook.book().unwrap();
        for (cell, text) in position.puzzle.cells().zip(texts) {
            assert_eq!(
                entry(&workbook, &book, cell)[1] == "?",
                Entry::parse(text, size).is_none(),
                "{text:?} on {size}"
            );
        }
    }
}

#[test]
fn a_sandwich_off_a_line_is_checked_live() {
    for (rule, digits, is_broken) in [
        (r#""endpoint_occurrences": "exactly-one""#, "129", false),
        (r#""endpoint_occurrences": "exactly-one""#, "139", true),
        (r#""endpoint_occurrences": "exactly-one""#, "123", true),
        (r#""endpoint_occurrences": "exactly-one""#, "1 9", false),
        (r#""endpoint_occurrences": "at-most-one""#, "1 1", true),
        (r#""endpoint_occurrences": "none""#, "131", false),
        (r#""crusts": [4, 5]"#, "434", true),
        (r#""crusts": [4, 5]"#, "524", false),
    ] {
        let mut position: Position = format!(
            r#"{{"givens": "{}", "sandwiches": [{{"sum": 2, "cells": [0, 12, 24], {rule}}}]}}"#,
            ".".repeat(81)
        )
        .parse()
        .unwrap();
        [0, 12, 24]
            .into_iter()
            .zip(digits.chars())
            .for_each(|(cell, digit)| position.enter(Cell::from_index(cell), &digit.to_string()).unwrap());
        let book = Workbook::new(&position).book().unwrap();
        assert_eq!(values(&book, name::ALARM) == ["XXX"], is_broken, "{rule} {digits}");
        assert!(values(&book, name::READING)[0].contains("only checked"));
    }
}

fn one_of_each() -> impl Iterator<Item = Workbook> {
    let dealt = Kind::ALL
        .into_iter()
        .map(|kind| Workbook::new(&Dealer::new(kind).level(Level::Easy).deal(1, 0).unwrap().puzzle.into()));
    dealt.chain(Template::ALL.map(Workbook::template))
}

#[test]
fn every_formula_fits_excel_and_has_a_value_that_can_be_stored() {
    for workbook in one_of_each() {
        for (place, formula, value) in workbook.book().unwrap().formulas() {
            assert!(
                formula.len() <= 8192 && formula.split('"').skip(1).step_by(2).all(|text| text.len() <= 255),
                "{place}: {formula}"
            );
            let is_mistakable = matches!(&value, Value::Text(text) if text.parse::<f64>().is_ok() || (place.starts_with("Work!") && text.trim() != &**text));
            assert!(
                !is_mistakable && !matches!(value, Value::Error | Value::Blank),
                "{place}: {formula} gives {value:?}"
            );
        }
    }
}

#[test]
fn a_workbook_reads_back_whole_and_writes_the_same_bytes_again() {
    let mut random = Random::new(&[10]);
    for round in 0..12 {
        let (puzzle, solution) = mixed_puzzle([4, 6, 8, 9][round % 4], 8, &mut random);
        let mut position = played(&puzzle, &solution, true, &mut random);
        position.enter_or_keep(puzzle.open_cells().first().unwrap(), "=oops");
        position.puzzle.about.name = Some("=1+1 & <b> _x0041_ \u{1b}[2J 数独".to_owned());
        (position.switches.next_move, position.switches.no_answer) = (round % 2 == 0, round % 3 == 0);
        let bytes = Workbook::new(&position).to_bytes().unwrap();
        let again = Reader::new().read("", &bytes[..]).unwrap().first().unwrap();
        assert_eq!(again, position);
        assert!(Workbook::new(&again).to_bytes().unwrap() == bytes);
    }
}

#[test]
fn the_coach_is_off_until_switched_on() {
    let mut position: Position = "1.....2..3.....4".parse().unwrap();
    let said = |workbook: Workbook| {
        [name::NEXT_MOVE, name::CHECK].map(|name| values(&workbook.book().unwrap(), name).concat())
    };
    assert_eq!(said(Workbook::new(&position)), ["", ""]);
    (position.switches.next_move, position.switches.checking) = (true, crate::puzzle::Checking::Count);
    assert_eq!(
        said(Workbook::new(&position)),
        ["Look at r1c4: it has one digit left, so it shows an S.", "No entry is wrong."]
    );
    position.enter(Cell::from_index(1), "4").unwrap();
    assert_eq!(said(Workbook::new(&position))[1], "1 entry is wrong.");
    position.switches.checking = crate::puzzle::Checking::Which;
    assert_eq!(said(Workbook::new(&position))[1], "1 entry is wrong. Marked with !: r1c2.");
    assert_eq!(
        said(Workbook::new(&position).without_answer())[1],
        "Not offered: the answer was left out of this file."
    );
    position.puzzle.givens.0[0] = None;
    assert!(said(Workbook::new(&position))[1].starts_with("Not offered: the puzzle has several solutions"));
}

#[test]
fn the_rule_of_45_lists_true_totals() {
    let deal = Dealer::new(Kind::KillerJigsaw).deal(2, 0).unwrap();
    let list = values(&Workbook::new(&deal.puzzle.clone().into()).book().unwrap(), "RuleOf45List");
    for row in list.chunks(5) {
        let cells = deal.puzzle.cells().filter(|&cell| row[2].contains(&deal.puzzle.cell_name(cell)));
        assert_eq!(
            cells.map(|cell| deal.solution.digit(cell).unwrap().value()).sum::<u32>().to_string(),
            row[3],
            "{row:?}"
        );
    }
    assert!(["innies", "outies"].iter().all(|kind| list.iter().any(|text| text == kind)));
}
