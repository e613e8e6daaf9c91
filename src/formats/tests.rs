use super::Format;
use crate::generate::Random;
use crate::grid::SIZES;
use crate::rules::{Dealing, RULES};
use crate::testing::{mixed_puzzle, played};
use crate::{Deal, Dealer, ErrorKind, Kind, Level, Limits, Position, Reader, Result};

const FORMATS: [Format; 4] = [Format::Csv, Format::Text, Format::Json, Format::OpenRules];

#[test]
fn any_puzzle_comes_back_unchanged_through_each_format_that_can_hold_it() {
    let (mut random, mut written) = (Random::new(&[12]), [0; 4]);
    for round in 0..600 {
        let size = [9, 6, 9, 8, 4][round % 5];
        let (puzzle, solution) = mixed_puzzle(size, random.below(4 * size), &mut random);
        let position =
            if round % 2 == 0 { played(&puzzle, &solution, true, &mut random) } else { puzzle.clone().into() };
        for (format, written) in FORMATS.into_iter().zip(&mut written) {
            let text = match format.write(std::slice::from_ref(&position)) {
                Ok(text) => text,
                Err(error) => {
                    let is_beyond_text = !puzzle.cages().is_empty() || !puzzle.layout.is_plain();
                    let is_beyond = puzzle.spelt_clues().next().is_some() || (format == Format::Text && is_beyond_text);
                    assert!(error.kind() == ErrorKind::Unsupported && is_beyond, "{error}");
                    continue;
                }
            };
            let mut again: Position = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
            again.puzzle.about.name = None;
            *written += 1;
            // open-rules has one rule's words for several of ours, which the test of each rule allows for.
            if format == Format::OpenRules && puzzle.spelt_clues().next().is_some() {
                continue;
            }
            assert!(
                again == if format.holds_work() { position.clone() } else { puzzle.clone().into() },
                "{text}\n{}",
                again.to_json(None)
            );
        }
    }
    assert!(written.iter().all(|&count| count > 100), "{written:?}");
}

/// The rules of each puzzle, and any work on it.
fn unnamed(positions: &[Position], format: Format) -> Vec<String> {
    let unnamed = |position: &Position| {
        let mut position = if format.holds_work() { position.clone() } else { position.puzzle.clone().into() };
        position.puzzle.about = Default::default();
        position.to_json(None)
    };
    positions.iter().map(unnamed).collect()
}

#[test]
fn every_kind_size_and_count_comes_back_through_every_format_that_writes_it() {
    let formats = [Format::Csv, Format::Text, Format::Json, Format::OpenRules, Format::Link, Format::Lines];
    let (mut random, mut written) = (Random::new(&[21]), [0; 7]);
    let dealt = RULES.iter().filter(|rule| rule.dealing != Dealing::Never).map(|rule| rule.name.to_owned());
    let kinds: Vec<String> =
        Kind::ALL.iter().map(Kind::to_string).chain(["x", "jigsaw"].map(String::from)).chain(dealt).collect();
    for (kind, size) in kinds.iter().flat_map(|kind| SIZES.map(|size| (kind, size))) {
        let dealer = kind.parse::<Dealer>().unwrap().size(size).level(Level::Easy);
        let deals = (0..3).map(|number| dealer.deal(21, number));
        let Ok(deals) = deals.collect::<Result<Vec<Deal>>>() else {
            assert!(size < 9, "{kind}");
            continue;
        };
        let mut position = |deal: &Deal| match random.below(3) {
            0 => played(&deal.puzzle, &deal.solution.0, true, &mut random),
            _ => deal.puzzle.clone().into(),
        };
        let positions: Vec<Position> = deals.iter().map(&mut position).collect();
        for some in (1..=3).map(|count| &positions[..count]) {
            let piped = (Format::Json, Ok(some.iter().map(Format::plainest).collect::<String>()));
            let texts = formats.map(|format| (format, format.write(some))).into_iter().chain([piped]);
            for ((format, text), written) in texts.zip(&mut written) {
                let text = match text {
                    Ok(text) => text,
                    Err(error) => {
                        assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
                        continue;
                    }
                };
                let again =
                    Reader::new().read("", text.as_bytes()).and_then(Iterator::collect::<Result<Vec<Position>>>);
                let again = again.unwrap_or_else(|error| panic!("{error}\n{text}"));
                *written += 1;
                if [Format::Link, Format::OpenRules].contains(&format) {
                    // These have their own words for some rules, and a link has no place for a guess.
                    let answers = again.iter().map(|position| position.puzzle.solve(Limits::default()));
                    let answers: Vec<_> = answers.map(|found| (found.count, found.first)).collect();
                    assert!(
                        answers == deals[..some.len()].iter().map(|deal| (1, Some(deal.solution))).collect::<Vec<_>>(),
                        "{text}"
                    );
                } else {
                    assert_eq!(unnamed(&again, format), unnamed(some, format), "{text}");
                }
            }
        }
    }
    assert!(written.iter().all(|&count| count >= 12), "{written:?}");
}

