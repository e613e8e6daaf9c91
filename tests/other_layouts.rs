//! Puzzles as other people and their programs write them, and what is said of all that was not used.

#[path = "support/record.rs"]
mod record;

use pencilmark::{Deal, Dealer, Format, Level, NoticeKind, Position, Reader, Result};
use record::record;
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

fn deal(kind: &str, size: usize) -> Deal {
    kind.parse::<Dealer>().unwrap().size(size).level(Level::Easy).deal(3, 0).unwrap()
}

fn record_of(deal: &Deal) -> Value {
    record(&deal.puzzle.clone().into())
}

fn givens(deal: &Deal) -> String {
    record_of(deal)["givens"].as_str().unwrap().to_owned()
}

/// Every puzzle, and all that is said.
fn read(file: impl AsRef<[u8]>) -> Result<(Vec<Value>, String)> {
    let positions = Reader::new().read("file", file.as_ref())?;
    let said = positions.notes().join(" ");
    Ok((positions.map(|position| Ok(record(&position?))).collect::<Result<_>>()?, said))
}

#[track_caller]
fn assert_read(file: impl AsRef<[u8]>, due: &[&Value], words: &str) {
    let text = String::from_utf8_lossy(file.as_ref());
    let (found, said) = read(&file).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(found.iter().eq(due.iter().copied()), "{found:?}\n{said}\n{text}");
    assert!(said.contains(words), "{said}\nshould say: {words}\n{text}");
}

#[track_caller]
fn assert_refused(file: &str, words: &str) {
    let message = read(file).unwrap_err().to_string();
    assert!(message.contains(words), "{message}\nshould say: {words}");
}

fn square(cells: &str, between: &str) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

/// Each sheet from its name and its comma-separated text.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            for (column, field) in (0..).zip(line.split(',')).filter(|(_, field)| !["", "."].contains(field)) {
                sheet.write(row, column, field).unwrap();
            }
        }
    }
    book.save_to_buffer().unwrap()
}

/// Each cage's sum, and the row and column of each of its cells, from 0.
fn cages(deal: &Deal) -> Vec<(u64, Vec<[usize; 2]>)> {
    let (record, size) = (record_of(deal), deal.puzzle.size());
    let cell = |cell: &Value| cell.as_u64().map(|cell| [cell as usize / size, cell as usize % size]).unwrap();
    let cage =
        |cage: &Value| (cage["sum"].as_u64().unwrap(), cage["cells"].as_array().unwrap().iter().map(cell).collect());
    record["cages"].as_array().unwrap().iter().map(cage).collect()
}

fn cage_list(deal: &Deal, cell: impl Fn([usize; 2]) -> String, line: impl Fn(u64, &[String]) -> String) -> String {
    let line =
        |(sum, cells): (u64, Vec<[usize; 2]>)| line(sum, &cells.into_iter().map(&cell).collect::<Vec<_>>()) + "\n";
    cages(deal).into_iter().map(line).collect()
}

#[test]
fn a_list_of_cages_in_any_order_spelling_and_base() {
    type Layout = fn(u64, &[String]) -> String;
    let layouts: [(&str, Layout); 5] = [
        ("the sum first", |sum, cells| format!("{sum}: {}", cells.join(" "))),
        ("the sum last", |sum, cells| format!("{},{sum}", cells.join(","))),
        ("the sum second", |sum, cells| format!("{};{sum};{}", cells.len(), cells.join(";"))),
        ("the sum second", |sum, cells| format!("{} {sum}\n{}", cells.len(), cells.join("\n"))),
        ("the sum first", |sum, cells| format!("  ({sum}, [{}]),", cells.join(", "))),
    ];
    for size in [9, 6, 4] {
        let killer = deal("killer", size);
        let grid =
            if killer.puzzle.summary().contains(" 0 givens") { String::new() } else { square(&givens(&killer), " ") };
        let spellings: [&dyn Fn([usize; 2]) -> String; 7] = [
            &|[row, column]| format!("{row},{column}"),
            &|[row, column]| format!("{}.{}", row + 1, column + 1),
            &|[row, column]| format!("{}{}", row + 1, column + 1),
            &|[row, column]| format!("R{}C{}", row + 1, column + 1),
            &|[row, column]| format!("{}{}", char::from(b'A' + column as u8), row + 1),
            &|[row, column]| (size * row + column).to_string(),
            &|[row, column]| (size * row + column + 1).to_string(),
        ];
        for (cell, (said, line)) in spellings.iter().flat_map(|cell| layouts.map(|layout| (cell, layout))) {
            assert_read(grid.clone() + &cage_list(&killer, cell, line), &[&record_of(&killer)], said);
        }
    }
}

