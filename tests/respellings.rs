//! The same puzzle, saved in the ways that people save it, must read the same.

mod support;

use std::io::{Cursor, Write};

use pencilmark::{Choice, Drawing, ErrorKind, Format, Position, Reader};
use rust_xlsxwriter::{ExcelDateTime, Format as Style, FormatBorder, Formula, Workbook, Worksheet};
use serde_json::Value;
use support::sample;

type Rows = Vec<Vec<String>>;

/// A position without its title, as JSON.
fn rules(position: &Position) -> Value {
    let mut record: Value = serde_json::from_str(&position.to_json(None)).unwrap();
    record.as_object_mut().unwrap().retain(|field, _| !["name", "level", "source", "code"].contains(&field.as_str()));
    record
}

fn read_with(reader: &Reader, bytes: &[u8]) -> pencilmark::Result<Value> {
    Ok(rules(&reader.read("file", bytes)?.first()?))
}

fn read(bytes: impl AsRef<[u8]>) -> pencilmark::Result<Value> {
    read_with(&Reader::new(), bytes.as_ref())
}

fn rows_of(name: &str) -> (Value, Rows) {
    let record = rules(&sample(name));
    let csv = Format::Csv.write(&[record.to_string().parse().unwrap()]).unwrap();
    (record, csv.lines().map(|line| line.split(',').map(String::from).collect()).collect())
}

fn samples() -> [(Value, Rows); 3] {
    ["classic.csv", "sandwich.csv", "killer.csv"].map(rows_of)
}

fn text(rows: &Rows, delimiter: &str) -> String {
    rows.iter().map(|row| row.join(delimiter) + "\n").collect()
}

fn mapped(rows: &Rows, change: impl Fn(&str) -> String) -> Rows {
    rows.iter().map(|row| row.iter().map(|field| change(field)).collect()).collect()
}

fn numbers(rows: &Rows, change: impl Fn(f64) -> String) -> Rows {
    mapped(rows, |field| field.parse().map_or_else(|_| field.to_owned(), &change))
}

fn dotted(rows: &Rows, dot: &str) -> Rows {
    mapped(rows, |field| if field.is_empty() { dot } else { field }.to_owned())
}

/// With a header row and an index column. A block's title stays on top.
fn headed(rows: &Rows, top: impl Fn(usize) -> String, side: impl Fn(usize) -> String) -> Rows {
    let (title, rows) = rows.split_at(usize::from(rows[0].len() == 1));
    let label =
        |name: &dyn Fn(usize) -> String, index: usize| index.checked_sub(rows.len() - 9).map(name).unwrap_or_default();
    let header = [String::new()].into_iter().chain((0..rows.len()).map(|index| label(&top, index))).collect();
    let body = rows.iter().enumerate().map(|(index, row)| [vec![label(&side, index)], row.clone()].concat());
    title.iter().cloned().chain([header]).chain(body).collect()
}

fn table_spellings(rows: &Rows) -> Vec<(&'static str, Rows)> {
    let line = |words: &str| vec![words.to_owned()];
    let wide = |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    vec![
        ("plain", rows.clone()),
        (
            "titles and notes",
            [vec![line("Café puzzle"), vec![]], rows.clone(), vec![vec![], line("From the Sunday paper")]].concat(),
        ),
        ("headers from 1", headed(rows, |index| (index + 1).to_string(), |index| (index + 1).to_string())),
        ("headers from 0", headed(rows, |index| index.to_string(), |index| index.to_string())),
        ("lettered", headed(rows, |index| char::from(b'A' + index as u8).into(), |index| format!("r{}", index + 1))),
        ("decimals", numbers(rows, |number| format!("{number:.1}"))),
        ("scientific", numbers(rows, |number| format!("{:.3}e+01", number / 10.0))),
        ("full width", mapped(rows, |field| field.chars().map(wide).collect())),
        ("dots", dotted(rows, ".")),
        ("dashes", dotted(rows, "-")),
        ("spaces", mapped(rows, |field| format!(" {field}\u{a0}"))),
        ("upper case", mapped(rows, str::to_uppercase)),
    ]
}

