use super::{Open, Workbook, name};
use crate::grid::Cell;
use crate::puzzle::Position;
use crate::workbook::Template;
use crate::workbook::places::Tab;

const THERMO: &str = "The thermometer at r1c1 cannot be met: digits rise along a thermometer from its bulb.";

/// What the alarm says once `entries`, such as `r1c1:5`, are typed into a blank board with these clues.
fn alarm(clues: &str, entries: &str) -> String {
    let mut position: Position = format!("{}{clues}", ". . . . . . . . .\n".repeat(9)).parse().unwrap();
    let mut open = Open::new(Workbook::new(&position).without_answer());
    for (name, text) in entries.split(' ').map(|entry| entry.split_once(':').unwrap()) {
        position.enter(crate::grid::parse_cell(name, 9).unwrap(), text).unwrap();
    }
    open.copy(&position);
    open.text(name::PROBLEMS)
}

#[test]
fn the_alarm_names_the_nearest_cause() {
    let (sum, met) = ("row sums: - 35 - - - - - - -", "r2c1:1 r2c2:2 r2c3:3 r2c4:5 r2c5:6 r2c6:7 r2c9:9");
    let small = "row sums: - 2 - - - - - - -";
    for (clues, entries, said) in [
        (small, "r2c1:1 r2c2:2 r2c3:9 r1c4:4 r3c7:4", "Row 2 has no place for a 4."),
        (small, "r2c1:1 r2c2:2 r2c3:9 r1c4:8 r3c7:8", "Row 2 has no place for an 8."),
        (small, "r2c1:1 r2c2:2 r2c3:9 r2c9:-345678", "r2c9 has no digit left."),
        (small, "r2c1:1 r2c2:3 r2c3:9", "The sandwich of 2 in row 2 cannot be met."),
        (sum, &format!("{met} r2c7:2"), "2 repeats in row 2."),
        (sum, "r2c1:1 r2c9:6", "The sandwich of 35 in row 2 cannot be met. Row 2 has no place for a 9."),
        ("cage r1c1-r1c2 total 3", "r1c5:1 r1c6:2", "The cage of 3 at r1c1 cannot be met."),
        ("thermo r1c1-r1c2-r1c3", "r1c1:8", THERMO),
        ("cage r1c1-r1c2 total 3\ncage r5c5-r5c6 total 4", "r5c5:2", "The cage of 4 at r5c5 cannot be met."),
    ] {
        assert_eq!(alarm(clues, entries), said, "{entries}");
    }
}

#[test]
fn a_clue_that_fails_by_itself_goes_before_one_that_suffers_from_others() {
    let (clues, squeezed) = ("thermo r1c1-r1c2\nthermo r1c2-r1c3\ncage r9c1-r9c2 total 3", "r1c1:5 r1c3:6");
    assert_eq!(alarm(clues, squeezed), "r1c2 has no digit left.");
    assert_eq!(alarm(clues, &format!("{squeezed} r9c1:4")), "The cage of 3 at r9c1 cannot be met.");
}

#[test]
fn a_digit_typed_over_a_given_says_so() {
    let typed_over = |mut open: Open| {
        open.book
            .sheets
            .enter(Tab::Board, [(open.workbook.entries.input(Cell::from_index(0)), "3".into())].into_iter());
        open.text(name::PROBLEMS)
    };
    let mut template = Open::new(Workbook::sized_template(Template::Classic, 4).unwrap());
    template.set(name::GIVENS, &["1"]);
    for open in [template, Open::new(Workbook::new(&"1.....2..3.....4".parse().unwrap()))] {
        let said = typed_over(open);
        assert!(said.starts_with("You typed over the given 1 in r1c1."), "{said}");
    }
}
