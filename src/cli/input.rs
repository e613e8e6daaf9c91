//! Where puzzles come from: a file, standard input, or the command line itself.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};
use pencilmark::{Choice, Drawing, MarkLevel, NoticeKind, Position, Positions, Reader};

use super::output::notify;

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
    /// Get the puzzle of a short link from SudokuPad's server. Nothing else uses the network
    #[arg(long)]
    fetch: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum DrawingFlag {
    Read,
    Ignore,
}

#[derive(Args)]
pub(super) struct Input {
    /// A file (photo, PDF, CSV, spreadsheet, text, JSON, open-rules), - for standard input, or text: a link, a code, the 81 characters
    puzzle: OsString,
    #[command(flatten)]
    pub(super) reading: Reading,
}

/// Whether an argument is a puzzle, perhaps a mistyped one, and not the name of a file.
pub(super) fn is_literal(text: &str) -> bool {
    let cells = text.chars().filter(|c| c.is_ascii_digit() || ".-_*?".contains(*c)).count();
    let is_link = ["://", "sudokupad.", "sudokumaker.", "f-puzzles."].iter().any(|sign| text.contains(sign))
        || text.starts_with("fpuz");
    let is_mistyped = cells >= 16 && cells * 10 >= text.chars().count() * 9 && !text.contains('/');
    let is_known = || text.parse::<Position>().err().is_none_or(|error| !error.found_nothing());
    !Path::new(text).exists()
        && (text.starts_with(['{', '[']) || text.contains('\n') || is_link || is_mistyped || is_known())
}

impl Reading {
    fn reader(&self) -> Result<Reader> {
        let drawing = self.drawing.map(|drawing| match drawing {
            DrawingFlag::Read => Drawing::Read,
            DrawingFlag::Ignore => Drawing::Ignore,
        });
        let choices = [
            drawing.map(Choice::Drawing),
            self.sheet.clone().map(Choice::Sheet),
            self.range.clone().map(Choice::Range),
            self.size.map(Choice::Size),
            self.pick.map(|number| Choice::Pick(number.get())),
        ];
        let mut choices = choices.into_iter().flatten().chain(self.leave.iter().cloned().map(Choice::Leave));
        let reader = if self.fetch { Reader::new().fetching(super::fetch::puzzle) } else { Reader::new() };
        Ok(choices.try_fold(reader, |reader, choice| reader.choose(&choice))?)
    }

    /// Every puzzle of a source, or the one picked.
    pub(super) fn all(&self, source: &OsStr) -> Result<Puzzles> {
        let (positions, mut told) = (open(&self.reader()?, source)?, Vec::new());
        positions.notices().iter().for_each(notify);
        Ok(Box::new(positions.inspect(move |position| {
            for notice in position.iter().flat_map(Position::notices) {
                let is_told =
                    [NoticeKind::RulesLeft, NoticeKind::Inferred].contains(&notice.kind()) && told.contains(&notice);
                told.extend(Some(notice).filter(|_| !is_told).inspect(notify));
            }
        })))
    }
}

fn open(reader: &Reader, source: &OsStr) -> pencilmark::Result<Positions<'static>> {
    match source.to_str() {
        Some("-") => reader.read("standard input", std::io::stdin()),
        Some(text) if is_literal(text) => reader.read("the command line", std::io::Cursor::new(text.to_owned())),
        _ => reader.open(source),
    }
}

pub(super) fn one(reader: &Reader, source: &OsStr) -> Result<Position> {
    let mut positions = open(reader, source)?;
    let position = positions.one();
    positions.notices().iter().for_each(notify);
    Ok(position?)
}

impl Input {
    pub(super) fn all(&self) -> Result<Puzzles> {
        self.reading.all(&self.puzzle)
    }

    pub(super) fn one(&self) -> Result<Position> {
        one(&self.reading.reader()?, &self.puzzle)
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