#[test]
fn text_in_every_spelling() {
    for (puzzle, rows) in samples() {
        let csv = text(&rows, ",");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{}", text(&rows, "\t")).encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let mut files: Vec<(String, Vec<u8>)> = Vec::from(
            [
                ("utf-16le", utf16(u16::to_le_bytes)),
                ("utf-16be", utf16(u16::to_be_bytes)),
                ("windows-1252", [b"Caf\xe9 puzzle\n", csv.as_bytes()].concat()),
                ("mark", format!("\u{feff}{csv}").into()),
                ("crlf", csv.replace('\n', "\r\n").into()),
                ("cr", csv.replace('\n', "\r").into()),
                ("no last line end", csv.trim_end().into()),
                ("sep line", format!("sep=;\n{}", text(&rows, ";")).into()),
                ("trailing separators", csv.replace('\n', ",,\n").into()),
                ("decimal commas", text(&numbers(&rows, |number| format!("{number},0")), ";").into()),
                ("quotes", text(&mapped(&rows, |field| format!("\"{field}\"")), ",").into()),
                ("spaces between", text(&dotted(&rows, "."), " ").into()),
            ]
            .map(|(name, bytes)| (name.to_owned(), bytes)),
        );
        for (name, rows) in table_spellings(&rows) {
            files.extend(
                [",", ";", "\t", "|"]
                    .map(|delimiter| (format!("{name} with {delimiter:?}"), text(&rows, delimiter).into())),
            );
        }
        let wrong: Vec<_> = files
            .iter()
            .map(|(name, bytes)| (name, read(bytes)))
            .filter(|(_, read)| read.as_ref() != Ok(&puzzle))
            .collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}

#[derive(Debug, Clone, Copy)]
enum Stored {
    Numbers,
    Text,
    Formulas,
}

fn fill(sheet: &mut Worksheet, rows: &Rows, (top, left): (u32, u16), stored: Stored) {
    for (row, fields) in (top..).zip(rows) {
        for (column, field) in (left..).zip(fields).filter(|(_, field)| !field.is_empty()) {
            match (field.parse::<f64>(), stored) {
                (Ok(number), Stored::Numbers) => sheet.write(row, column, number),
                (Ok(number), Stored::Formulas) => {
                    sheet.write(row, column, Formula::new(format!("{number}+0")).set_result(field))
                }
                _ => sheet.write(row, column, field),
            }
            .unwrap();
        }
    }
}

/// Draws an empty 9×9 grid.
fn ruled(sheet: &mut Worksheet, (top, left): (u32, u16)) -> &mut Worksheet {
    for (row, column) in (top..top + 9).flat_map(|row| (left..left + 9).map(move |column| (row, column))) {
        sheet.write_blank(row, column, &Style::new().set_border(FormatBorder::Thin)).unwrap();
    }
    sheet
}

fn xlsx(build: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut book = Workbook::new();
    build(&mut book);
    book.save_to_buffer().unwrap()
}

#[test]
fn sheets_in_every_spelling() {
    for (puzzle, rows) in samples() {
        for (name, rows) in table_spellings(&rows) {
            for (stored, corner) in [(Stored::Numbers, (0, 0)), (Stored::Text, (3, 2)), (Stored::Formulas, (40, 30))] {
                let bytes = xlsx(|book| {
                    book.add_worksheet().set_name("About").unwrap().write(0, 0, "My puzzles").unwrap();
                    fill(book.add_worksheet(), &rows, corner, stored);
                });
                assert_eq!(read(bytes), Ok(puzzle.clone()), "{name} as {stored:?}");
            }
        }
    }
}

#[test]
fn sudokus_own_formats() {
    let (puzzle, rows) = rows_of("classic.csv");
    let (line, dots) = (puzzle["givens"].as_str().unwrap(), dotted(&rows, "."));
    let boxed = |row: &[String], gap: &str, between: &str| {
        row.chunks(3).map(|cells| cells.join(between)).collect::<Vec<_>>().join(gap)
    };
    let banded = |gap: &str, between: &str, rule: &str| {
        dots.chunks(3)
            .map(|band| band.iter().map(|row| boxed(row, gap, between) + "\n").collect::<String>())
            .collect::<Vec<_>>()
            .join(rule)
    };
    for file in [
        line.to_owned(),
        format!("{}\n{line}\n", line.replace('.', "0")),
        format!("id,level,puzzle,solution\n7,hard,{line},\n"),
        text(&dots, ""),
        format!("[Puzzle]\n{}", text(&dots, "")),
        format!("Grid 01\n{0}Grid 02\n{0}", text(&dots, "").replace('.', "0")),
        banded("|", "", "-----------\n"),
        banded(" | ", " ", "------+-------+------\n"),
        banded("  ", " ", "\n"),
        banded(",,", ",", ",,,,,,,,,,\n").replace('.', ""),
    ] {
        assert_eq!(read(&file), Ok(puzzle.clone()), "{file}");
    }
    let logged = read(banded("|", "", "-----------\n") + "\nI031\nE05004\n").unwrap();
    assert_eq!((&logged["entries"].as_str().unwrap()[..4], &logged["notes"]["r1c6"]), ("...1", &Value::from("-4")));
}

