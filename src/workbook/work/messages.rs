//! What the board says in words: the problems, the next move, and how the work compares.

use crate::grid::Cell;
use super::{Column, Groups, Inputs, Reading, Rules, Tally, Work};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, all, first_of, greatest, joined, when};
use crate::workbook::switches::Switch;

/// Past this many, another sentence would not fit on the line at the top of the board.
const ENOUGH_LETTERS: usize = 120;

pub(in crate::workbook) struct Messages {
    /// Empty while there are none.
    pub(in crate::workbook) problems: Expr,
    /// For each cell, more than 0 if it breaks a rule.
    pub(in crate::workbook) at_fault: Column,
    pub(in crate::workbook) next_move: Expr,
    /// The number of the cell that the next move points to, from 1, or 0.
    pub(in crate::workbook) next_cell: Expr,
    pub(in crate::workbook) check: Expr,
    /// For each cell, 1 if it is shown as wrong.
    pub(in crate::workbook) is_wrong: Column,
}

impl Messages {
    pub(super) fn new(
        work: &mut Work,
        workbook: &Workbook,
        inputs: &Inputs,
        rules: &Rules,
        groups: &Groups,
        reading: &Reading,
        tally: &Tally,
    ) -> Self {
        let problems = problems(work, workbook, inputs, rules, groups, reading);
        let at_fault = work.column(inputs.table, "at fault", |cell| groups.is_repeated.at(cell) + &reading.unmet[cell]);
        let (next_cell, next_move) = next_move(work, workbook, inputs, rules, groups, tally, &problems);
        let (is_wrong, check) = check(work, workbook, inputs);
        Self { problems, at_fault, next_move, next_cell, check, is_wrong }
    }
}

fn problems(
    work: &mut Work,
    workbook: &Workbook,
    inputs: &Inputs,
    rules: &Rules,
    groups: &Groups,
    reading: &Reading,
) -> Expr {
    let first_unread = work.value("first input not understood", inputs.unread.range().place_of(1));
    let unread = Expr::from("The input in ")
        .then(inputs.name.range().nth(&first_unread))
        .then(" is not understood: type 5, 5? or -27.");
    let repeats = rules.groups.iter().enumerate().map(|(index, group)| {
        let repeats = groups.repeats.at(index);
        when(
            repeats.above(1),
            repeats.lowest(workbook.puzzle().digits()).then(" repeats in ").then(&group.name).then("."),
            "",
        )
    });
    let mut sentences: Vec<Expr> =
        rules.problems.iter().cloned().chain([when(first_unread.is_on(), unread, "")]).collect();
    sentences.extend(repeats.chain(reading.problems.iter().cloned()));
    let table = work.table("Problems", sentences.len());
    let each = work.listed(table, "in words", sentences);
    let so_far = work.reserve(table, "so far");
    work.fill(so_far, |row| {
        // Gnumeric loads stored empty text as an empty cell, which a bare reference would turn into 0.
        let sentence = each.at(row).then("");
        let Some(earlier) = row.checked_sub(1).map(|row| so_far.at(row)) else { return sentence };
        let cases = [
            (earlier.is(""), sentence),
            (each.at(row).is("").or(earlier.length().above(ENOUGH_LETTERS)), earlier.clone()),
        ];
        first_of(cases, earlier.then(" ").then(each.at(row)))
    });
    so_far.at(table.rows - 1)
}

