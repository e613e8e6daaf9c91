//! Printed pages, and the geometry of cracked boards.

mod support;

use std::collections::{BTreeSet, HashMap};
use std::process::Command;

use pencilmark::{Dealer, Kind, Limits, MarkLevel, Paper, Position, Printer, Verdict};
use serde_json::{Value, json};
use support::sample;

fn samples() -> Vec<Position> {
    ["classic.csv", "sandwich.csv", "killer.csv", "cracked.json", "rings.json"].map(sample).into()
}

fn titled(title: &str) -> Position {
    json!({ "name": title, "setter": "the tests", "givens": "1.....2..3.....4" }).to_string().parse().unwrap()
}

fn poppler(tool: &str, pdf: &[u8], last: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = Command::new(tool).arg(file.path()).args(last).output().expect("poppler-utils is installed");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_reads_back_with_its_pages_text_and_fonts() {
    let positions = [samples(), vec![titled("=1+1 & <Ωμέγα> Жук")]].concat();
    for (per_page, pages) in [(1, "7"), (2, "4"), (4, "3"), (6, "2")] {
        let pdf = Printer::new()
            .per_page(per_page)
            .unwrap()
            .paper(Paper::Letter)
            .with_solutions()
            .pages(&positions)
            .to_pdf()
            .unwrap();
        let info = poppler("pdfinfo", &pdf, &[]);
        assert!(
            info.lines().any(|line| line.split_whitespace().eq(["Pages:", pages])) && info.contains("(letter)"),
            "{info}"
        );
        let text = poppler("pdftotext", &pdf, &["-"]).replace('\n', " ");
        for words in
            ["Sandwich 12-1", "Hard", "=1+1 & <Ωμέγα> Жук", "By the tests.", "Digits in a cage differ", "Solutions"]
        {
            assert!(text.contains(words), "{words} at {per_page} a page");
        }
        let fonts = poppler("pdffonts", &pdf, &[]);
        assert_eq!(
            fonts.lines().filter(|line| line.contains("DejaVuSans") && line.contains("yes yes yes")).count(),
            2,
            "{fonts}"
        );
    }
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    let bytes = || {
        let pages = Printer::new().per_page(6).unwrap().with_marks(MarkLevel::Read).pages(&samples());
        [pages.to_pdf().unwrap(), pages.to_svg().unwrap().into(), pages.to_png().unwrap()]
    };
    assert!(bytes() == bytes());
}

/// The text of each element of an SVG picture, by a real XML parser.
fn texts(printer: &Printer, position: Position) -> Vec<String> {
    let svg = printer.pages(&[position]).to_svg().unwrap();
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Start(tag) if tag.name() == quick_xml::name::QName("text") => {
                texts.push(quick_xml::escape::unescape(&reader.read_text(tag.name()).unwrap()).unwrap().into_owned());
            }
            quick_xml::events::Event::Eof => return texts,
            _ => {}
        }
    }
}

#[test]
fn a_title_stays_text_and_warns_where_it_cannot_be_set() {
    assert_eq!(texts(&Printer::new(), titled("</text> & <b>"))[0], "</text> & <b>");
    for (title, warnings) in [("Ωμέγα", 0), ("数独", 1), ("סודוקו", 1)] {
        assert_eq!(Printer::new().pages(&[titled(title)]).warnings().len(), warnings, "{title}");
    }
}

#[test]
fn work_and_marks_appear_only_on_request() {
    let mut position = titled("Small");
    position.enter(position.puzzle().cell(1, 2).unwrap(), "2").unwrap();
    let digits = |printer: Printer| texts(&printer, position.clone()).iter().filter(|text| text.len() == 1).count();
    let marks = position.marks(MarkLevel::Basic);
    let listed: usize = position.puzzle().cells().map(|cell| marks.list(cell).len()).sum();
    assert_eq!(
        [Printer::new(), Printer::new().with_work(), Printer::new().with_marks(MarkLevel::Basic)].map(digits),
        [4, 5, 5 + listed]
    );
}

#[test]
fn a_sum_of_0_is_printed_and_a_hidden_one_is_not() {
    let position = json!({ "givens": ".".repeat(16), "row_sums": [0, null, 5, null] }).to_string().parse().unwrap();
    assert_eq!(texts(&Printer::new(), position)[1..3], ["0", "5"]);
}

#[test]
fn a_hand_made_board_with_loops_and_concave_cells_solves() {
    let rings = sample("rings.json");
    assert_eq!(rings.puzzle().solve(Limits::default()).verdict(), Verdict::Unique);
    let record: Value = serde_json::from_str(&rings.to_json(None)).unwrap();
    let runs: Vec<Vec<usize>> = serde_json::from_value(record["runs"].clone()).unwrap();
    assert!(runs.iter().any(|run| run.iter().copied().collect::<BTreeSet<_>>() == (9..18).collect()));
}

type Corner = [u64; 2];

