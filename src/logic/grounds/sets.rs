//! Cells that all differ, and hold one of a few sets of digits: a cage, a renban, a sandwich's filling.

use super::ground::{Ground, Point, undecided, with_list};
use super::places::confine;
use super::sight::too_few;
use super::supposition::Supposition;
use crate::grid::{Cell, CellSet, DigitSet, Lists};
use crate::logic::board::Board;
use crate::words::{all_of, joined, one_of};

/// No cage has more ways than this.
pub(in crate::logic) const MOST_SETS: usize = 12;
/// Nobody follows more reasons than this in one breath.
const MOST_MISFITS: usize = 4;

enum Kind {
    Total(u32),
    Listed(Vec<DigitSet>),
}

pub(super) struct Sets {
    cells: CellSet,
    kind: Kind,
    constraint: Option<usize>,
}

/// What is left to choose: the undecided cells, and each set of their marks that would meet the clue.
struct Choice {
    cells: CellSet,
    fitting: Vec<DigitSet>,
    /// Each with the cells that have too few of its digits.
    misfits: Vec<(DigitSet, CellSet)>,
}

impl Choice {
    /// The digits that every set has.
    fn needed(&self) -> DigitSet {
        self.fitting.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
    }
}

impl Sets {
    pub(super) fn with_total(cells: CellSet, total: u32) -> Self {
        Self { cells, kind: Kind::Total(total), constraint: None }
    }

    /// Of a constraint whose every way is one set for all its cells.
    pub(super) fn of_constraint(board: &Board, index: usize) -> Option<Self> {
        let (ways, cells) = (board.bound(index).constraint.as_ways()?, board.bound(index).cells);
        let sets = ways.all().iter().map(|way| {
            way.only_part().filter(|part| part.uses_all && part.digits.len() == cells.len()).map(|part| part.digits)
        });
        let kind = match ways.as_total() {
            Some(total) => Kind::Total(total),
            None => Kind::Listed(sets.collect::<Option<_>>()?),
        };
        Some(Self { cells, kind, constraint: Some(index) })
    }

    /// `None` where there is nothing to choose, or too much.
    fn choice(&self, board: &Board, lists: &Lists) -> Option<Choice> {
        let cells = undecided(lists, self.cells);
        let decided =
            Some(lists.union(self.cells - cells)).filter(|set| set.len() + cells.len() == self.cells.len())?;
        let marks = lists.union(cells) - decided;
        let sets: Vec<DigitSet> = match &self.kind {
            Kind::Total(total) => marks.subsets(cells.len(), total.checked_sub(decided.sum())?).collect(),
            Kind::Listed(sets) => {
                let open = sets.iter().filter(|&&set| decided.is_subset(set)).map(|&set| set - decided);
                open.filter(|set| set.is_subset(marks)).collect()
            }
        };
        board.facts.spend(100 + 100 * sets.len() as u64);
        let mut choice = Choice { cells, fitting: Vec::new(), misfits: Vec::new() };
        for &set in (sets.len() <= MOST_SETS).then_some(&sets)? {
            match too_few(lists, cells, set) {
                Some(short) => choice.misfits.push((set, short)),
                None => choice.fitting.push(set),
            }
        }
        Some(choice)
    }

    /// "2+7". Where no sum is meant it is the whole set, with the `decided` digits: "3-4-5".
    fn name(&self, set: DigitSet, decided: DigitSet) -> String {
        if let Kind::Total(_) = self.kind { set.as_sum() } else { joined(set | decided, "-") }
    }

    /// "with 5 already in, r1c1 (25) + r1c2 (47) must make 9".
    fn task(&self, board: &Board, lists: &Lists, cells: CellSet) -> String {
        let names = |cells: CellSet| cells.iter().map(|cell| with_list(board, lists, cell));
        let decided = lists.union(self.cells - cells);
        let once = if decided.meets(lists.union(cells)) { " and not to be repeated" } else { "" };
        let already =
            if decided.is_empty() { String::new() } else { format!("with {} already in{once}, ", all_of(decided)) };
        match self.kind {
            Kind::Listed(_) => format!("its cells are {}", all_of(names(self.cells))),
            Kind::Total(_) if cells.is_empty() => format!("it holds {}", all_of(decided)),
            Kind::Total(total) => {
                format!("{already}{} must make {}", joined(names(cells), " + "), total - decided.sum())
            }
        }
    }

    fn misfit(&self, board: &Board, lists: &Lists, (set, cells): (DigitSet, CellSet)) -> String {
        let decided = lists.union(self.cells - undecided(lists, self.cells));
        let (set, shared, cells) = (self.name(set, decided), lists.union(cells) & set, board.names(cells));
        match shared.len() {
            0 => format!("{set} has nothing for {cells}"),
            _ => format!("{set} has only {} for {cells}", all_of(shared)),
        }
    }

