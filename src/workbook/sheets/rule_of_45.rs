//! The Rule of 45 sheet: innies and outies, and what they must total.

use super::{cell_names, digits_set, list};
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::when;
use crate::workbook::work::{Finding, Ledger, TEMPLATE_ROWS};

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    let total = workbook.puzzle().layout.house_total();
    let limit =
        if workbook.has_typed_rules() { format!(" The list ends at {TEMPLATE_ROWS} lines.") } else { String::new() };
    let notes = [
        &format!(
            "Every row, column and box totals {total}. Innies are the cells left when the cages wholly inside are taken away."
        )[..],
        "Outies are the cells by which the cages that cover those houses stick out. Only four cells or fewer are listed.",
        &format!(
            "Innies or outies that share no house may repeat a digit. A cage with no sum counts as uncaged.{limit}"
        ),
    ];
    let row = |finding: &Finding| {
        let remains = when(finding.cells[0].exists(), &finding.total - digits_set(ledger, &finding.cells), "");
        vec![
            finding.area.clone(),
            finding.kind.clone(),
            cell_names(ledger, &finding.cells),
            finding.total.clone(),
            remains,
        ]
    };
    let headings = [("Houses", 300), ("Kind", 70), ("Cells", 170), ("Must total", 85), ("Remains", 75)];
    let list = list::write(
        page,
        &format!("The rule of {total}"),
        &notes,
        &headings,
        ledger.findings.iter().map(row).collect(),
    )?;
    page.name("RuleOf45List", list);
    Ok(())
}
