//! A puzzle, with any work on it, as one JSON object.

mod foreign;
mod play;

use play::Play;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::fields::{grid_from_line, is_cell_char, size_of_line};
use super::untitled::Untitled;
use super::{Options, link, prose};
use crate::decoration::Decoration;
use crate::grid::polygon::Point;
use crate::grid::{Axis, Cell, Cracked, Diagonals, Digit, Solution, check_size};
use crate::puzzle::{About, Draft, Position, Puzzle};
use crate::rules::{Clue, Setting, Takes, rule_named, unknown_rule};
use crate::words::quoted;
use crate::{Choice, Error, Notice, Result};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    name: Option<String>,
    setter: Option<String>,
    source: Option<String>,
    level: Option<Value>,
    code: Option<String>,
    size: Option<usize>,
    givens: Option<String>,
    #[serde(flatten, skip_deserializing)]
    play: Play,
    row_sums: Option<Vec<Option<u32>>>,
    col_sums: Option<Vec<Option<u32>>>,
    sandwiches: Option<Vec<Map<String, Value>>>,
    cages: Option<Vec<CageRecord>>,
    /// Each has its `rule`, its `cells`, and the rule's parameters.
    clues: Option<Vec<Map<String, Value>>>,
    boxes: Option<bool>,
    regions: Option<String>,
    diagonals: Option<Value>,
    runs: Option<Vec<Vec<usize>>>,
    polygons: Option<Vec<Vec<Point>>>,
    left: Option<Vec<String>>,
    rules_text: Option<String>,
    drawings: Option<Vec<Decoration>>,
    inferred: Option<Vec<String>>,
    drawn: Option<Vec<String>>,
    unexplained: Option<Vec<String>>,
    setters_solution: Option<String>,
    solution: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageRecord {
    sum: Option<u32>,
    cells: Vec<usize>,
}

pub(crate) fn is_json(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{')
}

/// Reads puzzles that stand one after another, or in a list. `None` if the text is not meant as JSON.
pub(crate) fn read_all(
    text: &str,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Option<Result<Vec<Result<Position>>>> {
    if link::is_short_form(text) {
        return Some(Ok(vec![link::read(text, options)]));
    }
    let (text, comments) = foreign::unwrapped(text);
    // The puzzle may be a grid beside the JSON.
    let is_a_row = |line: &&&str| line.matches(is_cell_char).count() > line.matches(char::is_alphabetic).count();
    (comments.iter().filter(is_a_row).count() < 4).then_some(())?;
    let values = serde_json::Deserializer::from_str(&text).into_iter().collect::<serde_json::Result<Vec<Value>>>();
    let values: Vec<Value> = match values {
        Err(error) => return is_json(&text).then(|| Err(not_json(error))),
        Ok(values) if is_json(&text) || values.len() == 1 && values[0].is_array() => {
            values.into_iter().flat_map(foreign::puzzles).collect()
        }
        Ok(_) => return None,
    };
    if let Err(error) =
        comments.iter().try_for_each(|line| prose::refuse_clues(line.trim_start_matches(['#', '/', ' '])))
    {
        return Some(Err(error));
    }
    let (several, mut said) = (values.len() > 1, Vec::new());
    let read = |(index, value)| {
        from_value(value, options, &mut said)
            .map_err(|error| if several { error.at(format!("puzzle {}", index + 1)) } else { error })
    };
    let positions = values.into_iter().enumerate().map(read).collect();
    notices.extend(said.into_iter().take(2).chain(prose::unused(comments)));
    Some(Ok(positions))
}

pub(crate) fn read(text: &str, options: &Options, notices: &mut Vec<Notice>) -> Result<Position> {
    match bare_record(text).map(|record| record.into_position(Draft::new(9)?, None, options, notices)) {
        Some(Ok(position)) => Ok(position),
        _ if link::is_short_form(text) => link::read(text, options),
        _ => from_value(serde_json::from_str(text).map_err(not_json)?, options, notices),
    }
}

/// A faultless puzzle with no game on it, as files of thousands have them. Building its tree would take
/// longer than solving it.
fn bare_record(text: &str) -> Option<Record> {
    let (mut input, mut has_more) = (serde_json::Deserializer::from_str(text), false);
    let mut record: Record = serde_ignored::deserialize(&mut input, |_| has_more = true).ok()?;
    let clues = record.sandwiches.iter_mut().chain(&mut record.clues).flatten();
    clues.flat_map(Map::values_mut).chain(&mut record.level).for_each(make_whole);
    (!has_more && record.givens.is_some() && input.end().is_ok() && text.starts_with('{')).then_some(record)
}

fn not_json(error: serde_json::Error) -> Error {
    Error::invalid(format!("this is not valid JSON: {error}"), "Correct it there")
}

/// Some programs save every number as `18.0`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && number.is_sign_positive() && *number < 1e9)
            .into_iter()
            .for_each(|number| *value = json!(number as u32)),
    }
}

