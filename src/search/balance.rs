//! A sum whose digits may repeat, and may count against it.
//!
//! A digit `d` that counts against the sum is read as `10 - d`, by mirroring its list, so that every
//! term is added. Terms that see each other stand in a row, and each takes the lowest digit that the
//! earlier ones have left: that gives the least that they can make, and its mirror image the most.
//! What the total has to spare over the least is how far any one term can rise, and likewise fall.
//! With just two cells open, one list shifted by the total is exactly what the other allows.

use fearless_simd::Simd;

use super::lanes::{Lanes, is_decided};
use crate::grid::{Cell, CellSet, PerCell};
use crate::puzzle::Balance;

pub(super) const MAX_TERMS: usize = 10;

/// Each list with every digit `d` turned into `10 - d`.
static MIRRORED: [u16; 512] = {
    let mut table = [0; 512];
    let mut list = 0;
    while list < 512 {
        table[list] = (list as u16).reverse_bits() >> 7;
        list += 1;
    }
    table
};

fn mirrored_if(mirror: bool, list: u16) -> u16 {
    let mirrored = MIRRORED[usize::from(list & 0x1ff)];
    if mirror { mirrored } else { list }
}

fn lowest(list: u16) -> i32 {
    (list | 0x200).trailing_zeros() as i32 + 1
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    against: bool,
    /// All ones if the cell must differ from each term since the last that has all zeros.
    joined: u16,
}

pub(super) struct BalanceRule {
    terms: Vec<Term>,
    total: i32,
}

/// Takes the lowest digit, from a list's lowest up, that is not yet `taken`, and returns it.
fn take_lowest(list: u16, taken: &mut u16) -> i32 {
    let free = (list | list.wrapping_neg()) & !*taken;
    *taken |= free & free.wrapping_neg();
    (free | 0x8000).trailing_zeros() as i32 + 1
}

impl BalanceRule {
    pub(super) fn new(balance: &Balance, peers: &PerCell<CellSet>) -> Self {
        let mut terms = Vec::with_capacity(balance.cells().len());
        for (mut cells, against) in [(balance.plus, false), (balance.minus, true)] {
            let mut seeing_all = CellSet::EMPTY;
            while let Some(cell) = (cells & seeing_all).first().or(cells.first()) {
                let joined = seeing_all.contains(cell);
                seeing_all = if joined { seeing_all & peers[cell] } else { peers[cell] };
                terms.push(Term { cell, against, joined: if joined { !0 } else { 0 } });
                cells = cells.without(cell);
            }
        }
        Self { terms, total: balance.total + 10 * balance.minus.len() as i32 }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, lists: &mut Lanes<S>, peers: &PerCell<CellSet>) -> bool {
        // How far the total is above the least that the cells can make, and below the most.
        let (mut above, mut below) = (self.total, -self.total);
        let (mut lows, mut highs, mut open) = (0, 0, 0_u32);
        let mut fixed = 0;
        let mut reach = [(0, 0); MAX_TERMS];
        for (index, (term, reach)) in self.terms.iter().zip(&mut reach).enumerate() {
            let list = mirrored_if(term.against, lists[term.cell]);
            lows &= term.joined;
            highs &= term.joined;
            above -= take_lowest(list, &mut lows);
            below += 10 - take_lowest(mirrored_if(true, list), &mut highs);
            *reach = (lows, highs);
            open |= u32::from(!is_decided(list)) << index;
            fixed += if is_decided(list) { lowest(list) } else { 0 };
        }
        if above < 0 || below < 0 {
            return false;
        }
        let rest = open & open.wrapping_sub(1);
        if rest.is_power_of_two() {
            self.solve_pair(
                [open, rest].map(|bits| self.terms[bits.trailing_zeros() as usize]),
                self.total - fixed,
                lists,
                peers,
            );
        } else if above.min(below) < 8 {
            let mut joined = 0;
            for (term, &own) in self.terms.iter().zip(&reach).rev() {
                (lows, highs) = if joined == 0 { own } else { (lows, highs) };
                joined = term.joined;
                let list = mirrored_if(term.against, lists[term.cell]);
                let up = reach_up(list, lows, above);
                let down = mirrored_if(true, reach_up(mirrored_if(true, list), highs, below));
                lists[term.cell] &= mirrored_if(term.against, up & down);
            }
        }
        true
    }

    #[inline(always)]
    fn solve_pair<S: Simd>(&self, terms: [Term; 2], sum: i32, lists: &mut Lanes<S>, peers: &PerCell<CellSet>) {
        let own = terms.map(|term| mirrored_if(term.against, lists[term.cell]));
        let must_differ = terms[0].against == terms[1].against && peers[terms[0].cell].contains(terms[1].cell);
        let sum = sum.clamp(0, 20);
        let half = u16::from(must_differ && sum % 2 == 0) << (sum / 2) >> 1;
        for (term, other) in terms.into_iter().zip([own[1], own[0]]) {
            let partners = u64::from(mirrored_if(true, other)) << sum >> 10;
            lists[term.cell] &= mirrored_if(term.against, partners as u16 & 0x1ff & !half);
        }
    }
}

/// The digits that a cell can rise to: the end of the run of `taken` digits that it is in, and then
/// `slack` more.
fn reach_up(list: u16, taken: u16, slack: i32) -> u16 {
    let past_run = u32::from(taken.wrapping_add(list & list.wrapping_neg()) & !taken);
    (past_run << slack.min(9)).wrapping_sub(1) as u16 & 0x1ff
}
