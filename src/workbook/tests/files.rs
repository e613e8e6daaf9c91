use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Open, Workbook};
use crate::address::parse_spot;
use crate::generate::Random;
use crate::puzzle::{Position, Preference};
use crate::testing::{mixed_puzzle, played};
use crate::workbook::Template;
use crate::workbook::formula::Value;
use crate::{Dealer, NoticeKind, Reader};

#[test]
fn every_formula_fits_excel_and_has_a_value_that_can_be_stored() {
    let kinds = ["classic", "sandwich", "killer-x", "cracked", "thermo+arrow+kropki", "skyscraper+anti-knight"];
    let dealt = kinds.map(|kind| Workbook::new(&kind.parse::<Dealer>().unwrap().deal(1, 0).unwrap().puzzle.into()));
    for workbook in dealt.into_iter().chain(Template::ALL.map(Workbook::template)) {
        for (place, formula, value) in Open::new(workbook).book.formulas() {
            assert!(
                formula.len() <= 8192 && formula.split('"').skip(1).step_by(2).all(|text| text.len() <= 255),
                "{place}: {formula}"
            );
            let is_mistakable = matches!(&value, Value::Text(text) if text.parse::<f64>().is_ok() || (place.starts_with("Work!") && text.trim() != &**text));
            assert!(
                !is_mistakable && !matches!(value, Value::Error | Value::Blank),
                "{place}: {formula} gives {value:?}"
            );
            let column = parse_spot(place.rsplit('!').next().unwrap()).unwrap()[1];
            assert!(column < 256, "{place} would be lost in an xls file");
        }
    }
}

#[test]
fn a_workbook_reads_back_whole_and_writes_the_same_bytes_again() {
    let mut random = Random::new(&[10]);
    for round in 0..8 {
        let (puzzle, solution) = mixed_puzzle([4, 6, 8, 9][round % 4], 8, &mut random);
        let mut position = played(&puzzle, &solution, true, &mut random);
        position.enter_or_keep(puzzle.open_cells().first().unwrap(), "=oops");
        position.colours.extend(puzzle.cells().step_by(5).map(|cell| (cell, vec![[255, round as u8, 0]])));
        position.puzzle.about.name = Some("=1+1 & <b> _x0041_ \u{1b}[2J 数独".to_owned());
        for preference in &Preference::ALL[..round.min(6)] {
            position.preferences = preference.set(position.preferences, random.below(preference.words().len()));
        }
        let bytes = Workbook::new(&position).to_bytes().unwrap();
        let again = Reader::new().read("", &bytes[..]).unwrap().first().unwrap();
        assert_eq!(again, position);
        assert!(Workbook::new(&again).to_bytes().unwrap() == bytes);
    }
}

#[test]
fn rules_about_boxes_that_a_release_took_on_a_board_with_none_are_left() {
    let left: Position = r#"{"givens": "1...............", "entries": ".2..............", "boxes": false,
        "clues": [{"rule": "region-sum", "cells": [4, 5, 6]}, {"rule": "disjoint-groups"}],
        "left": ["disjoint-groups", "region-sum"]}"#
        .parse()
        .unwrap();
    let mut released = left.clone();
    released.puzzle.shown.left.clear();
    let bytes = Workbook::new(&released).to_bytes().unwrap();
    assert_eq!(Reader::new().read("", &bytes[..]).unwrap().first().unwrap().to_json(None), left.to_json(None));
}

#[test]
fn an_input_that_is_changed_replaces_only_what_it_showed() {
    let game = |fields: &str| format!(r#"{{"givens": "1.....2..3.....4", {fields}}}"#).parse::<Position>().unwrap();
    let [red, green, blue] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];
    let written = game(
        r##""entries": ".2..............", "colours": {"r1c2": "#ff0000 #00ff00"},
        "pencil_marks": {"r1c2": {"list": "24", "corner": "3"}}"##,
    );
    let cell = crate::Cell::from_index(1);
    for (typed, fill, marks, colours) in [
        ("2", Some(red), ["24", "", "3"], &[red, green][..]),
        ("4", Some(blue), ["24", "", "3"], &[blue, green]),
        ("", Some(green), ["24", "", "3"], &[green]),
        ("-2", None, ["", "2", "3"], &[]),
    ] {
        let mut played = Position::from(written.puzzle.clone());
        played.enter_or_keep(cell, typed);
        played.set_colours(cell, fill.into_iter().collect());
        let digit = played.digit(cell);
        crate::workbook::unshown::restore(&mut played, &written, |other| fill.filter(|_| other == cell).or(Some(blue)));
        let entry = played.entry(cell);
        assert_eq!([entry.listed, entry.strikes, entry.corner].map(|digits| digits.to_string()), marks, "{typed}");
        assert_eq!((entry.digit, played.colours(cell)), (digit, colours), "{typed}");
    }
}

#[test]
fn a_damaged_record_of_the_game_costs_only_what_the_sheet_does_not_show() {
    let game =
        r#"{"givens": "1.....2..3.....4", "entries": ".2..............", "pencil_marks": {"r1c3": {"corner": "3"}}}"#;
    let bytes = Workbook::new(&game.parse().unwrap()).to_bytes().unwrap();
    let (mut whole, mut damaged) = (ZipArchive::new(Cursor::new(bytes)).unwrap(), ZipWriter::new(Cursor::new(vec![])));
    for index in 0..whole.len() {
        let mut part = whole.by_index(index).unwrap();
        damaged.start_file(part.name().unwrap(), SimpleFileOptions::default()).unwrap();
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).unwrap();
        let spoilt = String::from_utf8(bytes.clone()).map(|text| text.replace("pencil_marks", "\\").into_bytes());
        damaged.write_all(&spoilt.unwrap_or(bytes)).unwrap();
    }
    let bytes = damaged.finish().unwrap().into_inner();
    let read = Reader::new().read("", &bytes[..]).unwrap();
    assert_eq!(read.notices()[0].kind(), NoticeKind::Salvaged);
    assert_eq!(read.first().unwrap().digits().filled().len(), 5);
}
