//! Each technique on a board that needs it, and on the same board with one mark more, where it must
//! not fire. A board is empty but for the lists that the test gives.

use super::chains::{self, Links};
use super::{reading, trial};
use crate::grid::{Cell, Digit, DigitSet};
use crate::logic::Step;
use crate::logic::Technique::{self, *};
use crate::logic::board::{Board, Facts};
use crate::logic::ladder::{LADDER, easiest};
use crate::logic::moves::Move;
use crate::logic::telling::{Listener, Teller};
use crate::puzzle::{Level, Position};
use crate::search::{Limits, Solver};

/// `r1c1=12` leaves a cell just those marks, and `r1c234-5` strikes 5 from three cells.
fn position(fields: &str, marks: &str) -> Position {
    let mut position: Position = format!(r#"{{"givens": "{}"{fields}}}"#, ".".repeat(81)).parse().unwrap();
    for item in marks.split_whitespace() {
        let parts: Vec<Vec<usize>> = item[1..]
            .split(['c', '=', '-'])
            .map(|part| part.bytes().map(|byte| usize::from(byte - b'1')).collect())
            .collect();
        let digits: DigitSet = parts[2].iter().map(|&index| Digit::from_index(index)).collect();
        for cell in
            parts[0].iter().flat_map(|row| parts[1].iter().map(move |column| Cell::from_index(row * 9 + column)))
        {
            position.entries[cell].strikes |= if item.contains('=') { DigitSet::up_to(9) - digits } else { digits };
        }
    }
    position
}

fn told(board: &Board, found: Move) -> Step {
    Teller::new(*board, Listener::Follower).steps(vec![found]).next().unwrap()
}

/// On `fires`, the easiest step is `technique`, with this conclusion. On `quiet`, no rung finds it.
#[track_caller]
fn check(technique: Technique, fields: &str, [fires, quiet]: [&str; 2], conclusion: &str) {
    let facts = [(); 2].map(|()| Facts::new(position(fields, "").puzzle(), Facts::PATIENT));
    let [mut fires, mut quiet] =
        [(&facts[0], fires), (&facts[1], quiet)].map(|(facts, marks)| Board::new(facts, &position(fields, marks)));
    for board in [&mut fires, &mut quiet] {
        while technique != Reading
            && let Some(found) = reading::find(board)
        {
            found.make(board);
        }
    }
    let found = easiest(&mut fires, Level::Expert)
        .map(|(_, found)| found)
        .or_else(|| trial::last_resort(&fires, None))
        .unwrap();
    let text = told(&fires, found.clone()).text;
    assert!(found.technique == technique && text.ends_with(conclusion), "{}: {text}", found.technique);
    let others: Vec<Move> = LADDER
        .iter()
        .map(|(.., find)| find(&quiet))
        .chain([trial::last_resort(&quiet, None).filter(|_| technique == Trial)])
        .flatten()
        .collect();
    for found in others {
        assert_ne!(found.technique, technique, "{}", told(&quiet, found.clone()).text);
    }
}

fn cages(cages: &[(u32, &[usize])]) -> String {
    format!(
        r#", "cages": [{}]"#,
        crate::words::joined(cages.iter().map(|(sum, cells)| format!(r#"{{"sum": {sum}, "cells": {cells:?}}}"#)), ",")
    )
}

fn first_row(sum: u32) -> String {
    format!(r#", "row_sums": [{sum}, null, null, null, null, null, null, null, null]"#)
}

#[test]
fn singles() {
    check(NakedSingle, "", ["r1c1=4", "r1c1=45"], "So r1c1 is 4.");
    check(HiddenSingle, "", ["r1c23456789-4", "r1c3456789-4"], "So r1c1 is 4.");
}

#[test]
fn locked_candidates() {
    check(LockedCandidates, "", ["r1c456789-4", "r1c56789-4"], "Strike 4 from r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.");
}

#[test]
fn naked_subsets() {
    check(
        NakedPair,
        "",
        ["r1c14=12", "r1c1=12 r1c4=123"],
        "Strike 1 and 2 from r1c2, r1c3, r1c5, r1c6, r1c7, r1c8 and r1c9.",
    );
    check(
        NakedTriple,
        "",
        ["r1c147=123", "r1c14=123 r1c7=1234"],
        "Strike 1, 2 and 3 from r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9.",
    );
    check(
        NakedQuad,
        "",
        ["r1c1247=1234", "r1c124=1234 r1c7=12345"],
        "Strike 1, 2, 3 and 4 from r1c3, r1c5, r1c6, r1c8 and r1c9.",
    );
}

#[test]
fn hidden_subsets() {
    check(
        HiddenPair,
        "",
        ["r1c2356789-12", "r1c235678-12 r1c9-1"],
        "Strike 3, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c4.",
    );
    check(
        HiddenTriple,
        "",
        ["r1c235689-123", "r1c23568-123 r1c9-12"],
        "Strike 4, 5, 6, 7, 8 and 9 from r1c1, r1c4 and r1c7.",
    );
    check(
        HiddenQuad,
        "",
        ["r1c35689-1234", "r1c3568-1234 r1c9-123"],
        "Strike 5, 6, 7, 8 and 9 from r1c1, r1c2, r1c4 and r1c7.",
    );
}

#[test]
fn fish() {
    check(XWing, "", ["r14c2356789-5", "r14c235678-5 r1c9-5"], "r8c4, r9c1 and r9c4.");
    check(Swordfish, "", ["r147c235689-5", "r147c23568-5 r14c9-5"], "r9c1, r9c4 and r9c7.");
}

#[test]
fn wings() {
    check(XyWing, "", ["r1c1=12 r1c5=13 r5c1=23", "r1c1=12 r1c5=13 r5c1=234"], "Strike 3 from r5c5.");
    check(XyzWing, "", ["r1c1=123 r1c5=13 r2c2=23", "r1c1=1234 r1c5=13 r2c2=23"], "Strike 3 from r1c2 and r1c3.");
    check(WWing, "", ["r1c1=12 r5c5=12 r9c2346789-1", "r1c1=12 r5c5=12 r9c234678-1"], "Strike 2 from r1c5 and r5c1.");
}

#[test]
fn skyscraper() {
    check(
        Skyscraper,
        "",
        ["r1c2356789-5 r4c2346789-5", "r1c2356789-5 r4c234678-5"],
        "Strike 5 from r2c5, r3c5, r5c4 and r6c4.",
    );
}

#[test]
fn reading_a_sum() {
    check(Reading, &cages(&[(4, &[0, 1])]), ["r1c12=123", "r1c12=13"], "Strike 2 from r1c1 and r1c2.");
    check(Reading, &first_row(35), ["r1c19=19 r1c345678-19", "r1c19=19 r1c2345678-19"], "Strike 1 and 9 from r1c2.");
}

#[test]
fn digit_a_cage_must_hold() {
    check(
        CageDigit,
        &cages(&[(9, &[2, 3])]),
        ["r1c34=18", "r1c34=1278"],
        "Strike 1 and 8 from r1c1, r1c2, r1c5, r1c6, r1c7, r1c8 and r1c9.",
    );
}

#[test]
fn exact_reading() {
    check(ExactReading, &cages(&[(10, &[2, 3])]), ["r1c3=129 r1c4=1289", "r1c3=1289 r1c4=1289"], "Strike 2 from r1c4.");
    let others = "r1c1=1 r1c56789-9 r1c23-9";
    let blank = position(&first_row(10), "");
    let (facts, marks) = (
        Facts::new(blank.puzzle(), Facts::PATIENT),
        [format!("{others} r1c2=237 r1c3=2378"), format!("{others} r1c23=2378")],
    );
    let found = marks.map(|marks| {
        let board = Board::new(&facts, &position(&first_row(10), &marks));
        let piece = crate::logic::piece::Piece::of(&board, [0]);
        piece.unfit(&board, false).at(Cell::from_index(2)).contains(Digit::new(2).unwrap())
    });
    assert_eq!(found, [true, false]);
}

#[test]
fn digit_inside_or_outside() {
    // Seven cells lie between the crusts, so every filling digit is inside.
    check(
        SandwichDigit,
        &first_row(35),
        ["r1c2378-5", "r1c238-5"],
        "Strike 5 from r2c4, r2c5, r2c6, r3c4, r3c5 and r3c6.",
    );
}

#[test]
fn innies_and_outies() {
    let [four, other_four] = [&[0, 1, 2, 3][..], &[4, 5, 6, 7]];
    check(Innies, &cages(&[(20, four), (20, other_four)]), ["", "r1c9-5"], "So r1c9 is 5.");
    check(Outies, &cages(&[(20, four), (15, &[4, 5, 6]), (15, &[7, 8, 17])]), ["", "r2c9-5"], "So r2c9 is 5.");
}

#[test]
fn innie_outie_difference() {
    // r1c9 is in no cage, and the second cage sticks out at r2c5.
    let fields = cages(&[(20, &[0, 1, 2, 3]), (25, &[4, 5, 6, 7, 13])]);
    check(SumDifference, &fields, ["r1c9-5", "r1c9-5 r2c5-5"], "Strike 5 from r2c5.");
}

#[test]
fn blocked_combination() {
    check(BlockedCombination, &cages(&[(10, &[2, 3])]), ["r1c9=19", "r1c9=159"], "Strike 1 and 9 from r1c3 and r1c4.");
}

#[test]
fn law_of_leftovers() {
    // Boxes, but for r3c1 and r4c3, which have changed regions.
    let regions =
        "aaabbbccc aaabbbccc daabbbccc ddaeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii".replace(' ', "");
    check(Leftovers, &format!(r#", "regions": "{regions}""#), ["r3c1-5", "r3c1-5 r4c3-5"], "Strike 5 from r4c3.");
}

#[test]
fn larger_and_finned_fish() {
    use super::fish::{self, Fins};
    let facts = Facts::new(position("", "").puzzle(), Facts::PATIENT);
    for (technique, size, fins, marks) in [
        (Jellyfish, 4, Fins::None, ["r1247c35689-5", "r1247c3568-5 r124c9-5"]),
        (FinnedXWing, 2, Fins::Some, ["r1c2356789-5 r4c236789-5", "r1c2356789-5 r4c23678-5"]),
        (FinnedSwordfish, 3, Fins::Some, ["r14c235689-5 r7c23569-5", "r14c235689-5 r7c3569-5"]),
        (FinnedJellyfish, 4, Fins::Some, ["r124c35689-5 r7c3569-5", "r124c35689-5 r7c369-5"]),
    ] {
        let found = marks.map(|marks| {
            fish::find(&Board::new(&facts, &position("", marks)), size, fins).map(|found| found.technique)
        });
        assert_eq!(found, [Some(technique), None]);
    }
}

/// The chain finder alone, since simpler patterns often stand in a small position too.
#[track_caller]
fn check_chain(technique: Technique, links: Links, [fires, quiet]: [&str; 2], conclusion: &str) {
    let facts = Facts::new(position("", "").puzzle(), Facts::PATIENT);
    let [fires, quiet] = [fires, quiet].map(|marks| {
        let board = Board::new(&facts, &position("", marks));
        chains::find(&board, links, 12).map(|found| told(&board, found))
    });
    assert!(
        fires.as_ref().is_some_and(|step| step.technique == technique && step.text.ends_with(conclusion)),
        "{fires:?}"
    );
    assert_eq!(quiet, None);
}

#[test]
fn chains() {
    check_chain(
        TwoStringKite,
        Links::Places,
        ["r1c1346789-5 r1c2-1 r134679c1-5 r8c1-5", "r1c1346789-5 r13467c1-5 r8c1-5"],
        "Strike 5 from r5c5.",
    );
    check_chain(
        EmptyRectangle,
        Links::GroupedPlaces,
        ["r23c23-5 r2345789c5-5", "r23c2-5 r2c3-5 r2345789c5-5"],
        "Strike 5 from r6c1.",
    );
    check_chain(
        RemotePair,
        Links::CellsOnly,
        ["r1c15=12 r5c5=12 r6c4=12 r1c2346789-12 r2346789c5-12 r45c46-12 r6c6-12", "r1c1=12 r5c5=12"],
        "Strike 1 from r6c1.",
    );
    check_chain(
        XyChain,
        Links::CellsOnly,
        ["r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c1=12 r1c5=23 r5c5=34 r5c9=145"],
        "Strike 1 from r1c9 and r5c1.",
    );
    check_chain(
        AlternatingChain,
        Links::Mixed,
        ["r1c1=12 r1c5=23 r9c1234678-3 r5c9=13", "r1c1=12 r1c5=23 r9c123467-3 r5c9=13"],
        "Strike 1 from r1c9 and r5c1.",
    );
    check_chain(
        AlsXz,
        Links::Sets,
        ["r1c1=12 r5c1=234 r5c5=134 r5c9=34", "r1c1=12 r5c1=2345 r5c5=1346 r5c9=347"],
        "Strike 1 from r1c5.",
    );
    check_chain(
        AlsChain,
        Links::Sets,
        ["r1c1=12 r1c5=23 r5c5=34 r5c9=45 r1c9=158 r2c9=18", "r1c1=12 r1c5=23 r5c5=347 r5c9=456 r1c9=158 r2c9=189"],
        "Strike 1 from r1c7 and r1c8.",
    );
}

#[test]
fn techniques_of_any_clue() {
    let find = |rule: &str, cells: &str, marks: &str, find: fn(&Board) -> Option<Move>| {
        let position = position(&format!(r#", "clues": [{{"rule": "{rule}", "cells": {cells}}}]"#), marks);
        let facts = Facts::new(position.puzzle(), Facts::PATIENT);
        let board = Board::new(&facts, &position);
        find(&board).map(|found| found.technique)
    };
    let filling: fn(&Board) -> Option<Move> = |board| super::fillings::of_clue(board, 3);
    assert_eq!(
        ["r1c12=123", "r1c12=1234"].map(|marks| find("white-dot", "[0, 1]", marks, filling)),
        [Some(ClueDigit), None]
    );

    assert_eq!(
        ["r1c1=12 r1c2=12", ""].map(|marks| find("white-dot", "[0, 1]", marks, chains::common_outcome)),
        [Some(CommonOutcome), None]
    );
    // The colour of r1c3 and r3c5 can lie in the third box only in row 2.
    assert_eq!(
        ["r2c789-5", "r2c78-5"].map(|marks| find("palindrome", "[2, 12, 22]", marks, super::colouring::find)),
        [Some(Colouring), None]
    );
}

/// The words of what one technique finds among some clues, once they have been read.
fn among(lines: &[(&str, &[usize])], marks: &str, find: fn(&Board) -> Option<Move>) -> Option<String> {
    let position = position(&clues(lines), marks);
    let facts = Facts::new(position.puzzle(), Facts::PATIENT);
    let mut board = Board::new(&facts, &position);
    while let Some(found) = reading::find(&board) {
        found.make(&mut board);
    }
    find(&board).map(|found| told(&board, found).text)
}

#[test]
fn clues_in_a_house() {
    // Four different digits on two shafts add to 14 or more unless one is the 1.
    let arrows =
        |bulbs: &str| among(&[("arrow", &[3, 2, 1]), ("arrow", &[21, 20, 19])], bulbs, super::fillings::of_house);
    let text = arrows("r1c4=56 r3c4=567").unwrap();
    assert!(
        text.contains("there is no 1 in r1c2, r1c3, r3c2 or r3c3")
            && text.ends_with("Strike 1 from r1c1, r2c1, r2c2, r2c3 and r3c1."),
        "{text}"
    );
    assert_eq!(arrows("r13c4=789"), None);
}

#[test]
fn a_chain_follows_high_and_low_digits_from_clue_to_clue() {
    // The whispers make r1c1 and r3c4 one high and one low, and the thermometer says which.
    let chain = |last: &[usize]| {
        let clues: [(&str, &[usize]); 3] = [("whispers", &[0, 1, 2, 3]), ("whispers", &[3, 12, 21]), ("thermo", last)];
        among(&clues, "", |board| chains::find(board, Links::Mixed, 12))
    };
    assert!(chain(&[21, 20, 19, 18, 9, 0]).is_some_and(|text| text.contains(" or ") && text.contains("whisper")));
    assert_eq!(among(&[("whispers", &[2, 3])], "", |board| chains::find(board, Links::Mixed, 12)), None);
}

#[test]
fn trial_and_guess() {
    let facts = Facts::new(position("", "").puzzle(), Facts::PATIENT);
    let [trial, guess] = ["r1c1=12 r1c5=23 r5c5=34 r5c9=45 r1c9=158 r2c9=18 r2c1=129", "r1c1=12"].map(|marks| {
        let board = Board::new(&facts, &position("", marks));
        told(
            &board,
            trial::last_resort(&board, Solver::new(board.puzzle()).find(&board.lists, Limits::PATIENT).first.as_ref())
                .unwrap(),
        )
    });
    assert!(trial.text.ends_with("and then r5c9 would have no digit left. Strike 1 from r1c7."), "{trial:?}");
    assert!(guess.technique == Guess && guess.is_trial());
}

/// The first step among some clues, with nothing read beforehand.
fn first_step(fields: &str, marks: &str) -> Step {
    let position = position(fields, marks);
    let facts = Facts::new(position.puzzle(), Facts::PATIENT);
    let mut board = Board::new(&facts, &position);
    let found = easiest(&mut board, Level::Expert).unwrap().1;
    told(&board, found)
}

fn clues(clues: &[(&str, &[usize])]) -> String {
    let clues = clues.iter().map(|(rule, cells)| format!(r#"{{"rule": "{rule}", "cells": {cells:?}}}"#));
    format!(r#", "clues": [{}]"#, crate::words::joined(clues, ","))
}

#[test]
fn a_setters_idea_is_one_step_and_goes_by_its_name() {
    let says =
        |step: Step, start: &str, end: &str| assert!(step.text.contains(start) && step.text.ends_with(end), "{step}");
    says(
        first_step(&clues(&[("whispers", &[0, 1, 2, 3])]), "r1c1=123"),
        "Highs and lows.",
        "r1c2 and r1c4 are high, and r1c3 is low. Strike 1, 2, 3, 4 and 5 from r1c2 and r1c4; 5, 6, 7, 8 and 9 from r1c3.",
    );
    says(
        first_step(&clues(&[("white-dot", &[0, 1]), ("white-dot", &[1, 2])]), "r1c1=2468"),
        "Parity.",
        "r1c2 is odd, and r1c3 is even. Strike 2, 4, 6 and 8 from r1c2; 1, 3, 5, 7 and 9 from r1c3.",
    );
    says(
        first_step(&clues(&[("arrow", &[0, 1, 2, 3])]), "r1c234=123456"),
        "The least that r1c2 + r1c3 + r1c4 can be without a repeat is 1+2+3 = 6",
        "Strike 1, 2, 3, 4 and 5 from r1c1.",
    );
    says(
        first_step(&clues(&[("renban", &[0, 1, 2, 3, 4])]), ""),
        "1-2-3-4-5, 2-3-4-5-6, 3-4-5-6-7, 4-5-6-7-8 or 5-6-7-8-9, and so they use up 5",
        "Strike 5 from r1c6, r1c7, r1c8 and r1c9.",
    );
    says(
        first_step(&first_row(35), ""),
        "Row 1 has a sandwich of 35, so seven cells lie between its crusts",
        "r1c7 and r1c8.",
    );
    says(first_step(&first_row(33), "r1c18=19 r1c2345679-19"), "outside sum", "from r1c9.");
}

#[test]
fn a_mark_is_supposed_and_fails() {
    let whisper = among(&[("whispers", &[3, 4, 5])], "r1c46=12389 r1c5-6", |board| super::fillings::of_clue(board, 3));
    let text = whisper.unwrap();
    assert!(
        text.contains("Suppose r1c5 is 4.") && text.contains("r1c4 and r1c6 see each other, and cannot both be 9"),
        "{text}"
    );
}

#[test]
fn an_x_sum_is_argued_from_its_first_digit() {
    let step =
        first_step(r#", "clues": [{"rule": "x-sum", "cells": [8, 7, 6, 5, 4, 3, 2, 1, 0], "sum": 8}]"#, "r1c9=34");
    let said = step.to_string();
    assert!(
        said.contains("r1c9 is 4, so four cells from there make 8") && said.contains("which is more than 8"),
        "{said}"
    );
}

#[test]
fn a_quadruple_with_a_repeated_digit_says_where_the_two_can_be() {
    let step = first_step(r#", "clues": [{"rule": "quadruple", "cells": [2, 3, 11, 12], "digits": [2, 2]}]"#, "");
    assert!(
        step.text.contains("needs two 2s that do not see each other, so in r1c3 and r2c4, or r1c4 and r2c3"),
        "{step}"
    );
}

#[test]
fn a_link_says_when_it_matters_that_its_cells_see_each_other() {
    let step = first_step(&clues(&[("slow-thermo", &[0, 1])]), "");
    assert!(step.text.contains("is no more than r1c2, and they see each other"), "{step}");
}

#[test]
fn a_quadruple_says_which_of_its_digits_are_short_of_places() {
    let quadruple = r#", "clues": [{"rule": "quadruple", "cells": [2, 3, 11, 12], "digits": [6, 7, 8]}]"#;
    let step = first_step(quadruple, "r12c3=389 r12c4=679");
    assert!(step.text.contains("needs 6 and 7, and has only r1c4 and r2c4 for them"), "{step}");
}

#[test]
fn the_least_of_a_sum_gives_each_cell_a_digit_of_its_own_list() {
    let step = first_step(&clues(&[("arrow", &[0, 1, 2, 3])]), "r1c1=4589 r1c2=25 r1c3=26 r1c4=12");
    assert!(step.text.contains("r1c2 + r1c3 + r1c4 can be without a repeat is 5+2+1 = 8"), "{step}");
}

#[test]
fn a_pair_says_what_its_partner_would_have_to_be() {
    let fields = format!(r#"{}, "entries": "{:.<81}""#, clues(&[("arrow", &[0, 1, 2])]), 8);
    let step = first_step(&fields, "r1c2=123 r1c3=56");
    assert!(step.text.contains("= 8. With 1 in r1c2, r1c3 would have to be 7."), "{step}");
}

#[test]
fn cells_that_share_no_house_say_how_they_see_each_other() {
    let fields = r#", "clues": [{"rule": "anti-king"}, {"rule": "renban", "cells": [2, 3, 13, 23]}]"#;
    let position = position(fields, "");
    let facts = Facts::new(position.puzzle(), Facts::PATIENT);
    let how = |other| crate::logic::sights::how_seen(&Board::new(&facts, &position), [2, other].map(Cell::from_index));
    assert_eq!(
        [3, 12, 23].map(how),
        ["", ", as the cells a king's move apart differ", " through the renban line at r1c3"]
    );
}

#[test]
fn a_chain_announces_a_second_supposition_and_leaves_no_case_unsaid() {
    let dealer = "kropki".parse::<crate::Dealer>().unwrap().needing(AlternatingChain);
    let steps = (0..2).flat_map(|number| dealer.deal(1, number).unwrap().puzzle.steps());
    let chains: Vec<String> = steps.filter(|step| step.technique == AlternatingChain).map(|step| step.text).collect();
    assert!(chains.iter().any(|text| text.contains(", suppose ") && text.contains("That fails. So ")), "{chains:?}");
    assert!(chains.iter().any(|text| text.contains(". (2) If ") && text.contains(" by sight.")), "{chains:?}");
}

#[test]
fn a_line_that_its_ends_bound_says_what_they_can_be() {
    let fields = format!(r#"{}, "entries": "{:.<81}""#, clues(&[("lockout", &[0, 1, 2, 3])]), ".4");
    let step = first_step(&fields, "r1c3-5");
    assert!(step.text.contains("which leaves its ends, r1c1 and r1c4, only 5 and 9"), "{step}");
}

#[test]
fn a_colouring_names_the_equal_cells_that_it_goes_through() {
    // r2c7 and r2c8 lack the 5, and r2c9 mirrors a cell that sees r1c3.
    let palindromes: [(&str, &[usize]); 2] = [("palindrome", &[2, 12, 22]), ("palindrome", &[17, 27, 38])];
    let text = among(&palindromes, "r2c78-5", super::colouring::find).unwrap();
    assert!(text.contains("r2c9 equals r5c3"), "{text}");
}

#[test]
fn the_least_of_a_sum_says_which_of_its_cells_may_not_repeat() {
    let step = first_step(&clues(&[("arrow", &[0, 1, 2, 12])]), "r1c23=1234 r2c4=123");
    assert!(step.text.contains("without a repeat in r1c2 and r1c3, is 1+2+1 = 4"), "{step}");
}

#[test]
fn locked_candidates_name_a_knights_move() {
    let position = position(r#", "clues": [{"rule": "anti-knight"}]"#, "r1c1256789-5");
    let facts = Facts::new(position.puzzle(), Facts::PATIENT);
    let board = Board::new(&facts, &position);
    let step = told(&board, super::intersections::locked_candidates(&board).unwrap());
    assert!(step.text.contains("r1c3 sees r2c5 and r3c4") && step.text.contains("a knight's move apart"), "{step}");
}
