//! What the keys of a link state.

use serde_json::{Map, Value};

use super::{drawings, point};
use crate::decoration::{BLACK, Decoration, WHITE, centre};
use crate::formats::link::OURS;
use crate::formats::link::doubt::{self, Published};
use crate::formats::link::fields::{digit, is_set, items, lacks, number, text};
use crate::formats::{FOG, Options};
use crate::grid::{
    Cell, CellSet, Diagonals, Digit, DigitSet, Grid, GroupKind, Layout, Solution, cell_at, grid_name, parse_cell,
};
use crate::puzzle::{About, Draft, Entry, Position};
use crate::rules::{Clue, Form, Key, KeyForm, RULES, Rule, Setting, Takes};
use crate::words::each_once;
use crate::{Error, Result};

/// These are read apart from the rules, or say nothing of the digits.
const NOT_CLUES: [&str; 14] = [
    "size",
    "metadata",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "diagonal+",
    "diagonal-",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

pub(in crate::formats::link) fn position(record: &Map<String, Value>, options: &Options) -> Result<Position> {
    let field = |key: &str| record.get(key).unwrap_or(&Value::Null);
    let grid: Vec<&Value> = items(field("grid")).flat_map(items).collect();
    let mut draft = Draft::new(number(field("size")).map_or(grid.len().isqrt(), |size| size as usize))?;
    if grid.len() != draft.size * draft.size {
        return Err(Error::invalid("the link's grid does not have a cell for each place", "Copy the whole link again"));
    }
    let about = |key: &str, other: &str| text(field(key)).or_else(|| text(&field("metadata")[other]));
    draft.about = About { name: about("title", "title"), setter: about("author", "author"), ..About::default() };
    draft.shown.text = about("ruleset", "rules");
    draft.diagonals = Diagonals { main: is_set(field("diagonal-")), anti: is_set(field("diagonal+")) };
    add_grid(&mut draft, &grid)?;
    let negatives = items(field("negative")).map(|word| (word.as_str().unwrap_or_default(), &Value::Bool(true), true));
    let keys = record
        .iter()
        .filter(|(key, value)| is_set(value) && !NOT_CLUES.contains(&key.as_str()))
        .map(|(key, value)| (key.as_str(), value, false));
    for (key, value, is_negative) in keys.chain(negatives).filter(|(key, ..)| !drawings::KEYS.contains(key)) {
        match known_keys().find(|(_, known)| known.name == key && is_negative == (known.form == KeyForm::Negative)) {
            Some((rule, key)) => add_clues(&mut draft, rule, key, value)?,
            None if key.starts_with(FOG) && !options.leave.iter().any(|left| left == key) => {
                options.meet_fog(&mut draft)?
            }
            None => options.meet_unknown(&mut draft, "key", key)?,
        }
    }
    leave_other_negatives(&mut draft);
    drawings::read(record, &grid, &mut draft, options)?;
    let stored: Option<Vec<Digit>> = items(field("solution")).map(digit).collect();
    let stored =
        stored.filter(|digits| digits.len() == grid.len() && digits.iter().all(|digit| digit.index() < draft.size));
    let stored = stored.map(|digits| Grid::from_fn(|cell| digits.get(cell.index()).copied()));
    // A link of ours states its whole puzzle, and says how the words that we added to it end.
    let ours = &field("metadata")[OURS];
    let setters = ours["added"]
        .as_str()
        .and_then(|added| Some(draft.shown.text.as_ref()?.strip_suffix(added)?.trim_end().to_owned()));
    let puzzle = match setters {
        Some(setters) => {
            draft.shown.text = text(&setters.into());
            items(&ours["left"]).filter_map(text).for_each(|name| draft.leave(&name));
            draft.shown.answer = stored.map(Solution);
            options.build(draft)?
        }
        None => doubt::build(Published { draft, stored, may_be_stale: true, switches: Vec::new() }, options)?,
    };
    let mut position = Position::from(puzzle);
    for cell in position.puzzle.open_cells() {
        position.entries[cell] = progress(grid[cell.index()], position.puzzle.digits());
    }
    // A board that is filled right up has the setter's answer in it, which nobody asked to see.
    Ok(if position.digits().filled() == position.puzzle.layout.cells() { position.puzzle.into() } else { position })
}

/// A negative bars the values that dots of its colour have. We know only the usual one.
fn leave_other_negatives(draft: &mut Draft) {
    for colour in ["white", "black"].map(|colour| Setting::Word(colour.to_owned())) {
        let is_negative = |clue: &Clue| clue.get("marks") == Some(&colour);
        let dots = draft
            .clues()
            .filter(|clue| clue.get("colour") == Some(&colour))
            .filter_map(|dot| dot.clone().settled(draft.size).ok());
        let are_usual: Vec<bool> = dots.map(|dot| dot.get("value").is_none()).collect();
        if are_usual.contains(&false) && draft.clues().any(is_negative) {
            draft.clues.retain(|(_, clue)| are_usual.contains(&true) || !is_negative(clue));
            draft.leave("that all numbered dots are given");
        }
    }
}

fn known_keys() -> impl Iterator<Item = (&'static Rule, Key)> {
    RULES.iter().flat_map(|&rule| rule.keys.iter().map(move |key| (rule, *key)))
}

fn add_grid(draft: &mut Draft, grid: &[&Value]) -> Result<()> {
    let (size, plain) = (draft.size, Layout::plain(draft.size));
    let mut regions: std::collections::BTreeMap<u32, CellSet> = std::collections::BTreeMap::new();
    let in_grid: Vec<(&Rule, Key)> = known_keys().filter(|(_, key)| key.form == KeyForm::InGrid).collect();
    for (cell, record) in CellSet::board(size).iter().zip(grid) {
        if record["given"] == true && is_set(&record["value"]) && record["value"] != 0 {
            let fault =
                || crate::formats::fields::not_a_digit(&record["value"].to_string(), size).at(grid_name(size, cell));
            draft.givens[cell] = Some(digit(&record["value"]).ok_or_else(fault)?);
        }
        let region = record.get("region").map_or(Some(plain.region_of(cell) as u32), number);
        region.into_iter().for_each(|region| regions.entry(region).or_default().insert(cell));
        for &(rule, Key { name: key, .. }) in &in_grid {
            let digits: Vec<Digit> = items(&record[key]).filter_map(digit).collect();
            if !digits.is_empty() && draft.givens[cell].is_none() {
                draft.add(key, Clue::of(rule, "", [cell]).with(rule.parameters[0].names[0], Setting::Digits(digits))?);
            }
        }
    }
    // A board with no boxes is often stored with its rows for regions.
    let is_line = |cells: &CellSet| {
        plain.groups.iter().any(|line| matches!(line.kind, GroupKind::Line(_)) && line.cells == *cells)
    };
    let regions: Vec<CellSet> = regions.into_values().collect();
    if regions.len() == size && regions.iter().all(|cells| cells.len() == size) && !regions.iter().all(is_line) {
        draft.set_regions(&regions);
        return Ok(());
    }
    draft.is_boxless = true;
    for cells in regions.into_iter().filter(|cells| !is_line(cells) && (2..=size).contains(&cells.len())) {
        draft.add("region", Clue::new("regions", cells)?);
    }
    Ok(())
}

/// The person's digit, or else the list of their centre marks. Corner marks say nothing of the other digits.
fn progress(record: &Value, digits: DigitSet) -> Entry {
    let [listed, given] = ["centerPencilMarks", "givenPencilMarks"]
        .map(|key| items(&record[key]).filter_map(digit).collect::<DigitSet>());
    let listed = if listed == given { DigitSet::EMPTY } else { listed & digits };
    match digit(&record["value"]).filter(|&digit| digits.contains(digit)) {
        Some(digit) => Entry::sure(digit),
        None => Entry { listed, ..Entry::default() }.as_input(digits),
    }
}

fn add_clues(draft: &mut Draft, rule: &'static Rule, key: Key, value: &Value) -> Result<()> {
    if rule.form == Form::Board {
        draft.add(key.name, Clue::of(rule, key.preset, []));
    } else if !value.is_array() {
        return Err(Error::invalid("it is not a list", "Export the link again").at(key.name));
    }
    for (index, item) in items(value).enumerate().filter(|_| rule.form != Form::Board) {
        let place = format!("{} {}", key.name, index + 1);
        for clue in clues(draft, rule, key, item).map_err(|error| error.at(&place))? {
            let earlier = draft.clues.iter().map(|(_, clue)| clue);
            clue.free_to_cross(earlier).into_iter().for_each(|clue| draft.add(&place, clue));
        }
    }
    Ok(())
}

fn clues(draft: &mut Draft, rule: &'static Rule, key: Key, item: &Value) -> Result<Vec<Clue>> {
    let (size, Key { name: key, form, preset, .. }) = (draft.size, key);
    check_fields(rule, form, item)?;
    let cell = |name: &Value| parse_cell(name.as_str().unwrap_or_default(), size);
    let cells = |list: &Value| items(list).map(cell).collect::<Result<Vec<Cell>>>();
    let lines = || items(&item["lines"]).map(cells).filter(|line| line.as_ref().map_or(true, |line| line.len() > 1));
    let mut base = Clue::of(rule, preset, []);
    for (field, takes) in [("values", Takes::Digits), ("cloneCells", Takes::Cells), ("cells", Takes::Cells)] {
        let parameter = rule.parameters.iter().find(|parameter| parameter.takes == takes);
        if let Some(parameter) =
            parameter.filter(|_| item[field].is_array() && (field != "cells" || form == KeyForm::Arrows))
        {
            let digits = || Setting::Digits(items(&item[field]).filter_map(digit).collect());
            base = base.with(
                parameter.names[0],
                if takes == Takes::Digits { digits() } else { Setting::Cells(cells(&item[field])?) },
            )?;
        }
    }
    let valued =
        rule.parameters.iter().zip(&base.settings).find(|(parameter, setting)| {
            setting.is_none() && matches!(parameter.takes, Takes::Number | Takes::Word(_))
        });
    if let Some((&parameter, _)) = valued {
        let setting = if parameter.takes == Takes::Number {
            number(&item["value"]).map(Setting::Number)
        } else {
            text(&item["value"]).map(Setting::Word)
        };
        match (setting, text(&item["value"])) {
            // Other solvers take a cage of 0 for one with no sum.
            (Some(Setting::Number(0)), _) if rule.form == Form::Shape => {}
            (Some(setting), _) => base = base.with(parameter.names[0], setting)?,
            (None, None) if !parameter.is_required => {}
            // A clue with a sign for a number, or with none, is only a drawing of something.
            (None, label) => {
                let place =
                    point(&item["cell"]).or(items(&item["cells"]).find_map(point).map(|[x, y]| [x - 0.25, y - 0.3]));
                draft.shown.drawings.extend(place.zip(label).map(|(at, label)| Decoration::text(at, label, 0.3)));
                if parameter.is_required {
                    return Ok(Vec::new());
                }
            }
        }
    }
    let paths: Vec<Vec<Cell>> = match form {
        KeyForm::Lines => lines().collect::<Result<_>>()?,
        KeyForm::Arrows => lines().map(|line| Ok(line?[1..].to_vec())).collect::<Result<_>>()?,
        KeyForm::EachCell => vec![vec![cell(&item["cell"])?]],
        KeyForm::Outside | KeyForm::Diagonal => vec![
            ray(item, size)
                .ok_or_else(|| Error::invalid(format!("the {key} does not point into the board"), "Move it"))?,
        ],
        KeyForm::Cells | KeyForm::Groups | KeyForm::Flag | KeyForm::Negative | KeyForm::InGrid => {
            vec![each_once(cells(&item["cells"])?)]
        }
    };
    if paths.is_empty() && form == KeyForm::Arrows {
        draft.shown.drawings.extend(
            cells(&item["cells"])?
                .into_iter()
                .map(|cell| Decoration::circle(centre(size, cell), 0.76, WHITE, Some(BLACK))),
        );
    }
    Ok(paths.into_iter().filter(|cells| !cells.is_empty()).map(|cells| Clue { cells, ..base.clone() }).collect())
}

/// One letter changed in a link can misspell a field of every clue.
fn check_fields(rule: &Rule, form: KeyForm, item: &Value) -> Result<()> {
    const KNOWN: [&str; 7] = ["lines", "cells", "cell", "value", "values", "cloneCells", "direction"];
    let takes = |takes: Takes| rule.parameters.iter().any(|parameter| parameter.takes == takes);
    let needed: &[&str] = match form {
        KeyForm::Lines => &["lines"],
        KeyForm::Arrows => &["cells", "lines"],
        KeyForm::EachCell | KeyForm::Outside => &["cell"],
        KeyForm::Diagonal => &["cell", "direction"],
        KeyForm::Cells if takes(Takes::Cells) => &["cells", "cloneCells"],
        _ => &["cells"],
    };
    // A value may be missing, and scripts add fields of their own. But one with a number in it was the value.
    let is_a_slip = |(name, value): (&String, &Value)| {
        !KNOWN.contains(&name.as_str())
            && !["width", "size", "angle"].contains(&name.as_str())
            && (number(value).is_some() || value == "X" || value == "V")
    };
    let is_misspelt =
        item.get("value").is_none() && item.as_object().is_some_and(|fields| fields.iter().any(is_a_slip));
    let missing = needed.iter().copied().find(|field| item.get(field).is_none()).or(is_misspelt.then_some("value"));
    missing.map_or(Ok(()), |field| Err(lacks(field)))
}

/// The cells that a clue outside the board points along.
fn ray(item: &Value, size: usize) -> Option<Vec<Cell>> {
    let (start, is_on) = (point(&item["cell"])?, |at: &f64| (0.0..size as f64).contains(at));
    let inwards = start.map(|at| if is_on(&at) { 0.0 } else { -at.signum() });
    let slant = |letters: &str| {
        [if letters.contains('R') { 1.0 } else { -1.0 }, if letters.contains('D') { 1.0 } else { -1.0 }]
    };
    let stride = item["direction"].as_str().map_or(inwards, slant);
    let points = (1..=size)
        .map(|steps| [0, 1].map(|axis| start[axis] + steps as f64 * stride[axis]))
        .take_while(|point| point.iter().all(is_on));
    Some(points.map(|[x, y]| cell_at(size, y as usize, x as usize)).collect::<Vec<Cell>>())
        .filter(|cells| !cells.is_empty() && stride != [0.0; 2])
}
