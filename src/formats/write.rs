//! Positions as text, in each format that can hold them.

use std::path::Path;

use super::{link, open_rules};
use crate::address::column_letters;
use crate::decoration::Cage;
use crate::grid::{Axis, Cell, Diagonals};
use crate::puzzle::{Position, Puzzle};
use crate::words::{joined, printable};
use crate::{Choice, Error, Notice, NoticeKind, Result};

const IN_JSON: &str = "Write .json, which holds everything";

/// A text format that puzzles can be written in.
///
/// ```
/// use pencilmark::{Format, Position};
///
/// let position: Position = "1.....2..3.....4".parse()?;
/// assert_eq!(Format::Csv.write(&[position])?, "1,,,\n,,2,\n,3,,\n,,,4\n");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A grid with its sums round it and its blocks below. Many puzzles must all be classic.
    Csv,
    /// Classic puzzles one on each line, or else grids with their sums below.
    Text,
    /// One object on each line. It holds everything.
    Json,
    /// One puzzle, without any work on it.
    OpenRules,
    /// A SudokuPad link on each line.
    Link,
    /// The givens of classic puzzles, one on each line, and nothing else.
    Lines,
    /// The same, but as each board now stands, with the person's digits.
    Board,
}

impl Format {
    /// The format that a file's extension stands for, in any letter case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "csv" => Some(Self::Csv),
            "txt" => Some(Self::Text),
            "sdm" => Some(Self::Lines),
            "url" => Some(Self::Link),
            "json" | "jsonl" => Some(Self::Json),
            "md" => Some(Self::OpenRules),
            _ => None,
        }
    }

    /// Whether the format has a place for a person's digits, guesses and strikes.
    pub fn holds_work(self) -> bool {
        !matches!(self, Self::OpenRules | Self::Lines)
    }

    /// What of the person's work would be lost in this format.
    pub fn losses(self, positions: &[Position]) -> Vec<Notice> {
        let keeps_all =
            |position: &Position| self == Self::Json || (self == Self::Link && link::keeps_everything(position));
        let loses = |is_held: bool, has: fn(&Position) -> bool| {
            !is_held && positions.iter().any(|position| has(position) && !keeps_all(position))
        };
        let has_guesses = |position: &Position| position.puzzle.cells().any(|cell| position.is_guess(cell));
        let losses = [
            (loses(self.holds_work(), Position::has_work), "your digits, so it holds only the puzzle"),
            (loses(self != Self::Link, has_guesses), "your guesses. JSON and the workbook keep them"),
            (
                loses(false, Position::has_more_than_inputs),
                "your colours, corner marks, covered marks or bookmark. JSON and the workbook keep them",
            ),
        ];
        let lost = losses
            .into_iter()
            .filter(|&(is_lost, _)| is_lost)
            .map(|(_, what)| format!("This format has no place for {what}"));
        let is_hidden =
            self == Self::Link && positions.iter().any(|position| position.has_work() && keeps_all(position));
        let hidden = is_hidden
            .then(|| "SudokuPad will not show your work. It is in the link, for pencilmark to read".to_owned());
        lost.chain(hidden).map(|words| Notice::new(NoticeKind::WorkLost, words)).collect()
    }

    /// One puzzle as plain text, or as JSON if it takes that. Several of these in a row are a file too.
    pub fn plainest(position: &Position) -> String {
        let text = Self::Text.write(std::slice::from_ref(position)).unwrap_or_else(|_| position.to_json(None) + "\n");
        if text.lines().count() > 1 { text + "\n" } else { text }
    }

    /// Writes puzzles, with the work on them where the format has a place for it.
    ///
    /// # Errors
    /// If the format cannot hold one of their rules, or so many of them.
    pub fn write(self, positions: &[Position]) -> Result<String> {
        positions.iter().try_for_each(|position| self.check(position))?;
        let is_bare = |position: &Position| {
            position.puzzle.layout.is_plain() && position.puzzle.clues.is_empty() && !position.has_work()
        };
        let line = |position: &Position| position.puzzle.givens.to_line(position.puzzle.size());
        Ok(match (self, positions) {
            (Self::Json, _) => positions.iter().map(|position| position.to_json(None) + "\n").collect(),
            (Self::Link, _) => positions.iter().map(|position| link::write(position) + "\n").collect(),
            (Self::Board, _) => {
                positions.iter().map(|position| position.digits().to_line(position.puzzle.size()) + "\n").collect()
            }
            (Self::Text | Self::Lines, _) if self == Self::Lines || positions.iter().all(is_bare) => {
                positions.iter().map(|position| line(position) + "\n").collect()
            }
            (Self::Text, _) => joined(positions.iter().map(text_grid), "\n"),
            (Self::OpenRules, [position]) => {
                open_rules::write(&position.puzzle).map_err(|rule| self.lacks(&rule, IN_JSON))?
            }
            (Self::Csv, [position]) => csv_grid(position),
            (Self::Csv, _) if positions.iter().all(is_bare) => {
                let text = |text: &Option<String>| guarded(text.as_deref().unwrap_or_default());
                let row = |position: &Position| {
                    vec![text(&position.puzzle.about.name), text(&position.puzzle.about.level), line(position)]
                };
                csv([["name", "level", "puzzle"].map(String::from).to_vec()]
                    .into_iter()
                    .chain(positions.iter().map(row)))
            }
            _ => {
                let many = format!("{} puzzles like these in one file", positions.len());
                return Err(self.lacks(&many, "Write .jsonl, or choose one").offering([Choice::AnyPick]));
            }
        })
    }

    /// The same, to be saved. One link becomes a shortcut, the only form of `.url` that Windows opens.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn file(self, positions: &[Position]) -> Result<String> {
        let text = self.write(positions)?;
        Ok(if self == Self::Link && positions.len() == 1 { format!("[InternetShortcut]\nURL={text}") } else { text })
    }

    fn check(self, position: &Position) -> Result<()> {
        let puzzle = &position.puzzle;
        let lacking = match self {
            Self::Json => None,
            _ if puzzle.layout.cracked.is_some() => Some("a cracked board"),
            Self::Link => link::lacking(puzzle),
            _ if !puzzle.left().is_empty() => Some("a rule that is left to you"),
            Self::OpenRules => None,
            Self::Lines | Self::Board => {
                (!puzzle.layout.is_plain() || !puzzle.clues.is_empty()).then_some("any rule but the classic ones")
            }
            _ if puzzle.clues.iter().any(|clue| clue.jump(puzzle.size()).is_some()) => Some("a line that jumps"),
            _ if !position.unread.is_empty() => Some("input that is not understood"),
            Self::Csv => None,
            Self::Text if !puzzle.cages().is_empty() => Some("cages"),
            Self::Text if puzzle.layout.is_jigsaw() => Some("jigsaw regions"),
            Self::Text => puzzle.layout.diagonals.any().then_some("diagonals"),
        };
        lacking.map_or(Ok(()), |lacking| Err(self.lacks(lacking, IN_JSON)))
    }

    fn lacks(self, what: &str, remedy: &str) -> Error {
        let name = match self {
            Self::Csv => "CSV",
            Self::Text => "plain text",
            Self::Json => "JSON",
            Self::OpenRules => "open-rules",
            Self::Link => "a link",
            Self::Lines | Self::Board => "a line of digits",
        };
        Error::unsupported(format!("{name} cannot hold {what}"), remedy)
    }
}