pub(super) fn from_value(mut value: Value, options: &Options, notices: &mut Vec<Notice>) -> Result<Position> {
    if link::is_record(&value) {
        return link::read_record(&value, options);
    }
    if let Some(link) = value["link"].as_str().filter(|_| value["givens"].is_null()) {
        return link::read(link, options);
    }
    make_whole(&mut value);
    let remedy = "A puzzle looks like {\"givens\": \"81 characters\", \"cages\": [{\"sum\": 3, \"cells\": [0, 1]}]}";
    let Value::Object(mut fields) = value else { return Err(Error::invalid("a puzzle must be a JSON object", remedy)) };
    let misfit = |error: serde_path_to_error::Error<serde_json::Error>| {
        Error::invalid(in_plain_words(error.inner()), remedy).at(error.path())
    };
    let cages = foreign::respell(&mut fields, notices)?;
    let play: Map<String, Value> = Play::FIELDS.iter().filter_map(|&field| fields.shift_remove_entry(field)).collect();
    let mut unknown = Vec::new();
    let record = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(
        &fields,
        &mut |path: serde_ignored::Path| unknown.push(path.to_string()),
    ));
    let record = Record { play: serde_path_to_error::deserialize(play).map_err(misfit)?, ..record.map_err(misfit)? };
    let mut draft = Draft::new(9)?;
    for field in unknown.iter().filter(|&field| fields.get(field) != Some(&Value::Null)) {
        options.meet_unknown(&mut draft, "field", field).map_err(|_| {
            Error::unsupported(
                format!("the field {} is not known, and may be a rule", quoted(field)),
                "Remove it if it is not one, or leave it unchecked",
            )
            .offering([Choice::leave_unknown()])
        })?;
    }
    record.into_position(draft, cages, options, notices)
}

/// Serde names the types of the program.
fn in_plain_words(error: &serde_json::Error) -> String {
    let words = [
        ("invalid type: ", "it holds "),
        ("invalid value: ", "it holds "),
        ("invalid length", "its length is"),
        ("struct CageRecord with 2 elements", "a sum and cells"),
        ("struct CageRecord", "a sum and cells"),
        ("a sequence", "a list"),
        ("sequence", "a list"),
        ("a map", "an object"),
        ("map,", "an object,"),
        ("floating point", "the number"),
        ("integer", "the number"),
        ("usize", "a whole number"),
        ("u32", "a whole number"),
        ("u8", "a number up to 255"),
        ("f64", "a number"),
        (", expected", " where there should be"),
    ];
    words.into_iter().fold(error.to_string(), |text, (theirs, ours)| text.replace(theirs, ours))
}

