//! A sum, by the least and the most that its cells can be.

use super::ground::{Ground, Point, undecided, with_list};
use super::sets::Sets;
use crate::constraint::Sum;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::words::{all_of, each_once, joined};

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Least,
    Most,
}

impl End {
    const BOTH: [Self; 2] = [Self::Least, Self::Most];

    /// The end of a digit that takes a term of this weight to this end.
    fn with_weight(self, weight: i32) -> Self {
        if (self == Self::Least) == (weight > 0) { Self::Least } else { Self::Most }
    }
}

/// Weighted cells that come to a total.
pub(super) struct Equation {
    /// Cells of one weight that all see each other.
    cliques: Vec<(CellSet, i32)>,
    total: i32,
    constraint: Option<usize>,
}

impl Equation {
    pub(super) fn of(board: &Board, sum: &Sum, constraint: Option<usize>) -> Self {
        let terms = sum.terms.iter().map(|term| (term.cell, term.weight));
        Self { cliques: Sum::cliques(terms, |cell| board.peers(cell)), total: sum.total, constraint }
    }

    /// The total of cells that all differ.
    pub(super) fn total(cells: CellSet, total: u32, constraint: Option<usize>) -> Self {
        Self { cliques: vec![(cells, 1)], total: total as i32, constraint }
    }

    /// The same fact as a choice of digits, if the cells all differ.
    pub(super) fn as_sets(&self) -> Option<Sets> {
        let [(cells, 1)] = self.cliques[..] else { return None };
        Some(Sets::with_total(cells, self.total.try_into().ok()?))
    }

    fn terms(&self) -> impl Iterator<Item = (Cell, i32)> {
        self.cliques.iter().flat_map(|&(cells, weight)| cells.iter().map(move |cell| (cell, weight)))
    }

    fn weight(&self, cell: Cell) -> i32 {
        self.cliques.iter().find(|(cells, _)| cells.contains(cell)).map_or(0, |&(_, weight)| weight)
    }

    /// Gives `take` each of some cells, a digit that takes them to one end, and its weight.
    fn each_extreme(&self, lists: &Lists, cells: CellSet, end: End, mut take: impl FnMut(Cell, i32, i32)) {
        for &(clique, weight) in &self.cliques {
            let (mut free, end) = (lists.union(clique & cells), end.with_weight(weight));
            let own = |list: DigitSet| if end == End::Least { list.least() } else { list.greatest() };
            // Each takes the nearest digit that is free. The sum is the same in any order, but when the shortest
            // lists choose first, most cells get a digit of their own list.
            let mut rest = clique & cells;
            while let Some(cell) = rest.iter().min_by_key(|&cell| (lists[cell] & free).len()) {
                rest = rest.without(cell);
                let reach = own(lists[cell]);
                let near =
                    free & if end == End::Least { DigitSet::between(reach, 9) } else { DigitSet::between(1, reach) };
                let digit = if near.is_empty() { reach } else { own(near) };
                take(cell, digit, weight);
                free -= DigitSet::between(digit, digit);
            }
        }
    }

    fn extreme(&self, lists: &Lists, cells: CellSet, end: End) -> i32 {
        let mut sum = 0;
        self.each_extreme(lists, cells, end, |_, digit, weight| sum += digit * weight);
        sum
    }

    /// The end at which all the cells together already miss the total.
    fn missed(&self, lists: &Lists) -> Option<End> {
        let [least, most] = End::BOTH.map(|end| self.extreme(lists, self.cells(), end));
        (least > self.total).then_some(End::Least).or((most < self.total).then_some(End::Most))
    }

    /// The digits that a cell can have, given that the others cannot pass one end.
    fn within(&self, lists: &Lists, cell: Cell, end: End) -> DigitSet {
        let (due, weight) = (self.total - self.extreme(lists, self.cells().without(cell), end), self.weight(cell));
        let adds = |digit: Digit| digit.value() as i32 * weight;
        lists[cell].filter(|digit| if end == End::Least { adds(digit) <= due } else { adds(digit) >= due })
    }

    /// What the undecided cells must come to.
    fn due(&self, lists: &Lists) -> i32 {
        let decided = self.terms().filter(|&(cell, _)| lists[cell].len() == 1);
        self.total - decided.map(|(cell, weight)| lists[cell].least() * weight).sum::<i32>()
    }

    /// The other one, if the cell is one of just two that are undecided.
    fn partner(&self, lists: &Lists, cell: Cell) -> Option<Cell> {
        undecided(lists, self.cells()).without(cell).only().filter(|_| lists[cell].len() > 1)
    }

