use super::{Open, Workbook, name};
use crate::grid::Cell;
use crate::puzzle::Position;
use crate::workbook::Template;

fn killer(cages: &str) -> Open {
    let mut open = Open::new(Workbook::sized_template(Template::Killer, 4).unwrap());
    open.set(name::CAGE_LABELS, &cages.split(' ').collect::<Vec<&str>>());
    open
}

#[test]
fn typed_cages_are_read_as_a_file_has_them() {
    for cages in [
        "3 < 7 < 7 < V . . . 3 . . . . .",
        "> > 7 . . . . . . . . . . . . .",
        "A=3 a b=7 b . . . . . . . . . . . .",
        "a=3 a A=7 A . . . . v=4 v . . . . . .",
    ] {
        let rows: Vec<String> = cages.split(' ').collect::<Vec<&str>>().chunks(4).map(|row| row.join(",")).collect();
        let position: Position = format!("cages\n{}\n", rows.join("\n")).parse().unwrap();
        assert!(
            position.puzzle.cages().iter().all(|cage| cage.sum.is_some()) && !killer(cages).agrees(&position),
            "{cages}"
        );
    }
}

#[test]
fn a_slip_in_the_cages_is_named_and_shows_no_sum() {
    for (cages, problem) in [
        ("< 3", "The arrow in r1c1 does not lead"),
        ("a=3 a=4", "The cage at r1c1 has two sums"),
        ("a=x a", "The cage at r1c1 has two sums, or one"),
    ] {
        let open = killer(cages);
        assert!(
            open.text(name::PROBLEMS).starts_with(problem) && open.entry(Cell::from_index(0))[0].is_empty(),
            "{}",
            open.text(name::PROBLEMS)
        );
    }
}

#[test]
fn givens_come_from_the_grid_or_the_pasted_line() {
    let (mut open, position) =
        (Open::new(Workbook::sized_template(Template::Classic, 4).unwrap()), "1.....2..3.....4".parse().unwrap());
    open.set(name::PASTE_LINE, &["……2..3…..4"]);
    open.set(name::GIVENS, &["1"]);
    assert!(!open.agrees(&position) && open.entry(Cell::from_index(0))[1] == "1");
    open.set(name::PASTE_LINE, &["......2"]);
    assert_eq!(open.text(name::PROBLEMS), "The pasted line has 7 characters, not 16.");
}

#[test]
fn the_calculator_lists_cages_with_their_sums_and_takes_any_of_their_cells() {
    let mut open = killer("3 < 7 <");
    assert_eq!(open.values(name::CHOICES)[..3], ["r1c1 = 3", "r1c3 = 7", ""]);
    for label in ["r1c3 = 7", "r1c3", "R1C4"] {
        open.set(name::CALCULATOR[0], &[label]);
        assert_eq!(open.text(name::SETS), "7 is   3+4");
    }
    open.set(name::CALCULATOR[1], &["9"]);
    assert_eq!(open.text(name::SETS), "Delete the sum below to see the cage or line. 9 is   2+3+4");
}

#[test]
fn a_cage_that_no_digits_make_goes_before_the_total() {
    let problems = |first: &str| killer(&format!("{first} < 7 < 7 < 3 < 3 < 7 < 7 < 3 <")).text(name::PROBLEMS);
    assert_eq!(problems("4"), "The cages total 41, not 40: check their sums.");
    assert_eq!(problems("13"), "The cage of 13 at r1c1 cannot be met.");
}

#[test]
fn only_the_rules_in_force_are_stated() {
    let mut open = killer("3 <");
    assert_eq!(
        open.text(name::RULES),
        "Put 1 to 4 once in each row, column and box. Digits in a cage differ and add up to its sum."
    );
    open.set(name::DIAGONALS, &["anti"]);
    open.set(name::REGION_LABELS, &"a a a b a c b b c c d b c d d d".split(' ').collect::<Vec<&str>>());
    assert!(open.text(name::RULES).starts_with("Put 1 to 4 once in each row, column, region and marked diagonal."));
    let sandwich = Open::new(Workbook::sized_template(Template::Sandwich, 6).unwrap());
    assert!(sandwich.text(name::RULES).ends_with("between the 1 and the 6."));
}

#[test]
fn next_move_says_when_it_rests_on_a_guess() {
    let (mut open, mut position) = (
        Open::new(Workbook::sized_template(Template::Classic, 4).unwrap()),
        Position::from(crate::Puzzle::blank(4).unwrap()),
    );
    open.set(name::GIVENS, &["1", "2"]);
    open.set("NextMove", &["answer"]);
    for (cell, said) in
        [(2, "If your guess in r1c3 is right: Look at r1c4."), (15, "If your guesses are right: Look at r1c4.")]
    {
        position.enter(Cell::from_index(cell), if cell == 2 { "3?" } else { "1?" }).unwrap();
        open.copy(&position);
        let advice = open.text(name::NEXT_MOVE);
        assert!(advice.starts_with(said) && advice.ends_with("So r1c4 is 4."), "{advice}");
    }
    open.set("Guesses", &["ignore"]);
    assert!(!open.text(name::NEXT_MOVE).contains("guess"));
}
