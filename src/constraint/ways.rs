//! A list of ways to fill some cells, of which one is true.
//!
//! A way splits the cells into parts and gives each part a set of digits. It survives while every
//! cell of a part allows a digit of its set, and every digit that the part uses up has a cell.

use std::sync::OnceLock;

use crate::grid::{Axis, Cell, CellSet, Digit, DigitSet, Lists, ones};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Part {
    /// A bit for each of the constraint's cells that is in the part.
    pub(crate) places: u32,
    pub(crate) digits: DigitSet,
    /// Whether the cells hold each digit once, as opposed to any of them.
    pub(crate) uses_all: bool,
}

impl Part {
    pub(crate) fn exactly(places: impl IntoIterator<Item = usize>, digits: DigitSet) -> Self {
        Self { uses_all: true, ..Self::any_of(places, digits) }
    }

    pub(crate) fn any_of(places: impl IntoIterator<Item = usize>, digits: DigitSet) -> Self {
        Self { places: places.into_iter().map(|place| 1 << place).sum(), digits, uses_all: false }
    }

    pub(crate) fn single(place: usize, digit: Digit) -> Self {
        Self::exactly([place], DigitSet::of(digit))
    }

    pub(crate) fn survives(&self, cells: &[Cell], lists: &Lists) -> bool {
        let mut offered = DigitSet::EMPTY;
        let each_has_one = ones(self.places).all(|place| {
            offered |= lists[cells[place]];
            lists[cells[place]].meets(self.digits)
        });
        each_has_one && (!self.uses_all || self.digits.is_subset(offered))
    }
}

/// A cell that is in none of the parts may hold anything.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Way {
    pub(crate) parts: [Part; 4],
}

impl Way {
    pub(crate) fn of(parts: &[Part]) -> Self {
        Self { parts: std::array::from_fn(|index| parts.get(index).copied().unwrap_or_default()) }
    }

    pub(crate) fn allows(&self, place: usize) -> Option<DigitSet> {
        self.parts.iter().find(|part| part.places >> place & 1 == 1).map(|part| part.digits)
    }

    /// Its one part, if it has no other.
    pub(crate) fn only_part(&self) -> Option<Part> {
        let [first, others @ ..] = self.parts;
        others.iter().all(|part| part.places == 0).then_some(first)
    }

    fn of_sandwich([low, high]: [Part; 2], filling: Part, outside: Part) -> Self {
        Self { parts: [low, high, filling, outside] }
    }

    /// In a sandwich: the places of the low crust and the high one.
    pub(crate) fn crust_places(&self) -> [usize; 2] {
        let [low, high, ..] = self.parts;
        [low, high].map(|crust| crust.places.trailing_zeros() as usize)
    }

    /// In a sandwich: what lies between the crusts.
    pub(crate) fn filling(&self) -> Part {
        let [_, _, filling, _] = self.parts;
        filling
    }

    /// In a sandwich: what lies beyond them.
    pub(crate) fn outside(&self) -> Part {
        let [.., outside] = self.parts;
        outside
    }
}

/// A whole line, with a sum between two crusts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sandwich {
    pub(crate) line: (Axis, usize),
    pub(crate) crusts: [Digit; 2],
    pub(crate) sum: u32,
}

impl Sandwich {
    pub(crate) fn crust_digits(&self) -> DigitSet {
        self.crusts.into_iter().collect()
    }

    /// The digits that are not crusts.
    pub(crate) fn fillers(&self, size: usize) -> DigitSet {
        DigitSet::up_to(size) - self.crust_digits()
    }

    /// Each number of cells that can lie between the crusts.
    pub(crate) fn gaps(self, size: usize) -> impl Iterator<Item = usize> {
        (0..size - 1).filter(move |&gap| self.fillers(size).subsets(gap, self.sum).next().is_some())
    }
}

/// The ways that the search, the coach and the workbook have tuned cases for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// Different digits with this sum.
    Total(u32),
    Sandwich(Sandwich),
    Other,
}

pub(crate) fn usual_crusts(size: usize) -> [Digit; 2] {
    [Digit::from_index(0), Digit::from_index(size - 1)]
}

#[derive(Debug, Clone)]
pub(crate) struct Ways {
    pub(crate) cells: Vec<Cell>,
    pub(crate) family: Family,
    size: usize,
    /// A family's are listed only when asked for, which the search never does.
    all: OnceLock<Vec<Way>>,
}

impl Ways {
    pub(crate) const MOST_CELLS: usize = 32;

    pub(crate) fn listed(size: usize, cells: Vec<Cell>, ways: impl IntoIterator<Item = Way>) -> Self {
        Self { cells, family: Family::Other, size, all: ways.into_iter().collect::<Vec<Way>>().into() }
    }

