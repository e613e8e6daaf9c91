//! A workbook under construction, and its trip to bytes with every formula's value.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use rust_xlsxwriter::{
    ConditionalFormatFormula, DocProperties, ExcelDateTime, Format, Formula, ProtectionOptions, Workbook, Worksheet,
    XlsxError,
};

use super::formula::{Cells, Expr, Value};
use super::places::Tab;
use super::style;
use crate::address::{Rect, Spot, column_letters};

pub(super) type Written = Result<(), XlsxError>;

const LAST_COLUMN: u16 = 16_383;

struct Content {
    expr: Expr,
    format: Option<Box<Format>>,
    value: OnceCell<Value>,
}

/// The cells of a sheet. They are written last, when all that they refer to exists.
#[derive(Default)]
pub(super) struct Sheet {
    rows: Vec<Vec<Option<Content>>>,
    /// The order of putting, in which little refers to what comes later.
    order: Vec<Spot>,
}

impl Sheet {
    pub(super) fn put(&mut self, [row, column]: Spot, expr: Expr, format: Option<Format>) {
        self.reach(row + 1);
        self.order.push([row, column]);
        let row = &mut self.rows[row as usize];
        row.resize_with(row.len().max(column as usize + 1), || None);
        row[column as usize] = Some(Content { expr, format: format.map(Box::new), value: OnceCell::new() });
    }

    /// Makes the sheet at least this high.
    pub(super) fn reach(&mut self, rows: u32) {
        self.rows.resize_with(self.rows.len().max(rows as usize), Vec::new);
    }

    pub(super) fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    pub(super) fn width(&self, row: u32) -> u32 {
        self.rows.get(row as usize).map_or(0, Vec::len) as u32
    }

    fn contents(&self) -> impl Iterator<Item = (Spot, &Content)> {
        (0..).zip(&self.rows).flat_map(|(row, cells)| {
            (0..).zip(cells).filter_map(move |(column, content)| Some(([row, column], content.as_ref()?)))
        })
    }
}

#[derive(Default)]
pub(super) struct Sheets(BTreeMap<Tab, Sheet>);

impl Sheets {
    /// The working sheet goes first and in order, which keeps the recursion of evaluating shallow.
    pub(super) fn calculate(&self) {
        self.0[&Tab::Work].order.iter().for_each(|&spot| drop(self.value(Tab::Work, spot)));
    }

    /// Types into some cells, and calculates everything again.
    #[cfg(test)]
    pub(super) fn enter(&mut self, tab: Tab, typed: impl Iterator<Item = (Spot, String)>) {
        typed.for_each(|(spot, text)| self.0.entry(tab).or_default().put(spot, text.into(), None));
        self.0
            .values_mut()
            .flat_map(|sheet| sheet.rows.iter_mut().flatten().flatten())
            .for_each(|content| drop(content.value.take()));
        self.calculate();
    }
}

impl Cells for Sheets {
    fn value(&self, tab: Tab, [row, column]: Spot) -> Value {
        let content = self.0.get(&tab).and_then(|sheet| sheet.rows.get(row as usize)?.get(column as usize)?.as_ref());
        content.map_or(Value::Blank, |content| content.value.get_or_init(|| content.expr.evaluate(self)).clone())
    }
}

pub(super) struct Book {
    file: Workbook,
    pub(super) sheets: Sheets,
    pub(super) names: BTreeMap<String, (Tab, Rect)>,
}

/// One sheet of a [`Book`], while it is laid out.
pub(super) struct Page<'a> {
    tab: Tab,
    pub(super) cells: &'a mut Sheet,
    pub(super) settings: &'a mut Worksheet,
    names: &'a mut BTreeMap<String, (Tab, Rect)>,
}

impl Book {
    pub(super) fn new() -> Result<Self, XlsxError> {
        let mut file = Workbook::new();
        file.set_default_format(&style::text(10.0), 20, 64)?;
        // A fixed date gives the same bytes for the same puzzle.
        file.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        Ok(Self { file, sheets: Sheets::default(), names: BTreeMap::new() })
    }

    /// Adds the next sheet, protected without a password.
    pub(super) fn add(&mut self, tab: Tab) -> Result<Page<'_>, XlsxError> {
        let settings = self.file.add_worksheet().set_name(tab.name())?;
        settings.set_formula_result_default("").set_screen_gridlines(tab >= Tab::Work).set_hidden(tab >= Tab::Work);

