//! Links as SudokuPad and SudokuMaker write them, and as we do.

use pencilmark::report::{Checked, Report, Solved};
use pencilmark::{BoardView, Choice, ErrorKind, Format, Limits, Position, Puzzle, Reader, Session, Verdict};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

/// ```text
/// 1 2 4 3
/// 3 4 2 1
/// 4 3 1 2
/// 2 1 3 4
/// ```
const SOLUTION: &str = "1243342143122134";
/// These leave two ways to fill the last row, among others.
const GIVENS: &str = "1.....2..3......";

fn packed(prefix: &str, text: &str) -> String {
    format!("https://sudokupad.app/{prefix}{}", lz_str::compress_to_base64(text))
}

fn unpacked(link: &str) -> Value {
    let payload = percent_decode_str(&link.trim()[link.find("N4").unwrap()..]).decode_utf8().unwrap();
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap()).unwrap()
}

/// A 4×4 in SudokuPad's JSON, with more fields.
fn pad(givens: &str, rules: &str, solution: &str, mut record: Value) -> Value {
    let cells: Vec<Value> =
        givens.chars().map(|c| c.to_digit(10).map_or(json!({}), |digit| json!({ "value": digit }))).collect();
    let region = |[top, left]: [usize; 2]| json!([[top, left], [top, left + 1], [top + 1, left], [top + 1, left + 1]]);
    record["cells"] = json!(cells.chunks(4).collect::<Vec<_>>());
    record["regions"] = [[0, 0], [0, 2], [2, 0], [2, 2]].map(region).into_iter().collect();
    record["metadata"] = json!({ "title": "Small", "rules": rules, "solution": solution });
    record
}

fn read(record: &Value) -> Position {
    packed("scl", &record.to_string()).parse().unwrap_or_else(|error| panic!("{error}\n{record}"))
}

fn stroke(colour: &str, cells: &[[u8; 2]]) -> Value {
    let points: Vec<[f64; 2]> = cells.iter().map(|cell| cell.map(|line| f64::from(line) - 0.5)).collect();
    json!({ "color": colour, "thickness": 10, "wayPoints": points })
}

fn shape(row: f64, column: f64, width: f64, fill: &str, text: &str) -> Value {
    json!({ "center": [row - 0.5, column - 0.5], "width": width, "height": width, "rounded": width != 1.0, "backgroundColor": fill, "borderColor": "#000", "text": text })
}

fn label(row: f64, column: f64, text: &str) -> Value {
    json!({ "center": [row - 0.5, column - 0.5], "text": text })
}

/// The bulb is at the end of its stroke.
fn thermometer() -> Value {
    json!({ "lines": [stroke("#CFCFCF", &[[4, 4], [4, 3]])], "underlays": [shape(4.0, 3.0, 0.8, "#CFCFCF", "")] })
}

const RISING: &str = "Normal sudoku rules apply. Digits increase along a thermometer.";

fn count(puzzle: &Puzzle) -> u64 {
    puzzle.solve(Limits::default().solutions(999)).count
}

