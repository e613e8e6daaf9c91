//! The killer template's Setup sheet, where cages, regions and diagonals are typed.

use rust_xlsxwriter::{FormatBorder, IgnoreError};

use super::header::offer;
use crate::address::Rect;
use crate::puzzle::Diagonals;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;
use crate::workbook::places::{self, name};
use crate::workbook::style;
use crate::workbook::work::Ledger;

pub(in crate::workbook) fn write(page: &mut Page, ledger: &Ledger) -> Written {
    page.widths([14].into_iter().chain([48; 9]).chain([20, 20]).chain([36; 9]))?;
    page.heights([28, 20, 20, 18].into_iter().chain([34; 9]))?;
    page.put([0, 1], "Type the puzzle here, then solve it on the Board", style::title());
    page.put([1, 1], &ledger.messages.problems, style::left(10.0).set_bold().set_font_color(style::RED));
    let cages = ["Cages", "A label in every caged cell, and the sum after it in one of them: a=15"];
    grid(page, places::cage_labels(), name::CAGE_LABELS, cages)?;
    grid(page, places::region_labels(), name::REGION_LABELS, ["Regions", "Only for a jigsaw: a label in every cell"])?;
    let [row, column] = places::DIAGONALS;
    page.put([row, 1], "Diagonals (killer-X)", style::left(10.0).set_bold());
    page.put(places::DIAGONALS, Diagonals::default().word(), style::input(10.0).set_font_color(style::INK));
    page.put([row, column + 1], " main falls from r1c1; anti rises from r9c1", style::note());
    page.name_cell(name::DIAGONALS, places::DIAGONALS);
    offer(page, places::DIAGONALS, &Diagonals::WORDS)?;
    page.settings.set_landscape();
    page.print_on_one_page([row, places::region_labels().last[1]])
}

fn grid(page: &mut Page, rect: Rect, name: &str, [title, note]: [&str; 2]) -> Written {
    let [top, left] = rect.first;
    page.put([top - 2, left], title, style::left(10.0).set_bold());
    page.put([top - 1, left], note, style::note());
    for spot in rect.spots() {
        let [[above, below], [before, after]] = [0, 1].map(|axis| {
            [0, 1].map(|side| {
                if (spot[axis] - rect.first[axis] + side).is_multiple_of(3) {
                    FormatBorder::Medium
                } else {
                    FormatBorder::Hair
                }
            })
        });
        let format = style::input(11.0).set_font_color(style::INK);
        page.put(
            spot,
            Expr::BLANK,
            format.set_border_top(above).set_border_bottom(below).set_border_left(before).set_border_right(after),
        );
    }
    page.name(name, rect);
    page.settings
        .ignore_error_range(top, left as u16, rect.last[0], rect.last[1] as u16, IgnoreError::NumberStoredAsText)
        .map(drop)
}
