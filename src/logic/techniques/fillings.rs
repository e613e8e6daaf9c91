//! Techniques that go through the ways to fill a few cells: those of any clue, or of a house with its clues.

use crate::constraint::{Constraint, Ways};
use crate::grid::{CellSet, Group};
use crate::logic::Technique::{ClueDigit, CluesInHouse, ExactReading};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::faults::minimal;
use crate::logic::moves::{Move, Words};
use crate::logic::piece::Piece;
use crate::words::all_of;

/// A person does not hold more clues than this in mind at once.
const MOST_CLUES_IN_A_HOUSE: usize = 3;

/// Looks at each piece of a clue that has at most this many open cells: a stretch of a line, a
/// constraint, or all of a clue. Ways of a tuned family have techniques of their own.
pub(super) fn of_clue(board: &Board, most_cells: usize) -> Option<Move> {
    let constraint = |piece: &Piece| &board.bound(piece.constraints[0]).constraint;
    let is_tuned = |piece: &Piece| constraint(piece).as_ways().is_some_and(Ways::has_family);
    let argue = |piece: &Piece| (2..=most_cells).contains(&piece.open().len()).then(|| clue_move(piece))?;
    let alone = |part: Piece| match constraint(&part) {
        Constraint::Pairs(pairs) if pairs.cells.len() > most_cells => {
            let mut stretches = pairs.cells.windows(most_cells).map(|cells| cells.iter().copied().collect());
            stretches.find_map(|cells| argue(&Piece { filled: cells, cells, ..part.clone() }))
        }
        _ => argue(&part),
    };
    Piece::clues(board)
        .filter(|clue| !is_tuned(clue))
        .find_map(|clue| clue.parts().find_map(alone).or_else(|| (clue.constraints.len() > 1).then(|| argue(&clue))?))
}

/// The marks that no filling goes with: its own cells' if there are any, or else one digit's round it.
fn unfit(piece: &Piece) -> Candidates {
    let board = piece.board;
    let work = || {
        let mut doubted = piece.excluded(&piece.filling(board.lists)?).common(&board.marks());
        let mut refuted = |marks: &mut dyn Iterator<Item = Claim>| {
            let mut refuted = Candidates::default();
            for marks in marks {
                if doubted.covers(marks) {
                    match piece.filling(piece.assuming(marks)) {
                        Some(filling) => doubted = doubted.common(&piece.excluded(&filling)),
                        None => refuted.add(marks.cells, marks.digits),
                    }
                }
            }
            Some(refuted).filter(|refuted| !refuted.is_empty())
        };
        refuted(&mut piece.own_marks())
            .or_else(|| board.digits().iter().find_map(|digit| refuted(&mut piece.marks_round(digit).into_iter())))
    };
    // Marks round a piece go without changing its lists, and another digit's may then be due.
    let known = board.facts.unfit.get(piece, work);
    let marks = match known.map(|marks| marks.common(&board.marks())) {
        Some(marks) if marks.is_empty() => board.facts.unfit.renew(piece, work),
        marks => marks,
    };
    marks.unwrap_or_default()
}

fn clue_move(piece: &Piece) -> Option<Move> {
    let (board, strikes) = (piece.board, unfit(piece).strikes());
    let (cell, digits) = *strikes.first()?;
    let (technique, ending) = match piece.cells.contains(cell) {
        true => (ExactReading, "Cells that see each other differ, so some marks are in no way.".to_owned()),
        false => {
            (ClueDigit, format!("Every way has {digits} where some other cells see it, so those cannot be {digits}."))
        }
    };
    board.striking(technique, strikes, piece.cells, |_| {
        let (name, lists) = (all_of(piece.names()), board.names_with_lists(piece.open()));
        let clue = board.puzzle().clue(board.bound(piece.constraints[0]).clue);
        let rule = (clue.rule.sentence)(&clue);
        Words::new(&name, piece.cells, format!("{rule} For {name}, go through the ways to fill {lists}. {ending}"))
    })
}

/// The clues that run through a house share its digits, and the other cells take what they leave.
pub(super) fn of_house(board: &Board) -> Option<Move> {
    // Boxes come before lines, as that is where people look.
    board.layout().houses().iter().rev().find_map(|house| {
        let open = house.cells & board.open;
        let through = board.constraints_meeting(open).filter(|&index| (board.bound(index).cells & open).len() > 1);
        let all = Some(in_house(board, house, through.collect())).filter(|all| !all.constraints.is_empty())?;
        let marks = unfit(&all);
        let refutes = |piece: &Piece, mark: Claim| piece.filling(piece.assuming(mark)).is_none();
        let fewest = |mark: Claim| {
            let is_enough = |some: &[usize]| refutes(&in_house(board, house, some.to_vec()), mark);
            let piece = in_house(board, house, minimal(all.constraints.clone(), is_enough));
            (1..=MOST_CLUES_IN_A_HOUSE).contains(&piece.names().len()).then_some((piece, mark))
        };
        let (piece, first) = marks.iter().find_map(fewest)?;
        let strikes: Candidates = marks.iter().filter(|&mark| mark == first || refutes(&piece, mark)).collect();
        board.striking(CluesInHouse, strikes.strikes(), piece.cells, |_| house_words(&piece, house))
    })
}

fn in_house<'a>(board: &'a Board<'a>, house: &Group, constraints: Vec<usize>) -> Piece<'a> {
    let clues = Piece::of(board, constraints);
    Piece { filled: house.cells, cells: clues.cells | house.cells, ..clues }
}

fn house_words(piece: &Piece, house: &Group) -> Words {
    let (board, clues) = (piece.board, all_of(piece.names()));
    let on_clues: CellSet = Piece::of(board, piece.constraints.iter().copied()).cells & piece.open();
    let due = match board.lists.union(piece.open()) {
        due if due == board.digits() => "every digit".to_owned(),
        due => all_of(due),
    };
    let argument = format!(
        "{} needs {due}. Share them out so that {} fit {clues}. Some marks go with no such sharing.",
        house.name,
        board.names(on_clues),
    );
    Words::new(format!("{}, with {clues}", house.name), piece.cells, argument)
}
