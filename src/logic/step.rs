//! A step of a solve, as data.

use std::fmt;
use std::str::FromStr;

use super::Claim;
use crate::grid::{Cell, Digit};
use crate::puzzle::Level;
use crate::words::{capitalised, one_of, quoted};
use crate::{Error, Result};

/// A way to make progress. It prints as its name: "hidden single", "X-Wing".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A mark that no surviving way to meet a clue uses.
    Reading,
    /// A cell with one digit left.
    NakedSingle,
    /// A digit with one place left in a house.
    HiddenSingle,
    /// A digit that a cage must hold, which the cells that see all its places there cannot.
    CageDigit,
    /// Reading a clue with its digits matched to its cells.
    ExactReading,
    /// The cells that are left when cages are taken from whole houses.
    Innies,
    /// The cells by which cages stick out of whole houses.
    Outies,
    /// A digit that must lie inside a sandwich, or outside it, in one box.
    SandwichDigit,
    /// A digit whose places in a house all see some other cell.
    LockedCandidates,
    /// Two cells of a group with two digits between them.
    NakedPair,
    /// Two digits with two places between them in a house.
    HiddenPair,
    /// Three cells of a group with three digits between them.
    NakedTriple,
    /// Three digits with three places between them in a house.
    HiddenTriple,
    /// What rows or columns have outside some jigsaw regions, those regions have outside them.
    Leftovers,
    /// A way to meet a sum that would leave nothing for a neighbouring cell, digit or sum.
    BlockedCombination,
    /// Four cells of a group with four digits between them.
    NakedQuad,
    /// Four digits with four places between them in a house.
    HiddenQuad,
    /// A digit that two lines confine to two crossing lines.
    XWing,
    /// A digit that three lines confine to three crossing lines.
    Swordfish,
    /// A cell with two digits, either of which forces a third into one of two other cells.
    XyWing,
    /// An XY-Wing whose middle cell may hold the third digit too.
    XyzWing,
    /// Two cells with the same two digits, which cannot both hold one of them.
    WWing,
    /// A known difference between innies and outies.
    SumDifference,
    /// A chain of houses that each have two places for a digit.
    SingleDigitChain,
    /// A digit that leads to a contradiction in a few moves.
    Trial,
    /// Nothing else works: the cell whose trials end soonest.
    Guess,
    /// No step, as the work so far has a mistake.
    Mistake,
    /// No step, as the puzzle has no solution.
    NoSolution,
    /// No step, as the board is full and right.
    Solved,
    /// A digit that a clue must hold, which the cells that see all its places there cannot.
    ClueDigit,
    /// A digit that four lines confine to four crossing lines.
    Jellyfish,
    /// An X-Wing but for a few places, which the struck cells see.
    FinnedXWing,
    /// The same of a Swordfish.
    FinnedSwordfish,
    /// The same of a Jellyfish.
    FinnedJellyfish,
    /// Two parallel lines with two places for a digit, one of each in the same crossing line.
    Skyscraper,
    /// A row and a column with two places for a digit, one of each in the same box.
    TwoStringKite,
    /// A box whose places for a digit lie in one row and one column, and a line with two.
    EmptyRectangle,
    /// A chain of cells that all have the same two digits.
    RemotePair,
    /// A chain of cells that each have two digits.
    XyChain,
    /// A mark that clues strike whichever digit a cell takes, or whichever place a digit.
    CommonOutcome,
    /// A chain of cells, houses, groups and clues, one of whose ends is true.
    AlternatingChain,
    /// Two almost locked sets, which cannot both have one digit, and so have another.
    AlsXz,
    /// A chain through almost locked sets.
    AlsChain,
    /// No step, as it takes a rule that is left to the person, or the budget ran out.
    Stuck,
    /// Cells that must be equal, followed from house to house.
    Colouring,
    /// Clues that run through one house, and so share its digits.
    CluesInHouse,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reading => "reading",
            Self::NakedSingle => "naked single",
            Self::HiddenSingle => "hidden single",
            Self::CageDigit => "digit a cage must hold",
            Self::ExactReading => "exact reading",
            Self::Innies => "innies",
            Self::Outies => "outies",
            Self::SandwichDigit => "digit inside or outside",
            Self::LockedCandidates => "locked candidates",
            Self::NakedPair => "naked pair",
            Self::HiddenPair => "hidden pair",
            Self::NakedTriple => "naked triple",
            Self::HiddenTriple => "hidden triple",
            Self::Leftovers => "law of leftovers",
            Self::BlockedCombination => "blocked combination",
            Self::NakedQuad => "naked quad",
            Self::HiddenQuad => "hidden quad",
            Self::XWing => "X-Wing",
            Self::Swordfish => "Swordfish",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::WWing => "W-Wing",
            Self::SumDifference => "innie-outie difference",
            Self::SingleDigitChain => "single-digit chain",
            Self::Trial => "trial",
            Self::Guess => "guess",
            Self::Mistake => "mistake",
            Self::NoSolution => "no solution",
            Self::Solved => "solved",
            Self::ClueDigit => "digit a clue must hold",
            Self::Jellyfish => "Jellyfish",
            Self::FinnedXWing => "finned X-Wing",
            Self::FinnedSwordfish => "finned Swordfish",
            Self::FinnedJellyfish => "finned Jellyfish",
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "2-String Kite",
            Self::EmptyRectangle => "Empty Rectangle",
            Self::RemotePair => "remote pair",
            Self::XyChain => "XY-chain",
            Self::CommonOutcome => "common outcome",
            Self::AlternatingChain => "alternating inference chain",
            Self::AlsXz => "ALS-XZ",
            Self::AlsChain => "ALS chain",
            Self::Stuck => "stuck",
            Self::Colouring => "colouring",
            Self::CluesInHouse => "clues in a house",
        })
    }
}

