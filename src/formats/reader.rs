//! Tells formats apart by their content, never by the name of the file.

use std::fmt;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use super::spreadsheet::{self, Spreadsheet};
use super::{json, limit, lines, open_rules, table, text, too_big};
use crate::address::Rect;
use crate::puzzle::check_size;
use crate::words::quoted;
use crate::{Error, Position, Puzzle, Result, workbook};

/// What to make of fill colours and heavy borders in a spreadsheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// Read them where nothing else makes sense, and refuse where it is unclear.
    #[default]
    Detect,
    /// Fills are cages, and the number in each is its sum.
    Read,
    /// They are decoration.
    Ignore,
}

/// Reads puzzles from any supported format. Its options settle what a file leaves open.
///
/// ```
/// use pencilmark::Reader;
///
/// let csv = "1;;;\n;;2;\n;3;;\n;;;4\n";
/// let position = Reader::new().read("small.csv", csv.as_bytes())?.first()?;
/// assert_eq!(position.puzzle().summary(), "4×4 classic, 4 givens");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Reader {
    pub(super) sheet: Option<String>,
    pub(super) range: Option<Rect>,
    pub(super) size: Option<usize>,
    pub(super) drawing: Drawing,
}

impl Reader {
    /// A reader that finds the grid by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the grid from the sheet with this name, or failing that this number, from 1.
    #[must_use]
    pub fn sheet(self, sheet: &str) -> Self {
        Self { sheet: Some(sheet.to_owned()), ..self }
    }

    /// Says where the grid is. `B2:K11` is all that is read, any sums included. A single cell,
    /// such as `C3`, is the grid's first, and sums are looked for round the grid.
    ///
    /// # Errors
    /// If the text is neither.
    pub fn range(self, range: &str) -> Result<Self> {
        let fault = || {
            Error::invalid(
                format!("{} is not a range", quoted(range)),
                "Give one like B2:J10, or the grid's first cell",
            )
        };
        Ok(Self { range: Some(Rect::parse(range).ok_or_else(fault)?), ..self })
    }

    /// Says how many digits the board has.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn size(self, size: usize) -> Result<Self> {
        Ok(Self { size: Some(check_size(size)?), ..self })
    }

    /// Says what fills and borders mean.
    #[must_use]
    pub fn drawing(self, drawing: Drawing) -> Self {
        Self { drawing, ..self }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it cannot be read, or holds no puzzle. A fault in one puzzle of many is an item instead.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Positions<'static>> {
        let name = path.as_ref().display().to_string();
        self.read(&name, File::open(path).map_err(|error| Error::from(error).in_file(&name))?)
    }

    /// Reads from anywhere. `name` stands for the input in messages.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn read<'a>(&self, name: &str, input: impl Read + Send + 'a) -> Result<Positions<'a>> {
        let mut notes = Vec::new();
        let items = self.items(input, &mut notes).map_err(|error| error.in_file(name))?;
        Ok(Positions { name: name.to_owned(), items, notes })
    }

    fn items<'a>(&self, mut input: impl Read + Send + 'a, notes: &mut Vec<String>) -> Result<Items<'a>> {
        let mut bytes = Vec::new();
        input.by_ref().take(2 * limit::LINE as u64).read_to_end(&mut bytes)?;
        if !spreadsheet::is_spreadsheet(&bytes) && !text::is_utf16(&bytes) && lines::is_one_a_line(&bytes) {
            return Ok(Box::new(lines::read(Cursor::new(bytes).chain(input))));
        }
        input.take((limit::FILE + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        if bytes.len() > limit::FILE {
            return Err(too_big("the file", limit::FILE));
        }
        if spreadsheet::is_spreadsheet(&bytes) {
            return Ok(Box::new(self.read_spreadsheet(Spreadsheet::open(bytes)?, notes)?.into_iter()));
        }
        let text = text::decode(&bytes)?;
        Ok(match () {
            () if lines::is_one_a_line(text.as_bytes()) => Box::new(lines::read(Cursor::new(text))),
            () if json::is_json(&text) => Box::new(json::read_all(&text)?.into_iter()),
            () if open_rules::is_open_rules(&text) => {
                Box::new([Ok(open_rules::read(&text, notes)?.into())].into_iter())
            }
            () => Box::new(text::read(&text, self, notes)?.into_iter().map(Ok)),
        })
    }

    fn read_spreadsheet(&self, mut book: Spreadsheet, notes: &mut Vec<String>) -> Result<Vec<Result<Position>>> {
        if workbook::is_ours(&book) {
            return Ok(vec![Ok(workbook::read(&mut book)?)]);
        }
        table::read_sheets(&mut book, self, notes)
    }
}

type Items<'a> = Box<dyn Iterator<Item = Result<Position>> + Send + 'a>;

/// The puzzles of one input, in order. A file of one puzzle a line is read as they are asked for,
/// and a bad line does not end it.
pub struct Positions<'a> {
    name: String,
    items: Items<'a>,
    notes: Vec<String>,
}

impl Positions<'_> {
    /// What the person should know of how the input was read, such as the range that was taken.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first puzzle.
    ///
    /// # Errors
    /// If it is faulty, or there is none.
    pub fn first(mut self) -> Result<Position> {
        self.next().unwrap_or_else(|| Err(table::no_grid().in_file(&self.name)))
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<Position>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.items.next()?.map_err(|error| error.in_file(&self.name)))
    }
}

impl fmt::Debug for Positions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Positions").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Reads the first puzzle of text in any format.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().read("", text.as_bytes())?.first()
    }
}

/// Reads the first puzzle of text in any format, without any work on it.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<Position>()?.puzzle)
    }
}
