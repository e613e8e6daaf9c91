//! Colouring: following which cells are equal, whatever their digit is.

use crate::grid::{Cell, CellSet, PerCell};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::choosing::minimal;
use crate::logic::grounds::MOST_CASES;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::step::Case;
use crate::logic::technique::Technique;
use crate::words::{all_of, each_once, joined, one_of};

const MOST_HOMES: usize = 3;
/// The shortest of this many arguments is taken.
const COMPARED: usize = 8;
const MOST_FINDINGS_IN_A_LINE: usize = 5;

/// The digit of a cell is in a house too. With one place there, the two are equal. With more, it is
/// not the digit of `others`, which all those places differ from.
#[derive(Clone, Copy)]
struct Finding {
    cell: Cell,
    house: CellSet,
    others: CellSet,
}

/// For each cell, those that are known to hold the same digit, and those that hold another.
#[derive(Clone)]
struct Colours {
    equal: PerCell<CellSet>,
    unequal: PerCell<CellSet>,
}

/// The cells that it sees, or shares no mark with.
fn plainly_unequal(board: &Board, cell: Cell) -> CellSet {
    board.peers(cell) | board.layout().cells().filter(|other| !board.lists[other].meets(board.lists[cell]))
}

impl Colours {
    fn at_sight(board: &Board) -> Self {
        let unequal = PerCell::from_fn(|cell| plainly_unequal(board, cell));
        let mut colours = Self { equal: PerCell::from_fn(CellSet::of), unequal };
        board.puzzle().twins().for_each(|[a, b]| colours.join(a, b));
        colours
    }

    fn join(&mut self, a: Cell, b: Cell) {
        let both = self.equal[a] | self.equal[b];
        both.iter().for_each(|cell| self.equal[cell] = both);
        self.part(a, self.unequal[a] | self.unequal[b]);
    }

    fn part(&mut self, cell: Cell, others: CellSet) {
        let (own, others) = (self.equal[cell], others.iter().map(|other| self.equal[other]).collect::<CellSet>());
        own.iter().for_each(|cell| self.unequal[cell] |= others);
        others.iter().for_each(|other| self.unequal[other] |= own);
    }

    /// Takes in as much of a finding as follows, and returns the cells of which that says something new.
    fn follow(&mut self, Finding { cell, house, others }: Finding) -> CellSet {
        let homes = house - self.unequal[cell];
        if let Some(home) = homes.only() {
            let new = homes - self.equal[cell];
            new.iter().for_each(|_| self.join(cell, home));
            return new;
        }
        let shared = homes.iter().map(|home| self.unequal[home]).reduce(|a, b| a & b);
        let new = (shared.unwrap_or_default() & others) - self.unequal[cell];
        self.part(cell, new);
        new
    }

    fn after(&self, findings: &[Finding]) -> Self {
        let mut known = self.clone();
        findings.iter().for_each(|&finding| _ = known.follow(finding));
        known
    }

    /// The cells of a colour that show two cells to differ, each after the cell that it stands in for.
    fn stand_ins(&self, board: &Board, a: Cell, b: Cell) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let unequal = |own: Cell| (plainly_unequal(board, own) & self.equal[b]).iter().map(move |other| [own, other]);
        let pairs = self.equal[a].iter().flat_map(unequal);
        let nearest = pairs.min_by_key(|&[own, other]| (other != b, own != a));
        nearest.into_iter().flat_map(move |[own, other]| [[a, own], [b, other]]).filter(|[cell, twin]| cell != twin)
    }

    /// "Here r1c2 equals r2c8.", for the cells that a finding takes to differ only through their colours.
    fn equalities(&self, board: &Board, Finding { cell, house, others }: Finding) -> String {
        let (homes, colour) = (house - self.unequal[cell], self.equal[cell]);
        let ruled_out = (house - homes).iter().map(|out| (cell, out));
        let apart = homes.iter().flat_map(|home| others.iter().map(move |other| (home, other)));
        let used = ruled_out.chain(apart.filter(|_| homes.len() > 1)).flat_map(|(a, b)| self.stand_ins(board, a, b));
        let spelt = |[own, twin]: [Cell; 2]| format!("{} equals {}", board.name(own), board.name(twin));
        let said = all_of(each_once(used.filter(|&[own, _]| !colour.contains(own))).into_iter().map(spelt));
        if said.is_empty() { said } else { format!(" Here {said}.") }
    }

    /// The marks of a cell that none of the few places for its digit in a house has.
    fn strikes(&self, board: &Board, cell: Cell, house: CellSet) -> Candidates {
        let homes = Some(house - self.unequal[cell]).filter(|homes| (1..=MOST_HOMES).contains(&homes.len()));
        let strikes = |homes| Candidates::of(CellSet::of(cell), board.lists[cell] - board.lists.union(homes));
        homes.map(strikes).unwrap_or_default()
    }
}

/// Some findings, which leave the digit of `cell` few places in `house`.
struct Colouring {
    findings: Vec<Finding>,
    cell: Cell,
    house: CellSet,
}

