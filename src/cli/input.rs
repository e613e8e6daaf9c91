//! Where puzzles come from: a file, standard input, or the command line itself.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use pencilmark::{Drawing, MarkLevel, Position, Reader};

use super::output::tell;

pub(super) type Puzzles = Box<dyn Iterator<Item = pencilmark::Result<Position>> + Send>;

/// The flags that settle what a file leaves open.
#[derive(Args)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct Reading {
    /// Take only this puzzle of a file of many, counting from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
    /// The sheet that has the grid, by name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Where the grid is, with its sums (B2:K11), or just its first cell (C3)
    #[arg(long, value_name = "CELLS")]
    range: Option<String>,
    /// The number of digits: 4, 6, 8 or 9
    #[arg(long, value_name = "N")]
    pub(super) size: Option<usize>,
    /// Whether a sheet's fill colours are cages and its heavy borders regions
    #[arg(long, value_name = "HOW")]
    drawing: Option<DrawingFlag>,
    /// Rules to draw and quote but leave to you, by name; unknown means all that pencilmark lacks
    #[arg(long, value_name = "RULE,…", value_delimiter = ',')]
    leave: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum DrawingFlag {
    Read,
    Ignore,
}

#[derive(Args)]
pub(super) struct Input {
    /// A file (CSV, spreadsheet, text, JSON, open-rules), a link, - for standard input, or the 81 characters
    puzzle: OsString,
    #[command(flatten)]
    pub(super) reading: Reading,
}

/// Whether an argument is a puzzle, perhaps a mistyped one, and not the name of a file.
pub(super) fn is_literal(text: &str) -> bool {
    let cells = text.chars().filter(|c| c.is_ascii_digit() || ".-_*?".contains(*c)).count();
    let is_link =
        ["://", "sudokupad.", "f-puzzles."].iter().any(|sign| text.contains(sign)) || text.starts_with("fpuz");
    !Path::new(text).exists()
        && (text.starts_with('{')
            || is_link
            || (cells >= 16 && cells * 10 >= text.chars().count() * 9 && !text.contains('/')))
}

impl Reading {
    fn reader(&self) -> Result<Reader> {
        let mut reader = Reader::new().drawing(match self.drawing {
            None => Drawing::Detect,
            Some(DrawingFlag::Read) => Drawing::Read,
            Some(DrawingFlag::Ignore) => Drawing::Ignore,
        });
        reader = self.sheet.iter().fold(reader, |reader, sheet| reader.sheet(sheet));
        reader = self.leave.iter().fold(reader, |reader, rule| reader.leave(rule));
        reader = self.range.iter().try_fold(reader, |reader, range| reader.range(range))?;
        Ok(self.size.into_iter().try_fold(reader, Reader::size)?)
    }

    /// Every puzzle of a source, or the one picked.
    pub(super) fn all(&self, source: &OsStr) -> Result<Puzzles> {
        let mut puzzles = open(&self.reader()?, source)?;
        let Some(pick) = self.pick else { return Ok(puzzles) };
        let skipped = puzzles.by_ref().take(pick.get() - 1).count();
        match puzzles.next() {
            Some(picked) => Ok(Box::new([picked].into_iter())),
            None => bail!("{}: there is no puzzle {pick}. Give --pick a number from 1 to {skipped}.", source.display()),
        }
    }
}

fn open(reader: &Reader, source: &OsStr) -> Result<Puzzles> {
    let positions = match source.to_str() {
        Some("-") => reader.read("standard input", std::io::stdin())?,
        Some(text) if is_literal(text) => reader.read("the command line", std::io::Cursor::new(text.to_owned()))?,
        _ => reader.open(source)?,
    };
    positions.notes().iter().for_each(tell);
    let mut told = std::collections::HashSet::new();
    Ok(Box::new(positions.inspect(move |position| {
        let left = position.as_ref().map(|position| position.puzzle().left().join(", ")).unwrap_or_default();
        if !left.is_empty() && told.insert(left.clone()) {
            tell(format!("Left to you, and not checked: {left}."));
        }
    })))
}

fn first(mut puzzles: Puzzles, source: &OsStr) -> Result<Position> {
    let Some(first) = puzzles.next().transpose()? else {
        bail!("{}: it holds no puzzle. Check the file.", source.display())
    };
    if puzzles.next().is_some() {
        tell(format!("{} holds more than one puzzle; this is the first. --pick N takes another.", source.display()));
    }
    Ok(first)
}

impl Input {
    pub(super) fn all(&self) -> Result<Puzzles> {
        self.reading.all(&self.puzzle)
    }

    pub(super) fn one(&self) -> Result<Position> {
        first(self.all()?, &self.puzzle)
    }

    /// A second grid for the same puzzle. The flags were for the first.
    pub(super) fn work(source: &OsStr, size: usize) -> Result<Position> {
        let reader = if size == 9 { Reader::new() } else { Reader::new().size(size)? };
        first(open(&reader, source)?, source)
    }

    /// The file's name without its folder and extensions.
    pub(super) fn stem(&self) -> String {
        let stem = Some(Path::new(&self.puzzle)).filter(|path| path.is_file()).and_then(Path::file_stem);
        let stem = stem.map_or("puzzle".into(), OsStr::to_string_lossy);
        stem.trim_end_matches(".rules").trim_end_matches(".pencilmark").to_owned()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum AnyMarks {
    /// Only your own lists
    Off,
    /// What no set digit and no strike rules out
    Basic,
    /// What also survives reading each clue once
    Once,
    /// What also survives reading every clue, again and again
    Read,
    /// What also survives every technique short of a trial (a spoiler)
    Logic,
    /// What some solution has (a spoiler)
    True,
}

/// The levels that a workbook can keep.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum LiveMarks {
    Off,
    Basic,
    Once,
    Read,
}

impl From<AnyMarks> for MarkLevel {
    fn from(marks: AnyMarks) -> Self {
        match marks {
            AnyMarks::Off => Self::Off,
            AnyMarks::Basic => Self::Basic,
            AnyMarks::Once => Self::Once,
            AnyMarks::Read => Self::Read,
            AnyMarks::Logic => Self::Logic,
            AnyMarks::True => Self::True,
        }
    }
}

impl From<LiveMarks> for MarkLevel {
    fn from(marks: LiveMarks) -> Self {
        match marks {
            LiveMarks::Off => Self::Off,
            LiveMarks::Basic => Self::Basic,
            LiveMarks::Once => Self::Once,
            LiveMarks::Read => Self::Read,
        }
    }
}