#[test]
fn a_list_of_cages_with_a_slip_or_a_grid_or_in_a_sheet() {
    let killer = deal("killer", 9);
    let line = |sum: u64, cells: &[String]| format!("{sum},{}", cells.join(","));
    let (list, due) = (cage_list(&killer, |[row, column]| format!("{row},{column}"), line), record_of(&killer));
    assert_read(format!("9 30\n{list}"), &[&due], "counted from 0");
    assert_read(format!("{list}\n{list}"), &[&due, &due], "counted from 0");
    assert_read(xlsx(&[("Killer", &list)]), &[&due], "counted from 0");
    let stated = |sum: u64, cells: &[String]| format!("cage {} total {sum}", cells.join("-"));
    assert_read(cage_list(&killer, |[row, column]| format!("r{}c{}", row + 1, column + 1), stated), &[&due], "");
    let mut lines: Vec<&str> = list.lines().collect();
    lines[5] = "99,0,0";
    assert_refused(&lines.join("\n"), "'99,0,0' is no cage");
    lines.remove(5);
    assert_refused(&lines.join("\n"), "this list of cages has none for r");

    let top_row = killer.solution.to_string()[..9].to_owned() + &".".repeat(72);
    let turned = cage_list(&killer, |[row, column]| format!("{column},{row}"), line);
    let due = json!({ "givens": top_row, "cages": due["cages"] });
    assert_read(square(&top_row, ",") + &turned, &[&due], "they were swapped");
}

#[test]
fn a_map_of_cages_with_its_sums_in_it_or_below_it() {
    let killer = deal("killer", 9);
    let cages = cages(&killer);
    let map = |label: &dyn Fn(usize) -> String| -> String {
        let of =
            |row: usize, column: usize| cages.iter().position(|(_, cells)| cells.contains(&[row, column])).unwrap();
        (0..9).map(|row| (0..9).map(|column| label(of(row, column))).collect::<Vec<_>>().join(" ") + "\n").collect()
    };
    let letter = |index: usize| ('a'..='z').chain('A'..='Z').nth(index).unwrap().to_string();
    let sums = |line: &dyn Fn(usize, u64) -> String| -> String {
        cages.iter().enumerate().map(|(index, (sum, _))| line(index, *sum)).collect()
    };
    for file in [
        format!(
            "{}\n{}\n{}",
            square(&givens(&killer), " "),
            map(&letter),
            sums(&|index, sum| format!("{} {sum}\n", letter(index)))
        ),
        format!("{}Sums:\n{}", map(&letter).replace(' ', ""), sums(&|index, sum| format!("{}={sum}, ", letter(index)))),
        format!("{}\n{}", map(&|index| index.to_string()), sums(&|_, sum| format!("{sum} "))),
        map(&|index| format!("{}={}", letter(index), cages[index].0)),
    ] {
        assert_read(file, &[&record_of(&killer)], &format!("as {} cages", cages.len()));
    }
    let all_but_one = sums(&|index, sum| if index == 2 { String::new() } else { format!("{} {sum}\n", letter(index)) });
    assert!(read(map(&letter) + &all_but_one).unwrap().1.contains("There is no sum for c"));
    assert_refused(&map(&letter), "a map of cages, but it has no sums");
}

