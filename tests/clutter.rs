//! Puzzles among the other things that people keep in a sheet, and files that once lost their work.

use pencilmark::{Deal, Dealer, Kind, Level, Position, Puzzle, Reader};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use rust_xlsxwriter::{Format, FormatBorder, Workbook};
use serde_json::Value;

/// A field's row, its column, its text, and whether it is part of the puzzle's own grid.
type Field = (usize, usize, String, bool);

fn record(puzzle: &Puzzle) -> [Value; 3] {
    let record: Value = serde_json::from_str(&Position::from(puzzle.clone()).to_json(None)).unwrap();
    ["givens", "row_sums", "col_sums"].map(|field| record[field].clone())
}

fn grid(digits: &str, [top, left]: [usize; 2], is_own: bool) -> impl Iterator<Item = Field> {
    digits
        .chars()
        .enumerate()
        .map(move |(cell, digit)| (top + cell / 9, left + cell % 9, digit.to_string().replace('.', ""), is_own))
}

fn cluttered(deal: &Deal, below: &mut impl FnMut(usize) -> usize) -> Vec<Field> {
    let ([givens, row_sums, column_sums], [top, left]) = (record(&deal.puzzle), [3 + below(5), 1 + below(5)]);
    let mut fields: Vec<Field> = grid(givens.as_str().unwrap(), [top, left], true).collect();
    let mut add = |row: usize, column: usize, text: String| fields.push((row, column, text, false));
    for line in (0..9).filter(|_| row_sums.is_array()) {
        add(top + line, left - 1, row_sums[line].to_string());
        add(top - 1, left + line, column_sums[line].to_string());
    }
    if row_sums.is_null() && below(3) == 0 {
        (0..9).for_each(|line| {
            [[top + line, left + 9], [top + 9, left + line]]
                .into_iter()
                .for_each(|[row, column]| add(row, column, "45".to_owned()))
        });
    } else if row_sums.is_null() && below(3) == 0 {
        add(top - 1, left, "Puzzle".to_owned());
    }
    if below(2) == 0 {
        add(0, below(3), "Sunday's sudoku".to_owned());
    }
    (0..below(4)).for_each(|row| add(top + 24 + row, below(20), below(500).to_string()));
    let places = [[top, left + 11 + below(3)], [top + 12, left]];
    fields.extend(
        places
            .get(below(3))
            .into_iter()
            .flat_map(|&corner| grid(&deal.solution.to_string(), corner, false).collect::<Vec<Field>>()),
    );
    fields
}

fn as_csv(fields: &[Field]) -> Vec<u8> {
    let mut rows = vec![vec![""; 30]; 40];
    fields.iter().for_each(|(row, column, text, _)| rows[*row][*column] = text);
    rows.iter().map(|row| row.join(",") + "\n").collect::<String>().into_bytes()
}

/// `font` gives the format of each field.
fn as_xlsx(fields: &[Field], has_scratch_sheet: bool, font: impl Fn(&Field) -> Format) -> Vec<u8> {
    let mut book = Workbook::new();
    if has_scratch_sheet {
        book.add_worksheet().write_row(1, 0, [3, 14, 15, 9]).unwrap().write(0, 0, "scratch").unwrap();
    }
    let sheet = book.add_worksheet();
    for field @ (row, column, text, _) in fields {
        let (row, column, format) = (*row as u32, *column as u16, font(field));
        match text.parse::<f64>() {
            Ok(number) => sheet.write_with_format(row, column, number, &format).unwrap(),
            Err(_) => sheet.write_with_format(row, column, text, &format).unwrap(),
        };
    }
    book.save_to_buffer().unwrap()
}

fn read(bytes: &[u8]) -> pencilmark::Result<Position> {
    Reader::new().read("", bytes)?.first()
}

