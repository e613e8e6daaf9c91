//! What is to be dealt: a kind, on a board of some size, with any further rules.

use std::fmt;
use std::str::FromStr;

use super::{Random, regions};
use crate::grid::Diagonals;
use crate::puzzle::{Draft, Puzzle};
use crate::rules::{Clue, Dealing, RULES, Rule, rule_named};
use crate::search::Limits;
use crate::words::{each_once, one_of, quoted};
use crate::{Error, Result};

/// The kinds of puzzle that have a recipe of their own. Parse a [`Dealer`](crate::Dealer) for the others.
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

    fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.to_string().eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Sandwich => "sandwich",
            Self::Killer => "killer",
            Self::KillerX => "killer-x",
            Self::KillerJigsaw => "killer-jigsaw",
            Self::Cracked => "cracked",
        })
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).ok_or_else(|| not_a_kind(text, one_of(Self::ALL)))
    }
}

fn not_a_kind(text: &str, kinds: String) -> Error {
    Error::invalid(format!("{} is not a kind of puzzle to deal", quoted(text)), format!("Use {kinds}"))
}

#[derive(Debug, Clone, Default)]
pub(super) struct Mix {
    pub(super) size: usize,
    pub(super) has_cages: bool,
    pub(super) has_diagonals: bool,
    pub(super) is_jigsaw: bool,
    pub(super) is_cracked: bool,
    pub(super) rules: Vec<&'static Rule>,
}

impl Mix {
    pub(super) fn of(kind: Kind) -> Self {
        let mut mix = Self { size: 9, ..Self::default() };
        mix.add(kind);
        mix
    }

    fn add(&mut self, kind: Kind) {
        self.has_cages |= matches!(kind, Kind::Killer | Kind::KillerX | Kind::KillerJigsaw);
        self.has_diagonals |= kind == Kind::KillerX;
        self.is_jigsaw |= kind == Kind::KillerJigsaw;
        self.is_cracked |= kind == Kind::Cracked;
        self.rules.extend(rule_named("sandwich").filter(|_| kind == Kind::Sandwich).map(|(rule, _)| rule));
    }

    /// All that [`parse`](Self::parse) takes.
    pub(super) fn words() -> Vec<String> {
        let kinds = Kind::ALL.iter().map(Kind::to_string).chain(["x", "jigsaw"].map(str::to_owned));
        let rules = RULES.iter().filter(|rule| rule.dealing != Dealing::Never);
        each_once(kinds.chain(rules.map(|rule| rule.variant.to_lowercase())))
    }

    /// Reads kinds and rules joined by `+`, in any order.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let (mut mix, dealt) =
            (Self::of(Kind::Classic), RULES.iter().copied().filter(|rule| rule.dealing != Dealing::Never));
        for word in text.split('+').map(str::trim) {
            match (Kind::named(word), word.to_lowercase().as_str(), rule_named(word)) {
                (Some(kind), ..) => mix.add(kind),
                (_, "x", _) => mix.has_diagonals = true,
                (_, "jigsaw", _) => mix.is_jigsaw = true,
                (.., Some((rule, _))) if rule.dealing != Dealing::Never => mix.rules.push(rule),
                _ => {
                    return Err(not_a_kind(word, format!("{}, alone or joined with +", one_of(Self::words()))));
                }
            }
        }
        mix.rules = dealt.filter(|rule| mix.rules.contains(rule)).collect();
        Ok(mix)
    }

    /// The rules whose clues are chosen to fit a full grid.
    pub(super) fn proposing(&self) -> impl Iterator<Item = &'static Rule> {
        self.rules.iter().copied().filter(|rule| rule.dealing != Dealing::Always)
    }

    /// Whether it is this kind, on a 9×9 board, and nothing more.
    pub(super) fn is(&self, kind: Kind) -> bool {
        self.name() == Self::of(kind).name()
    }

    /// What a seed is mixed with, so that no order of variants in the code can change a deal.
    pub(super) fn name(&self) -> String {
        format!("{} {}", self.size, self.joined(|rule| rule.name))
    }

    /// What [`parse`](Self::parse) takes for it.
    pub(super) fn kind(&self) -> String {
        Some(self.joined(|rule| rule.variant).to_lowercase())
            .filter(|words| !words.is_empty())
            .unwrap_or_else(|| Kind::Classic.to_string())
    }

    fn joined(&self, name: fn(&Rule) -> &'static str) -> String {
        let flags = [
            (self.has_cages, "killer"),
            (self.has_diagonals, "x"),
            (self.is_jigsaw, "jigsaw"),
            (self.is_cracked, "cracked"),
        ];
        let mut words: Vec<&str> = flags
            .iter()
            .filter(|(has, _)| *has)
            .map(|&(_, word)| word)
            .chain(self.rules.iter().map(|rule| name(rule)))
            .collect();
        words.sort_unstable();
        words.join("+")
    }

    /// Whether the search proves that no grid obeys its rules of the whole board.
    pub(super) fn has_no_grid(&self) -> bool {
        let board = (!self.is_jigsaw && !self.is_cracked).then(|| self.board(&mut Random::new(&[]))).flatten();
        board.is_some_and(|board| board.solve(Limits::default().solutions(1)).is_impossible())
    }

    /// An empty board with the rules that a grid must be filled to fit.
    pub(super) fn board(&self, random: &mut Random) -> Option<Puzzle> {
        let mut draft = Draft::new(self.size).ok()?;
        if self.has_diagonals {
            draft.diagonals = Diagonals::BOTH;
        }
        if self.is_jigsaw {
            draft.set_regions(&regions::jigsaw(self.size, random));
        }
        self.rules
            .iter()
            .filter(|rule| rule.dealing == Dealing::Always)
            .for_each(|rule| draft.add("", Clue::of(rule, "", [])));
        draft.build().ok()
    }
}
