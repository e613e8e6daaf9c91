//! Real keystrokes in a real LibreOffice window. Only these meet AutoInput, AutoCorrect, protection
//! and the clipboard. `.ci/run` installs what they need and runs them.

#[path = "support/calc.rs"]
#[expect(dead_code, reason = "these tests type with keys")]
mod calc;
mod support;

use calc::{Calc, record};
use pencilmark::{Dealer, Kind, Position, Puzzle, Template, Workbook};
use serde_json::json;
use support::{read, sample};

impl Calc {
    fn go(&mut self, name: &str, row: usize, column: usize) -> &mut Self {
        self.call(&json!(["go", name, row, column]));
        self
    }

    fn keys(&mut self, text: &str) -> &mut Self {
        self.call(&json!(["keys", text]));
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.call(&json!(["press", keys]));
        self
    }
}

fn blank_board() -> (Calc, Puzzle) {
    let (mut calc, puzzle): (Calc, Puzzle) = (Calc::in_a_window(), format!(".9{}", ".".repeat(79)).parse().unwrap());
    calc.open(&Workbook::new(&puzzle.clone().into()));
    (calc, puzzle)
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn arrows_tab_and_enter_go_from_input_to_input() {
    let (mut calc, _) = blank_board();
    for (key, [row, column]) in
        [("Right", [0, 2]), ("Down", [1, 2]), ("Left", [1, 1]), ("Return", [2, 1]), ("Tab", [2, 2]), ("Up", [1, 2])]
    {
        assert_eq!(calc.press(key).call(&json!(["cursor", "Board"])), json!([3 * row + 1, 4 * column]), "{key}");
    }
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn what_is_typed_is_what_is_entered() {
    let ((mut calc, _), typed) = (blank_board(), ["3?", "3", "245", "24", "-678", "-67", "-6", "1,2,4", "1,2"]);
    calc.go("Board", 1, 0).keys(&(typed.join("\n") + "\n"));
    assert_eq!(calc.values("Board").iter().skip(1).step_by(3).map(|row| &row[0]).collect::<Vec<&String>>(), typed);
    calc.open(&Workbook::template(Template::Sandwich));
    calc.go("RowSums", 1, 0).keys("35\n").go("RowSums", 4, 0).keys("3\n");
    assert_eq!(calc.values("RowSums").concat().concat(), "353");
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn cutting_an_input_raises_the_alarm_until_it_is_undone() {
    let (mut calc, _) = blank_board();
    calc.go("Board", 1, 0).keys("5\n").go("Board", 1, 0).press("ctrl+x").go("Board", 13, 16).press("ctrl+v");
    assert!(calc.values("Problems")[0][0].contains("Undo"), "{:?}", calc.values("Problems"));
    assert_eq!(calc.values("Board")[1][10], "5", "r1c3 has its 5 again");
    calc.press("ctrl+z ctrl+z");
    assert_eq!([&calc.values("Alarm")[0][0], &calc.values("Board")[1][0]], ["", "5"]);
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn a_whole_killer_is_typed_with_tab_alone_and_finished() {
    let (mut calc, deal) = (Calc::in_a_window(), Dealer::new(Kind::Killer).deal(1, 0).unwrap());
    let mut typed = vec![String::new(); 81];
    for cage in record(&deal.puzzle)["cages"].as_array().unwrap() {
        let cells: Vec<usize> = serde_json::from_value(cage["cells"].clone()).unwrap();
        let mut reached = vec![cells[0]];
        typed[cells[0]] = cage["sum"].to_string();
        for next in 0..cells.len() {
            let target = reached[next];
            for &cell in &cells {
                let arrow = [(1, "<"), (-1, ">"), (9, "^"), (-9, "v")].into_iter().find(|(offset, _)| {
                    cell as isize - target as isize == *offset && (cell / 9 == target / 9) == (offset.abs() == 1)
                });
                if let Some((_, arrow)) = arrow.filter(|_| !reached.contains(&cell)) {
                    typed[cell] = arrow.to_owned();
                    reached.push(cell);
                }
            }
        }
    }
    calc.open(&Workbook::template(Template::Killer));
    calc.keys(&(typed.join("\t") + "\t"));
    assert_eq!(calc.call(&json!(["cursor", "Diagonals"])), json!([0, 0]), "Tab leaves the grid at its end");
    assert_eq!(calc.values("Problems")[0][0], "");
    assert_eq!(read(calc.saved("xlsx")).puzzle().clues(), deal.puzzle.clues());
    calc.go("CalculatorClue", 0, 0).keys("r1c1\n");
    assert!(calc.values("CalculatorText")[0][0].starts_with(&format!("{} is", typed[0])));
    calc.go("Board", 1, 0)
        .keys(&deal.solution.to_string().chars().map(|digit| format!("{digit}\t")).collect::<String>());
    assert_eq!(calc.values("Solved")[0][0], "Solved");
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn givens_go_into_a_template_as_one_line() {
    let (mut calc, position): (Calc, Position) = (Calc::in_a_window(), sample("classic.csv"));
    calc.open(&Workbook::template(Template::Classic));
    calc.go("PasteLine", 0, 0).keys(&format!("{}\n", record(position.puzzle())["givens"].as_str().unwrap()));
    assert_eq!(record(read(calc.saved("xlsx")).puzzle())["givens"], record(position.puzzle())["givens"]);
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox and xdotool"]
fn a_colour_is_read_back_and_outlasts_a_digit() {
    let (mut calc, puzzle) = blank_board();
    calc.go("Board", 4, 4).call(&json!(["fill", 0xff_cc_00]));
    calc.keys("5\n");
    for extension in ["xlsx", "ods"] {
        let position = read(calc.saved(extension));
        let coloured: Vec<_> =
            puzzle.cells().filter_map(|cell| Some((cell, *position.colours(cell).first()?))).collect();
        assert_eq!(coloured, [(puzzle.cell(2, 2).unwrap(), [0xff, 0xcc, 0])], "{extension}");
    }
}

#[test]
#[ignore = "needs LibreOffice, Xvfb, openbox, xdotool and ImageMagick"]
fn on_the_screen_a_level_line_is_unbroken_and_a_dot_is_on_its_border() {
    let clues = "whispers r2c1-r2c2-r2c3-r2c4\nkropki r4c1-r4c2 black";
    let position: Position = format!("{}{clues}", ". . . . . . . . .\n".repeat(9)).parse().unwrap();
    let mut calc = Calc::in_a_window();
    calc.open(&Workbook::new(&position).marks(pencilmark::MarkLevel::Off));
    let path = calc.new_path("png");
    calc.call(&json!(["photograph", path]));
    let screen = tiny_skia::Pixmap::load_png(path).unwrap();
    let colour = |x: u32, y: u32| {
        screen.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()].map(i32::from)).unwrap()
    };
    let mut board = (200..600).flat_map(|y| (10..700).map(move |x| (x, y)));

    let is_green = |x: u32, y: u32| matches!(colour(x, y), [red, green, blue] if green > red + 25 && green > blue + 25);
    let level = board.clone().find(|&(x, y)| is_green(x, y)).unwrap().1 + 3;
    let line: Vec<u32> = (10..700).filter(|&x| is_green(x, level)).collect();
    assert!(line.len() > 3 * 74 && line.windows(2).all(|pair| pair[0] + 1 == pair[1]), "{line:?}");

    let is_black = |x: u32, y: u32| colour(x, y) == [0; 3];
    let (x, y) = board.find(|&(x, y)| (0..49).all(|at| is_black(x - 3 + at % 7, y - 3 + at / 7))).unwrap();
    let is_on_a_line = |y: u32| (x - 2..=x + 2).any(|x| colour(x, y) != [255; 3]);
    assert!((12..20).all(|away| is_on_a_line(y - away) && is_on_a_line(y + away)), "{x}, {y}");

    // The line crosses the input just right of that border.
    calc.call(&json!(["click", x + 15, level]));
    assert_eq!(calc.call(&json!(["cursor", "Board"])), json!([4, 4]));
}
