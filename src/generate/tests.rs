use super::{Dealer, Kind, Random};
use crate::grid::{Axis, Cell, Layout, grid_neighbours};
use crate::logic::Technique;
use crate::puzzle::{Level, Puzzle};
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
            (0..200).map(|number| Dealer::new(Kind::Sandwich).level(level).deal(5, number).unwrap().puzzle).collect();
        for puzzle in &puzzles {
            assert!(givens.contains(&puzzle.givens.filled().len()) && puzzle.sandwiches().count() == sums);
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
        let is_connected = |cells: crate::puzzle::CellSet| cells.pieces(|cell| grid_neighbours(9, cell)).len() == 1;
        assert!(puzzle.givens.filled().is_empty() && puzzle.cells().all(|cell| puzzle.cage_of(cell).is_some()));
        assert!(puzzle.cages().all(|cage| (2..=9).contains(&cage.cells.len()) && is_connected(cage.cells)));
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
        "..........2....1938.9..1.5.7.6..358..147.89....3.26..11...37.............6....8.."
    );
}
