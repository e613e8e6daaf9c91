//! Next move: a live single, or else the first stored step that is not yet on the board.
//!
//! Lists only shrink. So with no mistake on the board, all that such a step rests on is there too.
//! A workbook with no stored steps looks for a few [`patterns`] instead.

use super::{Books, Check, Column, Inputs, Problems, Work, patterns};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Step;
use crate::words::{joined, shortened};
use crate::workbook::Workbook;
use crate::workbook::formula::{
    Expr, Flag, Guarded, MaybeDigit, Row, Set, Term, Test, all, any, choose, first_of, greatest, say_if, when, words,
};
use crate::workbook::switches::Switch;

/// Something that the coach may say.
pub(super) struct Advice {
    pub(super) applies: Test,
    /// Where to look, the idea, and the whole argument.
    pub(super) stages: [Expr; 3],
    /// For each cell, whether it is tinted. Empty for a remark.
    pub(super) tints: Vec<Flag>,
}

impl Advice {
    fn remark(applies: Test, words: impl Into<Expr>) -> Self {
        let words = words.into();
        Self { applies, stages: [words.clone(), words.clone(), words], tints: Vec::new() }
    }

    fn is_a_step(&self) -> bool {
        !self.tints.is_empty()
    }
}

pub(in crate::workbook) struct Coach {
    pub(in crate::workbook) words: Expr,
    /// For each cell, whether the words point to it.
    pub(in crate::workbook) is_tinted: Column<Flag>,
}

impl Coach {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, books: &Books, problems: &Problems, check: &Check) -> Self {
        let (inputs, is_on) = (&books.inputs, || books.inputs.switches.is_on(Switch::NextMove));
        let finished = match problems.unchecked.as_str() {
            "" => "The board is full and breaks no rule. Well done.".to_owned(),
            unchecked => format!("The board is full and breaks no rule that was checked.{unchecked}"),
        };
        let mut advice = vec![
            Advice::remark(problems.words.is_not(""), "Something is wrong: mend what the XXX says first."),
            mistake(work, inputs.name, check.misleads.first(), "Something is wrong: an entry, a strike or a guess."),
            mistake(work, inputs.name, books.tally.marks.find(0), "Something is wrong: a cell has no digit left."),
            Advice::remark(problems.solved.is_not(""), finished),
            naked_single(work, books),
            hidden_single(work, books),
        ];
        let has_none = any(advice.iter().map(|advice| advice.applies.clone())).fails();
        let is_looking = work.value("looks further", when(is_on(), has_none, false)).is_on();
        match workbook.steps() {
            Some(steps) => advice.push(stored(work, books, &steps, &is_looking)),
            None => advice.extend(patterns::find(work, books, &is_looking)),
        }
        let stuck = workbook
            .puzzle()
            .left_in_words()
            .map_or("No step was found here. Save, and ask pencilmark for a hint.".to_owned(), |left| {
                format!("No step was found from the rules that are checked. {left}")
            });
        advice.push(Advice::remark(true.into(), stuck));
        let cases = advice.iter().enumerate().map(|(row, advice)| (advice.applies.clone(), Row::at(row)));
        let chosen = work.value("advice", when(is_on(), first_of(cases, Row::NONE), Row::NONE));
        let (table, stage) = (work.table("Advice", advice.len()), inputs.switches.number(Switch::NextMove));
        let proviso = proviso(inputs);
        let said = work.column(table, "in words", |row| {
            let words = choose(stage.clone(), advice[row].stages.clone());
            say_if(chosen.is(Row::at(row)), if advice[row].is_a_step() { proviso.then(words) } else { words })
        });
        let is_tinted = work.column(inputs.table, "pointed to", |cell| {
            let tints = advice.iter().map(|advice| advice.tints.get(cell).cloned().unwrap_or(false.term()));
            when(chosen.exists(), choose(chosen.number(), tints), false)
        });
        Self { words: said.pick(&chosen, ""), is_tinted }
    }
}

/// A step is found from the marks, and so is no surer than the guesses that they rest on.
fn proviso(inputs: &Inputs) -> Expr {
    let (guesses, first) = (inputs.is_guess.count(), inputs.name.of(&inputs.is_guess.first()));
    let cases = [
        (guesses.is(0).or(inputs.switches.is(Switch::Guesses, "ignore")), "".into()),
        (guesses.is(1), words!["If your guess in ", first, " is right: "]),
    ];
    first_of(cases, "If your guesses are right: ")
}

/// Only the last stage says where it is.
fn mistake(work: &mut Work, names: Column, cell: Row, words: &str) -> Advice {
    let cell = work.value("first mistake", cell);
    let mut advice = Advice::remark(cell.exists(), words);
    advice.stages[2] = words![words, " Look at ", names.of(&cell), "."];
    advice
}

fn so(books: &Books, cell: &Row, digit: &MaybeDigit) -> Expr {
    words![" So ", books.inputs.name.of(cell), " is ", digit.number(), "."]
}

