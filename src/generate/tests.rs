use super::{Dealer, Kind, Random};
use crate::grid::{Axis, Cell, CellSet, Layout, grid_neighbours};
use crate::logic::Technique;
use crate::puzzle::{Level, Puzzle};
use crate::rules::{Clue, Form};
use crate::search::{Limits, Verdict};

#[test]
fn every_kind_and_level_is_unique_fair_and_rated_as_named() {
    for (kind, level) in Kind::ALL.into_iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let deal = Dealer::new(kind).level(level).deal(11, 0).unwrap();
        let rating = deal.puzzle.rate();
        assert_eq!(deal.puzzle.solve(Limits::default()).unique(), Some(deal.solution), "{kind} {level}");
        assert_eq!((rating.level, deal.level), (Some(level), level), "{kind}");
        assert!(
            !rating.techniques.contains_key(&Technique::Trial) && !rating.techniques.contains_key(&Technique::Guess)
        );
    }
}

#[test]
fn sandwiches_follow_their_recipes_and_their_sums_matter() {
    for (level, givens, sums) in [
        (Level::Easy, 30..=34, 18),
        (Level::Medium, 27..=27, 18),
        (Level::Hard, 21..=21, 12),
        (Level::Expert, 17..=17, 8),
    ] {
        let puzzles: Vec<Puzzle> =
            (0..60).map(|number| Dealer::new(Kind::Sandwich).level(level).deal(5, number).unwrap().puzzle).collect();
        for puzzle in &puzzles {
            assert!(givens.contains(&puzzle.givens.filled().len()) && puzzle.clues.len() == sums);
            assert_eq!(
                (puzzle.solve(Limits::default()).verdict(), puzzle.rate().level),
                (Verdict::Unique, Some(level))
            );
            assert!(puzzle.steps().iter().all(|step| !step.is_trial()));
            assert_eq!(
                Puzzle { givens: puzzle.givens, ..Puzzle::empty(Layout::plain(9)) }.solve(Limits::default()).verdict(),
                Verdict::Several
            );
        }
        let is_ever_hidden = |row: usize| puzzles.iter().any(|puzzle| puzzle.line_sums(Axis::Row)[row].is_none());
        assert!((0..9).all(|row| is_ever_hidden(row) == (sums < 18)));
    }
}

#[test]
fn killers_have_no_givens_and_connected_cages_that_cover_the_board() {
    for (number, kind) in (0..30).zip([Kind::Killer, Kind::KillerX, Kind::KillerJigsaw].into_iter().cycle()) {
        let puzzle = Dealer::new(kind).deal(6, number).unwrap().puzzle;
        let is_connected = |cells: CellSet| cells.pieces(|cell| grid_neighbours(9, cell)).len() == 1;
        assert!(
            puzzle.givens.filled().is_empty()
                && puzzle.cells().all(|cell| puzzle.cages().iter().any(|cage| cage.cells.contains(cell)))
        );
        assert!(puzzle.cages().iter().all(|cage| (2..=9).contains(&cage.cells.len()) && is_connected(cage.cells)));
        assert!(puzzle.layout.regions.iter().copied().all(is_connected));
        assert_eq!(
            (puzzle.layout.is_jigsaw(), puzzle.layout.diagonals.any()),
            (kind == Kind::KillerJigsaw, kind == Kind::KillerX)
        );
    }
}

#[test]
fn classic_givens_are_symmetric_unless_told_otherwise() {
    let is_symmetric = |dealer: Dealer| {
        let givens = dealer.deal(7, 0).unwrap().puzzle.givens.filled();
        givens.iter().all(|cell| givens.contains(Cell::from_index(80 - cell.index())))
    };
    assert!(is_symmetric(Dealer::new(Kind::Classic)) && !is_symmetric(Dealer::new(Kind::Classic).asymmetric()));
}

#[test]
fn givens_and_sums_go_beyond_the_levels() {
    for (dealer, summary) in [
        (Dealer::new(Kind::Sandwich).givens(0), "sandwich, 1 given, 18 sums"),
        (Dealer::new(Kind::Sandwich).givens(12).sums(14), "sandwich, 12 givens, 14 sums"),
        (Dealer::new(Kind::Classic).givens(45), "classic, 45 givens"),
    ] {
        let deal = dealer.deal(1, 0).unwrap();
        assert_eq!((deal.puzzle.summary().as_str(), deal.puzzle.rate().level), (summary, Some(deal.level)));
        assert_eq!(deal.puzzle.solve(Limits::default()).unique(), Some(deal.solution));
    }
    assert!(
        Dealer::new(Kind::Killer).givens(3).deal(1, 0).is_err()
            && Dealer::new(Kind::Sandwich).sums(19).deal(1, 0).is_err()
    );
}

#[test]
fn a_seed_means_the_same_on_every_machine() {
    assert_eq!(Random::new(&[1, 2]).shuffled(0..9), [4, 2, 0, 3, 7, 1, 8, 6, 5]);
    assert_eq!(
        Dealer::new(Kind::Sandwich).deal(1, 0).unwrap().puzzle.givens.to_line(9),
        "5.6...93...4261578....93..61.9.7..5........9.37.................9.6.....7....524."
    );
}

