//! Indexing: a digit says where, in its row, column or box, the number of its own place stands.

use super::Clue;
use super::sign::{Guess, on_shades};
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Stated, Takes};
use crate::decoration::Decoration;
use crate::grid::{Axis, Cell, row_and_column};
use crate::motif::Motifs;

pub(super) static INDEX: Rule = Rule {
    name: "index",
    spellings: &[("indexing", ""), ("column-index", "column"), ("row-index", "row"), ("box-index", "box")],
    variant: "indexing",
    form: Form::Marks,
    parameters: &[Parameter::required(&["axis"], Takes::Word(&["column", "row", "box"]))],
    keys: &[
        Key::undrawn("columnindexer", KeyForm::Cells).setting("column"),
        Key::undrawn("rowindexer", KeyForm::Cells).setting("row"),
        Key::undrawn("boxindexer", KeyForm::Cells).setting("box"),
    ],
    signs: &[
        Sign::new(
            shaded_or_159,
            &[
                "159|1-5-9|1-5-and-9 column index|indicat|position|tell|give|show",
                "column-index",
                "index|indicat|position|tell|give|show which-column|the-column|column-number|position-of \
                 row !row-index",
            ],
        )
        .setting("column")
        .usually("red"),
        Sign::new(
            on_shades,
            &["row-index", "index|indicat|position|tell|give|show which-row|the-row|row-number column"],
        )
        .setting("row")
        .usually("blue"),
    ],
    open_rules: |clue| clue.as_stated().filter(|_| clue.word("axis") != "box"),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |siblings| siblings.without_boxes(|clue| clue.word("axis") == "box"),
    noun: |clue| format!("{} index", clue.word("axis")),
    sentence: |clue| {
        match clue.word("axis") {
            "column" => "A digit marked ↔ names the column where, in its row, its own column's number stands.",
            "row" => "A digit marked ↕ names the row where, in its column, its own row's number stands.",
            _ => "A digit marked □ names the place where, in its box, the number of its own place stands.",
        }
        .to_owned()
    },
    gist: |_| "digit indicate|index|tell|give position|which|where row|column|box",
    at_sight: |_| None,
    constraints: |clue| {
        let pointing = |&cell: &Cell| {
            let (house, own) = house(clue, cell);
            (1..).zip(house).filter(move |&(_, other)| other != cell).flat_map(move |(place, other)| {
                let says = format!("{{a}} is {place} just when {{b}} is {own}");
                clue.pairs(&[cell, other], &says, |a, b| (a == place) == (b == own))
            })
        };
        clue.cells.iter().flat_map(pointing).collect()
    },
    decorations: |clue| {
        let (sign, colour, right) = match clue.word("axis") {
            "column" => ("↔", 0xf8_dc_dc, 0.32),
            "row" => ("↕", 0xdc_e8_f8, -0.34),
            _ => ("□", 0xdc_f0_dc, 0.0),
        };
        let signs = clue
            .cells
            .iter()
            .map(|&cell| clue.centre(cell))
            .map(|[x, y]| Decoration::text([x + right, y + 0.36], sign, 0.22));
        [Decoration::tint(clue.cell_set(), colour)].into_iter().chain(signs).collect()
    },
    holds: |clue, grid| {
        clue.cells.iter().all(|&cell| {
            let (house, own) = house(clue, cell);
            grid[house[grid[cell] as usize - 1]] == own
        })
    },
};

/// The cells that a cell's digit counts along, and its own number among them.
fn house(clue: &Stated, cell: Cell) -> (Vec<Cell>, u32) {
    let (size, (row, column)) = (clue.size(), row_and_column(clue.size(), cell));
    let cells: Vec<Cell> = match (clue.word("axis"), clue.layout.regions.get(clue.layout.region_of(cell))) {
        ("box", Some(region)) => region.iter().collect(),
        ("row", _) => Axis::Column.line(size, column).collect(),
        _ => Axis::Row.line(size, row).collect(),
    };
    let own = cells.iter().take_while(|&&other| other != cell).count() + 1;
    (cells, own as u32)
}

/// With nothing shaded, it is the first, the middle and the last column.
fn shaded_or_159(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let (size, shaded) = (motifs.size(), on_shades(motifs, blank));
    let columns = [0, size / 2, size - 1].into_iter().flat_map(|column| Axis::Column.line(size, column));
    if shaded.is_empty() { vec![Guess::undrawn([vec![blank.on(columns)]])] } else { shaded }
}
