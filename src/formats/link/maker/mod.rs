//! SudokuMaker's puzzles, which have a number for each rule. Their scripts are named and never run.

mod clues;
mod drawings;

use serde_json::Value;

use super::doubt::{self, Published};
use super::fields::{damaged, digit, is_foglight, items, lacks, number, other_board, text};
use crate::Result;
use crate::formats::Options;
use crate::grid::{Cell, CellSet, Grid, SIZES};
use crate::puzzle::{About, Draft, Entry, Position};
use crate::rules::Clue;
use crate::words::{each_once, quoted, shortened};

pub(super) fn position(puzzle: &Value, options: &Options) -> Result<Position> {
    let constraints: Vec<&Value> =
        list(puzzle, "constraints")?.iter().filter(|constraint| constraint["disabled"] != true).collect();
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
    let mut position =
        Position::from(doubt::build(Published { draft, stored, may_be_stale: false, switches: Vec::new() }, options)?);
    for cell in position.puzzle.open_cells().iter().filter(|_| stored.is_none()) {
        let digits = position.puzzle.digits();
        // Bit d stands for the digit d.
        let mask = cells.get(cell.index()).and_then(|cell| number(&cell["candidates"])).unwrap_or_default();
        let listed = digits.filter(|digit| mask >> digit.value() & 1 == 1);
        position.entries[cell] = value(cell).map_or(Entry { listed, ..Entry::default() }.as_input(digits), Entry::sure);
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
            2001 if items(&self.fields["cages"]).any(|cage| is_foglight(&cage["value"])) => options.meet_fog(draft)?,
            2000..=2002 => draft.shown.drawings.extend(self.drawings()?),
            4000 | 4001 => options.meet_fog(draft)?,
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

    fn cells(&self, numbers: &Value) -> Result<Vec<Cell>> {
        let cell = |value: &Value| {
            Some(number(value)? as usize).filter(|&index| index < self.size * self.size).map(Cell::from_index)
        };
        numbers.as_array().and_then(|numbers| numbers.iter().map(cell).collect()).ok_or_else(damaged)
    }
}

fn list<'a>(item: &'a Value, field: &str) -> Result<&'a Vec<Value>> {
    item[field].as_array().ok_or_else(|| lacks(field))
}