#[test]
fn every_rule_is_dealt_at_every_level_with_clues_that_matter_and_do_not_overlap() {
    let kinds = "x jigsaw windoku thermo arrow skyscraper kropki xv whispers renban odd-even anti-knight \
         thermo+arrow+kropki killer+renban";
    for (kind, level) in kinds.split(' ').flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let size = if level == Level::Easy { 6 } else { 9 };
        let deal = kind
            .parse::<Dealer>()
            .unwrap()
            .size(size)
            .level(level)
            .deal(12, 0)
            .unwrap_or_else(|error| panic!("{kind} {level}: {error}"));
        let (puzzle, rating) = (&deal.puzzle, deal.puzzle.rate());
        assert_eq!(
            (puzzle.solve(Limits::default()).unique(), rating.level),
            (Some(deal.solution), Some(level)),
            "{kind}"
        );
        assert!(
            !rating.techniques.contains_key(&Technique::Trial)
                && (size == 9 || crate::testing::naive_solutions(puzzle) == [deal.solution.0])
        );
        let lines = || puzzle.clues.iter().filter(|clue| clue.rule.form == Form::Line).map(Clue::every_cell);
        assert_eq!(lines().map(CellSet::len).sum::<usize>(), lines().collect::<CellSet>().len(), "{kind}");
        assert_ne!(
            Puzzle { givens: puzzle.givens, ..Puzzle::blank(size).unwrap() }.solve(Limits::default()).unique(),
            Some(deal.solution),
            "{kind}"
        );
    }
}

#[test]
fn variants_are_symmetric_and_no_clue_is_idle() {
    for kind in ["thermo", "arrow", "kropki", "odd-even", "whispers+xv", "killer+renban"] {
        for number in 0..3 {
            let puzzle =
                kind.parse::<Dealer>().unwrap().level(Level::ALL[number]).deal(5, number as u64).unwrap().puzzle;
            let drawn: CellSet = puzzle.clues.iter().map(Clue::every_cell).collect();
            for cells in [drawn, puzzle.givens.filled()] {
                assert_eq!(
                    cells,
                    cells.iter().map(|cell| crate::Cell::from_index(80 - cell.index())).collect(),
                    "{kind}"
                );
            }
            assert!(!super::variant::has_idle_clue(&puzzle) && drawn.len() >= 12, "{kind}");
            assert!(kind != "odd-even" || !drawn.meets(puzzle.givens.filled()));
        }
    }
}

#[test]
fn a_book_mixes_its_kinds_and_holds_no_puzzle_twice() {
    let small = |kind: &str| kind.parse::<Dealer>().unwrap().size(4).level(Level::Easy);
    let series = super::Series::new(small("classic"), 3).and(small("thermo")).with_count(400.try_into().unwrap());
    let (mut book, mut redealt, mut puzzles) = (super::Book::default(), 0, Vec::new());
    for number in 0..series.count() {
        let first = series.deal(number).unwrap();
        let puzzle = book.add(&series, first.clone()).unwrap().puzzle;
        assert_eq!(puzzle.variant(), ["4×4 classic", "4×4 thermo"][number as usize % 2]);
        assert!(!puzzles.contains(&puzzle));
        redealt += usize::from(puzzle != first.puzzle);
        puzzles.push(puzzle);
    }
    assert!(redealt > 0);
}

#[test]
fn a_code_brings_its_puzzle_back_and_a_slip_in_it_is_refused() {
    let dealers = [
        Dealer::new(Kind::Classic).asymmetric().needing(Technique::XWing),
        Dealer::new(Kind::Sandwich).givens(12).sums(16),
        Dealer::new(Kind::KillerJigsaw).size(6),
        "odd-even+x+kropki".parse::<Dealer>().unwrap().size(6).level(Level::Easy),
    ];
    for dealer in dealers {
        let puzzle = dealer.deal(77, 2).unwrap().puzzle;
        let code = puzzle.code().unwrap();
        assert_eq!(format!(" {} \n", code.to_uppercase()).parse::<Puzzle>().unwrap(), puzzle);
        let saved: Puzzle = crate::Position::from(puzzle.clone()).to_json(None).parse().unwrap();
        assert_eq!(saved.code(), Some(code));
        assert!(
            code.replace(".77.", ".78.").parse::<Puzzle>().unwrap_err().cause().contains("does not give the puzzle")
        );
        assert!(code[..code.len() - 4].parse::<Puzzle>().unwrap_err().cause().contains("incomplete"));
        let cell = puzzle.open_cells().first().unwrap();
        let digit = puzzle.solve(Limits::default()).first.unwrap().digit(cell).unwrap();
        assert_eq!(puzzle.with_given(cell, digit).unwrap().code(), None);
    }
}

#[test]
fn only_what_starts_with_a_kind_is_taken_for_a_code() {
    for text in ["week.12.hard.pdf", "x 3 x 1 x x 2 x x 1 x x 4 x x x", r#"{"code":"classic.9.easy.21.1.wsz"}"#] {
        assert!(super::code::read(text).is_none(), "{text}");
    }
}

#[test]
fn practice_finds_its_own_level_and_rules_that_no_grid_obeys_are_named() {
    let deal = Dealer::new(Kind::Sandwich).needing(Technique::LockedCandidates).deal(1, 0).unwrap();
    assert!(deal.puzzle.rate().techniques.contains_key(&Technique::LockedCandidates));
    let refusal = "anti-king".parse::<Dealer>().unwrap().size(4).level(Level::Easy).deal(1, 0).unwrap_err();
    assert_eq!(refusal.cause(), "no 4×4 grid obeys those rules");
}

#[test]
fn practice_needs_its_technique_and_a_hopeless_wish_says_why() {
    let deal = Dealer::new(Kind::Classic).needing(Technique::XWing).deal(1, 0).unwrap();
    assert!(deal.puzzle.rate().techniques.contains_key(&Technique::XWing));
    assert!(
        Dealer::new(Kind::Classic).size(4).level(Level::Expert).deal(1, 0).unwrap_err().cause().contains("too small")
    );
}