#[test]
fn each_rule_is_recognised_by_its_words_and_its_drawing() {
    let line = |cells: &[[u8; 2]]| json!({ "lines": [stroke("#67f067", cells)] });
    let over = |shapes: &[Value]| json!({ "overlays": shapes });
    let circles =
        |cells: &[[f64; 2]]| cells.iter().map(|&[row, column]| shape(row, column, 0.8, "#fff", "")).collect::<Vec<_>>();
    let shaded = |cells: &[[f64; 2]]| {
        over(&cells.iter().map(|&[row, column]| shape(row, column, 1.0, "#ccc", "")).collect::<Vec<_>>())
    };
    let ended =
        |cells: &[[u8; 2]], ends: &[[f64; 2]]| json!({ "lines": [stroke("#aaa", cells)], "overlays": circles(ends) });
    let arrow = json!({ "arrows": [stroke("#aaa", &[[2, 1], [1, 1], [1, 2]])], "overlays": circles(&[[2.0, 1.0]]) });
    let slant = json!({ "arrows": [{ "color": "#000", "wayPoints": [[1.7, -0.3], [1.95, -0.05]] }], "overlays": [label(2.0, 0.0, "5")] });
    let cages = |values: [&str; 2]| json!({ "cages": [{ "cells": [[0, 1], [0, 2]], "value": values[0] }, { "cells": [[2, 0], [3, 0]], "value": values[1] }] });
    for (words, drawings, rule) in [
        (RISING, thermometer(), "thermo"),
        ("On a slow thermometer digits rise or stay the same.", thermometer(), "slow-thermo"),
        ("Neighbours on a green line differ by two or more.", line(&[[1, 1], [2, 1]]), "whispers"),
        ("𝗥𝗲𝗻𝗯𝗮𝗻 rules apply.", line(&[[1, 1], [1, 4]]), "renban"),
        ("The line is a palindrome.", line(&[[1, 2], [2, 3]]), "palindrome"),
        (
            "Box borders cut the line into segments with the same sum.",
            line(&[[2, 1], [2, 2], [1, 3], [1, 4]]),
            "region-sum",
        ),
        ("Digits on a line alternate between odd and even.", line(&[[3, 1], [3, 2]]), "parity-line"),
        ("Along a line digits increase by the same amount.", line(&[[4, 2], [4, 1], [3, 2]]), "sequence"),
        ("Neighbours on a line have the same difference.", line(&[[4, 2], [4, 1], [3, 2], [3, 1]]), "same-difference"),
        ("The line splits into groups that each sum to 7.", line(&[[3, 1], [2, 1], [1, 1], [1, 2], [1, 3]]), "n-line"),
        ("Zipper lines.", line(&[[1, 1], [2, 2], [2, 1]]), "zipper"),
        (
            "Digits on a line lie between those in its circles.",
            ended(&[[1, 1], [1, 3]], &[[1.0, 1.0], [1.0, 3.0]]),
            "between",
        ),
        (
            "A line sums to the total of its two circles.",
            ended(&[[1, 1], [2, 2], [2, 1]], &[[1.0, 1.0], [2.0, 1.0]]),
            "double-arrow",
        ),
        ("Digits on an arrow sum to its circle.", arrow, "arrow"),
        (
            "A digit in a circle says how many circles hold that digit.",
            over(&circles(&[[1.0, 1.0], [1.0, 2.0], [2.0, 3.0]])),
            "counting-circles",
        ),
        ("A grey circle is odd.", over(&[shape(2.0, 1.0, 0.8, "#ccc", "")]), "parity-cells"),
        ("A white dot joins consecutive digits.", over(&[shape(1.0, 1.5, 0.3, "#fff", "")]), "kropki"),
        ("The inequality points to the smaller digit.", over(&[label(1.0, 1.5, "<")]), "inequality"),
        (
            "Digits in a circle appear in the four cells round it.",
            over(&[shape(1.5, 2.5, 0.7, "#fff", "2 2")]),
            "quadruple",
        ),
        ("Sandwich sums.", over(&[label(1.0, 0.0, "2")]), "sandwich"),
        ("Clues are X-sums.", over(&[label(2.0, 0.0, "9")]), "x-sum"),
        ("Skyscraper clues.", over(&[label(1.0, 5.0, "2")]), "skyscraper"),
        ("Numbered rooms.", over(&[label(2.0, 0.0, "2")]), "numbered-room"),
        ("A clue gives the sum of its diagonal.", slant, "little-killer"),
        ("Cages show their sums.", cages(["6", "6"]), "cage"),
        ("Every cage has the same sum.", cages(["", ""]), "equal-sum"),
        ("Shaded cells are greater than their neighbours.", shaded(&[[2.0, 2.0]]), "extremum"),
        ("No digit repeats in the shaded region.", shaded(&[[1.0, 2.0], [1.0, 3.0], [2.0, 4.0]]), "regions"),
        ("The shaded shapes are clones.", shaded(&[[1.0, 1.0], [3.0, 3.0]]), "clone"),
    ] {
        let position = read(&pad(GIVENS, words, SOLUTION, drawings.clone()));
        assert!(
            position.puzzle().inferred().iter().any(|own| own == rule),
            "{words} {:?}",
            position.puzzle().inferred()
        );
        assert_eq!(read(&pad(GIVENS, "Something else is afoot.", SOLUTION, drawings)).puzzle().inferred(), [""; 0]);
    }
}

