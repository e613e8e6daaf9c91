//! Reading every sum again and again, unrolled into a fixed number of sweeps.
//!
//! A sweep reads clues that share no cell (the rows, the columns, or the cages) and makes a new
//! column of lists. A round has one sweep of each such phase.

use super::cage::CageReading;
use super::{Column, Groups, Inputs, Line, Rules, Work, path};
use crate::marks::{basic_lists, conflicts, reading};
use crate::puzzle::{Axis, Cell, CellSet, Clue, Lists, Position, Puzzle, colouring};
use crate::words::capitalised;
use crate::workbook::formula::{Expr, Test, all, first_of, sum, when};
use crate::workbook::places::Tab;
use crate::workbook::primes::encoded;
use crate::workbook::switches::Switch;
use crate::workbook::{Template, Workbook};

const FEWEST_ROUNDS: usize = 6;
/// Beyond those that the position needs: one to prove the fixed point, and one for later moves.
const SPARE_ROUNDS: usize = 2;

pub(in crate::workbook) struct Reading {
    /// What each cell allows in the end.
    pub(super) lists: Column,
    pub(in crate::workbook) lines: Vec<Line>,
    pub(in crate::workbook) cages: Option<CageReading>,
    /// Sentences on the clues that cannot be met; empty while they can.
    pub(super) problems: Vec<Expr>,
    /// For each cell, how many of its clues cannot be met.
    pub(super) unmet: Vec<Expr>,
    pub(in crate::workbook) status: Expr,
}

impl Reading {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, inputs: &Inputs, rules: &Rules, groups: &Groups) -> Self {
        let (puzzle, every) = (workbook.puzzle(), encoded(workbook.puzzle().digits()));
        let mut lines = if workbook.template == Some(Template::Sandwich) {
            Line::typed(work, workbook)
        } else {
            Line::known(work, puzzle)
        };
        let is_intact = work.value("givens and sums are intact", is_intact(workbook, inputs).flag()).is_on();
        let is_reading = work.value("reading", when(Switch::Marks.is("basic"), 0, is_intact.clone().flag())).is_on();
        let head_start = head_start(puzzle);
        let may_start_ahead =
            work.value("head start", is_reading.clone().and(groups.is_repeated.range().total().is(0)).flag());
        let start = |cell: usize| match &head_start {
            Some(ahead) => when(
                may_start_ahead.above(inputs.digit.at(cell)),
                groups.basic.at(cell).common(encoded(ahead.0[cell])),
                groups.basic.at(cell),
            ),
            None => groups.basic.at(cell),
        };
        let mut history = vec![work.column(inputs.table, "list to read", start)];
        let phase_of = colouring(lines.len(), |a, b| lines[a].sandwich.cells().meets(lines[b].sandwich.cells()));
        let line_phases = phase_of.iter().max().map_or(0, |last| last + 1);
        let phases = line_phases + usize::from(!rules.cages.is_empty());
        let rounds = if phases > 1 {
            FEWEST_ROUNDS.max(rounds_needed(&workbook.position, &phase_of, head_start) + SPARE_ROUNDS)
        } else {
            1
        };
        let mut cages = None;
        for sweep in 0..rounds * phases {
            let (before, after) =
                (history[sweep], work.reserve(inputs.table, &format!("list after sweep {}", sweep + 1)));
            let mut lists = before.each();
            if sweep % phases == line_phases {
                let (reading, narrowed) = CageReading::sweep(work, rules, &every, before, &is_reading);
                (cages, lists) = (Some(reading), narrowed);
            }
            for (line, _) in lines.iter_mut().zip(&phase_of).filter(|&(_, &phase)| phase == sweep % phases) {
                for (cell, list) in line.sweep(work, [before, after], &is_reading) {
                    lists[cell.index()] = list;
                }
            }
            history.push(work.fill(after, |cell| lists[cell].clone()));
        }
        let lists = history[rounds * phases];
        // A phase leaves itself nothing to strike, so it is enough that the others then struck nothing.
        let is_complete = lists.range().total().is(history[history.len() - phases.max(1)].range().total());
        let status = status(puzzle, phases > 0, is_complete);
        let mut reading =
            Self { lists, lines, cages, problems: Vec::new(), unmet: vec![0.into(); inputs.table.rows], status };
        reading.flag_unmet_clues(work, puzzle, inputs, rules, &is_intact);
        reading
    }

    fn flag_unmet_clues(&mut self, work: &mut Work, puzzle: &Puzzle, inputs: &Inputs, rules: &Rules, is_intact: &Test) {
        let layout = &puzzle.layout;
        let mut sandwiches: Vec<(CellSet, Test, Expr)> = Vec::new();
        for line in &self.lines {
            let words = Expr::from(format!("The sum in {} cannot be met.", line.sandwich.name(layout)));
            sandwiches.push((line.sandwich.cells(), all([is_intact.clone(), line.has_sum(), line.count.is(0)]), words));
        }
        for sandwich in puzzle.sandwiches().filter(|sandwich| sandwich.line.is_none()) {
            let words = format!("{} cannot be met.", capitalised(&sandwich.name(layout)));
            sandwiches.push((sandwich.cells(), path::is_broken(work, layout, inputs, sandwich), words.into()));
        }
        for (cells, is_unmet, words) in sandwiches {
            let is_unmet = work.value("cannot be met", is_unmet.flag());
            self.problems.push(when(is_unmet.is_on(), words, ""));
            cells.iter().map(Cell::index).for_each(|cell| self.unmet[cell] = &self.unmet[cell] + &is_unmet);
        }
        if let Some(cages) = &self.cages {
            let is_unmet = work.column(rules.cage_table, "cannot be met", |cage| {
                rules.cages[cage].sum.is_on().and(cages.count.at(cage).is(0)).flag()
            });
            let words = |cage: usize| Expr::from("T").then(rules.cages[cage].name.part(2, 99)).then(" cannot be met.");
            self.problems.extend((0..rules.cages.len()).map(|cage| when(is_unmet.at(cage).is_on(), words(cage), "")));
            for (unmet, cage) in self.unmet.iter_mut().zip(&rules.cage_of) {
                *unmet = sum(cage.iter().map(|cage| is_unmet.pick(cage, 0))) + &*unmet;
            }
        }
        self.problems.push(when(
            is_intact.clone(),
            "",
            "A given or a sum was changed: save, and run pencilmark sheet on this file.",
        ));
    }
}

