//! Dealing puzzles. Each has one solution, and can be finished without a trial.

mod cracked;
mod dig;
mod killer;
mod random;
mod regions;
mod sandwich;
#[cfg(test)]
mod tests;
mod voronoi;

use std::fmt;
use std::str::FromStr;

#[cfg(test)]
pub(crate) use dig::fill;
pub(crate) use random::Random;

use crate::logic::{level_needed, sandwich_floor};
use crate::puzzle::{Grid, Layout, Level, Puzzle};
use crate::search::Solution;
use crate::words::{capitalised, one_of, quoted};
use crate::{Error, Result};

/// Far more than any kind and level needs, so that only an impossible wish runs out.
const MOST_ATTEMPTS: usize = 20_000;
/// How often a puzzle is dug in the hope of reaching a number of givens.
const ATTEMPTS_AT_A_COUNT: usize = 300;
const DIGS_OF_A_CRACKED_BOARD: usize = 300;
/// An easy puzzle is a quick one too, so it keeps this many givens.
const EASY_GIVENS: usize = 35;

/// The kinds of puzzle that can be dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Givens only.
    Classic,
    /// Givens and sandwich sums.
    Sandwich,
    /// Cages that cover the board, and no givens.
    Killer,
    /// A killer with both diagonals.
    KillerX,
    /// A killer with irregular regions.
    KillerJigsaw,
    /// Irregular polygons, with runs in place of rows and columns.
    Cracked,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Classic, Self::Sandwich, Self::Killer, Self::KillerX, Self::KillerJigsaw, Self::Cracked];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["classic", "sandwich", "killer", "killer-x", "killer-jigsaw", "cracked"][*self as usize])
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|kind| kind.to_string().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            Error::invalid(format!("{} is not a kind of puzzle", quoted(text)), format!("Use {}", one_of(Self::ALL)))
        })
    }
}

/// A puzzle from a [`Dealer`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Deal {
    /// The puzzle, named after its kind, seed and number.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
    /// What [`Puzzle::rate`] says of it.
    pub level: Level,
}

/// Deals puzzles of one kind and level.
///
/// ```
/// use pencilmark::{Dealer, Kind, Level};
///
/// let deal = Dealer::new(Kind::Sandwich).level(Level::Hard).deal(2026, 0)?;
/// assert_eq!(deal.puzzle.summary(), "sandwich, 21 givens, 12 sums");
/// assert_eq!(deal.puzzle.rate().level, Some(Level::Hard));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Dealer {
    kind: Kind,
    level: Level,
    givens: Option<usize>,
    sums: Option<usize>,
    symmetric: bool,
}

impl Dealer {
    /// A dealer of medium puzzles.
    pub fn new(kind: Kind) -> Self {
        Self { kind, level: Level::default(), givens: None, sums: None, symmetric: kind == Kind::Classic }
    }

    /// Sets the level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Aims for this many givens, whatever level that makes. Where no puzzle with so few is found,
    /// the one that came nearest is dealt. A sandwich keeps at least one, since swapping every 1
    /// and 9 changes no sum.
    #[must_use]
    pub fn givens(self, givens: usize) -> Self {
        Self { givens: Some(givens), ..self }
    }

    /// Shows this many of a sandwich's 18 sums, whatever level that makes.
    #[must_use]
    pub fn sums(self, sums: usize) -> Self {
        Self { sums: Some(sums), ..self }
    }

    /// Lets a classic puzzle's givens lie anywhere, and not in pairs opposite each other.
    #[must_use]
    pub fn asymmetric(self) -> Self {
        Self { symmetric: false, ..self }
    }

    /// The puzzle with this number, from 0, in the series of a seed. It is the same on any machine.
    ///
    /// # Errors
    /// If the numbers of givens and sums do not suit the kind, or no such puzzle is found.
    pub fn deal(&self, seed: u64, number: u64) -> Result<Deal> {
        self.check()?;
        let mut random = Random::new(&[seed, number, self.kind as u64, self.level as u64]);
        let attempts = (0..MOST_ATTEMPTS).filter_map(|_| self.attempt(&mut random));
        let target = self.givens.map(|givens| givens.max(1)).or(self.sums.map(|_| sandwich::usual_givens(self.level)));
        let patience = if self.kind == Kind::Cracked { 1 } else { ATTEMPTS_AT_A_COUNT };
        let (mut puzzle, solution) = nearest(attempts.take(patience), target).ok_or_else(|| {
            Error::invalid(
                "no such puzzle was found, as sums stop mattering when there are many givens",
                "Ask for fewer givens",
            )
        })?;
        let level = target
            .and_then(|_| level_needed(&puzzle, Level::Expert))
            .map_or(self.level, |needed| needed.max(sandwich_floor(&puzzle)));
        puzzle.about.name = Some(format!("{} {seed}-{}", capitalised(&puzzle.variant()), number + 1));
        puzzle.about.level = Some(level.to_string());
        Ok(Deal { puzzle, solution: Solution(solution), level })
    }

    fn check(&self) -> Result<()> {
        let is_killer = matches!(self.kind, Kind::Killer | Kind::KillerX | Kind::KillerJigsaw);
        let (cause, remedy) = match (self.givens, self.sums) {
            (Some(1..), _) if is_killer => ("a killer has no givens", "Choose a level instead"),
            (Some(81..), _) => ("that many givens leave nothing to solve", "Ask for 80 or fewer"),
            (_, Some(_)) if self.kind != Kind::Sandwich => {
                ("only a sandwich has sums to show", "Leave the number of sums out")
            }
            (_, Some(sums)) if sums > sandwich::LINES => ("a sandwich has only 18 sums", "Ask for 18 or fewer"),
            _ => return Ok(()),
        };
        Err(Error::invalid(cause, remedy))
    }

    fn attempt(&self, random: &mut Random) -> Option<(Puzzle, Grid)> {
        match self.kind {
            Kind::Sandwich => sandwich::attempt(self, random),
            Kind::Killer | Kind::KillerX | Kind::KillerJigsaw => killer::attempt(self.kind, self.level, random),
            Kind::Classic => {
                let board = Puzzle::empty(Layout::plain(9));
                self.dug(&board, dig::fill(&board, random)?, random)
            }
            Kind::Cracked => {
                let (board, solution) = cracked::board(random)?;
                nearest((0..DIGS_OF_A_CRACKED_BOARD).filter_map(|_| self.dug(&board, solution, random)), self.givens)
            }
        }
    }

    fn dug(&self, board: &Puzzle, solution: Grid, random: &mut Random) -> Option<(Puzzle, Grid)> {
        let holes = dig::holes(self.symmetric, random);
        let puzzle = match self.givens {
            Some(givens) => dig::to_count(board, &solution, &holes, givens),
            None => dig::to_level(
                board,
                &solution,
                &holes,
                if self.level == Level::Easy { EASY_GIVENS } else { 0 },
                self.level,
            )?,
        };
        Some((puzzle, solution))
    }
}

/// The first puzzle with no more givens than `target`, or else the one with the fewest.
fn nearest(attempts: impl Iterator<Item = (Puzzle, Grid)>, target: Option<usize>) -> Option<(Puzzle, Grid)> {
    let mut missed: Vec<(Puzzle, Grid)> = Vec::new();
    for attempt in attempts {
        if target.is_none_or(|target| attempt.0.givens.filled().len() <= target) {
            return Some(attempt);
        }
        missed.push(attempt);
    }
    missed.into_iter().min_by_key(|(puzzle, _)| puzzle.givens.filled().len())
}
