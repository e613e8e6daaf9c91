//! The names of the techniques.

use std::fmt;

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
    /// A digit that leads to a contradiction, by more moves or cases than another technique may take.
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
    /// No step: the mark that was asked about is gone as its cell is set, or sees that digit.
    Sight,
    /// No step: the mark that was asked about was struck by the person.
    OwnStrike,
    /// No step: the mark that was asked about is still there.
    NotGone,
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
            Self::Sight => "sight",
            Self::OwnStrike => "your own strike",
            Self::NotGone => "not gone",
        })
    }
}
