//! Reading every constraint again and again, unrolled into a fixed number of rounds.
//!
//! In the first round all read the same lists, which gives the marks of `once`. In later ones each
//! reads what those before it left, and one whose cells no other has touched is passed over.

use super::constraints::{Cover, Live, LiveWay, LiveWays};
use super::rules::CageRule;
use super::{Column, Groups, Inputs, Line, Rules, Slot, Work, lines, rounds};
use crate::constraint::{Constraint, Family, Ways};
use crate::grid::{Axis, CellSet};
use crate::rules::Form;
use crate::words::capitalised;
use crate::workbook::formula::{Expr, Test, all, first_of, gcd, joined, sum, when};
use crate::workbook::primes::encoded;
use crate::workbook::switches::Switch;
use crate::workbook::{Template, Workbook};

/// The sets of a cage with a sum.
pub(in crate::workbook) struct CageSets {
    pub(in crate::workbook) cage: CageRule,
    pub(super) sets: Vec<Expr>,
    /// Those that survive.
    pub(in crate::workbook) in_words: Expr,
    pub(in crate::workbook) survivors: Column,
}

pub(in crate::workbook) struct Reading {
    /// What each cell allows in the end.
    pub(super) lists: Column,
    pub(in crate::workbook) lines: Vec<Line>,
    pub(in crate::workbook) cages: Vec<CageSets>,
    /// Sentences on the clues that cannot be met; empty while they can.
    pub(super) problems: Vec<Expr>,
    /// For each cell, how many of its clues cannot be met.
    pub(super) unmet: Vec<Expr>,
    /// The names of the clues that are too large for formulas.
    pub(super) unread: Vec<String>,
    pub(in crate::workbook) status: Expr,
}

/// A constraint on its way through the rounds.
pub(super) struct Reader {
    pub(super) live: Live,
    /// A line of a template may have no sum.
    pub(super) is_stated: Test,
    pub(super) unmet_in_words: String,
    /// Whether it held at each reading so far.
    held: Vec<Test>,
    /// The lists in which it can find nothing more.
    exhausted: Vec<Expr>,
}

impl Reader {
    pub(super) fn new(live: Live, is_stated: Test, unmet_in_words: String) -> Self {
        Self { live, is_stated, unmet_in_words, held: Vec::new(), exhausted: Vec::new() }
    }

    fn own(&self, lists: &[Expr]) -> Vec<Expr> {
        self.live.cells().iter().map(|cell| lists[cell.index()].clone()).collect()
    }

    fn is_stale(&self, lists: &[Expr]) -> bool {
        self.own(lists) != self.exhausted
    }

    /// Reads `lists`, and adds what it leaves of each to `left`.
    fn read(&mut self, work: &mut Work, lists: &[Expr], left: &mut [Vec<Expr>]) {
        let own = self.own(lists);
        let outcome = self.live.read(work, &own, self.held.is_empty());
        self.live.cells().iter().zip(&outcome.lists).for_each(|(cell, list)| left[cell.index()].push(list.clone()));
        self.exhausted = if self.live.settles_at_once() { outcome.lists } else { own };
        self.held.push(outcome.holds);
    }
}

/// Lets some readers read the same lists, and keeps what they all leave.
fn read_together(work: &mut Work, readers: &mut [Reader], lists: &mut [Expr]) {
    let mut left = vec![Vec::new(); lists.len()];
    readers.iter_mut().for_each(|reader| reader.read(work, lists, &mut left));
    for (list, left) in lists.iter_mut().zip(left) {
        match &left[..] {
            [] => {}
            [only] => *list = only.clone(),
            _ => *list = work.note(gcd(left)),
        }
    }
}

