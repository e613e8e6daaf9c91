//! What a front end other than the command needs: a view of any board, and drafts.

use pencilmark::report::{Proofread, Report};
use pencilmark::{BoardView, Clue, Dealer, Digit, Draft, Kind, Level, Position, Printer, Setting, Verdict};

fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|part| part.rsplit_once('>')).map(|(_, text)| text).collect()
}

#[test]
fn every_point_of_a_board_is_in_the_cell_that_is_drawn_there() {
    for kind in [Kind::Classic, Kind::Sandwich, Kind::Killer, Kind::Cracked] {
        let position = Position::from(Dealer::new(kind).level(Level::Easy).deal(1, 0).unwrap().puzzle);
        let view = BoardView::new(&position);
        for cell in position.puzzle().cells() {
            let marks = [1, 9].map(|digit| view.mark(cell, Digit::new(digit).unwrap()));
            for point in marks.into_iter().chain([view.middle(cell)]) {
                assert_eq!(view.cell_at(point.unwrap()), Some(cell), "{kind}");
            }
            assert!(view.outline(cell).iter().all(|&corner| view.cell_at(corner).is_some()), "{kind}");
        }
        // A sandwich's corner is that of its sums.
        assert_eq!(view.cell_at([20.0, 20.0]).is_none(), kind == Kind::Sandwich, "{kind}");
        assert_eq!(view.cell_at([-1.0, f64::NAN]), None);
        let (page, board) = (Printer::new().pages(&[position]).to_svg().unwrap(), view.to_svg());
        assert_eq!(page.matches("<path").count(), board.matches("<path").count(), "{kind}");
        assert!(texts(&page).concat().contains(texts(&board).concat().trim()), "{kind}");
    }
}

#[test]
fn a_draft_is_told_all_its_faults_and_drawn_with_them() {
    let mut draft = Draft::new(4).unwrap();
    let board = draft.clone();
    let cells = |places: &[(usize, usize)]| {
        places.iter().map(|&(row, column)| board.cell(row, column).unwrap()).collect::<Vec<_>>()
    };
    let with_sum =
        |rule, places: &[_], sum| Clue::new(rule, cells(places)).unwrap().with("sum", Setting::Number(sum)).unwrap();
    draft.add_clue(with_sum("cage", &[(1, 1), (1, 2)], 71));
    draft.add_clue(with_sum("cage", &[(2, 1), (2, 2)], 7));
    draft.add_clue(with_sum("sandwich", &[(3, 1), (3, 2), (3, 3), (3, 4)], 44));
    draft.add_clue(Clue::new("white-dot", cells(&[(1, 1), (4, 4)])).unwrap());
    draft.set_region(cells(&[(4, 4)])[0], "3");
    draft.set_given(cells(&[(4, 1)])[0], Digit::new(9));
    let faults = draft.faults();
    assert_eq!(
        faults.iter().map(|fault| (fault.clue, fault.cells.len())).collect::<Vec<_>>(),
        [(None, 5), (None, 3), (None, 1), (Some(0), 2), (Some(2), 4), (Some(3), 2)]
    );
    assert_eq!(draft.clone().build().unwrap_err(), faults[0].error);
    let svg = BoardView::of_draft(&draft).to_svg();
    assert!(["71", "7", "44", "9"].iter().all(|text| texts(&svg).contains(text)), "{svg}");
    assert!(Proofread::new(&draft).is_bad_news());

    [3, 2, 0].into_iter().for_each(|number| drop(draft.remove_clue(number)));
    draft.set_region(cells(&[(4, 4)])[0], "4");
    draft.set_given(cells(&[(4, 1)])[0], None);
    assert_eq!(Proofread::new(&draft).verdict(), Some(Verdict::Several));
    draft.set_given(cells(&[(1, 1)])[0], Digit::new(4));
    let report = Proofread::new(&draft);
    assert!(report.to_string().contains("the 4 in r1c1 and the cage of 7 at r2c1"), "{report}");
    assert!(report.to_json().starts_with(r#"{"faults":[],"solutions":0,"#) && report.cells().len() == 3);
    assert_eq!(draft.build().unwrap().summary(), "4×4 killer, 1 given, 1 cage");
}

#[test]
fn a_file_that_is_refused_for_a_sum_leaves_its_draft() {
    let csv = "cages\na=30,a,b=7,b\nc=7,c,d=3,d\ne=3,e,f=7,f\ng=7,g,h=3,h\n";
    let error = format!("1,,,\n,,,\n,,,\n,,,\n{csv}").parse::<Position>().unwrap_err();
    assert_eq!(error.draft().map(|draft| draft.clues().len()), Some(8), "{error}");
    assert!("no grid".parse::<Position>().unwrap_err().draft().is_none());
}

#[test]
fn a_sum_that_is_left_is_drawn_however_long_it_is() {
    let json = br#"{"givens": "................", "cages": [{"sum": 123456, "cells": [5, 6]}]}"#;
    let position = pencilmark::Reader::new().leave("cage").read("", &json[..]).unwrap().first().unwrap();
    assert!(pencilmark::TextBoard::new(&position).to_string().contains("123456"));
}
