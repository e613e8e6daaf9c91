//! A move that a technique finds: what it does, what it rests on, and the evidence that its words are made from.

use std::rc::Rc;

use super::board::Board;
use super::candidates::{Candidates, Claim};
use super::origins::{Origin, Origins};
use super::piece::Piece;
use super::step::Case;
use super::technique::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group};

/// Evidence, which is put into words only if its move is told.
pub(super) trait Argument {
    fn words(&self, lesson: &Lesson) -> Words;
}

/// What a move is told on.
pub(super) struct Lesson<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) origins: &'a Origins,
    pub(super) strikes: Candidates,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Words {
    /// What follows "Look at".
    pub(super) look: String,
    pub(super) area: CellSet,
    /// The argument. If it would give a digit away, `teaser` stands in for it.
    pub(super) argument: String,
    pub(super) teaser: Option<String>,
    pub(super) cases: Vec<Case>,
    pub(super) chain: Vec<Claim>,
}

impl Words {
    pub(super) fn new(look: impl Into<String>, area: CellSet, argument: String) -> Self {
        Self { look: look.into(), area, argument, ..Self::default() }
    }

    pub(super) fn in_group(group: &Group, argument: String) -> Self {
        Self::new(&group.name, group.cells, argument)
    }

    pub(super) fn teased(self, teaser: impl Into<String>) -> Self {
        Self { teaser: Some(teaser.into()), ..self }
    }
}

#[derive(Clone)]
pub(super) struct Move {
    pub(super) technique: Technique,
    pub(super) place: Option<(Cell, Digit)>,
    pub(super) strikes: Candidates,
    pub(super) evidence: CellSet,
    /// The marks whose absence the argument may use. At first they are all those of the evidence.
    pub(super) rests_on: Candidates,
    pub(super) argument: Rc<dyn Argument>,
    /// For a reading, the constraints that are read.
    pub(super) reads: Vec<usize>,
    /// The piece from which its strikes are still to be proved, once it is known which are needed.
    pub(super) owed: Option<Rc<Piece>>,
}

impl Move {
    pub(super) fn new(technique: Technique, evidence: CellSet, argument: impl Argument + 'static) -> Self {
        let (rests_on, argument) = (Candidates::of(evidence, DigitSet::up_to(9)), Rc::new(argument));
        let strikes = Candidates::default();
        Self { technique, place: None, strikes, evidence, rests_on, argument, reads: Vec::new(), owed: None }
    }

    /// The move that strikes these marks, if any of them is still there.
    pub(super) fn striking(
        board: &Board,
        technique: Technique,
        marks: Candidates,
        evidence: CellSet,
        argument: impl Argument + 'static,
    ) -> Option<Self> {
        let strikes = Some(marks.common(&board.marks())).filter(|strikes| !strikes.is_empty())?;
        Some(Self { strikes, ..Self::new(technique, evidence, argument) })
    }

    pub(super) fn placing(self, cell: Cell, digit: Digit) -> Self {
        Self { place: Some((cell, digit)), ..self }
    }

    pub(super) fn resting_on(self, rests_on: Candidates) -> Self {
        Self { rests_on, ..self }
    }

    pub(super) fn owing(self, piece: Piece) -> Self {
        Self { owed: Some(Rc::new(piece)), ..self }
    }

    pub(super) fn make(&self, board: &mut Board) {
        board.strike_all(&self.strikes);
        if let Some((cell, digit)) = self.place {
            board.place(cell, digit);
        }
    }

    /// Makes the move, and notes that it took its marks.
    pub(super) fn make_noting(&self, board: &mut Board, origins: &mut Origins) {
        for (cell, digit) in self.strikes.common(&board.marks()).pairs() {
            let clue = self.reads.iter().find(|&&index| board.bound(index).cells.contains(cell));
            origins.note(cell, digit, clue.map_or(Origin::Step(self.technique), |&index| Origin::Clue(index)));
        }
        self.make(board);
    }
}

/// "So r1c1 is 4.", or "Strike 4 from r1c1."
pub(super) fn conclusion(board: &Board, place: Option<(Cell, Digit)>, strikes: &Candidates) -> String {
    match place {
        Some((cell, digit)) => format!("So {} is {digit}.", board.name(cell)),
        None if strikes.is_empty() => String::new(),
        None => format!("Strike {}.", board.list_strikes(strikes)),
    }
}
