//! A chain in words.

use super::conflicts::Conflicts;
use super::strong::{Reason, Strong};
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::candidates::Claim;
use crate::logic::moves::Words;
use crate::logic::piece::Piece;
use crate::words::{all_of, each_once, one_of};

/// The rest are summed up.
const MOST_CLUES_NAMED: usize = 3;

fn places(board: &Board, claim: Claim) -> String {
    one_of(claim.cells.iter().map(|cell| board.name(cell)))
}

fn is_true(board: &Board, claim: Claim) -> String {
    format!("{} is {}", places(board, claim), one_of(claim.digits))
}

fn is_false(board: &Board, claim: Claim) -> String {
    let verb = if claim.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", board.names(claim.cells), one_of(claim.digits))
}

/// " (by the arrow at r1c1)", or nothing.
fn by<'a>(pieces: impl IntoIterator<Item = &'a Piece<'a>>) -> String {
    match each_once(pieces.into_iter().flat_map(Piece::names)) {
        names if names.is_empty() => String::new(),
        names if names.len() > MOST_CLUES_NAMED => " (by the clues round those cells)".to_owned(),
        names => format!(" (by {})", all_of(names)),
    }
}

/// `at_ends` are the clues by which its ends exclude the marks that go.
pub(super) fn chain(board: &Board, conflicts: &Conflicts, chain: &[Strong], at_ends: &[&Piece]) -> Words {
    let follows = |link: &Strong| match link.reason {
        Reason::Cell => format!("it is {}", one_of(link.on.digits)),
        Reason::House(house) => format!("the {} of {} is in {}", link.on.digits, house.name, places(board, link.on)),
        Reason::Set(cells) => {
            format!("{} use up their other digits, and {}", board.names_with_lists(cells), is_true(board, link.on))
        }
    };
    let onward = |pair: &[Strong]| {
        let by = by(conflicts.clues_between(pair[0].on, pair[1].off));
        format!(" Then {}{by}, so {}.", is_false(board, pair[1].off), follows(&pair[1]))
    };
    let (first, last) = (chain[0].off, chain[chain.len() - 1].on);
    let argument = format!(
        "If {}, {}.{} So {}, or else {}, and either rules out the same{}.",
        is_false(board, first),
        follows(&chain[0]),
        chain.windows(2).map(onward).collect::<String>(),
        is_true(board, first),
        is_true(board, last),
        by(at_ends.iter().copied())
    );
    let claims: Vec<Claim> = chain.iter().flat_map(|link| [link.off, link.on]).collect();
    let cells: CellSet = claims.iter().map(|claim| claim.cells).collect();
    Words { chain: claims, ..Words::new(board.names(cells), cells, argument) }
}

pub(super) fn cases(board: &Board, reason: Reason, cases: Claim, clues: &[&Piece]) -> Words {
    let split = match reason {
        Reason::House(house) => format!("The {} of {} is in {}", cases.digits, house.name, places(board, cases)),
        _ => format!("Cell {}", is_true(board, cases)),
    };
    let argument = format!("{split}. Go through those cases: each rules out the same{}.", by(clues.iter().copied()));
    Words::new(board.names(cases.cells), cases.cells, argument)
}