/// Sandwiches and the head start rest on the givens and sums, which someone may unlock and change.
fn is_intact(workbook: &Workbook, inputs: &Inputs) -> Test {
    let puzzle = workbook.puzzle();
    if puzzle.clues.is_empty() {
        return true.into();
    }
    let givens = puzzle.cells().filter_map(|cell| Some(inputs.digit.at(cell.index()).is(puzzle.givens[cell]?.value())));
    let sums = Axis::BOTH.into_iter().flat_map(|axis| {
        let shown = move |index: usize| Expr::cell(Tab::Board, workbook.entries.sum(axis, index)).then("");
        puzzle
            .line_sums(axis)
            .into_iter()
            .enumerate()
            .map(move |(index, sum)| shown(index).is(crate::words::joined(sum, "")))
    });
    all(givens.chain(sums))
}

/// What the givens alone leave. While no digit repeats, reading from here ends in the same place.
fn head_start(puzzle: &Puzzle) -> Option<Lists> {
    let mut lists = basic_lists(&puzzle.clone().into());
    (puzzle.sandwiches().next().is_some() && reading::read_all(puzzle, &mut lists).is_empty()).then_some(lists)
}

/// Runs the same sweeps in the engine, and counts the rounds that strike something.
fn rounds_needed(position: &Position, phase_of: &[usize], head_start: Option<Lists>) -> usize {
    let (puzzle, digits) = (&position.puzzle, position.digits());
    let mut lists = basic_lists(position);
    if let Some(ahead) = head_start.filter(|_| !conflicts::has_repeats(&puzzle.peers(), &digits)) {
        (puzzle.layout.cells() - digits.filled()).iter().for_each(|cell| lists[cell] &= ahead[cell]);
    }
    // The lines come first among the clues, and in the order of `phase_of`.
    let is_live = |clue: &&Clue| clue.as_sandwich().is_none_or(|sandwich| sandwich.line.is_some());
    let mut clues: Vec<(usize, &Clue)> = puzzle.clues.iter().filter(is_live).enumerate().collect();
    clues.sort_by_key(|&(index, _)| phase_of.get(index).copied().unwrap_or(usize::MAX));
    let mut round =
        || clues.iter().map(|(_, clue)| reading::read_into(clue, &puzzle.layout, &mut lists)).collect::<CellSet>();
    std::iter::repeat_with(&mut round).take_while(|changed| !changed.is_empty()).count()
}

fn status(puzzle: &Puzzle, has_live_clues: bool, is_complete: Test) -> Expr {
    let complete = match (puzzle.sandwiches().any(|sandwich| sandwich.line.is_none()), has_live_clues) {
        (true, _) => {
            "Reading may strike more: a sandwich off a whole line was read from the givens, and is now only checked."
        }
        (false, true) => "Reading complete.",
        (false, false) => return "".into(),
    };
    let cases = [
        (Switch::Marks.is("basic"), "Basic marks: sums are checked but not read.".into()),
        (is_complete, complete.into()),
    ];
    first_of(cases, "Reading may strike more: the sweeps ran out. No right digit is missing.")
}
