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