    fn narrowed(&self, board: &Board, lists: &Lists, cell: Cell) -> DigitSet {
        let Some(partner) = self.partner(lists, cell) else {
            return self.within(lists, cell, End::Least) & self.within(lists, cell, End::Most);
        };
        let (due, weights) = (self.due(lists), [cell, partner].map(|cell| self.weight(cell)));
        let fits = |own: Digit, other: Digit| {
            own.value() as i32 * weights[0] + other.value() as i32 * weights[1] == due
                && (own != other || !board.peers(cell).contains(partner))
        };
        lists[cell].filter(|own| lists[partner].iter().any(|other| fits(own, other)))
    }

    /// "r1c1 + r1c2 = r1c3 + 4", of some of its cells.
    fn spelt(&self, cells: CellSet, total: i32, name: impl Fn(Cell) -> String) -> String {
        let [left, right] = [1, -1].map(|sign| self.side(self.on_side(sign) & cells, &name));
        match (left.is_empty(), right.is_empty(), total) {
            (_, true, _) => format!("{left} = {total}"),
            (true, ..) => format!("{right} = {}", -total),
            (.., 0) => format!("{left} = {right}"),
            (.., 1..) => format!("{left} = {right} + {total}"),
            _ => format!("{left} + {} = {right}", -total),
        }
    }

    fn words(&self, board: &Board) -> String {
        self.spelt(self.cells(), self.total, |cell| board.name(cell))
    }

    fn on_side(&self, sign: i32) -> CellSet {
        self.cliques.iter().filter(|(_, weight)| weight.signum() == sign).map(|&(cells, _)| cells).collect()
    }

    fn side(&self, cells: CellSet, name: &impl Fn(Cell) -> String) -> String {
        joined(cells.iter().map(|cell| times(self.weight(cell), name(cell))), " + ")
    }

    /// Whether some cells come to the same at both ends.
    fn is_fixed(&self, lists: &Lists, cells: CellSet) -> bool {
        self.extreme(lists, cells, End::Least) == self.extreme(lists, cells, End::Most)
    }

    /// Why some cells cannot all take their own least, or their own most.
    fn no_repeat(&self, board: &Board, lists: &Lists, cells: CellSet, ends: &[End]) -> String {
        let is_tight = |&clique: &CellSet| {
            let alone = |end| clique.iter().map(|cell| self.extreme(lists, CellSet::of(cell), end)).sum::<i32>();
            ends.iter().any(|&end| self.extreme(lists, clique, end) != alone(end))
        };
        // Cells with too few digits between them are given one twice.
        let has_repeat = |&clique: &CellSet| {
            ends.iter().any(|&end| {
                let mut used = DigitSet::EMPTY;
                self.each_extreme(lists, clique, end, |_, digit, _| used |= DigitSet::between(digit, digit));
                used.len() < clique.len()
            })
        };
        let tight: Vec<CellSet> = self.cliques.iter().map(|&(clique, _)| clique & cells).filter(is_tight).collect();
        let how = if tight.iter().any(has_repeat) { "with the fewest repeats" } else { "without a repeat" };
        match tight[..] {
            [] => String::new(),
            [all] if all == cells => format!(" {how}"),
            _ => format!(", {how} in {},", joined(tight.iter().map(|&own| board.names(own)), ", or in ")),
        }
    }

    /// "5+2 = 7". A reader takes the digits in the order of the cells, so each goes to a cell that has it, if all can.
    fn amount(&self, lists: &Lists, cells: CellSet, end: End) -> String {
        let mut terms: Vec<(Cell, i32)> = Vec::new();
        for &(clique, _) in &self.cliques {
            let mut own = Vec::new();
            self.each_extreme(lists, clique & cells, end, |cell, digit, _| own.push((cell, digit)));
            let digits = own.iter().map(|&(_, digit)| DigitSet::between(digit, digit)).collect();
            terms.extend(shared_out(lists, clique & cells, digits).unwrap_or(own));
        }
        terms.sort();
        let sum = self.extreme(lists, cells, end).abs();
        let spelt = joined(terms.iter().map(|&(cell, digit)| times(self.weight(cell), digit)), "+");
        if terms.len() > 1 { format!("{spelt} = {sum}") } else { sum.to_string() }
    }

    /// "the least that r1c1 + r1c2 can be is 1+2 = 3", for each side of the equation that has some of the cells.
    fn bounds(&self, board: &Board, lists: &Lists, cells: CellSet, ends: &[End]) -> String {
        let of_side = |sign: i32| {
            let cells = Some(cells & self.on_side(sign)).filter(|cells| !cells.is_empty())?;
            let side = self.side(cells, &|cell| board.name(cell));
            let amount = |end: End| self.amount(lists, cells, end);
            let no_repeat = self.no_repeat(board, lists, cells, ends);
            let word = |end: End| if end.with_weight(sign) == End::Least { "least" } else { "most" };
            Some(match *ends {
                _ if undecided(lists, cells).is_empty() => format!("{side} is {}", amount(End::Least)),
                [end] if cells.len() > 1 => {
                    format!("the {} that {side} can be{no_repeat} is {}", word(end), amount(end))
                }
                [_, _] if self.is_fixed(lists, cells) => {
                    format!("{side}{no_repeat} can only be {}", amount(End::Least))
                }
                _ => {
                    let amounts = ends.iter().map(|&end| format!("at {} {}", word(end), amount(end)));
                    format!("{side}{no_repeat} is {}", all_of(amounts))
                }
            })
        };
        joined([1, -1].into_iter().filter_map(of_side), ", and ")
    }
}

