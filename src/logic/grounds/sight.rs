//! Cells that see each other differ.

use super::ground::{Ground, Point, undecided, with_list};
use super::supposition::Supposition;
use crate::grid::{Cell, CellSet, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::subsets;
use crate::logic::sights::how_seen;
use crate::words::{all_of, one_of};

/// A person sees a pair or a triple at a glance.
const LARGEST_SUBSET: usize = 3;

/// A cell that is down to one digit takes it from those that it sees.
pub(in crate::logic) struct Sight(pub(in crate::logic) Cell);

impl Sight {
    /// A cell that it sees and that is down to the same digit.
    fn rival(&self, board: &Board, lists: &Lists) -> Option<Cell> {
        (board.peers(self.0) & board.open).iter().find(|&peer| lists[peer] == lists[self.0])
    }
}

impl Ground for Sight {
    fn cells(&self) -> CellSet {
        CellSet::of(self.0)
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let Some(digit) = lists[self.0].only() else { return true };
        (board.peers(self.0) & board.homes(digit)).iter().all(|peer| {
            lists[peer] -= DigitSet::of(digit);
            !lists[peer].is_empty()
        })
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        match self.rival(board, lists).filter(|_| point == Point::Breach) {
            Some(rival) => {
                let (names, how) = (board.layout().names([self.0, rival]), how_seen(board, [self.0, rival]));
                format!("{names} see each other{how}, and cannot both be {}", lists[self.0])
            }
            None if point == Point::Cases => format!("{} is {}", board.name(self.0), one_of(lists[self.0])),
            None => {
                let how = if let Point::Cell(cell) = point { how_seen(board, [self.0, cell]) } else { String::new() };
                format!("seeing {}{how}", with_list(board, lists, self.0))
            }
        }
    }

    fn is_a_clause(&self) -> bool {
        false
    }

    fn cases(&self, _: &Board, lists: &Lists) -> Vec<Supposition> {
        lists[self.0].iter().map(|digit| Supposition::Is(self.0, DigitSet::of(digit))).collect()
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        let rival = self.rival(board, lists).filter(|_| point == Point::Breach);
        Candidates::of(rival.into_iter().chain([self.0]).collect(), board.digits())
    }
}

/// Cells that all see each other. Some of them may use their digits up, or have too few.
pub(super) struct Crowd(pub(super) CellSet);

impl Crowd {
    /// The fewest cells with too few digits, or else a few that take theirs from another.
    fn tight(&self, board: &Board, lists: &Lists) -> Option<CellSet> {
        let open = undecided(lists, self.0);
        let short = |size: usize| subsets(open.filter(|cell| lists[cell].len() <= size), size);
        let tells = |&cells: &CellSet| {
            let digits = lists.union(cells);
            digits.len() < cells.len() || digits.len() == cells.len() && digits.meets(lists.union(open - cells))
        };
        board.facts.spend(200);
        (2..=LARGEST_SUBSET).flat_map(short).find(tells).or_else(|| too_few(lists, open, board.digits()))
    }
}

/// The fewest of some cells that have fewer of these digits between them than they are.
pub(super) fn too_few(lists: &Lists, cells: CellSet, digits: DigitSet) -> Option<CellSet> {
    let short = |size: usize| subsets(cells.filter(|cell| (lists[cell] & digits).len() < size), size);
    (1..=cells.len()).flat_map(short).find(|&some| (lists.union(some) & digits).len() < some.len())
}

impl Ground for Crowd {
    fn cells(&self) -> CellSet {
        self.0
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let Some(cells) = self.tight(board, lists) else { return true };
        let digits = lists.union(cells);
        board.seeing_all(cells).iter().for_each(|cell| lists[cell] -= digits);
        digits.len() == cells.len()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let cells = self.tight(board, lists).unwrap_or(self.0);
        let names = all_of(cells.iter().map(|cell| with_list(board, lists, cell)));
        match point {
            Point::Breach => format!("{names} see each other, and have too few digits between them"),
            _ => format!("{names} use up {}", all_of(lists.union(cells))),
        }
    }

    fn premise(&self, board: &Board, lists: &Lists, _: Point) -> Candidates {
        Candidates::of(self.tight(board, lists).unwrap_or(self.0), board.digits())
    }
}
