use super::{Gesture, Tool};
use crate::grid::Cell;
use crate::puzzle::Draft;
use crate::rules::RULES;
use crate::{Dealer, Level};

/// Each stroke goes through a saved draft, as it does on the page.
fn drawn(draft: &Draft, name: &str, cells: &[usize], typed: &str) -> Draft {
    let (mut draft, cells) = (draft.clone(), cells.iter().copied().map(Cell::from_index).collect::<Vec<Cell>>());
    let tool = Tool::all(draft.size).into_iter().find(|tool| tool.name() == name).expect(name);
    if typed == "erase" {
        draft.erase(&tool, &cells)
    } else {
        draft.draw(&tool, &cells, typed)
    }
    Draft::resume(&draft.save()).unwrap()
}

fn statements(strokes: &[(&str, &[usize], &str)]) -> Vec<String> {
    let draft =
        strokes.iter().fold(Draft::new(9).unwrap(), |draft, (name, cells, typed)| drawn(&draft, name, cells, typed));
    draft.sketch().clues.iter().map(|clue| clue.statement(9)).collect()
}

#[test]
fn every_tool_draws_something_and_erases_it() {
    let (blank, tools) = (Draft::new(9).unwrap(), Tool::all(9));
    for tool in &tools {
        let (cells, typed): (&[usize], _) = match tool.gesture() {
            Gesture::Diagonal => (&[0, 10], "30"),
            Gesture::Shape if tool.figures() == 0 => (&[2, 12, 22], ""),
            Gesture::Shape => (&[2, 3, 11, 12], "12"),
            Gesture::Line => (&[0, 1, 2, 3], ""),
            _ => (&[0, 1], if tool.figures() > 0 { "3" } else { "" }),
        };
        let draft = drawn(&blank, tool.name(), cells, typed);
        assert_ne!(draft.save(), blank.save(), "{}", tool.name());
        assert_eq!(drawn(&draft, tool.name(), cells, "erase").save(), blank.save(), "{}", tool.name());
        assert_eq!(tools.iter().filter(|other| other.name() == tool.name()).count(), 1, "{}", tool.name());
    }
    let lacking = RULES
        .iter()
        .filter(|rule| !tools.iter().any(|tool| matches!(tool.draws, super::Draws::Clue(own, _) if own == **rule)));
    assert_eq!(lacking.map(|rule| rule.name).collect::<Vec<_>>(), ["clone"]);
}

#[test]
fn a_cage_is_corrected_by_typing_on_it_or_drawing_over_it() {
    let cage = ("Cage", &[0, 1, 0, 9][..], "");
    assert_eq!(statements(&[cage, ("Cage", &[9], "1"), ("Cage", &[9], "15")]), ["cage r1c1-r1c2-r2c1 total 15"]);
    assert_eq!(statements(&[cage, ("Cage", &[9], "")]), ["cage r1c1-r1c2-r2c1"]);
    assert_eq!(statements(&[cage, ("Cage", &[1, 2], "1")]), ["cage r1c2-r1c3 total 1"]);
    assert_eq!(statements(&[cage, ("Cage", &[5], "4")]).len(), 2);
}

#[test]
fn a_dot_comes_and_goes_and_lines_may_cross() {
    let white = ("White dot", &[0, 1][..], "");
    assert_eq!(statements(&[white, ("White dot", &[1, 0], "")]), [""; 0]);
    assert_eq!(statements(&[white, ("Black dot", &[1, 0], "")]), ["kropki r1c1-r1c2 colour \"black\""]);
    assert_eq!(statements(&[white, ("White dot", &[0, 10], "")]).len(), 1);
    assert_eq!(
        statements(&[("Thermometer", &[0, 1, 2], ""), ("Thermometer", &[0, 9], ""), ("Thermometer", &[40], "")]).len(),
        2
    );
    assert_eq!(statements(&[("Arrow", &[0, 1, 2], ""), ("Arrow", &[0, 9], "")]).len(), 2);
}

#[test]
fn a_number_outside_belongs_to_its_side_unless_both_are_the_same() {
    let both = |name| statements(&[(name, &[0, 1], "3"), (name, &[8, 7], "2")]).len();
    assert_eq!((both("Sandwich"), both("Skyscraper")), (1, 2));
    assert_eq!(statements(&[("Sandwich", &[0, 1], "0"), ("Sandwich", &[8, 7], "erase")]), [""; 0]);
    assert_eq!(statements(&[("Skyscraper", &[0, 1], "3"), ("Skyscraper", &[8, 7], "erase")]).len(), 1);
}

#[test]
fn a_killer_jigsaw_is_copied_region_by_region_and_cage_by_cage() {
    let puzzle = "killer-jigsaw".parse::<Dealer>().unwrap().level(Level::Easy).deal(3, 0).unwrap().puzzle;
    let indices = |cells: crate::grid::CellSet| cells.iter().map(Cell::index).collect::<Vec<usize>>();
    let mut draft = Draft::new(9).unwrap();
    for &region in &puzzle.layout.regions {
        draft = drawn(&draft, "Region", &indices(region), "");
    }
    for cage in puzzle.cages() {
        draft = drawn(&draft, "Cage", &indices(cage.cells), &cage.sum.unwrap().to_string());
    }
    let copy = draft.build().unwrap();
    assert_eq!(copy.clues, puzzle.clues);
    assert!(puzzle.layout.regions.iter().all(|region| copy.layout.regions.contains(region)));
}

#[test]
fn a_cage_that_is_drawn_again_keeps_its_sum_and_a_line_takes_its_new_direction() {
    assert_eq!(statements(&[("Cage", &[0, 1], "7"), ("Cage", &[1, 0], "")]), ["cage r1c1-r1c2 total 7"]);
    let backwards = ("Thermometer", &[2, 1, 0][..], "");
    assert_eq!(statements(&[("Thermometer", &[0, 1, 2], ""), backwards]), statements(&[backwards]));
}

#[test]
fn regions_that_are_half_drawn_are_only_unfinished() {
    let draft = drawn(&Draft::new(4).unwrap(), "Region", &[0, 1, 2, 4], "");
    let proofread = crate::report::Proofread::new(&draft);
    assert!(proofread.is_unfinished() && proofread.cells().len() == 4);
    assert_eq!(proofread.to_string(), "4 cells are not in a whole region yet.");
}

#[test]
fn counting_circles_are_tapped_in_as_one_set_and_a_line_takes_a_total_of_two_figures() {
    let circles = [("Counting circle", &[0][..], ""), ("Counting circle", &[12], "")];
    let draft =
        circles.iter().fold(Draft::new(9).unwrap(), |draft, (tool, cells, typed)| drawn(&draft, tool, cells, typed));
    assert_eq!(draft.build().unwrap().clues().len(), 1);
    assert_eq!(Tool::all(9).iter().find(|tool| tool.name() == "N-line").unwrap().figures(), 2);
}
