//! Clues as pictures over the cells of a sheet.

use rust_xlsxwriter::{Image, ObjectMovement, Url};

use super::measures::Measures;
use crate::address::{Rect, Spot, a1};
use crate::decoration::{Colour, Decoration, Pattern, channels, lines_near, margins, on_white};
use crate::draw::{Overlay, Patch};
use crate::grid::GroupKind;
use crate::grid::polygon::Point;
use crate::puzzle::Puzzle;
use crate::workbook::book::{Page, Written};
use crate::workbook::places::Tab;
use crate::workbook::style;

const DIAGONAL: Colour = 0x00_60_d0;
/// In cells.
const THIN: f64 = 0.06;
const SLIM: f64 = 0.09;
/// The ink on an input is cut into upright slices of this many pixels.
const SLICE: u32 = 10;

/// What the Print sheet's own cells and borders cannot show.
pub(super) fn for_print(puzzle: &Puzzle) -> Vec<Decoration> {
    let is_in_cells = |decoration: &Decoration| matches!(decoration, Decoration::Cage(_) | Decoration::LineSum(_));
    within_strips(puzzle).into_iter().filter(|decoration| !is_in_cells(decoration)).collect()
}

/// A sheet has one strip round its board, so what stands further out is brought in and made smaller.
fn within_strips(puzzle: &Puzzle) -> Vec<Decoration> {
    let (edge, mut decorations) = (puzzle.size() as f64, puzzle.decorations());
    // The strips have the sandwich sums in their cells, where a setter may have drawn them too.
    let sums: Vec<Point> =
        puzzle.stated().filter_map(|clue| Some(Decoration::LineSum(clue.as_line_sum()?).points()[0])).collect();
    decorations.retain(
        |drawing| !matches!(drawing, Decoration::Text { at, .. } if sums.contains(&at.map(|at| at.floor() + 0.5))),
    );
    let [before, after] = margins(puzzle.size(), &decorations)
        .map(|side| side.map(|margin| if margin > 1.0 { margin + 0.5 } else { 1.0 }));
    let bring_in = |point: &mut Point| {
        let scales = [0, 1].map(|axis| match point[axis] {
            ..0.0 => before[axis],
            at if at > edge => after[axis],
            _ => 1.0,
        });
        for (at, scale) in point.iter_mut().zip(scales).filter(|(_, scale)| *scale > 1.0) {
            *at = at.clamp(0.0, edge) + (*at - at.clamp(0.0, edge)) / scale;
        }
        scales[0].max(scales[1])
    };
    for decoration in &mut decorations {
        match decoration {
            Decoration::Line { points, .. } | Decoration::Area { points, .. } => {
                points.iter_mut().for_each(|point| _ = bring_in(point))
            }
            Decoration::Shape { at, size, .. } => {
                let scale = bring_in(at);
                *size = size.map(|length| length / scale);
            }
            Decoration::Text { at, size, .. } => *size /= bring_in(at).sqrt(),
            _ => {}
        }
    }
    decorations
}

/// The same for the Board, where a clue shares its cells with marks. A cracked board has a chart instead.
pub(super) fn for_board(puzzle: &Puzzle) -> Vec<Decoration> {
    let edge = puzzle.size() as f64;
    let diagonals = puzzle.layout.groups_of(GroupKind::Diagonal).map(|diagonal| Decoration::Line {
        points: if diagonal.label == "main" { vec![[0.0, 0.0], [edge, edge]] } else { vec![[0.0, edge], [edge, 0.0]] },
        colour: DIAGONAL,
        width: 0.04,
        pattern: Pattern::Solid,
    });
    let drawn = diagonals.chain(within_strips(puzzle)).filter(|_| puzzle.layout.cracked.is_none());
    drawn.filter_map(|decoration| among_marks(puzzle.size(), decoration)).collect()
}

/// Fits a decoration to a cell that has an input, flags and marks in it.
fn among_marks(size: usize, mut decoration: Decoration) -> Option<Decoration> {
    let (keeps_to_edges, is_outside) = (decoration.keeps_to_edges(), decoration.is_outside(size));
    match &mut decoration {
        Decoration::Tint { .. } | Decoration::LineSum(_) => return None,
        Decoration::Cage(cage) => cage.sum = None,
        _ if is_outside => {}
        // A thin, dark line would seem to strike out the marks that it crosses, and a thick one would fill an input.
        Decoration::Line { width, colour, pattern, .. } if !keeps_to_edges => {
            let is_plain = matches!(pattern, Pattern::Solid | Pattern::Pointed | Pattern::Cored);
            *colour = match *width {
                ..THIN if !is_pale(*colour) => style::halved(*colour),
                ..SLIM => deepened(*colour),
                _ => *colour,
            };
            *width = width.sqrt() * if is_plain { 0.3 } else { 0.38 };
        }
        // Small print under a cell's digit goes under its input.
        Decoration::Text { at: [across, down], text, size, .. }
            if (0.15..0.85).contains(&across.fract()) && down.fract() > 0.75 =>
        {
            (*across, *down) = (across.floor() + 0.05 + 0.42 * across.fract(), down.floor() + 0.82);
            *size = size.min(1.0 / text.chars().count() as f64);
        }
        // A sign on an edge or a corner must fit between the marks on either side.
        Decoration::Shape { at, size, .. } if keeps_to_edges => {
            let room = if lines_near(at) == 2 { 0.44 } else { 0.29 };
            *size = size.map(|length| length.min(room));
        }
        Decoration::Shape { edge: Some(edge), .. } => *edge = deepened(*edge),
        Decoration::Text { at, size, .. } if keeps_to_edges => {
            let is_at_a_corner = lines_near(at) == 2;
            *size = size.min(if is_at_a_corner { 0.19 } else { 0.29 });
            for (at, reach) in at.iter_mut().zip([0.045, 0.095]).filter(|_| is_at_a_corner) {
                *at = at.clamp(at.round() - reach, at.round() + reach);
            }
        }
        _ => {}
    }
    Some(decoration)
}

