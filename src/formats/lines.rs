//! Files of one puzzle a line, read as a stream: JSON Lines, links, `.sdm`, and CSV with further columns.

use std::io::{BufRead, BufReader, Read};

use super::fields::{Meaning, folded, grid_from_line, is_cell_char, meaning, size_of_line};
use super::table::looks_like_clues;
use super::{Options, json, limit, link, text, too_big, tools};
use crate::grid::{Grid, Layout};
use crate::puzzle::{About, Position, Puzzle};
use crate::words::{quoted, shortened};
use crate::{Error, Result};

/// Fewer characters than this are not taken for a mistyped puzzle of 81.
const SHORTEST_ATTEMPT: usize = 60;

/// What kind of line it is shows within this many characters.
const LONGEST_JUDGED: usize = 4000;

/// Judges by the first lines of a file.
pub(crate) fn is_one_a_line(head: &str) -> bool {
    let lines = head.lines().flat_map(|line| line.split('\r')).filter(|line| !line.trim().is_empty());
    let lines: Vec<String> = lines.take(50).map(|line| line.trim_matches(['\u{feff}', ' ', '\t']).to_owned()).collect();
    let lines: Vec<&String> = lines.iter().filter(|line| !is_comment(line)).collect();
    let is_object = |line: &&String| line.starts_with('{') && line.ends_with('}');
    if lines.iter().any(|line| json::is_json(line)) {
        return lines.iter().all(|line| !line.starts_with('['))
            && 2 * lines.iter().filter(|line| is_object(line)).count() >= lines.len()
            && lines[0] != "{";
    }
    let lines: Vec<String> = lines.iter().map(|line| folded(&shortened(line, LONGEST_JUDGED))).collect();
    let is_foreign = |line: &str| link_in(line).is_some() || tools::read_line(line).is_some();
    let puzzles = lines
        .iter()
        .filter(|line| is_foreign(line) || (!is_rule(line) && grid_text(&fields(line), None).is_some()))
        .count();
    let has_more = |line: &String| {
        line == "---"
            || line.starts_with("<?xml")
            || line.starts_with("<opensudoku")
            || super::table::is_keyword_line(line)
    };
    puzzles > 0 && 4 * puzzles >= lines.len() && !lines.iter().any(has_more)
}

/// The link that a line is, or that a Windows shortcut has after `URL=`.
fn link_in(line: &str) -> Option<&str> {
    Some(line.trim_start_matches("URL=").trim_matches(['"', '<', '>', '\t', ','])).filter(|text| link::is_link(text))
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        || line == "[InternetShortcut]"
        || line.starts_with("//")
        || line.to_ascii_lowercase().starts_with("sep=")
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-_*+| ".contains(c))
}

pub(crate) fn read(input: impl Read, options: Options) -> impl Iterator<Item = Result<Position>> {
    Lines { input: Some(BufReader::new(input)), options, number: 0, columns: None, has_begun: false, unanswered: None }
}

struct Lines<R> {
    /// Gone after a fault that reading cannot get past.
    input: Option<BufReader<R>>,
    number: usize,
    columns: Option<Columns>,
    has_begun: bool,
    options: Options,
    /// The givens of the line before, unless it was full.
    unanswered: Option<Grid>,
}

/// What a header line says of the columns.
struct Columns {
    puzzle: Option<usize>,
    name: Option<usize>,
    level: Option<usize>,
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Position>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.number += 1;
            let item = match next_line(self.input.as_mut()?) {
                Ok(line) => self.parse(text::lossy(&line?).trim_matches(['\u{feff}', '\u{1a}', ' '])).transpose(),
                Err(error) => self.input.take().map(|_| Err(error)),
            };
            if let Some(item) = item.filter(|item| !item.as_ref().is_ok_and(|position| self.is_answer(position))) {
                return Some(item.map_err(|error| error.at(format!("line {}", self.number))));
            }
        }
    }
}

/// The next line, whether it ends in LF, CR or both.
fn next_line(input: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    loop {
        let buffer = input.fill_buf()?;
        let end = memchr::memchr2(b'\r', b'\n', buffer);
        let (taken, ending) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
        line.extend_from_slice(&buffer[..taken]);
        input.consume(taken + usize::from(end.is_some()));
        if line.len() > limit::LINE {
            return Err(too_big("the line", limit::LINE));
        }
        if ending == Some(b'\r') && input.fill_buf()?.first() == Some(&b'\n') {
            input.consume(1);
        }
        if end.is_some() || taken == 0 {
            return Ok(Some(line).filter(|line| end.is_some() || !line.is_empty()));
        }
    }
}

impl<R> Lines<R> {
    /// A full grid that completes the one before it is its answer, as some generators print it.
    fn is_answer(&mut self, position: &Position) -> bool {
        let (givens, size) = (position.puzzle.givens, position.puzzle.size());
        let is_full = givens.0[..size * size].iter().all(Option::is_some);
        let before = std::mem::replace(&mut self.unanswered, (!is_full).then_some(givens));
        is_full && before.is_some_and(|before| before.filled().iter().all(|cell| before[cell] == givens[cell]))
    }