#[test]
fn a_guess_is_kept_only_if_the_solution_obeys_it_or_it_gives_just_one() {
    let falling =
        json!({ "lines": [stroke("#CFCFCF", &[[4, 4], [4, 3]])], "underlays": [shape(4.0, 4.0, 0.8, "#CFCFCF", "")] });
    let twist = format!(
        "{RISING} But one digit in each box counts for nothing at all, and it is for you to find out which one that is, if you can."
    );
    for (givens, words, solution, drawings, inferred, is_left) in [
        (GIVENS, RISING, SOLUTION, thermometer(), true, false),
        (GIVENS, RISING, "", thermometer(), true, false),
        (GIVENS, "", "", thermometer(), true, false),
        (GIVENS, RISING, SOLUTION, falling, false, true),
        ("1...............", RISING, SOLUTION, thermometer(), true, true),
        ("1...............", RISING, "", thermometer(), false, true),
        (GIVENS, &twist, "", thermometer(), false, true),
    ] {
        let position = read(&pad(givens, words, solution, drawings));
        let puzzle = position.puzzle();
        assert_eq!(
            (puzzle.inferred() == ["thermo"], !puzzle.left().is_empty()),
            (inferred, is_left),
            "{givens} {words} {solution}"
        );
        assert_eq!(count(puzzle) == 1, !is_left);
    }
}

#[test]
fn a_colour_word_means_the_nearest_colour_that_is_drawn() {
    let lines = json!({ "lines": [stroke("#f7a8f7", &[[1, 1], [1, 2]]), stroke("#ffd310", &[[3, 1], [3, 2]])] });
    let position = read(&pad(GIVENS, "A purple line is a renban. The orange line is a secret.", SOLUTION, lines));
    assert_eq!(position.puzzle().clues().iter().map(|clue| clue.cells().len()).collect::<Vec<_>>(), [2]);
    assert_eq!(position.puzzle().left()[0], "the yellow line");
}

#[test]
fn the_setters_drawing_is_shown_and_ours_is_not() {
    let record = pad(GIVENS, "Renban.", SOLUTION, json!({ "lines": [stroke("#12345680", &[[1, 1], [1, 2]])] }));
    let svg = BoardView::new(&read(&record)).to_svg();
    assert!(svg.contains(r##"stroke="#123456" stroke-opacity="0.5""##) && !svg.contains("#c078e8"), "{svg}");
}

#[test]
fn every_form_of_one_puzzle_is_read_alike() {
    let record = pad(GIVENS, "It's a thermometer: digits rise, [really].", SOLUTION, thermometer());
    let short = format!(
        "{{id:'x',ce:[[{{v:1}},,,],[,,{{v:2}},],[,{{v:3}},,],[,,,]],re:{},l:[{{c:CFCFCF,th:10,wp:[[3.5,3.5],[3.5,2.5]]}}],\
         u:[{{ct:[3.5,2.5],w:0.8,h:0.8,r:t,c2:CFCFCF,c1:#0}}],ca:[{{v:'title: Small'}},\
         {{v:'rules: It\\'s a thermometer: digits rise, [really].'}}],metadata:{{solution:{SOLUTION}}}}}",
        record["regions"]
    );
    let payload = lz_str::compress_to_base64(&short).replace('+', "%2B").replace('/', "%2F");
    for text in [
        record.to_string(),
        serde_json::to_string_pretty(&record).unwrap(),
        format!("\u{feff}{short}\r\n"),
        packed("ctc", &short),
        format!("scl{payload}"),
        format!("beta.sudokupad.app/sudoku/scl{payload}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/?puzzleid=ctc{payload}"),
        format!("[InternetShortcut]\r\nURL=https://sudokupad.app/scl{payload}\r\n"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_or_else(|error| panic!("{error}\n{text}")), read(&record), "{text}");
    }
}

#[test]
fn a_padded_board_is_found_by_its_solution() {
    let row = |digits: &str| {
        [json!({})].into_iter().chain(digits.chars().map(|c| json!({ "value": c.to_digit(10) }))).collect::<Value>()
    };
    let cells: Value = ["....", "1...", "..2.", ".3..", "...4"].map(row).into_iter().collect();
    let record = json!({ "cells": cells, "metadata": { "solution": ".....?1243.3421.4312.2134" } });
    assert_eq!(read(&record).puzzle().summary(), "4×4 classic, 4 givens");
}

#[test]
fn scf_has_givens_and_flags() {
    let puzzle: Puzzle = format!("https://sudokupad.app/scfp{}*xtA**B*aMe", "o".repeat(12)).parse().unwrap();
    assert_eq!((puzzle.summary().as_str(), puzzle.name(), puzzle.setter()), ("X, 1 given", Some("A*B"), Some("Me")));
}

fn maker(constraints: Value) -> pencilmark::Result<Position> {
    let cell = |(given, digit): (char, char)| json!({ "value": digit.to_digit(10), "given": given != '.' });
    let boxes = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let constraints: Value = [boxes].into_iter().chain(constraints.as_array().unwrap().clone()).collect();
    let cells: Value = GIVENS.chars().zip(SOLUTION.chars()).map(cell).collect();
    let record =
        json!({ "formatVersion": "1.5.0", "puzzle": { "size": 4, "cells": cells, "constraints": constraints } });
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&record.to_string()))
        .parse()
}

