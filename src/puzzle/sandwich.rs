//! The sandwich sum: the total of the digits between two crusts.
//!
//! On a whole row or column each crust occurs once, and the clue is a list of [`Arrangement`]s.
//! On any other path a crust may be absent or repeat, and the clue is the automaton [`Progress`].

use super::{Axis, Cell, CellSet, Digit, DigitSet, Layout, row_and_column};
use crate::{Error, Result};

/// How often the lowest and the highest digit may occur on a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occurrences {
    #[default]
    Any,
    ExactlyOne,
    AtMostOne,
}

impl Occurrences {
    pub(crate) const ALL: [Self; 3] = [Self::Any, Self::ExactlyOne, Self::AtMostOne];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Any => "none",
            Self::ExactlyOne => "exactly-one",
            Self::AtMostOne => "at-most-one",
        }
    }

    pub(crate) fn from_word(word: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|known| known.word() == word).ok_or_else(|| {
            let cause = format!("{} is not a number of occurrences", crate::words::quoted(word));
            Error::invalid(cause, "Use \"none\", \"exactly-one\" or \"at-most-one\"")
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sandwich {
    pub(crate) path: Vec<Cell>,
    pub(crate) sum: u32,
    /// Crusts that the puzzle names. The first two cells that hold either one bound the sum.
    pub(crate) named_crusts: Option<[Digit; 2]>,
    pub(crate) occurrences: Occurrences,
    /// Set when the path is a whole row or column with two different crusts.
    pub(crate) line: Option<(Axis, usize)>,
}

/// One way to meet the sum of a line: a place for each crust, and the digits between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Arrangement {
    /// The places along the line of the lower and the higher crust.
    pub(crate) places: [usize; 2],
    pub(crate) crusts: [Digit; 2],
    pub(crate) filling: DigitSet,
    pub(crate) left_out: DigitSet,
}

impl Arrangement {
    /// Every arrangement of a line of `size` cells with this sum.
    pub(crate) fn all(size: usize, crusts: [Digit; 2], sum: u32) -> impl Iterator<Item = Self> {
        let others = DigitSet::up_to(size) - crusts.into_iter().collect();
        (0..size - 1).flat_map(move |gap| others.subsets(gap, sum)).flat_map(move |filling| {
            let span = filling.len() + 1;
            let places = (0..size - span).flat_map(move |near| [[near, near + span], [near + span, near]]);
            places.map(move |places| Self { places, crusts, filling, left_out: others - filling })
        })
    }

    /// The places between the crusts.
    pub(crate) fn inside(&self) -> std::ops::Range<usize> {
        let [a, b] = self.places;
        a.min(b) + 1..a.max(b)
    }

    /// The digits that this arrangement allows at a place.
    pub(crate) fn allows(&self, place: usize) -> DigitSet {
        match self.places.iter().position(|&crust| crust == place) {
            Some(which) => DigitSet::of(self.crusts[which]),
            None if self.inside().contains(&place) => self.filling,
            None => self.left_out,
        }
    }
}

/// How far a walk along a path has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    /// Whether each crust has been met.
    met: [bool; 2],
    /// The number of bounds passed: 1 while inside the sandwich, 2 after it.
    bounds: u8,
    inside: u32,
}

impl Sandwich {
    pub(crate) fn new(path: Vec<Cell>, sum: u32) -> Self {
        Self { path, sum, named_crusts: None, occurrences: Occurrences::Any, line: None }
    }

