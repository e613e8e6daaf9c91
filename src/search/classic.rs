//! The plain 9×9, as one bitboard for each digit.
//!
//! A bitboard is a vector with a lane for each band of three rows. A lane has 27 bits, nine for
//! each row, so in octal each figure is one row of one box:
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

use bytemuck::cast;
use wide::{i16x16, u32x4};

use super::Tally;
use crate::grid::{Digit, Grid, Lists, ones};

const BAND: u32 = 0o777_777_777;

/// The same bits in every band. The fourth lane stays empty.
const fn bands(bits: u32) -> u32x4 {
    u32x4::from_array([bits, bits, bits, 0])
}

/// For each cell, the cells that share a row, column or box with it.
static PEERS: [[u32; 4]; 81] = {
    let mut peers = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (band, row, column) = (cell / 27, cell % 27 / 9, cell % 9);
        let down = 0o001_001_001 << column;
        peers[cell] = [down, down, down, 0];
        peers[cell][band] = (0o777 << (9 * row) | 0o007_007_007 << (column / 3 * 3)) & !(1 << (cell % 27));
        cell += 1;
    }
    peers
};

fn is_empty(board: u32x4) -> bool {
    cast::<u32x4, u128>(board) == 0
}

/// All of each row in which `board` has a cell.
fn whole_rows(board: u32x4) -> u32x4 {
    let low = bands(0o377_377_377);
    let tops = (((board & low) + low) | board) & bands(0o400_400_400);
    (tops << 1) - (tops >> 8)
}

/// Keeps the places that some choice of a different box for each row of a band uses.
fn fit_bands(places: u32x4) -> u32x4 {
    let taken = (places | places >> 1 | places >> 2) & bands(0o111_111_111);
    let next_box = (taken >> 3 & bands(0o011_011_011)) | (taken << 6 & bands(0o100_100_100));
    let last_box = (taken >> 6 & bands(0o001_001_001)) | (taken << 3 & bands(0o110_110_110));
    let next_row = |board: u32x4| board >> 9 | board << 18;
    let last_row = |board: u32x4| board >> 18 | board << 9;
    let usable = (next_row(next_box) & last_row(last_box) | next_row(last_box) & last_row(next_box)) & bands(BAND);
    places & ((usable << 3) - usable)
}

/// Keeps the places that some choice of a different column for each band of a stack uses.
fn fit_stacks(places: u32x4) -> u32x4 {
    let taken = places | places >> 9 | places >> 18;
    let next_column = (taken >> 1 & bands(0o333)) | (taken << 2 & bands(0o444));
    let last_column = (taken >> 2 & bands(0o111)) | (taken << 1 & bands(0o666));
    let next_band = |board: u32x4| {
        let [a, b, c, spare] = board.to_array();
        u32x4::from_array([b, c, a, spare])
    };
    let last_band = |board: u32x4| next_band(next_band(board));
    let usable = next_band(next_column) & last_band(last_column) | next_band(last_column) & last_band(next_column);
    places & (usable | usable << 9 | usable << 18)
}

#[derive(Clone, Copy)]
struct Board {
    /// Where each digit can go.
    places: [u32x4; 9],
    /// Where each digit is the only place in its row.
    own: [u32x4; 9],
    /// The union of `own`.
    taken: u32x4,
}

impl Board {
    fn new(lists: &Lists) -> Self {
        let mut places = [[0_u32; 4]; 9];
        for (band, lists) in lists.0.chunks(27).enumerate() {
            let mut lanes = [0_u16; 32];
            lanes.iter_mut().zip(lists).for_each(|(lane, list)| *lane = list.0);
            let halves: [i16x16; 2] = cast(lanes);
            for (digit, places) in (0_u32..).zip(&mut places) {
                let [low, high] = halves.map(|half| (half << (15 - digit)).to_bitmask());
                places[band] = low | high << 16;
            }
        }
        Self { places: places.map(u32x4::from_array), own: [bands(0); 9], taken: bands(0) }
    }

    /// The cells that allow at least one, two and three digits.
    fn crowding(&self) -> [u32x4; 3] {
        self.places
            .iter()
            .fold([bands(0); 3], |[one, two, three], &places| [one | places, two | one & places, three | two & places])
    }

    /// Strikes until nothing changes. Returns false on a contradiction.
    fn propagate(&mut self) -> bool {
        loop {
            let [one, two, _] = self.crowding();
            if !is_empty(one ^ bands(BAND)) {
                return false;
            }
            // No digit waits for what the one before it finds, so the processor can overlap them.
            let (mut struck, mut stranded, mut taken) = (bands(0), bands(0), bands(0));
            for (places, own) in self.places.iter_mut().zip(&mut self.own) {
                let mut left = *places & (*own | !self.taken);
                let naked = left & !two;
                left &= naked | !whole_rows(naked);
                left = fit_bands(fit_stacks(left));
                let alone = left & !whole_rows(left & (left - bands(0o001_001_001)));
                stranded |= left.simd_eq(bands(0)) | alone & taken;
                struck |= (left ^ *places) | alone & !self.taken & two;
                (*places, *own) = (left, alone);
                taken |= alone;
            }
            self.taken = taken;
            if !is_empty(stranded & bands(BAND)) {
                return false;
            }
            if is_empty(struck) {
                return true;
            }
        }
    }

    /// The cell to split on: among those with two digits, the one where either would strike most.
    /// A strike from another cell with two digits counts three times, as it settles that cell.
    fn best_cell(&self) -> Option<usize> {
        let [_, two, three] = self.crowding();
        let pairs = two & !three;
        let choices = if is_empty(pairs) { two } else { pairs };
        let cells = (0..3).flat_map(|band| ones(choices.to_array()[band]).map(move |bit| band * 27 + bit));
        let count = |board: u32x4| cast::<u32x4, u128>(board).count_ones();
        let effect = |cell: usize, digit: usize| {
            let struck = u32x4::from_array(PEERS[cell]) & self.places[digit];
            count(struck) + 2 * count(struck & pairs)
        };
        cells.max_by_key(|&cell| self.digits_at(cell).take(2).map(|digit| effect(cell, digit)).product::<u32>())
    }

    fn digits_at(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        ones(
            self.places
                .iter()
                .rev()
                .fold(0, |bits, places| bits << 1 | places.as_array()[cell / 27] >> (cell % 27) & 1),
        )
    }

    fn with(mut self, cell: usize, digit: usize) -> Self {
        let mut spot = [0; 4];
        spot[cell / 27] = 1 << (cell % 27);
        self.places[digit] &= !u32x4::from_array(PEERS[cell]);
        self.own[digit] |= u32x4::from_array(spot);
        self.taken |= u32x4::from_array(spot);
        self
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for (digit, places) in self.places.iter().enumerate() {
            for (band, &bits) in places.as_array().iter().enumerate() {
                ones(bits).for_each(|bit| grid.0[band * 27 + bit] = Some(Digit::from_index(digit)));
            }
        }
        grid
    }

    fn explore(mut self, tally: &mut Tally) {
        if !tally.visit() || !self.propagate() {
            return;
        }
        match self.best_cell() {
            Some(cell) => self.digits_at(cell).for_each(|digit| self.with(cell, digit).explore(tally)),
            None => tally.record(|| self.grid()),
        }
    }
}

pub(super) fn search(lists: &Lists, tally: &mut Tally) {
    Board::new(lists).explore(tally);
}
