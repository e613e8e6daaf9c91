//! A board as text.

use std::fmt;

use anstyle::{AnsiColor, Style};

use crate::decoration::Cage;
use crate::grid::{Axis, Cell, CellSet, Digit, GroupKind, Solution};
use crate::marks::{Flag, Marks};
use crate::puzzle::{Position, Puzzle};
use crate::words::joined;

/// Room at the left for a row's name and its sum.
const MARGIN: usize = 6;
/// The heavy junction for each choice of arms: up 1, down 2, left 4, right 8.
const JUNCTIONS: [char; 16] = ['┼', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// A board in box-drawing characters, for a terminal. It prints through `Display`.
///
/// A cracked board has a row for each group. Inside a cage the walls are open.
///
/// ```
/// use pencilmark::{Position, TextBoard};
///
/// let position: Position = "1.....2..3.....4".parse()?;
/// assert!(TextBoard::new(&position).to_string().contains("┃ 1 │   ┃   │   ┃"));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct TextBoard {
    position: Position,
    cages: Vec<Cage>,
    marks: Option<Marks>,
    highlighted: CellSet,
    is_coloured: bool,
}

/// The line between two cells.
#[derive(Clone, Copy, Default)]
struct Wall {
    is_heavy: bool,
    is_in_cage: bool,
}

impl Wall {
    /// `strokes` is light, heavy, light inside a cage, heavy inside a cage.
    fn stroke(self, strokes: [char; 4]) -> char {
        strokes[usize::from(self.is_heavy) + 2 * usize::from(self.is_in_cage)]
    }
}

impl TextBoard {
    /// The digits only.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            cages: position.puzzle.cages(),
            marks: None,
            highlighted: CellSet::EMPTY,
            is_coloured: false,
        }
    }

    /// The digits, lists and flags.
    pub fn with_marks(marks: &Marks) -> Self {
        Self { marks: Some(marks.clone()), ..Self::new(marks.position()) }
    }

    /// A puzzle with a solution filled in.
    pub fn solved(puzzle: &Puzzle, solution: &Solution) -> Self {
        Self::new(&Position::solved(puzzle, &solution.0))
    }

    /// Makes cells stand out, in brackets and in any colour.
    #[must_use]
    pub fn highlighting(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { highlighted: cells.into_iter().collect(), ..self }
    }

    /// Whether to add terminal colours.
    #[must_use]
    pub fn coloured(self, is_coloured: bool) -> Self {
        Self { is_coloured, ..self }
    }

    fn width(&self) -> usize {
        // A cage that is left to the person may have any sum.
        let sums = self.cages.iter().filter_map(|cage| cage.sum).map(|sum| sum.to_string().len());
        sums.fold(if self.marks.is_some() { 7 } else { 3 }, usize::max) | 1
    }

    fn painted(&self, text: impl fmt::Display, style: Style) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// One line of a cell: the only one, or one of three when there are marks.
    fn inside(&self, cell: Cell, line: usize) -> String {
        let (position, is_middle) = (&self.position, self.marks.is_none() || line == 1);
        let is_on_diagonal =
            position.puzzle.layout.groups_of(GroupKind::Diagonal).any(|diagonal| diagonal.cells.contains(cell));
        let flag = self.marks.as_ref().and_then(|marks| marks.flag(cell)).filter(|_| line == 0);
        let (mut before, mut after) =
            (flag.map_or(' ', Flag::letter), if is_on_diagonal && is_middle { '*' } else { ' ' });
        let mut style = flag.map_or(Style::new(), |flag| {
            if flag == Flag::Single { AnsiColor::Blue } else { AnsiColor::Magenta }.on_default().bold()
        });
        let body = match (position.digit(cell), &self.marks) {
            (Some(digit), marks) if is_middle => {
                let is_given = position.puzzle.givens[cell].is_some();
                style = if is_given { Style::new().bold() } else { AnsiColor::Cyan.on_default() };
                after = if position.is_guess(cell) { '?' } else { after };
                let [open, close] = if is_given { ['<', '>'] } else { ['(', ')'] };
                let text = if marks.is_some() { format!("{open}{digit}{close}") } else { digit.to_string() };
                format!("{text:^0$}", self.width() - 2)
            }
            (None, Some(marks)) => {
                style = if marks.flag(cell).is_some() { style } else { Style::new().dimmed() };
                joined(
                    (0..3)
                        .map(|along| Digit::from_index(3 * line + along))
                        .map(|digit| if marks.list(cell).contains(digit) { digit.to_char() } else { ' ' }),
                    " ",
                )
            }
            _ => " ".repeat(self.width() - 2),
        };
        if self.highlighted.contains(cell) {
            (before, after) = if is_middle { ('[', ']') } else { (before, after) };
            style = style.bg_color(Some(AnsiColor::Yellow.into())).fg_color(Some(AnsiColor::Black.into()));
        }
        self.painted(format!("{before}{body}{after}"), style)
    }

    fn wall(&self, sides: [Option<Cell>; 2]) -> Wall {
        let puzzle = &self.position.puzzle;
        let [Some(a), Some(b)] = sides else { return Wall { is_heavy: sides != [None; 2], is_in_cage: false } };
        Wall {
            is_heavy: puzzle.layout.region_of(a) != puzzle.layout.region_of(b),
            is_in_cage: self.cages.iter().any(|cage| cage.cells.contains(a) && cage.cells.contains(b)),
        }
    }

    /// The line above a row, with the sums of the cages that start there. Rows and columns count from 1.
    fn rule(&self, at: impl Fn(usize, usize) -> Option<Cell>, row: usize) -> String {
        let puzzle = &self.position.puzzle;
        let piece = |column: usize| {
            let [a, b, c, d] = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]
                .map(|(row, column)| at(row, column));
            let arms = [[a, b], [c, d], [a, c], [b, d]].map(|sides| self.wall(sides));
            let heavy = arms.iter().rfold(0, |bits, arm| bits << 1 | usize::from(arm.is_heavy));
            let junction = if heavy == 0 && arms.iter().all(|arm| arm.is_in_cage) { ' ' } else { JUNCTIONS[heavy] };
            let sum = joined(d.and_then(|cell| self.cages.iter().find(|cage| cage.corner() == cell)?.sum), "");
            let length = if column > puzzle.size() { 0 } else { self.width() - sum.len() };
            format!("{junction}{sum}{}", arms[3].stroke(['─', '━', ' ', '╍']).to_string().repeat(length))
        };
        (1..=puzzle.size() + 1).map(piece).collect()
    }
}

