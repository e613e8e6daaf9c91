//! A puzzle, with any work on it, as one JSON object.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields::{grid_from_line, size_of_line};
use crate::puzzle::polygon::Point;
use crate::puzzle::{
    About, Axis, Cage, Cell, CellSet, Clue, Cracked, Diagonals, Digit, Draft, Entry, Grid, Occurrences, Position,
    Sandwich, grid_name,
};
use crate::search::Solution;
use crate::words::quoted;
use crate::{Error, Result};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    name: Option<String>,
    setter: Option<String>,
    source: Option<String>,
    level: Option<Value>,
    size: Option<usize>,
    givens: Option<String>,
    entries: Option<String>,
    /// Guesses, strikes and text that was not understood, by cell, as typed in the workbook.
    notes: Option<BTreeMap<String, String>>,
    row_sums: Option<Vec<Option<u32>>>,
    col_sums: Option<Vec<Option<u32>>>,
    sandwiches: Option<Vec<SandwichRecord>>,
    cages: Option<Vec<CageRecord>>,
    regions: Option<String>,
    diagonals: Option<Value>,
    runs: Option<Vec<Vec<usize>>>,
    polygons: Option<Vec<Vec<Point>>>,
    solution: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageRecord {
    sum: Option<u32>,
    cells: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SandwichRecord {
    sum: u32,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crusts: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    endpoint_occurrences: Option<String>,
}

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{')
}

/// Reads objects that stand one after another, or in a list.
pub(super) fn read_all(text: &str) -> Result<Vec<Result<Position>>> {
    let mut values = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value.map_err(not_json)? {
            Value::Array(items) => values.extend(items),
            value => values.push(value),
        }
    }
    let several = values.len() > 1;
    let read = |(index, value)| {
        from_value(value).map_err(|error| if several { error.at(format!("puzzle {}", index + 1)) } else { error })
    };
    Ok(values.into_iter().enumerate().map(read).collect())
}

pub(crate) fn read(text: &str) -> Result<Position> {
    from_value(serde_json::from_str(text).map_err(not_json)?)
}

fn not_json(error: serde_json::Error) -> Error {
    Error::invalid(format!("this is not valid JSON: {error}"), "Correct it there")
}

fn from_value(value: Value) -> Result<Position> {
    let remedy = "A puzzle looks like {\"givens\": \"81 characters\", \"cages\": [{\"sum\": 3, \"cells\": [0, 1]}]}";
    let Value::Object(fields) = &value else { return Err(Error::invalid("a puzzle must be a JSON object", remedy)) };
    let mut unknown = Vec::new();
    let record: Record =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&value, &mut |path: serde_ignored::Path| {
            unknown.push(path.to_string())
        }))
        .map_err(|error| Error::invalid(error.inner().to_string(), remedy).at(error.path()))?;
    if let Some(field) = unknown.iter().find(|&field| fields.get(field) != Some(&Value::Null)) {
        return Err(Error::unsupported(
            format!("the field {} is not known, and may be a rule", quoted(field)),
            "Remove it if it is not one",
        ));
    }
    record.into_position()
}

impl Record {
    fn into_position(self) -> Result<Position> {
        let givens = self
            .givens
            .as_deref()
            .ok_or_else(|| Error::invalid("\"givens\" is missing", "Add it, with . for each empty cell"))?;
        let size = self.size.or(size_of_line(givens)).unwrap_or(9);
        let mut draft = Draft::new(size)?;
        draft.givens = grid_from_line(givens, size).map_err(|error| error.at("givens"))?;
        self.add_layout(&mut draft)?;
        self.add_clues(&mut draft)?;
        let level = self.level.map(|level| level.as_str().map_or_else(|| level.to_string(), str::to_owned));
        draft.about = About { name: self.name, setter: self.setter, source: self.source, level };
        let mut position = Position::from(draft.build()?);
        if let Some(entries) = &self.entries {
            let entries = grid_from_line(entries, size).map_err(|error| error.at("entries"))?;
            for cell in entries.filled() {
                position
                    .copy_entry(cell, entries[cell].map(Entry::sure).unwrap_or_default())
                    .map_err(|error| error.at("entries"))?;
            }
        }
        for (name, text) in self.notes.iter().flatten() {
            let cell = position.puzzle.open_cells().iter().find(|&cell| grid_name(size, cell) == *name);
            let cell = cell.ok_or_else(|| {
                Error::invalid(format!("{} is not a cell to fill in", quoted(name)), "Name one like r4c7").at("notes")
            })?;
            position.enter_or_keep(cell, text);
        }
        Ok(position)
    }

    fn add_layout(&self, draft: &mut Draft) -> Result<()> {
        let size = draft.size;
        if let Some(labels) = &self.regions {
            let labels: Vec<String> = labels.chars().map(String::from).collect();
            if labels.len() != size * size {
                let cause = format!("there are {} labels where {} are needed", labels.len(), size * size);
                return Err(Error::invalid(cause, "Give one character for each cell").at("regions"));
            }
            draft.regions = Some(labels);
        }
        draft.diagonals = match &self.diagonals {
            None | Some(Value::Bool(false)) => Diagonals::default(),
            Some(Value::Bool(true)) => Diagonals::BOTH,
            Some(other) => other.as_str().and_then(Diagonals::from_word).ok_or_else(|| {
                Error::invalid(
                    format!("{} is not understood", quoted(&other.to_string())),
                    "Use true, \"main\" or \"anti\"",
                )
                .at("diagonals")
            })?,
        };
        let runs = self.runs.as_ref().map(|runs| runs.iter().map(|run| cells(run, size)).collect::<Result<Vec<_>>>());
        match (&self.polygons, runs.transpose().map_err(|error| error.at("runs"))?) {
            (Some(polygons), runs) => draft.cracked = Some(Cracked::new(size, polygons.clone(), runs)?),
            (None, Some(_)) => {
                return Err(Error::invalid("\"runs\" belong to a cracked board", "Add its \"polygons\""));
            }
            (None, None) => {}
        }
        Ok(())
    }

