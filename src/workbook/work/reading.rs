//! Reading every constraint again and again, unrolled into a fixed number of rounds.
//!
//! In the first round all read the same lists, which gives the marks of `once`. In later ones each
//! reads what those before it left, and one whose cells no other has touched is passed over.

use super::cage_sets::{CageSets, typed_cages};
use super::causes::{self, Unmet};
use super::constraints::{Live, ROOM_FOR_STATES};
use super::lines::Crusts;
use super::{Column, Groups, Inputs, Line, Rules, Work, lines, rounds};
use crate::grid::{Axis, CellSet, Lists};
use crate::puzzle::{Bound, Puzzle};
use crate::words::capitalised;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Flag, Row, Set, Test, all, first_of, say_if, when};
use crate::workbook::switches::Switch;

pub(in crate::workbook) struct Reading {
    /// What each cell allows in the end.
    pub(super) lists: Column<Set>,
    pub(in crate::workbook) lines: Vec<Line>,
    pub(in crate::workbook) cages: Vec<CageSets>,
    /// Sentences on what is wrong with the sums as they are typed.
    pub(super) problems: Vec<Expr>,
    pub(super) causes: Unmet,
    /// For each cell, whether each of its clues cannot be met.
    pub(super) unmet: Vec<Vec<Flag>>,
    /// The names of the clues that are too large for formulas.
    pub(super) unread: Vec<String>,
    pub(in crate::workbook) status: Expr,
}

/// Where a constraint comes from.
pub(super) enum Source<'a> {
    Clue(&'a Bound),
    /// A line of a template, which may have no sum.
    Typed(Box<Crusts>),
}

/// A constraint on its way through the rounds.
pub(super) struct LiveClue<'a> {
    live: Live,
    source: Source<'a>,
    unmet_in_words: String,
    /// For each reading so far, the lists that it read and whether it held.
    readings: Vec<(Vec<Set>, Test)>,
    /// The lists in which it can find nothing more.
    exhausted: Vec<Set>,
}

impl<'a> LiveClue<'a> {
    pub(super) fn new(live: Live, source: Source<'a>, unmet_in_words: String) -> Self {
        Self { live, source, unmet_in_words, readings: Vec::new(), exhausted: Vec::new() }
    }

    fn is_stated(&self) -> Test {
        if let Source::Typed(line) = &self.source { line.has_sum() } else { true.into() }
    }

    /// Whether it could not be met: at its last reading with `read` marks, and otherwise at its first.
    fn failure(&self, is_read: &Test) -> Flag {
        let [first, last] = self.first_and_last().map(|(_, held)| held.clone().fails());
        if first == last { first } else { when(is_read.clone(), last, first) }
    }

    fn first_and_last(&self) -> [&(Vec<Set>, Test); 2] {
        [0, self.readings.len() - 1].map(|reading| &self.readings[reading])
    }

    /// Says why it cannot be met. Its first lists may lack what it has struck itself, so only the basic ones can
    /// show a nearer cause.
    fn explain(
        &self,
        work: &mut Work,
        puzzle: &Puzzle,
        (inputs, groups): (&Inputs, &Groups),
        is_unmet: &Flag,
        causes: &mut Unmet,
    ) {
        let cells: Vec<Row> = self.live.cells().iter().map(|cell| Row::at(cell.index())).collect();
        let basic: Vec<Set> = self.live.cells().iter().map(|cell| groups.basic.at(cell.index())).collect();
        let covered: CellSet = self.live.cells().into_iter().collect();
        let house = puzzle.layout.houses().iter().find(|house| house.cells == covered).map(|house| house.name.as_str());
        let ([(first, held), (last, _)], unmet) = (self.first_and_last(), Expr::from(self.unmet_in_words.as_str()));
        let lack = house.filter(|_| *first != basic).map(|house| causes::no_place(work, house, first));
        let with_lack = first_of(lack.map(|(lacks, words)| (lacks, unmet.then(" ").then(words))), &unmet);
        let at_once = causes::nearest(work, inputs, &cells, &basic, house, with_lack);
        causes.at_once.push(say_if(is_unmet.is_on(), when(held.clone(), "", at_once)));
        if self.readings.len() > 1 {
            causes.later.push(say_if(is_unmet.is_on(), causes::nearest(work, inputs, &cells, last, house, unmet)));
        }
    }

