//! The board that techniques look at, and the moves that they find on it.

use super::{Step, Technique};
use crate::marks::{basic_lists, reading};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Group, Layout, Lists, PerCell, Position, Puzzle};
use crate::words::{all_of, capitalised, joined};

/// What does not change during a solve.
pub(super) struct Rules {
    pub(super) puzzle: Puzzle,
    pub(super) peers: PerCell<CellSet>,
    /// The cells of each clue.
    pub(super) clue_cells: Vec<CellSet>,
}

impl Rules {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            peers: puzzle.peers(),
            clue_cells: puzzle.clues.iter().map(|clue| clue.cells()).collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub(super) rules: &'a Rules,
    pub(super) lists: Lists,
    pub(super) open: CellSet,
    /// For each digit, the open cells that allow it.
    homes: [CellSet; 9],
    /// The cells that have changed since reading last found nothing.
    pub(super) unread: CellSet,
    /// Whether moves are put into words, which takes longer than finding them.
    pub(super) explains: bool,
}

/// Marks to strike: a cell and its digits.
pub(super) type Strikes = Vec<(Cell, DigitSet)>;

#[derive(Debug, Clone, Default)]
pub(super) struct Words {
    /// What follows "Look at".
    pub(super) look: String,
    pub(super) area: CellSet,
    /// The argument. If it would give a digit away, `teaser` stands in for it.
    pub(super) argument: String,
    pub(super) teaser: Option<String>,
}

impl Words {
    pub(super) fn new(look: impl Into<String>, area: CellSet, argument: String) -> Self {
        Self { look: look.into(), area, argument, teaser: None }
    }

    pub(super) fn in_group(group: &Group, argument: String) -> Self {
        Self::new(&group.name, group.cells, argument)
    }

    pub(super) fn teased(self, teaser: impl Into<String>) -> Self {
        Self { teaser: Some(teaser.into()), ..self }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub(super) technique: Technique,
    pub(super) place: Option<(Cell, Digit)>,
    pub(super) strikes: Strikes,
    pub(super) evidence: CellSet,
    pub(super) words: Words,
}

impl<'a> Board<'a> {
    /// The position with its basic marks.
    pub(super) fn new(rules: &'a Rules, position: &Position, explains: bool) -> Self {
        let cells = rules.puzzle.layout.cells();
        let (lists, open) = (basic_lists(position), cells - position.digits().filled());
        let mut homes = [CellSet::EMPTY; 9];
        open.iter().for_each(|cell| lists[cell].iter().for_each(|digit| homes[digit.index()].insert(cell)));
        Self { rules, lists, open, homes, unread: cells, explains }
    }

    /// A copy to try things on, in which `unread` collects what changes.
    pub(super) fn scratch(&self) -> Self {
        Self { explains: false, unread: CellSet::EMPTY, ..*self }
    }

    pub(super) fn puzzle(&self) -> &'a Puzzle {
        &self.rules.puzzle
    }

