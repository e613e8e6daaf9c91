//! Cells whose look follows the formulas.
//!
//! LibreOffice applies only one conditional format to a cell, and Excel 2007 lets none look at
//! another sheet. So each cell has a shadow in hidden columns that holds one code for its whole look.

use std::collections::BTreeSet;

use rust_xlsxwriter::Format;

use super::borders::{Side, Stroke};
use crate::address::{Rect, Spot, a1};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;

const SHADOW_COLUMNS_AWAY: u32 = 130;
/// A code has two decimal places for the paint, and before them one for the stroke on each side.
const PAINTS: u32 = 100;

fn weight(side: Side) -> u32 {
    PAINTS * 10_u32.pow(side as u32)
}

pub(super) struct Canvas {
    area: Rect,
    /// Those that some cell can have. Each needs a conditional format.
    codes: BTreeSet<u32>,
}

impl Canvas {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, codes: BTreeSet::new() }
    }

    /// `paint` chooses among numbers for the palette that [`finish`](Self::finish) gets, from 1, and 0.
    /// Each of `borders` chooses among strokes.
    pub(super) fn put(
        &mut self,
        page: &mut Page,
        spot: Spot,
        (content, mut format): (Expr, Format),
        paint: Expr,
        borders: impl IntoIterator<Item = (Side, Expr)>,
    ) {
        let (mut codes, mut code) = (BTreeSet::from_iter(paint.outcomes()), paint);
        for (side, stroke) in borders {
            if let Some(known) = stroke.constant() {
                format = Stroke::ALL[known as usize].drawn(format, side);
            } else {
                let choices = stroke.outcomes().into_iter().map(|stroke| stroke * weight(side));
                codes = choices.flat_map(|choice| codes.iter().map(move |code| code + choice)).collect();
                code = code + stroke * weight(side);
            }
        }
        page.put(spot, content, format);
        codes.remove(&0);
        if !codes.is_empty() {
            page.cells.put([spot[0], spot[1] + SHADOW_COLUMNS_AWAY], code, None);
            self.codes.extend(codes);
        }
    }

    /// Adds the conditional formats.
    pub(super) fn finish(self, page: &mut Page, palette: &[Format]) -> Written {
        // Each covers the whole area: LibreOffice is many times slower with a rule for scattered cells.
        let shadow = a1([self.area.first[0], self.area.first[1] + SHADOW_COLUMNS_AWAY]);
        for &code in &self.codes {
            let paint =
                (code % PAINTS).checked_sub(1).map_or_else(Format::new, |paint| palette[paint as usize].clone());
            let stroke = |side: Side| Stroke::ALL[(code / weight(side) % 10) as usize];
            let format = Side::ALL.into_iter().fold(paint, |format, side| stroke(side).drawn(format, side));
            page.format_if(self.area, &format!("{shadow}={code}"), format)?;
        }
        self.area
            .span(1)
            .try_for_each(|column| page.settings.set_column_hidden((column + SHADOW_COLUMNS_AWAY) as u16).map(drop))
    }
}