fn naked_single(work: &mut Work, books: &Books) -> Advice {
    let cell = work.value("first S", books.tally.marks.find(1));
    let digit = work.least()(&books.tally.list.of(&cell));
    let look = words!["Look at ", books.inputs.name.of(&cell), "."];
    let is_by_reading = books.groups.basic.of(&cell).is_not(books.tally.list.of(&cell));
    let reading = say_if(is_by_reading, " Reading its clues rules out some of the others: pencilmark why says how.");
    let why = words![&look, " It has only one digit left.", reading];
    Advice {
        applies: cell.exists(),
        tints: (0..books.inputs.table.rows).map(|other| cell.is(Row::at(other)).flag()).collect(),
        stages: [look, why.clone(), why.then(so(books, &cell, &digit))],
    }
}

fn hidden_single(work: &mut Work, books @ Books { inputs, rules, groups, tally, .. }: &Books) -> Advice {
    let lone_cell = work.column(groups.table, "a cell with a count of 1", |index| {
        let (group, lone) = (&rules.groups[index], tally.lone_in_house.at(index));
        let if_lone = |member: &Row| when(tally.list.pick(member, Set::EMPTY).meets(&lone), member, Row::NONE);
        let is_wanted = all([group.is_house.into(), inputs.switches.is_on(Switch::NextMove), lone.has_any()]);
        when(is_wanted, greatest(group.members.iter().map(if_lone)), Row::NONE)
    });
    let has_lone = work.column(groups.table, "has one", |index| lone_cell.at(index).exists().flag());
    let house = work.value("first house with one", has_lone.first());
    let cell = work.value("its cell", lone_cell.pick(&house, Row::NONE));
    let digit = work.least()(&tally.lone_in_house.of(&house).common(tally.list.of(&cell)));
    let look = words!["Look at ", groups.name.of(&house), "."];
    let stages = [
        look.clone(),
        look.then(" One digit has only one place there."),
        words![&look, " It has only one place for ", digit.number(), ".", so(books, &cell, &digit)],
    ];
    let tint = |other: usize| {
        let is_told = inputs.switches.is(Switch::NextMove, "answer");
        when(is_told, cell.is(Row::at(other)).flag(), rules.is_in(other, &house).flag())
    };
    Advice { applies: house.exists(), stages, tints: (0..inputs.table.rows).map(tint).collect() }
}

/// The whole step, with as many of its cases as the box has room for.
fn answer(step: &Step) -> String {
    const ROOM: usize = 620;
    let with = |count: usize| {
        let cases = step.cases[..count].iter().map(|case| case.text.as_str());
        let rest = (count < step.cases.len()).then_some("For the other cases, ask pencilmark for a hint.");
        joined([step.lead()].into_iter().chain(cases).chain(rest).chain([step.conclusion.as_str()]), " ")
    };
    let fitting = (0..=step.cases.len()).rev().map(with).find(|words| words.chars().count() <= ROOM);
    fitting.unwrap_or_else(|| {
        let start = shortened(step.lead(), ROOM.saturating_sub(step.conclusion.len() + 45));
        format!("{start} For the rest, ask pencilmark for a hint. {}", step.conclusion)
    })
}

fn stored(work: &mut Work, Books { inputs, reading, .. }: &Books, steps: &[Step], is_looking: &Test) -> Advice {
    let table = work.table("Steps", steps.len());
    let is_due = |step: &Step| {
        let struck: CellSet = step.strike.iter().map(|&(cell, _)| cell).collect();
        let digits = |cell: Cell| {
            step.strike.iter().filter(|strike| strike.0 == cell).map(|strike| strike.1).collect::<DigitSet>()
        };
        let marks = struck.iter().map(|cell| reading.lists.at(cell.index()).meets(digits(cell)));
        let open = step.place.iter().map(|(cell, _)| inputs.digit.at(cell.index()).is_none());
        when(is_looking.clone(), any(marks.chain(open)).flag(), false)
    };
    let due = work.listed(table, "not yet on the board", steps.iter().map(is_due));
    let next = work.value("next step", due.first());
    let mut stage = |title: &str, text: fn(&Step) -> String| {
        work.listed(table, title, steps.iter().map(|step| Expr::from(text(step)))).of(&next)
    };
    let stages = [
        stage("where", |step| step.look.clone()),
        stage("why", |step| format!("{} {}", step.look, step.why)),
        stage("answer", answer),
    ];
    // A letter for each cell.
    let mut mask = |title: &str, cells: fn(&Step) -> &[Cell]| {
        let letter = |step: &Step, cell: usize| if cells(step).contains(&Cell::from_index(cell)) { 'x' } else { '.' };
        let letters = |step: &Step| (0..inputs.table.rows).map(|cell| letter(step, cell)).collect::<String>();
        work.listed(table, title, steps.iter().map(|step| Guarded::new(letters(step)))).of(&next)
    };
    let area = mask("area", |step| &step.area);
    let evidence = mask("evidence", |step| if step.evidence.is_empty() { &step.area } else { &step.evidence });
    let shown = when(inputs.switches.is(Switch::NextMove, "answer"), evidence, area);
    let mask = work.value("cells to tint", when(next.exists(), shown, Guarded::new("")));
    let tints = (0..inputs.table.rows).map(|cell| mask.letter(cell).is("x").flag()).collect();
    Advice { applies: next.exists(), stages, tints }
}