    /// Why none of the listed `sets` is even among the marks.
    fn lack(&self, lists: &Lists, sets: &[DigitSet]) -> String {
        let (decided, marks) = (lists.union(self.cells - undecided(lists, self.cells)), lists.union(self.cells));
        let sets: Vec<DigitSet> = sets.iter().copied().filter(|&set| decided.is_subset(set)).collect();
        let names = one_of(sets.iter().map(|&set| self.name(set, decided)));
        match sets.iter().map(|&set| set - marks).reduce(|a, b| a & b).map(DigitSet::first) {
            None => format!("and no set that its rule allows has {}", all_of(decided)),
            Some(Some(digit)) => format!("so its digits could only be {names}, but it has no place for the {digit}"),
            Some(None) => {
                let lacking: DigitSet = sets.iter().map(|&set| set - marks).collect();
                format!("so its digits could only be {names}, but it has no place for {}", one_of(lacking))
            }
        }
    }

    /// The digits that every set has and that so settle or strike something in a cell.
    fn held(board: &Board, lists: &Lists, choice: &Choice, cell: Cell) -> DigitSet {
        choice.needed().filter(|digit| {
            let homes = lists.homes(choice.cells, digit);
            homes.only() == Some(cell) || lists[cell].contains(digit) && homes.is_subset(board.peers(cell))
        })
    }
}

impl Ground for Sets {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn narrow(&self, board: &Board, lists: &mut Lists) -> bool {
        let Some(choice) = self.choice(board, lists) else { return true };
        let (before, used) = (*lists, choice.fitting.iter().copied().collect::<DigitSet>());
        for digit in choice.needed() {
            let homes = before.homes(choice.cells, digit);
            confine(board, lists, digit, homes);
            (board.seeing_all(homes) - self.cells).iter().for_each(|cell| lists[cell] -= DigitSet::of(digit));
        }
        choice.cells.iter().for_each(|cell| lists[cell] &= used);
        !choice.fitting.is_empty()
    }

    fn reason(&self, board: &Board, lists: &Lists, point: Point) -> String {
        let Some(choice) = self.choice(board, lists) else { return String::new() };
        let task = self.task(board, lists, choice.cells);
        let misfits = joined(choice.misfits.iter().map(|&misfit| self.misfit(board, lists, misfit)), "; ");
        let misfits = if misfits.is_empty() { misfits } else { format!(" ({misfits})") };
        let sets = one_of(choice.fitting.iter().map(|&set| self.name(set, lists.union(self.cells - choice.cells))));
        let held =
            if let Point::Cell(cell) = point { Self::held(board, lists, &choice, cell) } else { DigitSet::EMPTY };
        let homes = |digit| one_of(lists.homes(choice.cells, digit).iter().map(|cell| board.name(cell)));
        let held = match held.len() {
            0 => String::new(),
            _ if choice.cells.len() == 1 => String::new(),
            _ if held.iter().all(|digit| lists.homes(choice.cells, digit) == choice.cells) => {
                format!(", and so they use up {}", all_of(held))
            }
            _ => format!(
                ", with {}",
                joined(held.iter().map(|digit| format!("the {digit} in {}", homes(digit))), ", and ")
            ),
        };
        let is_listed = matches!(self.kind, Kind::Listed(_));
        match point {
            Point::Breach if let (Kind::Listed(sets), []) = (&self.kind, &choice.misfits[..]) => {
                format!("{task}, {}", self.lack(lists, sets))
            }
            Point::Breach if is_listed => format!("{task}, which hold no set that its rule allows{misfits}"),
            _ if is_listed => format!("{task}, so its digits can only be {sets}{misfits}{held}"),
            Point::Breach if choice.cells.is_empty() => format!("{task}, which will not do"),
            Point::Breach if choice.cells.len() == 1 => format!("{task}, and cannot"),
            Point::Breach => format!("{task}, and no set of those marks does{misfits}"),
            _ if choice.cells.len() == 1 => task,
            _ => format!("{task}, which can only be {sets}{misfits}{held}"),
        }
    }

    fn is_plain(&self, board: &Board, lists: &Lists, _: Point) -> bool {
        self.choice(board, lists).is_some_and(|choice| choice.misfits.len() <= MOST_MISFITS)
    }

    fn preface(&self, board: &Board) -> Option<String> {
        let clue = board.clue_of(self.constraint?);
        (clue.as_cage().is_none()).then(|| (clue.rule.sentence)(&clue))
    }

    fn source(&self) -> Option<usize> {
        self.constraint
    }

    fn cases(&self, board: &Board, lists: &Lists) -> Vec<Supposition> {
        let sets = |choice: Choice| choice.fitting.iter().map(|&set| Supposition::Hold(choice.cells, set)).collect();
        self.choice(board, lists).map(sets).unwrap_or_default()
    }
}
