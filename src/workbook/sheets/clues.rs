//! Clues as pictures over the cells of a sheet.

use rust_xlsxwriter::{Image, ObjectMovement};

use crate::address::{Rect, Spot};
use crate::decoration::Decoration;
use crate::draw::Overlay;
use crate::grid::polygon::Point;
use crate::puzzle::Puzzle;
use crate::workbook::Workbook;
use crate::workbook::book::{Page, Written};
use crate::workbook::places::{ENTRY, ENTRY_WIDTHS};

/// Those that a sheet's own cells, fills and borders cannot show.
pub(super) fn pictured(puzzle: &Puzzle, has_fills: bool) -> Vec<Decoration> {
    let is_in_cells = |decoration: &Decoration| match decoration {
        Decoration::Tint { .. } => has_fills,
        other => matches!(other, Decoration::Cage { .. } | Decoration::LineSum { .. }),
    };
    puzzle.decorations().into_iter().filter(|decoration| !is_in_cells(decoration)).collect()
}

/// The pixels of a sheet's rows and of its columns, from the first on.
pub(super) struct Measures(pub(super) [Vec<u32>; 2]);

impl Measures {
    /// Across and down, from one cell's corner to another's.
    fn between(&self, from: Spot, to: Spot) -> [u32; 2] {
        [1, 0].map(|axis| self.0[axis][from[axis] as usize..to[axis] as usize].iter().sum())
    }

    fn extent(&self, rect: Rect) -> [u32; 2] {
        self.between(rect.first, rect.last.map(|last| last + 1))
    }

    /// Lays pictures over `pieces` of a board and the strips round it. A cell's centre is drawn at `middle` of its width.
    pub(super) fn lay(
        &self,
        page: &mut Page,
        size: usize,
        decorations: &[Decoration],
        board: Rect,
        middle: f64,
        pieces: &[Rect],
    ) -> Written {
        let area = board.grown(1);
        let [before, inside, whole] = [self.between(area.first, board.first), self.extent(board), self.extent(area)]
            .map(|lengths| lengths.map(f64::from));
        let at = |point: Point| {
            [0, 1].map(|axis| {
                let (at, edge, middle) = (point[axis], size as f64, if axis == 0 { middle } else { 0.5 });
                let bent = if at.fract() < 0.5 {
                    2.0 * at.fract() * middle
                } else {
                    1.0 - 2.0 * (1.0 - at.fract()) * (1.0 - middle)
                };
                match at {
                    ..0.0 => before[axis] * (1.0 + at),
                    _ if at > edge => {
                        before[axis] + inside[axis] + (at - edge) * (whole[axis] - inside[axis] - before[axis])
                    }
                    _ => before[axis] + (at.floor() + bent) * inside[axis] / edge,
                }
            })
        };
        let Some(overlay) = (!decorations.is_empty())
            .then(|| Overlay::new(size, decorations, self.extent(area), &at, inside[1] / size as f64))
            .flatten()
        else {
            return Ok(());
        };
        for &piece in pieces {
            let Some(png) = overlay.piece(self.between(area.first, piece.first), self.extent(piece)) else { continue };
            let image = Image::new_from_buffer(&png)?.set_scale_width(Overlay::SCALE).set_scale_height(Overlay::SCALE);
            page.settings.insert_image(
                piece.first[0],
                piece.first[1] as u16,
                &image.set_object_movement(ObjectMovement::MoveAndSizeWithCells).set_alt_text("Clues"),
            )?;
        }
        Ok(())
    }
}

/// Lines run through the lists. No picture covers an input, since Excel may not let a click through.
pub(super) fn on_board(page: &mut Page, workbook: &Workbook, measures: &Measures) -> Written {
    let (puzzle, board) = (workbook.puzzle(), workbook.entries.board());
    let inputs: Vec<Spot> = puzzle.open_cells().iter().map(|cell| workbook.entries.input(cell)).collect();
    let (area, mut pieces) = (board.grown(1), Vec::new());
    for rows in
        area.span(0).collect::<Vec<u32>>().chunk_by(|&a, &b| inputs.iter().all(|input| ![a, b].contains(&input[0])))
    {
        let columns: Vec<u32> = area.span(1).filter(|&column| !inputs.contains(&[rows[0], column])).collect();
        pieces.extend(
            columns
                .chunk_by(|a, b| a + 1 == *b)
                .map(|run| Rect { first: [rows[0], run[0]], last: [rows[rows.len() - 1], run[run.len() - 1]] }),
        );
    }
    let width: u32 = ENTRY_WIDTHS.iter().sum();
    let decorations: Vec<Decoration> = pictured(puzzle, true).into_iter().map(clear_of_inputs).map(lightened).collect();
    measures.lay(
        page,
        puzzle.size(),
        &decorations,
        board,
        f64::from(ENTRY_WIDTHS[0] + width) / f64::from(2 * width),
        &pieces,
    )
}

/// A dark line would look as if it struck out the marks that it crosses.
fn lightened(mut decoration: Decoration) -> Decoration {
    if let Decoration::Line { colour, points, .. } = &mut decoration
        && points.last().is_some_and(|end| end.map(f64::fract) == [0.5; 2])
        && colour.to_be_bytes().iter().all(|&channel| channel < 0x90)
    {
        *colour += 0x40_40_40;
    }
    decoration
}

/// Slides a mark along the edge that it is on or near, away from the input or the marks that it would touch.
fn clear_of_inputs(mut decoration: Decoration) -> Decoration {
    if let Decoration::Shape { at, size: [..0.6, ..0.6], .. } | Decoration::Text { at, .. } = &mut decoration {
        match at.map(f64::fract) {
            [0.0, 0.5] => *at = [at[0] + 0.04, at[1] + 1.0 / f64::from(ENTRY[0])],
            [0.5, 0.0] => at[0] -= 0.24,
            [0.5, 0.75..1.0] => at[0] -= 0.29,
            _ => {}
        }
    }
    decoration
}