    fn add_clues(&self, draft: &mut Draft) -> Result<()> {
        let size = draft.size;
        for (axis, sums, field) in [(Axis::Row, &self.row_sums, "row_sums"), (Axis::Column, &self.col_sums, "col_sums")]
        {
            if let Some(sums) = sums {
                draft.add_line_sums(axis, sums).map_err(|error| error.at(field))?;
            }
        }
        for (index, sandwich) in self.sandwiches.iter().flatten().enumerate() {
            let place = format!("sandwich {}", index + 1);
            draft.add(&place, Clue::Sandwich(sandwich.to_sandwich(size).map_err(|error| error.at(&place))?));
        }
        for (index, cage) in self.cages.iter().flatten().enumerate() {
            let place = format!("cage {}", index + 1);
            let cage = cells(&cage.cells, size)
                .and_then(|cells| Cage::new(&cells, cage.sum))
                .map_err(|error| error.at(&place))?;
            draft.add(place, Clue::Cage(cage));
        }
        Ok(())
    }
}

impl SandwichRecord {
    fn to_sandwich(&self, size: usize) -> Result<Sandwich> {
        let digit = |value: u8| {
            Digit::new(value)
                .ok_or_else(|| Error::invalid(format!("the crust {value} is not a digit"), "Use digits of the board"))
        };
        Ok(Sandwich {
            named_crusts: self.crusts.map(|[a, b]| Ok::<_, Error>([digit(a)?, digit(b)?])).transpose()?,
            occurrences: self.endpoint_occurrences.as_deref().map_or(Ok(Occurrences::Any), Occurrences::from_word)?,
            ..Sandwich::new(cells(&self.cells, size)?, self.sum)
        })
    }
}

fn cells(indices: &[usize], size: usize) -> Result<Vec<Cell>> {
    match indices.iter().find(|&&index| index >= size * size) {
        Some(index) => Err(Error::invalid(
            format!("there is no cell {index}"),
            format!("Cells count from 0 to {}", size * size - 1),
        )),
        None => Ok(indices.iter().map(|&index| Cell::from_index(index)).collect()),
    }
}

/// One line of JSON, without a line end. What is absent is left out.
pub(crate) fn write(position: &Position, solution: Option<&Solution>) -> String {
    let puzzle = &position.puzzle;
    let (layout, size, about) = (&puzzle.layout, puzzle.size(), puzzle.about.clone());
    let indices = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect::<Vec<usize>>();
    let sums = |axis| {
        Some(puzzle.line_sums(axis)).filter(|_| puzzle.sandwiches().any(|sandwich| sandwich.ordinary_line().is_some()))
    };
    let entries = Grid::from_fn(|cell| position.entries[cell].sure_digit());
    let noted: CellSet = (puzzle.open_cells() - entries.filled()).filter(|cell| !position.typed(cell).is_empty());
    let sandwich = |sandwich: &Sandwich| SandwichRecord {
        sum: sandwich.sum,
        cells: indices(&sandwich.path),
        crusts: sandwich.named_crusts.map(|crusts| crusts.map(Digit::get)),
        endpoint_occurrences: (sandwich.occurrences != Occurrences::Any)
            .then(|| sandwich.occurrences.word().to_owned()),
    };
    let record = Record {
        name: about.name,
        setter: about.setter,
        source: about.source,
        level: about.level.map(Value::from),
        size: (size != 9).then_some(size),
        givens: Some(puzzle.givens.to_line(size)),
        entries: (!entries.filled().is_empty()).then(|| entries.to_line(size)),
        notes: (!noted.is_empty())
            .then(|| noted.iter().map(|cell| (grid_name(size, cell), position.typed(cell))).collect()),
        row_sums: sums(Axis::Row),
        col_sums: sums(Axis::Column),
        sandwiches: if_any(puzzle.special_sandwiches().map(sandwich)),
        cages: if_any(
            puzzle
                .cages()
                .map(|cage| CageRecord { sum: cage.sum, cells: cage.cells.iter().map(Cell::index).collect() }),
        ),
        regions: puzzle.region_labels().map(String::from_iter),
        diagonals: layout
            .diagonals
            .any()
            .then(|| if layout.diagonals == Diagonals::BOTH { true.into() } else { layout.diagonals.word().into() }),
        runs: layout.cracked.as_ref().map(|cracked| cracked.runs.iter().map(|run| indices(&run.cells)).collect()),
        polygons: layout.cracked.as_ref().map(|cracked| cracked.polygons.clone()),
        solution: solution.map(Solution::to_string),
    };
    let mut object = serde_json::json!(record);
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object.to_string()
}

fn if_any<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<T>>()).filter(|items| !items.is_empty())
}
