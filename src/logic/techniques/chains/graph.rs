//! The claims of a board, and the links between them.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::Links;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, PerCell};
use crate::logic::board::Board;
use crate::logic::moves::Candidates;
use crate::logic::techniques::{choices, chosen};
use crate::words::each_once;

const LARGEST_SET: usize = 5;

/// That a digit is in one of some cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Claim {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
}

impl Claim {
    pub(super) fn mark(cell: Cell, digit: Digit) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// Why one of two claims is true.
#[derive(Clone, Copy)]
pub(super) enum Reason<'a> {
    Cell(Cell),
    House(&'a Group),
    /// Cells of one group with just one digit more than they are, so that they lack one at most.
    Set(CellSet),
    /// The constraint with this index leaves another cell one digit.
    Clue(usize),
}

impl Reason<'_> {
    pub(super) fn rests_on(self, board: &Board, digit: Digit) -> Candidates {
        match self {
            Self::Cell(cell) => Candidates::of(CellSet::of(cell), board.digits()),
            Self::House(house) => Candidates::of(house.cells, DigitSet::of(digit)),
            Self::Set(cells) => Candidates::of(cells, board.digits()),
            Self::Clue(index) => Candidates::of(board.bound(index).cells, board.digits()),
        }
    }
}

pub(super) struct Graph<'a> {
    pub(super) board: &'a Board<'a>,
    links: Links,
    /// The single marks come first, and there are `marks` of them.
    pub(super) claims: Vec<Claim>,
    pub(super) marks: usize,
    numbers: HashMap<Claim, usize>,
    mark_numbers: PerCell<usize>,
    /// For each claim, those that are true if it is false.
    pub(super) strong: Vec<Vec<(usize, Reason<'a>)>>,
    /// For each digit, its claims that have a strong link.
    linked: [Vec<usize>; 9],
    excluded: Vec<OnceCell<Candidates>>,
    weak: Vec<OnceCell<Vec<usize>>>,
}