    fn own(&self, lists: &[Set]) -> Vec<Set> {
        self.live.cells().iter().map(|cell| lists[cell.index()].clone()).collect()
    }

    fn is_stale(&self, lists: &[Set]) -> bool {
        self.own(lists) != self.exhausted
    }

    /// Reads `lists`, and adds what it leaves of each to `left`.
    fn read(&mut self, work: &mut Work, lists: &[Set], left: &mut [Vec<Set>]) {
        let own = self.own(lists);
        let outcome = self.live.read(work, &own, self.readings.is_empty());
        self.live.cells().iter().zip(&outcome.lists).for_each(|(cell, list)| left[cell.index()].push(list.clone()));
        self.exhausted = if self.live.settles_at_once() { outcome.lists } else { own.clone() };
        self.readings.push((own, outcome.holds));
    }
}

/// Reads some clues against the same lists, and keeps what they all leave.
fn read_together(work: &mut Work, clues: &mut [LiveClue], lists: &mut [Set]) {
    let mut left = vec![Vec::new(); lists.len()];
    clues.iter_mut().for_each(|clue| clue.read(work, lists, &mut left));
    for (list, left) in lists.iter_mut().zip(left) {
        match &left[..] {
            [] => {}
            [only] => *list = only.clone(),
            _ => *list = work.note(Set::common_to(left)),
        }
    }
}

impl Reading {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs, rules: &Rules, groups: &Groups) -> Self {
        let (puzzle, ahead) = (workbook.puzzle(), rounds::head_start(workbook.puzzle()));
        let has_its_sums = work.test("sums are intact", has_its_sums(workbook));
        let is_intact =
            work.test("givens and sums are intact", inputs.has_its_givens.clone().and(has_its_sums.clone()));
        let [is_read, is_once] = ["read", "once"]
            .map(|level| work.test(level, inputs.switches.is(Switch::Marks, level).and(is_intact.clone())));
        let (mut clues, unread) = live_clues(work, puzzle, ahead.as_ref());
        let mut problems = Vec::new();
        if workbook.has_typed_sums() {
            problems = lines::typed(work, workbook, &mut clues);
        }

        let mut lists = first_lists(work, inputs, groups, ahead.as_ref(), &is_read);
        let mut unmet = vec![Vec::new(); lists.len()];
        let mut causes = Unmet::default();
        let mut cages = typed_cages(work, inputs, rules, groups.basic, &mut lists, &mut unmet, &mut causes);
        read_together(work, &mut clues, &mut lists);
        let once = lists.clone();
        let rounds = rounds::count(workbook, ahead.as_ref(), clues.iter().map(|clue| clue.live.cost()).sum());
        let is_complete = read_on(work, &mut clues, &mut lists, rounds);

