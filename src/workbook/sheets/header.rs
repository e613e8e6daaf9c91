//! The top of the Board sheet: the title, the switches and the alarm.

use rust_xlsxwriter::{DataValidation, FormatAlign};

use crate::address::Rect;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::when;
use crate::workbook::places::{self, ALARM_ROW, TITLE_ROW, name};
use crate::workbook::style;
use crate::workbook::switches::Switch;
use crate::workbook::work::Ledger;

pub(super) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger, last_column: u32) -> Written {
    let across = |row: u32| Rect { first: [row, 2], last: [row, last_column] };
    page.merge(across(TITLE_ROW), workbook.title(), style::title())?;
    for switch in Switch::ALL {
        let [label, value] = places::switch(switch as usize);
        page.merge(label, format!("{} ", switch.label()), style::note().set_align(FormatAlign::Right))?;
        page.merge(value, switch.setting(workbook.position.switches), style::input(9.0).set_font_color(style::INK))?;
        page.name_cell(switch.defined_name(), value.first);
        offer(page, value.first, switch.settings())?;
    }
    let problems = &ledger.messages.problems;
    page.merge(
        Rect::sized([ALARM_ROW, 0], 1, 2),
        when(problems.is(""), "", "XXX"),
        style::centred(13.0).set_bold().set_font_color(style::RED),
    )?;
    page.name_cell(name::ALARM, [ALARM_ROW, 0]);
    page.merge(across(ALARM_ROW), problems, style::left(10.0).set_bold().set_shrink().set_font_color(style::RED))?;
    page.name_cell(name::PROBLEMS, across(ALARM_ROW).first);
    Ok(())
}

/// Gives a cell a drop-down list.
pub(super) fn offer(page: &mut Page, [row, column]: crate::address::Spot, choices: &[&str]) -> Written {
    page.settings
        .add_data_validation(
            row,
            column as u16,
            row,
            column as u16,
            &DataValidation::new().allow_list_strings(choices)?,
        )
        .map(drop)
}