impl Record {
    fn into_position(
        mut self,
        mut draft: Draft,
        cages: Option<Untitled>,
        options: &Options,
        notices: &mut Vec<Notice>,
    ) -> Result<Position> {
        let givens = &self
            .givens
            .take()
            .ok_or_else(|| Error::invalid("\"givens\" is missing", "Add it, with . for each empty cell"))?;
        let size = self.size.or(size_of_line(givens)).unwrap_or(9);
        draft.size = check_size(size)?;
        draft.givens = grid_from_line(givens, size).map_err(|error| error.at("givens"))?;
        self.add_layout(&mut draft)?;
        self.add_clues(&mut draft, options)?;
        notices.extend(
            cages
                .map(|cages| cages.add_to(&mut draft, "the list", options))
                .transpose()
                .map_err(|error| error.at("cages"))?,
        );
        self.left.iter().flatten().for_each(|name| draft.leave(name));
        (draft.shown.text, draft.shown.drawings) = (self.rules_text, self.drawings.unwrap_or_default());
        [draft.shown.inferred, draft.shown.drawn, draft.shown.unexplained] =
            [self.inferred, self.drawn, self.unexplained].map(Option::unwrap_or_default);
        let answer = self.setters_solution.map(|line| grid_from_line(&line, size)).transpose();
        draft.shown.answer = answer.map_err(|error| error.at("setters_solution"))?.map(Solution);
        let level = self.level.map(|level| level.as_str().map_or_else(|| level.to_string(), str::to_owned));
        draft.about = About { name: self.name, setter: self.setter, source: self.source, level, code: self.code };
        let mut position = Position::from(options.build(draft)?);
        self.play.add_to(&mut position)?;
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
        draft.is_boxless = self.boxes == Some(false);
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

    fn add_clues(&self, draft: &mut Draft, options: &Options) -> Result<()> {
        let size = draft.size;
        for (axis, sums, field) in [(Axis::Row, &self.row_sums, "row_sums"), (Axis::Column, &self.col_sums, "col_sums")]
        {
            if let Some(sums) = sums {
                draft.add_line_sums(axis, sums).map_err(|error| error.at(field))?;
            }
        }
        for (noun, records) in [(SANDWICH, &self.sandwiches), ("clue", &self.clues)] {
            for (index, record) in records.iter().flatten().enumerate() {
                let (place, rule) =
                    (format!("{noun} {}", index + 1), record.get("rule").and_then(Value::as_str).unwrap_or(noun));
                let added = match rule_named(rule) {
                    Some(_) => clue(rule, record, size).map(|clue| draft.add(&place, clue)),
                    None => options.meet_unknown(draft, "rule", rule),
                };
                added.map_err(|error| error.at(place))?;
            }
        }
        for (index, cage) in self.cages.iter().flatten().enumerate() {
            let place = format!("cage {}", index + 1);
            let cells = cells(&cage.cells, size).map_err(|error| error.at(&place))?;
            draft.add(place, Clue::cage(cells, cage.sum));
        }
        Ok(())
    }
}

/// The rule that the list `sandwiches` is named for, and so leaves out.
const SANDWICH: &str = "sandwich";
/// How the list `sandwiches` spells a parameter, and how its rule does.
const OCCURRENCES: [&str; 2] = ["endpoint_occurrences", "endpointOccurrences"];

fn clue(rule: &str, record: &Map<String, Value>, size: usize) -> Result<Clue> {
    let listed = |name: &str, value: &Value| {
        cells(
            &serde_json::from_value::<Vec<usize>>(value.clone())
                .map_err(|_| Error::invalid(format!("{name} is not a list of cells"), "Give their numbers, from 0"))?,
            size,
        )
    };
    let mut clue =
        Clue::new(rule, record.get("cells").map(|value| listed("cells", value)).transpose()?.unwrap_or_default())?;
    for (name, value) in
        record.iter().filter(|(name, value)| !value.is_null() && !["rule", "cells"].contains(&name.as_str()))
    {
        let name = if name == OCCURRENCES[0] { OCCURRENCES[1] } else { name };
        let takes = clue
            .index(name)
            .map(|index| clue.rule.parameters[index].takes)
            .ok_or_else(|| unknown_rule("parameter", name))?;
        let digit = |value: &Value| Digit::new(value.as_u64()?.try_into().ok()?);
        let setting = match takes {
            Takes::Number => value.as_u64().and_then(|number| number.try_into().ok()).map(Setting::Number),
            Takes::Word(_) => value.as_str().map(|word| Setting::Word(word.to_owned())),
            Takes::Flag => value.as_bool().map(Setting::Flag),
            Takes::Cells => Some(Setting::Cells(listed(name, value)?)),
            Takes::Digits => value.as_array().and_then(|items| items.iter().map(digit).collect()).map(Setting::Digits),
        };
        clue = clue.with(name, setting.ok_or_else(|| takes.refusal(name))?)?;
    }
    Ok(clue)
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

fn clue_record(clue: &Clue) -> Map<String, Value> {
    let value = |setting: &Setting| match setting {
        Setting::Number(number) => json!(number),
        Setting::Word(word) => json!(word),
        Setting::Flag(is_on) => json!(is_on),
        Setting::Cells(cells) => json!(indices(cells)),
        Setting::Digits(digits) => digits.iter().map(|digit| digit.get()).collect(),
    };
    let head = [("rule", json!(clue.rule())), ("cells", json!(indices(&clue.cells)))]
        .into_iter()
        .filter(|(name, value)| *value != json!([]) && !(*name == "rule" && clue.rule() == SANDWICH));
    let settings = clue
        .settings()
        .map(|(name, setting)| (if name == OCCURRENCES[1] { OCCURRENCES[0] } else { name }, value(setting)));
    head.chain(settings).map(|(name, value)| (name.to_owned(), value)).collect()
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

impl Position {
    /// The puzzle and the game on it as one line of JSON, with a `solution` if one is given.
    pub fn to_json(&self, solution: Option<&Solution>) -> String {
        write(self, solution.map(Solution::to_string))
    }
}

/// What is absent is left out.
fn write(position: &Position, solution: Option<String>) -> String {
    let puzzle = &position.puzzle;
    let (layout, size, about) = (&puzzle.layout, puzzle.size(), puzzle.about.clone());
    let sums = |axis| Some(puzzle.line_sums(axis)).filter(|_| puzzle.has_line_sums());
    let record = Record {
        name: about.name,
        setter: about.setter,
        source: about.source,
        code: about.code,
        level: about.level.map(Value::from),
        size: (size != 9).then_some(size),
        givens: Some(puzzle.givens.to_line(size)),
        play: Play::of(position),
        row_sums: sums(Axis::Row),
        col_sums: sums(Axis::Column),
        sandwiches: if_any(puzzle.spelt_clues().filter(|clue| clue.rule() == SANDWICH).map(clue_record)),
        clues: if_any(puzzle.spelt_clues().filter(|clue| clue.rule() != SANDWICH).map(clue_record)),
        boxes: layout.regions.is_empty().then_some(false),
        left: if_any(puzzle.left().iter().cloned()),
        rules_text: puzzle.shown.text.clone(),
        drawings: if_any(puzzle.shown.drawings.iter().cloned()),
        inferred: if_any(puzzle.inferred().iter().cloned()),
        drawn: if_any(puzzle.shown.drawn.iter().cloned()),
        unexplained: if_any(puzzle.shown.unexplained.iter().cloned()),
        setters_solution: puzzle.shown.answer.map(|answer| answer.to_string()),
        cages: if_any(
            puzzle
                .cages()
                .into_iter()
                .map(|cage| CageRecord { sum: cage.sum, cells: cage.cells.iter().map(Cell::index).collect() }),
        ),
        regions: puzzle.region_labels().map(String::from_iter),
        diagonals: Some(puzzle.diagonals())
            .filter(|diagonals| diagonals.any())
            .map(|diagonals| if diagonals == Diagonals::BOTH { true.into() } else { diagonals.word().into() }),
        runs: layout.cracked.as_ref().map(|cracked| cracked.runs.iter().map(|run| indices(&run.cells)).collect()),
        polygons: layout.cracked.as_ref().map(|cracked| cracked.polygons.clone()),
        solution,
    };
    without_nulls(json!(record)).to_string()
}

/// The game alone, unless there is none.
pub(crate) fn write_play(position: &Position) -> Option<String> {
    Some(without_nulls(json!(Play::of(position)))).filter(|play| *play != json!({})).map(|play| play.to_string())
}

/// Reads what [`write_play`] wrote.
pub(crate) fn read_play(text: &str, puzzle: &Puzzle) -> Result<Position> {
    let mut position = Position::from(puzzle.clone());
    serde_json::from_str::<Play>(text).map_err(not_json)?.add_to(&mut position)?;
    Ok(position)
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
        fields.entry("bookmark").and_modify(|bookmark| *bookmark = without_nulls(bookmark.take()));
    }
    object
}

fn if_any<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<T>>()).filter(|items| !items.is_empty())
}
