//! Excel's formats, through calamine.

use calamine::{
    Border, BorderStyle, Data, Dimensions, FillPattern, FontStyle, FontWeight, Reader, Sheet, SheetType, SheetVisible,
    Style, Xls, Xlsx,
};

use super::{Bytes, damaged, guarded};
use crate::Result;
use crate::address::Rect;
use crate::formats::fields::{Field, Trouble};
use crate::formats::look::{Font, Look, Weight, face};
use crate::formats::table::Table;

pub(super) fn worksheets(sheets: &[Sheet]) -> Vec<(String, bool)> {
    sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible))
        .collect()
}

/// Streams the cells: a whole range is dense, and one stray value could make it gigabytes.
pub(super) fn read_xlsx(book: &mut Xlsx<Bytes>, sheet: &str, table: &mut Table) -> Result<()> {
    guarded(|| {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
            let field = match Data::from(cell.value) {
                Data::Empty if cell.formula.is_some() => Field::troubled(Trouble::NoStoredValue),
                value => field(&value),
            };
            table.insert(on_sheet(cell.pos)?, field)?;
        }
        drop(cells);
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        let usual = cells.styles().first().and_then(|style| style.font.as_ref()?.name.clone());
        let looks: Vec<Look> = cells.styles().iter().map(|style| look(style, usual.as_deref())).collect();
        while let Some((row, column, style)) = cells.next_style_id().map_err(damaged)? {
            table.draw(on_sheet((row, column))?, looks.get(style).copied().unwrap_or_default());
        }
        drop(cells);
        let rect = |merge: &Dimensions| Rect::around([merge.start.into(), merge.end.into()]);
        table.merge(book.merge_cells_by_sheet_name(sheet).map_err(damaged)?.iter().filter_map(rect).collect());
        Ok(())
    })
}

pub(super) fn read_xls(book: &mut Xls<Bytes>, sheet: &str, table: &mut Table) -> Result<()> {
    let range = guarded(|| book.worksheet_range(sheet).map_err(damaged))?;
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .try_for_each(|(row, column, value)| table.insert([top + row as u32, left + column as u32], field(value)))
}

fn on_sheet((row, column): (u32, u32)) -> Result<[u32; 2]> {
    if row < 1 << 20 && column < 1 << 14 { Ok([row, column]) } else { Err(damaged("a cell lies off the sheet")) }
}

fn field(value: &Data) -> Field {
    match value {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Field::troubled(Trouble::Date),
        Data::Error(error) => Field::troubled(Trouble::ErrorValue(error.to_string())),
        value => Field::text(&value.to_string()),
    }
}

fn look(style: &Style, usual_face: Option<&str>) -> Look {
    let weight = |border: &Border| match border.style {
        BorderStyle::None => Weight::None,
        BorderStyle::Medium | BorderStyle::Thick | BorderStyle::Double => Weight::Heavy,
        _ => Weight::Light,
    };
    let colour = style.fill.as_ref().filter(|fill| fill.pattern != FillPattern::None).and_then(|fill| fill.get_color());
    let font = style.font.as_ref().map(|font| Font {
        is_bold: font.weight == FontWeight::Bold,
        is_italic: font.style == FontStyle::Italic,
        colour: font.color.map(|colour| [colour.red, colour.green, colour.blue]).filter(|&colour| colour != [0; 3]),
        face: font.name.as_deref().filter(|&name| Some(name) != usual_face).map_or(0, face),
    });
    Look {
        font: font.unwrap_or_default(),
        fill: colour.map(|colour| [colour.red, colour.green, colour.blue]).filter(|&colour| colour != [255; 3]),
        borders: style
            .borders
            .as_ref()
            .map(|sides| [[&sides.top, &sides.bottom].map(weight), [&sides.left, &sides.right].map(weight)])
            .unwrap_or_default(),
    }
}