    pub(crate) fn on_line(size: usize, axis: Axis, index: usize, sum: u32) -> Self {
        Self { line: Some((axis, index)), ..Self::new(axis.line(size, index).collect(), sum) }
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    pub(crate) fn crusts(&self, size: usize) -> [Digit; 2] {
        self.named_crusts.unwrap_or_else(|| usual_crusts(size))
    }

    /// The line, if this is an ordinary clue: one that a bare number outside the grid can state.
    pub(crate) fn ordinary_line(&self) -> Option<(Axis, usize)> {
        self.line.filter(|_| self.named_crusts.is_none())
    }

    pub(crate) fn arrangements(&self, size: usize) -> impl Iterator<Item = Arrangement> + use<> {
        Arrangement::all(size, self.crusts(size), self.sum)
    }

    /// Takes the next digit of the path, or returns `None` if that breaks the clue.
    pub(crate) fn advance(&self, size: usize, mut state: Progress, digit: Digit) -> Option<Progress> {
        let crust = self.crusts(size).iter().position(|&crust| crust == digit);
        let again = crust.is_some_and(|which| std::mem::replace(&mut state.met[which], true));
        if again && self.occurrences != Occurrences::Any {
            return None;
        }
        let is_bound = crust.is_some() && (!again || self.named_crusts.is_some());
        match (state.bounds, is_bound) {
            (0, true) => state.bounds = 1,
            (1, true) if state.inside != self.sum => return None,
            (1, true) => state.bounds = 2,
            // Too much inside is no breach until the sandwich closes, which it may never do.
            (1, false) => state.inside = (state.inside + digit.value()).min(self.sum + 1),
            _ => {}
        }
        Some(state)
    }

    pub(crate) fn accepts(&self, state: Progress) -> bool {
        self.occurrences != Occurrences::ExactlyOne || state.met == [true; 2]
    }

    pub(crate) fn name(&self, layout: &Layout) -> String {
        match (self.line, self.path.first(), self.path.last()) {
            (Some((axis, index)), ..) => format!("{} {}", axis.noun(), index + 1),
            (None, Some(&first), Some(&last)) => {
                format!("the sandwich from {} to {}", layout.name(first), layout.name(last))
            }
            _ => "the sandwich".to_owned(),
        }
    }

    /// The whole clue in a sentence, for one that a bare number cannot state.
    pub(crate) fn in_words(&self, layout: &Layout) -> String {
        let [low, high] = self.crusts(layout.size);
        let path = crate::words::joined(self.path.iter().map(|&cell| layout.name(cell)), "-");
        let place = if self.line.is_some() { format!("In {}", self.name(layout)) } else { format!("Along {path}") };
        let bounds = match (self.line, self.named_crusts, self.occurrences) {
            (Some(_), ..) => format!("the {low} and the {high}"),
            (None, Some(_), _) => format!("the first two that are {low} or {high}, if there are two,"),
            (None, None, Occurrences::Any) => format!("the first {low} and the first {high}, if both occur,"),
            (None, None, Occurrences::ExactlyOne) => format!("the {low} and the {high}, which occur once each,"),
            (None, None, Occurrences::AtMostOne) => {
                format!("the {low} and the {high}, if both occur (neither may repeat),")
            }
        };
        format!("{place}, the digits between {bounds} sum to {}.", self.sum)
    }

    /// Gives equal rules one spelling, and refuses those that nothing can meet.
    pub(super) fn normalised(mut self, layout: &Layout) -> Result<Self> {
        let size = layout.size;
        if self.path.len() < 2 || self.cells().len() != self.path.len() {
            return Err(Error::invalid("a sandwich needs two or more cells, each once", "Correct its list of cells"));
        }
        if let Some(crusts) = &mut self.named_crusts {
            crusts.sort();
            self.occurrences = Occurrences::Any;
        }
        let [low, high] = self.crusts(size);
        if high.index() >= size {
            return Err(Error::invalid(
                format!("the crust {high} is not on this board"),
                format!("Use digits from 1 to {size}"),
            ));
        }
        self.line = self.whole_line(layout).filter(|_| low != high);
        let mut possible = self.sum <= (self.path.len() * size) as u32;
        if let Some((axis, index)) = self.line {
            let named_crusts = self.named_crusts.filter(|&crusts| crusts != usual_crusts(size));
            self = Self { named_crusts, ..Self::on_line(size, axis, index, self.sum) };
            possible = self.arrangements(size).next().is_some();
        }
        if possible {
            return Ok(self);
        }
        let remedy = format!(
            "The sum counts only the digits between the {low} and the {high}: check it, or leave it blank if there is none"
        );
        Err(Error::invalid(format!("no sandwich can sum to {}", self.sum), remedy).at(self.name(layout)))
    }

    fn whole_line(&self, layout: &Layout) -> Option<(Axis, usize)> {
        let (row, column) = row_and_column(layout.size, self.path[0]);
        [(Axis::Row, row), (Axis::Column, column)].into_iter().find(|&(axis, index)| {
            let line = axis.line(layout.size, index);
            let path = self.path.iter().copied();
            line.clone().eq(path.clone()) || line.eq(path.rev())
        })
    }
}

pub(crate) fn usual_crusts(size: usize) -> [Digit; 2] {
    [Digit::from_index(0), Digit::from_index(size - 1)]
}
