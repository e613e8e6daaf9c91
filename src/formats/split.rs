//! Cuts lines of text into a table: at a delimiter if they have one, or else as they are laid out.

use super::fields::{Field, Meaning, folded, is_cell_char, meaning, size_of_line};
use super::labels::is_keyword_line;
use super::table::{Shape, Table};
use super::untitled;
use super::write::unguarded;
use crate::grid::{MAX_CELLS, SIZES};
use crate::words::each_once;
use crate::{Error, Result};

/// The fields of each line. A blank line, or a ruled one, has none.
type Rows = Vec<Vec<String>>;

pub(super) fn into_table(lines: &[&str]) -> Result<Table> {
    let stated = lines.first().and_then(|line| {
        let line = line.trim_matches('"');
        line.get(..4)?.eq_ignore_ascii_case("sep=").then(|| line[4..].chars().next().filter(char::is_ascii))?
    });
    let mut lines: Vec<&str> = lines[usize::from(stated.is_some())..].iter().flat_map(|line| spread(line)).collect();
    let mut plain: Vec<String> = lines.iter().map(|line| folded(line)).collect();
    let untitled = untitled::find((0..).zip(plain.iter().map(String::as_str)), None);
    let of_all =
        if untitled.is_empty() { None } else { delimiter(&plain.iter().map(String::as_str).collect::<Vec<&str>>()) };
    for row in untitled.iter().flat_map(|untitled| untitled.rows.clone()) {
        (lines[row as usize], plain[row as usize]) = ("", String::new());
    }
    let dashes_are_cells = plain
        .iter()
        .any(|line| line.contains('-') && line.contains(|c: char| c.is_ascii_digit()) && is_row_of_cells(line));
    let plain: Vec<&str> = plain.iter().map(|line| if is_ruled(line, dashes_are_cells) { "" } else { line }).collect();
    let delimiter = stated
        .or_else(|| delimiter(&plain))
        .or(of_all.filter(|_| !plain.iter().any(|line| line.len() > 3 && is_row_of_cells(line))));
    let rows = match delimiter {
        Some(delimiter) => delimited(&lines, &plain, delimiter)?,
        None => check_walls(&plain).map(|()| laid_out(&lines, &plain))?,
    };
    let mut table = Table::new(
        None,
        Shape::Text { widths: rows.iter().map(Vec::len).collect(), is_delimited: delimiter.is_some() },
    );
    for (row, fields) in (0..).zip(&rows) {
        for (column, text) in (0..).zip(fields) {
            table.insert([row, column], Field::text(unguarded(text.trim())))?;
        }
    }
    table.untitled = untitled;
    Ok(table.lifted())
}

/// A line that is a whole grid or map becomes its rows, for a file that has more than such lines.
fn spread(line: &str) -> Vec<&str> {
    let whole = line.trim();
    // A line of dots is a ruled one, unless it is as long as a full board.
    let is_grid = whole.chars().all(is_cell_char)
        && (whole.contains(|c: char| c.is_ascii_digit()) || whole == ".".repeat(MAX_CELLS));
    match size_of_line(whole).filter(|_| whole.is_ascii() && (is_grid || untitled::regions_in_a_line(whole).is_some()))
    {
        Some(size) => (0..size).map(|row| &whole[size * row..][..size]).chain([""]).collect(),
        None => vec![line],
    }
}

/// Bars that stand in other places from row to row draw regions or cages, and not boxes.
fn check_walls(lines: &[&str]) -> Result<()> {
    let rows =
        lines.iter().filter(|line| line.contains('|') && line.chars().all(|c| is_cell_char(c) || " |".contains(c)));
    let runs = |line: &&str| -> Vec<usize> {
        line.split('|').map(|run| run.matches(is_cell_char).count()).filter(|&cells| cells > 0).collect()
    };
    let rows = rows.take(9).map(runs).filter(|runs| SIZES.contains(&runs.iter().sum()));
    if each_once(rows).len() < 4 {
        return Ok(());
    }
    let remedy = "Type the digits without them, and below those a letter for each cell's region";
    Err(Error::unsupported("its bars seem to draw regions or cages, which are not read from text", remedy))
}

fn is_row_of_cells(line: &str) -> bool {
    let cells = line.chars().filter(|&c| is_cell_char(c)).count();
    line.chars().all(|c| is_cell_char(c) || " |,;\t".contains(c)) && (cells <= 9 || line.contains([' ', '|']))
}

