//! The plain 9×9, as one bitboard for each digit.
//!
//! A bitboard is half a vector, with a lane for each band of three rows and one to spare. A lane has
//! 27 bits, nine for each row, so in octal each figure is one row of one box:
//!
//! ```text
//! 0o 000 000 000
//!    row row row
//!     3   2   1
//! ```
//!
//! In a band a digit takes one box in each row, and in a stack one column in each band. Either is
//! a permutation of three things, and striking the places that no permutation uses finds every
//! hidden single and locked candidate at once, with no branches.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x32, u32x8};
use fearless_simd_macros::simd;

use super::Tally;
use crate::grid::{Digit, Grid, Lists, ones};

const BAND: u32 = 0o777_777_777;
/// Two digits share a vector, and the last half of the last is empty.
const VECTORS: usize = 5;

/// Two bitboards.
type Pair<S> = u32x8<S>;

/// A cell, as 32 times its band and then its bit.
type Spot = usize;

/// For each spot: itself, and the cells that share a row, column or box with it.
static SPOTS: [[[u32; 4]; 2]; 128] = {
    let mut spots = [[[0; 4]; 2]; 128];
    let mut cell = 0;
    while cell < 81 {
        let (band, row, column) = (cell / 27, cell % 27 / 9, cell % 9);
        let (bit, down) = (1 << (cell % 27), 0o001_001_001 << column);
        let (mut own, mut peers) = ([0; 4], [down, down, down, 0]);
        (own[band], peers[band]) = (bit, (0o777 << (9 * row) | 0o007_007_007 << (column / 3 * 3)) & !bit);
        spots[32 * band + cell % 27] = [own, peers];
        cell += 1;
    }
    spots
};

/// The same bits in every band of both halves.
#[inline(always)]
fn bands<S: Simd>(simd: S, bits: u32) -> Pair<S> {
    twice(simd, [bits, bits, bits, 0])
}

#[inline(always)]
fn twice<S: Simd>(simd: S, board: [u32; 4]) -> Pair<S> {
    Pair::block_splat(board.simd_into(simd))
}

#[inline(always)]
fn swapped<S: Simd>(pair: Pair<S>) -> Pair<S> {
    pair.rotate_elements_left::<4>()
}

#[inline(always)]
fn is_empty<S: Simd>(pair: Pair<S>) -> bool {
    pair.simd_eq(0).all_true()
}

/// A bit for each spot.
#[inline(always)]
fn spots(board: &[u32]) -> u128 {
    u128::from(board[0]) | u128::from(board[1]) << 32 | u128::from(board[2]) << 64
}

/// All of each row in which `pair` has a cell.
#[inline(always)]
fn whole_rows<S: Simd>(pair: Pair<S>) -> Pair<S> {
    let tops = (((pair & 0o377_377_377) + 0o377_377_377) | pair) & 0o400_400_400;
    (tops << 1) - (tops >> 8)
}

/// Keeps the places that some choice of a different box for each row of a band uses.
#[inline(always)]
fn fit_bands<S: Simd>(places: Pair<S>) -> Pair<S> {
    let taken = (places | places >> 1 | places >> 2) & 0o111_111_111;
    let next_box = (taken >> 3 & 0o011_011_011) | (taken << 6 & 0o100_100_100);
    let last_box = (taken >> 6 & 0o001_001_001) | (taken << 3 & 0o110_110_110);
    let usable = next_row((next_box & next_row(last_box)) | (last_box & next_row(next_box))) & BAND;
    places & ((usable << 3) - usable)
}

/// It leaves stray bits above the band.
#[inline(always)]
fn next_row<S: Simd>(pair: Pair<S>) -> Pair<S> {
    pair >> 9 | pair << 18
}

/// Keeps the places that some choice of a different column for each band of a stack uses.
#[inline(always)]
fn fit_stacks<S: Simd>(places: Pair<S>) -> Pair<S> {
    let taken = places | places >> 9 | places >> 18;
    let next_column = (taken >> 1 & 0o333) | (taken << 2 & 0o444);
    let last_column = (taken >> 2 & 0o111) | (taken << 1 & 0o666);
    let usable = next_band((next_column & next_band(last_column)) | (last_column & next_band(next_column)));
    places & (usable | usable << 9 | usable << 18)
}

#[inline(always)]
fn next_band<S: Simd>(pair: Pair<S>) -> Pair<S> {
    let bytes = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    pair.swizzle_dyn_within_blocks(u8x32::block_splat(bytes.simd_into(pair.token())))
}

#[derive(Clone, Copy)]
struct Board<S: Simd> {
    /// Where each digit can go.
    places: [Pair<S>; VECTORS],
    /// Where each digit is the only place in its row.
    own: [Pair<S>; VECTORS],
    /// The union of `own`, in both halves.
    taken: Pair<S>,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    fn new(simd: S, lists: &Lists) -> Self {
        let empty = bands(simd, 0);
        let mut places = [empty; VECTORS];
        for (band, lists) in lists.0.chunks(27).enumerate() {
            let mut lanes = u16x32::splat(simd, 0);
            lanes.iter_mut().zip(lists).for_each(|(lane, list)| *lane = list.0);
            for digit in 0..9 {
                places[digit / 2][digit % 2 * 4 + band] =
                    (lanes & (1 << digit)).simd_eq(1 << digit).to_bitmask() as u32;
            }
        }
        Self { places, own: [empty; VECTORS], taken: empty }
    }

