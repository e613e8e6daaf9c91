//! Next move: a live single, or else the first stored step that is not yet on the board.
//!
//! Lists only shrink. So with no mistake on the board, all that such a step rests on is there too.
//! A workbook with no stored steps looks for a few [`patterns`] instead.

use super::inputs::GUARD;
use super::{Books, Check, Column, Problems, Work, patterns};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Step;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Test, all, any, choose, first_of, greatest, when};
use crate::workbook::primes::encoded;
use crate::workbook::switches::Switch;

/// Something that the coach may say.
pub(super) struct Advice {
    pub(super) applies: Test,
    /// Where to look, the idea, and the whole argument.
    pub(super) stages: [Expr; 3],
    /// For each cell, whether it is tinted. Empty if none is.
    pub(super) tints: Vec<Test>,
}

impl Advice {
    fn remark(applies: Test, words: impl Into<Expr>) -> Self {
        let words = words.into();
        Self { applies, stages: [words.clone(), words.clone(), words], tints: Vec::new() }
    }
}

pub(in crate::workbook) struct Coach {
    pub(in crate::workbook) words: Expr,
    /// For each cell, 1 if the words point to it.
    pub(in crate::workbook) is_tinted: Column,
}

impl Coach {
    pub(super) fn new(work: &mut Work, workbook: &Workbook, books: &Books, problems: &Problems, check: &Check) -> Self {
        let (inputs, stage) = (&books.inputs, books.inputs.setting(Switch::NextMove));
        let is_broken = problems.words.is_not("");
        let finished = format!(
            "The board is full and breaks no rule{}",
            if problems.unchecked.is_empty() {
                ". Well done.".to_owned()
            } else {
                format!(" that was checked.{}", problems.unchecked)
            }
        );
        let mut advice = vec![
            Advice::remark(is_broken, "Something is wrong: mend what the XXX says first."),
            mistake(
                work,
                inputs.name,
                check.misleads.range().place_of(1),
                "Something is wrong: an entry, a strike or a guess.",
            ),
            mistake(
                work,
                inputs.name,
                books.tally.marks.range().place_of(0),
                "Something is wrong: a cell has no digit left.",
            ),
            Advice::remark(problems.solved.is_not(""), finished),
            naked_single(work, books),
            hidden_single(work, books, &stage),
        ];
        let is_looking = work
            .value(
                "looks further",
                when(stage.is_on(), when(any(advice.iter().map(|advice| advice.applies.clone())), 0, 1), 0),
            )
            .is_on();
        match workbook.steps() {
            Some(steps) => advice.push(stored(work, books, &steps, &is_looking, &stage)),
            None => advice.extend(patterns::find(work, books, &is_looking)),
        }
        let stuck = workbook
            .puzzle()
            .left_in_words()
            .map_or("No step was found here. Save, and ask pencilmark hint.".to_owned(), |left| {
                format!("No step was found from the rules that are checked. {left}")
            });
        advice.push(Advice::remark(true.into(), stuck));
        let chosen = work.value(
            "advice",
            when(
                stage.is_on(),
                first_of(
                    (1..).zip(&advice).map(|(number, advice): (u32, _)| (advice.applies.clone(), number.into())),
                    0,
                ),
                0,
            ),
        );
        let table = work.table("Advice", advice.len());
        let said = work.column(table, "in words", |row| {
            when(chosen.is(row + 1), choose(stage.clone(), advice[row].stages.clone()), "")
        });
        let is_tinted = work.column(inputs.table, "pointed to", |cell| {
            when(
                chosen.is_on(),
                choose(
                    chosen.clone(),
                    advice.iter().map(|advice| advice.tints.get(cell).map_or(0.into(), |test| test.clone().flag())),
                ),
                0,
            )
        });
        Self { words: when(chosen.is_on(), said.range().nth(&chosen), ""), is_tinted }
    }
}

/// Only the last stage says where it is.
fn mistake(work: &mut Work, names: Column, cell: Expr, words: &str) -> Advice {
    let cell = work.value("first mistake", cell);
    let mut advice = Advice::remark(cell.is_on(), words);
    advice.stages[2] = Expr::from(words).then(" Look at ").then(names.range().nth(&cell)).then(".");
    advice
}

