//! The one list of techniques: the order in which they are tried, and the level of each.

use std::str::FromStr;

use super::board::Board;
use super::moves::Move;
use super::technique::Technique::{self, *};
use super::techniques::chains::{self, Links};
use super::techniques::fish::{self, Fins};
use super::techniques::rule_of_45::{self, Scope, innies_or_outies};
use super::techniques::{colouring, fillings, intersections, leftovers, reading, singles, subsets, ways, wings};
use crate::grid::CellSet;
use crate::puzzle::Level::{self, Easy, Expert, Hard, Medium};
use crate::words::{each_once, one_of, quoted};
use crate::{Error, Result};

/// A level, the names that a finder gives its moves, and the finder.
type Rung = (Level, &'static [Technique], fn(&Board) -> Option<Move>);

/// The first rungs are so cheap that they are tried even when no effort is left.
const FREE: usize = 3;

/// Easiest first, short of a trial.
pub(super) const LADDER: &[Rung] = &[
    (Easy, &[NakedSingle], singles::naked),
    (Easy, &[HiddenSingle], singles::hidden),
    (Easy, &[Reading], reading::find),
    (Easy, &[Innies, Outies], |board| innies_or_outies(board, Scope { cells: 1, houses: 3 })),
    (Easy, &[CageDigit, ClueDigit], ways::must_hold),
    (Easy, &[ExactReading], |board| fillings::of_ways(board, 3)),
    (Medium, &[SandwichDigit], ways::sandwich_digit),
    (Medium, &[LockedCandidates], intersections::locked_candidates),
    (Medium, &[NakedPair], |board| subsets::naked(board, 2)),
    (Medium, &[HiddenPair], |board| subsets::hidden(board, 2)),
    (Medium, &[ExactReading], |board| fillings::of_ways(board, 9)),
    (Medium, &[ExactReading], fillings::of_sandwich),
    (Medium, &[ExactReading, ClueDigit], |board| fillings::of_clue(board, 3)),
    (Medium, &[Innies, Outies], |board| innies_or_outies(board, Scope { cells: 2, houses: 4 })),
    (Hard, &[NakedTriple], |board| subsets::naked(board, 3)),
    (Hard, &[HiddenTriple], |board| subsets::hidden(board, 3)),
    (Hard, &[Leftovers], leftovers::find),
    (Hard, &[Innies, Outies], |board| innies_or_outies(board, Scope { cells: 4, houses: 9 })),
    (Hard, &[BlockedCombination], ways::blocked),
    (Hard, &[ExactReading, ClueDigit], |board| fillings::of_clue(board, 6)),
    (Hard, &[NakedQuad], |board| subsets::naked(board, 4)),
    (Hard, &[HiddenQuad], |board| subsets::hidden(board, 4)),
    (Hard, &[XWing], |board| fish::find(board, 2, Fins::None)),
    (Hard, &[Swordfish], |board| fish::find(board, 3, Fins::None)),
    (Hard, &[XyWing], wings::xy),
    (Expert, &[XyzWing], wings::xyz),
    (Expert, &[WWing], wings::w),
    (Expert, &[SumDifference], rule_of_45::difference),
    (Expert, ONE_DIGIT, |board| chains::find(board, Links::Places, 2)),
    (Expert, &[FinnedXWing], |board| fish::find(board, 2, Fins::Some)),
    (Expert, ONE_DIGIT, |board| chains::find(board, Links::GroupedPlaces, 6)),
    (Expert, &[Jellyfish], |board| fish::find(board, 4, Fins::None)),
    (Expert, &[FinnedSwordfish], |board| fish::find(board, 3, Fins::Some)),
    (Expert, &[ExactReading, ClueDigit], |board| fillings::of_clue(board, 10)),
    (Expert, &[CommonOutcome], chains::common_outcome),
    (Expert, &[RemotePair, XyChain], |board| chains::find(board, Links::CellsOnly, 8)),
    (Expert, &[Innies, Outies], |board| innies_or_outies(board, Scope { cells: 6, houses: 9 })),
    (Expert, &[AlternatingChain], |board| chains::find(board, Links::Mixed, 12)),
    (Expert, &[CluesInHouse], fillings::of_house),
    (Expert, &[FinnedJellyfish], |board| fish::find(board, 4, Fins::Some)),
    (Expert, &[AlsXz, AlsChain], |board| chains::find(board, Links::Sets, 12)),
    (Expert, &[Colouring], colouring::find),
];

const ONE_DIGIT: &[Technique] = &[Skyscraper, TwoStringKite, EmptyRectangle, SingleDigitChain];

/// The easiest move short of a trial, and no harder than `limit`.
pub(super) fn easiest(board: &mut Board, limit: Level) -> Option<(Level, Move)> {
    let (free, dear) = LADDER.split_at(FREE);
    free.iter().find_map(|(level, _, find)| Some((*level, find(board)?))).or_else(|| {
        board.unread = CellSet::EMPTY;
        let mut rungs = dear.iter().take_while(|(level, ..)| *level <= limit);
        rungs.find_map(|(level, _, find)| Some((*level, board.facts.spend(20_000).then(|| find(board))??)))
    })
}

impl Technique {
    /// The lowest level at which it is tried.
    pub(crate) fn level(self) -> Level {
        LADDER.iter().find(|(_, names, _)| names.contains(&self)).map_or(Expert, |(level, ..)| *level)
    }
}

/// Reads the name of a technique to practise, in any letter case and with or without its hyphens.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let taught = each_once(LADDER.iter().flat_map(|(_, names, _)| names.iter().copied()));
        taught.iter().copied().find(|known| letters(&known.to_string()) == letters(text)).ok_or_else(|| {
            Error::invalid(
                format!("{} is not a technique to practise", quoted(text)),
                format!("Use {}", one_of(taught)),
            )
        })
    }
}
