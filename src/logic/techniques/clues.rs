//! Moves that a proof makes from some clues, whether at once or when they are told.

use std::rc::Rc;

use crate::constraint::Ways;
use crate::grid::{CellSet, DigitSet, Grid};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grounds::MOST_SETS;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::origins::Origins;
use crate::logic::piece::Piece;
use crate::logic::proof::Prover;
use crate::logic::technique::Technique;
use crate::words::{all_of, each_once, joined, one_of, sentence, word_count};

/// What a long clue says at sight is told for as many cells at a time as its strikes take this many words.
const MOST_WORDS: usize = 55;

/// Says where to look, and leaves the argument to a proof.
pub(super) struct Clues(pub(super) Piece);

impl Argument for Clues {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (piece, names) = (&self.0, all_of(self.0.names(board)));
        let is_everywhere =
            piece.constraints.iter().all(|&index| board.puzzle().clues[board.bound(index).clue].cells.is_empty());
        let is_more = piece.filled != Piece::of(board, piece.constraints.iter().copied()).cells;
        let look = match board.layout().is_house(piece.filled) {
            true if is_more || is_everywhere => format!("{}, with {names}", board.group(piece.filled).name),
            false if is_everywhere => format!("{}, for {names}", board.names(piece.cells)),
            _ => names,
        };
        Words::new(look, piece.cells, String::new())
    }
}

/// A move whose proof can wait, as one is all but sure to be found.
pub(super) fn owing(board: &Board, technique: Technique, piece: Piece, marks: Candidates) -> Option<Move> {
    Some(Move::striking(board, technique, marks, piece.cells, Clues(piece.clone()))?.owing(piece))
}

/// The same for one clue that has few sets of digits. Any other has to be proved at once.
pub(super) fn of_ways(
    board: &Board,
    technique: Technique,
    piece: Piece,
    ways: &Ways,
    marks: Candidates,
) -> Option<Move> {
    let has_few_sets =
        ways.all().len() <= MOST_SETS && ways.all().iter().all(|way| way.only_part().is_some_and(|part| part.uses_all));
    if has_few_sets { owing(board, technique, piece, marks) } else { proving(board, technique, &piece, marks) }
}

/// The move against as many of the marks as one proof will do for.
pub(super) fn proving(board: &Board, technique: Technique, piece: &Piece, marks: Candidates) -> Option<Move> {
    proving_after(board, technique, piece, marks, Rc::new(Clues(piece.clone())))
}

/// The same, for a proof that the words of `topic` open.
pub(super) fn proving_after(
    board: &Board,
    technique: Technique,
    piece: &Piece,
    marks: Candidates,
    topic: Rc<dyn Argument>,
) -> Option<Move> {
    let known =
        (!marks.is_empty()).then(|| board.facts.unproved.known(&piece.key(), &board.lists))?.unwrap_or_default();
    let marks = Some(marks.common(&board.marks()).without(&known)).filter(|marks| !marks.is_empty())?;
    let proof = prover(board, piece, &*topic).prove(&marks, &Candidates::default());
    if proof.is_none() {
        board.facts.unproved.keep(piece.key(), &board.lists, known.joined(&marks));
    }
    Some(proof?.into_move(board, technique, topic))
}

fn prover<'a>(board: &'a Board<'a>, piece: &Piece, topic: &dyn Argument) -> Prover<'a> {
    let opening = topic.words(&Lesson { board, origins: &Origins::default(), strikes: Candidates::default() });
    Prover::new(board, piece, CellSet::EMPTY).after(word_count(&opening.argument))
}

/// The first of the steps that make good a move which owes its proof.
pub(in crate::logic) fn next_proof(board: &Board, owed: &Move, piece: &Piece) -> Move {
    let wanted = owed.strikes.common(&board.marks());
    let spare = owed.reads.iter().fold(wanted, |all, &index| all.joined(&board.struck_by(index)));
    let by_proof = || {
        let prover = prover(board, piece, &*owed.argument);
        // Where the way to a mark is too long, other strikes of the same reading are stepping stones.
        let proof = prover.prove(&wanted, &spare).or_else(|| prover.prove(&spare.without(&wanted), &spare))?;
        Some(proof.into_move(board, owed.technique, owed.argument.clone()))
    };
    let found = owed.reads.iter().find_map(|&index| at_sight(board, index, &wanted)).or_else(by_proof);
    // It keeps its name, as the marks and the dealer have already counted on it.
    let found = found.unwrap_or_else(|| unshown(owed.technique, piece, wanted, owed.argument.clone()));
    Move { reads: owed.reads.clone(), ..found }
}

/// What a rule has its own words for: the marks that a clue strikes on an empty board.
struct AtSight(usize, String);

fn at_sight(board: &Board, index: usize, wanted: &Candidates) -> Option<Move> {
    let (bound, mut lists) = (board.bound(index), Grid::default().to_lists(board.layout().size));
    let clue = board.clue_of(index);
    let said = (clue.rule.at_sight)(&clue)?;
    bound.constraint.read(&mut lists);
    let marks = board.marks().gone_from(&lists);
    let first = Some(marks.common(wanted).cells()).filter(|cells| !cells.is_empty())?;
    let marks = first.iter().chain(marks.cells() - first).fold(Candidates::default(), |told, cell| {
        let more = told.with(CellSet::of(cell), marks.at(cell));
        if word_count(&board.list_strikes(&more)) <= MOST_WORDS { more } else { told }
    });
    Some(
        Move::striking(board, Technique::Reading, marks, bound.cells, AtSight(index, said))?
            .resting_on(Candidates::default()),
    )
}

impl Argument for AtSight {
    fn words(&self, lesson @ Lesson { board, .. }: &Lesson) -> Words {
        let name = board.puzzle().name_of(board.bound(self.0));
        let argument = format!("Take {name}. {}", self.1);
        Words { argument, ..Clues(Piece::of(board, [self.0])).words(lesson) }
    }
}

/// That no filling has some marks, where the cases are too many to show.
struct Unshown {
    piece: Piece,
    topic: Rc<dyn Argument>,
}

pub(super) fn unshown(technique: Technique, piece: &Piece, marks: Candidates, topic: Rc<dyn Argument>) -> Move {
    let first = Candidates::of(marks.cells().first().into_iter().collect(), DigitSet::up_to(9));
    let strikes = if piece.cells.meets(marks.cells()) { marks.common(&first) } else { marks };
    Move { strikes, ..Move::new(technique, piece.cells, Unshown { piece: piece.clone(), topic }) }
}

impl Argument for Unshown {
    fn words(&self, lesson @ Lesson { board, strikes, .. }: &Lesson) -> Words {
        let topic = self.topic.words(lesson);
        let clues = self.piece.constraints.iter().map(|&index| board.clue_of(index));
        let rules = each_once(clues.map(|clue| (clue.rule.sentence)(&clue)).chain([topic.argument.clone()]));
        let rules = joined(rules.iter().filter(|rule| !rule.is_empty()), " ");
        let task = format!("no way to fill {} fits {}", board.names_with_lists(self.piece.open(board)), topic.look);
        let tried =
            strikes.strikes().first().map(|&(cell, digits)| format!("with {} in {}", one_of(digits), board.name(cell)));
        let verdict = sentence(&format!("{}, {task}", tried.unwrap_or_default()));
        let teaser = format!("{rules} Try the marks there one at a time. It takes many cases.");
        Words { argument: format!("{rules} {verdict} Seeing that takes more cases than can be shown."), ..topic }
            .teased(teaser)
    }
}