#[test]
fn a_jigsaws_map_before_or_after_its_givens() {
    for size in [9, 6] {
        let jigsaw = deal("jigsaw", size);
        let (due, digits) = (record_of(&jigsaw), givens(&jigsaw));
        let written: Value = serde_json::from_str(&Position::from(jigsaw.puzzle).to_json(None)).unwrap();
        let mut labels: Vec<char> = written["regions"].as_str().unwrap().chars().collect();
        let regions = labels.clone();
        labels.sort_unstable();
        labels.dedup();
        for first in [b'0', b'1', b'A'] {
            let map: String =
                regions.iter().map(|own| char::from(first + labels.binary_search(own).unwrap() as u8)).collect();
            for between in ["", " ", ","] {
                let (grid, map) = (square(&digits.replace('.', "0"), between), square(&map, between));
                for file in [format!("{grid}{map}"), format!("{map}{grid}"), format!("{size}\n{grid}\n{map}")] {
                    assert_read(file, &[&due], "as jigsaw regions");
                }
                assert_read(format!("{map}\n{grid}\n{grid}"), &[&due, &due], "as jigsaw regions");
            }
            let beside: String = square(&digits, ",")
                .lines()
                .zip(square(&map, ",").lines())
                .map(|(left, right)| format!("{left},,{right}\n"))
                .collect();
            assert_read(&beside, &[&due], "as jigsaw regions");
            assert_read(xlsx(&[("Sheet", &beside)]), &[&due], "as jigsaw regions");
            assert_read(format!("{digits}\n{map}\n"), &[&due], "as jigsaw regions");
            assert_read(
                xlsx(&[("Sheet", &format!("{}\n{}", square(&digits, ","), square(&map, ",")))]),
                &[&due],
                "jigsaw",
            );
            assert_read(json!({ "board": digits, "shapes": map }).to_string(), &[&due], "'shapes' as the regions");
        }
    }
}

#[test]
fn json_as_rows_as_pairs_or_in_a_fence() {
    let (classic, killer) = (deal("classic", 9), deal("killer", 9));
    let rows = |cells: &str| -> Vec<Vec<u32>> {
        square(cells, "").lines().map(|row| row.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect()).collect()
    };
    let (due, grid) = (record_of(&classic), rows(&givens(&classic)));
    assert_read(json!(grid).to_string(), &[&due], "");
    assert_read(json!({ "puzzles": [grid, grid] }).to_string(), &[&due, &due], "");
    assert_read(
        json!({ "board": grid, "solved": rows(&classic.solution.to_string()) }).to_string(),
        &[&due],
        "'board'",
    );
    assert_read(format!("Here it is:\n```json\n{:#}\n```\n", json!({ "givens": grid })), &[&due], "'Here it is:'");
    assert_read(
        format!("board = [\n{}]\n", grid.iter().map(|row| format!("  {row:?},\n")).collect::<String>()),
        &[&due],
        "",
    );
    assert_read(json!({ "cages": cages(&killer) }).to_string(), &[&record_of(&killer)], "counted from 0");
    for misfit in [json!({ "cages": [[3, [[0, 0], [0, 1]]]] }), json!({ "size": "nine" }), json!({ "row_sums": [-1] })]
    {
        let file = format!("{{\"givens\": \"{}\", {}", givens(&classic), &misfit.to_string()[1..]);
        assert_refused(&file, "where there should be a whole number");
    }
}

