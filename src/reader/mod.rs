//! Tells formats apart by their content, never by the name of the file.

mod positions;
mod sheets;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use positions::Items;
pub use positions::Positions;

use crate::address::Rect;
use crate::formats::spreadsheet::{self, Spreadsheet};
use crate::formats::{Options, json, limit, lines, link, open_rules, pictures, text, too_big, tools};
use crate::generate::code;
use crate::grid::check_size;
use crate::puzzle::{DIAGONALS, Draft, Position, Puzzle};
use crate::rules::{RULES, rule_named};
use crate::search::{Limits, Verdict};
use crate::words::{one_of, quoted};
use crate::workbook;
use crate::{Choice, Drawing, Error, Notice, NoticeKind, Result};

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
    pick: Option<usize>,
}

impl Default for Reader {
    fn default() -> Self {
        const EFFORT_OF_A_NODE: u64 = 3_000;
        let count = |puzzle: &mut Puzzle, nodes: u64| {
            Some(puzzle.solve_and_remember(Limits::default().effort(nodes * EFFORT_OF_A_NODE)))
                .filter(|found| found.verdict() != Verdict::NotProven)
                .map(|found| found.count)
        };
        Self { options: Options::new(count), pick: None }
    }
}

impl Reader {
    /// A reader that finds the grid by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for a second grid that holds someone's work on a puzzle.
    pub fn of_work_on(puzzle: &Puzzle) -> Self {
        let mut reader = Self::new();
        // A full board is looked for first anyway, and a smaller one is then refused by its size.
        reader.options.size = Some(puzzle.size()).filter(|&size| size != 9);
        reader.options.known = Some(puzzle.clone());
        reader
    }

    /// Takes a choice that an error or a notice has offered.
    ///
    /// ```
    /// use pencilmark::Reader;
    ///
    /// let json = br#"{"givens": "1.....2..3.....4", "fog": true}"#;
    /// let refusal = Reader::new().read("", &json[..])?.first().unwrap_err();
    /// assert_eq!(refusal.choices()[0].to_string(), "Leave unknown rules to me");
    /// let position = Reader::new().choose(&refusal.choices()[0])?.read("", &json[..])?.first()?;
    /// assert_eq!(position.puzzle().left(), ["fog"]);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is no range or size, or is one that the person has still to fill in.
    pub fn choose(self, choice: &Choice) -> Result<Self> {
        match choice {
            Choice::Range(range) => self.range(range),
            Choice::Sheet(sheet) => Ok(self.sheet(sheet)),
            Choice::Size(size) => self.size(*size),
            Choice::Drawing(drawing) => Ok(self.drawing(*drawing)),
            Choice::Leave(rule) => Ok(self.leave(rule)),
            Choice::Pick(number) => Ok(Self { pick: Some(*number), ..self }),
            Choice::AnyRange | Choice::AnyPick | Choice::Fetch(_) => {
                Err(Error::invalid("the choice has no value yet", choice.to_string()))
            }
        }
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
        let keyed = || RULES.iter().copied().find(|known| known.keys.iter().any(|key| key.name == rule));
        let known = rule_named(rule).map(|(known, _)| known).or_else(keyed);
        self.options.leave.push(known.map_or(rule.trim().to_lowercase(), |known| known.name.to_owned()));
        self
    }

    /// The address that the id of a short link is added to.
    pub const PUZZLE_API: &str = link::PUZZLE_API;

    /// Lets short links be read. This crate has no network of its own: `fetch` is given the id, ready for the end of
    /// an address such as [`PUZZLE_API`](Self::PUZZLE_API), and returns the reply.
    #[must_use]
    pub fn fetching(mut self, fetch: fn(&str) -> std::io::Result<String>) -> Self {
        self.options.fetch = Some(fetch);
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
        let (mut notices, options) = (Vec::new(), self.options.clone());
        let items = self.items(input, &mut notices).map_err(|error| error.in_file(name))?;
        let items: Items = if options.leave.is_empty() {
            items
        } else {
            Box::new(items.map(move |item| with_rules_left(item?, &options)))
        };
        self.pick.into_iter().try_fold(Positions::new(name, items, notices), Positions::pick)
    }

    /// Whether an input that starts so is a picture or a PDF, which need the feature `pictures`.
    pub fn is_picture(head: &[u8]) -> bool {
        pictures::is_picture(head).unwrap_or(true)
    }

