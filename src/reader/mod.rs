//! Tells formats apart by their content, never by the name of the file.

mod sheets;

use std::fmt;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use crate::address::Rect;
use crate::formats::spreadsheet::{self, Spreadsheet};
use crate::formats::{Drawing, Options, json, limit, lines, open_rules, table, text, too_big, tools};
use crate::grid::check_size;
use crate::puzzle::{Draft, Position, Puzzle};
use crate::rules::{RULES, rule_named};
use crate::search::{Limits, Solution, Verdict};
use crate::words::{all_of, one_of, quoted};
use crate::workbook;
use crate::{Error, Result};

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
#[derive(Debug, Clone)]
pub struct Reader {
    options: Options,
}

impl Default for Reader {
    fn default() -> Self {
        let count = |puzzle: &Puzzle, nodes: u64| {
            Some(puzzle.solve(Limits::default().nodes(nodes)))
                .filter(|found| found.verdict() != Verdict::NotProven)
                .map(|found| found.count)
        };
        Self { options: Options::new(count) }
    }
}

impl Reader {
    /// A reader that finds the grid by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the grid from the sheet with this name, or failing that this number, from 1.
    #[must_use]
    pub fn sheet(mut self, sheet: &str) -> Self {
        self.options.sheet = Some(sheet.to_owned());
        self
    }

    /// Says where the grid is. `B2:K11` is all that is read, any sums included. A single cell,
    /// such as `C3`, is the grid's first, and sums are looked for round the grid.
    ///
    /// # Errors
    /// If the text is neither.
    pub fn range(mut self, range: &str) -> Result<Self> {
        let fault = || {
            Error::invalid(
                format!("{} is not a range", quoted(range)),
                "Give one like B2:J10, or the grid's first cell",
            )
        };
        self.options.range = Some(Rect::parse(range).ok_or_else(fault)?);
        Ok(self)
    }

    /// Says how many digits the board has.
    ///
    /// # Errors
    /// If `size` is not 4, 6, 8 or 9.
    pub fn size(mut self, size: usize) -> Result<Self> {
        self.options.size = Some(check_size(size)?);
        Ok(self)
    }

    /// Says what fills, borders and fonts mean.
    #[must_use]
    pub fn drawing(mut self, drawing: Drawing) -> Self {
        self.options.drawing = drawing;
        self
    }

    /// Leaves a rule to the person: it is drawn and quoted, but not enforced. `unknown` stands for
    /// every rule that this crate lacks, which would otherwise be refused.
    #[must_use]
    pub fn leave(mut self, rule: &str) -> Self {
        let keyed = || RULES.iter().copied().find(|known| known.keys.iter().any(|key| key.0 == rule));
        let known = rule_named(rule).map(|(known, _)| known).or_else(keyed);
        self.options.leave.push(known.map_or(rule.trim().to_lowercase(), |known| known.name.to_owned()));
        self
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
        let (mut notes, options) = (Vec::new(), self.options.clone());
        let items = self.items(input, &mut notes).map_err(|error| error.in_file(name))?;
        let items: Items = if options.leave.is_empty() {
            items
        } else {
            Box::new(items.map(move |item| with_rules_left(item?, &options)))
        };
        Ok(Positions { name: name.to_owned(), items, notes })
    }

    fn items<'a>(&self, mut input: impl Read + Send + 'a, notes: &mut Vec<String>) -> Result<Items<'a>> {
        let (options, mut head) = (&self.options, Vec::new());
        input.by_ref().take(2 * limit::LINE as u64).read_to_end(&mut head)?;
        if spreadsheet::is_spreadsheet(&head) {
            return Ok(Box::new(sheets::read(Spreadsheet::open(whole(head, input)?)?, options, notes)?.into_iter()));
        }
        notes.extend(options.sheet.as_ref().map(|_| "--sheet was not used: this is no spreadsheet.".to_owned()));
        let mut input = text::decoded(head, input)?;
        let mut head = Vec::new();
        input.by_ref().take(2 * limit::LINE as u64).read_to_end(&mut head)?;
        if lines::is_one_a_line(&String::from_utf8_lossy(&head)) {
            notes.extend(unused_flags(options));
            return Ok(Box::new(lines::read(Cursor::new(head).chain(input), options.clone())));
        }
        let text = String::from_utf8_lossy(&whole(head, input)?).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_end_matches('\0');
        let positions = if json::is_json(text) {
            json::read_all(text, options)?
        } else if open_rules::is_open_rules(text) {
            vec![Ok(open_rules::read(text, options, notes)?.into())]
        } else if let Some(positions) = tools::read_file(text) {
            positions?.into_iter().map(Ok).collect()
        } else {
            let table = text::table(text)?;
            let salvaged =
                workbook::salvage(&table, "This is the Board of a pencilmark workbook, saved as text", notes);
            return Ok(Box::new(
                salvaged
                    .map_or_else(|| text::read(text, &table, options, notes), |position| Ok(vec![position]))?
                    .into_iter(),
            ));
        };
        notes.extend(unused_flags(options));
        Ok(Box::new(positions.into_iter()))
    }
}

fn whole(mut head: Vec<u8>, rest: impl Read) -> Result<Vec<u8>> {
    rest.take((limit::FILE + 1).saturating_sub(head.len()) as u64).read_to_end(&mut head)?;
    if head.len() > limit::FILE { Err(too_big("the file", limit::FILE)) } else { Ok(head) }
}

/// For input that says by itself where its grid is.
fn unused_flags(options: &Options) -> Option<String> {
    let flags = [
        (options.range.is_some(), "--range"),
        (options.size.is_some(), "--size"),
        (options.drawing != Drawing::Detect, "--drawing"),
    ];
    let unused = all_of(flags.into_iter().filter(|(is_given, _)| *is_given).map(|(_, flag)| flag));
    (!unused.is_empty()).then(|| format!("Not used, as this input has no grid to look for: {unused}."))
}

fn with_rules_left(position: Position, options: &Options) -> Result<Position> {
    let puzzle = options.build(Draft::from(&position.puzzle))?;
    let is_meant = |name: &&String| {
        *name == Options::UNKNOWN
            || rule_named(name).is_some()
            || puzzle.left().iter().any(|left| left.eq_ignore_ascii_case(name))
    };
    match options.leave.iter().find(|name| !is_meant(name)) {
        Some(name) => Err(Error::invalid(
            format!("there is no rule {} to leave", quoted(name)),
            format!("Use unknown, {}", one_of(RULES.map(|rule| rule.name))),
        )),
        None => Ok(Position { puzzle, ..position }),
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

impl Position {
    /// The puzzle and the work on it as one line of JSON, with a `solution` if one is given.
    pub fn to_json(&self, solution: Option<&Solution>) -> String {
        json::write(self, solution.map(Solution::to_string))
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