#[test]
fn words_round_a_grid_are_used_quoted_or_refused() {
    let (classic, x) = (deal("classic", 9), deal("x", 9));
    let (grid, due) = (square(&givens(&classic), ",").replace('.', ""), record_of(&classic));
    assert_read(square(&givens(&x), ",") + "Sudoku X rules apply\n", &[&record_of(&x)], "");
    assert_read(format!("Variant:\nSudoku X\n\n{}", square(&givens(&x), ",")), &[&record_of(&x)], "");
    assert_refused(&format!("#VARIANT\nAnti-Diagonal\n\n{grid}"), "the rule 'anti-diagonal' is not supported");
    for note in [
        "Both diagonals must contain all digits",
        "Put 1 2 3 4 5 6 7 8 9 in each region",
        "Type in A1:I9 and see B2 or C3",
    ] {
        assert_read(format!("{grid}{note}\n"), &[&due], &format!("Not used: '{note}'"));
        assert_read(xlsx(&[("Sheet", &format!("{grid}{note}"))]), &[&due], &format!("Not used: '{note}'"));
    }
    assert_read(format!("{0}{grid}{0}", "-,-,-,-,-,-,-,-,-\n"), &[&due], "");
    let position: Position = format!("#TITLE\nMorning\n#DIFFICULTY\nMedium\n{grid}").parse().unwrap();
    assert!(position.to_json(None).starts_with(r#"{"name":"Morning","level":"Medium""#));
    assert_refused(
        &format!("#DIV/0!{}", grid.trim_start_matches(char::is_numeric)),
        "r1c1 (A1): it holds the error value",
    );
    let walled = square(&givens(&classic), " ");
    let walled =
        walled.lines().zip(1..).map(|(row, cells)| format!("{} |{}\n", &row[..2 * cells - 1], &row[2 * cells - 1..]));
    assert_refused(&walled.collect::<String>(), "its bars seem to draw regions");
    assert_refused("SumoCueV1=3J0+0=15J1+2", "a SumoCue string");
    let notices = Reader::new().read("", format!("{grid}Enjoy\n").as_bytes()).unwrap().notices().to_vec();
    assert_eq!(notices[0].kind(), NoticeKind::UnusedWords);
}

#[test]
fn values_that_an_open_puzzle_may_lack_are_an_error() {
    let open = square(&(givens(&deal("classic", 9))[..27].to_owned() + &".".repeat(54)), " ");
    assert_refused(&format!("{open}\n\nClues\n12 17\n23 5\n14 9\n"), "6 values here may be clues");
}

#[test]
fn a_mask_an_answer_or_a_later_step_is_not_the_puzzle() {
    let classic = deal("classic", 9);
    let (all, solution) = (givens(&classic), classic.solution.to_string());
    let open = ".".repeat(18) + &all[18..];
    let (due, grid) = (json!({ "givens": open }), square(&open, ","));
    let steps = format!("{grid}\n{}\n{}", square(&all, ","), square(&solution, ","));
    assert_read(&steps, &[&due], "the later step in A11:I19 and the answer in A21:I29");
    assert_read(xlsx(&[("Steps", &steps)]), &[&due], "the later step in A11:I19");
    let slip = all.replacen('.', if solution.starts_with('9') || all.starts_with('9') { "8" } else { "9" }, 1);
    let with_answer = format!("{}{}{}", square(&slip, ",").replace('.', ""), ",,,,,,,,\n", square(&solution, ","));
    assert_read(with_answer, &[&json!({ "givens": slip })], "the answer in A11:I19");
    let mask = square(&all.replace(char::is_numeric, "1").replace('.', "0"), ",");
    assert_read(xlsx(&[("Mask", &mask), ("Game", &grid.replace('.', "0"))]), &[&due], "'Mask' was left out");
    assert_read(format!("{mask}\n{grid}"), &[&due], "Left out: the grid in A1:I9");

    let with_a_clue = json!({ "givens": solution, "clues": [{ "rule": "thermo", "cells": [0, 1] }] });
    let positions = [json!({ "givens": all }), with_a_clue].map(|json| json.to_string().parse::<Position>().unwrap());
    for format in [Format::Json, Format::Text] {
        assert_read(format.write(&positions).unwrap(), &[&record(&positions[0]), &record(&positions[1])], "");
    }
    assert_refused(&square(&solution, "").replacen(&solution[27..36], &solution[28..36], 1), "line 4: it has 8 fields");
}

#[test]
fn one_puzzle_a_row_or_a_line() {
    let classic = deal("classic", 9);
    let (due, all) = (record_of(&classic), givens(&classic));
    let row = all.chars().map(String::from).collect::<Vec<_>>().join(",") + "\n";
    assert_read(xlsx(&[("Sheet", &row.repeat(2))]), &[&due, &due], "");
    assert_read(format!("{0}:0000:x:{all}:::\n{0}{all}\n", "# a note\n".repeat(60)), &[&due, &due], "'a note'");
    let first = all.find('.').unwrap();
    let entry = classic.solution.to_string().as_bytes()[first] - b'0';
    let due = json!({ "givens": all, "entries": format!("{}{entry}{}", ".".repeat(first), ".".repeat(80 - first)) });
    assert_read(all.replacen('.', &format!("+{entry}"), 1), &[&due], "");
    let packed: String = all.chars().map(|given| format!("0{given}")).collect();
    let placed = format!("0{}", char::from_digit(u32::from(entry) + 9, 36).unwrap());
    assert_read(format!("S9B{}", packed.replacen("0.", &placed, 1).replace('.', "0")), &[&due], "");
}

#[test]
fn a_flag_alone_is_on() {
    let with = |flag: &str| read(format!("{}cage r3c4-r3c3-r4c3 {flag}\n", square(&".".repeat(81), ""))).unwrap();
    assert!(
        with("total 4 repeats") == with("total 4 repeats true") && with("repeats total 4") == with("total 4 repeats")
    );
}

#[test]
fn each_of_several_puzzles_gets_its_own_rules() {
    let [classic, x, jigsaw, killer] = ["classic", "x", "jigsaw", "killer"].map(|kind| deal(kind, 9));
    let grid = |deal: &Deal| square(&givens(deal), "");
    let due = [&classic, &x, &jigsaw, &killer].map(record_of);
    assert_read(format!("Sudoku X\n{}\nClassic\n{}", grid(&x), grid(&classic)), &[&due[1], &due[0]], "");
    assert_read(format!("Classic\n{}\nSudoku X\n{}", grid(&classic), grid(&x)), &[&due[0], &due[1]], "");
    let written: Value = serde_json::from_str(&Position::from(jigsaw.puzzle.clone()).to_json(None)).unwrap();
    let map = square(written["regions"].as_str().unwrap(), "");
    assert_read(format!("{}\n{map}\n{}", grid(&classic), grid(&jigsaw)), &[&due[0], &due[2]], "");
    let line = |sum: u64, cells: &[String]| format!("{sum},{}", cells.join(","));
    let list = cage_list(&killer, |[row, column]| format!("{row},{column}"), line);
    assert_read(xlsx(&[("Classic", &square(&givens(&classic), ",")), ("Killer", &list)]), &[&due[0], &due[3]], "");
    assert_read(format!("{list}\n{}", square(&killer.solution.to_string(), "")), &[&due[3]], "Left out: the answer");
}

#[test]
fn a_wide_sheet_has_grids_side_by_side_or_a_puzzle_in_each_row() {
    let classic = deal("classic", 9);
    let (due, all) = (record_of(&classic), givens(&classic));
    let eight: String = square(&all, ",").lines().map(|row| format!("{row},,").repeat(8) + "\n").collect();
    assert_read(xlsx(&[("Sheet", &eight)]), &[&due; 8], "");
    let row = all.chars().map(String::from).collect::<Vec<_>>().join(",");
    assert_read(xlsx(&[("Sheet", &format!("1,{row}\n2,{row}"))]), &[&due, &due], "");
}

#[test]
fn json_loses_no_rule_and_takes_no_mask() {
    let (classic, killer) = (deal("classic", 9), deal("killer", 9));
    let (all, solution) = (givens(&classic), classic.solution.to_string());
    assert_refused(&json!({ "board": solution, "mask": all.replace(char::is_numeric, "1") }).to_string(), "'mask'");
    assert_refused(&format!("```\n{}\n```\nanti-knight\n", json!({ "givens": all })), "looks like clues");
    let products = cages(&killer).into_iter().map(|(sum, cells)| json!({ "op": "*", "sum": sum, "cells": cells }));
    assert_refused(&json!({ "cages": products.collect::<Vec<_>>() }).to_string(), "op");
    let pairs = (0..8).map(|index| json!({ "sum": 9, "cells": [9 * index + 1, 9 * index + 2] }));
    let sixteen = json!({ "givens": ".".repeat(81), "cages": pairs.collect::<Vec<_>>() });
    assert_read(format!("{sixteen:#}"), &[&record(&sixteen.to_string().parse().unwrap())], "");
}

#[test]
fn a_slip_in_one_puzzle_of_several_renumbers_none() {
    let classic = deal("classic", 9);
    let (due, all) = (record_of(&classic), givens(&classic));
    let other: String = all.chars().rev().collect();
    let (grid, slip) = (square(&all, ","), format!("11{}", &other[2..]));
    let sheet = format!("{grid}\n\n\n{}\n\n\n{grid}", square(&slip, ","));
    assert_read(xlsx(&[("Sheet", &sheet)]), &[&due, &json!({ "givens": slip }), &due], "and 2 more puzzles");
    let short = square(&other, ",").split_once('\n').unwrap().1.to_owned();
    assert_refused(&format!("One\n{grid}\nTwo\n{short}\nThree\n{grid}"), "a further grid has 8 rows");
}

#[test]
fn a_first_row_with_a_slip_is_not_taken_for_a_header() {
    let row = givens(&deal("classic", 9)).chars().map(String::from).collect::<Vec<_>>().join(",");
    let error = read(xlsx(&[("Sheet", &format!("q{}\n{row}", &row[1..]))])).unwrap_err().to_string();
    assert!(error.contains("line 1: 'q"), "{error}");
}

#[test]
fn a_link_to_our_page_is_the_text_that_it_holds() {
    let killer = deal("killer", 6);
    let text = Format::Csv.write(&[killer.puzzle.clone().into()]).unwrap();
    let encoded: String = text.bytes().map(|byte| format!("%{byte:02X}")).collect();
    for page in ["https://example.org/sudoku/", "file:///C:/My%20files/pencilmark.html"] {
        assert_read(format!("{page}#p={encoded}\r\n"), &[&record_of(&killer)], "");
    }
}