#[test]
fn missing_pencil_marks_become_strikes() {
    let position = sample("classic.csv");
    let (marks, cells) = (position.marks(pencilmark::MarkLevel::Basic), position.puzzle().cells().collect::<Vec<_>>());
    let target = *cells.iter().find(|&&cell| marks.list(cell).len() > 2).unwrap();
    let list = |&cell: &pencilmark::Cell| {
        position.digit(cell).map_or_else(
            || marks.list(cell).to_string()[usize::from(cell == target)..].to_owned(),
            |digit| digit.to_string(),
        )
    };
    let grid: String = cells
        .chunks(9)
        .map(|row| {
            format!(
                "| {} |\n",
                row.chunks(3)
                    .map(|cells| cells.iter().map(|cell| format!("{:7}", list(cell))).collect::<String>())
                    .collect::<Vec<_>>()
                    .join("| ")
            )
        })
        .collect();
    let pasted: Position = grid.parse().unwrap();
    assert!(pasted.strikes(target).contains(marks.list(target).iter().next().unwrap()));
}

#[test]
fn sums_on_labelled_lines() {
    let (puzzle, rows) = rows_of("sandwich.csv");
    let rows = dotted(&rows, "-");
    let grid: String = rows[1..].iter().map(|row| row[1..].concat().replace('-', ".") + "\n").collect();
    let row_sums: Vec<&str> = rows[1..].iter().map(|row| row[0].as_str()).collect();
    assert_eq!(read(format!("{grid}Rows: {}\nColumns: {}\n", row_sums.join(" "), rows[0][1..].join(", "))), Ok(puzzle));
}

#[test]
fn empty_edges_are_placed_by_borders_a_name_or_a_flag_and_never_guessed() {
    // Every digit differs, so the grid could be solved wherever it lay.
    let rows: Rows = (0..9)
        .map(|row| {
            (0..9).map(|column| if row == column && row > 0 { (row + 1).to_string() } else { String::new() }).collect()
        })
        .collect();
    let puzzle = read(text(&dotted(&rows, "."), "")).unwrap();
    let book = |mark: &dyn Fn(&mut Workbook)| {
        xlsx(|book| {
            fill(book.add_worksheet(), &rows, (3, 2), Stored::Numbers);
            mark(book);
        })
    };
    let bare = book(&|_| ());
    let error = read(&bare).unwrap_err();
    let choice = Choice::Range("C4:K12".to_owned());
    assert!(error.kind() == ErrorKind::Ambiguous && error.choices().contains(&choice), "{error:?}");
    assert_eq!(read_with(&Reader::new().choose(&choice).unwrap(), &bare), Ok(puzzle.clone()));
    assert_eq!(read(book(&|book| drop(book.define_name("Grid", "=Sheet1!$C$4:$K$12")))), Ok(puzzle.clone()));
    let bordered = xlsx(|book| fill(ruled(book.add_worksheet(), (3, 2)), &rows, (3, 2), Stored::Numbers));
    assert_eq!(read(&bordered), Ok(puzzle));
    assert!(Reader::new().read("", &bordered[..]).unwrap().notes()[0].contains("C4:K12"));
}

