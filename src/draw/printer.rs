//! What goes on paper: puzzles, a book's other pages, and illustrated steps.

use super::examples;
use super::figure::Figure;
use super::page::{self, Arrangement, Frame};
use super::pages::{Pages, Part};
use super::qr::Qr;
use super::{font, lessons};
use crate::grid::polygon::Point;
use crate::logic::Step;
use crate::puzzle::{MarkLevel, Position, Puzzle};
use crate::search::Limits;
use crate::words::{all_of, capitalised, counted, each_once, joined, one_of, printable, quoted, shortened};
use crate::{Error, Result};

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
    /// 148 by 210 millimetres.
    A5,
}

impl Paper {
    fn points(self) -> Point {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [419.53, 595.28],
        }
    }
}

const ARRANGEMENTS: [Arrangement; 6] = [
    Arrangement { across: 1, down: 1, title_size: 18.0 },
    Arrangement { across: 1, down: 2, title_size: 13.0 },
    Arrangement { across: 2, down: 2, title_size: 11.0 },
    Arrangement { across: 2, down: 3, title_size: 9.5 },
    Arrangement { across: 3, down: 3, title_size: 9.0 },
    Arrangement { across: 3, down: 4, title_size: 8.0 },
];
const LESSONS: Arrangement = Arrangement { title_size: 14.0, ..ARRANGEMENTS[2] };

/// How puzzles are put on paper. Several are numbered from 1, and so are their pages.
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
#[derive(Debug, Clone, Default)]
pub struct Printer {
    paper: Paper,
    arrangement: Option<Arrangement>,
    title: String,
    cover: bool,
    rules_page: bool,
    name_line: bool,
    /// Of the page that QR codes lead to.
    address: Option<String>,
    solutions: bool,
    work: bool,
    marks: Option<MarkLevel>,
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
    /// If it is not 1, 2, 4, 6, 9 or 12.
    pub fn per_page(self, count: usize) -> Result<Self> {
        match ARRANGEMENTS.into_iter().find(|arrangement| arrangement.boards() == count) {
            None => Err(Error::invalid(
                format!("a page does not take {count} puzzles"),
                format!("Use {}", one_of(ARRANGEMENTS.map(Arrangement::boards))),
            )),
            arrangement => Ok(Self { arrangement, ..self }),
        }
    }

    /// Heads every page with a title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// Starts with a cover.
    #[must_use]
    pub fn with_cover(self) -> Self {
        Self { cover: true, ..self }
    }

    /// Explains the rules once, each with an example, and not under every puzzle.
    #[must_use]
    pub fn with_rules_page(self) -> Self {
        Self { rules_page: true, ..self }
    }

    /// Adds a line for a name: on the cover, or else on each page of puzzles.
    #[must_use]
    pub fn with_name_line(self) -> Self {
        Self { name_line: true, ..self }
    }