impl fmt::Display for TextBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, width) = (&self.position.puzzle, self.width());
        let (size, order) = (puzzle.size(), puzzle.layout.table_order());
        let at = |row: usize, column: usize| {
            ((1..=size).contains(&row) && (1..=size).contains(&column)).then(|| order[(row - 1) * size + column - 1])
        };
        let sums = |axis: Axis| puzzle.line_sums(axis).into_iter().map(|sum| joined(sum, "")).collect::<Vec<String>>();
        let labels = |axis: Axis| (0..size).map(|index| puzzle.layout.line_label(axis, index)).collect::<Vec<String>>();
        for texts in [labels(Axis::Column), sums(Axis::Column)].into_iter().filter(|texts| !texts.concat().is_empty()) {
            writeln!(
                f,
                "{:MARGIN$} {}",
                "",
                joined(texts.iter().map(|text| format!("{text:^width$}")), " ").trim_end()
            )?;
        }
        let lines = if self.marks.is_some() { 3 } else { 1 };
        for (row, (label, sum)) in (1..).zip(labels(Axis::Row).into_iter().zip(sums(Axis::Row))) {
            writeln!(f, "{:MARGIN$}{}", "", self.rule(at, row))?;
            for line in 0..lines {
                write!(f, "{:MARGIN$}", if line == lines / 2 { format!("{label:2} {sum:>2}") } else { String::new() })?;
                for column in 1..=size + 1 {
                    let wall = self.wall([at(row, column - 1), at(row, column)]).stroke(['│', '┃', ' ', '╏']);
                    write!(f, "{wall}{}", joined(at(row, column).map(|cell| self.inside(cell, line)), ""))?;
                }
                writeln!(f)?;
            }
        }
        write!(f, "{:MARGIN$}{}", "", self.rule(at, size + 1))?;
        puzzle.spelt_clues().try_for_each(|clue| write!(f, "\n{}", clue.statement(size)))?;
        let runs = puzzle.layout.groups_of(GroupKind::Run).map(|run| run.name.trim_start_matches("the run "));
        runs.collect::<Vec<&str>>().chunks(6).try_for_each(|runs| write!(f, "\nRuns: {}", runs.join("  ")))
    }
}
