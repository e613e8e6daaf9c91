//! One board of any layout, on a page or by itself.

use super::figure::{self, Figure, Room};
use super::scene::Scene;
use super::{cracked, dark, grid, lessons, svg};
use crate::decoration::{Colour, WHITE};
use crate::grid::polygon::{self, Point};
use crate::grid::{Cell, CellSet, Digit};
use crate::logic::Step;
use crate::marks::Marks;
use crate::puzzle::{Draft, Position, Puzzle};

/// Room for the half of a border that lies outside the board.
const RIM: f64 = 2.0;

/// Draws a board into a square, and says where its cells are.
pub(super) fn draw(scene: &mut Scene, figure: &Figure, corner: Point, side: f64) -> Vec<Room> {
    match &figure.position.puzzle.layout.cracked {
        Some(board) => cracked::draw(scene, figure, board, corner, side),
        None => grid::draw(scene, figure, corner, side),
    }
}

/// The ground of a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// White, like paper.
    Light,
    /// Dark, with light lines. A black dot is still black.
    Dark,
}

/// One link of a chain, from [`BoardView::links`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The middles of the two marks that it joins.
    pub ends: [[f64; 2]; 2],
    /// Whether one end or the other is true. Otherwise both cannot be.
    pub is_strong: bool,
}

/// A board as a [`Printer`](crate::Printer) draws it, with no words round it, and where its cells are.
///
/// A point is `[x, y]` from the top left corner of a square of [`SIDE`](Self::SIDE), which is the SVG's `viewBox`.
///
/// ```
/// use pencilmark::{BoardView, Position};
///
/// let position: Position = "1.....2..3.....4".parse()?;
/// let view = BoardView::new(&position);
/// let cell = view.cell_at([BoardView::SIDE - 10.0, 10.0]).unwrap();
/// assert_eq!(position.puzzle().cell_name(cell), "r1c4");
/// assert!(view.outline(cell).len() == 4 && view.to_svg().starts_with("<svg"));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardView {
    scene: Scene,
    rooms: Vec<Room>,
    ground: Colour,
}

impl BoardView {
    /// The width and the height of every view.
    pub const SIDE: f64 = 512.0;

    fn of(figure: &Figure) -> Self {
        let mut scene = Scene { size: [Self::SIDE; 2], shapes: Vec::new() };
        let rooms = draw(&mut scene, figure, [RIM; 2], Self::SIDE - 2.0 * RIM);
        let is_dark = figure.screen == Some(Theme::Dark);
        if is_dark {
            dark::turn(&mut scene);
        }
        Self { scene, rooms, ground: if is_dark { dark::ground() } else { WHITE } }
    }

    /// The lines and clues with no digit, not even a given, for a front end that writes in the cells itself.
    pub fn for_screen(puzzle: &Puzzle, theme: Theme) -> Self {
        Self::of(&Figure { screen: Some(theme), ..Figure::new(puzzle.clone().into(), String::new()) })
    }

    /// The clues and the digits.
    pub fn new(position: &Position) -> Self {
        Self::of(&Figure::new(position.clone(), String::new()))
    }

    /// The same with the lists.
    pub fn with_marks(marks: &Marks) -> Self {
        Self::of(&Figure { marks: Some(marks.clone()), ..Figure::new(marks.position().clone(), String::new()) })
    }

    /// A step on the position that it was found in: its cells, the marks that go, a chain's links.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        Self::of(&lessons::step(position, position.mark_level(), std::slice::from_ref(step), String::new(), None))
    }

    /// A draft, faults and all. Only a clue that has no shape on this board is left out.
    pub fn of_draft(draft: &Draft) -> Self {
        Self::new(&draft.sketch().into())
    }

    /// The drawing.
    pub fn to_svg(&self) -> String {
        svg::write(&self.scene, self.ground)
    }

    /// The corners of a cell in turn; none for a cell of a larger board.
    pub fn outline(&self, cell: Cell) -> &[[f64; 2]] {
        self.rooms.get(cell.index()).map_or(&[], |room| &room.outline)
    }

    /// The middle of a cell's digit.
    pub fn middle(&self, cell: Cell) -> Option<[f64; 2]> {
        Some(self.rooms.get(cell.index())?.middle)
    }

    /// The middle of one of its marks.
    pub fn mark(&self, cell: Cell, digit: Digit) -> Option<[f64; 2]> {
        Some(self.rooms.get(cell.index())?.spot(digit))
    }

    /// The size of type that suits a cell's digit, and its marks.
    pub fn type_sizes(&self, cell: Cell) -> Option<[f64; 2]> {
        self.rooms.get(cell.index()).map(|room| [room.digit_size, room.mark_pitch[1]])
    }

    /// The links of a step's chain, if it has one.
    pub fn links(&self, step: &Step) -> Vec<Link> {
        figure::links(step, &self.rooms)
    }

    /// The cell at a point, unless that is off the board.
    pub fn cell_at(&self, point: [f64; 2]) -> Option<Cell> {
        const ON_A_BORDER: f64 = 1e-6;
        let depths = self.rooms.iter().map(|room| polygon::depth(&room.outline, point)).zip(CellSet::board(9));
        depths.filter(|&(depth, _)| depth > -ON_A_BORDER).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}
