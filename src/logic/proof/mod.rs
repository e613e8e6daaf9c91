//! Proofs that a person can check: a line of plain inferences, and at most six cases that are each such a line.

mod line;
mod outline;
mod prover;
mod words;

use std::rc::Rc;

pub(super) use line::Line;
pub(super) use outline::Proof;
pub(super) use prover::Prover;
pub(super) use words::Narrator;

use super::board::Board;
use super::moves::{Argument, Lesson, Move, Words};
use super::technique::Technique;
use crate::grid::CellSet;

impl Proof {
    /// The move that it proves. The words of `topic` open it.
    pub(super) fn into_move(self, board: &Board, technique: Technique, topic: Rc<dyn Argument>) -> Move {
        let (strikes, rests_on) = (self.strikes, self.rests_on(board));
        let spoken: CellSet = self.lines().map(|line| line.cells() - line.goal.cells()).collect();
        let evidence = Some(spoken | rests_on.cells()).filter(|cells| !cells.is_empty()).unwrap_or(strikes.cells());
        Move { strikes, ..Move::new(technique, evidence, Proved { topic, proof: self }).resting_on(rests_on) }
    }
}

struct Proved {
    topic: Rc<dyn Argument>,
    proof: Proof,
}

impl Argument for Proved {
    fn words(&self, lesson: &Lesson) -> Words {
        let (topic, board) = (self.topic.words(lesson), lesson.board);
        let told = words::tell(board, &self.proof);
        let opened = |rest: &str| [&topic.argument, rest].join(" ").trim().to_owned();
        let case = |(line, text): (&Line, String)| words::case(board, line, text);
        Words {
            argument: opened(&told.lead),
            teaser: Some(opened(&told.teaser)),
            cases: self.proof.cases.iter().zip(told.cases).map(case).collect(),
            ..topic.clone()
        }
    }
}
