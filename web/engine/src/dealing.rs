//! Dealing, as `pencilmark generate` does.

use std::num::NonZeroU64;

use pencilmark::{Book, Dealer, Level, Series};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::board::Board;
use crate::reading::Opened;
use crate::said::{Result, reply};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Seed {
    /// A year, a month and a day.
    Day(u16, u8, u8),
    /// Any random number.
    Chance(u32),
    /// As it was typed.
    Number(String),
}

#[derive(Deserialize, Tsify)]
pub struct Order {
    /// They take turns.
    kinds: Vec<String>,
    size: usize,
    levels: Vec<String>,
    count: u32,
    seed: Seed,
}

#[derive(Serialize, Tsify)]
pub struct Dealt {
    game: Opened,
    board: Board,
}

#[wasm_bindgen]
impl Engine {
    pub fn kinds(&self) -> Vec<String> {
        Dealer::kinds()
    }

    /// The puzzle of an order that has this number. A book starts at 0, and goes on in order.
    pub fn deal(&mut self, order: Ts<Order>, number: u32) -> Result<Ts<Dealt>> {
        let Order { kinds, size, levels, count, seed } = order.to_rust()?;
        let seed = match seed {
            Seed::Day(year, month, day) => Series::seed_of_day(year, month, day),
            Seed::Chance(random) => Series::seed_of_chance(random.into()),
            Seed::Number(typed) => {
                typed.trim().parse().map_err(|_| "A seed is a whole number. Correct it, or leave it out.")?
            }
        };
        let levels = levels.iter().map(|level| level.parse()).collect::<pencilmark::Result<Vec<Level>>>()?;
        let mut dealers = kinds.iter().map(|kind| kind.parse::<Dealer>().map(|dealer| dealer.size(size)));
        let series = Series::new(dealers.next().ok_or("Choose a kind of puzzle.")??, seed).levels(levels);
        let series = dealers.try_fold(series, |series, dealer| dealer.map(|dealer| series.and(dealer)))?;
        let series = NonZeroU64::new(count.into()).into_iter().fold(series, Series::with_count);
        if number == 0 {
            self.book = Book::default();
        }
        let puzzle = self.book.add(&series, series.deal(number.into())?)?.puzzle;
        reply(Dealt { board: Board::new(&puzzle), game: Opened::new(puzzle.into()) })
    }
}
