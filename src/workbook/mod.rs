//! The live workbook. `docs/workbook.md` explains how its formulas work.

mod book;
mod colours;
mod data;
mod formula;
mod package;
mod places;
mod read;
mod salvage;
mod sheets;
mod style;
mod switches;
mod template;
#[cfg(test)]
mod tests;
mod unshown;
mod work;

pub(crate) use read::read;
use rust_xlsxwriter::XlsxError;
pub(crate) use salvage::salvage;
pub use template::Template;

use crate::grid::{Cell, CellSet, Layout, Solution};
use crate::logic::{Facts, Step, Technique};
use crate::marks::Marks;
use crate::puzzle::{MarkLevel, Position, Preferences, Puzzle};
use crate::search::{Limits, Solutions, Verdict};
use crate::words::{printable, shortened};
use crate::{Error, ErrorKind, Result};
use book::Book;
use formula::Expr;
use places::{Entries, Setup, Tab};
use switches::Switch;

/// Raise this only together with a migration in [`read`], and keep a workbook of each version
/// among the fixtures.
const FORMAT_VERSION: u32 = 2;
/// The kind of a puzzle's workbook that must never hold the answer, even when written again.
const NO_ANSWER: &str = "puzzle without answer";

/// A macro-free xlsx workbook whose formulas keep the pencil marks.
///
/// ```
/// use pencilmark::{Position, Reader, Workbook};
///
/// let position: Position = "1.....2..3.....4".parse()?;
/// let xlsx = Workbook::new(&position).to_bytes()?;
/// // It reads back whole, also after someone has played in it.
/// assert_eq!(Reader::new().read("played.xlsx", &xlsx[..])?.first()?, position);
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Workbook {
    position: Position,
    template: Option<Template>,
    entries: Entries,
    found: Solutions,
    /// The cells that are shown as wrong until their input changes.
    marked: CellSet,
}

impl Workbook {
    /// The workbook of a puzzle, with any work on it. This runs a bounded search for its answer.
    pub fn new(position: &Position) -> Self {
        Self::with_solutions(position, position.puzzle.solve(Limits::PATIENT))
    }

    pub(crate) fn with_solutions(position: &Position, found: Solutions) -> Self {
        let entries = Entries::new(&position.puzzle.layout);
        Self { position: position.clone(), template: None, entries, found, marked: CellSet::EMPTY }
    }

    /// A blank workbook.
    pub fn template(template: Template) -> Self {
        Self { template: Some(template), ..Self::new(&Puzzle::empty(Layout::plain(9)).into()) }
    }