        settings.protect_with_options(&ProtectionOptions {
            // The arrow keys then go from input to input.
            select_locked_cells: !matches!(tab, Tab::Board | Tab::Setup),
            // A person may colour an input.
            format_cells: tab == Tab::Board,
            format_columns: true,
            format_rows: true,
            ..ProtectionOptions::default()
        });
        // A cell with no format at all would have the Normal style, which is unlocked.
        if matches!(tab, Tab::Board | Tab::Setup) {
            settings.set_column_range_format(0, LAST_COLUMN, &style::text(10.0).set_font_color(style::INK))?;
        }
        Ok(Page { tab, cells: self.sheets.0.entry(tab).or_default(), settings, names: &mut self.names })
    }

    pub(super) fn into_bytes(mut self) -> Result<Vec<u8>, XlsxError> {
        self.sheets.calculate();
        for (&tab, sheet) in &self.sheets.0 {
            let out = self.file.worksheet_from_name(tab.name())?;
            for (spot @ [row, column], content) in sheet.contents() {
                let column = column as u16;
                match &content.expr {
                    Expr::Literal(Value::Blank) => match &content.format {
                        Some(format) => out.write_blank(row, column, format)?,
                        None => continue,
                    },
                    Expr::Literal(Value::Number(number)) => out.write_number(row, column, *number)?,
                    Expr::Literal(text) => out.write_string(row, column, text.to_string())?,
                    expr => out.write_formula(
                        row,
                        column,
                        Formula::new(expr.spelt(tab)).set_result(self.sheets.value(tab, spot).to_string()),
                    )?,
                };
                if let Some(format) = &content.format {
                    out.set_cell_format(row, column, format)?;
                }
            }
        }
        for (name, (tab, rect)) in &self.names {
            let absolute = |[row, column]: Spot| format!("${}${}", column_letters(column), row + 1);
            let end = if rect.first == rect.last { String::new() } else { format!(":{}", absolute(rect.last)) };
            self.file.define_name(name, &format!("={}{}{end}", tab.prefix(), absolute(rect.first)))?;
        }
        self.file.save_to_buffer()
    }

    /// Every formula as it is spelt, with its place and its value.
    #[cfg(test)]
    pub(super) fn formulas(&self) -> impl Iterator<Item = (String, String, Value)> {
        let all = self
            .sheets
            .0
            .iter()
            .flat_map(|(&tab, sheet)| sheet.contents().map(move |(spot, content)| (tab, spot, &content.expr)));
        all.filter(|(.., expr)| !matches!(expr, Expr::Literal(_))).map(|(tab, spot, expr)| {
            (tab.prefix() + &crate::address::a1(spot), expr.spelt(tab), self.sheets.value(tab, spot))
        })
    }
}

impl Page<'_> {
    pub(super) fn put(&mut self, spot: Spot, content: impl Into<Expr>, format: Format) {
        self.cells.put(spot, content.into(), Some(format));
    }

    /// Changes the format of a cell, which may be empty.
    pub(super) fn restyle(&mut self, spot: Spot, change: impl FnOnce(Format) -> Format) {
        let old = self.cells.rows.get_mut(spot[0] as usize).and_then(|row| row.get_mut(spot[1] as usize)?.take());
        let (content, format) = old.map_or((Expr::BLANK, None), |old| (old.expr, old.format));
        self.put(spot, content, change(format.map_or_else(|| style::text(10.0), |format| *format)));
    }

    pub(super) fn merge(&mut self, Rect { first, last }: Rect, content: impl Into<Expr>, format: Format) -> Written {
        if first != last {
            self.settings.merge_range(first[0], first[1] as u16, last[0], last[1] as u16, "", &format)?;
        }
        self.put(first, content, format);
        Ok(())
    }

    pub(super) fn name(&mut self, name: &str, rect: Rect) {
        self.name_elsewhere(name, self.tab, rect);
    }

    pub(super) fn name_elsewhere(&mut self, name: &str, tab: Tab, rect: Rect) {
        self.names.insert(name.to_owned(), (tab, rect));
    }

    /// Puts the cursor in a cell.
    pub(super) fn start_at(&mut self, [row, column]: Spot) -> Written {
        self.settings.set_selection(row, column as u16, row, column as u16).map(drop)
    }

    pub(super) fn name_cell(&mut self, name: &str, spot: Spot) {
        self.name(name, Rect::sized(spot, 1, 1));
    }

    /// Formats each cell of `rect` for which a cell holds a number. `address` is that cell for the first.
    pub(super) fn format_where(&mut self, rect: Rect, address: &str, number: u32, format: Format) -> Written {
        // Compared as text, so that an empty cell is not 0.
        self.format_if(rect, &format!("{address}&\"\"=\"{number}\""), format)
    }

    /// Formats a merged cell while it says something.
    pub(super) fn format_unless_empty(&mut self, rect: Rect, format: Format) -> Written {
        self.format_if(rect, &format!("${}${}<>\"\"", column_letters(rect.first[1]), rect.first[0] + 1), format)
    }

    pub(super) fn format_if(&mut self, Rect { first, last }: Rect, test: &str, format: Format) -> Written {
        let rule = ConditionalFormatFormula::new().set_rule(test).set_format(format);
        self.settings.add_conditional_format(first[0], first[1] as u16, last[0], last[1] as u16, &rule).map(drop)
    }

    /// Sets the widths of the columns from the first on, in pixels.
    pub(super) fn widths(&mut self, widths: impl IntoIterator<Item = u32>) -> Written {
        (0..).zip(widths).try_for_each(|(column, width)| self.settings.set_column_width_pixels(column, width).map(drop))
    }

    /// Sets the heights of the rows from the first on, in pixels.
    pub(super) fn heights(&mut self, heights: impl IntoIterator<Item = u32>) -> Written {
        (0..).zip(heights).try_for_each(|(row, height)| self.settings.set_row_height_pixels(row, height).map(drop))
    }

    /// Prints everything up to `last` on one page of any paper.
    pub(super) fn print_on_one_page(&mut self, last: Spot) -> Written {
        self.settings
            .set_print_area(0, 0, last[0], last[1] as u16)?
            .set_print_fit_to_pages(1, 1)
            .set_print_center_horizontally(true);
        self.settings.set_margins(0.5, 0.5, 0.6, 0.6, 0.3, 0.3);
        Ok(())
    }
}
