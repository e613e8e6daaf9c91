use std::collections::BTreeSet;

use super::{Open, Workbook, name};
use crate::generate::Random;
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::puzzle::{Entry, Level, MarkLevel, Position};
use crate::{Dealer, Technique};

/// Does what the last sentence of some advice says, if it is right. Returns false if it says nothing to do.
fn follow(advice: &str, position: &mut Position, solution: &Grid) -> bool {
    let (conclusion, puzzle) = (advice.rsplit(". ").next().unwrap(), position.puzzle.clone());
    for part in conclusion.split(';') {
        let words: Vec<&str> = part.split([' ', ',', '.']).collect();
        let digits: DigitSet = words.iter().filter_map(|word| Digit::from_char(word.parse().ok()?)).collect();
        for cell in puzzle.cells().filter(|&cell| words.contains(&puzzle.cell_name(cell).as_str())) {
            assert_eq!(digits.contains(solution[cell].unwrap()), conclusion.starts_with("So "), "{advice}");
            match digits.only().filter(|_| conclusion.starts_with("So ")) {
                Some(digit) => position.entries[cell] = Entry::sure(digit),
                None if position.digit(cell).is_none() => position.entries[cell].strikes |= digits,
                None => {}
            }
        }
    }
    conclusion.starts_with("So ") || conclusion.starts_with("Strike ")
}

#[test]
fn doing_what_next_move_says_finishes_any_puzzle() {
    let mut random = Random::new(&[30]);
    let kinds = [
        ("classic", 9),
        ("killer", 6),
        ("thermo+arrow", 6),
        ("sandwich", 6),
        ("kropki+x", 6),
        ("skyscraper", 6),
        ("killer", 9),
    ];
    for round in 0..20 {
        let (kind, size) = kinds[round % kinds.len()];
        let deal =
            kind.parse::<Dealer>().unwrap().size(size).level(Level::ALL[3 - round % 4]).deal(round as u64, 0).unwrap();
        let level = [MarkLevel::Read, MarkLevel::Basic, MarkLevel::Once, MarkLevel::Off, MarkLevel::Read][round % 5];
        let mut position = Position::from(deal.puzzle.clone()).with_mark_level(level);
        position.preferences.next_move = Some(crate::Stage::Answer);
        let mut open = Open::new(Workbook::new(&position));
        while open.text(name::SOLVED).is_empty() {
            let (advice, before) = (open.text(name::NEXT_MOVE), position.clone());
            assert!(follow(&advice, &mut position, &deal.solution.0) && position != before, "{kind}: {advice}");
            if let Some(cell) = random
                .cell(position.puzzle.layout.cells() - position.digits().filled())
                .filter(|_| round % 2 == 1 && random.below(6) == 0)
            {
                position.entries[cell] = Entry::sure(deal.solution.0[cell].unwrap());
            }
            open.copy(&position);
        }
    }
}

#[test]
fn with_no_stored_steps_it_finds_locked_candidates_and_pairs() {
    let mut ideas = BTreeSet::new();
    for technique in [Technique::LockedCandidates, Technique::NakedPair, Technique::HiddenPair] {
        let deal = "classic".parse::<Dealer>().unwrap().needing(technique).deal(1, 0).unwrap();
        let mut position = Position::from(deal.puzzle.clone());
        position.preferences.next_move = Some(crate::Stage::Answer);
        let mut open = Open::new(Workbook::new(&position).without_answer());
        while follow(&open.text(name::NEXT_MOVE), &mut position, &deal.solution.0) {
            ideas.extend(
                ["all lie in", "hold only", "same two places"]
                    .into_iter()
                    .filter(|idea| open.text(name::NEXT_MOVE).contains(idea)),
            );
            open.copy(&position);
        }
        assert_eq!(open.text(name::SOLVED), "Solved", "{}", open.text(name::NEXT_MOVE));
    }
    assert_eq!(ideas.len(), 3, "{ideas:?}");
}

#[test]
fn the_coach_tells_only_as_much_as_is_asked_and_judges_strikes_and_lists() {
    let mut position: Position = "1.....2..3.....4".parse().unwrap();
    let (mut open, said) =
        (Open::new(Workbook::new(&position)), |open: &Open| [name::NEXT_MOVE, name::CHECK].map(|name| open.text(name)));
    assert_eq!(said(&open), ["", ""]);
    open.set("NextMove", &["on"]);
    open.set("CheckMyWork", &["which"]);
    assert_eq!(said(&open), ["Look at r1c4.", "No entry is wrong."]);
    for slip in ["4", "-2", "34"] {
        position.enter(Cell::from_index(1), slip).unwrap();
        open.copy(&position);
        assert_eq!(
            said(&open),
            ["Something is wrong: an entry, a strike or a guess.", "1 entry is wrong. Marked with !: r1c2."]
        );
    }
    position.preferences.checking = crate::Checking::Count;
    assert_eq!(
        said(&Open::new(Workbook::new(&position).without_answer()))[1],
        "Not offered: the answer was left out of this file."
    );
    position.puzzle.givens.0[0] = None;
    assert!(said(&Open::new(Workbook::new(&position)))[1].starts_with("Not offered: the puzzle has several solutions"));
}
