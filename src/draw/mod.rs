//! Boards for paper: positions to scenes of shapes and text, and scenes to PDF, SVG and PNG.

mod cracked;
mod figure;
mod font;
mod grid;
mod outline;
mod page;
mod pdf;
mod png;
mod scene;
mod svg;
mod terminal;

pub use terminal::TextBoard;

use crate::marks::MarkLevel;
use crate::puzzle::{Position, Puzzle};
use crate::search::Limits;
use crate::words::{printable, quoted};
use crate::{Error, ErrorKind, Result};
use figure::Figure;
use page::Arrangement;
use scene::Scene;

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// How puzzles are put on paper.
///
/// ```
/// use pencilmark::{Position, Printer};
///
/// let puzzles: Vec<Position> = vec!["1.....2..3.....4".parse()?];
/// let pages = Printer::new().per_page(4)?.with_solutions().pages(&puzzles);
/// assert_eq!(pages.count(), 2);
/// assert!(pages.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Printer {
    paper: Paper,
    arrangement: Arrangement,
    solutions: bool,
    work: bool,
    marks: Option<MarkLevel>,
}

const ARRANGEMENTS: [Arrangement; 4] = [
    Arrangement { across: 1, down: 1, title_size: 18.0, has_rules: true },
    Arrangement { across: 1, down: 2, title_size: 13.0, has_rules: true },
    Arrangement { across: 2, down: 2, title_size: 11.0, has_rules: true },
    Arrangement { across: 2, down: 3, title_size: 9.5, has_rules: true },
];
const SOLUTIONS: Arrangement = Arrangement { across: 3, down: 4, title_size: 8.0, has_rules: false };

impl Default for Printer {
    fn default() -> Self {
        Self { paper: Paper::default(), arrangement: ARRANGEMENTS[0], solutions: false, work: false, marks: None }
    }
}

impl Printer {
    /// One puzzle on each A4 page, with its givens and clues only.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the size of the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the number of puzzles on a page.
    ///
    /// # Errors
    /// If it is not 1, 2, 4 or 6.
    pub fn per_page(self, count: usize) -> Result<Self> {
        let arrangement = ARRANGEMENTS.into_iter().find(|arrangement| arrangement.boards() == count);
        Ok(Self {
            arrangement: arrangement
                .ok_or_else(|| Error::invalid(format!("a page does not take {count} puzzles"), "Use 1, 2, 4 or 6"))?,
            ..self
        })
    }

    /// Adds the solutions at the back, smaller.
    #[must_use]
    pub fn with_solutions(self) -> Self {
        Self { solutions: true, ..self }
    }

    /// Shows the person's digits and guesses.
    #[must_use]
    pub fn with_work(self) -> Self {
        Self { work: true, ..self }
    }

    /// Shows pencil marks, and the person's work that they follow from.
    #[must_use]
    pub fn with_marks(self, level: MarkLevel) -> Self {
        Self { marks: Some(level), ..self.with_work() }
    }

    /// Lays the puzzles out.
    pub fn pages(&self, positions: &[Position]) -> Pages {
        let size = if self.paper == Paper::A4 { [595.28, 841.89] } else { [612.0, 792.0] };
        let mut pages = Pages {
            size,
            arrangement: self.arrangement,
            puzzles: Vec::new(),
            solutions: Vec::new(),
            warnings: Vec::new(),
        };
        for position in positions {
            let (puzzle, about) = (&position.puzzle, &position.puzzle.about);
            let position = if self.work { position.clone() } else { puzzle.clone().into() };
            pages.puzzles.push(Figure {
                marks: self.marks.map(|level| position.marks(level)),
                position,
                is_solution: false,
            });
            let garbled = [&about.name, &about.setter, &about.level]
                .into_iter()
                .flatten()
                .filter(|text| font::settable(text) != printable(text));
            pages.warnings.extend(
                garbled.map(|text| format!("{} has letters that the font cannot set; they print as ?", quoted(text))),
            );
            if self.solutions {
                pages.add_solution(puzzle);
            }
        }
        pages
    }
}

/// Puzzles laid out by a [`Printer`]. The same pages always give the same bytes.
#[derive(Debug, Clone)]
pub struct Pages {
    size: [f64; 2],
    arrangement: Arrangement,
    puzzles: Vec<Figure>,
    solutions: Vec<Figure>,
    warnings: Vec<String>,
}

impl Pages {
    fn add_solution(&mut self, puzzle: &Puzzle) {
        let found = puzzle.solve(Limits::default());
        let Some(solution) = found.unique() else {
            return self.warnings.push(format!(
                "{} gets no solution at the back. {}",
                quoted(&puzzle.title()),
                found.verdict()
            ));
        };
        self.solutions.push(Figure { position: Position::solved(puzzle, &solution.0), marks: None, is_solution: true });
    }

    /// The number of pages.
    pub fn count(&self) -> usize {
        self.puzzles.len().div_ceil(self.arrangement.boards()) + self.solutions.len().div_ceil(SOLUTIONS.boards())
    }

    /// What did not come out as asked: letters that the font lacks, and solutions left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        let parts = [(&self.puzzles, self.arrangement, ""), (&self.solutions, SOLUTIONS, "Solutions · ")];
        let pages = parts.into_iter().flat_map(|(figures, arrangement, part)| {
            figures.chunks(arrangement.boards()).map(move |figures| (figures, arrangement, part))
        });
        pages.enumerate().map(|(index, (figures, arrangement, part))| {
            page::page(
                self.size,
                arrangement,
                figures,
                &if self.count() > 1 { format!("{part}{}", index + 1) } else { String::new() },
            )
        })
    }

    /// The one page that a picture holds. A lone board has no empty paper below it.
    fn picture(&self) -> Result<Scene> {
        let crowded = || {
            Error::unsupported(
                format!("a picture holds one page, and this takes {}", self.count()),
                "Write a PDF, or choose one puzzle and no solutions",
            )
        };
        match &self.puzzles[..] {
            [figure] if self.count() == 1 && self.arrangement.boards() == 1 => {
                Ok(page::cropped(self.size, self.arrangement, figure))
            }
            _ => self.scenes().next().filter(|_| self.count() == 1).ok_or_else(crowded),
        }
    }

    /// All the pages as a PDF.
    ///
    /// # Errors
    /// If a shape cannot be drawn.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        pdf::write(self.scenes()).ok_or_else(undrawable)
    }

    /// The page as SVG.
    ///
    /// # Errors
    /// If there is not exactly one page.
    pub fn to_svg(&self) -> Result<String> {
        Ok(svg::write(&self.picture()?))
    }

    /// The page as a PNG picture, at 150 pixels to the inch.
    ///
    /// # Errors
    /// If there is not exactly one page, or a shape cannot be drawn.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        png::write(&self.picture()?).ok_or_else(undrawable)
    }
}

fn undrawable() -> Error {
    Error::new(ErrorKind::Io, "a page could not be drawn", "Try another format, and report this")
}
