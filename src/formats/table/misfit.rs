//! Says how the values of a section differ from a grid.

use super::no_grid;
use super::sections::LARGEST_SUM;
use super::survey::Survey;
use crate::address::Rect;
use crate::formats::fields::Meaning;
use crate::formats::labels::Block;
use crate::grid::check_size;
use crate::words::counted;
use crate::{Choice, Error};

pub(super) fn misfit(Survey { section, lines, .. }: &Survey, size: usize) -> Error {
    let (values, is_givens) = (&section.values, section.block == Block::Givens);
    let numbers = values.iter().filter(|&&spot| {
        matches!(section.table.field(spot).meaning, Meaning::Number(..=LARGEST_SUM) | Meaning::Placeholder)
    });
    let Some(extent) =
        Rect::around(values.iter().copied()).filter(|_| !is_givens || numbers.count() > 6.max(values.len() / 2))
    else {
        return no_grid();
    };
    let [rows, columns] = [0, 1].map(|axis| {
        lines[axis].iter().filter(|line| extent.span(axis).contains(line)).count().max(size.min(lines[axis].len()))
    });
    let side = rows.min(columns);
    if rows.abs_diff(columns) <= usize::from(side > size + 2)
        && !(size..=size + 2).contains(&side)
        && let Err(error) = check_size(side)
    {
        return error;
    }
    let (found_rows, found_columns) = (counted(rows, "row"), counted(columns, "column"));
    let cause = match (rows == size, columns == size) {
        _ if rows > 2 * size && 2 * values.len() < rows * size => {
            let cause =
                format!("{rows} short rows were found, which may be a list of cages that do not cover the board");
            return Error::invalid(cause, "Give each cage on a line, as its sum and its cells: 15 r1c1 r1c2")
                .at(extent);
        }
        (true, true) => {
            return Error::invalid("too many of its cells hold something else than a digit", "Correct them").at(extent);
        }
        (false, true) => format!("{found_rows} were found where {size} are needed"),
        (true, false) => format!("{found_columns} were found where {size} are needed"),
        (false, false) => format!("{found_rows} and {found_columns} were found where {size} of each are needed"),
    };
    let (remedy, choices) = match is_givens {
        true if rows == columns && check_size(side).is_ok() => {
            ("; or give its size or its range", vec![Choice::Size(side), Choice::AnyRange])
        }
        true => ("; or give the grid's range, or its first cell if it has sums beside it", vec![Choice::AnyRange]),
        false => ("", Vec::new()),
    };
    Error::invalid(cause, format!("Look for a missing or extra line{remedy}")).offering(choices).at(extent)
}