/// One of the digits for each cell, from its own list.
fn shared_out(lists: &Lists, cells: CellSet, digits: DigitSet) -> Option<Vec<(Cell, i32)>> {
    let Some(cell) = cells.iter().min_by_key(|&cell| (lists[cell] & digits).len()) else { return Some(Vec::new()) };
    (lists[cell] & digits).iter().find_map(|digit| {
        let mut shares = shared_out(lists, cells.without(cell), digits - DigitSet::of(digit))?;
        shares.push((cell, digit.value() as i32));
        Some(shares)
    })
}

fn times(weight: i32, term: impl ToString) -> String {
    if weight.abs() == 1 { term.to_string() } else { format!("{}×{}", weight.abs(), term.to_string()) }
}

impl Ground for Equation {
    fn cells(&self) -> CellSet {
        self.cliques.iter().map(|&(cells, _)| cells).collect()
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let before = *lists;
        board.facts.spend(30 * self.cells().len().pow(2) as u64);
        self.missed(&before).is_none() && {
            undecided(&before, self.cells()).iter().for_each(|cell| lists[cell] = self.narrowed(board, &before, cell));
            true
        }
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let Point::Cell(cell) = point else {
            let end = self.missed(lists).unwrap_or(End::Least);
            let verdict = match (self.on_side(-1).is_empty(), end) {
                (true, End::Least) => format!("which is more than {}", self.total),
                (true, End::Most) => format!("which is less than {}", self.total),
                (false, _) => "so the two sides cannot be equal".to_owned(),
            };
            return format!("{}, {verdict}", self.bounds(board, lists, self.cells(), &[end]));
        };
        if let Some(partner) = self.partner(lists, cell) {
            let (pair, name) = ([cell, partner].into_iter().collect(), |own: Cell| with_list(board, lists, own));
            let beside = Some(self.cells() - pair).filter(|rest| !rest.is_empty());
            let beside = beside.map(|rest| format!("with {}, ", all_of(rest.iter().map(name)))).unwrap_or_default();
            let both = self.weight(cell) + self.weight(partner);
            let may_repeat =
                (lists[cell] & lists[partner]).iter().any(|digit| digit.value() as i32 * both == self.due(lists));
            let differ = if may_repeat && board.peers(cell).contains(partner) { ", and they differ" } else { "" };
            return format!("{beside}{}{differ}", self.spelt(pair, self.due(lists), name));
        }
        let cuts = |&end: &End| self.within(lists, cell, end) != lists[cell];
        let (ends, others): (Vec<End>, _) = (End::BOTH.into_iter().filter(cuts).collect(), self.cells().without(cell));
        let (weight, is_exact) = (
            self.weight(cell),
            self.is_fixed(lists, others) && (ends.len() == 2 || undecided(lists, others).is_empty()),
        );
        let left = |&end: &End| {
            let due = (self.total - self.extreme(lists, others, end)) * weight.signum();
            match end.with_weight(weight) {
                _ if is_exact => due.to_string(),
                End::Least => format!("at most {due}"),
                End::Most => format!("at least {due}"),
            }
        };
        let leaves =
            format!("leaves {} for {}", all_of(each_once(ends.iter().map(left))), times(weight, board.name(cell)));
        if others.is_empty() {
            format!("that {leaves}")
        } else {
            format!("{}, which {leaves}", self.bounds(board, lists, others, &ends))
        }
    }

    fn premise(&self, board: &Board, lists: &Lists, point: Point) -> Candidates {
        let is_unquoted = |cell: Cell| point == Point::Cell(cell) && self.partner(lists, cell).is_none();
        Candidates::of(self.cells().filter(|cell| !is_unquoted(cell)), board.digits())
    }

    fn moral(&self, board: &Board, strikes: &Candidates) -> Option<String> {
        let (cell, digits) = *strikes.strikes().first()?;
        let (partner, digit) = (self.partner(&board.lists, cell)?, digits.first()?);
        let (rest, weight) = (self.due(&board.lists) - digit.value() as i32 * self.weight(cell), self.weight(partner));
        let (cell, partner) = (board.name(cell), times(weight, board.name(partner)));
        Some(format!("With {digit} in {cell}, {partner} would have to be {}.", rest * weight.signum()))
    }

    fn preface(&self, board: &Board) -> Option<String> {
        let name = board.puzzle().name_of(board.bound(self.constraint?));
        Some(format!("For {name}, {}.", self.words(board)))
    }

    fn source(&self) -> Option<usize> {
        self.constraint
    }
}
