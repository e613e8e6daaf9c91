//! The open-rules format: Markdown with a YAML header and a fence of rules, one on each line.
//!
//! Whatever is not understood is refused by name, as the rest would be another puzzle.

mod header;
mod rules;
mod statement;
mod write;

pub(super) use write::write;

use crate::puzzle::{Cell, Puzzle, cell_at};
use crate::words::quoted;
use crate::{Error, Result};

pub(super) fn is_open_rules(text: &str) -> bool {
    let has_header = text.trim_start().starts_with("---") && text.lines().any(|line| line.starts_with("format:"));
    has_header || text.lines().any(|line| line.trim() == "```rules")
}

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Puzzle> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty());
    if lines.next().is_none_or(|(_, line)| line.trim() != "---") {
        return Err(Error::invalid(
            "the header is missing",
            "Start the file with ---, then format: open-rules, then ---",
        ));
    }
    let yaml: Vec<&str> = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim_end() != "---").collect();
    let header = header::read(&yaml.join("\n"), notes).map_err(|error| error.at("header"))?;
    let mut rules = rules::Rules::new(header);
    let mut fence = None;
    for (number, line) in lines {
        let tag = line
            .trim()
            .strip_prefix("```")
            .or(line.trim().strip_prefix("~~~"))
            .map(|tag| tag.trim_matches(['`', '~', ' ']));
        match (fence, tag) {
            (None, Some(tag)) => fence = Some(tag),
            (Some(_), Some("")) => fence = None,
            (Some("rules"), _) => rules.add(number, line).map_err(|error| error.at(format!("line {number}")))?,
            _ => {}
        }
    }
    rules.build()
}

/// Reads `r4c2`.
fn cell(text: &str, size: usize) -> Result<Cell> {
    let numbers = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    let index = |number: &str| {
        number.parse::<usize>().ok().filter(|number| (1..=size).contains(number)).map(|number| number - 1)
    };
    let cell = numbers.and_then(|(row, column)| Some(cell_at(size, index(row)?, index(column)?)));
    cell.ok_or_else(|| {
        Error::invalid(
            format!("{} is not a cell of this board", quoted(text)),
            format!("Cells run from r1c1 to r{size}c{size}"),
        )
    })
}

fn unknown(what: &str, name: &str) -> Error {
    let remedy = "The rules that are known are sudoku, regions, diagonal, cage and sandwich; without this one it would be another puzzle";
    Error::unsupported(format!("the {what} {} is not supported", quoted(name)), remedy)
}
