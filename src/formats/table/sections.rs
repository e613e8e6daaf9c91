//! Cuts a table at its titles, and gathers the labelled lines between the blocks.

use std::ops::Range;

use super::{Field, Sort, Table, pencil_marks};
use crate::address::Spot;
use crate::formats::fields::{Meaning, folded, meaning};
use crate::formats::statement::is_path;
use crate::grid::{Axis, Diagonals};
use crate::puzzle::{About, Entry};
use crate::rules::{Form, Rule, rule_named};
use crate::words::{joined, quoted};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Givens,
    Cages,
    Regions,
    Entries,
    /// Passed over: a stored solution is never trusted.
    Solution,
}

impl Block {
    pub(super) fn named(title: &str) -> Option<Self> {
        Some(match plain(title).as_str() {
            "givens" | "puzzle" => Self::Givens,
            "cages" => Self::Cages,
            "regions" => Self::Regions,
            "entries" | "state" => Self::Entries,
            "solution" | "answer" => Self::Solution,
            _ => return None,
        })
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Givens => "givens",
            Self::Cages => "cages",
            Self::Regions => "regions",
            Self::Entries => "entries",
            Self::Solution => "solution",
        }
    }
}

/// What a labelled line says.
#[derive(Debug, Clone)]
pub(super) enum Line {
    Diagonals(Diagonals),
    Sums(Axis, Vec<Option<u32>>),
    /// Statements in open-rules' words.
    Clues(Vec<String>),
    /// The bare name of a rule that needs clues.
    Mention(&'static Rule),
    About(fn(&mut About) -> &mut Option<String>, String),
}

/// The rows under one title, or above the first.
#[derive(Debug, Clone)]
pub(super) struct Section<'a> {
    pub(super) table: &'a Table,
    pub(super) block: Block,
    pub(super) title: Option<Spot>,
    pub(super) rows: Range<u32>,
    /// The labelled lines among those rows.
    pub(super) lines: Vec<(u32, Line)>,
}

impl<'a> Section<'a> {
    pub(super) fn fields(&self) -> impl Iterator<Item = (Spot, &'a Field)> {
        self.table.fields_in(self.rows.clone()).filter(|(spot, _)| !self.is_labelled(spot[0]))
    }

    /// Titles and notes are words, and so is a number that belongs to one, as in "Week, 12".
    pub(super) fn sort(&self, spot @ [row, column]: Spot) -> Sort {
        let is_alone = || self.table.fields_in(row..row + 1).nth(1).is_none();
        let is_wordy = |field: &Field| {
            let (text, is_long) =
                (field.text.as_str(), field.text.chars().count() > 1 && field.meaning() == Meaning::Other);
            match self.block {
                _ if field.trouble.is_some() => field.trouble == Some(super::Trouble::Date) && is_alone(),
                Block::Cages | Block::Regions if text.contains('=') => {
                    text.split('=').any(|side| side.trim().contains(' '))
                }
                Block::Cages | Block::Regions => {
                    is_long && (text.contains(' ') || (is_alone() && text.chars().count() > 2))
                }
                Block::Entries => is_long && Entry::parse(text, 9).is_none() && (is_alone() || text.len() > 12),
                Block::Givens | Block::Solution => {
                    is_long
                        && text.replace(',', ".").parse::<f32>().is_err()
                        && (pencil_marks::list(text).is_none()
                            || text.starts_with(char::is_alphabetic) && !text.starts_with('u'))
                }
            }
        };
        let before = column.checked_sub(1).map(|column| self.table.field([row, column]));
        let is_in_phrase = before
            .is_some_and(|before| is_wordy(before) && !before.text.ends_with(|c: char| c.is_ascii_digit()))
            && (1..=10)
                .map(|step| self.table.field([row, column + step]))
                .all(|field| field.meaning() == Meaning::Blank || is_wordy(field));
        let field = self.table.field(spot);
        if is_wordy(field)
            || is_in_phrase
            || (self.block != Block::Entries && matches!(field.meaning(), Meaning::Number(46..)) && is_alone())
        {
            Sort::Words
        } else {
            Sort::Value
        }
    }

    /// Words that stand alone above everything else.
    pub(super) fn heading(&self) -> Option<String> {
        let mut fields = self.fields();
        let (spot, field) = fields.next()?;
        let is_alone = fields.next().is_none_or(|(next, _)| next[0] > spot[0]);
        (is_alone && field.text.chars().filter(|c| c.is_alphabetic()).count() > 2)
            .then(|| field.raw.trim_start_matches(['#', ' ']).to_owned())
    }

