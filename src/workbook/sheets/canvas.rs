//! Cells whose look follows the formulas.
//!
//! LibreOffice applies only one conditional format to a cell, and Excel 2007 lets none look at
//! another sheet. So each cell has a shadow in hidden columns that holds one code for its whole look.

use std::collections::BTreeSet;

use rust_xlsxwriter::{Format, FormatBorder};

use crate::address::{Rect, Spot, a1};

use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, Term};
use crate::workbook::style;

const SHADOW_COLUMNS_AWAY: u32 = 130;
/// A code is a paint's number, plus this many times the number of a pair of strokes.
const PAINTS: u32 = 100;

#[derive(Debug, Clone, Copy)]
pub(super) enum Stroke {
    None,
    Light,
    Heavy,
    Dashed,
    /// The edge of a cage.
    Firm,
    /// The edge of a box, where a cage goes on across it.
    Pale,
}

impl Stroke {
    const ALL: [Self; 6] = [Self::None, Self::Light, Self::Heavy, Self::Dashed, Self::Firm, Self::Pale];

    /// Saving in LibreOffice turns a conditional border black, so there a light one is a hairline.
    fn look(self, is_live: bool) -> Option<(FormatBorder, u32)> {
        Some(match self {
            Self::None => return None,
            Self::Light if is_live => (FormatBorder::Hair, style::RULE),
            Self::Light => (FormatBorder::Thin, style::FAINT),
            Self::Heavy => (FormatBorder::Medium, style::INK),
            Self::Dashed => (FormatBorder::Dashed, style::INK),
            Self::Firm => (FormatBorder::Thin, style::INK),
            Self::Pale if is_live => (FormatBorder::MediumDashed, style::RULE),
            Self::Pale => (FormatBorder::Medium, style::RULE),
        })
    }
}

impl Term for Stroke {
    type Kind = Expr;

    fn term(self) -> Expr {
        self.into()
    }
}

impl From<Stroke> for Expr {
    fn from(stroke: Stroke) -> Self {
        (stroke as u32).into()
    }
}

/// The strokes on the top and left of a cell. Those on its other sides belong to its neighbours.
pub(super) struct Edges {
    /// With nothing typed in; always constant.
    pub(super) usual: [Expr; 2],
    pub(super) live: [Expr; 2],
}

pub(super) struct Canvas {
    area: Rect,
    has_live_edges: bool,
    /// Those that some cell can have. Each needs a conditional format.
    codes: BTreeSet<u32>,
}

impl Canvas {
    pub(super) fn new(area: Rect, has_live_edges: bool) -> Self {
        Self { area, has_live_edges, codes: BTreeSet::new() }
    }

    fn stroked(&self, format: Format, strokes: [u32; 2]) -> Format {
        let [top, left] = strokes.map(|stroke| Stroke::ALL[stroke as usize].look(self.has_live_edges));
        let format = top
            .into_iter()
            .fold(format, |format, (line, colour)| format.set_border_top(line).set_border_top_color(colour));
        left.into_iter()
            .fold(format, |format, (line, colour)| format.set_border_left(line).set_border_left_color(colour))
    }

    /// `paint` chooses among numbers for the palette that [`finish`](Self::finish) gets, from 1, and 0.
    pub(super) fn put(
        &mut self,
        page: &mut Page,
        spot: Spot,
        (content, format): (Expr, Format),
        paint: Expr,
        Edges { usual, live }: Edges,
    ) {
        page.put(spot, content, self.stroked(format, usual.each_ref().map(|stroke| stroke.outcomes()[0])));
        let (count, mut pairs, mut code) = (Stroke::ALL.len() as u32, vec![0], paint.clone());
        if live != usual {
            let [tops, lefts] = live.each_ref().map(Expr::outcomes);
            pairs = tops.iter().flat_map(|top| lefts.iter().map(move |left| top * count + left + 1)).collect();
            code = code + (&live[0] * count + &live[1] + 1) * PAINTS;
        }
        let codes: BTreeSet<u32> = paint
            .outcomes()
            .into_iter()
            .flat_map(|paint| pairs.iter().map(move |pair| paint + pair * PAINTS))
            .filter(|&code| code > 0)
            .collect();
        if !codes.is_empty() {
            page.cells.put([spot[0], spot[1] + SHADOW_COLUMNS_AWAY], code, None);
            self.codes.extend(codes);
        }
    }

    /// Closes the frame, and adds the conditional formats.
    pub(super) fn finish(self, page: &mut Page, palette: &[Format]) -> Written {
        let (last, heavy, count) = (self.area.last, Stroke::Heavy as u32, Stroke::ALL.len() as u32);
        self.area
            .span(0)
            .for_each(|row| page.put([row, last[1] + 1], Expr::BLANK, self.stroked(style::text(10.0), [0, heavy])));
        self.area.span(1).for_each(|column| {
            page.put([last[0] + 1, column], Expr::BLANK, self.stroked(style::text(10.0), [heavy, 0]))
        });
        // Each covers the whole area: LibreOffice is many times slower with a rule for scattered cells.
        let shadow = a1([self.area.first[0], self.area.first[1] + SHADOW_COLUMNS_AWAY]);
        for &code in &self.codes {
            let paint =
                (code % PAINTS).checked_sub(1).map_or_else(Format::new, |paint| palette[paint as usize].clone());
            let format =
                self.stroked(paint, (code / PAINTS).checked_sub(1).map_or([0, 0], |pair| [pair / count, pair % count]));
            page.format_if(self.area, &format!("{shadow}={code}"), format)?;
        }
        self.area
            .span(1)
            .try_for_each(|column| page.settings.set_column_hidden((column + SHADOW_COLUMNS_AWAY) as u16).map(drop))
    }
}
