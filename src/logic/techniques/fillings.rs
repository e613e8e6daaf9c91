//! Techniques that fill in a few cells of any clue, with no digit repeated among cells that see each other.

use crate::constraint::{Constraint, Family, Pairs};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists};
use crate::logic::Technique::{ClueDigit, ExactReading};
use crate::logic::board::Board;
use crate::logic::moves::{Candidates, Move, Words};
use crate::puzzle::Bound;

/// Some constraints of one clue, which are taken together.
struct Piece<'a> {
    board: &'a Board<'a>,
    bound: &'a Bound,
    constraints: Vec<&'a Constraint>,
    cells: CellSet,
}

/// Looks at each piece of a clue that has at most this many open cells: a stretch of a line, a
/// constraint, or all of a clue. Ways of a tuned family have techniques of their own.
pub(super) fn find(board: &Board, most_cells: usize) -> Option<Move> {
    let is_untuned =
        |bound: &Bound| !matches!(&bound.constraint, Constraint::Ways(ways) if ways.family != Family::Other);
    let argue = |bound: &Bound, constraints: Vec<&Constraint>| {
        let cells: CellSet = constraints.iter().map(|constraint| constraint.cells()).collect();
        (2..=most_cells)
            .contains(&(cells & board.open).len())
            .then(|| Piece { board, bound, constraints, cells }.argue())?
    };
    let clues = board.puzzle().constraints.chunk_by(|a, b| a.clue == b.clue).filter(|bounds| is_untuned(&bounds[0]));
    clues.into_iter().find_map(|bounds| {
        let alone = |bound: &Bound| match &bound.constraint {
            Constraint::Pairs(pairs) if pairs.cells.len() > most_cells => (0..=pairs.cells.len() - most_cells)
                .find_map(|start| {
                    let (cells, links) =
                        (pairs.cells[start..][..most_cells].to_vec(), pairs.links[start..][..most_cells - 1].to_vec());
                    argue(bound, vec![&Constraint::Pairs(Pairs { cells, links, says: String::new() })])
                }),
            constraint => argue(bound, vec![constraint]),
        };
        bounds.iter().find_map(alone).or_else(|| {
            argue(&bounds[0], bounds.iter().filter(|_| bounds.len() > 1).map(|bound| &bound.constraint).collect())
        })
    })
}

impl Piece<'_> {
    /// Some way to fill the cells from these lists. Once the budget is spent, any lists pass for one.
    fn filling(&self, mut lists: Lists) -> Option<Lists> {
        loop {
            let before = lists;
            for cell in self.cells.filter(|cell| before[cell].len() == 1) {
                (self.board.peers(cell) & self.cells).iter().for_each(|peer| lists[peer] -= before[cell]);
            }
            if !self.board.facts.spend(200 + self.constraints.iter().map(|constraint| constraint.effort()).sum::<u64>())
            {
                return Some(before);
            }
            if !self.constraints.iter().all(|constraint| constraint.read(&mut lists))
                || self.cells.iter().any(|cell| lists[cell].is_empty())
            {
                return None;
            }
            if lists == before {
                break;
            }
        }
        let Some(cell) = self.cells.iter().filter(|&cell| lists[cell].len() > 1).min_by_key(|&cell| lists[cell].len())
        else {
            return Some(lists);
        };
        lists[cell].iter().find_map(|digit| self.filling(with(lists, cell, digit)))
    }

    /// The marks that no filling goes with: its own cells' first, then those of the cells round it.
    fn argue(&self) -> Option<Move> {
        let board = self.board;
        let mut doubted = Candidates(std::array::from_fn(|digit| board.homes(Digit::from_index(digit))));
        let bear_out = |doubted: &mut Candidates, filling: Lists| {
            for digit in board.digits() {
                let homes = filling.homes(self.cells, digit);
                let seen: CellSet =
                    homes.filter(|cell| filling[cell].len() == 1).iter().map(|cell| board.peers(cell)).collect();
                doubted.0[digit.index()] &= (seen | self.cells) - homes;
            }
        };
        bear_out(&mut doubted, self.filling(board.lists)?);
        [(ExactReading, self.cells), (ClueDigit, board.open - self.cells)].into_iter().find_map(|(technique, cells)| {
            for (cell, digit) in
                (cells & board.open).iter().flat_map(|cell| board.lists[cell].iter().map(move |digit| (cell, digit)))
            {
                if doubted.0[digit.index()].contains(cell) {
                    let mut lists = with(board.lists, cell, digit);
                    (board.peers(cell) & self.cells).iter().for_each(|peer| lists[peer] -= DigitSet::of(digit));
                    self.filling(lists).into_iter().for_each(|filling| bear_out(&mut doubted, filling));
                }
            }
            let mut marks = doubted.common(&Candidates::of(cells, board.digits()));
            let first = board.digits().iter().find(|digit| !marks.0[digit.index()].is_empty())?;
            if technique == ClueDigit {
                marks = marks.common(&Candidates::of(cells, DigitSet::of(first)));
            }
            board.striking(technique, marks.strikes(), self.cells, |_| {
                self.words((technique == ClueDigit).then_some(first))
            })
        })
    }

    fn words(&self, needed: Option<Digit>) -> Words {
        let (board, clue) = (self.board, self.board.puzzle().clue(self.bound.clue));
        let (name, lists) = (clue.name(self.cells), board.names_with_lists(self.cells & board.open));
        let ending = match needed {
            Some(digit) => format!("Every way has {digit} where some other cells see it, so those cannot be {digit}."),
            None => "Cells that see each other differ, so some marks are in no way.".to_owned(),
        };
        Words::new(
            &name,
            self.cells,
            format!("{} For {name}, go through the ways to fill {lists}. {ending}", (clue.rule.sentence)(&clue)),
        )
    }
}

fn with(mut lists: Lists, cell: Cell, digit: Digit) -> Lists {
    lists[cell] = DigitSet::of(digit);
    lists
}
