//! Why a clue cannot be met, where its cells show a plainer reason than the clue itself.

use super::{Inputs, Work};
use crate::words::{a_digit, capitalised};
use crate::workbook::formula::{Expr, Guarded, Row, Set, Test, first_of, greatest, when, words};

/// Sentences on the clues that cannot be met; empty while they can.
#[derive(Default)]
pub(super) struct Unmet {
    /// Those that fail by themselves.
    pub(super) at_once: Vec<Expr>,
    /// Those that fail once other clues have struck marks, and so may only suffer from the first kind.
    pub(super) later: Vec<Expr>,
}

/// A cell of the clue with no digit left in `lists`, or else a digit with no place in the house that the clue
/// covers, or else `unmet`.
pub(super) fn nearest(
    work: &mut Work,
    inputs: &Inputs,
    cells: &[Row],
    lists: &[Set],
    house: Option<&str>,
    unmet: Expr,
) -> Expr {
    let empty = greatest(cells.iter().zip(lists).map(|(cell, list)| when(list.is_empty(), cell, Row::NONE)));
    let no_digit = (empty.exists(), inputs.name.of(&empty).then(" has no digit left."));
    first_of([no_digit].into_iter().chain(house.map(|house| no_place(work, house, lists))), unmet)
}

/// Whether the lists of a house lack a digit, and the words for that.
pub(super) fn no_place(work: &mut Work, house: &str, lists: &[Set]) -> (Test, Expr) {
    let spelt = work.of_sets("least, in words", |set| Guarded::new(a_digit(set.least())));
    let placeless = Set::common_to(lists.iter().map(|list| work.every().less(list)));
    (placeless.has_any(), words![capitalised(house), " has no place for ", spelt(&placeless).text(), "."])
}
