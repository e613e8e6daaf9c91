//! Files of one puzzle a line, read as a stream: JSON Lines, links, `.sdm`, and CSV with further columns.

use std::io::{BufRead, BufReader, Read};

use super::fields::{folded, grid_from_line, is_cell_char, meaning, size_of_line};
use super::labels::is_keyword_line;
use super::likeness::{extends, is_full};
use super::prose::{self, looks_like_clues};
use super::untitled::regions_in_a_line;
use super::{Options, json, limit, link, text, too_big, tools};
use crate::grid::{Grid, Layout};
use crate::puzzle::{About, Draft, Position, Puzzle};
use crate::words::{each_once, quoted, shortened};
use crate::{Error, Notice, NoticeKind, Result};

/// Fewer characters than this are not taken for a mistyped puzzle of 81.
const SHORTEST_ATTEMPT: usize = 60;

/// What kind of line it is shows within this many characters.
const LONGEST_JUDGED: usize = 4000;

const LINES_JUDGED: usize = 50;
const FIRST_PUZZLES: usize = 200;
const MOST_KEPT: usize = 1000;

/// Judges by the first lines of a file.
pub(crate) fn is_one_a_line(head: &str) -> bool {
    let lines = head.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_matches(['\u{feff}', ' ']));
    let lines: Vec<&str> =
        lines.filter(|line| !line.trim().is_empty() && !is_comment(line.trim())).take(LINES_JUDGED).collect();
    let is_object = |line: &str| line.trim_start().starts_with('{') && line.trim_end().ends_with('}');
    if lines.iter().any(|line| json::is_json(line)) {
        // An object that starts with a list may hold many puzzles.
        let first_value = lines[0].split_once(':').map_or("", |(_, rest)| rest.trim_start());
        let is_a_file = lines.len() == 1 && first_value.starts_with('[');
        return !is_a_file
            && !head.starts_with("```")
            && lines.iter().all(|line| !line.starts_with('['))
            && 2 * lines.iter().filter(|line| is_object(line)).count() >= lines.len()
            && lines[0] != "{";
    }
    let lines: Vec<String> = lines.iter().map(|line| folded(&shortened(line, LONGEST_JUDGED))).collect();
    let column = lines
        .first()
        .filter(|line| line.contains([',', ';', '\t']))
        .and_then(|header| Columns::of(&fields(header)).puzzle);
    let is_foreign = |line: &str| link_in(line).is_some() || tools::read_line(line.trim()).is_some();
    let puzzles = lines
        .iter()
        .filter(|line| is_foreign(line) || (!is_rule(line) && grid_text(&fields(line), column).is_some()))
        .count();
    let has_more = |line: &String| {
        line == "---"
            || line.starts_with("<?xml")
            || line.starts_with("<opensudoku")
            || is_keyword_line(line)
            || regions_in_a_line(line).is_some()
    };
    let is_a_row = |line: &String| {
        let cells = line.chars().filter(|&c| is_cell_char(c)).count();
        (1..=12).contains(&cells) && line.chars().all(|c| is_cell_char(c) || " ,;|\t".contains(c))
    };
    let has_a_grid = lines.windows(4).any(|lines| lines.iter().all(is_a_row));
    puzzles > 0 && 4 * puzzles >= lines.len() && !lines.iter().any(has_more) && !has_a_grid
}

/// The link that a line is, or that a Windows shortcut has after `URL=`.
fn link_in(line: &str) -> Option<&str> {
    Some(line.trim_start_matches("URL=").trim_matches(['"', '<', '>', '\t', ','])).filter(|text| link::is_link(text))
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        || line == "[InternetShortcut]"
        || line.starts_with("//")
        || line.starts_with("```")
        || line.to_ascii_lowercase().starts_with("sep=")
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-_*+| ".contains(c))
}

/// The notices are those of the first puzzles, since the rest may be yet to come.
pub(crate) fn read<R: Read>(
    input: R,
    options: Options,
    notices: &mut Vec<Notice>,
) -> impl Iterator<Item = Result<Position>> + use<R> {
    let mut lines = Lines {
        input: Some(BufReader::new(input)),
        options,
        number: 0,
        columns: None,
        has_begun: false,
        unanswered: None,
        unused: Vec::new(),
        said: Vec::new(),
    };
    let first: Vec<Result<Position>> = lines.by_ref().take(FIRST_PUZZLES).collect();
    notices.extend(
        each_once(std::mem::take(&mut lines.said))
            .into_iter()
            .take(3)
            .chain(prose::unused(lines.unused.iter().map(String::as_str))),
    );
    first.into_iter().chain(lines)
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
    unused: Vec<String>,
    said: Vec<Notice>,
}

/// What a header line says of the columns.
struct Columns {
    puzzle: Option<usize>,
    name: Option<usize>,
    level: Option<usize>,
}