impl<'a> Graph<'a> {
    /// Just the single marks, with no strong links.
    pub(super) fn of_marks(board: &'a Board<'a>, links: Links) -> Self {
        let (mut claims, mut mark_numbers) = (Vec::new(), PerCell::default());
        for cell in board.open {
            mark_numbers[cell] = claims.len();
            claims.extend(board.lists[cell].iter().map(|digit| Claim::mark(cell, digit)));
        }
        let (marks, (numbers, linked)) = (claims.len(), Default::default());
        let (strong, excluded, weak) =
            (vec![Vec::new(); marks], vec![OnceCell::new(); marks], vec![OnceCell::new(); marks]);
        Self { board, links, claims, marks, numbers, mark_numbers, strong, linked, excluded, weak }
    }

    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let mut graph = Self::of_marks(board, links);
        if links >= Links::CellsOnly {
            graph.link_cells();
        }
        if links != Links::CellsOnly {
            graph.link_places();
        }
        if links >= Links::Mixed {
            graph.link_clues();
        }
        if links == Links::Sets {
            graph.link_sets();
        }
        for number in (0..graph.claims.len()).filter(|&number| !graph.strong[number].is_empty()) {
            graph.linked[graph.claims[number].digit.index()].push(number);
        }
        board.facts.spend(300 * graph.claims.len() as u64);
        graph
    }

    fn mark_number(&self, claim: Claim) -> Option<usize> {
        claim
            .cells
            .only()
            .map(|cell| self.mark_numbers[cell] + (self.board.lists[cell] & DigitSet::up_to(claim.digit.index())).len())
    }

    fn number(&mut self, claim: Claim) -> usize {
        self.mark_number(claim).unwrap_or_else(|| {
            *self.numbers.entry(claim).or_insert_with(|| {
                self.claims.push(claim);
                self.strong.push(Vec::new());
                self.excluded.push(OnceCell::new());
                self.weak.push(OnceCell::new());
                self.claims.len() - 1
            })
        })
    }

    /// A group of cells that no mark sees all of can be no part of a chain.
    fn link(&mut self, off: Claim, on: Claim, reason: Reason<'a>) {
        if [off, on].iter().all(|claim| {
            claim.cells.len() == 1 || self.board.seeing_all(claim.cells).meets(self.board.homes(claim.digit))
        }) {
            let (off, on) = (self.number(off), self.number(on));
            self.strong[off].push((on, reason));
        }
    }

    fn link_cells(&mut self) {
        for cell in self.board.open.filter(|cell| self.board.lists[cell].len() == 2) {
            let list = self.board.lists[cell];
            for (off, on) in list.iter().filter_map(|off| Some((off, list.without(off).only()?))) {
                self.link(Claim::mark(cell, off), Claim::mark(cell, on), Reason::Cell(cell));
            }
        }
    }

    fn link_places(&mut self) {
        let (board, houses) = (self.board, self.board.layout().houses());
        for (house, digit) in houses.iter().flat_map(|house| board.digits().iter().map(move |digit| (house, digit))) {
            let homes = house.cells & board.homes(digit);
            let parts: Vec<CellSet> = match homes.len() {
                2 => homes.iter().map(CellSet::of).collect(),
                3..=6 if self.links != Links::Places => {
                    let shared =
                        houses.iter().map(|other| other.cells & homes).filter(|&part| part.len() > 1 && part != homes);
                    each_once(shared.flat_map(|part| [part, homes - part]))
                }
                _ => continue,
            };
            parts.into_iter().for_each(|part| {
                self.link(Claim { digit, cells: part }, Claim { digit, cells: homes - part }, Reason::House(house))
            });
        }
    }

    fn link_clues(&mut self) {
        let board = self.board;
        for index in board.constraints_meeting(board.open) {
            let open = board.bound(index).cells & board.open;
            for (cell, digit) in open
                .iter()
                .filter(|&cell| board.lists[cell].len() > 2)
                .flat_map(|cell| board.lists[cell].iter().map(move |digit| (cell, digit)))
            {
                let mut lists = board.lists;
                lists[cell] -= DigitSet::of(digit);
                if board.read_into(index, &mut lists) {
                    for (other, left) in open.iter().filter_map(|other| Some((other, lists[other].only()?))) {
                        self.link(Claim::mark(cell, digit), Claim::mark(other, left), Reason::Clue(index));
                    }
                }
            }
        }
    }

    fn link_sets(&mut self) {
        let (board, mut seen) = (self.board, std::collections::HashSet::new());
        for group in board.puzzle().group_cells() {
            let open: Vec<Cell> = (group & board.open).iter().collect();
            let sets = (2..=LARGEST_SET.min(open.len()))
                .flat_map(|size| choices(open.len(), size))
                .map(|choice| chosen(&open, choice).collect::<CellSet>());
            for cells in sets.filter(|&cells| board.lists.union(cells).len() == cells.len() + 1 && seen.insert(cells)) {
                let claims: Vec<Claim> = board
                    .lists
                    .union(cells)
                    .iter()
                    .map(|digit| Claim { digit, cells: cells & board.homes(digit) })
                    .collect();
                for (&off, &on) in
                    claims.iter().flat_map(|off| claims.iter().map(move |on| (off, on))).filter(|(off, on)| off != on)
                {
                    self.link(off, on, Reason::Set(cells));
                }
            }
        }
    }

    /// The marks that are false if a claim is true.
    pub(super) fn excluded_by(&self, claim: Claim) -> Candidates {
        match self.mark_number(claim) {
            Some(number) => *self.excluded(number),
            None => self.work_out(claim),
        }
    }

    fn excluded(&self, number: usize) -> &Candidates {
        self.excluded[number].get_or_init(|| self.work_out(self.claims[number]))
    }

    fn work_out(&self, Claim { digit, cells }: Claim) -> Candidates {
        let board = self.board;
        let mut marks = Candidates::of(board.seeing_all(cells) & board.homes(digit), DigitSet::of(digit));
        if let Some(cell) = cells.only().filter(|_| self.links >= Links::Mixed) {
            marks = marks.with(cells, board.lists[cell].without(digit));
            board
                .constraints_meeting(cells)
                .for_each(|index| marks.add_all(&struck_by_clue(board, index, cell, digit)));
        }
        marks
    }

    pub(super) fn excludes(&self, number: usize, claim: Claim) -> bool {
        claim.cells.is_subset(self.excluded(number).0[claim.digit.index()])
    }

    /// The claims with a strong link that are false if this one is true.
    pub(super) fn made_false_by(&self, number: usize) -> &[usize] {
        self.weak[number].get_or_init(|| {
            let excluded = self.excluded(number);
            let candidates = self.linked.iter().zip(excluded.0).filter(|(_, cells)| !cells.is_empty());
            candidates
                .flat_map(|(linked, cells)| {
                    linked.iter().copied().filter(move |&other| self.claims[other].cells.is_subset(cells))
                })
                .collect()
        })
    }
}

/// What one reading of a constraint strikes once a digit is set, and what the cells that it settles then see.
pub(super) fn struck_by_clue(board: &Board, index: usize, cell: Cell, digit: Digit) -> Candidates {
    let (mut lists, open) = (board.lists, board.bound(index).cells & board.open);
    lists[cell] = DigitSet::of(digit);
    (board.peers(cell) & open).iter().for_each(|peer| lists[peer] -= DigitSet::of(digit));
    board.read_into(index, &mut lists);
    open.without(cell).iter().fold(Candidates::default(), |marks, other| {
        let seeing = lists[other].only().map_or(CellSet::EMPTY, |left| board.peers(other) & board.homes(left));
        marks.with(CellSet::of(other), board.lists[other] - lists[other]).with(seeing, lists[other])
    })
}