/// Whether a line only draws a frame. A line of dashes may instead be an empty row.
fn is_ruled(line: &str, dashes_are_cells: bool) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let is_frame = line.chars().all(|c| "-=+|*.:'! ".contains(c) || is_box_drawing(c));
    let may_be_row = dashes_are_cells && line.chars().all(|c| "-| ".contains(c)) && line.matches('-').count() <= 9;
    is_frame
        && (line.contains("--") || line.contains("==") || line.contains("- - - +") || line.contains(is_box_drawing))
        && !may_be_row
}

fn delimiter(lines: &[&str]) -> Option<char> {
    let splits = |line: &&&str, delimiter: char| match delimiter {
        // Bars may also stand between boxes, with several cells from one to the next.
        '|' => {
            line.trim().trim_matches('|').matches('|').count() >= 3
                && line.split('|').all(|field| !field.trim().contains(' '))
                || line.matches('|').count() > 7
        }
        _ => line.matches(delimiter).count() >= 3,
    };
    let votes = |delimiter: char| {
        lines
            .iter()
            .filter(|line| splits(line, delimiter) && !(is_keyword_line(line) && line.contains([':', ' '])))
            .count()
    };
    let most = ['\t', ';', ',', '|'].map(votes).into_iter().max().filter(|&most| most >= 3)?;
    // A comma may be part of a number, so any other delimiter that is about as common wins.
    ['\t', ';', '|', ','].into_iter().find(|&delimiter| 4 * votes(delimiter) >= 3 * most)
}

