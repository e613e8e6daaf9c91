//! A book of puzzles that rise in level, and the puzzle of a day.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use super::{Deal, Dealer, Kind};
use crate::puzzle::Level;
use crate::words::counted;
use crate::{Error, Notice, NoticeKind, Result};

/// The puzzles of one seed. Each is dealt by itself, so they can be dealt in any order.
///
/// ```
/// use pencilmark::{Dealer, Kind, Level, Series};
///
/// let christmas = Series::seed_of_day(2026, 12, 25);
/// let book = Series::new(Dealer::new(Kind::Classic), christmas).levels([Level::Medium, Level::Easy]);
/// assert_eq!((book.count(), book.deal(0)?.level, book.deal(1)?.level), (2, Level::Easy, Level::Medium));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Series {
    /// Never empty.
    dealers: Vec<Dealer>,
    seed: u64,
    levels: BTreeSet<Level>,
    count: Option<NonZeroU64>,
}

impl Series {
    /// One puzzle, at the dealer's own level.
    pub fn new(dealer: Dealer, seed: u64) -> Self {
        Self { dealers: vec![dealer], seed, levels: BTreeSet::new(), count: None }
    }

    /// Adds a kind of puzzle. The kinds take turns, and unless a count is set there is one of each at each level.
    #[must_use]
    pub fn and(mut self, dealer: Dealer) -> Self {
        self.dealers.push(dealer);
        self
    }

    /// The seed of the puzzle of a day: its date as a number.
    pub fn seed_of_day(year: u16, month: u8, day: u8) -> u64 {
        u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day)
    }

    /// A seed from any random number, short enough to note down.
    pub fn seed_of_chance(random: u64) -> u64 {
        random % 1_000_000_000
    }

    /// Shares the puzzles among these levels, easiest first. Unless a count is set, there is one of each.
    #[must_use]
    pub fn levels(self, levels: impl IntoIterator<Item = Level>) -> Self {
        Self { levels: levels.into_iter().collect(), ..self }
    }

    /// Sets the number of puzzles in all.
    #[must_use]
    pub fn with_count(self, count: NonZeroU64) -> Self {
        Self { count: Some(count), ..self }
    }

    /// The number of puzzles.
    pub fn count(&self) -> u64 {
        self.count.map_or((self.levels.len().max(1) * self.dealers.len()) as u64, NonZeroU64::get)
    }

    /// The puzzle with this number, from 0. On a small board two may be the same, which a [`Book`] mends.
    ///
    /// # Errors
    /// As for [`Dealer::deal`].
    pub fn deal(&self, number: u64) -> Result<Deal> {
        self.dealer_of(number).deal(self.seed, number)
    }

    fn dealer_of(&self, number: u64) -> Dealer {
        let share = u128::from(number.min(self.count() - 1)) * self.levels.len() as u128 / u128::from(self.count());
        let dealer = self.dealers[(number % self.dealers.len() as u64) as usize].clone();
        self.levels.iter().nth(share as usize).copied().into_iter().fold(dealer, Dealer::level)
    }

    /// Where the puzzles fall short of what was asked for, given the most givens that one of them has.
    pub fn shortfalls(&self, most_givens: usize) -> Vec<Notice> {
        let Some(asked) = self.dealers[0].givens else { return Vec::new() };
        let none_at_all = (asked == 0 && self.dealers.iter().any(|dealer| dealer.mix.is(Kind::Sandwich)))
            .then(|| "A sandwich needs at least one given, as swapping every 1 and 9 changes no sum".to_owned());
        let too_few = (most_givens > asked.max(1)).then(|| {
            let most = counted(most_givens, "given");
            format!("No fair puzzle with so few givens was found each time: the most that one has is {most}")
        });
        none_at_all.into_iter().chain(too_few).map(|text| Notice::new(NoticeKind::Shortfall, text)).collect()
    }
}

/// Takes the puzzles of a [`Series`] in order, and sees to it that none comes twice.
#[derive(Debug, Clone, Default)]
pub struct Book {
    fingerprints: BTreeSet<u64>,
}

impl Book {
    /// The series' next `deal`, or another like it if the book has that one already.
    ///
    /// # Errors
    /// If no other is found, as when more puzzles are asked for than so small a board has.
    pub fn add(&mut self, series: &Series, deal: Deal) -> Result<Deal> {
        const TRIES: u64 = 200;
        let number = self.fingerprints.len() as u64;
        let (dealer, first) = (series.dealer_of(number), [Ok(deal)]);
        let others =
            (1..TRIES).map(|round| dealer.deal(series.seed, number.wrapping_add(round.wrapping_mul(series.count()))));
        for deal in first.into_iter().chain(others) {
            let deal = deal?;
            if self.fingerprints.insert(deal.puzzle.fingerprint()) {
                return Ok(deal);
            }
        }
        Err(Error::invalid(
            format!("only {} of this kind and level turned up", counted(number as usize, "different puzzle")),
            "Ask for fewer, or for a larger size",
        ))
    }
}
