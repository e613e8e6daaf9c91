//! Which sheets of a spreadsheet hold puzzles: our own workbook by its names, and any other by evidence.

use crate::formats::likeness::is_hopeless;
use crate::formats::spreadsheet::{self, Spreadsheet};
use crate::formats::table::{self, Table};
use crate::formats::{Options, lines, sheet_lines};
use crate::puzzle::Position;
use crate::workbook;
use crate::{Choice, Notice, Result};

/// The nodes for telling a puzzle on a further sheet from scratch work.
const NODES: u64 = 5_000;
const MOST_OFFERED: usize = 4;

pub(super) fn read(
    mut book: Spreadsheet,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Result<Position>>> {
    let chosen = options.sheet.as_deref().map(|wanted| book.choose(wanted)).transpose()?;
    if let Some(position) = workbook::read(&mut book, chosen.as_deref(), options, notices) {
        notices.extend(super::unused_choices(options));
        return Ok(vec![position]);
    }
    let (mut grids, mut annexes) = (Vec::new(), Vec::new());
    for (name, is_visible) in book.sheets() {
        let is_answer = ["solution", "answer"].iter().any(|word| name.to_lowercase().starts_with(word));
        match book.table(&name).map(Table::lifted) {
            table if chosen.as_ref() == Some(&name) => grids.push((table?, true)),
            Ok(table) if table::is_annex(&table) => annexes.push(table),
            _ if chosen.is_some() || is_answer => {}
            table => grids.push((table?, is_visible)),
        }
    }
    if let Some(position) = grids.iter().find_map(|(table, _)| {
        workbook::salvage(table, "This pencilmark workbook has lost its hidden sheets or its names", notices)
    }) {
        return Ok(vec![position]);
    }
    if grids.iter().all(|(table, _)| !table.has_values()) && !annexes.is_empty() {
        grids.insert(0, (annexes.remove(0), true));
    }
    grids.sort_by_key(|(_, is_visible)| !is_visible);
    let reads: Vec<Sheet> =
        grids.iter().map(|(table, is_visible)| Sheet::read(table, *is_visible, &annexes, options)).collect();
    let best = reads.iter().map(Sheet::standing).max().unwrap_or(Standing::Nothing);
    let likeliest: Vec<Choice> = reads
        .iter()
        .filter(|sheet| chosen.is_none() && sheet.standing() == best && sheet.table.has_values())
        .map(|sheet| Choice::Sheet(sheet.table.name().to_owned()))
        .take(MOST_OFFERED)
        .collect();
    if best == Standing::Nothing {
        return Err(table::no_grid_on_any_sheet().offering(likeliest.into_iter().chain([Choice::AnyRange])));
    }
    let mut positions: Vec<Result<Position>> = Vec::new();
    for sheet in reads {
        let is_new = |found: &Vec<Result<Position>>| !found.iter().all(|position| positions.contains(position));
        match sheet.found {
            _ if sheet.standing() == Standing::Nothing => notices.extend(table::unread(sheet.table, &likeliest)?),
            Ok(found) if sheet.standing() == best && is_new(&found) => {
                positions.extend(found);
                notices.extend(sheet.notices);
            }
            Err(error) if sheet.standing() == best => return Err(error),
            found => {
                let why = found.map_or_else(
                    |error| error.cause().to_owned(),
                    |_| {
                        if sheet.is_visible { "its grid is a copy, or no proper puzzle" } else { "it is hidden" }
                            .to_owned()
                    },
                );
                notices.push(spreadsheet::left_out(sheet.table.name(), &format!("was left out: {why}")));
            }
        }
    }
    Ok(positions)
}

/// How sure it is that a sheet holds the puzzle that is meant, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Nothing,
    /// Its grid breaks the rules everywhere.
    Hopeless,
    Faulty,
    Hidden,
    Grid,
    Proper,
}

struct Sheet<'a> {
    table: &'a Table,
    is_visible: bool,
    is_proper: bool,
    found: Result<Vec<Result<Position>>>,
    notices: Vec<Notice>,
}

impl<'a> Sheet<'a> {
    fn read(table: &'a Table, is_visible: bool, annexes: &[Table], options: &Options) -> Self {
        let (mut notices, text) = (Vec::new(), sheet_lines::lines(table, options).unwrap_or_default());
        let found = if options.range.is_none() && lines::is_one_a_line(&text) {
            Ok(lines::read(text.as_bytes(), options.clone(), &mut notices).collect())
        } else {
            table::read(table, annexes, options, &mut notices)
        };
        let first = found.iter().flatten().flatten().next();
        let is_proper = first.is_some_and(|first| {
            !first.puzzle.open_cells().is_empty()
                && matches!((options.count)(&mut first.puzzle.clone(), NODES), Some(1) | None)
        });
        Self { table, is_visible, is_proper, found, notices }
    }

    fn standing(&self) -> Standing {
        match &self.found {
            Err(error) if error.found_nothing() => Standing::Nothing,
            Err(_) => Standing::Faulty,
            Ok(found) if found.iter().all(Result::is_err) => Standing::Faulty,
            Ok(found) if found.iter().flatten().all(|own| is_hopeless(&own.puzzle.givens, own.puzzle.size())) => {
                Standing::Hopeless
            }
            Ok(_) if !self.is_visible => Standing::Hidden,
            Ok(_) if self.is_proper => Standing::Proper,
            Ok(_) => Standing::Grid,
        }
    }
}
