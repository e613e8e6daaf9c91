use super::{Edit, Session};
use crate::generate::Random;
use crate::grid::{Cell, Digit};
use crate::puzzle::{Entry, MarkLevel, Position, Preference};
use crate::report::{Checked, Overview};
use crate::testing::mixed_puzzle;
use crate::{Reader, Technique};

const SMALL: &str = "1.....2..3.....4";
/// Among them white, and the workbook's own colours for an input and for a shaded cell.
const COLOURS: [[u8; 3]; 5] = [[255, 0, 0], [0, 200, 0], [255, 255, 255], [0xd9, 0xec, 0xfb], [0xa9, 0xb1, 0xc6]];

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices.iter().copied().map(Cell::from_index).collect()
}

fn random_edit(random: &mut Random, size: usize) -> Edit {
    let digit = Digit::from_index(random.below(size));
    let marks = [Edit::Strike(digit), Edit::List(digit), Edit::Corner(digit), Edit::Colour(COLOURS[random.below(5)])];
    let edits = [&marks[..], &marks, &[Edit::Digit(digit), Edit::Guess(digit), Edit::Erase, Edit::Clear]].concat();
    edits[random.below(edits.len())]
}

fn through_workbook(session: &Session) -> Position {
    Reader::new().read("", &session.workbook().to_bytes().unwrap()[..]).unwrap().first().unwrap()
}

#[test]
fn random_play_is_undone_and_redone_and_nothing_is_lost_in_a_file() {
    let mut random = Random::new(&[20]);
    let mixed = [4, 4, 6, 6, 9].map(|size| Position::from(mixed_puzzle(size, size, &mut random).0));
    for mut start in mixed.into_iter().chain([include_str!("../../samples/rings.json").parse().unwrap()]) {
        start.enter_or_keep(start.puzzle.open_cells().first().unwrap(), "oops");
        let (size, mut session) = (start.puzzle.size(), Session::new(start.clone()));
        // What undo must go back through, with the place of the present among them.
        let (mut states, mut now) = (vec![start.work()], 0_usize);
        for turn in 1..=150 {
            let selected: Vec<Cell> =
                (0..=random.below(5)).map(|_| Cell::from_index(random.below(size * size))).collect();
            let has_moved = match random.below(20) {
                0..3 => {
                    assert_eq!(session.undo(), now > 0);
                    now = now.saturating_sub(1);
                    false
                }
                3..5 => {
                    assert_eq!(session.redo(), now + 1 < states.len());
                    now = (now + 1).min(states.len() - 1);
                    false
                }
                5 => {
                    let preference = Preference::ALL[random.below(6)];
                    let place = random.below(preference.words().len());
                    session.set_preferences(preference.set(session.position.preferences, place));
                    false
                }
                6 => {
                    session.set_bookmark();
                    false
                }
                7 => session.return_to_bookmark(),
                8 => session.apply(&session.hint()),
                _ => session.edit(selected, random_edit(&mut random, size)),
            };
            if has_moved {
                now += 1;
                states.splice(now.., [session.position.work()]);
            }
            let json = session.position.to_json(None);
            assert_eq!(session.position.work(), states[now]);
            assert_eq!(json.parse().as_ref(), Ok(&session.position), "{json}");
            if turn % 50 == 0 || turn < 5 {
                let [known, anew] =
                    [session.position.true_marks(session.solutions()), session.position.marks(MarkLevel::True)];
                assert_eq!(known.lists, anew.lists);
            }
            if turn % 50 == 0 {
                assert_eq!(through_workbook(&session).to_json(None), json);
            }
        }
        while session.undo() {}
        assert_eq!(session.position.work(), start.work());
    }
}

#[test]
fn an_edit_of_many_cells_adds_unless_all_have_it() {
    let mut session = Session::new(SMALL.parse().unwrap());
    let lists = |session: &Session| {
        cells(&[0, 1, 2]).into_iter().map(|cell| session.position.entry(cell).listed.len()).collect::<Vec<_>>()
    };
    session.edit(cells(&[1]), Edit::List(digit(2)));
    session.edit(cells(&[0, 1, 2]), Edit::List(digit(2)));
    assert_eq!(lists(&session), [0, 1, 1]);
    session.edit(cells(&[0, 1, 2]), Edit::List(digit(2)));
    assert_eq!(lists(&session), [0, 0, 0]);
    // A given, a cell off the board, and a digit that the board lacks.
    assert!(!session.edit(cells(&[0, 80]), Edit::Digit(digit(2))) && !session.edit(cells(&[1]), Edit::Digit(digit(5))));
}

