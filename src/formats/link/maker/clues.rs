//! The rules that SudokuMaker's numbers stand for.

use serde_json::Value;

use super::{Constraint, list};
use crate::Result;
use crate::formats::link::fields::{damaged, digit, items, lacks, number};
use crate::grid::{Cell, Digit, cell_at};
use crate::rules::{Clue, Setting, marked_pairs};

const OF_THE_BOARD: [(u32, &str); 4] =
    [(12, "anti-king"), (13, "anti-knight"), (14, "disjoint-groups"), (15, "non-consecutive")];
const OF_CELLS: [(u32, &str); 7] = [
    (100, "even"),
    (101, "odd"),
    (102, "maximum"),
    (103, "minimum"),
    (305, "regions"),
    (600, "row-index"),
    (601, "column-index"),
];
const OF_LINES: [(u32, &str); 8] = [
    (400, "renban"),
    (401, "whispers"),
    (402, "palindrome"),
    (403, "between"),
    (404, "region-sum"),
    (405, "sequence"),
    (407, "lockout"),
    (409, "double-arrow"),
];
const FROM_OUTSIDE: [(u32, &str); 5] =
    [(500, "little-killer"), (501, "sandwich"), (502, "x-sum"), (503, "skyscraper"), (504, "numbered-room")];
/// The groups of digits of each line that we know, with bit d for digit d.
const OF_GROUPS: [(&[u32], &str); 3] =
    [(&[14, 112, 896], "entropic"), (&[146, 292, 584], "modular"), (&[340, 682], "parity-line")];

