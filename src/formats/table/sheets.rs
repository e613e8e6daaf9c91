//! Which sheets of a spreadsheet hold grids, and which hold their blocks.

use super::content::{Content, looks_like_clues};
use super::locate::Search;
use super::sections::{Block, Line, sections};
use super::{GRID_LOOKS_LIKE, Table, assemble};
use crate::formats::Reader;
use crate::formats::spreadsheet::Spreadsheet;
use crate::puzzle::Position;
use crate::words::{all_of, quoted};
use crate::{Error, Result};

pub(in crate::formats) fn read_sheets(
    book: &mut Spreadsheet,
    options: &Reader,
    notes: &mut Vec<String>,
) -> Result<Vec<Result<Position>>> {
    let names = book.sheet_names();
    let chosen = options.sheet.as_deref().map(|wanted| choose(&names, wanted)).transpose()?;
    let (mut grids, mut annexes, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for name in names.iter().filter(|&name| chosen == Some(name) || !is_solution(name)) {
        let is_wanted = chosen.is_none_or(|chosen| chosen == name);
        let table = match book.table(name) {
            Err(_) if !is_wanted => continue,
            table => table?,
        };
        match role(&table, options)? {
            _ if chosen == Some(name) => grids.push(table),
            Role::Grid if is_wanted => grids.push(table),
            Role::Blocks => annexes.push(table),
            Role::Grid | Role::Other => others.push(table),
        }
    }
    if grids.is_empty() && !annexes.is_empty() {
        grids.push(annexes.remove(0));
    }
    if chosen.is_none() {
        others.iter().filter(|_| !grids.is_empty()).try_for_each(check_unread)?;
    }
    let mut positions = Vec::new();
    for table in &grids {
        match assemble::read(table, &annexes, options, notes) {
            Ok(found) => positions.extend(found.into_iter().map(Ok)),
            Err(error) => positions.push(Err(error)),
        }
    }
    match others.iter().max_by_key(|table| table.fields.len()) {
        _ if !positions.is_empty() => Ok(positions),
        // Several grids on one sheet look like a long table.
        Some(table) if table.fields.len() > 16 => assemble::read(table, &[], options, notes)
            .map(|found| found.into_iter().map(Ok).collect())
            .map_err(|_| none_found()),
        _ => Err(none_found()),
    }
}

fn is_solution(sheet: &str) -> bool {
    ["solution", "answer"].iter().any(|word| sheet.to_lowercase().starts_with(word))
}

fn none_found() -> Error {
    Error::invalid("no grid was found on any sheet", format!("{GRID_LOOKS_LIKE}; --sheet and --range say where it is"))
}

fn choose<'a>(names: &'a [String], wanted: &str) -> Result<&'a String> {
    let by_number = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()).or_else(by_number).ok_or_else(|| {
        Error::invalid(
            format!("there is no sheet {}", quoted(wanted)),
            format!("The sheets are {}", all_of(names.iter().take(20).map(|name| quoted(name)))),
        )
    })
}

enum Role {
    Grid,
    Blocks,
    Other,
}

fn role(table: &Table, options: &Reader) -> Result<Role> {
    let sections = sections(table)?;
    let is_rule = |line: &Line| matches!(line, Line::Diagonals(_) | Line::Sums(..));
    Ok(
        if sections
            .iter()
            .any(|section| section.block == Block::Givens && Search::new(section, options.range).is_promising())
        {
            Role::Grid
        } else if sections.iter().any(|section| {
            !matches!(section.block, Block::Givens | Block::Solution)
                || section.lines.iter().any(|(_, line)| is_rule(line))
        }) {
            Role::Blocks
        } else {
            Role::Other
        },
    )
}

/// Refuses a sheet that is not read but seems to hold clues.
fn check_unread(table: &Table) -> Result<()> {
    if table.sheet.as_deref().is_some_and(looks_like_clues) {
        return Err(table.placed(Error::unsupported(
            "it may hold clues that are not understood",
            "Name the sheet with the grid with --sheet to pass over it",
        )));
    }
    sections(table)?.iter().try_for_each(|section| Content::of(section, None).check_leftovers(section, None))
}
