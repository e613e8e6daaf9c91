//! A step of a solve, as data.

use std::fmt;

use crate::puzzle::{Cell, Digit};

/// A way to make progress. It prints as its name: "hidden single", "X-Wing".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A mark that no surviving arrangement or set of a sum uses.
    Reading,
    /// A cell with one digit left.
    NakedSingle,
    /// A digit with one place left in a house.
    HiddenSingle,
    /// A digit that a cage must hold, which the cells that see all its places there cannot.
    CageDigit,
    /// Reading a sum with its digits matched to its cells.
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
}

impl Step {
    /// Whether the step tries a digit.
    pub fn is_trial(&self) -> bool {
        matches!(self.technique, Technique::Trial | Technique::Guess)
    }
}
