//! One board with its captions, and what is written in its cells, wherever they lie.

use super::font::Font;
use super::scene::{GREY, Pen, Scene, Stroke, dot};
use crate::decoration::{BLACK, Colour, WHITE};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Digit, polygon};
use crate::logic::{Claim, Step};
use crate::marks::Marks;
use crate::puzzle::Position;

/// Like handwriting beside print; in grey it is still lighter and thinner than a given.
const ENTERED: Colour = 0x1c_44_a8;
const STRUCK: Colour = 0xc8_10_10;
const PLACED: Colour = 0x00_80_40;
const EVIDENCE: Colour = 0xff_f0_b0;

/// A board to draw.
#[derive(Debug, Clone)]
pub(super) struct Figure {
    pub(super) position: Position,
    pub(super) marks: Option<Marks>,
    /// A solution is only compared with, so it does without a cracked board's runs and names.
    pub(super) is_solution: bool,
    /// What it illustrates.
    pub(super) steps: Vec<Step>,
    pub(super) heading: String,
    /// Small print beside the heading.
    pub(super) detail: String,
    /// Words below the board.
    pub(super) caption: String,
}

/// The room in a cell.
#[derive(Debug, Clone)]
pub(super) struct Room {
    pub(super) outline: Vec<Point>,
    pub(super) middle: Point,
    pub(super) digit_size: f64,
    /// Where the mark of 5 goes, and the distance from one mark to the next.
    pub(super) marks_middle: Point,
    pub(super) mark_pitch: Point,
}

impl Room {
    pub(super) fn spot(&self, digit: Digit) -> Point {
        let steps = [digit.index() % 3, digit.index() / 3];
        [0, 1].map(|axis| self.marks_middle[axis] + (steps[axis] as f64 - 1.0) * self.mark_pitch[axis])
    }
}

impl Figure {
    pub(super) fn new(position: Position, heading: String) -> Self {
        Self {
            position,
            marks: None,
            is_solution: false,
            steps: Vec::new(),
            heading,
            detail: String::new(),
            caption: String::new(),
        }
    }

    /// The cells that its step rests on. A run of singles shows only what it places.
    pub(super) fn tints(&self) -> impl Iterator<Item = (CellSet, Colour)> {
        let cells = match &self.steps[..] {
            [step] if !step.evidence.is_empty() => step.evidence.iter().copied().collect(),
            [step] => step.area.iter().copied().collect(),
            steps => steps.iter().flat_map(|step| &step.place).map(|&(cell, _)| cell).collect::<CellSet>(),
        };
        Some((cells, EVIDENCE)).into_iter().filter(|(cells, _)| !cells.is_empty())
    }

    pub(super) fn write_cells(&self, scene: &mut Scene, rooms: &[Room]) {
        let room = |cell: Cell| &rooms[cell.index()];
        self.steps.iter().for_each(|step| links(scene, step, rooms));
        self.position.puzzle.cells().for_each(|cell| self.write_cell(scene, cell, room(cell)));
        for &(cell, digit) in self.steps.iter().flat_map(|step| &step.strike) {
            let ([x, y], reach) = (room(cell).spot(digit), 0.42 * room(cell).mark_pitch[1]);
            let cross = [reach, -reach].map(|down| vec![[x - reach, y - down], [x + reach, y + down]]);
            scene.stroke(cross.into(), Stroke::solid(STRUCK, 0.22 * reach));
        }
    }

    fn write_cell(&self, scene: &mut Scene, cell: Cell, room: &Room) {
        let position = &self.position;
        let placed =
            self.steps.iter().flat_map(|step| &step.place).find(|placed| placed.0 == cell).map(|placed| placed.1);
        if let Some(digit) = position.digit(cell) {
            let (font, colour) =
                if position.puzzle.givens[cell].is_some() { (Font::Bold, BLACK) } else { (Font::Regular, ENTERED) };
            let pen = Pen { font, size: room.digit_size, colour };
            scene.centred(room.middle, &digit.to_string(), pen);
            if position.is_guess(cell) {
                scene.centred(
                    [room.middle[0] + 0.46 * pen.size, room.middle[1]],
                    "?",
                    Pen { size: pen.size / 2.0, ..pen },
                );
            }
        }
        for digit in self.marks.iter().flat_map(|marks| marks.list(cell)) {
            let mut pen = Pen { font: Font::Regular, size: room.mark_pitch[1] * 0.95, colour: GREY };
            if placed == Some(digit) {
                scene.stroke(vec![dot(room.spot(digit))], Stroke::solid(PLACED, 1.25 * pen.size).round());
                pen = Pen { font: Font::Bold, colour: WHITE, ..pen };
            }
            scene.centred(room.spot(digit), &digit.to_string(), pen);
        }
    }
}

/// A chain: solid where one end or the other is true, and dashed where both cannot be.
fn links(scene: &mut Scene, step: &Step, rooms: &[Room]) {
    let (claims, room) = (&step.chain, |cell: Cell| &rooms[cell.index()]);
    let spots = |claim: &Claim| -> Vec<Point> {
        claim.cells.iter().flat_map(|cell| claim.digits.iter().map(move |digit| room(cell).spot(digit))).collect()
    };
    let Some(pitch) = claims.first().and_then(|claim| claim.cells.first()).map(|cell| room(cell).mark_pitch[1]) else {
        return;
    };
    for (index, pair) in claims.windows(2).enumerate() {
        let [from, to] = [&pair[0], &pair[1]].map(spots);
        let joins = from.iter().flat_map(|&a| to.iter().map(move |&b| vec![a, b]));
        let shortest = joins.min_by(|a, b| polygon::distance(a[0], a[1]).total_cmp(&polygon::distance(b[0], b[1])));
        let dashes = if index % 2 == 0 { Vec::new() } else { vec![0.3 * pitch, 0.25 * pitch] };
        scene.stroke(
            shortest.into_iter().collect(),
            Stroke { dashes, opacity: 0.7, ..Stroke::solid(ENTERED, 0.11 * pitch) },
        );
    }
    for (index, claim) in claims.iter().enumerate() {
        let dots = || spots(claim).into_iter().map(dot).collect();
        scene.stroke(dots(), Stroke::solid(ENTERED, 1.15 * pitch).round());
        scene.stroke(dots(), Stroke::solid(if index % 2 == 0 { WHITE } else { 0xb8_d4_ff }, 1.02 * pitch).round());
    }
}