#[test]
fn sudokumakers_rules_are_read_and_its_scripts_only_named() {
    let position = maker(json!([
        { "type": 300, "thermometers": [[14, 15]] },
        { "type": 200, "clues": [{ "edge": 1, "value": 1 }], "negative": [] },
        { "type": 202, "clues": [{ "edge": 22, "value": 4 }], "disabled": true },
        { "type": 201, "clues": [{ "edge": 5, "value": 2 }] },
        { "type": 303, "clues": [{ "corner": 7, "digits": [2, 2] }] },
        { "type": 500, "clues": [{ "outerCell": 12, "diagonal": -1, "value": 5 }] },
        { "type": 504, "clues": [{ "outerCell": 12, "value": 2 }] },
        { "type": 408, "bulbsWithArrows": [{ "bulbCells": [4], "arrows": [[4, 0, 1]] }] },
    ]))
    .unwrap();
    let puzzle = position.puzzle();
    assert!(
        !position.has_work() && puzzle.left().is_empty() && puzzle.clues().len() == 7,
        "{}",
        position.to_json(None)
    );
    assert_eq!(puzzle.solve(Limits::default()).first.unwrap().to_string(), SOLUTION);
    assert_eq!(maker(json!([{ "type": 300, "thermometers": [[15, 14]] }])).unwrap().puzzle().left()[0], "thermo");
    let scripted =
        maker(json!([{ "type": 1000, "definition": { "name": "Odd job", "backend": { "code": "while (1);" } } }]));
    assert_eq!(scripted.unwrap().puzzle().left(), ["the rule 'Odd job'"]);
    assert!(
        maker(json!([{ "type": 300, "thermometres": [[14, 15]] }])).unwrap_err().to_string().contains("constraint 2")
    );
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let with = |field: &str, value: Value| packed("scl", &pad(GIVENS, "", "", json!({ field: value })).to_string());
    let grid = |key: &str, item: Value| {
        packed("fpuzzles", &json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4], key: [item] }).to_string())
    };
    let whole = with("id", json!("x"));
    for (link, words) in [
        (with("foglight", json!([[0, 0]])), "fog"),
        (with("cages", json!([{ "cells": [[0, 0]], "value": "Foglight" }])), "fog"),
        (packed("scl", &json!({ "cells": vec![vec![json!({}); 7]; 7] }).to_string()), "7×7"),
        (packed("scl", &pad("7...............", "", "", json!({})).to_string()), "other digits"),
        ("https://sudokupad.app/scfirstkillerof2025".to_owned(), "short link"),
        (packed("pack", &whole), "pack"),
        (whole[..whole.len() - 30].to_owned(), "cut short"),
        ("{id:'x',ce:[[,,".to_owned(), "cut short"),
        ("https://tinyurl.com/abc".to_owned(), "Open it in a browser"),
        (grid("thermometer", json!({ "linez": [["R1C1", "R1C2"]] })), "thermometer 1: it has no 'lines'"),
        (grid("killercage", json!({ "cell": ["R1C1", "R1C2"] })), "no 'cells'"),
        (grid("killercage", json!({ "cells": ["R1C1", "R1C2"], "valve": "3" })), "no 'value'"),
    ] {
        let error = link.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    for line in [
        json!({ "color": "#aaa", "wayPaints": [[0.5, 0.5], [0.5, 1.5]] }),
        json!({ "colr": "#aaa", "wayPoints": [[0.5, 0.5], [0.5, 1.5]] }),
        json!({ "color": "#aaa", "d": "M0 0A9999 .00002 0 0 0 0 9999" }),
    ] {
        let damaged = read(&pad(GIVENS, "", "", json!({ "lines": [line] })));
        assert!(damaged.puzzle().left()[0].contains("damaged") && Format::Link.write(&[damaged]).is_err());
    }
}

