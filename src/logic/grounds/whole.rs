//! Any other clue, by its rule and the few lists that matter.

use super::ground::{Ground, Point, undecided};
use crate::constraint::Way;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, gathered};
use crate::rules::Form;
use crate::words::{all_of, capitalised, each_once, joined, one_of};

/// A person can apply a rule to this many facts about lists at once, beside any digits that are known.
const MOST_LISTS: usize = 3;
const MOST_PAIRS: usize = 3;

pub(super) struct Whole {
    constraint: usize,
    cells: CellSet,
}

impl Whole {
    pub(super) fn new(board: &Board, constraint: usize) -> Self {
        Self { constraint, cells: board.bound(constraint).cells }
    }

    fn outcome(&self, board: &Board, mut lists: Lists, point: Point) -> Option<DigitSet> {
        let is_met = self.narrow(board, &mut lists);
        is_met.then(|| if let Point::Cell(cell) = point { lists[cell] } else { DigitSet::EMPTY })
    }

    /// Gives back as many of some marks as leave the point standing.
    fn loosened(
        &self,
        board: &Board,
        lists: &Lists,
        point: Point,
        marks: impl Iterator<Item = (Cell, DigitSet)>,
    ) -> Lists {
        let wanted = self.outcome(board, *lists, point);
        marks.filter(|&(cell, _)| point != Point::Cell(cell)).fold(*lists, |lists, (cell, digits)| {
            let mut looser = lists;
            looser[cell] |= digits;
            if looser == lists || self.outcome(board, looser, point) != wanted { lists } else { looser }
        })
    }

    /// The cells without whose lists the point would not follow, and the lists without the others.
    fn telling(&self, board: &Board, lists: &Lists, point: Point) -> (CellSet, Lists) {
        let mut cells: Vec<Cell> = self.cells.iter().collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(lists[cell].len()));
        let loose = self.loosened(board, lists, point, cells.into_iter().map(|cell| (cell, board.digits())));
        (self.cells.filter(|cell| point != Point::Cell(cell) && loose[cell] != board.digits()), loose)
    }

    /// Where two cells bound all the others, as on a between line: the few pairs that the other lists leave them.
    fn ends(&self, board: &Board, mut lists: Lists, point: Point) -> Option<String> {
        let (ways, Point::Cell(cell)) = (board.bound(self.constraint).constraint.as_ways()?, point) else {
            return None;
        };
        let pair = |way: &Way| {
            let [a, b, inside, _] = way.parts;
            let is_such = a.places == 1 && b.places == 2 && inside.places != 0 && !inside.uses_all;
            Some([a.digits.only()?, b.digits.only()?].into_iter().collect::<DigitSet>()).filter(|_| is_such)
        };
        lists[cell] = board.digits();
        let pairs = each_once(ways.surviving(&lists).map(pair).collect::<Option<Vec<DigitSet>>>()?);
        let (ends, spelt) = (ways.cells.get(..2)?.iter().copied().collect(), |pair: &DigitSet| all_of(*pair));
        (pairs.len() <= MOST_PAIRS && undecided(&lists, ends) != CellSet::EMPTY).then(|| {
            format!(", which leaves its ends, {}, only {}", board.names(ends), joined(pairs.iter().map(spelt), ", or "))
        })
    }

    /// What has to be known of undecided cells, each fact with the cells that it is about.
    fn facts(&self, board: &Board, lists: &Lists, point: Point) -> Vec<(DigitSet, CellSet)> {
        let (cells, mut lists) = self.telling(board, lists, point);
        let cells = undecided(&lists, cells);
        // Many lists often matter for one thing only, such as that they have no 9.
        if cells.len() > MOST_LISTS {
            let marks =
                board.digits().iter().flat_map(|digit| cells.iter().map(move |cell| (cell, DigitSet::of(digit))));
            lists = self.loosened(board, &lists, point, marks);
        }
        gathered(cells.iter().map(|cell| (lists[cell], CellSet::of(cell))))
    }
}

/// "r1c1 and r1c2 are at most 7".
fn fact(board: &Board, (list, cells): (DigitSet, CellSet)) -> String {
    let (lacking, size) = (board.digits() - list, board.digits().greatest());
    let what = match list.len() {
        ..=2 => one_of(list),
        _ if lacking.len() == 1 => format!("not {lacking}"),
        _ if list == DigitSet::between(1, list.greatest()) => format!("at most {}", list.greatest()),
        _ if list == DigitSet::between(list.least(), size) => format!("at least {}", list.least()),
        count if count > lacking.len() => format!("not {}", one_of(lacking)),
        _ => one_of(list),
    };
    format!("{} {} {what}", board.names(cells), if cells.len() == 1 { "is" } else { "are" })
}

impl Ground for Whole {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let constraint = &board.bound(self.constraint).constraint;
        board.facts.spend(constraint.effort());
        constraint.read(lists)
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let name = board.puzzle().name_of(board.bound(self.constraint));
        let (cells, loose) = self.telling(board, lists, point);
        let decided = (cells - undecided(lists, cells)).iter().map(|cell| (lists[cell], CellSet::of(cell)));
        let facts = all_of(decided.chain(self.facts(board, lists, point)).map(|own| fact(board, own)));
        let verb = if point == Point::Breach { "cannot" } else { "must" };
        let ends = self.ends(board, loose, point).unwrap_or_default();
        format!("{name} {verb} be met{}{facts}{ends}", if facts.is_empty() { "" } else { " while " })
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        Candidates::of(self.telling(board, lists, point).0, board.digits())
    }

    fn is_plain(&self, board: &Board, lists: &Lists, point: Point) -> bool {
        self.facts(board, lists, point).len() <= MOST_LISTS
    }

    fn preface(&self, board: &Board) -> Option<String> {
        let clue = board.clue_of(self.constraint);
        let start = clue.cells.first().filter(|_| clue.rule.form == Form::Ray);
        let start = start.map(|&cell| format!(" This one starts at {}.", board.name(cell)));
        let ways = board.bound(self.constraint).constraint.as_ways();
        let times = |digit| std::iter::repeat_n(digit, ways.map_or(0, |ways| ways.times_needed(digit)));
        let needed: Vec<Digit> = board.digits().iter().flat_map(times).collect();
        let name = board.puzzle().name_of(board.bound(self.constraint));
        let needs = (1..board.digits().len())
            .contains(&needed.len())
            .then(|| format!(" {} needs {}.", capitalised(&name), all_of(needed)));
        Some((clue.rule.sentence)(&clue) + &start.or(needs).unwrap_or_default())
    }
}
