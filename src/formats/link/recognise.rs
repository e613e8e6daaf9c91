//! Which rules a link's drawings stand for. A guess needs the setter's words, and must hold for all of its motif.

use std::cmp::Reverse;

use crate::decoration::Decoration;
use crate::grid::{Diagonals, Grid, GroupKind, Layout, Regions};
use crate::motif::{Hue, Motifs};
use crate::puzzle::{DIAGONALS, Draft, Puzzle};
use crate::rules::{Clue, Guess, RULES, Rule, Sentence, Sign, Stated, gather_cages, sentences};
use crate::words::{each_once, joined};

/// Two colours that are this nearly as like a word are both meant by it.
const AS_LIKE: f64 = 12.0;
const DIAGONAL_WORDS: [&str; 3] = [
    "diagonal not|no|never|non|without repeat !arrow !outside",
    "diagonal once|1-9|1-to-9|1-through-9|1-6|1-to-6|distinct|unique|all-different !arrow !outside",
    "sudoku-x|x-sudoku|diagonal-sudoku",
];

/// Room for a greeting or a dedication.
const MOST_STRANGE_WORDS: usize = 20;
/// Sentences that setters add to any rules, and that change none.
const ASIDES: [&str; 6] = [
    "normal|standard|classic|regular|usual rules|sudoku",
    "row column once|repeat|each|every",
    "given|shown|marked|negative not|no",
    "repeat may|can",
    "example|eg|instance",
    "different may|can|could",
];

/// What is known of a link, to guess from.
pub(super) struct Evidence<'a> {
    /// What it states outright.
    board: &'a Puzzle,
    motifs: Motifs,
    words: Vec<Sentence>,
    /// Whether it says no more than that the usual rules apply.
    is_wordless: bool,
    stored: Option<Grid>,
    switches: &'a [&'a str],
}

