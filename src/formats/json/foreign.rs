//! JSON as other people write it, spelt again as ours.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::CageRecord;
use crate::formats::fields::{grid_from_line, is_cell_char, meaning, size_of_line};
use crate::formats::likeness::is_hopeless;
use crate::formats::untitled::{self, Untitled, regions_in_a_line};
use crate::grid::SIZES;
use crate::words::{joined, quoted};
use crate::{Error, Notice, NoticeKind, Result};

/// Other people's names for our fields.
const ALIASES: [(&str, &str); 5] =
    [("title", "name"), ("id", "name"), ("author", "setter"), ("difficulty", "level"), ("answer", "solution")];
/// Our fields that have a character for each cell.
const GRIDS: [&str; 4] = ["givens", "entries", "regions", "solution"];

/// The text without its comments, or just what a code fence holds, with each line in its place. Also the lines left
/// out.
pub(super) fn unwrapped(text: &str) -> (String, Vec<&str>) {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let (mut is_outside, mut kept, mut left) = (text.lines().any(is_fence), String::new(), Vec::new());
    for line in text.lines() {
        match line.trim_start() {
            line if is_fence(line) => is_outside = !is_outside,
            line if is_outside || line.starts_with("//") || line.starts_with('#') => left.push(line),
            // A program may give its list a name.
            bare if let Some((name, list)) = bare.split_once('=')
                && name.trim().chars().all(|c| c.is_alphabetic() || c == '_')
                && list.trim_start().starts_with("[[") =>
            {
                kept += list
            }
            _ => kept += line,
        }
        kept.push('\n');
    }
    (kept, left)
}

/// The puzzles of a value, each as an object: itself, those of its list, or those of the one list that it holds.
pub(super) fn puzzles(value: Value) -> Vec<Value> {
    let is_puzzle = |item: &Value| {
        grid(item).is_some()
            || item.as_object().is_some_and(|fields| {
                fields.contains_key("cages") || fields.values().any(|field| grid(field).is_some())
            })
    };
    let is_list = |value: &Value| value.as_array().is_some_and(|items| items.first().is_some_and(is_puzzle));
    let is_ours = |value: &Value| value[0].is_object() && value[0].get("cells").is_none();
    match value {
        Value::Object(fields) if fields.len() == 1 && !fields.contains_key("cages") && fields.values().all(is_list) => {
            fields.into_values().flat_map(puzzles).collect()
        }
        Value::Object(_) => vec![value],
        _ if grid(&value).is_some()
            && !value[0].as_str().is_some_and(|line| line.len() >= 16 && !line.contains([',', ' '])) =>
        {
            vec![json!({ "givens": value })]
        }
        _ if cage_list(&value).is_some() => vec![json!({ "cages": value })],
        _ if is_list(&value) || is_ours(&value) => {
            let items = value.as_array().into_iter().flatten();
            items.map(|item| if item.is_object() { item.clone() } else { json!({ "givens": item }) }).collect()
        }
        _ => vec![json!({ "givens": value })],
    }
}

