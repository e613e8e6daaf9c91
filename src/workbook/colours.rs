//! The colours that a person has given to inputs.

use std::collections::BTreeMap;

use super::places::Entries;
use super::style;
use crate::formats::table::Table;
use crate::grid::{Cell, CellSet};
use crate::puzzle::Rgb;

impl Entries {
    /// The fill of each input, unless it is ours: that of every input, or the tint that the marks beside it have too.
    pub(super) fn colours(&self, table: &Table, cells: CellSet) -> BTreeMap<Cell, Vec<Rgb>> {
        let [_, usual @ ..] = style::INPUT_FILL.to_be_bytes();
        let colour = |cell: Cell| {
            let input @ [row, column] = self.input(cell);
            let fill =
                table.fill(input).filter(|&fill| fill != usual && Some(fill) != table.fill([row, column + 1]))?;
            Some((cell, vec![fill]))
        };
        cells.iter().filter_map(colour).collect()
    }
}