impl Reading {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs, rules: &Rules, groups: &Groups) -> Self {
        let (puzzle, ahead) = (workbook.puzzle(), rounds::head_start(workbook.puzzle()));
        let is_intact = work.value("givens and sums are intact", is_intact(workbook, inputs).flag()).is_on();
        let [is_read, is_once] = ["read", "once"]
            .map(|level| work.value(level, inputs.is(Switch::Marks, level).and(is_intact.clone()).flag()).is_on());
        let changed =
            when(is_intact.clone(), "", "A given or a sum was changed: save, and run pencilmark sheet on this file.");
        let (mut readers, mut sources, mut unread) = (Vec::new(), Vec::new(), Vec::new());
        for bound in puzzle.constraints.iter() {
            match Live::new(work, puzzle, bound, ahead.as_ref()) {
                Some(live) => {
                    readers.push(Reader::new(live, true.into(), capitalised(&puzzle.unmet_in_words(bound)) + "."));
                    sources.push(bound);
                }
                None => unread.push(puzzle.name_of(bound)),
            }
        }
        let (typed_lines, mut problems) = if workbook.template == Some(Template::Sandwich) {
            lines::typed(work, workbook, &mut readers)
        } else {
            Default::default()
        };
        let may_start_ahead =
            work.value("head start", is_read.clone().and(groups.is_repeated.range().total().is(0)).flag());
        let start = |cell: usize| {
            let (basic, ahead) = (groups.basic.at(cell), ahead.map(|ahead| ahead.0[cell]));
            ahead.map_or(basic.clone(), |ahead| {
                work.note(when(may_start_ahead.above(inputs.digit.at(cell)), basic.common(encoded(ahead)), &basic))
            })
        };
        let mut lists: Vec<Expr> = (0..inputs.table.rows).map(start).collect();
        let mut unmet = vec![Expr::from(0); lists.len()];
        let mut cages = typed_cages(work, rules, groups.basic, &mut lists, &mut unmet, &mut problems);
        read_together(work, &mut readers, &mut lists);
        let once = lists.clone();
        for round in 1..rounds::count(workbook, ahead.as_ref(), readers.iter().map(|reader| reader.live.cost()).sum()) {
            for index in rounds::order(round, readers.len()) {
                if readers[index].is_stale(&lists) {
                    read_together(work, &mut readers[index..=index], &mut lists);
                }
            }
        }
        // Lists only shrink, so a total of 0 shows that each constraint has seen its last lists.
        let losses = readers
            .iter()
            .filter(|reader| reader.is_stale(&lists))
            .map(|reader| sum(reader.exhausted.iter().cloned()) - sum(reader.own(&lists)));
        let losses: Vec<Expr> = losses.collect();
        let table = work.table("Lost since the last reading", losses.len());
        let is_complete = work.listed(table, "total", losses).range().total().is(0);
        for reader in &readers {
            let [first, last] = [0, reader.held.len() - 1].map(|reading| when(reader.held[reading].clone(), 0, 1));
            let is_unmet = work.note(when(
                is_intact.clone().and(reader.is_stated.clone()),
                if first == last { first } else { when(is_read.clone(), last, first) },
                0,
            ));
            problems.push(when(is_unmet.is_on(), reader.unmet_in_words.as_str(), ""));
            reader
                .live
                .cells()
                .into_iter()
                .collect::<CellSet>()
                .iter()
                .for_each(|cell| unmet[cell.index()] = &unmet[cell.index()] + &is_unmet);
        }
        problems.push(changed);
        let mut lines = Vec::new();
        for (index, reader) in readers.iter().enumerate() {
            let Live::Ways(cells, ways) = &reader.live else { continue };
            match sources.get(index).map(|bound| (bound, &bound.constraint)) {
                None => lines.push(typed_lines[index].finished(work, ways, &is_read)),
                Some((bound, Constraint::Ways(Ways { family: Family::Total(total), .. })))
                    if puzzle.clues[bound.clue].rule.form != Form::Edge =>
                {
                    let cage = CageRule {
                        name: puzzle.name_of(bound).into(),
                        members: cells.iter().map(|cell| Slot::Fixed(cell.index())).collect(),
                        sum: (*total).into(),
                        sets: Vec::new(),
                    };
                    cages.push(CageSets::new(work, cage, ways, &is_read));
                }
                Some((_, Constraint::Ways(known))) => lines
                    .extend(lines::known(work, puzzle, known, ways).map(|line| line.finished(work, ways, &is_read))),
                Some(_) => {}
            }
        }
        let lists = work.column(inputs.table, "list after reading", |cell| {
            let basic = groups.basic.at(cell);
            if lists[cell] == basic {
                basic
            } else {
                first_of([(is_read.clone(), lists[cell].clone()), (is_once.clone(), once[cell].clone())], basic)
            }
        });
        let status = status(inputs, !readers.is_empty() || !cages.is_empty(), &unread, is_complete);
        Self { lists, lines, cages, problems, unmet, unread, status }
    }
}

