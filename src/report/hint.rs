//! The next step, a stage at a time.

use std::fmt;

use super::{Report, json};
use crate::draw::{Pages, Printer, TextBoard};
use crate::grid::{Cell, Digit, DigitSet};
use crate::logic::{Step, Technique};
use crate::marks::Marks;
use crate::puzzle::{Position, Stage};
use crate::search::Verdict;
use crate::session::Session;
use crate::words::{all_of, joined};
use crate::{Notice, NoticeKind};

/// The easiest next step, or what stands in its way. It prints as much as its stage tells.
#[derive(Debug, Clone)]
pub struct Hint {
    position: Position,
    step: Step,
    stage: Stage,
    other_mistakes: usize,
    has_several_solutions: bool,
}

impl Hint {
    /// The hint at its first stage.
    pub fn new(session: &Session) -> Self {
        let (position, check) = (session.position().clone(), session.check());
        let step = position.hint_after(&check, position.mark_level());
        let other_mistakes =
            if step.technique == Technique::Mistake { check.mistakes.len().saturating_sub(1) } else { 0 };
        // With a rule left to the person, several solutions are no fault of the puzzle.
        let has_several_solutions = check.solutions.verdict() == Verdict::Several
            && position.puzzle.left().is_empty()
            && step.technique != Technique::Solved;
        Self { position, step, stage: Stage::Look, other_mistakes, has_several_solutions }.at(Stage::Look)
    }

    /// [Why](Position::why) a mark is gone from the position's own marks, told whole.
    pub fn why(position: &Position, cell: Cell, digit: Digit) -> Self {
        let step = position.why(cell, digit, position.mark_level());
        Self { position: position.clone(), step, stage: Stage::Answer, other_mistakes: 0, has_several_solutions: false }
    }

    /// The same hint at another stage. One that is no step spoils nothing, and is always told whole.
    #[must_use]
    pub fn at(self, stage: Stage) -> Self {
        Self { stage: if self.step.is_remark() { Stage::Answer } else { stage }, ..self }
    }

    /// The stage that tells more, if any does.
    pub fn next_stage(&self) -> Option<Stage> {
        [Stage::Why, Stage::Answer].into_iter().find(|&stage| stage > self.stage)
    }

    /// The stage that it is at.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The lists that the step speaks of.
    pub fn marks(&self) -> Marks {
        self.position.marks_to_teach(self.position.mark_level(), &self.step.lists)
    }

    /// The board for a terminal, with the lists that its words speak of.
    pub fn board(&self) -> TextBoard {
        // Before the answer, the list of a cell that is about to be set would give its digit away.
        let has_lists = self.stage == Stage::Answer || self.stage == Stage::Why && self.step.place.is_empty();
        let lists =
            self.step.lists.iter().filter(|(cell, _)| self.stage == Stage::Answer || self.step.evidence.contains(cell));
        match lists.copied().collect::<Vec<(Cell, DigitSet)>>() {
            lists if has_lists && !lists.is_empty() => TextBoard::with_marks(&Marks::only(&self.position, &lists)),
            _ => TextBoard::new(&self.position),
        }
        .highlighting(self.cells())
    }

    /// What it prints, less the lines of its cases, for a front end that shows those one at a time.
    pub fn without_cases(&self) -> String {
        Self { step: Step { cases: Vec::new(), ..self.step.clone() }, ..self.clone() }.to_string()
    }

    /// At the last stage, the marks that it takes to be gone, if no set digit accounts for them.
    pub fn rests_on_in_words(&self) -> Option<String> {
        let of_cell = |marks: &[(Cell, Digit)]| {
            format!("{} from {}", all_of(marks.iter().map(|mark| mark.1)), self.position.puzzle.cell_name(marks[0].0))
        };
        let marks = joined(self.step.rests_on.chunk_by(|a, b| a.0 == b.0).map(of_cell), "; ");
        (self.stage == Stage::Answer && !marks.is_empty()).then(|| format!("It rests on marks that are gone: {marks}."))
    }

    /// The whole step.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The cells to point at, which give no more away than its words.
    pub fn cells(&self) -> Vec<Cell> {
        let step = &self.step;
        let changed = step.place.iter().chain(&step.strike).map(|&(cell, _)| cell);
        if self.stage == Stage::Answer {
            step.evidence.iter().copied().chain(changed).collect()
        } else {
            step.area.clone()
        }
    }

    /// How many mistakes there are beside the one that it names.
    pub fn other_mistakes(&self) -> usize {
        self.other_mistakes
    }

    /// What to know before following it.
    pub fn notices(&self) -> Vec<Notice> {
        let several = "This puzzle has several solutions, so steps alone cannot finish it. \
            Check that every given, clue and rule was copied";
        self.has_several_solutions.then(|| Notice::new(NoticeKind::SeveralSolutions, several)).into_iter().collect()
    }

    /// The whole step, drawn on its board, and then each of its cases.
    pub fn pages(&self) -> Pages {
        Printer::new().step(&self.position, self.position.mark_level(), &self.step)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = &self.step;
        match self.stage {
            Stage::Look => f.write_str(&step.look),
            Stage::Why => write!(f, "{} {}: {}", step.look, step.heading(), step.why),
            Stage::Answer if step.is_remark() => f.write_str(&step.text),
            Stage::Answer => write!(f, "{}: {step}", step.heading()),
        }
    }
}

impl Report for Hint {
    /// It has every stage.
    fn to_json(&self) -> String {
        json::step(&self.position.puzzle, &self.step).to_string()
    }

    fn is_bad_news(&self) -> bool {
        self.step.technique == Technique::NoSolution
    }
}
