//! SudokuMaker's puzzles, which have a number for each rule. Their scripts are named and never run.

use serde_json::Value;

use super::doubt::{self, Published};
use super::fields::{colour, damaged, digit, is_set, items, lacks, length, number, other_board, text, upright};
use crate::Result;
use crate::decoration::{BLACK, Decoration, Pattern, SILVER, centre, on_white};
use crate::formats::Options;
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Digit, Grid, SIZES, cell_at};
use crate::puzzle::{About, Draft, Entry, Position};
use crate::rules::{Clue, Setting, marked_pairs};
use crate::words::{each_once, quoted, shortened};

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

pub(super) fn position(puzzle: &Value, options: &Options) -> Result<Position> {
    let constraints: Vec<&Value> =
        items(&puzzle["constraints"]).filter(|constraint| constraint["disabled"] != true).collect();
    let size = board_size(puzzle, &constraints)?;
    let cells = puzzle["cells"].as_array().filter(|cells| cells.len() <= size * size).ok_or_else(damaged)?;
    let value = |cell: Cell| digit(&cells.get(cell.index())?["value"]).filter(|digit| digit.index() < size);
    let mut draft = Draft::new(size)?;
    draft.givens = Grid::from_fn(|cell| value(cell).filter(|_| cells[cell.index()]["given"] == true));
    draft.about = About { name: text(&puzzle["name"]), setter: text(&puzzle["author"]), ..About::default() };
    (draft.shown.text, draft.is_boxless) = (text(&puzzle["comment"]), true);
    for (place, constraint) in (1..).zip(constraints) {
        Constraint { fields: constraint, size }
            .add_to(&mut draft, options)
            .map_err(|error| error.at(format!("constraint {place}")))?;
    }
    // Digits that fill the board are the setter's answer, and fewer are someone's work.
    let stored = Some(Grid::from_fn(value)).filter(|grid| grid.filled() == CellSet::board(size));
    let mut position = Position::from(doubt::build(Published { draft, stored, switches: Vec::new() }, options)?);
    for cell in position.puzzle.open_cells().iter().filter(|_| stored.is_none()) {
        position.entries[cell] = value(cell).map(Entry::sure).unwrap_or_default();
    }
    Ok(position)
}

fn board_size(puzzle: &Value, constraints: &[&Value]) -> Result<usize> {
    let field = |name: &str, usual: usize| number(&puzzle[name]).map_or(usual, |number| number as usize);
    let size = field("size", 9);
    let [width, height, least] = [field("width", size), field("height", size), field("minDigit", 1)];
    let most = field("maxDigit", if puzzle["type"] == "custom" { 9 } else { width });
    if width != height || !SIZES.contains(&width) {
        Err(other_board(&format!("a board of {height}×{width}")))
    } else if (least, most) != (1, width) {
        Err(other_board(&format!("the digits {least} to {most} on a board of {width}×{width}")))
    } else if puzzle["type"] == "custom" && constraints.iter().all(|constraint| constraint["type"] != 2003) {
        Err(other_board("rows and columns in which digits may repeat"))
    } else {
        Ok(width)
    }
}

struct Constraint<'a> {
    fields: &'a Value,
    size: usize,
}

