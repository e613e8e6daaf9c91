//! Figures that teach: a step on its board, and a whole solution.

use super::figure::Figure;
use crate::grid::DigitSet;
use crate::logic::{Step, Technique};
use crate::puzzle::{Entry, MarkLevel, Position, Puzzle};
use crate::search::{Limits, Verdict};
use crate::words::{all_of, capitalised, joined, sentence};

/// A run of singles shares a picture, up to this many.
const SINGLES_IN_A_PICTURE: usize = 8;

fn has_guess(steps: &[Step]) -> bool {
    steps.iter().any(|step| step.technique == Technique::Guess)
}

/// A guess is not the setter's digit if the puzzle has several solutions.
pub(super) fn doubt(puzzle: &Puzzle, steps: &[Step]) -> Option<&'static str> {
    (has_guess(steps) && puzzle.solve(Limits::default()).verdict() == Verdict::Several)
        .then_some("the rules that are checked allow several solutions, so a guess may not be the setter's digit")
}

pub(super) fn step(
    position: &Position,
    level: MarkLevel,
    steps: &[Step],
    heading: String,
    doubt: Option<&str>,
) -> Figure {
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
    let caption = joined([caption].into_iter().chain(doubt.filter(|_| has_guess(steps)).map(sentence)), " ");
    let marks = Some(position.marks_to_teach(level, if let [step] = steps { &step.lists } else { &[] }));
    Figure { marks, steps: steps.to_vec(), caption, ..Figure::new(position.clone(), heading) }
}

/// The figure of some steps, and then one for each of their cases.
pub(super) fn with_cases(figure: Figure) -> Vec<Figure> {
    let cases = figure.steps.iter().flat_map(|step| {
        (1..).zip(&step.cases).map(|(number, case)| Figure {
            steps: vec![step.of_case(case)],
            heading: format!("Case {number} of {}", step.cases.len()),
            caption: case.text.clone(),
            ..figure.clone()
        })
    });
    [figure.clone()].into_iter().chain(cases).collect()
}

pub(super) fn walk(puzzle: &Puzzle, steps: &[Step], doubt: Option<&str>) -> Vec<Figure> {
    let is_single = |step: &Step| matches!(step.technique, Technique::NakedSingle | Technique::HiddenSingle);
    let (mut position, mut told) = (Position::from(puzzle.clone()), 0);
    let mut figures =
        vec![Figure { caption: puzzle.rules_in_words(), ..Figure::new(position.clone(), puzzle.title()) }];
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)).flat_map(|run| run.chunks(SINGLES_IN_A_PICTURE)) {
        let heading = match run {
            [step] => format!("{}. {}", told + 1, capitalised(&step.technique.to_string())),
            _ => format!("{} to {}. Singles", told + 1, told + run.len()),
        };
        figures.extend(with_cases(step(&position, MarkLevel::Basic, run, heading, doubt)));
        run.iter().flat_map(|step| &step.place).for_each(|&(cell, digit)| position.entries[cell] = Entry::sure(digit));
        run.iter()
            .flat_map(|step| &step.strike)
            .for_each(|&(cell, digit)| position.entries[cell].strikes |= DigitSet::of(digit));
        told += run.len();
    }
    figures
}
