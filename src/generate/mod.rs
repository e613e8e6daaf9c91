//! Dealing puzzles. Each has one solution, and can be finished without a trial.

pub(crate) mod code;
mod cracked;
mod design;
mod dig;
mod killer;
mod mix;
mod random;
mod regions;
mod sandwich;
mod series;
mod shapes;
#[cfg(test)]
mod tests;
mod variant;
mod voronoi;

use std::str::FromStr;

#[cfg(test)]
pub(crate) use dig::fill;
pub use mix::Kind;
pub(crate) use random::Random;
pub use series::{Book, Series};

use mix::Mix;

use crate::grid::{Grid, Layout, Solution, check_size};
use crate::logic::{Technique, level_needed, sandwich_floor};
use crate::puzzle::{Level, Puzzle};
use crate::words::capitalised;
use crate::{Error, Result};

/// How often a puzzle is dug in the hope of reaching a number of givens.
const ATTEMPTS_AT_A_COUNT: usize = 300;
const DIGS_OF_A_CRACKED_BOARD: usize = 300;
/// An easy puzzle is a quick one too, so it keeps this many givens of 81.
const EASY_GIVENS: usize = 35;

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

impl Deal {
    /// The number of its givens.
    pub fn givens(&self) -> usize {
        self.puzzle.givens.filled().len()
    }
}

/// Deals puzzles of one kind and level. Parse one from kinds and rules joined by `+`.
///
/// ```
/// use pencilmark::{Dealer, Kind, Level};
///
/// let deal = Dealer::new(Kind::Sandwich).level(Level::Hard).deal(2026, 0)?;
/// assert_eq!(deal.puzzle.summary(), "sandwich, 21 givens, 12 sums");
/// assert_eq!(deal.puzzle.rate().level, Some(Level::Hard));
///
/// let deal = "thermo+x".parse::<Dealer>()?.size(6).level(Level::Easy).deal(2026, 0)?;
/// assert_eq!(deal.puzzle.variant(), "6×6 thermo X");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Dealer {
    mix: Mix,
    level: Level,
    technique: Option<Technique>,
    /// Whether a higher level may be tried for the technique, as none was asked for.
    may_rise: bool,
    givens: Option<usize>,
    sums: Option<usize>,
    symmetric: bool,
}

impl Dealer {
    /// A dealer of medium puzzles.
    pub fn new(kind: Kind) -> Self {
        Self {
            mix: Mix::of(kind),
            level: Level::default(),
            technique: None,
            may_rise: false,
            givens: None,
            sums: None,
            symmetric: true,
        }
    }

    /// The kinds and rules that a dealer is parsed from, alone or joined with `+`.
    pub fn kinds() -> Vec<String> {
        Mix::words()
    }

