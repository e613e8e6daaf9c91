//! Figures that teach: a step on its board, a whole solution, and an example of each rule.

use super::figure::Figure;
use crate::grid::{Cell, DigitSet, Grid};
use crate::logic::{Step, Technique};
use crate::puzzle::{Draft, Entry, MarkLevel, Position, Puzzle, Shown};
use crate::rules::Clue;
use crate::search::Limits;
use crate::words::{all_of, capitalised, joined};

/// A run of singles shares a picture, up to this many.
const SINGLES_IN_A_PICTURE: usize = 8;

pub(super) fn step(position: &Position, level: MarkLevel, steps: &[Step], heading: String) -> Figure {
    let caption = match steps {
        [step] => step.text.clone(),
        _ => {
            let placed = |step: &Step| {
                joined(
                    step.place.iter().map(|&(cell, digit)| {
                        format!("{} is {digit} ({})", position.puzzle.cell_name(cell), step.technique)
                    }),
                    "",
                )
            };
            format!("In this order: {}.", all_of(steps.iter().map(placed)))
        }
    };
    let marks = Some(position.marks_to_teach(level));
    Figure { marks, steps: steps.to_vec(), caption, ..Figure::new(position.clone(), heading) }
}

pub(super) fn walk(puzzle: &Puzzle, steps: &[Step]) -> Vec<Figure> {
    let is_single = |step: &Step| matches!(step.technique, Technique::NakedSingle | Technique::HiddenSingle);
    let (mut position, mut told) = (Position::from(puzzle.clone()), 0);
    let mut figures =
        vec![Figure { caption: puzzle.rules_in_words(), ..Figure::new(position.clone(), puzzle.title()) }];
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)).flat_map(|run| run.chunks(SINGLES_IN_A_PICTURE)) {
        let heading = match run {
            [step] => format!("{}. {}", told + 1, capitalised(&step.technique.to_string())),
            _ => format!("{} to {}. Singles", told + 1, told + run.len()),
        };
        figures.push(step(&position, MarkLevel::Basic, run, heading));
        run.iter().flat_map(|step| &step.place).for_each(|&(cell, digit)| position.entries[cell] = Entry::sure(digit));
        run.iter()
            .flat_map(|step| &step.strike)
            .for_each(|&(cell, digit)| position.entries[cell].strikes |= DigitSet::of(digit));
        told += run.len();
    }
    figures
}

/// For each rule that the puzzles use, a board with one clue of it and digits that meet it.
pub(super) fn rules(puzzles: &[&Puzzle]) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for puzzle in puzzles {
        let clues = puzzle
            .stated()
            .filter(|clue| !puzzle.is_left(clue))
            .map(|clue| (Some(clue.clue), (clue.rule.sentence)(&clue)));
        for (clue, caption) in [(None, puzzle.board_sentence())].into_iter().chain(clues) {
            if figures.iter().all(|figure| figure.caption != caption) {
                let heading = capitalised(clue.map_or("every puzzle", |clue| clue.rule.variant));
                figures
                    .extend(example(puzzle, clue).map(|position| Figure { caption, ..Figure::new(position, heading) }));
            }
        }
    }
    figures
}

/// The digits are those of a board with no givens, so they spoil nothing.
fn example(puzzle: &Puzzle, clue: Option<&Clue>) -> Option<Position> {
    let clues = clue.map(|clue| (String::new(), clue.clone())).into_iter().collect();
    let board =
        Draft { givens: Grid::default(), clues, shown: Shown::default(), ..Draft::from(puzzle) }.build().ok()?;
    let (solution, first) = (board.solve(Limits::default().solutions(1)).first?, Cell::from_index(0));
    let shown = match clue.map(Clue::every_cell) {
        None => board.layout.houses().iter().map(|house| house.cells).filter(|cells| cells.contains(first)).collect(),
        Some(cells) if cells.is_empty() => board.layout.cells(),
        Some(cells) => cells,
    };
    Some(Position::solved(&board, &Grid::from_fn(|cell| solution.0[cell].filter(|_| shown.contains(cell)))))
}
