//! The lines between cells.

use rust_xlsxwriter::{Format, FormatBorder};

use crate::address::Rect;
use crate::workbook::book::Page;
use crate::workbook::formula::{Expr, Term, Test, when};
use crate::workbook::style;
use crate::workbook::work::Outline;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Top,
    Left,
    Bottom,
    Right,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Bottom, Self::Right];

    /// The step across it: down, then right.
    pub(super) fn way(self) -> [isize; 2] {
        [[-1, 0], [0, -1], [1, 0], [0, 1]][self as usize]
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Stroke {
    None,
    Light,
    /// Never conditional: Excel has only thin borders there.
    Heavy,
    /// The edge of a cage.
    Dashed,
    /// The edge of a typed region.
    Firm,
    /// The edge of a box that typed regions have replaced. LibreOffice saves a conditional border as
    /// black, so it is light by its style.
    Hair,
}

impl Stroke {
    pub(super) const ALL: [Self; 6] = [Self::None, Self::Light, Self::Heavy, Self::Dashed, Self::Firm, Self::Hair];

    pub(super) fn drawn(self, format: Format, side: Side) -> Format {
        let (line, colour) = match self {
            Self::None => return format,
            Self::Light => (FormatBorder::Thin, style::RULE),
            Self::Heavy => (FormatBorder::Thick, style::INK),
            Self::Dashed => (FormatBorder::Dashed, style::INK),
            Self::Firm => (FormatBorder::Thin, style::INK),
            Self::Hair => (FormatBorder::Hair, style::RULE),
        };
        match side {
            Side::Top => format.set_border_top(line).set_border_top_color(colour),
            Side::Left => format.set_border_left(line).set_border_left_color(colour),
            Side::Bottom => format.set_border_bottom(line).set_border_bottom_color(colour),
            Side::Right => format.set_border_right(line).set_border_right_color(colour),
        }
    }
}

impl Term for Stroke {
    type Kind = Expr;

    fn term(self) -> Expr {
        (self as u32).into()
    }
}

/// The line between two cells whose regions are known.
pub(super) fn known_line([one, other]: [&Outline; 2]) -> Expr {
    when(one.region.is(&other.region), Stroke::Light, Stroke::Heavy)
}

/// What is drawn over that line once cages and regions are typed. The edge of a box is left alone
/// while the board has boxes.
pub(super) fn typed_line(known: [&Outline; 2], [one, other]: [&Outline; 2], has_regions: &Test) -> Expr {
    let (is_in_a_box, is_in_a_cage) = (known[0].region.is(&known[1].region), one.cage.is(&other.cage));
    let in_a_region = when(is_in_a_cage, when(is_in_a_box, Stroke::None, Stroke::Hair), Stroke::Dashed);
    when(one.region.is(&other.region), in_a_region, when(has_regions.clone(), Stroke::Firm, Stroke::None))
}

/// Draws a heavy line round an area, on the cells outside it, which no formula repaints.
pub(super) fn frame(page: &mut Page, area: Rect) {
    let Rect { first: [top, left], last: [bottom, right] } = area.grown(1);
    let across = area.span(1).flat_map(|column| [([top, column], Side::Bottom), ([bottom, column], Side::Top)]);
    let down = area.span(0).flat_map(|row| [([row, left], Side::Right), ([row, right], Side::Left)]);
    across.chain(down).for_each(|(spot, side)| page.restyle(spot, |format| Stroke::Heavy.drawn(format, side)));
}