impl Constraint<'_> {
    /// Whether it bars some value from unmarked pairs that no rule of ours does.
    pub(super) fn has_a_twist(&self, kind: u32) -> bool {
        items(&self.fields["negative"]).any(|value| negative(kind, value).is_none())
    }

    /// `None` for a rule that we lack.
    pub(super) fn clues(&self, kind: u32) -> Result<Option<Vec<Clue>>> {
        let (fields, size) = (self.fields, self.size);
        let named = |table: &[(u32, &'static str)]| table.iter().find(|(own, _)| *own == kind).map(|&(_, name)| name);
        let each = |field: &str, clue: &dyn Fn(&Value) -> Result<Vec<Clue>>| {
            let clues = list(fields, field)?.iter().map(clue).collect::<Result<Vec<_>>>()?.concat();
            Ok::<_, crate::Error>(clues.into_iter().filter(|clue| !clue.cells.is_empty()).collect::<Vec<Clue>>())
        };
        let lines = |field: &str, rule: &str| each(field, &|line| Ok(vec![Clue::new(rule, self.cells(line)?)?]));
        let mut groups: Vec<u32> = items(&fields["groups"]).filter_map(number).collect();
        groups.sort_unstable();
        Ok(Some(match kind {
            _ if let Some(rule) = named(&OF_THE_BOARD) => vec![Clue::new(rule, [])?],
            _ if let Some(rule) = named(&OF_CELLS) => {
                let cells = self.cells(fields.get("cells").ok_or_else(|| lacks("cells"))?)?;
                if cells.is_empty() { Vec::new() } else { vec![Clue::new(rule, cells)?] }
            }
            404 if fields["singleRegionTotals"] == true => return Ok(None),
            401 => {
                let gap = Setting::Number(number(&fields["minDifference"]).ok_or_else(|| lacks("minDifference"))?);
                lines("lines", "whispers")?
                    .into_iter()
                    .map(|clue| clue.with("gap", gap.clone()))
                    .collect::<Result<_>>()?
            }
            _ if let Some(rule) = named(&OF_LINES) => lines("lines", rule)?,
            406 if let Some((_, rule)) = OF_GROUPS.iter().find(|(own, _)| size == 9 && *own == groups) => {
                lines("lines", rule)?
            }
            300 => lines("thermometers", if fields["slow"] == true { "slow-thermo" } else { "thermo" })?,
            302 => lines("groups", "clone")?,
            301 => each("cages", &|cage| {
                let sum = number(cage.get("value").ok_or_else(|| lacks("value"))?).filter(|&sum| sum > 0);
                Ok(vec![Clue::cage(self.cells(cage.get("cells").ok_or_else(|| lacks("cells"))?)?, sum)])
            })?,
            200..=202 => {
                let relation = ["difference", "ratio", "sum"][kind as usize - 200];
                let dots = each("clues", &|clue| {
                    Ok(vec![marked_pairs(relation, required(clue, "value")?, self.edge(required(clue, "edge")?)?)?])
                })?;
                let is_strict = Setting::Flag(
                    kind != 202
                        && !["overrideNegativeRatios", "overrideNegativeDifferences"]
                            .iter()
                            .any(|name| fields[name] == true),
                );
                let negatives = items(&fields["negative"]).filter_map(|value| negative(kind, value));
                let negative = |marks: &str| {
                    Clue::new("all-given", [])?
                        .with("marks", Setting::Word(marks.to_owned()))?
                        .with("strict", is_strict.clone())
                };
                [dots, negatives.map(negative).collect::<Result<_>>()?].concat()
            }
            303 => each("clues", &|clue| {
                let corner = required(clue, "corner")? as usize;
                let (row, column) = (corner / (size + 1), corner % (size + 1));
                let round = (row.saturating_sub(1)..size.min(row + 1)).flat_map(|row| {
                    (column.saturating_sub(1)..size.min(column + 1)).map(move |column| cell_at(size, row, column))
                });
                let digits: Vec<Digit> = list(clue, "digits")?.iter().filter_map(digit).collect();
                (!digits.is_empty())
                    .then(|| Clue::new("quadruple", round)?.with("digits", Setting::Digits(digits)))
                    .into_iter()
                    .collect()
            })?,
            408 => each("bulbsWithArrows", &|item| {
                let bulb = self.cells(item.get("bulbCells").ok_or_else(|| lacks("bulbCells"))?)?;
                let arrow = |line: &Value| {
                    Clue::new("arrow", self.cells(line)?.into_iter().skip(1))?
                        .with("bulb", Setting::Cells(bulb.clone()))
                };
                list(item, "arrows")?.iter().map(arrow).collect()
            })?,
            _ if let Some(rule) = named(&FROM_OUTSIDE) => each("clues", &|item| {
                let clue = Clue::new(rule, self.ray(item)?)?;
                let name = clue.rule.parameters[0].names[0];
                // A clue may have no number yet, but then it has no other field that could be one.
                let is_a_slip = item
                    .as_object()
                    .is_some_and(|fields| fields.keys().any(|key| !["outerCell", "diagonal"].contains(&key.as_str())));
                item.get("value").or((!is_a_slip).then_some(item)).ok_or_else(|| lacks("value"))?;
                number(&item["value"]).map(|value| clue.with(name, Setting::Number(value))).into_iter().collect()
            })?,
            _ => return Ok(None),
        }))
    }

    fn edge(&self, edge: u32) -> Result<Vec<Cell>> {
        let (size, edge) = (self.size, edge as usize);
        let (first, stride) = match (edge / (2 * size) * size, edge % (2 * size)) {
            (start, column) if column < size => ((start + column).wrapping_sub(1), 1),
            (start, column) => (start + column - size, size),
        };
        self.cells(&serde_json::json!([first, first.saturating_add(stride)]))
    }

    /// The cells that a clue outside the board looks along.
    fn ray(&self, clue: &Value) -> Result<Vec<Cell>> {
        let (size, outer) = (self.size as i64, i64::from(required(clue, "outerCell")?));
        let (start, slope) =
            ([outer / (size + 2) - 1, outer % (size + 2) - 1], clue["diagonal"].as_i64().map(i64::signum));
        let ways = slope.map_or(vec![[0, 1], [0, -1], [1, 0], [-1, 0]], |slope| vec![[-slope, 1], [slope, -1]]);
        let along = |way: [i64; 2]| -> Vec<Cell> {
            let places = (1..=size).map(|steps| [0, 1].map(|axis| start[axis] + steps * way[axis]));
            let places = places.take_while(|place| place.iter().all(|at| (0..size).contains(at)));
            places.map(|[row, column]| cell_at(self.size, row as usize, column as usize)).collect()
        };
        ways.into_iter().map(along).find(|cells| !cells.is_empty()).ok_or_else(damaged)
    }
}

/// The marks that are all given, where unmarked pairs may not have this value.
fn negative(kind: u32, value: &Value) -> Option<&'static str> {
    [(200, 1, "white"), (201, 2, "black"), (202, 10, "x"), (202, 5, "v")]
        .into_iter()
        .find(|own| own.0 == kind && *value == own.1)
        .map(|own| own.2)
}

fn required(item: &Value, field: &str) -> Result<u32> {
    number(&item[field]).ok_or_else(|| lacks(field))
}