#[test]
fn puzzles_of_any_sizes_and_rules_come_back_from_one_pipe() {
    let mut random = Random::new(&[22]);
    for _ in 0..150 {
        let mut position = || loop {
            let size = SIZES[random.below(4)];
            let (puzzle, solution) = mixed_puzzle(size, random.below(4 * size), &mut random);
            let position =
                if random.below(2) == 0 { played(&puzzle, &solution, true, &mut random) } else { puzzle.into() };
            if Format::Text.write(std::slice::from_ref(&position)).is_ok() {
                break position;
            }
        };
        let positions = [position(), position(), position()];
        let text = Format::Text.write(&positions).unwrap();
        let again = Reader::new().read("", text.as_bytes()).and_then(Iterator::collect::<Result<Vec<Position>>>);
        assert_eq!(again.map(|again| unnamed(&again, Format::Text)), Ok(unnamed(&positions, Format::Text)), "{text}");
    }
}

#[test]
fn a_cracked_board_goes_only_to_json() {
    let position = Position::from(Dealer::new(Kind::Cracked).deal(1, 0).unwrap().puzzle);
    let results = FORMATS.map(|format| {
        format
            .write(std::slice::from_ref(&position))
            .and_then(|text| text.parse::<Position>())
            .map_err(|error| error.kind())
    });
    assert!(
        results
            == [Err(ErrorKind::Unsupported), Err(ErrorKind::Unsupported), Ok(position), Err(ErrorKind::Unsupported)]
    );
}

#[test]
fn a_title_that_looks_like_a_formula_stays_text() {
    let mut position: Position = "1.....2..3.....4".parse().unwrap();
    position.puzzle.about.name = Some("=SUM(1;2) & <b>, \"x\"".to_owned());
    let csv = Format::Csv.write(std::slice::from_ref(&position)).unwrap();
    assert!(csv.contains("title,\"'=SUM"), "{csv}");
    assert_eq!(csv.parse(), Ok(position));
}

#[test]
fn a_csv_gives_excel_no_date_and_no_doubt_of_its_encoding() {
    let mut position: Position = "1.....2..3.....4".parse().unwrap();
    position.enter(crate::Cell::from_index(1), "234-2").unwrap();
    let csv = |position: &Position| Format::Csv.write(std::slice::from_ref(position)).unwrap();
    assert!(csv(&position).is_ascii() && csv(&position).contains(",234--2,"), "{}", csv(&position));
    position.puzzle.about.name = Some("Rätsel".to_owned());
    assert!(csv(&position).starts_with('\u{feff}'));
    assert_eq!(csv(&position).parse(), Ok(position));
}

#[test]
fn a_colour_in_json_needs_a_cell_and_six_hex_digits() {
    let read =
        |colours: &str| format!(r#"{{"givens": "1.....2..3.....4", "colours": {{{colours}}}}}"#).parse::<Position>();
    assert_eq!(read(r##""r1c2": "#FFcc00""##).unwrap().colours(crate::Cell::from_index(1)), [[255, 204, 0]]);
    for (bad, said) in [
        (r##""r5c1": "#ffcc00""##, "'r5c1' is not a cell to fill in"),
        (r#""r1c2": "yellow""#, "'yellow' is not a colour"),
        (r##""r1c2": "#+fcc00""##, "'#+fcc00' is not a colour"),
    ] {
        let error = read(bad).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn a_link_keeps_progress_but_not_an_answer_left_in_it() {
    let deal = Dealer::new(Kind::Sandwich).deal(1, 0).unwrap();
    let again =
        |position: &Position| Format::Link.write(std::slice::from_ref(position)).unwrap().parse::<Position>().unwrap();
    let mut position = Position::solved(&deal.puzzle, &deal.solution.0);
    assert!(!again(&position).has_work());
    position.enter(deal.puzzle.open_cells().first().unwrap(), "").unwrap();
    assert_eq!(again(&position).digits(), position.digits());
}
