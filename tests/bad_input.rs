//! Bad input gets a message with its place and cause, and nothing makes a reader panic.

mod support;

use std::io::Write;

use pencilmark::{ErrorKind, Format, MarkLevel, Reader};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};
use support::{in_repo, sample};

fn message(bytes: impl AsRef<[u8]>) -> String {
    Reader::new()
        .read("file", bytes.as_ref())
        .and_then(|puzzles| puzzles.first())
        .map(|position| position.to_json(None))
        .unwrap_err()
        .to_string()
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(in_repo("samples").join(name)).unwrap()
}

#[track_caller]
fn assert_refusals(cases: &[(String, &str)]) {
    for (file, words) in cases {
        let message = message(file);
        assert!(message.starts_with("file: ") && message.contains(words), "{message}\nshould say: {words}");
    }
}

#[test]
fn a_cracked_board_needs_its_groups() {
    let mut board: Value = serde_json::from_str(&text_of("rings.json")).unwrap();
    board.as_object_mut().unwrap().remove("regions");
    board["boxes"] = false.into();
    assert_refusals(&[(board.to_string(), "a cracked board has groups")]);
}

#[test]
fn faults_in_tables() {
    let (classic, sandwich, killer) = (text_of("classic.csv"), text_of("sandwich.csv"), text_of("killer.csv"));
    assert_refusals(&[
        (classic.replacen('6', "S", 1), "cell r1c2 (B1): it holds 'S', which is not a digit"),
        (classic.replacen('6', "12", 1), "cell r1c2 (B1): it holds 12, which is not one digit"),
        (classic.split_once('\n').unwrap().1.to_owned(), "8 rows were found where 9 are needed"),
        (classic.replacen("7,,,,6", "7,,,6", 1), "line 3: it has 8 fields where 9 are needed"),
        (classic.clone() + "cage 15: r1c1 r1c2\n", "looks like clues that are not understood"),
        (
            classic.clone() + "entries\n5,,,,,,,,\n" + &",,,,,,,,\n".repeat(8),
            "it has the entry 5, but 2 is given there",
        ),
        (
            classic.clone() + "regions\n" + &"a,a,a,b,b,b,c,c,c\n".repeat(9),
            "region 'a': it has 27 cells where 9 are needed",
        ),
        (sandwich.replacen("35", "34", 1), "column 1: no sandwich can sum to 34"),
        (sandwich.replacen("18", "1", 1), "row 1: no sandwich can sum to 1"),
        (sandwich.clone() + "rows: 17 - - - - - - - -\n", "row 1: it has two sums, 18 and 17"),
        (killer.replacen("b=11", "b=18", 1), "cage b: two different digits cannot sum to 18"),
        (killer.replacen("b=11", "b=13", 1), "total 407, which is 2 more than 405"),
        (killer.replacen("a=13,a", "a=13,a=12", 1), "cage a has two sums, 13 and 12"),
        ("1,2,3,4,5\n".repeat(5), "a 5×5 board is not supported"),
        (String::new(), "no grid was found"),
        ("\x7fELF\0\0\x01".to_owned(), "not text, a spreadsheet or a picture"),
    ]);
}

#[test]
fn faults_in_json() {
    let with = |fields: &str| format!(r#"{{"givens": "{}", {fields}}}"#, ".".repeat(81));
    assert_refusals(&[
        (with(r#""thermos": [[0, 1]]"#), "the field 'thermos' is not known"),
        (
            with(r#""cages": [{"sum": 3, "cells": [0, 1]}, {"sum": 4, "cells": [1, 2]}]"#),
            "cage 2: it overlaps the cage of 3 at r1c1 in r1c2",
        ),
        (with(r#""cages": [{"sum": 3, "cells": [0, 81]}]"#), "cage 1: there is no cell 81"),
        (with(r#""row_sums": [1, 2]"#), "row_sums: there are 2 row sums where 9 are needed"),
        (with(r#""size": 16"#), "a 16×16 board is not supported"),
        (with("oops"), "not valid JSON"),
    ]);
}

#[test]
fn faults_in_geometry_name_the_cell() {
    let with = |polygon: Value| {
        let mut record: Value = serde_json::from_str(&text_of("rings.json")).unwrap();
        record["polygons"][40] = polygon;
        record.to_string()
    };
    assert_refusals(&[
        (
            with(json!([[200, 200], [210, 210], [210, 200], [200, 210]])),
            "cell 40: its outline crosses or touches itself",
        ),
        (with(json!([[200, 200], [210, 210]])), "cell 40: its polygon has no area"),
        (with(json!([[40, 20], [60, 20], [50, 30]])), "overlaps cell 40"),
    ]);
}

#[test]
fn a_rule_that_we_lack_is_refused_by_name_and_line() {
    let rules = Format::OpenRules.write(&[sample("killer.csv")]).unwrap();
    let line = rules.lines().position(|line| line.starts_with("cage")).unwrap() + 1;
    assert_refusals(&[(
        rules.replacen("\ncage", "\nfrobnicate r1c1-r1c2\ncage", 1),
        &format!("line {line}: the rule 'frobnicate' is not supported"),
    )]);
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn encrypted_and_damaged_spreadsheets() {
    assert!(message(zipped("encrypted-package", b"secret")).contains("the file is encrypted"));
    assert!(message(zipped("readme.txt", b"hello")).contains("not a spreadsheet that can be read"));
    assert!(
        message(&std::fs::read(in_repo("templates/classic.xlsx")).unwrap()[..5000])
            .contains("not a spreadsheet that can be read")
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let sandwiches: Vec<Value> =
        (0..201).map(|index| json!({ "sum": 0, "cells": [index % 70, 70 + index / 70] })).collect();
    for file in [
        "some words\n".repeat(2_000_000).into_bytes(),
        "x".repeat(1_100_000).into_bytes(),
        zipped("xl/workbook.xml", &vec![b' '; 65 << 20]),
        json!({ "givens": ".".repeat(81), "sandwiches": sandwiches }).to_string().into_bytes(),
    ] {
        let error = Reader::new().read("file", &file[..]).and_then(|puzzles| puzzles.first()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge, "{error}");
    }
    assert!(message(format!("{{\"level\": {}", "[".repeat(100_000))).contains("recursion limit"));
}

#[test]
fn mangled_files_never_panic_and_what_is_read_can_be_written() {
    let mut random = Pcg64::new(1, 0);
    let mut below = |limit: usize| random.next_u64() as usize % limit;
    let mut seeds = vec![text_of("rings.json")];
    for name in ["classic.csv", "sandwich.csv", "killer.csv"] {
        let formats = [Format::Csv, Format::Text, Format::Json, Format::OpenRules];
        seeds.extend(formats.into_iter().filter_map(|format| format.write(&[sample(name)]).ok()));
    }
    let mut accepted = 0;
    for round in 0..3000 {
        let mut bytes = seeds[round % seeds.len()].clone().into_bytes();
        for _ in 0..=below(3) {
            let (at, from) = (below(bytes.len()), below(bytes.len()));
            match below(4) {
                0 => bytes[at] = below(256) as u8,
                1 => bytes[at] = bytes[from],
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(at..at, bytes[from..bytes.len().min(from + below(30))].to_vec())),
            }
        }
        for position in Reader::new().read("", &bytes[..]).into_iter().flatten().flatten() {
            accepted += 1;
            assert_eq!(position.to_json(None).parse(), Ok(position.marks(MarkLevel::Read).position().clone()));
        }
    }
    assert!((100..2900).contains(&accepted), "{accepted}");
}