    pub(crate) fn total(size: usize, cells: Vec<Cell>, sum: u32) -> Self {
        Self { cells, family: Family::Total(sum), size, all: OnceLock::new() }
    }

    pub(crate) fn sandwich(size: usize, sandwich: Sandwich) -> Self {
        let (axis, index) = sandwich.line;
        Self { cells: axis.line(size, index).collect(), family: Family::Sandwich(sandwich), size, all: OnceLock::new() }
    }

    pub(crate) fn has_family(&self) -> bool {
        self.family != Family::Other
    }

    pub(crate) fn as_total(&self) -> Option<u32> {
        if let Family::Total(total) = self.family { Some(total) } else { None }
    }

    pub(crate) fn as_sandwich(&self) -> Option<Sandwich> {
        if let Family::Sandwich(sandwich) = self.family { Some(sandwich) } else { None }
    }

    /// The digits by which a person knows a way: a sandwich's filling, or else those of its first part.
    pub(crate) fn known_by(&self, way: &Way) -> DigitSet {
        let [first, ..] = way.parts;
        self.as_sandwich().map_or(first, |_| way.filling()).digits
    }

    /// Whether a family has any way, without listing them.
    pub(super) fn family_has_any(&self) -> Option<bool> {
        match self.family {
            Family::Total(sum) => Some(DigitSet::up_to(self.size).subsets(self.cells.len(), sum).next().is_some()),
            Family::Sandwich(sandwich) => Some(sandwich.gaps(self.size).next().is_some()),
            Family::Other => None,
        }
    }

    pub(crate) fn all(&self) -> &[Way] {
        static USUAL_SANDWICHES: [OnceLock<Vec<Way>>; 36] = [const { OnceLock::new() }; 36];
        let (digits, count) = (DigitSet::up_to(self.size), self.cells.len());
        let shared = match self.family {
            Family::Sandwich(Sandwich { crusts, sum, .. }) if self.size == 9 && crusts == usual_crusts(9) => {
                USUAL_SANDWICHES.get(sum as usize)
            }
            _ => None,
        };
        shared.unwrap_or(&self.all).get_or_init(|| match self.family {
            Family::Total(sum) => {
                digits.subsets(count, sum).map(|set| Way::of(&[Part::exactly(0..count, set)])).collect()
            }
            Family::Sandwich(sandwich) => arrangements(self.size, sandwich),
            Family::Other => Vec::new(),
        })
    }

    /// How many times every way uses a digit up.
    pub(crate) fn times_needed(&self, digit: Digit) -> usize {
        let times = |way: &Way| way.parts.iter().filter(|part| part.uses_all && part.digits.contains(digit)).count();
        self.all().iter().map(times).min().unwrap_or_default()
    }

    pub(crate) fn surviving(&self, lists: &Lists) -> impl Iterator<Item = &Way> {
        self.all().iter().filter(|way| way.parts.iter().all(|part| part.survives(&self.cells, lists)))
    }

    pub(crate) fn cells_of(&self, part: &Part) -> CellSet {
        ones(part.places).map(|place| self.cells[place]).collect()
    }

    pub(super) fn read(&self, lists: &mut Lists) -> bool {
        let (mut allowed, mut always_bound) = ([DigitSet::EMPTY; Self::MOST_CELLS], None);
        for way in self.surviving(lists) {
            for part in &way.parts {
                ones(part.places).for_each(|place| allowed[place] |= part.digits);
            }
            *always_bound.get_or_insert(!0) &= way.parts.iter().map(|part| part.places).sum::<u32>();
        }
        let Some(bound) = always_bound.filter(|_| self.cells.iter().all(|&cell| !lists[cell].is_empty())) else {
            return false;
        };
        ones(bound).for_each(|place| lists[self.cells[place]] &= allowed[place]);
        true
    }
}

/// A place for each crust, in either order, then the filling, then the digits that are left out.
fn arrangements(size: usize, sandwich @ Sandwich { crusts: [low, high], sum, .. }: Sandwich) -> Vec<Way> {
    let (others, mut ways) = (sandwich.fillers(size), Vec::new());
    for filling in (0..size - 1).flat_map(|gap| others.subsets(gap, sum)) {
        for (near, far) in (0..).zip(filling.len() + 1..size) {
            let inside = Part::exactly(near + 1..far, filling);
            let outside = Part::exactly((0..near).chain(far + 1..size), others - filling);
            ways.extend(
                [(near, far), (far, near)]
                    .map(|(a, b)| Way::of_sandwich([Part::single(a, low), Part::single(b, high)], inside, outside)),
            );
        }
    }
    ways
}
