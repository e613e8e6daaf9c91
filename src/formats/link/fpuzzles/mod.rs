//! The form of f-puzzles, which has a key for each rule.

mod drawings;
mod read;
mod write;

pub(super) use read::position;
use serde_json::Value;
pub(super) use write::record;

use crate::grid::polygon::Point;

/// The middle of `R4C2`. Row and column 0 lie just outside the board.
fn point(name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([f64::from(column.parse::<i8>().ok()?) - 0.5, f64::from(row.parse::<i8>().ok()?) - 0.5])
}

fn name([x, y]: Point) -> Value {
    format!("R{}C{}", y + 0.5, x + 0.5).into()
}
