//! A list of ways. It has a table with a row for each, which gains a column of survivors with each reading.

use super::{Outcome, Work};
use crate::constraint::{Way, Ways};
use crate::grid::{DigitSet, ones};
use crate::workbook::formula::{Expr, Flag, Kind, MOST_ARGUMENTS, Set, Term, Test, all, kind, total_where, when};
use crate::workbook::work::{Column, Table};

/// From this many ways on, it pays to ask first whether anything has changed.
const MANY: usize = 5;

kind! {
    /// Whether a way survives, in a form that takes no IF to use: the set of every digit, or no set at all.
    Survival
}

impl Survival {
    const DEAD: Self = Self(Expr::Literal(crate::workbook::formula::Value::Number(0.0)));

    pub(in crate::workbook) fn is_alive(&self) -> Test {
        self.0.above(0)
    }

    /// What a survivor forbids where it allows these digits. A dead way gives [`Set::ABSENT`].
    fn forbids(&self, allows: &Set) -> Set {
        Set::decoded(self.code()).less(allows)
    }
}

/// Which digits a way uses up, so that each needs a cell.
pub(in crate::workbook) enum Cover {
    /// These digits, in the places with these bits.
    Parts(Vec<(Set, u32)>),
    /// Every digit of the board. No place may allow more than seven, or LCM overflows.
    Whole,
}

pub(in crate::workbook) struct LiveWay {
    pub(in crate::workbook) exists: Test,
    /// For each place, what the way allows there.
    pub(in crate::workbook) allows: Vec<Set>,
    pub(in crate::workbook) cover: Cover,
    /// What the calculator lists it as: a cage's digits, or a sandwich's filling.
    pub(in crate::workbook) digits: Set,
}

impl LiveWay {
    pub(super) fn known(way: &Way, ways: &Ways, every: DigitSet) -> Self {
        let used_up = way.parts.iter().filter(|part| part.uses_all && part.places.count_ones() > 1);
        Self {
            exists: true.into(),
            allows: (0..ways.cells.len()).map(|place| way.allows(place).unwrap_or(every).term()).collect(),
            cover: Cover::Parts(used_up.map(|part| (part.digits.term(), part.places)).collect()),
            digits: ways.known_by(way).term(),
        }
    }
}

pub(in crate::workbook) struct LiveWays {
    pub(in crate::workbook) table: Table,
    pub(in crate::workbook) ways: Vec<LiveWay>,
    /// The first reading's survivors, and the latest's.
    survivors: Option<[Column<Survival>; 2]>,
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
    pub(in crate::workbook) fn shown(&self, work: &mut Work, is_read: &Test) -> Column<Survival> {
        let [first, latest] = self.survivors.expect("every constraint is read in the first round");
        if first.rect() == latest.rect() {
            first
        } else {
            work.column(self.table, "is shown", |row| when(is_read.clone(), latest.at(row), first.at(row)))
        }
    }

    /// Adds a column of survivors, and returns a number that falls with theirs, to 0. `lacks` is what each place does not allow.
    pub(in crate::workbook) fn sift(
        &mut self,
        work: &mut Work,
        lists: &[Set],
        lacks: &[Set],
        has_changed: &Flag,
    ) -> Expr {
        let (every, before, whole) =
            (work.every(), self.survivors.map(|[_, latest]| latest), u32::MAX >> (32 - lists.len()));
        let is_whole =
            |way: &LiveWay| matches!(&way.cover, Cover::Parts(parts) if parts.iter().any(|part| part.1 == whole));
        let absent = self.ways.iter().any(is_whole).then(|| work.note(Set::common_to(lacks.iter().cloned())));
        let survivors = work.column(self.table, "survives", |row| {
            let Some(way) = self.ways.get(row) else { return Survival::DEAD };
            let kept = || lists.iter().zip(&way.allows).map(|(list, allows)| list.common(allows));
            let lacking = |places: u32| {
                absent
                    .clone()
                    .filter(|_| places == whole)
                    .map_or_else(|| ones(places).map(|place| lacks[place].clone()).collect(), |absent| vec![absent])
            };
            let is_covered = match &way.cover {
                Cover::Parts(parts) => all(parts.iter().map(|(digits, places)| {
                    Set::common_to(lacking(*places).into_iter().chain([digits.clone()])).is_empty()
                })),
                Cover::Whole => Set::union_of(kept()).is(&every),
            };
            let if_covered = when(is_covered, Survival(every.code()), Survival::DEAD);
            let survives = when(Set::any_is_empty(kept()), Survival::DEAD, if_covered);
            before.map_or(when(way.exists.clone(), &survives, Survival::DEAD), |before| {
                when((before.at(row).0 * has_changed.number()).is(0), before.at(row), survives)
            })
        });
        self.survivors = Some([self.survivors.map_or(survivors, |[first, _]| first), survivors]);
        work.note(survivors.in_turn().0.total())
    }

    /// What some survivor allows at a place, if there is one.
    pub(in crate::workbook) fn allowed(&self, every: &Set, place: usize) -> Set {
        let forbidden = self.survivors.iter().flat_map(|[_, latest]| {
            self.ways.iter().enumerate().map(|(row, way)| latest.at(row).forbids(&way.allows[place]))
        });
        // Gnumeric refuses a GCD of nothing but zeros, so each call starts from every digit.
        let calls = forbidden
            .collect::<Vec<Set>>()
            .chunks(MOST_ARGUMENTS - 1)
            .fold(every.clone(), |so_far, some| Set::common_to([so_far].into_iter().chain(some.iter().cloned())));
        every.less(calls)
    }

    pub(super) fn read(&mut self, work: &mut Work, lists: &[Set]) -> Outcome {
        // Lists only shrink, so the same bulk means the same lists, and the work can be skipped.
        let (every, earlier) = (work.every(), self.totals.take());
        let has_changed =
            earlier.as_ref().map_or(true.term(), |[left, _]| work.note(Set::bulk(lists).below(left).flag()));
        let total =
            self.sift(work, lists, &lists.iter().map(|list| every.less(list)).collect::<Vec<Set>>(), &has_changed);
        let strikes = earlier.map_or(total.above(0), |[_, survived]| {
            work.note(total.above(0).and(total.below(survived)).flag()).is_on()
        });
        let is_alike =
            self.ways.iter().all(|way| way.allows.iter().all(|allows| allows.is_known() && *allows == way.allows[0]));
        let shared = is_alike.then(|| work.note(when(strikes.clone(), self.allowed(&every, 0), &every)));
        let narrowed = |(place, list): (usize, &Set)| match &shared {
            Some(allowed) => work.note(list.common(allowed)),
            None => work.note(when(strikes.clone(), list.common(self.allowed(&every, place)), list)),
        };
        let left: Vec<Set> = lists.iter().enumerate().map(narrowed).collect();
        self.totals = (self.ways.len() >= MANY).then(|| [Set::bulk(&left), total.clone()]);
        Outcome { holds: total.above(0), lists: left }
    }
}

impl Column<Survival> {
    /// How many survive.
    pub(in crate::workbook) fn survivors(self) -> Expr {
        total_where([self.in_turn().is_alive()], 1)
    }

    /// Whether a survivor has this value in another column of its table.
    pub(in crate::workbook) fn survives_with(self, column: Column, value: impl Into<Expr>) -> Test {
        total_where([column.in_turn().is(value)], self.in_turn().0).above(0)
    }
}
