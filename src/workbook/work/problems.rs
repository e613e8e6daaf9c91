//! What is wrong with the board, in words, and whether it is solved.

use super::{Books, Column, Work};
use crate::puzzle::Puzzle;
use crate::words::{all_of, printable, shortened};
use crate::workbook::formula::{Expr, Flag, MaybeDigit, count, first_of, say_if, unless_error, when};

/// Past this many, another sentence would not fit on the line at the top of the board.
const ENOUGH_LETTERS: usize = 60;
const DAMAGED: &str = "The formulas are damaged, as saving in another format can do. Undo, or open the xlsx file.";

pub(in crate::workbook) struct Problems {
    /// Empty while there are none.
    pub(in crate::workbook) words: Expr,
    /// For each cell, whether it breaks a rule.
    pub(in crate::workbook) at_fault: Column<Flag>,
    /// Empty until the board is full and breaks no rule.
    pub(in crate::workbook) solved: Expr,
    /// A sentence on the rules that no formula checks, with a space before it, or nothing.
    pub(super) unchecked: String,
}

impl Problems {
    pub(super) fn new(
        work: &mut Work,
        puzzle: &Puzzle,
        Books { inputs, rules, groups, reading, tally }: &Books,
    ) -> Self {
        // One slip can break many clues, so only the nearest kind of cause is told.
        let slips = [&inputs.problems[..], &rules.problems, &reading.problems, &groups.problems].concat();
        let told = [&slips, &reading.causes.at_once, &reading.causes.later].map(|sentences| first_few(work, sentences));
        let nearest = first_of(told.map(|words| (words.is_not(""), words)), "");
        let words =
            work.value("problems", unless_error(when(tally.marks.total().is_number(), nearest, DAMAGED), DAMAGED));
        let at_fault = work.column(inputs.table, "at fault", |cell| {
            count(reading.unmet[cell].iter().cloned().chain([groups.is_repeated.at(cell)])).above(0).flag()
        });
        let names = [puzzle.left(), &reading.unread].concat();
        let unchecked = if names.is_empty() {
            String::new()
        } else {
            printable(&format!(" Not checked: {}.", shortened(&all_of(names), 200)))
        };
        let praise = if unchecked.is_empty() { "Solved".to_owned() } else { format!("Full.{unchecked}") };
        let solved =
            work.value("solved", say_if(inputs.digit.count_of(MaybeDigit::NONE).is(0).and(words.is("")), praise));
        Self { words, at_fault, solved, unchecked }
    }
}

/// As many of the sentences that are not empty as fit on a line, each once.
fn first_few(work: &mut Work, sentences: &[Expr]) -> Expr {
    let table = work.table("Problems", sentences.len());
    let each = work.listed(table, "in words", sentences.iter().cloned());
    // Gnumeric loads stored empty text as an empty cell, which a bare reference would turn into 0.
    let said = |row: usize| each.at(row).then("");
    let so_far: Column = work.reserve(table, "so far");
    work.fill(so_far, |row| {
        let Some(earlier) = row.checked_sub(1).map(|row| so_far.at(row)) else { return said(row) };
        let is_needless = earlier.length().above(ENOUGH_LETTERS).or(earlier.find(said(row)).above(0));
        let cases = [(earlier.is(""), said(row)), (each.at(row).is("").or(is_needless), earlier.clone())];
        first_of(cases, earlier.then(" ").then(each.at(row)))
    });
    so_far.at(table.rows - 1).then("")
}