fn next_move(
    work: &mut Work,
    workbook: &Workbook,
    inputs: &Inputs,
    rules: &Rules,
    groups: &Groups,
    tally: &Tally,
    problems: &Expr,
) -> (Expr, Expr) {
    let is_on = Switch::NextMove.is("on");
    let single = work.value("first S", tally.marks.range().place_of(1));
    let lone_cell = work.column(groups.table, "a cell with a count of 1", |index| {
        let (group, lone) = (&rules.groups[index], tally.lone_in_house.at(index));
        let numbers = group
            .members
            .iter()
            .map(|member| when(tally.list.pick(member, 1).common(&lone).above(1), member.number(), 0));
        when(all([group.is_house.into(), is_on.clone(), lone.above(1)]), greatest(numbers), 0)
    });
    let has_lone = work.column(groups.table, "has one", |index| lone_cell.at(index).is_on().flag());
    let names = work.listed(groups.table, "name", rules.groups.iter().map(|group| group.name.clone()));
    let house = work.value("first house with one", has_lone.range().place_of(1));
    let dead_end = tally.marks.range().count_of(0).is_on().or(problems.is_not(""));
    let pointed = first_of(
        [
            (dead_end.clone(), 0.into()),
            (single.is_on(), single.clone()),
            (house.is_on(), lone_cell.range().nth(&house)),
        ],
        0,
    );
    let cell = work.value("next cell", when(is_on.clone(), pointed, 0));
    let digit = work.value(
        "next digit",
        when(
            house.is_on().and(cell.is_on()),
            tally.lone_in_house.range().nth(&house).common(tally.list.range().nth(&cell)),
            1,
        ),
    );
    let look = Expr::from("Look at ").then(inputs.name.range().nth(&cell));
    let only_place = look
        .then(": it is the only place for ")
        .then(digit.lowest(workbook.puzzle().digits()))
        .then(" in ")
        .then(names.range().nth(&house));
    let cases = [
        (dead_end, "Something is wrong: mend the XXX or the X first.".into()),
        (inputs.digit.range().count_of(0).is(0), "The board is full and breaks no rule. Well done.".into()),
        (single.is_on(), look.then(": it has one digit left, so it shows an S.")),
        (house.is_on(), only_place.then(", where its count is 1.")),
    ];
    (cell, when(is_on, first_of(cases, "No S and no count of 1. Look for pairs, or ask pencilmark hint."), ""))
}

fn check(work: &mut Work, workbook: &Workbook, inputs: &Inputs) -> (Column, Expr) {
    let is_on = Switch::Check.is("count").or(Switch::Check.is("which"));
    let answer = workbook.answer().ok().map(|answer| {
        work.column(inputs.table, "answer", |cell| answer.0.0[cell].map_or(0, |digit| digit.value()).into())
    });
    let differs = work.column(inputs.table, "differs from the answer", |cell| {
        let (digit, is_entry) = (inputs.digit.at(cell), (inputs.is_guess.at(cell) + &inputs.is_given[cell]).is(0));
        answer.map_or(0.into(), |answer| {
            all([is_on.clone(), is_entry, digit.is_on(), digit.is_not(answer.at(cell))]).flag()
        })
    });
    let checked = work.column(inputs.table, "input that check marked", |cell| {
        let cell = Cell::from_index(cell);
        if workbook.marked.contains(cell) { super::inputs::typed(workbook.input(cell)) } else { Expr::BLANK }
    });
    let is_marked = |cell: usize| {
        when(
            workbook.marked.contains(Cell::from_index(cell)).into(),
            inputs.text.at(cell).is(checked.at(cell)).flag(),
            0,
        )
    };
    let is_wrong = work.column(inputs.table, "shown as wrong", |cell| {
        when(Switch::Check.is("which").and(differs.at(cell).is_on()), 1, is_marked(cell))
    });
    let count = work.value("wrong entries", differs.range().total());
    let which = joined(
        (0..inputs.table.rows)
            .map(|cell| when(is_wrong.at(cell).is_on(), Expr::from(" ").then(inputs.name.at(cell)), "")),
    );
    let which = work
        .value("which", when(is_wrong.range().total().is_on(), Expr::from("Marked with !:").then(which).then("."), ""));
    let verdict = match workbook.answer() {
        Ok(_) => first_of(
            [(count.is(0), "No entry is wrong.".into()), (count.is(1), "1 entry is wrong.".into())],
            count.then(" entries are wrong."),
        ),
        Err(reason) => format!("Not offered: {reason}.").into(),
    };
    (is_wrong, when(is_on, verdict.then(when(which.is(""), "", " ")), "").then(which))
}
