//! The top of the Board sheet: the title, the switches, the alarm, and Solved.

use rust_xlsxwriter::{DataValidation, Format, FormatAlign};

use crate::address::{Rect, Spot};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::when;
use crate::workbook::places::{self, ALARM_ROW, SIDE, TITLE_ROW, name};
use crate::workbook::style;
use crate::workbook::switches::Switch;
use crate::workbook::work::Ledger;

pub(super) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let solved = Rect { first: [TITLE_ROW, SIDE - 9], last: [TITLE_ROW, SIDE - 2] };
    page.merge(
        Rect { first: [TITLE_ROW, 2], last: [TITLE_ROW, solved.first[1] - 1] },
        workbook.title(),
        style::left(12.0).set_bold().set_shrink(),
    )?;
    page.merge(solved, &ledger.problems.solved, style::centred(12.0).set_bold().set_shrink())?;
    page.name_cell(name::SOLVED, solved.first);
    page.format_unless_empty(solved, style::reversed(style::LONE_FILL))?;
    for switch in Switch::ALL {
        let [label, value] = places::switch(switch);
        page.merge(label, format!("{} ", switch.label()), caption())?;
        page.merge(value, switch.setting(workbook.position.preferences), style::input(9.0).set_font_color(style::INK))?;
        page.name_cell(switch.defined_name(), value.first);
        let settings = switch
            .settings()
            .iter()
            .copied()
            .filter(|word| word.parse().map_or(true, |digit: usize| digit <= workbook.puzzle().size()));
        offer(page, value.first, DataValidation::new().allow_list_strings(&settings.collect::<Vec<&str>>())?)?;
    }
    let (problems, line) = (&ledger.problems.words, Rect { first: [ALARM_ROW, 2], last: [ALARM_ROW, SIDE - 2] });
    page.merge(
        Rect::sized([ALARM_ROW, 0], 1, 2),
        when(problems.is(""), "", "XXX"),
        style::centred(12.0).set_bold().set_font_color(style::RED),
    )?;
    page.name_cell(name::ALARM, [ALARM_ROW, 0]);
    page.merge(line, problems.then(""), style::left(10.0).set_bold().set_shrink().set_font_color(style::RED))?;
    page.name_cell(name::PROBLEMS, line.first);
    Ok(())
}

/// The words before an input.
pub(super) fn caption() -> Format {
    style::left(8.0).set_font_color(style::GREY).set_shrink().set_align(FormatAlign::Right)
}

/// Gives a cell a drop-down list.
pub(super) fn offer(page: &mut Page, [row, column]: Spot, choices: DataValidation) -> Written {
    page.settings.add_data_validation(row, column as u16, row, column as u16, &choices).map(drop)
}
