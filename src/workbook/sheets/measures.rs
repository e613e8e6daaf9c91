//! Where the cells of a sheet lie, in pixels, and where a board's points lie on them.

use crate::address::{Rect, Spot};
use crate::draw::Patch;
use crate::grid::polygon::Point;
use crate::workbook::book::{Page, Written};

pub(super) struct Measures {
    /// From the first row on.
    pub(super) heights: Vec<u32>,
    pub(super) widths: Vec<u32>,
    /// The cells that the board takes. One more on each side holds what stands outside it.
    pub(super) board: Rect,
    /// How far across a cell of the puzzle its centre is drawn.
    pub(super) middle: f64,
}

impl Measures {
    pub(super) fn apply(&self, page: &mut Page) -> Written {
        page.heights(self.heights.iter().copied())?;
        page.widths(self.widths.iter().copied())
    }

    /// The board and the strips round it.
    pub(super) fn area(&self) -> Rect {
        self.board.grown(1)
    }

    /// The pixels of some cells, from the corner of the area.
    pub(super) fn patch(&self, rect: Rect) -> Patch {
        let between = |from: Spot, to: Spot| {
            [(&self.widths, 1), (&self.heights, 0)]
                .map(|(lengths, axis)| lengths[from[axis] as usize..to[axis] as usize].iter().sum())
        };
        Patch {
            corner: between(self.area().first, rect.first),
            extent: between(rect.first, rect.last.map(|last| last + 1)),
        }
    }

    /// From a point of a board of this size, in cells, to its pixel in the area.
    pub(super) fn place(&self, size: usize, point: Point) -> Point {
        let (board, area, edge) = (self.patch(self.board), self.patch(self.area()), size as f64);
        [0, 1].map(|axis| {
            let [before, inside, whole] = [board.corner[axis], board.extent[axis], area.extent[axis]].map(f64::from);
            let (at, middle) = (point[axis], [self.middle, 0.5][axis]);
            let (first_half, second_half) = (at.fract().min(0.5), (at.fract() - 0.5).max(0.0));
            match at {
                ..0.0 => before * (1.0 + at),
                _ if at > edge => before + inside + (at - edge) * (whole - inside - before),
                _ => before + (at.floor() + 2.0 * (first_half * middle + second_half * (1.0 - middle))) * inside / edge,
            }
        })
    }
}
