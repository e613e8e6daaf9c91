//! A chain in words.

use super::Strong;
use super::graph::{Claim, Reason, struck_by_clue};
use crate::grid::CellSet;
use crate::logic::Inference;
use crate::logic::board::Board;
use crate::logic::moves::Words;
use crate::words::{all_of, each_once, joined, one_of};

fn places(board: &Board, claim: Claim) -> String {
    one_of(claim.cells.iter().map(|cell| board.name(cell)))
}

fn is_true(board: &Board, claim: Claim) -> String {
    format!("{} is {}", places(board, claim), claim.digit)
}

fn is_false(board: &Board, claim: Claim) -> String {
    format!("{} {} not {}", board.names(claim.cells), if claim.cells.len() == 1 { "is" } else { "are" }, claim.digit)
}

/// The clue by which one true claim makes another false, unless they simply see each other.
fn clue_between(board: &Board, on: Claim, off: Claim) -> Option<String> {
    let is_direct = on.cells == off.cells || (on.digit == off.digit && off.cells.is_subset(board.seeing_all(on.cells)));
    let cell = on.cells.only().filter(|_| !is_direct)?;
    let mut clues = board.constraints_meeting(on.cells);
    let index =
        clues.find(|&index| struck_by_clue(board, index, cell, on.digit).0[off.digit.index()].meets(off.cells))?;
    Some(board.puzzle().name_of(board.bound(index)))
}

pub(super) fn chain(board: &Board, chain: &[Strong], mark: Claim) -> Words {
    let follows = |link: &Strong| match link.reason {
        Reason::Cell(_) => format!("it is {}", link.on.digit),
        Reason::House(house) => format!("the {} of {} is in {}", link.on.digit, house.name, places(board, link.on)),
        Reason::Set(cells) => {
            format!("{} use up their other digits, and {}", board.names_with_lists(cells), is_true(board, link.on))
        }
        Reason::Clue(index) => {
            format!("by {}, {}", board.puzzle().name_of(board.bound(index)), is_true(board, link.on))
        }
    };
    let onward = |pair: &[Strong]| {
        let by = joined(clue_between(board, pair[0].on, pair[1].off).map(|clue| format!(", by {clue},")), "");
        format!(" Then{by} {}, so {}.", is_false(board, pair[1].off), follows(&pair[1]))
    };
    let (first, last) = (chain[0].off, chain[chain.len() - 1].on);
    let clues = each_once([clue_between(board, mark, first), clue_between(board, last, mark)].into_iter().flatten());
    let with = if clues.is_empty() { String::new() } else { format!(", with {},", all_of(clues)) };
    let argument = format!(
        "If {}, {}.{} So {}, or else {}, and either{with} rules out the same.",
        is_false(board, first),
        follows(&chain[0]),
        chain.windows(2).map(onward).collect::<String>(),
        is_true(board, first),
        is_true(board, last)
    );
    let cells: CellSet = chain.iter().map(|link| link.off.cells | link.on.cells).collect();
    let drawn = |link: &Strong| Inference { claims: [link.off, link.on].map(|claim| (claim.cells, claim.digit)) };
    Words { chain: chain.iter().map(drawn).collect(), ..Words::new(board.names(cells), cells, argument) }
}

pub(super) fn cases(board: &Board, reason: Reason, cases: &[Claim]) -> Words {
    let cells: CellSet = cases.iter().map(|case| case.cells).collect();
    let split = match reason {
        Reason::House(house) => {
            format!("The {} of {} is in {}", cases[0].digit, house.name, places(board, Claim { cells, ..cases[0] }))
        }
        _ => format!("Cell {} is {}", board.names(cells), one_of(cases.iter().map(|case| case.digit))),
    };
    let clues = all_of(
        each_once(board.constraints_meeting(cells).map(|index| board.puzzle().name_of(board.bound(index))))
            .into_iter()
            .take(4),
    );
    Words::new(
        board.names(cells),
        cells,
        format!("{split}. In each case read {clues}, and look at what the settled cells see: the same marks go."),
    )
}