    /// Sets the number of digits: 4, 6, 8 or 9.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { mix: Mix { size, ..self.mix }, ..self }
    }

    /// Deals only puzzles whose steps use a technique. Unless a level is set after this, it is the
    /// lowest at which such a puzzle is found.
    #[must_use]
    pub fn needing(self, technique: Technique) -> Self {
        Self { technique: Some(technique), level: technique.level(), may_rise: true, ..self }
    }

    /// Sets the level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, may_rise: false, ..self }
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

    /// Lets the givens of a classic puzzle or a variant lie anywhere, and not in pairs opposite each other.
    #[must_use]
    pub fn asymmetric(self) -> Self {
        Self { symmetric: false, ..self }
    }

    /// The puzzle with this number, from 0, in the series of a seed. It is the same on any machine,
    /// within one version.
    ///
    /// # Errors
    /// If the size or the numbers of givens and sums do not suit the kind, or no such puzzle is found.
    pub fn deal(&self, seed: u64, number: u64) -> Result<Deal> {
        self.check()?;
        // In a classic puzzle a technique is needed at its own level, if anywhere.
        let rises = self.may_rise && !self.is_plain();
        let mut levels = Level::ALL.into_iter().filter(|&level| level == self.level || rises && level > self.level);
        levels.find_map(|level| self.clone().level(level).dealt(seed, number)).ok_or_else(|| self.none_found())
    }

    fn dealt(&self, seed: u64, number: u64) -> Option<Deal> {
        let wish = format!("{} {}", self.mix.name(), self.level);
        let mut random =
            Random::new(&[seed, number].into_iter().chain(wish.bytes().map(u64::from)).collect::<Vec<u64>>());
        let is_practice = |(puzzle, _): &(Puzzle, Grid)| {
            self.technique.is_none_or(|technique| puzzle.rate().techniques.contains_key(&technique))
        };
        let attempts = (0..self.most_attempts()).filter_map(|_| self.attempt(&mut random)).filter(is_practice);
        let target = self.givens.map(|givens| givens.max(1)).or(self.sums.map(|_| sandwich::usual_givens(self.level)));
        let patience = if self.mix.is_cracked { 1 } else { ATTEMPTS_AT_A_COUNT };
        let (mut puzzle, solution) = nearest(attempts.take(patience), target)?;
        let level = target
            .and_then(|_| level_needed(&puzzle, Level::Expert))
            .map_or(self.level, |needed| needed.max(sandwich_floor(&puzzle)));
        puzzle.about.name = Some(format!("{} {seed}-{}", capitalised(&puzzle.variant()), number.wrapping_add(1)));
        puzzle.about.level = Some(level.to_string());
        puzzle.about.code = Some(self.code(seed, number, &puzzle));
        Some(Deal { puzzle, solution: Solution(solution), level })
    }

    fn check(&self) -> Result<()> {
        let (mix, cells) = (&self.mix, check_size(self.mix.size)?.pow(2));
        let takes_givens = self.is_plain() || mix.is(Kind::Sandwich) || mix.is_cracked;
        let (cause, remedy) = match (self.givens, self.sums) {
            _ if mix.is_cracked && !mix.is(Kind::Cracked) => {
                ("a cracked board is 9×9, and takes no other rule", "Ask for cracked alone")
            }
            _ if mix.is_jigsaw && mix.rules.iter().any(|rule| rule.variant == "disjoint-groups") => {
                ("disjoint groups are places in boxes, and a jigsaw has none", "Leave one of the two out")
            }
            (Some(0), None) if self.is_killer() => return Ok(()),
            (Some(1..), _) if self.is_killer() => ("a killer has no givens", "Choose a level instead"),
            (Some(_), _) if !takes_givens => {
                ("the number of givens can be set only for classic, sandwich and cracked", "Choose a level instead")
            }
            (Some(givens), _) if givens >= cells => {
                return Err(Error::invalid(
                    "that many givens leave nothing to solve",
                    format!("Ask for {} or fewer", cells - 1),
                ));
            }
            (_, Some(_)) if !mix.is(Kind::Sandwich) => (
                "only a sandwich has sums to show, and only a plain 9×9 one a choice of them",
                "Leave the number of sums out",
            ),
            (_, Some(sums)) if sums > sandwich::LINES => ("a sandwich has only 18 sums", "Ask for 18 or fewer"),
            _ => return Ok(()),
        };
        Err(Error::invalid(cause, remedy))
    }

    fn is_plain(&self) -> bool {
        Mix { size: 9, ..self.mix.clone() }.is(Kind::Classic)
    }

    fn is_killer(&self) -> bool {
        self.mix.has_cages && self.mix.proposing().next().is_none()
    }

    /// Enough that only a wish with little hope runs out, and few enough that it does so in seconds.
    fn most_attempts(&self) -> usize {
        let is_rich = self.mix.proposing().next().is_some() || self.mix.has_cages;
        match (self.mix.size, self.technique) {
            (..8, _) => {
                if is_rich {
                    1_000
                } else {
                    4_000
                }
            }
            _ if self.is_plain() => {
                if self.level == Level::Expert {
                    3_000
                } else {
                    12_000
                }
            }
            (_, None) if self.mix.is(Kind::Sandwich) || self.mix.is_cracked => 20_000,
            (_, None) if self.is_killer() => 3_000,
            _ if self.mix.is_cracked => 10,
            (_, None) => 400,
            _ => 150,
        }
    }

    fn none_found(&self) -> Error {
        let wish = format!("no {0}×{0} puzzle of this kind was found", self.mix.size);
        match (self.technique, self.givens) {
            _ if self.mix.has_no_grid() => Error::invalid(
                format!("no {0}×{0} grid obeys those rules", self.mix.size),
                "Try a larger size or fewer rules",
            ),
            (Some(technique), _) if technique.level() > self.level => Error::invalid(
                format!("{technique} is of the level {}, so no {} puzzle needs it", technique.level(), self.level),
                "Leave the level out",
            ),
            (Some(technique), _) if !self.may_rise && self.level < Level::Expert => Error::invalid(
                format!("{wish} that is {} and needs {technique}", self.level),
                "Leave the level out, or try another kind",
            ),
            (Some(technique), _) => Error::invalid(
                format!("{wish} that needs {technique}: it is rare there, or takes another kind of clue"),
                "Try another seed, kind or size",
            ),
            (_, Some(_)) if self.mix.is(Kind::Sandwich) => Error::invalid(
                "no such puzzle was found, as sums stop mattering when there are many givens",
                "Ask for fewer givens",
            ),
            _ => Error::invalid(
                format!(
                    "{wish} that is {}: the board is too small to get so hard, or the rules leave too little room",
                    self.level
                ),
                "Try an easier level, a larger size or fewer rules",
            ),
        }
    }

    fn attempt(&self, random: &mut Random) -> Option<(Puzzle, Grid)> {
        if self.mix.is(Kind::Sandwich) {
            sandwich::attempt(self, random)
        } else if self.is_killer() {
            killer::attempt(&self.mix, self.level, random)
                .filter(|(puzzle, _)| self.mix.rules.is_empty() || variant::every_rule_matters(puzzle, &self.mix))
        } else if self.mix.is_cracked {
            let (board, solution) = cracked::board(random)?;
            nearest((0..DIGS_OF_A_CRACKED_BOARD).filter_map(|_| self.dug(&board, solution, random)), self.givens)
        } else if self.is_plain() {
            let board = Puzzle::empty(Layout::plain(self.mix.size));
            self.dug(&board, dig::fill(&board, random)?, random)
        } else {
            variant::attempt(&self.mix, self.level, self.symmetric, random)
        }
    }

    fn dug(&self, board: &Puzzle, solution: Grid, random: &mut Random) -> Option<(Puzzle, Grid)> {
        let holes = dig::holes(self.mix.size, self.symmetric && !self.mix.is_cracked, random);
        let puzzle = match self.givens {
            Some(givens) => dig::to_count(board, &solution, &holes, givens),
            None => dig::to_level(
                board,
                &solution,
                &holes,
                if self.level == Level::Easy { (EASY_GIVENS * board.cells().count()).div_ceil(81) } else { 0 },
                self.level,
            )?,
        };
        Some((puzzle, solution))
    }
}

impl FromStr for Dealer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { mix: Mix::parse(text)?, ..Self::new(Kind::Classic) })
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
