//! Single-digit chains: if one end does not hold the digit, then link by link the other end does.

use std::collections::VecDeque;

use crate::logic::Technique;
use crate::logic::board::{Board, Move, Words};
use crate::puzzle::{Cell, CellSet, Digit, Group};

/// A house with two places for the digit: if `off` does not hold it, `on` does.
#[derive(Clone, Copy)]
struct Link<'a> {
    house: &'a Group,
    off: Cell,
    on: Cell,
}

pub(super) fn find(board: &Board) -> Option<Move> {
    let shortest = |digit: Digit| {
        let links = links(board, digit);
        links
            .iter()
            .filter_map(|&start| shortest_from(board, digit, &links, start))
            .min_by_key(Vec::len)
            .map(|chain| (digit, chain))
    };
    let (digit, chain) = board.digits().iter().filter_map(shortest).min_by_key(|(_, chain)| chain.len())?;
    let cells: CellSet = chain.iter().flat_map(|link| [link.off, link.on]).collect();
    board.striking_round(Technique::SingleDigitChain, digit, ends(&chain), cells, |_| {
        let follows = |link: &Link| {
            format!(
                "{} is not {digit}, so the {digit} of {} is in {}",
                board.name(link.off),
                link.house.name,
                board.name(link.on)
            )
        };
        let steps = crate::words::joined(chain.iter().map(follows), "; then ");
        let argument = format!(
            "Suppose that {steps}. So one of {} is {digit}, and no cell that sees both can be.",
            board.names(ends(&chain))
        );
        Words::new(board.names(cells), cells, argument)
    })
}

fn ends(chain: &[Link]) -> CellSet {
    [chain[0].off, chain[chain.len() - 1].on].into_iter().collect()
}

fn links<'a>(board: &Board<'a>, digit: Digit) -> Vec<Link<'a>> {
    let both_ways = |house: &'a Group| {
        let homes = Some(house.cells & board.homes(digit)).filter(|homes| homes.len() == 2).unwrap_or_default();
        homes.iter().filter_map(move |off| Some(Link { house, off, on: homes.without(off).only()? }))
    };
    board.layout().houses().iter().flat_map(both_ways).collect()
}

fn shortest_from<'a>(board: &Board, digit: Digit, links: &[Link<'a>], start: Link<'a>) -> Option<Vec<Link<'a>>> {
    let mut used: CellSet = [start.off, start.on].into_iter().collect();
    let mut chains = VecDeque::from([vec![start]]);
    while let Some(chain) = chains.pop_front() {
        if chain.len() > 1 && board.seeing_all(ends(&chain)).meets(board.homes(digit)) {
            return Some(chain);
        }
        for &link in links
            .iter()
            .filter(|link| board.peers(chain[chain.len() - 1].on).contains(link.off) && link.off != start.off)
        {
            if !used.contains(link.on) {
                used.insert(link.on);
                chains.push_back([&chain[..], &[link]].concat());
            }
        }
    }
    None
}
