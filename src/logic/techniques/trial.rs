//! The last resorts: a digit that soon leads to a contradiction, and the best cell to guess at.

use super::{reading, singles};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, Solution};
use crate::logic::Technique;
use crate::logic::board::{Board, Breach};
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Move, Words};
use crate::words::{joined, one_of, spelt};

/// A trial that needs more moves than this cannot be followed in one's head.
const MOST_MOVES_TOLD: usize = 10;
/// Each round makes all the moves that can be seen at its start.
const MOST_ROUNDS: usize = 8;
/// Only this many of the quickest trials are cut down to the moves that they need.
const TRIALS_SHORTENED: usize = 6;

#[derive(Clone, Copy)]
enum Consequence<'a> {
    Naked(Cell, Digit),
    Hidden(&'a Group, Cell, Digit),
    Reading(usize),
}

impl Consequence<'_> {
    /// Makes the move if it follows on this board, and says whether it did.
    fn follow(self, board: &mut Board) -> bool {
        match self {
            Self::Naked(cell, digit) if board.open.contains(cell) && board.lists[cell] == DigitSet::of(digit) => {
                board.place(cell, digit)
            }
            Self::Hidden(house, cell, digit) if house.cells & board.homes(digit) == CellSet::of(cell) => {
                board.place(cell, digit)
            }
            Self::Reading(index) => {
                let strikes = reading::strikes(board, index);
                strikes.iter().for_each(|&(cell, digits)| board.strike(cell, digits));
                return !strikes.is_empty();
            }
            _ => return false,
        }
        true
    }
}

struct Trial<'a> {
    cell: Cell,
    digit: Digit,
    moves: Vec<Consequence<'a>>,
    is_refuted: bool,
    marks_left: usize,
}

fn assuming<'a>(board: &Board<'a>, cell: Cell, digit: Digit) -> Board<'a> {
    let mut trial = board.scratch();
    trial.place(cell, digit);
    trial
}

fn run<'a>(start: &Board<'a>, cell: Cell, digit: Digit) -> Trial<'a> {
    let (mut board, mut moves) = (assuming(start, cell, digit), Vec::new());
    for _ in 0..MOST_ROUNDS {
        if !board.facts.spend(4_000) || board.unread.is_empty() || board.breach(board.unread).is_some() {
            break;
        }
        let changed = std::mem::take(&mut board.unread);
        let nakeds = singles::nakeds(&board).map(|(cell, digit)| Consequence::Naked(cell, digit));
        let hiddens = singles::hiddens(&board).map(|(house, cell, digit)| Consequence::Hidden(house, cell, digit));
        let seen: Vec<Consequence> =
            nakeds.chain(hiddens).chain(board.constraints_meeting(changed).map(Consequence::Reading)).collect();
        moves.extend(seen.into_iter().filter(|consequence| consequence.follow(&mut board)));
    }
    let marks_left = board.open.iter().map(|cell| board.lists[cell].len()).sum();
    Trial { cell, digit, moves, is_refuted: board.breach(board.unread).is_some(), marks_left }
}