        for clue in &clues {
            let is_unmet = work.note(when(is_intact.clone().and(clue.is_stated()), clue.failure(&is_read), false));
            clue.explain(work, puzzle, (inputs, groups), &is_unmet, &mut causes);
            for cell in clue.live.cells().into_iter().collect::<CellSet>() {
                unmet[cell.index()].push(is_unmet.clone());
            }
        }
        problems.push(when(
            has_its_sums,
            "",
            "A sum was typed over. Undo that; or if it was wrong, save, and have pencilmark write this file again.",
        ));
        let mut lines = Vec::new();
        for clue in &clues {
            let Live::Ways(_, ways) = &clue.live else { continue };
            match clue.source {
                Source::Typed(ref line) => lines.push(line.finished(work, ways, &is_read)),
                Source::Clue(bound) => {
                    cages.extend(CageSets::of_clue(work, puzzle, bound, ways, &is_read));
                    lines.extend(
                        lines::known(work, puzzle, bound, ways).map(|line| line.finished(work, ways, &is_read)),
                    );
                }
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
        let status = status(inputs, !clues.is_empty() || !cages.is_empty(), &unread, is_complete);
        Self { lists, lines, cages, problems, causes, unmet, unread, status }
    }
}

/// The constraints that formulas can hold, and the names of the others.
fn live_clues<'a>(work: &mut Work, puzzle: &'a Puzzle, ahead: Option<&Lists>) -> (Vec<LiveClue<'a>>, Vec<String>) {
    let (mut clues, mut unread, mut room) = (Vec::new(), Vec::new(), ROOM_FOR_STATES);
    for bound in puzzle.constraints.iter() {
        match Live::new(work, puzzle, bound, ahead, &mut room) {
            Some(live) => {
                clues.push(LiveClue::new(live, Source::Clue(bound), capitalised(&puzzle.unmet_in_words(bound)) + "."))
            }
            None => unread.push(puzzle.name_of(bound)),
        }
    }
    (clues, unread)
}

/// The basic lists, less what reading the givens has struck `ahead` where that still holds.
fn first_lists(work: &mut Work, inputs: &Inputs, groups: &Groups, ahead: Option<&Lists>, is_read: &Test) -> Vec<Set> {
    let may_start_ahead = work.test("head start", is_read.clone().and(groups.is_repeated.count().is(0)));
    let start = |cell: usize| {
        let basic = groups.basic.at(cell);
        ahead.map_or(basic.clone(), |ahead| {
            work.note(when(
                may_start_ahead.clone().and(inputs.digit.at(cell).is_none()),
                basic.common(ahead.0[cell]),
                &basic,
            ))
        })
    };
    (0..inputs.table.rows).map(start).collect()
}

/// The rounds after the first. Returns whether they were enough.
fn read_on(work: &mut Work, clues: &mut [LiveClue], lists: &mut [Set], rounds: usize) -> Test {
    for index in (1..rounds).flat_map(|round| rounds::order(round, clues.len())).collect::<Vec<usize>>() {
        if clues[index].is_stale(lists) {
            read_together(work, &mut clues[index..=index], lists);
        }
    }
    // Lists only shrink, so a total of 0 shows that each constraint has seen its last lists.
    let stale = clues.iter().filter(|clue| clue.is_stale(lists));
    let losses: Vec<Expr> = stale.map(|clue| Set::bulk(&clue.exhausted) - Set::bulk(&clue.own(lists))).collect();
    let table = work.table("Lost since the last reading", losses.len());
    work.listed(table, "total", losses).total().is(0)
}

/// Reading rests on the sums as they were written, as it does on the givens.
fn has_its_sums(workbook: &Workbook) -> Test {
    let puzzle = workbook.puzzle();
    let sums = Axis::BOTH.into_iter().flat_map(|axis| {
        let sums = puzzle.line_sums(axis).into_iter().enumerate();
        sums.map(move |(index, sum)| workbook.entries.typed_sum(axis, index).then("").is(crate::words::joined(sum, "")))
    });
    if puzzle.constraints.is_empty() { true.into() } else { all(sums) }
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
        (
            inputs.switches.is(Switch::Marks, "off"),
            "Marks are off: clues are checked, and only your own lists show.".into(),
        ),
        (inputs.switches.is(Switch::Marks, "basic"), "Basic marks: clues are checked but not read.".into()),
        (inputs.switches.is(Switch::Marks, "once"), "Each clue is read once, by itself.".into()),
        (is_complete, complete.into()),
    ];
    first_of(cases, "Reading may strike more: the rounds ran out. No right digit is missing.")
}
