//! What other sudoku tools write: a small recogniser for each.

use quick_xml::events::Event;

use super::fields::{grid_from_line, is_cell_char};
use super::table::pencil_marks;
use crate::grid::{Cell, Diagonals, Digit, DigitSet, Grid, Layout, Lists, cell_at};
use crate::puzzle::{Draft, Entry, Position, Puzzle};
use crate::words::{quoted, shortened};
use crate::{Error, Result};

/// `None` if the text is not in its format.
type Recogniser = fn(&str) -> Option<Result<Position>>;

const OF_A_LINE: [Recogniser; 6] = [hodoku, with_plus_signs, marks, sudoku_wiki, tatham, link_with_digits];

pub(super) fn read_line(line: &str) -> Option<Result<Position>> {
    OF_A_LINE.iter().find_map(|recognise| recognise(line))
}

/// Refuses a format that we know of and do not read.
pub(crate) fn check_format(text: &str) -> Result<()> {
    let signs = [
        ("sumocuev1=", "a SumoCue string"),
        ("3x3::k:", "a JSudoku killer string"),
        ("3x3:d:k:", "a JSudoku killer string"),
        ("pzprv3", "a puzz.link file"),
        ("<ksudoku", "a KSudoku file"),
        ("<!doctype html", "a web page"),
        ("<html", "a web page"),
        ("<svg", "a picture"),
        ("{\\rtf", "rich text"),
        ("savefile:41:simon tatham", "a game saved by Solo"),
        (".cage~", "Interactive Sudoku Solver's text"),
        (".~r", "Interactive Sudoku Solver's text"),
    ];
    let starts: Vec<String> =
        text.lines().take(5).map(|line| shortened(line.trim_start(), 30).to_lowercase()).collect();
    let found = signs.iter().find(|(sign, _)| starts.iter().any(|start| start.starts_with(sign)));
    found.map_or(Ok(()), |(_, name)| {
        Err(Error::unsupported(format!("this is {name}, a format that is not read"), "Type the puzzle into a CSV file"))
    })
}

pub(super) fn classic(cells: &str, size: usize) -> Result<Position> {
    Ok(Puzzle { givens: grid_from_line(cells, size)?, ..Puzzle::blank(size)? }.into())
}

/// HoDoKu's `4+37…`, where a `+` marks a digit that was placed.
fn with_plus_signs(line: &str) -> Option<Result<Position>> {
    (line.contains('+') && line.len() > 81 && !line.contains("--") && line.chars().all(|c| c == '+' || is_cell_char(c)))
        .then(|| {
            let mut position = classic(&line.replace('+', ""), 9)?;
            for cell in line
                .match_indices('+')
                .enumerate()
                .map(|(placed, (at, _))| at - placed)
                .filter(|&cell| cell < 81)
                .map(Cell::from_index)
            {
                position.puzzle.givens[cell]
                    .take()
                    .into_iter()
                    .for_each(|digit| position.entries[cell] = Entry::sure(digit));
            }
            Ok(position)
        })
}

/// `:0000:x:+2.6…:512 613::`. After the grid come strikes, as digit, row and column.
fn hodoku(line: &str) -> Option<Result<Position>> {
    let fields: Vec<&str> = line.strip_prefix(':')?.split(':').collect();
    let grid = fields.get(2).filter(|grid| grid.len() >= 81 && grid.chars().all(|c| c == '+' || is_cell_char(c)))?;
    let read = || {
        let mut position = with_plus_signs(grid).unwrap_or_else(|| classic(grid, 9))?;
        for strike in fields.get(3).unwrap_or(&"").split_whitespace() {
            let Some(&[digit, row, column]) =
                strike.chars().map(Digit::from_char).collect::<Option<Vec<Digit>>>().as_deref()
            else {
                return Err(Error::invalid(
                    format!("{} is not a digit, a row and a column", quoted(strike)),
                    "Copy the line again",
                ));
            };
            let cell = cell_at(9, row.index(), column.index());
            if position.digit(cell).is_none() {
                position.entries[cell].strikes |= DigitSet::of(digit);
            }
        }
        Ok(position)
    };
    Some(read())
}

/// Nine characters for each cell, with each of its marks in its own place.
fn marks(line: &str) -> Option<Result<Position>> {
    let is_in_place =
        |(at, c): (usize, char)| ".0".contains(c) || Digit::from_char(c).is_some_and(|digit| digit.index() == at % 9);
    (line.len() == 729 && line.chars().enumerate().all(is_in_place)).then_some(())?;
    let lists = Lists::from_fn(|cell| line[9 * cell.index()..][..9].chars().filter_map(Digit::from_char).collect());
    let mut position =
        Position::from(Puzzle { givens: pencil_marks::lone_marks(&lists), ..Puzzle::empty(Layout::plain(9)) });
    pencil_marks::strike_missing(&mut position, &lists);
    Some(Ok(position))
}