#[test]
fn clutter_never_misleads_and_seldom_needs_a_flag() {
    const ROUNDS: usize = 300;
    let (mut random, mut refusals) = (Pcg64::new(11, 0), Vec::new());
    let mut below = |limit: usize| random.next_u64() as usize % limit;
    for round in 0..ROUNDS {
        let dealer = if round % 4 == 0 {
            Dealer::new(Kind::Sandwich)
        } else {
            Dealer::new(Kind::Classic).level([Level::Easy, Level::Medium][below(2)])
        };
        let deal = dealer.deal(11, round as u64).unwrap();
        let (fields, has_borders) = (cluttered(&deal, &mut below), below(2) == 0);
        let font = |field: &Field| {
            if field.3 && has_borders { Format::new().set_border(FormatBorder::Thin) } else { Format::new() }
        };
        let csv = String::from_utf8(as_csv(&fields)).unwrap();
        match read(&if below(2) == 0 { as_csv(&fields) } else { as_xlsx(&fields, below(2) == 0, font) }) {
            Ok(position) => assert_eq!(record(position.puzzle()), record(&deal.puzzle), "round {round}\n{csv}"),
            Err(error) => refusals.push(format!("round {round}: {error}")),
        }
    }
    println!("{} of {ROUNDS} were refused", refusals.len());
    assert!(refusals.len() * 50 <= ROUNDS, "{refusals:#?}");
}

fn classic() -> (Deal, String) {
    let deal = Dealer::new(Kind::Classic).deal(2, 0).unwrap();
    let givens = record(&deal.puzzle)[0].as_str().unwrap().to_owned();
    (deal, givens)
}

#[test]
fn digits_in_another_colour_are_the_persons_work() {
    let (deal, givens) = classic();
    let top_row = grid(&deal.solution.to_string()[..9], [1, 1], false)
        .filter(|field| givens.as_bytes()[field.1 - 1] == b'.')
        .collect::<Vec<Field>>();
    let fields: Vec<Field> = grid(&givens, [1, 1], true).chain(top_row).collect();
    let position = read(&as_xlsx(&fields, false, |field| {
        if field.3 { Format::new().set_bold() } else { Format::new().set_font_color(0x0000ff) }
    }))
    .unwrap();
    assert!(position.has_work() && record(position.puzzle()) == record(&deal.puzzle));
}

#[test]
fn a_line_that_names_a_rule_is_never_dropped() {
    let csv = String::from_utf8(as_csv(&grid(&classic().1, [0, 0], true).collect::<Vec<Field>>())).unwrap();
    let read = |line: &str| format!("{csv}{line}\n").parse::<Puzzle>();
    for (line, rule) in [("windoku", "windoku"), ("rules: anti-knight", "anti-knight")] {
        assert_eq!(read(line).unwrap().clues()[0].rule(), rule);
    }
    for (line, cause) in [("XV", "no clue of it is given"), ("fog of war", "fog")] {
        let error = read(line).unwrap_err();
        assert!(error.cause().contains(cause) && error.place().is_some(), "{error}");
    }
}

#[test]
fn what_other_tools_write_gives_the_same_puzzle() {
    let (deal, givens) = classic();
    let zeros = givens.replace('.', "0");
    let marks: String = givens
        .chars()
        .flat_map(|given| ('1'..='9').map(move |digit| if ['.', digit].contains(&given) { digit } else { '.' }))
        .collect();
    let solo: String = givens
        .chars()
        .map(|given| if given == '.' { "a".to_owned() } else { format!("{given}_") })
        .collect::<String>()
        .replace("_a", "a");
    for text in [
        format!("<?xml version=\"1.0\"?>\n<opensudoku><game data=\"{zeros}\"/></opensudoku>"),
        format!(":0000:x:{givens}:::"),
        format!("3x3:{}", solo.trim_end_matches('_')),
        format!("https://example.org/solver?bd={zeros}"),
        format!("{givens}\n{}\n", deal.solution),
        marks,
    ] {
        let found: Vec<Position> = Reader::new().read("", text.as_bytes()).unwrap().map(Result::unwrap).collect();
        assert!(found.len() == 1 && record(found[0].puzzle()) == record(&deal.puzzle), "{text}");
    }
}