/// Gives fields our names and spellings. Cages that are not in our form are taken out, and returned.
pub(super) fn respell(fields: &mut Map<String, Value>, notices: &mut Vec<Notice>) -> Result<Option<Untitled>> {
    for (theirs, ours) in ALIASES {
        if !fields.contains_key(ours)
            && let Some(value) = fields.shift_remove(theirs)
        {
            fields.insert(ours.to_owned(), if value.is_number() { value.to_string().into() } else { value });
        }
    }
    let others = fields.iter().filter(|(name, _)| {
        !GRIDS.contains(&name.as_str()) && *name != "cages" && fields.get("givens").is_none_or(Value::is_null)
    });
    let (maps, grids): (Vec<(String, String)>, Vec<_>) = others
        .filter_map(|(name, value)| Some((name.clone(), grid(value)?)))
        .partition(|(_, cells)| regions_in_a_line(cells).is_some());
    let (full, open): (Vec<_>, Vec<_>) = grids
        .into_iter()
        .filter(|(_, cells)| may_be_a_puzzle(cells))
        .partition(|(_, cells)| !cells.contains(['.', '0']));
    let (givens, solutions) =
        if open.is_empty() && !fields.contains_key("cages") { (full, open) } else { (open, full) };
    for (found, ours) in [(givens, "givens"), (maps, "regions"), (solutions, "solution")] {
        if let [(name, cells)] = &found[..]
            && fields.get(ours).is_none_or(Value::is_null)
        {
            fields.shift_remove(name);
            fields.insert(ours.to_owned(), cells.as_str().into());
            notices.push(Notice::new(NoticeKind::Reading, format!("Read the field {} as the {ours}", quoted(name))));
        }
    }
    // A grid that was not known for one gets a message of its own.
    if !fields.contains_key("givens")
        && let Some(grid) = ["grid", "board", "puzzle"].iter().find_map(|&name| fields.shift_remove(name))
    {
        fields.insert("givens".to_owned(), grid);
    }
    for (name, value) in fields.iter_mut().filter(|(name, value)| GRIDS.contains(&name.as_str()) && value.is_array()) {
        let remedy = "Give a list for each row, with a digit for each cell and 0 for an empty one";
        *value = grid(value)
            .ok_or_else(|| Error::invalid("this list is not a square of 4, 6, 8 or 9 rows of digits", remedy).at(name))?
            .into();
    }
    let cages = fields
        .get("cages")
        .filter(|cages| !is_our_list(cages, fields.get("givens").and_then(Value::as_str)))
        .and_then(cage_list);
    if let Some(cages) = &cages {
        fields.shift_remove("cages");
        fields.entry("givens").or_insert_with(|| ".".repeat(cages.size * cages.size).into());
    }
    let covered: usize = fields
        .get("cages")
        .and_then(Value::as_array)
        .into_iter()
        .flatten()
        .filter_map(|cage| cage["cells"].as_array())
        .map(Vec::len)
        .sum();
    if let Some(size) = SIZES.into_iter().find(|size| size * size == covered) {
        fields.entry("givens").or_insert_with(|| ".".repeat(size * size).into());
    }
    Ok(cages)
}

fn may_be_a_puzzle(cells: &str) -> bool {
    size_of_line(cells).is_some_and(|size| grid_from_line(cells, size).is_ok_and(|grid| !is_hopeless(&grid, size)))
}

/// Ours count their cells from 0, and need not cover the board.
fn is_our_list(cages: &Value, givens: Option<&str>) -> bool {
    Vec::<CageRecord>::deserialize(cages).is_ok_and(|records| {
        let cells = || records.iter().flat_map(|cage| &cage.cells);
        let covers =
            |size: &usize| size * size == cells().count() && givens.is_none_or(|givens| givens.len() == size * size);
        !cages[0].is_array() && (cells().any(|&cell| cell == 0) || !SIZES.iter().any(covers))
    })
}

/// Cages in any form, as if each were a line of a file. One with a field that may be a rule is left for an error to
/// name.
fn cage_list(cages: &Value) -> Option<Untitled> {
    let line = |cage: &Value| {
        let Value::Object(fields) = cage else { return Some(cage.to_string()) };
        let (lists, numbers): (Vec<_>, Vec<_>) =
            fields.iter().filter(|(name, _)| *name != "id").partition(|(_, value)| value.is_array());
        let is_plain = lists.len() == 1
            && numbers.iter().all(|(name, _)| ["sum", "total", "target", "value", "size"].contains(&name.as_str()));
        is_plain.then(|| joined(numbers.into_iter().chain(lists).map(|(_, value)| value), " "))
    };
    let lines: Vec<String> = cages.as_array()?.iter().map(line).collect::<Option<_>>()?;
    let list = untitled::find((0..).zip(lines.iter().map(String::as_str)), None).into_iter().next()?;
    (!list.is_whole() || list.rows.clone().count() == lines.len()).then_some(list)
}

/// A character for each cell, from one string, a list of cells, or a list of rows.
fn grid(value: &Value) -> Option<String> {
    let label = |text: &str| meaning(text).as_cell().or_else(|| text.trim().parse().ok());
    let cell = |value: &Value| value.as_str().map_or_else(|| label(&value.to_string()), label);
    let row = |row: &Value| match row {
        Value::Array(cells) => cells.iter().map(cell).collect::<Option<String>>(),
        Value::String(cells) if cells.contains(',') => cells.split(',').map(label).collect(),
        Value::String(cells) => Some(cells.replace(' ', "")),
        _ => None,
    };
    let cells = match value {
        Value::String(cells) => cells.clone(),
        Value::Array(rows) if SIZES.contains(&rows.len()) => rows
            .iter()
            .map(|cells| row(cells).filter(|cells| cells.chars().count() == rows.len()))
            .collect::<Option<String>>()?,
        Value::Array(_) => row(value)?,
        _ => return None,
    };
    let is_grid = cells.chars().all(is_cell_char) || value.is_array() || regions_in_a_line(&cells).is_some();
    size_of_line(&cells).filter(|_| is_grid).map(|_| cells)
}