    #[inline(always)]
    fn places_of(&self, digit: usize) -> u128 {
        spots(&self.places[digit / 2].as_slice()[digit % 2 * 4..])
    }

    /// The cells that allow at least one, two and three digits, in both halves.
    #[inline(always)]
    fn crowding(&self) -> [Pair<S>; 3] {
        let [mut one, mut two, mut three] = [bands(self.taken.token(), 0); 3];
        for places in self.places {
            (one, two, three) = (one | places, two | one & places, three | two & places);
        }
        let three = three | two & swapped(one);
        [one | swapped(one), two | swapped(two) | one & swapped(one), three | swapped(three)]
    }

    /// Strikes until a round settles no cell, as one more seldom finds anything. Returns false on a contradiction.
    #[inline(always)]
    fn propagate(&mut self) -> bool {
        let (all, none) = (bands(self.taken.token(), BAND), bands(self.taken.token(), 0));
        let real: Pair<S> = [BAND, BAND, BAND, 0, 0, 0, 0, 0].simd_into(all.token());
        let mut two = self.crowding()[1];
        loop {
            // No digit waits for what the one before it finds, so the processor can overlap them.
            let (mut broken, mut taken) = (none, none);
            for index in 0..VECTORS {
                let mut left = self.places[index] & (self.own[index] | !self.taken);
                let naked = left & !two;
                left &= naked | !whole_rows(naked);
                left = fit_bands(fit_stacks(left));
                let alone = left & !whole_rows(left & (left - 0o001_001_001));
                broken |= left.simd_eq(0).select(if index + 1 < VECTORS { all } else { real }, none) | alone & taken;

                (self.places[index], self.own[index]) = (left, alone);
                taken |= alone;
            }
            let [one, still_two, _] = self.crowding();
            let was_open = std::mem::replace(&mut two, still_two);
            let before = std::mem::replace(&mut self.taken, taken | swapped(taken));
            // A cell's last digit that is not alone in its row shares it with another such.
            if !is_empty(broken | taken & swapped(taken) | all & !(one & (was_open | self.taken))) {
                return false;
            }
            if is_empty((self.taken | one & !two) & !before) {
                return true;
            }
        }
    }

    /// The cell to split on: among those with two digits, the one where either would strike most.
    /// A strike from another cell with two digits counts three times, as it settles that cell.
    #[inline(always)]
    fn best_spot(&self) -> Option<Spot> {
        let [_, two, three] = self.crowding();
        let pairs = spots((two & !three).as_slice());
        let (mut choices, mut best) = (if pairs == 0 { spots(two.as_slice()) } else { pairs }, None);
        while choices != 0 {
            let spot = choices.trailing_zeros() as usize;
            let (digits, mut merit) = (self.digits_at(spot), 1);
            for lane in [digits.trailing_zeros(), digits.ilog2()] {
                let struck = spots(&SPOTS[spot][1]) & self.places_of(lane as usize / 4);
                merit *= struck.count_ones() + 2 * (struck & pairs).count_ones();
            }
            best = best.max(Some((merit as usize) << 8 | spot));
            choices &= choices - 1;
        }
        best.map(|ranked| ranked & 127)
    }

    /// One of every four bits for each digit that a cell allows.
    #[inline(always)]
    fn digits_at(&self, spot: Spot) -> u64 {
        let (own, mut absent) = (twice(self.taken.token(), SPOTS[spot][0]), 0);
        for (index, &places) in self.places.iter().enumerate() {
            absent |= (places & own).simd_eq(0).to_bitmask() << (8 * index);
        }
        !absent & ((1 << 36) - 1)
    }

    #[inline(always)]
    fn with(mut self, spot: Spot, digit: usize) -> Self {
        let simd = self.taken.token();
        let lanes: Pair<S> = [0, 0, 0, 0, 1, 1, 1, 1].simd_into(simd);
        let (own, peers) = (twice(simd, SPOTS[spot][0]), twice(simd, SPOTS[spot][1]));
        for index in 0..VECTORS {
            let is_digit = (lanes + 2 * index as u32).simd_eq(digit as u32).to_vector().cast_unsigned();
            self.places[index] &= !(peers & is_digit);
            self.own[index] |= own & is_digit;
        }
        self.taken |= own;
        self
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for (lane, &bits) in self.places.iter().flat_map(|pair| pair.iter()).enumerate() {
            ones(bits).for_each(|bit| grid.0[lane % 4 * 27 + bit] = Some(Digit::from_index(lane / 4)));
        }
        grid
    }

    #[simd]
    fn explore(simd: S, board: &mut Self, tally: &mut Tally) {
        if !tally.visit() || !board.propagate() {
            return;
        }
        let Some(spot) = board.best_spot() else { return tally.record(|| board.grid()) };
        for lane in ones(board.digits_at(spot)) {
            Self::explore(simd, &mut board.with(spot, lane / 4), tally);
        }
    }
}

#[simd]
pub(super) fn search<S: Simd>(simd: S, lists: &Lists, tally: &mut Tally) {
    Board::explore(simd, &mut Board::new(simd, lists), tally);
}
