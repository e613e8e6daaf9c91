//! A list of ways. It has a table with a row for each, which gains a column of survivors with each reading.
//!
//! A survivor's cell holds the set of every digit and a dead one's 0. Divided by what the way
//! allows, that gives what it forbids or else 0, which GCD passes over.

use super::{Outcome, Work};
use crate::constraint::{Family, Way, Ways};
use crate::grid::{DigitSet, ones};
use crate::workbook::formula::{Expr, MOST_ARGUMENTS, Test, all, gcd, lcm, least, sum, total_where, when};
use crate::workbook::primes::encoded;
use crate::workbook::work::{Column, Table};

/// From this many ways on, it pays to ask first whether anything has changed.
const MANY: usize = 5;

/// Which digits a way uses up, so that each needs a cell.
pub(in crate::workbook) enum Cover {
    /// These digits, in the places with these bits.
    Parts(Vec<(Expr, u32)>),
    /// Every digit of the board. No place may allow more than seven, or LCM overflows.
    Whole,
}

pub(in crate::workbook) struct LiveWay {
    pub(in crate::workbook) exists: Test,
    /// For each place, what the way allows there.
    pub(in crate::workbook) allows: Vec<Expr>,
    pub(in crate::workbook) cover: Cover,
    /// What the calculator lists it as: a cage's digits, or a sandwich's filling.
    pub(in crate::workbook) digits: Expr,
}

impl LiveWay {
    pub(super) fn known(way: &Way, ways: &Ways, every: DigitSet) -> Self {
        let used_up = way.parts.iter().filter(|part| part.uses_all && part.places.count_ones() > 1);
        Self {
            exists: true.into(),
            allows: (0..ways.cells.len()).map(|place| encoded(way.allows(place).unwrap_or(every))).collect(),
            cover: Cover::Parts(used_up.map(|part| (encoded(part.digits), part.places)).collect()),
            digits: encoded(
                if matches!(ways.family, Family::Sandwich { .. }) { way.filling() } else { way.parts[0] }.digits,
            ),
        }
    }
}

pub(in crate::workbook) struct LiveWays {
    pub(in crate::workbook) table: Table,
    pub(in crate::workbook) ways: Vec<LiveWay>,
    /// The first reading's survivors, and the latest's.
    survivors: Option<[Column; 2]>,
    /// What its lists and its survivors added up to after the latest reading.
    totals: Option<[Expr; 2]>,
}

impl LiveWays {
    pub(in crate::workbook) fn new(table: Table, ways: Vec<LiveWay>) -> Self {
        Self { table, ways, survivors: None, totals: None }
    }

    pub(super) fn count(&self) -> usize {
        self.ways.len()
    }

    /// The survivors that go with the marks on the board.
    pub(in crate::workbook) fn shown(&self, work: &mut Work, is_read: &Test) -> Column {
        let [first, latest] = self.survivors.expect("every constraint is read in the first round");
        if first.rect() == latest.rect() {
            first
        } else {
            work.column(self.table, "is shown", |row| when(is_read.clone(), latest.at(row), first.at(row)))
        }
    }

    /// Adds a column of survivors, and returns their total. `lacks` is what each place does not allow.
    pub(in crate::workbook) fn sift(
        &mut self,
        work: &mut Work,
        lists: &[Expr],
        lacks: &[Expr],
        has_changed: &Expr,
    ) -> Expr {
        let (every, before, whole) =
            (work.every(), self.survivors.map(|[_, latest]| latest), u32::MAX >> (32 - lists.len()));
        let is_whole =
            |way: &LiveWay| matches!(&way.cover, Cover::Parts(parts) if parts.iter().any(|part| part.1 == whole));
        let absent = self.ways.iter().any(is_whole).then(|| work.note(gcd(lacks.iter().cloned())));
        let survivors = work.column(self.table, "survives", |row| {
            let Some(way) = self.ways.get(row) else { return 0.into() };
            let kept = || lists.iter().zip(&way.allows).map(|(list, allows)| list.common(allows));
            let lacking = |places: u32| {
                absent
                    .clone()
                    .filter(|_| places == whole)
                    .map_or_else(|| ones(places).map(|place| lacks[place].clone()).collect(), |absent| vec![absent])
            };
            let is_covered = match &way.cover {
                Cover::Parts(parts) => all(parts
                    .iter()
                    .map(|(digits, places)| gcd(lacking(*places).into_iter().chain([digits.clone()])).is(1))),
                Cover::Whole => lcm(kept()).is(&every),
            };
            let survives = when(least(kept()).is(1), 0, when(is_covered, &every, 0));
            before.map_or(when(way.exists.clone(), &survives, 0), |before| {
                when((before.at(row) * has_changed).is(0), before.at(row), survives)
            })
        });
        self.survivors = Some([self.survivors.map_or(survivors, |[first, _]| first), survivors]);
        work.note(survivors.range().total())
    }

    /// What some survivor allows at a place, if there is one.
    pub(in crate::workbook) fn allowed(&self, every: &Expr, place: usize) -> Expr {
        let forbidden = self
            .survivors
            .iter()
            .flat_map(|[_, latest]| self.ways.iter().enumerate().map(|(row, way)| latest.at(row) / &way.allows[place]));
        // Gnumeric refuses a GCD of nothing but zeros, so each call starts from every digit.
        let calls = forbidden
            .collect::<Vec<Expr>>()
            .chunks(MOST_ARGUMENTS - 1)
            .fold(every.clone(), |so_far, some| gcd([so_far].into_iter().chain(some.iter().cloned())));
        every / calls
    }

    pub(super) fn read(&mut self, work: &mut Work, lists: &[Expr]) -> Outcome {
        // Lists only shrink, so the same total means the same lists, and the work can be skipped.
        let (every, earlier) = (work.every(), self.totals.take());
        let has_changed =
            earlier.as_ref().map_or(1.into(), |[left, _]| work.note(sum(lists.iter().cloned()).below(left).flag()));
        let total =
            self.sift(work, lists, &lists.iter().map(|list| &every / list).collect::<Vec<Expr>>(), &has_changed);
        let strikes = earlier
            .map_or(total.is_on(), |[_, survived]| work.note(total.is_on().and(total.below(survived)).flag()).is_on());
        let is_alike = self.ways.iter().all(|way| {
            way.allows.iter().all(|allows| allows.constant().is_some() && allows.constant() == way.allows[0].constant())
        });
        let shared = is_alike.then(|| work.note(when(strikes.clone(), self.allowed(&every, 0), &every)));
        let narrowed = |(place, list): (usize, &Expr)| match &shared {
            Some(allowed) => work.note(list.common(allowed)),
            None => work.note(when(strikes.clone(), list.common(self.allowed(&every, place)), list)),
        };
        let left: Vec<Expr> = lists.iter().enumerate().map(narrowed).collect();
        self.totals = (self.ways.len() >= MANY).then(|| [sum(left.iter().cloned()), total.clone()]);
        Outcome { holds: total.is_on(), lists: left }
    }
}

impl Column {
    /// How many survive, in a column of survivors.
    pub(in crate::workbook) fn survivors(self) -> Expr {
        total_where([self.range().is_on()], 1)
    }

    /// Whether a survivor has this value in another column of its table.
    pub(in crate::workbook) fn survives_with(self, column: Column, value: impl Into<Expr>) -> Test {
        total_where([column.range().is(value)], self.range()).is_on()
    }
}