    /// Puts a QR code under each puzzle, which opens it in the copy of the page at this address.
    ///
    /// # Errors
    /// If the address is not a web address.
    pub fn with_qr_codes(self, address: &str) -> Result<Self> {
        let page = address.trim().split('#').next().unwrap_or_default();
        let host = ["https://", "http://"].iter().find_map(|scheme| page.strip_prefix(scheme));
        if host.is_none_or(|host| host.is_empty() || host.contains(char::is_whitespace)) {
            let remedy = "Give the whole address of the page, starting with https://";
            return Err(Error::invalid(format!("{} is not a web address", quoted(address)), remedy));
        }
        Ok(Self { address: Some(page.to_owned()), ..self })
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

    /// Whether any of the person's work on these would be left off.
    pub fn hides_work(&self, positions: &[Position]) -> bool {
        !self.work && positions.iter().any(Position::has_work)
    }

    /// Lays the puzzles out.
    pub fn pages(&self, positions: &[Position]) -> Pages {
        let puzzles: Vec<&Puzzle> = positions.iter().map(Position::puzzle).collect();
        let number = |index: usize| (positions.len() > 1).then_some(index + 1);
        let figures: Vec<Figure> =
            positions.iter().enumerate().map(|(index, position)| self.figure(position, number(index))).collect();
        let texts =
            puzzles.iter().flat_map(|puzzle| [&puzzle.about.name, &puzzle.about.setter, &puzzle.about.level]).flatten();
        let garbled = texts.chain([&self.title]).filter(|text| font::settable(text) != printable(text));
        let mut warnings: Vec<String> = garbled
            .map(|text| {
                format!("{} has letters that the font cannot set; they print as ? or another sign", quoted(text))
            })
            .collect();
        let lacking = figures.iter().filter(|figure| self.address.is_some() && figure.qr.is_none());
        warnings.extend(
            lacking.map(|figure| format!("{} gets no QR code, as that would not fit: put fewer puzzles on a page, unless the puzzle is just too long", quoted(&figure.position.puzzle.title()))),
        );
        let is_crowded = self.arrangement.is_some_and(|arrangement| arrangement.boards() > 2)
            && puzzles.iter().any(|puzzle| puzzle.layout.cracked.is_some());
        warnings.extend(is_crowded.then(|| "a cracked board is hard to read at more than two a page".to_owned()));
        let solutions = figures
            .iter()
            .filter(|_| self.solutions)
            .filter_map(|figure| answer(figure).map_err(|warning| warnings.push(warning)).ok())
            .collect();
        let rules = if self.rules_page { examples::of(&puzzles) } else { Vec::new() };
        let cover = self.cover.then(|| {
            let kinds = all_of(each_once(puzzles.iter().map(|puzzle| puzzle.variant())));
            let title = if self.title.is_empty() { "Sudoku" } else { &self.title };
            page::cover(
                &Frame { has_name_line: self.name_line, ..self.frame("") },
                title,
                &format!("{}: {kinds}", counted(puzzles.len(), "puzzle")),
            )
        });
        let parts = vec![
            Part {
                frame: self.frame("The rules"),
                arrangement: self.arrangement_of_rules(&puzzles, rules.len()),
                figures: rules,
            },
            Part {
                frame: Frame { has_name_line: self.name_line && !self.cover, ..self.frame("") },
                arrangement: self.arrangement.unwrap_or(ARRANGEMENTS[0]),
                figures,
            },
            Part {
                frame: self.frame("Solutions"),
                arrangement: ARRANGEMENTS[if self.paper == Paper::A5 { 3 } else { 5 }],
                figures: solutions,
            },
        ];
        Pages { cover, parts, warnings }
    }

    /// A step drawn on its board: its cells, the marks that go, a chain's links. Each case has a board of
    /// its own, on the same page. `level` is the one that the step was found at.
    pub fn step(&self, position: &Position, level: MarkLevel, step: &Step) -> Pages {
        let steps = std::slice::from_ref(step);
        let figure = lessons::step(position, level, steps, step.heading(), lessons::doubt(&position.puzzle, steps));
        let figures = lessons::with_cases(figure);
        let has_room = |arrangement: &Arrangement| arrangement.boards() >= figures.len();
        self.lessons(ARRANGEMENTS.into_iter().find(has_room).unwrap_or(LESSONS), figures)
    }

    /// The illustrated solution, from the [`steps`](Puzzle::steps) of a puzzle.
    pub fn walk(&self, puzzle: &Puzzle, steps: &[Step]) -> Pages {
        let usual = if puzzle.layout.cracked.is_some() { ARRANGEMENTS[0] } else { LESSONS };
        let doubt = lessons::doubt(puzzle, steps);
        let warnings = doubt.map(str::to_owned).into_iter().collect();
        Pages { warnings, ..self.lessons(self.arrangement.unwrap_or(usual), lessons::walk(puzzle, steps, doubt)) }
    }

    fn room_for_qr(&self) -> f64 {
        let [width, height] = self.frame("Puzzles").room(self.arrangement.unwrap_or(ARRANGEMENTS[0]));
        (0.4 * width).min(0.27 * height)
    }

    /// Small boards are for children, who get large type. The pages are evenly filled.
    fn arrangement_of_rules(&self, puzzles: &[&Puzzle], rules: usize) -> Arrangement {
        let (most, title_size) = if puzzles.iter().all(|puzzle| puzzle.size() <= 6) { (4, 25.0) } else { (6, 15.0) };
        let down = rules.div_ceil(rules.div_ceil(most).max(1)).max(most * 2 / 3);
        Arrangement { across: 1, down, title_size: title_size * self.paper.points()[0] / Paper::A4.points()[0] }
    }

    fn lessons(&self, arrangement: Arrangement, figures: Vec<Figure>) -> Pages {
        Pages { cover: None, parts: vec![Part { frame: self.frame(""), arrangement, figures }], warnings: Vec::new() }
    }

    fn frame(&self, part: &str) -> Frame {
        Frame {
            size: self.paper.points(),
            head: joined([&self.title, part].into_iter().filter(|text| !text.is_empty()), " · "),
            has_name_line: false,
        }
    }

    fn figure(&self, position: &Position, number: Option<usize>) -> Figure {
        let puzzle = &position.puzzle;
        let (detail, code) = (capitalised(puzzle.about.level.as_deref().unwrap_or_default()), puzzle.code());
        // A dealt puzzle is named after its seed, which its code has too.
        let is_unnamed = code
            .and_then(|code| code.split('.').nth(3))
            .is_some_and(|seed| puzzle.title().starts_with(&format!("{} {seed}-", capitalised(&puzzle.variant()))));
        let title = if is_unnamed { capitalised(&puzzle.variant()) } else { puzzle.title() };
        let heading = joined(number.map(|number| number.to_string()).into_iter().chain([title]), "  ");
        let credit = joined(puzzle.setter().map(|setter| format!("By {}. ", shortened(setter, 80))), "");
        let caption = credit
            + &if self.rules_page && puzzle.left().is_empty() && puzzle.shown.text.is_none() {
                String::new()
            } else {
                puzzle.rules_in_words()
            };
        let position = if self.work { position.clone() } else { puzzle.clone().into() };
        Figure {
            marks: self.marks.map(|level| position.marks(level)),
            detail,
            caption,
            code: code.unwrap_or_default().to_owned(),
            qr: self
                .address
                .as_ref()
                .and_then(|address| Qr::of(puzzle, address))
                .filter(|qr| qr.side() <= self.room_for_qr()),
            ..Figure::new(position, heading)
        }
    }
}

/// The solution of a figure, or why it has none.
fn answer(figure: &Figure) -> std::result::Result<Figure, String> {
    let puzzle = &figure.position.puzzle;
    let found = puzzle.solve(Limits::default());
    let why = || puzzle.left_in_words().unwrap_or_else(|| found.verdict().to_string());
    let none = || format!("{} gets no solution at the back. {}", quoted(&puzzle.title()), why().trim_end_matches('.'));
    let solution = found.unique().or(puzzle.setters_answer(&found)).ok_or_else(none)?;
    Ok(Figure { is_solution: true, ..Figure::new(Position::solved(puzzle, &solution.0), figure.heading.clone()) })
}