    /// A blank workbook for a board of any size.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn sized_template(template: Template, size: usize) -> Result<Self> {
        Ok(Self { template: Some(template), ..Self::new(&Puzzle::blank(size)?.into()) })
    }

    /// Sets the Marks switch. [`MarkLevel::True`] needs a search, so it counts as `Read`.
    #[must_use]
    pub fn marks(mut self, level: MarkLevel) -> Self {
        let asked = Preferences { marks: level, ..self.position.preferences };
        self.position.preferences = Switch::Marks.set(asked, Switch::Marks.setting(asked));
        self
    }

    /// Sets the switch between `basic` marks and `read` ones.
    #[must_use]
    pub fn basic_marks(self, basic: bool) -> Self {
        self.marks(if basic { MarkLevel::Basic } else { MarkLevel::Read })
    }

    /// Leaves the answer and its steps out of the file, so that "Check my work" is not offered.
    #[must_use]
    pub fn without_answer(mut self) -> Self {
        self.position.preferences.hides_answer = true;
        self
    }

    /// Shows these cells as wrong until their input changes.
    #[must_use]
    pub fn marking(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { marked: cells.into_iter().collect(), ..self }
    }

    /// Whether the puzzle has one solution, several or none.
    pub fn verdict(&self) -> Verdict {
        self.found.verdict()
    }

    /// The xlsx file. The same workbook always gives the same bytes.
    ///
    /// # Errors
    /// If the xlsx format cannot hold it.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let failed = |error: &dyn std::fmt::Display| {
            Error::new(
                ErrorKind::Io,
                format!("the workbook could not be made: {error}"),
                "Simplify the puzzle, or report this",
            )
        };
        let xlsx = self.book().and_then(Book::into_bytes).map_err(|error| failed(&error))?;
        package::mended(&xlsx).map_err(|error| failed(&error))
    }

    fn book(&self) -> std::result::Result<Book, XlsxError> {
        let (ledger, work) = work::calculate(self);
        let mut book = Book::new()?;
        sheets::board::write(&mut book.add(Tab::Board)?, self, &ledger)?;
        if self.has_typed_givens() {
            sheets::setup::write(&mut book.add(Tab::Setup)?, self, &ledger)?;
        }
        if !ledger.reading.lines.is_empty() {
            sheets::sandwiches::write(&mut book.add(Tab::Sandwich)?, self, &ledger)?;
        }
        if !ledger.reading.cages.is_empty() {
            sheets::cages::write(&mut book.add(Tab::Cages)?, &ledger)?;
            sheets::rule_of_45::write(&mut book.add(Tab::RuleOf45)?, self, &ledger)?;
        }
        sheets::print::write(&mut book.add(Tab::Print)?, self, &ledger)?;
        sheets::how_to::write(&mut book.add(Tab::HowTo)?, self, &ledger)?;
        *book.add(Tab::Work)?.cells = work;
        data::write(&mut book.add(Tab::Data)?, self);
        Ok(book)
    }

    /// The marks that its Board starts with.
    pub(crate) fn first_marks(&self) -> Marks {
        let live = self.clone().marks(self.position.mark_level()).position;
        live.marks(live.mark_level())
    }

    fn puzzle(&self) -> &Puzzle {
        &self.position.puzzle
    }

    /// Whether the givens are typed in, and so not known yet.
    fn has_typed_givens(&self) -> bool {
        self.template.is_some()
    }

    /// The same for the sandwich sums.
    fn has_typed_sums(&self) -> bool {
        self.template == Some(Template::Sandwich)
    }

    /// The same for the cages, regions and diagonals.
    fn has_typed_rules(&self) -> bool {
        self.template == Some(Template::Killer)
    }

    fn setup(&self) -> Setup {
        Setup::new(self.puzzle().size(), self.has_typed_rules())
    }

    fn hides_answer(&self) -> bool {
        self.position.preferences.hides_answer
    }

    /// The steps that the coach cannot find live, unless they must stay out of the file. With several
    /// solutions they end before the first that would choose among them.
    fn steps(&self) -> Option<Vec<Step>> {
        let is_stored = !self.has_typed_givens() && !self.hides_answer() && self.verdict() != Verdict::Impossible;
        let steps = is_stored.then(|| self.puzzle().steps_within(Facts::PATIENT, Some(self.found)))?.into_iter();
        let forced = steps.take_while(|step| step.technique != Technique::Guess || self.found.unique().is_some());
        Some(
            forced.filter(|step| !matches!(step.technique, Technique::NakedSingle | Technique::HiddenSingle)).collect(),
        )
    }

    fn setters_answer(&self) -> Option<Solution> {
        self.puzzle().setters_answer(&self.found)
    }

    /// The answer for "Check my work", or why there is none.
    fn answer(&self) -> std::result::Result<Solution, &'static str> {
        match self.verdict() {
            _ if self.has_typed_givens() => Err("a template has no answer. Save, and have pencilmark check this file"),
            _ if self.hides_answer() => Err("the answer was left out of this file"),
            Verdict::Impossible => Err("the puzzle has no solution. Save, and have pencilmark check this file"),
            _ if let Some(answer) = self.setters_answer() => Ok(answer),
            Verdict::Several if !self.puzzle().left().is_empty() => Err("the answer takes a rule that is left to you"),
            Verdict::Several => Err("the puzzle has several solutions. Save, and have pencilmark check this file"),
            _ => self.found.unique().ok_or("the puzzle was not proven to have one solution"),
        }
    }

    /// What a cell's input holds at first. A plain digit is a number.
    fn input(&self, cell: Cell) -> Expr {
        let typed = self.position.typed(cell);
        match self.puzzle().givens[cell].or(self.position.entries[cell].sure_digit()) {
            Some(digit) => digit.value().into(),
            None if typed.is_empty() => Expr::BLANK,
            None => shortened(&printable(&typed), 30_000).into(),
        }
    }

    fn title(&self) -> String {
        match self.template {
            Some(template) => crate::words::capitalised(&format!("{} sudoku", template.word())),
            None => shortened(&printable(&self.puzzle().byline()), 200),
        }
    }
}