    fn items<'a>(&self, mut input: impl Read + Send + 'a, notices: &mut Vec<Notice>) -> Result<Items<'a>> {
        let (options, mut head) = (&self.options, Vec::new());
        input.by_ref().take(2 * limit::LINE as u64).read_to_end(&mut head)?;
        if spreadsheet::is_spreadsheet(&head) {
            return Ok(Box::new(sheets::read(Spreadsheet::open(whole(head, input)?)?, options, notices)?.into_iter()));
        }
        notices.extend(options.sheet.clone().map(|sheet| unused("This is no spreadsheet", Choice::Sheet(sheet))));
        if pictures::is_picture(&head)? {
            notices.extend(unused_choices(&Options { size: None, ..options.clone() }));
            return picture(head, input, options);
        }
        let mut input = text::decoded(head, input)?;
        let mut head = Vec::new();
        input.by_ref().take(2 * limit::LINE as u64).read_to_end(&mut head)?;
        let head = link::text_for_the_page(&text::lossy(&head)).unwrap_or(head);
        let start = text::lossy(&head);
        if let Some(puzzle) = code::read(&start) {
            notices.extend(unused_choices(options));
            return Ok(Box::new([Ok(puzzle?.into())].into_iter()));
        }
        tools::check_format(&start)?;
        if lines::is_one_a_line(&start) {
            notices.extend(unused_choices(options));
            return Ok(Box::new(lines::read(Cursor::new(head).chain(input), options.clone(), notices)));
        }
        let text = text::lossy(&whole(head, input)?).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_end_matches('\0');
        let positions = if let Some(positions) = json::read_all(text, options, notices) {
            positions?
        } else if open_rules::is_open_rules(text) {
            vec![Ok(open_rules::read(text, options, notices)?.into())]
        } else if let Some(positions) = tools::open_sudoku(text) {
            positions?.into_iter().map(Ok).collect()
        } else {
            let table = text::table(text)?;
            let salvaged =
                workbook::salvage(&table, "This is the Board of a pencilmark workbook, saved as text", notices);
            return Ok(Box::new(
                salvaged
                    .map_or_else(|| text::read(text, &table, options, notices), |position| Ok(vec![position]))?
                    .into_iter(),
            ));
        };
        notices.extend(unused_choices(options));
        Ok(Box::new(positions.into_iter()))
    }
}

#[cfg(feature = "pictures")]
fn picture(mut bytes: Vec<u8>, rest: impl Read, options: &Options) -> Result<Items<'static>> {
    rest.take(limit::PICTURE as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limit::PICTURE {
        Err(too_big("the file", limit::PICTURE))
    } else {
        crate::scan::read(bytes, options.clone())
    }
}

#[cfg(not(feature = "pictures"))]
fn picture(_: Vec<u8>, _: impl Read, _: &Options) -> Result<Items<'static>> {
    Err(Error::unsupported("this is a picture or a PDF", "Build pencilmark with its feature `pictures`"))
}

fn whole(mut head: Vec<u8>, rest: impl Read) -> Result<Vec<u8>> {
    rest.take((limit::FILE + 1).saturating_sub(head.len()) as u64).read_to_end(&mut head)?;
    if head.len() > limit::FILE { Err(too_big("the file", limit::FILE)) } else { Ok(head) }
}

fn unused(why: &str, choice: Choice) -> Notice {
    Notice::new(NoticeKind::UnusedChoice, format!("{why}, so a choice was not used")).offering(choice)
}

/// For input that says by itself where its grid is.
fn unused_choices(options: &Options) -> impl Iterator<Item = Notice> {
    let choices = [
        options.range.map(|range| Choice::Range(range.to_string())),
        options.size.filter(|_| options.known.is_none()).map(Choice::Size),
        (options.drawing != Drawing::Detect).then_some(Choice::Drawing(options.drawing)),
    ];
    choices.into_iter().flatten().map(|choice| unused("This input has no grid to look for", choice))
}

fn with_rules_left(position: Position, options: &Options) -> Result<Position> {
    let puzzle = options.build(Draft::from(&position.puzzle))?;
    let is_meant = |name: &&String| {
        [Choice::UNKNOWN_RULES, DIAGONALS].contains(&name.as_str())
            || rule_named(name).is_some()
            || puzzle.left().iter().any(|left| left.eq_ignore_ascii_case(name))
    };
    match options.leave.iter().find(|name| !is_meant(name)) {
        Some(name) => Err(Error::invalid(
            format!("there is no rule {} to leave", quoted(name)),
            format!("Use unknown, {DIAGONALS}, {}", one_of(RULES.map(|rule| rule.name))),
        )),
        None => Ok(Position { puzzle, ..position }),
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
