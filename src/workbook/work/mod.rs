//! The hidden working sheet: the rules of the puzzle as formulas. The other sheets only show it.
//!
//! Values flow one way: [`inputs`], [`groups`], the [`sweeps`] of reading, [`tally`], [`messages`].

mod cage;
mod groups;
mod innies;
mod inputs;
mod messages;
mod path;
mod points;
mod rules;
mod sandwich;
mod sweeps;
mod table;
mod tally;
mod typed;

pub(super) use innies::{Finding, TEMPLATE_ROWS};
pub(super) use points::{Points, Series};
pub(super) use rules::Outline;
pub(super) use sandwich::Line;
pub(super) use table::{Column, Slot};

use super::Workbook;
use super::book::Sheet;
use groups::Groups;
use inputs::Inputs;
use messages::Messages;
use rules::Rules;
use sweeps::Reading;
use table::{Table, Work};
use tally::Tally;

/// Everything that the working sheet calculates.
pub(super) struct Ledger {
    pub(super) inputs: Inputs,
    pub(super) rules: Rules,
    pub(super) groups: Groups,
    pub(super) reading: Reading,
    pub(super) tally: Tally,
    pub(super) messages: Messages,
    pub(super) findings: Vec<Finding>,
    pub(super) points: Option<Points>,
}

pub(super) fn calculate(workbook: &Workbook) -> (Ledger, Sheet) {
    let mut work = Work::new();
    let inputs = Inputs::new(&mut work, workbook);
    let (rules, findings) = if workbook.has_typed_rules() {
        let (rules, cells) = typed::rules(&mut work, &inputs);
        (rules, innies::typed(&mut work, &inputs, &cells))
    } else {
        (Rules::known(&mut work, workbook.puzzle()), innies::known(workbook.puzzle()))
    };
    let groups = Groups::new(&mut work, workbook, &inputs, &rules);
    let reading = Reading::new(&mut work, workbook, &inputs, &rules, &groups);
    let tally = Tally::new(&mut work, workbook, &inputs, &rules, &groups, reading.lists);
    let messages = Messages::new(&mut work, workbook, &inputs, &rules, &groups, &reading, &tally);
    let layout = &workbook.puzzle().layout;
    let points = layout.cracked.as_ref().map(|cracked| Points::new(&mut work, layout, cracked, &inputs));
    (Ledger { inputs, rules, groups, reading, tally, messages, findings, points }, work.sheet)
}