    pub(super) fn is_labelled(&self, row: u32) -> bool {
        self.lines.binary_search_by_key(&row, |(row, _)| *row).is_ok()
    }

    pub(super) fn part(&self, rows: Range<u32>) -> Self {
        let lines = &self.lines[self.lines.partition_point(|(row, _)| *row < rows.start)..];
        let lines = lines.iter().take_while(|(row, _)| *row < rows.end).cloned().collect();
        Self {
            table: self.table,
            block: self.block,
            title: self.title.filter(|_| rows.start == self.rows.start),
            rows,
            lines,
        }
    }
}

fn plain(label: &str) -> String {
    let label = folded(label).to_lowercase().replace(['_', '-'], " ");
    label.trim_matches(|c: char| "[]#:\",;".contains(c) || c.is_whitespace()).to_owned()
}

fn sums_axis(label: &str) -> Option<Axis> {
    match label
        .trim_start_matches("sandwich ")
        .trim_start_matches("sw ")
        .trim_end_matches(" sums")
        .trim_end_matches(" clues")
    {
        "row" | "rows" if label != "row" => Some(Axis::Row),
        "col" | "cols" | "column" | "columns" if label != "col" && label != "column" => Some(Axis::Column),
        _ => None,
    }
}

/// Whether a line of text is a block's title or a labelled line.
pub(in crate::formats) fn is_keyword_line(line: &str) -> bool {
    let (label, rest) = line.split_once([':', ',', ';', '\t']).unwrap_or((line, ""));
    let is_header = !line.contains(':') && rest.contains(char::is_alphabetic);
    clue_line(line.trim_matches('"')).is_some()
        || !is_header
            && (Block::named(line).is_some_and(|block| block != Block::Givens || line.contains('['))
                || labelled(label, &[rest]).is_some())
}

/// Reads a label and the values after it.
fn labelled(label: &str, values: &[&str]) -> Option<Result<Line>> {
    let text = || {
        values.iter().filter(|value| !value.trim().is_empty()).map(|value| value.trim()).collect::<Vec<_>>().join(", ")
    };
    let label = plain(label);
    if let Some(rest) = label.strip_prefix("diagonals").or(label.strip_prefix("diagonal")) {
        let word = plain(&format!("{rest} {}", text()));
        let found = match word.as_str() {
            "" | "yes" | "true" | "x" => Some(Diagonals::BOTH),
            "no" | "false" => Some(Diagonals::default()),
            word => Diagonals::from_word(word),
        };
        let fault = || {
            Error::invalid(
                format!("diagonals {} is not understood", quoted(&word)),
                "Write diagonals alone for both, or add main or anti",
            )
        };
        return (found.is_some() || rest.is_empty()).then(|| found.map(Line::Diagonals).ok_or_else(fault));
    }
    if let Some(axis) = sums_axis(&label) {
        return Some(sums(values).map(|sums| Line::Sums(axis, sums)));
    }
    let field: fn(&mut About) -> &mut Option<String> = match label.as_str() {
        "title" | "name" => |about| &mut about.name,
        "setter" | "author" => |about| &mut about.setter,
        "source" => |about| &mut about.source,
        "level" | "difficulty" => |about| &mut about.level,
        "rules" | "rule" | "variant" => return named_rules(&text()).map(Ok),
        _ => return None,
    };
    (!text().is_empty()).then(|| Ok(Line::About(field, text())))
}

/// `anti-knight, windoku`. Anything else is left for the check on leftover words.
fn named_rules(text: &str) -> Option<Line> {
    let text = text.to_lowercase().replace(" and ", ",");
    let is_plain = |name: &&str| {
        ["", "classic", "normal", "standard"].contains(&name.trim_end_matches(" rules").trim_end_matches(" sudoku"))
    };
    let names: Vec<String> = text
        .split([',', ';', '+'])
        .map(str::trim)
        .filter(|name| !is_plain(name))
        .map(|name| name.trim_end_matches(" sudoku").replace(' ', "-"))
        .collect();
    match &names[..] {
        [name]
            if let Some((rule, _)) = rule_named(name)
                && rule.form != Form::Board =>
        {
            Some(Line::Mention(rule))
        }
        _ => names.iter().all(|name| name.split('-').count() <= 2).then_some(Line::Clues(names)),
    }
}

