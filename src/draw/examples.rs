//! An example of each rule that some puzzles use.

use super::figure::Figure;
use crate::constraint::Constraint;
use crate::grid::{Axis, Cell, CellSet, Digit, DigitSet, Grid, GroupKind, Layout, cell_at};
use crate::puzzle::{Draft, Position, Puzzle, Shown};
use crate::rules::{Clue, Form, Stated, unmarked_pairs};
use crate::search::{Limits, Solver};
use crate::words::{capitalised, each_once};

/// The digits that an example prefers, so that it shows no pattern but its rule. A 1 fits too many rules.
const PREFERRED: [u8; 9] = [6, 3, 8, 4, 7, 2, 9, 5, 1];
/// An example of about this many cells is best.
const BEST_CELLS: usize = 4;
const NODES: u64 = 2_000;

/// The boards first, and then the clues.
pub(super) fn of(puzzles: &[&Puzzle]) -> Vec<Figure> {
    let boards = each_once(puzzles.iter().map(|puzzle| puzzle.board_sentence()));
    let with_board = |sentence: &String| puzzles.iter().find(|puzzle| puzzle.board_sentence() == *sentence);
    let mut figures: Vec<Figure> = boards.iter().filter_map(|own| board(with_board(own)?, boards.len() == 1)).collect();
    let clues = puzzles.iter().flat_map(|puzzle| puzzle.stated().filter(|clue| !puzzle.is_left(clue)));
    let clues: Vec<(String, Stated)> = clues.map(|clue| (caption(&clue), clue)).collect();
    for words in each_once(clues.iter().map(|(words, _)| words)) {
        let best =
            clues.iter().filter(|(own, _)| own == words).map(|(_, clue)| clue).min_by_key(|clue| clumsiness(clue));
        figures.extend(best.map(|clue| of_clue(clue, words).unwrap_or_else(|| in_words_only(clue, words))));
    }
    figures
}

fn caption(clue: &Stated) -> String {
    let is_a_marked_pair = unmarked_pairs(std::slice::from_ref(clue.clue)).is_some();
    let unmarked = unmarked_pairs(clue.others).filter(|_| is_a_marked_pair).map(|(words, _)| format!(" {words}"));
    (clue.rule.sentence)(clue) + &unmarked.unwrap_or_default()
}

/// A tall example comes out small, and one that runs backwards is misread.
fn clumsiness(clue: &Stated) -> usize {
    let rows = each_once(clue.every_cell().iter().map(|cell| cell.index() / clue.layout.size)).len();
    let seen = clue.number("visible").map_or(0, |seen| seen.abs_diff(3) as usize);
    let is_backwards = clue.cells.first() > clue.cells.last();
    3 * usize::from(is_backwards) + 3 * rows.max(2) + 2 * clue.every_cell().len().abs_diff(BEST_CELLS) + seen
}

/// A row, a column and a shaded box, with any diagonals. A cracked board has a shaded run.
fn board(puzzle: &Puzzle, is_alone: bool) -> Option<Figure> {
    let bare = Draft { givens: Grid::default(), clues: Vec::new(), shown: Shown::default(), ..Draft::from(puzzle) };
    let (bare, first) = (bare.build().ok()?, Cell::from_index(0));
    let houses = bare.layout.houses().iter();
    let shown = houses.filter(|house| house.cells.contains(first) || house.kind == GroupKind::Diagonal);
    let run = bare.layout.groups_of(GroupKind::Run).map(|run| run.cells).max_by_key(|cells| cells.len());
    let position = filled(&bare, run.unwrap_or_else(|| shown.map(|house| house.cells).collect()))?;
    let shaded = run.or_else(|| bare.layout.regions.iter().copied().find(|region| region.contains(first)));
    // Diagonals are shaded already.
    let shaded = shaded.filter(|_| !bare.layout.diagonals.any()).unwrap_or_default();
    let heading = match is_alone {
        true => "Every puzzle".to_owned(),
        false => capitalised(&bare.variant().replace("classic", "rows, columns and boxes")),
    };
    let pointer = match run {
        _ if shaded.is_empty() => "",
        Some(_) => " There are no rows or columns. The cells of one line are shaded here.",
        None if bare.layout.is_jigsaw() => " One region is shaded here.",
        None => " One box is shaded here.",
    };
    Some(Figure {
        caption: puzzle.board_sentence() + pointer,
        shaded,
        is_example: true,
        ..Figure::new(position, heading)
    })
}

/// For a rule that no plain board can show by itself.
fn in_words_only(clue: &Stated, words: &str) -> Figure {
    let figure = Figure::new(Puzzle::empty(Layout::plain(clue.layout.size)).into(), capitalised(clue.rule.variant));
    Figure { caption: words.to_owned(), crop: Some(CellSet::EMPTY), is_example: true, ..figure }
}

/// A clue on a plain board with no givens, so that it spoils nothing.
fn alone(stated: &Stated) -> Option<Puzzle> {
    let (size, mut clue) = (stated.layout.size, Clue::clone(stated.clue));
    let is_cell_by_cell =
        stated.lowered().iter().all(|own| matches!(own, Constraint::Allowed(..) | Constraint::Pairs(_)));
    clue.cells.truncate(if clue.rule.form == Form::Marks && is_cell_by_cell { 1 } else { usize::MAX });
    if stated.as_line_sum().is_some() {
        // This sum takes a few cells on any board, where the puzzle's own may be 0.
        clue = Clue::line_sum(size, (Axis::Row, 0), 2 * size as u32 - 3);
    }
    let with = |clues: &[&Clue]| {
        let mut draft = Draft::new(size).ok()?;
        clues.iter().for_each(|&clue| draft.add("", clue.clone()));
        let demands = |puzzle: &Puzzle| !puzzle.constraints.is_empty() || puzzle.group_cells().count() > 3 * size;
        draft.build().ok().filter(demands)
    };
    // Some clues say nothing without another of their kind.
    let sibling = || stated.others.iter().find(|other| other.rule == clue.rule && **other != clue);
    with(&[&clue]).or_else(|| with(&[&clue, sibling()?]))
}