fn delimited(lines: &[&str], plain: &[&str], delimiter: char) -> Result<Rows> {
    let is_framed = delimiter == '|'
        && plain
            .iter()
            .filter(|line| line.contains('|'))
            .all(|line| line.trim().starts_with('|') && line.trim().ends_with('|'));
    let mut text = String::new();
    for (line, plain) in lines.iter().zip(plain) {
        let line = if line.matches(delimiter).count() < plain.matches(delimiter).count() || plain.is_empty() {
            plain
        } else {
            line
        };
        let inner = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|')).filter(|_| is_framed);
        let inner = inner.or_else(|| in_brackets(line));
        // The csv crate passes over an empty line, and rows must keep their numbers.
        text += if line.is_empty() { " " } else { inner.unwrap_or(line) };
        text.push('\n');
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let fields = |record: csv::StringRecord| match record.len() {
        1 if record[0].trim().is_empty() => Vec::new(),
        _ => record.iter().take(super::limit::CELLS).map(|field| unquoted(field).to_owned()).collect(),
    };
    let mut has_room = room_for_fields();
    let rows =
        reader.records().map(|record| record.map(fields)).take_while(|row| row.as_ref().map_or(true, &mut has_room));
    rows.collect::<csv::Result<Rows>>().map_err(|error| Error::invalid(error.to_string(), "Check the quotation marks"))
}

/// The cells of a row as a program has it: `[5, 3, 0],`.
fn in_brackets(line: &str) -> Option<&str> {
    let (_, cells) = line.rsplit_once(['[', '{', '('])?;
    let (cells, end) = cells.split_once([']', '}', ')'])?;
    let is_row =
        line.trim_start().starts_with(['[', '{', '(']) && line.matches(',').count() <= cells.matches(',').count() + 1;
    (is_row && end.chars().all(|c| "]});, ".contains(c))).then_some(cells)
}

/// Says yes to rows up to the one that passes the limit, which the table then refuses.
fn room_for_fields() -> impl FnMut(&Vec<String>) -> bool {
    let mut count = 0;
    move |row| {
        let has_room = count <= super::limit::CELLS;
        count += row.iter().filter(|field| meaning(&folded(field)) != Meaning::Blank).count();
        has_room
    }
}

/// Quotes that follow a space, which the csv crate leaves in place.
fn unquoted(field: &str) -> &str {
    let inner = field.strip_prefix(' ').and_then(|field| field.trim().strip_prefix('"')?.strip_suffix('"'));
    inner.unwrap_or(field)
}

fn laid_out(lines: &[&str], plain: &[&str]) -> Rows {
    let is_written_with = |line: &str, sign: char| {
        line.chars().all(|c| c.is_ascii_digit() || c.eq_ignore_ascii_case(&sign) || "|! ".contains(c))
    };
    let count = |sign: char| {
        plain
            .iter()
            .filter(|line| is_written_with(line, sign))
            .flat_map(|line| line.matches(char::is_alphabetic))
            .count()
    };
    let empty = ['x', 'e'].into_iter().find(|&sign| count(sign) >= 10);
    let bare = |line: &&str| {
        let line = line.replace(['|', '!', '[', ']', '"'], " ");
        if empty.is_some_and(|sign| is_written_with(&line, sign)) {
            line.replace(char::is_alphabetic, ".")
        } else {
            line
        }
    };
    let bare: Vec<String> = plain.iter().map(bare).collect();
    let is_packed = bare.iter().filter(|line| packed(line).is_some()).count() >= 3;
    let split = |(line, bare): (&&str, &String)| match packed(bare) {
        _ if is_keyword_line(line) || is_sentence(bare) => vec![(*line).to_owned()],
        Some(cells) if is_packed => cells,
        _ => bare.split_whitespace().map(str::to_owned).collect(),
    };
    let mut rows: Rows = lines.iter().zip(&bare).map(split).take_while(room_for_fields()).collect();
    if let Some(aligned) = aligned(&bare, &rows) {
        return aligned;
    }
    indent_sums(&mut rows, &bare);
    rows
}

/// Words, as opposed to the labels of a block or the letters of a header.
fn is_sentence(line: &str) -> bool {
    line.trim_start().starts_with('#')
        || line
            .split_whitespace()
            .any(|word| !word.contains('=') && word.chars().filter(|c| c.is_alphabetic()).count() >= 3)
}

/// The cells of a row written as `53..7....` or `530 070 000`.
fn packed(line: &str) -> Option<Vec<String>> {
    let cells: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
    let is_date = cells.len() == 10 && cells.iter().filter(|c| "-./".contains(**c)).count() == 2;
    let is_dense = line.split_whitespace().count() <= 3
        && 4 * cells.iter().filter(|&&c| is_cell_char(c)).count() >= 3 * cells.len();
    ((4..=16).contains(&cells.len()) && is_dense && !is_date && !line.contains(','))
        .then(|| cells.iter().map(char::to_string).collect())
}

/// A grid whose empty cells are spaces, so that only their place in the line tells them.
fn aligned(lines: &[String], rows: &Rows) -> Option<Rows> {
    let is_row = |line: &&String| !line.is_empty() && line.chars().all(|c| c == ' ' || ('1'..='9').contains(&c));
    let grid: Vec<&String> = lines.iter().filter(is_row).collect();
    let counts: Vec<usize> = grid.iter().map(|line| line.matches(|c| c != ' ').count()).collect();
    if grid.len() < 4 || counts.iter().all(|&count| count >= grid.len()) || rows.len() != lines.len() {
        return None;
    }
    let spaces = |line: &String| line.matches(' ').count();
    let used: Vec<usize> = (0..grid.iter().map(|line| line.len()).max()?.min(80))
        .filter(|&at| grid.iter().any(|line| line.as_bytes().get(at).is_some_and(|&c| c != b' ')))
        .collect();
    let is_spaced = grid.iter().all(|line| spaces(line) + 1 == grid.len());
    let split = |(line, row): (&String, &Vec<String>)| match () {
        () if !is_row(&line) => row.clone(),
        () if is_spaced => line.split(' ').map(str::to_owned).collect(),
        () => used.iter().map(|&at| line.get(at..=at).unwrap_or_default().to_owned()).collect(),
    };
    let aligned: Rows = (is_spaced || used.len() == grid.len()).then(|| lines.iter().zip(rows).map(split).collect())?;
    // Where only the ends of lines are empty, a row is just short.
    let has_a_gap =
        |row: &Vec<String>| row.windows(2).any(|pair| pair[0].trim().is_empty() && !pair[1].trim().is_empty());
    aligned.iter().any(has_a_gap).then_some(aligned)
}

/// A line of column sums or headers has no corner field; gives it one if the others start with theirs.
fn indent_sums(rows: &mut Rows, lines: &[String]) {
    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    let full: Vec<usize> = (0..rows.len()).filter(|&index| rows[index].len() == width).collect();
    let (Some(&first), Some(&last)) = (full.first(), full.last()) else { return };
    let is_strip = |column: usize| {
        full.iter().any(|&index| matches!(meaning(&rows[index][column]), Meaning::Number(10..) | Meaning::Other))
    };
    let indent = |index: usize| lines.get(index).map_or(0, |line| line.len() - line.trim_start().len());
    let (above, below) = (
        (0..first).rfind(|&index| !rows[index].is_empty()),
        (last + 1..rows.len()).find(|&index| !rows[index].is_empty()),
    );
    let short =
        [above, below].into_iter().flatten().find(|&index| rows[index].len() + 1 == width && full.len() + 1 == width);
    if let Some(index) = short {
        let at_start = is_strip(0) || (!is_strip(width - 1) && indent(index) > indent(first));
        rows[index].insert(if at_start { 0 } else { width - 1 }, String::new());
    }
}
