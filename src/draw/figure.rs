//! One board with its captions, and what is written in its cells, wherever they lie.

use super::board::{Link, Theme};
use super::font::Font;
use super::qr::Qr;
use super::scene::{GREY, Pen, Scene, Stroke, dot};
use crate::decoration::{BLACK, Colour, WHITE};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Digit, polygon};
use crate::logic::{Claim, Step};
use crate::marks::Marks;
use crate::puzzle::Position;

/// Like handwriting beside print; in grey it is still lighter and thinner than a given.
pub(super) const ENTERED: Colour = 0x1c_44_a8;
const CHAIN: Colour = 0x4c << 24 | ENTERED;
const STRUCK: Colour = 0xc8_10_10;
const PLACED: Colour = 0x00_80_40;
const SHADE: Colour = 0xd8_d8_d8;
const AREA: Colour = 0xff_fa_e0;
const EVIDENCE: Colour = 0xff_f0_b0;

/// A board to draw.
#[derive(Debug, Clone)]
pub(super) struct Figure {
    pub(super) position: Position,
    pub(super) marks: Option<Marks>,
    /// A solution is only compared with, so it does without a cracked board's runs and names.
    pub(super) is_solution: bool,
    /// On a screen, the front end writes in the cells.
    pub(super) screen: Option<Theme>,
    /// What it illustrates.
    pub(super) steps: Vec<Step>,
    pub(super) heading: String,
    /// Small print beside the heading.
    pub(super) detail: String,
    /// Words below the board.
    pub(super) caption: String,
    /// What brings the puzzle back: small print below it, and a QR code.
    pub(super) code: String,
    pub(super) qr: Option<Qr>,
    /// An example of a rule has its words beside it. It may shade some cells, and show only those round `crop`.
    pub(super) is_example: bool,
    pub(super) shaded: CellSet,
    pub(super) crop: Option<CellSet>,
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
            screen: None,
            steps: Vec::new(),
            heading,
            detail: String::new(),
            caption: String::new(),
            code: String::new(),
            qr: None,
            is_example: false,
            shaded: CellSet::EMPTY,
            crop: None,
        }
    }

    /// Words that speak of r4c7 need the rows and columns named.
    pub(super) fn names_lines(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(super) fn has_room_for_marks(&self) -> bool {
        self.marks.is_some() || self.screen.is_some()
    }

    /// The cells that its step rests on, and more faintly where it says to look. A run of singles shows only what it places.
    pub(super) fn tints(&self) -> impl Iterator<Item = (CellSet, Colour)> {
        let cells = match &self.steps[..] {
            [step] if !step.evidence.is_empty() => step.evidence.iter().copied().collect(),
            [step] => step.area.iter().copied().collect(),
            steps => steps.iter().flat_map(|step| &step.place).map(|&(cell, _)| cell).collect::<CellSet>(),
        };
        let area = if let [step] = &self.steps[..] { step.area.iter().copied().collect() } else { CellSet::EMPTY };
        [(self.shaded, SHADE), (area - cells, AREA), (cells, EVIDENCE)]
            .into_iter()
            .filter(|(cells, _)| !cells.is_empty())
    }

    pub(super) fn write_cells(&self, scene: &mut Scene, rooms: &[Room]) {
        if self.screen.is_some() {
            return;
        }
        let room = |cell: Cell| &rooms[cell.index()];
        self.steps.iter().for_each(|step| chain(scene, step, rooms));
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
        // A mark that was gone already is written again, to be crossed out.
        let struck = self.steps.iter().flat_map(|step| &step.strike).filter(|own| own.0 == cell).map(|own| own.1);
        for digit in self.marks.iter().flat_map(|marks| marks.list(cell) | struck.clone().collect()) {
            let mut pen = Pen { font: Font::Regular, size: room.mark_pitch[1] * 0.95, colour: GREY };
            if placed == Some(digit) {
                scene.stroke(vec![dot(room.spot(digit))], Stroke::solid(PLACED, 1.25 * pen.size).round());
                pen = Pen { font: Font::Bold, colour: WHITE, ..pen };
            }
            scene.centred(room.spot(digit), &digit.to_string(), pen);
        }
    }
}

fn spots(claim: &Claim, rooms: &[Room]) -> Vec<Point> {
    let rooms = claim.cells.iter().filter_map(|cell| rooms.get(cell.index()));
    rooms.flat_map(|room| claim.digits.iter().map(|digit| room.spot(digit))).collect()
}

/// Each joins the nearest marks of two claims.
pub(super) fn links(step: &Step, rooms: &[Room]) -> Vec<Link> {
    let link = |(index, pair): (usize, &[Claim])| {
        let [from, to] = [&pair[0], &pair[1]].map(|claim| spots(claim, rooms));
        let joins = from.iter().flat_map(|&a| to.iter().map(move |&b| [a, b]));
        let ends = joins.min_by(|a, b| polygon::distance(a[0], a[1]).total_cmp(&polygon::distance(b[0], b[1])))?;
        Some(Link { ends, is_strong: index % 2 == 0 })
    };
    step.chain.windows(2).enumerate().filter_map(link).collect()
}

/// Solid where one end or the other is true, and dashed where both cannot be.
fn chain(scene: &mut Scene, step: &Step, rooms: &[Room]) {
    let (claims, room) = (&step.chain, |cell: Cell| &rooms[cell.index()]);
    let Some(pitch) = claims.first().and_then(|claim| claim.cells.first()).map(|cell| room(cell).mark_pitch[1]) else {
        return;
    };
    for Link { ends, is_strong } in links(step, rooms) {
        let dashes = if is_strong { Vec::new() } else { vec![0.3 * pitch, 0.25 * pitch] };
        scene.stroke(vec![ends.into()], Stroke { dashes, ..Stroke::solid(CHAIN, 0.11 * pitch) });
    }
    for (index, claim) in claims.iter().enumerate() {
        let dots = || spots(claim, rooms).into_iter().map(dot).collect();
        scene.stroke(dots(), Stroke::solid(ENTERED, 1.15 * pitch).round());
        scene.stroke(dots(), Stroke::solid(if index % 2 == 0 { WHITE } else { 0xb8_d4_ff }, 1.02 * pitch).round());
    }
}