/// An xlsx file with a piece of its XML taken out.
fn without(bytes: &[u8], piece: &str) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(bytes)).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let part = old.by_index(index).unwrap();
        new.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        new.write_all(std::io::read_to_string(part).unwrap().replace(piece, "").as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn cells_without_a_usable_value_each_get_their_own_message() {
    type Spoil = fn(&mut Worksheet);
    let spoilers: [(&str, Spoil); 3] = [
        ("error value #DIV/0!", |sheet| drop(sheet.write(4, 4, Formula::new("1/0").set_result("#DIV/0!")))),
        ("no stored value", |sheet| drop(sheet.write(4, 4, Formula::new("2+3").set_result("777")))),
        ("a date", |sheet| {
            drop(sheet.write_with_format(
                0,
                3,
                ExcelDateTime::from_ymd(2026, 1, 2).unwrap(),
                &Style::new().set_num_format("d-mmm"),
            ))
        }),
    ];
    for (cause, spoil) in spoilers {
        let bytes = xlsx(|book| {
            let sheet = book.add_worksheet();
            fill(sheet, &rows_of("sandwich.csv").1, (0, 0), Stored::Numbers);
            spoil(sheet);
        });
        let bytes = without(&bytes, "<v>777</v>");
        assert!(read(&bytes).is_err_and(|error| error.cause().contains(cause)), "{cause}: {:?}", read(&bytes));
    }
}

#[test]
fn a_stray_value_far_away_changes_nothing() {
    let (puzzle, rows) = rows_of("classic.csv");
    let bytes = xlsx(|book| fill(book.add_worksheet().write(5999, 16383, 1).unwrap(), &rows, (0, 0), Stored::Numbers));
    assert_eq!(read(bytes), Ok(puzzle));
}

#[test]
fn cages_drawn_as_fills() {
    let puzzle = rules(&sample("killer.csv"));
    let bytes = xlsx(|book| {
        let sheet = book.add_worksheet();
        for (index, cage) in (0..).zip(puzzle["cages"].as_array().unwrap()) {
            let style = Style::new().set_background_color(0x80_80_40 + index * 0x03_02_05);
            for (rank, cell) in cage["cells"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap()).enumerate()
            {
                sheet
                    .write_with_format(
                        cell as u32 / 9 + 1,
                        cell as u16 % 9 + 1,
                        cage["sum"].as_u64().filter(|_| rank == 0),
                        &style,
                    )
                    .unwrap();
            }
        }
    });
    assert_eq!(read(bytes), Ok(puzzle));
}

#[test]
fn a_number_that_may_be_a_given_or_a_sum_is_asked_about() {
    let bytes = xlsx(|book| {
        let sheet = ruled(book.add_worksheet(), (0, 0));
        for (row, sum) in [(1, 7), (4, 8), (6, 9)] {
            let style = Style::new().set_border(FormatBorder::Thin).set_background_color(0xff_ee_00 + row * 20);
            sheet.write_with_format(row, 3, sum, &style).unwrap().write_blank(row, 4, &style).unwrap();
        }
    });
    let error = read(&bytes).unwrap_err();
    assert_eq!(error.choices(), [Drawing::Read, Drawing::Ignore].map(Choice::Drawing));
    let [cages, givens] =
        [Drawing::Read, Drawing::Ignore].map(|drawing| read_with(&Reader::new().drawing(drawing), &bytes).unwrap());
    assert_eq!(
        (&cages["cages"][0]["sum"], &givens["cages"], &givens["givens"].as_str().unwrap()[12..13]),
        (&Value::from(7), &Value::Null, "7")
    );
}

#[test]
fn regions_drawn_as_heavy_borders() {
    let regions = "aaabbbccc aaabbbccc daabbbccc ddaeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii"
        .replace("daab", "aadb")
        .replace("ddae", "adde")
        .replace(' ', "");
    let bytes = xlsx(|book| {
        let sheet = book.add_worksheet();
        for (row, column) in (0..9_i32).flat_map(|row| (0..9_i32).map(move |column| (row, column))) {
            let region = |row: i32, column: i32| {
                ((0..9).contains(&row) && (0..9).contains(&column))
                    .then(|| regions.as_bytes()[(row * 9 + column) as usize])
            };
            let side = |down: i32, right: i32| {
                if region(row + down, column + right) == region(row, column) {
                    FormatBorder::Thin
                } else {
                    FormatBorder::Thick
                }
            };
            let style = Style::new()
                .set_border_top(side(-1, 0))
                .set_border_bottom(side(1, 0))
                .set_border_left(side(0, -1))
                .set_border_right(side(0, 1));
            sheet.write_with_format(row as u32, column as u16, (row == column).then_some(row + 1), &style).unwrap();
        }
    });
    let drawn = Reader::new().read("", &bytes[..]).unwrap().first().unwrap();
    let typed: Position =
        format!(r#"{{"givens": {}, "regions": "{regions}"}}"#, rules(&drawn)["givens"]).parse().unwrap();
    assert_eq!(drawn, typed);
}