impl Columns {
    fn of(header: &[String]) -> Self {
        let column = |words: &[&str]| {
            words.iter().find_map(|word| header.iter().position(|name| name.eq_ignore_ascii_case(word)))
        };
        Self {
            puzzle: column(&["puzzle", "puzzles", "quizzes", "quiz", "question", "givens", "sudoku", "grid"]),
            name: column(&["name", "title", "id"]),
            level: column(&["level", "difficulty", "rating"]),
        }
    }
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
            self.unused.truncate(MOST_KEPT);
            self.said.truncate(MOST_KEPT);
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
    /// A full grid that completes the one before it, and has nothing more, is its answer, as some generators print it.
    fn is_answer(&mut self, Position { puzzle, .. }: &Position) -> bool {
        let is_full = is_full(&puzzle.givens, puzzle.size());
        let before = std::mem::replace(&mut self.unanswered, (!is_full).then_some(puzzle.givens));
        let is_answer = is_full
            && puzzle.clues.is_empty()
            && puzzle.layout.is_plain()
            && before.is_some_and(|before| extends(&puzzle.givens, &before));
        self.said
            .extend(is_answer.then(|| Notice::new(NoticeKind::Place, "Left out: each answer that follows its puzzle")));
        is_answer
    }

    fn parse(&mut self, line: &str) -> Result<Option<Position>> {
        if line.starts_with('{') {
            self.has_begun = true;
            return json::read(line, &self.options, &mut self.said).map(Some);
        }
        if let Some(size) = size_of_line(line).filter(|_| line.chars().all(is_cell_char)) {
            self.has_begun = true;
            return classic(line, size, About::default()).map(Some);
        }
        if line.trim_matches([',', ';', '\t']).is_empty() || is_comment(line) {
            self.unused.extend(line.starts_with(['#', '/']).then(|| line.to_owned()));
            return Ok(None);
        }
        if let Some(position) =
            tools::read_line(line).or_else(|| link_in(line).map(|link| link::read(link, &self.options)))
        {
            self.has_begun = true;
            return position.map(Some);
        }
        let fields = fields(line);
        let Some((text, mut others)) = grid_text(&fields, self.columns.as_ref().and_then(|columns| columns.puzzle))
        else {
            return self.pass_over(line, &fields).map(|()| None);
        };
        self.has_begun = true;
        let is_open = |field: &&String| {
            field.contains(['.', '0']) && field.chars().all(is_cell_char) && !others.contains(&field.as_str())
        };
        self.unused.extend(
            fields.iter().filter(|field| field.len() == text.len() && **field != text).filter(is_open).cloned(),
        );
        let map = others.iter().enumerate().find_map(|(index, other)| Some((index, regions_in_a_line(other)?)));
        if let Some((index, _)) = map {
            others.remove(index);
        }
        if self.columns.is_none() {
            prose::refuse_clues(&others.join(" "))?;
        }
        let position = classic(&text, size_of_line(&text).unwrap_or(9), self.about(&fields, &others))?;
        let Some((_, regions)) = map else { return Ok(Some(position)) };
        self.said.push(Notice::new(NoticeKind::Reading, "Read the labels beside the digits as jigsaw regions"));
        Ok(Some(Draft { regions: Some(regions), ..Draft::from(&position.puzzle) }.build()?.into()))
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
        if let Some(rule) =
            names.iter().find(|name| names.len() > 1 && !name.contains(' ') && prose::names_a_rule(name))
        {
            return Err(Error::unsupported(
                format!("the column {} may hold clues", quoted(rule)),
                "Use JSON Lines for many puzzles with clues",
            ));
        }
        let columns = Columns::of(fields);
        let known = [columns.puzzle, columns.name, columns.level];
        if known == [None; 3] {
            self.unused.push(line.to_owned());
        } else {
            let is_unused = |&(index, name): &(usize, &String)| {
                !known.contains(&Some(index)) && name.len() > 2 && !name.contains(|c: char| c.is_ascii_digit())
            };
            self.unused.extend(fields.iter().enumerate().filter(is_unused).map(|(_, name)| name.clone()));
        }
        self.columns =
            (fields.len() > 1 && (known != [None; 3] || line.contains([',', ';', '\t', '|']))).then_some(columns);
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
        let is_map = || fields.len() > 1 && regions_in_a_line(&text).is_some();
        ((is_small || (cells >= SHORTEST_ATTEMPT && !text.contains(' '))) && !is_map()).then_some(text)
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
    let cell = |field: &String| meaning(field).as_cell();
    let text: String =
        if fields.len() == 81 { fields.iter().map(cell).collect::<Option<_>>()? } else { fields.concat() };
    let has_digits = text.chars().filter(|c| ('1'..='9').contains(c)).count() > 9;
    (text.len() == 81 && has_digits && text.chars().all(is_cell_char)).then_some(text)
}