/// A whole line that is a clue, as `thermo r1c1-r1c2`, or the name of a rule.
fn clue_line(text: &str) -> Option<Line> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_clue = words.len() > 1
        && words[0].starts_with(char::is_alphabetic)
        && !is_path(words[0])
        && (is_path(words[1]) || words[0] == "all-given");
    let name = plain(text).trim_end_matches(" sudoku").replace(' ', "-");
    match rule_named(&name) {
        _ if is_clue && (rule_named(words[0].trim_end_matches(':')).is_some() || words[1].contains('-')) => {
            Some(Line::Clues(vec![text.to_owned()]))
        }
        Some((rule, _)) if rule.form != Form::Board => {
            super::leftovers::names_a_rule(&name).then_some(Line::Mention(rule))
        }
        Some(_) => Some(Line::Clues(vec![name])),
        None if ["x", "sudoku-x"].contains(&name.as_str()) && text.len() > 1 => Some(Line::Diagonals(Diagonals::BOTH)),
        None => (name == "no-boxes").then(|| Line::Clues(vec![name])),
    }
}

fn sums(values: &[&str]) -> Result<Vec<Option<u32>>> {
    let text = folded(&values.join(";")).replace(['[', ']'], "");
    let text = text.trim_end_matches([';', ' ']);
    let items: Vec<&str> = match [';', ','].into_iter().find(|&delimiter| text.contains(delimiter)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => text.split_whitespace().collect(),
    };
    let sum = |item: &str| match meaning(item) {
        Meaning::Number(sum) => Ok(Some(sum)),
        Meaning::Blank | Meaning::Placeholder => Ok(None),
        Meaning::Other => Err(Error::invalid(
            format!("{} is not a sum", quoted(item.trim())),
            "Give a number, or - for a line that has none",
        )),
    };
    items.into_iter().map(sum).collect()
}

/// The labelled line that starts at a field, if it is one.
fn line_at(table: &Table, [row, column]: Spot) -> Option<Result<Line>> {
    let first = &table.field([row, column]).raw;
    let (label, rest) = match first.split_at_checked(2) {
        Some(("#A", rest)) => ("setter", rest),
        Some(("#D", rest)) => ("title", rest),
        Some(("#S" | "#U", rest)) => ("source", rest),
        Some(("#L", rest)) => ("level", rest),
        _ => first.split_once(':').unwrap_or((first, "")),
    };
    let after = (1..=12).map(|step| table.field([row, column + step]));
    let values: Vec<&str> = Some(rest)
        .filter(|rest| !rest.trim().is_empty())
        .into_iter()
        .chain(after.clone().map(|field| field.raw.as_str()))
        .collect();
    let whole = joined(table.fields_in(row..row + 1).take(90).map(|(_, field)| &field.text), " ");
    let line = labelled(label, &values).or_else(|| clue_line(&whole).map(Ok))?;
    // "name" may also be the corner of a grid, before its header or its sums.
    let is_corner = ["name", "title"].contains(&plain(label).as_str())
        && after.clone().filter(|field| !field.text.is_empty()).count() > 3;
    (!is_corner).then(|| after.clone().try_for_each(Field::check).and(line))
}

pub(super) fn sections(table: &Table) -> Result<Vec<Section<'_>>> {
    let block = table
        .sheet
        .as_deref()
        .and_then(Block::named)
        .filter(|&block| block != Block::Solution)
        .unwrap_or(Block::Givens);
    let mut sections = Vec::new();
    let mut section = Section { table, block, title: None, rows: 0..u32::MAX, lines: Vec::new() };
    let mut next_row = 0;
    while let Some((spot @ [row, _], field)) = table.fields_in(next_row..u32::MAX).next() {
        // Above everything else, "Sandwich" is a title.
        let is_top = next_row == 0;
        next_row = row + 1;
        let is_alone = table.fields_in(row..next_row).nth(1).is_none();
        if let Some(block) = Block::named(&field.text).filter(|_| is_alone) {
            section.rows.end = row;
            sections.push(std::mem::replace(
                &mut section,
                Section { table, block, title: Some(spot), rows: next_row..u32::MAX, lines: Vec::new() },
            ));
        } else if let Some(line) = line_at(table, spot).filter(|line| !(is_top && matches!(line, Ok(Line::Mention(_)))))
        {
            section.lines.push((row, line.map_err(|error| table.placed(error.at(format!("row {next_row}"))))?));
        }
    }
    sections.push(section);
    Ok(sections)
}