#[test]
fn marks_under_a_digit_count_for_nothing_and_are_erased_after_it() {
    let (mut session, cell) = (Session::new(SMALL.parse().unwrap()), Cell::from_index(1));
    for edit in [Edit::Colour(COLOURS[0]), Edit::Strike(digit(2)), Edit::Digit(digit(2))] {
        session.edit([cell], edit);
    }
    assert!(session.check().is_clean() && session.position.strikes(cell).is_empty());
    session.edit([cell], Edit::Erase);
    assert!(session.position.strikes(cell).contains(digit(2)) && !session.check().is_clean());
    session.edit([cell], Edit::Erase);
    assert_eq!((session.position.entry(cell), session.position.colours(cell)), (Entry::default(), &COLOURS[..1]));
    assert!(session.edit([cell], Edit::Erase) && !session.edit([cell], Edit::Erase));
}

#[test]
fn hints_that_are_applied_finish_the_puzzle() {
    let mut session = Session::new(include_str!("../../samples/killer.csv").parse().unwrap());
    while session.apply(&session.hint()) {}
    assert!(session.check().complete && session.hint().technique == Technique::Solved);
}

#[test]
fn the_solutions_are_not_looked_for_again() {
    let mut session = Session::new(SMALL.parse().unwrap());
    let found = session.solutions();
    session.position.puzzle.givens = Default::default();
    assert_eq!((session.check().solutions, session.workbook().verdict()), (found, found.verdict()));
    session.position.preferences.marks = MarkLevel::True;
    assert_eq!(session.marks().list(Cell::from_index(1)).to_string(), "2");
}

fn played(moves: &[(usize, Edit)]) -> Session {
    let mut session = Session::new(SMALL.parse().unwrap());
    moves.iter().for_each(|&(cell, edit)| assert!(session.edit(cells(&[cell]), edit)));
    session
}

fn board(position: &Position) -> String {
    position
        .puzzle()
        .cells()
        .map(|cell| position.digit(cell).map_or('.', |digit| char::from(b'0' + digit.get())))
        .collect()
}

#[test]
fn a_saved_game_has_all_that_undo_and_redo_hold() {
    let (mut random, mut session) = (Random::new(&[5]), played(&[]));
    for _ in 0..60 {
        session.edit(cells(&[random.below(16), random.below(16)]), random_edit(&mut random, 4));
    }
    session.set_bookmark();
    assert!(session.undo() && session.undo());
    let mut resumed = Session::resume(&session.save()).unwrap();
    for step in [Session::redo, Session::undo] {
        while step(&mut session) {
            assert!(step(&mut resumed));
            assert_eq!(resumed.position(), session.position());
        }
    }
    assert!(Session::resume("{}").unwrap_err().to_string().contains("the saved game is damaged"));
}

#[test]
fn going_back_stops_just_before_the_first_mistake() {
    let mut session = played(&[(1, Edit::Digit(digit(2))), (2, Edit::Digit(digit(3))), (4, Edit::Digit(digit(3)))]);
    let mut without_history = Session::new(session.position().clone());
    assert!(session.undo_mistakes() && !session.undo_mistakes());
    assert_eq!(board(session.position()), "12....2..3.....4");
    assert!(session.undo() && session.position() == without_history.position());
    assert!(without_history.undo_mistakes());
    assert_eq!(board(without_history.position()), "12..3.2..3.....4");
}

#[test]
fn the_solution_is_a_move_and_has_to_be_the_only_one() {
    let mut session = played(&[(1, Edit::Guess(digit(4)))]);
    session.show_solution().unwrap();
    assert_eq!(board(session.position()), "1243342143122134");
    assert!(session.undo() && session.position().is_guess(cells(&[1])[0]));
    assert!(Session::new("1...............".parse().unwrap()).show_solution().is_err());
}

#[test]
fn work_stays_on_a_corrected_puzzle_but_under_a_new_given() {
    let session = played(&[(1, Edit::Digit(digit(2))), (2, Edit::Digit(digit(3)))]);
    let corrected = session.position().clone().with_puzzle("1.4...2..3.....4".parse().unwrap());
    assert_eq!(board(&corrected), "124...2..3.....4");
    assert_eq!(corrected.entry(cells(&[2])[0]), Entry::default());
    assert_eq!(corrected.digits_to_go(), [3, 2, 3, 2]);
}

#[test]
fn the_tally_and_the_alarm_name_no_right_digit() {
    let session = played(&[(1, Edit::Guess(digit(1))), (2, Edit::Digit(digit(3)))]);
    assert_eq!(Checked::new(&session).tally(), "1 mistake and 1 wrong guess so far.");
    let alarm = Overview::new(session.marks()).alarm();
    assert!(alarm[0].contains("r1c1") && alarm.last().unwrap() == "A guess may be the cause.", "{alarm:?}");
    let session = played(&[(12, Edit::Guess(digit(2))), (2, Edit::Digit(digit(1)))]);
    assert!(Overview::new(session.marks()).alarm().iter().all(|line| !line.contains("guess")));
}
