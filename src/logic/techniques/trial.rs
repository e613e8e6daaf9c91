//! The last resorts: a digit that soon leads to a contradiction, and the best cell to guess at.

use super::{fillings, singles};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Solution};
use crate::logic::board::{Board, Breach};
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique;
use crate::words::{joined, one_of, spelt};

/// A trial that needs more moves than this cannot be followed in one's head.
const MOST_MOVES_TOLD: usize = 10;
/// Each round makes all the moves that can be seen at its start.
const MOST_ROUNDS: usize = 8;
/// Only this many of the quickest trials are cut down to the moves that they need.
const TRIALS_SHORTENED: usize = 6;

#[derive(Clone, Copy)]
enum Consequence {
    Naked(Cell, Digit),
    Hidden(CellSet, Cell, Digit),
    Reading(usize),
}

impl Consequence {
    /// Makes the move if it follows on this board, and says whether it did.
    fn follow(self, board: &mut Board) -> bool {
        match self {
            Self::Naked(cell, digit) if board.open.contains(cell) && board.lists[cell] == DigitSet::of(digit) => {
                board.place(cell, digit)
            }
            Self::Hidden(house, cell, digit) if house & board.homes(digit) == CellSet::of(cell) => {
                board.place(cell, digit)
            }
            Self::Reading(index) => {
                let strikes = board.struck_by(index);
                board.strike_all(&strikes);
                return !strikes.is_empty();
            }
            _ => return false,
        }
        true
    }
}

struct Trial {
    cell: Cell,
    digit: Digit,
    moves: Vec<Consequence>,
    is_refuted: bool,
    marks_left: usize,
}

fn assuming<'a>(board: &Board<'a>, cell: Cell, digit: Digit) -> Board<'a> {
    let mut trial = board.scratch();
    trial.place(cell, digit);
    trial
}

fn run(start: &Board, cell: Cell, digit: Digit) -> Trial {
    let (mut board, mut moves) = (assuming(start, cell, digit), Vec::new());
    for _ in 0..MOST_ROUNDS {
        if !board.facts.spend(4_000) || board.unread.is_empty() || board.breach(board.unread).is_some() {
            break;
        }
        let changed = std::mem::take(&mut board.unread);
        let nakeds = singles::nakeds(&board).map(|(cell, digit)| Consequence::Naked(cell, digit));
        let hiddens =
            singles::hiddens(&board).map(|(house, cell, digit)| Consequence::Hidden(house.cells, cell, digit));
        let seen: Vec<Consequence> =
            nakeds.chain(hiddens).chain(board.constraints_meeting(changed).map(Consequence::Reading)).collect();
        moves.extend(seen.into_iter().filter(|consequence| consequence.follow(&mut board)));
    }
    let marks_left = board.open.iter().map(|cell| board.lists[cell].len()).sum();
    Trial { cell, digit, moves, is_refuted: board.breach(board.unread).is_some(), marks_left }
}

impl Trial {
    fn replay<'a>(&self, start: &Board<'a>, moves: &[Consequence]) -> Option<Breach<'a>> {
        let mut board = assuming(start, self.cell, self.digit);
        moves.iter().all(|consequence| consequence.follow(&mut board)).then(|| board.breach(board.unread))?
    }

    /// Drops each move, last first, that the contradiction does without.
    fn shorten(&mut self, start: &Board) {
        for index in (0..self.moves.len()).rev() {
            let fewer = [&self.moves[..index], &self.moves[index + 1..]].concat();
            if self.replay(start, &fewer).is_some() {
                self.moves = fewer;
            }
        }
    }

    fn in_words(&self, start: &Board) -> String {
        let mut board = assuming(start, self.cell, self.digit);
        let mut tell = |consequence: &Consequence| {
            let words = match *consequence {
                Consequence::Naked(cell, digit) => format!("{} would be {digit}, its last digit", board.name(cell)),
                Consequence::Hidden(house, cell, digit) => {
                    format!("{} would be {digit}, its last place in {}", board.name(cell), board.group(house).name)
                }
                Consequence::Reading(clue) => {
                    let strikes = board.struck_by(clue).strikes();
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

/// A short trial if there is one, then a long one within a few cells, or else a guess. The guess is settled from `solution`.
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
        let may_guess = board.puzzle().left().is_empty();
        return fillings::unshown(board).or_else(|| may_guess.then(|| guess(best_guess, solution)));
    };
    let placed = trial.moves.iter().filter_map(|consequence| match *consequence {
        Consequence::Naked(cell, _) | Consequence::Hidden(_, cell, _) => Some(cell),
        Consequence::Reading(_) => None,
    });
    let (marks, evidence) = (Candidates::mark(trial.cell, trial.digit), placed.chain([trial.cell]).collect());
    let found = Move::striking(board, Technique::Trial, marks, evidence, trial);
    Some(found?.resting_on(Candidates::of(board.open, board.digits())))
}

impl Argument for Trial {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let name = board.name(self.cell);
        Words::new(&name, CellSet::of(self.cell), self.in_words(board))
            .teased(format!("One of the digits of {name} leads to a contradiction within a few moves."))
    }
}

/// How much is still to do after a trial. It grows much faster than the number of marks left.
fn effort(trial: &Trial) -> u64 {
    if trial.is_refuted { trial.moves.len() as u64 } else { (trial.marks_left as u64).pow(6) }
}

/// The best cell to guess at, and the digit that a solution has there.
struct Guess(Cell, Option<Digit>);

fn guess(cell: Cell, solution: Option<&Solution>) -> Move {
    let answer = solution.and_then(|solution| solution.digit(cell));
    let found = Move::new(Technique::Guess, CellSet::of(cell), Guess(cell, answer));
    Move { place: answer.map(|digit| (cell, digit)), ..found }
}

impl Argument for Guess {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (name, list) = (board.name(self.0), board.lists[self.0]);
        let advice = format!(
            "Only guessing is left. The best cell is {name}: looking ahead, the trials of its {} digits ({}) end soonest.",
            spelt(list.len()),
            one_of(list)
        );
        let ending = match self.1 {
            Some(digit) => format!("Trying {digit} leads to a solution."),
            None => "The search could not tell which is right.".to_owned(),
        };
        Words::new(name, CellSet::of(self.0), format!("{advice} {ending}")).teased(advice)
    }
}