fn so(books: &Books, cell: &Expr, digit: Expr) -> Expr {
    Expr::from(" So ").then(books.inputs.name.range().nth(cell)).then(" is ").then(digit).then(".")
}

fn naked_single(work: &mut Work, books: &Books) -> Advice {
    let cell = work.value("first S", books.tally.marks.range().place_of(1));
    let digit = work.least()(&books.tally.list.range().nth(&cell));
    let look = Expr::from("Look at ").then(books.inputs.name.range().nth(&cell)).then(".");
    let why = look.then(" It has only one digit left.");
    Advice {
        applies: cell.is_on(),
        tints: (0..books.inputs.table.rows).map(|other| cell.is(other + 1)).collect(),
        stages: [look, why.clone(), why.then(so(books, &cell, digit))],
    }
}

fn hidden_single(work: &mut Work, books @ Books { inputs, rules, groups, tally, .. }: &Books, stage: &Expr) -> Advice {
    let lone_cell = work.column(groups.table, "a cell with a count of 1", |index| {
        let (group, lone) = (&rules.groups[index], tally.lone_in_house.at(index));
        let numbers = group
            .members
            .iter()
            .map(|member| when(tally.list.pick(member, 1).common(&lone).above(1), member.number(), 0));
        when(all([group.is_house.into(), stage.is_on(), lone.above(1)]), greatest(numbers), 0)
    });
    let has_lone = work.column(groups.table, "has one", |index| lone_cell.at(index).is_on().flag());
    let house = work.value("first house with one", has_lone.range().place_of(1));
    let cell = work.value("its cell", when(house.is_on(), lone_cell.range().nth(&house), 0));
    let digit = work.least()(&tally.lone_in_house.range().nth(&house).common(tally.list.range().nth(&cell)));
    let look = Expr::from("Look at ").then(groups.name.range().nth(&house)).then(".");
    let stages = [
        look.clone(),
        look.then(" One digit has only one place there."),
        look.then(" It has only one place for ").then(&digit).then(".").then(so(books, &cell, digit.clone())),
    ];
    Advice {
        applies: house.is_on(),
        stages,
        tints: (0..inputs.table.rows)
            .map(|other| when(stage.is(3), cell.is(other + 1).flag(), rules.is_in(other, &house).flag()).is_on())
            .collect(),
    }
}

fn stored(
    work: &mut Work,
    Books { inputs, reading, .. }: &Books,
    steps: &[Step],
    is_looking: &Test,
    stage: &Expr,
) -> Advice {
    let table = work.table("Steps", steps.len());
    let is_due = |step: &Step| {
        let struck: CellSet = step.strike.iter().map(|&(cell, _)| cell).collect();
        let digits = |cell: Cell| {
            step.strike.iter().filter(|strike| strike.0 == cell).map(|strike| strike.1).collect::<DigitSet>()
        };
        let marks = struck.iter().map(|cell| reading.lists.at(cell.index()).common(encoded(digits(cell))).above(1));
        when(
            is_looking.clone(),
            any(marks.chain(step.place.iter().map(|(cell, _)| inputs.digit.at(cell.index()).is(0)))).flag(),
            0,
        )
    };
    let due = work.listed(table, "not yet on the board", steps.iter().map(is_due));
    let number = work.value("next step", due.range().place_of(1));
    let mask = |cells: &[Cell]| {
        (0..inputs.table.rows)
            .fold(GUARD.to_owned(), |mask, cell| mask + if cells.contains(&Cell::from_index(cell)) { "x" } else { "." })
    };
    let mut column = |title: &str, text: &dyn Fn(&Step) -> String| {
        work.listed(table, title, steps.iter().map(|step| text(step).into())).range().nth(&number)
    };
    let stages = [
        column("where", &|step| step.look.clone()),
        column("why", &|step| format!("{} {}", step.look, step.why)),
        column("answer", &|step| step.text.clone()),
    ];
    let masks = [
        column("area", &|step| mask(&step.area)),
        column("evidence", &|step| mask(if step.evidence.is_empty() { &step.area } else { &step.evidence })),
    ];
    let mask = work.value("cells to tint", when(number.is_on(), when(stage.is(3), &masks[1], &masks[0]), ""));
    Advice {
        applies: number.is_on(),
        stages,
        tints: (0..inputs.table.rows).map(|cell| mask.part(cell + 2, 1).is("x")).collect(),
    }
}