fn of_clue(clue: &Stated, words: &str) -> Option<Figure> {
    let (puzzle, size) = (alone(clue)?, clue.layout.size);
    let middle = cell_at(size, size / 2, size / 2);
    let groups = |kind| puzzle.layout.groups_of(kind).map(|group| group.cells);
    let apart: CellSet = groups(GroupKind::Apart).filter(|cells| cells.contains(middle)).collect();
    let on_clue = puzzle.clues.iter().map(Clue::every_cell).collect::<CellSet>()
        | puzzle.constraints.iter().map(|bound| bound.cells).collect();
    let (shown, crop) = match groups(GroupKind::Extra).next() {
        _ if !apart.is_empty() => (CellSet::of(middle), apart),
        Some(house) if on_clue.is_empty() => (house, puzzle.layout.cells()),
        // One box is enough of a rule that holds everywhere.
        _ if clue.rule.form == Form::Board => (puzzle.layout.regions[0], puzzle.layout.regions[0]),
        _ => (on_clue, on_clue),
    };
    let position = filled(&puzzle, shown)?;
    let (shaded, pointer) = match position.digit(middle).filter(|_| !apart.is_empty()) {
        Some(digit) => (apart.without(middle), format!(" Here no shaded cell can be {digit}.")),
        None => (filling(&position), String::new()),
    };
    let figure = Figure::new(position, capitalised(clue.rule.variant));
    Some(Figure { caption: format!("{words}{pointer}"), shaded, crop: Some(crop), is_example: true, ..figure })
}

/// What lies between the crusts, if the clue is a sandwich.
fn filling(position: &Position) -> CellSet {
    let lists = position.digits().to_lists(position.puzzle.size());
    let sandwiches = position.puzzle.ways().filter(|(_, ways)| ways.as_sandwich().is_some());
    sandwiches.filter_map(|(_, ways)| Some(ways.cells_of(&ways.surviving(&lists).next()?.filling()))).collect()
}

/// Digits for some cells, which a solution has, and which differ where they can.
fn filled(puzzle: &Puzzle, cells: CellSet) -> Option<Position> {
    let (solver, mut lists) = (Solver::new(puzzle), Grid::default().to_lists(puzzle.size()));
    let (mut solution, mut used) = (solver.solve(&lists, Limits::default().solutions(1)).first?, DigitSet::EMPTY);
    for cell in cells {
        let mut digits: Vec<Digit> =
            PREFERRED.into_iter().filter_map(Digit::new).filter(|&digit| lists[cell].contains(digit)).collect();
        digits.sort_by_key(|&digit| used.contains(digit));
        let with = |digit: Digit| {
            let mut lists = lists;
            lists[cell] = DigitSet::of(digit);
            let grid = Grid::from_fn(|cell| lists[cell].only());
            (!puzzle.has_repeats(&grid)).then(|| solver.find(&lists, Limits::PATIENT.nodes(NODES)).first)?
        };
        solution = digits.into_iter().find_map(with).unwrap_or(solution);
        lists[cell] = solution.0[cell].into_iter().collect();
        used |= lists[cell];
    }
    Some(Position::solved(puzzle, &Grid::from_fn(|cell| solution.0[cell].filter(|_| cells.contains(cell)))))
}

#[cfg(test)]
mod tests {
    use crate::{Dealer, Level, Puzzle};

    #[test]
    fn each_example_shows_its_own_rule_and_loses_no_sentence() {
        let deal = |kind: &str| kind.parse::<Dealer>().unwrap().level(Level::Easy).deal(2, 0).unwrap().puzzle;
        let puzzles = ["kropki", "sandwich", "jigsaw", "odd-even+anti-knight"].map(deal);
        let figures = super::of(&puzzles.iter().collect::<Vec<&Puzzle>>());
        for sentence in puzzles.iter().flat_map(Puzzle::sentences) {
            assert!(figures.iter().any(|figure| figure.caption.contains(&sentence)), "{sentence}");
        }
        assert_eq!([&figures[0].heading, &figures[1].heading], ["Rows, columns and boxes", "Jigsaw"]);
        let named = |heading: &'static str| figures.iter().filter(move |figure| figure.heading == heading);
        for dot in named("Kropki") {
            let digits = dot.position.digits();
            assert_eq!((dot.crop.unwrap().len(), digits.filled().len()), (2, 2));
            assert!(digits.filled().iter().any(|cell| digits[cell].unwrap().get() > 2));
        }
        assert_eq!(named("Kropki").count(), 2);
        assert!(named("Sandwich").next().unwrap().shaded.len() >= 2);
    }

    #[test]
    fn a_rule_that_no_plain_board_can_show_keeps_its_words() {
        let text = r#"{"size": 4, "givens": "................", "boxes": false, "clues": [{"rule": "palindrome", "cells": [0, 1, 5]}]}"#;
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(super::of(&[&puzzle])[1].caption, puzzle.sentences()[1]);
    }
}