/// A guess that the words support.
struct Candidate {
    /// The number of the sign and of what it sets, among all that are supported.
    sign: usize,
    blank: Clue,
    guess: Guess,
    /// Whether the words name its colour.
    is_named: bool,
    /// How unlike its rule's usual colour it is.
    oddness: u32,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Recognised {
    clues: Vec<Clue>,
    diagonals: Diagonals,
    /// The numbers of the drawings that those account for.
    explained: Vec<usize>,
    /// Those of them that are numbers which a table shows in its own way.
    replaced: Vec<usize>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(board: &'a Puzzle, stored: Option<Grid>, switches: &'a [&'a str]) -> Self {
        let mut words = sentences(board.shown.text.as_deref().unwrap_or_default());
        let is_wordless = words.len() < 2
            && words
                .iter()
                .all(|sentence| sentence.length() <= 6 && sentence.says("normal|standard|classic|regular rules"));
        words.extend(switches.iter().map(|switch| Sentence::new(switch)));
        Self {
            board,
            motifs: Motifs::of(board.layout.clone(), &board.shown.drawings),
            words,
            is_wordless,
            stored,
            switches,
        }
    }

    /// The guesses with each motif taken once, after those where a rule that the words name, and that has none, shares one.
    pub(super) fn recognise(&self) -> [Recognised; 2] {
        let mut found = Recognised::default();
        self.add_diagonals(&mut found);
        let (candidates, mut taken) = (self.candidates(), Vec::<&Candidate>::new());
        for candidate in &candidates {
            let own = candidate.guess.drawings.first();
            let has_it = |other: &&Candidate| {
                other.blank != candidate.blank && own.is_some_and(|own| other.guess.drawings.contains(own))
            };
            if !taken.iter().any(has_it) && self.add(&candidate.guess, &mut found) {
                taken.push(candidate);
            }
        }
        let mut shared = found.clone();
        let has_none = |candidate: &&Candidate| taken.iter().all(|other| other.sign != candidate.sign);
        for candidate in candidates.iter().filter(has_none).filter(|_| !self.is_wordless) {
            self.add(&candidate.guess, &mut shared);
        }
        [shared, found]
    }

    /// The best first. Shapes come after the lines whose bulbs they may be, and what is not drawn after all that is.
    fn candidates(&self) -> Vec<Candidate> {
        let is_open = |rule: &&Rule| self.board.clues.iter().all(|clue| clue.rule != *rule);
        let signs = RULES.into_iter().filter(is_open).flat_map(|rule| rule.signs.iter().map(move |sign| (rule, sign)));
        let supported =
            signs.flat_map(|(rule, sign)| self.support(rule, sign).into_iter().map(move |found| (sign, found)));
        let mut candidates = Vec::new();
        for (number, (sign, (blank, named))) in supported.enumerate() {
            let guesses = (sign.guesses)(&self.motifs, &blank);
            let distance = |guess: &Guess, hue: Hue| guess.colour.map(|colour| Hue::of(colour).distance(hue));
            let nearest = |hue: Hue| guesses.iter().filter_map(|guess| distance(guess, hue)).fold(f64::MAX, f64::min);
            for guess in &guesses {
                let is_named =
                    named.iter().any(|&hue| distance(guess, hue).is_none_or(|own| own <= nearest(hue) + AS_LIKE));
                let oddness = Hue::named(sign.colour)
                    .and_then(|usual| distance(guess, usual))
                    .map_or(60, |distance| distance as u32);
                if is_named || named.is_empty() {
                    candidates.push(Candidate {
                        sign: number,
                        blank: blank.clone(),
                        guess: guess.clone(),
                        is_named,
                        oddness,
                    });
                }
            }
        }
        candidates.sort_by_key(|Candidate { guess, is_named, oddness, .. }| {
            let is_a_shape = guess
                .drawings
                .first()
                .map(|&first| matches!(self.board.shown.drawings[first], Decoration::Shape { .. }));
            (is_a_shape.is_none(), is_a_shape, !is_named, Reverse(guess.drawings.len()), *oddness)
        });
        candidates
    }

    /// For each clue with no cells that the words speak of, the colours that they give it.
    fn support(&self, rule: &'static Rule, sign: &Sign) -> Vec<(Clue, Vec<Hue>)> {
        let saying = |sentence: &Sentence| {
            let number = sentence.number_in(sign.words.iter().find(|pattern| sentence.says(pattern))?);
            Some((
                number.filter(|&number| number < 100).map_or(sign.preset.to_owned(), |number| number.to_string()),
                sentence.hues(),
            ))
        };
        let by_custom = (self.is_wordless && sign.is_custom).then(|| (sign.preset.to_owned(), Vec::new()));
        let said: Vec<(String, Vec<Hue>)> = self.words.iter().filter_map(saying).chain(by_custom).collect();
        let hues = |preset: &String| {
            each_once(said.iter().filter(|(own, _)| own == preset).flat_map(|(_, hues)| hues.clone()))
        };
        each_once(said.iter().map(|(preset, _)| preset))
            .into_iter()
            .map(|preset| (Clue::of(rule, preset, []), hues(preset)))
            .collect()
    }

    /// Takes the first reading that the stored solution keeps, if there is one.
    fn add(&self, guess: &Guess, found: &mut Recognised) -> bool {
        let (layout, earlier) = (&self.board.layout, [&self.board.clues[..], &found.clues].concat());
        let kept = |reading: &Vec<Clue>| {
            let clues: Vec<Clue> =
                reading.iter().map(|clue| clue.clone().settled(layout.size).ok()).collect::<Option<_>>()?;
            let others = [&earlier[..], &clues].concat();
            let holds = |clue: &Clue, stored: &Grid| {
                (clue.rule.holds)(&Stated { clue, layout, others: &others }, &stored.values())
            };
            self.stored.iter().all(|stored| clues.iter().all(|clue| holds(clue, stored))).then_some(clues)
        };
        let Some(clues) = guess.readings.iter().find_map(kept) else { return false };
        let has_sums = clues.iter().any(|clue| clue.ordinary_cage().is_some() || clue.get("repeats").is_some());
        let is_text = |&&drawing: &&usize| matches!(self.board.shown.drawings[drawing], Decoration::Text { .. });
        found.replaced.extend(guess.drawings.iter().filter(is_text).filter(|_| has_sums));
        found.explained.extend(&guess.drawings);
        found.clues.extend(clues);
        true
    }

    /// They are drawn, or else the words say which.
    fn add_diagonals(&self, found: &mut Recognised) {
        let said: Vec<&Sentence> =
            self.words.iter().filter(|sentence| DIAGONAL_WORDS.iter().any(|words| sentence.says(words))).collect();
        let are_both = self.motifs.diagonals.is_empty()
            && said.iter().any(|sentence| sentence.says("diagonals main|both|long|two|major"));
        let drawn = self.motifs.diagonals.iter().filter(|_| self.is_wordless || !said.is_empty());
        let drawn = drawn.map(|lines| {
            (Diagonals { main: lines.items.contains(&0), anti: lines.items.contains(&1) }, &lines.drawings[..])
        });
        for (diagonals, drawings) in
            drawn.chain(are_both.then_some((Diagonals::BOTH, &[][..]))).filter(|_| !self.board.diagonals().any())
        {
            if self.stored.is_none_or(|stored| keeps_diagonals(&stored, diagonals, self.board.size())) {
                found.diagonals.add(diagonals);
                found.explained.extend(drawings);
            }
        }
    }

    /// Whether some guesses leave no drawing over, and few words. A twist on a rule takes a sentence or two.
    pub(super) fn is_accounted_for(&self, found: &Recognised) -> bool {
        let known = || {
            RULES.iter().flat_map(|rule| rule.signs).flat_map(|sign| sign.words).chain(&DIAGONAL_WORDS).chain(&ASIDES)
        };
        let strange = self.words.iter().filter(|sentence| !known().any(|words| sentence.says(words)));
        strange.map(Sentence::length).sum::<usize>() <= MOST_STRANGE_WORDS && self.unexplained(found).is_empty()
    }

    /// What is drawn for no rule, as "the green lines".
    pub(super) fn unexplained(&self, found: &Recognised) -> Vec<String> {
        let is_explained = |drawings: &[usize]| drawings.iter().any(|drawing| found.explained.contains(drawing));
        let drawn =
            self.motifs.names().into_iter().filter(|(_, drawings)| !is_explained(drawings)).map(|(name, _)| name);
        let is_found = |switch: &str| Clue::new(switch, []).is_ok_and(|own| found.clues.contains(&own));
        each_once(drawn.chain(
            self.switches.iter().filter(|switch| !is_found(switch)).map(|switch| format!("its {switch} switch")),
        ))
    }
}

pub(super) fn keeps_diagonals(grid: &Grid, diagonals: Diagonals, size: usize) -> bool {
    let (layout, lists) = (Layout::new(size, Regions::None, diagonals, None), grid.to_lists(size));
    layout.groups_of(GroupKind::Diagonal).all(|diagonal| lists.union(diagonal.cells).len() == size)
}

impl Recognised {
    pub(super) fn is_empty(&self) -> bool {
        self.clues.is_empty() && !self.diagonals.any()
    }

    pub(super) fn added_to(&self, mut draft: Draft) -> Draft {
        let mut clues = gather_cages(each_once(self.clues.clone()));
        clues.sort_by_key(|clue| clue.rule);
        let mut rules = each_once(clues.iter().map(|clue| clue.rule.name.to_owned()));
        draft.shown.drawn.extend(rules.clone());
        rules.extend(self.diagonals.any().then(|| DIAGONALS.to_owned()));
        draft.shown.inferred = rules;
        draft.diagonals.add(self.diagonals);
        // A cage is drawn by us, as the workbook has a place for its sum. What the setter's has besides stays.
        let stripped = |(number, mut drawing): (usize, Decoration)| {
            if let Decoration::Outline { cells, label, colour } = &mut drawing
                && let Some(cage) = clues
                    .iter()
                    .filter_map(Clue::ordinary_cage)
                    .find(|cage| cage.cells.iter().map(|cell| cell.index()).eq(cells.iter().copied()))
            {
                if label.trim() == joined(cage.sum, "") {
                    label.clear();
                }
                (!label.is_empty() || colour.is_some()).then_some(())?;
            }
            (!self.replaced.contains(&number)).then_some(drawing)
        };
        draft.shown.drawings = draft.shown.drawings.into_iter().enumerate().filter_map(stripped).collect();
        draft.clues.extend(clues.into_iter().map(|clue| (String::new(), clue)));
        draft
    }
}
