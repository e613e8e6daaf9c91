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
fn a_whole_killer_is_typed_into_the_template_and_finished() {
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
    typed.chunks(9).for_each(|row| _ = calc.keys(&(row.join("\t") + "\n")));
    assert_eq!(calc.values("Problems")[0][0], "");
    assert_eq!(read(calc.saved("xlsx")).puzzle().clues(), deal.puzzle.clues());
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
