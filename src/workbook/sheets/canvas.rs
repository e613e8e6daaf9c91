//! Cells whose look follows the formulas.
//!
//! LibreOffice applies only one conditional format to a cell, and Excel 2007 lets none look at
//! another sheet. So each cell has a shadow in hidden columns that holds one code for its whole look.

use std::collections::BTreeSet;

use rust_xlsxwriter::{Format, FormatBorder};

use crate::address::{Rect, Spot, a1};
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::{Expr, when};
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
}

const STROKES: usize = 4;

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
    shadow_columns: BTreeSet<u32>,
}

impl Canvas {
    pub(super) fn new(area: Rect, has_live_edges: bool) -> Self {
        Self { area, has_live_edges, shadow_columns: BTreeSet::new() }
    }

    fn stroked(&self, format: Format, [top, left]: [usize; 2]) -> Format {
        // Saving in LibreOffice turns a conditional border black, so there a light one is a hairline.
        let light =
            if self.has_live_edges { (FormatBorder::Hair, style::INK) } else { (FormatBorder::Thin, style::RULE) };
        let looks: [_; STROKES] =
            [None, Some(light), Some((FormatBorder::Medium, style::INK)), Some((FormatBorder::Dashed, style::INK))];
        let format = looks[top]
            .into_iter()
            .fold(format, |format, (line, colour)| format.set_border_top(line).set_border_top_color(colour));
        looks[left]
            .into_iter()
            .fold(format, |format, (line, colour)| format.set_border_left(line).set_border_left_color(colour))
    }

    /// `paint` is a number for the palette that [`finish`](Self::finish) gets, from 1, or 0.
    pub(super) fn put(
        &mut self,
        page: &mut Page,
        spot: Spot,
        (content, format): (Expr, Format),
        paint: Expr,
        edges: Edges,
    ) {
        let Edges { usual, live: [top, left] } = edges;
        page.put(
            spot,
            content,
            self.stroked(format, usual.each_ref().map(|stroke| stroke.constant().unwrap_or_default() as usize)),
        );
        let strokes = when(top.is(&usual[0]).and(left.is(&usual[1])), 0, (&top * STROKES + &left + 1) * PAINTS);
        let code = paint + strokes;
        if code.constant() != Some(0.0) {
            self.shadow_columns.insert(spot[1] + SHADOW_COLUMNS_AWAY);
            page.cells.put([spot[0], spot[1] + SHADOW_COLUMNS_AWAY], code, None);
        }
    }

    /// Closes the frame, and adds a conditional format for each code. Live edges use `strokes`.
    pub(super) fn finish(self, page: &mut Page, palette: &[Format], strokes: &[Stroke]) -> Written {
        let Rect { first, last } = self.area;
        let heavy = Stroke::Heavy as usize;
        self.area
            .span(0)
            .for_each(|row| page.put([row, last[1] + 1], Expr::BLANK, self.stroked(style::text(10.0), [0, heavy])));
        self.area.span(1).for_each(|column| {
            page.put([last[0] + 1, column], Expr::BLANK, self.stroked(style::text(10.0), [heavy, 0]))
        });
        let pairs = strokes
            .iter()
            .flat_map(|&top| strokes.iter().map(move |&left| [top as usize, left as usize]))
            .filter(|_| self.has_live_edges);
        let shadow = a1([first[0], first[1] + SHADOW_COLUMNS_AWAY]);
        for pair in [None].into_iter().chain(pairs.map(Some)) {
            for (paint, format) in (0..).zip([Format::new()].iter().chain(palette)).skip(usize::from(pair.is_none())) {
                let code = paint + pair.map_or(0, |[top, left]| (top * STROKES + left + 1) as u32 * PAINTS);
                page.format_where(self.area, &shadow, code, self.stroked(format.clone(), pair.unwrap_or_default()))?;
            }
        }
        self.shadow_columns.into_iter().try_for_each(|column| page.settings.set_column_hidden(column as u16).map(drop))
    }
}