impl<'a> Trial<'a> {
    fn replay(&self, start: &Board<'a>, moves: &[Consequence]) -> Option<Breach<'a>> {
        let mut board = assuming(start, self.cell, self.digit);
        moves.iter().all(|consequence| consequence.follow(&mut board)).then(|| board.breach(board.unread))?
    }

    /// Drops each move, last first, that the contradiction does without.
    fn shorten(&mut self, start: &Board<'a>) {
        for index in (0..self.moves.len()).rev() {
            let fewer = [&self.moves[..index], &self.moves[index + 1..]].concat();
            if self.replay(start, &fewer).is_some() {
                self.moves = fewer;
            }
        }
    }

    fn in_words(&self, start: &Board<'a>) -> String {
        let mut board = assuming(start, self.cell, self.digit);
        let mut tell = |consequence: &Consequence| {
            let words = match *consequence {
                Consequence::Naked(cell, digit) => format!("{} would be {digit}, its last digit", board.name(cell)),
                Consequence::Hidden(house, cell, digit) => {
                    format!("{} would be {digit}, its last place in {}", board.name(cell), house.name)
                }
                Consequence::Reading(clue) => {
                    let strikes = reading::strikes(&board, clue);
                    let left = strikes.iter().map(|&(cell, struck)| {
                        format!("{} to {}", board.name(cell), one_of(board.lists[cell] - struck))
                    });
                    format!("{} would cut {}", board.puzzle().name_of(board.bound(clue)), joined(left, ", "))
                }
            };
            consequence.follow(&mut board);
            words + "; "
        };
        let moves: String = self.moves.iter().map(&mut tell).collect();
        let end = self.replay(start, &self.moves).map(|breach| start.describe(breach)).unwrap_or_default();
        format!(
            "If {} were {}, then {moves}{}{end}.",
            start.name(self.cell),
            self.digit,
            if moves.is_empty() { "" } else { "and then " }
        )
    }
}

/// A short trial if there is one, or else a guess. The guess is settled from `solution`.
pub(in crate::logic) fn last_resort(board: &Board, solution: Option<&Solution>) -> Option<Move> {
    let mut trials: Vec<Trial> =
        board.open.iter().flat_map(|cell| board.lists[cell].iter().map(move |digit| run(board, cell, digit))).collect();
    let best_guess = board
        .open
        .iter()
        .min_by_key(|&cell| trials.iter().filter(|trial| trial.cell == cell).map(effort).sum::<u64>())?;
    trials.retain(|trial| trial.is_refuted);
    // Between equals, one that leaves a single digit gets the solver further.
    let cost = |trial: &Trial| (trial.moves.len(), board.lists[trial.cell].len());
    trials.sort_by_key(cost);
    trials.truncate(TRIALS_SHORTENED);
    trials.iter_mut().for_each(|trial| trial.shorten(board));
    let Some(trial) = trials.into_iter().min_by_key(cost).filter(|trial| trial.moves.len() <= MOST_MOVES_TOLD) else {
        // With a rule left to the person, a guess from the others could well be wrong.
        return board.puzzle().left().is_empty().then(|| guess(board, best_guess, solution));
    };
    let placed = trial.moves.iter().filter_map(|consequence| match *consequence {
        Consequence::Naked(cell, _) | Consequence::Hidden(_, cell, _) => Some(cell),
        Consequence::Reading(_) => None,
    });
    board
        .striking(
            Technique::Trial,
            [(trial.cell, DigitSet::of(trial.digit))],
            placed.chain([trial.cell]).collect(),
            |_| {
                let name = board.name(trial.cell);
                Words::new(&name, CellSet::of(trial.cell), trial.in_words(board))
                    .teased(format!("One of the digits of {name} leads to a contradiction within a few moves."))
            },
        )
        .map(|found| found.resting_on(Candidates::of(board.open, board.digits())))
}

/// How much is still to do after a trial. It grows much faster than the number of marks left.
fn effort(trial: &Trial) -> u64 {
    if trial.is_refuted { trial.moves.len() as u64 } else { (trial.marks_left as u64).pow(6) }
}

fn guess(board: &Board, cell: Cell, solution: Option<&Solution>) -> Move {
    let (name, list) = (board.name(cell), board.lists[cell]);
    let advice = format!(
        "Only guessing is left. The best cell is {name}: looking ahead, the trials of its {} digits ({}) end soonest.",
        spelt(list.len()),
        one_of(list)
    );
    let answer = solution.and_then(|solution| solution.digit(cell));
    let ending = answer.map_or_else(
        || " The search could not tell which is right.".to_owned(),
        |digit| format!(" Trying {digit} leads to a solution."),
    );
    let words = Words::new(name, CellSet::of(cell), advice.clone() + &ending).teased(advice);
    Move { place: answer.map(|digit| (cell, digit)), ..Move::new(Technique::Guess, CellSet::of(cell), words) }
}