impl CageSets {
    fn new(work: &mut Work, cage: CageRule, ways: &LiveWays, is_read: &Test) -> Self {
        let (survivors, sets): (Column, Vec<Expr>) =
            (ways.shown(work, is_read), ways.ways.iter().map(|way| way.digits.clone()).collect());
        let spelt = work.of_sets("as a sum", super::calculator::as_sum);
        let in_words = joined(
            sets.iter()
                .enumerate()
                .map(|(row, set)| when(survivors.at(row).is_on(), spelt(set).part(2, 99).then("   "), "")),
        );
        Self { cage, sets, in_words, survivors }
    }
}

/// Reads a template's cages, whose cells are chosen by formulas. They never overlap, so once is enough.
fn typed_cages(
    work: &mut Work,
    rules: &Rules,
    basic: Column,
    lists: &mut [Expr],
    unmet: &mut [Expr],
    problems: &mut Vec<Expr>,
) -> Vec<CageSets> {
    let Some(typed) = &rules.typed_cages else { return Vec::new() };
    let (every, mut cages, mut allowed, mut is_unmet) = (work.every(), Vec::new(), Vec::new(), Vec::new());
    for cage in &typed.cages {
        let whole = (1 << cage.members.len()) - 1;
        let way = |set: &Expr| LiveWay {
            exists: set.above(1),
            allows: vec![set.clone(); cage.members.len()],
            cover: Cover::Parts(vec![(set.clone(), whole)]),
            digits: set.clone(),
        };
        let mut ways = LiveWays::new(work.table("Cage", cage.sets.len()), cage.sets.iter().map(way).collect());
        let lacks: Vec<Expr> = basic.gather(&cage.members, 1).into_iter().map(|list| &every / list).collect();
        let total = ways.sift(work, &basic.gather(&cage.members, &every), &lacks, &1.into());
        allowed.push(when(total.is_on(), ways.allowed(&every, 0), &every));
        is_unmet.push(cage.sum.is_on().and(total.is(0)).flag());
        cages.push(CageSets::new(work, cage.clone(), &ways, &true.into()));
    }
    let (allowed, is_unmet) =
        (work.listed(typed.table, "digits allowed", allowed), work.listed(typed.table, "cannot be met", is_unmet));
    problems.extend(typed.cages.iter().enumerate().map(|(row, cage)| {
        when(is_unmet.at(row).is_on(), Expr::from("T").then(cage.name.part(2, 99)).then(" cannot be met."), "")
    }));
    for (cell, cage) in typed.cage_of.iter().enumerate() {
        (lists[cell], unmet[cell]) =
            (work.note(lists[cell].common(allowed.pick(cage, &every))), is_unmet.pick(cage, 0));
    }
    cages
}

/// Reading rests on the givens and sums, which someone may unlock and change.
fn is_intact(workbook: &Workbook, inputs: &Inputs) -> Test {
    let puzzle = workbook.puzzle();
    let givens = puzzle.cells().filter_map(|cell| Some(inputs.digit.at(cell.index()).is(puzzle.givens[cell]?.value())));
    let sums = Axis::BOTH.into_iter().flat_map(|axis| {
        let sums = puzzle.line_sums(axis).into_iter().enumerate();
        sums.map(move |(index, sum)| workbook.entries.typed_sum(axis, index).then("").is(crate::words::joined(sum, "")))
    });
    if puzzle.constraints.is_empty() { true.into() } else { all(givens.chain(sums)) }
}

fn status(inputs: &Inputs, has_clues: bool, unread: &[String], is_complete: Test) -> Expr {
    let complete = match unread {
        [] if !has_clues => return "".into(),
        [] => "Reading complete.".to_owned(),
        [first, ..] => {
            format!("Reading may strike more: {first} is too large for formulas, and was read only from the givens.")
        }
    };
    let cases = [
        (inputs.is(Switch::Marks, "off"), "Marks are off: clues are checked, and only your own lists show.".into()),
        (inputs.is(Switch::Marks, "basic"), "Basic marks: clues are checked but not read.".into()),
        (inputs.is(Switch::Marks, "once"), "Each clue is read once, by itself.".into()),
        (is_complete, complete.into()),
    ];
    first_of(cases, "Reading may strike more: the rounds ran out. No right digit is missing.")
}
