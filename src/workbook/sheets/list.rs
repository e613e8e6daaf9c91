//! A sheet that is a title, a few notes, and a list.

use rust_xlsxwriter::Format;

use crate::address::{Rect, column_letters};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;
use crate::workbook::style;

/// A column's heading and its width in pixels.
pub(super) type Heading = (&'static str, u32);

/// Returns the cells of the list below its headings.
pub(super) fn write(
    page: &mut Page,
    title: &str,
    notes: &[&str],
    headings: &[Heading],
    rows: Vec<Vec<Expr>>,
) -> Result<Rect, rust_xlsxwriter::XlsxError> {
    page.widths([14].into_iter().chain(headings.iter().map(|(_, width)| *width)))?;
    page.heights([28])?;
    page.put([0, 1], title, style::title());
    for (row, note) in (1..).zip(notes) {
        page.put([row, 1], *note, style::note());
    }
    let top = notes.len() as u32 + 2;
    for (column, (heading, _)) in (1..).zip(headings) {
        page.put([top, column], *heading, style::heading(style::left(10.0)));
    }
    let list = Rect::sized([top + 1, 1], rows.len().max(1) as u32, headings.len() as u32);
    for (spot, content) in list.spots().zip(rows.into_iter().flatten()) {
        page.put(spot, content, style::ruled(style::left(10.0)).set_shrink());
    }
    page.settings.set_freeze_panes(top + 1, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
    Ok(list)
}

/// Makes a row stand out where its count, in the column with this index, is 0. A count of 1 stands
/// out while the column of `remains` shows that it is still news.
pub(super) fn highlight_counts(page: &mut Page, list: Rect, count_column: u32, remains: Option<u32>) -> Written {
    let address = |index: u32| format!("${}{}", column_letters(list.first[1] + index), list.first[0] + 1);
    page.format_where(
        list,
        &address(count_column),
        0,
        Format::new().set_bold().set_background_color(style::FAULT_FILL),
    )?;
    let counts = Rect::sized([list.first[0], list.first[1] + count_column], list.length(0) as u32, 1);
    remains.into_iter().try_for_each(|remains| {
        page.format_if(
            counts,
            &format!("AND({}=1,{}>0)", address(count_column), address(remains)),
            style::reversed(style::LONE_FILL),
        )
    })
}
