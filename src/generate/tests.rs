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
fn practice_needs_its_technique_and_a_hopeless_wish_says_why() {
    let deal = Dealer::new(Kind::Classic).needing(Technique::XWing).deal(1, 0).unwrap();
    assert!(deal.puzzle.rate().techniques.contains_key(&Technique::XWing));
    assert!(
        Dealer::new(Kind::Classic).size(4).level(Level::Expert).deal(1, 0).unwrap_err().cause().contains("too small")
    );
}