fn is_pale(colour: Colour) -> bool {
    channels(on_white(colour)).iter().all(|&channel| channel > 0x98)
}

/// A setter's fine, pale stroke would vanish in the wash.
fn deepened(colour: Colour) -> Colour {
    if is_pale(colour) { on_white(colour) - 0x40_40_40 } else { colour }
}

pub(super) struct Pictures<'a> {
    measures: &'a Measures,
    overlay: Overlay,
}

impl<'a> Pictures<'a> {
    /// `None` if there is nothing to draw.
    pub(super) fn new(size: usize, decorations: &[Decoration], measures: &'a Measures) -> Option<Self> {
        decorations.first()?;
        let (area, unit) =
            (measures.patch(measures.area()), f64::from(measures.patch(measures.board).extent[1]) / size as f64);
        let overlay = Overlay::new(size, decorations, area.extent, &|point| measures.place(size, point), unit)?;
        Some(Self { measures, overlay })
    }

    /// Whether a clue stands in the left half of a cell, past its rim.
    pub(super) fn crowd(&self, spot: Spot) -> bool {
        const RIM: u32 = 6;
        let Patch { corner, extent } = self.measures.patch(Rect::sized(spot, 1, 1));
        let extent = [extent[0] / 2 - RIM, extent[1].saturating_sub(2 * RIM)];
        self.overlay.hides(Patch { corner: corner.map(|at| at + RIM), extent })
    }

    /// Excel gives a click to any picture in its way, even to a clear part. So a picture on one of the
    /// `inputs` is no larger than its ink, and is a link to that input.
    pub(super) fn lay(&self, page: &mut Page, inputs: &[Spot]) -> Written {
        for piece in round_about(self.measures.area(), inputs) {
            self.insert(page, piece.first, self.measures.patch(piece), None)?;
        }
        for &input in inputs {
            let link = Url::new(format!("internal:{}{}", Tab::Board.prefix(), a1(input))).set_tip("Type here");
            self.slices(input).into_iter().try_for_each(|slice| self.insert(page, input, slice, Some(&link)))?;
        }
        Ok(())
    }

    /// Patches that hold all the ink on a cell, and little else.
    fn slices(&self, spot: Spot) -> Vec<Patch> {
        let Patch { corner: [left, top], extent: [width, height] } = self.measures.patch(Rect::sized(spot, 1, 1));
        let slice = |start: u32| Patch { corner: [left + start, top], extent: [SLICE.min(width - start), height] };
        let mut slices: Vec<Patch> = Vec::new();
        for ink in (0..width).step_by(SLICE as usize).filter_map(|start| self.overlay.inked(slice(start))) {
            match slices.last_mut() {
                Some(last)
                    if [last.corner[0] + last.extent[0], last.corner[1]] == ink.corner
                        && last.extent[1] == ink.extent[1] =>
                {
                    last.extent[0] += ink.extent[0];
                }
                _ => slices.push(ink),
            }
        }
        slices
    }

    /// The patch starts in the cell at `spot`.
    fn insert(&self, page: &mut Page, spot: Spot, patch: Patch, link: Option<&Url>) -> Written {
        let Some(png) = self.overlay.png(patch) else { return Ok(()) };
        let image = Image::new_from_buffer(&png)?.set_scale_width(Overlay::SCALE).set_scale_height(Overlay::SCALE);
        let image = image.set_object_movement(ObjectMovement::MoveAndSizeWithCells).set_alt_text("Clues");
        let image = link.into_iter().cloned().try_fold(image, Image::set_url)?;
        let cell = self.measures.patch(Rect::sized(spot, 1, 1));
        let [right, down] = [0, 1].map(|axis| patch.corner[axis] - cell.corner[axis]);
        page.settings.insert_image_with_offset(spot[0], spot[1] as u16, &image, right, down).map(drop)
    }
}

/// Few rectangles that cover an area but for some cells.
fn round_about(area: Rect, holes: &[Spot]) -> Vec<Rect> {
    let (rows, mut pieces): (Vec<u32>, _) = (area.span(0).collect(), Vec::new());
    for band in rows.chunk_by(|&a, &b| holes.iter().all(|hole| ![a, b].contains(&hole[0]))) {
        let columns: Vec<u32> = area.span(1).filter(|&column| !holes.contains(&[band[0], column])).collect();
        let runs = columns.chunk_by(|a, b| a + 1 == *b);
        pieces.extend(runs.map(|run| Rect::sized([band[0], run[0]], band.len() as u32, run.len() as u32)));
    }
    pieces
}