/// Every run, by walking out both ways from each shared side.
fn runs_of(polygons: &[Vec<[f64; 2]>]) -> BTreeSet<Vec<usize>> {
    let ends = |cell: usize, side: usize| {
        BTreeSet::from([side, side + 1].map(|corner| polygons[cell][corner % polygons[cell].len()].map(f64::to_bits)))
    };
    let mut owners: HashMap<BTreeSet<Corner>, Vec<(usize, usize)>> = HashMap::new();
    for (cell, polygon) in polygons.iter().enumerate() {
        (0..polygon.len()).for_each(|side| owners.entry(ends(cell, side)).or_default().push((cell, side)));
    }
    let onward = |&(cell, side): &(usize, usize)| {
        let sides = Some(polygons[cell].len()).filter(|sides| sides % 2 == 0)?;
        owners[&ends(cell, side + sides / 2)].iter().copied().find(|&(other, _)| other != cell)
    };
    let run = |pair: &Vec<(usize, usize)>| {
        let mut sides: Vec<(usize, usize)> = Vec::new();
        for &start in pair {
            let walked: Vec<_> = std::iter::successors(Some(start), onward).take(20).collect();
            let is_loop = walked.len() == 20;
            sides.extend(
                walked
                    .into_iter()
                    .filter(|side| !is_loop || (start == pair[0] && !sides.contains(side)))
                    .collect::<BTreeSet<_>>(),
            );
        }
        let mut cells: Vec<usize> = sides.into_iter().map(|(cell, _)| cell).collect();
        cells.sort();
        cells
    };
    owners.values().filter(|pair| pair.len() == 2).map(run).collect()
}

fn check_dealt_cracked_boards(count: u64) {
    for number in 0..count {
        let deal = Dealer::new(Kind::Cracked).deal(8, number).unwrap();
        assert_eq!(deal.puzzle.solve(Limits::default()).verdict(), Verdict::Unique);
        let record: Value = serde_json::from_str(&Position::from(deal.puzzle).to_json(None)).unwrap();
        let polygons: Vec<Vec<[f64; 2]>> = serde_json::from_value(record["polygons"].clone()).unwrap();
        let mut runs: Vec<Vec<usize>> = serde_json::from_value(record["runs"].clone()).unwrap();
        runs.iter_mut().for_each(|run| run.sort());
        assert_eq!(runs_of(&polygons), runs.iter().cloned().collect());
        assert!(runs.iter().filter(|run| run.len() >= 5).count() >= 22 && runs.iter().all(|run| run.len() <= 9));
        for polygon in &polygons {
            let sides = || polygon.iter().zip(polygon.iter().cycle().skip(1));
            assert!(sides().all(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]) >= 0.015));
            assert!(sides().map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0 >= 0.5 / 81.0);
        }
        // Each cell has two neighbours in its own group, so no group has an arm one cell wide.
        let touch = |a: usize, b: usize| {
            a != b && polygons[a].iter().filter(|corner| polygons[b].contains(corner)).count() == 2
        };
        assert!((0..81).all(|cell| (0..9).filter(|place| touch(cell, cell / 9 * 9 + place)).count() >= 2));
    }
}

#[test]
fn dealt_cracked_boards_meet_the_layout_figures() {
    check_dealt_cracked_boards(3);
}

#[test]
#[ignore = "takes about a minute"]
fn a_hundred_dealt_cracked_boards_meet_the_layout_figures() {
    check_dealt_cracked_boards(100);
}

/// The words of a page, in the order that they are set.
fn words(pages: &pencilmark::Pages) -> String {
    let svg = pages.to_svg().unwrap();
    svg.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1.trim())).collect::<Vec<&str>>().join(" ")
}

#[test]
fn a_heading_names_the_kind_and_a_title_is_not_taken_for_a_seed() {
    let dealt = "thermo".parse::<pencilmark::Dealer>().unwrap().size(6).deal(7, 0).unwrap().puzzle;
    let titled: Position =
        r#"{"name": "Club night 2026-12", "size": 4, "givens": "1.....2..3.....4"}"#.parse().unwrap();
    let said = words(&Printer::new().per_page(2).unwrap().pages(&[dealt.clone().into(), titled]));
    for part in ["1  6×6 thermo Medium", dealt.code().unwrap(), "2  Club night 2026-12"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn a_qr_code_needs_a_web_address_and_a_puzzle_that_fits() {
    assert!(Printer::new().with_qr_codes("my page").unwrap_err().cause().contains("not a web address"));
    let printer = Printer::new().with_qr_codes("https://example.org/sudoku/").unwrap();
    let [small, cracked]: [Position; 2] =
        ["1.....2..3.....4", include_str!("../samples/cracked.json")].map(|text| text.parse().unwrap());
    let [with, without] =
        [&printer, &Printer::new()].map(|printer| printer.pages(std::slice::from_ref(&small)).to_svg().unwrap());
    assert!(with.len() > without.len() + 5_000);
    assert!(printer.pages(&[cracked]).warnings()[0].contains("gets no QR code"));
    let crowded = printer.paper(pencilmark::Paper::A5).per_page(12).unwrap().pages(&[sample("sandwich.csv")]);
    assert!(crowded.warnings()[0].contains("gets no QR code"));
}

#[test]
fn a_walk_warns_that_its_guesses_may_not_be_the_setters() {
    let warnings = |givens: &str| {
        let puzzle: pencilmark::Puzzle = givens.parse().unwrap();
        Printer::new().walk(&puzzle, &puzzle.steps()).warnings().concat()
    };
    assert!(warnings("1.....2........4").contains("several solutions") && warnings("1.....2..3.....4").is_empty());
}

#[test]
fn a_crowded_cracked_board_gets_a_warning() {
    let warnings = |count| Printer::new().per_page(count).unwrap().pages(&[sample("cracked.json")]).warnings().len();
    assert_eq!([2, 4].map(warnings), [0, 1]);
}