#[test]
fn a_rule_that_is_only_switched_on_is_told_or_left() {
    let solution =
        (". . . .\n".repeat(4) + "anti-knight").parse::<Puzzle>().unwrap().solve(Limits::default()).first.unwrap();
    let switched = |solution: &str| {
        read(&pad(&".".repeat(16), "Normal rules apply.", solution, json!({ "global": ["antiknight"] })))
    };
    assert!(switched(&solution.to_string()).puzzle().rules_in_words().contains("knight's move"));
    assert_eq!(switched("").puzzle().left()[0], "its antiknight switch");
}

#[test]
fn a_short_link_is_read_only_by_a_reader_that_may_fetch() {
    let link = "https://sudokupad.app/some one/small?setting-x=1";
    let refusal = link.parse::<Position>().unwrap_err();
    assert_eq!(refusal.choices(), [Choice::Fetch("https://sudokupad.app/api/puzzle/some%20one/small".to_owned())]);
    let fetch = |id: &str| {
        Ok(if id == "some%20one/small" {
            pad(GIVENS, RISING, "", thermometer()).to_string()
        } else {
            format!("https://sudokupad.app/{id}")
        })
    };
    let read = |link: &str| Reader::new().fetching(fetch).read("", link.as_bytes()).unwrap().first();
    assert_eq!(read(link).unwrap().puzzle().inferred(), ["thermo"]);
    assert_eq!(read("https://sudokupad.app/itself").unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn the_setters_solution_checks_work_once_a_rule_is_left() {
    let mut record = thermometer();
    record["lines"].as_array_mut().unwrap().push(json!({ "color": "#34bbe6", "wayPoints": [[0, 0], [4, 4]] }));
    let mut session = Session::new(read(&pad(GIVENS, RISING, SOLUTION, record)));
    assert!(session.position().notices()[0].to_string().ends_with("thermo. No rule was found for the diagonal."));
    session.set_left("thermo", true).unwrap();
    let mut position = Session::resume(&session.save()).unwrap().position().clone();
    position.enter(position.puzzle().cell(4, 4).unwrap(), "3").unwrap();
    let report = Checked::new(&Session::new(position));
    assert!(report.to_string().contains("r4c4: The setter's solution has no 3 there."), "{report}");
    assert!(report.to_json().contains(r#""left":["thermo"],"inferred":["thermo"]"#));
    let solved = Solved::new(session.position().puzzle(), Limits::default()).to_string();
    assert!(solved.starts_with(SOLUTION) && solved.contains("the setter's solution"), "{solved}");
    session.set_left("thermo", false).unwrap();
    assert_eq!(session.solutions().verdict(), Verdict::Unique);
}

#[test]
fn recognised_diagonals_can_be_left_and_taken_up_again() {
    let record = pad(
        &".".repeat(16),
        "No digit repeats on the diagonal.",
        "1234341243212143",
        json!({ "lines": [{ "color": "#34bbe6", "wayPoints": [[0, 0], [4, 4]] }] }),
    );
    let text = record.to_string();
    let position = Reader::new().leave("diagonals").read("", text.as_bytes()).unwrap().first().unwrap();
    let mut session = Session::resume(&Session::new(position).save()).unwrap();
    assert_eq!(count(session.position().puzzle()), 288);
    session.set_left("diagonals", false).unwrap();
    assert_eq!(count(session.position().puzzle()), 48);
}

fn link_of(fields: &str) -> (Position, String) {
    let position: Position = format!(r#"{{"givens": "{}", {fields}}}"#, ".".repeat(36)).parse().unwrap();
    let link = Format::Link.write(std::slice::from_ref(&position)).unwrap();
    let again: Puzzle = link.parse().unwrap();
    let [ours, theirs] =
        [position.puzzle(), &again].map(|puzzle| (puzzle.solve(Limits::default()).first, puzzle.left()));
    assert_eq!(ours, theirs, "{fields}");
    (position, link)
}

#[test]
fn a_link_of_ours_tells_sudokupad_all_that_it_needs() {
    let record = |clues: &str| unpacked(&link_of(&format!(r#""clues": [{clues}]"#)).1);
    assert!(record(r#"{"rule": "anti-knight"}"#)["ruleset"].as_str().unwrap().contains("knight's move"));
    assert!(
        record(r#"{"rule": "entropic", "cells": [0, 1, 2]}"#)["ruleset"].as_str().unwrap().contains("on a peach line")
    );
    let list = |digits: &str| format!(r#"{{"rule": "allowed-digits", "cells": [0], "digits": {digits}}}"#);
    assert_eq!(
        record(&format!("{}, {}", list("[1, 2]"), list("[2, 3]")))["grid"][0][0],
        json!({ "givenPencilMarks": [2], "centerPencilMarks": [2] })
    );
    assert_eq!(
        record(r#"{"rule": "row-index", "cells": [7]}"#)["cage"],
        json!([{ "cells": ["R2C2"], "fromConstraint": "Row Indexer" }])
    );
    let region = record(r#"{"rule": "regions", "cells": [0, 35]}"#);
    assert!(region["extraregion"].is_null() && region["killercage"] == json!([{ "cells": ["R1C1", "R6C6"] }]));
}

#[test]
fn what_f_puzzles_cannot_state_goes_as_a_picture_with_words() {
    for fields in [
        r#""clues": [{"rule": "thermo", "cells": [1, 0]}], "left": ["thermo"]"#,
        r#""clues": [{"rule": "parity-line", "cells": [0, 7]}]"#,
    ] {
        let (position, link) = link_of(fields);
        assert_eq!(link.parse::<Position>().unwrap(), position);
        let mut record = unpacked(&link);
        record["metadata"].as_object_mut().unwrap().remove("pencilmark");
        assert!(
            record["lines"][0]["wayPoints"].is_array() && read(&record).puzzle().rules_in_words().contains(" along a ")
        );
    }
    let published = read(&pad(GIVENS, RISING, SOLUTION, thermometer()));
    assert_eq!(Format::Link.write(std::slice::from_ref(&published)).unwrap().parse::<Position>().unwrap(), published);
}

#[test]
fn a_link_says_what_work_it_loses_and_is_saved_as_a_shortcut() {
    let (position, link) = link_of(r#""notes": {"r1c1": "2?"}"#);
    let positions = [position];
    assert!(Format::Link.losses(&positions)[0].to_string().contains("guesses"));
    assert_eq!(Format::Link.file(&positions).unwrap(), format!("[InternetShortcut]\nURL={link}"));
}

#[test]
fn f_puzzles_is_read_as_other_programs_read_it() {
    let read = |mut record: Value| {
        record["grid"] = json!(vec![vec![json!({ "c": 2 }), json!({}), json!({}), json!({})]; 4]);
        record["metadata"] = json!({ "title": "Kept" });
        packed("fpuzzles", &record.to_string()).parse::<Position>().unwrap()
    };
    let caged = read(json!({ "killercage": [{ "cells": ["R1C2", "R2C3"], "value": "0" }] }));
    assert!(caged.puzzle().name() == Some("Kept") && caged.puzzle().clues()[0].get("total").is_none());
    assert!(BoardView::new(&caged).to_svg().contains("#ffa0a0"));
    let thirds = read(json!({ "ratio": [{ "cells": ["R1C1", "R1C2"], "value": "3" }], "negative": ["ratio"] }));
    assert!(thirds.puzzle().clues().len() == 1 && thirds.puzzle().left()[0].contains("dots are given"));
}
