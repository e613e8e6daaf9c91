//! The hidden working sheet: the rules of the puzzle as formulas. The other sheets only show it.
//!
//! Values flow one way: [`inputs`], [`groups`], the rounds of [`reading`], [`tally`], and then what
//! is said in words: [`problems`], [`check`], [`coach`] and [`calculator`].

mod cage_labels;
mod cage_sets;
mod calculator;
mod causes;
mod check;
mod coach;
mod column;
mod constraints;
mod givens;
mod groups;
mod innies;
mod inputs;
mod labels;
mod lines;
mod patterns;
mod points;
mod problems;
mod reading;
mod rounds;
mod rules;
mod settings;
mod table;
mod tally;
mod typed;
mod typed_cages;

pub(super) use innies::{Finding, TEMPLATE_ROWS};
pub(super) use lines::Line;
pub(super) use points::{Hand, Points, Series};
pub(super) use rules::Outline;

use super::Workbook;
use super::book::Sheet;
use calculator::Calculator;
use check::Check;
use coach::Coach;
use column::Column;
use groups::Groups;
use inputs::Inputs;
use problems::Problems;
use reading::Reading;
use rules::Rules;
use settings::Settings;
use table::{Table, Work};
use tally::Tally;

/// The lists and counts, and all that they come from.
pub(super) struct Books {
    pub(super) inputs: Inputs,
    pub(super) rules: Rules,
    pub(super) groups: Groups,
    pub(super) reading: Reading,
    pub(super) tally: Tally,
}

/// Everything that the working sheet calculates.
pub(super) struct Ledger {
    pub(super) books: Books,
    pub(super) problems: Problems,
    pub(super) check: Check,
    pub(super) coach: Coach,
    pub(super) calculator: Option<Calculator>,
    pub(super) findings: Vec<Finding>,
    pub(super) points: Option<Points>,
}

impl std::ops::Deref for Ledger {
    type Target = Books;

    fn deref(&self) -> &Books {
        &self.books
    }
}

pub(super) fn calculate(workbook: &Workbook) -> (Ledger, Sheet) {
    let (puzzle, work) = (workbook.puzzle(), &mut Work::new(workbook.puzzle().digits()));
    let inputs = Inputs::new(work, workbook);
    let (rules, findings) = if workbook.has_typed_rules() {
        let (rules, cells) = typed::rules(work, &inputs, puzzle.size());
        (rules, innies::typed(work, &inputs, &cells, &puzzle.layout))
    } else {
        (Rules::known(puzzle), innies::known(puzzle))
    };
    let groups = Groups::new(work, puzzle, &inputs, &rules);
    let reading = Reading::new(work, workbook, &inputs, &rules, &groups);
    let tally = Tally::new(work, &inputs, &rules, &groups, reading.lists);
    let books = Books { inputs, rules, groups, reading, tally };
    let (problems, check) = (Problems::new(work, puzzle, &books), Check::new(work, workbook, &books.inputs));
    let (coach, calculator) =
        (Coach::new(work, workbook, &books, &problems, &check), Calculator::new(work, puzzle, &books));
    let points =
        puzzle.layout.cracked.as_ref().map(|cracked| Points::new(work, &puzzle.layout, cracked, &books.inputs));
    (Ledger { books, problems, check, coach, calculator, findings, points }, std::mem::take(&mut work.sheet))
}