/// SudokuWiki's packed string: after `S9B`, each cell is a number of two figures in base 36. Up to 9 it is a given, up
/// to 18 an entry, and above that 18 more than the bits of its marks.
fn sudoku_wiki(line: &str) -> Option<Result<Position>> {
    let cells = line.split(['=', '&']).find_map(|part| part.strip_prefix("S9B")).filter(|cells| cells.len() > 81)?;
    let number = |index: usize| {
        u16::from_str_radix(cells.get(2 * index..2 * index + 2)?, 36).ok().filter(|&number| number < 18 + 512)
    };
    let Some(numbers) = (0..81).map(number).collect::<Option<Vec<u16>>>().filter(|_| cells.len() == 2 * 81) else {
        return Some(Err(Error::invalid(
            "this SudokuWiki string is cut short or damaged",
            "Copy the whole of it again",
        )));
    };
    let digit = |cell: Cell, after: u16| {
        numbers[cell.index()].checked_sub(after).and_then(|digit| Digit::new(digit.try_into().ok()?))
    };
    let mut position =
        Position::from(Puzzle { givens: Grid::from_fn(|cell| digit(cell, 0)), ..Puzzle::empty(Layout::plain(9)) });
    for cell in position.puzzle.open_cells() {
        position.entries[cell] = digit(cell, 9).map(Entry::sure).unwrap_or_default();
    }
    let marks = |cell: Cell| {
        numbers[cell.index()].checked_sub(18).filter(|&bits| bits > 0).map_or(DigitSet::up_to(9), DigitSet)
    };
    pencil_marks::strike_missing(&mut position, &Lists::from_fn(marks));
    Some(Ok(position))
}

/// Simon Tatham's Solo: `3x3:b6a1…`, where a letter is a run of empty cells, and `x` after the size adds diagonals.
fn tatham(line: &str) -> Option<Result<Position>> {
    let (shape, cells) = line.rsplit('#').next()?.split_once(':')?;
    let (shape, flags) = shape.split_at_checked(if shape.get(1..2)? == "x" { 3 } else { 1 })?;
    let size = shape.split('x').map(|side| side.parse::<usize>().ok()).product::<Option<usize>>()?;
    (cells.len() > 5
        && cells.chars().all(|c| c.is_ascii_alphanumeric() || "_,".contains(c))
        && flags.chars().all(|c| c.is_ascii_alphanumeric()))
    .then_some(())?;
    if cells.contains(',') || flags.contains(['j', 'k']) || ["3x2", "4x2"].contains(&shape) {
        return Some(Err(Error::unsupported(
            "this Solo id has cages, regions or upright boxes, which are not read from it",
            "Type the puzzle into a CSV file",
        )));
    }
    let run = |c: char| {
        if c.is_ascii_lowercase() { ".".repeat((c as u8 - b'a' + 1).into()) } else { c.to_string().replace('_', "") }
    };
    Some(classic(&cells.chars().take(1000).map(run).collect::<String>(), size).and_then(|position| {
        let diagonals = if flags.starts_with('x') { Diagonals::BOTH } else { Diagonals::default() };
        Ok(Draft { diagonals, ..Draft::from(&position.puzzle) }.build()?.into())
    }))
}

/// The link of any site that has the 81 digits in it.
fn link_with_digits(line: &str) -> Option<Result<Position>> {
    let cells =
        line.split(['/', '=', '&', '?', '#']).find(|part| part.len() == 81 && part.chars().all(is_cell_char))?;
    let rule = ["killer", "jigsaw", "sudokux", "windoku", "sandwich"]
        .into_iter()
        .find(|word| line.to_lowercase().contains(word));
    super::link::is_link(line).then(|| {
        rule.map_or_else(
            || classic(cells, 9),
            |rule| {
                Err(Error::unsupported(
                    format!("this link is to a {rule}, whose rules are not read from it"),
                    "Type the puzzle into a CSV file",
                ))
            },
        )
    })
}

/// `<opensudoku><game data="…"/>…</opensudoku>`.
pub(crate) fn open_sudoku(text: &str) -> Option<Result<Vec<Position>>> {
    (text.trim_start().starts_with('<') && text.contains("<opensudoku")).then_some(())?;
    let damaged = |error: &dyn std::fmt::Display| {
        Error::invalid(format!("this OpenSudoku file is damaged: {error}"), "Export it again")
    };
    let (mut reader, mut games) = (quick_xml::Reader::from_str(text), Vec::new());
    Some(loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "game" => {
                let data = tag.try_get_attribute("data").ok().flatten().map(|data| data.value.to_string());
                games.push(
                    saved_game(&data.unwrap_or_default())
                        .map_err(|error| error.at(format!("game {}", games.len() + 1))),
                );
            }
            Ok(Event::Eof) => break games.into_iter().collect(),
            Ok(_) => {}
            Err(error) => break Err(damaged(&error)),
        }
    })
}

/// 81 digits, or after a version, `digit|notes|editable|` for each cell.
fn saved_game(data: &str) -> Result<Position> {
    let Some(saved) = data.strip_prefix("version:") else { return classic(data.trim(), 9) };
    let fields: Vec<&str> =
        saved.replace("&#10;", " ").split_once(['\n', ' ']).map_or(Vec::new(), |_| saved.split('|').collect());
    let cells: Vec<(char, bool)> =
        fields.chunks_exact(3).filter_map(|cell| Some((cell[0].chars().last()?, cell[2] == "1"))).collect();
    let only = |editable: bool| {
        cells.iter().map(|&(digit, own)| if own == editable { digit } else { '.' }).collect::<String>()
    };
    classic(&only(false), 9)?.with_work(&classic(&only(true), 9)?)
}