impl Technique {
    /// Those that a dealt puzzle can be asked to need.
    pub(crate) const TAUGHT: [Self; 39] = [
        Self::Reading,
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::CageDigit,
        Self::ExactReading,
        Self::Innies,
        Self::Outies,
        Self::SandwichDigit,
        Self::LockedCandidates,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::Leftovers,
        Self::BlockedCombination,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::XWing,
        Self::Swordfish,
        Self::XyWing,
        Self::XyzWing,
        Self::WWing,
        Self::SumDifference,
        Self::SingleDigitChain,
        Self::ClueDigit,
        Self::Jellyfish,
        Self::FinnedXWing,
        Self::FinnedSwordfish,
        Self::FinnedJellyfish,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::EmptyRectangle,
        Self::RemotePair,
        Self::XyChain,
        Self::CommonOutcome,
        Self::AlternatingChain,
        Self::AlsXz,
        Self::AlsChain,
        Self::CluesInHouse,
    ];

    /// The lowest level at which it is tried.
    pub(crate) fn level(self) -> Level {
        use Technique::*;
        match self {
            Reading | NakedSingle | HiddenSingle | CageDigit | ClueDigit | ExactReading | Innies | Outies => {
                Level::Easy
            }
            SandwichDigit | LockedCandidates | NakedPair | HiddenPair => Level::Medium,
            NakedTriple | HiddenTriple | Leftovers | BlockedCombination | NakedQuad | HiddenQuad | XWing
            | Swordfish | XyWing => Level::Hard,
            _ => Level::Expert,
        }
    }
}

/// Reads a technique's name, in any letter case and with or without its hyphens.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let found = Self::TAUGHT.into_iter().find(|known| letters(&known.to_string()) == letters(text));
        found.ok_or_else(|| {
            Error::invalid(
                format!("{} is not a technique to practise", quoted(text)),
                format!("Use {}", one_of(Self::TAUGHT)),
            )
        })
    }
}

/// One step, with its explanation in three stages that each tell more.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// Where to look. It gives nothing else away.
    pub look: String,
    /// The cells to look at.
    pub area: Vec<Cell>,
    /// The idea, without the digit that is placed or the marks that are struck.
    pub why: String,
    /// The whole argument and its conclusion.
    pub text: String,
    /// The cells that the argument rests on.
    pub evidence: Vec<Cell>,
    /// The digits that it sets.
    pub place: Vec<(Cell, Digit)>,
    /// The marks that it strikes.
    pub strike: Vec<(Cell, Digit)>,
    /// The claims of a chain. Of the first and second one is true, the second and third are not both, and so on.
    pub(crate) chain: Vec<Claim>,
}

impl Step {
    /// Whether the step tries a digit.
    pub fn is_trial(&self) -> bool {
        matches!(self.technique, Technique::Trial | Technique::Guess)
    }

    /// Whether it only says why there is no step.
    pub(crate) fn is_remark(&self) -> bool {
        matches!(self.technique, Technique::Mistake | Technique::NoSolution | Technique::Solved | Technique::Stuck)
    }

    pub(crate) fn heading(&self) -> String {
        capitalised(&self.technique.to_string())
    }
}