    pub(super) fn layout(&self) -> &'a Layout {
        &self.rules.puzzle.layout
    }

    pub(super) fn digits(&self) -> DigitSet {
        self.puzzle().digits()
    }

    pub(super) fn homes(&self, digit: Digit) -> CellSet {
        self.homes[digit.index()]
    }

    /// The open cells with at least one, two and three marks.
    pub(super) fn crowding(&self) -> [CellSet; 3] {
        self.homes.iter().fold([CellSet::EMPTY; 3], |[one, two, three], &homes| {
            [one | homes, two | one & homes, three | two & homes]
        })
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers[cell]
    }

    /// The open cells that see every one of `cells`.
    pub(super) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.open, |seeing, cell| seeing & self.peers(cell))
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        self.layout().name(cell)
    }

    pub(super) fn names(&self, cells: CellSet) -> String {
        self.layout().names(cells)
    }

    /// "r1c1 (25) and r1c2 (257)".
    pub(super) fn names_with_lists(&self, cells: CellSet) -> String {
        all_of(cells.iter().map(|cell| format!("{} ({})", self.name(cell), self.lists[cell])))
    }

    /// The move that strikes these marks, if any of them is still there.
    pub(super) fn striking(
        &self,
        technique: Technique,
        marks: impl IntoIterator<Item = (Cell, DigitSet)>,
        evidence: CellSet,
        words: impl FnOnce(&Strikes) -> Words,
    ) -> Option<Move> {
        let present = marks.into_iter().map(|(cell, digits)| (cell, digits & self.lists[cell]));
        let strikes: Strikes =
            present.filter(|&(cell, digits)| self.open.contains(cell) && !digits.is_empty()).collect();
        (!strikes.is_empty()).then(|| Move {
            technique,
            place: None,
            evidence,
            words: if self.explains { words(&strikes) } else { Words::default() },
            strikes,
        })
    }

    /// The move that strikes a digit from every cell that sees all of `cells`.
    pub(super) fn striking_round(
        &self,
        technique: Technique,
        digit: Digit,
        cells: CellSet,
        evidence: CellSet,
        words: impl FnOnce(&Strikes) -> Words,
    ) -> Option<Move> {
        let victims = self.seeing_all(cells) & self.homes(digit);
        self.striking(technique, victims.iter().map(|cell| (cell, DigitSet::of(digit))), evidence, words)
    }

    pub(super) fn placing(
        &self,
        technique: Technique,
        cell: Cell,
        digit: Digit,
        evidence: CellSet,
        words: impl FnOnce() -> Words,
    ) -> Move {
        Move {
            technique,
            place: Some((cell, digit)),
            strikes: Vec::new(),
            evidence,
            words: if self.explains { words() } else { Words::default() },
        }
    }

    pub(super) fn apply(&mut self, found: &Move) {
        found.strikes.iter().for_each(|&(cell, digits)| self.strike(cell, digits));
        if let Some((cell, digit)) = found.place {
            self.place(cell, digit);
        }
    }

    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits & self.lists[cell] {
            self.homes[digit.index()] -= CellSet::of(cell);
            self.unread.insert(cell);
        }
        self.lists[cell] -= digits;
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.strike(cell, self.lists[cell]);
        (self.lists[cell], self.open) = (DigitSet::of(digit), self.open.without(cell));
        for peer in self.peers(cell) & self.homes(digit) {
            self.strike(peer, DigitSet::of(digit));
        }
    }

    /// The indices of the clues that have a cell among `cells`.
    pub(super) fn clues_meeting(&self, cells: CellSet) -> impl Iterator<Item = usize> + use<'a> {
        self.rules.clue_cells.iter().enumerate().filter(move |(_, own)| own.meets(cells)).map(|(index, _)| index)
    }

    /// What can no longer be done, looking only at the clues that `changed` meets.
    pub(super) fn breach(&self, changed: CellSet) -> Option<Breach<'a>> {
        let stranded =
            |house: &'a Group| Some(Breach::NoPlace(house, (self.digits() - self.lists.union(house.cells)).first()?));
        let is_unmet =
            |&index: &usize| reading::read_clue(&self.puzzle().clues[index], self.layout(), &self.lists).is_none();
        (self.open - self.crowding()[0])
            .first()
            .map(Breach::NoDigit)
            .or_else(|| self.layout().houses().iter().filter(|house| house.cells.meets(changed)).find_map(stranded))
            .or_else(|| self.clues_meeting(changed).find(is_unmet).map(Breach::Unmet))
    }

    pub(super) fn describe(&self, breach: Breach) -> String {
        match breach {
            Breach::NoDigit(cell) => format!("{} would have no digit left", self.name(cell)),
            Breach::NoPlace(house, digit) => format!("{} would have no place for its {digit}", house.name),
            Breach::Unmet(index) => format!("{} could not be met", self.puzzle().clues[index].demand(self.layout())),
        }
    }

    /// "4 from r1c1 and r1c2; 2 and 7 from r3c3".
    pub(super) fn list_strikes(&self, strikes: &Strikes) -> String {
        let mut alike: Vec<(DigitSet, CellSet)> = Vec::new();
        for &(cell, digits) in strikes {
            match alike.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.insert(cell),
                None => alike.push((digits, CellSet::of(cell))),
            }
        }
        joined(alike.into_iter().map(|(digits, cells)| format!("{} from {}", all_of(digits), self.names(cells))), "; ")
    }

    /// The argument of a move, then what it does.
    pub(super) fn text(&self, found: &Move) -> String {
        let conclusion = match found.place {
            Some((cell, digit)) => format!(" So {} is {digit}.", self.name(cell)),
            None if found.strikes.is_empty() => String::new(),
            None => format!(" Strike {}.", self.list_strikes(&found.strikes)),
        };
        capitalised(&found.words.argument) + &conclusion
    }

    pub(super) fn step(&self, found: &Move) -> Step {
        let words = &found.words;
        Step {
            technique: found.technique,
            look: format!("Look at {}.", words.look),
            area: words.area.iter().collect(),
            why: capitalised(words.teaser.as_ref().unwrap_or(&words.argument)),
            text: self.text(found),
            evidence: found.evidence.iter().collect(),
            place: found.place.into_iter().collect(),
            strike: found
                .strikes
                .iter()
                .flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
                .collect(),
        }
    }
}

/// A contradiction that can be seen at a glance.
#[derive(Debug, Clone, Copy)]
pub(super) enum Breach<'a> {
    NoDigit(Cell),
    NoPlace(&'a Group, Digit),
    Unmet(usize),
}