    fn parse(&mut self, line: &str) -> Result<Option<Position>> {
        if line.starts_with('{') {
            self.has_begun = true;
            return json::read(line, &self.options).map(Some);
        }
        if let Some(size) = size_of_line(line).filter(|_| line.chars().all(is_cell_char)) {
            self.has_begun = true;
            return classic(line, size, About::default()).map(Some);
        }
        if line.trim_matches([',', ';', '\t']).is_empty() || is_comment(line) {
            return Ok(None);
        }
        if let Some(position) =
            tools::read_line(line).or_else(|| link_in(line).map(|link| link::read(link, &self.options)))
        {
            self.has_begun = true;
            return position.map(Some);
        }
        let fields = fields(line);
        let Some((text, others)) = grid_text(&fields, self.columns.as_ref().and_then(|columns| columns.puzzle)) else {
            return self.pass_over(line, &fields).map(|()| None);
        };
        self.has_begun = true;
        if self.columns.is_none() && looks_like_clues(&others.join(" ")) {
            return Err(super::table::unknown_clues(&others.join(" ")));
        }
        classic(&text, size_of_line(&text).unwrap_or(9), self.about(&fields, &others)).map(Some)
    }

    /// Accepts a title or a header above the puzzles.
    fn pass_over(&mut self, line: &str, fields: &[String]) -> Result<()> {
        if self.has_begun || looks_like_clues(line) {
            let is_mangled = |field: &&String| {
                field.to_ascii_uppercase().contains("E+") && field.replace(',', ".").parse::<f64>().is_ok()
            };
            return Err(match fields.iter().find(is_mangled) {
                Some(number) => Error::invalid(
                    format!("a spreadsheet has turned the puzzle into the number {number}"),
                    "Import the column as text",
                ),
                None => Error::invalid(
                    format!("{} is not a puzzle", quoted(line)),
                    "Give 81 characters, or start a comment with #",
                ),
            });
        }
        let names: Vec<String> = fields.iter().map(|field| field.to_lowercase()).collect();
        let column = |words: &[&str]| words.iter().find_map(|word| names.iter().position(|name| name == word));
        if let Some(rule) =
            names.iter().find(|name| names.len() > 1 && !name.contains(' ') && super::table::names_a_rule(name))
        {
            return Err(Error::unsupported(
                format!("the column {} may hold clues", quoted(rule)),
                "Use JSON Lines for many puzzles with clues",
            ));
        }
        self.columns = (fields.len() > 1).then(|| Columns {
            puzzle: column(&["puzzle", "puzzles", "quizzes", "quiz", "question", "givens", "sudoku", "grid"]),
            name: column(&["name", "title", "id"]),
            level: column(&["level", "difficulty", "rating"]),
        });
        Ok(())
    }

    fn about(&self, fields: &[String], others: &[&str]) -> About {
        let field = |index: Option<usize>| {
            fields.get(index?).filter(|field| !field.is_empty()).map(|field| super::write::unguarded(field).to_owned())
        };
        match &self.columns {
            Some(columns) => About { name: field(columns.name), level: field(columns.level), ..About::default() },
            None => About {
                name: Some(others.join(" ").trim_start_matches(['#', ' ']).to_owned()).filter(|name| !name.is_empty()),
                ..About::default()
            },
        }
    }
}

fn classic(text: &str, size: usize, about: About) -> Result<Position> {
    Ok(Puzzle { about, givens: grid_from_line(text, size)?, ..Puzzle::empty(Layout::plain(size)) }.into())
}

fn fields(line: &str) -> Vec<String> {
    let Some(delimiter) =
        ['\t', ';', ',', '|'].into_iter().max_by_key(|&c| line.matches(c).count()).filter(|&c| line.contains(c))
    else {
        return line.split_whitespace().map(str::to_owned).collect();
    };
    if !line.contains('"') {
        return line.split(delimiter).map(|field| field.trim().to_owned()).collect();
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .flat_map(|record| record.iter().map(|field| field.trim().to_owned()).collect::<Vec<_>>())
        .collect()
}

/// A character for each cell of the puzzle on a line, and the fields that are not grids.
fn grid_text(fields: &[String], column: Option<usize>) -> Option<(String, Vec<&str>)> {
    let as_grid = |field: &String| {
        let text = folded(field.trim_start_matches('\''));
        let (length, cells) = (text.chars().count(), text.chars().filter(|&c| is_cell_char(c)).count());
        let is_small = cells == length && size_of_line(&text).is_some() && (fields.len() == 1 || column.is_some());
        (is_small || (cells >= SHORTEST_ATTEMPT && !text.contains(' '))).then_some(text)
    };
    let (mut grids, mut others) = (Vec::new(), Vec::new());
    for (index, field) in fields.iter().enumerate() {
        match as_grid(field) {
            Some(grid) => grids.push((column.is_some_and(|column| column != index), grid)),
            None if !field.is_empty() => others.push(field.as_str()),
            None => {}
        }
    }
    // Without a header, the solution is the grid with no empty cell.
    grids.sort_by_key(|(elsewhere, grid)| (*elsewhere, grid.chars().all(|c| ('1'..='9').contains(&c))));
    match grids.into_iter().next() {
        Some((elsewhere, grid)) => (!elsewhere).then_some((grid, others)),
        None => Some((spread_out(fields)?, Vec::new())),
    }
}

/// A puzzle with a field for each cell, or for each row.
fn spread_out(fields: &[String]) -> Option<String> {
    let cell = |field: &String| match meaning(field) {
        Meaning::Blank | Meaning::Placeholder => Some('.'),
        Meaning::Number(digit) => char::from_digit(digit, 10),
        Meaning::Other => None,
    };
    let text: String =
        if fields.len() == 81 { fields.iter().map(cell).collect::<Option<_>>()? } else { fields.concat() };
    let has_digits = text.chars().filter(|c| ('1'..='9').contains(c)).count() > 9;
    (text.len() == 81 && has_digits && text.chars().all(is_cell_char)).then_some(text)
}