type Rows = Vec<Vec<String>>;

fn block(puzzle: &Puzzle, field: impl Fn(Cell) -> String) -> Rows {
    (0..puzzle.size()).map(|row| Axis::Row.line(puzzle.size(), row).map(&field).collect()).collect()
}

fn shown(value: Option<impl ToString>, empty: &str) -> String {
    value.map_or_else(|| empty.to_owned(), |value| value.to_string())
}

fn sum_lines(puzzle: &Puzzle) -> Rows {
    let line = |axis: Axis| {
        vec![format!(
            "{} sums: {}",
            axis.noun(),
            joined(puzzle.line_sums(axis).into_iter().map(|sum| shown(sum, "-")), " ")
        )]
    };
    Axis::BOTH.into_iter().filter(|_| puzzle.has_line_sums()).map(line).collect()
}

fn about_lines(puzzle: &Puzzle) -> impl Iterator<Item = (&str, &String)> {
    let about = &puzzle.about;
    let lines = [("title", &about.name), ("setter", &about.setter), ("source", &about.source), ("level", &about.level)];
    lines.into_iter().filter_map(|(label, text)| Some((label, text.as_ref()?)))
}

fn text_grid(position: &Position) -> String {
    let puzzle = &position.puzzle;
    let mut rows = block(puzzle, |cell| shown(puzzle.given(cell), "."));
    rows.extend(sum_lines(puzzle).into_iter().chain(clue_lines(puzzle)));
    rows.extend(about_lines(puzzle).map(|(label, text)| vec![format!("{label}: {}", printable(text))]));
    if position.has_work() {
        rows.push(vec!["\nentries".to_owned()]);
        rows.extend(block(puzzle, |cell| shown(Some(position.typed(cell)).filter(|text| !text.is_empty()), ".")));
    }
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

fn csv_grid(position: &Position) -> String {
    let puzzle = &position.puzzle;
    let digits = block(puzzle, |cell| shown(puzzle.given(cell), ""));
    let strip = |axis: Axis| puzzle.line_sums(axis).into_iter();
    // Round the edge, sums that are all small could be taken for digits, and with few givens nothing places the grid.
    if puzzle.size() == 9
        && puzzle.givens.filled().len() >= 9
        && Axis::BOTH.into_iter().all(|axis| strip(axis).any(|sum| sum > Some(9)))
    {
        let top = [None].into_iter().chain(strip(Axis::Column)).map(|sum| shown(sum, "")).collect();
        let edged = strip(Axis::Row).zip(digits).map(|(sum, row)| [vec![shown(sum, "")], row].concat());
        return csv([top].into_iter().chain(edged).chain(csv_blocks(position)));
    }
    let is_needed = !puzzle.givens.filled().is_empty() || puzzle.cages().is_empty() || puzzle.size() != 9;
    csv(digits
        .into_iter()
        .filter(|_| is_needed)
        .chain(sum_lines(puzzle))
        .chain(csv_blocks(position))
        .skip_while(Vec::is_empty))
}

/// A cell's cage as a table has it: `a=15` in the corner, `a` elsewhere, and nothing if uncaged.
fn cage_label(cages: &[Cage], cell: Cell) -> String {
    let Some(index) = cages.iter().position(|cage| cage.cells.contains(cell)) else { return String::new() };
    let label = column_letters(index as u32).to_lowercase();
    cages[index].sum.filter(|_| cell == cages[index].corner()).map_or(label.clone(), |sum| format!("{label}={sum}"))
}

fn clue_lines(puzzle: &Puzzle) -> impl Iterator<Item = Vec<String>> {
    let boxless = puzzle.layout.regions.is_empty().then(|| "no-boxes".to_owned());
    puzzle
        .spelt_clues()
        .map(|clue| clue.statement(puzzle.size()).replace('"', ""))
        .chain(boxless)
        .map(|line| vec![line])
}

fn csv_blocks(position: &Position) -> Rows {
    let puzzle = &position.puzzle;
    let mut rows = Rows::new();
    let mut add = |title: &str, block: Rows| rows.extend([Vec::new(), vec![title.to_owned()]].into_iter().chain(block));
    let cages = puzzle.cages();
    if !cages.is_empty() {
        add("cages", block(puzzle, |cell| cage_label(&cages, cell)));
    }
    if let Some(labels) = puzzle.region_labels() {
        let is_usable = labels.iter().all(char::is_ascii_alphanumeric);
        add(
            "regions",
            block(puzzle, |cell| {
                if is_usable { labels[cell.index()].to_string() } else { puzzle.layout.region_of(cell).to_string() }
            }),
        );
    }
    if position.has_work() {
        // A spreadsheet would take `23-2` for a date.
        let undated =
            |text: String| if text.starts_with('-') || text.contains('?') { text } else { text.replace('-', "--") };
        add("entries", block(puzzle, |cell| undated(position.typed(cell))));
    }
    let diagonals = puzzle.layout.diagonals;
    if diagonals.any() {
        add(
            &if diagonals == Diagonals::BOTH {
                "diagonals".to_owned()
            } else {
                format!("diagonals {}", diagonals.word())
            },
            Rows::new(),
        );
    }
    rows.extend(clue_lines(puzzle));
    rows.extend(about_lines(puzzle).next().map(|_| Vec::new()));
    rows.extend(about_lines(puzzle).map(|(label, text)| vec![label.to_owned(), guarded(text)]));
    rows
}

fn csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |row: Vec<String>| {
        let mut writer = csv::Writer::from_writer(Vec::new());
        // The writer would put quotation marks on a line that is to be blank.
        let bytes = (!row.is_empty()).then(|| writer.write_record(row).ok()).and_then(|_| writer.into_inner().ok());
        bytes.map_or("\n".to_owned(), |bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let text: String = rows.map(line).collect();
    // Without a byte-order mark, Excel for Windows takes the local code page.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

/// Keeps a spreadsheet from taking a user's text for a formula.
fn guarded(text: &str) -> String {
    let text = printable(text);
    if text.trim().starts_with(FORMULA_STARTS) { format!("'{}", text.trim()) } else { text }
}

pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(text)
}