/// Only for puzzles whose clues make cells equal, as palindromes and clones do.
pub(in crate::logic) fn find(board: &Board) -> Option<Move> {
    board.puzzle().twins().next()?;
    let (start, houses) = (Colours::at_sight(board), || board.layout().houses().iter().map(|house| house.cells));
    let in_houses = || board.layout().cells().iter().flat_map(|cell| houses().map(move |house| (cell, house)));
    let (mut known, mut findings) = (start.clone(), Vec::new());
    loop {
        let telling = in_houses()
            .filter(|&(cell, house)| board.open.contains(cell) && !known.strikes(board, cell, house).is_empty());
        let all = telling.take(COMPARED).map(|(cell, house)| Colouring { findings: findings.clone(), cell, house });
        if let Some(shortest) = all.map(|own| own.trimmed(board, &start)).min_by_key(|own| own.findings.len()) {
            let is_short = shortest.findings.len() < MOST_CASES * MOST_FINDINGS_IN_A_LINE;
            return is_short.then(|| shortest.into_move(board, &start))?;
        }
        // What the fewest places say is easiest, so nothing more is drawn while that tells anything.
        let count = findings.len();
        for places in 1..board.layout().size {
            let few: Vec<_> =
                in_houses().filter(|&(cell, house)| (house - known.unequal[cell]).len() == places).collect();
            for finding in few.into_iter().map(|(cell, house)| Finding { cell, house, others: board.layout().cells() })
            {
                let others = known.follow(finding);
                findings.extend((!others.is_empty()).then_some(Finding { others, ..finding }));
            }
            if findings.len() > count {
                break;
            }
        }
        (findings.len() > count && board.facts.spend(100_000)).then_some(())?;
    }
}

impl Colouring {
    fn trimmed(mut self, board: &Board, start: &Colours) -> Self {
        let is_enough = |findings: &[Finding]| {
            board.facts.spend(300 + 60 * findings.len() as u64);
            !start.after(findings).strikes(board, self.cell, self.house).is_empty()
        };
        let mut findings = minimal(std::mem::take(&mut self.findings), is_enough);
        for index in 0..findings.len() {
            for other in findings[index].others {
                findings[index].others -= CellSet::of(other);
                if !is_enough(&findings) {
                    findings[index].others.insert(other);
                }
            }
        }
        Self { findings, ..self }
    }

    fn into_move(self, board: &Board, start: &Colours) -> Option<Move> {
        let marks = start.after(&self.findings).strikes(board, self.cell, self.house);
        let found = Move::striking(board, Technique::Colouring, marks, self.house | CellSet::of(self.cell), self);
        Some(found?.resting_on(Candidates::of(board.open, board.digits())))
    }
}

impl Argument for Colouring {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let mut known = Colours::at_sight(board);
        let mut tell = |finding @ Finding { cell, house, others }: Finding, is_last: bool| {
            let (name, homes) = (board.name(cell), house - known.unequal[cell]);
            let twins = Some(known.equal[cell].without(cell)).filter(|twins| !twins.is_empty());
            let twins = twins.map(|twins| format!(" (and of {})", board.names(twins))).unwrap_or_default();
            let (places, colour) = (one_of(homes.iter().map(|home| board.name(home))), known.equal[cell]);
            let equalities = known.equalities(board, finding);
            known.follow(finding);
            let end = match homes.len() {
                _ if is_last => format!("so {name} is {}", one_of(board.lists.union(homes) & board.lists[cell])),
                1 => "so that cell takes it".to_owned(),
                _ => format!("which all differ from {}, so the colour does too", board.names(others)),
            };
            (
                format!(
                    "In {}, the colour of {name}{twins} can only be in {places}, {end}.{equalities}",
                    board.group(house).name
                ),
                homes | others | colour,
            )
        };
        let mut told: Vec<(String, CellSet)> = self.findings.iter().map(|&finding| tell(finding, false)).collect();
        told.push(tell(Finding { cell: self.cell, house: self.house, others: CellSet::EMPTY }, true));
        let line = |own: &[(String, CellSet)]| {
            Case::pointing(joined(own.iter().map(|(text, _)| text), " "), own.iter().map(|&(_, cells)| cells).collect())
        };
        let mut cases: Vec<Case> = told.chunks(told.len().div_ceil(MOST_CASES)).map(line).collect();
        let (cell, house) = (board.name(self.cell), board.group(self.house).name);
        let idea = "Give one colour to cells that clues make equal. A colour is once in every house. Two colours \
                    differ if any of their cells see each other or share no mark.";
        let rest = if self.findings.is_empty() {
            cases.remove(0).text
        } else {
            "Each line below builds on those above.".to_owned()
        };
        let words =
            Words::new(format!("{cell} and {house}"), self.house | CellSet::of(self.cell), format!("{idea} {rest}"));
        Words { cases, ..words.teased(format!("{idea} Where in {house} can the colour of {cell} be?")) }
    }
}
