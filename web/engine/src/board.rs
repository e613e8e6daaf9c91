//! What does not change while a puzzle is played: its drawing, and where its cells are.

use pencilmark::{BoardView, Cell, Digit, Puzzle, Theme};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Room {
    /// Like "r4c7", on a cracked board too.
    id: String,
    /// What the words call it.
    name: String,
    given: Option<u8>,
    outline: Vec<[f64; 2]>,
    middle: [f64; 2],
    /// Where each digit's mark goes, three by three, on a board of any size.
    marks: Vec<[f64; 2]>,
    digit_size: f64,
    mark_size: f64,
    in_line: Vec<usize>,
    /// The clues that it is part of, in words.
    clues: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    size: usize,
    /// The width and height of the drawings, in the units of every point.
    side: f64,
    /// SVG.
    light: String,
    dark: String,
    rooms: Vec<Room>,
    title: String,
    setter: Option<String>,
    summary: String,
    rules: String,
    /// The rules that were recognised in a link, and whether each is enforced.
    inferred: Vec<(String, bool)>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| BoardView::for_screen(puzzle, theme));
        let size = puzzle.size();
        let room = |cell: Cell| {
            let [digit_size, mark_size] = light.type_sizes(cell)?;
            Some(Room {
                id: format!("r{}c{}", cell.index() / size + 1, cell.index() % size + 1),
                name: puzzle.cell_name(cell),
                given: puzzle.given(cell).map(Digit::get),
                outline: light.outline(cell).to_vec(),
                middle: light.middle(cell)?,
                marks: (1..=9).filter_map(|digit| light.mark(cell, Digit::new(digit)?)).collect(),
                digit_size,
                mark_size,
                in_line: numbers(puzzle.in_line_with(cell)),
                clues: puzzle.clues_in_words(cell),
            })
        };
        Self {
            size,
            side: BoardView::SIDE,
            light: light.to_svg(),
            dark: dark.to_svg(),
            rooms: puzzle.cells().filter_map(room).collect(),
            title: puzzle.title(),
            setter: puzzle.setter().map(str::to_owned),
            summary: puzzle.summary(),
            rules: puzzle.rules_in_words(),
            inferred: puzzle.inferred().iter().map(|rule| (rule.clone(), !puzzle.left().contains(rule))).collect(),
        }
    }
}

pub fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(Cell::index).collect()
}

pub fn cells(puzzle: &Puzzle, numbers: &[usize]) -> Vec<Cell> {
    numbers.iter().filter_map(|&number| puzzle.cells().nth(number)).collect()
}
