//! Digits that take turns along lines and dots: high and low on a whisper, odd and even across white dots.

use crate::constraint::Constraint;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::moves::{Argument, Lesson, Move, Words};
use crate::logic::technique::Technique;
use crate::words::{all_of, each_once, joined};

/// One step follows a run this many links from its start.
const MOST_LINKS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Idea {
    HighsAndLows,
    Parity,
}

impl Idea {
    fn classes(self, digits: DigitSet) -> [DigitSet; 2] {
        let (size, odd) = (digits.len(), digits.filter(|digit| digit.value() % 2 == 1));
        match self {
            Self::HighsAndLows => [DigitSet::up_to(size / 2), digits - DigitSet::up_to(size.div_ceil(2))],
            Self::Parity => [odd, digits - odd],
        }
    }
}

struct Turns {
    idea: Idea,
    start: Cell,
    /// The class of the start.
    class: usize,
    /// The other cells that turn out to be of each class.
    cells: [CellSet; 2],
    constraints: Vec<usize>,
}

pub(super) fn find(board: &Board) -> Option<Move> {
    [Idea::HighsAndLows, Idea::Parity].into_iter().find_map(|idea| {
        let (classes, links) = (idea.classes(board.digits()), links(board, idea));
        let ends: CellSet = links.iter().map(|&(_, ends)| ends).collect();
        ends.iter().filter(|_| ends.meets(board.unread)).find_map(|start| {
            let class = (0..2).find(|&class| !board.lists[start].meets(classes[1 - class]))?;
            let turns = Turns::from(board, idea, start, class, &links);
            let wrong = |class: usize| Candidates::of(turns.cells[class], classes[1 - class]).common(&board.marks());
            // From a digit or two, dots say more than their parity, and say it link by link.
            let is_the_point =
                idea == Idea::HighsAndLows || board.lists[start].len() > 2 || turns.constraints.len() == 1;
            (is_the_point && wrong(0).joined(&wrong(1)).cells().len() > 1).then_some(())?;
            let marks = (0..2).map(|class| Candidates::of(turns.cells[class], board.digits() - classes[class]));
            let (marks, reads) = (marks.reduce(|a, b| a.joined(&b))?, turns.constraints.clone());
            let found = Move::striking(board, Technique::Reading, marks, turns.all(), turns)?;
            Some(Move { reads, ..found.resting_on(Candidates::of(CellSet::of(start), classes[1 - class])) })
        })
    })
}

/// The pairs of cells that must be one of each class, each after its constraint.
fn links(board: &Board, idea: Idea) -> Vec<(usize, CellSet)> {
    let ([one, other], mut links) = (idea.classes(board.digits()), Vec::new());
    for (index, bound) in board.puzzle().constraints.iter().enumerate().filter(|_| !board.unread.is_empty()) {
        let Constraint::Pairs(pairs) = &bound.constraint else { continue };
        for (ends, link) in pairs.cells.windows(2).zip(&pairs.links) {
            let leads = |from: DigitSet, to: DigitSet| link.ahead.of(board.digits() - from).is_subset(to);
            links.extend((leads(one, one) && leads(other, other)).then(|| (index, ends.iter().copied().collect())));
        }
    }
    links
}

impl Turns {
    fn from(board: &Board, idea: Idea, start: Cell, class: usize, links: &[(usize, CellSet)]) -> Self {
        let mut turns = Self { idea, start, class, cells: [CellSet::EMPTY; 2], constraints: Vec::new() };
        let (mut front, classes) = (CellSet::of(start), idea.classes(board.digits()));
        for class in (1..=MOST_LINKS).map(|links| (class + links) % 2) {
            // A cell whose class is known already is a start of its own.
            let is_new =
                |cell: Cell| board.lists[cell].meets(classes[1 - class]) && board.lists[cell].meets(classes[class]);
            let (fresh, mut next) = (board.open - turns.all(), CellSet::EMPTY);
            for &(index, ends) in
                links.iter().filter(|(_, ends)| ends.meets(front) && (*ends & fresh).iter().any(is_new))
            {
                next |= ends & fresh;
                turns.constraints.push(index);
            }
            turns.cells[class] |= next;
            front = next;
        }
        Self { constraints: each_once(turns.constraints), ..turns }
    }

    fn all(&self) -> CellSet {
        self.cells[0] | self.cells[1] | CellSet::of(self.start)
    }
}

impl Argument for Turns {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let clues = || self.constraints.iter().map(|&index| board.clue_of(index));
        let rule = |&index: &usize| {
            let (bound, clue) = (board.bound(index), board.clue_of(index));
            let Constraint::Pairs(pairs) = &bound.constraint else { return None };
            let says = pairs.says.replace("{a}", "a cell").replace("{b}", "its neighbour");
            Some(format!("On this {}, {says}.", (clue.rule.noun)(&clue)))
        };
        let rules = joined(each_once(self.constraints.iter().filter_map(rule)), " ");
        let [low, high] = self.idea.classes(board.digits());
        let (idea, names, turns) = match self.idea {
            Idea::HighsAndLows => ("Highs and lows", ["low", "high"], format!("low ({low}) and high ({high})")),
            Idea::Parity => ("Parity", ["odd", "even"], "odd and even".to_owned()),
        };
        let start = board.names_with_lists(CellSet::of(self.start));
        let follow =
            [1 - self.class, self.class].into_iter().filter(|&class| !self.cells[class].is_empty()).map(|class| {
                let verb = if self.cells[class].len() == 1 { "is" } else { "are" };
                format!("{} {verb} {}", board.names(self.cells[class]), names[class])
            });
        let idea = format!("{idea}. {rules} So the digits take turns, {turns}.");
        let argument = format!("{idea} As {start} is {}, {}.", names[self.class], joined(follow, ", and "));
        let nouns = all_of(each_once(clues().map(|clue| format!("the {}", (clue.rule.noun)(&clue)))));
        let look = format!("{}, and follow {nouns} from there", board.name(self.start));
        Words::new(look, self.all(), argument).teased(idea)
    }
}