impl Constraint<'_> {
    fn add_to(&self, draft: &mut Draft, options: &Options) -> Result<()> {
        match number(&self.fields["type"]).ok_or_else(|| lacks("type"))? {
            0 | 2003 => {}
            1 => self.add_regions(draft)?,
            10 => draft.diagonals.main = true,
            11 => draft.diagonals.anti = true,
            2000..=2002 => draft.shown.drawings.extend(self.drawings()?),
            4000 | 4001 => options.meet_unknown(draft, "rule", "fog")?,
            kind => {
                let clues = self.clues(kind)?;
                if clues.is_none() || self.has_a_twist(kind) {
                    let name = text(&self.fields["name"]).or(text(&self.fields["definition"]["name"]));
                    draft.leave(&name.map_or(format!("SudokuMaker's rule {kind}"), |name| {
                        format!("the rule {}", quoted(&shortened(&name, 60)))
                    }));
                }
                // The setter's words speak of the setter's colours.
                if clues.is_none()
                    || (draft.shown.text.is_some() && matches!(kind, 305 | 400..=402 | 404..=406 | 600 | 601))
                {
                    draft.shown.drawings.extend(self.drawings()?);
                    draft.shown.drawn = each_once(
                        draft.shown.drawn.drain(..).chain(clues.iter().flatten().map(|clue| clue.rule().to_owned())),
                    );
                }
                for clue in clues.into_iter().flatten() {
                    clue.free_to_cross(draft.clues()).into_iter().for_each(|clue| draft.add_clue(clue));
                }
            }
        }
        Ok(())
    }

    /// Whether it bars some value from unmarked pairs that no rule of ours does.
    fn has_a_twist(&self, kind: u32) -> bool {
        items(&self.fields["negative"]).any(|value| negative(kind, value).is_none())
    }

    fn add_regions(&self, draft: &mut Draft) -> Result<()> {
        let labels = list(self.fields, "regions")?;
        let region = |label: &Value| CellSet::board(self.size).filter(|cell| labels.get(cell.index()) == Some(label));
        let regions = each_once(labels.iter().take(self.size * self.size).filter(|label| **label != -1).map(region));
        if regions.len() == self.size && regions.iter().all(|cells| cells.len() == self.size) && draft.is_boxless {
            draft.is_boxless = false;
            draft.set_regions(&regions);
            return Ok(());
        }
        let regions = regions.into_iter().filter(|cells| (2..=self.size).contains(&cells.len()));
        regions.map(|cells| Clue::new("regions", cells)).try_for_each(|clue| clue.map(|clue| draft.add_clue(clue)))
    }

    /// `None` for a rule that we lack.
    fn clues(&self, kind: u32) -> Result<Option<Vec<Clue>>> {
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
                // One with no number is only a mark.
                number(&item["value"]).map(|value| clue.with(name, Setting::Number(value))).into_iter().collect()
            })?,
            _ => return Ok(None),
        }))
    }

    fn cells(&self, numbers: &Value) -> Result<Vec<Cell>> {
        let cell = |value: &Value| {
            Some(number(value)? as usize).filter(|&index| index < self.size * self.size).map(Cell::from_index)
        };
        numbers.as_array().and_then(|numbers| numbers.iter().map(cell).collect()).ok_or_else(damaged)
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

    /// Its lines, cells, cages and symbols, in its own style.
    fn drawings(&self) -> Result<Vec<Decoration>> {
        let (fields, style) = (self.fields, &self.fields["style"]);
        let ink = style.get("color").map_or(Some(SILVER), colour);
        let point = |at: &Value| {
            if at.is_object() { Some([length(&at["x"])?, length(&at["y"])?]) } else { point_of_cell(at, self.size) }
        };
        let mut drawings = Vec::new();
        for line in items(&fields["lines"]) {
            let (points, width) = (
                items(line).map(point).collect::<Option<_>>().ok_or_else(damaged)?,
                length(&style["thickness"]).unwrap_or(0.15),
            );
            drawings.extend(ink.map(|colour| Decoration::Line { points, colour, width, pattern: Pattern::Solid }));
        }
        for cage in items(&fields["cages"]) {
            let (cells, label) = (
                self.cells(&cage["cells"])?.into_iter().map(Cell::index).collect(),
                text(&cage["value"]).unwrap_or_default(),
            );
            drawings.push(Decoration::Outline {
                cells,
                label,
                colour: colour(&style["cage"]["color"]).filter(|&edge| edge != BLACK),
            });
        }
        if let Some(ink) = ink.filter(|_| is_set(&fields["cells"])) {
            drawings.push(Decoration::tint(self.cells(&fields["cells"])?, on_white(ink)));
        }
        for symbol in items(&fields["symbols"]) {
            let at = length(&symbol[0]).zip(length(&symbol[1])).ok_or_else(damaged)?;
            let drawing = self::symbol(at.into(), &fields["params"][number(&symbol[2]).unwrap_or_default() as usize]);
            drawings.extend(drawing.map(|drawing| super::pad::as_tint(&drawing, self.size).unwrap_or(drawing)));
        }
        Ok(drawings)
    }
}

fn point_of_cell(index: &Value, size: usize) -> Option<Point> {
    Some(number(index)? as usize)
        .filter(|&index| index < size * size)
        .map(|index| centre(size, Cell::from_index(index)))
}

fn symbol(at: Point, look: &Value) -> Option<Decoration> {
    let (field, fill, edge) =
        (|name: &str| length(&look[name]).unwrap_or_default(), colour(&look["fill"]), colour(&look["stroke"]));
    let angle = field("angle") % 360.0;
    let shape = |size: Point, is_round: bool| Decoration::Shape { at, size, is_round, angle, fill, edge };
    Some(match look["type"].as_str()? {
        "rectangle" => shape([field("width"), field("height")], false),
        "ellipse" => shape([2.0 * field("rx"), 2.0 * field("ry")], true),
        "text" => Decoration::Text {
            at,
            text: upright(&text(&look["text"])?, angle),
            size: field("size"),
            colour: fill.or(edge)?,
        },
        _ => {
            let (sin, cos) = angle.to_radians().sin_cos();
            let end = |side: f64| {
                [at[0] + side * field("length") * cos, at[1] + side * field("length") * sin]
                    .map(|at| (at * 1e3).round() / 1e3)
            };
            Decoration::Line {
                points: vec![end(-0.5), end(0.5)],
                colour: edge?,
                width: field("strokeWidth"),
                pattern: Pattern::Pointed,
            }
        }
    })
}

/// The marks that are all given, where unmarked pairs may not have this value.
fn negative(kind: u32, value: &Value) -> Option<&'static str> {
    [(200, 1, "white"), (201, 2, "black"), (202, 10, "x"), (202, 5, "v")]
        .into_iter()
        .find(|own| own.0 == kind && *value == own.1)
        .map(|own| own.2)
}

fn list<'a>(item: &'a Value, field: &str) -> Result<&'a Vec<Value>> {
    item[field].as_array().ok_or_else(|| lacks(field))
}

fn required(item: &Value, field: &str) -> Result<u32> {
    number(&item[field]).ok_or_else(|| lacks(field))
}
